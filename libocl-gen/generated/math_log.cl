// Math: logarithms. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_log.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/log.cl, libocl-gen/algorithms/math_log_core.cl, libocl-gen/algorithms/math_log.cl.

#include "libocl.h"

#include "math_common.h"

#include "fits_constants.h"

#include "fits_log.h"

#include "math_log_core.h"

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
