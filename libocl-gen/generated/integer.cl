// Integer functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/integer.toml.

#include "libocl.h"

// $Un abs($Tn x)
FN uchar abs(char x) { return x < 0 ? -(uchar)x : (uchar)x; }
FN uchar2 abs(char2 x) { return (uchar2)(abs(x.lo), abs(x.hi)); }
FN uchar3 abs(char3 x) { return (uchar3)(abs(x.xy), abs(x.z)); }
FN uchar4 abs(char4 x) { return (uchar4)(abs(x.lo), abs(x.hi)); }
FN uchar8 abs(char8 x) { return (uchar8)(abs(x.lo), abs(x.hi)); }
FN uchar16 abs(char16 x) { return (uchar16)(abs(x.lo), abs(x.hi)); }
FN ushort abs(short x) { return x < 0 ? -(ushort)x : (ushort)x; }
FN ushort2 abs(short2 x) { return (ushort2)(abs(x.lo), abs(x.hi)); }
FN ushort3 abs(short3 x) { return (ushort3)(abs(x.xy), abs(x.z)); }
FN ushort4 abs(short4 x) { return (ushort4)(abs(x.lo), abs(x.hi)); }
FN ushort8 abs(short8 x) { return (ushort8)(abs(x.lo), abs(x.hi)); }
FN ushort16 abs(short16 x) { return (ushort16)(abs(x.lo), abs(x.hi)); }
FN uint abs(int x) { return x < 0 ? -(uint)x : (uint)x; }
FN uint2 abs(int2 x) { return (uint2)(abs(x.lo), abs(x.hi)); }
FN uint3 abs(int3 x) { return (uint3)(abs(x.xy), abs(x.z)); }
FN uint4 abs(int4 x) { return (uint4)(abs(x.lo), abs(x.hi)); }
FN uint8 abs(int8 x) { return (uint8)(abs(x.lo), abs(x.hi)); }
FN uint16 abs(int16 x) { return (uint16)(abs(x.lo), abs(x.hi)); }
FN ulong abs(long x) { return x < 0 ? -(ulong)x : (ulong)x; }
FN ulong2 abs(long2 x) { return (ulong2)(abs(x.lo), abs(x.hi)); }
FN ulong3 abs(long3 x) { return (ulong3)(abs(x.xy), abs(x.z)); }
FN ulong4 abs(long4 x) { return (ulong4)(abs(x.lo), abs(x.hi)); }
FN ulong8 abs(long8 x) { return (ulong8)(abs(x.lo), abs(x.hi)); }
FN ulong16 abs(long16 x) { return (ulong16)(abs(x.lo), abs(x.hi)); }
