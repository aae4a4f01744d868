// Math: logarithms. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_log.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/log.cl, libocl-gen/algorithms/math_log_core.cl, libocl-gen/algorithms/math_log.cl.

#include "libocl.h"

// What the math functions share. Each algorithm is written once over `real`, which is float and then double;
// half goes through float. Float denormals count as zero. The hardware's approximations are trusted only as far
// as its manual says: reciprocal and square root 1 ULP, exp2 and reciprocal square root 3, log2 2^-21.

// Conditions are joined with & and |, which unlike && and || never become branches.
#pragma clang diagnostic ignored "-Wbitwise-conditional-parentheses"
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical"

#define SINGLE (sizeof(real) == 4)
#define PICK(for_float, for_double) (SINGLE ? (real)(for_float) : (real)(for_double))
#define BIAS (SINGLE ? 127 : 1023)
// The mantissa's bits in the top word.
#define TOP_BITS (SINGLE ? 23 : 20)
#define LEAST_NORMAL PICK(FLT_MIN, DBL_MIN)
#define INF ((real)INFINITY)
// Adding this rounds to an integer, which then lies in the sum's lowest bits.
#define SHIFTER PICK(0x1.8p23f, 0x1.8p52)
// Only float has relaxed bounds.
#define RELAXED (SINGLE && __gen_relaxed_math())

#define FMA(a, b, c) __builtin_elementwise_fma((real)(a), (real)(b), (real)(c))
#define ABS(x) __builtin_elementwise_abs((real)(x))
#define RINT(x) __builtin_elementwise_rint((real)(x))
#define COPYSIGN(x, y) __builtin_elementwise_copysign((real)(x), (real)(y))
// These two pass over a NaN.
#define MIN(x, y) __builtin_elementwise_min((real)(x), (real)(y))
#define MAX(x, y) __builtin_elementwise_max((real)(x), (real)(y))
#define CLAMP(n, bound) __builtin_elementwise_min(__builtin_elementwise_max(n, -(bound)), bound)
// For an exponent of a normal number.
#define TWO_TO(n) with_top((real)0, (uint)((n) + BIAS) << TOP_BITS)

#define HALF_1(name, in_float) FN half name(half x) { return (half)in_float((float)x); }
#define HALF_2(name, in_float) FN half name(half x, half y) { return (half)in_float((float)x, (float)y); }

// The 32 bits that hold the sign and the exponent, and the lowest 32. Not every platform has 64-bit integers.
HELPER uint top(float x) { return as_uint(x); }
HELPER uint top(double x) { return as_uint2(x).y; }
HELPER uint bottom(float x) { return as_uint(x); }
HELPER uint bottom(double x) { return as_uint2(x).x; }
HELPER float with_top(float x, uint word) { return as_float(word); }
HELPER double with_top(double x, uint word) { return as_double((uint2)(bottom(x), word)); }

// 1 / x within 1 ULP, for an x in float's normal range.
HELPER float reciprocal(float x) { return __gen_rcp(x); }
HELPER double reciprocal(double x) {
    double r = __gen_rcp((float)x), e = __builtin_fma(-x, r, 1.0);
    return __builtin_fma(r, __builtin_fma(e, e, e), r);
}

#undef real
#define real float

HELPER bool is_zero(real x) { return SINGLE ? ABS(x) < LEAST_NORMAL : x == 0; }
HELPER bool is_negative(real x) { return (int)top(x) < 0; }
// Neither zero, infinite nor NaN.
HELPER bool is_ordinary(real x) { return !is_zero(x) & (ABS(x) < INF); }
HELPER real flushed(real x) { return SINGLE && is_zero(x) ? COPYSIGN(0, x) : x; }
// x, negated if the highest bit of `sign` is set.
HELPER real flipped(real x, uint sign) { return with_top(x, top(x) ^ (sign & 0x80000000u)); }
// The integer n in n + SHIFTER.
HELPER int unshifted(real sum) { return bottom(sum) - bottom(SHIFTER); }

// x * 2^n with one rounding, for |n| up to twice the greatest exponent.
HELPER real scaled(real x, int n) { return x * TWO_TO(n >> 1) * TWO_TO(n - (n >> 1)); }

// a / b, all but correctly rounded, for a b in float's normal range.
HELPER real quotient(real a, real b) {
    real r = reciprocal(b), q = a * r;
    return FMA(FMA(-b, q, a), r, q);
}

// Splits a positive ordinary x into m * 2^exponent, with m from `least` up to twice that.
HELPER real mantissa(real x, real least, private int *exponent) {
    bool denormal = !SINGLE && x < LEAST_NORMAL;
    x = denormal ? x * 0x1p54f : x;
    int steps = (int)(top(x) - top(least)) >> TOP_BITS;
    *exponent = denormal ? steps - 54 : steps;
    return with_top(x, top(x) - ((uint)steps << TOP_BITS));
}

#undef real
#define real double

HELPER bool is_zero(real x) { return SINGLE ? ABS(x) < LEAST_NORMAL : x == 0; }
HELPER bool is_negative(real x) { return (int)top(x) < 0; }
// Neither zero, infinite nor NaN.
HELPER bool is_ordinary(real x) { return !is_zero(x) & (ABS(x) < INF); }
HELPER real flushed(real x) { return SINGLE && is_zero(x) ? COPYSIGN(0, x) : x; }
// x, negated if the highest bit of `sign` is set.
HELPER real flipped(real x, uint sign) { return with_top(x, top(x) ^ (sign & 0x80000000u)); }
// The integer n in n + SHIFTER.
HELPER int unshifted(real sum) { return bottom(sum) - bottom(SHIFTER); }

// x * 2^n with one rounding, for |n| up to twice the greatest exponent.
HELPER real scaled(real x, int n) { return x * TWO_TO(n >> 1) * TWO_TO(n - (n >> 1)); }

// a / b, all but correctly rounded, for a b in float's normal range.
HELPER real quotient(real a, real b) {
    real r = reciprocal(b), q = a * r;
    return FMA(FMA(-b, q, a), r, q);
}

// Splits a positive ordinary x into m * 2^exponent, with m from `least` up to twice that.
HELPER real mantissa(real x, real least, private int *exponent) {
    bool denormal = !SINGLE && x < LEAST_NORMAL;
    x = denormal ? x * 0x1p54f : x;
    int steps = (int)(top(x) - top(least)) >> TOP_BITS;
    *exponent = denormal ? steps - 54 : steps;
    return with_top(x, top(x) - ((uint)steps << TOP_BITS));
}

// Derived by fits/constants.sollya. Do not edit: run fits/derive.sh.
#define LN2 PICK(0x1.62e43p-1f, 0x1.62e42fefa39efp-1)
#define LN2_LO PICK(-0x1.05c61p-29f, 0x1.abc9e3b39803fp-56)
#define LOG2_E PICK(0x1.715476p0f, 0x1.71547652b82fep0)
#define LOG2_10 PICK(0x1.a934fp1f, 0x1.a934f0979a371p1)
#define LOG10_2 PICK(0x1.344136p-2f, 0x1.34413509f79ffp-2)
#define LOG10_2_LO PICK(-0x1.ec10cp-27f, -0x1.9dc1da994fd21p-59)
#define LOG10_E PICK(0x1.bcb7b2p-2f, 0x1.bcb7b1526e50ep-2)
#define PI PICK(0x1.921fb6p1f, 0x1.921fb54442d18p1)
#define PI_LO PICK(-0x1.777a5cp-24f, 0x1.1a62633145c07p-53)
#define ONE_OVER_PI PICK(0x1.45f306p-2f, 0x1.45f306dc9c883p-2)
#define SQRT_HALF PICK(0x1.6a09e6p-1f, 0x1.6a09e667f3bcdp-1)

// Derived by fits/log.sollya. Do not edit: run fits/derive.sh.

// ln(2) in two parts, the first so short that its product with any exponent is exact.
#define LN2_SHORT PICK(0x1.62e4p-1f, 0x1.62e42fefa38p-1)
#define LN2_SHORT_LO PICK(0x1.7f7d1cp-20f, 0x1.ef35793c7673p-45)
#define TWO_THIRDS PICK(0x1.555556p-1f, 0x1.5555555555555p-1)
#define TWO_THIRDS_LO PICK(-0x1.555556p-26f, 0x1.5555555555555p-55)

// log(1 + f) = f + f^2 * P(f), for 1 + f between sqrt(1/2) and sqrt(2).
HELPER float log1p_fit(float x) { // Good to 24 bits.
    float p = 0x1.65f522p-4f;
    p = __builtin_elementwise_fma(p, x, -0x1.251642p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.31837ep-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.535a14p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.98d2aap-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.0004bp-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.5556f4p-2f);
    p = __builtin_elementwise_fma(p, x, -0x1.fffffap-2f);
    return p;
}

// 2 * atanh(s) = 2 * s + s^3 * P(s^2), for |s| <= 0.1716.
HELPER double atanh_fit(double x) { // Good to 59 bits.
    double p = 0x1.2f041b8e6ae61p-3;
    p = __builtin_elementwise_fma(p, x, 0x1.39a1e2daf37a5p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.74663d04574f6p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.c71c5214811cdp-3);
    p = __builtin_elementwise_fma(p, x, 0x1.24924941e0829p-2);
    p = __builtin_elementwise_fma(p, x, 0x1.999999997ff2bp-2);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555592p-1);
    return p;
}

// 2 * atanh(s) = 2 * s + 2/3 * s^3 + s^5 * P(s^2), for |s| <= 0.1716, beyond the type's precision.
HELPER float atanh_long_fit(float x) { // Good to 36 bits.
    float p = 0x1.dfa11ep-3f;
    p = __builtin_elementwise_fma(p, x, 0x1.24528p-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.999ap-2f);
    return p;
}
HELPER double atanh_long_fit(double x) { // Good to 66 bits.
    double p = 0x1.0e431a3cc47f4p-3;
    p = __builtin_elementwise_fma(p, x, 0x1.0f7fe08912a63p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.3b1eec502348bp-3);
    p = __builtin_elementwise_fma(p, x, 0x1.745ce9e27fce6p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.c71c722d673p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.2492492457d62p-2);
    p = __builtin_elementwise_fma(p, x, 0x1.9999999999b3p-2);
    return p;
}

// The reduction behind every logarithm: x = 2^e * (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).

// log(1 + f) - f.
HELPER float log1p_tail(float f) { return f * f * log1p_fit(f); }
HELPER double log1p_tail(double f) {
    double s = f * reciprocal(2 + f), z = s * s;
    return s * __builtin_fma(z, atanh_fit(z), -f);
}

// `result` if x is positive and ordinary, and otherwise what every logarithm gives.
HELPER float log_or_special(float x, float result) {
    float rough = __gen_log2(x);
    return __builtin_fabsf(rough) < INFINITY ? result : rough;
}
HELPER double log_or_special(double x, double result) {
    return x < 0 ? NAN : x == 0 ? -INFINITY : x < INFINITY ? result : x;
}

#undef real
#define real float

HELPER real log_reduced(real x, private real *e) {
    int exponent;
    real m = mantissa(x, SQRT_HALF, &exponent);
    *e = exponent;
    return m - 1;
}

HELPER real natural_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(e, LN2, f + log1p_tail(f)));
}

// a + b as a rounded sum and what the rounding lost. The exponent of a is at least that of b, or a is zero.
HELPER float2 exact_sum(real a, real b) {
    real sum = a + b;
    return (float2)(sum, (a - sum) + b);
}

// log(x) as the sum of two parts, with some 8 bits more than the type has. A power's exponent multiplies its error.
HELPER float2 long_log(real x) {
    real e, f = log_reduced(x, &e);
    // log(1 + f) = 2 * atanh(s), where s = f / (2 + f).
    real inverse = reciprocal(2 + f), s = f * inverse, s_lo = inverse * FMA(-s, f, FMA(-2, s, f));
    real z = s * s, cube = s * z;
    real hi = FMA(cube, TWO_THIRDS, 2 * s), lo = FMA(cube, TWO_THIRDS, 2 * s - hi);
    lo = FMA(cube, FMA(z, atanh_long_fit(z), TWO_THIRDS_LO), FMA(FMA(z, 2, 2), s_lo, lo));
    if (!SINGLE)
        lo = FMA(FMA(s, FMA(s, s, -z), FMA(s, z, -cube)), TWO_THIRDS, lo);
    float2 sum = exact_sum(e * LN2_SHORT, hi);
    sum = exact_sum(sum.s0, sum.s1 + FMA(e, LN2_SHORT_LO, lo));
    return (float2)(log_or_special(x, sum.s0), sum.s1);
}

HELPER float2 pair_product(float2 a, real b) {
    real product = a.s0 * b;
    return (float2)(product, FMA(a.s1, b, FMA(a.s0, b, -product)));
}

#undef real
#define real double

HELPER real log_reduced(real x, private real *e) {
    int exponent;
    real m = mantissa(x, SQRT_HALF, &exponent);
    *e = exponent;
    return m - 1;
}

HELPER real natural_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(e, LN2, f + log1p_tail(f)));
}

// a + b as a rounded sum and what the rounding lost. The exponent of a is at least that of b, or a is zero.
HELPER double2 exact_sum(real a, real b) {
    real sum = a + b;
    return (double2)(sum, (a - sum) + b);
}

// log(x) as the sum of two parts, with some 8 bits more than the type has. A power's exponent multiplies its error.
HELPER double2 long_log(real x) {
    real e, f = log_reduced(x, &e);
    // log(1 + f) = 2 * atanh(s), where s = f / (2 + f).
    real inverse = reciprocal(2 + f), s = f * inverse, s_lo = inverse * FMA(-s, f, FMA(-2, s, f));
    real z = s * s, cube = s * z;
    real hi = FMA(cube, TWO_THIRDS, 2 * s), lo = FMA(cube, TWO_THIRDS, 2 * s - hi);
    lo = FMA(cube, FMA(z, atanh_long_fit(z), TWO_THIRDS_LO), FMA(FMA(z, 2, 2), s_lo, lo));
    if (!SINGLE)
        lo = FMA(FMA(s, FMA(s, s, -z), FMA(s, z, -cube)), TWO_THIRDS, lo);
    double2 sum = exact_sum(e * LN2_SHORT, hi);
    sum = exact_sum(sum.s0, sum.s1 + FMA(e, LN2_SHORT_LO, lo));
    return (double2)(log_or_special(x, sum.s0), sum.s1);
}

HELPER double2 pair_product(double2 a, real b) {
    real product = a.s0 * b;
    return (double2)(product, FMA(a.s1, b, FMA(a.s0, b, -product)));
}

// Logarithms and inverse hyperbolic functions.

#undef real
#define real float

HELPER real binary_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(f, LOG2_E, log1p_tail(f) * LOG2_E) + e);
}

HELPER real decimal_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(e, LOG10_2, FMA(f, LOG10_E, FMA(log1p_tail(f), LOG10_E, e * LOG10_2_LO))));
}

FN real log(real x) { return RELAXED ? __gen_log2(x) * LN2 : natural_log(x); }
FN real log2(real x) { return RELAXED ? __gen_log2(x) : binary_log(x); }
FN real log10(real x) { return RELAXED ? __gen_log2(x) * LOG10_2 : decimal_log(x); }

// log(1 + x) + doublings * ln(2).
HELPER real log1p_plus(real x, real doublings) {
    real u = 1 + x, e, f = log_reduced(u, &e);
    // What the sum lost changes its logarithm by lost / u, of which a few bits are enough.
    real correction = e == 0 ? 0 : (x - (u - 1)) * __gen_rcp((float)u);
    f = e == 0 ? x : f;
    e += doublings;
    return log_or_special(u, FMA(e, LN2, f + (log1p_tail(f) + FMA(e, LN2_LO, correction))));
}

FN real log1p(real x) { return COPYSIGN(log1p_plus(x, (real)0), x); }

// From here on, sqrt(x^2 + 1), sqrt(x^2 - 1) and x + 1 all round to x.
#define HUGE_ARGUMENT PICK(0x1p26f, 0x1p56)

FN real asinh(real x) {
    real a = ABS(x), excess = quotient(a * a, 1 + __builtin_elementwise_sqrt(FMA(a, a, 1)));
    bool huge = a > HUGE_ARGUMENT;
    return COPYSIGN(log1p_plus(huge ? a : a + excess, (real)huge), x);
}

FN real acosh(real x) {
    real t = x - 1;
    bool huge = x > HUGE_ARGUMENT;
    real result = log1p_plus(huge ? x : t + __builtin_elementwise_sqrt(FMA(t, t, 2 * t)), (real)huge);
    return x < 1 ? NAN : result;
}

FN real atanh(real x) {
    real a = ABS(x), result = 0.5f * log1p_plus(quotient(2 * a, 1 - a), (real)0);
    return COPYSIGN(a < 1 ? result : a == 1 ? INF : NAN, x);
}

#undef real
#define real double

HELPER real binary_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(f, LOG2_E, log1p_tail(f) * LOG2_E) + e);
}

HELPER real decimal_log(real x) {
    real e, f = log_reduced(x, &e);
    return log_or_special(x, FMA(e, LOG10_2, FMA(f, LOG10_E, FMA(log1p_tail(f), LOG10_E, e * LOG10_2_LO))));
}

FN real log(real x) { return RELAXED ? __gen_log2(x) * LN2 : natural_log(x); }
FN real log2(real x) { return RELAXED ? __gen_log2(x) : binary_log(x); }
FN real log10(real x) { return RELAXED ? __gen_log2(x) * LOG10_2 : decimal_log(x); }

// log(1 + x) + doublings * ln(2).
HELPER real log1p_plus(real x, real doublings) {
    real u = 1 + x, e, f = log_reduced(u, &e);
    // What the sum lost changes its logarithm by lost / u, of which a few bits are enough.
    real correction = e == 0 ? 0 : (x - (u - 1)) * __gen_rcp((float)u);
    f = e == 0 ? x : f;
    e += doublings;
    return log_or_special(u, FMA(e, LN2, f + (log1p_tail(f) + FMA(e, LN2_LO, correction))));
}

FN real log1p(real x) { return COPYSIGN(log1p_plus(x, (real)0), x); }

// From here on, sqrt(x^2 + 1), sqrt(x^2 - 1) and x + 1 all round to x.
#define HUGE_ARGUMENT PICK(0x1p26f, 0x1p56)

FN real asinh(real x) {
    real a = ABS(x), excess = quotient(a * a, 1 + __builtin_elementwise_sqrt(FMA(a, a, 1)));
    bool huge = a > HUGE_ARGUMENT;
    return COPYSIGN(log1p_plus(huge ? a : a + excess, (real)huge), x);
}

FN real acosh(real x) {
    real t = x - 1;
    bool huge = x > HUGE_ARGUMENT;
    real result = log1p_plus(huge ? x : t + __builtin_elementwise_sqrt(FMA(t, t, 2 * t)), (real)huge);
    return x < 1 ? NAN : result;
}

FN real atanh(real x) {
    real a = ABS(x), result = 0.5f * log1p_plus(quotient(2 * a, 1 - a), (real)0);
    return COPYSIGN(a < 1 ? result : a == 1 ? INF : NAN, x);
}

HALF_1(log, natural_log)
HALF_1(log2, binary_log)
HALF_1(log10, decimal_log)
HALF_1(log1p, log1p)
HALF_1(asinh, asinh)
HALF_1(acosh, acosh)
HALF_1(atanh, atanh)

// $Tn log($Tn x)
FN half2 log(half2 x) { return (half2)(log(x.lo), log(x.hi)); }
FN half3 log(half3 x) { return (half3)(log(x.xy), log(x.z)); }
FN half4 log(half4 x) { return (half4)(log(x.lo), log(x.hi)); }
FN half8 log(half8 x) { return (half8)(log(x.lo), log(x.hi)); }
FN half16 log(half16 x) { return (half16)(log(x.lo), log(x.hi)); }
FN float2 log(float2 x) { return (float2)(log(x.lo), log(x.hi)); }
FN float3 log(float3 x) { return (float3)(log(x.xy), log(x.z)); }
FN float4 log(float4 x) { return (float4)(log(x.lo), log(x.hi)); }
FN float8 log(float8 x) { return (float8)(log(x.lo), log(x.hi)); }
FN float16 log(float16 x) { return (float16)(log(x.lo), log(x.hi)); }
FN double2 log(double2 x) { return (double2)(log(x.lo), log(x.hi)); }
FN double3 log(double3 x) { return (double3)(log(x.xy), log(x.z)); }
FN double4 log(double4 x) { return (double4)(log(x.lo), log(x.hi)); }
FN double8 log(double8 x) { return (double8)(log(x.lo), log(x.hi)); }
FN double16 log(double16 x) { return (double16)(log(x.lo), log(x.hi)); }

// $Tn log2($Tn x)
FN half2 log2(half2 x) { return (half2)(log2(x.lo), log2(x.hi)); }
FN half3 log2(half3 x) { return (half3)(log2(x.xy), log2(x.z)); }
FN half4 log2(half4 x) { return (half4)(log2(x.lo), log2(x.hi)); }
FN half8 log2(half8 x) { return (half8)(log2(x.lo), log2(x.hi)); }
FN half16 log2(half16 x) { return (half16)(log2(x.lo), log2(x.hi)); }
FN float2 log2(float2 x) { return (float2)(log2(x.lo), log2(x.hi)); }
FN float3 log2(float3 x) { return (float3)(log2(x.xy), log2(x.z)); }
FN float4 log2(float4 x) { return (float4)(log2(x.lo), log2(x.hi)); }
FN float8 log2(float8 x) { return (float8)(log2(x.lo), log2(x.hi)); }
FN float16 log2(float16 x) { return (float16)(log2(x.lo), log2(x.hi)); }
FN double2 log2(double2 x) { return (double2)(log2(x.lo), log2(x.hi)); }
FN double3 log2(double3 x) { return (double3)(log2(x.xy), log2(x.z)); }
FN double4 log2(double4 x) { return (double4)(log2(x.lo), log2(x.hi)); }
FN double8 log2(double8 x) { return (double8)(log2(x.lo), log2(x.hi)); }
FN double16 log2(double16 x) { return (double16)(log2(x.lo), log2(x.hi)); }

// $Tn log10($Tn x)
FN half2 log10(half2 x) { return (half2)(log10(x.lo), log10(x.hi)); }
FN half3 log10(half3 x) { return (half3)(log10(x.xy), log10(x.z)); }
FN half4 log10(half4 x) { return (half4)(log10(x.lo), log10(x.hi)); }
FN half8 log10(half8 x) { return (half8)(log10(x.lo), log10(x.hi)); }
FN half16 log10(half16 x) { return (half16)(log10(x.lo), log10(x.hi)); }
FN float2 log10(float2 x) { return (float2)(log10(x.lo), log10(x.hi)); }
FN float3 log10(float3 x) { return (float3)(log10(x.xy), log10(x.z)); }
FN float4 log10(float4 x) { return (float4)(log10(x.lo), log10(x.hi)); }
FN float8 log10(float8 x) { return (float8)(log10(x.lo), log10(x.hi)); }
FN float16 log10(float16 x) { return (float16)(log10(x.lo), log10(x.hi)); }
FN double2 log10(double2 x) { return (double2)(log10(x.lo), log10(x.hi)); }
FN double3 log10(double3 x) { return (double3)(log10(x.xy), log10(x.z)); }
FN double4 log10(double4 x) { return (double4)(log10(x.lo), log10(x.hi)); }
FN double8 log10(double8 x) { return (double8)(log10(x.lo), log10(x.hi)); }
FN double16 log10(double16 x) { return (double16)(log10(x.lo), log10(x.hi)); }

// $Tn log1p($Tn x)
FN half2 log1p(half2 x) { return (half2)(log1p(x.lo), log1p(x.hi)); }
FN half3 log1p(half3 x) { return (half3)(log1p(x.xy), log1p(x.z)); }
FN half4 log1p(half4 x) { return (half4)(log1p(x.lo), log1p(x.hi)); }
FN half8 log1p(half8 x) { return (half8)(log1p(x.lo), log1p(x.hi)); }
FN half16 log1p(half16 x) { return (half16)(log1p(x.lo), log1p(x.hi)); }
FN float2 log1p(float2 x) { return (float2)(log1p(x.lo), log1p(x.hi)); }
FN float3 log1p(float3 x) { return (float3)(log1p(x.xy), log1p(x.z)); }
FN float4 log1p(float4 x) { return (float4)(log1p(x.lo), log1p(x.hi)); }
FN float8 log1p(float8 x) { return (float8)(log1p(x.lo), log1p(x.hi)); }
FN float16 log1p(float16 x) { return (float16)(log1p(x.lo), log1p(x.hi)); }
FN double2 log1p(double2 x) { return (double2)(log1p(x.lo), log1p(x.hi)); }
FN double3 log1p(double3 x) { return (double3)(log1p(x.xy), log1p(x.z)); }
FN double4 log1p(double4 x) { return (double4)(log1p(x.lo), log1p(x.hi)); }
FN double8 log1p(double8 x) { return (double8)(log1p(x.lo), log1p(x.hi)); }
FN double16 log1p(double16 x) { return (double16)(log1p(x.lo), log1p(x.hi)); }

// $Tn asinh($Tn x)
FN half2 asinh(half2 x) { return (half2)(asinh(x.lo), asinh(x.hi)); }
FN half3 asinh(half3 x) { return (half3)(asinh(x.xy), asinh(x.z)); }
FN half4 asinh(half4 x) { return (half4)(asinh(x.lo), asinh(x.hi)); }
FN half8 asinh(half8 x) { return (half8)(asinh(x.lo), asinh(x.hi)); }
FN half16 asinh(half16 x) { return (half16)(asinh(x.lo), asinh(x.hi)); }
FN float2 asinh(float2 x) { return (float2)(asinh(x.lo), asinh(x.hi)); }
FN float3 asinh(float3 x) { return (float3)(asinh(x.xy), asinh(x.z)); }
FN float4 asinh(float4 x) { return (float4)(asinh(x.lo), asinh(x.hi)); }
FN float8 asinh(float8 x) { return (float8)(asinh(x.lo), asinh(x.hi)); }
FN float16 asinh(float16 x) { return (float16)(asinh(x.lo), asinh(x.hi)); }
FN double2 asinh(double2 x) { return (double2)(asinh(x.lo), asinh(x.hi)); }
FN double3 asinh(double3 x) { return (double3)(asinh(x.xy), asinh(x.z)); }
FN double4 asinh(double4 x) { return (double4)(asinh(x.lo), asinh(x.hi)); }
FN double8 asinh(double8 x) { return (double8)(asinh(x.lo), asinh(x.hi)); }
FN double16 asinh(double16 x) { return (double16)(asinh(x.lo), asinh(x.hi)); }

// $Tn acosh($Tn x)
FN half2 acosh(half2 x) { return (half2)(acosh(x.lo), acosh(x.hi)); }
FN half3 acosh(half3 x) { return (half3)(acosh(x.xy), acosh(x.z)); }
FN half4 acosh(half4 x) { return (half4)(acosh(x.lo), acosh(x.hi)); }
FN half8 acosh(half8 x) { return (half8)(acosh(x.lo), acosh(x.hi)); }
FN half16 acosh(half16 x) { return (half16)(acosh(x.lo), acosh(x.hi)); }
FN float2 acosh(float2 x) { return (float2)(acosh(x.lo), acosh(x.hi)); }
FN float3 acosh(float3 x) { return (float3)(acosh(x.xy), acosh(x.z)); }
FN float4 acosh(float4 x) { return (float4)(acosh(x.lo), acosh(x.hi)); }
FN float8 acosh(float8 x) { return (float8)(acosh(x.lo), acosh(x.hi)); }
FN float16 acosh(float16 x) { return (float16)(acosh(x.lo), acosh(x.hi)); }
FN double2 acosh(double2 x) { return (double2)(acosh(x.lo), acosh(x.hi)); }
FN double3 acosh(double3 x) { return (double3)(acosh(x.xy), acosh(x.z)); }
FN double4 acosh(double4 x) { return (double4)(acosh(x.lo), acosh(x.hi)); }
FN double8 acosh(double8 x) { return (double8)(acosh(x.lo), acosh(x.hi)); }
FN double16 acosh(double16 x) { return (double16)(acosh(x.lo), acosh(x.hi)); }

// $Tn atanh($Tn x)
FN half2 atanh(half2 x) { return (half2)(atanh(x.lo), atanh(x.hi)); }
FN half3 atanh(half3 x) { return (half3)(atanh(x.xy), atanh(x.z)); }
FN half4 atanh(half4 x) { return (half4)(atanh(x.lo), atanh(x.hi)); }
FN half8 atanh(half8 x) { return (half8)(atanh(x.lo), atanh(x.hi)); }
FN half16 atanh(half16 x) { return (half16)(atanh(x.lo), atanh(x.hi)); }
FN float2 atanh(float2 x) { return (float2)(atanh(x.lo), atanh(x.hi)); }
FN float3 atanh(float3 x) { return (float3)(atanh(x.xy), atanh(x.z)); }
FN float4 atanh(float4 x) { return (float4)(atanh(x.lo), atanh(x.hi)); }
FN float8 atanh(float8 x) { return (float8)(atanh(x.lo), atanh(x.hi)); }
FN float16 atanh(float16 x) { return (float16)(atanh(x.lo), atanh(x.hi)); }
FN double2 atanh(double2 x) { return (double2)(atanh(x.lo), atanh(x.hi)); }
FN double3 atanh(double3 x) { return (double3)(atanh(x.xy), atanh(x.z)); }
FN double4 atanh(double4 x) { return (double4)(atanh(x.lo), atanh(x.hi)); }
FN double8 atanh(double8 x) { return (double8)(atanh(x.lo), atanh(x.hi)); }
FN double16 atanh(double16 x) { return (double16)(atanh(x.lo), atanh(x.hi)); }
