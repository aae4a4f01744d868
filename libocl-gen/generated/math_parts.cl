// Math: parts of a number. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_parts.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/math_parts.cl.

#include "libocl.h"

#include "math_common.h"

// Taking a number apart, and stepping to its neighbour. All results are exact.

#undef real
#define real float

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

#undef real
#define real double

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

// $Tn round($Tn x)
FN half2 round(half2 x) { return (half2)(round(x.lo), round(x.hi)); }
FN half3 round(half3 x) { return (half3)(round(x.xy), round(x.z)); }
FN half4 round(half4 x) { return (half4)(round(x.lo), round(x.hi)); }
FN half8 round(half8 x) { return (half8)(round(x.lo), round(x.hi)); }
FN half16 round(half16 x) { return (half16)(round(x.lo), round(x.hi)); }
FN float2 round(float2 x) { return (float2)(round(x.lo), round(x.hi)); }
FN float3 round(float3 x) { return (float3)(round(x.xy), round(x.z)); }
FN float4 round(float4 x) { return (float4)(round(x.lo), round(x.hi)); }
FN float8 round(float8 x) { return (float8)(round(x.lo), round(x.hi)); }
FN float16 round(float16 x) { return (float16)(round(x.lo), round(x.hi)); }
FN double2 round(double2 x) { return (double2)(round(x.lo), round(x.hi)); }
FN double3 round(double3 x) { return (double3)(round(x.xy), round(x.z)); }
FN double4 round(double4 x) { return (double4)(round(x.lo), round(x.hi)); }
FN double8 round(double8 x) { return (double8)(round(x.lo), round(x.hi)); }
FN double16 round(double16 x) { return (double16)(round(x.lo), round(x.hi)); }

// $Tn fract($Tn x, $space $Tn* whole)
FN half fract(half x, global half* whole) { half second; half first = fraction_above_floor(x, &second); *whole = second; return first; }
FN half2 fract(half2 x, global half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 fract(half3 x, global half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 fract(half4 x, global half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 fract(half8 x, global half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 fract(half16 x, global half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN half fract(half x, local half* whole) { half second; half first = fraction_above_floor(x, &second); *whole = second; return first; }
FN half2 fract(half2 x, local half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 fract(half3 x, local half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 fract(half4 x, local half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 fract(half8 x, local half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 fract(half16 x, local half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN half fract(half x, private half* whole) { half second; half first = fraction_above_floor(x, &second); *whole = second; return first; }
FN half2 fract(half2 x, private half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 fract(half3 x, private half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 fract(half4 x, private half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 fract(half8 x, private half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 fract(half16 x, private half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN half fract(half x, generic half* whole) { half second; half first = fraction_above_floor(x, &second); *whole = second; return first; }
FN half2 fract(half2 x, generic half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 fract(half3 x, generic half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 fract(half4 x, generic half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 fract(half8 x, generic half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 fract(half16 x, generic half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN float fract(float x, global float* whole) { float second; float first = fraction_above_floor(x, &second); *whole = second; return first; }
FN float2 fract(float2 x, global float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 fract(float3 x, global float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 fract(float4 x, global float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 fract(float8 x, global float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 fract(float16 x, global float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN float fract(float x, local float* whole) { float second; float first = fraction_above_floor(x, &second); *whole = second; return first; }
FN float2 fract(float2 x, local float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 fract(float3 x, local float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 fract(float4 x, local float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 fract(float8 x, local float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 fract(float16 x, local float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN float fract(float x, private float* whole) { float second; float first = fraction_above_floor(x, &second); *whole = second; return first; }
FN float2 fract(float2 x, private float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 fract(float3 x, private float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 fract(float4 x, private float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 fract(float8 x, private float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 fract(float16 x, private float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN float fract(float x, generic float* whole) { float second; float first = fraction_above_floor(x, &second); *whole = second; return first; }
FN float2 fract(float2 x, generic float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 fract(float3 x, generic float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 fract(float4 x, generic float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 fract(float8 x, generic float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 fract(float16 x, generic float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN double fract(double x, global double* whole) { double second; double first = fraction_above_floor(x, &second); *whole = second; return first; }
FN double2 fract(double2 x, global double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 fract(double3 x, global double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 fract(double4 x, global double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 fract(double8 x, global double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 fract(double16 x, global double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }
FN double fract(double x, local double* whole) { double second; double first = fraction_above_floor(x, &second); *whole = second; return first; }
FN double2 fract(double2 x, local double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 fract(double3 x, local double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 fract(double4 x, local double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 fract(double8 x, local double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 fract(double16 x, local double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }
FN double fract(double x, private double* whole) { double second; double first = fraction_above_floor(x, &second); *whole = second; return first; }
FN double2 fract(double2 x, private double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 fract(double3 x, private double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 fract(double4 x, private double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 fract(double8 x, private double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 fract(double16 x, private double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }
FN double fract(double x, generic double* whole) { double second; double first = fraction_above_floor(x, &second); *whole = second; return first; }
FN double2 fract(double2 x, generic double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 fract(double3 x, generic double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(fract(x.xy, &whole_xy), fract(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 fract(double4 x, generic double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 fract(double8 x, generic double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 fract(double16 x, generic double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(fract(x.lo, &whole_lo), fract(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }

// $Tn modf($Tn x, $space $Tn* whole)
FN half modf(half x, global half* whole) { half second; half first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN half2 modf(half2 x, global half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 modf(half3 x, global half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 modf(half4 x, global half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 modf(half8 x, global half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 modf(half16 x, global half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN half modf(half x, local half* whole) { half second; half first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN half2 modf(half2 x, local half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 modf(half3 x, local half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 modf(half4 x, local half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 modf(half8 x, local half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 modf(half16 x, local half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN half modf(half x, private half* whole) { half second; half first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN half2 modf(half2 x, private half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 modf(half3 x, private half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 modf(half4 x, private half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 modf(half8 x, private half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 modf(half16 x, private half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN half modf(half x, generic half* whole) { half second; half first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN half2 modf(half2 x, generic half2* whole) { half whole_lo; half whole_hi; half2 result = (half2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half2)(whole_lo, whole_hi); return result; }
FN half3 modf(half3 x, generic half3* whole) { half2 whole_xy; half whole_z; half3 result = (half3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (half3)(whole_xy, whole_z); return result; }
FN half4 modf(half4 x, generic half4* whole) { half2 whole_lo; half2 whole_hi; half4 result = (half4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half4)(whole_lo, whole_hi); return result; }
FN half8 modf(half8 x, generic half8* whole) { half4 whole_lo; half4 whole_hi; half8 result = (half8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half8)(whole_lo, whole_hi); return result; }
FN half16 modf(half16 x, generic half16* whole) { half8 whole_lo; half8 whole_hi; half16 result = (half16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (half16)(whole_lo, whole_hi); return result; }
FN float modf(float x, global float* whole) { float second; float first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN float2 modf(float2 x, global float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 modf(float3 x, global float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 modf(float4 x, global float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 modf(float8 x, global float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 modf(float16 x, global float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN float modf(float x, local float* whole) { float second; float first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN float2 modf(float2 x, local float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 modf(float3 x, local float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 modf(float4 x, local float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 modf(float8 x, local float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 modf(float16 x, local float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN float modf(float x, private float* whole) { float second; float first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN float2 modf(float2 x, private float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 modf(float3 x, private float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 modf(float4 x, private float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 modf(float8 x, private float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 modf(float16 x, private float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN float modf(float x, generic float* whole) { float second; float first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN float2 modf(float2 x, generic float2* whole) { float whole_lo; float whole_hi; float2 result = (float2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float2)(whole_lo, whole_hi); return result; }
FN float3 modf(float3 x, generic float3* whole) { float2 whole_xy; float whole_z; float3 result = (float3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (float3)(whole_xy, whole_z); return result; }
FN float4 modf(float4 x, generic float4* whole) { float2 whole_lo; float2 whole_hi; float4 result = (float4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float4)(whole_lo, whole_hi); return result; }
FN float8 modf(float8 x, generic float8* whole) { float4 whole_lo; float4 whole_hi; float8 result = (float8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float8)(whole_lo, whole_hi); return result; }
FN float16 modf(float16 x, generic float16* whole) { float8 whole_lo; float8 whole_hi; float16 result = (float16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (float16)(whole_lo, whole_hi); return result; }
FN double modf(double x, global double* whole) { double second; double first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN double2 modf(double2 x, global double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 modf(double3 x, global double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 modf(double4 x, global double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 modf(double8 x, global double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 modf(double16 x, global double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }
FN double modf(double x, local double* whole) { double second; double first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN double2 modf(double2 x, local double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 modf(double3 x, local double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 modf(double4 x, local double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 modf(double8 x, local double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 modf(double16 x, local double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }
FN double modf(double x, private double* whole) { double second; double first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN double2 modf(double2 x, private double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 modf(double3 x, private double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 modf(double4 x, private double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 modf(double8 x, private double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 modf(double16 x, private double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }
FN double modf(double x, generic double* whole) { double second; double first = fraction_above_trunc(x, &second); *whole = second; return first; }
FN double2 modf(double2 x, generic double2* whole) { double whole_lo; double whole_hi; double2 result = (double2)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double2)(whole_lo, whole_hi); return result; }
FN double3 modf(double3 x, generic double3* whole) { double2 whole_xy; double whole_z; double3 result = (double3)(modf(x.xy, &whole_xy), modf(x.z, &whole_z)); *whole = (double3)(whole_xy, whole_z); return result; }
FN double4 modf(double4 x, generic double4* whole) { double2 whole_lo; double2 whole_hi; double4 result = (double4)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double4)(whole_lo, whole_hi); return result; }
FN double8 modf(double8 x, generic double8* whole) { double4 whole_lo; double4 whole_hi; double8 result = (double8)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double8)(whole_lo, whole_hi); return result; }
FN double16 modf(double16 x, generic double16* whole) { double8 whole_lo; double8 whole_hi; double16 result = (double16)(modf(x.lo, &whole_lo), modf(x.hi, &whole_hi)); *whole = (double16)(whole_lo, whole_hi); return result; }

// $Tn frexp($Tn x, $space int$n* exponent)
FN half frexp(half x, global int* exponent) { int second; half first = split_exponent(x, &second); *exponent = second; return first; }
FN half2 frexp(half2 x, global int2* exponent) { int exponent_lo; int exponent_hi; half2 result = (half2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN half3 frexp(half3 x, global int3* exponent) { int2 exponent_xy; int exponent_z; half3 result = (half3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN half4 frexp(half4 x, global int4* exponent) { int2 exponent_lo; int2 exponent_hi; half4 result = (half4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN half8 frexp(half8 x, global int8* exponent) { int4 exponent_lo; int4 exponent_hi; half8 result = (half8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN half16 frexp(half16 x, global int16* exponent) { int8 exponent_lo; int8 exponent_hi; half16 result = (half16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN half frexp(half x, local int* exponent) { int second; half first = split_exponent(x, &second); *exponent = second; return first; }
FN half2 frexp(half2 x, local int2* exponent) { int exponent_lo; int exponent_hi; half2 result = (half2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN half3 frexp(half3 x, local int3* exponent) { int2 exponent_xy; int exponent_z; half3 result = (half3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN half4 frexp(half4 x, local int4* exponent) { int2 exponent_lo; int2 exponent_hi; half4 result = (half4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN half8 frexp(half8 x, local int8* exponent) { int4 exponent_lo; int4 exponent_hi; half8 result = (half8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN half16 frexp(half16 x, local int16* exponent) { int8 exponent_lo; int8 exponent_hi; half16 result = (half16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN half frexp(half x, private int* exponent) { int second; half first = split_exponent(x, &second); *exponent = second; return first; }
FN half2 frexp(half2 x, private int2* exponent) { int exponent_lo; int exponent_hi; half2 result = (half2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN half3 frexp(half3 x, private int3* exponent) { int2 exponent_xy; int exponent_z; half3 result = (half3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN half4 frexp(half4 x, private int4* exponent) { int2 exponent_lo; int2 exponent_hi; half4 result = (half4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN half8 frexp(half8 x, private int8* exponent) { int4 exponent_lo; int4 exponent_hi; half8 result = (half8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN half16 frexp(half16 x, private int16* exponent) { int8 exponent_lo; int8 exponent_hi; half16 result = (half16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN half frexp(half x, generic int* exponent) { int second; half first = split_exponent(x, &second); *exponent = second; return first; }
FN half2 frexp(half2 x, generic int2* exponent) { int exponent_lo; int exponent_hi; half2 result = (half2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN half3 frexp(half3 x, generic int3* exponent) { int2 exponent_xy; int exponent_z; half3 result = (half3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN half4 frexp(half4 x, generic int4* exponent) { int2 exponent_lo; int2 exponent_hi; half4 result = (half4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN half8 frexp(half8 x, generic int8* exponent) { int4 exponent_lo; int4 exponent_hi; half8 result = (half8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN half16 frexp(half16 x, generic int16* exponent) { int8 exponent_lo; int8 exponent_hi; half16 result = (half16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN float frexp(float x, global int* exponent) { int second; float first = split_exponent(x, &second); *exponent = second; return first; }
FN float2 frexp(float2 x, global int2* exponent) { int exponent_lo; int exponent_hi; float2 result = (float2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN float3 frexp(float3 x, global int3* exponent) { int2 exponent_xy; int exponent_z; float3 result = (float3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN float4 frexp(float4 x, global int4* exponent) { int2 exponent_lo; int2 exponent_hi; float4 result = (float4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN float8 frexp(float8 x, global int8* exponent) { int4 exponent_lo; int4 exponent_hi; float8 result = (float8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN float16 frexp(float16 x, global int16* exponent) { int8 exponent_lo; int8 exponent_hi; float16 result = (float16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN float frexp(float x, local int* exponent) { int second; float first = split_exponent(x, &second); *exponent = second; return first; }
FN float2 frexp(float2 x, local int2* exponent) { int exponent_lo; int exponent_hi; float2 result = (float2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN float3 frexp(float3 x, local int3* exponent) { int2 exponent_xy; int exponent_z; float3 result = (float3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN float4 frexp(float4 x, local int4* exponent) { int2 exponent_lo; int2 exponent_hi; float4 result = (float4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN float8 frexp(float8 x, local int8* exponent) { int4 exponent_lo; int4 exponent_hi; float8 result = (float8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN float16 frexp(float16 x, local int16* exponent) { int8 exponent_lo; int8 exponent_hi; float16 result = (float16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN float frexp(float x, private int* exponent) { int second; float first = split_exponent(x, &second); *exponent = second; return first; }
FN float2 frexp(float2 x, private int2* exponent) { int exponent_lo; int exponent_hi; float2 result = (float2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN float3 frexp(float3 x, private int3* exponent) { int2 exponent_xy; int exponent_z; float3 result = (float3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN float4 frexp(float4 x, private int4* exponent) { int2 exponent_lo; int2 exponent_hi; float4 result = (float4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN float8 frexp(float8 x, private int8* exponent) { int4 exponent_lo; int4 exponent_hi; float8 result = (float8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN float16 frexp(float16 x, private int16* exponent) { int8 exponent_lo; int8 exponent_hi; float16 result = (float16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN float frexp(float x, generic int* exponent) { int second; float first = split_exponent(x, &second); *exponent = second; return first; }
FN float2 frexp(float2 x, generic int2* exponent) { int exponent_lo; int exponent_hi; float2 result = (float2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN float3 frexp(float3 x, generic int3* exponent) { int2 exponent_xy; int exponent_z; float3 result = (float3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN float4 frexp(float4 x, generic int4* exponent) { int2 exponent_lo; int2 exponent_hi; float4 result = (float4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN float8 frexp(float8 x, generic int8* exponent) { int4 exponent_lo; int4 exponent_hi; float8 result = (float8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN float16 frexp(float16 x, generic int16* exponent) { int8 exponent_lo; int8 exponent_hi; float16 result = (float16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN double frexp(double x, global int* exponent) { int second; double first = split_exponent(x, &second); *exponent = second; return first; }
FN double2 frexp(double2 x, global int2* exponent) { int exponent_lo; int exponent_hi; double2 result = (double2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN double3 frexp(double3 x, global int3* exponent) { int2 exponent_xy; int exponent_z; double3 result = (double3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN double4 frexp(double4 x, global int4* exponent) { int2 exponent_lo; int2 exponent_hi; double4 result = (double4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN double8 frexp(double8 x, global int8* exponent) { int4 exponent_lo; int4 exponent_hi; double8 result = (double8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN double16 frexp(double16 x, global int16* exponent) { int8 exponent_lo; int8 exponent_hi; double16 result = (double16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN double frexp(double x, local int* exponent) { int second; double first = split_exponent(x, &second); *exponent = second; return first; }
FN double2 frexp(double2 x, local int2* exponent) { int exponent_lo; int exponent_hi; double2 result = (double2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN double3 frexp(double3 x, local int3* exponent) { int2 exponent_xy; int exponent_z; double3 result = (double3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN double4 frexp(double4 x, local int4* exponent) { int2 exponent_lo; int2 exponent_hi; double4 result = (double4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN double8 frexp(double8 x, local int8* exponent) { int4 exponent_lo; int4 exponent_hi; double8 result = (double8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN double16 frexp(double16 x, local int16* exponent) { int8 exponent_lo; int8 exponent_hi; double16 result = (double16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN double frexp(double x, private int* exponent) { int second; double first = split_exponent(x, &second); *exponent = second; return first; }
FN double2 frexp(double2 x, private int2* exponent) { int exponent_lo; int exponent_hi; double2 result = (double2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN double3 frexp(double3 x, private int3* exponent) { int2 exponent_xy; int exponent_z; double3 result = (double3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN double4 frexp(double4 x, private int4* exponent) { int2 exponent_lo; int2 exponent_hi; double4 result = (double4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN double8 frexp(double8 x, private int8* exponent) { int4 exponent_lo; int4 exponent_hi; double8 result = (double8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN double16 frexp(double16 x, private int16* exponent) { int8 exponent_lo; int8 exponent_hi; double16 result = (double16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }
FN double frexp(double x, generic int* exponent) { int second; double first = split_exponent(x, &second); *exponent = second; return first; }
FN double2 frexp(double2 x, generic int2* exponent) { int exponent_lo; int exponent_hi; double2 result = (double2)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int2)(exponent_lo, exponent_hi); return result; }
FN double3 frexp(double3 x, generic int3* exponent) { int2 exponent_xy; int exponent_z; double3 result = (double3)(frexp(x.xy, &exponent_xy), frexp(x.z, &exponent_z)); *exponent = (int3)(exponent_xy, exponent_z); return result; }
FN double4 frexp(double4 x, generic int4* exponent) { int2 exponent_lo; int2 exponent_hi; double4 result = (double4)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int4)(exponent_lo, exponent_hi); return result; }
FN double8 frexp(double8 x, generic int8* exponent) { int4 exponent_lo; int4 exponent_hi; double8 result = (double8)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int8)(exponent_lo, exponent_hi); return result; }
FN double16 frexp(double16 x, generic int16* exponent) { int8 exponent_lo; int8 exponent_hi; double16 result = (double16)(frexp(x.lo, &exponent_lo), frexp(x.hi, &exponent_hi)); *exponent = (int16)(exponent_lo, exponent_hi); return result; }

// $Tn ldexp($Tn x, int$n n)
FN half2 ldexp(half2 x, int2 n) { return (half2)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN half3 ldexp(half3 x, int3 n) { return (half3)(ldexp(x.xy, n.xy), ldexp(x.z, n.z)); }
FN half4 ldexp(half4 x, int4 n) { return (half4)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN half8 ldexp(half8 x, int8 n) { return (half8)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN half16 ldexp(half16 x, int16 n) { return (half16)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN float2 ldexp(float2 x, int2 n) { return (float2)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN float3 ldexp(float3 x, int3 n) { return (float3)(ldexp(x.xy, n.xy), ldexp(x.z, n.z)); }
FN float4 ldexp(float4 x, int4 n) { return (float4)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN float8 ldexp(float8 x, int8 n) { return (float8)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN float16 ldexp(float16 x, int16 n) { return (float16)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN double2 ldexp(double2 x, int2 n) { return (double2)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN double3 ldexp(double3 x, int3 n) { return (double3)(ldexp(x.xy, n.xy), ldexp(x.z, n.z)); }
FN double4 ldexp(double4 x, int4 n) { return (double4)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN double8 ldexp(double8 x, int8 n) { return (double8)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }
FN double16 ldexp(double16 x, int16 n) { return (double16)(ldexp(x.lo, n.lo), ldexp(x.hi, n.hi)); }

// $Tn ldexp($Tn x, int n)
FN half2 ldexp(half2 x, int n) { return (half2)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN half3 ldexp(half3 x, int n) { return (half3)(ldexp(x.xy, n), ldexp(x.z, n)); }
FN half4 ldexp(half4 x, int n) { return (half4)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN half8 ldexp(half8 x, int n) { return (half8)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN half16 ldexp(half16 x, int n) { return (half16)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN float2 ldexp(float2 x, int n) { return (float2)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN float3 ldexp(float3 x, int n) { return (float3)(ldexp(x.xy, n), ldexp(x.z, n)); }
FN float4 ldexp(float4 x, int n) { return (float4)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN float8 ldexp(float8 x, int n) { return (float8)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN float16 ldexp(float16 x, int n) { return (float16)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN double2 ldexp(double2 x, int n) { return (double2)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN double3 ldexp(double3 x, int n) { return (double3)(ldexp(x.xy, n), ldexp(x.z, n)); }
FN double4 ldexp(double4 x, int n) { return (double4)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN double8 ldexp(double8 x, int n) { return (double8)(ldexp(x.lo, n), ldexp(x.hi, n)); }
FN double16 ldexp(double16 x, int n) { return (double16)(ldexp(x.lo, n), ldexp(x.hi, n)); }

// int$n ilogb($Tn x)
FN int2 ilogb(half2 x) { return (int2)(ilogb(x.lo), ilogb(x.hi)); }
FN int3 ilogb(half3 x) { return (int3)(ilogb(x.xy), ilogb(x.z)); }
FN int4 ilogb(half4 x) { return (int4)(ilogb(x.lo), ilogb(x.hi)); }
FN int8 ilogb(half8 x) { return (int8)(ilogb(x.lo), ilogb(x.hi)); }
FN int16 ilogb(half16 x) { return (int16)(ilogb(x.lo), ilogb(x.hi)); }
FN int2 ilogb(float2 x) { return (int2)(ilogb(x.lo), ilogb(x.hi)); }
FN int3 ilogb(float3 x) { return (int3)(ilogb(x.xy), ilogb(x.z)); }
FN int4 ilogb(float4 x) { return (int4)(ilogb(x.lo), ilogb(x.hi)); }
FN int8 ilogb(float8 x) { return (int8)(ilogb(x.lo), ilogb(x.hi)); }
FN int16 ilogb(float16 x) { return (int16)(ilogb(x.lo), ilogb(x.hi)); }
FN int2 ilogb(double2 x) { return (int2)(ilogb(x.lo), ilogb(x.hi)); }
FN int3 ilogb(double3 x) { return (int3)(ilogb(x.xy), ilogb(x.z)); }
FN int4 ilogb(double4 x) { return (int4)(ilogb(x.lo), ilogb(x.hi)); }
FN int8 ilogb(double8 x) { return (int8)(ilogb(x.lo), ilogb(x.hi)); }
FN int16 ilogb(double16 x) { return (int16)(ilogb(x.lo), ilogb(x.hi)); }

// $Tn logb($Tn x)
FN half2 logb(half2 x) { return (half2)(logb(x.lo), logb(x.hi)); }
FN half3 logb(half3 x) { return (half3)(logb(x.xy), logb(x.z)); }
FN half4 logb(half4 x) { return (half4)(logb(x.lo), logb(x.hi)); }
FN half8 logb(half8 x) { return (half8)(logb(x.lo), logb(x.hi)); }
FN half16 logb(half16 x) { return (half16)(logb(x.lo), logb(x.hi)); }
FN float2 logb(float2 x) { return (float2)(logb(x.lo), logb(x.hi)); }
FN float3 logb(float3 x) { return (float3)(logb(x.xy), logb(x.z)); }
FN float4 logb(float4 x) { return (float4)(logb(x.lo), logb(x.hi)); }
FN float8 logb(float8 x) { return (float8)(logb(x.lo), logb(x.hi)); }
FN float16 logb(float16 x) { return (float16)(logb(x.lo), logb(x.hi)); }
FN double2 logb(double2 x) { return (double2)(logb(x.lo), logb(x.hi)); }
FN double3 logb(double3 x) { return (double3)(logb(x.xy), logb(x.z)); }
FN double4 logb(double4 x) { return (double4)(logb(x.lo), logb(x.hi)); }
FN double8 logb(double8 x) { return (double8)(logb(x.lo), logb(x.hi)); }
FN double16 logb(double16 x) { return (double16)(logb(x.lo), logb(x.hi)); }

// $Tn nextafter($Tn x, $Tn y)
FN half2 nextafter(half2 x, half2 y) { return (half2)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN half3 nextafter(half3 x, half3 y) { return (half3)(nextafter(x.xy, y.xy), nextafter(x.z, y.z)); }
FN half4 nextafter(half4 x, half4 y) { return (half4)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN half8 nextafter(half8 x, half8 y) { return (half8)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN half16 nextafter(half16 x, half16 y) { return (half16)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN float2 nextafter(float2 x, float2 y) { return (float2)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN float3 nextafter(float3 x, float3 y) { return (float3)(nextafter(x.xy, y.xy), nextafter(x.z, y.z)); }
FN float4 nextafter(float4 x, float4 y) { return (float4)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN float8 nextafter(float8 x, float8 y) { return (float8)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN float16 nextafter(float16 x, float16 y) { return (float16)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN double2 nextafter(double2 x, double2 y) { return (double2)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN double3 nextafter(double3 x, double3 y) { return (double3)(nextafter(x.xy, y.xy), nextafter(x.z, y.z)); }
FN double4 nextafter(double4 x, double4 y) { return (double4)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN double8 nextafter(double8 x, double8 y) { return (double8)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
FN double16 nextafter(double16 x, double16 y) { return (double16)(nextafter(x.lo, y.lo), nextafter(x.hi, y.hi)); }
