// Math: exponentials. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_exp.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/exp.cl, libocl-gen/algorithms/math_exp_core.cl, libocl-gen/algorithms/math_exp.cl.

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

// Exponentials and hyperbolic functions.

#undef real
#define real float

// 2^n * p, for a p near 1, or what lies beyond the range of x in which that is representable.
HELPER real exponential(real p, int n, real x, real least, real most) {
    // With no denormals to round, a float's exponent can simply be added to.
    real result = SINGLE ? with_top(p, top(p) + ((uint)n << TOP_BITS)) : scaled(p, n);
    result = x < least ? 0 : result;
    return x <= most ? result : x + INF;
}

FN real exp(real x) {
    if (RELAXED)
        return __gen_exp2(x * LOG2_E);
    int n;
    real r = exp_reduced(x, &n);
    return exponential(FMA(r, exp_fit(r), 1), n, x, EXP_LEAST, EXP_MOST);
}

FN real exp2(real x) {
    if (SINGLE)
        return __gen_exp2(x);
    real sum = x + SHIFTER, r = (x - (sum - SHIFTER)) * LN2;
    return exponential(FMA(r, exp_fit(r), 1), unshifted(sum), x, (real)-1075, (real)1024);
}

FN real exp10(real x) {
    if (RELAXED)
        return __gen_exp2(x * LOG2_10);
    real sum = FMA(x, LOG2_10, SHIFTER), whole = sum - SHIFTER;
    real r = FMA(whole, -LOG10_2_LO, FMA(whole, -LOG10_2, x));
    return exponential(FMA(r, exp10_fit(r), 1), unshifted(sum), x, EXP10_LEAST, EXP10_MOST);
}

FN real expm1(real x) {
    int n;
    real r = exp_reduced(x, &n), p = FMA(r * r, expm1_fit(r), r);
    // 2^n itself may overflow where the result does not.
    real half_scale = TWO_TO(n - 1), result = 2 * FMA(half_scale, p, half_scale - 0.5f);
    result = n == 0 ? COPYSIGN(p, x) : result;
    return x < -40 ? -1 : x <= EXP_MOST ? result : x + INF;
}

// (exp(a) + sign * exp(-a)) / 2. Both terms come from the even and odd parts of exp(r), with no division.
HELPER real hyperbolic(real a, real sign) {
    int n;
    real r = exp_reduced(a, &n), z = r * r;
    real odd = FMA(r * z, sinh_fit(z), r), even_tail = z * cosh_fit(z);
    real w = sign * TWO_TO(-2 * CLAMP(n, 32));
    real result = scaled((1 + w) + FMA(1 - w, odd, (1 + w) * even_tail), n - 1);
    return a > EXP_MOST + 1 ? INF : result;
}

FN real sinh(real x) { return ABS(x) < 0x1p-30f ? x : COPYSIGN(hyperbolic(ABS(x), (real)-1), x); }

FN real cosh(real x) { return hyperbolic(ABS(x), (real)1); }

FN real tanh(real x) {
    int n;
    real r = exp_reduced(2 * ABS(x), &n), scale = TWO_TO(n);
    real t = FMA(scale, FMA(r * r, expm1_fit(r), r), scale - 1);
    return COPYSIGN(ABS(x) > 20 ? 1 : quotient(t, t + 2), x);
}

#undef real
#define real double

// 2^n * p, for a p near 1, or what lies beyond the range of x in which that is representable.
HELPER real exponential(real p, int n, real x, real least, real most) {
    // With no denormals to round, a float's exponent can simply be added to.
    real result = SINGLE ? with_top(p, top(p) + ((uint)n << TOP_BITS)) : scaled(p, n);
    result = x < least ? 0 : result;
    return x <= most ? result : x + INF;
}

FN real exp(real x) {
    if (RELAXED)
        return __gen_exp2(x * LOG2_E);
    int n;
    real r = exp_reduced(x, &n);
    return exponential(FMA(r, exp_fit(r), 1), n, x, EXP_LEAST, EXP_MOST);
}

FN real exp2(real x) {
    if (SINGLE)
        return __gen_exp2(x);
    real sum = x + SHIFTER, r = (x - (sum - SHIFTER)) * LN2;
    return exponential(FMA(r, exp_fit(r), 1), unshifted(sum), x, (real)-1075, (real)1024);
}

FN real exp10(real x) {
    if (RELAXED)
        return __gen_exp2(x * LOG2_10);
    real sum = FMA(x, LOG2_10, SHIFTER), whole = sum - SHIFTER;
    real r = FMA(whole, -LOG10_2_LO, FMA(whole, -LOG10_2, x));
    return exponential(FMA(r, exp10_fit(r), 1), unshifted(sum), x, EXP10_LEAST, EXP10_MOST);
}

FN real expm1(real x) {
    int n;
    real r = exp_reduced(x, &n), p = FMA(r * r, expm1_fit(r), r);
    // 2^n itself may overflow where the result does not.
    real half_scale = TWO_TO(n - 1), result = 2 * FMA(half_scale, p, half_scale - 0.5f);
    result = n == 0 ? COPYSIGN(p, x) : result;
    return x < -40 ? -1 : x <= EXP_MOST ? result : x + INF;
}

// (exp(a) + sign * exp(-a)) / 2. Both terms come from the even and odd parts of exp(r), with no division.
HELPER real hyperbolic(real a, real sign) {
    int n;
    real r = exp_reduced(a, &n), z = r * r;
    real odd = FMA(r * z, sinh_fit(z), r), even_tail = z * cosh_fit(z);
    real w = sign * TWO_TO(-2 * CLAMP(n, 32));
    real result = scaled((1 + w) + FMA(1 - w, odd, (1 + w) * even_tail), n - 1);
    return a > EXP_MOST + 1 ? INF : result;
}

FN real sinh(real x) { return ABS(x) < 0x1p-30f ? x : COPYSIGN(hyperbolic(ABS(x), (real)-1), x); }

FN real cosh(real x) { return hyperbolic(ABS(x), (real)1); }

FN real tanh(real x) {
    int n;
    real r = exp_reduced(2 * ABS(x), &n), scale = TWO_TO(n);
    real t = FMA(scale, FMA(r * r, expm1_fit(r), r), scale - 1);
    return COPYSIGN(ABS(x) > 20 ? 1 : quotient(t, t + 2), x);
}

// A half's range is so small that the product's rounding does not show.
FN half exp(half x) { return (half)__gen_exp2((float)x * M_LOG2E_F); }
FN half exp10(half x) { return (half)__gen_exp2((float)x * (M_LN10_F * M_LOG2E_F)); }
HALF_1(exp2, __gen_exp2)
HALF_1(expm1, expm1)
HALF_1(sinh, sinh)
HALF_1(cosh, cosh)
HALF_1(tanh, tanh)

// $Tn exp($Tn x)
FN half2 exp(half2 x) { return (half2)(exp(x.lo), exp(x.hi)); }
FN half3 exp(half3 x) { return (half3)(exp(x.xy), exp(x.z)); }
FN half4 exp(half4 x) { return (half4)(exp(x.lo), exp(x.hi)); }
FN half8 exp(half8 x) { return (half8)(exp(x.lo), exp(x.hi)); }
FN half16 exp(half16 x) { return (half16)(exp(x.lo), exp(x.hi)); }
FN float2 exp(float2 x) { return (float2)(exp(x.lo), exp(x.hi)); }
FN float3 exp(float3 x) { return (float3)(exp(x.xy), exp(x.z)); }
FN float4 exp(float4 x) { return (float4)(exp(x.lo), exp(x.hi)); }
FN float8 exp(float8 x) { return (float8)(exp(x.lo), exp(x.hi)); }
FN float16 exp(float16 x) { return (float16)(exp(x.lo), exp(x.hi)); }
FN double2 exp(double2 x) { return (double2)(exp(x.lo), exp(x.hi)); }
FN double3 exp(double3 x) { return (double3)(exp(x.xy), exp(x.z)); }
FN double4 exp(double4 x) { return (double4)(exp(x.lo), exp(x.hi)); }
FN double8 exp(double8 x) { return (double8)(exp(x.lo), exp(x.hi)); }
FN double16 exp(double16 x) { return (double16)(exp(x.lo), exp(x.hi)); }

// $Tn exp2($Tn x)
FN half2 exp2(half2 x) { return (half2)(exp2(x.lo), exp2(x.hi)); }
FN half3 exp2(half3 x) { return (half3)(exp2(x.xy), exp2(x.z)); }
FN half4 exp2(half4 x) { return (half4)(exp2(x.lo), exp2(x.hi)); }
FN half8 exp2(half8 x) { return (half8)(exp2(x.lo), exp2(x.hi)); }
FN half16 exp2(half16 x) { return (half16)(exp2(x.lo), exp2(x.hi)); }
FN float2 exp2(float2 x) { return (float2)(exp2(x.lo), exp2(x.hi)); }
FN float3 exp2(float3 x) { return (float3)(exp2(x.xy), exp2(x.z)); }
FN float4 exp2(float4 x) { return (float4)(exp2(x.lo), exp2(x.hi)); }
FN float8 exp2(float8 x) { return (float8)(exp2(x.lo), exp2(x.hi)); }
FN float16 exp2(float16 x) { return (float16)(exp2(x.lo), exp2(x.hi)); }
FN double2 exp2(double2 x) { return (double2)(exp2(x.lo), exp2(x.hi)); }
FN double3 exp2(double3 x) { return (double3)(exp2(x.xy), exp2(x.z)); }
FN double4 exp2(double4 x) { return (double4)(exp2(x.lo), exp2(x.hi)); }
FN double8 exp2(double8 x) { return (double8)(exp2(x.lo), exp2(x.hi)); }
FN double16 exp2(double16 x) { return (double16)(exp2(x.lo), exp2(x.hi)); }

// $Tn exp10($Tn x)
FN half2 exp10(half2 x) { return (half2)(exp10(x.lo), exp10(x.hi)); }
FN half3 exp10(half3 x) { return (half3)(exp10(x.xy), exp10(x.z)); }
FN half4 exp10(half4 x) { return (half4)(exp10(x.lo), exp10(x.hi)); }
FN half8 exp10(half8 x) { return (half8)(exp10(x.lo), exp10(x.hi)); }
FN half16 exp10(half16 x) { return (half16)(exp10(x.lo), exp10(x.hi)); }
FN float2 exp10(float2 x) { return (float2)(exp10(x.lo), exp10(x.hi)); }
FN float3 exp10(float3 x) { return (float3)(exp10(x.xy), exp10(x.z)); }
FN float4 exp10(float4 x) { return (float4)(exp10(x.lo), exp10(x.hi)); }
FN float8 exp10(float8 x) { return (float8)(exp10(x.lo), exp10(x.hi)); }
FN float16 exp10(float16 x) { return (float16)(exp10(x.lo), exp10(x.hi)); }
FN double2 exp10(double2 x) { return (double2)(exp10(x.lo), exp10(x.hi)); }
FN double3 exp10(double3 x) { return (double3)(exp10(x.xy), exp10(x.z)); }
FN double4 exp10(double4 x) { return (double4)(exp10(x.lo), exp10(x.hi)); }
FN double8 exp10(double8 x) { return (double8)(exp10(x.lo), exp10(x.hi)); }
FN double16 exp10(double16 x) { return (double16)(exp10(x.lo), exp10(x.hi)); }

// $Tn expm1($Tn x)
FN half2 expm1(half2 x) { return (half2)(expm1(x.lo), expm1(x.hi)); }
FN half3 expm1(half3 x) { return (half3)(expm1(x.xy), expm1(x.z)); }
FN half4 expm1(half4 x) { return (half4)(expm1(x.lo), expm1(x.hi)); }
FN half8 expm1(half8 x) { return (half8)(expm1(x.lo), expm1(x.hi)); }
FN half16 expm1(half16 x) { return (half16)(expm1(x.lo), expm1(x.hi)); }
FN float2 expm1(float2 x) { return (float2)(expm1(x.lo), expm1(x.hi)); }
FN float3 expm1(float3 x) { return (float3)(expm1(x.xy), expm1(x.z)); }
FN float4 expm1(float4 x) { return (float4)(expm1(x.lo), expm1(x.hi)); }
FN float8 expm1(float8 x) { return (float8)(expm1(x.lo), expm1(x.hi)); }
FN float16 expm1(float16 x) { return (float16)(expm1(x.lo), expm1(x.hi)); }
FN double2 expm1(double2 x) { return (double2)(expm1(x.lo), expm1(x.hi)); }
FN double3 expm1(double3 x) { return (double3)(expm1(x.xy), expm1(x.z)); }
FN double4 expm1(double4 x) { return (double4)(expm1(x.lo), expm1(x.hi)); }
FN double8 expm1(double8 x) { return (double8)(expm1(x.lo), expm1(x.hi)); }
FN double16 expm1(double16 x) { return (double16)(expm1(x.lo), expm1(x.hi)); }

// $Tn sinh($Tn x)
FN half2 sinh(half2 x) { return (half2)(sinh(x.lo), sinh(x.hi)); }
FN half3 sinh(half3 x) { return (half3)(sinh(x.xy), sinh(x.z)); }
FN half4 sinh(half4 x) { return (half4)(sinh(x.lo), sinh(x.hi)); }
FN half8 sinh(half8 x) { return (half8)(sinh(x.lo), sinh(x.hi)); }
FN half16 sinh(half16 x) { return (half16)(sinh(x.lo), sinh(x.hi)); }
FN float2 sinh(float2 x) { return (float2)(sinh(x.lo), sinh(x.hi)); }
FN float3 sinh(float3 x) { return (float3)(sinh(x.xy), sinh(x.z)); }
FN float4 sinh(float4 x) { return (float4)(sinh(x.lo), sinh(x.hi)); }
FN float8 sinh(float8 x) { return (float8)(sinh(x.lo), sinh(x.hi)); }
FN float16 sinh(float16 x) { return (float16)(sinh(x.lo), sinh(x.hi)); }
FN double2 sinh(double2 x) { return (double2)(sinh(x.lo), sinh(x.hi)); }
FN double3 sinh(double3 x) { return (double3)(sinh(x.xy), sinh(x.z)); }
FN double4 sinh(double4 x) { return (double4)(sinh(x.lo), sinh(x.hi)); }
FN double8 sinh(double8 x) { return (double8)(sinh(x.lo), sinh(x.hi)); }
FN double16 sinh(double16 x) { return (double16)(sinh(x.lo), sinh(x.hi)); }

// $Tn cosh($Tn x)
FN half2 cosh(half2 x) { return (half2)(cosh(x.lo), cosh(x.hi)); }
FN half3 cosh(half3 x) { return (half3)(cosh(x.xy), cosh(x.z)); }
FN half4 cosh(half4 x) { return (half4)(cosh(x.lo), cosh(x.hi)); }
FN half8 cosh(half8 x) { return (half8)(cosh(x.lo), cosh(x.hi)); }
FN half16 cosh(half16 x) { return (half16)(cosh(x.lo), cosh(x.hi)); }
FN float2 cosh(float2 x) { return (float2)(cosh(x.lo), cosh(x.hi)); }
FN float3 cosh(float3 x) { return (float3)(cosh(x.xy), cosh(x.z)); }
FN float4 cosh(float4 x) { return (float4)(cosh(x.lo), cosh(x.hi)); }
FN float8 cosh(float8 x) { return (float8)(cosh(x.lo), cosh(x.hi)); }
FN float16 cosh(float16 x) { return (float16)(cosh(x.lo), cosh(x.hi)); }
FN double2 cosh(double2 x) { return (double2)(cosh(x.lo), cosh(x.hi)); }
FN double3 cosh(double3 x) { return (double3)(cosh(x.xy), cosh(x.z)); }
FN double4 cosh(double4 x) { return (double4)(cosh(x.lo), cosh(x.hi)); }
FN double8 cosh(double8 x) { return (double8)(cosh(x.lo), cosh(x.hi)); }
FN double16 cosh(double16 x) { return (double16)(cosh(x.lo), cosh(x.hi)); }

// $Tn tanh($Tn x)
FN half2 tanh(half2 x) { return (half2)(tanh(x.lo), tanh(x.hi)); }
FN half3 tanh(half3 x) { return (half3)(tanh(x.xy), tanh(x.z)); }
FN half4 tanh(half4 x) { return (half4)(tanh(x.lo), tanh(x.hi)); }
FN half8 tanh(half8 x) { return (half8)(tanh(x.lo), tanh(x.hi)); }
FN half16 tanh(half16 x) { return (half16)(tanh(x.lo), tanh(x.hi)); }
FN float2 tanh(float2 x) { return (float2)(tanh(x.lo), tanh(x.hi)); }
FN float3 tanh(float3 x) { return (float3)(tanh(x.xy), tanh(x.z)); }
FN float4 tanh(float4 x) { return (float4)(tanh(x.lo), tanh(x.hi)); }
FN float8 tanh(float8 x) { return (float8)(tanh(x.lo), tanh(x.hi)); }
FN float16 tanh(float16 x) { return (float16)(tanh(x.lo), tanh(x.hi)); }
FN double2 tanh(double2 x) { return (double2)(tanh(x.lo), tanh(x.hi)); }
FN double3 tanh(double3 x) { return (double3)(tanh(x.xy), tanh(x.z)); }
FN double4 tanh(double4 x) { return (double4)(tanh(x.lo), tanh(x.hi)); }
FN double8 tanh(double8 x) { return (double8)(tanh(x.lo), tanh(x.hi)); }
FN double16 tanh(double16 x) { return (double16)(tanh(x.lo), tanh(x.hi)); }
