// Common functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/common.toml.

#include "libocl.h"

// $Tn $op($Tn x, $Tn y)
FN half min(half x, half y) { return __builtin_elementwise_min(x, y); }
FN half2 min(half2 x, half2 y) { return __builtin_elementwise_min(x, y); }
FN half3 min(half3 x, half3 y) { return __builtin_elementwise_min(x, y); }
FN half4 min(half4 x, half4 y) { return __builtin_elementwise_min(x, y); }
FN half8 min(half8 x, half8 y) { return __builtin_elementwise_min(x, y); }
FN half16 min(half16 x, half16 y) { return __builtin_elementwise_min(x, y); }
FN float min(float x, float y) { return __builtin_elementwise_min(x, y); }
FN float2 min(float2 x, float2 y) { return __builtin_elementwise_min(x, y); }
FN float3 min(float3 x, float3 y) { return __builtin_elementwise_min(x, y); }
FN float4 min(float4 x, float4 y) { return __builtin_elementwise_min(x, y); }
FN float8 min(float8 x, float8 y) { return __builtin_elementwise_min(x, y); }
FN float16 min(float16 x, float16 y) { return __builtin_elementwise_min(x, y); }
FN double min(double x, double y) { return __builtin_elementwise_min(x, y); }
FN double2 min(double2 x, double2 y) { return __builtin_elementwise_min(x, y); }
FN double3 min(double3 x, double3 y) { return __builtin_elementwise_min(x, y); }
FN double4 min(double4 x, double4 y) { return __builtin_elementwise_min(x, y); }
FN double8 min(double8 x, double8 y) { return __builtin_elementwise_min(x, y); }
FN double16 min(double16 x, double16 y) { return __builtin_elementwise_min(x, y); }
FN half max(half x, half y) { return __builtin_elementwise_max(x, y); }
FN half2 max(half2 x, half2 y) { return __builtin_elementwise_max(x, y); }
FN half3 max(half3 x, half3 y) { return __builtin_elementwise_max(x, y); }
FN half4 max(half4 x, half4 y) { return __builtin_elementwise_max(x, y); }
FN half8 max(half8 x, half8 y) { return __builtin_elementwise_max(x, y); }
FN half16 max(half16 x, half16 y) { return __builtin_elementwise_max(x, y); }
FN float max(float x, float y) { return __builtin_elementwise_max(x, y); }
FN float2 max(float2 x, float2 y) { return __builtin_elementwise_max(x, y); }
FN float3 max(float3 x, float3 y) { return __builtin_elementwise_max(x, y); }
FN float4 max(float4 x, float4 y) { return __builtin_elementwise_max(x, y); }
FN float8 max(float8 x, float8 y) { return __builtin_elementwise_max(x, y); }
FN float16 max(float16 x, float16 y) { return __builtin_elementwise_max(x, y); }
FN double max(double x, double y) { return __builtin_elementwise_max(x, y); }
FN double2 max(double2 x, double2 y) { return __builtin_elementwise_max(x, y); }
FN double3 max(double3 x, double3 y) { return __builtin_elementwise_max(x, y); }
FN double4 max(double4 x, double4 y) { return __builtin_elementwise_max(x, y); }
FN double8 max(double8 x, double8 y) { return __builtin_elementwise_max(x, y); }
FN double16 max(double16 x, double16 y) { return __builtin_elementwise_max(x, y); }

// $Tn $op($Tn x, $T y)
FN half2 min(half2 x, half y) { return min(x, (half2)y); }
FN half3 min(half3 x, half y) { return min(x, (half3)y); }
FN half4 min(half4 x, half y) { return min(x, (half4)y); }
FN half8 min(half8 x, half y) { return min(x, (half8)y); }
FN half16 min(half16 x, half y) { return min(x, (half16)y); }
FN float2 min(float2 x, float y) { return min(x, (float2)y); }
FN float3 min(float3 x, float y) { return min(x, (float3)y); }
FN float4 min(float4 x, float y) { return min(x, (float4)y); }
FN float8 min(float8 x, float y) { return min(x, (float8)y); }
FN float16 min(float16 x, float y) { return min(x, (float16)y); }
FN double2 min(double2 x, double y) { return min(x, (double2)y); }
FN double3 min(double3 x, double y) { return min(x, (double3)y); }
FN double4 min(double4 x, double y) { return min(x, (double4)y); }
FN double8 min(double8 x, double y) { return min(x, (double8)y); }
FN double16 min(double16 x, double y) { return min(x, (double16)y); }
FN half2 max(half2 x, half y) { return max(x, (half2)y); }
FN half3 max(half3 x, half y) { return max(x, (half3)y); }
FN half4 max(half4 x, half y) { return max(x, (half4)y); }
FN half8 max(half8 x, half y) { return max(x, (half8)y); }
FN half16 max(half16 x, half y) { return max(x, (half16)y); }
FN float2 max(float2 x, float y) { return max(x, (float2)y); }
FN float3 max(float3 x, float y) { return max(x, (float3)y); }
FN float4 max(float4 x, float y) { return max(x, (float4)y); }
FN float8 max(float8 x, float y) { return max(x, (float8)y); }
FN float16 max(float16 x, float y) { return max(x, (float16)y); }
FN double2 max(double2 x, double y) { return max(x, (double2)y); }
FN double3 max(double3 x, double y) { return max(x, (double3)y); }
FN double4 max(double4 x, double y) { return max(x, (double4)y); }
FN double8 max(double8 x, double y) { return max(x, (double8)y); }
FN double16 max(double16 x, double y) { return max(x, (double16)y); }

// $Tn clamp($Tn x, $Tn low, $Tn high)
FN half clamp(half x, half low, half high) { return min(max(x, low), high); }
FN half2 clamp(half2 x, half2 low, half2 high) { return min(max(x, low), high); }
FN half3 clamp(half3 x, half3 low, half3 high) { return min(max(x, low), high); }
FN half4 clamp(half4 x, half4 low, half4 high) { return min(max(x, low), high); }
FN half8 clamp(half8 x, half8 low, half8 high) { return min(max(x, low), high); }
FN half16 clamp(half16 x, half16 low, half16 high) { return min(max(x, low), high); }
FN float clamp(float x, float low, float high) { return min(max(x, low), high); }
FN float2 clamp(float2 x, float2 low, float2 high) { return min(max(x, low), high); }
FN float3 clamp(float3 x, float3 low, float3 high) { return min(max(x, low), high); }
FN float4 clamp(float4 x, float4 low, float4 high) { return min(max(x, low), high); }
FN float8 clamp(float8 x, float8 low, float8 high) { return min(max(x, low), high); }
FN float16 clamp(float16 x, float16 low, float16 high) { return min(max(x, low), high); }
FN double clamp(double x, double low, double high) { return min(max(x, low), high); }
FN double2 clamp(double2 x, double2 low, double2 high) { return min(max(x, low), high); }
FN double3 clamp(double3 x, double3 low, double3 high) { return min(max(x, low), high); }
FN double4 clamp(double4 x, double4 low, double4 high) { return min(max(x, low), high); }
FN double8 clamp(double8 x, double8 low, double8 high) { return min(max(x, low), high); }
FN double16 clamp(double16 x, double16 low, double16 high) { return min(max(x, low), high); }

// $Tn clamp($Tn x, $T low, $T high)
FN half2 clamp(half2 x, half low, half high) { return min(max(x, low), high); }
FN half3 clamp(half3 x, half low, half high) { return min(max(x, low), high); }
FN half4 clamp(half4 x, half low, half high) { return min(max(x, low), high); }
FN half8 clamp(half8 x, half low, half high) { return min(max(x, low), high); }
FN half16 clamp(half16 x, half low, half high) { return min(max(x, low), high); }
FN float2 clamp(float2 x, float low, float high) { return min(max(x, low), high); }
FN float3 clamp(float3 x, float low, float high) { return min(max(x, low), high); }
FN float4 clamp(float4 x, float low, float high) { return min(max(x, low), high); }
FN float8 clamp(float8 x, float low, float high) { return min(max(x, low), high); }
FN float16 clamp(float16 x, float low, float high) { return min(max(x, low), high); }
FN double2 clamp(double2 x, double low, double high) { return min(max(x, low), high); }
FN double3 clamp(double3 x, double low, double high) { return min(max(x, low), high); }
FN double4 clamp(double4 x, double low, double high) { return min(max(x, low), high); }
FN double8 clamp(double8 x, double low, double high) { return min(max(x, low), high); }
FN double16 clamp(double16 x, double low, double high) { return min(max(x, low), high); }

// $Tn degrees($Tn x)
FN half degrees(half x) { return x * (half)(180 / M_PI); }
FN half2 degrees(half2 x) { return x * (half)(180 / M_PI); }
FN half3 degrees(half3 x) { return x * (half)(180 / M_PI); }
FN half4 degrees(half4 x) { return x * (half)(180 / M_PI); }
FN half8 degrees(half8 x) { return x * (half)(180 / M_PI); }
FN half16 degrees(half16 x) { return x * (half)(180 / M_PI); }
FN float degrees(float x) { return x * (float)(180 / M_PI); }
FN float2 degrees(float2 x) { return x * (float)(180 / M_PI); }
FN float3 degrees(float3 x) { return x * (float)(180 / M_PI); }
FN float4 degrees(float4 x) { return x * (float)(180 / M_PI); }
FN float8 degrees(float8 x) { return x * (float)(180 / M_PI); }
FN float16 degrees(float16 x) { return x * (float)(180 / M_PI); }
FN double degrees(double x) { return x * (double)(180 / M_PI); }
FN double2 degrees(double2 x) { return x * (double)(180 / M_PI); }
FN double3 degrees(double3 x) { return x * (double)(180 / M_PI); }
FN double4 degrees(double4 x) { return x * (double)(180 / M_PI); }
FN double8 degrees(double8 x) { return x * (double)(180 / M_PI); }
FN double16 degrees(double16 x) { return x * (double)(180 / M_PI); }

// $Tn radians($Tn x)
FN half radians(half x) { return x * (half)(M_PI / 180); }
FN half2 radians(half2 x) { return x * (half)(M_PI / 180); }
FN half3 radians(half3 x) { return x * (half)(M_PI / 180); }
FN half4 radians(half4 x) { return x * (half)(M_PI / 180); }
FN half8 radians(half8 x) { return x * (half)(M_PI / 180); }
FN half16 radians(half16 x) { return x * (half)(M_PI / 180); }
FN float radians(float x) { return x * (float)(M_PI / 180); }
FN float2 radians(float2 x) { return x * (float)(M_PI / 180); }
FN float3 radians(float3 x) { return x * (float)(M_PI / 180); }
FN float4 radians(float4 x) { return x * (float)(M_PI / 180); }
FN float8 radians(float8 x) { return x * (float)(M_PI / 180); }
FN float16 radians(float16 x) { return x * (float)(M_PI / 180); }
FN double radians(double x) { return x * (double)(M_PI / 180); }
FN double2 radians(double2 x) { return x * (double)(M_PI / 180); }
FN double3 radians(double3 x) { return x * (double)(M_PI / 180); }
FN double4 radians(double4 x) { return x * (double)(M_PI / 180); }
FN double8 radians(double8 x) { return x * (double)(M_PI / 180); }
FN double16 radians(double16 x) { return x * (double)(M_PI / 180); }

// $Tn mix($Tn x, $Tn y, $Tn a)
FN half mix(half x, half y, half a) { return __builtin_elementwise_fma(y - x, a, x); }
FN half2 mix(half2 x, half2 y, half2 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN half3 mix(half3 x, half3 y, half3 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN half4 mix(half4 x, half4 y, half4 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN half8 mix(half8 x, half8 y, half8 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN half16 mix(half16 x, half16 y, half16 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN float mix(float x, float y, float a) { return __builtin_elementwise_fma(y - x, a, x); }
FN float2 mix(float2 x, float2 y, float2 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN float3 mix(float3 x, float3 y, float3 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN float4 mix(float4 x, float4 y, float4 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN float8 mix(float8 x, float8 y, float8 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN float16 mix(float16 x, float16 y, float16 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN double mix(double x, double y, double a) { return __builtin_elementwise_fma(y - x, a, x); }
FN double2 mix(double2 x, double2 y, double2 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN double3 mix(double3 x, double3 y, double3 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN double4 mix(double4 x, double4 y, double4 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN double8 mix(double8 x, double8 y, double8 a) { return __builtin_elementwise_fma(y - x, a, x); }
FN double16 mix(double16 x, double16 y, double16 a) { return __builtin_elementwise_fma(y - x, a, x); }

// $Tn mix($Tn x, $Tn y, $T a)
FN half2 mix(half2 x, half2 y, half a) { return mix(x, y, (half2)a); }
FN half3 mix(half3 x, half3 y, half a) { return mix(x, y, (half3)a); }
FN half4 mix(half4 x, half4 y, half a) { return mix(x, y, (half4)a); }
FN half8 mix(half8 x, half8 y, half a) { return mix(x, y, (half8)a); }
FN half16 mix(half16 x, half16 y, half a) { return mix(x, y, (half16)a); }
FN float2 mix(float2 x, float2 y, float a) { return mix(x, y, (float2)a); }
FN float3 mix(float3 x, float3 y, float a) { return mix(x, y, (float3)a); }
FN float4 mix(float4 x, float4 y, float a) { return mix(x, y, (float4)a); }
FN float8 mix(float8 x, float8 y, float a) { return mix(x, y, (float8)a); }
FN float16 mix(float16 x, float16 y, float a) { return mix(x, y, (float16)a); }
FN double2 mix(double2 x, double2 y, double a) { return mix(x, y, (double2)a); }
FN double3 mix(double3 x, double3 y, double a) { return mix(x, y, (double3)a); }
FN double4 mix(double4 x, double4 y, double a) { return mix(x, y, (double4)a); }
FN double8 mix(double8 x, double8 y, double a) { return mix(x, y, (double8)a); }
FN double16 mix(double16 x, double16 y, double a) { return mix(x, y, (double16)a); }

// $Tn step($Tn edge, $Tn x)
FN half step(half edge, half x) { return x < edge ? (half)0 : (half)1; }
FN half2 step(half2 edge, half2 x) { return (half2)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN half3 step(half3 edge, half3 x) { return (half3)(step(edge.xy, x.xy), step(edge.z, x.z)); }
FN half4 step(half4 edge, half4 x) { return (half4)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN half8 step(half8 edge, half8 x) { return (half8)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN half16 step(half16 edge, half16 x) { return (half16)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN float step(float edge, float x) { return x < edge ? (float)0 : (float)1; }
FN float2 step(float2 edge, float2 x) { return (float2)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN float3 step(float3 edge, float3 x) { return (float3)(step(edge.xy, x.xy), step(edge.z, x.z)); }
FN float4 step(float4 edge, float4 x) { return (float4)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN float8 step(float8 edge, float8 x) { return (float8)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN float16 step(float16 edge, float16 x) { return (float16)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN double step(double edge, double x) { return x < edge ? (double)0 : (double)1; }
FN double2 step(double2 edge, double2 x) { return (double2)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN double3 step(double3 edge, double3 x) { return (double3)(step(edge.xy, x.xy), step(edge.z, x.z)); }
FN double4 step(double4 edge, double4 x) { return (double4)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN double8 step(double8 edge, double8 x) { return (double8)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }
FN double16 step(double16 edge, double16 x) { return (double16)(step(edge.lo, x.lo), step(edge.hi, x.hi)); }

// $Tn step($T edge, $Tn x)
FN half2 step(half edge, half2 x) { return (half2)(step(edge, x.lo), step(edge, x.hi)); }
FN half3 step(half edge, half3 x) { return (half3)(step(edge, x.xy), step(edge, x.z)); }
FN half4 step(half edge, half4 x) { return (half4)(step(edge, x.lo), step(edge, x.hi)); }
FN half8 step(half edge, half8 x) { return (half8)(step(edge, x.lo), step(edge, x.hi)); }
FN half16 step(half edge, half16 x) { return (half16)(step(edge, x.lo), step(edge, x.hi)); }
FN float2 step(float edge, float2 x) { return (float2)(step(edge, x.lo), step(edge, x.hi)); }
FN float3 step(float edge, float3 x) { return (float3)(step(edge, x.xy), step(edge, x.z)); }
FN float4 step(float edge, float4 x) { return (float4)(step(edge, x.lo), step(edge, x.hi)); }
FN float8 step(float edge, float8 x) { return (float8)(step(edge, x.lo), step(edge, x.hi)); }
FN float16 step(float edge, float16 x) { return (float16)(step(edge, x.lo), step(edge, x.hi)); }
FN double2 step(double edge, double2 x) { return (double2)(step(edge, x.lo), step(edge, x.hi)); }
FN double3 step(double edge, double3 x) { return (double3)(step(edge, x.xy), step(edge, x.z)); }
FN double4 step(double edge, double4 x) { return (double4)(step(edge, x.lo), step(edge, x.hi)); }
FN double8 step(double edge, double8 x) { return (double8)(step(edge, x.lo), step(edge, x.hi)); }
FN double16 step(double edge, double16 x) { return (double16)(step(edge, x.lo), step(edge, x.hi)); }

// $Tn smoothstep($Tn low, $Tn high, $Tn x)
FN half smoothstep(half low, half high, half x) { return smoothstep((float)low, (float)high, (float)x); }
FN half2 smoothstep(half2 low, half2 high, half2 x) { return (half2)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN half3 smoothstep(half3 low, half3 high, half3 x) { return (half3)(smoothstep(low.xy, high.xy, x.xy), smoothstep(low.z, high.z, x.z)); }
FN half4 smoothstep(half4 low, half4 high, half4 x) { return (half4)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN half8 smoothstep(half8 low, half8 high, half8 x) { return (half8)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN half16 smoothstep(half16 low, half16 high, half16 x) { return (half16)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }

// $Tn smoothstep($Tn low, $Tn high, $Tn x)
FN float smoothstep(float low, float high, float x) { float t = clamp((x - low) / (high - low), (float)0, (float)1); return t * t * __builtin_elementwise_fma(t, (float)-2, (float)3); }
FN float2 smoothstep(float2 low, float2 high, float2 x) { return (float2)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN float3 smoothstep(float3 low, float3 high, float3 x) { return (float3)(smoothstep(low.xy, high.xy, x.xy), smoothstep(low.z, high.z, x.z)); }
FN float4 smoothstep(float4 low, float4 high, float4 x) { return (float4)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN float8 smoothstep(float8 low, float8 high, float8 x) { return (float8)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN float16 smoothstep(float16 low, float16 high, float16 x) { return (float16)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN double smoothstep(double low, double high, double x) { double t = clamp((x - low) / (high - low), (double)0, (double)1); return t * t * __builtin_elementwise_fma(t, (double)-2, (double)3); }
FN double2 smoothstep(double2 low, double2 high, double2 x) { return (double2)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN double3 smoothstep(double3 low, double3 high, double3 x) { return (double3)(smoothstep(low.xy, high.xy, x.xy), smoothstep(low.z, high.z, x.z)); }
FN double4 smoothstep(double4 low, double4 high, double4 x) { return (double4)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN double8 smoothstep(double8 low, double8 high, double8 x) { return (double8)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }
FN double16 smoothstep(double16 low, double16 high, double16 x) { return (double16)(smoothstep(low.lo, high.lo, x.lo), smoothstep(low.hi, high.hi, x.hi)); }

// $Tn smoothstep($T low, $T high, $Tn x)
FN half2 smoothstep(half low, half high, half2 x) { return (half2)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN half3 smoothstep(half low, half high, half3 x) { return (half3)(smoothstep(low, high, x.xy), smoothstep(low, high, x.z)); }
FN half4 smoothstep(half low, half high, half4 x) { return (half4)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN half8 smoothstep(half low, half high, half8 x) { return (half8)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN half16 smoothstep(half low, half high, half16 x) { return (half16)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN float2 smoothstep(float low, float high, float2 x) { return (float2)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN float3 smoothstep(float low, float high, float3 x) { return (float3)(smoothstep(low, high, x.xy), smoothstep(low, high, x.z)); }
FN float4 smoothstep(float low, float high, float4 x) { return (float4)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN float8 smoothstep(float low, float high, float8 x) { return (float8)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN float16 smoothstep(float low, float high, float16 x) { return (float16)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN double2 smoothstep(double low, double high, double2 x) { return (double2)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN double3 smoothstep(double low, double high, double3 x) { return (double3)(smoothstep(low, high, x.xy), smoothstep(low, high, x.z)); }
FN double4 smoothstep(double low, double high, double4 x) { return (double4)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN double8 smoothstep(double low, double high, double8 x) { return (double8)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }
FN double16 smoothstep(double low, double high, double16 x) { return (double16)(smoothstep(low, high, x.lo), smoothstep(low, high, x.hi)); }

// $Tn sign($Tn x)
FN half sign(half x) { return x > 0 ? (half)1 : x < 0 ? (half)-1 : x == 0 ? x : (half)0; }
FN half2 sign(half2 x) { return (half2)(sign(x.lo), sign(x.hi)); }
FN half3 sign(half3 x) { return (half3)(sign(x.xy), sign(x.z)); }
FN half4 sign(half4 x) { return (half4)(sign(x.lo), sign(x.hi)); }
FN half8 sign(half8 x) { return (half8)(sign(x.lo), sign(x.hi)); }
FN half16 sign(half16 x) { return (half16)(sign(x.lo), sign(x.hi)); }
FN float sign(float x) { return x > 0 ? (float)1 : x < 0 ? (float)-1 : x == 0 ? x : (float)0; }
FN float2 sign(float2 x) { return (float2)(sign(x.lo), sign(x.hi)); }
FN float3 sign(float3 x) { return (float3)(sign(x.xy), sign(x.z)); }
FN float4 sign(float4 x) { return (float4)(sign(x.lo), sign(x.hi)); }
FN float8 sign(float8 x) { return (float8)(sign(x.lo), sign(x.hi)); }
FN float16 sign(float16 x) { return (float16)(sign(x.lo), sign(x.hi)); }
FN double sign(double x) { return x > 0 ? (double)1 : x < 0 ? (double)-1 : x == 0 ? x : (double)0; }
FN double2 sign(double2 x) { return (double2)(sign(x.lo), sign(x.hi)); }
FN double3 sign(double3 x) { return (double3)(sign(x.xy), sign(x.z)); }
FN double4 sign(double4 x) { return (double4)(sign(x.lo), sign(x.hi)); }
FN double8 sign(double8 x) { return (double8)(sign(x.lo), sign(x.hi)); }
FN double16 sign(double16 x) { return (double16)(sign(x.lo), sign(x.hi)); }
