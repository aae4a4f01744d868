// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN ushort2 vload2(size_t offset, const global ushort* p) { return ((const global packed_ushort2*)p)[offset]; }
FN ushort4 vload4(size_t offset, const global ushort* p) { return ((const global packed_ushort4*)p)[offset]; }
FN ushort8 vload8(size_t offset, const global ushort* p) { return ((const global packed_ushort8*)p)[offset]; }
FN ushort16 vload16(size_t offset, const global ushort* p) { return ((const global packed_ushort16*)p)[offset]; }
FN ushort2 vload2(size_t offset, const local ushort* p) { return ((const local packed_ushort2*)p)[offset]; }
FN ushort4 vload4(size_t offset, const local ushort* p) { return ((const local packed_ushort4*)p)[offset]; }
FN ushort8 vload8(size_t offset, const local ushort* p) { return ((const local packed_ushort8*)p)[offset]; }
FN ushort16 vload16(size_t offset, const local ushort* p) { return ((const local packed_ushort16*)p)[offset]; }
FN ushort2 vload2(size_t offset, const private ushort* p) { return ((const private packed_ushort2*)p)[offset]; }
FN ushort4 vload4(size_t offset, const private ushort* p) { return ((const private packed_ushort4*)p)[offset]; }
FN ushort8 vload8(size_t offset, const private ushort* p) { return ((const private packed_ushort8*)p)[offset]; }
FN ushort16 vload16(size_t offset, const private ushort* p) { return ((const private packed_ushort16*)p)[offset]; }
FN ushort2 vload2(size_t offset, const constant ushort* p) { return ((const constant packed_ushort2*)p)[offset]; }
FN ushort4 vload4(size_t offset, const constant ushort* p) { return ((const constant packed_ushort4*)p)[offset]; }
FN ushort8 vload8(size_t offset, const constant ushort* p) { return ((const constant packed_ushort8*)p)[offset]; }
FN ushort16 vload16(size_t offset, const constant ushort* p) { return ((const constant packed_ushort16*)p)[offset]; }
FN ushort2 vload2(size_t offset, const generic ushort* p) { return ((const generic packed_ushort2*)p)[offset]; }
FN ushort4 vload4(size_t offset, const generic ushort* p) { return ((const generic packed_ushort4*)p)[offset]; }
FN ushort8 vload8(size_t offset, const generic ushort* p) { return ((const generic packed_ushort8*)p)[offset]; }
FN ushort16 vload16(size_t offset, const generic ushort* p) { return ((const generic packed_ushort16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(ushort2 x, size_t offset, global ushort* p) { ((global packed_ushort2*)p)[offset] = x; }
FN void vstore4(ushort4 x, size_t offset, global ushort* p) { ((global packed_ushort4*)p)[offset] = x; }
FN void vstore8(ushort8 x, size_t offset, global ushort* p) { ((global packed_ushort8*)p)[offset] = x; }
FN void vstore16(ushort16 x, size_t offset, global ushort* p) { ((global packed_ushort16*)p)[offset] = x; }
FN void vstore2(ushort2 x, size_t offset, local ushort* p) { ((local packed_ushort2*)p)[offset] = x; }
FN void vstore4(ushort4 x, size_t offset, local ushort* p) { ((local packed_ushort4*)p)[offset] = x; }
FN void vstore8(ushort8 x, size_t offset, local ushort* p) { ((local packed_ushort8*)p)[offset] = x; }
FN void vstore16(ushort16 x, size_t offset, local ushort* p) { ((local packed_ushort16*)p)[offset] = x; }
FN void vstore2(ushort2 x, size_t offset, private ushort* p) { ((private packed_ushort2*)p)[offset] = x; }
FN void vstore4(ushort4 x, size_t offset, private ushort* p) { ((private packed_ushort4*)p)[offset] = x; }
FN void vstore8(ushort8 x, size_t offset, private ushort* p) { ((private packed_ushort8*)p)[offset] = x; }
FN void vstore16(ushort16 x, size_t offset, private ushort* p) { ((private packed_ushort16*)p)[offset] = x; }
FN void vstore2(ushort2 x, size_t offset, generic ushort* p) { ((generic packed_ushort2*)p)[offset] = x; }
FN void vstore4(ushort4 x, size_t offset, generic ushort* p) { ((generic packed_ushort4*)p)[offset] = x; }
FN void vstore8(ushort8 x, size_t offset, generic ushort* p) { ((generic packed_ushort8*)p)[offset] = x; }
FN void vstore16(ushort16 x, size_t offset, generic ushort* p) { ((generic packed_ushort16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN ushort3 vload3(size_t offset, const global ushort* p) { p += 3 * offset; return (ushort3)(p[0], p[1], p[2]); }
FN ushort3 vload3(size_t offset, const local ushort* p) { p += 3 * offset; return (ushort3)(p[0], p[1], p[2]); }
FN ushort3 vload3(size_t offset, const private ushort* p) { p += 3 * offset; return (ushort3)(p[0], p[1], p[2]); }
FN ushort3 vload3(size_t offset, const constant ushort* p) { p += 3 * offset; return (ushort3)(p[0], p[1], p[2]); }
FN ushort3 vload3(size_t offset, const generic ushort* p) { p += 3 * offset; return (ushort3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(ushort3 x, size_t offset, global ushort* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(ushort3 x, size_t offset, local ushort* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(ushort3 x, size_t offset, private ushort* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(ushort3 x, size_t offset, generic ushort* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
