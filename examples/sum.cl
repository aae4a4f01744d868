// Sums a buffer: each work-group adds up its part in local memory, then adds that to the total.
// cruller run examples/sum.cl total=0 data=0..1024 partial=64 --global 1024 --local 64
kernel void sum(global int *total, global const int *data, local int *partial) {
    size_t i = get_local_id(0);
    partial[i] = data[get_global_id(0)];
    for (size_t step = get_local_size(0) / 2; step > 0; step /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (i < step)
            partial[i] += partial[i + step];
    }
    if (i == 0)
        atomic_add(total, partial[0]);
}
