// Math: roots. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_root.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/math_root.cl.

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

// Roots, and the correctly rounded division and square root that the hardware lacks.

bool __gen_has_accurate_rsqrt(void);

#undef real
#define real double

// `seed` is a little above 1 / b in magnitude. That makes the reciprocal correctly rounded even for a b whose
// mantissa is all ones, and by Markstein's theorem the quotient follows.
HELPER double divide_from(double a, double b, double seed) {
    double e = FMA(-b, seed, 1), r = FMA(seed, FMA(e, e, e), seed);
    r = FMA(r, FMA(-b, r, 1), r);
    double q = a * r;
    return FMA(FMA(-b, q, a), r, q);
}

HELPER float division_seed(double b) { return __gen_rcp((float)b) * (1 + 0x1p-21f); }

HELPER double divide_any(double a, double b) {
    int a_exponent, b_exponent;
    double n = mantissa(ABS(a), 1.0, &a_exponent), d = mantissa(ABS(b), 1.0, &b_exponent);
    double q = divide_from(n, d, division_seed(d));
    int k = CLAMP(a_exponent - b_exponent, 1100);
    // A denormal is rounded a second time. If q lay halfway between two, the remainder says which is nearer.
    double result = scaled(q, k), lost = q - scaled(result, -k), other = scaled(q + lost, k);
    result = (k < 0) & (scaled(other, -k) == q + lost) & (lost * FMA(-d, q, n) > 0) ? other : result;
    double special = (is_ordinary(a) ? 1 : ABS(a)) * (b == 0 ? INF : ABS(b) == INF ? 0 : b != b ? b : 1);
    return flipped(is_ordinary(a) & is_ordinary(b) ? result : special, top(a) ^ top(b));
}

double __support_div_f64(double a, double b) {
    float seed = division_seed(b);
    // Ordinary only if both operands are in float's range.
    if (__builtin_expect(is_ordinary((float)a * seed), true))
        return divide_from(a, b, seed);
    return divide_any(a, b);
}

// One step of third order takes a float's reciprocal root to a double's.
HELPER double refined_rsqrt(double x, double seed) {
    double e = FMA(-x, seed * seed, 1);
    return FMA(seed * e, FMA(e, 0.375, 0.5), seed);
}

HELPER double sqrt_from(double x, double seed) {
    double r = refined_rsqrt(x, seed), root = x * r;
    return FMA(FMA(-root, root, x), 0.5 * r, root);
}

// Splits a positive ordinary x into m * 4^exponent, with m in [1, 4).
HELPER double base_four(double x, private int *exponent) {
    double m = mantissa(x, 1.0, exponent);
    m = *exponent & 1 ? 2 * m : m;
    *exponent >>= 1;
    return m;
}

double __support_sqrt_f64(double x) {
    float seed = __gen_rsqrt((float)x);
    if (__builtin_expect(is_ordinary(seed), true))
        return sqrt_from(x, seed);
    int exponent;
    double m = base_four(x, &exponent), root = sqrt_from(m, __gen_rsqrt((float)m)) * TWO_TO(exponent);
    return x < 0 ? NAN : is_ordinary(x) ? root : x;
}

// A double has more than twice a float's digits, so rounding twice does no harm.
float __support_div_f32(float a, float b) {
    int exponent;
    double d = mantissa(ABS(b), 1.0, &exponent);
    double q = flipped(divide_from(a, d, division_seed(d)) * TWO_TO(-exponent), top(b));
    return is_ordinary(a) & is_ordinary(b) ? (float)q : a * (is_ordinary(b) ? __builtin_copysignf(1, b) : __gen_rcp(b));
}

float __support_sqrt_f32(float x) {
    float seed = __gen_rsqrt(x);
    return is_ordinary(seed) ? (float)sqrt_from(x, seed) : __gen_sqrt(x);
}

FN double rsqrt(double x) {
    int exponent;
    double m = base_four(x, &exponent), r = refined_rsqrt(m, __gen_rsqrt((float)m)) * TWO_TO(-exponent);
    return x < 0 ? NAN : is_ordinary(x) ? r : (double)__gen_rsqrt((float)x);
}

#undef real
#define real float

FN float rsqrt(float x) {
    float r = __gen_rsqrt(x);
    if (__gen_has_accurate_rsqrt() || RELAXED)
        return r;
    // Newton's step. Its error term is NaN when r is zero or infinite.
    float e = FMA(-x * r, r, 1);
    return e == e ? FMA(0.5f * r, e, r) : r;
}

#undef real
#define real float

FN real cbrt(real x) {
    int exponent;
    real m = mantissa(ABS(x), (real)1, &exponent);
    // floor(exponent / 3), for exponents of either sign.
    int third = (exponent * 21845 + 10923) >> 16;
    m *= TWO_TO(exponent - 3 * third);
    float seed = __gen_exp2(__gen_log2((float)m) * (1.0f / 3)), slope = __gen_rcp(3 * seed * seed);
    // Each of Newton's steps adds about 20 bits.
    real root = FMA(FMA(-(real)seed * seed, seed, m), slope, seed);
    if (!SINGLE)
        root = FMA(FMA(-root * root, root, m), slope, root);
    return is_ordinary(x) ? COPYSIGN(root * TWO_TO(third), x) : flushed(x);
}

FN real hypot(real x, real y) {
    // Scaled so that the larger square neither overflows nor loses the smaller one to underflow.
    real larger = MAX(ABS(x), ABS(y));
    int shift = SINGLE ? 86 : 700;
    shift = larger > PICK(0x1p40f, 0x1p400) ? -shift : larger < PICK(0x1p-40f, 0x1p-400) ? shift : 0;
    real a = x * TWO_TO(shift), b = y * TWO_TO(shift), square = FMA(a, a, b * b);
    real root = SINGLE ? __gen_sqrt(square) : __builtin_elementwise_sqrt(square);
    return larger == INF ? INF : root * TWO_TO(-shift);
}

#undef real
#define real double

FN real cbrt(real x) {
    int exponent;
    real m = mantissa(ABS(x), (real)1, &exponent);
    // floor(exponent / 3), for exponents of either sign.
    int third = (exponent * 21845 + 10923) >> 16;
    m *= TWO_TO(exponent - 3 * third);
    float seed = __gen_exp2(__gen_log2((float)m) * (1.0f / 3)), slope = __gen_rcp(3 * seed * seed);
    // Each of Newton's steps adds about 20 bits.
    real root = FMA(FMA(-(real)seed * seed, seed, m), slope, seed);
    if (!SINGLE)
        root = FMA(FMA(-root * root, root, m), slope, root);
    return is_ordinary(x) ? COPYSIGN(root * TWO_TO(third), x) : flushed(x);
}

FN real hypot(real x, real y) {
    // Scaled so that the larger square neither overflows nor loses the smaller one to underflow.
    real larger = MAX(ABS(x), ABS(y));
    int shift = SINGLE ? 86 : 700;
    shift = larger > PICK(0x1p40f, 0x1p400) ? -shift : larger < PICK(0x1p-40f, 0x1p-400) ? shift : 0;
    real a = x * TWO_TO(shift), b = y * TWO_TO(shift), square = FMA(a, a, b * b);
    real root = SINGLE ? __gen_sqrt(square) : __builtin_elementwise_sqrt(square);
    return larger == INF ? INF : root * TWO_TO(-shift);
}

HALF_1(rsqrt, __gen_rsqrt)
HALF_1(cbrt, cbrt)
HALF_2(hypot, hypot)

// $Tn rsqrt($Tn x)
FN half2 rsqrt(half2 x) { return (half2)(rsqrt(x.lo), rsqrt(x.hi)); }
FN half3 rsqrt(half3 x) { return (half3)(rsqrt(x.xy), rsqrt(x.z)); }
FN half4 rsqrt(half4 x) { return (half4)(rsqrt(x.lo), rsqrt(x.hi)); }
FN half8 rsqrt(half8 x) { return (half8)(rsqrt(x.lo), rsqrt(x.hi)); }
FN half16 rsqrt(half16 x) { return (half16)(rsqrt(x.lo), rsqrt(x.hi)); }
FN float2 rsqrt(float2 x) { return (float2)(rsqrt(x.lo), rsqrt(x.hi)); }
FN float3 rsqrt(float3 x) { return (float3)(rsqrt(x.xy), rsqrt(x.z)); }
FN float4 rsqrt(float4 x) { return (float4)(rsqrt(x.lo), rsqrt(x.hi)); }
FN float8 rsqrt(float8 x) { return (float8)(rsqrt(x.lo), rsqrt(x.hi)); }
FN float16 rsqrt(float16 x) { return (float16)(rsqrt(x.lo), rsqrt(x.hi)); }
FN double2 rsqrt(double2 x) { return (double2)(rsqrt(x.lo), rsqrt(x.hi)); }
FN double3 rsqrt(double3 x) { return (double3)(rsqrt(x.xy), rsqrt(x.z)); }
FN double4 rsqrt(double4 x) { return (double4)(rsqrt(x.lo), rsqrt(x.hi)); }
FN double8 rsqrt(double8 x) { return (double8)(rsqrt(x.lo), rsqrt(x.hi)); }
FN double16 rsqrt(double16 x) { return (double16)(rsqrt(x.lo), rsqrt(x.hi)); }

// $Tn cbrt($Tn x)
FN half2 cbrt(half2 x) { return (half2)(cbrt(x.lo), cbrt(x.hi)); }
FN half3 cbrt(half3 x) { return (half3)(cbrt(x.xy), cbrt(x.z)); }
FN half4 cbrt(half4 x) { return (half4)(cbrt(x.lo), cbrt(x.hi)); }
FN half8 cbrt(half8 x) { return (half8)(cbrt(x.lo), cbrt(x.hi)); }
FN half16 cbrt(half16 x) { return (half16)(cbrt(x.lo), cbrt(x.hi)); }
FN float2 cbrt(float2 x) { return (float2)(cbrt(x.lo), cbrt(x.hi)); }
FN float3 cbrt(float3 x) { return (float3)(cbrt(x.xy), cbrt(x.z)); }
FN float4 cbrt(float4 x) { return (float4)(cbrt(x.lo), cbrt(x.hi)); }
FN float8 cbrt(float8 x) { return (float8)(cbrt(x.lo), cbrt(x.hi)); }
FN float16 cbrt(float16 x) { return (float16)(cbrt(x.lo), cbrt(x.hi)); }
FN double2 cbrt(double2 x) { return (double2)(cbrt(x.lo), cbrt(x.hi)); }
FN double3 cbrt(double3 x) { return (double3)(cbrt(x.xy), cbrt(x.z)); }
FN double4 cbrt(double4 x) { return (double4)(cbrt(x.lo), cbrt(x.hi)); }
FN double8 cbrt(double8 x) { return (double8)(cbrt(x.lo), cbrt(x.hi)); }
FN double16 cbrt(double16 x) { return (double16)(cbrt(x.lo), cbrt(x.hi)); }

// $Tn hypot($Tn x, $Tn y)
FN half2 hypot(half2 x, half2 y) { return (half2)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN half3 hypot(half3 x, half3 y) { return (half3)(hypot(x.xy, y.xy), hypot(x.z, y.z)); }
FN half4 hypot(half4 x, half4 y) { return (half4)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN half8 hypot(half8 x, half8 y) { return (half8)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN half16 hypot(half16 x, half16 y) { return (half16)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN float2 hypot(float2 x, float2 y) { return (float2)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN float3 hypot(float3 x, float3 y) { return (float3)(hypot(x.xy, y.xy), hypot(x.z, y.z)); }
FN float4 hypot(float4 x, float4 y) { return (float4)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN float8 hypot(float8 x, float8 y) { return (float8)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN float16 hypot(float16 x, float16 y) { return (float16)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN double2 hypot(double2 x, double2 y) { return (double2)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN double3 hypot(double3 x, double3 y) { return (double3)(hypot(x.xy, y.xy), hypot(x.z, y.z)); }
FN double4 hypot(double4 x, double4 y) { return (double4)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN double8 hypot(double8 x, double8 y) { return (double8)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
FN double16 hypot(double16 x, double16 y) { return (double16)(hypot(x.lo, y.lo), hypot(x.hi, y.hi)); }
