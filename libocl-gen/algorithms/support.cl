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

{% for T in ["float", "double"] %}{% set bits = types[T].bits -%}
{{ T }} __support_u128_to_f{{ bits }}(ulong2 x);
ulong2 __support_f{{ bits }}_to_u128({{ T }} x);
{% endfor %}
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
