// Math: native and reduced-accuracy forms. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_native.toml, libocl-gen/algorithms/math_native.cl.

#include "libocl.h"

// The hardware's log2 has a small absolute error, which near 1 is too large a relative one for the half_ functions.
HELPER float rough_log2(float x) {
    float f = x - 1;
    return __builtin_fabsf(f) < 0x1p-7f ? f * __builtin_fmaf(f, -0.5f * M_LOG2E_F, M_LOG2E_F) : __gen_log2(x);
}

// $Tn native_exp($Tn x)
FN float native_exp(float x) { return __gen_exp2(x * M_LOG2E_F); }
FN float2 native_exp(float2 x) { return (float2)(native_exp(x.lo), native_exp(x.hi)); }
FN float3 native_exp(float3 x) { return (float3)(native_exp(x.xy), native_exp(x.z)); }
FN float4 native_exp(float4 x) { return (float4)(native_exp(x.lo), native_exp(x.hi)); }
FN float8 native_exp(float8 x) { return (float8)(native_exp(x.lo), native_exp(x.hi)); }
FN float16 native_exp(float16 x) { return (float16)(native_exp(x.lo), native_exp(x.hi)); }

// $Tn native_exp2($Tn x)
FN float native_exp2(float x) { return __gen_exp2(x); }
FN float2 native_exp2(float2 x) { return (float2)(native_exp2(x.lo), native_exp2(x.hi)); }
FN float3 native_exp2(float3 x) { return (float3)(native_exp2(x.xy), native_exp2(x.z)); }
FN float4 native_exp2(float4 x) { return (float4)(native_exp2(x.lo), native_exp2(x.hi)); }
FN float8 native_exp2(float8 x) { return (float8)(native_exp2(x.lo), native_exp2(x.hi)); }
FN float16 native_exp2(float16 x) { return (float16)(native_exp2(x.lo), native_exp2(x.hi)); }

// $Tn native_exp10($Tn x)
FN float native_exp10(float x) { return __gen_exp2(x * (M_LN10_F * M_LOG2E_F)); }
FN float2 native_exp10(float2 x) { return (float2)(native_exp10(x.lo), native_exp10(x.hi)); }
FN float3 native_exp10(float3 x) { return (float3)(native_exp10(x.xy), native_exp10(x.z)); }
FN float4 native_exp10(float4 x) { return (float4)(native_exp10(x.lo), native_exp10(x.hi)); }
FN float8 native_exp10(float8 x) { return (float8)(native_exp10(x.lo), native_exp10(x.hi)); }
FN float16 native_exp10(float16 x) { return (float16)(native_exp10(x.lo), native_exp10(x.hi)); }

// $Tn native_log($Tn x)
FN float native_log(float x) { return __gen_log2(x) * M_LN2_F; }
FN float2 native_log(float2 x) { return (float2)(native_log(x.lo), native_log(x.hi)); }
FN float3 native_log(float3 x) { return (float3)(native_log(x.xy), native_log(x.z)); }
FN float4 native_log(float4 x) { return (float4)(native_log(x.lo), native_log(x.hi)); }
FN float8 native_log(float8 x) { return (float8)(native_log(x.lo), native_log(x.hi)); }
FN float16 native_log(float16 x) { return (float16)(native_log(x.lo), native_log(x.hi)); }

// $Tn native_log2($Tn x)
FN float native_log2(float x) { return __gen_log2(x); }
FN float2 native_log2(float2 x) { return (float2)(native_log2(x.lo), native_log2(x.hi)); }
FN float3 native_log2(float3 x) { return (float3)(native_log2(x.xy), native_log2(x.z)); }
FN float4 native_log2(float4 x) { return (float4)(native_log2(x.lo), native_log2(x.hi)); }
FN float8 native_log2(float8 x) { return (float8)(native_log2(x.lo), native_log2(x.hi)); }
FN float16 native_log2(float16 x) { return (float16)(native_log2(x.lo), native_log2(x.hi)); }

// $Tn native_log10($Tn x)
FN float native_log10(float x) { return __gen_log2(x) * (M_LN2_F * M_LOG10E_F); }
FN float2 native_log10(float2 x) { return (float2)(native_log10(x.lo), native_log10(x.hi)); }
FN float3 native_log10(float3 x) { return (float3)(native_log10(x.xy), native_log10(x.z)); }
FN float4 native_log10(float4 x) { return (float4)(native_log10(x.lo), native_log10(x.hi)); }
FN float8 native_log10(float8 x) { return (float8)(native_log10(x.lo), native_log10(x.hi)); }
FN float16 native_log10(float16 x) { return (float16)(native_log10(x.lo), native_log10(x.hi)); }

// $Tn native_recip($Tn x)
FN float native_recip(float x) { return __gen_rcp(x); }
FN float2 native_recip(float2 x) { return (float2)(native_recip(x.lo), native_recip(x.hi)); }
FN float3 native_recip(float3 x) { return (float3)(native_recip(x.xy), native_recip(x.z)); }
FN float4 native_recip(float4 x) { return (float4)(native_recip(x.lo), native_recip(x.hi)); }
FN float8 native_recip(float8 x) { return (float8)(native_recip(x.lo), native_recip(x.hi)); }
FN float16 native_recip(float16 x) { return (float16)(native_recip(x.lo), native_recip(x.hi)); }

// $Tn native_rsqrt($Tn x)
FN float native_rsqrt(float x) { return __gen_rsqrt(x); }
FN float2 native_rsqrt(float2 x) { return (float2)(native_rsqrt(x.lo), native_rsqrt(x.hi)); }
FN float3 native_rsqrt(float3 x) { return (float3)(native_rsqrt(x.xy), native_rsqrt(x.z)); }
FN float4 native_rsqrt(float4 x) { return (float4)(native_rsqrt(x.lo), native_rsqrt(x.hi)); }
FN float8 native_rsqrt(float8 x) { return (float8)(native_rsqrt(x.lo), native_rsqrt(x.hi)); }
FN float16 native_rsqrt(float16 x) { return (float16)(native_rsqrt(x.lo), native_rsqrt(x.hi)); }

// $Tn native_sqrt($Tn x)
FN float native_sqrt(float x) { return __gen_sqrt(x); }
FN float2 native_sqrt(float2 x) { return (float2)(native_sqrt(x.lo), native_sqrt(x.hi)); }
FN float3 native_sqrt(float3 x) { return (float3)(native_sqrt(x.xy), native_sqrt(x.z)); }
FN float4 native_sqrt(float4 x) { return (float4)(native_sqrt(x.lo), native_sqrt(x.hi)); }
FN float8 native_sqrt(float8 x) { return (float8)(native_sqrt(x.lo), native_sqrt(x.hi)); }
FN float16 native_sqrt(float16 x) { return (float16)(native_sqrt(x.lo), native_sqrt(x.hi)); }

// $Tn native_sin($Tn x)
FN float native_sin(float x) { return __gen_sin(x); }
FN float2 native_sin(float2 x) { return (float2)(native_sin(x.lo), native_sin(x.hi)); }
FN float3 native_sin(float3 x) { return (float3)(native_sin(x.xy), native_sin(x.z)); }
FN float4 native_sin(float4 x) { return (float4)(native_sin(x.lo), native_sin(x.hi)); }
FN float8 native_sin(float8 x) { return (float8)(native_sin(x.lo), native_sin(x.hi)); }
FN float16 native_sin(float16 x) { return (float16)(native_sin(x.lo), native_sin(x.hi)); }

// $Tn native_cos($Tn x)
FN float native_cos(float x) { return __gen_cos(x); }
FN float2 native_cos(float2 x) { return (float2)(native_cos(x.lo), native_cos(x.hi)); }
FN float3 native_cos(float3 x) { return (float3)(native_cos(x.xy), native_cos(x.z)); }
FN float4 native_cos(float4 x) { return (float4)(native_cos(x.lo), native_cos(x.hi)); }
FN float8 native_cos(float8 x) { return (float8)(native_cos(x.lo), native_cos(x.hi)); }
FN float16 native_cos(float16 x) { return (float16)(native_cos(x.lo), native_cos(x.hi)); }

// $Tn native_tan($Tn x)
FN float native_tan(float x) { return __gen_sin(x) * __gen_rcp(__gen_cos(x)); }
FN float2 native_tan(float2 x) { return (float2)(native_tan(x.lo), native_tan(x.hi)); }
FN float3 native_tan(float3 x) { return (float3)(native_tan(x.xy), native_tan(x.z)); }
FN float4 native_tan(float4 x) { return (float4)(native_tan(x.lo), native_tan(x.hi)); }
FN float8 native_tan(float8 x) { return (float8)(native_tan(x.lo), native_tan(x.hi)); }
FN float16 native_tan(float16 x) { return (float16)(native_tan(x.lo), native_tan(x.hi)); }

// $Tn native_divide($Tn x, $Tn y)
FN float native_divide(float x, float y) { return x * __gen_rcp(y); }
FN float2 native_divide(float2 x, float2 y) { return (float2)(native_divide(x.lo, y.lo), native_divide(x.hi, y.hi)); }
FN float3 native_divide(float3 x, float3 y) { return (float3)(native_divide(x.xy, y.xy), native_divide(x.z, y.z)); }
FN float4 native_divide(float4 x, float4 y) { return (float4)(native_divide(x.lo, y.lo), native_divide(x.hi, y.hi)); }
FN float8 native_divide(float8 x, float8 y) { return (float8)(native_divide(x.lo, y.lo), native_divide(x.hi, y.hi)); }
FN float16 native_divide(float16 x, float16 y) { return (float16)(native_divide(x.lo, y.lo), native_divide(x.hi, y.hi)); }

// $Tn native_powr($Tn x, $Tn y)
FN float native_powr(float x, float y) { return __gen_pow(x, y); }
FN float2 native_powr(float2 x, float2 y) { return (float2)(native_powr(x.lo, y.lo), native_powr(x.hi, y.hi)); }
FN float3 native_powr(float3 x, float3 y) { return (float3)(native_powr(x.xy, y.xy), native_powr(x.z, y.z)); }
FN float4 native_powr(float4 x, float4 y) { return (float4)(native_powr(x.lo, y.lo), native_powr(x.hi, y.hi)); }
FN float8 native_powr(float8 x, float8 y) { return (float8)(native_powr(x.lo, y.lo), native_powr(x.hi, y.hi)); }
FN float16 native_powr(float16 x, float16 y) { return (float16)(native_powr(x.lo, y.lo), native_powr(x.hi, y.hi)); }

// $Tn half_exp($Tn x)
FN float half_exp(float x) { return __gen_exp2(x * M_LOG2E_F); }
FN float2 half_exp(float2 x) { return (float2)(half_exp(x.lo), half_exp(x.hi)); }
FN float3 half_exp(float3 x) { return (float3)(half_exp(x.xy), half_exp(x.z)); }
FN float4 half_exp(float4 x) { return (float4)(half_exp(x.lo), half_exp(x.hi)); }
FN float8 half_exp(float8 x) { return (float8)(half_exp(x.lo), half_exp(x.hi)); }
FN float16 half_exp(float16 x) { return (float16)(half_exp(x.lo), half_exp(x.hi)); }

// $Tn half_exp2($Tn x)
FN float half_exp2(float x) { return __gen_exp2(x); }
FN float2 half_exp2(float2 x) { return (float2)(half_exp2(x.lo), half_exp2(x.hi)); }
FN float3 half_exp2(float3 x) { return (float3)(half_exp2(x.xy), half_exp2(x.z)); }
FN float4 half_exp2(float4 x) { return (float4)(half_exp2(x.lo), half_exp2(x.hi)); }
FN float8 half_exp2(float8 x) { return (float8)(half_exp2(x.lo), half_exp2(x.hi)); }
FN float16 half_exp2(float16 x) { return (float16)(half_exp2(x.lo), half_exp2(x.hi)); }

// $Tn half_exp10($Tn x)
FN float half_exp10(float x) { return __gen_exp2(x * (M_LN10_F * M_LOG2E_F)); }
FN float2 half_exp10(float2 x) { return (float2)(half_exp10(x.lo), half_exp10(x.hi)); }
FN float3 half_exp10(float3 x) { return (float3)(half_exp10(x.xy), half_exp10(x.z)); }
FN float4 half_exp10(float4 x) { return (float4)(half_exp10(x.lo), half_exp10(x.hi)); }
FN float8 half_exp10(float8 x) { return (float8)(half_exp10(x.lo), half_exp10(x.hi)); }
FN float16 half_exp10(float16 x) { return (float16)(half_exp10(x.lo), half_exp10(x.hi)); }

// $Tn half_log($Tn x)
FN float half_log(float x) { return rough_log2(x) * M_LN2_F; }
FN float2 half_log(float2 x) { return (float2)(half_log(x.lo), half_log(x.hi)); }
FN float3 half_log(float3 x) { return (float3)(half_log(x.xy), half_log(x.z)); }
FN float4 half_log(float4 x) { return (float4)(half_log(x.lo), half_log(x.hi)); }
FN float8 half_log(float8 x) { return (float8)(half_log(x.lo), half_log(x.hi)); }
FN float16 half_log(float16 x) { return (float16)(half_log(x.lo), half_log(x.hi)); }

// $Tn half_log2($Tn x)
FN float half_log2(float x) { return rough_log2(x); }
FN float2 half_log2(float2 x) { return (float2)(half_log2(x.lo), half_log2(x.hi)); }
FN float3 half_log2(float3 x) { return (float3)(half_log2(x.xy), half_log2(x.z)); }
FN float4 half_log2(float4 x) { return (float4)(half_log2(x.lo), half_log2(x.hi)); }
FN float8 half_log2(float8 x) { return (float8)(half_log2(x.lo), half_log2(x.hi)); }
FN float16 half_log2(float16 x) { return (float16)(half_log2(x.lo), half_log2(x.hi)); }

// $Tn half_log10($Tn x)
FN float half_log10(float x) { return rough_log2(x) * (M_LN2_F * M_LOG10E_F); }
FN float2 half_log10(float2 x) { return (float2)(half_log10(x.lo), half_log10(x.hi)); }
FN float3 half_log10(float3 x) { return (float3)(half_log10(x.xy), half_log10(x.z)); }
FN float4 half_log10(float4 x) { return (float4)(half_log10(x.lo), half_log10(x.hi)); }
FN float8 half_log10(float8 x) { return (float8)(half_log10(x.lo), half_log10(x.hi)); }
FN float16 half_log10(float16 x) { return (float16)(half_log10(x.lo), half_log10(x.hi)); }

// $Tn half_recip($Tn x)
FN float half_recip(float x) { return __gen_rcp(x); }
FN float2 half_recip(float2 x) { return (float2)(half_recip(x.lo), half_recip(x.hi)); }
FN float3 half_recip(float3 x) { return (float3)(half_recip(x.xy), half_recip(x.z)); }
FN float4 half_recip(float4 x) { return (float4)(half_recip(x.lo), half_recip(x.hi)); }
FN float8 half_recip(float8 x) { return (float8)(half_recip(x.lo), half_recip(x.hi)); }
FN float16 half_recip(float16 x) { return (float16)(half_recip(x.lo), half_recip(x.hi)); }

// $Tn half_rsqrt($Tn x)
FN float half_rsqrt(float x) { return __gen_rsqrt(x); }
FN float2 half_rsqrt(float2 x) { return (float2)(half_rsqrt(x.lo), half_rsqrt(x.hi)); }
FN float3 half_rsqrt(float3 x) { return (float3)(half_rsqrt(x.xy), half_rsqrt(x.z)); }
FN float4 half_rsqrt(float4 x) { return (float4)(half_rsqrt(x.lo), half_rsqrt(x.hi)); }
FN float8 half_rsqrt(float8 x) { return (float8)(half_rsqrt(x.lo), half_rsqrt(x.hi)); }
FN float16 half_rsqrt(float16 x) { return (float16)(half_rsqrt(x.lo), half_rsqrt(x.hi)); }

// $Tn half_sqrt($Tn x)
FN float half_sqrt(float x) { return __gen_sqrt(x); }
FN float2 half_sqrt(float2 x) { return (float2)(half_sqrt(x.lo), half_sqrt(x.hi)); }
FN float3 half_sqrt(float3 x) { return (float3)(half_sqrt(x.xy), half_sqrt(x.z)); }
FN float4 half_sqrt(float4 x) { return (float4)(half_sqrt(x.lo), half_sqrt(x.hi)); }
FN float8 half_sqrt(float8 x) { return (float8)(half_sqrt(x.lo), half_sqrt(x.hi)); }
FN float16 half_sqrt(float16 x) { return (float16)(half_sqrt(x.lo), half_sqrt(x.hi)); }

// $Tn half_divide($Tn x, $Tn y)
FN float half_divide(float x, float y) { return x / y; }
FN float2 half_divide(float2 x, float2 y) { return (float2)(half_divide(x.lo, y.lo), half_divide(x.hi, y.hi)); }
FN float3 half_divide(float3 x, float3 y) { return (float3)(half_divide(x.xy, y.xy), half_divide(x.z, y.z)); }
FN float4 half_divide(float4 x, float4 y) { return (float4)(half_divide(x.lo, y.lo), half_divide(x.hi, y.hi)); }
FN float8 half_divide(float8 x, float8 y) { return (float8)(half_divide(x.lo, y.lo), half_divide(x.hi, y.hi)); }
FN float16 half_divide(float16 x, float16 y) { return (float16)(half_divide(x.lo, y.lo), half_divide(x.hi, y.hi)); }

// $Tn half_powr($Tn x, $Tn y)
FN float half_powr(float x, float y) { return __gen_exp2(y * log2(x)); }
FN float2 half_powr(float2 x, float2 y) { return (float2)(half_powr(x.lo, y.lo), half_powr(x.hi, y.hi)); }
FN float3 half_powr(float3 x, float3 y) { return (float3)(half_powr(x.xy, y.xy), half_powr(x.z, y.z)); }
FN float4 half_powr(float4 x, float4 y) { return (float4)(half_powr(x.lo, y.lo), half_powr(x.hi, y.hi)); }
FN float8 half_powr(float8 x, float8 y) { return (float8)(half_powr(x.lo, y.lo), half_powr(x.hi, y.hi)); }
FN float16 half_powr(float16 x, float16 y) { return (float16)(half_powr(x.lo, y.lo), half_powr(x.hi, y.hi)); }
