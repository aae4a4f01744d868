// The self-test's kernels. Each check is built alone, with its name defined, and checks.rs has its reference.

#ifdef INTEGERS
kernel void k(global uint *out, global const uint *in) {
    size_t i = get_global_id(0);
    uint a = in[i], b = in[i ^ 1] | 1;
    uint bits = rotate(a, b) ^ popcount(a) ^ clz(b) ^ (uchar)(a >> 3) * (short)b;
    out[i] = a * b + mul_hi(a, b) + a / (b >> 12 | 1) + (int)a % 1000 + bits;
}
#endif

#ifdef LONG_INTEGERS
kernel void k(global ulong *out, global const ulong *in) {
    size_t i = get_global_id(0);
    ulong a = in[i], b = in[i ^ 1];
    out[i] = a * b + mul_hi(a, b) + a / (b >> 20 | 1) + ((long)a >> (b & 63)) + (a < b);
}
#endif

#ifdef FLOATS
kernel void k(global float4 *out, global const float *in) {
    size_t i = get_global_id(0);
    float x = in[i], y = in[i ^ 1];
    out[i] = (float4)(fma(x, y, x) / y, sqrt(x), exp(-x) + log(y + 1), 2 + sin(x));
}
#endif

#ifdef DOUBLES
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
kernel void k(global double *out, global const float *in) {
    size_t i = get_global_id(0);
    double x = in[i], y = in[i ^ 1];
    out[i] = x < y ? fma(x, y, 0.1) / y : sqrt(x);
}
#endif

#ifdef BRANCHES
kernel void k(global uint *out) {
    uint steps = 0;
    for (uint n = get_global_id(0) + 1; n != 1; steps++) {
        if (steps == 100) break;
        n = n % 2 ? 3 * n + 1 : n / 2;
    }
    out[get_global_id(0)] = steps;
}
#endif

#ifdef LOCAL_MEMORY
// Each item sums what another wrote, all over the group's local memory.
kernel void k(global uint *out, local uint *shared, uint words) {
    uint id = get_local_id(0), size = get_local_size(0), sum = 0;
    for (uint i = id; i < words; i += size) shared[i] = i * (get_group_id(0) + 1);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (uint i = size - 1 - id; i < words; i += size) sum += shared[i];
    out[get_global_id(0)] = sum;
}
#endif

#ifdef ATOMICS
kernel void k(global uint *out, global const uint *in) {
    local uint largest;
    uint value = in[get_global_id(0)];
    if (get_local_id(0) == 0) largest = 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    atomic_max(&largest, value);
    atomic_inc(&out[value % 16]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) atomic_add(&out[16], largest);
}
#endif

#ifdef IMAGES
// Halfway between two texels of a row, the last of which lies in the border.
kernel void k(write_only image2d_t out, read_only image2d_t in) {
    const sampler_t linear = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR;
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    write_imagef(out, at, read_imagef(in, linear, convert_float2(at) + (float2)(1.0f, 0.5f)));
}
#endif

#ifdef INTEGER_IMAGES
kernel void k(global uint *out, read_only image2d_t in) {
    const sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    out[at.y * get_global_size(0) + at.x] = as_uint(convert_uchar4(read_imageui(in, nearest, at - 1)));
}
#endif

#ifdef SPILLS
// More live values than a thread has registers, even with eight lanes.
#define VALUES 144
kernel void k(global uint *out, global const uint *in, uint rounds) {
    uint v[VALUES], sum = 0;
#pragma unroll
    for (int j = 0; j < VALUES; j++) v[j] = in[get_global_id(0)] * (j + 1);
    for (uint round = 0; round < rounds; round++) {
#pragma unroll
        for (int j = 0; j < VALUES; j++) v[j] += v[(j + 1) % VALUES] >> 3;
    }
#pragma unroll
    for (int j = 0; j < VALUES; j++) sum = sum * 31 + v[j];
    out[get_global_id(0)] = sum;
}
#endif

#ifdef PRIVATE_MEMORY
kernel void k(global uint *out, global const uint *in) {
    uint counts[256] = {0}, state = in[get_global_id(0)], sum = 0;
    for (int i = 0; i < 64; i++) {
        state = state * 1664525 + 1013904223;
        sum += counts[state >> 24] += i;
    }
    out[get_global_id(0)] = sum;
}
#endif

#ifdef LONG_LAUNCH
// Every group reports once, whichever batch it is in.
kernel void k(global uint *out) {
    if (get_local_id(0) == get_local_size(0) - 1) {
        uint group = get_group_id(1) * get_num_groups(0) + get_group_id(0);
        out[group] += get_global_id(1) * get_global_size(0) + get_global_id(0);
    }
}
#endif
