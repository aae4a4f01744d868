// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN long2 vload2(size_t offset, const global long* p) { return ((const global packed_long2*)p)[offset]; }
FN long4 vload4(size_t offset, const global long* p) { return ((const global packed_long4*)p)[offset]; }
FN long8 vload8(size_t offset, const global long* p) { return ((const global packed_long8*)p)[offset]; }
FN long16 vload16(size_t offset, const global long* p) { return ((const global packed_long16*)p)[offset]; }
FN long2 vload2(size_t offset, const local long* p) { return ((const local packed_long2*)p)[offset]; }
FN long4 vload4(size_t offset, const local long* p) { return ((const local packed_long4*)p)[offset]; }
FN long8 vload8(size_t offset, const local long* p) { return ((const local packed_long8*)p)[offset]; }
FN long16 vload16(size_t offset, const local long* p) { return ((const local packed_long16*)p)[offset]; }
FN long2 vload2(size_t offset, const private long* p) { return ((const private packed_long2*)p)[offset]; }
FN long4 vload4(size_t offset, const private long* p) { return ((const private packed_long4*)p)[offset]; }
FN long8 vload8(size_t offset, const private long* p) { return ((const private packed_long8*)p)[offset]; }
FN long16 vload16(size_t offset, const private long* p) { return ((const private packed_long16*)p)[offset]; }
FN long2 vload2(size_t offset, const constant long* p) { return ((const constant packed_long2*)p)[offset]; }
FN long4 vload4(size_t offset, const constant long* p) { return ((const constant packed_long4*)p)[offset]; }
FN long8 vload8(size_t offset, const constant long* p) { return ((const constant packed_long8*)p)[offset]; }
FN long16 vload16(size_t offset, const constant long* p) { return ((const constant packed_long16*)p)[offset]; }
FN long2 vload2(size_t offset, const generic long* p) { return ((const generic packed_long2*)p)[offset]; }
FN long4 vload4(size_t offset, const generic long* p) { return ((const generic packed_long4*)p)[offset]; }
FN long8 vload8(size_t offset, const generic long* p) { return ((const generic packed_long8*)p)[offset]; }
FN long16 vload16(size_t offset, const generic long* p) { return ((const generic packed_long16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(long2 x, size_t offset, global long* p) { ((global packed_long2*)p)[offset] = x; }
FN void vstore4(long4 x, size_t offset, global long* p) { ((global packed_long4*)p)[offset] = x; }
FN void vstore8(long8 x, size_t offset, global long* p) { ((global packed_long8*)p)[offset] = x; }
FN void vstore16(long16 x, size_t offset, global long* p) { ((global packed_long16*)p)[offset] = x; }
FN void vstore2(long2 x, size_t offset, local long* p) { ((local packed_long2*)p)[offset] = x; }
FN void vstore4(long4 x, size_t offset, local long* p) { ((local packed_long4*)p)[offset] = x; }
FN void vstore8(long8 x, size_t offset, local long* p) { ((local packed_long8*)p)[offset] = x; }
FN void vstore16(long16 x, size_t offset, local long* p) { ((local packed_long16*)p)[offset] = x; }
FN void vstore2(long2 x, size_t offset, private long* p) { ((private packed_long2*)p)[offset] = x; }
FN void vstore4(long4 x, size_t offset, private long* p) { ((private packed_long4*)p)[offset] = x; }
FN void vstore8(long8 x, size_t offset, private long* p) { ((private packed_long8*)p)[offset] = x; }
FN void vstore16(long16 x, size_t offset, private long* p) { ((private packed_long16*)p)[offset] = x; }
FN void vstore2(long2 x, size_t offset, generic long* p) { ((generic packed_long2*)p)[offset] = x; }
FN void vstore4(long4 x, size_t offset, generic long* p) { ((generic packed_long4*)p)[offset] = x; }
FN void vstore8(long8 x, size_t offset, generic long* p) { ((generic packed_long8*)p)[offset] = x; }
FN void vstore16(long16 x, size_t offset, generic long* p) { ((generic packed_long16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN long3 vload3(size_t offset, const global long* p) { p += 3 * offset; return (long3)(p[0], p[1], p[2]); }
FN long3 vload3(size_t offset, const local long* p) { p += 3 * offset; return (long3)(p[0], p[1], p[2]); }
FN long3 vload3(size_t offset, const private long* p) { p += 3 * offset; return (long3)(p[0], p[1], p[2]); }
FN long3 vload3(size_t offset, const constant long* p) { p += 3 * offset; return (long3)(p[0], p[1], p[2]); }
FN long3 vload3(size_t offset, const generic long* p) { p += 3 * offset; return (long3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(long3 x, size_t offset, global long* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(long3 x, size_t offset, local long* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(long3 x, size_t offset, private long* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(long3 x, size_t offset, generic long* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
