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
FN void sub_group_barrier(cl_mem_fence_flags flags) { __gen_fence(flags); }

// void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope)
FN void sub_group_barrier(cl_mem_fence_flags flags, memory_scope scope) { __gen_fence(flags); }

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
