// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN int2 vload2(size_t offset, const global int* p) { return ((const global packed_int2*)p)[offset]; }
FN int4 vload4(size_t offset, const global int* p) { return ((const global packed_int4*)p)[offset]; }
FN int8 vload8(size_t offset, const global int* p) { return ((const global packed_int8*)p)[offset]; }
FN int16 vload16(size_t offset, const global int* p) { return ((const global packed_int16*)p)[offset]; }
FN int2 vload2(size_t offset, const local int* p) { return ((const local packed_int2*)p)[offset]; }
FN int4 vload4(size_t offset, const local int* p) { return ((const local packed_int4*)p)[offset]; }
FN int8 vload8(size_t offset, const local int* p) { return ((const local packed_int8*)p)[offset]; }
FN int16 vload16(size_t offset, const local int* p) { return ((const local packed_int16*)p)[offset]; }
FN int2 vload2(size_t offset, const private int* p) { return ((const private packed_int2*)p)[offset]; }
FN int4 vload4(size_t offset, const private int* p) { return ((const private packed_int4*)p)[offset]; }
FN int8 vload8(size_t offset, const private int* p) { return ((const private packed_int8*)p)[offset]; }
FN int16 vload16(size_t offset, const private int* p) { return ((const private packed_int16*)p)[offset]; }
FN int2 vload2(size_t offset, const constant int* p) { return ((const constant packed_int2*)p)[offset]; }
FN int4 vload4(size_t offset, const constant int* p) { return ((const constant packed_int4*)p)[offset]; }
FN int8 vload8(size_t offset, const constant int* p) { return ((const constant packed_int8*)p)[offset]; }
FN int16 vload16(size_t offset, const constant int* p) { return ((const constant packed_int16*)p)[offset]; }
FN int2 vload2(size_t offset, const generic int* p) { return ((const generic packed_int2*)p)[offset]; }
FN int4 vload4(size_t offset, const generic int* p) { return ((const generic packed_int4*)p)[offset]; }
FN int8 vload8(size_t offset, const generic int* p) { return ((const generic packed_int8*)p)[offset]; }
FN int16 vload16(size_t offset, const generic int* p) { return ((const generic packed_int16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(int2 x, size_t offset, global int* p) { ((global packed_int2*)p)[offset] = x; }
FN void vstore4(int4 x, size_t offset, global int* p) { ((global packed_int4*)p)[offset] = x; }
FN void vstore8(int8 x, size_t offset, global int* p) { ((global packed_int8*)p)[offset] = x; }
FN void vstore16(int16 x, size_t offset, global int* p) { ((global packed_int16*)p)[offset] = x; }
FN void vstore2(int2 x, size_t offset, local int* p) { ((local packed_int2*)p)[offset] = x; }
FN void vstore4(int4 x, size_t offset, local int* p) { ((local packed_int4*)p)[offset] = x; }
FN void vstore8(int8 x, size_t offset, local int* p) { ((local packed_int8*)p)[offset] = x; }
FN void vstore16(int16 x, size_t offset, local int* p) { ((local packed_int16*)p)[offset] = x; }
FN void vstore2(int2 x, size_t offset, private int* p) { ((private packed_int2*)p)[offset] = x; }
FN void vstore4(int4 x, size_t offset, private int* p) { ((private packed_int4*)p)[offset] = x; }
FN void vstore8(int8 x, size_t offset, private int* p) { ((private packed_int8*)p)[offset] = x; }
FN void vstore16(int16 x, size_t offset, private int* p) { ((private packed_int16*)p)[offset] = x; }
FN void vstore2(int2 x, size_t offset, generic int* p) { ((generic packed_int2*)p)[offset] = x; }
FN void vstore4(int4 x, size_t offset, generic int* p) { ((generic packed_int4*)p)[offset] = x; }
FN void vstore8(int8 x, size_t offset, generic int* p) { ((generic packed_int8*)p)[offset] = x; }
FN void vstore16(int16 x, size_t offset, generic int* p) { ((generic packed_int16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN int3 vload3(size_t offset, const global int* p) { p += 3 * offset; return (int3)(p[0], p[1], p[2]); }
FN int3 vload3(size_t offset, const local int* p) { p += 3 * offset; return (int3)(p[0], p[1], p[2]); }
FN int3 vload3(size_t offset, const private int* p) { p += 3 * offset; return (int3)(p[0], p[1], p[2]); }
FN int3 vload3(size_t offset, const constant int* p) { p += 3 * offset; return (int3)(p[0], p[1], p[2]); }
FN int3 vload3(size_t offset, const generic int* p) { p += 3 * offset; return (int3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(int3 x, size_t offset, global int* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(int3 x, size_t offset, local int* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(int3 x, size_t offset, private int* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(int3 x, size_t offset, generic int* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
