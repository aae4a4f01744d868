// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN double2 vload2(size_t offset, const global double* p) { return ((const global packed_double2*)p)[offset]; }
FN double4 vload4(size_t offset, const global double* p) { return ((const global packed_double4*)p)[offset]; }
FN double8 vload8(size_t offset, const global double* p) { return ((const global packed_double8*)p)[offset]; }
FN double16 vload16(size_t offset, const global double* p) { return ((const global packed_double16*)p)[offset]; }
FN double2 vload2(size_t offset, const local double* p) { return ((const local packed_double2*)p)[offset]; }
FN double4 vload4(size_t offset, const local double* p) { return ((const local packed_double4*)p)[offset]; }
FN double8 vload8(size_t offset, const local double* p) { return ((const local packed_double8*)p)[offset]; }
FN double16 vload16(size_t offset, const local double* p) { return ((const local packed_double16*)p)[offset]; }
FN double2 vload2(size_t offset, const private double* p) { return ((const private packed_double2*)p)[offset]; }
FN double4 vload4(size_t offset, const private double* p) { return ((const private packed_double4*)p)[offset]; }
FN double8 vload8(size_t offset, const private double* p) { return ((const private packed_double8*)p)[offset]; }
FN double16 vload16(size_t offset, const private double* p) { return ((const private packed_double16*)p)[offset]; }
FN double2 vload2(size_t offset, const constant double* p) { return ((const constant packed_double2*)p)[offset]; }
FN double4 vload4(size_t offset, const constant double* p) { return ((const constant packed_double4*)p)[offset]; }
FN double8 vload8(size_t offset, const constant double* p) { return ((const constant packed_double8*)p)[offset]; }
FN double16 vload16(size_t offset, const constant double* p) { return ((const constant packed_double16*)p)[offset]; }
FN double2 vload2(size_t offset, const generic double* p) { return ((const generic packed_double2*)p)[offset]; }
FN double4 vload4(size_t offset, const generic double* p) { return ((const generic packed_double4*)p)[offset]; }
FN double8 vload8(size_t offset, const generic double* p) { return ((const generic packed_double8*)p)[offset]; }
FN double16 vload16(size_t offset, const generic double* p) { return ((const generic packed_double16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(double2 x, size_t offset, global double* p) { ((global packed_double2*)p)[offset] = x; }
FN void vstore4(double4 x, size_t offset, global double* p) { ((global packed_double4*)p)[offset] = x; }
FN void vstore8(double8 x, size_t offset, global double* p) { ((global packed_double8*)p)[offset] = x; }
FN void vstore16(double16 x, size_t offset, global double* p) { ((global packed_double16*)p)[offset] = x; }
FN void vstore2(double2 x, size_t offset, local double* p) { ((local packed_double2*)p)[offset] = x; }
FN void vstore4(double4 x, size_t offset, local double* p) { ((local packed_double4*)p)[offset] = x; }
FN void vstore8(double8 x, size_t offset, local double* p) { ((local packed_double8*)p)[offset] = x; }
FN void vstore16(double16 x, size_t offset, local double* p) { ((local packed_double16*)p)[offset] = x; }
FN void vstore2(double2 x, size_t offset, private double* p) { ((private packed_double2*)p)[offset] = x; }
FN void vstore4(double4 x, size_t offset, private double* p) { ((private packed_double4*)p)[offset] = x; }
FN void vstore8(double8 x, size_t offset, private double* p) { ((private packed_double8*)p)[offset] = x; }
FN void vstore16(double16 x, size_t offset, private double* p) { ((private packed_double16*)p)[offset] = x; }
FN void vstore2(double2 x, size_t offset, generic double* p) { ((generic packed_double2*)p)[offset] = x; }
FN void vstore4(double4 x, size_t offset, generic double* p) { ((generic packed_double4*)p)[offset] = x; }
FN void vstore8(double8 x, size_t offset, generic double* p) { ((generic packed_double8*)p)[offset] = x; }
FN void vstore16(double16 x, size_t offset, generic double* p) { ((generic packed_double16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN double3 vload3(size_t offset, const global double* p) { p += 3 * offset; return (double3)(p[0], p[1], p[2]); }
FN double3 vload3(size_t offset, const local double* p) { p += 3 * offset; return (double3)(p[0], p[1], p[2]); }
FN double3 vload3(size_t offset, const private double* p) { p += 3 * offset; return (double3)(p[0], p[1], p[2]); }
FN double3 vload3(size_t offset, const constant double* p) { p += 3 * offset; return (double3)(p[0], p[1], p[2]); }
FN double3 vload3(size_t offset, const generic double* p) { p += 3 * offset; return (double3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(double3 x, size_t offset, global double* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(double3 x, size_t offset, local double* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(double3 x, size_t offset, private double* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(double3 x, size_t offset, generic double* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
