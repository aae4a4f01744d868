// Math: gamma function. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_gamma.toml, libocl-gen/algorithms/math_common.cl, libocl-gen/algorithms/fits/constants.cl, libocl-gen/algorithms/fits/exp.cl, libocl-gen/algorithms/math_exp_core.cl, libocl-gen/algorithms/fits/log.cl, libocl-gen/algorithms/math_log_core.cl, libocl-gen/algorithms/fits/gamma.cl, libocl-gen/algorithms/math_gamma.cl.

#include "libocl.h"

#include "math_common.h"

#include "fits_constants.h"

#include "fits_exp.h"

#include "math_exp_core.h"

#include "fits_log.h"

#include "math_log_core.h"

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
