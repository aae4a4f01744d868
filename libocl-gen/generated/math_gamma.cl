// Math: gamma function. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_gamma.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/exp.cl, libocl-gen/algorithms/math_exp_core.cl, libocl-gen/algorithms/fits/log.cl, libocl-gen/algorithms/math_log_core.cl, libocl-gen/algorithms/fits/gamma.cl, libocl-gen/algorithms/math_gamma.cl.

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

// Derived by fits/exp.sollya. Do not edit: run fits/derive.sh.

// The arguments between which exp and exp10 are normal floats, or non-zero finite doubles.
#define EXP_LEAST PICK(-0x1.5d589ep6f, -0x1.74910d52d3051p9)
#define EXP_MOST PICK(0x1.62e42ep6f, 0x1.62e42fefa39efp9)
#define EXP10_LEAST PICK(-0x1.2f703p5f, -0x1.439b746e36b52p8)
#define EXP10_MOST PICK(0x1.344134p5f, 0x1.34413509f79fep8)

// exp(r) = 1 + r * P(r), for |r| <= ln(2) / 2.
HELPER float exp_fit(float x) { // Good to 23 bits.
    float p = 0x1.0fa17ap-7f;
    p = __builtin_elementwise_fma(p, x, 0x1.573ae4p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.555a7ep-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.fffdc4p-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.fffff6p-1f);
    return p;
}
HELPER double exp_fit(double x) { // Good to 57 bits.
    double p = 0x1.ae11094c536fcp-26;
    p = __builtin_elementwise_fma(p, x, 0x1.28b0c41283e0ep-22);
    p = __builtin_elementwise_fma(p, x, 0x1.71dec889d2a2dp-19);
    p = __builtin_elementwise_fma(p, x, 0x1.a01995f303408p-16);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a01545ba4fp-13);
    p = __builtin_elementwise_fma(p, x, 0x1.6c16c185f34c4p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.111111111fdcdp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.555555554fe4bp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555551ap-3);
    p = __builtin_elementwise_fma(p, x, 0x1.000000000000cp-1);
    p = __builtin_elementwise_fma(p, x, 0x1p0);
    return p;
}

// exp10(r) = 1 + r * P(r), for |r| <= log10(2) / 2.
HELPER float exp10_fit(float x) { // Good to 28 bits.
    float p = 0x1.a49628p-3f;
    p = __builtin_elementwise_fma(p, x, 0x1.156bd2p-1f);
    p = __builtin_elementwise_fma(p, x, 0x1.2bdbdcp0f);
    p = __builtin_elementwise_fma(p, x, 0x1.046f9ap1f);
    p = __builtin_elementwise_fma(p, x, 0x1.535248p1f);
    p = __builtin_elementwise_fma(p, x, 0x1.26bb1cp1f);
    return p;
}
HELPER double exp10_fit(double x) { // Good to 57 bits.
    double p = 0x1.f7602378caeap-13;
    p = __builtin_elementwise_fma(p, x, 0x1.2f7449733be11p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.4899e4fd9471ep-8);
    p = __builtin_elementwise_fma(p, x, 0x1.41165e8f1bc57p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.16e4dee9e7d1dp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.a7ed70a1bab6fp-3);
    p = __builtin_elementwise_fma(p, x, 0x1.1429ffd220001p-1);
    p = __builtin_elementwise_fma(p, x, 0x1.2bd7609fd502ep0);
    p = __builtin_elementwise_fma(p, x, 0x1.0470591de2b47p1);
    p = __builtin_elementwise_fma(p, x, 0x1.53524c73cea77p1);
    p = __builtin_elementwise_fma(p, x, 0x1.26bb1bbb55516p1);
    return p;
}

// expm1(r) = r + r^2 * P(r), for |r| <= ln(2) / 2.
HELPER float expm1_fit(float x) { // Good to 26 bits.
    float p = 0x1.6b73ap-10f;
    p = __builtin_elementwise_fma(p, x, 0x1.1227aap-7f);
    p = __builtin_elementwise_fma(p, x, 0x1.555716p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.5554bp-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.fffffep-2f);
    return p;
}
HELPER double expm1_fit(double x) { // Good to 61 bits.
    double p = 0x1.1f1a593ec29b8p-29;
    p = __builtin_elementwise_fma(p, x, 0x1.af5f4491494d4p-26);
    p = __builtin_elementwise_fma(p, x, 0x1.27e5132bfd19bp-22);
    p = __builtin_elementwise_fma(p, x, 0x1.71ddf8040b67ep-19);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a018e12084p-16);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a01b006d6ep-13);
    p = __builtin_elementwise_fma(p, x, 0x1.6c16c16c1aafcp-10);
    p = __builtin_elementwise_fma(p, x, 0x1.111111110f65p-7);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555554dp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555559p-3);
    p = __builtin_elementwise_fma(p, x, 0x1p-1);
    return p;
}

// sinh(r) = r + r^3 * P(r^2), for |r| <= ln(2) / 2.
HELPER float sinh_fit(float x) { // Good to 26 bits.
    float p = 0x1.1227acp-7f;
    p = __builtin_elementwise_fma(p, x, 0x1.5554bp-3f);
    return p;
}
HELPER double sinh_fit(double x) { // Good to 61 bits.
    double p = 0x1.af5f4c18a49e2p-26;
    p = __builtin_elementwise_fma(p, x, 0x1.71ddf8002e2d1p-19);
    p = __builtin_elementwise_fma(p, x, 0x1.a01a01b008173p-13);
    p = __builtin_elementwise_fma(p, x, 0x1.111111110f64ep-7);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555559p-3);
    return p;
}

// cosh(r) = 1 + r^2 * P(r^2), for |r| <= ln(2) / 2.
HELPER float cosh_fit(float x) { // Good to 33 bits.
    float p = 0x1.6d515ap-10f;
    p = __builtin_elementwise_fma(p, x, 0x1.5554e4p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1p-1f);
    return p;
}
HELPER double cosh_fit(double x) { // Good to 58 bits.
    double p = 0x1.28af99ebe08b5p-22;
    p = __builtin_elementwise_fma(p, x, 0x1.a019976f6935dp-16);
    p = __builtin_elementwise_fma(p, x, 0x1.6c16c185476b4p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555024ap-5);
    p = __builtin_elementwise_fma(p, x, 0x1.000000000000bp-1);
    return p;
}

// The reduction behind every exponential: exp(x) = 2^n * exp(r), with |r| <= ln(2) / 2.

#undef real
#define real float

HELPER real exp_reduced(real x, private int *n) {
    real sum = FMA(x, LOG2_E, SHIFTER), whole = sum - SHIFTER;
    *n = unshifted(sum);
    return FMA(whole, -LN2_LO, FMA(whole, -LN2, x));
}

// factor * exp(x.s0 + x.s1). The factor is applied before the result can overflow or underflow.
HELPER real exp_of_pair(float2 x, real factor) {
    int n;
    real r = exp_reduced(x.s0, &n) + x.s1, far = PICK(150, 1000);
    real result = scaled(FMA(r, exp_fit(r), 1) * factor, n);
    return x.s0 > far ? INF : x.s0 < -far ? 0 : result;
}

#undef real
#define real double

HELPER real exp_reduced(real x, private int *n) {
    real sum = FMA(x, LOG2_E, SHIFTER), whole = sum - SHIFTER;
    *n = unshifted(sum);
    return FMA(whole, -LN2_LO, FMA(whole, -LN2, x));
}

// factor * exp(x.s0 + x.s1). The factor is applied before the result can overflow or underflow.
HELPER real exp_of_pair(double2 x, real factor) {
    int n;
    real r = exp_reduced(x.s0, &n) + x.s1, far = PICK(150, 1000);
    real result = scaled(FMA(r, exp_fit(r), 1) * factor, n);
    return x.s0 > far ? INF : x.s0 < -far ? 0 : result;
}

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

// Derived by fits/gamma.sollya. Do not edit: run fits/derive.sh.
#define LOG_SQRT_2PI PICK(0x1.d67f1cp-1f, 0x1.d67f1c864beb5p-1)
#define LOG_SQRT_2PI_LO PICK(0x1.0c97d6p-26f, -0x1.65b5a1b7ff5dfp-55)

// lgamma(a) = (a - 1/2) * log(a) - a + log(sqrt(2 * pi)) + w * P(w^2), for w = 1 / a <= 1/8.
HELPER float stirling_fit(float x) { // Good to 21 bits.
    float p = -0x1.6a715ap-9f;
    p = __builtin_elementwise_fma(p, x, 0x1.55554ep-4f);
    return p;
}
HELPER double stirling_fit(double x) { // Good to 51 bits.
    double p = -0x1.b17b9cec70b47p-10;
    p = __builtin_elementwise_fma(p, x, 0x1.b6ffbd482d19p-11);
    p = __builtin_elementwise_fma(p, x, -0x1.380ed19652f3cp-11);
    p = __builtin_elementwise_fma(p, x, 0x1.a019fd5380accp-11);
    p = __builtin_elementwise_fma(p, x, -0x1.6c16c16bbaea3p-9);
    p = __builtin_elementwise_fma(p, x, 0x1.5555555555553p-4);
    return p;
}

// 1 / gamma(1 + r) = 1 + r * P(r), for |r| <= 1/2.
HELPER float inverse_gamma_fit(float x) { // Good to 27 bits.
    float p = -0x1.1201dcp-10f;
    p = __builtin_elementwise_fma(p, x, 0x1.d16868p-8f);
    p = __builtin_elementwise_fma(p, x, -0x1.3c8284p-7f);
    p = __builtin_elementwise_fma(p, x, -0x1.598558p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.55148ep-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.58183p-5f);
    p = __builtin_elementwise_fma(p, x, -0x1.4fcf46p-1f);
    p = __builtin_elementwise_fma(p, x, 0x1.2788dp-1f);
    return p;
}
HELPER double inverse_gamma_fit(double x) { // Good to 62 bits.
    double p = 0x1.66a3cd069fd17p-28;
    p = __builtin_elementwise_fma(p, x, 0x1.4e20649fbcf6cp-28);
    p = __builtin_elementwise_fma(p, x, -0x1.b9ede0a24db32p-23);
    p = __builtin_elementwise_fma(p, x, 0x1.304ad4238cdb5p-20);
    p = __builtin_elementwise_fma(p, x, -0x1.4fa97d041c9e3p-20);
    p = __builtin_elementwise_fma(p, x, -0x1.51cf17db842d2p-16);
    p = __builtin_elementwise_fma(p, x, 0x1.0c8a77551410ep-13);
    p = __builtin_elementwise_fma(p, x, -0x1.c364fc17f38e4p-13);
    p = __builtin_elementwise_fma(p, x, -0x1.317112c903e13p-10);
    p = __builtin_elementwise_fma(p, x, 0x1.d919c5268c3ecp-8);
    p = __builtin_elementwise_fma(p, x, -0x1.3b4af2848df9dp-7);
    p = __builtin_elementwise_fma(p, x, -0x1.59af103c3238dp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.5512320b4400ap-3);
    p = __builtin_elementwise_fma(p, x, -0x1.5815e8fa270cep-5);
    p = __builtin_elementwise_fma(p, x, -0x1.4fcf4026afa2ep-1);
    p = __builtin_elementwise_fma(p, x, 0x1.2788cfc6fb619p-1);
    return p;
}

// The gamma function: by recurrence from 1 + r near the origin, and by Stirling's series and reflection beyond.

#define STIRLING_LEAST 8

#undef real
#define real float

// With x = n + r for the nearest integer n, the factors between gamma(1 + r) and gamma(x). Each is exact.
// They multiply gamma(1 + r) if n is positive, and otherwise divide it.
HELPER real recurrence(real n, real r) {
    real product = 1;
    for (real k = MIN(n, 1); k < MAX(n, 1); k++)
        product *= r + k;
    return product;
}

// lgamma(a) in two parts, for a >= STIRLING_LEAST.
HELPER float2 stirling(real a) {
    float2 product = pair_product(long_log(a), a - 0.5f), sum = exact_sum(product.s0, -a);
    real w = reciprocal(MIN(a, 0x1p64f));
    return exact_sum(sum.s0, (sum.s1 + product.s1) + FMA(w, stirling_fit(w * w), LOG_SQRT_2PI));
}

HELPER bool is_pole(real x) { return (x <= 0) & (RINT(x) == x); }

FN real tgamma(real x) {
    real result;
    if (ABS(x) < STIRLING_LEAST) {
        real n = RINT(x), r = x - n, product = recurrence(n, r), inverse = FMA(r, inverse_gamma_fit(r), 1);
        result = (n > 0 ? product : 1) / (n > 0 ? inverse : inverse * product);
    } else {
        // gamma(-a) = pi / (a * sin(-a * pi) * gamma(a)). Both have left the type's range long before the clamp.
        real a = MIN(ABS(x), 300), sine = sinpi(x);
        float2 logarithm = stirling(a);
        result = exp_of_pair(x < 0 ? -logarithm : logarithm, x < 0 ? quotient(PI, a * ABS(sine)) : 1);
        result = x < 0 ? COPYSIGN(result, sine) : result;
    }
    return is_zero(x) ? COPYSIGN(INF, x) : is_pole(x) | (x != x) ? NAN : result;
}

HELPER real log_gamma(real x, private int *sign) {
    real result, signed_part;
    if (ABS(x) < STIRLING_LEAST) {
        real n = RINT(x), r = x - n;
        signed_part = recurrence(n, r);
        real logarithm = natural_log(ABS(signed_part));
        result = (n > 0 ? logarithm : 0 - logarithm) - log1p(r * inverse_gamma_fit(r));
    } else {
        real a = ABS(x);
        signed_part = x < 0 ? sinpi(x) : 1;
        // The series' first product would overflow a little before the result does.
        result = a > 0x1p64f ? a * (natural_log(a) - 1) : stirling(a).s0;
        result = x < 0 ? -natural_log(a * ABS(signed_part) * ONE_OVER_PI) - result : result;
    }
    *sign = is_pole(x) ? 0 : signed_part < 0 ? -1 : 1;
    return is_pole(x) ? INF : result;
}

#undef real
#define real double

// With x = n + r for the nearest integer n, the factors between gamma(1 + r) and gamma(x). Each is exact.
// They multiply gamma(1 + r) if n is positive, and otherwise divide it.
HELPER real recurrence(real n, real r) {
    real product = 1;
    for (real k = MIN(n, 1); k < MAX(n, 1); k++)
        product *= r + k;
    return product;
}

// lgamma(a) in two parts, for a >= STIRLING_LEAST.
HELPER double2 stirling(real a) {
    double2 product = pair_product(long_log(a), a - 0.5f), sum = exact_sum(product.s0, -a);
    real w = reciprocal(MIN(a, 0x1p64f));
    return exact_sum(sum.s0, (sum.s1 + product.s1) + FMA(w, stirling_fit(w * w), LOG_SQRT_2PI));
}

HELPER bool is_pole(real x) { return (x <= 0) & (RINT(x) == x); }

FN real tgamma(real x) {
    real result;
    if (ABS(x) < STIRLING_LEAST) {
        real n = RINT(x), r = x - n, product = recurrence(n, r), inverse = FMA(r, inverse_gamma_fit(r), 1);
        result = (n > 0 ? product : 1) / (n > 0 ? inverse : inverse * product);
    } else {
        // gamma(-a) = pi / (a * sin(-a * pi) * gamma(a)). Both have left the type's range long before the clamp.
        real a = MIN(ABS(x), 300), sine = sinpi(x);
        double2 logarithm = stirling(a);
        result = exp_of_pair(x < 0 ? -logarithm : logarithm, x < 0 ? quotient(PI, a * ABS(sine)) : 1);
        result = x < 0 ? COPYSIGN(result, sine) : result;
    }
    return is_zero(x) ? COPYSIGN(INF, x) : is_pole(x) | (x != x) ? NAN : result;
}

HELPER real log_gamma(real x, private int *sign) {
    real result, signed_part;
    if (ABS(x) < STIRLING_LEAST) {
        real n = RINT(x), r = x - n;
        signed_part = recurrence(n, r);
        real logarithm = natural_log(ABS(signed_part));
        result = (n > 0 ? logarithm : 0 - logarithm) - log1p(r * inverse_gamma_fit(r));
    } else {
        real a = ABS(x);
        signed_part = x < 0 ? sinpi(x) : 1;
        // The series' first product would overflow a little before the result does.
        result = a > 0x1p64f ? a * (natural_log(a) - 1) : stirling(a).s0;
        result = x < 0 ? -natural_log(a * ABS(signed_part) * ONE_OVER_PI) - result : result;
    }
    *sign = is_pole(x) ? 0 : signed_part < 0 ? -1 : 1;
    return is_pole(x) ? INF : result;
}

HALF_1(tgamma, tgamma)
HELPER half log_gamma(half x, private int *sign) { return (half)log_gamma((float)x, sign); }

// $Tn tgamma($Tn x)
FN half2 tgamma(half2 x) { return (half2)(tgamma(x.lo), tgamma(x.hi)); }
FN half3 tgamma(half3 x) { return (half3)(tgamma(x.xy), tgamma(x.z)); }
FN half4 tgamma(half4 x) { return (half4)(tgamma(x.lo), tgamma(x.hi)); }
FN half8 tgamma(half8 x) { return (half8)(tgamma(x.lo), tgamma(x.hi)); }
FN half16 tgamma(half16 x) { return (half16)(tgamma(x.lo), tgamma(x.hi)); }
FN float2 tgamma(float2 x) { return (float2)(tgamma(x.lo), tgamma(x.hi)); }
FN float3 tgamma(float3 x) { return (float3)(tgamma(x.xy), tgamma(x.z)); }
FN float4 tgamma(float4 x) { return (float4)(tgamma(x.lo), tgamma(x.hi)); }
FN float8 tgamma(float8 x) { return (float8)(tgamma(x.lo), tgamma(x.hi)); }
FN float16 tgamma(float16 x) { return (float16)(tgamma(x.lo), tgamma(x.hi)); }
FN double2 tgamma(double2 x) { return (double2)(tgamma(x.lo), tgamma(x.hi)); }
FN double3 tgamma(double3 x) { return (double3)(tgamma(x.xy), tgamma(x.z)); }
FN double4 tgamma(double4 x) { return (double4)(tgamma(x.lo), tgamma(x.hi)); }
FN double8 tgamma(double8 x) { return (double8)(tgamma(x.lo), tgamma(x.hi)); }
FN double16 tgamma(double16 x) { return (double16)(tgamma(x.lo), tgamma(x.hi)); }

// $Tn lgamma($Tn x)
FN half lgamma(half x) { int sign; return log_gamma(x, &sign); }
FN half2 lgamma(half2 x) { return (half2)(lgamma(x.lo), lgamma(x.hi)); }
FN half3 lgamma(half3 x) { return (half3)(lgamma(x.xy), lgamma(x.z)); }
FN half4 lgamma(half4 x) { return (half4)(lgamma(x.lo), lgamma(x.hi)); }
FN half8 lgamma(half8 x) { return (half8)(lgamma(x.lo), lgamma(x.hi)); }
FN half16 lgamma(half16 x) { return (half16)(lgamma(x.lo), lgamma(x.hi)); }
FN float lgamma(float x) { int sign; return log_gamma(x, &sign); }
FN float2 lgamma(float2 x) { return (float2)(lgamma(x.lo), lgamma(x.hi)); }
FN float3 lgamma(float3 x) { return (float3)(lgamma(x.xy), lgamma(x.z)); }
FN float4 lgamma(float4 x) { return (float4)(lgamma(x.lo), lgamma(x.hi)); }
FN float8 lgamma(float8 x) { return (float8)(lgamma(x.lo), lgamma(x.hi)); }
FN float16 lgamma(float16 x) { return (float16)(lgamma(x.lo), lgamma(x.hi)); }
FN double lgamma(double x) { int sign; return log_gamma(x, &sign); }
FN double2 lgamma(double2 x) { return (double2)(lgamma(x.lo), lgamma(x.hi)); }
FN double3 lgamma(double3 x) { return (double3)(lgamma(x.xy), lgamma(x.z)); }
FN double4 lgamma(double4 x) { return (double4)(lgamma(x.lo), lgamma(x.hi)); }
FN double8 lgamma(double8 x) { return (double8)(lgamma(x.lo), lgamma(x.hi)); }
FN double16 lgamma(double16 x) { return (double16)(lgamma(x.lo), lgamma(x.hi)); }

// $Tn lgamma_r($Tn x, $space int$n* sign)
FN half lgamma_r(half x, global int* sign) { int second; half first = log_gamma(x, &second); *sign = second; return first; }
FN half2 lgamma_r(half2 x, global int2* sign) { int sign_lo; int sign_hi; half2 result = (half2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN half3 lgamma_r(half3 x, global int3* sign) { int2 sign_xy; int sign_z; half3 result = (half3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN half4 lgamma_r(half4 x, global int4* sign) { int2 sign_lo; int2 sign_hi; half4 result = (half4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN half8 lgamma_r(half8 x, global int8* sign) { int4 sign_lo; int4 sign_hi; half8 result = (half8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN half16 lgamma_r(half16 x, global int16* sign) { int8 sign_lo; int8 sign_hi; half16 result = (half16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN half lgamma_r(half x, local int* sign) { int second; half first = log_gamma(x, &second); *sign = second; return first; }
FN half2 lgamma_r(half2 x, local int2* sign) { int sign_lo; int sign_hi; half2 result = (half2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN half3 lgamma_r(half3 x, local int3* sign) { int2 sign_xy; int sign_z; half3 result = (half3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN half4 lgamma_r(half4 x, local int4* sign) { int2 sign_lo; int2 sign_hi; half4 result = (half4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN half8 lgamma_r(half8 x, local int8* sign) { int4 sign_lo; int4 sign_hi; half8 result = (half8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN half16 lgamma_r(half16 x, local int16* sign) { int8 sign_lo; int8 sign_hi; half16 result = (half16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN half lgamma_r(half x, private int* sign) { int second; half first = log_gamma(x, &second); *sign = second; return first; }
FN half2 lgamma_r(half2 x, private int2* sign) { int sign_lo; int sign_hi; half2 result = (half2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN half3 lgamma_r(half3 x, private int3* sign) { int2 sign_xy; int sign_z; half3 result = (half3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN half4 lgamma_r(half4 x, private int4* sign) { int2 sign_lo; int2 sign_hi; half4 result = (half4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN half8 lgamma_r(half8 x, private int8* sign) { int4 sign_lo; int4 sign_hi; half8 result = (half8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN half16 lgamma_r(half16 x, private int16* sign) { int8 sign_lo; int8 sign_hi; half16 result = (half16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN half lgamma_r(half x, generic int* sign) { int second; half first = log_gamma(x, &second); *sign = second; return first; }
FN half2 lgamma_r(half2 x, generic int2* sign) { int sign_lo; int sign_hi; half2 result = (half2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN half3 lgamma_r(half3 x, generic int3* sign) { int2 sign_xy; int sign_z; half3 result = (half3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN half4 lgamma_r(half4 x, generic int4* sign) { int2 sign_lo; int2 sign_hi; half4 result = (half4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN half8 lgamma_r(half8 x, generic int8* sign) { int4 sign_lo; int4 sign_hi; half8 result = (half8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN half16 lgamma_r(half16 x, generic int16* sign) { int8 sign_lo; int8 sign_hi; half16 result = (half16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN float lgamma_r(float x, global int* sign) { int second; float first = log_gamma(x, &second); *sign = second; return first; }
FN float2 lgamma_r(float2 x, global int2* sign) { int sign_lo; int sign_hi; float2 result = (float2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN float3 lgamma_r(float3 x, global int3* sign) { int2 sign_xy; int sign_z; float3 result = (float3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN float4 lgamma_r(float4 x, global int4* sign) { int2 sign_lo; int2 sign_hi; float4 result = (float4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN float8 lgamma_r(float8 x, global int8* sign) { int4 sign_lo; int4 sign_hi; float8 result = (float8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN float16 lgamma_r(float16 x, global int16* sign) { int8 sign_lo; int8 sign_hi; float16 result = (float16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN float lgamma_r(float x, local int* sign) { int second; float first = log_gamma(x, &second); *sign = second; return first; }
FN float2 lgamma_r(float2 x, local int2* sign) { int sign_lo; int sign_hi; float2 result = (float2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN float3 lgamma_r(float3 x, local int3* sign) { int2 sign_xy; int sign_z; float3 result = (float3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN float4 lgamma_r(float4 x, local int4* sign) { int2 sign_lo; int2 sign_hi; float4 result = (float4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN float8 lgamma_r(float8 x, local int8* sign) { int4 sign_lo; int4 sign_hi; float8 result = (float8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN float16 lgamma_r(float16 x, local int16* sign) { int8 sign_lo; int8 sign_hi; float16 result = (float16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN float lgamma_r(float x, private int* sign) { int second; float first = log_gamma(x, &second); *sign = second; return first; }
FN float2 lgamma_r(float2 x, private int2* sign) { int sign_lo; int sign_hi; float2 result = (float2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN float3 lgamma_r(float3 x, private int3* sign) { int2 sign_xy; int sign_z; float3 result = (float3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN float4 lgamma_r(float4 x, private int4* sign) { int2 sign_lo; int2 sign_hi; float4 result = (float4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN float8 lgamma_r(float8 x, private int8* sign) { int4 sign_lo; int4 sign_hi; float8 result = (float8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN float16 lgamma_r(float16 x, private int16* sign) { int8 sign_lo; int8 sign_hi; float16 result = (float16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN float lgamma_r(float x, generic int* sign) { int second; float first = log_gamma(x, &second); *sign = second; return first; }
FN float2 lgamma_r(float2 x, generic int2* sign) { int sign_lo; int sign_hi; float2 result = (float2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN float3 lgamma_r(float3 x, generic int3* sign) { int2 sign_xy; int sign_z; float3 result = (float3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN float4 lgamma_r(float4 x, generic int4* sign) { int2 sign_lo; int2 sign_hi; float4 result = (float4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN float8 lgamma_r(float8 x, generic int8* sign) { int4 sign_lo; int4 sign_hi; float8 result = (float8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN float16 lgamma_r(float16 x, generic int16* sign) { int8 sign_lo; int8 sign_hi; float16 result = (float16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN double lgamma_r(double x, global int* sign) { int second; double first = log_gamma(x, &second); *sign = second; return first; }
FN double2 lgamma_r(double2 x, global int2* sign) { int sign_lo; int sign_hi; double2 result = (double2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN double3 lgamma_r(double3 x, global int3* sign) { int2 sign_xy; int sign_z; double3 result = (double3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN double4 lgamma_r(double4 x, global int4* sign) { int2 sign_lo; int2 sign_hi; double4 result = (double4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN double8 lgamma_r(double8 x, global int8* sign) { int4 sign_lo; int4 sign_hi; double8 result = (double8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN double16 lgamma_r(double16 x, global int16* sign) { int8 sign_lo; int8 sign_hi; double16 result = (double16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN double lgamma_r(double x, local int* sign) { int second; double first = log_gamma(x, &second); *sign = second; return first; }
FN double2 lgamma_r(double2 x, local int2* sign) { int sign_lo; int sign_hi; double2 result = (double2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN double3 lgamma_r(double3 x, local int3* sign) { int2 sign_xy; int sign_z; double3 result = (double3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN double4 lgamma_r(double4 x, local int4* sign) { int2 sign_lo; int2 sign_hi; double4 result = (double4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN double8 lgamma_r(double8 x, local int8* sign) { int4 sign_lo; int4 sign_hi; double8 result = (double8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN double16 lgamma_r(double16 x, local int16* sign) { int8 sign_lo; int8 sign_hi; double16 result = (double16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN double lgamma_r(double x, private int* sign) { int second; double first = log_gamma(x, &second); *sign = second; return first; }
FN double2 lgamma_r(double2 x, private int2* sign) { int sign_lo; int sign_hi; double2 result = (double2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN double3 lgamma_r(double3 x, private int3* sign) { int2 sign_xy; int sign_z; double3 result = (double3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN double4 lgamma_r(double4 x, private int4* sign) { int2 sign_lo; int2 sign_hi; double4 result = (double4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN double8 lgamma_r(double8 x, private int8* sign) { int4 sign_lo; int4 sign_hi; double8 result = (double8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN double16 lgamma_r(double16 x, private int16* sign) { int8 sign_lo; int8 sign_hi; double16 result = (double16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
FN double lgamma_r(double x, generic int* sign) { int second; double first = log_gamma(x, &second); *sign = second; return first; }
FN double2 lgamma_r(double2 x, generic int2* sign) { int sign_lo; int sign_hi; double2 result = (double2)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int2)(sign_lo, sign_hi); return result; }
FN double3 lgamma_r(double3 x, generic int3* sign) { int2 sign_xy; int sign_z; double3 result = (double3)(lgamma_r(x.xy, &sign_xy), lgamma_r(x.z, &sign_z)); *sign = (int3)(sign_xy, sign_z); return result; }
FN double4 lgamma_r(double4 x, generic int4* sign) { int2 sign_lo; int2 sign_hi; double4 result = (double4)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int4)(sign_lo, sign_hi); return result; }
FN double8 lgamma_r(double8 x, generic int8* sign) { int4 sign_lo; int4 sign_hi; double8 result = (double8)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int8)(sign_lo, sign_hi); return result; }
FN double16 lgamma_r(double16 x, generic int16* sign) { int8 sign_lo; int8 sign_hi; double16 result = (double16)(lgamma_r(x.lo, &sign_lo), lgamma_r(x.hi, &sign_hi)); *sign = (int16)(sign_lo, sign_hi); return result; }
