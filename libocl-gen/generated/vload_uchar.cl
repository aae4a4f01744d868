// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN uchar2 vload2(size_t offset, const global uchar* p) { return ((const global packed_uchar2*)p)[offset]; }
FN uchar4 vload4(size_t offset, const global uchar* p) { return ((const global packed_uchar4*)p)[offset]; }
FN uchar8 vload8(size_t offset, const global uchar* p) { return ((const global packed_uchar8*)p)[offset]; }
FN uchar16 vload16(size_t offset, const global uchar* p) { return ((const global packed_uchar16*)p)[offset]; }
FN uchar2 vload2(size_t offset, const local uchar* p) { return ((const local packed_uchar2*)p)[offset]; }
FN uchar4 vload4(size_t offset, const local uchar* p) { return ((const local packed_uchar4*)p)[offset]; }
FN uchar8 vload8(size_t offset, const local uchar* p) { return ((const local packed_uchar8*)p)[offset]; }
FN uchar16 vload16(size_t offset, const local uchar* p) { return ((const local packed_uchar16*)p)[offset]; }
FN uchar2 vload2(size_t offset, const private uchar* p) { return ((const private packed_uchar2*)p)[offset]; }
FN uchar4 vload4(size_t offset, const private uchar* p) { return ((const private packed_uchar4*)p)[offset]; }
FN uchar8 vload8(size_t offset, const private uchar* p) { return ((const private packed_uchar8*)p)[offset]; }
FN uchar16 vload16(size_t offset, const private uchar* p) { return ((const private packed_uchar16*)p)[offset]; }
FN uchar2 vload2(size_t offset, const constant uchar* p) { return ((const constant packed_uchar2*)p)[offset]; }
FN uchar4 vload4(size_t offset, const constant uchar* p) { return ((const constant packed_uchar4*)p)[offset]; }
FN uchar8 vload8(size_t offset, const constant uchar* p) { return ((const constant packed_uchar8*)p)[offset]; }
FN uchar16 vload16(size_t offset, const constant uchar* p) { return ((const constant packed_uchar16*)p)[offset]; }
FN uchar2 vload2(size_t offset, const generic uchar* p) { return ((const generic packed_uchar2*)p)[offset]; }
FN uchar4 vload4(size_t offset, const generic uchar* p) { return ((const generic packed_uchar4*)p)[offset]; }
FN uchar8 vload8(size_t offset, const generic uchar* p) { return ((const generic packed_uchar8*)p)[offset]; }
FN uchar16 vload16(size_t offset, const generic uchar* p) { return ((const generic packed_uchar16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(uchar2 x, size_t offset, global uchar* p) { ((global packed_uchar2*)p)[offset] = x; }
FN void vstore4(uchar4 x, size_t offset, global uchar* p) { ((global packed_uchar4*)p)[offset] = x; }
FN void vstore8(uchar8 x, size_t offset, global uchar* p) { ((global packed_uchar8*)p)[offset] = x; }
FN void vstore16(uchar16 x, size_t offset, global uchar* p) { ((global packed_uchar16*)p)[offset] = x; }
FN void vstore2(uchar2 x, size_t offset, local uchar* p) { ((local packed_uchar2*)p)[offset] = x; }
FN void vstore4(uchar4 x, size_t offset, local uchar* p) { ((local packed_uchar4*)p)[offset] = x; }
FN void vstore8(uchar8 x, size_t offset, local uchar* p) { ((local packed_uchar8*)p)[offset] = x; }
FN void vstore16(uchar16 x, size_t offset, local uchar* p) { ((local packed_uchar16*)p)[offset] = x; }
FN void vstore2(uchar2 x, size_t offset, private uchar* p) { ((private packed_uchar2*)p)[offset] = x; }
FN void vstore4(uchar4 x, size_t offset, private uchar* p) { ((private packed_uchar4*)p)[offset] = x; }
FN void vstore8(uchar8 x, size_t offset, private uchar* p) { ((private packed_uchar8*)p)[offset] = x; }
FN void vstore16(uchar16 x, size_t offset, private uchar* p) { ((private packed_uchar16*)p)[offset] = x; }
FN void vstore2(uchar2 x, size_t offset, generic uchar* p) { ((generic packed_uchar2*)p)[offset] = x; }
FN void vstore4(uchar4 x, size_t offset, generic uchar* p) { ((generic packed_uchar4*)p)[offset] = x; }
FN void vstore8(uchar8 x, size_t offset, generic uchar* p) { ((generic packed_uchar8*)p)[offset] = x; }
FN void vstore16(uchar16 x, size_t offset, generic uchar* p) { ((generic packed_uchar16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN uchar3 vload3(size_t offset, const global uchar* p) { p += 3 * offset; return (uchar3)(p[0], p[1], p[2]); }
FN uchar3 vload3(size_t offset, const local uchar* p) { p += 3 * offset; return (uchar3)(p[0], p[1], p[2]); }
FN uchar3 vload3(size_t offset, const private uchar* p) { p += 3 * offset; return (uchar3)(p[0], p[1], p[2]); }
FN uchar3 vload3(size_t offset, const constant uchar* p) { p += 3 * offset; return (uchar3)(p[0], p[1], p[2]); }
FN uchar3 vload3(size_t offset, const generic uchar* p) { p += 3 * offset; return (uchar3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(uchar3 x, size_t offset, global uchar* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(uchar3 x, size_t offset, local uchar* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(uchar3 x, size_t offset, private uchar* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(uchar3 x, size_t offset, generic uchar* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
