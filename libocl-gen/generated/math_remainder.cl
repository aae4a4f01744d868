// Math: remainders. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_remainder.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/math_remainder.cl.

#include "libocl.h"

#include "math_common.h"

// Exact remainders, by long division with many bits in each step.

#undef real
#define real float

// x - n * y, where n is x / y cut towards zero or, if `nearest`, rounded to even. Gives the low bits of |n|.
HELPER real modulo(real x, real y, bool nearest, private uint *low_bits) {
    // A step's estimate is so close to its quotient that what remains is less than the divisor, and so is exact.
    const int step_bits = SINGLE ? 20 : 28;
    int x_exponent, y_exponent;
    real rest = mantissa(ABS(x), (real)1, &x_exponent), divisor = mantissa(ABS(y), (real)1, &y_exponent);
    real inverse = reciprocal(divisor);
    int gap = x_exponent - y_exponent, left = gap;
    uint n = 0;
    do {
        int step = left < step_bits ? (left < -1 ? -1 : left) : step_bits;
        rest *= TWO_TO(step);
        real sum = FMA(rest, inverse, SHIFTER);
        rest = FMA(SHIFTER - sum, divisor, rest);
        n = (n << step) + unshifted(sum);
        left -= step;
    } while (left > 0);
    n -= rest < 0;
    rest = rest < 0 ? rest + divisor : rest;
    if (nearest) {
        bool up = (2 * rest > divisor) | ((2 * rest == divisor) & n);
        n += up;
        rest = up ? rest - divisor : rest;
    }
    bool invalid = !(ABS(x) < INF) | is_zero(y) | (y != y), unchanged = (gap < -1) | is_zero(x) | (ABS(y) == INF);
    *low_bits = invalid | unchanged ? 0 : n;
    return invalid ? NAN : unchanged ? flushed(x) : flipped(scaled(rest, y_exponent), top(x));
}

FN real fmod(real x, real y) {
    uint n;
    return modulo(x, y, false, &n);
}

FN real remainder(real x, real y) {
    uint n;
    return modulo(x, y, true, &n);
}

HELPER real remainder_and_quotient(real x, real y, private int *seven_bits) {
    uint n;
    real rest = modulo(x, y, true, &n);
    *seven_bits = is_negative(x) != is_negative(y) ? -(n & 127) : n & 127;
    return rest;
}

#undef real
#define real double

// x - n * y, where n is x / y cut towards zero or, if `nearest`, rounded to even. Gives the low bits of |n|.
HELPER real modulo(real x, real y, bool nearest, private uint *low_bits) {
    // A step's estimate is so close to its quotient that what remains is less than the divisor, and so is exact.
    const int step_bits = SINGLE ? 20 : 28;
    int x_exponent, y_exponent;
    real rest = mantissa(ABS(x), (real)1, &x_exponent), divisor = mantissa(ABS(y), (real)1, &y_exponent);
    real inverse = reciprocal(divisor);
    int gap = x_exponent - y_exponent, left = gap;
    uint n = 0;
    do {
        int step = left < step_bits ? (left < -1 ? -1 : left) : step_bits;
        rest *= TWO_TO(step);
        real sum = FMA(rest, inverse, SHIFTER);
        rest = FMA(SHIFTER - sum, divisor, rest);
        n = (n << step) + unshifted(sum);
        left -= step;
    } while (left > 0);
    n -= rest < 0;
    rest = rest < 0 ? rest + divisor : rest;
    if (nearest) {
        bool up = (2 * rest > divisor) | ((2 * rest == divisor) & n);
        n += up;
        rest = up ? rest - divisor : rest;
    }
    bool invalid = !(ABS(x) < INF) | is_zero(y) | (y != y), unchanged = (gap < -1) | is_zero(x) | (ABS(y) == INF);
    *low_bits = invalid | unchanged ? 0 : n;
    return invalid ? NAN : unchanged ? flushed(x) : flipped(scaled(rest, y_exponent), top(x));
}

FN real fmod(real x, real y) {
    uint n;
    return modulo(x, y, false, &n);
}

FN real remainder(real x, real y) {
    uint n;
    return modulo(x, y, true, &n);
}

HELPER real remainder_and_quotient(real x, real y, private int *seven_bits) {
    uint n;
    real rest = modulo(x, y, true, &n);
    *seven_bits = is_negative(x) != is_negative(y) ? -(n & 127) : n & 127;
    return rest;
}

HALF_2(fmod, fmod)
HALF_2(remainder, remainder)

HELPER half remainder_and_quotient(half x, half y, private int *seven_bits) {
    return (half)remainder_and_quotient((float)x, (float)y, seven_bits);
}

// $Tn fmod($Tn x, $Tn y)
FN half2 fmod(half2 x, half2 y) { return (half2)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN half3 fmod(half3 x, half3 y) { return (half3)(fmod(x.xy, y.xy), fmod(x.z, y.z)); }
FN half4 fmod(half4 x, half4 y) { return (half4)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN half8 fmod(half8 x, half8 y) { return (half8)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN half16 fmod(half16 x, half16 y) { return (half16)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN float2 fmod(float2 x, float2 y) { return (float2)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN float3 fmod(float3 x, float3 y) { return (float3)(fmod(x.xy, y.xy), fmod(x.z, y.z)); }
FN float4 fmod(float4 x, float4 y) { return (float4)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN float8 fmod(float8 x, float8 y) { return (float8)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN float16 fmod(float16 x, float16 y) { return (float16)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN double2 fmod(double2 x, double2 y) { return (double2)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN double3 fmod(double3 x, double3 y) { return (double3)(fmod(x.xy, y.xy), fmod(x.z, y.z)); }
FN double4 fmod(double4 x, double4 y) { return (double4)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN double8 fmod(double8 x, double8 y) { return (double8)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }
FN double16 fmod(double16 x, double16 y) { return (double16)(fmod(x.lo, y.lo), fmod(x.hi, y.hi)); }

// $Tn remainder($Tn x, $Tn y)
FN half2 remainder(half2 x, half2 y) { return (half2)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN half3 remainder(half3 x, half3 y) { return (half3)(remainder(x.xy, y.xy), remainder(x.z, y.z)); }
FN half4 remainder(half4 x, half4 y) { return (half4)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN half8 remainder(half8 x, half8 y) { return (half8)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN half16 remainder(half16 x, half16 y) { return (half16)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN float2 remainder(float2 x, float2 y) { return (float2)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN float3 remainder(float3 x, float3 y) { return (float3)(remainder(x.xy, y.xy), remainder(x.z, y.z)); }
FN float4 remainder(float4 x, float4 y) { return (float4)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN float8 remainder(float8 x, float8 y) { return (float8)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN float16 remainder(float16 x, float16 y) { return (float16)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN double2 remainder(double2 x, double2 y) { return (double2)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN double3 remainder(double3 x, double3 y) { return (double3)(remainder(x.xy, y.xy), remainder(x.z, y.z)); }
FN double4 remainder(double4 x, double4 y) { return (double4)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN double8 remainder(double8 x, double8 y) { return (double8)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }
FN double16 remainder(double16 x, double16 y) { return (double16)(remainder(x.lo, y.lo), remainder(x.hi, y.hi)); }

// $Tn remquo($Tn x, $Tn y, $space int$n* quotient)
FN half remquo(half x, half y, global int* quotient) { int second; half first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN half2 remquo(half2 x, half2 y, global int2* quotient) { int quotient_lo; int quotient_hi; half2 result = (half2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN half3 remquo(half3 x, half3 y, global int3* quotient) { int2 quotient_xy; int quotient_z; half3 result = (half3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN half4 remquo(half4 x, half4 y, global int4* quotient) { int2 quotient_lo; int2 quotient_hi; half4 result = (half4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN half8 remquo(half8 x, half8 y, global int8* quotient) { int4 quotient_lo; int4 quotient_hi; half8 result = (half8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN half16 remquo(half16 x, half16 y, global int16* quotient) { int8 quotient_lo; int8 quotient_hi; half16 result = (half16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN half remquo(half x, half y, local int* quotient) { int second; half first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN half2 remquo(half2 x, half2 y, local int2* quotient) { int quotient_lo; int quotient_hi; half2 result = (half2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN half3 remquo(half3 x, half3 y, local int3* quotient) { int2 quotient_xy; int quotient_z; half3 result = (half3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN half4 remquo(half4 x, half4 y, local int4* quotient) { int2 quotient_lo; int2 quotient_hi; half4 result = (half4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN half8 remquo(half8 x, half8 y, local int8* quotient) { int4 quotient_lo; int4 quotient_hi; half8 result = (half8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN half16 remquo(half16 x, half16 y, local int16* quotient) { int8 quotient_lo; int8 quotient_hi; half16 result = (half16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN half remquo(half x, half y, private int* quotient) { int second; half first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN half2 remquo(half2 x, half2 y, private int2* quotient) { int quotient_lo; int quotient_hi; half2 result = (half2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN half3 remquo(half3 x, half3 y, private int3* quotient) { int2 quotient_xy; int quotient_z; half3 result = (half3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN half4 remquo(half4 x, half4 y, private int4* quotient) { int2 quotient_lo; int2 quotient_hi; half4 result = (half4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN half8 remquo(half8 x, half8 y, private int8* quotient) { int4 quotient_lo; int4 quotient_hi; half8 result = (half8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN half16 remquo(half16 x, half16 y, private int16* quotient) { int8 quotient_lo; int8 quotient_hi; half16 result = (half16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN half remquo(half x, half y, generic int* quotient) { int second; half first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN half2 remquo(half2 x, half2 y, generic int2* quotient) { int quotient_lo; int quotient_hi; half2 result = (half2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN half3 remquo(half3 x, half3 y, generic int3* quotient) { int2 quotient_xy; int quotient_z; half3 result = (half3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN half4 remquo(half4 x, half4 y, generic int4* quotient) { int2 quotient_lo; int2 quotient_hi; half4 result = (half4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN half8 remquo(half8 x, half8 y, generic int8* quotient) { int4 quotient_lo; int4 quotient_hi; half8 result = (half8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN half16 remquo(half16 x, half16 y, generic int16* quotient) { int8 quotient_lo; int8 quotient_hi; half16 result = (half16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN float remquo(float x, float y, global int* quotient) { int second; float first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN float2 remquo(float2 x, float2 y, global int2* quotient) { int quotient_lo; int quotient_hi; float2 result = (float2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN float3 remquo(float3 x, float3 y, global int3* quotient) { int2 quotient_xy; int quotient_z; float3 result = (float3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN float4 remquo(float4 x, float4 y, global int4* quotient) { int2 quotient_lo; int2 quotient_hi; float4 result = (float4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN float8 remquo(float8 x, float8 y, global int8* quotient) { int4 quotient_lo; int4 quotient_hi; float8 result = (float8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN float16 remquo(float16 x, float16 y, global int16* quotient) { int8 quotient_lo; int8 quotient_hi; float16 result = (float16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN float remquo(float x, float y, local int* quotient) { int second; float first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN float2 remquo(float2 x, float2 y, local int2* quotient) { int quotient_lo; int quotient_hi; float2 result = (float2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN float3 remquo(float3 x, float3 y, local int3* quotient) { int2 quotient_xy; int quotient_z; float3 result = (float3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN float4 remquo(float4 x, float4 y, local int4* quotient) { int2 quotient_lo; int2 quotient_hi; float4 result = (float4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN float8 remquo(float8 x, float8 y, local int8* quotient) { int4 quotient_lo; int4 quotient_hi; float8 result = (float8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN float16 remquo(float16 x, float16 y, local int16* quotient) { int8 quotient_lo; int8 quotient_hi; float16 result = (float16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN float remquo(float x, float y, private int* quotient) { int second; float first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN float2 remquo(float2 x, float2 y, private int2* quotient) { int quotient_lo; int quotient_hi; float2 result = (float2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN float3 remquo(float3 x, float3 y, private int3* quotient) { int2 quotient_xy; int quotient_z; float3 result = (float3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN float4 remquo(float4 x, float4 y, private int4* quotient) { int2 quotient_lo; int2 quotient_hi; float4 result = (float4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN float8 remquo(float8 x, float8 y, private int8* quotient) { int4 quotient_lo; int4 quotient_hi; float8 result = (float8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN float16 remquo(float16 x, float16 y, private int16* quotient) { int8 quotient_lo; int8 quotient_hi; float16 result = (float16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN float remquo(float x, float y, generic int* quotient) { int second; float first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN float2 remquo(float2 x, float2 y, generic int2* quotient) { int quotient_lo; int quotient_hi; float2 result = (float2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN float3 remquo(float3 x, float3 y, generic int3* quotient) { int2 quotient_xy; int quotient_z; float3 result = (float3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN float4 remquo(float4 x, float4 y, generic int4* quotient) { int2 quotient_lo; int2 quotient_hi; float4 result = (float4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN float8 remquo(float8 x, float8 y, generic int8* quotient) { int4 quotient_lo; int4 quotient_hi; float8 result = (float8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN float16 remquo(float16 x, float16 y, generic int16* quotient) { int8 quotient_lo; int8 quotient_hi; float16 result = (float16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN double remquo(double x, double y, global int* quotient) { int second; double first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN double2 remquo(double2 x, double2 y, global int2* quotient) { int quotient_lo; int quotient_hi; double2 result = (double2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN double3 remquo(double3 x, double3 y, global int3* quotient) { int2 quotient_xy; int quotient_z; double3 result = (double3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN double4 remquo(double4 x, double4 y, global int4* quotient) { int2 quotient_lo; int2 quotient_hi; double4 result = (double4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN double8 remquo(double8 x, double8 y, global int8* quotient) { int4 quotient_lo; int4 quotient_hi; double8 result = (double8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN double16 remquo(double16 x, double16 y, global int16* quotient) { int8 quotient_lo; int8 quotient_hi; double16 result = (double16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN double remquo(double x, double y, local int* quotient) { int second; double first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN double2 remquo(double2 x, double2 y, local int2* quotient) { int quotient_lo; int quotient_hi; double2 result = (double2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN double3 remquo(double3 x, double3 y, local int3* quotient) { int2 quotient_xy; int quotient_z; double3 result = (double3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN double4 remquo(double4 x, double4 y, local int4* quotient) { int2 quotient_lo; int2 quotient_hi; double4 result = (double4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN double8 remquo(double8 x, double8 y, local int8* quotient) { int4 quotient_lo; int4 quotient_hi; double8 result = (double8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN double16 remquo(double16 x, double16 y, local int16* quotient) { int8 quotient_lo; int8 quotient_hi; double16 result = (double16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN double remquo(double x, double y, private int* quotient) { int second; double first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN double2 remquo(double2 x, double2 y, private int2* quotient) { int quotient_lo; int quotient_hi; double2 result = (double2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN double3 remquo(double3 x, double3 y, private int3* quotient) { int2 quotient_xy; int quotient_z; double3 result = (double3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN double4 remquo(double4 x, double4 y, private int4* quotient) { int2 quotient_lo; int2 quotient_hi; double4 result = (double4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN double8 remquo(double8 x, double8 y, private int8* quotient) { int4 quotient_lo; int4 quotient_hi; double8 result = (double8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN double16 remquo(double16 x, double16 y, private int16* quotient) { int8 quotient_lo; int8 quotient_hi; double16 result = (double16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
FN double remquo(double x, double y, generic int* quotient) { int second; double first = remainder_and_quotient(x, y, &second); *quotient = second; return first; }
FN double2 remquo(double2 x, double2 y, generic int2* quotient) { int quotient_lo; int quotient_hi; double2 result = (double2)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int2)(quotient_lo, quotient_hi); return result; }
FN double3 remquo(double3 x, double3 y, generic int3* quotient) { int2 quotient_xy; int quotient_z; double3 result = (double3)(remquo(x.xy, y.xy, &quotient_xy), remquo(x.z, y.z, &quotient_z)); *quotient = (int3)(quotient_xy, quotient_z); return result; }
FN double4 remquo(double4 x, double4 y, generic int4* quotient) { int2 quotient_lo; int2 quotient_hi; double4 result = (double4)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int4)(quotient_lo, quotient_hi); return result; }
FN double8 remquo(double8 x, double8 y, generic int8* quotient) { int4 quotient_lo; int4 quotient_hi; double8 result = (double8)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int8)(quotient_lo, quotient_hi); return result; }
FN double16 remquo(double16 x, double16 y, generic int16* quotient) { int8 quotient_lo; int8 quotient_hi; double16 result = (double16)(remquo(x.lo, y.lo, &quotient_lo), remquo(x.hi, y.hi, &quotient_hi)); *quotient = (int16)(quotient_lo, quotient_hi); return result; }
