// Vector shuffles. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/shuffle.toml.

#include "libocl.h"

// $Tn shuffle($T$m x, $Un mask)
FN char2 shuffle(char2 x, uchar2 mask) { char2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN char4 shuffle(char2 x, uchar4 mask) { char4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN char8 shuffle(char2 x, uchar8 mask) { char8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN char16 shuffle(char2 x, uchar16 mask) { char16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uchar2 shuffle(uchar2 x, uchar2 mask) { uchar2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uchar4 shuffle(uchar2 x, uchar4 mask) { uchar4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uchar8 shuffle(uchar2 x, uchar8 mask) { uchar8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uchar16 shuffle(uchar2 x, uchar16 mask) { uchar16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN short2 shuffle(short2 x, ushort2 mask) { short2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN short4 shuffle(short2 x, ushort4 mask) { short4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN short8 shuffle(short2 x, ushort8 mask) { short8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN short16 shuffle(short2 x, ushort16 mask) { short16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ushort2 shuffle(ushort2 x, ushort2 mask) { ushort2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ushort4 shuffle(ushort2 x, ushort4 mask) { ushort4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ushort8 shuffle(ushort2 x, ushort8 mask) { ushort8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ushort16 shuffle(ushort2 x, ushort16 mask) { ushort16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN int2 shuffle(int2 x, uint2 mask) { int2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN int4 shuffle(int2 x, uint4 mask) { int4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN int8 shuffle(int2 x, uint8 mask) { int8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN int16 shuffle(int2 x, uint16 mask) { int16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uint2 shuffle(uint2 x, uint2 mask) { uint2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uint4 shuffle(uint2 x, uint4 mask) { uint4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uint8 shuffle(uint2 x, uint8 mask) { uint8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN uint16 shuffle(uint2 x, uint16 mask) { uint16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN long2 shuffle(long2 x, ulong2 mask) { long2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN long4 shuffle(long2 x, ulong4 mask) { long4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN long8 shuffle(long2 x, ulong8 mask) { long8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN long16 shuffle(long2 x, ulong16 mask) { long16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ulong2 shuffle(ulong2 x, ulong2 mask) { ulong2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ulong4 shuffle(ulong2 x, ulong4 mask) { ulong4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ulong8 shuffle(ulong2 x, ulong8 mask) { ulong8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN ulong16 shuffle(ulong2 x, ulong16 mask) { ulong16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN half2 shuffle(half2 x, ushort2 mask) { half2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN half4 shuffle(half2 x, ushort4 mask) { half4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN half8 shuffle(half2 x, ushort8 mask) { half8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN half16 shuffle(half2 x, ushort16 mask) { half16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN float2 shuffle(float2 x, uint2 mask) { float2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN float4 shuffle(float2 x, uint4 mask) { float4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN float8 shuffle(float2 x, uint8 mask) { float8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN float16 shuffle(float2 x, uint16 mask) { float16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN double2 shuffle(double2 x, ulong2 mask) { double2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN double4 shuffle(double2 x, ulong4 mask) { double4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN double8 shuffle(double2 x, ulong8 mask) { double8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN double16 shuffle(double2 x, ulong16 mask) { double16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 2]; return r; }
FN char2 shuffle(char4 x, uchar2 mask) { char2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN char4 shuffle(char4 x, uchar4 mask) { char4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN char8 shuffle(char4 x, uchar8 mask) { char8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN char16 shuffle(char4 x, uchar16 mask) { char16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uchar2 shuffle(uchar4 x, uchar2 mask) { uchar2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uchar4 shuffle(uchar4 x, uchar4 mask) { uchar4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uchar8 shuffle(uchar4 x, uchar8 mask) { uchar8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uchar16 shuffle(uchar4 x, uchar16 mask) { uchar16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN short2 shuffle(short4 x, ushort2 mask) { short2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN short4 shuffle(short4 x, ushort4 mask) { short4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN short8 shuffle(short4 x, ushort8 mask) { short8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN short16 shuffle(short4 x, ushort16 mask) { short16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ushort2 shuffle(ushort4 x, ushort2 mask) { ushort2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ushort4 shuffle(ushort4 x, ushort4 mask) { ushort4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ushort8 shuffle(ushort4 x, ushort8 mask) { ushort8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ushort16 shuffle(ushort4 x, ushort16 mask) { ushort16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN int2 shuffle(int4 x, uint2 mask) { int2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN int4 shuffle(int4 x, uint4 mask) { int4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN int8 shuffle(int4 x, uint8 mask) { int8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN int16 shuffle(int4 x, uint16 mask) { int16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uint2 shuffle(uint4 x, uint2 mask) { uint2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uint4 shuffle(uint4 x, uint4 mask) { uint4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uint8 shuffle(uint4 x, uint8 mask) { uint8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN uint16 shuffle(uint4 x, uint16 mask) { uint16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN long2 shuffle(long4 x, ulong2 mask) { long2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN long4 shuffle(long4 x, ulong4 mask) { long4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN long8 shuffle(long4 x, ulong8 mask) { long8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN long16 shuffle(long4 x, ulong16 mask) { long16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ulong2 shuffle(ulong4 x, ulong2 mask) { ulong2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ulong4 shuffle(ulong4 x, ulong4 mask) { ulong4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ulong8 shuffle(ulong4 x, ulong8 mask) { ulong8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN ulong16 shuffle(ulong4 x, ulong16 mask) { ulong16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN half2 shuffle(half4 x, ushort2 mask) { half2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN half4 shuffle(half4 x, ushort4 mask) { half4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN half8 shuffle(half4 x, ushort8 mask) { half8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN half16 shuffle(half4 x, ushort16 mask) { half16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN float2 shuffle(float4 x, uint2 mask) { float2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN float4 shuffle(float4 x, uint4 mask) { float4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN float8 shuffle(float4 x, uint8 mask) { float8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN float16 shuffle(float4 x, uint16 mask) { float16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN double2 shuffle(double4 x, ulong2 mask) { double2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN double4 shuffle(double4 x, ulong4 mask) { double4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN double8 shuffle(double4 x, ulong8 mask) { double8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN double16 shuffle(double4 x, ulong16 mask) { double16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 4]; return r; }
FN char2 shuffle(char8 x, uchar2 mask) { char2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN char4 shuffle(char8 x, uchar4 mask) { char4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN char8 shuffle(char8 x, uchar8 mask) { char8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN char16 shuffle(char8 x, uchar16 mask) { char16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uchar2 shuffle(uchar8 x, uchar2 mask) { uchar2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uchar4 shuffle(uchar8 x, uchar4 mask) { uchar4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uchar8 shuffle(uchar8 x, uchar8 mask) { uchar8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uchar16 shuffle(uchar8 x, uchar16 mask) { uchar16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN short2 shuffle(short8 x, ushort2 mask) { short2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN short4 shuffle(short8 x, ushort4 mask) { short4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN short8 shuffle(short8 x, ushort8 mask) { short8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN short16 shuffle(short8 x, ushort16 mask) { short16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ushort2 shuffle(ushort8 x, ushort2 mask) { ushort2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ushort4 shuffle(ushort8 x, ushort4 mask) { ushort4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ushort8 shuffle(ushort8 x, ushort8 mask) { ushort8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ushort16 shuffle(ushort8 x, ushort16 mask) { ushort16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN int2 shuffle(int8 x, uint2 mask) { int2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN int4 shuffle(int8 x, uint4 mask) { int4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN int8 shuffle(int8 x, uint8 mask) { int8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN int16 shuffle(int8 x, uint16 mask) { int16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uint2 shuffle(uint8 x, uint2 mask) { uint2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uint4 shuffle(uint8 x, uint4 mask) { uint4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uint8 shuffle(uint8 x, uint8 mask) { uint8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN uint16 shuffle(uint8 x, uint16 mask) { uint16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN long2 shuffle(long8 x, ulong2 mask) { long2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN long4 shuffle(long8 x, ulong4 mask) { long4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN long8 shuffle(long8 x, ulong8 mask) { long8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN long16 shuffle(long8 x, ulong16 mask) { long16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ulong2 shuffle(ulong8 x, ulong2 mask) { ulong2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ulong4 shuffle(ulong8 x, ulong4 mask) { ulong4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ulong8 shuffle(ulong8 x, ulong8 mask) { ulong8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN ulong16 shuffle(ulong8 x, ulong16 mask) { ulong16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN half2 shuffle(half8 x, ushort2 mask) { half2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN half4 shuffle(half8 x, ushort4 mask) { half4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN half8 shuffle(half8 x, ushort8 mask) { half8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN half16 shuffle(half8 x, ushort16 mask) { half16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN float2 shuffle(float8 x, uint2 mask) { float2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN float4 shuffle(float8 x, uint4 mask) { float4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN float8 shuffle(float8 x, uint8 mask) { float8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN float16 shuffle(float8 x, uint16 mask) { float16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN double2 shuffle(double8 x, ulong2 mask) { double2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN double4 shuffle(double8 x, ulong4 mask) { double4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN double8 shuffle(double8 x, ulong8 mask) { double8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN double16 shuffle(double8 x, ulong16 mask) { double16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 8]; return r; }
FN char2 shuffle(char16 x, uchar2 mask) { char2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN char4 shuffle(char16 x, uchar4 mask) { char4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN char8 shuffle(char16 x, uchar8 mask) { char8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN char16 shuffle(char16 x, uchar16 mask) { char16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uchar2 shuffle(uchar16 x, uchar2 mask) { uchar2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uchar4 shuffle(uchar16 x, uchar4 mask) { uchar4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uchar8 shuffle(uchar16 x, uchar8 mask) { uchar8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uchar16 shuffle(uchar16 x, uchar16 mask) { uchar16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN short2 shuffle(short16 x, ushort2 mask) { short2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN short4 shuffle(short16 x, ushort4 mask) { short4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN short8 shuffle(short16 x, ushort8 mask) { short8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN short16 shuffle(short16 x, ushort16 mask) { short16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ushort2 shuffle(ushort16 x, ushort2 mask) { ushort2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ushort4 shuffle(ushort16 x, ushort4 mask) { ushort4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ushort8 shuffle(ushort16 x, ushort8 mask) { ushort8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ushort16 shuffle(ushort16 x, ushort16 mask) { ushort16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN int2 shuffle(int16 x, uint2 mask) { int2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN int4 shuffle(int16 x, uint4 mask) { int4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN int8 shuffle(int16 x, uint8 mask) { int8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN int16 shuffle(int16 x, uint16 mask) { int16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uint2 shuffle(uint16 x, uint2 mask) { uint2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uint4 shuffle(uint16 x, uint4 mask) { uint4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uint8 shuffle(uint16 x, uint8 mask) { uint8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN uint16 shuffle(uint16 x, uint16 mask) { uint16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN long2 shuffle(long16 x, ulong2 mask) { long2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN long4 shuffle(long16 x, ulong4 mask) { long4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN long8 shuffle(long16 x, ulong8 mask) { long8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN long16 shuffle(long16 x, ulong16 mask) { long16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ulong2 shuffle(ulong16 x, ulong2 mask) { ulong2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ulong4 shuffle(ulong16 x, ulong4 mask) { ulong4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ulong8 shuffle(ulong16 x, ulong8 mask) { ulong8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN ulong16 shuffle(ulong16 x, ulong16 mask) { ulong16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN half2 shuffle(half16 x, ushort2 mask) { half2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN half4 shuffle(half16 x, ushort4 mask) { half4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN half8 shuffle(half16 x, ushort8 mask) { half8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN half16 shuffle(half16 x, ushort16 mask) { half16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN float2 shuffle(float16 x, uint2 mask) { float2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN float4 shuffle(float16 x, uint4 mask) { float4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN float8 shuffle(float16 x, uint8 mask) { float8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN float16 shuffle(float16 x, uint16 mask) { float16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN double2 shuffle(double16 x, ulong2 mask) { double2 r; UNROLL for (int i = 0; i < 2; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN double4 shuffle(double16 x, ulong4 mask) { double4 r; UNROLL for (int i = 0; i < 4; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN double8 shuffle(double16 x, ulong8 mask) { double8 r; UNROLL for (int i = 0; i < 8; i++) r[i] = x[(uint)mask[i] % 16]; return r; }
FN double16 shuffle(double16 x, ulong16 mask) { double16 r; UNROLL for (int i = 0; i < 16; i++) r[i] = x[(uint)mask[i] % 16]; return r; }

// $Tn shuffle2($T$m x, $T$m y, $Un mask)
FN char2 shuffle2(char2 x, char2 y, uchar2 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char4 shuffle2(char2 x, char2 y, uchar4 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char8 shuffle2(char2 x, char2 y, uchar8 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char16 shuffle2(char2 x, char2 y, uchar16 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar2 shuffle2(uchar2 x, uchar2 y, uchar2 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar4 shuffle2(uchar2 x, uchar2 y, uchar4 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar8 shuffle2(uchar2 x, uchar2 y, uchar8 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar16 shuffle2(uchar2 x, uchar2 y, uchar16 mask) { return (mask & (uchar)2) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short2 shuffle2(short2 x, short2 y, ushort2 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short4 shuffle2(short2 x, short2 y, ushort4 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short8 shuffle2(short2 x, short2 y, ushort8 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short16 shuffle2(short2 x, short2 y, ushort16 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort2 shuffle2(ushort2 x, ushort2 y, ushort2 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort4 shuffle2(ushort2 x, ushort2 y, ushort4 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort8 shuffle2(ushort2 x, ushort2 y, ushort8 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort16 shuffle2(ushort2 x, ushort2 y, ushort16 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int2 shuffle2(int2 x, int2 y, uint2 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int4 shuffle2(int2 x, int2 y, uint4 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int8 shuffle2(int2 x, int2 y, uint8 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int16 shuffle2(int2 x, int2 y, uint16 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint2 shuffle2(uint2 x, uint2 y, uint2 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint4 shuffle2(uint2 x, uint2 y, uint4 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint8 shuffle2(uint2 x, uint2 y, uint8 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint16 shuffle2(uint2 x, uint2 y, uint16 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long2 shuffle2(long2 x, long2 y, ulong2 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long4 shuffle2(long2 x, long2 y, ulong4 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long8 shuffle2(long2 x, long2 y, ulong8 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long16 shuffle2(long2 x, long2 y, ulong16 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong2 shuffle2(ulong2 x, ulong2 y, ulong2 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong4 shuffle2(ulong2 x, ulong2 y, ulong4 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong8 shuffle2(ulong2 x, ulong2 y, ulong8 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong16 shuffle2(ulong2 x, ulong2 y, ulong16 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half2 shuffle2(half2 x, half2 y, ushort2 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half4 shuffle2(half2 x, half2 y, ushort4 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half8 shuffle2(half2 x, half2 y, ushort8 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half16 shuffle2(half2 x, half2 y, ushort16 mask) { return (mask & (ushort)2) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float2 shuffle2(float2 x, float2 y, uint2 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float4 shuffle2(float2 x, float2 y, uint4 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float8 shuffle2(float2 x, float2 y, uint8 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float16 shuffle2(float2 x, float2 y, uint16 mask) { return (mask & (uint)2) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double2 shuffle2(double2 x, double2 y, ulong2 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double4 shuffle2(double2 x, double2 y, ulong4 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double8 shuffle2(double2 x, double2 y, ulong8 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double16 shuffle2(double2 x, double2 y, ulong16 mask) { return (mask & (ulong)2) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char2 shuffle2(char4 x, char4 y, uchar2 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char4 shuffle2(char4 x, char4 y, uchar4 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char8 shuffle2(char4 x, char4 y, uchar8 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char16 shuffle2(char4 x, char4 y, uchar16 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar2 shuffle2(uchar4 x, uchar4 y, uchar2 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar4 shuffle2(uchar4 x, uchar4 y, uchar4 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar8 shuffle2(uchar4 x, uchar4 y, uchar8 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar16 shuffle2(uchar4 x, uchar4 y, uchar16 mask) { return (mask & (uchar)4) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short2 shuffle2(short4 x, short4 y, ushort2 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short4 shuffle2(short4 x, short4 y, ushort4 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short8 shuffle2(short4 x, short4 y, ushort8 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short16 shuffle2(short4 x, short4 y, ushort16 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort2 shuffle2(ushort4 x, ushort4 y, ushort2 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort4 shuffle2(ushort4 x, ushort4 y, ushort4 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort8 shuffle2(ushort4 x, ushort4 y, ushort8 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort16 shuffle2(ushort4 x, ushort4 y, ushort16 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int2 shuffle2(int4 x, int4 y, uint2 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int4 shuffle2(int4 x, int4 y, uint4 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int8 shuffle2(int4 x, int4 y, uint8 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int16 shuffle2(int4 x, int4 y, uint16 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint2 shuffle2(uint4 x, uint4 y, uint2 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint4 shuffle2(uint4 x, uint4 y, uint4 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint8 shuffle2(uint4 x, uint4 y, uint8 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint16 shuffle2(uint4 x, uint4 y, uint16 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long2 shuffle2(long4 x, long4 y, ulong2 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long4 shuffle2(long4 x, long4 y, ulong4 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long8 shuffle2(long4 x, long4 y, ulong8 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long16 shuffle2(long4 x, long4 y, ulong16 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong2 shuffle2(ulong4 x, ulong4 y, ulong2 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong4 shuffle2(ulong4 x, ulong4 y, ulong4 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong8 shuffle2(ulong4 x, ulong4 y, ulong8 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong16 shuffle2(ulong4 x, ulong4 y, ulong16 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half2 shuffle2(half4 x, half4 y, ushort2 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half4 shuffle2(half4 x, half4 y, ushort4 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half8 shuffle2(half4 x, half4 y, ushort8 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half16 shuffle2(half4 x, half4 y, ushort16 mask) { return (mask & (ushort)4) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float2 shuffle2(float4 x, float4 y, uint2 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float4 shuffle2(float4 x, float4 y, uint4 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float8 shuffle2(float4 x, float4 y, uint8 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float16 shuffle2(float4 x, float4 y, uint16 mask) { return (mask & (uint)4) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double2 shuffle2(double4 x, double4 y, ulong2 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double4 shuffle2(double4 x, double4 y, ulong4 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double8 shuffle2(double4 x, double4 y, ulong8 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double16 shuffle2(double4 x, double4 y, ulong16 mask) { return (mask & (ulong)4) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char2 shuffle2(char8 x, char8 y, uchar2 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char4 shuffle2(char8 x, char8 y, uchar4 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char8 shuffle2(char8 x, char8 y, uchar8 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char16 shuffle2(char8 x, char8 y, uchar16 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar2 shuffle2(uchar8 x, uchar8 y, uchar2 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar4 shuffle2(uchar8 x, uchar8 y, uchar4 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar8 shuffle2(uchar8 x, uchar8 y, uchar8 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar16 shuffle2(uchar8 x, uchar8 y, uchar16 mask) { return (mask & (uchar)8) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short2 shuffle2(short8 x, short8 y, ushort2 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short4 shuffle2(short8 x, short8 y, ushort4 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short8 shuffle2(short8 x, short8 y, ushort8 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short16 shuffle2(short8 x, short8 y, ushort16 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort2 shuffle2(ushort8 x, ushort8 y, ushort2 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort4 shuffle2(ushort8 x, ushort8 y, ushort4 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort8 shuffle2(ushort8 x, ushort8 y, ushort8 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort16 shuffle2(ushort8 x, ushort8 y, ushort16 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int2 shuffle2(int8 x, int8 y, uint2 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int4 shuffle2(int8 x, int8 y, uint4 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int8 shuffle2(int8 x, int8 y, uint8 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int16 shuffle2(int8 x, int8 y, uint16 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint2 shuffle2(uint8 x, uint8 y, uint2 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint4 shuffle2(uint8 x, uint8 y, uint4 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint8 shuffle2(uint8 x, uint8 y, uint8 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint16 shuffle2(uint8 x, uint8 y, uint16 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long2 shuffle2(long8 x, long8 y, ulong2 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long4 shuffle2(long8 x, long8 y, ulong4 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long8 shuffle2(long8 x, long8 y, ulong8 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long16 shuffle2(long8 x, long8 y, ulong16 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong2 shuffle2(ulong8 x, ulong8 y, ulong2 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong4 shuffle2(ulong8 x, ulong8 y, ulong4 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong8 shuffle2(ulong8 x, ulong8 y, ulong8 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong16 shuffle2(ulong8 x, ulong8 y, ulong16 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half2 shuffle2(half8 x, half8 y, ushort2 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half4 shuffle2(half8 x, half8 y, ushort4 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half8 shuffle2(half8 x, half8 y, ushort8 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half16 shuffle2(half8 x, half8 y, ushort16 mask) { return (mask & (ushort)8) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float2 shuffle2(float8 x, float8 y, uint2 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float4 shuffle2(float8 x, float8 y, uint4 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float8 shuffle2(float8 x, float8 y, uint8 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float16 shuffle2(float8 x, float8 y, uint16 mask) { return (mask & (uint)8) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double2 shuffle2(double8 x, double8 y, ulong2 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double4 shuffle2(double8 x, double8 y, ulong4 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double8 shuffle2(double8 x, double8 y, ulong8 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double16 shuffle2(double8 x, double8 y, ulong16 mask) { return (mask & (ulong)8) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char2 shuffle2(char16 x, char16 y, uchar2 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char4 shuffle2(char16 x, char16 y, uchar4 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char8 shuffle2(char16 x, char16 y, uchar8 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN char16 shuffle2(char16 x, char16 y, uchar16 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar2 shuffle2(uchar16 x, uchar16 y, uchar2 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar4 shuffle2(uchar16 x, uchar16 y, uchar4 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar8 shuffle2(uchar16 x, uchar16 y, uchar8 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uchar16 shuffle2(uchar16 x, uchar16 y, uchar16 mask) { return (mask & (uchar)16) == (uchar)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short2 shuffle2(short16 x, short16 y, ushort2 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short4 shuffle2(short16 x, short16 y, ushort4 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short8 shuffle2(short16 x, short16 y, ushort8 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN short16 shuffle2(short16 x, short16 y, ushort16 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort2 shuffle2(ushort16 x, ushort16 y, ushort2 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort4 shuffle2(ushort16 x, ushort16 y, ushort4 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort8 shuffle2(ushort16 x, ushort16 y, ushort8 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ushort16 shuffle2(ushort16 x, ushort16 y, ushort16 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int2 shuffle2(int16 x, int16 y, uint2 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int4 shuffle2(int16 x, int16 y, uint4 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int8 shuffle2(int16 x, int16 y, uint8 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN int16 shuffle2(int16 x, int16 y, uint16 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint2 shuffle2(uint16 x, uint16 y, uint2 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint4 shuffle2(uint16 x, uint16 y, uint4 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint8 shuffle2(uint16 x, uint16 y, uint8 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN uint16 shuffle2(uint16 x, uint16 y, uint16 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long2 shuffle2(long16 x, long16 y, ulong2 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long4 shuffle2(long16 x, long16 y, ulong4 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long8 shuffle2(long16 x, long16 y, ulong8 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN long16 shuffle2(long16 x, long16 y, ulong16 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong2 shuffle2(ulong16 x, ulong16 y, ulong2 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong4 shuffle2(ulong16 x, ulong16 y, ulong4 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong8 shuffle2(ulong16 x, ulong16 y, ulong8 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN ulong16 shuffle2(ulong16 x, ulong16 y, ulong16 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half2 shuffle2(half16 x, half16 y, ushort2 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half4 shuffle2(half16 x, half16 y, ushort4 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half8 shuffle2(half16 x, half16 y, ushort8 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN half16 shuffle2(half16 x, half16 y, ushort16 mask) { return (mask & (ushort)16) == (ushort)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float2 shuffle2(float16 x, float16 y, uint2 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float4 shuffle2(float16 x, float16 y, uint4 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float8 shuffle2(float16 x, float16 y, uint8 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN float16 shuffle2(float16 x, float16 y, uint16 mask) { return (mask & (uint)16) == (uint)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double2 shuffle2(double16 x, double16 y, ulong2 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double4 shuffle2(double16 x, double16 y, ulong4 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double8 shuffle2(double16 x, double16 y, ulong8 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
FN double16 shuffle2(double16 x, double16 y, ulong16 mask) { return (mask & (ulong)16) == (ulong)0 ? shuffle(x, mask) : shuffle(y, mask); }
