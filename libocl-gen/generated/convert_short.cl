// Conversions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/convert.toml, libocl-gen/algorithms/convert.cl.

#include "libocl.h"

#include "convert.h"

// $Tn convert_$Tn$mode($Sn x)
FN short convert_short(char x) { return x; }
FN short2 convert_short2(char2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(char3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(char4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(char8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(char16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(char x) { return x; }
FN short2 convert_short2_rte(char2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(char3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(char4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(char8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(char16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(char x) { return x; }
FN short2 convert_short2_rtz(char2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(char3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(char4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(char8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(char16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(char x) { return x; }
FN short2 convert_short2_rtp(char2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(char3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(char4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(char8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(char16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(char x) { return x; }
FN short2 convert_short2_rtn(char2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(char3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(char4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(char8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(char16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(uchar x) { return x; }
FN short2 convert_short2(uchar2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(uchar3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(uchar4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(uchar8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(uchar16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(uchar x) { return x; }
FN short2 convert_short2_rte(uchar2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(uchar3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(uchar4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(uchar8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(uchar16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(uchar x) { return x; }
FN short2 convert_short2_rtz(uchar2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(uchar3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(uchar4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(uchar8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(uchar16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(uchar x) { return x; }
FN short2 convert_short2_rtp(uchar2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(uchar3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(uchar4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(uchar8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(uchar16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(uchar x) { return x; }
FN short2 convert_short2_rtn(uchar2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(uchar3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(uchar4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(uchar8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(uchar16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(short x) { return x; }
FN short2 convert_short2(short2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(short3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(short4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(short8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(short16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(short x) { return x; }
FN short2 convert_short2_rte(short2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(short3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(short4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(short8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(short16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(short x) { return x; }
FN short2 convert_short2_rtz(short2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(short3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(short4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(short8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(short16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(short x) { return x; }
FN short2 convert_short2_rtp(short2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(short3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(short4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(short8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(short16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(short x) { return x; }
FN short2 convert_short2_rtn(short2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(short3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(short4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(short8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(short16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(ushort x) { return x; }
FN short2 convert_short2(ushort2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(ushort3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(ushort4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(ushort8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(ushort16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(ushort x) { return x; }
FN short2 convert_short2_rte(ushort2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(ushort3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(ushort4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(ushort8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(ushort16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(ushort x) { return x; }
FN short2 convert_short2_rtz(ushort2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(ushort3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(ushort4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(ushort8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(ushort16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(ushort x) { return x; }
FN short2 convert_short2_rtp(ushort2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(ushort3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(ushort4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(ushort8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(ushort16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(ushort x) { return x; }
FN short2 convert_short2_rtn(ushort2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(ushort3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(ushort4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(ushort8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(ushort16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(int x) { return x; }
FN short2 convert_short2(int2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(int3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(int4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(int8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(int16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(int x) { return x; }
FN short2 convert_short2_rte(int2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(int3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(int4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(int8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(int16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(int x) { return x; }
FN short2 convert_short2_rtz(int2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(int3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(int4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(int8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(int16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(int x) { return x; }
FN short2 convert_short2_rtp(int2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(int3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(int4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(int8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(int16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(int x) { return x; }
FN short2 convert_short2_rtn(int2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(int3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(int4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(int8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(int16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(uint x) { return x; }
FN short2 convert_short2(uint2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(uint3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(uint4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(uint8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(uint16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(uint x) { return x; }
FN short2 convert_short2_rte(uint2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(uint3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(uint4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(uint8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(uint16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(uint x) { return x; }
FN short2 convert_short2_rtz(uint2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(uint3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(uint4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(uint8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(uint16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(uint x) { return x; }
FN short2 convert_short2_rtp(uint2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(uint3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(uint4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(uint8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(uint16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(uint x) { return x; }
FN short2 convert_short2_rtn(uint2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(uint3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(uint4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(uint8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(uint16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(long x) { return x; }
FN short2 convert_short2(long2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(long3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(long4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(long8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(long16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(long x) { return x; }
FN short2 convert_short2_rte(long2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(long3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(long4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(long8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(long16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(long x) { return x; }
FN short2 convert_short2_rtz(long2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(long3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(long4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(long8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(long16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(long x) { return x; }
FN short2 convert_short2_rtp(long2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(long3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(long4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(long8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(long16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(long x) { return x; }
FN short2 convert_short2_rtn(long2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(long3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(long4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(long8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(long16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(ulong x) { return x; }
FN short2 convert_short2(ulong2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(ulong3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(ulong4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(ulong8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(ulong16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rte(ulong x) { return x; }
FN short2 convert_short2_rte(ulong2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(ulong3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(ulong4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(ulong8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(ulong16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtz(ulong x) { return x; }
FN short2 convert_short2_rtz(ulong2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(ulong3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(ulong4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(ulong8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(ulong16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rtp(ulong x) { return x; }
FN short2 convert_short2_rtp(ulong2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(ulong3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(ulong4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(ulong8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(ulong16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(ulong x) { return x; }
FN short2 convert_short2_rtn(ulong2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(ulong3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(ulong4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(ulong8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(ulong16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }

// $Tn convert_${Tn}_sat($Sn x)
FN short convert_short_sat(char x) { if ((long)SHRT_MIN > (long)CHAR_MIN) x = __builtin_elementwise_max(x, (char)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)CHAR_MAX) x = __builtin_elementwise_min(x, (char)SHRT_MAX); return x; }
FN short2 convert_short2_sat(char2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(char3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(char4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(char8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(char16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat(uchar x) { if ((long)SHRT_MIN > (long)0) x = __builtin_elementwise_max(x, (uchar)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)UCHAR_MAX) x = __builtin_elementwise_min(x, (uchar)SHRT_MAX); return x; }
FN short2 convert_short2_sat(uchar2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(uchar3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(uchar4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(uchar8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(uchar16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat(short x) { if ((long)SHRT_MIN > (long)SHRT_MIN) x = __builtin_elementwise_max(x, (short)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)SHRT_MAX) x = __builtin_elementwise_min(x, (short)SHRT_MAX); return x; }
FN short2 convert_short2_sat(short2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(short3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(short4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(short8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(short16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat(ushort x) { if ((long)SHRT_MIN > (long)0) x = __builtin_elementwise_max(x, (ushort)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)USHRT_MAX) x = __builtin_elementwise_min(x, (ushort)SHRT_MAX); return x; }
FN short2 convert_short2_sat(ushort2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(ushort3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(ushort4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(ushort8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(ushort16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat(int x) { if ((long)SHRT_MIN > (long)INT_MIN) x = __builtin_elementwise_max(x, (int)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)INT_MAX) x = __builtin_elementwise_min(x, (int)SHRT_MAX); return x; }
FN short2 convert_short2_sat(int2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(int3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(int4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(int8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(int16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat(uint x) { if ((long)SHRT_MIN > (long)0) x = __builtin_elementwise_max(x, (uint)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)UINT_MAX) x = __builtin_elementwise_min(x, (uint)SHRT_MAX); return x; }
FN short2 convert_short2_sat(uint2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(uint3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(uint4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(uint8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(uint16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat(long x) { if ((long)SHRT_MIN > (long)LONG_MIN) x = __builtin_elementwise_max(x, (long)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)LONG_MAX) x = __builtin_elementwise_min(x, (long)SHRT_MAX); return x; }
FN short2 convert_short2_sat(long2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(long3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(long4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(long8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(long16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat(ulong x) { if ((long)SHRT_MIN > (long)0) x = __builtin_elementwise_max(x, (ulong)SHRT_MIN); if ((ulong)SHRT_MAX < (ulong)ULONG_MAX) x = __builtin_elementwise_min(x, (ulong)SHRT_MAX); return x; }
FN short2 convert_short2_sat(ulong2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(ulong3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(ulong4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(ulong8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(ulong16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }

// $Tn convert_${Tn}_sat$mode($Sn x)
FN short convert_short_sat_rte(char x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(char2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(char3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(char4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(char8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(char16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(char x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(char2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(char3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(char4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(char8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(char16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(char x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(char2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(char3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(char4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(char8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(char16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(char x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(char2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(char3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(char4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(char8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(char16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rte(uchar x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(uchar2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(uchar3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(uchar4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(uchar8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(uchar16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(uchar x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(uchar2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(uchar3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(uchar4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(uchar8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(uchar16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(uchar x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(uchar2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(uchar3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(uchar4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(uchar8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(uchar16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(uchar x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(uchar2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(uchar3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(uchar4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(uchar8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(uchar16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rte(short x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(short2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(short3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(short4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(short8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(short16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(short x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(short2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(short3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(short4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(short8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(short16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(short x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(short2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(short3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(short4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(short8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(short16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(short x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(short2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(short3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(short4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(short8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(short16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rte(ushort x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(ushort2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(ushort3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(ushort4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(ushort8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(ushort16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(ushort x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(ushort2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(ushort3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(ushort4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(ushort8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(ushort16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(ushort x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(ushort2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(ushort3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(ushort4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(ushort8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(ushort16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(ushort x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(ushort2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(ushort3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(ushort4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(ushort8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(ushort16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rte(int x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(int2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(int3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(int4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(int8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(int16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(int x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(int2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(int3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(int4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(int8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(int16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(int x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(int2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(int3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(int4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(int8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(int16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(int x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(int2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(int3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(int4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(int8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(int16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rte(uint x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(uint2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(uint3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(uint4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(uint8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(uint16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(uint x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(uint2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(uint3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(uint4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(uint8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(uint16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(uint x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(uint2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(uint3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(uint4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(uint8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(uint16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(uint x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(uint2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(uint3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(uint4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(uint8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(uint16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rte(long x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(long2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(long3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(long4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(long8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(long16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(long x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(long2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(long3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(long4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(long8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(long16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(long x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(long2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(long3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(long4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(long8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(long16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(long x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(long2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(long3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(long4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(long8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(long16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rte(ulong x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rte(ulong2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rte(ulong3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rte(ulong4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rte(ulong8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rte(ulong16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtz(ulong x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtz(ulong2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtz(ulong3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtz(ulong4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtz(ulong8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtz(ulong16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtp(ulong x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtp(ulong2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtp(ulong3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtp(ulong4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtp(ulong8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtp(ulong16 x) { return convert_short16_sat(x); }
FN short convert_short_sat_rtn(ulong x) { return convert_short_sat(x); }
FN short2 convert_short2_sat_rtn(ulong2 x) { return convert_short2_sat(x); }
FN short3 convert_short3_sat_rtn(ulong3 x) { return convert_short3_sat(x); }
FN short4 convert_short4_sat_rtn(ulong4 x) { return convert_short4_sat(x); }
FN short8 convert_short8_sat_rtn(ulong8 x) { return convert_short8_sat(x); }
FN short16 convert_short16_sat_rtn(ulong16 x) { return convert_short16_sat(x); }

// $Tn convert_$Tn$mode($Sn x)
FN short convert_short(half x) { return (widen(x)); }
FN short2 convert_short2(half2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(half3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(half4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(half8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(half16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rtz(half x) { return (widen(x)); }
FN short2 convert_short2_rtz(half2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(half3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(half4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(half8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(half16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rte(half x) { return __builtin_elementwise_rint(widen(x)); }
FN short2 convert_short2_rte(half2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(half3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(half4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(half8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(half16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtp(half x) { return __builtin_elementwise_ceil(widen(x)); }
FN short2 convert_short2_rtp(half2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(half3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(half4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(half8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(half16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(half x) { return __builtin_elementwise_floor(widen(x)); }
FN short2 convert_short2_rtn(half2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(half3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(half4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(half8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(half16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(float x) { return (widen(x)); }
FN short2 convert_short2(float2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(float3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(float4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(float8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(float16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rtz(float x) { return (widen(x)); }
FN short2 convert_short2_rtz(float2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(float3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(float4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(float8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(float16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rte(float x) { return __builtin_elementwise_rint(widen(x)); }
FN short2 convert_short2_rte(float2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(float3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(float4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(float8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(float16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtp(float x) { return __builtin_elementwise_ceil(widen(x)); }
FN short2 convert_short2_rtp(float2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(float3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(float4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(float8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(float16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(float x) { return __builtin_elementwise_floor(widen(x)); }
FN short2 convert_short2_rtn(float2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(float3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(float4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(float8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(float16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }
FN short convert_short(double x) { return (widen(x)); }
FN short2 convert_short2(double2 x) { return (short2)(convert_short(x.lo), convert_short(x.hi)); }
FN short3 convert_short3(double3 x) { return (short3)(convert_short2(x.xy), convert_short(x.z)); }
FN short4 convert_short4(double4 x) { return (short4)(convert_short2(x.lo), convert_short2(x.hi)); }
FN short8 convert_short8(double8 x) { return (short8)(convert_short4(x.lo), convert_short4(x.hi)); }
FN short16 convert_short16(double16 x) { return (short16)(convert_short8(x.lo), convert_short8(x.hi)); }
FN short convert_short_rtz(double x) { return (widen(x)); }
FN short2 convert_short2_rtz(double2 x) { return (short2)(convert_short_rtz(x.lo), convert_short_rtz(x.hi)); }
FN short3 convert_short3_rtz(double3 x) { return (short3)(convert_short2_rtz(x.xy), convert_short_rtz(x.z)); }
FN short4 convert_short4_rtz(double4 x) { return (short4)(convert_short2_rtz(x.lo), convert_short2_rtz(x.hi)); }
FN short8 convert_short8_rtz(double8 x) { return (short8)(convert_short4_rtz(x.lo), convert_short4_rtz(x.hi)); }
FN short16 convert_short16_rtz(double16 x) { return (short16)(convert_short8_rtz(x.lo), convert_short8_rtz(x.hi)); }
FN short convert_short_rte(double x) { return __builtin_elementwise_rint(widen(x)); }
FN short2 convert_short2_rte(double2 x) { return (short2)(convert_short_rte(x.lo), convert_short_rte(x.hi)); }
FN short3 convert_short3_rte(double3 x) { return (short3)(convert_short2_rte(x.xy), convert_short_rte(x.z)); }
FN short4 convert_short4_rte(double4 x) { return (short4)(convert_short2_rte(x.lo), convert_short2_rte(x.hi)); }
FN short8 convert_short8_rte(double8 x) { return (short8)(convert_short4_rte(x.lo), convert_short4_rte(x.hi)); }
FN short16 convert_short16_rte(double16 x) { return (short16)(convert_short8_rte(x.lo), convert_short8_rte(x.hi)); }
FN short convert_short_rtp(double x) { return __builtin_elementwise_ceil(widen(x)); }
FN short2 convert_short2_rtp(double2 x) { return (short2)(convert_short_rtp(x.lo), convert_short_rtp(x.hi)); }
FN short3 convert_short3_rtp(double3 x) { return (short3)(convert_short2_rtp(x.xy), convert_short_rtp(x.z)); }
FN short4 convert_short4_rtp(double4 x) { return (short4)(convert_short2_rtp(x.lo), convert_short2_rtp(x.hi)); }
FN short8 convert_short8_rtp(double8 x) { return (short8)(convert_short4_rtp(x.lo), convert_short4_rtp(x.hi)); }
FN short16 convert_short16_rtp(double16 x) { return (short16)(convert_short8_rtp(x.lo), convert_short8_rtp(x.hi)); }
FN short convert_short_rtn(double x) { return __builtin_elementwise_floor(widen(x)); }
FN short2 convert_short2_rtn(double2 x) { return (short2)(convert_short_rtn(x.lo), convert_short_rtn(x.hi)); }
FN short3 convert_short3_rtn(double3 x) { return (short3)(convert_short2_rtn(x.xy), convert_short_rtn(x.z)); }
FN short4 convert_short4_rtn(double4 x) { return (short4)(convert_short2_rtn(x.lo), convert_short2_rtn(x.hi)); }
FN short8 convert_short8_rtn(double8 x) { return (short8)(convert_short4_rtn(x.lo), convert_short4_rtn(x.hi)); }
FN short16 convert_short16_rtn(double16 x) { return (short16)(convert_short8_rtn(x.lo), convert_short8_rtn(x.hi)); }

// $Tn convert_${Tn}_sat$mode($Sn x)
FN short convert_short_sat(half x) { return saturate_short((widen(x))); }
FN short2 convert_short2_sat(half2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(half3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(half4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(half8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(half16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat_rtz(half x) { return saturate_short((widen(x))); }
FN short2 convert_short2_sat_rtz(half2 x) { return (short2)(convert_short_sat_rtz(x.lo), convert_short_sat_rtz(x.hi)); }
FN short3 convert_short3_sat_rtz(half3 x) { return (short3)(convert_short2_sat_rtz(x.xy), convert_short_sat_rtz(x.z)); }
FN short4 convert_short4_sat_rtz(half4 x) { return (short4)(convert_short2_sat_rtz(x.lo), convert_short2_sat_rtz(x.hi)); }
FN short8 convert_short8_sat_rtz(half8 x) { return (short8)(convert_short4_sat_rtz(x.lo), convert_short4_sat_rtz(x.hi)); }
FN short16 convert_short16_sat_rtz(half16 x) { return (short16)(convert_short8_sat_rtz(x.lo), convert_short8_sat_rtz(x.hi)); }
FN short convert_short_sat_rte(half x) { return saturate_short(__builtin_elementwise_rint(widen(x))); }
FN short2 convert_short2_sat_rte(half2 x) { return (short2)(convert_short_sat_rte(x.lo), convert_short_sat_rte(x.hi)); }
FN short3 convert_short3_sat_rte(half3 x) { return (short3)(convert_short2_sat_rte(x.xy), convert_short_sat_rte(x.z)); }
FN short4 convert_short4_sat_rte(half4 x) { return (short4)(convert_short2_sat_rte(x.lo), convert_short2_sat_rte(x.hi)); }
FN short8 convert_short8_sat_rte(half8 x) { return (short8)(convert_short4_sat_rte(x.lo), convert_short4_sat_rte(x.hi)); }
FN short16 convert_short16_sat_rte(half16 x) { return (short16)(convert_short8_sat_rte(x.lo), convert_short8_sat_rte(x.hi)); }
FN short convert_short_sat_rtp(half x) { return saturate_short(__builtin_elementwise_ceil(widen(x))); }
FN short2 convert_short2_sat_rtp(half2 x) { return (short2)(convert_short_sat_rtp(x.lo), convert_short_sat_rtp(x.hi)); }
FN short3 convert_short3_sat_rtp(half3 x) { return (short3)(convert_short2_sat_rtp(x.xy), convert_short_sat_rtp(x.z)); }
FN short4 convert_short4_sat_rtp(half4 x) { return (short4)(convert_short2_sat_rtp(x.lo), convert_short2_sat_rtp(x.hi)); }
FN short8 convert_short8_sat_rtp(half8 x) { return (short8)(convert_short4_sat_rtp(x.lo), convert_short4_sat_rtp(x.hi)); }
FN short16 convert_short16_sat_rtp(half16 x) { return (short16)(convert_short8_sat_rtp(x.lo), convert_short8_sat_rtp(x.hi)); }
FN short convert_short_sat_rtn(half x) { return saturate_short(__builtin_elementwise_floor(widen(x))); }
FN short2 convert_short2_sat_rtn(half2 x) { return (short2)(convert_short_sat_rtn(x.lo), convert_short_sat_rtn(x.hi)); }
FN short3 convert_short3_sat_rtn(half3 x) { return (short3)(convert_short2_sat_rtn(x.xy), convert_short_sat_rtn(x.z)); }
FN short4 convert_short4_sat_rtn(half4 x) { return (short4)(convert_short2_sat_rtn(x.lo), convert_short2_sat_rtn(x.hi)); }
FN short8 convert_short8_sat_rtn(half8 x) { return (short8)(convert_short4_sat_rtn(x.lo), convert_short4_sat_rtn(x.hi)); }
FN short16 convert_short16_sat_rtn(half16 x) { return (short16)(convert_short8_sat_rtn(x.lo), convert_short8_sat_rtn(x.hi)); }
FN short convert_short_sat(float x) { return saturate_short((widen(x))); }
FN short2 convert_short2_sat(float2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(float3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(float4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(float8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(float16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat_rtz(float x) { return saturate_short((widen(x))); }
FN short2 convert_short2_sat_rtz(float2 x) { return (short2)(convert_short_sat_rtz(x.lo), convert_short_sat_rtz(x.hi)); }
FN short3 convert_short3_sat_rtz(float3 x) { return (short3)(convert_short2_sat_rtz(x.xy), convert_short_sat_rtz(x.z)); }
FN short4 convert_short4_sat_rtz(float4 x) { return (short4)(convert_short2_sat_rtz(x.lo), convert_short2_sat_rtz(x.hi)); }
FN short8 convert_short8_sat_rtz(float8 x) { return (short8)(convert_short4_sat_rtz(x.lo), convert_short4_sat_rtz(x.hi)); }
FN short16 convert_short16_sat_rtz(float16 x) { return (short16)(convert_short8_sat_rtz(x.lo), convert_short8_sat_rtz(x.hi)); }
FN short convert_short_sat_rte(float x) { return saturate_short(__builtin_elementwise_rint(widen(x))); }
FN short2 convert_short2_sat_rte(float2 x) { return (short2)(convert_short_sat_rte(x.lo), convert_short_sat_rte(x.hi)); }
FN short3 convert_short3_sat_rte(float3 x) { return (short3)(convert_short2_sat_rte(x.xy), convert_short_sat_rte(x.z)); }
FN short4 convert_short4_sat_rte(float4 x) { return (short4)(convert_short2_sat_rte(x.lo), convert_short2_sat_rte(x.hi)); }
FN short8 convert_short8_sat_rte(float8 x) { return (short8)(convert_short4_sat_rte(x.lo), convert_short4_sat_rte(x.hi)); }
FN short16 convert_short16_sat_rte(float16 x) { return (short16)(convert_short8_sat_rte(x.lo), convert_short8_sat_rte(x.hi)); }
FN short convert_short_sat_rtp(float x) { return saturate_short(__builtin_elementwise_ceil(widen(x))); }
FN short2 convert_short2_sat_rtp(float2 x) { return (short2)(convert_short_sat_rtp(x.lo), convert_short_sat_rtp(x.hi)); }
FN short3 convert_short3_sat_rtp(float3 x) { return (short3)(convert_short2_sat_rtp(x.xy), convert_short_sat_rtp(x.z)); }
FN short4 convert_short4_sat_rtp(float4 x) { return (short4)(convert_short2_sat_rtp(x.lo), convert_short2_sat_rtp(x.hi)); }
FN short8 convert_short8_sat_rtp(float8 x) { return (short8)(convert_short4_sat_rtp(x.lo), convert_short4_sat_rtp(x.hi)); }
FN short16 convert_short16_sat_rtp(float16 x) { return (short16)(convert_short8_sat_rtp(x.lo), convert_short8_sat_rtp(x.hi)); }
FN short convert_short_sat_rtn(float x) { return saturate_short(__builtin_elementwise_floor(widen(x))); }
FN short2 convert_short2_sat_rtn(float2 x) { return (short2)(convert_short_sat_rtn(x.lo), convert_short_sat_rtn(x.hi)); }
FN short3 convert_short3_sat_rtn(float3 x) { return (short3)(convert_short2_sat_rtn(x.xy), convert_short_sat_rtn(x.z)); }
FN short4 convert_short4_sat_rtn(float4 x) { return (short4)(convert_short2_sat_rtn(x.lo), convert_short2_sat_rtn(x.hi)); }
FN short8 convert_short8_sat_rtn(float8 x) { return (short8)(convert_short4_sat_rtn(x.lo), convert_short4_sat_rtn(x.hi)); }
FN short16 convert_short16_sat_rtn(float16 x) { return (short16)(convert_short8_sat_rtn(x.lo), convert_short8_sat_rtn(x.hi)); }
FN short convert_short_sat(double x) { return saturate_short((widen(x))); }
FN short2 convert_short2_sat(double2 x) { return (short2)(convert_short_sat(x.lo), convert_short_sat(x.hi)); }
FN short3 convert_short3_sat(double3 x) { return (short3)(convert_short2_sat(x.xy), convert_short_sat(x.z)); }
FN short4 convert_short4_sat(double4 x) { return (short4)(convert_short2_sat(x.lo), convert_short2_sat(x.hi)); }
FN short8 convert_short8_sat(double8 x) { return (short8)(convert_short4_sat(x.lo), convert_short4_sat(x.hi)); }
FN short16 convert_short16_sat(double16 x) { return (short16)(convert_short8_sat(x.lo), convert_short8_sat(x.hi)); }
FN short convert_short_sat_rtz(double x) { return saturate_short((widen(x))); }
FN short2 convert_short2_sat_rtz(double2 x) { return (short2)(convert_short_sat_rtz(x.lo), convert_short_sat_rtz(x.hi)); }
FN short3 convert_short3_sat_rtz(double3 x) { return (short3)(convert_short2_sat_rtz(x.xy), convert_short_sat_rtz(x.z)); }
FN short4 convert_short4_sat_rtz(double4 x) { return (short4)(convert_short2_sat_rtz(x.lo), convert_short2_sat_rtz(x.hi)); }
FN short8 convert_short8_sat_rtz(double8 x) { return (short8)(convert_short4_sat_rtz(x.lo), convert_short4_sat_rtz(x.hi)); }
FN short16 convert_short16_sat_rtz(double16 x) { return (short16)(convert_short8_sat_rtz(x.lo), convert_short8_sat_rtz(x.hi)); }
FN short convert_short_sat_rte(double x) { return saturate_short(__builtin_elementwise_rint(widen(x))); }
FN short2 convert_short2_sat_rte(double2 x) { return (short2)(convert_short_sat_rte(x.lo), convert_short_sat_rte(x.hi)); }
FN short3 convert_short3_sat_rte(double3 x) { return (short3)(convert_short2_sat_rte(x.xy), convert_short_sat_rte(x.z)); }
FN short4 convert_short4_sat_rte(double4 x) { return (short4)(convert_short2_sat_rte(x.lo), convert_short2_sat_rte(x.hi)); }
FN short8 convert_short8_sat_rte(double8 x) { return (short8)(convert_short4_sat_rte(x.lo), convert_short4_sat_rte(x.hi)); }
FN short16 convert_short16_sat_rte(double16 x) { return (short16)(convert_short8_sat_rte(x.lo), convert_short8_sat_rte(x.hi)); }
FN short convert_short_sat_rtp(double x) { return saturate_short(__builtin_elementwise_ceil(widen(x))); }
FN short2 convert_short2_sat_rtp(double2 x) { return (short2)(convert_short_sat_rtp(x.lo), convert_short_sat_rtp(x.hi)); }
FN short3 convert_short3_sat_rtp(double3 x) { return (short3)(convert_short2_sat_rtp(x.xy), convert_short_sat_rtp(x.z)); }
FN short4 convert_short4_sat_rtp(double4 x) { return (short4)(convert_short2_sat_rtp(x.lo), convert_short2_sat_rtp(x.hi)); }
FN short8 convert_short8_sat_rtp(double8 x) { return (short8)(convert_short4_sat_rtp(x.lo), convert_short4_sat_rtp(x.hi)); }
FN short16 convert_short16_sat_rtp(double16 x) { return (short16)(convert_short8_sat_rtp(x.lo), convert_short8_sat_rtp(x.hi)); }
FN short convert_short_sat_rtn(double x) { return saturate_short(__builtin_elementwise_floor(widen(x))); }
FN short2 convert_short2_sat_rtn(double2 x) { return (short2)(convert_short_sat_rtn(x.lo), convert_short_sat_rtn(x.hi)); }
FN short3 convert_short3_sat_rtn(double3 x) { return (short3)(convert_short2_sat_rtn(x.xy), convert_short_sat_rtn(x.z)); }
FN short4 convert_short4_sat_rtn(double4 x) { return (short4)(convert_short2_sat_rtn(x.lo), convert_short2_sat_rtn(x.hi)); }
FN short8 convert_short8_sat_rtn(double8 x) { return (short8)(convert_short4_sat_rtn(x.lo), convert_short4_sat_rtn(x.hi)); }
FN short16 convert_short16_sat_rtn(double16 x) { return (short16)(convert_short8_sat_rtn(x.lo), convert_short8_sat_rtn(x.hi)); }
