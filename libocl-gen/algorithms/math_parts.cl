// Taking a number apart, and stepping to its neighbour. All results are exact.
{% for T in ["float", "double"] %}
#undef real
#define real {{ T }}

FN real round(real x) {
    real whole = __builtin_elementwise_trunc(x);
    return ABS(x - whole) >= 0.5f ? whole + COPYSIGN(1, x) : whole;
}

HELPER real fraction_above_floor(real x, private real *whole) {
    *whole = __builtin_elementwise_floor(x);
    // The difference rounds up to 1 for a small negative x.
    real below_one = PICK(0x1.fffffep-1f, 0x1.fffffffffffffp-1), part = x - *whole;
    return is_zero(x) | (ABS(x) == INF) ? COPYSIGN(0, x) : part > below_one ? below_one : part;
}

HELPER real fraction_above_trunc(real x, private real *whole) {
    *whole = __builtin_elementwise_trunc(x);
    return COPYSIGN(ABS(x) == INF ? 0 : x - *whole, x);
}

HELPER real split_exponent(real x, private int *exponent) {
    real m = mantissa(ABS(x), (real)0.5f, exponent);
    *exponent = is_ordinary(x) ? *exponent : 0;
    return is_ordinary(x) ? COPYSIGN(m, x) : flushed(x);
}

FN real ldexp(real x, int n) {
    int exponent;
    real m = split_exponent(x, &exponent);
    return scaled(m, CLAMP(exponent + CLAMP(n, 4 * BIAS), 2 * BIAS - 4));
}

FN int ilogb(real x) {
    int exponent;
    mantissa(ABS(x), (real)1, &exponent);
    return is_ordinary(x) ? exponent : is_zero(x) ? FP_ILOGB0 : x != x ? FP_ILOGBNAN : INT_MAX;
}

FN real logb(real x) {
    int exponent;
    mantissa(ABS(x), (real)1, &exponent);
    return is_ordinary(x) ? (real)exponent : is_zero(x) ? -INF : ABS(x);
}
{% endfor %}
HALF_1(round, round)
HALF_1(logb, logb)
FN int ilogb(half x) { return ilogb((float)x); }
FN half ldexp(half x, int n) { return (half)((float)x * as_float((CLAMP(n, 64) + 127) << 23)); }

HELPER half fraction_above_floor(half x, private half *whole) {
    float wide, part = fraction_above_floor((float)x, &wide);
    *whole = (half)wide;
    return (half)(part > 0x1.ffcp-1f ? 0x1.ffcp-1f : part);
}

HELPER half fraction_above_trunc(half x, private half *whole) {
    float wide, part = fraction_above_trunc((float)x, &wide);
    *whole = (half)wide;
    return (half)part;
}

HELPER half split_exponent(half x, private int *exponent) { return (half)split_exponent((float)x, exponent); }

// On the bits alone, so that it steps through denormals even where arithmetic flushes them.
#define NEXTAFTER(T, I, SIGN)                                                       \
    FN T nextafter(T x, T y) {                                                      \
        I from = as_##I(x), to = as_##I(y);                                         \
        I from_rank = from < 0 ? SIGN - from : from, to_rank = to < 0 ? SIGN - to : to; \
        I next = from_rank == 0 ? (to & SIGN) | 1 : (from_rank < to_rank) == (from < 0) ? from - 1 : from + 1; \
        return (x != x) | (y != y) ? x + y : as_##T((I)(from_rank == to_rank ? to : next)); \
    }
NEXTAFTER(half, short, SHRT_MIN)
NEXTAFTER(float, int, INT_MIN)
NEXTAFTER(double, long, LONG_MIN)
