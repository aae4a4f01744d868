// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN char2 vload2(size_t offset, const global char* p) { return ((const global packed_char2*)p)[offset]; }
FN char4 vload4(size_t offset, const global char* p) { return ((const global packed_char4*)p)[offset]; }
FN char8 vload8(size_t offset, const global char* p) { return ((const global packed_char8*)p)[offset]; }
FN char16 vload16(size_t offset, const global char* p) { return ((const global packed_char16*)p)[offset]; }
FN char2 vload2(size_t offset, const local char* p) { return ((const local packed_char2*)p)[offset]; }
FN char4 vload4(size_t offset, const local char* p) { return ((const local packed_char4*)p)[offset]; }
FN char8 vload8(size_t offset, const local char* p) { return ((const local packed_char8*)p)[offset]; }
FN char16 vload16(size_t offset, const local char* p) { return ((const local packed_char16*)p)[offset]; }
FN char2 vload2(size_t offset, const private char* p) { return ((const private packed_char2*)p)[offset]; }
FN char4 vload4(size_t offset, const private char* p) { return ((const private packed_char4*)p)[offset]; }
FN char8 vload8(size_t offset, const private char* p) { return ((const private packed_char8*)p)[offset]; }
FN char16 vload16(size_t offset, const private char* p) { return ((const private packed_char16*)p)[offset]; }
FN char2 vload2(size_t offset, const constant char* p) { return ((const constant packed_char2*)p)[offset]; }
FN char4 vload4(size_t offset, const constant char* p) { return ((const constant packed_char4*)p)[offset]; }
FN char8 vload8(size_t offset, const constant char* p) { return ((const constant packed_char8*)p)[offset]; }
FN char16 vload16(size_t offset, const constant char* p) { return ((const constant packed_char16*)p)[offset]; }
FN char2 vload2(size_t offset, const generic char* p) { return ((const generic packed_char2*)p)[offset]; }
FN char4 vload4(size_t offset, const generic char* p) { return ((const generic packed_char4*)p)[offset]; }
FN char8 vload8(size_t offset, const generic char* p) { return ((const generic packed_char8*)p)[offset]; }
FN char16 vload16(size_t offset, const generic char* p) { return ((const generic packed_char16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(char2 x, size_t offset, global char* p) { ((global packed_char2*)p)[offset] = x; }
FN void vstore4(char4 x, size_t offset, global char* p) { ((global packed_char4*)p)[offset] = x; }
FN void vstore8(char8 x, size_t offset, global char* p) { ((global packed_char8*)p)[offset] = x; }
FN void vstore16(char16 x, size_t offset, global char* p) { ((global packed_char16*)p)[offset] = x; }
FN void vstore2(char2 x, size_t offset, local char* p) { ((local packed_char2*)p)[offset] = x; }
FN void vstore4(char4 x, size_t offset, local char* p) { ((local packed_char4*)p)[offset] = x; }
FN void vstore8(char8 x, size_t offset, local char* p) { ((local packed_char8*)p)[offset] = x; }
FN void vstore16(char16 x, size_t offset, local char* p) { ((local packed_char16*)p)[offset] = x; }
FN void vstore2(char2 x, size_t offset, private char* p) { ((private packed_char2*)p)[offset] = x; }
FN void vstore4(char4 x, size_t offset, private char* p) { ((private packed_char4*)p)[offset] = x; }
FN void vstore8(char8 x, size_t offset, private char* p) { ((private packed_char8*)p)[offset] = x; }
FN void vstore16(char16 x, size_t offset, private char* p) { ((private packed_char16*)p)[offset] = x; }
FN void vstore2(char2 x, size_t offset, generic char* p) { ((generic packed_char2*)p)[offset] = x; }
FN void vstore4(char4 x, size_t offset, generic char* p) { ((generic packed_char4*)p)[offset] = x; }
FN void vstore8(char8 x, size_t offset, generic char* p) { ((generic packed_char8*)p)[offset] = x; }
FN void vstore16(char16 x, size_t offset, generic char* p) { ((generic packed_char16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN char3 vload3(size_t offset, const global char* p) { p += 3 * offset; return (char3)(p[0], p[1], p[2]); }
FN char3 vload3(size_t offset, const local char* p) { p += 3 * offset; return (char3)(p[0], p[1], p[2]); }
FN char3 vload3(size_t offset, const private char* p) { p += 3 * offset; return (char3)(p[0], p[1], p[2]); }
FN char3 vload3(size_t offset, const constant char* p) { p += 3 * offset; return (char3)(p[0], p[1], p[2]); }
FN char3 vload3(size_t offset, const generic char* p) { p += 3 * offset; return (char3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(char3 x, size_t offset, global char* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(char3 x, size_t offset, local char* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(char3 x, size_t offset, private char* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(char3 x, size_t offset, generic char* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
