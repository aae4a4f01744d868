// Asynchronous copies and prefetch. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/async_copy.toml, libocl-gen/algorithms/group.cl, libocl-gen/algorithms/async_copy.cl.

#include "libocl.h"

#include "group.h"

// Shares `count` indices out among the group. One side of a copy is local, so the count is small.
#define SHARED_OUT(i, count) NO_UNROLL for (uint i = get_local_linear_id(); i < (uint)count; i += group_size())

// The factors keep a difference in one argument from cancelling that in another.
HELPER event_t note_copy(ulong to, ulong from, ulong count, ulong stride, event_t event) {
    __gen_note_same(((to * 1000003 + from) * 1000003 + count) * 1000003 + stride);
    return __gen_note_copy(event);
}

// event_t async_work_group_copy($way $Tn* to, const ${way.from} $Tn* from, size_t count, event_t event)
FN event_t async_work_group_copy(local char* to, const global char* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local char2* to, const global char2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local char3* to, const global char3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local char4* to, const global char4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local char8* to, const global char8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local char16* to, const global char16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uchar* to, const global uchar* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uchar2* to, const global uchar2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uchar3* to, const global uchar3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uchar4* to, const global uchar4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uchar8* to, const global uchar8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uchar16* to, const global uchar16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local short* to, const global short* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local short2* to, const global short2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local short3* to, const global short3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local short4* to, const global short4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local short8* to, const global short8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local short16* to, const global short16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ushort* to, const global ushort* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ushort2* to, const global ushort2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ushort3* to, const global ushort3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ushort4* to, const global ushort4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ushort8* to, const global ushort8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ushort16* to, const global ushort16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local int* to, const global int* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local int2* to, const global int2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local int3* to, const global int3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local int4* to, const global int4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local int8* to, const global int8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local int16* to, const global int16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uint* to, const global uint* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uint2* to, const global uint2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uint3* to, const global uint3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uint4* to, const global uint4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uint8* to, const global uint8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local uint16* to, const global uint16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local long* to, const global long* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local long2* to, const global long2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local long3* to, const global long3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local long4* to, const global long4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local long8* to, const global long8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local long16* to, const global long16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ulong* to, const global ulong* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ulong2* to, const global ulong2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ulong3* to, const global ulong3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ulong4* to, const global ulong4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ulong8* to, const global ulong8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local ulong16* to, const global ulong16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local half* to, const global half* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local half2* to, const global half2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local half3* to, const global half3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local half4* to, const global half4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local half8* to, const global half8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local half16* to, const global half16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local float* to, const global float* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local float2* to, const global float2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local float3* to, const global float3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local float4* to, const global float4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local float8* to, const global float8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local float16* to, const global float16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local double* to, const global double* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local double2* to, const global double2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local double3* to, const global double3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local double4* to, const global double4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local double8* to, const global double8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(local double16* to, const global double16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global char* to, const local char* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global char2* to, const local char2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global char3* to, const local char3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global char4* to, const local char4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global char8* to, const local char8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global char16* to, const local char16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uchar* to, const local uchar* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uchar2* to, const local uchar2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uchar3* to, const local uchar3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uchar4* to, const local uchar4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uchar8* to, const local uchar8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uchar16* to, const local uchar16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global short* to, const local short* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global short2* to, const local short2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global short3* to, const local short3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global short4* to, const local short4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global short8* to, const local short8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global short16* to, const local short16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ushort* to, const local ushort* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ushort2* to, const local ushort2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ushort3* to, const local ushort3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ushort4* to, const local ushort4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ushort8* to, const local ushort8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ushort16* to, const local ushort16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global int* to, const local int* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global int2* to, const local int2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global int3* to, const local int3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global int4* to, const local int4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global int8* to, const local int8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global int16* to, const local int16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uint* to, const local uint* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uint2* to, const local uint2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uint3* to, const local uint3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uint4* to, const local uint4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uint8* to, const local uint8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global uint16* to, const local uint16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global long* to, const local long* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global long2* to, const local long2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global long3* to, const local long3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global long4* to, const local long4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global long8* to, const local long8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global long16* to, const local long16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ulong* to, const local ulong* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ulong2* to, const local ulong2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ulong3* to, const local ulong3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ulong4* to, const local ulong4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ulong8* to, const local ulong8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global ulong16* to, const local ulong16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global half* to, const local half* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global half2* to, const local half2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global half3* to, const local half3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global half4* to, const local half4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global half8* to, const local half8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global half16* to, const local half16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global float* to, const local float* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global float2* to, const local float2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global float3* to, const local float3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global float4* to, const local float4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global float8* to, const local float8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global float16* to, const local float16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global double* to, const local double* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global double2* to, const local double2* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global double3* to, const local double3* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global double4* to, const local double4* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global double8* to, const local double8* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }
FN event_t async_work_group_copy(global double16* to, const local double16* from, size_t count, event_t event) { return async_work_group_strided_copy(to, from, count, 1, event); }

// event_t async_work_group_strided_copy($way $Tn* to, const ${way.from} $Tn* from, size_t count, size_t stride, event_t event)
FN event_t async_work_group_strided_copy(local char* to, const global char* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local char2* to, const global char2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local char3* to, const global char3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local char4* to, const global char4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local char8* to, const global char8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local char16* to, const global char16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uchar* to, const global uchar* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uchar2* to, const global uchar2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uchar3* to, const global uchar3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uchar4* to, const global uchar4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uchar8* to, const global uchar8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uchar16* to, const global uchar16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local short* to, const global short* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local short2* to, const global short2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local short3* to, const global short3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local short4* to, const global short4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local short8* to, const global short8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local short16* to, const global short16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ushort* to, const global ushort* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ushort2* to, const global ushort2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ushort3* to, const global ushort3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ushort4* to, const global ushort4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ushort8* to, const global ushort8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ushort16* to, const global ushort16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local int* to, const global int* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local int2* to, const global int2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local int3* to, const global int3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local int4* to, const global int4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local int8* to, const global int8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local int16* to, const global int16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uint* to, const global uint* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uint2* to, const global uint2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uint3* to, const global uint3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uint4* to, const global uint4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uint8* to, const global uint8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local uint16* to, const global uint16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local long* to, const global long* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local long2* to, const global long2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local long3* to, const global long3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local long4* to, const global long4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local long8* to, const global long8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local long16* to, const global long16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ulong* to, const global ulong* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ulong2* to, const global ulong2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ulong3* to, const global ulong3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ulong4* to, const global ulong4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ulong8* to, const global ulong8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local ulong16* to, const global ulong16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local half* to, const global half* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local half2* to, const global half2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local half3* to, const global half3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local half4* to, const global half4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local half8* to, const global half8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local half16* to, const global half16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local float* to, const global float* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local float2* to, const global float2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local float3* to, const global float3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local float4* to, const global float4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local float8* to, const global float8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local float16* to, const global float16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local double* to, const global double* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local double2* to, const global double2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local double3* to, const global double3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local double4* to, const global double4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local double8* to, const global double8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(local double16* to, const global double16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i] = from[i * stride]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global char* to, const local char* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global char2* to, const local char2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global char3* to, const local char3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global char4* to, const local char4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global char8* to, const local char8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global char16* to, const local char16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uchar* to, const local uchar* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uchar2* to, const local uchar2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uchar3* to, const local uchar3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uchar4* to, const local uchar4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uchar8* to, const local uchar8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uchar16* to, const local uchar16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global short* to, const local short* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global short2* to, const local short2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global short3* to, const local short3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global short4* to, const local short4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global short8* to, const local short8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global short16* to, const local short16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ushort* to, const local ushort* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ushort2* to, const local ushort2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ushort3* to, const local ushort3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ushort4* to, const local ushort4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ushort8* to, const local ushort8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ushort16* to, const local ushort16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global int* to, const local int* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global int2* to, const local int2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global int3* to, const local int3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global int4* to, const local int4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global int8* to, const local int8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global int16* to, const local int16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uint* to, const local uint* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uint2* to, const local uint2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uint3* to, const local uint3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uint4* to, const local uint4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uint8* to, const local uint8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global uint16* to, const local uint16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global long* to, const local long* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global long2* to, const local long2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global long3* to, const local long3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global long4* to, const local long4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global long8* to, const local long8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global long16* to, const local long16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ulong* to, const local ulong* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ulong2* to, const local ulong2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ulong3* to, const local ulong3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ulong4* to, const local ulong4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ulong8* to, const local ulong8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global ulong16* to, const local ulong16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global half* to, const local half* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global half2* to, const local half2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global half3* to, const local half3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global half4* to, const local half4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global half8* to, const local half8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global half16* to, const local half16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global float* to, const local float* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global float2* to, const local float2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global float3* to, const local float3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global float4* to, const local float4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global float8* to, const local float8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global float16* to, const local float16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global double* to, const local double* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global double2* to, const local double2* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global double3* to, const local double3* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global double4* to, const local double4* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global double8* to, const local double8* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }
FN event_t async_work_group_strided_copy(global double16* to, const local double16* from, size_t count, size_t stride, event_t event) { if (__gen_checks()) event = note_copy((ulong)to, (ulong)from, count, stride, event); SHARED_OUT(i, count) to[i * stride] = from[i]; if (__gen_checks()) __gen_note_copied(); return event; }

// void wait_group_events(int count, $space event_t* events)
FN void wait_group_events(int count, private event_t* events) { NO_UNROLL for (int i = 0; __gen_checks() && i < count; i++) __gen_note_wait(events[i]); barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
FN void wait_group_events(int count, generic event_t* events) { NO_UNROLL for (int i = 0; __gen_checks() && i < count; i++) __gen_note_wait(events[i]); barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }

// void prefetch(const global $Tn* p, size_t count)
FN void prefetch(const global char* p, size_t count) {  }
FN void prefetch(const global char2* p, size_t count) {  }
FN void prefetch(const global char3* p, size_t count) {  }
FN void prefetch(const global char4* p, size_t count) {  }
FN void prefetch(const global char8* p, size_t count) {  }
FN void prefetch(const global char16* p, size_t count) {  }
FN void prefetch(const global uchar* p, size_t count) {  }
FN void prefetch(const global uchar2* p, size_t count) {  }
FN void prefetch(const global uchar3* p, size_t count) {  }
FN void prefetch(const global uchar4* p, size_t count) {  }
FN void prefetch(const global uchar8* p, size_t count) {  }
FN void prefetch(const global uchar16* p, size_t count) {  }
FN void prefetch(const global short* p, size_t count) {  }
FN void prefetch(const global short2* p, size_t count) {  }
FN void prefetch(const global short3* p, size_t count) {  }
FN void prefetch(const global short4* p, size_t count) {  }
FN void prefetch(const global short8* p, size_t count) {  }
FN void prefetch(const global short16* p, size_t count) {  }
FN void prefetch(const global ushort* p, size_t count) {  }
FN void prefetch(const global ushort2* p, size_t count) {  }
FN void prefetch(const global ushort3* p, size_t count) {  }
FN void prefetch(const global ushort4* p, size_t count) {  }
FN void prefetch(const global ushort8* p, size_t count) {  }
FN void prefetch(const global ushort16* p, size_t count) {  }
FN void prefetch(const global int* p, size_t count) {  }
FN void prefetch(const global int2* p, size_t count) {  }
FN void prefetch(const global int3* p, size_t count) {  }
FN void prefetch(const global int4* p, size_t count) {  }
FN void prefetch(const global int8* p, size_t count) {  }
FN void prefetch(const global int16* p, size_t count) {  }
FN void prefetch(const global uint* p, size_t count) {  }
FN void prefetch(const global uint2* p, size_t count) {  }
FN void prefetch(const global uint3* p, size_t count) {  }
FN void prefetch(const global uint4* p, size_t count) {  }
FN void prefetch(const global uint8* p, size_t count) {  }
FN void prefetch(const global uint16* p, size_t count) {  }
FN void prefetch(const global long* p, size_t count) {  }
FN void prefetch(const global long2* p, size_t count) {  }
FN void prefetch(const global long3* p, size_t count) {  }
FN void prefetch(const global long4* p, size_t count) {  }
FN void prefetch(const global long8* p, size_t count) {  }
FN void prefetch(const global long16* p, size_t count) {  }
FN void prefetch(const global ulong* p, size_t count) {  }
FN void prefetch(const global ulong2* p, size_t count) {  }
FN void prefetch(const global ulong3* p, size_t count) {  }
FN void prefetch(const global ulong4* p, size_t count) {  }
FN void prefetch(const global ulong8* p, size_t count) {  }
FN void prefetch(const global ulong16* p, size_t count) {  }
FN void prefetch(const global half* p, size_t count) {  }
FN void prefetch(const global half2* p, size_t count) {  }
FN void prefetch(const global half3* p, size_t count) {  }
FN void prefetch(const global half4* p, size_t count) {  }
FN void prefetch(const global half8* p, size_t count) {  }
FN void prefetch(const global half16* p, size_t count) {  }
FN void prefetch(const global float* p, size_t count) {  }
FN void prefetch(const global float2* p, size_t count) {  }
FN void prefetch(const global float3* p, size_t count) {  }
FN void prefetch(const global float4* p, size_t count) {  }
FN void prefetch(const global float8* p, size_t count) {  }
FN void prefetch(const global float16* p, size_t count) {  }
FN void prefetch(const global double* p, size_t count) {  }
FN void prefetch(const global double2* p, size_t count) {  }
FN void prefetch(const global double3* p, size_t count) {  }
FN void prefetch(const global double4* p, size_t count) {  }
FN void prefetch(const global double8* p, size_t count) {  }
FN void prefetch(const global double16* p, size_t count) {  }
