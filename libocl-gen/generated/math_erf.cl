// Math: error function. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_erf.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/exp.cl, libocl-gen/algorithms/math_exp_core.cl, libocl-gen/algorithms/fits/erf.cl, libocl-gen/algorithms/math_erf.cl.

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

// Derived by fits/erf.sollya. Do not edit: run fits/derive.sh.

// erf(x) = x * P(x^2), for |x| <= 1.
HELPER float erf_fit(float x) { // Good to 24 bits.
    float p = -0x1.268bc2p-11f;
    p = __builtin_elementwise_fma(p, x, 0x1.420828p-8f);
    p = __builtin_elementwise_fma(p, x, -0x1.b5937p-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.ce077cp-4f);
    p = __builtin_elementwise_fma(p, x, -0x1.81266p-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.20dd74p0f);
    return p;
}
HELPER double erf_fit(double x) { // Good to 56 bits.
    double p = -0x1.ab15c51d2ebebp-31;
    p = __builtin_elementwise_fma(p, x, 0x1.d6e3ddfeb1f49p-27);
    p = __builtin_elementwise_fma(p, x, -0x1.5bfe76384472p-23);
    p = __builtin_elementwise_fma(p, x, 0x1.b97e44280cfb9p-20);
    p = __builtin_elementwise_fma(p, x, -0x1.f4ca204c771c5p-17);
    p = __builtin_elementwise_fma(p, x, 0x1.f9a2b75531772p-14);
    p = __builtin_elementwise_fma(p, x, -0x1.c02db0149d904p-11);
    p = __builtin_elementwise_fma(p, x, 0x1.565bccf7e2856p-8);
    p = __builtin_elementwise_fma(p, x, -0x1.b82ce311ee09bp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.ce2f21a0408d1p-4);
    p = __builtin_elementwise_fma(p, x, -0x1.812746b0379b2p-2);
    p = __builtin_elementwise_fma(p, x, 0x1.20dd750429b6dp0);
    return p;
}

// erfc(a) = exp(-a^2) / (a + ERFC_POLE) * P(a / (a + ERFC_POLE) - 1/2), for a from 0 to ERFC_MOST.
#define ERFC_POLE PICK(0x1p1f, 0x1p2)
#define ERFC_MOST PICK(0x1.28p3f, 0x1.b4p4)
HELPER float erfc_fit(float x) { // Good to 24 bits.
    float p = -0x1.e2958ap-4f;
    p = __builtin_elementwise_fma(p, x, -0x1.899306p-4f);
    p = __builtin_elementwise_fma(p, x, 0x1.86d432p-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.a5bf3cp-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.6005b8p-2f);
    p = __builtin_elementwise_fma(p, x, -0x1.2a79cp-2f);
    p = __builtin_elementwise_fma(p, x, 0x1.1e2d66p0f);
    p = __builtin_elementwise_fma(p, x, -0x1.5fd39p0f);
    p = __builtin_elementwise_fma(p, x, 0x1.058672p0f);
    return p;
}
HELPER double erfc_fit(double x) { // Good to 52 bits.
    double p = -0x1.f96507d29ec23p-8;
    p = __builtin_elementwise_fma(p, x, 0x1.937002d553c35p-9);
    p = __builtin_elementwise_fma(p, x, 0x1.c8ca3e4a8db16p-6);
    p = __builtin_elementwise_fma(p, x, -0x1.7cc9c6c15e25dp-7);
    p = __builtin_elementwise_fma(p, x, -0x1.bc120d1957044p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.82565bb2a0aaap-5);
    p = __builtin_elementwise_fma(p, x, 0x1.3a3cd58792653p-4);
    p = __builtin_elementwise_fma(p, x, -0x1.3c97d2b80b495p-3);
    p = __builtin_elementwise_fma(p, x, -0x1.e74666fab9b97p-7);
    p = __builtin_elementwise_fma(p, x, 0x1.72cf9a85dcddp-2);
    p = __builtin_elementwise_fma(p, x, -0x1.dd2898b02fb03p-2);
    p = __builtin_elementwise_fma(p, x, -0x1.269b8baf3180ap-3);
    p = __builtin_elementwise_fma(p, x, 0x1.908f480077f7ep0);
    p = __builtin_elementwise_fma(p, x, -0x1.b00c050cf5b0fp1);
    p = __builtin_elementwise_fma(p, x, 0x1.38dbd2c77d157p2);
    p = __builtin_elementwise_fma(p, x, -0x1.645fd8a50571dp2);
    p = __builtin_elementwise_fma(p, x, 0x1.52cac23715132p2);
    p = __builtin_elementwise_fma(p, x, -0x1.14eacb1acf985p2);
    p = __builtin_elementwise_fma(p, x, 0x1.8be202d26c60cp1);
    p = __builtin_elementwise_fma(p, x, -0x1.f3fe31ecb49d7p0);
    p = __builtin_elementwise_fma(p, x, 0x1.18932bf08e155p0);
    return p;
}

// The error function and its complement.

// factor * exp(-a^2). The square's rounding error is carried along, since the exponential magnifies it.
#undef real
#define real float
HELPER float gaussian(float a, float factor) {
    float square = a * a, u = square * -LOG2_E;
    float rest = FMA(u, -LN2, -square) + FMA(u, -LN2_LO, FMA(-a, a, square));
    return __gen_exp2(u) * FMA(factor, rest, factor);
}

HELPER double gaussian(double a, double factor) {
    double square = a * a;
    return exp_of_pair((double2)(-square, __builtin_fma(-a, a, square)), factor);
}

#undef real
#define real float

HELPER real upper_tail(real a) {
    real t = reciprocal(a + ERFC_POLE), tail = gaussian(a, t * erfc_fit(FMA(a, t, -0.5f)));
    return a > ERFC_MOST ? 0 : tail;
}

FN real erfc(real x) {
    real tail = upper_tail(ABS(x));
    return x < 0 ? 2 - tail : tail;
}

FN real erf(real x) { return ABS(x) < 1 ? x * erf_fit(x * x) : COPYSIGN(1 - upper_tail(ABS(x)), x); }

#undef real
#define real double

HELPER real upper_tail(real a) {
    real t = reciprocal(a + ERFC_POLE), tail = gaussian(a, t * erfc_fit(FMA(a, t, -0.5f)));
    return a > ERFC_MOST ? 0 : tail;
}

FN real erfc(real x) {
    real tail = upper_tail(ABS(x));
    return x < 0 ? 2 - tail : tail;
}

FN real erf(real x) { return ABS(x) < 1 ? x * erf_fit(x * x) : COPYSIGN(1 - upper_tail(ABS(x)), x); }

HALF_1(erf, erf)
HALF_1(erfc, erfc)

// $Tn erf($Tn x)
FN half2 erf(half2 x) { return (half2)(erf(x.lo), erf(x.hi)); }
FN half3 erf(half3 x) { return (half3)(erf(x.xy), erf(x.z)); }
FN half4 erf(half4 x) { return (half4)(erf(x.lo), erf(x.hi)); }
FN half8 erf(half8 x) { return (half8)(erf(x.lo), erf(x.hi)); }
FN half16 erf(half16 x) { return (half16)(erf(x.lo), erf(x.hi)); }
FN float2 erf(float2 x) { return (float2)(erf(x.lo), erf(x.hi)); }
FN float3 erf(float3 x) { return (float3)(erf(x.xy), erf(x.z)); }
FN float4 erf(float4 x) { return (float4)(erf(x.lo), erf(x.hi)); }
FN float8 erf(float8 x) { return (float8)(erf(x.lo), erf(x.hi)); }
FN float16 erf(float16 x) { return (float16)(erf(x.lo), erf(x.hi)); }
FN double2 erf(double2 x) { return (double2)(erf(x.lo), erf(x.hi)); }
FN double3 erf(double3 x) { return (double3)(erf(x.xy), erf(x.z)); }
FN double4 erf(double4 x) { return (double4)(erf(x.lo), erf(x.hi)); }
FN double8 erf(double8 x) { return (double8)(erf(x.lo), erf(x.hi)); }
FN double16 erf(double16 x) { return (double16)(erf(x.lo), erf(x.hi)); }

// $Tn erfc($Tn x)
FN half2 erfc(half2 x) { return (half2)(erfc(x.lo), erfc(x.hi)); }
FN half3 erfc(half3 x) { return (half3)(erfc(x.xy), erfc(x.z)); }
FN half4 erfc(half4 x) { return (half4)(erfc(x.lo), erfc(x.hi)); }
FN half8 erfc(half8 x) { return (half8)(erfc(x.lo), erfc(x.hi)); }
FN half16 erfc(half16 x) { return (half16)(erfc(x.lo), erfc(x.hi)); }
FN float2 erfc(float2 x) { return (float2)(erfc(x.lo), erfc(x.hi)); }
FN float3 erfc(float3 x) { return (float3)(erfc(x.xy), erfc(x.z)); }
FN float4 erfc(float4 x) { return (float4)(erfc(x.lo), erfc(x.hi)); }
FN float8 erfc(float8 x) { return (float8)(erfc(x.lo), erfc(x.hi)); }
FN float16 erfc(float16 x) { return (float16)(erfc(x.lo), erfc(x.hi)); }
FN double2 erfc(double2 x) { return (double2)(erfc(x.lo), erfc(x.hi)); }
FN double3 erfc(double3 x) { return (double3)(erfc(x.xy), erfc(x.z)); }
FN double4 erfc(double4 x) { return (double4)(erfc(x.lo), erfc(x.hi)); }
FN double8 erfc(double8 x) { return (double8)(erfc(x.lo), erfc(x.hi)); }
FN double16 erfc(double16 x) { return (double16)(erfc(x.lo), erfc(x.hi)); }
