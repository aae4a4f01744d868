// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN ulong2 vload2(size_t offset, const global ulong* p) { return ((const global packed_ulong2*)p)[offset]; }
FN ulong4 vload4(size_t offset, const global ulong* p) { return ((const global packed_ulong4*)p)[offset]; }
FN ulong8 vload8(size_t offset, const global ulong* p) { return ((const global packed_ulong8*)p)[offset]; }
FN ulong16 vload16(size_t offset, const global ulong* p) { return ((const global packed_ulong16*)p)[offset]; }
FN ulong2 vload2(size_t offset, const local ulong* p) { return ((const local packed_ulong2*)p)[offset]; }
FN ulong4 vload4(size_t offset, const local ulong* p) { return ((const local packed_ulong4*)p)[offset]; }
FN ulong8 vload8(size_t offset, const local ulong* p) { return ((const local packed_ulong8*)p)[offset]; }
FN ulong16 vload16(size_t offset, const local ulong* p) { return ((const local packed_ulong16*)p)[offset]; }
FN ulong2 vload2(size_t offset, const private ulong* p) { return ((const private packed_ulong2*)p)[offset]; }
FN ulong4 vload4(size_t offset, const private ulong* p) { return ((const private packed_ulong4*)p)[offset]; }
FN ulong8 vload8(size_t offset, const private ulong* p) { return ((const private packed_ulong8*)p)[offset]; }
FN ulong16 vload16(size_t offset, const private ulong* p) { return ((const private packed_ulong16*)p)[offset]; }
FN ulong2 vload2(size_t offset, const constant ulong* p) { return ((const constant packed_ulong2*)p)[offset]; }
FN ulong4 vload4(size_t offset, const constant ulong* p) { return ((const constant packed_ulong4*)p)[offset]; }
FN ulong8 vload8(size_t offset, const constant ulong* p) { return ((const constant packed_ulong8*)p)[offset]; }
FN ulong16 vload16(size_t offset, const constant ulong* p) { return ((const constant packed_ulong16*)p)[offset]; }
FN ulong2 vload2(size_t offset, const generic ulong* p) { return ((const generic packed_ulong2*)p)[offset]; }
FN ulong4 vload4(size_t offset, const generic ulong* p) { return ((const generic packed_ulong4*)p)[offset]; }
FN ulong8 vload8(size_t offset, const generic ulong* p) { return ((const generic packed_ulong8*)p)[offset]; }
FN ulong16 vload16(size_t offset, const generic ulong* p) { return ((const generic packed_ulong16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(ulong2 x, size_t offset, global ulong* p) { ((global packed_ulong2*)p)[offset] = x; }
FN void vstore4(ulong4 x, size_t offset, global ulong* p) { ((global packed_ulong4*)p)[offset] = x; }
FN void vstore8(ulong8 x, size_t offset, global ulong* p) { ((global packed_ulong8*)p)[offset] = x; }
FN void vstore16(ulong16 x, size_t offset, global ulong* p) { ((global packed_ulong16*)p)[offset] = x; }
FN void vstore2(ulong2 x, size_t offset, local ulong* p) { ((local packed_ulong2*)p)[offset] = x; }
FN void vstore4(ulong4 x, size_t offset, local ulong* p) { ((local packed_ulong4*)p)[offset] = x; }
FN void vstore8(ulong8 x, size_t offset, local ulong* p) { ((local packed_ulong8*)p)[offset] = x; }
FN void vstore16(ulong16 x, size_t offset, local ulong* p) { ((local packed_ulong16*)p)[offset] = x; }
FN void vstore2(ulong2 x, size_t offset, private ulong* p) { ((private packed_ulong2*)p)[offset] = x; }
FN void vstore4(ulong4 x, size_t offset, private ulong* p) { ((private packed_ulong4*)p)[offset] = x; }
FN void vstore8(ulong8 x, size_t offset, private ulong* p) { ((private packed_ulong8*)p)[offset] = x; }
FN void vstore16(ulong16 x, size_t offset, private ulong* p) { ((private packed_ulong16*)p)[offset] = x; }
FN void vstore2(ulong2 x, size_t offset, generic ulong* p) { ((generic packed_ulong2*)p)[offset] = x; }
FN void vstore4(ulong4 x, size_t offset, generic ulong* p) { ((generic packed_ulong4*)p)[offset] = x; }
FN void vstore8(ulong8 x, size_t offset, generic ulong* p) { ((generic packed_ulong8*)p)[offset] = x; }
FN void vstore16(ulong16 x, size_t offset, generic ulong* p) { ((generic packed_ulong16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN ulong3 vload3(size_t offset, const global ulong* p) { p += 3 * offset; return (ulong3)(p[0], p[1], p[2]); }
FN ulong3 vload3(size_t offset, const local ulong* p) { p += 3 * offset; return (ulong3)(p[0], p[1], p[2]); }
FN ulong3 vload3(size_t offset, const private ulong* p) { p += 3 * offset; return (ulong3)(p[0], p[1], p[2]); }
FN ulong3 vload3(size_t offset, const constant ulong* p) { p += 3 * offset; return (ulong3)(p[0], p[1], p[2]); }
FN ulong3 vload3(size_t offset, const generic ulong* p) { p += 3 * offset; return (ulong3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(ulong3 x, size_t offset, global ulong* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(ulong3 x, size_t offset, local ulong* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(ulong3 x, size_t offset, private ulong* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(ulong3 x, size_t offset, generic ulong* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
