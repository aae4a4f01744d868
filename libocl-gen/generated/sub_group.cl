// Sub-group functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/sub_group.toml, libocl-gen/algorithms/group.cl, libocl-gen/algorithms/sub_group.cl.

#include "libocl.h"

// Work-items fill a group's threads in the order of their linear ids.
HELPER uint group_size(void) { return __gen_local_size(0) * __gen_local_size(1) * __gen_local_size(2); }
HELPER uint thread_id(void) { return (uint)get_local_linear_id() / __gen_simd_width(); }
HELPER uint threads_for(uint items) { return (items + __gen_simd_width() - 1) / __gen_simd_width(); }

// Values cross lanes in registers, 32 bits at a time.
HELPER char from_lane(char x, uint lane) { return as_char((uchar)__gen_shuffle(as_uchar(x), lane)); }
HELPER uchar from_lane(uchar x, uint lane) { return as_uchar((uchar)__gen_shuffle(as_uchar(x), lane)); }
HELPER short from_lane(short x, uint lane) { return as_short((ushort)__gen_shuffle(as_ushort(x), lane)); }
HELPER ushort from_lane(ushort x, uint lane) { return as_ushort((ushort)__gen_shuffle(as_ushort(x), lane)); }
HELPER int from_lane(int x, uint lane) { return as_int((uint)__gen_shuffle(as_uint(x), lane)); }
HELPER uint from_lane(uint x, uint lane) { return as_uint((uint)__gen_shuffle(as_uint(x), lane)); }
HELPER long from_lane(long x, uint lane) { return as_long((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }
HELPER ulong from_lane(ulong x, uint lane) { return as_ulong((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }
HELPER half from_lane(half x, uint lane) { return as_half((ushort)__gen_shuffle(as_ushort(x), lane)); }
HELPER float from_lane(float x, uint lane) { return as_float((uint)__gen_shuffle(as_uint(x), lane)); }
HELPER double from_lane(double x, uint lane) { return as_double((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }

// The last thread of a group may be partly empty.
HELPER uint last_lane(void) { return 31 - __builtin_clz(__gen_ballot(true)); }

// A scan doubles its reach with each step. It reads lower lanes only, which are never empty, and the
// steps that the thread is too narrow for fold away.
#define LANE_RANGES(T, op, combine)                                                                \
    HELPER T combine_##op(T x, T y) { return combine; }                                            \
    HELPER T lanes_scan_inclusive_##op(T x, T identity) {                                          \
        UNROLL for (uint reach = 1; reach < 32; reach *= 2) {                                      \
            T sum = combine_##op(from_lane(x, __gen_lane() - reach), x);                           \
            x = __gen_lane() >= reach ? sum : x;                                                   \
        }                                                                                          \
        return x;                                                                                  \
    }                                                                                              \
    HELPER T lanes_scan_exclusive_##op(T x, T identity) {                                          \
        T before = from_lane(lanes_scan_inclusive_##op(x, identity), __gen_lane() - 1);            \
        return __gen_lane() == 0 ? identity : before;                                              \
    }                                                                                              \
    HELPER T lanes_reduce_##op(T x, T identity) {                                                  \
        return from_lane(lanes_scan_inclusive_##op(x, identity), last_lane());                     \
    }
LANE_RANGES(char, add, x + y)
LANE_RANGES(char, min, __builtin_elementwise_min(x, y))
LANE_RANGES(char, max, __builtin_elementwise_max(x, y))
LANE_RANGES(uchar, add, x + y)
LANE_RANGES(uchar, min, __builtin_elementwise_min(x, y))
LANE_RANGES(uchar, max, __builtin_elementwise_max(x, y))
LANE_RANGES(short, add, x + y)
LANE_RANGES(short, min, __builtin_elementwise_min(x, y))
LANE_RANGES(short, max, __builtin_elementwise_max(x, y))
LANE_RANGES(ushort, add, x + y)
LANE_RANGES(ushort, min, __builtin_elementwise_min(x, y))
LANE_RANGES(ushort, max, __builtin_elementwise_max(x, y))
LANE_RANGES(int, add, x + y)
LANE_RANGES(int, min, __builtin_elementwise_min(x, y))
LANE_RANGES(int, max, __builtin_elementwise_max(x, y))
LANE_RANGES(uint, add, x + y)
LANE_RANGES(uint, min, __builtin_elementwise_min(x, y))
LANE_RANGES(uint, max, __builtin_elementwise_max(x, y))
LANE_RANGES(long, add, x + y)
LANE_RANGES(long, min, __builtin_elementwise_min(x, y))
LANE_RANGES(long, max, __builtin_elementwise_max(x, y))
LANE_RANGES(ulong, add, x + y)
LANE_RANGES(ulong, min, __builtin_elementwise_min(x, y))
LANE_RANGES(ulong, max, __builtin_elementwise_max(x, y))
LANE_RANGES(half, add, x + y)
LANE_RANGES(half, min, __builtin_elementwise_min(x, y))
LANE_RANGES(half, max, __builtin_elementwise_max(x, y))
LANE_RANGES(float, add, x + y)
LANE_RANGES(float, min, __builtin_elementwise_min(x, y))
LANE_RANGES(float, max, __builtin_elementwise_max(x, y))
LANE_RANGES(double, add, x + y)
LANE_RANGES(double, min, __builtin_elementwise_min(x, y))
LANE_RANGES(double, max, __builtin_elementwise_max(x, y))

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
