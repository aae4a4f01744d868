// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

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
