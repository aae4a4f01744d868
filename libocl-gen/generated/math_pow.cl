// Math: powers. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_pow.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/exp.cl, libocl-gen/algorithms/math_exp_core.cl, libocl-gen/algorithms/fits/log.cl, libocl-gen/algorithms/math_log_core.cl, libocl-gen/algorithms/math_pow.cl.

#include "libocl.h"

#include "math_common.h"

#include "fits_constants.h"

#include "fits_exp.h"

#include "math_exp_core.h"

#include "fits_log.h"

#include "math_log_core.h"

// Powers, as exp(y * log(x)) with the logarithm and the product in two parts.

#undef real
#define real float

// x^(y + y_lo), for an x that is not negative. 0^0, inf^0 and 1^inf are NaN.
HELPER real power(real x, real y, real y_lo) {
    float2 logarithm = long_log(x), product = pair_product(logarithm, y);
    product.s1 = FMA(logarithm.s0, y_lo, product.s1);
    return exp_of_pair(product, (real)1);
}

// pow(x, y), given |x|^y.
HELPER real signed_power(real x, real y, real magnitude) {
    bool whole = RINT(y) == y, odd = whole & (RINT(0.5f * y) != 0.5f * y);
    real result = odd ? flipped(magnitude, top(x)) : magnitude;
    result = !whole & (x < 0) & (x > -INF) ? NAN : result;
    return (y == 0) | (x == 1) | ((x == -1) & (ABS(y) == INF)) ? 1 : result;
}

HELPER real precise_pow(real x, real y) { return signed_power(x, y, power(ABS(x), y, (real)0)); }
HELPER real precise_powr(real x, real y) { return power(x, y, (real)0); }

FN real pow(real x, real y) {
    return RELAXED ? signed_power(x, y, (real)__gen_exp2(y * __gen_log2(ABS(x)))) : precise_pow(x, y);
}

FN real powr(real x, real y) { return RELAXED ? __gen_exp2(y * __gen_log2(x)) : precise_powr(x, y); }

FN real pown(real x, int n) {
    // A float does not hold every int.
    float2 y = SINGLE ? exact_sum((real)(n & ~255), (real)(n & 255)) : (float2)(n, 0);
    return n == 0 ? 1 : flipped(power(ABS(x), y.s0, y.s1), top(x) & (uint)n << 31);
}

FN real rootn(real x, int n) {
    real y = reciprocal((real)n), magnitude = power(ABS(x), y, FMA(-(real)n, y, 1) * y);
    return (n == 0) | ((x < 0) & ~n) ? NAN : flipped(magnitude, top(x) & (uint)n << 31);
}

#undef real
#define real double

// x^(y + y_lo), for an x that is not negative. 0^0, inf^0 and 1^inf are NaN.
HELPER real power(real x, real y, real y_lo) {
    double2 logarithm = long_log(x), product = pair_product(logarithm, y);
    product.s1 = FMA(logarithm.s0, y_lo, product.s1);
    return exp_of_pair(product, (real)1);
}

// pow(x, y), given |x|^y.
HELPER real signed_power(real x, real y, real magnitude) {
    bool whole = RINT(y) == y, odd = whole & (RINT(0.5f * y) != 0.5f * y);
    real result = odd ? flipped(magnitude, top(x)) : magnitude;
    result = !whole & (x < 0) & (x > -INF) ? NAN : result;
    return (y == 0) | (x == 1) | ((x == -1) & (ABS(y) == INF)) ? 1 : result;
}

HELPER real precise_pow(real x, real y) { return signed_power(x, y, power(ABS(x), y, (real)0)); }
HELPER real precise_powr(real x, real y) { return power(x, y, (real)0); }

FN real pow(real x, real y) {
    return RELAXED ? signed_power(x, y, (real)__gen_exp2(y * __gen_log2(ABS(x)))) : precise_pow(x, y);
}

FN real powr(real x, real y) { return RELAXED ? __gen_exp2(y * __gen_log2(x)) : precise_powr(x, y); }

FN real pown(real x, int n) {
    // A float does not hold every int.
    double2 y = SINGLE ? exact_sum((real)(n & ~255), (real)(n & 255)) : (double2)(n, 0);
    return n == 0 ? 1 : flipped(power(ABS(x), y.s0, y.s1), top(x) & (uint)n << 31);
}

FN real rootn(real x, int n) {
    real y = reciprocal((real)n), magnitude = power(ABS(x), y, FMA(-(real)n, y, 1) * y);
    return (n == 0) | ((x < 0) & ~n) ? NAN : flipped(magnitude, top(x) & (uint)n << 31);
}

HALF_2(pow, precise_pow)
HALF_2(powr, precise_powr)
FN half pown(half x, int n) { return (half)pown((float)x, n); }
FN half rootn(half x, int n) { return (half)rootn((float)x, n); }

// $Tn pow($Tn x, $Tn y)
FN half2 pow(half2 x, half2 y) { return (half2)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN half3 pow(half3 x, half3 y) { return (half3)(pow(x.xy, y.xy), pow(x.z, y.z)); }
FN half4 pow(half4 x, half4 y) { return (half4)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN half8 pow(half8 x, half8 y) { return (half8)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN half16 pow(half16 x, half16 y) { return (half16)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN float2 pow(float2 x, float2 y) { return (float2)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN float3 pow(float3 x, float3 y) { return (float3)(pow(x.xy, y.xy), pow(x.z, y.z)); }
FN float4 pow(float4 x, float4 y) { return (float4)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN float8 pow(float8 x, float8 y) { return (float8)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN float16 pow(float16 x, float16 y) { return (float16)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN double2 pow(double2 x, double2 y) { return (double2)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN double3 pow(double3 x, double3 y) { return (double3)(pow(x.xy, y.xy), pow(x.z, y.z)); }
FN double4 pow(double4 x, double4 y) { return (double4)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN double8 pow(double8 x, double8 y) { return (double8)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }
FN double16 pow(double16 x, double16 y) { return (double16)(pow(x.lo, y.lo), pow(x.hi, y.hi)); }

// $Tn powr($Tn x, $Tn y)
FN half2 powr(half2 x, half2 y) { return (half2)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN half3 powr(half3 x, half3 y) { return (half3)(powr(x.xy, y.xy), powr(x.z, y.z)); }
FN half4 powr(half4 x, half4 y) { return (half4)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN half8 powr(half8 x, half8 y) { return (half8)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN half16 powr(half16 x, half16 y) { return (half16)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN float2 powr(float2 x, float2 y) { return (float2)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN float3 powr(float3 x, float3 y) { return (float3)(powr(x.xy, y.xy), powr(x.z, y.z)); }
FN float4 powr(float4 x, float4 y) { return (float4)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN float8 powr(float8 x, float8 y) { return (float8)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN float16 powr(float16 x, float16 y) { return (float16)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN double2 powr(double2 x, double2 y) { return (double2)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN double3 powr(double3 x, double3 y) { return (double3)(powr(x.xy, y.xy), powr(x.z, y.z)); }
FN double4 powr(double4 x, double4 y) { return (double4)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN double8 powr(double8 x, double8 y) { return (double8)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }
FN double16 powr(double16 x, double16 y) { return (double16)(powr(x.lo, y.lo), powr(x.hi, y.hi)); }

// $Tn pown($Tn x, int$n n)
FN half2 pown(half2 x, int2 n) { return (half2)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN half3 pown(half3 x, int3 n) { return (half3)(pown(x.xy, n.xy), pown(x.z, n.z)); }
FN half4 pown(half4 x, int4 n) { return (half4)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN half8 pown(half8 x, int8 n) { return (half8)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN half16 pown(half16 x, int16 n) { return (half16)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN float2 pown(float2 x, int2 n) { return (float2)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN float3 pown(float3 x, int3 n) { return (float3)(pown(x.xy, n.xy), pown(x.z, n.z)); }
FN float4 pown(float4 x, int4 n) { return (float4)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN float8 pown(float8 x, int8 n) { return (float8)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN float16 pown(float16 x, int16 n) { return (float16)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN double2 pown(double2 x, int2 n) { return (double2)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN double3 pown(double3 x, int3 n) { return (double3)(pown(x.xy, n.xy), pown(x.z, n.z)); }
FN double4 pown(double4 x, int4 n) { return (double4)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN double8 pown(double8 x, int8 n) { return (double8)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }
FN double16 pown(double16 x, int16 n) { return (double16)(pown(x.lo, n.lo), pown(x.hi, n.hi)); }

// $Tn rootn($Tn x, int$n n)
FN half2 rootn(half2 x, int2 n) { return (half2)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN half3 rootn(half3 x, int3 n) { return (half3)(rootn(x.xy, n.xy), rootn(x.z, n.z)); }
FN half4 rootn(half4 x, int4 n) { return (half4)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN half8 rootn(half8 x, int8 n) { return (half8)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN half16 rootn(half16 x, int16 n) { return (half16)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN float2 rootn(float2 x, int2 n) { return (float2)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN float3 rootn(float3 x, int3 n) { return (float3)(rootn(x.xy, n.xy), rootn(x.z, n.z)); }
FN float4 rootn(float4 x, int4 n) { return (float4)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN float8 rootn(float8 x, int8 n) { return (float8)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN float16 rootn(float16 x, int16 n) { return (float16)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN double2 rootn(double2 x, int2 n) { return (double2)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN double3 rootn(double3 x, int3 n) { return (double3)(rootn(x.xy, n.xy), rootn(x.z, n.z)); }
FN double4 rootn(double4 x, int4 n) { return (double4)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN double8 rootn(double8 x, int8 n) { return (double8)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
FN double16 rootn(double16 x, int16 n) { return (double16)(rootn(x.lo, n.lo), rootn(x.hi, n.hi)); }
