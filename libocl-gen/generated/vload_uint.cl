// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN uint2 vload2(size_t offset, const global uint* p) { return ((const global packed_uint2*)p)[offset]; }
FN uint4 vload4(size_t offset, const global uint* p) { return ((const global packed_uint4*)p)[offset]; }
FN uint8 vload8(size_t offset, const global uint* p) { return ((const global packed_uint8*)p)[offset]; }
FN uint16 vload16(size_t offset, const global uint* p) { return ((const global packed_uint16*)p)[offset]; }
FN uint2 vload2(size_t offset, const local uint* p) { return ((const local packed_uint2*)p)[offset]; }
FN uint4 vload4(size_t offset, const local uint* p) { return ((const local packed_uint4*)p)[offset]; }
FN uint8 vload8(size_t offset, const local uint* p) { return ((const local packed_uint8*)p)[offset]; }
FN uint16 vload16(size_t offset, const local uint* p) { return ((const local packed_uint16*)p)[offset]; }
FN uint2 vload2(size_t offset, const private uint* p) { return ((const private packed_uint2*)p)[offset]; }
FN uint4 vload4(size_t offset, const private uint* p) { return ((const private packed_uint4*)p)[offset]; }
FN uint8 vload8(size_t offset, const private uint* p) { return ((const private packed_uint8*)p)[offset]; }
FN uint16 vload16(size_t offset, const private uint* p) { return ((const private packed_uint16*)p)[offset]; }
FN uint2 vload2(size_t offset, const constant uint* p) { return ((const constant packed_uint2*)p)[offset]; }
FN uint4 vload4(size_t offset, const constant uint* p) { return ((const constant packed_uint4*)p)[offset]; }
FN uint8 vload8(size_t offset, const constant uint* p) { return ((const constant packed_uint8*)p)[offset]; }
FN uint16 vload16(size_t offset, const constant uint* p) { return ((const constant packed_uint16*)p)[offset]; }
FN uint2 vload2(size_t offset, const generic uint* p) { return ((const generic packed_uint2*)p)[offset]; }
FN uint4 vload4(size_t offset, const generic uint* p) { return ((const generic packed_uint4*)p)[offset]; }
FN uint8 vload8(size_t offset, const generic uint* p) { return ((const generic packed_uint8*)p)[offset]; }
FN uint16 vload16(size_t offset, const generic uint* p) { return ((const generic packed_uint16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(uint2 x, size_t offset, global uint* p) { ((global packed_uint2*)p)[offset] = x; }
FN void vstore4(uint4 x, size_t offset, global uint* p) { ((global packed_uint4*)p)[offset] = x; }
FN void vstore8(uint8 x, size_t offset, global uint* p) { ((global packed_uint8*)p)[offset] = x; }
FN void vstore16(uint16 x, size_t offset, global uint* p) { ((global packed_uint16*)p)[offset] = x; }
FN void vstore2(uint2 x, size_t offset, local uint* p) { ((local packed_uint2*)p)[offset] = x; }
FN void vstore4(uint4 x, size_t offset, local uint* p) { ((local packed_uint4*)p)[offset] = x; }
FN void vstore8(uint8 x, size_t offset, local uint* p) { ((local packed_uint8*)p)[offset] = x; }
FN void vstore16(uint16 x, size_t offset, local uint* p) { ((local packed_uint16*)p)[offset] = x; }
FN void vstore2(uint2 x, size_t offset, private uint* p) { ((private packed_uint2*)p)[offset] = x; }
FN void vstore4(uint4 x, size_t offset, private uint* p) { ((private packed_uint4*)p)[offset] = x; }
FN void vstore8(uint8 x, size_t offset, private uint* p) { ((private packed_uint8*)p)[offset] = x; }
FN void vstore16(uint16 x, size_t offset, private uint* p) { ((private packed_uint16*)p)[offset] = x; }
FN void vstore2(uint2 x, size_t offset, generic uint* p) { ((generic packed_uint2*)p)[offset] = x; }
FN void vstore4(uint4 x, size_t offset, generic uint* p) { ((generic packed_uint4*)p)[offset] = x; }
FN void vstore8(uint8 x, size_t offset, generic uint* p) { ((generic packed_uint8*)p)[offset] = x; }
FN void vstore16(uint16 x, size_t offset, generic uint* p) { ((generic packed_uint16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN uint3 vload3(size_t offset, const global uint* p) { p += 3 * offset; return (uint3)(p[0], p[1], p[2]); }
FN uint3 vload3(size_t offset, const local uint* p) { p += 3 * offset; return (uint3)(p[0], p[1], p[2]); }
FN uint3 vload3(size_t offset, const private uint* p) { p += 3 * offset; return (uint3)(p[0], p[1], p[2]); }
FN uint3 vload3(size_t offset, const constant uint* p) { p += 3 * offset; return (uint3)(p[0], p[1], p[2]); }
FN uint3 vload3(size_t offset, const generic uint* p) { p += 3 * offset; return (uint3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(uint3 x, size_t offset, global uint* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(uint3 x, size_t offset, local uint* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(uint3 x, size_t offset, private uint* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(uint3 x, size_t offset, generic uint* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
