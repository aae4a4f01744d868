// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN short2 vload2(size_t offset, const global short* p) { return ((const global packed_short2*)p)[offset]; }
FN short4 vload4(size_t offset, const global short* p) { return ((const global packed_short4*)p)[offset]; }
FN short8 vload8(size_t offset, const global short* p) { return ((const global packed_short8*)p)[offset]; }
FN short16 vload16(size_t offset, const global short* p) { return ((const global packed_short16*)p)[offset]; }
FN short2 vload2(size_t offset, const local short* p) { return ((const local packed_short2*)p)[offset]; }
FN short4 vload4(size_t offset, const local short* p) { return ((const local packed_short4*)p)[offset]; }
FN short8 vload8(size_t offset, const local short* p) { return ((const local packed_short8*)p)[offset]; }
FN short16 vload16(size_t offset, const local short* p) { return ((const local packed_short16*)p)[offset]; }
FN short2 vload2(size_t offset, const private short* p) { return ((const private packed_short2*)p)[offset]; }
FN short4 vload4(size_t offset, const private short* p) { return ((const private packed_short4*)p)[offset]; }
FN short8 vload8(size_t offset, const private short* p) { return ((const private packed_short8*)p)[offset]; }
FN short16 vload16(size_t offset, const private short* p) { return ((const private packed_short16*)p)[offset]; }
FN short2 vload2(size_t offset, const constant short* p) { return ((const constant packed_short2*)p)[offset]; }
FN short4 vload4(size_t offset, const constant short* p) { return ((const constant packed_short4*)p)[offset]; }
FN short8 vload8(size_t offset, const constant short* p) { return ((const constant packed_short8*)p)[offset]; }
FN short16 vload16(size_t offset, const constant short* p) { return ((const constant packed_short16*)p)[offset]; }
FN short2 vload2(size_t offset, const generic short* p) { return ((const generic packed_short2*)p)[offset]; }
FN short4 vload4(size_t offset, const generic short* p) { return ((const generic packed_short4*)p)[offset]; }
FN short8 vload8(size_t offset, const generic short* p) { return ((const generic packed_short8*)p)[offset]; }
FN short16 vload16(size_t offset, const generic short* p) { return ((const generic packed_short16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(short2 x, size_t offset, global short* p) { ((global packed_short2*)p)[offset] = x; }
FN void vstore4(short4 x, size_t offset, global short* p) { ((global packed_short4*)p)[offset] = x; }
FN void vstore8(short8 x, size_t offset, global short* p) { ((global packed_short8*)p)[offset] = x; }
FN void vstore16(short16 x, size_t offset, global short* p) { ((global packed_short16*)p)[offset] = x; }
FN void vstore2(short2 x, size_t offset, local short* p) { ((local packed_short2*)p)[offset] = x; }
FN void vstore4(short4 x, size_t offset, local short* p) { ((local packed_short4*)p)[offset] = x; }
FN void vstore8(short8 x, size_t offset, local short* p) { ((local packed_short8*)p)[offset] = x; }
FN void vstore16(short16 x, size_t offset, local short* p) { ((local packed_short16*)p)[offset] = x; }
FN void vstore2(short2 x, size_t offset, private short* p) { ((private packed_short2*)p)[offset] = x; }
FN void vstore4(short4 x, size_t offset, private short* p) { ((private packed_short4*)p)[offset] = x; }
FN void vstore8(short8 x, size_t offset, private short* p) { ((private packed_short8*)p)[offset] = x; }
FN void vstore16(short16 x, size_t offset, private short* p) { ((private packed_short16*)p)[offset] = x; }
FN void vstore2(short2 x, size_t offset, generic short* p) { ((generic packed_short2*)p)[offset] = x; }
FN void vstore4(short4 x, size_t offset, generic short* p) { ((generic packed_short4*)p)[offset] = x; }
FN void vstore8(short8 x, size_t offset, generic short* p) { ((generic packed_short8*)p)[offset] = x; }
FN void vstore16(short16 x, size_t offset, generic short* p) { ((generic packed_short16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN short3 vload3(size_t offset, const global short* p) { p += 3 * offset; return (short3)(p[0], p[1], p[2]); }
FN short3 vload3(size_t offset, const local short* p) { p += 3 * offset; return (short3)(p[0], p[1], p[2]); }
FN short3 vload3(size_t offset, const private short* p) { p += 3 * offset; return (short3)(p[0], p[1], p[2]); }
FN short3 vload3(size_t offset, const constant short* p) { p += 3 * offset; return (short3)(p[0], p[1], p[2]); }
FN short3 vload3(size_t offset, const generic short* p) { p += 3 * offset; return (short3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(short3 x, size_t offset, global short* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(short3 x, size_t offset, local short* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(short3 x, size_t offset, private short* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(short3 x, size_t offset, generic short* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
