// Sub-group functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/sub_group.toml, libocl-gen/algorithms/group.cl, libocl-gen/algorithms/sub_group.cl.

#include "libocl.h"

#include "group.h"

#include "sub_group.h"

// uint get_max_sub_group_size()
FN uint get_max_sub_group_size(void) { return __gen_simd_width(); }

// uint get_sub_group_local_id()
FN uint get_sub_group_local_id(void) { return __gen_lane(); }

// uint get_sub_group_id()
FN uint get_sub_group_id(void) { return thread_id(); }

// uint get_sub_group_size()
FN uint get_sub_group_size(void) { return min(__gen_simd_width(), group_size() - thread_id() * __gen_simd_width()); }

// uint get_num_sub_groups()
FN uint get_num_sub_groups(void) { return threads_for(group_size()); }

// uint get_enqueued_num_sub_groups()
FN uint get_enqueued_num_sub_groups(void) { return threads_for(__gen_enqueued_local_size(0) * __gen_enqueued_local_size(1) * __gen_enqueued_local_size(2)); }

// void sub_group_barrier(cl_mem_fence_flags flags)
FN void sub_group_barrier(cl_mem_fence_flags flags) { SUB_GROUP_BARRIER(flags); }

// void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope)
FN void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope) { SUB_GROUP_BARRIER(flags); }

// int sub_group_any(int holds)
FN int sub_group_any(int holds) { return __gen_ballot(holds) != 0; }

// int sub_group_all(int holds)
FN int sub_group_all(int holds) { return __gen_ballot(!holds) == 0; }

// $T sub_group_broadcast($T x, uint id)
FN int sub_group_broadcast(int x, uint id) { return from_lane(x, id); }
FN uint sub_group_broadcast(uint x, uint id) { return from_lane(x, id); }
FN long sub_group_broadcast(long x, uint id) { return from_lane(x, id); }
FN ulong sub_group_broadcast(ulong x, uint id) { return from_lane(x, id); }
FN half sub_group_broadcast(half x, uint id) { return from_lane(x, id); }
FN float sub_group_broadcast(float x, uint id) { return from_lane(x, id); }
FN double sub_group_broadcast(double x, uint id) { return from_lane(x, id); }

// $T sub_group_${range}_$op($T x)
FN int sub_group_reduce_add(int x) { return lanes_reduce_add(x, (int)0); }
FN uint sub_group_reduce_add(uint x) { return lanes_reduce_add(x, (uint)0); }
FN long sub_group_reduce_add(long x) { return lanes_reduce_add(x, (long)0); }
FN ulong sub_group_reduce_add(ulong x) { return lanes_reduce_add(x, (ulong)0); }
FN half sub_group_reduce_add(half x) { return lanes_reduce_add(x, (half)0); }
FN float sub_group_reduce_add(float x) { return lanes_reduce_add(x, (float)0); }
FN double sub_group_reduce_add(double x) { return lanes_reduce_add(x, (double)0); }
FN int sub_group_reduce_min(int x) { return lanes_reduce_min(x, (int)INT_MAX); }
FN uint sub_group_reduce_min(uint x) { return lanes_reduce_min(x, (uint)UINT_MAX); }
FN long sub_group_reduce_min(long x) { return lanes_reduce_min(x, (long)LONG_MAX); }
FN ulong sub_group_reduce_min(ulong x) { return lanes_reduce_min(x, (ulong)ULONG_MAX); }
FN half sub_group_reduce_min(half x) { return lanes_reduce_min(x, (half)INFINITY); }
FN float sub_group_reduce_min(float x) { return lanes_reduce_min(x, (float)INFINITY); }
FN double sub_group_reduce_min(double x) { return lanes_reduce_min(x, (double)INFINITY); }
FN int sub_group_reduce_max(int x) { return lanes_reduce_max(x, (int)INT_MIN); }
FN uint sub_group_reduce_max(uint x) { return lanes_reduce_max(x, (uint)0); }
FN long sub_group_reduce_max(long x) { return lanes_reduce_max(x, (long)LONG_MIN); }
FN ulong sub_group_reduce_max(ulong x) { return lanes_reduce_max(x, (ulong)0); }
FN half sub_group_reduce_max(half x) { return lanes_reduce_max(x, (half)-INFINITY); }
FN float sub_group_reduce_max(float x) { return lanes_reduce_max(x, (float)-INFINITY); }
FN double sub_group_reduce_max(double x) { return lanes_reduce_max(x, (double)-INFINITY); }
FN int sub_group_scan_inclusive_add(int x) { return lanes_scan_inclusive_add(x, (int)0); }
FN uint sub_group_scan_inclusive_add(uint x) { return lanes_scan_inclusive_add(x, (uint)0); }
FN long sub_group_scan_inclusive_add(long x) { return lanes_scan_inclusive_add(x, (long)0); }
FN ulong sub_group_scan_inclusive_add(ulong x) { return lanes_scan_inclusive_add(x, (ulong)0); }
FN half sub_group_scan_inclusive_add(half x) { return lanes_scan_inclusive_add(x, (half)0); }
FN float sub_group_scan_inclusive_add(float x) { return lanes_scan_inclusive_add(x, (float)0); }
FN double sub_group_scan_inclusive_add(double x) { return lanes_scan_inclusive_add(x, (double)0); }
FN int sub_group_scan_inclusive_min(int x) { return lanes_scan_inclusive_min(x, (int)INT_MAX); }
FN uint sub_group_scan_inclusive_min(uint x) { return lanes_scan_inclusive_min(x, (uint)UINT_MAX); }
FN long sub_group_scan_inclusive_min(long x) { return lanes_scan_inclusive_min(x, (long)LONG_MAX); }
FN ulong sub_group_scan_inclusive_min(ulong x) { return lanes_scan_inclusive_min(x, (ulong)ULONG_MAX); }
FN half sub_group_scan_inclusive_min(half x) { return lanes_scan_inclusive_min(x, (half)INFINITY); }
FN float sub_group_scan_inclusive_min(float x) { return lanes_scan_inclusive_min(x, (float)INFINITY); }
FN double sub_group_scan_inclusive_min(double x) { return lanes_scan_inclusive_min(x, (double)INFINITY); }
FN int sub_group_scan_inclusive_max(int x) { return lanes_scan_inclusive_max(x, (int)INT_MIN); }
FN uint sub_group_scan_inclusive_max(uint x) { return lanes_scan_inclusive_max(x, (uint)0); }
FN long sub_group_scan_inclusive_max(long x) { return lanes_scan_inclusive_max(x, (long)LONG_MIN); }
FN ulong sub_group_scan_inclusive_max(ulong x) { return lanes_scan_inclusive_max(x, (ulong)0); }
FN half sub_group_scan_inclusive_max(half x) { return lanes_scan_inclusive_max(x, (half)-INFINITY); }
FN float sub_group_scan_inclusive_max(float x) { return lanes_scan_inclusive_max(x, (float)-INFINITY); }
FN double sub_group_scan_inclusive_max(double x) { return lanes_scan_inclusive_max(x, (double)-INFINITY); }
FN int sub_group_scan_exclusive_add(int x) { return lanes_scan_exclusive_add(x, (int)0); }
FN uint sub_group_scan_exclusive_add(uint x) { return lanes_scan_exclusive_add(x, (uint)0); }
FN long sub_group_scan_exclusive_add(long x) { return lanes_scan_exclusive_add(x, (long)0); }
FN ulong sub_group_scan_exclusive_add(ulong x) { return lanes_scan_exclusive_add(x, (ulong)0); }
FN half sub_group_scan_exclusive_add(half x) { return lanes_scan_exclusive_add(x, (half)0); }
FN float sub_group_scan_exclusive_add(float x) { return lanes_scan_exclusive_add(x, (float)0); }
FN double sub_group_scan_exclusive_add(double x) { return lanes_scan_exclusive_add(x, (double)0); }
FN int sub_group_scan_exclusive_min(int x) { return lanes_scan_exclusive_min(x, (int)INT_MAX); }
FN uint sub_group_scan_exclusive_min(uint x) { return lanes_scan_exclusive_min(x, (uint)UINT_MAX); }
FN long sub_group_scan_exclusive_min(long x) { return lanes_scan_exclusive_min(x, (long)LONG_MAX); }
FN ulong sub_group_scan_exclusive_min(ulong x) { return lanes_scan_exclusive_min(x, (ulong)ULONG_MAX); }
FN half sub_group_scan_exclusive_min(half x) { return lanes_scan_exclusive_min(x, (half)INFINITY); }
FN float sub_group_scan_exclusive_min(float x) { return lanes_scan_exclusive_min(x, (float)INFINITY); }
FN double sub_group_scan_exclusive_min(double x) { return lanes_scan_exclusive_min(x, (double)INFINITY); }
FN int sub_group_scan_exclusive_max(int x) { return lanes_scan_exclusive_max(x, (int)INT_MIN); }
FN uint sub_group_scan_exclusive_max(uint x) { return lanes_scan_exclusive_max(x, (uint)0); }
FN long sub_group_scan_exclusive_max(long x) { return lanes_scan_exclusive_max(x, (long)LONG_MIN); }
FN ulong sub_group_scan_exclusive_max(ulong x) { return lanes_scan_exclusive_max(x, (ulong)0); }
FN half sub_group_scan_exclusive_max(half x) { return lanes_scan_exclusive_max(x, (half)-INFINITY); }
FN float sub_group_scan_exclusive_max(float x) { return lanes_scan_exclusive_max(x, (float)-INFINITY); }
FN double sub_group_scan_exclusive_max(double x) { return lanes_scan_exclusive_max(x, (double)-INFINITY); }

// $T sub_group_broadcast($T x, uint id)
FN char sub_group_broadcast(char x, uint id) { return from_lane(x, id); }
FN uchar sub_group_broadcast(uchar x, uint id) { return from_lane(x, id); }
FN short sub_group_broadcast(short x, uint id) { return from_lane(x, id); }
FN ushort sub_group_broadcast(ushort x, uint id) { return from_lane(x, id); }

// $Tn sub_group_broadcast($Tn x, uint id)
FN char2 sub_group_broadcast(char2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN char3 sub_group_broadcast(char3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN char4 sub_group_broadcast(char4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN char8 sub_group_broadcast(char8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN char16 sub_group_broadcast(char16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN uchar2 sub_group_broadcast(uchar2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN uchar3 sub_group_broadcast(uchar3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN uchar4 sub_group_broadcast(uchar4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN uchar8 sub_group_broadcast(uchar8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN uchar16 sub_group_broadcast(uchar16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN short2 sub_group_broadcast(short2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN short3 sub_group_broadcast(short3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN short4 sub_group_broadcast(short4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN short8 sub_group_broadcast(short8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN short16 sub_group_broadcast(short16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN ushort2 sub_group_broadcast(ushort2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN ushort3 sub_group_broadcast(ushort3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN ushort4 sub_group_broadcast(ushort4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN ushort8 sub_group_broadcast(ushort8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN ushort16 sub_group_broadcast(ushort16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN int2 sub_group_broadcast(int2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN int3 sub_group_broadcast(int3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN int4 sub_group_broadcast(int4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN int8 sub_group_broadcast(int8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN int16 sub_group_broadcast(int16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN uint2 sub_group_broadcast(uint2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN uint3 sub_group_broadcast(uint3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN uint4 sub_group_broadcast(uint4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN uint8 sub_group_broadcast(uint8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN uint16 sub_group_broadcast(uint16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN long2 sub_group_broadcast(long2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN long3 sub_group_broadcast(long3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN long4 sub_group_broadcast(long4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN long8 sub_group_broadcast(long8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN long16 sub_group_broadcast(long16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN ulong2 sub_group_broadcast(ulong2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN ulong3 sub_group_broadcast(ulong3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN ulong4 sub_group_broadcast(ulong4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN ulong8 sub_group_broadcast(ulong8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN ulong16 sub_group_broadcast(ulong16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN half2 sub_group_broadcast(half2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN half3 sub_group_broadcast(half3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN half4 sub_group_broadcast(half4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN half8 sub_group_broadcast(half8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN half16 sub_group_broadcast(half16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN float2 sub_group_broadcast(float2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN float3 sub_group_broadcast(float3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN float4 sub_group_broadcast(float4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN float8 sub_group_broadcast(float8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN float16 sub_group_broadcast(float16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }
FN double2 sub_group_broadcast(double2 x, uint id) { UNROLL for (int i = 0; i < 2; i++) x[i] = from_lane(x[i], id); return x; }
FN double3 sub_group_broadcast(double3 x, uint id) { UNROLL for (int i = 0; i < 3; i++) x[i] = from_lane(x[i], id); return x; }
FN double4 sub_group_broadcast(double4 x, uint id) { UNROLL for (int i = 0; i < 4; i++) x[i] = from_lane(x[i], id); return x; }
FN double8 sub_group_broadcast(double8 x, uint id) { UNROLL for (int i = 0; i < 8; i++) x[i] = from_lane(x[i], id); return x; }
FN double16 sub_group_broadcast(double16 x, uint id) { UNROLL for (int i = 0; i < 16; i++) x[i] = from_lane(x[i], id); return x; }

// $T sub_group_${range}_$op($T x)
FN char sub_group_reduce_add(char x) { return lanes_reduce_add(x, (char)0); }
FN uchar sub_group_reduce_add(uchar x) { return lanes_reduce_add(x, (uchar)0); }
FN short sub_group_reduce_add(short x) { return lanes_reduce_add(x, (short)0); }
FN ushort sub_group_reduce_add(ushort x) { return lanes_reduce_add(x, (ushort)0); }
FN char sub_group_reduce_min(char x) { return lanes_reduce_min(x, (char)CHAR_MAX); }
FN uchar sub_group_reduce_min(uchar x) { return lanes_reduce_min(x, (uchar)UCHAR_MAX); }
FN short sub_group_reduce_min(short x) { return lanes_reduce_min(x, (short)SHRT_MAX); }
FN ushort sub_group_reduce_min(ushort x) { return lanes_reduce_min(x, (ushort)USHRT_MAX); }
FN char sub_group_reduce_max(char x) { return lanes_reduce_max(x, (char)CHAR_MIN); }
FN uchar sub_group_reduce_max(uchar x) { return lanes_reduce_max(x, (uchar)0); }
FN short sub_group_reduce_max(short x) { return lanes_reduce_max(x, (short)SHRT_MIN); }
FN ushort sub_group_reduce_max(ushort x) { return lanes_reduce_max(x, (ushort)0); }
FN char sub_group_scan_inclusive_add(char x) { return lanes_scan_inclusive_add(x, (char)0); }
FN uchar sub_group_scan_inclusive_add(uchar x) { return lanes_scan_inclusive_add(x, (uchar)0); }
FN short sub_group_scan_inclusive_add(short x) { return lanes_scan_inclusive_add(x, (short)0); }
FN ushort sub_group_scan_inclusive_add(ushort x) { return lanes_scan_inclusive_add(x, (ushort)0); }
FN char sub_group_scan_inclusive_min(char x) { return lanes_scan_inclusive_min(x, (char)CHAR_MAX); }
FN uchar sub_group_scan_inclusive_min(uchar x) { return lanes_scan_inclusive_min(x, (uchar)UCHAR_MAX); }
FN short sub_group_scan_inclusive_min(short x) { return lanes_scan_inclusive_min(x, (short)SHRT_MAX); }
FN ushort sub_group_scan_inclusive_min(ushort x) { return lanes_scan_inclusive_min(x, (ushort)USHRT_MAX); }
FN char sub_group_scan_inclusive_max(char x) { return lanes_scan_inclusive_max(x, (char)CHAR_MIN); }
FN uchar sub_group_scan_inclusive_max(uchar x) { return lanes_scan_inclusive_max(x, (uchar)0); }
FN short sub_group_scan_inclusive_max(short x) { return lanes_scan_inclusive_max(x, (short)SHRT_MIN); }
FN ushort sub_group_scan_inclusive_max(ushort x) { return lanes_scan_inclusive_max(x, (ushort)0); }
FN char sub_group_scan_exclusive_add(char x) { return lanes_scan_exclusive_add(x, (char)0); }
FN uchar sub_group_scan_exclusive_add(uchar x) { return lanes_scan_exclusive_add(x, (uchar)0); }
FN short sub_group_scan_exclusive_add(short x) { return lanes_scan_exclusive_add(x, (short)0); }
FN ushort sub_group_scan_exclusive_add(ushort x) { return lanes_scan_exclusive_add(x, (ushort)0); }
FN char sub_group_scan_exclusive_min(char x) { return lanes_scan_exclusive_min(x, (char)CHAR_MAX); }
FN uchar sub_group_scan_exclusive_min(uchar x) { return lanes_scan_exclusive_min(x, (uchar)UCHAR_MAX); }
FN short sub_group_scan_exclusive_min(short x) { return lanes_scan_exclusive_min(x, (short)SHRT_MAX); }
FN ushort sub_group_scan_exclusive_min(ushort x) { return lanes_scan_exclusive_min(x, (ushort)USHRT_MAX); }
FN char sub_group_scan_exclusive_max(char x) { return lanes_scan_exclusive_max(x, (char)CHAR_MIN); }
FN uchar sub_group_scan_exclusive_max(uchar x) { return lanes_scan_exclusive_max(x, (uchar)0); }
FN short sub_group_scan_exclusive_max(short x) { return lanes_scan_exclusive_max(x, (short)SHRT_MIN); }
FN ushort sub_group_scan_exclusive_max(ushort x) { return lanes_scan_exclusive_max(x, (ushort)0); }
