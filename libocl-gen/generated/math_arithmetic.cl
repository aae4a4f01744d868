// Math: arithmetic. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/math_arithmetic.toml.

#include "libocl.h"

// $Tn fabs($Tn x)
FN half fabs(half x) { return __builtin_elementwise_abs(x); }
FN half2 fabs(half2 x) { return (half2)(fabs(x.lo), fabs(x.hi)); }
FN half3 fabs(half3 x) { return (half3)(fabs(x.xy), fabs(x.z)); }
FN half4 fabs(half4 x) { return (half4)(fabs(x.lo), fabs(x.hi)); }
FN half8 fabs(half8 x) { return (half8)(fabs(x.lo), fabs(x.hi)); }
FN half16 fabs(half16 x) { return (half16)(fabs(x.lo), fabs(x.hi)); }
FN float fabs(float x) { return __builtin_elementwise_abs(x); }
FN float2 fabs(float2 x) { return (float2)(fabs(x.lo), fabs(x.hi)); }
FN float3 fabs(float3 x) { return (float3)(fabs(x.xy), fabs(x.z)); }
FN float4 fabs(float4 x) { return (float4)(fabs(x.lo), fabs(x.hi)); }
FN float8 fabs(float8 x) { return (float8)(fabs(x.lo), fabs(x.hi)); }
FN float16 fabs(float16 x) { return (float16)(fabs(x.lo), fabs(x.hi)); }
FN double fabs(double x) { return __builtin_elementwise_abs(x); }
FN double2 fabs(double2 x) { return (double2)(fabs(x.lo), fabs(x.hi)); }
FN double3 fabs(double3 x) { return (double3)(fabs(x.xy), fabs(x.z)); }
FN double4 fabs(double4 x) { return (double4)(fabs(x.lo), fabs(x.hi)); }
FN double8 fabs(double8 x) { return (double8)(fabs(x.lo), fabs(x.hi)); }
FN double16 fabs(double16 x) { return (double16)(fabs(x.lo), fabs(x.hi)); }

// $Tn copysign($Tn x, $Tn y)
FN half copysign(half x, half y) { return __builtin_elementwise_copysign(x, y); }
FN half2 copysign(half2 x, half2 y) { return (half2)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN half3 copysign(half3 x, half3 y) { return (half3)(copysign(x.xy, y.xy), copysign(x.z, y.z)); }
FN half4 copysign(half4 x, half4 y) { return (half4)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN half8 copysign(half8 x, half8 y) { return (half8)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN half16 copysign(half16 x, half16 y) { return (half16)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN float copysign(float x, float y) { return __builtin_elementwise_copysign(x, y); }
FN float2 copysign(float2 x, float2 y) { return (float2)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN float3 copysign(float3 x, float3 y) { return (float3)(copysign(x.xy, y.xy), copysign(x.z, y.z)); }
FN float4 copysign(float4 x, float4 y) { return (float4)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN float8 copysign(float8 x, float8 y) { return (float8)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN float16 copysign(float16 x, float16 y) { return (float16)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN double copysign(double x, double y) { return __builtin_elementwise_copysign(x, y); }
FN double2 copysign(double2 x, double2 y) { return (double2)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN double3 copysign(double3 x, double3 y) { return (double3)(copysign(x.xy, y.xy), copysign(x.z, y.z)); }
FN double4 copysign(double4 x, double4 y) { return (double4)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN double8 copysign(double8 x, double8 y) { return (double8)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }
FN double16 copysign(double16 x, double16 y) { return (double16)(copysign(x.lo, y.lo), copysign(x.hi, y.hi)); }

// $Tn fma($Tn x, $Tn y, $Tn z)
FN half fma(half x, half y, half z) { return __builtin_elementwise_fma(x, y, z); }
FN half2 fma(half2 x, half2 y, half2 z) { return (half2)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN half3 fma(half3 x, half3 y, half3 z) { return (half3)(fma(x.xy, y.xy, z.xy), fma(x.z, y.z, z.z)); }
FN half4 fma(half4 x, half4 y, half4 z) { return (half4)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN half8 fma(half8 x, half8 y, half8 z) { return (half8)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN half16 fma(half16 x, half16 y, half16 z) { return (half16)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN float fma(float x, float y, float z) { return __builtin_elementwise_fma(x, y, z); }
FN float2 fma(float2 x, float2 y, float2 z) { return (float2)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN float3 fma(float3 x, float3 y, float3 z) { return (float3)(fma(x.xy, y.xy, z.xy), fma(x.z, y.z, z.z)); }
FN float4 fma(float4 x, float4 y, float4 z) { return (float4)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN float8 fma(float8 x, float8 y, float8 z) { return (float8)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN float16 fma(float16 x, float16 y, float16 z) { return (float16)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN double fma(double x, double y, double z) { return __builtin_elementwise_fma(x, y, z); }
FN double2 fma(double2 x, double2 y, double2 z) { return (double2)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN double3 fma(double3 x, double3 y, double3 z) { return (double3)(fma(x.xy, y.xy, z.xy), fma(x.z, y.z, z.z)); }
FN double4 fma(double4 x, double4 y, double4 z) { return (double4)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN double8 fma(double8 x, double8 y, double8 z) { return (double8)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }
FN double16 fma(double16 x, double16 y, double16 z) { return (double16)(fma(x.lo, y.lo, z.lo), fma(x.hi, y.hi, z.hi)); }

// $Tn mad($Tn x, $Tn y, $Tn z)
FN half mad(half x, half y, half z) { return __builtin_elementwise_fma(x, y, z); }
FN half2 mad(half2 x, half2 y, half2 z) { return (half2)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN half3 mad(half3 x, half3 y, half3 z) { return (half3)(mad(x.xy, y.xy, z.xy), mad(x.z, y.z, z.z)); }
FN half4 mad(half4 x, half4 y, half4 z) { return (half4)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN half8 mad(half8 x, half8 y, half8 z) { return (half8)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN half16 mad(half16 x, half16 y, half16 z) { return (half16)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN float mad(float x, float y, float z) { return __builtin_elementwise_fma(x, y, z); }
FN float2 mad(float2 x, float2 y, float2 z) { return (float2)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN float3 mad(float3 x, float3 y, float3 z) { return (float3)(mad(x.xy, y.xy, z.xy), mad(x.z, y.z, z.z)); }
FN float4 mad(float4 x, float4 y, float4 z) { return (float4)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN float8 mad(float8 x, float8 y, float8 z) { return (float8)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN float16 mad(float16 x, float16 y, float16 z) { return (float16)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN double mad(double x, double y, double z) { return __builtin_elementwise_fma(x, y, z); }
FN double2 mad(double2 x, double2 y, double2 z) { return (double2)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN double3 mad(double3 x, double3 y, double3 z) { return (double3)(mad(x.xy, y.xy, z.xy), mad(x.z, y.z, z.z)); }
FN double4 mad(double4 x, double4 y, double4 z) { return (double4)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN double8 mad(double8 x, double8 y, double8 z) { return (double8)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }
FN double16 mad(double16 x, double16 y, double16 z) { return (double16)(mad(x.lo, y.lo, z.lo), mad(x.hi, y.hi, z.hi)); }

// $Tn fmax($Tn x, $Tn y)
FN half fmax(half x, half y) { return __builtin_elementwise_max(x, y); }
FN half2 fmax(half2 x, half2 y) { return (half2)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN half3 fmax(half3 x, half3 y) { return (half3)(fmax(x.xy, y.xy), fmax(x.z, y.z)); }
FN half4 fmax(half4 x, half4 y) { return (half4)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN half8 fmax(half8 x, half8 y) { return (half8)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN half16 fmax(half16 x, half16 y) { return (half16)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN float fmax(float x, float y) { return __builtin_elementwise_max(x, y); }
FN float2 fmax(float2 x, float2 y) { return (float2)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN float3 fmax(float3 x, float3 y) { return (float3)(fmax(x.xy, y.xy), fmax(x.z, y.z)); }
FN float4 fmax(float4 x, float4 y) { return (float4)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN float8 fmax(float8 x, float8 y) { return (float8)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN float16 fmax(float16 x, float16 y) { return (float16)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN double fmax(double x, double y) { return __builtin_elementwise_max(x, y); }
FN double2 fmax(double2 x, double2 y) { return (double2)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN double3 fmax(double3 x, double3 y) { return (double3)(fmax(x.xy, y.xy), fmax(x.z, y.z)); }
FN double4 fmax(double4 x, double4 y) { return (double4)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN double8 fmax(double8 x, double8 y) { return (double8)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }
FN double16 fmax(double16 x, double16 y) { return (double16)(fmax(x.lo, y.lo), fmax(x.hi, y.hi)); }

// $Tn fmax($Tn x, $T y)
FN half2 fmax(half2 x, half y) { return (half2)(fmax(x.lo, y), fmax(x.hi, y)); }
FN half3 fmax(half3 x, half y) { return (half3)(fmax(x.xy, y), fmax(x.z, y)); }
FN half4 fmax(half4 x, half y) { return (half4)(fmax(x.lo, y), fmax(x.hi, y)); }
FN half8 fmax(half8 x, half y) { return (half8)(fmax(x.lo, y), fmax(x.hi, y)); }
FN half16 fmax(half16 x, half y) { return (half16)(fmax(x.lo, y), fmax(x.hi, y)); }
FN float2 fmax(float2 x, float y) { return (float2)(fmax(x.lo, y), fmax(x.hi, y)); }
FN float3 fmax(float3 x, float y) { return (float3)(fmax(x.xy, y), fmax(x.z, y)); }
FN float4 fmax(float4 x, float y) { return (float4)(fmax(x.lo, y), fmax(x.hi, y)); }
FN float8 fmax(float8 x, float y) { return (float8)(fmax(x.lo, y), fmax(x.hi, y)); }
FN float16 fmax(float16 x, float y) { return (float16)(fmax(x.lo, y), fmax(x.hi, y)); }
FN double2 fmax(double2 x, double y) { return (double2)(fmax(x.lo, y), fmax(x.hi, y)); }
FN double3 fmax(double3 x, double y) { return (double3)(fmax(x.xy, y), fmax(x.z, y)); }
FN double4 fmax(double4 x, double y) { return (double4)(fmax(x.lo, y), fmax(x.hi, y)); }
FN double8 fmax(double8 x, double y) { return (double8)(fmax(x.lo, y), fmax(x.hi, y)); }
FN double16 fmax(double16 x, double y) { return (double16)(fmax(x.lo, y), fmax(x.hi, y)); }

// $Tn fmin($Tn x, $Tn y)
FN half fmin(half x, half y) { return __builtin_elementwise_min(x, y); }
FN half2 fmin(half2 x, half2 y) { return (half2)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN half3 fmin(half3 x, half3 y) { return (half3)(fmin(x.xy, y.xy), fmin(x.z, y.z)); }
FN half4 fmin(half4 x, half4 y) { return (half4)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN half8 fmin(half8 x, half8 y) { return (half8)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN half16 fmin(half16 x, half16 y) { return (half16)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN float fmin(float x, float y) { return __builtin_elementwise_min(x, y); }
FN float2 fmin(float2 x, float2 y) { return (float2)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN float3 fmin(float3 x, float3 y) { return (float3)(fmin(x.xy, y.xy), fmin(x.z, y.z)); }
FN float4 fmin(float4 x, float4 y) { return (float4)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN float8 fmin(float8 x, float8 y) { return (float8)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN float16 fmin(float16 x, float16 y) { return (float16)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN double fmin(double x, double y) { return __builtin_elementwise_min(x, y); }
FN double2 fmin(double2 x, double2 y) { return (double2)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN double3 fmin(double3 x, double3 y) { return (double3)(fmin(x.xy, y.xy), fmin(x.z, y.z)); }
FN double4 fmin(double4 x, double4 y) { return (double4)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN double8 fmin(double8 x, double8 y) { return (double8)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }
FN double16 fmin(double16 x, double16 y) { return (double16)(fmin(x.lo, y.lo), fmin(x.hi, y.hi)); }

// $Tn fmin($Tn x, $T y)
FN half2 fmin(half2 x, half y) { return (half2)(fmin(x.lo, y), fmin(x.hi, y)); }
FN half3 fmin(half3 x, half y) { return (half3)(fmin(x.xy, y), fmin(x.z, y)); }
FN half4 fmin(half4 x, half y) { return (half4)(fmin(x.lo, y), fmin(x.hi, y)); }
FN half8 fmin(half8 x, half y) { return (half8)(fmin(x.lo, y), fmin(x.hi, y)); }
FN half16 fmin(half16 x, half y) { return (half16)(fmin(x.lo, y), fmin(x.hi, y)); }
FN float2 fmin(float2 x, float y) { return (float2)(fmin(x.lo, y), fmin(x.hi, y)); }
FN float3 fmin(float3 x, float y) { return (float3)(fmin(x.xy, y), fmin(x.z, y)); }
FN float4 fmin(float4 x, float y) { return (float4)(fmin(x.lo, y), fmin(x.hi, y)); }
FN float8 fmin(float8 x, float y) { return (float8)(fmin(x.lo, y), fmin(x.hi, y)); }
FN float16 fmin(float16 x, float y) { return (float16)(fmin(x.lo, y), fmin(x.hi, y)); }
FN double2 fmin(double2 x, double y) { return (double2)(fmin(x.lo, y), fmin(x.hi, y)); }
FN double3 fmin(double3 x, double y) { return (double3)(fmin(x.xy, y), fmin(x.z, y)); }
FN double4 fmin(double4 x, double y) { return (double4)(fmin(x.lo, y), fmin(x.hi, y)); }
FN double8 fmin(double8 x, double y) { return (double8)(fmin(x.lo, y), fmin(x.hi, y)); }
FN double16 fmin(double16 x, double y) { return (double16)(fmin(x.lo, y), fmin(x.hi, y)); }

// $Tn fdim($Tn x, $Tn y)
FN half fdim(half x, half y) { return x <= y ? 0 : x - y; }
FN half2 fdim(half2 x, half2 y) { return (half2)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN half3 fdim(half3 x, half3 y) { return (half3)(fdim(x.xy, y.xy), fdim(x.z, y.z)); }
FN half4 fdim(half4 x, half4 y) { return (half4)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN half8 fdim(half8 x, half8 y) { return (half8)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN half16 fdim(half16 x, half16 y) { return (half16)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN float fdim(float x, float y) { return x <= y ? 0 : x - y; }
FN float2 fdim(float2 x, float2 y) { return (float2)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN float3 fdim(float3 x, float3 y) { return (float3)(fdim(x.xy, y.xy), fdim(x.z, y.z)); }
FN float4 fdim(float4 x, float4 y) { return (float4)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN float8 fdim(float8 x, float8 y) { return (float8)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN float16 fdim(float16 x, float16 y) { return (float16)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN double fdim(double x, double y) { return x <= y ? 0 : x - y; }
FN double2 fdim(double2 x, double2 y) { return (double2)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN double3 fdim(double3 x, double3 y) { return (double3)(fdim(x.xy, y.xy), fdim(x.z, y.z)); }
FN double4 fdim(double4 x, double4 y) { return (double4)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN double8 fdim(double8 x, double8 y) { return (double8)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }
FN double16 fdim(double16 x, double16 y) { return (double16)(fdim(x.lo, y.lo), fdim(x.hi, y.hi)); }

// $Tn maxmag($Tn x, $Tn y)
FN half maxmag(half x, half y) { return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y); }
FN half2 maxmag(half2 x, half2 y) { return (half2)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN half3 maxmag(half3 x, half3 y) { return (half3)(maxmag(x.xy, y.xy), maxmag(x.z, y.z)); }
FN half4 maxmag(half4 x, half4 y) { return (half4)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN half8 maxmag(half8 x, half8 y) { return (half8)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN half16 maxmag(half16 x, half16 y) { return (half16)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN float maxmag(float x, float y) { return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y); }
FN float2 maxmag(float2 x, float2 y) { return (float2)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN float3 maxmag(float3 x, float3 y) { return (float3)(maxmag(x.xy, y.xy), maxmag(x.z, y.z)); }
FN float4 maxmag(float4 x, float4 y) { return (float4)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN float8 maxmag(float8 x, float8 y) { return (float8)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN float16 maxmag(float16 x, float16 y) { return (float16)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN double maxmag(double x, double y) { return fabs(x) > fabs(y) ? x : fabs(y) > fabs(x) ? y : fmax(x, y); }
FN double2 maxmag(double2 x, double2 y) { return (double2)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN double3 maxmag(double3 x, double3 y) { return (double3)(maxmag(x.xy, y.xy), maxmag(x.z, y.z)); }
FN double4 maxmag(double4 x, double4 y) { return (double4)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN double8 maxmag(double8 x, double8 y) { return (double8)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }
FN double16 maxmag(double16 x, double16 y) { return (double16)(maxmag(x.lo, y.lo), maxmag(x.hi, y.hi)); }

// $Tn minmag($Tn x, $Tn y)
FN half minmag(half x, half y) { return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y); }
FN half2 minmag(half2 x, half2 y) { return (half2)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN half3 minmag(half3 x, half3 y) { return (half3)(minmag(x.xy, y.xy), minmag(x.z, y.z)); }
FN half4 minmag(half4 x, half4 y) { return (half4)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN half8 minmag(half8 x, half8 y) { return (half8)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN half16 minmag(half16 x, half16 y) { return (half16)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN float minmag(float x, float y) { return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y); }
FN float2 minmag(float2 x, float2 y) { return (float2)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN float3 minmag(float3 x, float3 y) { return (float3)(minmag(x.xy, y.xy), minmag(x.z, y.z)); }
FN float4 minmag(float4 x, float4 y) { return (float4)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN float8 minmag(float8 x, float8 y) { return (float8)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN float16 minmag(float16 x, float16 y) { return (float16)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN double minmag(double x, double y) { return fabs(x) < fabs(y) ? x : fabs(y) < fabs(x) ? y : fmin(x, y); }
FN double2 minmag(double2 x, double2 y) { return (double2)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN double3 minmag(double3 x, double3 y) { return (double3)(minmag(x.xy, y.xy), minmag(x.z, y.z)); }
FN double4 minmag(double4 x, double4 y) { return (double4)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN double8 minmag(double8 x, double8 y) { return (double8)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }
FN double16 minmag(double16 x, double16 y) { return (double16)(minmag(x.lo, y.lo), minmag(x.hi, y.hi)); }

// $Tn ceil($Tn x)
FN half ceil(half x) { return __builtin_elementwise_ceil(x); }
FN half2 ceil(half2 x) { return (half2)(ceil(x.lo), ceil(x.hi)); }
FN half3 ceil(half3 x) { return (half3)(ceil(x.xy), ceil(x.z)); }
FN half4 ceil(half4 x) { return (half4)(ceil(x.lo), ceil(x.hi)); }
FN half8 ceil(half8 x) { return (half8)(ceil(x.lo), ceil(x.hi)); }
FN half16 ceil(half16 x) { return (half16)(ceil(x.lo), ceil(x.hi)); }
FN float ceil(float x) { return __builtin_elementwise_ceil(x); }
FN float2 ceil(float2 x) { return (float2)(ceil(x.lo), ceil(x.hi)); }
FN float3 ceil(float3 x) { return (float3)(ceil(x.xy), ceil(x.z)); }
FN float4 ceil(float4 x) { return (float4)(ceil(x.lo), ceil(x.hi)); }
FN float8 ceil(float8 x) { return (float8)(ceil(x.lo), ceil(x.hi)); }
FN float16 ceil(float16 x) { return (float16)(ceil(x.lo), ceil(x.hi)); }
FN double ceil(double x) { return __builtin_elementwise_ceil(x); }
FN double2 ceil(double2 x) { return (double2)(ceil(x.lo), ceil(x.hi)); }
FN double3 ceil(double3 x) { return (double3)(ceil(x.xy), ceil(x.z)); }
FN double4 ceil(double4 x) { return (double4)(ceil(x.lo), ceil(x.hi)); }
FN double8 ceil(double8 x) { return (double8)(ceil(x.lo), ceil(x.hi)); }
FN double16 ceil(double16 x) { return (double16)(ceil(x.lo), ceil(x.hi)); }

// $Tn floor($Tn x)
FN half floor(half x) { return __builtin_elementwise_floor(x); }
FN half2 floor(half2 x) { return (half2)(floor(x.lo), floor(x.hi)); }
FN half3 floor(half3 x) { return (half3)(floor(x.xy), floor(x.z)); }
FN half4 floor(half4 x) { return (half4)(floor(x.lo), floor(x.hi)); }
FN half8 floor(half8 x) { return (half8)(floor(x.lo), floor(x.hi)); }
FN half16 floor(half16 x) { return (half16)(floor(x.lo), floor(x.hi)); }
FN float floor(float x) { return __builtin_elementwise_floor(x); }
FN float2 floor(float2 x) { return (float2)(floor(x.lo), floor(x.hi)); }
FN float3 floor(float3 x) { return (float3)(floor(x.xy), floor(x.z)); }
FN float4 floor(float4 x) { return (float4)(floor(x.lo), floor(x.hi)); }
FN float8 floor(float8 x) { return (float8)(floor(x.lo), floor(x.hi)); }
FN float16 floor(float16 x) { return (float16)(floor(x.lo), floor(x.hi)); }
FN double floor(double x) { return __builtin_elementwise_floor(x); }
FN double2 floor(double2 x) { return (double2)(floor(x.lo), floor(x.hi)); }
FN double3 floor(double3 x) { return (double3)(floor(x.xy), floor(x.z)); }
FN double4 floor(double4 x) { return (double4)(floor(x.lo), floor(x.hi)); }
FN double8 floor(double8 x) { return (double8)(floor(x.lo), floor(x.hi)); }
FN double16 floor(double16 x) { return (double16)(floor(x.lo), floor(x.hi)); }

// $Tn rint($Tn x)
FN half rint(half x) { return __builtin_elementwise_rint(x); }
FN half2 rint(half2 x) { return (half2)(rint(x.lo), rint(x.hi)); }
FN half3 rint(half3 x) { return (half3)(rint(x.xy), rint(x.z)); }
FN half4 rint(half4 x) { return (half4)(rint(x.lo), rint(x.hi)); }
FN half8 rint(half8 x) { return (half8)(rint(x.lo), rint(x.hi)); }
FN half16 rint(half16 x) { return (half16)(rint(x.lo), rint(x.hi)); }
FN float rint(float x) { return __builtin_elementwise_rint(x); }
FN float2 rint(float2 x) { return (float2)(rint(x.lo), rint(x.hi)); }
FN float3 rint(float3 x) { return (float3)(rint(x.xy), rint(x.z)); }
FN float4 rint(float4 x) { return (float4)(rint(x.lo), rint(x.hi)); }
FN float8 rint(float8 x) { return (float8)(rint(x.lo), rint(x.hi)); }
FN float16 rint(float16 x) { return (float16)(rint(x.lo), rint(x.hi)); }
FN double rint(double x) { return __builtin_elementwise_rint(x); }
FN double2 rint(double2 x) { return (double2)(rint(x.lo), rint(x.hi)); }
FN double3 rint(double3 x) { return (double3)(rint(x.xy), rint(x.z)); }
FN double4 rint(double4 x) { return (double4)(rint(x.lo), rint(x.hi)); }
FN double8 rint(double8 x) { return (double8)(rint(x.lo), rint(x.hi)); }
FN double16 rint(double16 x) { return (double16)(rint(x.lo), rint(x.hi)); }

// $Tn trunc($Tn x)
FN half trunc(half x) { return __builtin_elementwise_trunc(x); }
FN half2 trunc(half2 x) { return (half2)(trunc(x.lo), trunc(x.hi)); }
FN half3 trunc(half3 x) { return (half3)(trunc(x.xy), trunc(x.z)); }
FN half4 trunc(half4 x) { return (half4)(trunc(x.lo), trunc(x.hi)); }
FN half8 trunc(half8 x) { return (half8)(trunc(x.lo), trunc(x.hi)); }
FN half16 trunc(half16 x) { return (half16)(trunc(x.lo), trunc(x.hi)); }
FN float trunc(float x) { return __builtin_elementwise_trunc(x); }
FN float2 trunc(float2 x) { return (float2)(trunc(x.lo), trunc(x.hi)); }
FN float3 trunc(float3 x) { return (float3)(trunc(x.xy), trunc(x.z)); }
FN float4 trunc(float4 x) { return (float4)(trunc(x.lo), trunc(x.hi)); }
FN float8 trunc(float8 x) { return (float8)(trunc(x.lo), trunc(x.hi)); }
FN float16 trunc(float16 x) { return (float16)(trunc(x.lo), trunc(x.hi)); }
FN double trunc(double x) { return __builtin_elementwise_trunc(x); }
FN double2 trunc(double2 x) { return (double2)(trunc(x.lo), trunc(x.hi)); }
FN double3 trunc(double3 x) { return (double3)(trunc(x.xy), trunc(x.z)); }
FN double4 trunc(double4 x) { return (double4)(trunc(x.lo), trunc(x.hi)); }
FN double8 trunc(double8 x) { return (double8)(trunc(x.lo), trunc(x.hi)); }
FN double16 trunc(double16 x) { return (double16)(trunc(x.lo), trunc(x.hi)); }

// $Tn sqrt($Tn x)
FN half sqrt(half x) { return __builtin_elementwise_sqrt(x); }
FN half2 sqrt(half2 x) { return (half2)(sqrt(x.lo), sqrt(x.hi)); }
FN half3 sqrt(half3 x) { return (half3)(sqrt(x.xy), sqrt(x.z)); }
FN half4 sqrt(half4 x) { return (half4)(sqrt(x.lo), sqrt(x.hi)); }
FN half8 sqrt(half8 x) { return (half8)(sqrt(x.lo), sqrt(x.hi)); }
FN half16 sqrt(half16 x) { return (half16)(sqrt(x.lo), sqrt(x.hi)); }
FN float sqrt(float x) { return __builtin_elementwise_sqrt(x); }
FN float2 sqrt(float2 x) { return (float2)(sqrt(x.lo), sqrt(x.hi)); }
FN float3 sqrt(float3 x) { return (float3)(sqrt(x.xy), sqrt(x.z)); }
FN float4 sqrt(float4 x) { return (float4)(sqrt(x.lo), sqrt(x.hi)); }
FN float8 sqrt(float8 x) { return (float8)(sqrt(x.lo), sqrt(x.hi)); }
FN float16 sqrt(float16 x) { return (float16)(sqrt(x.lo), sqrt(x.hi)); }
FN double sqrt(double x) { return __builtin_elementwise_sqrt(x); }
FN double2 sqrt(double2 x) { return (double2)(sqrt(x.lo), sqrt(x.hi)); }
FN double3 sqrt(double3 x) { return (double3)(sqrt(x.xy), sqrt(x.z)); }
FN double4 sqrt(double4 x) { return (double4)(sqrt(x.lo), sqrt(x.hi)); }
FN double8 sqrt(double8 x) { return (double8)(sqrt(x.lo), sqrt(x.hi)); }
FN double16 sqrt(double16 x) { return (double16)(sqrt(x.lo), sqrt(x.hi)); }

// $Tn nan($Un code)
FN half nan(ushort code) { return as_half((ushort)(code | as_ushort((half)NAN))); }
FN half2 nan(ushort2 code) { return (half2)(nan(code.lo), nan(code.hi)); }
FN half3 nan(ushort3 code) { return (half3)(nan(code.xy), nan(code.z)); }
FN half4 nan(ushort4 code) { return (half4)(nan(code.lo), nan(code.hi)); }
FN half8 nan(ushort8 code) { return (half8)(nan(code.lo), nan(code.hi)); }
FN half16 nan(ushort16 code) { return (half16)(nan(code.lo), nan(code.hi)); }
FN float nan(uint code) { return as_float((uint)(code | as_uint((float)NAN))); }
FN float2 nan(uint2 code) { return (float2)(nan(code.lo), nan(code.hi)); }
FN float3 nan(uint3 code) { return (float3)(nan(code.xy), nan(code.z)); }
FN float4 nan(uint4 code) { return (float4)(nan(code.lo), nan(code.hi)); }
FN float8 nan(uint8 code) { return (float8)(nan(code.lo), nan(code.hi)); }
FN float16 nan(uint16 code) { return (float16)(nan(code.lo), nan(code.hi)); }
FN double nan(ulong code) { return as_double((ulong)(code | as_ulong((double)NAN))); }
FN double2 nan(ulong2 code) { return (double2)(nan(code.lo), nan(code.hi)); }
FN double3 nan(ulong3 code) { return (double3)(nan(code.xy), nan(code.z)); }
FN double4 nan(ulong4 code) { return (double4)(nan(code.lo), nan(code.hi)); }
FN double8 nan(ulong8 code) { return (double8)(nan(code.lo), nan(code.hi)); }
FN double16 nan(ulong16 code) { return (double16)(nan(code.lo), nan(code.hi)); }
