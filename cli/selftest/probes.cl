// Kernels that between them send each message that no other driver sends. The simulator's results are the reference.
//
// One group of 64 work-items runs each, at the width WIDTH. `out` and `other` have 4 KiB of zeros, and `in` of noise.

#define PROBE(name) __attribute__((intel_reqd_sub_group_size(WIDTH))) kernel void name( \
    global uint *out, global uint *other, global const uint *in, read_only image2d_t source, write_only image2d_t target)
#define ITEM ((uint)get_local_id(0))
#define ALL_MEMORY (CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)

// The `+` takes the address space off the type.
#define vload1(index, pointer) (+(pointer)[index])
#define vstore1(value, index, pointer) ((pointer)[index] = (value))

// Each declares `p`. No binding table can tell which buffer `either` is, so it is reached by address.
#define PLACE_global(T) global T *p = (global T *)other
#define PLACE_either(T) global T *p = (global T *)(in[0] & 1 ? other : out)
#define PLACE_local(T) local T shared[4096 / sizeof(T)]; local T *p = shared
#define PLACE_private(T) T own[4096 / sizeof(T)]; T *p = own

#define MOVE(space, T, N, how, stored, loaded) PROBE(space##_##T##N##_##how) { \
    PLACE_##space(T); \
    vstore##N(vload##N(stored, (global const T *)in), stored, p); \
    barrier(ALL_MEMORY); \
    __typeof__(vload##N(0, p)) value = vload##N(loaded, p); \
    barrier(ALL_MEMORY); \
    vstore##N(value, ITEM, (global T *)out); \
}
#define SHARED(space, T, N) \
    MOVE(space, T, N, varying, ITEM, 63 - ITEM) \
    MOVE(space, T, N, uniform, in[1] % 64, in[1] % 64)
#define MOVES(T, N) \
    SHARED(global, T, N) SHARED(either, T, N) SHARED(local, T, N) \
    MOVE(private, T, N, varying, ITEM, ITEM + (in[ITEM] == in[ITEM + 1]))

MOVES(uchar, 1) MOVES(uchar, 2) MOVES(uchar, 4) MOVES(ushort, 1) MOVES(ulong, 1)
MOVES(uint, 1) MOVES(uint, 2) MOVES(uint, 3) MOVES(uint, 4) MOVES(uint, 8) MOVES(uint, 16)

#define BLOCK(N) PROBE(constant_uint##N) { \
    vstore##N(vload##N(0, in + in[1] % 64) + ITEM, ITEM % 32, ITEM < 32 ? out : other); \
}
BLOCK(4) BLOCK(8) BLOCK(16)

PROBE(constant_uint32) {
    global const uint *row = in + in[1] % 64;
    vstore16(vload16(0, row) * ITEM + vload16(1, row), ITEM, out);
}

// Once for the result, and once for the effect alone.
#define ATOMIC(space, S, T, prefix, function, ...) PROBE(space##_##prefix##_##function##_##T) { \
    PLACE_##space(T); \
    volatile S T *own = p + 64 + ITEM; \
    *own = in[ITEM]; \
    T old = prefix##_##function(own, ##__VA_ARGS__); \
    prefix##_##function(own, ##__VA_ARGS__); \
    out[ITEM] = old + *own; \
}
#define ATOMICS(space, S, U, I, prefix) \
    ATOMIC(space, S, U, prefix, inc) ATOMIC(space, S, U, prefix, dec) \
    ATOMIC(space, S, U, prefix, add, in[64 + ITEM]) ATOMIC(space, S, U, prefix, sub, in[64 + ITEM]) \
    ATOMIC(space, S, U, prefix, and, in[64 + ITEM]) ATOMIC(space, S, U, prefix, or, in[64 + ITEM]) \
    ATOMIC(space, S, U, prefix, xor, in[64 + ITEM]) ATOMIC(space, S, U, prefix, xchg, in[64 + ITEM]) \
    ATOMIC(space, S, U, prefix, min, (U)in[64 + ITEM]) ATOMIC(space, S, U, prefix, max, (U)in[64 + ITEM]) \
    ATOMIC(space, S, I, prefix, min, (I)in[64 + ITEM]) ATOMIC(space, S, I, prefix, max, (I)in[64 + ITEM]) \
    ATOMIC(space, S, U, prefix, cmpxchg, in[ITEM & ~1], in[64 + ITEM])

ATOMICS(global, global, uint, int, atomic)
ATOMICS(either, global, uint, int, atomic)
ATOMICS(local, local, uint, int, atomic)
#ifdef cl_khr_int64_extended_atomics
ATOMICS(global, global, ulong, long, atom)
#endif

#define LOCAL_MEMORY(kib) PROBE(local_memory_of_##kib##_kib) { \
    local uint shared[256 * kib]; \
    shared[256 * kib - 1 - ITEM] = in[ITEM]; \
    barrier(CLK_LOCAL_MEM_FENCE); \
    out[ITEM] = shared[256 * kib - 64 + ITEM]; \
}
LOCAL_MEMORY(1) LOCAL_MEMORY(2) LOCAL_MEMORY(4) LOCAL_MEMORY(8) LOCAL_MEMORY(16) LOCAL_MEMORY(32)

// The images have 16 by 16 pixels of four dwords.
#define SAMPLE(name, mode) PROBE(sampler_##name) { \
    const sampler_t sampler = CLK_NORMALIZED_COORDS_FALSE | CLK_FILTER_NEAREST | mode; \
    vstore4(read_imageui(source, sampler, (float2)(ITEM % 20 - 1.5f, ITEM / 20 + 0.5f)), ITEM, out); \
}
SAMPLE(to_the_border, CLK_ADDRESS_CLAMP) SAMPLE(to_the_edge, CLK_ADDRESS_CLAMP_TO_EDGE)

PROBE(image_copy_and_barrier) {
    int2 at = (int2)(ITEM % 16, ITEM / 16);
    write_imageui(target, at, read_imageui(source, at));
    other[ITEM] = ITEM;
    barrier(CLK_GLOBAL_MEM_FENCE);
    out[ITEM] = other[63 - ITEM];
}

#ifdef __opencl_c_read_write_images
__attribute__((intel_reqd_sub_group_size(WIDTH))) kernel void image_read_back(
    global uint *out, global uint *other, global const uint *in, read_only image2d_t source, read_write image2d_t target) {
    write_imageui(target, (int2)(ITEM % 16, ITEM / 16), vload4(ITEM, in));
    barrier(CLK_IMAGE_MEM_FENCE);
    vstore4(read_imageui(target, (int2)(ITEM / 4, ITEM % 4)), ITEM, out);
}
#endif

PROBE(both_arms_store) {
    if (in[ITEM] & 4) {
        out[ITEM] = in[ITEM] / (in[ITEM + 1] | 1);
    } else {
        other[ITEM] = in[ITEM + 2] % (in[ITEM] | 1);
    }
    out[64] = in[0];
}

PROBE(double_to_float) {
    out[ITEM] = as_uint((float)(1.0 + in[ITEM] * 0x1p-32));
}

#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
PROBE(denormal_halves) {
    out[ITEM] = as_ushort(as_half((ushort)(in[ITEM] % 1024)) * 0.5h);
}
#endif
