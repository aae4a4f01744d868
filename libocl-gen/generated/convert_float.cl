// Conversions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/convert.toml, libocl-gen/algorithms/convert.cl.

#include "libocl.h"

#include "convert.h"

// $Tn convert_$Tn$mode($Sn x)
FN float convert_float(char x) { return nearest_float(x); }
FN float2 convert_float2(char2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(char3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(char4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(char8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(char16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(char x) { return nearest_float(x); }
FN float2 convert_float2_rte(char2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(char3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(char4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(char8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(char16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(uchar x) { return nearest_float(x); }
FN float2 convert_float2(uchar2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(uchar3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(uchar4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(uchar8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(uchar16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(uchar x) { return nearest_float(x); }
FN float2 convert_float2_rte(uchar2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(uchar3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(uchar4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(uchar8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(uchar16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(short x) { return nearest_float(x); }
FN float2 convert_float2(short2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(short3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(short4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(short8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(short16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(short x) { return nearest_float(x); }
FN float2 convert_float2_rte(short2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(short3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(short4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(short8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(short16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(ushort x) { return nearest_float(x); }
FN float2 convert_float2(ushort2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(ushort3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(ushort4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(ushort8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(ushort16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(ushort x) { return nearest_float(x); }
FN float2 convert_float2_rte(ushort2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(ushort3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(ushort4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(ushort8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(ushort16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(int x) { return nearest_float(x); }
FN float2 convert_float2(int2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(int3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(int4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(int8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(int16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(int x) { return nearest_float(x); }
FN float2 convert_float2_rte(int2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(int3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(int4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(int8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(int16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(uint x) { return nearest_float(x); }
FN float2 convert_float2(uint2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(uint3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(uint4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(uint8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(uint16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(uint x) { return nearest_float(x); }
FN float2 convert_float2_rte(uint2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(uint3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(uint4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(uint8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(uint16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(long x) { return nearest_float(x); }
FN float2 convert_float2(long2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(long3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(long4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(long8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(long16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(long x) { return nearest_float(x); }
FN float2 convert_float2_rte(long2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(long3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(long4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(long8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(long16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(ulong x) { return nearest_float(x); }
FN float2 convert_float2(ulong2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(ulong3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(ulong4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(ulong8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(ulong16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(ulong x) { return nearest_float(x); }
FN float2 convert_float2_rte(ulong2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(ulong3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(ulong4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(ulong8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(ulong16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(half x) { return nearest_float(x); }
FN float2 convert_float2(half2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(half3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(half4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(half8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(half16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(half x) { return nearest_float(x); }
FN float2 convert_float2_rte(half2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(half3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(half4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(half8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(half16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(float x) { return nearest_float(x); }
FN float2 convert_float2(float2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(float3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(float4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(float8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(float16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(float x) { return nearest_float(x); }
FN float2 convert_float2_rte(float2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(float3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(float4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(float8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(float16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }
FN float convert_float(double x) { return nearest_float(x); }
FN float2 convert_float2(double2 x) { return (float2)(convert_float(x.lo), convert_float(x.hi)); }
FN float3 convert_float3(double3 x) { return (float3)(convert_float2(x.xy), convert_float(x.z)); }
FN float4 convert_float4(double4 x) { return (float4)(convert_float2(x.lo), convert_float2(x.hi)); }
FN float8 convert_float8(double8 x) { return (float8)(convert_float4(x.lo), convert_float4(x.hi)); }
FN float16 convert_float16(double16 x) { return (float16)(convert_float8(x.lo), convert_float8(x.hi)); }
FN float convert_float_rte(double x) { return nearest_float(x); }
FN float2 convert_float2_rte(double2 x) { return (float2)(convert_float_rte(x.lo), convert_float_rte(x.hi)); }
FN float3 convert_float3_rte(double3 x) { return (float3)(convert_float2_rte(x.xy), convert_float_rte(x.z)); }
FN float4 convert_float4_rte(double4 x) { return (float4)(convert_float2_rte(x.lo), convert_float2_rte(x.hi)); }
FN float8 convert_float8_rte(double8 x) { return (float8)(convert_float4_rte(x.lo), convert_float4_rte(x.hi)); }
FN float16 convert_float16_rte(double16 x) { return (float16)(convert_float8_rte(x.lo), convert_float8_rte(x.hi)); }

// $Tn convert_$Tn$mode($Sn x)
FN float convert_float_rtz(char x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(char2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(char3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(char4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(char8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(char16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(char x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(char2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(char3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(char4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(char8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(char16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(char x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(char2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(char3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(char4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(char8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(char16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(uchar x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(uchar2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(uchar3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(uchar4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(uchar8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(uchar16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(uchar x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(uchar2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(uchar3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(uchar4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(uchar8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(uchar16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(uchar x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(uchar2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(uchar3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(uchar4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(uchar8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(uchar16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(short x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(short2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(short3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(short4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(short8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(short16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(short x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(short2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(short3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(short4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(short8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(short16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(short x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(short2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(short3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(short4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(short8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(short16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(ushort x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(ushort2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(ushort3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(ushort4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(ushort8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(ushort16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(ushort x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(ushort2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(ushort3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(ushort4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(ushort8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(ushort16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(ushort x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(ushort2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(ushort3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(ushort4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(ushort8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(ushort16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(int x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(int2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(int3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(int4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(int8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(int16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(int x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(int2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(int3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(int4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(int8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(int16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(int x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(int2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(int3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(int4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(int8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(int16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(uint x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(uint2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(uint3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(uint4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(uint8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(uint16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(uint x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(uint2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(uint3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(uint4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(uint8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(uint16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(uint x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(uint2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(uint3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(uint4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(uint8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(uint16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(long x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(long2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(long3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(long4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(long8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(long16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(long x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(long2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(long3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(long4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(long8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(long16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(long x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(long2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(long3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(long4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(long8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(long16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(ulong x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(ulong2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(ulong3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(ulong4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(ulong8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(ulong16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(ulong x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(ulong2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(ulong3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(ulong4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(ulong8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(ulong16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(ulong x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(ulong2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(ulong3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(ulong4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(ulong8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(ulong16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(half x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(half2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(half3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(half4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(half8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(half16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(half x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(half2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(half3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(half4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(half8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(half16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(half x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(half2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(half3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(half4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(half8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(half16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(float x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(float2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(float3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(float4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(float8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(float16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(float x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(float2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(float3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(float4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(float8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(float16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(float x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(float2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(float3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(float4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(float8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(float16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
FN float convert_float_rtz(double x) { return directed_float(x, false); }
FN float2 convert_float2_rtz(double2 x) { return (float2)(convert_float_rtz(x.lo), convert_float_rtz(x.hi)); }
FN float3 convert_float3_rtz(double3 x) { return (float3)(convert_float2_rtz(x.xy), convert_float_rtz(x.z)); }
FN float4 convert_float4_rtz(double4 x) { return (float4)(convert_float2_rtz(x.lo), convert_float2_rtz(x.hi)); }
FN float8 convert_float8_rtz(double8 x) { return (float8)(convert_float4_rtz(x.lo), convert_float4_rtz(x.hi)); }
FN float16 convert_float16_rtz(double16 x) { return (float16)(convert_float8_rtz(x.lo), convert_float8_rtz(x.hi)); }
FN float convert_float_rtp(double x) { return directed_float(x, x > 0); }
FN float2 convert_float2_rtp(double2 x) { return (float2)(convert_float_rtp(x.lo), convert_float_rtp(x.hi)); }
FN float3 convert_float3_rtp(double3 x) { return (float3)(convert_float2_rtp(x.xy), convert_float_rtp(x.z)); }
FN float4 convert_float4_rtp(double4 x) { return (float4)(convert_float2_rtp(x.lo), convert_float2_rtp(x.hi)); }
FN float8 convert_float8_rtp(double8 x) { return (float8)(convert_float4_rtp(x.lo), convert_float4_rtp(x.hi)); }
FN float16 convert_float16_rtp(double16 x) { return (float16)(convert_float8_rtp(x.lo), convert_float8_rtp(x.hi)); }
FN float convert_float_rtn(double x) { return directed_float(x, x < 0); }
FN float2 convert_float2_rtn(double2 x) { return (float2)(convert_float_rtn(x.lo), convert_float_rtn(x.hi)); }
FN float3 convert_float3_rtn(double3 x) { return (float3)(convert_float2_rtn(x.xy), convert_float_rtn(x.z)); }
FN float4 convert_float4_rtn(double4 x) { return (float4)(convert_float2_rtn(x.lo), convert_float2_rtn(x.hi)); }
FN float8 convert_float8_rtn(double8 x) { return (float8)(convert_float4_rtn(x.lo), convert_float4_rtn(x.hi)); }
FN float16 convert_float16_rtn(double16 x) { return (float16)(convert_float8_rtn(x.lo), convert_float8_rtn(x.hi)); }
