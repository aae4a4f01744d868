// The frame of a random kernel. It is built for the device, and with -DHOST for the host.
#pragma OPENCL FP_CONTRACT OFF

#ifdef HOST
#define CONVERT(value, type) __builtin_convertvector(value, type)
#define BUILTIN static __attribute__((overloadable))
#define BITS(T) (8 * (int)sizeof(T))
// The builtins that the generator uses, from their definitions. W holds any sum or product of two T.
#define BUILTINS(T, U, W, least, most) \
    BUILTIN T min(T a, T b) { return a < b ? a : b; } \
    BUILTIN T max(T a, T b) { return a < b ? b : a; } \
    BUILTIN U abs(T a) { return a < 0 ? -(U)a : (U)a; } \
    BUILTIN T mul_hi(T a, T b) { return (W)a * (W)b >> BITS(T); } \
    BUILTIN T add_sat(T a, T b) { __int128 r = (__int128)a + b; return r < least ? least : r > most ? most : r; } \
    BUILTIN T sub_sat(T a, T b) { __int128 r = (__int128)a - b; return r < least ? least : r > most ? most : r; } \
    BUILTIN T clz(T a) { return a ? __builtin_clzl((U)a) - (64 - BITS(T)) : BITS(T); } \
    BUILTIN T popcount(T a) { return __builtin_popcountl((U)a); } \
    BUILTIN T rotate(T a, T b) { \
        int n = b & (BITS(T) - 1); \
        return n ? (ulong)(U)a << n | (ulong)(U)a >> (BITS(T) - n) : a; \
    }
BUILTINS(char, uchar, long, CHAR_MIN, CHAR_MAX)
BUILTINS(uchar, uchar, ulong, 0, UCHAR_MAX)
BUILTINS(short, ushort, long, SHRT_MIN, SHRT_MAX)
BUILTINS(ushort, ushort, ulong, 0, USHRT_MAX)
BUILTINS(int, uint, long, INT_MIN, INT_MAX)
BUILTINS(uint, uint, ulong, 0, UINT_MAX)
BUILTINS(long, ulong, __int128, LONG_MIN, LONG_MAX)
BUILTINS(ulong, ulong, unsigned __int128, 0, ULONG_MAX)
#else
#define CONVERT(value, type) convert_##type(value)
#endif

void body(global const ulong *in, global const ulong *shared, global ulong *out, local ulong *near, uint id, uint scalar);

#ifndef HOST
kernel void random(global const ulong *in, global ulong *out, uint scalar) {
    local ulong8 slices[GROUP];
    size_t id = get_global_id(0);
    slices[get_local_id(0)] = 0;
    body(in + id * INPUTS, in, out + id * OUTPUTS, (local ulong *)&slices[get_local_id(0)], id, scalar);
}
#endif

void body(global const ulong *in, global const ulong *shared, global ulong *out, local ulong *near, uint id, uint scalar)
