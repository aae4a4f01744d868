// Conversions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/convert.toml, libocl-gen/algorithms/convert.cl.

#include "libocl.h"

#include "convert.h"

// $Tn convert_$Tn$mode($Sn x)
FN uchar convert_uchar(char x) { return x; }
FN uchar2 convert_uchar2(char2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(char3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(char4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(char8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(char16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(char x) { return x; }
FN uchar2 convert_uchar2_rte(char2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(char3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(char4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(char8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(char16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(char x) { return x; }
FN uchar2 convert_uchar2_rtz(char2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(char3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(char4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(char8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(char16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(char x) { return x; }
FN uchar2 convert_uchar2_rtp(char2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(char3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(char4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(char8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(char16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(char x) { return x; }
FN uchar2 convert_uchar2_rtn(char2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(char3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(char4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(char8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(char16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(uchar x) { return x; }
FN uchar2 convert_uchar2(uchar2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(uchar3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(uchar4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(uchar8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(uchar16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(uchar x) { return x; }
FN uchar2 convert_uchar2_rte(uchar2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(uchar3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(uchar4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(uchar8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(uchar16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(uchar x) { return x; }
FN uchar2 convert_uchar2_rtz(uchar2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(uchar3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(uchar4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(uchar8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(uchar16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(uchar x) { return x; }
FN uchar2 convert_uchar2_rtp(uchar2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(uchar3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(uchar4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(uchar8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(uchar16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(uchar x) { return x; }
FN uchar2 convert_uchar2_rtn(uchar2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(uchar3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(uchar4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(uchar8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(uchar16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(short x) { return x; }
FN uchar2 convert_uchar2(short2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(short3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(short4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(short8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(short16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(short x) { return x; }
FN uchar2 convert_uchar2_rte(short2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(short3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(short4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(short8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(short16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(short x) { return x; }
FN uchar2 convert_uchar2_rtz(short2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(short3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(short4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(short8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(short16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(short x) { return x; }
FN uchar2 convert_uchar2_rtp(short2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(short3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(short4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(short8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(short16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(short x) { return x; }
FN uchar2 convert_uchar2_rtn(short2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(short3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(short4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(short8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(short16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(ushort x) { return x; }
FN uchar2 convert_uchar2(ushort2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(ushort3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(ushort4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(ushort8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(ushort16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(ushort x) { return x; }
FN uchar2 convert_uchar2_rte(ushort2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(ushort3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(ushort4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(ushort8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(ushort16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(ushort x) { return x; }
FN uchar2 convert_uchar2_rtz(ushort2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(ushort3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(ushort4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(ushort8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(ushort16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(ushort x) { return x; }
FN uchar2 convert_uchar2_rtp(ushort2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(ushort3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(ushort4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(ushort8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(ushort16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(ushort x) { return x; }
FN uchar2 convert_uchar2_rtn(ushort2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(ushort3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(ushort4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(ushort8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(ushort16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(int x) { return x; }
FN uchar2 convert_uchar2(int2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(int3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(int4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(int8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(int16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(int x) { return x; }
FN uchar2 convert_uchar2_rte(int2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(int3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(int4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(int8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(int16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(int x) { return x; }
FN uchar2 convert_uchar2_rtz(int2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(int3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(int4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(int8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(int16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(int x) { return x; }
FN uchar2 convert_uchar2_rtp(int2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(int3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(int4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(int8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(int16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(int x) { return x; }
FN uchar2 convert_uchar2_rtn(int2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(int3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(int4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(int8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(int16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(uint x) { return x; }
FN uchar2 convert_uchar2(uint2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(uint3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(uint4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(uint8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(uint16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(uint x) { return x; }
FN uchar2 convert_uchar2_rte(uint2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(uint3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(uint4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(uint8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(uint16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(uint x) { return x; }
FN uchar2 convert_uchar2_rtz(uint2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(uint3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(uint4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(uint8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(uint16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(uint x) { return x; }
FN uchar2 convert_uchar2_rtp(uint2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(uint3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(uint4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(uint8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(uint16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(uint x) { return x; }
FN uchar2 convert_uchar2_rtn(uint2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(uint3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(uint4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(uint8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(uint16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(long x) { return x; }
FN uchar2 convert_uchar2(long2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(long3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(long4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(long8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(long16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(long x) { return x; }
FN uchar2 convert_uchar2_rte(long2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(long3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(long4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(long8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(long16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(long x) { return x; }
FN uchar2 convert_uchar2_rtz(long2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(long3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(long4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(long8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(long16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(long x) { return x; }
FN uchar2 convert_uchar2_rtp(long2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(long3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(long4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(long8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(long16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(long x) { return x; }
FN uchar2 convert_uchar2_rtn(long2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(long3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(long4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(long8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(long16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(ulong x) { return x; }
FN uchar2 convert_uchar2(ulong2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(ulong3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(ulong4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(ulong8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(ulong16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rte(ulong x) { return x; }
FN uchar2 convert_uchar2_rte(ulong2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(ulong3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(ulong4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(ulong8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(ulong16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtz(ulong x) { return x; }
FN uchar2 convert_uchar2_rtz(ulong2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(ulong3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(ulong4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(ulong8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(ulong16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rtp(ulong x) { return x; }
FN uchar2 convert_uchar2_rtp(ulong2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(ulong3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(ulong4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(ulong8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(ulong16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(ulong x) { return x; }
FN uchar2 convert_uchar2_rtn(ulong2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(ulong3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(ulong4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(ulong8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(ulong16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }

// $Tn convert_${Tn}_sat($Sn x)
FN uchar convert_uchar_sat(char x) { if ((long)0 > (long)CHAR_MIN) x = __builtin_elementwise_max(x, (char)0); if ((ulong)UCHAR_MAX < (ulong)CHAR_MAX) x = __builtin_elementwise_min(x, (char)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(char2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(char3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(char4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(char8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(char16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat(uchar x) { if ((long)0 > (long)0) x = __builtin_elementwise_max(x, (uchar)0); if ((ulong)UCHAR_MAX < (ulong)UCHAR_MAX) x = __builtin_elementwise_min(x, (uchar)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(uchar2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(uchar3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(uchar4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(uchar8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(uchar16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat(short x) { if ((long)0 > (long)SHRT_MIN) x = __builtin_elementwise_max(x, (short)0); if ((ulong)UCHAR_MAX < (ulong)SHRT_MAX) x = __builtin_elementwise_min(x, (short)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(short2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(short3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(short4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(short8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(short16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat(ushort x) { if ((long)0 > (long)0) x = __builtin_elementwise_max(x, (ushort)0); if ((ulong)UCHAR_MAX < (ulong)USHRT_MAX) x = __builtin_elementwise_min(x, (ushort)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(ushort2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(ushort3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(ushort4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(ushort8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(ushort16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat(int x) { if ((long)0 > (long)INT_MIN) x = __builtin_elementwise_max(x, (int)0); if ((ulong)UCHAR_MAX < (ulong)INT_MAX) x = __builtin_elementwise_min(x, (int)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(int2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(int3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(int4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(int8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(int16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat(uint x) { if ((long)0 > (long)0) x = __builtin_elementwise_max(x, (uint)0); if ((ulong)UCHAR_MAX < (ulong)UINT_MAX) x = __builtin_elementwise_min(x, (uint)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(uint2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(uint3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(uint4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(uint8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(uint16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat(long x) { if ((long)0 > (long)LONG_MIN) x = __builtin_elementwise_max(x, (long)0); if ((ulong)UCHAR_MAX < (ulong)LONG_MAX) x = __builtin_elementwise_min(x, (long)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(long2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(long3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(long4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(long8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(long16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat(ulong x) { if ((long)0 > (long)0) x = __builtin_elementwise_max(x, (ulong)0); if ((ulong)UCHAR_MAX < (ulong)ULONG_MAX) x = __builtin_elementwise_min(x, (ulong)UCHAR_MAX); return x; }
FN uchar2 convert_uchar2_sat(ulong2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(ulong3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(ulong4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(ulong8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(ulong16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }

// $Tn convert_${Tn}_sat$mode($Sn x)
FN uchar convert_uchar_sat_rte(char x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(char2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(char3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(char4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(char8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(char16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(char x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(char2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(char3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(char4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(char8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(char16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(char x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(char2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(char3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(char4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(char8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(char16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(char x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(char2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(char3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(char4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(char8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(char16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rte(uchar x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(uchar2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(uchar3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(uchar4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(uchar8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(uchar16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(uchar x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(uchar2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(uchar3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(uchar4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(uchar8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(uchar16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(uchar x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(uchar2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(uchar3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(uchar4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(uchar8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(uchar16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(uchar x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(uchar2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(uchar3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(uchar4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(uchar8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(uchar16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rte(short x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(short2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(short3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(short4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(short8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(short16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(short x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(short2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(short3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(short4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(short8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(short16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(short x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(short2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(short3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(short4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(short8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(short16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(short x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(short2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(short3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(short4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(short8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(short16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rte(ushort x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(ushort2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(ushort3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(ushort4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(ushort8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(ushort16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(ushort x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(ushort2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(ushort3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(ushort4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(ushort8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(ushort16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(ushort x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(ushort2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(ushort3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(ushort4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(ushort8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(ushort16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(ushort x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(ushort2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(ushort3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(ushort4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(ushort8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(ushort16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rte(int x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(int2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(int3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(int4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(int8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(int16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(int x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(int2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(int3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(int4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(int8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(int16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(int x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(int2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(int3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(int4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(int8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(int16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(int x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(int2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(int3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(int4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(int8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(int16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rte(uint x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(uint2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(uint3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(uint4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(uint8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(uint16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(uint x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(uint2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(uint3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(uint4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(uint8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(uint16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(uint x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(uint2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(uint3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(uint4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(uint8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(uint16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(uint x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(uint2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(uint3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(uint4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(uint8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(uint16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rte(long x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(long2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(long3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(long4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(long8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(long16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(long x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(long2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(long3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(long4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(long8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(long16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(long x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(long2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(long3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(long4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(long8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(long16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(long x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(long2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(long3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(long4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(long8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(long16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rte(ulong x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rte(ulong2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rte(ulong3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rte(ulong4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rte(ulong8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rte(ulong16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtz(ulong x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtz(ulong2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtz(ulong3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtz(ulong4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtz(ulong8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtz(ulong16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtp(ulong x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtp(ulong2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtp(ulong3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtp(ulong4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtp(ulong8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtp(ulong16 x) { return convert_uchar16_sat(x); }
FN uchar convert_uchar_sat_rtn(ulong x) { return convert_uchar_sat(x); }
FN uchar2 convert_uchar2_sat_rtn(ulong2 x) { return convert_uchar2_sat(x); }
FN uchar3 convert_uchar3_sat_rtn(ulong3 x) { return convert_uchar3_sat(x); }
FN uchar4 convert_uchar4_sat_rtn(ulong4 x) { return convert_uchar4_sat(x); }
FN uchar8 convert_uchar8_sat_rtn(ulong8 x) { return convert_uchar8_sat(x); }
FN uchar16 convert_uchar16_sat_rtn(ulong16 x) { return convert_uchar16_sat(x); }

// $Tn convert_$Tn$mode($Sn x)
FN uchar convert_uchar(half x) { return (widen(x)); }
FN uchar2 convert_uchar2(half2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(half3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(half4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(half8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(half16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rtz(half x) { return (widen(x)); }
FN uchar2 convert_uchar2_rtz(half2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(half3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(half4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(half8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(half16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rte(half x) { return __builtin_elementwise_rint(widen(x)); }
FN uchar2 convert_uchar2_rte(half2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(half3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(half4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(half8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(half16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtp(half x) { return __builtin_elementwise_ceil(widen(x)); }
FN uchar2 convert_uchar2_rtp(half2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(half3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(half4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(half8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(half16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(half x) { return __builtin_elementwise_floor(widen(x)); }
FN uchar2 convert_uchar2_rtn(half2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(half3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(half4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(half8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(half16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(float x) { return (widen(x)); }
FN uchar2 convert_uchar2(float2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(float3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(float4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(float8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(float16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rtz(float x) { return (widen(x)); }
FN uchar2 convert_uchar2_rtz(float2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(float3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(float4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(float8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(float16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rte(float x) { return __builtin_elementwise_rint(widen(x)); }
FN uchar2 convert_uchar2_rte(float2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(float3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(float4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(float8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(float16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtp(float x) { return __builtin_elementwise_ceil(widen(x)); }
FN uchar2 convert_uchar2_rtp(float2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(float3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(float4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(float8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(float16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(float x) { return __builtin_elementwise_floor(widen(x)); }
FN uchar2 convert_uchar2_rtn(float2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(float3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(float4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(float8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(float16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }
FN uchar convert_uchar(double x) { return (widen(x)); }
FN uchar2 convert_uchar2(double2 x) { return (uchar2)(convert_uchar(x.lo), convert_uchar(x.hi)); }
FN uchar3 convert_uchar3(double3 x) { return (uchar3)(convert_uchar2(x.xy), convert_uchar(x.z)); }
FN uchar4 convert_uchar4(double4 x) { return (uchar4)(convert_uchar2(x.lo), convert_uchar2(x.hi)); }
FN uchar8 convert_uchar8(double8 x) { return (uchar8)(convert_uchar4(x.lo), convert_uchar4(x.hi)); }
FN uchar16 convert_uchar16(double16 x) { return (uchar16)(convert_uchar8(x.lo), convert_uchar8(x.hi)); }
FN uchar convert_uchar_rtz(double x) { return (widen(x)); }
FN uchar2 convert_uchar2_rtz(double2 x) { return (uchar2)(convert_uchar_rtz(x.lo), convert_uchar_rtz(x.hi)); }
FN uchar3 convert_uchar3_rtz(double3 x) { return (uchar3)(convert_uchar2_rtz(x.xy), convert_uchar_rtz(x.z)); }
FN uchar4 convert_uchar4_rtz(double4 x) { return (uchar4)(convert_uchar2_rtz(x.lo), convert_uchar2_rtz(x.hi)); }
FN uchar8 convert_uchar8_rtz(double8 x) { return (uchar8)(convert_uchar4_rtz(x.lo), convert_uchar4_rtz(x.hi)); }
FN uchar16 convert_uchar16_rtz(double16 x) { return (uchar16)(convert_uchar8_rtz(x.lo), convert_uchar8_rtz(x.hi)); }
FN uchar convert_uchar_rte(double x) { return __builtin_elementwise_rint(widen(x)); }
FN uchar2 convert_uchar2_rte(double2 x) { return (uchar2)(convert_uchar_rte(x.lo), convert_uchar_rte(x.hi)); }
FN uchar3 convert_uchar3_rte(double3 x) { return (uchar3)(convert_uchar2_rte(x.xy), convert_uchar_rte(x.z)); }
FN uchar4 convert_uchar4_rte(double4 x) { return (uchar4)(convert_uchar2_rte(x.lo), convert_uchar2_rte(x.hi)); }
FN uchar8 convert_uchar8_rte(double8 x) { return (uchar8)(convert_uchar4_rte(x.lo), convert_uchar4_rte(x.hi)); }
FN uchar16 convert_uchar16_rte(double16 x) { return (uchar16)(convert_uchar8_rte(x.lo), convert_uchar8_rte(x.hi)); }
FN uchar convert_uchar_rtp(double x) { return __builtin_elementwise_ceil(widen(x)); }
FN uchar2 convert_uchar2_rtp(double2 x) { return (uchar2)(convert_uchar_rtp(x.lo), convert_uchar_rtp(x.hi)); }
FN uchar3 convert_uchar3_rtp(double3 x) { return (uchar3)(convert_uchar2_rtp(x.xy), convert_uchar_rtp(x.z)); }
FN uchar4 convert_uchar4_rtp(double4 x) { return (uchar4)(convert_uchar2_rtp(x.lo), convert_uchar2_rtp(x.hi)); }
FN uchar8 convert_uchar8_rtp(double8 x) { return (uchar8)(convert_uchar4_rtp(x.lo), convert_uchar4_rtp(x.hi)); }
FN uchar16 convert_uchar16_rtp(double16 x) { return (uchar16)(convert_uchar8_rtp(x.lo), convert_uchar8_rtp(x.hi)); }
FN uchar convert_uchar_rtn(double x) { return __builtin_elementwise_floor(widen(x)); }
FN uchar2 convert_uchar2_rtn(double2 x) { return (uchar2)(convert_uchar_rtn(x.lo), convert_uchar_rtn(x.hi)); }
FN uchar3 convert_uchar3_rtn(double3 x) { return (uchar3)(convert_uchar2_rtn(x.xy), convert_uchar_rtn(x.z)); }
FN uchar4 convert_uchar4_rtn(double4 x) { return (uchar4)(convert_uchar2_rtn(x.lo), convert_uchar2_rtn(x.hi)); }
FN uchar8 convert_uchar8_rtn(double8 x) { return (uchar8)(convert_uchar4_rtn(x.lo), convert_uchar4_rtn(x.hi)); }
FN uchar16 convert_uchar16_rtn(double16 x) { return (uchar16)(convert_uchar8_rtn(x.lo), convert_uchar8_rtn(x.hi)); }

// $Tn convert_${Tn}_sat$mode($Sn x)
FN uchar convert_uchar_sat(half x) { return saturate_uchar((widen(x))); }
FN uchar2 convert_uchar2_sat(half2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(half3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(half4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(half8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(half16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat_rtz(half x) { return saturate_uchar((widen(x))); }
FN uchar2 convert_uchar2_sat_rtz(half2 x) { return (uchar2)(convert_uchar_sat_rtz(x.lo), convert_uchar_sat_rtz(x.hi)); }
FN uchar3 convert_uchar3_sat_rtz(half3 x) { return (uchar3)(convert_uchar2_sat_rtz(x.xy), convert_uchar_sat_rtz(x.z)); }
FN uchar4 convert_uchar4_sat_rtz(half4 x) { return (uchar4)(convert_uchar2_sat_rtz(x.lo), convert_uchar2_sat_rtz(x.hi)); }
FN uchar8 convert_uchar8_sat_rtz(half8 x) { return (uchar8)(convert_uchar4_sat_rtz(x.lo), convert_uchar4_sat_rtz(x.hi)); }
FN uchar16 convert_uchar16_sat_rtz(half16 x) { return (uchar16)(convert_uchar8_sat_rtz(x.lo), convert_uchar8_sat_rtz(x.hi)); }
FN uchar convert_uchar_sat_rte(half x) { return saturate_uchar(__builtin_elementwise_rint(widen(x))); }
FN uchar2 convert_uchar2_sat_rte(half2 x) { return (uchar2)(convert_uchar_sat_rte(x.lo), convert_uchar_sat_rte(x.hi)); }
FN uchar3 convert_uchar3_sat_rte(half3 x) { return (uchar3)(convert_uchar2_sat_rte(x.xy), convert_uchar_sat_rte(x.z)); }
FN uchar4 convert_uchar4_sat_rte(half4 x) { return (uchar4)(convert_uchar2_sat_rte(x.lo), convert_uchar2_sat_rte(x.hi)); }
FN uchar8 convert_uchar8_sat_rte(half8 x) { return (uchar8)(convert_uchar4_sat_rte(x.lo), convert_uchar4_sat_rte(x.hi)); }
FN uchar16 convert_uchar16_sat_rte(half16 x) { return (uchar16)(convert_uchar8_sat_rte(x.lo), convert_uchar8_sat_rte(x.hi)); }
FN uchar convert_uchar_sat_rtp(half x) { return saturate_uchar(__builtin_elementwise_ceil(widen(x))); }
FN uchar2 convert_uchar2_sat_rtp(half2 x) { return (uchar2)(convert_uchar_sat_rtp(x.lo), convert_uchar_sat_rtp(x.hi)); }
FN uchar3 convert_uchar3_sat_rtp(half3 x) { return (uchar3)(convert_uchar2_sat_rtp(x.xy), convert_uchar_sat_rtp(x.z)); }
FN uchar4 convert_uchar4_sat_rtp(half4 x) { return (uchar4)(convert_uchar2_sat_rtp(x.lo), convert_uchar2_sat_rtp(x.hi)); }
FN uchar8 convert_uchar8_sat_rtp(half8 x) { return (uchar8)(convert_uchar4_sat_rtp(x.lo), convert_uchar4_sat_rtp(x.hi)); }
FN uchar16 convert_uchar16_sat_rtp(half16 x) { return (uchar16)(convert_uchar8_sat_rtp(x.lo), convert_uchar8_sat_rtp(x.hi)); }
FN uchar convert_uchar_sat_rtn(half x) { return saturate_uchar(__builtin_elementwise_floor(widen(x))); }
FN uchar2 convert_uchar2_sat_rtn(half2 x) { return (uchar2)(convert_uchar_sat_rtn(x.lo), convert_uchar_sat_rtn(x.hi)); }
FN uchar3 convert_uchar3_sat_rtn(half3 x) { return (uchar3)(convert_uchar2_sat_rtn(x.xy), convert_uchar_sat_rtn(x.z)); }
FN uchar4 convert_uchar4_sat_rtn(half4 x) { return (uchar4)(convert_uchar2_sat_rtn(x.lo), convert_uchar2_sat_rtn(x.hi)); }
FN uchar8 convert_uchar8_sat_rtn(half8 x) { return (uchar8)(convert_uchar4_sat_rtn(x.lo), convert_uchar4_sat_rtn(x.hi)); }
FN uchar16 convert_uchar16_sat_rtn(half16 x) { return (uchar16)(convert_uchar8_sat_rtn(x.lo), convert_uchar8_sat_rtn(x.hi)); }
FN uchar convert_uchar_sat(float x) { return saturate_uchar((widen(x))); }
FN uchar2 convert_uchar2_sat(float2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(float3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(float4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(float8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(float16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat_rtz(float x) { return saturate_uchar((widen(x))); }
FN uchar2 convert_uchar2_sat_rtz(float2 x) { return (uchar2)(convert_uchar_sat_rtz(x.lo), convert_uchar_sat_rtz(x.hi)); }
FN uchar3 convert_uchar3_sat_rtz(float3 x) { return (uchar3)(convert_uchar2_sat_rtz(x.xy), convert_uchar_sat_rtz(x.z)); }
FN uchar4 convert_uchar4_sat_rtz(float4 x) { return (uchar4)(convert_uchar2_sat_rtz(x.lo), convert_uchar2_sat_rtz(x.hi)); }
FN uchar8 convert_uchar8_sat_rtz(float8 x) { return (uchar8)(convert_uchar4_sat_rtz(x.lo), convert_uchar4_sat_rtz(x.hi)); }
FN uchar16 convert_uchar16_sat_rtz(float16 x) { return (uchar16)(convert_uchar8_sat_rtz(x.lo), convert_uchar8_sat_rtz(x.hi)); }
FN uchar convert_uchar_sat_rte(float x) { return saturate_uchar(__builtin_elementwise_rint(widen(x))); }
FN uchar2 convert_uchar2_sat_rte(float2 x) { return (uchar2)(convert_uchar_sat_rte(x.lo), convert_uchar_sat_rte(x.hi)); }
FN uchar3 convert_uchar3_sat_rte(float3 x) { return (uchar3)(convert_uchar2_sat_rte(x.xy), convert_uchar_sat_rte(x.z)); }
FN uchar4 convert_uchar4_sat_rte(float4 x) { return (uchar4)(convert_uchar2_sat_rte(x.lo), convert_uchar2_sat_rte(x.hi)); }
FN uchar8 convert_uchar8_sat_rte(float8 x) { return (uchar8)(convert_uchar4_sat_rte(x.lo), convert_uchar4_sat_rte(x.hi)); }
FN uchar16 convert_uchar16_sat_rte(float16 x) { return (uchar16)(convert_uchar8_sat_rte(x.lo), convert_uchar8_sat_rte(x.hi)); }
FN uchar convert_uchar_sat_rtp(float x) { return saturate_uchar(__builtin_elementwise_ceil(widen(x))); }
FN uchar2 convert_uchar2_sat_rtp(float2 x) { return (uchar2)(convert_uchar_sat_rtp(x.lo), convert_uchar_sat_rtp(x.hi)); }
FN uchar3 convert_uchar3_sat_rtp(float3 x) { return (uchar3)(convert_uchar2_sat_rtp(x.xy), convert_uchar_sat_rtp(x.z)); }
FN uchar4 convert_uchar4_sat_rtp(float4 x) { return (uchar4)(convert_uchar2_sat_rtp(x.lo), convert_uchar2_sat_rtp(x.hi)); }
FN uchar8 convert_uchar8_sat_rtp(float8 x) { return (uchar8)(convert_uchar4_sat_rtp(x.lo), convert_uchar4_sat_rtp(x.hi)); }
FN uchar16 convert_uchar16_sat_rtp(float16 x) { return (uchar16)(convert_uchar8_sat_rtp(x.lo), convert_uchar8_sat_rtp(x.hi)); }
FN uchar convert_uchar_sat_rtn(float x) { return saturate_uchar(__builtin_elementwise_floor(widen(x))); }
FN uchar2 convert_uchar2_sat_rtn(float2 x) { return (uchar2)(convert_uchar_sat_rtn(x.lo), convert_uchar_sat_rtn(x.hi)); }
FN uchar3 convert_uchar3_sat_rtn(float3 x) { return (uchar3)(convert_uchar2_sat_rtn(x.xy), convert_uchar_sat_rtn(x.z)); }
FN uchar4 convert_uchar4_sat_rtn(float4 x) { return (uchar4)(convert_uchar2_sat_rtn(x.lo), convert_uchar2_sat_rtn(x.hi)); }
FN uchar8 convert_uchar8_sat_rtn(float8 x) { return (uchar8)(convert_uchar4_sat_rtn(x.lo), convert_uchar4_sat_rtn(x.hi)); }
FN uchar16 convert_uchar16_sat_rtn(float16 x) { return (uchar16)(convert_uchar8_sat_rtn(x.lo), convert_uchar8_sat_rtn(x.hi)); }
FN uchar convert_uchar_sat(double x) { return saturate_uchar((widen(x))); }
FN uchar2 convert_uchar2_sat(double2 x) { return (uchar2)(convert_uchar_sat(x.lo), convert_uchar_sat(x.hi)); }
FN uchar3 convert_uchar3_sat(double3 x) { return (uchar3)(convert_uchar2_sat(x.xy), convert_uchar_sat(x.z)); }
FN uchar4 convert_uchar4_sat(double4 x) { return (uchar4)(convert_uchar2_sat(x.lo), convert_uchar2_sat(x.hi)); }
FN uchar8 convert_uchar8_sat(double8 x) { return (uchar8)(convert_uchar4_sat(x.lo), convert_uchar4_sat(x.hi)); }
FN uchar16 convert_uchar16_sat(double16 x) { return (uchar16)(convert_uchar8_sat(x.lo), convert_uchar8_sat(x.hi)); }
FN uchar convert_uchar_sat_rtz(double x) { return saturate_uchar((widen(x))); }
FN uchar2 convert_uchar2_sat_rtz(double2 x) { return (uchar2)(convert_uchar_sat_rtz(x.lo), convert_uchar_sat_rtz(x.hi)); }
FN uchar3 convert_uchar3_sat_rtz(double3 x) { return (uchar3)(convert_uchar2_sat_rtz(x.xy), convert_uchar_sat_rtz(x.z)); }
FN uchar4 convert_uchar4_sat_rtz(double4 x) { return (uchar4)(convert_uchar2_sat_rtz(x.lo), convert_uchar2_sat_rtz(x.hi)); }
FN uchar8 convert_uchar8_sat_rtz(double8 x) { return (uchar8)(convert_uchar4_sat_rtz(x.lo), convert_uchar4_sat_rtz(x.hi)); }
FN uchar16 convert_uchar16_sat_rtz(double16 x) { return (uchar16)(convert_uchar8_sat_rtz(x.lo), convert_uchar8_sat_rtz(x.hi)); }
FN uchar convert_uchar_sat_rte(double x) { return saturate_uchar(__builtin_elementwise_rint(widen(x))); }
FN uchar2 convert_uchar2_sat_rte(double2 x) { return (uchar2)(convert_uchar_sat_rte(x.lo), convert_uchar_sat_rte(x.hi)); }
FN uchar3 convert_uchar3_sat_rte(double3 x) { return (uchar3)(convert_uchar2_sat_rte(x.xy), convert_uchar_sat_rte(x.z)); }
FN uchar4 convert_uchar4_sat_rte(double4 x) { return (uchar4)(convert_uchar2_sat_rte(x.lo), convert_uchar2_sat_rte(x.hi)); }
FN uchar8 convert_uchar8_sat_rte(double8 x) { return (uchar8)(convert_uchar4_sat_rte(x.lo), convert_uchar4_sat_rte(x.hi)); }
FN uchar16 convert_uchar16_sat_rte(double16 x) { return (uchar16)(convert_uchar8_sat_rte(x.lo), convert_uchar8_sat_rte(x.hi)); }
FN uchar convert_uchar_sat_rtp(double x) { return saturate_uchar(__builtin_elementwise_ceil(widen(x))); }
FN uchar2 convert_uchar2_sat_rtp(double2 x) { return (uchar2)(convert_uchar_sat_rtp(x.lo), convert_uchar_sat_rtp(x.hi)); }
FN uchar3 convert_uchar3_sat_rtp(double3 x) { return (uchar3)(convert_uchar2_sat_rtp(x.xy), convert_uchar_sat_rtp(x.z)); }
FN uchar4 convert_uchar4_sat_rtp(double4 x) { return (uchar4)(convert_uchar2_sat_rtp(x.lo), convert_uchar2_sat_rtp(x.hi)); }
FN uchar8 convert_uchar8_sat_rtp(double8 x) { return (uchar8)(convert_uchar4_sat_rtp(x.lo), convert_uchar4_sat_rtp(x.hi)); }
FN uchar16 convert_uchar16_sat_rtp(double16 x) { return (uchar16)(convert_uchar8_sat_rtp(x.lo), convert_uchar8_sat_rtp(x.hi)); }
FN uchar convert_uchar_sat_rtn(double x) { return saturate_uchar(__builtin_elementwise_floor(widen(x))); }
FN uchar2 convert_uchar2_sat_rtn(double2 x) { return (uchar2)(convert_uchar_sat_rtn(x.lo), convert_uchar_sat_rtn(x.hi)); }
FN uchar3 convert_uchar3_sat_rtn(double3 x) { return (uchar3)(convert_uchar2_sat_rtn(x.xy), convert_uchar_sat_rtn(x.z)); }
FN uchar4 convert_uchar4_sat_rtn(double4 x) { return (uchar4)(convert_uchar2_sat_rtn(x.lo), convert_uchar2_sat_rtn(x.hi)); }
FN uchar8 convert_uchar8_sat_rtn(double8 x) { return (uchar8)(convert_uchar4_sat_rtn(x.lo), convert_uchar4_sat_rtn(x.hi)); }
FN uchar16 convert_uchar16_sat_rtn(double16 x) { return (uchar16)(convert_uchar8_sat_rtn(x.lo), convert_uchar8_sat_rtn(x.hi)); }
