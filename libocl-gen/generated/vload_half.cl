// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

typedef char2 __attribute__((aligned(sizeof(char)))) packed_char2;
typedef char4 __attribute__((aligned(sizeof(char)))) packed_char4;
typedef char8 __attribute__((aligned(sizeof(char)))) packed_char8;
typedef char16 __attribute__((aligned(sizeof(char)))) packed_char16;
typedef uchar2 __attribute__((aligned(sizeof(uchar)))) packed_uchar2;
typedef uchar4 __attribute__((aligned(sizeof(uchar)))) packed_uchar4;
typedef uchar8 __attribute__((aligned(sizeof(uchar)))) packed_uchar8;
typedef uchar16 __attribute__((aligned(sizeof(uchar)))) packed_uchar16;
typedef short2 __attribute__((aligned(sizeof(short)))) packed_short2;
typedef short4 __attribute__((aligned(sizeof(short)))) packed_short4;
typedef short8 __attribute__((aligned(sizeof(short)))) packed_short8;
typedef short16 __attribute__((aligned(sizeof(short)))) packed_short16;
typedef ushort2 __attribute__((aligned(sizeof(ushort)))) packed_ushort2;
typedef ushort4 __attribute__((aligned(sizeof(ushort)))) packed_ushort4;
typedef ushort8 __attribute__((aligned(sizeof(ushort)))) packed_ushort8;
typedef ushort16 __attribute__((aligned(sizeof(ushort)))) packed_ushort16;
typedef int2 __attribute__((aligned(sizeof(int)))) packed_int2;
typedef int4 __attribute__((aligned(sizeof(int)))) packed_int4;
typedef int8 __attribute__((aligned(sizeof(int)))) packed_int8;
typedef int16 __attribute__((aligned(sizeof(int)))) packed_int16;
typedef uint2 __attribute__((aligned(sizeof(uint)))) packed_uint2;
typedef uint4 __attribute__((aligned(sizeof(uint)))) packed_uint4;
typedef uint8 __attribute__((aligned(sizeof(uint)))) packed_uint8;
typedef uint16 __attribute__((aligned(sizeof(uint)))) packed_uint16;
typedef long2 __attribute__((aligned(sizeof(long)))) packed_long2;
typedef long4 __attribute__((aligned(sizeof(long)))) packed_long4;
typedef long8 __attribute__((aligned(sizeof(long)))) packed_long8;
typedef long16 __attribute__((aligned(sizeof(long)))) packed_long16;
typedef ulong2 __attribute__((aligned(sizeof(ulong)))) packed_ulong2;
typedef ulong4 __attribute__((aligned(sizeof(ulong)))) packed_ulong4;
typedef ulong8 __attribute__((aligned(sizeof(ulong)))) packed_ulong8;
typedef ulong16 __attribute__((aligned(sizeof(ulong)))) packed_ulong16;
typedef half2 __attribute__((aligned(sizeof(half)))) packed_half2;
typedef half4 __attribute__((aligned(sizeof(half)))) packed_half4;
typedef half8 __attribute__((aligned(sizeof(half)))) packed_half8;
typedef half16 __attribute__((aligned(sizeof(half)))) packed_half16;
typedef float2 __attribute__((aligned(sizeof(float)))) packed_float2;
typedef float4 __attribute__((aligned(sizeof(float)))) packed_float4;
typedef float8 __attribute__((aligned(sizeof(float)))) packed_float8;
typedef float16 __attribute__((aligned(sizeof(float)))) packed_float16;
typedef double2 __attribute__((aligned(sizeof(double)))) packed_double2;
typedef double4 __attribute__((aligned(sizeof(double)))) packed_double4;
typedef double8 __attribute__((aligned(sizeof(double)))) packed_double8;
typedef double16 __attribute__((aligned(sizeof(double)))) packed_double16;

// $Tn vload$n(size_t offset, const $space $T* p)
FN half2 vload2(size_t offset, const global half* p) { return ((const global packed_half2*)p)[offset]; }
FN half4 vload4(size_t offset, const global half* p) { return ((const global packed_half4*)p)[offset]; }
FN half8 vload8(size_t offset, const global half* p) { return ((const global packed_half8*)p)[offset]; }
FN half16 vload16(size_t offset, const global half* p) { return ((const global packed_half16*)p)[offset]; }
FN half2 vload2(size_t offset, const local half* p) { return ((const local packed_half2*)p)[offset]; }
FN half4 vload4(size_t offset, const local half* p) { return ((const local packed_half4*)p)[offset]; }
FN half8 vload8(size_t offset, const local half* p) { return ((const local packed_half8*)p)[offset]; }
FN half16 vload16(size_t offset, const local half* p) { return ((const local packed_half16*)p)[offset]; }
FN half2 vload2(size_t offset, const private half* p) { return ((const private packed_half2*)p)[offset]; }
FN half4 vload4(size_t offset, const private half* p) { return ((const private packed_half4*)p)[offset]; }
FN half8 vload8(size_t offset, const private half* p) { return ((const private packed_half8*)p)[offset]; }
FN half16 vload16(size_t offset, const private half* p) { return ((const private packed_half16*)p)[offset]; }
FN half2 vload2(size_t offset, const constant half* p) { return ((const constant packed_half2*)p)[offset]; }
FN half4 vload4(size_t offset, const constant half* p) { return ((const constant packed_half4*)p)[offset]; }
FN half8 vload8(size_t offset, const constant half* p) { return ((const constant packed_half8*)p)[offset]; }
FN half16 vload16(size_t offset, const constant half* p) { return ((const constant packed_half16*)p)[offset]; }
FN half2 vload2(size_t offset, const generic half* p) { return ((const generic packed_half2*)p)[offset]; }
FN half4 vload4(size_t offset, const generic half* p) { return ((const generic packed_half4*)p)[offset]; }
FN half8 vload8(size_t offset, const generic half* p) { return ((const generic packed_half8*)p)[offset]; }
FN half16 vload16(size_t offset, const generic half* p) { return ((const generic packed_half16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(half2 x, size_t offset, global half* p) { ((global packed_half2*)p)[offset] = x; }
FN void vstore4(half4 x, size_t offset, global half* p) { ((global packed_half4*)p)[offset] = x; }
FN void vstore8(half8 x, size_t offset, global half* p) { ((global packed_half8*)p)[offset] = x; }
FN void vstore16(half16 x, size_t offset, global half* p) { ((global packed_half16*)p)[offset] = x; }
FN void vstore2(half2 x, size_t offset, local half* p) { ((local packed_half2*)p)[offset] = x; }
FN void vstore4(half4 x, size_t offset, local half* p) { ((local packed_half4*)p)[offset] = x; }
FN void vstore8(half8 x, size_t offset, local half* p) { ((local packed_half8*)p)[offset] = x; }
FN void vstore16(half16 x, size_t offset, local half* p) { ((local packed_half16*)p)[offset] = x; }
FN void vstore2(half2 x, size_t offset, private half* p) { ((private packed_half2*)p)[offset] = x; }
FN void vstore4(half4 x, size_t offset, private half* p) { ((private packed_half4*)p)[offset] = x; }
FN void vstore8(half8 x, size_t offset, private half* p) { ((private packed_half8*)p)[offset] = x; }
FN void vstore16(half16 x, size_t offset, private half* p) { ((private packed_half16*)p)[offset] = x; }
FN void vstore2(half2 x, size_t offset, generic half* p) { ((generic packed_half2*)p)[offset] = x; }
FN void vstore4(half4 x, size_t offset, generic half* p) { ((generic packed_half4*)p)[offset] = x; }
FN void vstore8(half8 x, size_t offset, generic half* p) { ((generic packed_half8*)p)[offset] = x; }
FN void vstore16(half16 x, size_t offset, generic half* p) { ((generic packed_half16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN half3 vload3(size_t offset, const global half* p) { p += 3 * offset; return (half3)(p[0], p[1], p[2]); }
FN half3 vload3(size_t offset, const local half* p) { p += 3 * offset; return (half3)(p[0], p[1], p[2]); }
FN half3 vload3(size_t offset, const private half* p) { p += 3 * offset; return (half3)(p[0], p[1], p[2]); }
FN half3 vload3(size_t offset, const constant half* p) { p += 3 * offset; return (half3)(p[0], p[1], p[2]); }
FN half3 vload3(size_t offset, const generic half* p) { p += 3 * offset; return (half3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(half3 x, size_t offset, global half* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(half3 x, size_t offset, local half* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(half3 x, size_t offset, private half* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(half3 x, size_t offset, generic half* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
