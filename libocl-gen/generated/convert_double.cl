// Conversions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/convert.toml, libocl-gen/algorithms/convert.cl.

#include "libocl.h"

#include "convert.h"

// $Tn convert_$Tn$mode($Sn x)
FN double convert_double(char x) { return nearest_double(x); }
FN double2 convert_double2(char2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(char3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(char4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(char8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(char16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(char x) { return nearest_double(x); }
FN double2 convert_double2_rte(char2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(char3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(char4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(char8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(char16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(uchar x) { return nearest_double(x); }
FN double2 convert_double2(uchar2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(uchar3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(uchar4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(uchar8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(uchar16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(uchar x) { return nearest_double(x); }
FN double2 convert_double2_rte(uchar2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(uchar3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(uchar4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(uchar8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(uchar16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(short x) { return nearest_double(x); }
FN double2 convert_double2(short2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(short3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(short4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(short8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(short16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(short x) { return nearest_double(x); }
FN double2 convert_double2_rte(short2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(short3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(short4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(short8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(short16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(ushort x) { return nearest_double(x); }
FN double2 convert_double2(ushort2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(ushort3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(ushort4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(ushort8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(ushort16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(ushort x) { return nearest_double(x); }
FN double2 convert_double2_rte(ushort2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(ushort3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(ushort4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(ushort8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(ushort16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(int x) { return nearest_double(x); }
FN double2 convert_double2(int2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(int3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(int4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(int8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(int16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(int x) { return nearest_double(x); }
FN double2 convert_double2_rte(int2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(int3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(int4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(int8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(int16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(uint x) { return nearest_double(x); }
FN double2 convert_double2(uint2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(uint3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(uint4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(uint8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(uint16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(uint x) { return nearest_double(x); }
FN double2 convert_double2_rte(uint2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(uint3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(uint4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(uint8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(uint16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(long x) { return nearest_double(x); }
FN double2 convert_double2(long2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(long3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(long4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(long8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(long16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(long x) { return nearest_double(x); }
FN double2 convert_double2_rte(long2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(long3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(long4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(long8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(long16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(ulong x) { return nearest_double(x); }
FN double2 convert_double2(ulong2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(ulong3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(ulong4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(ulong8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(ulong16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(ulong x) { return nearest_double(x); }
FN double2 convert_double2_rte(ulong2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(ulong3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(ulong4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(ulong8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(ulong16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(half x) { return nearest_double(x); }
FN double2 convert_double2(half2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(half3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(half4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(half8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(half16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(half x) { return nearest_double(x); }
FN double2 convert_double2_rte(half2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(half3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(half4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(half8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(half16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(float x) { return nearest_double(x); }
FN double2 convert_double2(float2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(float3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(float4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(float8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(float16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(float x) { return nearest_double(x); }
FN double2 convert_double2_rte(float2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(float3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(float4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(float8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(float16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }
FN double convert_double(double x) { return nearest_double(x); }
FN double2 convert_double2(double2 x) { return (double2)(convert_double(x.lo), convert_double(x.hi)); }
FN double3 convert_double3(double3 x) { return (double3)(convert_double2(x.xy), convert_double(x.z)); }
FN double4 convert_double4(double4 x) { return (double4)(convert_double2(x.lo), convert_double2(x.hi)); }
FN double8 convert_double8(double8 x) { return (double8)(convert_double4(x.lo), convert_double4(x.hi)); }
FN double16 convert_double16(double16 x) { return (double16)(convert_double8(x.lo), convert_double8(x.hi)); }
FN double convert_double_rte(double x) { return nearest_double(x); }
FN double2 convert_double2_rte(double2 x) { return (double2)(convert_double_rte(x.lo), convert_double_rte(x.hi)); }
FN double3 convert_double3_rte(double3 x) { return (double3)(convert_double2_rte(x.xy), convert_double_rte(x.z)); }
FN double4 convert_double4_rte(double4 x) { return (double4)(convert_double2_rte(x.lo), convert_double2_rte(x.hi)); }
FN double8 convert_double8_rte(double8 x) { return (double8)(convert_double4_rte(x.lo), convert_double4_rte(x.hi)); }
FN double16 convert_double16_rte(double16 x) { return (double16)(convert_double8_rte(x.lo), convert_double8_rte(x.hi)); }

// $Tn convert_$Tn$mode($Sn x)
FN double convert_double_rtz(char x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(char2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(char3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(char4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(char8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(char16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(char x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(char2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(char3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(char4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(char8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(char16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(char x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(char2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(char3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(char4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(char8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(char16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(uchar x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(uchar2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(uchar3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(uchar4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(uchar8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(uchar16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(uchar x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(uchar2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(uchar3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(uchar4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(uchar8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(uchar16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(uchar x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(uchar2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(uchar3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(uchar4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(uchar8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(uchar16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(short x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(short2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(short3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(short4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(short8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(short16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(short x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(short2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(short3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(short4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(short8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(short16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(short x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(short2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(short3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(short4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(short8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(short16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(ushort x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(ushort2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(ushort3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(ushort4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(ushort8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(ushort16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(ushort x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(ushort2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(ushort3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(ushort4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(ushort8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(ushort16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(ushort x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(ushort2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(ushort3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(ushort4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(ushort8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(ushort16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(int x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(int2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(int3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(int4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(int8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(int16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(int x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(int2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(int3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(int4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(int8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(int16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(int x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(int2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(int3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(int4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(int8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(int16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(uint x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(uint2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(uint3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(uint4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(uint8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(uint16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(uint x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(uint2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(uint3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(uint4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(uint8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(uint16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(uint x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(uint2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(uint3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(uint4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(uint8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(uint16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(long x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(long2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(long3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(long4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(long8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(long16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(long x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(long2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(long3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(long4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(long8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(long16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(long x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(long2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(long3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(long4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(long8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(long16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(ulong x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(ulong2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(ulong3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(ulong4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(ulong8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(ulong16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(ulong x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(ulong2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(ulong3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(ulong4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(ulong8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(ulong16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(ulong x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(ulong2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(ulong3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(ulong4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(ulong8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(ulong16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(half x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(half2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(half3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(half4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(half8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(half16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(half x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(half2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(half3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(half4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(half8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(half16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(half x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(half2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(half3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(half4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(half8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(half16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(float x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(float2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(float3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(float4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(float8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(float16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(float x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(float2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(float3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(float4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(float8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(float16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(float x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(float2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(float3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(float4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(float8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(float16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
FN double convert_double_rtz(double x) { return directed_double(x, false); }
FN double2 convert_double2_rtz(double2 x) { return (double2)(convert_double_rtz(x.lo), convert_double_rtz(x.hi)); }
FN double3 convert_double3_rtz(double3 x) { return (double3)(convert_double2_rtz(x.xy), convert_double_rtz(x.z)); }
FN double4 convert_double4_rtz(double4 x) { return (double4)(convert_double2_rtz(x.lo), convert_double2_rtz(x.hi)); }
FN double8 convert_double8_rtz(double8 x) { return (double8)(convert_double4_rtz(x.lo), convert_double4_rtz(x.hi)); }
FN double16 convert_double16_rtz(double16 x) { return (double16)(convert_double8_rtz(x.lo), convert_double8_rtz(x.hi)); }
FN double convert_double_rtp(double x) { return directed_double(x, x > 0); }
FN double2 convert_double2_rtp(double2 x) { return (double2)(convert_double_rtp(x.lo), convert_double_rtp(x.hi)); }
FN double3 convert_double3_rtp(double3 x) { return (double3)(convert_double2_rtp(x.xy), convert_double_rtp(x.z)); }
FN double4 convert_double4_rtp(double4 x) { return (double4)(convert_double2_rtp(x.lo), convert_double2_rtp(x.hi)); }
FN double8 convert_double8_rtp(double8 x) { return (double8)(convert_double4_rtp(x.lo), convert_double4_rtp(x.hi)); }
FN double16 convert_double16_rtp(double16 x) { return (double16)(convert_double8_rtp(x.lo), convert_double8_rtp(x.hi)); }
FN double convert_double_rtn(double x) { return directed_double(x, x < 0); }
FN double2 convert_double2_rtn(double2 x) { return (double2)(convert_double_rtn(x.lo), convert_double_rtn(x.hi)); }
FN double3 convert_double3_rtn(double3 x) { return (double3)(convert_double2_rtn(x.xy), convert_double_rtn(x.z)); }
FN double4 convert_double4_rtn(double4 x) { return (double4)(convert_double2_rtn(x.lo), convert_double2_rtn(x.hi)); }
FN double8 convert_double8_rtn(double8 x) { return (double8)(convert_double4_rtn(x.lo), convert_double4_rtn(x.hi)); }
FN double16 convert_double16_rtn(double16 x) { return (double16)(convert_double8_rtn(x.lo), convert_double8_rtn(x.hi)); }
