// Conversions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/convert.toml, libocl-gen/algorithms/convert.cl.

#include "libocl.h"

#include "convert.h"

// $Tn convert_$Tn$mode($Sn x)
FN long convert_long(char x) { return x; }
FN long2 convert_long2(char2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(char3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(char4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(char8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(char16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(char x) { return x; }
FN long2 convert_long2_rte(char2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(char3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(char4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(char8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(char16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(char x) { return x; }
FN long2 convert_long2_rtz(char2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(char3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(char4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(char8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(char16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(char x) { return x; }
FN long2 convert_long2_rtp(char2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(char3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(char4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(char8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(char16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(char x) { return x; }
FN long2 convert_long2_rtn(char2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(char3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(char4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(char8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(char16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(uchar x) { return x; }
FN long2 convert_long2(uchar2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(uchar3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(uchar4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(uchar8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(uchar16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(uchar x) { return x; }
FN long2 convert_long2_rte(uchar2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(uchar3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(uchar4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(uchar8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(uchar16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(uchar x) { return x; }
FN long2 convert_long2_rtz(uchar2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(uchar3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(uchar4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(uchar8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(uchar16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(uchar x) { return x; }
FN long2 convert_long2_rtp(uchar2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(uchar3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(uchar4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(uchar8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(uchar16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(uchar x) { return x; }
FN long2 convert_long2_rtn(uchar2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(uchar3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(uchar4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(uchar8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(uchar16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(short x) { return x; }
FN long2 convert_long2(short2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(short3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(short4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(short8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(short16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(short x) { return x; }
FN long2 convert_long2_rte(short2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(short3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(short4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(short8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(short16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(short x) { return x; }
FN long2 convert_long2_rtz(short2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(short3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(short4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(short8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(short16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(short x) { return x; }
FN long2 convert_long2_rtp(short2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(short3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(short4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(short8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(short16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(short x) { return x; }
FN long2 convert_long2_rtn(short2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(short3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(short4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(short8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(short16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(ushort x) { return x; }
FN long2 convert_long2(ushort2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(ushort3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(ushort4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(ushort8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(ushort16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(ushort x) { return x; }
FN long2 convert_long2_rte(ushort2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(ushort3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(ushort4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(ushort8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(ushort16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(ushort x) { return x; }
FN long2 convert_long2_rtz(ushort2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(ushort3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(ushort4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(ushort8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(ushort16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(ushort x) { return x; }
FN long2 convert_long2_rtp(ushort2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(ushort3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(ushort4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(ushort8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(ushort16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(ushort x) { return x; }
FN long2 convert_long2_rtn(ushort2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(ushort3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(ushort4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(ushort8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(ushort16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(int x) { return x; }
FN long2 convert_long2(int2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(int3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(int4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(int8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(int16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(int x) { return x; }
FN long2 convert_long2_rte(int2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(int3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(int4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(int8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(int16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(int x) { return x; }
FN long2 convert_long2_rtz(int2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(int3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(int4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(int8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(int16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(int x) { return x; }
FN long2 convert_long2_rtp(int2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(int3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(int4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(int8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(int16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(int x) { return x; }
FN long2 convert_long2_rtn(int2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(int3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(int4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(int8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(int16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(uint x) { return x; }
FN long2 convert_long2(uint2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(uint3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(uint4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(uint8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(uint16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(uint x) { return x; }
FN long2 convert_long2_rte(uint2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(uint3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(uint4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(uint8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(uint16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(uint x) { return x; }
FN long2 convert_long2_rtz(uint2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(uint3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(uint4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(uint8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(uint16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(uint x) { return x; }
FN long2 convert_long2_rtp(uint2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(uint3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(uint4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(uint8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(uint16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(uint x) { return x; }
FN long2 convert_long2_rtn(uint2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(uint3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(uint4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(uint8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(uint16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(long x) { return x; }
FN long2 convert_long2(long2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(long3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(long4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(long8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(long16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(long x) { return x; }
FN long2 convert_long2_rte(long2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(long3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(long4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(long8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(long16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(long x) { return x; }
FN long2 convert_long2_rtz(long2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(long3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(long4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(long8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(long16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(long x) { return x; }
FN long2 convert_long2_rtp(long2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(long3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(long4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(long8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(long16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(long x) { return x; }
FN long2 convert_long2_rtn(long2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(long3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(long4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(long8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(long16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(ulong x) { return x; }
FN long2 convert_long2(ulong2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(ulong3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(ulong4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(ulong8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(ulong16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rte(ulong x) { return x; }
FN long2 convert_long2_rte(ulong2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(ulong3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(ulong4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(ulong8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(ulong16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtz(ulong x) { return x; }
FN long2 convert_long2_rtz(ulong2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(ulong3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(ulong4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(ulong8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(ulong16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rtp(ulong x) { return x; }
FN long2 convert_long2_rtp(ulong2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(ulong3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(ulong4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(ulong8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(ulong16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(ulong x) { return x; }
FN long2 convert_long2_rtn(ulong2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(ulong3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(ulong4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(ulong8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(ulong16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }

// $Tn convert_${Tn}_sat($Sn x)
FN long convert_long_sat(char x) { if ((long)LONG_MIN > (long)CHAR_MIN) x = __builtin_elementwise_max(x, (char)LONG_MIN); if ((ulong)LONG_MAX < (ulong)CHAR_MAX) x = __builtin_elementwise_min(x, (char)LONG_MAX); return x; }
FN long2 convert_long2_sat(char2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(char3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(char4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(char8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(char16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat(uchar x) { if ((long)LONG_MIN > (long)0) x = __builtin_elementwise_max(x, (uchar)LONG_MIN); if ((ulong)LONG_MAX < (ulong)UCHAR_MAX) x = __builtin_elementwise_min(x, (uchar)LONG_MAX); return x; }
FN long2 convert_long2_sat(uchar2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(uchar3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(uchar4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(uchar8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(uchar16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat(short x) { if ((long)LONG_MIN > (long)SHRT_MIN) x = __builtin_elementwise_max(x, (short)LONG_MIN); if ((ulong)LONG_MAX < (ulong)SHRT_MAX) x = __builtin_elementwise_min(x, (short)LONG_MAX); return x; }
FN long2 convert_long2_sat(short2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(short3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(short4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(short8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(short16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat(ushort x) { if ((long)LONG_MIN > (long)0) x = __builtin_elementwise_max(x, (ushort)LONG_MIN); if ((ulong)LONG_MAX < (ulong)USHRT_MAX) x = __builtin_elementwise_min(x, (ushort)LONG_MAX); return x; }
FN long2 convert_long2_sat(ushort2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(ushort3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(ushort4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(ushort8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(ushort16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat(int x) { if ((long)LONG_MIN > (long)INT_MIN) x = __builtin_elementwise_max(x, (int)LONG_MIN); if ((ulong)LONG_MAX < (ulong)INT_MAX) x = __builtin_elementwise_min(x, (int)LONG_MAX); return x; }
FN long2 convert_long2_sat(int2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(int3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(int4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(int8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(int16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat(uint x) { if ((long)LONG_MIN > (long)0) x = __builtin_elementwise_max(x, (uint)LONG_MIN); if ((ulong)LONG_MAX < (ulong)UINT_MAX) x = __builtin_elementwise_min(x, (uint)LONG_MAX); return x; }
FN long2 convert_long2_sat(uint2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(uint3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(uint4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(uint8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(uint16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat(long x) { if ((long)LONG_MIN > (long)LONG_MIN) x = __builtin_elementwise_max(x, (long)LONG_MIN); if ((ulong)LONG_MAX < (ulong)LONG_MAX) x = __builtin_elementwise_min(x, (long)LONG_MAX); return x; }
FN long2 convert_long2_sat(long2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(long3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(long4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(long8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(long16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat(ulong x) { if ((long)LONG_MIN > (long)0) x = __builtin_elementwise_max(x, (ulong)LONG_MIN); if ((ulong)LONG_MAX < (ulong)ULONG_MAX) x = __builtin_elementwise_min(x, (ulong)LONG_MAX); return x; }
FN long2 convert_long2_sat(ulong2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(ulong3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(ulong4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(ulong8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(ulong16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }

// $Tn convert_${Tn}_sat$mode($Sn x)
FN long convert_long_sat_rte(char x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(char2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(char3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(char4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(char8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(char16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(char x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(char2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(char3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(char4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(char8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(char16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(char x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(char2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(char3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(char4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(char8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(char16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(char x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(char2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(char3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(char4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(char8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(char16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rte(uchar x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(uchar2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(uchar3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(uchar4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(uchar8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(uchar16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(uchar x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(uchar2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(uchar3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(uchar4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(uchar8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(uchar16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(uchar x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(uchar2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(uchar3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(uchar4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(uchar8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(uchar16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(uchar x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(uchar2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(uchar3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(uchar4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(uchar8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(uchar16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rte(short x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(short2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(short3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(short4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(short8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(short16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(short x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(short2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(short3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(short4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(short8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(short16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(short x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(short2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(short3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(short4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(short8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(short16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(short x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(short2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(short3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(short4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(short8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(short16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rte(ushort x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(ushort2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(ushort3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(ushort4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(ushort8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(ushort16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(ushort x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(ushort2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(ushort3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(ushort4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(ushort8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(ushort16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(ushort x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(ushort2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(ushort3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(ushort4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(ushort8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(ushort16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(ushort x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(ushort2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(ushort3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(ushort4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(ushort8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(ushort16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rte(int x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(int2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(int3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(int4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(int8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(int16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(int x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(int2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(int3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(int4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(int8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(int16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(int x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(int2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(int3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(int4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(int8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(int16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(int x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(int2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(int3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(int4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(int8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(int16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rte(uint x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(uint2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(uint3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(uint4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(uint8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(uint16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(uint x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(uint2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(uint3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(uint4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(uint8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(uint16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(uint x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(uint2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(uint3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(uint4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(uint8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(uint16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(uint x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(uint2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(uint3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(uint4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(uint8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(uint16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rte(long x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(long2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(long3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(long4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(long8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(long16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(long x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(long2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(long3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(long4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(long8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(long16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(long x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(long2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(long3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(long4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(long8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(long16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(long x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(long2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(long3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(long4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(long8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(long16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rte(ulong x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rte(ulong2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rte(ulong3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rte(ulong4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rte(ulong8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rte(ulong16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtz(ulong x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtz(ulong2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtz(ulong3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtz(ulong4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtz(ulong8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtz(ulong16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtp(ulong x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtp(ulong2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtp(ulong3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtp(ulong4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtp(ulong8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtp(ulong16 x) { return convert_long16_sat(x); }
FN long convert_long_sat_rtn(ulong x) { return convert_long_sat(x); }
FN long2 convert_long2_sat_rtn(ulong2 x) { return convert_long2_sat(x); }
FN long3 convert_long3_sat_rtn(ulong3 x) { return convert_long3_sat(x); }
FN long4 convert_long4_sat_rtn(ulong4 x) { return convert_long4_sat(x); }
FN long8 convert_long8_sat_rtn(ulong8 x) { return convert_long8_sat(x); }
FN long16 convert_long16_sat_rtn(ulong16 x) { return convert_long16_sat(x); }

// $Tn convert_$Tn$mode($Sn x)
FN long convert_long(half x) { return (widen(x)); }
FN long2 convert_long2(half2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(half3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(half4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(half8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(half16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rtz(half x) { return (widen(x)); }
FN long2 convert_long2_rtz(half2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(half3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(half4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(half8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(half16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rte(half x) { return __builtin_elementwise_rint(widen(x)); }
FN long2 convert_long2_rte(half2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(half3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(half4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(half8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(half16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtp(half x) { return __builtin_elementwise_ceil(widen(x)); }
FN long2 convert_long2_rtp(half2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(half3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(half4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(half8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(half16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(half x) { return __builtin_elementwise_floor(widen(x)); }
FN long2 convert_long2_rtn(half2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(half3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(half4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(half8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(half16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(float x) { return (widen(x)); }
FN long2 convert_long2(float2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(float3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(float4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(float8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(float16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rtz(float x) { return (widen(x)); }
FN long2 convert_long2_rtz(float2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(float3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(float4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(float8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(float16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rte(float x) { return __builtin_elementwise_rint(widen(x)); }
FN long2 convert_long2_rte(float2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(float3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(float4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(float8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(float16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtp(float x) { return __builtin_elementwise_ceil(widen(x)); }
FN long2 convert_long2_rtp(float2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(float3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(float4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(float8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(float16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(float x) { return __builtin_elementwise_floor(widen(x)); }
FN long2 convert_long2_rtn(float2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(float3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(float4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(float8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(float16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }
FN long convert_long(double x) { return (widen(x)); }
FN long2 convert_long2(double2 x) { return (long2)(convert_long(x.lo), convert_long(x.hi)); }
FN long3 convert_long3(double3 x) { return (long3)(convert_long2(x.xy), convert_long(x.z)); }
FN long4 convert_long4(double4 x) { return (long4)(convert_long2(x.lo), convert_long2(x.hi)); }
FN long8 convert_long8(double8 x) { return (long8)(convert_long4(x.lo), convert_long4(x.hi)); }
FN long16 convert_long16(double16 x) { return (long16)(convert_long8(x.lo), convert_long8(x.hi)); }
FN long convert_long_rtz(double x) { return (widen(x)); }
FN long2 convert_long2_rtz(double2 x) { return (long2)(convert_long_rtz(x.lo), convert_long_rtz(x.hi)); }
FN long3 convert_long3_rtz(double3 x) { return (long3)(convert_long2_rtz(x.xy), convert_long_rtz(x.z)); }
FN long4 convert_long4_rtz(double4 x) { return (long4)(convert_long2_rtz(x.lo), convert_long2_rtz(x.hi)); }
FN long8 convert_long8_rtz(double8 x) { return (long8)(convert_long4_rtz(x.lo), convert_long4_rtz(x.hi)); }
FN long16 convert_long16_rtz(double16 x) { return (long16)(convert_long8_rtz(x.lo), convert_long8_rtz(x.hi)); }
FN long convert_long_rte(double x) { return __builtin_elementwise_rint(widen(x)); }
FN long2 convert_long2_rte(double2 x) { return (long2)(convert_long_rte(x.lo), convert_long_rte(x.hi)); }
FN long3 convert_long3_rte(double3 x) { return (long3)(convert_long2_rte(x.xy), convert_long_rte(x.z)); }
FN long4 convert_long4_rte(double4 x) { return (long4)(convert_long2_rte(x.lo), convert_long2_rte(x.hi)); }
FN long8 convert_long8_rte(double8 x) { return (long8)(convert_long4_rte(x.lo), convert_long4_rte(x.hi)); }
FN long16 convert_long16_rte(double16 x) { return (long16)(convert_long8_rte(x.lo), convert_long8_rte(x.hi)); }
FN long convert_long_rtp(double x) { return __builtin_elementwise_ceil(widen(x)); }
FN long2 convert_long2_rtp(double2 x) { return (long2)(convert_long_rtp(x.lo), convert_long_rtp(x.hi)); }
FN long3 convert_long3_rtp(double3 x) { return (long3)(convert_long2_rtp(x.xy), convert_long_rtp(x.z)); }
FN long4 convert_long4_rtp(double4 x) { return (long4)(convert_long2_rtp(x.lo), convert_long2_rtp(x.hi)); }
FN long8 convert_long8_rtp(double8 x) { return (long8)(convert_long4_rtp(x.lo), convert_long4_rtp(x.hi)); }
FN long16 convert_long16_rtp(double16 x) { return (long16)(convert_long8_rtp(x.lo), convert_long8_rtp(x.hi)); }
FN long convert_long_rtn(double x) { return __builtin_elementwise_floor(widen(x)); }
FN long2 convert_long2_rtn(double2 x) { return (long2)(convert_long_rtn(x.lo), convert_long_rtn(x.hi)); }
FN long3 convert_long3_rtn(double3 x) { return (long3)(convert_long2_rtn(x.xy), convert_long_rtn(x.z)); }
FN long4 convert_long4_rtn(double4 x) { return (long4)(convert_long2_rtn(x.lo), convert_long2_rtn(x.hi)); }
FN long8 convert_long8_rtn(double8 x) { return (long8)(convert_long4_rtn(x.lo), convert_long4_rtn(x.hi)); }
FN long16 convert_long16_rtn(double16 x) { return (long16)(convert_long8_rtn(x.lo), convert_long8_rtn(x.hi)); }

// $Tn convert_${Tn}_sat$mode($Sn x)
FN long convert_long_sat(half x) { return saturate_long((widen(x))); }
FN long2 convert_long2_sat(half2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(half3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(half4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(half8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(half16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat_rtz(half x) { return saturate_long((widen(x))); }
FN long2 convert_long2_sat_rtz(half2 x) { return (long2)(convert_long_sat_rtz(x.lo), convert_long_sat_rtz(x.hi)); }
FN long3 convert_long3_sat_rtz(half3 x) { return (long3)(convert_long2_sat_rtz(x.xy), convert_long_sat_rtz(x.z)); }
FN long4 convert_long4_sat_rtz(half4 x) { return (long4)(convert_long2_sat_rtz(x.lo), convert_long2_sat_rtz(x.hi)); }
FN long8 convert_long8_sat_rtz(half8 x) { return (long8)(convert_long4_sat_rtz(x.lo), convert_long4_sat_rtz(x.hi)); }
FN long16 convert_long16_sat_rtz(half16 x) { return (long16)(convert_long8_sat_rtz(x.lo), convert_long8_sat_rtz(x.hi)); }
FN long convert_long_sat_rte(half x) { return saturate_long(__builtin_elementwise_rint(widen(x))); }
FN long2 convert_long2_sat_rte(half2 x) { return (long2)(convert_long_sat_rte(x.lo), convert_long_sat_rte(x.hi)); }
FN long3 convert_long3_sat_rte(half3 x) { return (long3)(convert_long2_sat_rte(x.xy), convert_long_sat_rte(x.z)); }
FN long4 convert_long4_sat_rte(half4 x) { return (long4)(convert_long2_sat_rte(x.lo), convert_long2_sat_rte(x.hi)); }
FN long8 convert_long8_sat_rte(half8 x) { return (long8)(convert_long4_sat_rte(x.lo), convert_long4_sat_rte(x.hi)); }
FN long16 convert_long16_sat_rte(half16 x) { return (long16)(convert_long8_sat_rte(x.lo), convert_long8_sat_rte(x.hi)); }
FN long convert_long_sat_rtp(half x) { return saturate_long(__builtin_elementwise_ceil(widen(x))); }
FN long2 convert_long2_sat_rtp(half2 x) { return (long2)(convert_long_sat_rtp(x.lo), convert_long_sat_rtp(x.hi)); }
FN long3 convert_long3_sat_rtp(half3 x) { return (long3)(convert_long2_sat_rtp(x.xy), convert_long_sat_rtp(x.z)); }
FN long4 convert_long4_sat_rtp(half4 x) { return (long4)(convert_long2_sat_rtp(x.lo), convert_long2_sat_rtp(x.hi)); }
FN long8 convert_long8_sat_rtp(half8 x) { return (long8)(convert_long4_sat_rtp(x.lo), convert_long4_sat_rtp(x.hi)); }
FN long16 convert_long16_sat_rtp(half16 x) { return (long16)(convert_long8_sat_rtp(x.lo), convert_long8_sat_rtp(x.hi)); }
FN long convert_long_sat_rtn(half x) { return saturate_long(__builtin_elementwise_floor(widen(x))); }
FN long2 convert_long2_sat_rtn(half2 x) { return (long2)(convert_long_sat_rtn(x.lo), convert_long_sat_rtn(x.hi)); }
FN long3 convert_long3_sat_rtn(half3 x) { return (long3)(convert_long2_sat_rtn(x.xy), convert_long_sat_rtn(x.z)); }
FN long4 convert_long4_sat_rtn(half4 x) { return (long4)(convert_long2_sat_rtn(x.lo), convert_long2_sat_rtn(x.hi)); }
FN long8 convert_long8_sat_rtn(half8 x) { return (long8)(convert_long4_sat_rtn(x.lo), convert_long4_sat_rtn(x.hi)); }
FN long16 convert_long16_sat_rtn(half16 x) { return (long16)(convert_long8_sat_rtn(x.lo), convert_long8_sat_rtn(x.hi)); }
FN long convert_long_sat(float x) { return saturate_long((widen(x))); }
FN long2 convert_long2_sat(float2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(float3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(float4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(float8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(float16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat_rtz(float x) { return saturate_long((widen(x))); }
FN long2 convert_long2_sat_rtz(float2 x) { return (long2)(convert_long_sat_rtz(x.lo), convert_long_sat_rtz(x.hi)); }
FN long3 convert_long3_sat_rtz(float3 x) { return (long3)(convert_long2_sat_rtz(x.xy), convert_long_sat_rtz(x.z)); }
FN long4 convert_long4_sat_rtz(float4 x) { return (long4)(convert_long2_sat_rtz(x.lo), convert_long2_sat_rtz(x.hi)); }
FN long8 convert_long8_sat_rtz(float8 x) { return (long8)(convert_long4_sat_rtz(x.lo), convert_long4_sat_rtz(x.hi)); }
FN long16 convert_long16_sat_rtz(float16 x) { return (long16)(convert_long8_sat_rtz(x.lo), convert_long8_sat_rtz(x.hi)); }
FN long convert_long_sat_rte(float x) { return saturate_long(__builtin_elementwise_rint(widen(x))); }
FN long2 convert_long2_sat_rte(float2 x) { return (long2)(convert_long_sat_rte(x.lo), convert_long_sat_rte(x.hi)); }
FN long3 convert_long3_sat_rte(float3 x) { return (long3)(convert_long2_sat_rte(x.xy), convert_long_sat_rte(x.z)); }
FN long4 convert_long4_sat_rte(float4 x) { return (long4)(convert_long2_sat_rte(x.lo), convert_long2_sat_rte(x.hi)); }
FN long8 convert_long8_sat_rte(float8 x) { return (long8)(convert_long4_sat_rte(x.lo), convert_long4_sat_rte(x.hi)); }
FN long16 convert_long16_sat_rte(float16 x) { return (long16)(convert_long8_sat_rte(x.lo), convert_long8_sat_rte(x.hi)); }
FN long convert_long_sat_rtp(float x) { return saturate_long(__builtin_elementwise_ceil(widen(x))); }
FN long2 convert_long2_sat_rtp(float2 x) { return (long2)(convert_long_sat_rtp(x.lo), convert_long_sat_rtp(x.hi)); }
FN long3 convert_long3_sat_rtp(float3 x) { return (long3)(convert_long2_sat_rtp(x.xy), convert_long_sat_rtp(x.z)); }
FN long4 convert_long4_sat_rtp(float4 x) { return (long4)(convert_long2_sat_rtp(x.lo), convert_long2_sat_rtp(x.hi)); }
FN long8 convert_long8_sat_rtp(float8 x) { return (long8)(convert_long4_sat_rtp(x.lo), convert_long4_sat_rtp(x.hi)); }
FN long16 convert_long16_sat_rtp(float16 x) { return (long16)(convert_long8_sat_rtp(x.lo), convert_long8_sat_rtp(x.hi)); }
FN long convert_long_sat_rtn(float x) { return saturate_long(__builtin_elementwise_floor(widen(x))); }
FN long2 convert_long2_sat_rtn(float2 x) { return (long2)(convert_long_sat_rtn(x.lo), convert_long_sat_rtn(x.hi)); }
FN long3 convert_long3_sat_rtn(float3 x) { return (long3)(convert_long2_sat_rtn(x.xy), convert_long_sat_rtn(x.z)); }
FN long4 convert_long4_sat_rtn(float4 x) { return (long4)(convert_long2_sat_rtn(x.lo), convert_long2_sat_rtn(x.hi)); }
FN long8 convert_long8_sat_rtn(float8 x) { return (long8)(convert_long4_sat_rtn(x.lo), convert_long4_sat_rtn(x.hi)); }
FN long16 convert_long16_sat_rtn(float16 x) { return (long16)(convert_long8_sat_rtn(x.lo), convert_long8_sat_rtn(x.hi)); }
FN long convert_long_sat(double x) { return saturate_long((widen(x))); }
FN long2 convert_long2_sat(double2 x) { return (long2)(convert_long_sat(x.lo), convert_long_sat(x.hi)); }
FN long3 convert_long3_sat(double3 x) { return (long3)(convert_long2_sat(x.xy), convert_long_sat(x.z)); }
FN long4 convert_long4_sat(double4 x) { return (long4)(convert_long2_sat(x.lo), convert_long2_sat(x.hi)); }
FN long8 convert_long8_sat(double8 x) { return (long8)(convert_long4_sat(x.lo), convert_long4_sat(x.hi)); }
FN long16 convert_long16_sat(double16 x) { return (long16)(convert_long8_sat(x.lo), convert_long8_sat(x.hi)); }
FN long convert_long_sat_rtz(double x) { return saturate_long((widen(x))); }
FN long2 convert_long2_sat_rtz(double2 x) { return (long2)(convert_long_sat_rtz(x.lo), convert_long_sat_rtz(x.hi)); }
FN long3 convert_long3_sat_rtz(double3 x) { return (long3)(convert_long2_sat_rtz(x.xy), convert_long_sat_rtz(x.z)); }
FN long4 convert_long4_sat_rtz(double4 x) { return (long4)(convert_long2_sat_rtz(x.lo), convert_long2_sat_rtz(x.hi)); }
FN long8 convert_long8_sat_rtz(double8 x) { return (long8)(convert_long4_sat_rtz(x.lo), convert_long4_sat_rtz(x.hi)); }
FN long16 convert_long16_sat_rtz(double16 x) { return (long16)(convert_long8_sat_rtz(x.lo), convert_long8_sat_rtz(x.hi)); }
FN long convert_long_sat_rte(double x) { return saturate_long(__builtin_elementwise_rint(widen(x))); }
FN long2 convert_long2_sat_rte(double2 x) { return (long2)(convert_long_sat_rte(x.lo), convert_long_sat_rte(x.hi)); }
FN long3 convert_long3_sat_rte(double3 x) { return (long3)(convert_long2_sat_rte(x.xy), convert_long_sat_rte(x.z)); }
FN long4 convert_long4_sat_rte(double4 x) { return (long4)(convert_long2_sat_rte(x.lo), convert_long2_sat_rte(x.hi)); }
FN long8 convert_long8_sat_rte(double8 x) { return (long8)(convert_long4_sat_rte(x.lo), convert_long4_sat_rte(x.hi)); }
FN long16 convert_long16_sat_rte(double16 x) { return (long16)(convert_long8_sat_rte(x.lo), convert_long8_sat_rte(x.hi)); }
FN long convert_long_sat_rtp(double x) { return saturate_long(__builtin_elementwise_ceil(widen(x))); }
FN long2 convert_long2_sat_rtp(double2 x) { return (long2)(convert_long_sat_rtp(x.lo), convert_long_sat_rtp(x.hi)); }
FN long3 convert_long3_sat_rtp(double3 x) { return (long3)(convert_long2_sat_rtp(x.xy), convert_long_sat_rtp(x.z)); }
FN long4 convert_long4_sat_rtp(double4 x) { return (long4)(convert_long2_sat_rtp(x.lo), convert_long2_sat_rtp(x.hi)); }
FN long8 convert_long8_sat_rtp(double8 x) { return (long8)(convert_long4_sat_rtp(x.lo), convert_long4_sat_rtp(x.hi)); }
FN long16 convert_long16_sat_rtp(double16 x) { return (long16)(convert_long8_sat_rtp(x.lo), convert_long8_sat_rtp(x.hi)); }
FN long convert_long_sat_rtn(double x) { return saturate_long(__builtin_elementwise_floor(widen(x))); }
FN long2 convert_long2_sat_rtn(double2 x) { return (long2)(convert_long_sat_rtn(x.lo), convert_long_sat_rtn(x.hi)); }
FN long3 convert_long3_sat_rtn(double3 x) { return (long3)(convert_long2_sat_rtn(x.xy), convert_long_sat_rtn(x.z)); }
FN long4 convert_long4_sat_rtn(double4 x) { return (long4)(convert_long2_sat_rtn(x.lo), convert_long2_sat_rtn(x.hi)); }
FN long8 convert_long8_sat_rtn(double8 x) { return (long8)(convert_long4_sat_rtn(x.lo), convert_long4_sat_rtn(x.hi)); }
FN long16 convert_long16_sat_rtn(double16 x) { return (long16)(convert_long8_sat_rtn(x.lo), convert_long8_sat_rtn(x.hi)); }
