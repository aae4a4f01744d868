// Routines that the compiler calls. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/support.toml, libocl-gen/algorithms/atomic.cl, libocl-gen/algorithms/support.cl, libocl-gen/algorithms/printf.cl.

#include "libocl.h"

#include "atomic.h"

HELPER uint low(ulong x) { return x; }
HELPER uint high(ulong x) { return x >> 32; }
HELPER ulong join(uint high, uint low) { return (ulong)high << 32 | low; }
HELPER ulong with_sign(ulong size, long sign) { return sign < 0 ? -size : size; }
HELPER ulong magnitude(long x) { return with_sign(x, x); }

ulong __support_f32_to_u64(float x);

// The quotient and the remainder.
HELPER ulong2 divide(ulong x, ulong y) {
    // Most such divisions are of a size_t that is small.
    if (high(x | y) == 0) return (ulong2)(low(x) / low(y), low(x) % low(y));
    // 2^64 / y to 19 bits, never too great. Two steps of Newton's method leave it less than 2 short.
    float divisor = __builtin_fmaf(high(y), 0x1p32f, low(y));
    ulong inverse = __support_f32_to_u64(__gen_rcp(divisor) * 0x1.ffffep63f);
    UNROLL for (int i = 0; i < 2; i++) inverse += __gen_mul_hi(inverse, -y * inverse);
    ulong quotient = __gen_mul_hi(x, inverse), remainder = x - quotient * y;
    UNROLL for (int i = 0; i < 2; i++) {
        bool short_by_one = remainder >= y;
        quotient += short_by_one;
        remainder -= short_by_one ? y : 0;
    }
    return (ulong2)(quotient, remainder);
}

typedef unsigned long long Wide;
HELPER Wide whole(ulong2 x) { return (Wide)x.y << 64 | x.x; }
HELPER ulong2 halves(Wide x) { return (ulong2)((ulong)x, (ulong)(x >> 64)); }
HELPER ulong2 with_sign(ulong2 size, long sign) { return sign < 0 ? halves(-whole(size)) : size; }
HELPER ulong2 magnitude(ulong2 x) { return with_sign(x, x.y); }

float __support_u128_to_f32(ulong2 x);
ulong2 __support_f32_to_u128(float x);
double __support_u128_to_f64(ulong2 x);
ulong2 __support_f64_to_u128(double x);

// The quotient and the remainder, of 128 bits each.
HELPER ulong4 divide(ulong2 x, ulong2 y) {
    // Most such operands are wide only because a constant ends in ULL.
    if ((x.y | y.y) == 0) return (ulong4)(x.x / y.x, 0, x.x % y.x, 0);
    if ((y.y | high(y.x)) == 0) {
        ulong upper = join(x.y % y.x, high(x.x)), lower = join(upper % y.x, low(x.x));
        return (ulong4)(join(upper / y.x, lower / y.x), x.y / y.x, lower % y.x, 0);
    }
    Wide quotient = 0, remainder = whole(x), divisor = whole(y);
    int room = y.y ? __builtin_clzl(y.y) : 64 + __builtin_clzl(y.x);
    divisor <<= room;
    NO_UNROLL for (; room >= 0; room--, divisor >>= 1) {
        bool fits = remainder >= divisor;
        quotient = quotient << 1 | fits;
        remainder -= fits ? divisor : 0;
    }
    return (ulong4)(halves(quotient), halves(remainder));
}

float __support_u64_to_f32(ulong x) {
    // The top 32 digits, of which the last stands for all the rest, round as the whole does.
    uint zeros = __builtin_clzg(high(x), 32);
    x <<= zeros;
    return (float)(high(x) | (low(x) != 0)) * as_float((127 + 32 - zeros) << 23);
}

// Rounding to odd on the way keeps the second rounding right.
half __support_f64_to_f16(double x) {
    float nearest = x;
    uint towards_zero = as_uint(nearest) - (__builtin_fabs(nearest) > __builtin_fabs(x));
    return as_float(towards_zero | (nearest != x));
}

// See atomic.cl. Groups that share a lock only wait longer.
global uint *__local_atomic_lock(void) {
    static global uint locks[64];
    return &locks[__gen_group_id(0) % (sizeof locks / sizeof *locks)];
}

// The buffer starts with the count of bytes reserved so far. Records follow, each starting with its
// size; driver/src/printf/ reads them.
enum { PRINTF_CAPACITY = (4 << 20) - sizeof(uint) };

global uint *__support_printf_reserve(uint bytes) {
    volatile global uint *reserved = __gen_printf_buffer();
    // Once the buffer is full the count stands still, so that it cannot wrap round to the first records.
    if (*reserved >= PRINTF_CAPACITY) return 0;
    uint start = __atomic_fetch_add(reserved, bytes, __ATOMIC_RELAXED);
    if (start >= PRINTF_CAPACITY) return 0;
    global uint *record = __gen_printf_buffer() + 1 + start / sizeof(uint);
    // The one record that would straddle the end marks the end instead.
    bool fits = bytes <= PRINTF_CAPACITY - start;
    *record = fits ? bytes : 0;
    return fits ? record : 0;
}

// ulong __support_udiv64(ulong x, ulong y)
ulong __support_udiv64(ulong x, ulong y) { return divide(x, y).x; }

// ulong __support_urem64(ulong x, ulong y)
ulong __support_urem64(ulong x, ulong y) { return divide(x, y).y; }

// long __support_sdiv64(long x, long y)
long __support_sdiv64(long x, long y) { return with_sign(divide(magnitude(x), magnitude(y)).x, x ^ y); }

// long __support_srem64(long x, long y)
long __support_srem64(long x, long y) { return with_sign(divide(magnitude(x), magnitude(y)).y, x); }

// float __support_i64_to_f32(long x)
float __support_i64_to_f32(long x) { return as_float(as_uint(__support_u64_to_f32(magnitude(x))) | (high(x) & 0x80000000)); }

// double __support_u64_to_f64(ulong x)
double __support_u64_to_f64(ulong x) { return __builtin_fma((double)high(x), 0x1p32, (double)low(x)); }

// double __support_i64_to_f64(long x)
double __support_i64_to_f64(long x) { return __builtin_fma((double)(int)high(x), 0x1p32, (double)low(x)); }

// ulong __support_f${T.bits}_to_u64($T x)
ulong __support_f32_to_u64(float x) { uint top = __gen_to_uint_sat(x * (float)0x1p-32); return join(top, __gen_to_uint_sat(__builtin_elementwise_fma((float)top, (float)-0x1p32, x))); }
ulong __support_f64_to_u64(double x) { uint top = __gen_to_uint_sat(x * (double)0x1p-32); return join(top, __gen_to_uint_sat(__builtin_elementwise_fma((double)top, (double)-0x1p32, x))); }

// long __support_f${T.bits}_to_i64($T x)
long __support_f32_to_i64(float x) { return with_sign(__support_f32_to_u64(__builtin_elementwise_abs(x)), as_int(x)); }
long __support_f64_to_i64(double x) { return with_sign(__support_f64_to_u64(__builtin_elementwise_abs(x)), as_long(x)); }

// ulong2 __support_udiv128(ulong2 x, ulong2 y)
ulong2 __support_udiv128(ulong2 x, ulong2 y) { return divide(x, y).lo; }

// ulong2 __support_urem128(ulong2 x, ulong2 y)
ulong2 __support_urem128(ulong2 x, ulong2 y) { return divide(x, y).hi; }

// ulong2 __support_sdiv128(ulong2 x, ulong2 y)
ulong2 __support_sdiv128(ulong2 x, ulong2 y) { return with_sign(divide(magnitude(x), magnitude(y)).lo, x.y ^ y.y); }

// ulong2 __support_srem128(ulong2 x, ulong2 y)
ulong2 __support_srem128(ulong2 x, ulong2 y) { return with_sign(divide(magnitude(x), magnitude(y)).hi, x.y); }

// $T __support_u128_to_f${T.bits}(ulong2 x)
float __support_u128_to_f32(ulong2 x) { uint zeros = __builtin_clzg(x.y, 64); x = halves(whole(x) << zeros); return (float)(x.y | (x.x != 0)) * as_float((127 + 64 - zeros) << 23); }
double __support_u128_to_f64(ulong2 x) { uint zeros = __builtin_clzg(x.y, 64); x = halves(whole(x) << zeros); return (double)(x.y | (x.x != 0)) * as_float((127 + 64 - zeros) << 23); }

// $T __support_i128_to_f${T.bits}(ulong2 x)
float __support_i128_to_f32(ulong2 x) { float size = __support_u128_to_f32(magnitude(x)); return (long)x.y < 0 ? -size : size; }
double __support_i128_to_f64(ulong2 x) { double size = __support_u128_to_f64(magnitude(x)); return (long)x.y < 0 ? -size : size; }

// ulong2 __support_f${T.bits}_to_u128($T x)
ulong2 __support_f32_to_u128(float x) { ulong top = __builtin_elementwise_max(x, (float)0) * (float)0x1p-64; return (ulong2)((ulong)__builtin_elementwise_fma((float)top, (float)-0x1p64, x), top); }
ulong2 __support_f64_to_u128(double x) { ulong top = __builtin_elementwise_max(x, (double)0) * (double)0x1p-64; return (ulong2)((ulong)__builtin_elementwise_fma((double)top, (double)-0x1p64, x), top); }

// ulong2 __support_f${T.bits}_to_i128($T x)
ulong2 __support_f32_to_i128(float x) { return with_sign(__support_f32_to_u128(__builtin_elementwise_abs(x)), as_int(x)); }
ulong2 __support_f64_to_i128(double x) { return with_sign(__support_f64_to_u128(__builtin_elementwise_abs(x)), as_long(x)); }

// ulong __support_atomic_$op(volatile generic ulong* p, ulong x)
ulong __support_atomic_add(volatile generic ulong* p, ulong x) { return fetch_add(p, x); }
ulong __support_atomic_sub(volatile generic ulong* p, ulong x) { return fetch_sub(p, x); }
ulong __support_atomic_and(volatile generic ulong* p, ulong x) { return fetch_and(p, x); }
ulong __support_atomic_or(volatile generic ulong* p, ulong x) { return fetch_or(p, x); }
ulong __support_atomic_xor(volatile generic ulong* p, ulong x) { return fetch_xor(p, x); }
ulong __support_atomic_min(volatile generic ulong* p, ulong x) { return fetch_min(p, x); }
ulong __support_atomic_max(volatile generic ulong* p, ulong x) { return fetch_max(p, x); }
ulong __support_atomic_replace(volatile generic ulong* p, ulong x) { return fetch_replace(p, x); }

// long __support_atomic_signed_$op(volatile generic long* p, long x)
long __support_atomic_signed_min(volatile generic long* p, long x) { return fetch_min(p, x); }
long __support_atomic_signed_max(volatile generic long* p, long x) { return fetch_max(p, x); }

// ulong __support_atomic_replace_if(volatile generic ulong* p, ulong expected, ulong x)
ulong __support_atomic_replace_if(volatile generic ulong* p, ulong expected, ulong x) { return fetch_replace_if(p, expected, x); }
