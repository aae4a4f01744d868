// cruller run examples/saxpy.cl y=zeros:8 x=0..8 a=2.5
kernel void saxpy(global float *y, global const float *x, float a) {
    size_t i = get_global_id(0);
    y[i] += a * x[i];
}
