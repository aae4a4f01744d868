// Vector loads and stores. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/vload.toml, libocl-gen/algorithms/vload.cl.

#include "libocl.h"

#include "vload.h"

// $Tn vload$n(size_t offset, const $space $T* p)
FN float2 vload2(size_t offset, const global float* p) { return ((const global packed_float2*)p)[offset]; }
FN float4 vload4(size_t offset, const global float* p) { return ((const global packed_float4*)p)[offset]; }
FN float8 vload8(size_t offset, const global float* p) { return ((const global packed_float8*)p)[offset]; }
FN float16 vload16(size_t offset, const global float* p) { return ((const global packed_float16*)p)[offset]; }
FN float2 vload2(size_t offset, const local float* p) { return ((const local packed_float2*)p)[offset]; }
FN float4 vload4(size_t offset, const local float* p) { return ((const local packed_float4*)p)[offset]; }
FN float8 vload8(size_t offset, const local float* p) { return ((const local packed_float8*)p)[offset]; }
FN float16 vload16(size_t offset, const local float* p) { return ((const local packed_float16*)p)[offset]; }
FN float2 vload2(size_t offset, const private float* p) { return ((const private packed_float2*)p)[offset]; }
FN float4 vload4(size_t offset, const private float* p) { return ((const private packed_float4*)p)[offset]; }
FN float8 vload8(size_t offset, const private float* p) { return ((const private packed_float8*)p)[offset]; }
FN float16 vload16(size_t offset, const private float* p) { return ((const private packed_float16*)p)[offset]; }
FN float2 vload2(size_t offset, const constant float* p) { return ((const constant packed_float2*)p)[offset]; }
FN float4 vload4(size_t offset, const constant float* p) { return ((const constant packed_float4*)p)[offset]; }
FN float8 vload8(size_t offset, const constant float* p) { return ((const constant packed_float8*)p)[offset]; }
FN float16 vload16(size_t offset, const constant float* p) { return ((const constant packed_float16*)p)[offset]; }
FN float2 vload2(size_t offset, const generic float* p) { return ((const generic packed_float2*)p)[offset]; }
FN float4 vload4(size_t offset, const generic float* p) { return ((const generic packed_float4*)p)[offset]; }
FN float8 vload8(size_t offset, const generic float* p) { return ((const generic packed_float8*)p)[offset]; }
FN float16 vload16(size_t offset, const generic float* p) { return ((const generic packed_float16*)p)[offset]; }

// void vstore$n($Tn x, size_t offset, $space $T* p)
FN void vstore2(float2 x, size_t offset, global float* p) { ((global packed_float2*)p)[offset] = x; }
FN void vstore4(float4 x, size_t offset, global float* p) { ((global packed_float4*)p)[offset] = x; }
FN void vstore8(float8 x, size_t offset, global float* p) { ((global packed_float8*)p)[offset] = x; }
FN void vstore16(float16 x, size_t offset, global float* p) { ((global packed_float16*)p)[offset] = x; }
FN void vstore2(float2 x, size_t offset, local float* p) { ((local packed_float2*)p)[offset] = x; }
FN void vstore4(float4 x, size_t offset, local float* p) { ((local packed_float4*)p)[offset] = x; }
FN void vstore8(float8 x, size_t offset, local float* p) { ((local packed_float8*)p)[offset] = x; }
FN void vstore16(float16 x, size_t offset, local float* p) { ((local packed_float16*)p)[offset] = x; }
FN void vstore2(float2 x, size_t offset, private float* p) { ((private packed_float2*)p)[offset] = x; }
FN void vstore4(float4 x, size_t offset, private float* p) { ((private packed_float4*)p)[offset] = x; }
FN void vstore8(float8 x, size_t offset, private float* p) { ((private packed_float8*)p)[offset] = x; }
FN void vstore16(float16 x, size_t offset, private float* p) { ((private packed_float16*)p)[offset] = x; }
FN void vstore2(float2 x, size_t offset, generic float* p) { ((generic packed_float2*)p)[offset] = x; }
FN void vstore4(float4 x, size_t offset, generic float* p) { ((generic packed_float4*)p)[offset] = x; }
FN void vstore8(float8 x, size_t offset, generic float* p) { ((generic packed_float8*)p)[offset] = x; }
FN void vstore16(float16 x, size_t offset, generic float* p) { ((generic packed_float16*)p)[offset] = x; }

// ${T}3 vload3(size_t offset, const $space $T* p)
FN float3 vload3(size_t offset, const global float* p) { p += 3 * offset; return (float3)(p[0], p[1], p[2]); }
FN float3 vload3(size_t offset, const local float* p) { p += 3 * offset; return (float3)(p[0], p[1], p[2]); }
FN float3 vload3(size_t offset, const private float* p) { p += 3 * offset; return (float3)(p[0], p[1], p[2]); }
FN float3 vload3(size_t offset, const constant float* p) { p += 3 * offset; return (float3)(p[0], p[1], p[2]); }
FN float3 vload3(size_t offset, const generic float* p) { p += 3 * offset; return (float3)(p[0], p[1], p[2]); }

// void vstore3(${T}3 x, size_t offset, $space $T* p)
FN void vstore3(float3 x, size_t offset, global float* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(float3 x, size_t offset, local float* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(float3 x, size_t offset, private float* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
FN void vstore3(float3 x, size_t offset, generic float* p) { p += 3 * offset; p[0] = x.x; p[1] = x.y; p[2] = x.z; }
