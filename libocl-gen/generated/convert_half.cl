// Conversions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/convert.toml, libocl-gen/algorithms/convert.cl.

#include "libocl.h"

#include "convert.h"

// $Tn convert_$Tn$mode($Sn x)
FN half convert_half(char x) { return nearest_half(x); }
FN half2 convert_half2(char2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(char3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(char4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(char8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(char16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(char x) { return nearest_half(x); }
FN half2 convert_half2_rte(char2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(char3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(char4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(char8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(char16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(uchar x) { return nearest_half(x); }
FN half2 convert_half2(uchar2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(uchar3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(uchar4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(uchar8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(uchar16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(uchar x) { return nearest_half(x); }
FN half2 convert_half2_rte(uchar2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(uchar3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(uchar4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(uchar8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(uchar16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(short x) { return nearest_half(x); }
FN half2 convert_half2(short2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(short3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(short4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(short8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(short16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(short x) { return nearest_half(x); }
FN half2 convert_half2_rte(short2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(short3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(short4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(short8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(short16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(ushort x) { return nearest_half(x); }
FN half2 convert_half2(ushort2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(ushort3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(ushort4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(ushort8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(ushort16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(ushort x) { return nearest_half(x); }
FN half2 convert_half2_rte(ushort2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(ushort3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(ushort4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(ushort8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(ushort16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(int x) { return nearest_half(x); }
FN half2 convert_half2(int2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(int3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(int4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(int8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(int16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(int x) { return nearest_half(x); }
FN half2 convert_half2_rte(int2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(int3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(int4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(int8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(int16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(uint x) { return nearest_half(x); }
FN half2 convert_half2(uint2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(uint3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(uint4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(uint8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(uint16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(uint x) { return nearest_half(x); }
FN half2 convert_half2_rte(uint2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(uint3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(uint4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(uint8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(uint16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(long x) { return nearest_half(x); }
FN half2 convert_half2(long2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(long3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(long4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(long8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(long16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(long x) { return nearest_half(x); }
FN half2 convert_half2_rte(long2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(long3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(long4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(long8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(long16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(ulong x) { return nearest_half(x); }
FN half2 convert_half2(ulong2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(ulong3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(ulong4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(ulong8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(ulong16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(ulong x) { return nearest_half(x); }
FN half2 convert_half2_rte(ulong2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(ulong3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(ulong4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(ulong8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(ulong16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(half x) { return nearest_half(x); }
FN half2 convert_half2(half2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(half3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(half4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(half8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(half16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(half x) { return nearest_half(x); }
FN half2 convert_half2_rte(half2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(half3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(half4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(half8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(half16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(float x) { return nearest_half(x); }
FN half2 convert_half2(float2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(float3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(float4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(float8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(float16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(float x) { return nearest_half(x); }
FN half2 convert_half2_rte(float2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(float3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(float4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(float8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(float16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }
FN half convert_half(double x) { return nearest_half(x); }
FN half2 convert_half2(double2 x) { return (half2)(convert_half(x.lo), convert_half(x.hi)); }
FN half3 convert_half3(double3 x) { return (half3)(convert_half2(x.xy), convert_half(x.z)); }
FN half4 convert_half4(double4 x) { return (half4)(convert_half2(x.lo), convert_half2(x.hi)); }
FN half8 convert_half8(double8 x) { return (half8)(convert_half4(x.lo), convert_half4(x.hi)); }
FN half16 convert_half16(double16 x) { return (half16)(convert_half8(x.lo), convert_half8(x.hi)); }
FN half convert_half_rte(double x) { return nearest_half(x); }
FN half2 convert_half2_rte(double2 x) { return (half2)(convert_half_rte(x.lo), convert_half_rte(x.hi)); }
FN half3 convert_half3_rte(double3 x) { return (half3)(convert_half2_rte(x.xy), convert_half_rte(x.z)); }
FN half4 convert_half4_rte(double4 x) { return (half4)(convert_half2_rte(x.lo), convert_half2_rte(x.hi)); }
FN half8 convert_half8_rte(double8 x) { return (half8)(convert_half4_rte(x.lo), convert_half4_rte(x.hi)); }
FN half16 convert_half16_rte(double16 x) { return (half16)(convert_half8_rte(x.lo), convert_half8_rte(x.hi)); }

// $Tn convert_$Tn$mode($Sn x)
FN half convert_half_rtz(char x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(char2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(char3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(char4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(char8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(char16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(char x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(char2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(char3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(char4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(char8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(char16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(char x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(char2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(char3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(char4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(char8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(char16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(uchar x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(uchar2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(uchar3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(uchar4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(uchar8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(uchar16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(uchar x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(uchar2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(uchar3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(uchar4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(uchar8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(uchar16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(uchar x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(uchar2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(uchar3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(uchar4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(uchar8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(uchar16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(short x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(short2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(short3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(short4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(short8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(short16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(short x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(short2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(short3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(short4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(short8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(short16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(short x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(short2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(short3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(short4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(short8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(short16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(ushort x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(ushort2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(ushort3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(ushort4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(ushort8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(ushort16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(ushort x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(ushort2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(ushort3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(ushort4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(ushort8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(ushort16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(ushort x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(ushort2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(ushort3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(ushort4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(ushort8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(ushort16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(int x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(int2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(int3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(int4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(int8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(int16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(int x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(int2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(int3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(int4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(int8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(int16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(int x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(int2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(int3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(int4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(int8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(int16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(uint x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(uint2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(uint3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(uint4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(uint8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(uint16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(uint x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(uint2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(uint3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(uint4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(uint8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(uint16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(uint x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(uint2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(uint3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(uint4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(uint8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(uint16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(long x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(long2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(long3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(long4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(long8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(long16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(long x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(long2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(long3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(long4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(long8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(long16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(long x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(long2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(long3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(long4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(long8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(long16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(ulong x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(ulong2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(ulong3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(ulong4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(ulong8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(ulong16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(ulong x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(ulong2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(ulong3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(ulong4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(ulong8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(ulong16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(ulong x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(ulong2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(ulong3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(ulong4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(ulong8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(ulong16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(half x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(half2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(half3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(half4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(half8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(half16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(half x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(half2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(half3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(half4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(half8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(half16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(half x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(half2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(half3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(half4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(half8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(half16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(float x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(float2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(float3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(float4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(float8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(float16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(float x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(float2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(float3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(float4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(float8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(float16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(float x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(float2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(float3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(float4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(float8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(float16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
FN half convert_half_rtz(double x) { return directed_half(x, false); }
FN half2 convert_half2_rtz(double2 x) { return (half2)(convert_half_rtz(x.lo), convert_half_rtz(x.hi)); }
FN half3 convert_half3_rtz(double3 x) { return (half3)(convert_half2_rtz(x.xy), convert_half_rtz(x.z)); }
FN half4 convert_half4_rtz(double4 x) { return (half4)(convert_half2_rtz(x.lo), convert_half2_rtz(x.hi)); }
FN half8 convert_half8_rtz(double8 x) { return (half8)(convert_half4_rtz(x.lo), convert_half4_rtz(x.hi)); }
FN half16 convert_half16_rtz(double16 x) { return (half16)(convert_half8_rtz(x.lo), convert_half8_rtz(x.hi)); }
FN half convert_half_rtp(double x) { return directed_half(x, x > 0); }
FN half2 convert_half2_rtp(double2 x) { return (half2)(convert_half_rtp(x.lo), convert_half_rtp(x.hi)); }
FN half3 convert_half3_rtp(double3 x) { return (half3)(convert_half2_rtp(x.xy), convert_half_rtp(x.z)); }
FN half4 convert_half4_rtp(double4 x) { return (half4)(convert_half2_rtp(x.lo), convert_half2_rtp(x.hi)); }
FN half8 convert_half8_rtp(double8 x) { return (half8)(convert_half4_rtp(x.lo), convert_half4_rtp(x.hi)); }
FN half16 convert_half16_rtp(double16 x) { return (half16)(convert_half8_rtp(x.lo), convert_half8_rtp(x.hi)); }
FN half convert_half_rtn(double x) { return directed_half(x, x < 0); }
FN half2 convert_half2_rtn(double2 x) { return (half2)(convert_half_rtn(x.lo), convert_half_rtn(x.hi)); }
FN half3 convert_half3_rtn(double3 x) { return (half3)(convert_half2_rtn(x.xy), convert_half_rtn(x.z)); }
FN half4 convert_half4_rtn(double4 x) { return (half4)(convert_half2_rtn(x.lo), convert_half2_rtn(x.hi)); }
FN half8 convert_half8_rtn(double8 x) { return (half8)(convert_half4_rtn(x.lo), convert_half4_rtn(x.hi)); }
FN half16 convert_half16_rtn(double16 x) { return (half16)(convert_half8_rtn(x.lo), convert_half8_rtn(x.hi)); }
