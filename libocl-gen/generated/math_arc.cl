// Math: inverse trigonometry. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_arc.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/arc.cl, libocl-gen/algorithms/math_arc.cl.

#include "libocl.h"

#include "math_common.h"

#include "fits_constants.h"

// Derived by fits/arc.sollya. Do not edit: run fits/derive.sh.

// asin(s) = s + s^3 * P(s^2), for |s| <= 1/2.
HELPER float asin_fit(float x) { // Good to 27 bits.
    float p = 0x1.5959aap-5f;
    p = __builtin_elementwise_fma(p, x, 0x1.8c415ap-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.747b72p-5f);
    p = __builtin_elementwise_fma(p, x, 0x1.330206p-4f);
    p = __builtin_elementwise_fma(p, x, 0x1.5555c8p-3f);
    return p;
}
HELPER double asin_fit(double x) { // Good to 55 bits.
    double p = 0x1.056d6c811e11dp-5;
    p = __builtin_elementwise_fma(p, x, -0x1.09d3283359a11p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.3ff4a9908c2fbp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.abcf5cd7f156ep-8);
    p = __builtin_elementwise_fma(p, x, 0x1.8ec2fca60060dp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.c6fdc1aaa597cp-7);
    p = __builtin_elementwise_fma(p, x, 0x1.1c6be1a68770cp-6);
    p = __builtin_elementwise_fma(p, x, 0x1.6e89f440197a8p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.f1c72c38fb342p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.6db6db427a4f8p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.333333336e80fp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.555555555539p-3);
    return p;
}

// atan(t) = t + t^3 * P(t^2), for |t| <= 1.
HELPER float atan_fit(float x) { // Good to 25 bits.
    float p = 0x1.7ec1c4p-9f;
    p = __builtin_elementwise_fma(p, x, -0x1.0c23fep-6f);
    p = __builtin_elementwise_fma(p, x, 0x1.61f756p-5f);
    p = __builtin_elementwise_fma(p, x, -0x1.3553f4p-4f);
    p = __builtin_elementwise_fma(p, x, 0x1.b4dfdcp-4f);
    p = __builtin_elementwise_fma(p, x, -0x1.230abp-3f);
    p = __builtin_elementwise_fma(p, x, 0x1.9978eep-3f);
    p = __builtin_elementwise_fma(p, x, -0x1.5554dcp-2f);
    return p;
}
HELPER double atan_fit(double x) { // Good to 54 bits.
    double p = -0x1.53e5c94348b72p-16;
    p = __builtin_elementwise_fma(p, x, 0x1.d3bb11406b765p-13);
    p = __builtin_elementwise_fma(p, x, -0x1.312a3f0dfb77ep-10);
    p = __builtin_elementwise_fma(p, x, 0x1.f96cc734222ebp-9);
    p = __builtin_elementwise_fma(p, x, -0x1.2cf76bf20e848p-7);
    p = __builtin_elementwise_fma(p, x, 0x1.162c3d97e979ep-6);
    p = __builtin_elementwise_fma(p, x, -0x1.a726a91b49509p-6);
    p = __builtin_elementwise_fma(p, x, 0x1.1715db019349p-5);
    p = __builtin_elementwise_fma(p, x, -0x1.4f4521ca52068p-5);
    p = __builtin_elementwise_fma(p, x, 0x1.7ee3f62d7830bp-5);
    p = __builtin_elementwise_fma(p, x, -0x1.ad32ba4e0c7bbp-5);
    p = __builtin_elementwise_fma(p, x, 0x1.e1781735b887ep-5);
    p = __builtin_elementwise_fma(p, x, -0x1.11089d02de0dfp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.3b12b2e8e2d48p-4);
    p = __builtin_elementwise_fma(p, x, -0x1.745d02310537cp-4);
    p = __builtin_elementwise_fma(p, x, 0x1.c71c709e19f6ap-4);
    p = __builtin_elementwise_fma(p, x, -0x1.2492491fa2135p-3);
    p = __builtin_elementwise_fma(p, x, 0x1.999999998411p-3);
    p = __builtin_elementwise_fma(p, x, -0x1.555555555544cp-2);
    return p;
}

// Inverse trigonometric functions. Each works in radians, or in half turns for the `pi` forms.

// a / b, for 0 <= a <= b < infinity.
HELPER double ratio(double a, double b) { return a / b; }
HELPER float ratio(float a, float b) {
    // Neither the reciprocal nor the remainder may be flushed.
    float scale = b > 0x1p64f ? 0x1p-64f : b < 1 ? 0x1p63f : 1;
    return quotient(a * scale, b * scale);
}

#undef real
#define real float

HELPER real in_unit(real radians, bool turns) { return turns ? radians * ONE_OVER_PI : radians; }

// right_angles * pi / 2 - radians.
HELPER real complement(real right_angles, real radians, bool turns) {
    return turns ? FMA(radians, -ONE_OVER_PI, right_angles / 2) : right_angles * (PI / 2) + (right_angles * (PI_LO / 2) - radians);
}

// asin(|x|) up to 1/2. Above that it is acos(|x|), which is twice the arc sine of sqrt((1 - |x|) / 2).
HELPER real small_arc(real x) {
    bool far = ABS(x) > 0.5f;
    real z = far ? FMA(ABS(x), -0.5f, 0.5f) : x * x, s = far ? 2 * __builtin_elementwise_sqrt(z) : ABS(x);
    return FMA(s * z, asin_fit(z), s);
}

HELPER real arc_sine(real x, bool turns) {
    real arc = small_arc(x);
    return COPYSIGN(ABS(x) > 0.5f ? complement((real)1, arc, turns) : in_unit(arc, turns), x);
}

HELPER real arc_cosine(real x, bool turns) {
    real arc = small_arc(x), far = x < 0 ? complement((real)2, arc, turns) : in_unit(arc, turns);
    return ABS(x) > 0.5f ? far : complement((real)1, COPYSIGN(arc, x), turns);
}

HELPER real small_arc_tangent(real t) {
    real z = t * t;
    return FMA(t * z, atan_fit(z), t);
}

HELPER real arc_tangent(real x, bool turns) {
    real a = ABS(x), arc = small_arc_tangent(a > 1 ? reciprocal(SINGLE ? a : MIN(a, 0x1p64f)) : a);
    return COPYSIGN(a > 1 ? complement((real)1, arc, turns) : in_unit(arc, turns), x);
}

HELPER real direction(real y, real x, bool turns) {
    bool steep = ABS(y) > ABS(x);
    real less = steep ? ABS(x) : ABS(y), more = steep ? ABS(y) : ABS(x);
    real t = is_zero(less) ? 0 : less == INF ? 1 : more == INF ? 0 : ratio(less, more);
    // The odd multiples of pi / 4 are special values, which must be exact.
    real arc = t == 1 ? PI / 4 : small_arc_tangent(t);
    real result = steep ? complement((real)1, flipped(arc, top(x)), turns)
                : is_negative(x) ? complement((real)2, arc, turns) : in_unit(arc, turns);
    result = turns && t == 1 ? (is_negative(x) ? 0.75f : 0.25f) : result;
    return (x != x) | (y != y) ? NAN : COPYSIGN(result, y);
}

FN real asin(real x) { return arc_sine(x, false); }
FN real asinpi(real x) { return arc_sine(x, true); }
FN real acos(real x) { return arc_cosine(x, false); }
FN real acospi(real x) { return arc_cosine(x, true); }
FN real atan(real x) { return arc_tangent(x, false); }
FN real atanpi(real x) { return arc_tangent(x, true); }
FN real atan2(real y, real x) { return direction(y, x, false); }
FN real atan2pi(real y, real x) { return direction(y, x, true); }

#undef real
#define real double

HELPER real in_unit(real radians, bool turns) { return turns ? radians * ONE_OVER_PI : radians; }

// right_angles * pi / 2 - radians.
HELPER real complement(real right_angles, real radians, bool turns) {
    return turns ? FMA(radians, -ONE_OVER_PI, right_angles / 2) : right_angles * (PI / 2) + (right_angles * (PI_LO / 2) - radians);
}

// asin(|x|) up to 1/2. Above that it is acos(|x|), which is twice the arc sine of sqrt((1 - |x|) / 2).
HELPER real small_arc(real x) {
    bool far = ABS(x) > 0.5f;
    real z = far ? FMA(ABS(x), -0.5f, 0.5f) : x * x, s = far ? 2 * __builtin_elementwise_sqrt(z) : ABS(x);
    return FMA(s * z, asin_fit(z), s);
}

HELPER real arc_sine(real x, bool turns) {
    real arc = small_arc(x);
    return COPYSIGN(ABS(x) > 0.5f ? complement((real)1, arc, turns) : in_unit(arc, turns), x);
}

HELPER real arc_cosine(real x, bool turns) {
    real arc = small_arc(x), far = x < 0 ? complement((real)2, arc, turns) : in_unit(arc, turns);
    return ABS(x) > 0.5f ? far : complement((real)1, COPYSIGN(arc, x), turns);
}

HELPER real small_arc_tangent(real t) {
    real z = t * t;
    return FMA(t * z, atan_fit(z), t);
}

HELPER real arc_tangent(real x, bool turns) {
    real a = ABS(x), arc = small_arc_tangent(a > 1 ? reciprocal(SINGLE ? a : MIN(a, 0x1p64f)) : a);
    return COPYSIGN(a > 1 ? complement((real)1, arc, turns) : in_unit(arc, turns), x);
}

HELPER real direction(real y, real x, bool turns) {
    bool steep = ABS(y) > ABS(x);
    real less = steep ? ABS(x) : ABS(y), more = steep ? ABS(y) : ABS(x);
    real t = is_zero(less) ? 0 : less == INF ? 1 : more == INF ? 0 : ratio(less, more);
    // The odd multiples of pi / 4 are special values, which must be exact.
    real arc = t == 1 ? PI / 4 : small_arc_tangent(t);
    real result = steep ? complement((real)1, flipped(arc, top(x)), turns)
                : is_negative(x) ? complement((real)2, arc, turns) : in_unit(arc, turns);
    result = turns && t == 1 ? (is_negative(x) ? 0.75f : 0.25f) : result;
    return (x != x) | (y != y) ? NAN : COPYSIGN(result, y);
}

FN real asin(real x) { return arc_sine(x, false); }
FN real asinpi(real x) { return arc_sine(x, true); }
FN real acos(real x) { return arc_cosine(x, false); }
FN real acospi(real x) { return arc_cosine(x, true); }
FN real atan(real x) { return arc_tangent(x, false); }
FN real atanpi(real x) { return arc_tangent(x, true); }
FN real atan2(real y, real x) { return direction(y, x, false); }
FN real atan2pi(real y, real x) { return direction(y, x, true); }

HALF_1(asin, asin)
HALF_1(asinpi, asinpi)
HALF_1(acos, acos)
HALF_1(acospi, acospi)
HALF_1(atan, atan)
HALF_1(atanpi, atanpi)
HALF_2(atan2, atan2)
HALF_2(atan2pi, atan2pi)

// $Tn asin($Tn x)
FN half2 asin(half2 x) { return (half2)(asin(x.lo), asin(x.hi)); }
FN half3 asin(half3 x) { return (half3)(asin(x.xy), asin(x.z)); }
FN half4 asin(half4 x) { return (half4)(asin(x.lo), asin(x.hi)); }
FN half8 asin(half8 x) { return (half8)(asin(x.lo), asin(x.hi)); }
FN half16 asin(half16 x) { return (half16)(asin(x.lo), asin(x.hi)); }
FN float2 asin(float2 x) { return (float2)(asin(x.lo), asin(x.hi)); }
FN float3 asin(float3 x) { return (float3)(asin(x.xy), asin(x.z)); }
FN float4 asin(float4 x) { return (float4)(asin(x.lo), asin(x.hi)); }
FN float8 asin(float8 x) { return (float8)(asin(x.lo), asin(x.hi)); }
FN float16 asin(float16 x) { return (float16)(asin(x.lo), asin(x.hi)); }
FN double2 asin(double2 x) { return (double2)(asin(x.lo), asin(x.hi)); }
FN double3 asin(double3 x) { return (double3)(asin(x.xy), asin(x.z)); }
FN double4 asin(double4 x) { return (double4)(asin(x.lo), asin(x.hi)); }
FN double8 asin(double8 x) { return (double8)(asin(x.lo), asin(x.hi)); }
FN double16 asin(double16 x) { return (double16)(asin(x.lo), asin(x.hi)); }

// $Tn acos($Tn x)
FN half2 acos(half2 x) { return (half2)(acos(x.lo), acos(x.hi)); }
FN half3 acos(half3 x) { return (half3)(acos(x.xy), acos(x.z)); }
FN half4 acos(half4 x) { return (half4)(acos(x.lo), acos(x.hi)); }
FN half8 acos(half8 x) { return (half8)(acos(x.lo), acos(x.hi)); }
FN half16 acos(half16 x) { return (half16)(acos(x.lo), acos(x.hi)); }
FN float2 acos(float2 x) { return (float2)(acos(x.lo), acos(x.hi)); }
FN float3 acos(float3 x) { return (float3)(acos(x.xy), acos(x.z)); }
FN float4 acos(float4 x) { return (float4)(acos(x.lo), acos(x.hi)); }
FN float8 acos(float8 x) { return (float8)(acos(x.lo), acos(x.hi)); }
FN float16 acos(float16 x) { return (float16)(acos(x.lo), acos(x.hi)); }
FN double2 acos(double2 x) { return (double2)(acos(x.lo), acos(x.hi)); }
FN double3 acos(double3 x) { return (double3)(acos(x.xy), acos(x.z)); }
FN double4 acos(double4 x) { return (double4)(acos(x.lo), acos(x.hi)); }
FN double8 acos(double8 x) { return (double8)(acos(x.lo), acos(x.hi)); }
FN double16 acos(double16 x) { return (double16)(acos(x.lo), acos(x.hi)); }

// $Tn atan($Tn x)
FN half2 atan(half2 x) { return (half2)(atan(x.lo), atan(x.hi)); }
FN half3 atan(half3 x) { return (half3)(atan(x.xy), atan(x.z)); }
FN half4 atan(half4 x) { return (half4)(atan(x.lo), atan(x.hi)); }
FN half8 atan(half8 x) { return (half8)(atan(x.lo), atan(x.hi)); }
FN half16 atan(half16 x) { return (half16)(atan(x.lo), atan(x.hi)); }
FN float2 atan(float2 x) { return (float2)(atan(x.lo), atan(x.hi)); }
FN float3 atan(float3 x) { return (float3)(atan(x.xy), atan(x.z)); }
FN float4 atan(float4 x) { return (float4)(atan(x.lo), atan(x.hi)); }
FN float8 atan(float8 x) { return (float8)(atan(x.lo), atan(x.hi)); }
FN float16 atan(float16 x) { return (float16)(atan(x.lo), atan(x.hi)); }
FN double2 atan(double2 x) { return (double2)(atan(x.lo), atan(x.hi)); }
FN double3 atan(double3 x) { return (double3)(atan(x.xy), atan(x.z)); }
FN double4 atan(double4 x) { return (double4)(atan(x.lo), atan(x.hi)); }
FN double8 atan(double8 x) { return (double8)(atan(x.lo), atan(x.hi)); }
FN double16 atan(double16 x) { return (double16)(atan(x.lo), atan(x.hi)); }

// $Tn atan2($Tn y, $Tn x)
FN half2 atan2(half2 y, half2 x) { return (half2)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN half3 atan2(half3 y, half3 x) { return (half3)(atan2(y.xy, x.xy), atan2(y.z, x.z)); }
FN half4 atan2(half4 y, half4 x) { return (half4)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN half8 atan2(half8 y, half8 x) { return (half8)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN half16 atan2(half16 y, half16 x) { return (half16)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN float2 atan2(float2 y, float2 x) { return (float2)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN float3 atan2(float3 y, float3 x) { return (float3)(atan2(y.xy, x.xy), atan2(y.z, x.z)); }
FN float4 atan2(float4 y, float4 x) { return (float4)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN float8 atan2(float8 y, float8 x) { return (float8)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN float16 atan2(float16 y, float16 x) { return (float16)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN double2 atan2(double2 y, double2 x) { return (double2)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN double3 atan2(double3 y, double3 x) { return (double3)(atan2(y.xy, x.xy), atan2(y.z, x.z)); }
FN double4 atan2(double4 y, double4 x) { return (double4)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN double8 atan2(double8 y, double8 x) { return (double8)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }
FN double16 atan2(double16 y, double16 x) { return (double16)(atan2(y.lo, x.lo), atan2(y.hi, x.hi)); }

// $Tn asinpi($Tn x)
FN half2 asinpi(half2 x) { return (half2)(asinpi(x.lo), asinpi(x.hi)); }
FN half3 asinpi(half3 x) { return (half3)(asinpi(x.xy), asinpi(x.z)); }
FN half4 asinpi(half4 x) { return (half4)(asinpi(x.lo), asinpi(x.hi)); }
FN half8 asinpi(half8 x) { return (half8)(asinpi(x.lo), asinpi(x.hi)); }
FN half16 asinpi(half16 x) { return (half16)(asinpi(x.lo), asinpi(x.hi)); }
FN float2 asinpi(float2 x) { return (float2)(asinpi(x.lo), asinpi(x.hi)); }
FN float3 asinpi(float3 x) { return (float3)(asinpi(x.xy), asinpi(x.z)); }
FN float4 asinpi(float4 x) { return (float4)(asinpi(x.lo), asinpi(x.hi)); }
FN float8 asinpi(float8 x) { return (float8)(asinpi(x.lo), asinpi(x.hi)); }
FN float16 asinpi(float16 x) { return (float16)(asinpi(x.lo), asinpi(x.hi)); }
FN double2 asinpi(double2 x) { return (double2)(asinpi(x.lo), asinpi(x.hi)); }
FN double3 asinpi(double3 x) { return (double3)(asinpi(x.xy), asinpi(x.z)); }
FN double4 asinpi(double4 x) { return (double4)(asinpi(x.lo), asinpi(x.hi)); }
FN double8 asinpi(double8 x) { return (double8)(asinpi(x.lo), asinpi(x.hi)); }
FN double16 asinpi(double16 x) { return (double16)(asinpi(x.lo), asinpi(x.hi)); }

// $Tn acospi($Tn x)
FN half2 acospi(half2 x) { return (half2)(acospi(x.lo), acospi(x.hi)); }
FN half3 acospi(half3 x) { return (half3)(acospi(x.xy), acospi(x.z)); }
FN half4 acospi(half4 x) { return (half4)(acospi(x.lo), acospi(x.hi)); }
FN half8 acospi(half8 x) { return (half8)(acospi(x.lo), acospi(x.hi)); }
FN half16 acospi(half16 x) { return (half16)(acospi(x.lo), acospi(x.hi)); }
FN float2 acospi(float2 x) { return (float2)(acospi(x.lo), acospi(x.hi)); }
FN float3 acospi(float3 x) { return (float3)(acospi(x.xy), acospi(x.z)); }
FN float4 acospi(float4 x) { return (float4)(acospi(x.lo), acospi(x.hi)); }
FN float8 acospi(float8 x) { return (float8)(acospi(x.lo), acospi(x.hi)); }
FN float16 acospi(float16 x) { return (float16)(acospi(x.lo), acospi(x.hi)); }
FN double2 acospi(double2 x) { return (double2)(acospi(x.lo), acospi(x.hi)); }
FN double3 acospi(double3 x) { return (double3)(acospi(x.xy), acospi(x.z)); }
FN double4 acospi(double4 x) { return (double4)(acospi(x.lo), acospi(x.hi)); }
FN double8 acospi(double8 x) { return (double8)(acospi(x.lo), acospi(x.hi)); }
FN double16 acospi(double16 x) { return (double16)(acospi(x.lo), acospi(x.hi)); }

// $Tn atanpi($Tn x)
FN half2 atanpi(half2 x) { return (half2)(atanpi(x.lo), atanpi(x.hi)); }
FN half3 atanpi(half3 x) { return (half3)(atanpi(x.xy), atanpi(x.z)); }
FN half4 atanpi(half4 x) { return (half4)(atanpi(x.lo), atanpi(x.hi)); }
FN half8 atanpi(half8 x) { return (half8)(atanpi(x.lo), atanpi(x.hi)); }
FN half16 atanpi(half16 x) { return (half16)(atanpi(x.lo), atanpi(x.hi)); }
FN float2 atanpi(float2 x) { return (float2)(atanpi(x.lo), atanpi(x.hi)); }
FN float3 atanpi(float3 x) { return (float3)(atanpi(x.xy), atanpi(x.z)); }
FN float4 atanpi(float4 x) { return (float4)(atanpi(x.lo), atanpi(x.hi)); }
FN float8 atanpi(float8 x) { return (float8)(atanpi(x.lo), atanpi(x.hi)); }
FN float16 atanpi(float16 x) { return (float16)(atanpi(x.lo), atanpi(x.hi)); }
FN double2 atanpi(double2 x) { return (double2)(atanpi(x.lo), atanpi(x.hi)); }
FN double3 atanpi(double3 x) { return (double3)(atanpi(x.xy), atanpi(x.z)); }
FN double4 atanpi(double4 x) { return (double4)(atanpi(x.lo), atanpi(x.hi)); }
FN double8 atanpi(double8 x) { return (double8)(atanpi(x.lo), atanpi(x.hi)); }
FN double16 atanpi(double16 x) { return (double16)(atanpi(x.lo), atanpi(x.hi)); }

// $Tn atan2pi($Tn y, $Tn x)
FN half2 atan2pi(half2 y, half2 x) { return (half2)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN half3 atan2pi(half3 y, half3 x) { return (half3)(atan2pi(y.xy, x.xy), atan2pi(y.z, x.z)); }
FN half4 atan2pi(half4 y, half4 x) { return (half4)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN half8 atan2pi(half8 y, half8 x) { return (half8)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN half16 atan2pi(half16 y, half16 x) { return (half16)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN float2 atan2pi(float2 y, float2 x) { return (float2)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN float3 atan2pi(float3 y, float3 x) { return (float3)(atan2pi(y.xy, x.xy), atan2pi(y.z, x.z)); }
FN float4 atan2pi(float4 y, float4 x) { return (float4)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN float8 atan2pi(float8 y, float8 x) { return (float8)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN float16 atan2pi(float16 y, float16 x) { return (float16)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN double2 atan2pi(double2 y, double2 x) { return (double2)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN double3 atan2pi(double3 y, double3 x) { return (double3)(atan2pi(y.xy, x.xy), atan2pi(y.z, x.z)); }
FN double4 atan2pi(double4 y, double4 x) { return (double4)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN double8 atan2pi(double8 y, double8 x) { return (double8)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
FN double16 atan2pi(double16 y, double16 x) { return (double16)(atan2pi(y.lo, x.lo), atan2pi(y.hi, x.hi)); }
