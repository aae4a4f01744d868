// Bit fields and integer dot products. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/integer_extended.toml.

#include "libocl.h"

// $Tn bitfield_insert($Tn base, $Tn insert, uint offset, uint length)
FN char bitfield_insert(char base, char insert, uint offset, uint length) { uchar mask = length ? (uchar)~(uchar)0 >> (8 - length) << offset : 0; return (base & ~mask) | ((uchar)insert << offset & mask); }
FN char2 bitfield_insert(char2 base, char2 insert, uint offset, uint length) { return (char2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN char3 bitfield_insert(char3 base, char3 insert, uint offset, uint length) { return (char3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN char4 bitfield_insert(char4 base, char4 insert, uint offset, uint length) { return (char4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN char8 bitfield_insert(char8 base, char8 insert, uint offset, uint length) { return (char8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN char16 bitfield_insert(char16 base, char16 insert, uint offset, uint length) { return (char16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uchar bitfield_insert(uchar base, uchar insert, uint offset, uint length) { uchar mask = length ? (uchar)~(uchar)0 >> (8 - length) << offset : 0; return (base & ~mask) | ((uchar)insert << offset & mask); }
FN uchar2 bitfield_insert(uchar2 base, uchar2 insert, uint offset, uint length) { return (uchar2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uchar3 bitfield_insert(uchar3 base, uchar3 insert, uint offset, uint length) { return (uchar3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN uchar4 bitfield_insert(uchar4 base, uchar4 insert, uint offset, uint length) { return (uchar4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uchar8 bitfield_insert(uchar8 base, uchar8 insert, uint offset, uint length) { return (uchar8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uchar16 bitfield_insert(uchar16 base, uchar16 insert, uint offset, uint length) { return (uchar16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN short bitfield_insert(short base, short insert, uint offset, uint length) { ushort mask = length ? (ushort)~(ushort)0 >> (16 - length) << offset : 0; return (base & ~mask) | ((ushort)insert << offset & mask); }
FN short2 bitfield_insert(short2 base, short2 insert, uint offset, uint length) { return (short2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN short3 bitfield_insert(short3 base, short3 insert, uint offset, uint length) { return (short3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN short4 bitfield_insert(short4 base, short4 insert, uint offset, uint length) { return (short4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN short8 bitfield_insert(short8 base, short8 insert, uint offset, uint length) { return (short8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN short16 bitfield_insert(short16 base, short16 insert, uint offset, uint length) { return (short16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ushort bitfield_insert(ushort base, ushort insert, uint offset, uint length) { ushort mask = length ? (ushort)~(ushort)0 >> (16 - length) << offset : 0; return (base & ~mask) | ((ushort)insert << offset & mask); }
FN ushort2 bitfield_insert(ushort2 base, ushort2 insert, uint offset, uint length) { return (ushort2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ushort3 bitfield_insert(ushort3 base, ushort3 insert, uint offset, uint length) { return (ushort3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN ushort4 bitfield_insert(ushort4 base, ushort4 insert, uint offset, uint length) { return (ushort4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ushort8 bitfield_insert(ushort8 base, ushort8 insert, uint offset, uint length) { return (ushort8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ushort16 bitfield_insert(ushort16 base, ushort16 insert, uint offset, uint length) { return (ushort16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN int bitfield_insert(int base, int insert, uint offset, uint length) { uint mask = length ? (uint)~(uint)0 >> (32 - length) << offset : 0; return (base & ~mask) | ((uint)insert << offset & mask); }
FN int2 bitfield_insert(int2 base, int2 insert, uint offset, uint length) { return (int2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN int3 bitfield_insert(int3 base, int3 insert, uint offset, uint length) { return (int3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN int4 bitfield_insert(int4 base, int4 insert, uint offset, uint length) { return (int4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN int8 bitfield_insert(int8 base, int8 insert, uint offset, uint length) { return (int8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN int16 bitfield_insert(int16 base, int16 insert, uint offset, uint length) { return (int16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uint bitfield_insert(uint base, uint insert, uint offset, uint length) { uint mask = length ? (uint)~(uint)0 >> (32 - length) << offset : 0; return (base & ~mask) | ((uint)insert << offset & mask); }
FN uint2 bitfield_insert(uint2 base, uint2 insert, uint offset, uint length) { return (uint2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uint3 bitfield_insert(uint3 base, uint3 insert, uint offset, uint length) { return (uint3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN uint4 bitfield_insert(uint4 base, uint4 insert, uint offset, uint length) { return (uint4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uint8 bitfield_insert(uint8 base, uint8 insert, uint offset, uint length) { return (uint8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN uint16 bitfield_insert(uint16 base, uint16 insert, uint offset, uint length) { return (uint16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN long bitfield_insert(long base, long insert, uint offset, uint length) { ulong mask = length ? (ulong)~(ulong)0 >> (64 - length) << offset : 0; return (base & ~mask) | ((ulong)insert << offset & mask); }
FN long2 bitfield_insert(long2 base, long2 insert, uint offset, uint length) { return (long2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN long3 bitfield_insert(long3 base, long3 insert, uint offset, uint length) { return (long3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN long4 bitfield_insert(long4 base, long4 insert, uint offset, uint length) { return (long4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN long8 bitfield_insert(long8 base, long8 insert, uint offset, uint length) { return (long8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN long16 bitfield_insert(long16 base, long16 insert, uint offset, uint length) { return (long16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ulong bitfield_insert(ulong base, ulong insert, uint offset, uint length) { ulong mask = length ? (ulong)~(ulong)0 >> (64 - length) << offset : 0; return (base & ~mask) | ((ulong)insert << offset & mask); }
FN ulong2 bitfield_insert(ulong2 base, ulong2 insert, uint offset, uint length) { return (ulong2)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ulong3 bitfield_insert(ulong3 base, ulong3 insert, uint offset, uint length) { return (ulong3)(bitfield_insert(base.xy, insert.xy, offset, length), bitfield_insert(base.z, insert.z, offset, length)); }
FN ulong4 bitfield_insert(ulong4 base, ulong4 insert, uint offset, uint length) { return (ulong4)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ulong8 bitfield_insert(ulong8 base, ulong8 insert, uint offset, uint length) { return (ulong8)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }
FN ulong16 bitfield_insert(ulong16 base, ulong16 insert, uint offset, uint length) { return (ulong16)(bitfield_insert(base.lo, insert.lo, offset, length), bitfield_insert(base.hi, insert.hi, offset, length)); }

// $In bitfield_extract_signed($Tn x, uint offset, uint length)
FN char bitfield_extract_signed(char x, uint offset, uint length) { return length ? (char)((uchar)x << (8 - offset - length)) >> (8 - length) : 0; }
FN char2 bitfield_extract_signed(char2 x, uint offset, uint length) { return (char2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN char3 bitfield_extract_signed(char3 x, uint offset, uint length) { return (char3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN char4 bitfield_extract_signed(char4 x, uint offset, uint length) { return (char4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN char8 bitfield_extract_signed(char8 x, uint offset, uint length) { return (char8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN char16 bitfield_extract_signed(char16 x, uint offset, uint length) { return (char16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN char bitfield_extract_signed(uchar x, uint offset, uint length) { return length ? (char)((uchar)x << (8 - offset - length)) >> (8 - length) : 0; }
FN char2 bitfield_extract_signed(uchar2 x, uint offset, uint length) { return (char2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN char3 bitfield_extract_signed(uchar3 x, uint offset, uint length) { return (char3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN char4 bitfield_extract_signed(uchar4 x, uint offset, uint length) { return (char4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN char8 bitfield_extract_signed(uchar8 x, uint offset, uint length) { return (char8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN char16 bitfield_extract_signed(uchar16 x, uint offset, uint length) { return (char16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short bitfield_extract_signed(short x, uint offset, uint length) { return length ? (short)((ushort)x << (16 - offset - length)) >> (16 - length) : 0; }
FN short2 bitfield_extract_signed(short2 x, uint offset, uint length) { return (short2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short3 bitfield_extract_signed(short3 x, uint offset, uint length) { return (short3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN short4 bitfield_extract_signed(short4 x, uint offset, uint length) { return (short4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short8 bitfield_extract_signed(short8 x, uint offset, uint length) { return (short8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short16 bitfield_extract_signed(short16 x, uint offset, uint length) { return (short16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short bitfield_extract_signed(ushort x, uint offset, uint length) { return length ? (short)((ushort)x << (16 - offset - length)) >> (16 - length) : 0; }
FN short2 bitfield_extract_signed(ushort2 x, uint offset, uint length) { return (short2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short3 bitfield_extract_signed(ushort3 x, uint offset, uint length) { return (short3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN short4 bitfield_extract_signed(ushort4 x, uint offset, uint length) { return (short4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short8 bitfield_extract_signed(ushort8 x, uint offset, uint length) { return (short8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN short16 bitfield_extract_signed(ushort16 x, uint offset, uint length) { return (short16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int bitfield_extract_signed(int x, uint offset, uint length) { return length ? (int)((uint)x << (32 - offset - length)) >> (32 - length) : 0; }
FN int2 bitfield_extract_signed(int2 x, uint offset, uint length) { return (int2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int3 bitfield_extract_signed(int3 x, uint offset, uint length) { return (int3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN int4 bitfield_extract_signed(int4 x, uint offset, uint length) { return (int4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int8 bitfield_extract_signed(int8 x, uint offset, uint length) { return (int8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int16 bitfield_extract_signed(int16 x, uint offset, uint length) { return (int16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int bitfield_extract_signed(uint x, uint offset, uint length) { return length ? (int)((uint)x << (32 - offset - length)) >> (32 - length) : 0; }
FN int2 bitfield_extract_signed(uint2 x, uint offset, uint length) { return (int2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int3 bitfield_extract_signed(uint3 x, uint offset, uint length) { return (int3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN int4 bitfield_extract_signed(uint4 x, uint offset, uint length) { return (int4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int8 bitfield_extract_signed(uint8 x, uint offset, uint length) { return (int8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN int16 bitfield_extract_signed(uint16 x, uint offset, uint length) { return (int16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long bitfield_extract_signed(long x, uint offset, uint length) { return length ? (long)((ulong)x << (64 - offset - length)) >> (64 - length) : 0; }
FN long2 bitfield_extract_signed(long2 x, uint offset, uint length) { return (long2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long3 bitfield_extract_signed(long3 x, uint offset, uint length) { return (long3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN long4 bitfield_extract_signed(long4 x, uint offset, uint length) { return (long4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long8 bitfield_extract_signed(long8 x, uint offset, uint length) { return (long8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long16 bitfield_extract_signed(long16 x, uint offset, uint length) { return (long16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long bitfield_extract_signed(ulong x, uint offset, uint length) { return length ? (long)((ulong)x << (64 - offset - length)) >> (64 - length) : 0; }
FN long2 bitfield_extract_signed(ulong2 x, uint offset, uint length) { return (long2)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long3 bitfield_extract_signed(ulong3 x, uint offset, uint length) { return (long3)(bitfield_extract_signed(x.xy, offset, length), bitfield_extract_signed(x.z, offset, length)); }
FN long4 bitfield_extract_signed(ulong4 x, uint offset, uint length) { return (long4)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long8 bitfield_extract_signed(ulong8 x, uint offset, uint length) { return (long8)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }
FN long16 bitfield_extract_signed(ulong16 x, uint offset, uint length) { return (long16)(bitfield_extract_signed(x.lo, offset, length), bitfield_extract_signed(x.hi, offset, length)); }

// $Un bitfield_extract_unsigned($Tn x, uint offset, uint length)
FN uchar bitfield_extract_unsigned(char x, uint offset, uint length) { return length ? (uchar)((uchar)x << (8 - offset - length)) >> (8 - length) : 0; }
FN uchar2 bitfield_extract_unsigned(char2 x, uint offset, uint length) { return (uchar2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uchar3 bitfield_extract_unsigned(char3 x, uint offset, uint length) { return (uchar3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN uchar4 bitfield_extract_unsigned(char4 x, uint offset, uint length) { return (uchar4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uchar8 bitfield_extract_unsigned(char8 x, uint offset, uint length) { return (uchar8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uchar16 bitfield_extract_unsigned(char16 x, uint offset, uint length) { return (uchar16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uchar bitfield_extract_unsigned(uchar x, uint offset, uint length) { return length ? (uchar)((uchar)x << (8 - offset - length)) >> (8 - length) : 0; }
FN uchar2 bitfield_extract_unsigned(uchar2 x, uint offset, uint length) { return (uchar2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uchar3 bitfield_extract_unsigned(uchar3 x, uint offset, uint length) { return (uchar3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN uchar4 bitfield_extract_unsigned(uchar4 x, uint offset, uint length) { return (uchar4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uchar8 bitfield_extract_unsigned(uchar8 x, uint offset, uint length) { return (uchar8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uchar16 bitfield_extract_unsigned(uchar16 x, uint offset, uint length) { return (uchar16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort bitfield_extract_unsigned(short x, uint offset, uint length) { return length ? (ushort)((ushort)x << (16 - offset - length)) >> (16 - length) : 0; }
FN ushort2 bitfield_extract_unsigned(short2 x, uint offset, uint length) { return (ushort2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort3 bitfield_extract_unsigned(short3 x, uint offset, uint length) { return (ushort3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN ushort4 bitfield_extract_unsigned(short4 x, uint offset, uint length) { return (ushort4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort8 bitfield_extract_unsigned(short8 x, uint offset, uint length) { return (ushort8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort16 bitfield_extract_unsigned(short16 x, uint offset, uint length) { return (ushort16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort bitfield_extract_unsigned(ushort x, uint offset, uint length) { return length ? (ushort)((ushort)x << (16 - offset - length)) >> (16 - length) : 0; }
FN ushort2 bitfield_extract_unsigned(ushort2 x, uint offset, uint length) { return (ushort2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort3 bitfield_extract_unsigned(ushort3 x, uint offset, uint length) { return (ushort3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN ushort4 bitfield_extract_unsigned(ushort4 x, uint offset, uint length) { return (ushort4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort8 bitfield_extract_unsigned(ushort8 x, uint offset, uint length) { return (ushort8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ushort16 bitfield_extract_unsigned(ushort16 x, uint offset, uint length) { return (ushort16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint bitfield_extract_unsigned(int x, uint offset, uint length) { return length ? (uint)((uint)x << (32 - offset - length)) >> (32 - length) : 0; }
FN uint2 bitfield_extract_unsigned(int2 x, uint offset, uint length) { return (uint2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint3 bitfield_extract_unsigned(int3 x, uint offset, uint length) { return (uint3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN uint4 bitfield_extract_unsigned(int4 x, uint offset, uint length) { return (uint4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint8 bitfield_extract_unsigned(int8 x, uint offset, uint length) { return (uint8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint16 bitfield_extract_unsigned(int16 x, uint offset, uint length) { return (uint16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint bitfield_extract_unsigned(uint x, uint offset, uint length) { return length ? (uint)((uint)x << (32 - offset - length)) >> (32 - length) : 0; }
FN uint2 bitfield_extract_unsigned(uint2 x, uint offset, uint length) { return (uint2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint3 bitfield_extract_unsigned(uint3 x, uint offset, uint length) { return (uint3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN uint4 bitfield_extract_unsigned(uint4 x, uint offset, uint length) { return (uint4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint8 bitfield_extract_unsigned(uint8 x, uint offset, uint length) { return (uint8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN uint16 bitfield_extract_unsigned(uint16 x, uint offset, uint length) { return (uint16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong bitfield_extract_unsigned(long x, uint offset, uint length) { return length ? (ulong)((ulong)x << (64 - offset - length)) >> (64 - length) : 0; }
FN ulong2 bitfield_extract_unsigned(long2 x, uint offset, uint length) { return (ulong2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong3 bitfield_extract_unsigned(long3 x, uint offset, uint length) { return (ulong3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN ulong4 bitfield_extract_unsigned(long4 x, uint offset, uint length) { return (ulong4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong8 bitfield_extract_unsigned(long8 x, uint offset, uint length) { return (ulong8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong16 bitfield_extract_unsigned(long16 x, uint offset, uint length) { return (ulong16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong bitfield_extract_unsigned(ulong x, uint offset, uint length) { return length ? (ulong)((ulong)x << (64 - offset - length)) >> (64 - length) : 0; }
FN ulong2 bitfield_extract_unsigned(ulong2 x, uint offset, uint length) { return (ulong2)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong3 bitfield_extract_unsigned(ulong3 x, uint offset, uint length) { return (ulong3)(bitfield_extract_unsigned(x.xy, offset, length), bitfield_extract_unsigned(x.z, offset, length)); }
FN ulong4 bitfield_extract_unsigned(ulong4 x, uint offset, uint length) { return (ulong4)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong8 bitfield_extract_unsigned(ulong8 x, uint offset, uint length) { return (ulong8)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }
FN ulong16 bitfield_extract_unsigned(ulong16 x, uint offset, uint length) { return (ulong16)(bitfield_extract_unsigned(x.lo, offset, length), bitfield_extract_unsigned(x.hi, offset, length)); }

// $Tn bit_reverse($Tn x)
FN char bit_reverse(char x) { return __builtin_bitreverse8(x); }
FN char2 bit_reverse(char2 x) { return (char2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN char3 bit_reverse(char3 x) { return (char3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN char4 bit_reverse(char4 x) { return (char4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN char8 bit_reverse(char8 x) { return (char8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN char16 bit_reverse(char16 x) { return (char16)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uchar bit_reverse(uchar x) { return __builtin_bitreverse8(x); }
FN uchar2 bit_reverse(uchar2 x) { return (uchar2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uchar3 bit_reverse(uchar3 x) { return (uchar3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN uchar4 bit_reverse(uchar4 x) { return (uchar4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uchar8 bit_reverse(uchar8 x) { return (uchar8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uchar16 bit_reverse(uchar16 x) { return (uchar16)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN short bit_reverse(short x) { return __builtin_bitreverse16(x); }
FN short2 bit_reverse(short2 x) { return (short2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN short3 bit_reverse(short3 x) { return (short3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN short4 bit_reverse(short4 x) { return (short4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN short8 bit_reverse(short8 x) { return (short8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN short16 bit_reverse(short16 x) { return (short16)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ushort bit_reverse(ushort x) { return __builtin_bitreverse16(x); }
FN ushort2 bit_reverse(ushort2 x) { return (ushort2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ushort3 bit_reverse(ushort3 x) { return (ushort3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN ushort4 bit_reverse(ushort4 x) { return (ushort4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ushort8 bit_reverse(ushort8 x) { return (ushort8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ushort16 bit_reverse(ushort16 x) { return (ushort16)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN int bit_reverse(int x) { return __builtin_bitreverse32(x); }
FN int2 bit_reverse(int2 x) { return (int2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN int3 bit_reverse(int3 x) { return (int3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN int4 bit_reverse(int4 x) { return (int4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN int8 bit_reverse(int8 x) { return (int8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN int16 bit_reverse(int16 x) { return (int16)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uint bit_reverse(uint x) { return __builtin_bitreverse32(x); }
FN uint2 bit_reverse(uint2 x) { return (uint2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uint3 bit_reverse(uint3 x) { return (uint3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN uint4 bit_reverse(uint4 x) { return (uint4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uint8 bit_reverse(uint8 x) { return (uint8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN uint16 bit_reverse(uint16 x) { return (uint16)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN long bit_reverse(long x) { return __builtin_bitreverse64(x); }
FN long2 bit_reverse(long2 x) { return (long2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN long3 bit_reverse(long3 x) { return (long3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN long4 bit_reverse(long4 x) { return (long4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN long8 bit_reverse(long8 x) { return (long8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN long16 bit_reverse(long16 x) { return (long16)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ulong bit_reverse(ulong x) { return __builtin_bitreverse64(x); }
FN ulong2 bit_reverse(ulong2 x) { return (ulong2)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ulong3 bit_reverse(ulong3 x) { return (ulong3)(bit_reverse(x.xy), bit_reverse(x.z)); }
FN ulong4 bit_reverse(ulong4 x) { return (ulong4)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ulong8 bit_reverse(ulong8 x) { return (ulong8)(bit_reverse(x.lo), bit_reverse(x.hi)); }
FN ulong16 bit_reverse(ulong16 x) { return (ulong16)(bit_reverse(x.lo), bit_reverse(x.hi)); }

// ${signs.sum} dot(${signs.x}4 x, ${signs.y}4 y)
FN uint dot(uchar4 x, uchar4 y) { return x.x * y.x + x.y * y.y + x.z * y.z + x.w * y.w; }
FN int dot(char4 x, char4 y) { return x.x * y.x + x.y * y.y + x.z * y.z + x.w * y.w; }
FN int dot(uchar4 x, char4 y) { return x.x * y.x + x.y * y.y + x.z * y.z + x.w * y.w; }
FN int dot(char4 x, uchar4 y) { return x.x * y.x + x.y * y.y + x.z * y.z + x.w * y.w; }

// ${signs.sum} dot_acc_sat(${signs.x}4 x, ${signs.y}4 y, ${signs.sum} sum)
FN uint dot_acc_sat(uchar4 x, uchar4 y, uint sum) { return add_sat(dot(x, y), sum); }
FN int dot_acc_sat(char4 x, char4 y, int sum) { return add_sat(dot(x, y), sum); }
FN int dot_acc_sat(uchar4 x, char4 y, int sum) { return add_sat(dot(x, y), sum); }
FN int dot_acc_sat(char4 x, uchar4 y, int sum) { return add_sat(dot(x, y), sum); }

// ${signs.sum} dot_4x8packed_${signs}_${signs.sum}(uint x, uint y)
FN uint dot_4x8packed_uu_uint(uint x, uint y) { return dot(as_uchar4(x), as_uchar4(y)); }
FN int dot_4x8packed_ss_int(uint x, uint y) { return dot(as_char4(x), as_char4(y)); }
FN int dot_4x8packed_us_int(uint x, uint y) { return dot(as_uchar4(x), as_char4(y)); }
FN int dot_4x8packed_su_int(uint x, uint y) { return dot(as_char4(x), as_uchar4(y)); }

// ${signs.sum} dot_acc_sat_4x8packed_${signs}_${signs.sum}(uint x, uint y, ${signs.sum} sum)
FN uint dot_acc_sat_4x8packed_uu_uint(uint x, uint y, uint sum) { return dot_acc_sat(as_uchar4(x), as_uchar4(y), sum); }
FN int dot_acc_sat_4x8packed_ss_int(uint x, uint y, int sum) { return dot_acc_sat(as_char4(x), as_char4(y), sum); }
FN int dot_acc_sat_4x8packed_us_int(uint x, uint y, int sum) { return dot_acc_sat(as_uchar4(x), as_char4(y), sum); }
FN int dot_acc_sat_4x8packed_su_int(uint x, uint y, int sum) { return dot_acc_sat(as_char4(x), as_uchar4(y), sum); }
