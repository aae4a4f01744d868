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

// $Tn abs($Tn x)
FN uchar abs(uchar x) { return x; }
FN uchar2 abs(uchar2 x) { return x; }
FN uchar3 abs(uchar3 x) { return x; }
FN uchar4 abs(uchar4 x) { return x; }
FN uchar8 abs(uchar8 x) { return x; }
FN uchar16 abs(uchar16 x) { return x; }
FN ushort abs(ushort x) { return x; }
FN ushort2 abs(ushort2 x) { return x; }
FN ushort3 abs(ushort3 x) { return x; }
FN ushort4 abs(ushort4 x) { return x; }
FN ushort8 abs(ushort8 x) { return x; }
FN ushort16 abs(ushort16 x) { return x; }
FN uint abs(uint x) { return x; }
FN uint2 abs(uint2 x) { return x; }
FN uint3 abs(uint3 x) { return x; }
FN uint4 abs(uint4 x) { return x; }
FN uint8 abs(uint8 x) { return x; }
FN uint16 abs(uint16 x) { return x; }
FN ulong abs(ulong x) { return x; }
FN ulong2 abs(ulong2 x) { return x; }
FN ulong3 abs(ulong3 x) { return x; }
FN ulong4 abs(ulong4 x) { return x; }
FN ulong8 abs(ulong8 x) { return x; }
FN ulong16 abs(ulong16 x) { return x; }

// $Un abs_diff($Tn x, $Tn y)
FN uchar abs_diff(char x, char y) { return (uchar)max(x, y) - (uchar)min(x, y); }
FN uchar2 abs_diff(char2 x, char2 y) { return (uchar2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uchar3 abs_diff(char3 x, char3 y) { return (uchar3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN uchar4 abs_diff(char4 x, char4 y) { return (uchar4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uchar8 abs_diff(char8 x, char8 y) { return (uchar8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uchar16 abs_diff(char16 x, char16 y) { return (uchar16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uchar abs_diff(uchar x, uchar y) { return (uchar)max(x, y) - (uchar)min(x, y); }
FN uchar2 abs_diff(uchar2 x, uchar2 y) { return (uchar2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uchar3 abs_diff(uchar3 x, uchar3 y) { return (uchar3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN uchar4 abs_diff(uchar4 x, uchar4 y) { return (uchar4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uchar8 abs_diff(uchar8 x, uchar8 y) { return (uchar8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uchar16 abs_diff(uchar16 x, uchar16 y) { return (uchar16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort abs_diff(short x, short y) { return (ushort)max(x, y) - (ushort)min(x, y); }
FN ushort2 abs_diff(short2 x, short2 y) { return (ushort2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort3 abs_diff(short3 x, short3 y) { return (ushort3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN ushort4 abs_diff(short4 x, short4 y) { return (ushort4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort8 abs_diff(short8 x, short8 y) { return (ushort8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort16 abs_diff(short16 x, short16 y) { return (ushort16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort abs_diff(ushort x, ushort y) { return (ushort)max(x, y) - (ushort)min(x, y); }
FN ushort2 abs_diff(ushort2 x, ushort2 y) { return (ushort2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort3 abs_diff(ushort3 x, ushort3 y) { return (ushort3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN ushort4 abs_diff(ushort4 x, ushort4 y) { return (ushort4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort8 abs_diff(ushort8 x, ushort8 y) { return (ushort8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ushort16 abs_diff(ushort16 x, ushort16 y) { return (ushort16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint abs_diff(int x, int y) { return (uint)max(x, y) - (uint)min(x, y); }
FN uint2 abs_diff(int2 x, int2 y) { return (uint2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint3 abs_diff(int3 x, int3 y) { return (uint3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN uint4 abs_diff(int4 x, int4 y) { return (uint4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint8 abs_diff(int8 x, int8 y) { return (uint8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint16 abs_diff(int16 x, int16 y) { return (uint16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint abs_diff(uint x, uint y) { return (uint)max(x, y) - (uint)min(x, y); }
FN uint2 abs_diff(uint2 x, uint2 y) { return (uint2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint3 abs_diff(uint3 x, uint3 y) { return (uint3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN uint4 abs_diff(uint4 x, uint4 y) { return (uint4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint8 abs_diff(uint8 x, uint8 y) { return (uint8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN uint16 abs_diff(uint16 x, uint16 y) { return (uint16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong abs_diff(long x, long y) { return (ulong)max(x, y) - (ulong)min(x, y); }
FN ulong2 abs_diff(long2 x, long2 y) { return (ulong2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong3 abs_diff(long3 x, long3 y) { return (ulong3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN ulong4 abs_diff(long4 x, long4 y) { return (ulong4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong8 abs_diff(long8 x, long8 y) { return (ulong8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong16 abs_diff(long16 x, long16 y) { return (ulong16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong abs_diff(ulong x, ulong y) { return (ulong)max(x, y) - (ulong)min(x, y); }
FN ulong2 abs_diff(ulong2 x, ulong2 y) { return (ulong2)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong3 abs_diff(ulong3 x, ulong3 y) { return (ulong3)(abs_diff(x.xy, y.xy), abs_diff(x.z, y.z)); }
FN ulong4 abs_diff(ulong4 x, ulong4 y) { return (ulong4)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong8 abs_diff(ulong8 x, ulong8 y) { return (ulong8)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }
FN ulong16 abs_diff(ulong16 x, ulong16 y) { return (ulong16)(abs_diff(x.lo, y.lo), abs_diff(x.hi, y.hi)); }

// $Tn ${op}_sat($Tn x, $Tn y)
FN char add_sat(char x, char y) { return __builtin_elementwise_add_sat((char2)x, (char2)y).x; }
FN char2 add_sat(char2 x, char2 y) { return (char2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN char3 add_sat(char3 x, char3 y) { return (char3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN char4 add_sat(char4 x, char4 y) { return (char4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN char8 add_sat(char8 x, char8 y) { return (char8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN char16 add_sat(char16 x, char16 y) { return (char16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uchar add_sat(uchar x, uchar y) { return __builtin_elementwise_add_sat((uchar2)x, (uchar2)y).x; }
FN uchar2 add_sat(uchar2 x, uchar2 y) { return (uchar2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uchar3 add_sat(uchar3 x, uchar3 y) { return (uchar3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN uchar4 add_sat(uchar4 x, uchar4 y) { return (uchar4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uchar8 add_sat(uchar8 x, uchar8 y) { return (uchar8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uchar16 add_sat(uchar16 x, uchar16 y) { return (uchar16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN short add_sat(short x, short y) { return __builtin_elementwise_add_sat((short2)x, (short2)y).x; }
FN short2 add_sat(short2 x, short2 y) { return (short2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN short3 add_sat(short3 x, short3 y) { return (short3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN short4 add_sat(short4 x, short4 y) { return (short4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN short8 add_sat(short8 x, short8 y) { return (short8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN short16 add_sat(short16 x, short16 y) { return (short16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ushort add_sat(ushort x, ushort y) { return __builtin_elementwise_add_sat((ushort2)x, (ushort2)y).x; }
FN ushort2 add_sat(ushort2 x, ushort2 y) { return (ushort2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ushort3 add_sat(ushort3 x, ushort3 y) { return (ushort3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN ushort4 add_sat(ushort4 x, ushort4 y) { return (ushort4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ushort8 add_sat(ushort8 x, ushort8 y) { return (ushort8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ushort16 add_sat(ushort16 x, ushort16 y) { return (ushort16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN char sub_sat(char x, char y) { return __builtin_elementwise_sub_sat((char2)x, (char2)y).x; }
FN char2 sub_sat(char2 x, char2 y) { return (char2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN char3 sub_sat(char3 x, char3 y) { return (char3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN char4 sub_sat(char4 x, char4 y) { return (char4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN char8 sub_sat(char8 x, char8 y) { return (char8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN char16 sub_sat(char16 x, char16 y) { return (char16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uchar sub_sat(uchar x, uchar y) { return __builtin_elementwise_sub_sat((uchar2)x, (uchar2)y).x; }
FN uchar2 sub_sat(uchar2 x, uchar2 y) { return (uchar2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uchar3 sub_sat(uchar3 x, uchar3 y) { return (uchar3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN uchar4 sub_sat(uchar4 x, uchar4 y) { return (uchar4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uchar8 sub_sat(uchar8 x, uchar8 y) { return (uchar8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uchar16 sub_sat(uchar16 x, uchar16 y) { return (uchar16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN short sub_sat(short x, short y) { return __builtin_elementwise_sub_sat((short2)x, (short2)y).x; }
FN short2 sub_sat(short2 x, short2 y) { return (short2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN short3 sub_sat(short3 x, short3 y) { return (short3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN short4 sub_sat(short4 x, short4 y) { return (short4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN short8 sub_sat(short8 x, short8 y) { return (short8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN short16 sub_sat(short16 x, short16 y) { return (short16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ushort sub_sat(ushort x, ushort y) { return __builtin_elementwise_sub_sat((ushort2)x, (ushort2)y).x; }
FN ushort2 sub_sat(ushort2 x, ushort2 y) { return (ushort2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ushort3 sub_sat(ushort3 x, ushort3 y) { return (ushort3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN ushort4 sub_sat(ushort4 x, ushort4 y) { return (ushort4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ushort8 sub_sat(ushort8 x, ushort8 y) { return (ushort8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ushort16 sub_sat(ushort16 x, ushort16 y) { return (ushort16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }

// $Tn ${op}_sat($Tn x, $Tn y)
FN int add_sat(int x, int y) { return __builtin_elementwise_add_sat(x, y); }
FN int2 add_sat(int2 x, int2 y) { return (int2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN int3 add_sat(int3 x, int3 y) { return (int3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN int4 add_sat(int4 x, int4 y) { return (int4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN int8 add_sat(int8 x, int8 y) { return (int8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN int16 add_sat(int16 x, int16 y) { return (int16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uint add_sat(uint x, uint y) { return __builtin_elementwise_add_sat(x, y); }
FN uint2 add_sat(uint2 x, uint2 y) { return (uint2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uint3 add_sat(uint3 x, uint3 y) { return (uint3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN uint4 add_sat(uint4 x, uint4 y) { return (uint4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uint8 add_sat(uint8 x, uint8 y) { return (uint8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN uint16 add_sat(uint16 x, uint16 y) { return (uint16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN long add_sat(long x, long y) { return __builtin_elementwise_add_sat(x, y); }
FN long2 add_sat(long2 x, long2 y) { return (long2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN long3 add_sat(long3 x, long3 y) { return (long3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN long4 add_sat(long4 x, long4 y) { return (long4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN long8 add_sat(long8 x, long8 y) { return (long8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN long16 add_sat(long16 x, long16 y) { return (long16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ulong add_sat(ulong x, ulong y) { return __builtin_elementwise_add_sat(x, y); }
FN ulong2 add_sat(ulong2 x, ulong2 y) { return (ulong2)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ulong3 add_sat(ulong3 x, ulong3 y) { return (ulong3)(add_sat(x.xy, y.xy), add_sat(x.z, y.z)); }
FN ulong4 add_sat(ulong4 x, ulong4 y) { return (ulong4)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ulong8 add_sat(ulong8 x, ulong8 y) { return (ulong8)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN ulong16 add_sat(ulong16 x, ulong16 y) { return (ulong16)(add_sat(x.lo, y.lo), add_sat(x.hi, y.hi)); }
FN int sub_sat(int x, int y) { return __builtin_elementwise_sub_sat(x, y); }
FN int2 sub_sat(int2 x, int2 y) { return (int2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN int3 sub_sat(int3 x, int3 y) { return (int3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN int4 sub_sat(int4 x, int4 y) { return (int4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN int8 sub_sat(int8 x, int8 y) { return (int8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN int16 sub_sat(int16 x, int16 y) { return (int16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uint sub_sat(uint x, uint y) { return __builtin_elementwise_sub_sat(x, y); }
FN uint2 sub_sat(uint2 x, uint2 y) { return (uint2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uint3 sub_sat(uint3 x, uint3 y) { return (uint3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN uint4 sub_sat(uint4 x, uint4 y) { return (uint4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uint8 sub_sat(uint8 x, uint8 y) { return (uint8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN uint16 sub_sat(uint16 x, uint16 y) { return (uint16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN long sub_sat(long x, long y) { return __builtin_elementwise_sub_sat(x, y); }
FN long2 sub_sat(long2 x, long2 y) { return (long2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN long3 sub_sat(long3 x, long3 y) { return (long3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN long4 sub_sat(long4 x, long4 y) { return (long4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN long8 sub_sat(long8 x, long8 y) { return (long8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN long16 sub_sat(long16 x, long16 y) { return (long16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ulong sub_sat(ulong x, ulong y) { return __builtin_elementwise_sub_sat(x, y); }
FN ulong2 sub_sat(ulong2 x, ulong2 y) { return (ulong2)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ulong3 sub_sat(ulong3 x, ulong3 y) { return (ulong3)(sub_sat(x.xy, y.xy), sub_sat(x.z, y.z)); }
FN ulong4 sub_sat(ulong4 x, ulong4 y) { return (ulong4)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ulong8 sub_sat(ulong8 x, ulong8 y) { return (ulong8)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }
FN ulong16 sub_sat(ulong16 x, ulong16 y) { return (ulong16)(sub_sat(x.lo, y.lo), sub_sat(x.hi, y.hi)); }

// $Tn hadd($Tn x, $Tn y)
FN char hadd(char x, char y) { return (x + y) >> 1; }
FN char2 hadd(char2 x, char2 y) { return (char2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN char3 hadd(char3 x, char3 y) { return (char3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN char4 hadd(char4 x, char4 y) { return (char4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN char8 hadd(char8 x, char8 y) { return (char8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN char16 hadd(char16 x, char16 y) { return (char16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uchar hadd(uchar x, uchar y) { return (x + y) >> 1; }
FN uchar2 hadd(uchar2 x, uchar2 y) { return (uchar2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uchar3 hadd(uchar3 x, uchar3 y) { return (uchar3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN uchar4 hadd(uchar4 x, uchar4 y) { return (uchar4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uchar8 hadd(uchar8 x, uchar8 y) { return (uchar8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uchar16 hadd(uchar16 x, uchar16 y) { return (uchar16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN short hadd(short x, short y) { return (x + y) >> 1; }
FN short2 hadd(short2 x, short2 y) { return (short2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN short3 hadd(short3 x, short3 y) { return (short3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN short4 hadd(short4 x, short4 y) { return (short4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN short8 hadd(short8 x, short8 y) { return (short8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN short16 hadd(short16 x, short16 y) { return (short16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ushort hadd(ushort x, ushort y) { return (x + y) >> 1; }
FN ushort2 hadd(ushort2 x, ushort2 y) { return (ushort2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ushort3 hadd(ushort3 x, ushort3 y) { return (ushort3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN ushort4 hadd(ushort4 x, ushort4 y) { return (ushort4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ushort8 hadd(ushort8 x, ushort8 y) { return (ushort8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ushort16 hadd(ushort16 x, ushort16 y) { return (ushort16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }

// $Tn hadd($Tn x, $Tn y)
FN int hadd(int x, int y) { return (x & y) + ((x ^ y) >> 1); }
FN int2 hadd(int2 x, int2 y) { return (int2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN int3 hadd(int3 x, int3 y) { return (int3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN int4 hadd(int4 x, int4 y) { return (int4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN int8 hadd(int8 x, int8 y) { return (int8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN int16 hadd(int16 x, int16 y) { return (int16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uint hadd(uint x, uint y) { return (x & y) + ((x ^ y) >> 1); }
FN uint2 hadd(uint2 x, uint2 y) { return (uint2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uint3 hadd(uint3 x, uint3 y) { return (uint3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN uint4 hadd(uint4 x, uint4 y) { return (uint4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uint8 hadd(uint8 x, uint8 y) { return (uint8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN uint16 hadd(uint16 x, uint16 y) { return (uint16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN long hadd(long x, long y) { return (x & y) + ((x ^ y) >> 1); }
FN long2 hadd(long2 x, long2 y) { return (long2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN long3 hadd(long3 x, long3 y) { return (long3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN long4 hadd(long4 x, long4 y) { return (long4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN long8 hadd(long8 x, long8 y) { return (long8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN long16 hadd(long16 x, long16 y) { return (long16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ulong hadd(ulong x, ulong y) { return (x & y) + ((x ^ y) >> 1); }
FN ulong2 hadd(ulong2 x, ulong2 y) { return (ulong2)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ulong3 hadd(ulong3 x, ulong3 y) { return (ulong3)(hadd(x.xy, y.xy), hadd(x.z, y.z)); }
FN ulong4 hadd(ulong4 x, ulong4 y) { return (ulong4)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ulong8 hadd(ulong8 x, ulong8 y) { return (ulong8)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }
FN ulong16 hadd(ulong16 x, ulong16 y) { return (ulong16)(hadd(x.lo, y.lo), hadd(x.hi, y.hi)); }

// $Tn rhadd($Tn x, $Tn y)
FN char rhadd(char x, char y) { return (x + y + 1) >> 1; }
FN char2 rhadd(char2 x, char2 y) { return (char2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN char3 rhadd(char3 x, char3 y) { return (char3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN char4 rhadd(char4 x, char4 y) { return (char4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN char8 rhadd(char8 x, char8 y) { return (char8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN char16 rhadd(char16 x, char16 y) { return (char16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uchar rhadd(uchar x, uchar y) { return (x + y + 1) >> 1; }
FN uchar2 rhadd(uchar2 x, uchar2 y) { return (uchar2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uchar3 rhadd(uchar3 x, uchar3 y) { return (uchar3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN uchar4 rhadd(uchar4 x, uchar4 y) { return (uchar4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uchar8 rhadd(uchar8 x, uchar8 y) { return (uchar8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uchar16 rhadd(uchar16 x, uchar16 y) { return (uchar16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN short rhadd(short x, short y) { return (x + y + 1) >> 1; }
FN short2 rhadd(short2 x, short2 y) { return (short2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN short3 rhadd(short3 x, short3 y) { return (short3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN short4 rhadd(short4 x, short4 y) { return (short4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN short8 rhadd(short8 x, short8 y) { return (short8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN short16 rhadd(short16 x, short16 y) { return (short16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ushort rhadd(ushort x, ushort y) { return (x + y + 1) >> 1; }
FN ushort2 rhadd(ushort2 x, ushort2 y) { return (ushort2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ushort3 rhadd(ushort3 x, ushort3 y) { return (ushort3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN ushort4 rhadd(ushort4 x, ushort4 y) { return (ushort4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ushort8 rhadd(ushort8 x, ushort8 y) { return (ushort8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ushort16 rhadd(ushort16 x, ushort16 y) { return (ushort16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }

// $Tn rhadd($Tn x, $Tn y)
FN int rhadd(int x, int y) { return (x | y) - ((x ^ y) >> 1); }
FN int2 rhadd(int2 x, int2 y) { return (int2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN int3 rhadd(int3 x, int3 y) { return (int3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN int4 rhadd(int4 x, int4 y) { return (int4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN int8 rhadd(int8 x, int8 y) { return (int8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN int16 rhadd(int16 x, int16 y) { return (int16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uint rhadd(uint x, uint y) { return (x | y) - ((x ^ y) >> 1); }
FN uint2 rhadd(uint2 x, uint2 y) { return (uint2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uint3 rhadd(uint3 x, uint3 y) { return (uint3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN uint4 rhadd(uint4 x, uint4 y) { return (uint4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uint8 rhadd(uint8 x, uint8 y) { return (uint8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN uint16 rhadd(uint16 x, uint16 y) { return (uint16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN long rhadd(long x, long y) { return (x | y) - ((x ^ y) >> 1); }
FN long2 rhadd(long2 x, long2 y) { return (long2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN long3 rhadd(long3 x, long3 y) { return (long3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN long4 rhadd(long4 x, long4 y) { return (long4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN long8 rhadd(long8 x, long8 y) { return (long8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN long16 rhadd(long16 x, long16 y) { return (long16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ulong rhadd(ulong x, ulong y) { return (x | y) - ((x ^ y) >> 1); }
FN ulong2 rhadd(ulong2 x, ulong2 y) { return (ulong2)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ulong3 rhadd(ulong3 x, ulong3 y) { return (ulong3)(rhadd(x.xy, y.xy), rhadd(x.z, y.z)); }
FN ulong4 rhadd(ulong4 x, ulong4 y) { return (ulong4)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ulong8 rhadd(ulong8 x, ulong8 y) { return (ulong8)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }
FN ulong16 rhadd(ulong16 x, ulong16 y) { return (ulong16)(rhadd(x.lo, y.lo), rhadd(x.hi, y.hi)); }

// $Tn $op($Tn x, $Tn y)
FN char min(char x, char y) { return __builtin_elementwise_min(x, y); }
FN char2 min(char2 x, char2 y) { return __builtin_elementwise_min(x, y); }
FN char3 min(char3 x, char3 y) { return __builtin_elementwise_min(x, y); }
FN char4 min(char4 x, char4 y) { return __builtin_elementwise_min(x, y); }
FN char8 min(char8 x, char8 y) { return __builtin_elementwise_min(x, y); }
FN char16 min(char16 x, char16 y) { return __builtin_elementwise_min(x, y); }
FN uchar min(uchar x, uchar y) { return __builtin_elementwise_min(x, y); }
FN uchar2 min(uchar2 x, uchar2 y) { return __builtin_elementwise_min(x, y); }
FN uchar3 min(uchar3 x, uchar3 y) { return __builtin_elementwise_min(x, y); }
FN uchar4 min(uchar4 x, uchar4 y) { return __builtin_elementwise_min(x, y); }
FN uchar8 min(uchar8 x, uchar8 y) { return __builtin_elementwise_min(x, y); }
FN uchar16 min(uchar16 x, uchar16 y) { return __builtin_elementwise_min(x, y); }
FN short min(short x, short y) { return __builtin_elementwise_min(x, y); }
FN short2 min(short2 x, short2 y) { return __builtin_elementwise_min(x, y); }
FN short3 min(short3 x, short3 y) { return __builtin_elementwise_min(x, y); }
FN short4 min(short4 x, short4 y) { return __builtin_elementwise_min(x, y); }
FN short8 min(short8 x, short8 y) { return __builtin_elementwise_min(x, y); }
FN short16 min(short16 x, short16 y) { return __builtin_elementwise_min(x, y); }
FN ushort min(ushort x, ushort y) { return __builtin_elementwise_min(x, y); }
FN ushort2 min(ushort2 x, ushort2 y) { return __builtin_elementwise_min(x, y); }
FN ushort3 min(ushort3 x, ushort3 y) { return __builtin_elementwise_min(x, y); }
FN ushort4 min(ushort4 x, ushort4 y) { return __builtin_elementwise_min(x, y); }
FN ushort8 min(ushort8 x, ushort8 y) { return __builtin_elementwise_min(x, y); }
FN ushort16 min(ushort16 x, ushort16 y) { return __builtin_elementwise_min(x, y); }
FN int min(int x, int y) { return __builtin_elementwise_min(x, y); }
FN int2 min(int2 x, int2 y) { return __builtin_elementwise_min(x, y); }
FN int3 min(int3 x, int3 y) { return __builtin_elementwise_min(x, y); }
FN int4 min(int4 x, int4 y) { return __builtin_elementwise_min(x, y); }
FN int8 min(int8 x, int8 y) { return __builtin_elementwise_min(x, y); }
FN int16 min(int16 x, int16 y) { return __builtin_elementwise_min(x, y); }
FN uint min(uint x, uint y) { return __builtin_elementwise_min(x, y); }
FN uint2 min(uint2 x, uint2 y) { return __builtin_elementwise_min(x, y); }
FN uint3 min(uint3 x, uint3 y) { return __builtin_elementwise_min(x, y); }
FN uint4 min(uint4 x, uint4 y) { return __builtin_elementwise_min(x, y); }
FN uint8 min(uint8 x, uint8 y) { return __builtin_elementwise_min(x, y); }
FN uint16 min(uint16 x, uint16 y) { return __builtin_elementwise_min(x, y); }
FN long min(long x, long y) { return __builtin_elementwise_min(x, y); }
FN long2 min(long2 x, long2 y) { return __builtin_elementwise_min(x, y); }
FN long3 min(long3 x, long3 y) { return __builtin_elementwise_min(x, y); }
FN long4 min(long4 x, long4 y) { return __builtin_elementwise_min(x, y); }
FN long8 min(long8 x, long8 y) { return __builtin_elementwise_min(x, y); }
FN long16 min(long16 x, long16 y) { return __builtin_elementwise_min(x, y); }
FN ulong min(ulong x, ulong y) { return __builtin_elementwise_min(x, y); }
FN ulong2 min(ulong2 x, ulong2 y) { return __builtin_elementwise_min(x, y); }
FN ulong3 min(ulong3 x, ulong3 y) { return __builtin_elementwise_min(x, y); }
FN ulong4 min(ulong4 x, ulong4 y) { return __builtin_elementwise_min(x, y); }
FN ulong8 min(ulong8 x, ulong8 y) { return __builtin_elementwise_min(x, y); }
FN ulong16 min(ulong16 x, ulong16 y) { return __builtin_elementwise_min(x, y); }
FN char max(char x, char y) { return __builtin_elementwise_max(x, y); }
FN char2 max(char2 x, char2 y) { return __builtin_elementwise_max(x, y); }
FN char3 max(char3 x, char3 y) { return __builtin_elementwise_max(x, y); }
FN char4 max(char4 x, char4 y) { return __builtin_elementwise_max(x, y); }
FN char8 max(char8 x, char8 y) { return __builtin_elementwise_max(x, y); }
FN char16 max(char16 x, char16 y) { return __builtin_elementwise_max(x, y); }
FN uchar max(uchar x, uchar y) { return __builtin_elementwise_max(x, y); }
FN uchar2 max(uchar2 x, uchar2 y) { return __builtin_elementwise_max(x, y); }
FN uchar3 max(uchar3 x, uchar3 y) { return __builtin_elementwise_max(x, y); }
FN uchar4 max(uchar4 x, uchar4 y) { return __builtin_elementwise_max(x, y); }
FN uchar8 max(uchar8 x, uchar8 y) { return __builtin_elementwise_max(x, y); }
FN uchar16 max(uchar16 x, uchar16 y) { return __builtin_elementwise_max(x, y); }
FN short max(short x, short y) { return __builtin_elementwise_max(x, y); }
FN short2 max(short2 x, short2 y) { return __builtin_elementwise_max(x, y); }
FN short3 max(short3 x, short3 y) { return __builtin_elementwise_max(x, y); }
FN short4 max(short4 x, short4 y) { return __builtin_elementwise_max(x, y); }
FN short8 max(short8 x, short8 y) { return __builtin_elementwise_max(x, y); }
FN short16 max(short16 x, short16 y) { return __builtin_elementwise_max(x, y); }
FN ushort max(ushort x, ushort y) { return __builtin_elementwise_max(x, y); }
FN ushort2 max(ushort2 x, ushort2 y) { return __builtin_elementwise_max(x, y); }
FN ushort3 max(ushort3 x, ushort3 y) { return __builtin_elementwise_max(x, y); }
FN ushort4 max(ushort4 x, ushort4 y) { return __builtin_elementwise_max(x, y); }
FN ushort8 max(ushort8 x, ushort8 y) { return __builtin_elementwise_max(x, y); }
FN ushort16 max(ushort16 x, ushort16 y) { return __builtin_elementwise_max(x, y); }
FN int max(int x, int y) { return __builtin_elementwise_max(x, y); }
FN int2 max(int2 x, int2 y) { return __builtin_elementwise_max(x, y); }
FN int3 max(int3 x, int3 y) { return __builtin_elementwise_max(x, y); }
FN int4 max(int4 x, int4 y) { return __builtin_elementwise_max(x, y); }
FN int8 max(int8 x, int8 y) { return __builtin_elementwise_max(x, y); }
FN int16 max(int16 x, int16 y) { return __builtin_elementwise_max(x, y); }
FN uint max(uint x, uint y) { return __builtin_elementwise_max(x, y); }
FN uint2 max(uint2 x, uint2 y) { return __builtin_elementwise_max(x, y); }
FN uint3 max(uint3 x, uint3 y) { return __builtin_elementwise_max(x, y); }
FN uint4 max(uint4 x, uint4 y) { return __builtin_elementwise_max(x, y); }
FN uint8 max(uint8 x, uint8 y) { return __builtin_elementwise_max(x, y); }
FN uint16 max(uint16 x, uint16 y) { return __builtin_elementwise_max(x, y); }
FN long max(long x, long y) { return __builtin_elementwise_max(x, y); }
FN long2 max(long2 x, long2 y) { return __builtin_elementwise_max(x, y); }
FN long3 max(long3 x, long3 y) { return __builtin_elementwise_max(x, y); }
FN long4 max(long4 x, long4 y) { return __builtin_elementwise_max(x, y); }
FN long8 max(long8 x, long8 y) { return __builtin_elementwise_max(x, y); }
FN long16 max(long16 x, long16 y) { return __builtin_elementwise_max(x, y); }
FN ulong max(ulong x, ulong y) { return __builtin_elementwise_max(x, y); }
FN ulong2 max(ulong2 x, ulong2 y) { return __builtin_elementwise_max(x, y); }
FN ulong3 max(ulong3 x, ulong3 y) { return __builtin_elementwise_max(x, y); }
FN ulong4 max(ulong4 x, ulong4 y) { return __builtin_elementwise_max(x, y); }
FN ulong8 max(ulong8 x, ulong8 y) { return __builtin_elementwise_max(x, y); }
FN ulong16 max(ulong16 x, ulong16 y) { return __builtin_elementwise_max(x, y); }

// $Tn $op($Tn x, $T y)
FN char2 min(char2 x, char y) { return min(x, (char2)y); }
FN char3 min(char3 x, char y) { return min(x, (char3)y); }
FN char4 min(char4 x, char y) { return min(x, (char4)y); }
FN char8 min(char8 x, char y) { return min(x, (char8)y); }
FN char16 min(char16 x, char y) { return min(x, (char16)y); }
FN uchar2 min(uchar2 x, uchar y) { return min(x, (uchar2)y); }
FN uchar3 min(uchar3 x, uchar y) { return min(x, (uchar3)y); }
FN uchar4 min(uchar4 x, uchar y) { return min(x, (uchar4)y); }
FN uchar8 min(uchar8 x, uchar y) { return min(x, (uchar8)y); }
FN uchar16 min(uchar16 x, uchar y) { return min(x, (uchar16)y); }
FN short2 min(short2 x, short y) { return min(x, (short2)y); }
FN short3 min(short3 x, short y) { return min(x, (short3)y); }
FN short4 min(short4 x, short y) { return min(x, (short4)y); }
FN short8 min(short8 x, short y) { return min(x, (short8)y); }
FN short16 min(short16 x, short y) { return min(x, (short16)y); }
FN ushort2 min(ushort2 x, ushort y) { return min(x, (ushort2)y); }
FN ushort3 min(ushort3 x, ushort y) { return min(x, (ushort3)y); }
FN ushort4 min(ushort4 x, ushort y) { return min(x, (ushort4)y); }
FN ushort8 min(ushort8 x, ushort y) { return min(x, (ushort8)y); }
FN ushort16 min(ushort16 x, ushort y) { return min(x, (ushort16)y); }
FN int2 min(int2 x, int y) { return min(x, (int2)y); }
FN int3 min(int3 x, int y) { return min(x, (int3)y); }
FN int4 min(int4 x, int y) { return min(x, (int4)y); }
FN int8 min(int8 x, int y) { return min(x, (int8)y); }
FN int16 min(int16 x, int y) { return min(x, (int16)y); }
FN uint2 min(uint2 x, uint y) { return min(x, (uint2)y); }
FN uint3 min(uint3 x, uint y) { return min(x, (uint3)y); }
FN uint4 min(uint4 x, uint y) { return min(x, (uint4)y); }
FN uint8 min(uint8 x, uint y) { return min(x, (uint8)y); }
FN uint16 min(uint16 x, uint y) { return min(x, (uint16)y); }
FN long2 min(long2 x, long y) { return min(x, (long2)y); }
FN long3 min(long3 x, long y) { return min(x, (long3)y); }
FN long4 min(long4 x, long y) { return min(x, (long4)y); }
FN long8 min(long8 x, long y) { return min(x, (long8)y); }
FN long16 min(long16 x, long y) { return min(x, (long16)y); }
FN ulong2 min(ulong2 x, ulong y) { return min(x, (ulong2)y); }
FN ulong3 min(ulong3 x, ulong y) { return min(x, (ulong3)y); }
FN ulong4 min(ulong4 x, ulong y) { return min(x, (ulong4)y); }
FN ulong8 min(ulong8 x, ulong y) { return min(x, (ulong8)y); }
FN ulong16 min(ulong16 x, ulong y) { return min(x, (ulong16)y); }
FN char2 max(char2 x, char y) { return max(x, (char2)y); }
FN char3 max(char3 x, char y) { return max(x, (char3)y); }
FN char4 max(char4 x, char y) { return max(x, (char4)y); }
FN char8 max(char8 x, char y) { return max(x, (char8)y); }
FN char16 max(char16 x, char y) { return max(x, (char16)y); }
FN uchar2 max(uchar2 x, uchar y) { return max(x, (uchar2)y); }
FN uchar3 max(uchar3 x, uchar y) { return max(x, (uchar3)y); }
FN uchar4 max(uchar4 x, uchar y) { return max(x, (uchar4)y); }
FN uchar8 max(uchar8 x, uchar y) { return max(x, (uchar8)y); }
FN uchar16 max(uchar16 x, uchar y) { return max(x, (uchar16)y); }
FN short2 max(short2 x, short y) { return max(x, (short2)y); }
FN short3 max(short3 x, short y) { return max(x, (short3)y); }
FN short4 max(short4 x, short y) { return max(x, (short4)y); }
FN short8 max(short8 x, short y) { return max(x, (short8)y); }
FN short16 max(short16 x, short y) { return max(x, (short16)y); }
FN ushort2 max(ushort2 x, ushort y) { return max(x, (ushort2)y); }
FN ushort3 max(ushort3 x, ushort y) { return max(x, (ushort3)y); }
FN ushort4 max(ushort4 x, ushort y) { return max(x, (ushort4)y); }
FN ushort8 max(ushort8 x, ushort y) { return max(x, (ushort8)y); }
FN ushort16 max(ushort16 x, ushort y) { return max(x, (ushort16)y); }
FN int2 max(int2 x, int y) { return max(x, (int2)y); }
FN int3 max(int3 x, int y) { return max(x, (int3)y); }
FN int4 max(int4 x, int y) { return max(x, (int4)y); }
FN int8 max(int8 x, int y) { return max(x, (int8)y); }
FN int16 max(int16 x, int y) { return max(x, (int16)y); }
FN uint2 max(uint2 x, uint y) { return max(x, (uint2)y); }
FN uint3 max(uint3 x, uint y) { return max(x, (uint3)y); }
FN uint4 max(uint4 x, uint y) { return max(x, (uint4)y); }
FN uint8 max(uint8 x, uint y) { return max(x, (uint8)y); }
FN uint16 max(uint16 x, uint y) { return max(x, (uint16)y); }
FN long2 max(long2 x, long y) { return max(x, (long2)y); }
FN long3 max(long3 x, long y) { return max(x, (long3)y); }
FN long4 max(long4 x, long y) { return max(x, (long4)y); }
FN long8 max(long8 x, long y) { return max(x, (long8)y); }
FN long16 max(long16 x, long y) { return max(x, (long16)y); }
FN ulong2 max(ulong2 x, ulong y) { return max(x, (ulong2)y); }
FN ulong3 max(ulong3 x, ulong y) { return max(x, (ulong3)y); }
FN ulong4 max(ulong4 x, ulong y) { return max(x, (ulong4)y); }
FN ulong8 max(ulong8 x, ulong y) { return max(x, (ulong8)y); }
FN ulong16 max(ulong16 x, ulong y) { return max(x, (ulong16)y); }

// $Tn clamp($Tn x, $Tn low, $Tn high)
FN char clamp(char x, char low, char high) { return min(max(x, low), high); }
FN char2 clamp(char2 x, char2 low, char2 high) { return min(max(x, low), high); }
FN char3 clamp(char3 x, char3 low, char3 high) { return min(max(x, low), high); }
FN char4 clamp(char4 x, char4 low, char4 high) { return min(max(x, low), high); }
FN char8 clamp(char8 x, char8 low, char8 high) { return min(max(x, low), high); }
FN char16 clamp(char16 x, char16 low, char16 high) { return min(max(x, low), high); }
FN uchar clamp(uchar x, uchar low, uchar high) { return min(max(x, low), high); }
FN uchar2 clamp(uchar2 x, uchar2 low, uchar2 high) { return min(max(x, low), high); }
FN uchar3 clamp(uchar3 x, uchar3 low, uchar3 high) { return min(max(x, low), high); }
FN uchar4 clamp(uchar4 x, uchar4 low, uchar4 high) { return min(max(x, low), high); }
FN uchar8 clamp(uchar8 x, uchar8 low, uchar8 high) { return min(max(x, low), high); }
FN uchar16 clamp(uchar16 x, uchar16 low, uchar16 high) { return min(max(x, low), high); }
FN short clamp(short x, short low, short high) { return min(max(x, low), high); }
FN short2 clamp(short2 x, short2 low, short2 high) { return min(max(x, low), high); }
FN short3 clamp(short3 x, short3 low, short3 high) { return min(max(x, low), high); }
FN short4 clamp(short4 x, short4 low, short4 high) { return min(max(x, low), high); }
FN short8 clamp(short8 x, short8 low, short8 high) { return min(max(x, low), high); }
FN short16 clamp(short16 x, short16 low, short16 high) { return min(max(x, low), high); }
FN ushort clamp(ushort x, ushort low, ushort high) { return min(max(x, low), high); }
FN ushort2 clamp(ushort2 x, ushort2 low, ushort2 high) { return min(max(x, low), high); }
FN ushort3 clamp(ushort3 x, ushort3 low, ushort3 high) { return min(max(x, low), high); }
FN ushort4 clamp(ushort4 x, ushort4 low, ushort4 high) { return min(max(x, low), high); }
FN ushort8 clamp(ushort8 x, ushort8 low, ushort8 high) { return min(max(x, low), high); }
FN ushort16 clamp(ushort16 x, ushort16 low, ushort16 high) { return min(max(x, low), high); }
FN int clamp(int x, int low, int high) { return min(max(x, low), high); }
FN int2 clamp(int2 x, int2 low, int2 high) { return min(max(x, low), high); }
FN int3 clamp(int3 x, int3 low, int3 high) { return min(max(x, low), high); }
FN int4 clamp(int4 x, int4 low, int4 high) { return min(max(x, low), high); }
FN int8 clamp(int8 x, int8 low, int8 high) { return min(max(x, low), high); }
FN int16 clamp(int16 x, int16 low, int16 high) { return min(max(x, low), high); }
FN uint clamp(uint x, uint low, uint high) { return min(max(x, low), high); }
FN uint2 clamp(uint2 x, uint2 low, uint2 high) { return min(max(x, low), high); }
FN uint3 clamp(uint3 x, uint3 low, uint3 high) { return min(max(x, low), high); }
FN uint4 clamp(uint4 x, uint4 low, uint4 high) { return min(max(x, low), high); }
FN uint8 clamp(uint8 x, uint8 low, uint8 high) { return min(max(x, low), high); }
FN uint16 clamp(uint16 x, uint16 low, uint16 high) { return min(max(x, low), high); }
FN long clamp(long x, long low, long high) { return min(max(x, low), high); }
FN long2 clamp(long2 x, long2 low, long2 high) { return min(max(x, low), high); }
FN long3 clamp(long3 x, long3 low, long3 high) { return min(max(x, low), high); }
FN long4 clamp(long4 x, long4 low, long4 high) { return min(max(x, low), high); }
FN long8 clamp(long8 x, long8 low, long8 high) { return min(max(x, low), high); }
FN long16 clamp(long16 x, long16 low, long16 high) { return min(max(x, low), high); }
FN ulong clamp(ulong x, ulong low, ulong high) { return min(max(x, low), high); }
FN ulong2 clamp(ulong2 x, ulong2 low, ulong2 high) { return min(max(x, low), high); }
FN ulong3 clamp(ulong3 x, ulong3 low, ulong3 high) { return min(max(x, low), high); }
FN ulong4 clamp(ulong4 x, ulong4 low, ulong4 high) { return min(max(x, low), high); }
FN ulong8 clamp(ulong8 x, ulong8 low, ulong8 high) { return min(max(x, low), high); }
FN ulong16 clamp(ulong16 x, ulong16 low, ulong16 high) { return min(max(x, low), high); }

// $Tn clamp($Tn x, $T low, $T high)
FN char2 clamp(char2 x, char low, char high) { return min(max(x, low), high); }
FN char3 clamp(char3 x, char low, char high) { return min(max(x, low), high); }
FN char4 clamp(char4 x, char low, char high) { return min(max(x, low), high); }
FN char8 clamp(char8 x, char low, char high) { return min(max(x, low), high); }
FN char16 clamp(char16 x, char low, char high) { return min(max(x, low), high); }
FN uchar2 clamp(uchar2 x, uchar low, uchar high) { return min(max(x, low), high); }
FN uchar3 clamp(uchar3 x, uchar low, uchar high) { return min(max(x, low), high); }
FN uchar4 clamp(uchar4 x, uchar low, uchar high) { return min(max(x, low), high); }
FN uchar8 clamp(uchar8 x, uchar low, uchar high) { return min(max(x, low), high); }
FN uchar16 clamp(uchar16 x, uchar low, uchar high) { return min(max(x, low), high); }
FN short2 clamp(short2 x, short low, short high) { return min(max(x, low), high); }
FN short3 clamp(short3 x, short low, short high) { return min(max(x, low), high); }
FN short4 clamp(short4 x, short low, short high) { return min(max(x, low), high); }
FN short8 clamp(short8 x, short low, short high) { return min(max(x, low), high); }
FN short16 clamp(short16 x, short low, short high) { return min(max(x, low), high); }
FN ushort2 clamp(ushort2 x, ushort low, ushort high) { return min(max(x, low), high); }
FN ushort3 clamp(ushort3 x, ushort low, ushort high) { return min(max(x, low), high); }
FN ushort4 clamp(ushort4 x, ushort low, ushort high) { return min(max(x, low), high); }
FN ushort8 clamp(ushort8 x, ushort low, ushort high) { return min(max(x, low), high); }
FN ushort16 clamp(ushort16 x, ushort low, ushort high) { return min(max(x, low), high); }
FN int2 clamp(int2 x, int low, int high) { return min(max(x, low), high); }
FN int3 clamp(int3 x, int low, int high) { return min(max(x, low), high); }
FN int4 clamp(int4 x, int low, int high) { return min(max(x, low), high); }
FN int8 clamp(int8 x, int low, int high) { return min(max(x, low), high); }
FN int16 clamp(int16 x, int low, int high) { return min(max(x, low), high); }
FN uint2 clamp(uint2 x, uint low, uint high) { return min(max(x, low), high); }
FN uint3 clamp(uint3 x, uint low, uint high) { return min(max(x, low), high); }
FN uint4 clamp(uint4 x, uint low, uint high) { return min(max(x, low), high); }
FN uint8 clamp(uint8 x, uint low, uint high) { return min(max(x, low), high); }
FN uint16 clamp(uint16 x, uint low, uint high) { return min(max(x, low), high); }
FN long2 clamp(long2 x, long low, long high) { return min(max(x, low), high); }
FN long3 clamp(long3 x, long low, long high) { return min(max(x, low), high); }
FN long4 clamp(long4 x, long low, long high) { return min(max(x, low), high); }
FN long8 clamp(long8 x, long low, long high) { return min(max(x, low), high); }
FN long16 clamp(long16 x, long low, long high) { return min(max(x, low), high); }
FN ulong2 clamp(ulong2 x, ulong low, ulong high) { return min(max(x, low), high); }
FN ulong3 clamp(ulong3 x, ulong low, ulong high) { return min(max(x, low), high); }
FN ulong4 clamp(ulong4 x, ulong low, ulong high) { return min(max(x, low), high); }
FN ulong8 clamp(ulong8 x, ulong low, ulong high) { return min(max(x, low), high); }
FN ulong16 clamp(ulong16 x, ulong low, ulong high) { return min(max(x, low), high); }

// $Tn clz($Tn x)
FN char clz(char x) { return __builtin_clzg((uchar)x, 8); }
FN char2 clz(char2 x) { return (char2)(clz(x.lo), clz(x.hi)); }
FN char3 clz(char3 x) { return (char3)(clz(x.xy), clz(x.z)); }
FN char4 clz(char4 x) { return (char4)(clz(x.lo), clz(x.hi)); }
FN char8 clz(char8 x) { return (char8)(clz(x.lo), clz(x.hi)); }
FN char16 clz(char16 x) { return (char16)(clz(x.lo), clz(x.hi)); }
FN uchar clz(uchar x) { return __builtin_clzg((uchar)x, 8); }
FN uchar2 clz(uchar2 x) { return (uchar2)(clz(x.lo), clz(x.hi)); }
FN uchar3 clz(uchar3 x) { return (uchar3)(clz(x.xy), clz(x.z)); }
FN uchar4 clz(uchar4 x) { return (uchar4)(clz(x.lo), clz(x.hi)); }
FN uchar8 clz(uchar8 x) { return (uchar8)(clz(x.lo), clz(x.hi)); }
FN uchar16 clz(uchar16 x) { return (uchar16)(clz(x.lo), clz(x.hi)); }
FN short clz(short x) { return __builtin_clzg((ushort)x, 16); }
FN short2 clz(short2 x) { return (short2)(clz(x.lo), clz(x.hi)); }
FN short3 clz(short3 x) { return (short3)(clz(x.xy), clz(x.z)); }
FN short4 clz(short4 x) { return (short4)(clz(x.lo), clz(x.hi)); }
FN short8 clz(short8 x) { return (short8)(clz(x.lo), clz(x.hi)); }
FN short16 clz(short16 x) { return (short16)(clz(x.lo), clz(x.hi)); }
FN ushort clz(ushort x) { return __builtin_clzg((ushort)x, 16); }
FN ushort2 clz(ushort2 x) { return (ushort2)(clz(x.lo), clz(x.hi)); }
FN ushort3 clz(ushort3 x) { return (ushort3)(clz(x.xy), clz(x.z)); }
FN ushort4 clz(ushort4 x) { return (ushort4)(clz(x.lo), clz(x.hi)); }
FN ushort8 clz(ushort8 x) { return (ushort8)(clz(x.lo), clz(x.hi)); }
FN ushort16 clz(ushort16 x) { return (ushort16)(clz(x.lo), clz(x.hi)); }
FN int clz(int x) { return __builtin_clzg((uint)x, 32); }
FN int2 clz(int2 x) { return (int2)(clz(x.lo), clz(x.hi)); }
FN int3 clz(int3 x) { return (int3)(clz(x.xy), clz(x.z)); }
FN int4 clz(int4 x) { return (int4)(clz(x.lo), clz(x.hi)); }
FN int8 clz(int8 x) { return (int8)(clz(x.lo), clz(x.hi)); }
FN int16 clz(int16 x) { return (int16)(clz(x.lo), clz(x.hi)); }
FN uint clz(uint x) { return __builtin_clzg((uint)x, 32); }
FN uint2 clz(uint2 x) { return (uint2)(clz(x.lo), clz(x.hi)); }
FN uint3 clz(uint3 x) { return (uint3)(clz(x.xy), clz(x.z)); }
FN uint4 clz(uint4 x) { return (uint4)(clz(x.lo), clz(x.hi)); }
FN uint8 clz(uint8 x) { return (uint8)(clz(x.lo), clz(x.hi)); }
FN uint16 clz(uint16 x) { return (uint16)(clz(x.lo), clz(x.hi)); }
FN long clz(long x) { return __builtin_clzg((ulong)x, 64); }
FN long2 clz(long2 x) { return (long2)(clz(x.lo), clz(x.hi)); }
FN long3 clz(long3 x) { return (long3)(clz(x.xy), clz(x.z)); }
FN long4 clz(long4 x) { return (long4)(clz(x.lo), clz(x.hi)); }
FN long8 clz(long8 x) { return (long8)(clz(x.lo), clz(x.hi)); }
FN long16 clz(long16 x) { return (long16)(clz(x.lo), clz(x.hi)); }
FN ulong clz(ulong x) { return __builtin_clzg((ulong)x, 64); }
FN ulong2 clz(ulong2 x) { return (ulong2)(clz(x.lo), clz(x.hi)); }
FN ulong3 clz(ulong3 x) { return (ulong3)(clz(x.xy), clz(x.z)); }
FN ulong4 clz(ulong4 x) { return (ulong4)(clz(x.lo), clz(x.hi)); }
FN ulong8 clz(ulong8 x) { return (ulong8)(clz(x.lo), clz(x.hi)); }
FN ulong16 clz(ulong16 x) { return (ulong16)(clz(x.lo), clz(x.hi)); }

// $Tn ctz($Tn x)
FN char ctz(char x) { return __builtin_ctzg((uchar)x, 8); }
FN char2 ctz(char2 x) { return (char2)(ctz(x.lo), ctz(x.hi)); }
FN char3 ctz(char3 x) { return (char3)(ctz(x.xy), ctz(x.z)); }
FN char4 ctz(char4 x) { return (char4)(ctz(x.lo), ctz(x.hi)); }
FN char8 ctz(char8 x) { return (char8)(ctz(x.lo), ctz(x.hi)); }
FN char16 ctz(char16 x) { return (char16)(ctz(x.lo), ctz(x.hi)); }
FN uchar ctz(uchar x) { return __builtin_ctzg((uchar)x, 8); }
FN uchar2 ctz(uchar2 x) { return (uchar2)(ctz(x.lo), ctz(x.hi)); }
FN uchar3 ctz(uchar3 x) { return (uchar3)(ctz(x.xy), ctz(x.z)); }
FN uchar4 ctz(uchar4 x) { return (uchar4)(ctz(x.lo), ctz(x.hi)); }
FN uchar8 ctz(uchar8 x) { return (uchar8)(ctz(x.lo), ctz(x.hi)); }
FN uchar16 ctz(uchar16 x) { return (uchar16)(ctz(x.lo), ctz(x.hi)); }
FN short ctz(short x) { return __builtin_ctzg((ushort)x, 16); }
FN short2 ctz(short2 x) { return (short2)(ctz(x.lo), ctz(x.hi)); }
FN short3 ctz(short3 x) { return (short3)(ctz(x.xy), ctz(x.z)); }
FN short4 ctz(short4 x) { return (short4)(ctz(x.lo), ctz(x.hi)); }
FN short8 ctz(short8 x) { return (short8)(ctz(x.lo), ctz(x.hi)); }
FN short16 ctz(short16 x) { return (short16)(ctz(x.lo), ctz(x.hi)); }
FN ushort ctz(ushort x) { return __builtin_ctzg((ushort)x, 16); }
FN ushort2 ctz(ushort2 x) { return (ushort2)(ctz(x.lo), ctz(x.hi)); }
FN ushort3 ctz(ushort3 x) { return (ushort3)(ctz(x.xy), ctz(x.z)); }
FN ushort4 ctz(ushort4 x) { return (ushort4)(ctz(x.lo), ctz(x.hi)); }
FN ushort8 ctz(ushort8 x) { return (ushort8)(ctz(x.lo), ctz(x.hi)); }
FN ushort16 ctz(ushort16 x) { return (ushort16)(ctz(x.lo), ctz(x.hi)); }
FN int ctz(int x) { return __builtin_ctzg((uint)x, 32); }
FN int2 ctz(int2 x) { return (int2)(ctz(x.lo), ctz(x.hi)); }
FN int3 ctz(int3 x) { return (int3)(ctz(x.xy), ctz(x.z)); }
FN int4 ctz(int4 x) { return (int4)(ctz(x.lo), ctz(x.hi)); }
FN int8 ctz(int8 x) { return (int8)(ctz(x.lo), ctz(x.hi)); }
FN int16 ctz(int16 x) { return (int16)(ctz(x.lo), ctz(x.hi)); }
FN uint ctz(uint x) { return __builtin_ctzg((uint)x, 32); }
FN uint2 ctz(uint2 x) { return (uint2)(ctz(x.lo), ctz(x.hi)); }
FN uint3 ctz(uint3 x) { return (uint3)(ctz(x.xy), ctz(x.z)); }
FN uint4 ctz(uint4 x) { return (uint4)(ctz(x.lo), ctz(x.hi)); }
FN uint8 ctz(uint8 x) { return (uint8)(ctz(x.lo), ctz(x.hi)); }
FN uint16 ctz(uint16 x) { return (uint16)(ctz(x.lo), ctz(x.hi)); }
FN long ctz(long x) { return __builtin_ctzg((ulong)x, 64); }
FN long2 ctz(long2 x) { return (long2)(ctz(x.lo), ctz(x.hi)); }
FN long3 ctz(long3 x) { return (long3)(ctz(x.xy), ctz(x.z)); }
FN long4 ctz(long4 x) { return (long4)(ctz(x.lo), ctz(x.hi)); }
FN long8 ctz(long8 x) { return (long8)(ctz(x.lo), ctz(x.hi)); }
FN long16 ctz(long16 x) { return (long16)(ctz(x.lo), ctz(x.hi)); }
FN ulong ctz(ulong x) { return __builtin_ctzg((ulong)x, 64); }
FN ulong2 ctz(ulong2 x) { return (ulong2)(ctz(x.lo), ctz(x.hi)); }
FN ulong3 ctz(ulong3 x) { return (ulong3)(ctz(x.xy), ctz(x.z)); }
FN ulong4 ctz(ulong4 x) { return (ulong4)(ctz(x.lo), ctz(x.hi)); }
FN ulong8 ctz(ulong8 x) { return (ulong8)(ctz(x.lo), ctz(x.hi)); }
FN ulong16 ctz(ulong16 x) { return (ulong16)(ctz(x.lo), ctz(x.hi)); }

// $Tn popcount($Tn x)
FN char popcount(char x) { return __builtin_popcountg((uchar)x); }
FN char2 popcount(char2 x) { return (char2)(popcount(x.lo), popcount(x.hi)); }
FN char3 popcount(char3 x) { return (char3)(popcount(x.xy), popcount(x.z)); }
FN char4 popcount(char4 x) { return (char4)(popcount(x.lo), popcount(x.hi)); }
FN char8 popcount(char8 x) { return (char8)(popcount(x.lo), popcount(x.hi)); }
FN char16 popcount(char16 x) { return (char16)(popcount(x.lo), popcount(x.hi)); }
FN uchar popcount(uchar x) { return __builtin_popcountg((uchar)x); }
FN uchar2 popcount(uchar2 x) { return (uchar2)(popcount(x.lo), popcount(x.hi)); }
FN uchar3 popcount(uchar3 x) { return (uchar3)(popcount(x.xy), popcount(x.z)); }
FN uchar4 popcount(uchar4 x) { return (uchar4)(popcount(x.lo), popcount(x.hi)); }
FN uchar8 popcount(uchar8 x) { return (uchar8)(popcount(x.lo), popcount(x.hi)); }
FN uchar16 popcount(uchar16 x) { return (uchar16)(popcount(x.lo), popcount(x.hi)); }
FN short popcount(short x) { return __builtin_popcountg((ushort)x); }
FN short2 popcount(short2 x) { return (short2)(popcount(x.lo), popcount(x.hi)); }
FN short3 popcount(short3 x) { return (short3)(popcount(x.xy), popcount(x.z)); }
FN short4 popcount(short4 x) { return (short4)(popcount(x.lo), popcount(x.hi)); }
FN short8 popcount(short8 x) { return (short8)(popcount(x.lo), popcount(x.hi)); }
FN short16 popcount(short16 x) { return (short16)(popcount(x.lo), popcount(x.hi)); }
FN ushort popcount(ushort x) { return __builtin_popcountg((ushort)x); }
FN ushort2 popcount(ushort2 x) { return (ushort2)(popcount(x.lo), popcount(x.hi)); }
FN ushort3 popcount(ushort3 x) { return (ushort3)(popcount(x.xy), popcount(x.z)); }
FN ushort4 popcount(ushort4 x) { return (ushort4)(popcount(x.lo), popcount(x.hi)); }
FN ushort8 popcount(ushort8 x) { return (ushort8)(popcount(x.lo), popcount(x.hi)); }
FN ushort16 popcount(ushort16 x) { return (ushort16)(popcount(x.lo), popcount(x.hi)); }
FN int popcount(int x) { return __builtin_popcountg((uint)x); }
FN int2 popcount(int2 x) { return (int2)(popcount(x.lo), popcount(x.hi)); }
FN int3 popcount(int3 x) { return (int3)(popcount(x.xy), popcount(x.z)); }
FN int4 popcount(int4 x) { return (int4)(popcount(x.lo), popcount(x.hi)); }
FN int8 popcount(int8 x) { return (int8)(popcount(x.lo), popcount(x.hi)); }
FN int16 popcount(int16 x) { return (int16)(popcount(x.lo), popcount(x.hi)); }
FN uint popcount(uint x) { return __builtin_popcountg((uint)x); }
FN uint2 popcount(uint2 x) { return (uint2)(popcount(x.lo), popcount(x.hi)); }
FN uint3 popcount(uint3 x) { return (uint3)(popcount(x.xy), popcount(x.z)); }
FN uint4 popcount(uint4 x) { return (uint4)(popcount(x.lo), popcount(x.hi)); }
FN uint8 popcount(uint8 x) { return (uint8)(popcount(x.lo), popcount(x.hi)); }
FN uint16 popcount(uint16 x) { return (uint16)(popcount(x.lo), popcount(x.hi)); }
FN long popcount(long x) { return __builtin_popcountg((ulong)x); }
FN long2 popcount(long2 x) { return (long2)(popcount(x.lo), popcount(x.hi)); }
FN long3 popcount(long3 x) { return (long3)(popcount(x.xy), popcount(x.z)); }
FN long4 popcount(long4 x) { return (long4)(popcount(x.lo), popcount(x.hi)); }
FN long8 popcount(long8 x) { return (long8)(popcount(x.lo), popcount(x.hi)); }
FN long16 popcount(long16 x) { return (long16)(popcount(x.lo), popcount(x.hi)); }
FN ulong popcount(ulong x) { return __builtin_popcountg((ulong)x); }
FN ulong2 popcount(ulong2 x) { return (ulong2)(popcount(x.lo), popcount(x.hi)); }
FN ulong3 popcount(ulong3 x) { return (ulong3)(popcount(x.xy), popcount(x.z)); }
FN ulong4 popcount(ulong4 x) { return (ulong4)(popcount(x.lo), popcount(x.hi)); }
FN ulong8 popcount(ulong8 x) { return (ulong8)(popcount(x.lo), popcount(x.hi)); }
FN ulong16 popcount(ulong16 x) { return (ulong16)(popcount(x.lo), popcount(x.hi)); }

// $Tn mul_hi($Tn x, $Tn y)
FN char mul_hi(char x, char y) { return (short)((uint)x * (uint)y) >> 8; }
FN char2 mul_hi(char2 x, char2 y) { return (char2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN char3 mul_hi(char3 x, char3 y) { return (char3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN char4 mul_hi(char4 x, char4 y) { return (char4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN char8 mul_hi(char8 x, char8 y) { return (char8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN char16 mul_hi(char16 x, char16 y) { return (char16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uchar mul_hi(uchar x, uchar y) { return (ushort)((uint)x * (uint)y) >> 8; }
FN uchar2 mul_hi(uchar2 x, uchar2 y) { return (uchar2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uchar3 mul_hi(uchar3 x, uchar3 y) { return (uchar3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN uchar4 mul_hi(uchar4 x, uchar4 y) { return (uchar4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uchar8 mul_hi(uchar8 x, uchar8 y) { return (uchar8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uchar16 mul_hi(uchar16 x, uchar16 y) { return (uchar16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN short mul_hi(short x, short y) { return (int)((uint)x * (uint)y) >> 16; }
FN short2 mul_hi(short2 x, short2 y) { return (short2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN short3 mul_hi(short3 x, short3 y) { return (short3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN short4 mul_hi(short4 x, short4 y) { return (short4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN short8 mul_hi(short8 x, short8 y) { return (short8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN short16 mul_hi(short16 x, short16 y) { return (short16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ushort mul_hi(ushort x, ushort y) { return (uint)((uint)x * (uint)y) >> 16; }
FN ushort2 mul_hi(ushort2 x, ushort2 y) { return (ushort2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ushort3 mul_hi(ushort3 x, ushort3 y) { return (ushort3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN ushort4 mul_hi(ushort4 x, ushort4 y) { return (ushort4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ushort8 mul_hi(ushort8 x, ushort8 y) { return (ushort8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ushort16 mul_hi(ushort16 x, ushort16 y) { return (ushort16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }

// $Tn mul_hi($Tn x, $Tn y)
FN int mul_hi(int x, int y) { return __gen_mul_hi(x, y); }
FN int2 mul_hi(int2 x, int2 y) { return (int2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN int3 mul_hi(int3 x, int3 y) { return (int3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN int4 mul_hi(int4 x, int4 y) { return (int4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN int8 mul_hi(int8 x, int8 y) { return (int8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN int16 mul_hi(int16 x, int16 y) { return (int16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uint mul_hi(uint x, uint y) { return __gen_mul_hi(x, y); }
FN uint2 mul_hi(uint2 x, uint2 y) { return (uint2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uint3 mul_hi(uint3 x, uint3 y) { return (uint3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN uint4 mul_hi(uint4 x, uint4 y) { return (uint4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uint8 mul_hi(uint8 x, uint8 y) { return (uint8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN uint16 mul_hi(uint16 x, uint16 y) { return (uint16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN long mul_hi(long x, long y) { return __gen_mul_hi(x, y); }
FN long2 mul_hi(long2 x, long2 y) { return (long2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN long3 mul_hi(long3 x, long3 y) { return (long3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN long4 mul_hi(long4 x, long4 y) { return (long4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN long8 mul_hi(long8 x, long8 y) { return (long8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN long16 mul_hi(long16 x, long16 y) { return (long16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ulong mul_hi(ulong x, ulong y) { return __gen_mul_hi(x, y); }
FN ulong2 mul_hi(ulong2 x, ulong2 y) { return (ulong2)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ulong3 mul_hi(ulong3 x, ulong3 y) { return (ulong3)(mul_hi(x.xy, y.xy), mul_hi(x.z, y.z)); }
FN ulong4 mul_hi(ulong4 x, ulong4 y) { return (ulong4)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ulong8 mul_hi(ulong8 x, ulong8 y) { return (ulong8)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }
FN ulong16 mul_hi(ulong16 x, ulong16 y) { return (ulong16)(mul_hi(x.lo, y.lo), mul_hi(x.hi, y.hi)); }

// $Tn mad_hi($Tn x, $Tn y, $Tn z)
FN char mad_hi(char x, char y, char z) { return (uchar)mul_hi(x, y) + (uchar)z; }
FN char2 mad_hi(char2 x, char2 y, char2 z) { return (char2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN char3 mad_hi(char3 x, char3 y, char3 z) { return (char3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN char4 mad_hi(char4 x, char4 y, char4 z) { return (char4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN char8 mad_hi(char8 x, char8 y, char8 z) { return (char8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN char16 mad_hi(char16 x, char16 y, char16 z) { return (char16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uchar mad_hi(uchar x, uchar y, uchar z) { return (uchar)mul_hi(x, y) + (uchar)z; }
FN uchar2 mad_hi(uchar2 x, uchar2 y, uchar2 z) { return (uchar2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uchar3 mad_hi(uchar3 x, uchar3 y, uchar3 z) { return (uchar3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN uchar4 mad_hi(uchar4 x, uchar4 y, uchar4 z) { return (uchar4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uchar8 mad_hi(uchar8 x, uchar8 y, uchar8 z) { return (uchar8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uchar16 mad_hi(uchar16 x, uchar16 y, uchar16 z) { return (uchar16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN short mad_hi(short x, short y, short z) { return (ushort)mul_hi(x, y) + (ushort)z; }
FN short2 mad_hi(short2 x, short2 y, short2 z) { return (short2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN short3 mad_hi(short3 x, short3 y, short3 z) { return (short3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN short4 mad_hi(short4 x, short4 y, short4 z) { return (short4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN short8 mad_hi(short8 x, short8 y, short8 z) { return (short8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN short16 mad_hi(short16 x, short16 y, short16 z) { return (short16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ushort mad_hi(ushort x, ushort y, ushort z) { return (ushort)mul_hi(x, y) + (ushort)z; }
FN ushort2 mad_hi(ushort2 x, ushort2 y, ushort2 z) { return (ushort2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ushort3 mad_hi(ushort3 x, ushort3 y, ushort3 z) { return (ushort3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN ushort4 mad_hi(ushort4 x, ushort4 y, ushort4 z) { return (ushort4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ushort8 mad_hi(ushort8 x, ushort8 y, ushort8 z) { return (ushort8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ushort16 mad_hi(ushort16 x, ushort16 y, ushort16 z) { return (ushort16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN int mad_hi(int x, int y, int z) { return (uint)mul_hi(x, y) + (uint)z; }
FN int2 mad_hi(int2 x, int2 y, int2 z) { return (int2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN int3 mad_hi(int3 x, int3 y, int3 z) { return (int3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN int4 mad_hi(int4 x, int4 y, int4 z) { return (int4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN int8 mad_hi(int8 x, int8 y, int8 z) { return (int8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN int16 mad_hi(int16 x, int16 y, int16 z) { return (int16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uint mad_hi(uint x, uint y, uint z) { return (uint)mul_hi(x, y) + (uint)z; }
FN uint2 mad_hi(uint2 x, uint2 y, uint2 z) { return (uint2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uint3 mad_hi(uint3 x, uint3 y, uint3 z) { return (uint3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN uint4 mad_hi(uint4 x, uint4 y, uint4 z) { return (uint4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uint8 mad_hi(uint8 x, uint8 y, uint8 z) { return (uint8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN uint16 mad_hi(uint16 x, uint16 y, uint16 z) { return (uint16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN long mad_hi(long x, long y, long z) { return (ulong)mul_hi(x, y) + (ulong)z; }
FN long2 mad_hi(long2 x, long2 y, long2 z) { return (long2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN long3 mad_hi(long3 x, long3 y, long3 z) { return (long3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN long4 mad_hi(long4 x, long4 y, long4 z) { return (long4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN long8 mad_hi(long8 x, long8 y, long8 z) { return (long8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN long16 mad_hi(long16 x, long16 y, long16 z) { return (long16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ulong mad_hi(ulong x, ulong y, ulong z) { return (ulong)mul_hi(x, y) + (ulong)z; }
FN ulong2 mad_hi(ulong2 x, ulong2 y, ulong2 z) { return (ulong2)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ulong3 mad_hi(ulong3 x, ulong3 y, ulong3 z) { return (ulong3)(mad_hi(x.xy, y.xy, z.xy), mad_hi(x.z, y.z, z.z)); }
FN ulong4 mad_hi(ulong4 x, ulong4 y, ulong4 z) { return (ulong4)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ulong8 mad_hi(ulong8 x, ulong8 y, ulong8 z) { return (ulong8)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }
FN ulong16 mad_hi(ulong16 x, ulong16 y, ulong16 z) { return (ulong16)(mad_hi(x.lo, y.lo, z.lo), mad_hi(x.hi, y.hi, z.hi)); }

// $Tn mad_sat($Tn x, $Tn y, $Tn z)
FN char mad_sat(char x, char y, char z) { return clamp((short)((short)x * y + z), (short)CHAR_MIN, (short)CHAR_MAX); }
FN char2 mad_sat(char2 x, char2 y, char2 z) { return (char2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN char3 mad_sat(char3 x, char3 y, char3 z) { return (char3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN char4 mad_sat(char4 x, char4 y, char4 z) { return (char4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN char8 mad_sat(char8 x, char8 y, char8 z) { return (char8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN char16 mad_sat(char16 x, char16 y, char16 z) { return (char16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uchar mad_sat(uchar x, uchar y, uchar z) { return clamp((ushort)((ushort)x * y + z), (ushort)0, (ushort)UCHAR_MAX); }
FN uchar2 mad_sat(uchar2 x, uchar2 y, uchar2 z) { return (uchar2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uchar3 mad_sat(uchar3 x, uchar3 y, uchar3 z) { return (uchar3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN uchar4 mad_sat(uchar4 x, uchar4 y, uchar4 z) { return (uchar4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uchar8 mad_sat(uchar8 x, uchar8 y, uchar8 z) { return (uchar8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uchar16 mad_sat(uchar16 x, uchar16 y, uchar16 z) { return (uchar16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN short mad_sat(short x, short y, short z) { return clamp((int)((int)x * y + z), (int)SHRT_MIN, (int)SHRT_MAX); }
FN short2 mad_sat(short2 x, short2 y, short2 z) { return (short2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN short3 mad_sat(short3 x, short3 y, short3 z) { return (short3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN short4 mad_sat(short4 x, short4 y, short4 z) { return (short4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN short8 mad_sat(short8 x, short8 y, short8 z) { return (short8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN short16 mad_sat(short16 x, short16 y, short16 z) { return (short16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN ushort mad_sat(ushort x, ushort y, ushort z) { return clamp((uint)((uint)x * y + z), (uint)0, (uint)USHRT_MAX); }
FN ushort2 mad_sat(ushort2 x, ushort2 y, ushort2 z) { return (ushort2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN ushort3 mad_sat(ushort3 x, ushort3 y, ushort3 z) { return (ushort3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN ushort4 mad_sat(ushort4 x, ushort4 y, ushort4 z) { return (ushort4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN ushort8 mad_sat(ushort8 x, ushort8 y, ushort8 z) { return (ushort8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN ushort16 mad_sat(ushort16 x, ushort16 y, ushort16 z) { return (ushort16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN int mad_sat(int x, int y, int z) { return clamp((long)((long)x * y + z), (long)INT_MIN, (long)INT_MAX); }
FN int2 mad_sat(int2 x, int2 y, int2 z) { return (int2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN int3 mad_sat(int3 x, int3 y, int3 z) { return (int3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN int4 mad_sat(int4 x, int4 y, int4 z) { return (int4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN int8 mad_sat(int8 x, int8 y, int8 z) { return (int8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN int16 mad_sat(int16 x, int16 y, int16 z) { return (int16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uint mad_sat(uint x, uint y, uint z) { return clamp((ulong)((ulong)x * y + z), (ulong)0, (ulong)UINT_MAX); }
FN uint2 mad_sat(uint2 x, uint2 y, uint2 z) { return (uint2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uint3 mad_sat(uint3 x, uint3 y, uint3 z) { return (uint3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN uint4 mad_sat(uint4 x, uint4 y, uint4 z) { return (uint4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uint8 mad_sat(uint8 x, uint8 y, uint8 z) { return (uint8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN uint16 mad_sat(uint16 x, uint16 y, uint16 z) { return (uint16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }

// $Tn mad_sat($Tn x, $Tn y, $Tn z)
FN ulong mad_sat(ulong x, ulong y, ulong z) { return mul_hi(x, y) ? ULONG_MAX : add_sat(x * y, z); }
FN ulong2 mad_sat(ulong2 x, ulong2 y, ulong2 z) { return (ulong2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN ulong3 mad_sat(ulong3 x, ulong3 y, ulong3 z) { return (ulong3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN ulong4 mad_sat(ulong4 x, ulong4 y, ulong4 z) { return (ulong4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN ulong8 mad_sat(ulong8 x, ulong8 y, ulong8 z) { return (ulong8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN ulong16 mad_sat(ulong16 x, ulong16 y, ulong16 z) { return (ulong16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }

// $Tn mad_sat($Tn x, $Tn y, $Tn z)
FN long mad_sat(long x, long y, long z) { ulong low = (ulong)x * (ulong)y + (ulong)z; long high = mul_hi(x, y) + (z >> 63) + (low < (ulong)z); return high == (long)low >> 63 ? (long)low : (high >> 63) ^ LONG_MAX; }
FN long2 mad_sat(long2 x, long2 y, long2 z) { return (long2)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN long3 mad_sat(long3 x, long3 y, long3 z) { return (long3)(mad_sat(x.xy, y.xy, z.xy), mad_sat(x.z, y.z, z.z)); }
FN long4 mad_sat(long4 x, long4 y, long4 z) { return (long4)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN long8 mad_sat(long8 x, long8 y, long8 z) { return (long8)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }
FN long16 mad_sat(long16 x, long16 y, long16 z) { return (long16)(mad_sat(x.lo, y.lo, z.lo), mad_sat(x.hi, y.hi, z.hi)); }

// $Tn rotate($Tn x, $Tn count)
FN char rotate(char x, char count) { return __builtin_rotateleft8(x, count); }
FN char2 rotate(char2 x, char2 count) { return (char2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN char3 rotate(char3 x, char3 count) { return (char3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN char4 rotate(char4 x, char4 count) { return (char4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN char8 rotate(char8 x, char8 count) { return (char8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN char16 rotate(char16 x, char16 count) { return (char16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uchar rotate(uchar x, uchar count) { return __builtin_rotateleft8(x, count); }
FN uchar2 rotate(uchar2 x, uchar2 count) { return (uchar2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uchar3 rotate(uchar3 x, uchar3 count) { return (uchar3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN uchar4 rotate(uchar4 x, uchar4 count) { return (uchar4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uchar8 rotate(uchar8 x, uchar8 count) { return (uchar8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uchar16 rotate(uchar16 x, uchar16 count) { return (uchar16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN short rotate(short x, short count) { return __builtin_rotateleft16(x, count); }
FN short2 rotate(short2 x, short2 count) { return (short2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN short3 rotate(short3 x, short3 count) { return (short3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN short4 rotate(short4 x, short4 count) { return (short4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN short8 rotate(short8 x, short8 count) { return (short8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN short16 rotate(short16 x, short16 count) { return (short16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ushort rotate(ushort x, ushort count) { return __builtin_rotateleft16(x, count); }
FN ushort2 rotate(ushort2 x, ushort2 count) { return (ushort2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ushort3 rotate(ushort3 x, ushort3 count) { return (ushort3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN ushort4 rotate(ushort4 x, ushort4 count) { return (ushort4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ushort8 rotate(ushort8 x, ushort8 count) { return (ushort8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ushort16 rotate(ushort16 x, ushort16 count) { return (ushort16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN int rotate(int x, int count) { return __builtin_rotateleft32(x, count); }
FN int2 rotate(int2 x, int2 count) { return (int2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN int3 rotate(int3 x, int3 count) { return (int3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN int4 rotate(int4 x, int4 count) { return (int4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN int8 rotate(int8 x, int8 count) { return (int8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN int16 rotate(int16 x, int16 count) { return (int16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uint rotate(uint x, uint count) { return __builtin_rotateleft32(x, count); }
FN uint2 rotate(uint2 x, uint2 count) { return (uint2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uint3 rotate(uint3 x, uint3 count) { return (uint3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN uint4 rotate(uint4 x, uint4 count) { return (uint4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uint8 rotate(uint8 x, uint8 count) { return (uint8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN uint16 rotate(uint16 x, uint16 count) { return (uint16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN long rotate(long x, long count) { return __builtin_rotateleft64(x, count); }
FN long2 rotate(long2 x, long2 count) { return (long2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN long3 rotate(long3 x, long3 count) { return (long3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN long4 rotate(long4 x, long4 count) { return (long4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN long8 rotate(long8 x, long8 count) { return (long8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN long16 rotate(long16 x, long16 count) { return (long16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ulong rotate(ulong x, ulong count) { return __builtin_rotateleft64(x, count); }
FN ulong2 rotate(ulong2 x, ulong2 count) { return (ulong2)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ulong3 rotate(ulong3 x, ulong3 count) { return (ulong3)(rotate(x.xy, count.xy), rotate(x.z, count.z)); }
FN ulong4 rotate(ulong4 x, ulong4 count) { return (ulong4)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ulong8 rotate(ulong8 x, ulong8 count) { return (ulong8)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }
FN ulong16 rotate(ulong16 x, ulong16 count) { return (ulong16)(rotate(x.lo, count.lo), rotate(x.hi, count.hi)); }

// ${T.wider}$n upsample($Tn high, $Un low)
FN short upsample(char high, uchar low) { return (ulong)high << 8 | low; }
FN short2 upsample(char2 high, uchar2 low) { return (short2)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN short3 upsample(char3 high, uchar3 low) { return (short3)(upsample(high.xy, low.xy), upsample(high.z, low.z)); }
FN short4 upsample(char4 high, uchar4 low) { return (short4)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN short8 upsample(char8 high, uchar8 low) { return (short8)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN short16 upsample(char16 high, uchar16 low) { return (short16)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ushort upsample(uchar high, uchar low) { return (ulong)high << 8 | low; }
FN ushort2 upsample(uchar2 high, uchar2 low) { return (ushort2)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ushort3 upsample(uchar3 high, uchar3 low) { return (ushort3)(upsample(high.xy, low.xy), upsample(high.z, low.z)); }
FN ushort4 upsample(uchar4 high, uchar4 low) { return (ushort4)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ushort8 upsample(uchar8 high, uchar8 low) { return (ushort8)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ushort16 upsample(uchar16 high, uchar16 low) { return (ushort16)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN int upsample(short high, ushort low) { return (ulong)high << 16 | low; }
FN int2 upsample(short2 high, ushort2 low) { return (int2)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN int3 upsample(short3 high, ushort3 low) { return (int3)(upsample(high.xy, low.xy), upsample(high.z, low.z)); }
FN int4 upsample(short4 high, ushort4 low) { return (int4)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN int8 upsample(short8 high, ushort8 low) { return (int8)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN int16 upsample(short16 high, ushort16 low) { return (int16)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN uint upsample(ushort high, ushort low) { return (ulong)high << 16 | low; }
FN uint2 upsample(ushort2 high, ushort2 low) { return (uint2)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN uint3 upsample(ushort3 high, ushort3 low) { return (uint3)(upsample(high.xy, low.xy), upsample(high.z, low.z)); }
FN uint4 upsample(ushort4 high, ushort4 low) { return (uint4)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN uint8 upsample(ushort8 high, ushort8 low) { return (uint8)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN uint16 upsample(ushort16 high, ushort16 low) { return (uint16)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN long upsample(int high, uint low) { return (ulong)high << 32 | low; }
FN long2 upsample(int2 high, uint2 low) { return (long2)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN long3 upsample(int3 high, uint3 low) { return (long3)(upsample(high.xy, low.xy), upsample(high.z, low.z)); }
FN long4 upsample(int4 high, uint4 low) { return (long4)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN long8 upsample(int8 high, uint8 low) { return (long8)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN long16 upsample(int16 high, uint16 low) { return (long16)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ulong upsample(uint high, uint low) { return (ulong)high << 32 | low; }
FN ulong2 upsample(uint2 high, uint2 low) { return (ulong2)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ulong3 upsample(uint3 high, uint3 low) { return (ulong3)(upsample(high.xy, low.xy), upsample(high.z, low.z)); }
FN ulong4 upsample(uint4 high, uint4 low) { return (ulong4)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ulong8 upsample(uint8 high, uint8 low) { return (ulong8)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }
FN ulong16 upsample(uint16 high, uint16 low) { return (ulong16)(upsample(high.lo, low.lo), upsample(high.hi, low.hi)); }

// $Tn mul24($Tn x, $Tn y)
FN int mul24(int x, int y) { return (uint)x * (uint)y; }
FN int2 mul24(int2 x, int2 y) { return (int2)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }
FN int3 mul24(int3 x, int3 y) { return (int3)(mul24(x.xy, y.xy), mul24(x.z, y.z)); }
FN int4 mul24(int4 x, int4 y) { return (int4)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }
FN int8 mul24(int8 x, int8 y) { return (int8)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }
FN int16 mul24(int16 x, int16 y) { return (int16)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }
FN uint mul24(uint x, uint y) { return (uint)x * (uint)y; }
FN uint2 mul24(uint2 x, uint2 y) { return (uint2)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }
FN uint3 mul24(uint3 x, uint3 y) { return (uint3)(mul24(x.xy, y.xy), mul24(x.z, y.z)); }
FN uint4 mul24(uint4 x, uint4 y) { return (uint4)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }
FN uint8 mul24(uint8 x, uint8 y) { return (uint8)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }
FN uint16 mul24(uint16 x, uint16 y) { return (uint16)(mul24(x.lo, y.lo), mul24(x.hi, y.hi)); }

// $Tn mad24($Tn x, $Tn y, $Tn z)
FN int mad24(int x, int y, int z) { return (uint)x * (uint)y + (uint)z; }
FN int2 mad24(int2 x, int2 y, int2 z) { return (int2)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
FN int3 mad24(int3 x, int3 y, int3 z) { return (int3)(mad24(x.xy, y.xy, z.xy), mad24(x.z, y.z, z.z)); }
FN int4 mad24(int4 x, int4 y, int4 z) { return (int4)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
FN int8 mad24(int8 x, int8 y, int8 z) { return (int8)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
FN int16 mad24(int16 x, int16 y, int16 z) { return (int16)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
FN uint mad24(uint x, uint y, uint z) { return (uint)x * (uint)y + (uint)z; }
FN uint2 mad24(uint2 x, uint2 y, uint2 z) { return (uint2)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
FN uint3 mad24(uint3 x, uint3 y, uint3 z) { return (uint3)(mad24(x.xy, y.xy, z.xy), mad24(x.z, y.z, z.z)); }
FN uint4 mad24(uint4 x, uint4 y, uint4 z) { return (uint4)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
FN uint8 mad24(uint8 x, uint8 y, uint8 z) { return (uint8)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
FN uint16 mad24(uint16 x, uint16 y, uint16 z) { return (uint16)(mad24(x.lo, y.lo, z.lo), mad24(x.hi, y.hi, z.hi)); }
