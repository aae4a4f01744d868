// Work-group functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/work_group.toml, libocl-gen/algorithms/group.cl, libocl-gen/algorithms/sub_group.cl, libocl-gen/algorithms/work_group.cl.

#include "libocl.h"

#include "group.h"

#include "sub_group.h"

// Threads meet in the group's scratch memory, which has a slot for each. Every function ends with a
// barrier after its last read, so that the next one may write at once.
#define GROUP_RANGES(T, op)                                                                        \
    /* Publishes each thread's total, and combines those of the first `count` threads. */         \
    HELPER T threads_##op(T inclusive, uint count, T identity) {                                   \
        local T *totals = __gen_group_scratch();                                                   \
        if (__gen_lane() == last_lane()) totals[thread_id()] = inclusive;                          \
        barrier(CLK_LOCAL_MEM_FENCE);                                                              \
        T sum = identity;                                                                          \
        NO_UNROLL for (uint i = 0; i < count; i++) sum = combine_##op(sum, totals[i]);             \
        barrier(CLK_LOCAL_MEM_FENCE);                                                              \
        return sum;                                                                                \
    }                                                                                              \
    HELPER T group_reduce_##op(T x, T identity) {                                                  \
        return threads_##op(lanes_scan_inclusive_##op(x, identity), threads_for(group_size()), identity); \
    }                                                                                              \
    HELPER T group_scan_inclusive_##op(T x, T identity) {                                          \
        T inclusive = lanes_scan_inclusive_##op(x, identity);                                      \
        return combine_##op(threads_##op(inclusive, from_lane(thread_id(), 0), identity), inclusive); \
    }                                                                                              \
    HELPER T group_scan_exclusive_##op(T x, T identity) {                                          \
        T inclusive = lanes_scan_inclusive_##op(x, identity);                                      \
        T before = threads_##op(inclusive, from_lane(thread_id(), 0), identity);                   \
        T sum = combine_##op(before, from_lane(inclusive, __gen_lane() - 1));                      \
        return __gen_lane() == 0 ? before : sum;                                                   \
    }

#define GROUP_BROADCAST(T)                                                                         \
    HELPER T group_broadcast(T x, uint linear_id) {                                                \
        local T *slot = __gen_group_scratch();                                                     \
        if ((uint)get_local_linear_id() == linear_id) *slot = x;                                   \
        barrier(CLK_LOCAL_MEM_FENCE);                                                              \
        x = *slot;                                                                                 \
        barrier(CLK_LOCAL_MEM_FENCE);                                                              \
        return x;                                                                                  \
    }
GROUP_BROADCAST(char) GROUP_RANGES(char, add) GROUP_RANGES(char, min) GROUP_RANGES(char, max)
GROUP_BROADCAST(uchar) GROUP_RANGES(uchar, add) GROUP_RANGES(uchar, min) GROUP_RANGES(uchar, max)
GROUP_BROADCAST(short) GROUP_RANGES(short, add) GROUP_RANGES(short, min) GROUP_RANGES(short, max)
GROUP_BROADCAST(ushort) GROUP_RANGES(ushort, add) GROUP_RANGES(ushort, min) GROUP_RANGES(ushort, max)
GROUP_BROADCAST(int) GROUP_RANGES(int, add) GROUP_RANGES(int, min) GROUP_RANGES(int, max)
GROUP_BROADCAST(uint) GROUP_RANGES(uint, add) GROUP_RANGES(uint, min) GROUP_RANGES(uint, max)
GROUP_BROADCAST(long) GROUP_RANGES(long, add) GROUP_RANGES(long, min) GROUP_RANGES(long, max)
GROUP_BROADCAST(ulong) GROUP_RANGES(ulong, add) GROUP_RANGES(ulong, min) GROUP_RANGES(ulong, max)
GROUP_BROADCAST(half) GROUP_RANGES(half, add) GROUP_RANGES(half, min) GROUP_RANGES(half, max)
GROUP_BROADCAST(float) GROUP_RANGES(float, add) GROUP_RANGES(float, min) GROUP_RANGES(float, max)
GROUP_BROADCAST(double) GROUP_RANGES(double, add) GROUP_RANGES(double, min) GROUP_RANGES(double, max)

// $T work_group_${range}_$op($T x)
FN int work_group_reduce_add(int x) { return group_reduce_add(x, (int)0); }
FN uint work_group_reduce_add(uint x) { return group_reduce_add(x, (uint)0); }
FN long work_group_reduce_add(long x) { return group_reduce_add(x, (long)0); }
FN ulong work_group_reduce_add(ulong x) { return group_reduce_add(x, (ulong)0); }
FN half work_group_reduce_add(half x) { return group_reduce_add(x, (half)0); }
FN float work_group_reduce_add(float x) { return group_reduce_add(x, (float)0); }
FN double work_group_reduce_add(double x) { return group_reduce_add(x, (double)0); }
FN int work_group_reduce_min(int x) { return group_reduce_min(x, (int)INT_MAX); }
FN uint work_group_reduce_min(uint x) { return group_reduce_min(x, (uint)UINT_MAX); }
FN long work_group_reduce_min(long x) { return group_reduce_min(x, (long)LONG_MAX); }
FN ulong work_group_reduce_min(ulong x) { return group_reduce_min(x, (ulong)ULONG_MAX); }
FN half work_group_reduce_min(half x) { return group_reduce_min(x, (half)INFINITY); }
FN float work_group_reduce_min(float x) { return group_reduce_min(x, (float)INFINITY); }
FN double work_group_reduce_min(double x) { return group_reduce_min(x, (double)INFINITY); }
FN int work_group_reduce_max(int x) { return group_reduce_max(x, (int)INT_MIN); }
FN uint work_group_reduce_max(uint x) { return group_reduce_max(x, (uint)0); }
FN long work_group_reduce_max(long x) { return group_reduce_max(x, (long)LONG_MIN); }
FN ulong work_group_reduce_max(ulong x) { return group_reduce_max(x, (ulong)0); }
FN half work_group_reduce_max(half x) { return group_reduce_max(x, (half)-INFINITY); }
FN float work_group_reduce_max(float x) { return group_reduce_max(x, (float)-INFINITY); }
FN double work_group_reduce_max(double x) { return group_reduce_max(x, (double)-INFINITY); }
FN int work_group_scan_inclusive_add(int x) { return group_scan_inclusive_add(x, (int)0); }
FN uint work_group_scan_inclusive_add(uint x) { return group_scan_inclusive_add(x, (uint)0); }
FN long work_group_scan_inclusive_add(long x) { return group_scan_inclusive_add(x, (long)0); }
FN ulong work_group_scan_inclusive_add(ulong x) { return group_scan_inclusive_add(x, (ulong)0); }
FN half work_group_scan_inclusive_add(half x) { return group_scan_inclusive_add(x, (half)0); }
FN float work_group_scan_inclusive_add(float x) { return group_scan_inclusive_add(x, (float)0); }
FN double work_group_scan_inclusive_add(double x) { return group_scan_inclusive_add(x, (double)0); }
FN int work_group_scan_inclusive_min(int x) { return group_scan_inclusive_min(x, (int)INT_MAX); }
FN uint work_group_scan_inclusive_min(uint x) { return group_scan_inclusive_min(x, (uint)UINT_MAX); }
FN long work_group_scan_inclusive_min(long x) { return group_scan_inclusive_min(x, (long)LONG_MAX); }
FN ulong work_group_scan_inclusive_min(ulong x) { return group_scan_inclusive_min(x, (ulong)ULONG_MAX); }
FN half work_group_scan_inclusive_min(half x) { return group_scan_inclusive_min(x, (half)INFINITY); }
FN float work_group_scan_inclusive_min(float x) { return group_scan_inclusive_min(x, (float)INFINITY); }
FN double work_group_scan_inclusive_min(double x) { return group_scan_inclusive_min(x, (double)INFINITY); }
FN int work_group_scan_inclusive_max(int x) { return group_scan_inclusive_max(x, (int)INT_MIN); }
FN uint work_group_scan_inclusive_max(uint x) { return group_scan_inclusive_max(x, (uint)0); }
FN long work_group_scan_inclusive_max(long x) { return group_scan_inclusive_max(x, (long)LONG_MIN); }
FN ulong work_group_scan_inclusive_max(ulong x) { return group_scan_inclusive_max(x, (ulong)0); }
FN half work_group_scan_inclusive_max(half x) { return group_scan_inclusive_max(x, (half)-INFINITY); }
FN float work_group_scan_inclusive_max(float x) { return group_scan_inclusive_max(x, (float)-INFINITY); }
FN double work_group_scan_inclusive_max(double x) { return group_scan_inclusive_max(x, (double)-INFINITY); }
FN int work_group_scan_exclusive_add(int x) { return group_scan_exclusive_add(x, (int)0); }
FN uint work_group_scan_exclusive_add(uint x) { return group_scan_exclusive_add(x, (uint)0); }
FN long work_group_scan_exclusive_add(long x) { return group_scan_exclusive_add(x, (long)0); }
FN ulong work_group_scan_exclusive_add(ulong x) { return group_scan_exclusive_add(x, (ulong)0); }
FN half work_group_scan_exclusive_add(half x) { return group_scan_exclusive_add(x, (half)0); }
FN float work_group_scan_exclusive_add(float x) { return group_scan_exclusive_add(x, (float)0); }
FN double work_group_scan_exclusive_add(double x) { return group_scan_exclusive_add(x, (double)0); }
FN int work_group_scan_exclusive_min(int x) { return group_scan_exclusive_min(x, (int)INT_MAX); }
FN uint work_group_scan_exclusive_min(uint x) { return group_scan_exclusive_min(x, (uint)UINT_MAX); }
FN long work_group_scan_exclusive_min(long x) { return group_scan_exclusive_min(x, (long)LONG_MAX); }
FN ulong work_group_scan_exclusive_min(ulong x) { return group_scan_exclusive_min(x, (ulong)ULONG_MAX); }
FN half work_group_scan_exclusive_min(half x) { return group_scan_exclusive_min(x, (half)INFINITY); }
FN float work_group_scan_exclusive_min(float x) { return group_scan_exclusive_min(x, (float)INFINITY); }
FN double work_group_scan_exclusive_min(double x) { return group_scan_exclusive_min(x, (double)INFINITY); }
FN int work_group_scan_exclusive_max(int x) { return group_scan_exclusive_max(x, (int)INT_MIN); }
FN uint work_group_scan_exclusive_max(uint x) { return group_scan_exclusive_max(x, (uint)0); }
FN long work_group_scan_exclusive_max(long x) { return group_scan_exclusive_max(x, (long)LONG_MIN); }
FN ulong work_group_scan_exclusive_max(ulong x) { return group_scan_exclusive_max(x, (ulong)0); }
FN half work_group_scan_exclusive_max(half x) { return group_scan_exclusive_max(x, (half)-INFINITY); }
FN float work_group_scan_exclusive_max(float x) { return group_scan_exclusive_max(x, (float)-INFINITY); }
FN double work_group_scan_exclusive_max(double x) { return group_scan_exclusive_max(x, (double)-INFINITY); }

// $T work_group_broadcast($T x, size_t id)
FN int work_group_broadcast(int x, size_t id) { return group_broadcast(x, id); }
FN uint work_group_broadcast(uint x, size_t id) { return group_broadcast(x, id); }
FN long work_group_broadcast(long x, size_t id) { return group_broadcast(x, id); }
FN ulong work_group_broadcast(ulong x, size_t id) { return group_broadcast(x, id); }
FN half work_group_broadcast(half x, size_t id) { return group_broadcast(x, id); }
FN float work_group_broadcast(float x, size_t id) { return group_broadcast(x, id); }
FN double work_group_broadcast(double x, size_t id) { return group_broadcast(x, id); }

// $T work_group_broadcast($T x, size_t id_x, size_t id_y)
FN int work_group_broadcast(int x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN uint work_group_broadcast(uint x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN long work_group_broadcast(long x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN ulong work_group_broadcast(ulong x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN half work_group_broadcast(half x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN float work_group_broadcast(float x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN double work_group_broadcast(double x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }

// $T work_group_broadcast($T x, size_t id_x, size_t id_y, size_t id_z)
FN int work_group_broadcast(int x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN uint work_group_broadcast(uint x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN long work_group_broadcast(long x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN ulong work_group_broadcast(ulong x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN half work_group_broadcast(half x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN float work_group_broadcast(float x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN double work_group_broadcast(double x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }

// $T work_group_${range}_$op($T x)
FN char work_group_reduce_add(char x) { return group_reduce_add(x, (char)0); }
FN uchar work_group_reduce_add(uchar x) { return group_reduce_add(x, (uchar)0); }
FN short work_group_reduce_add(short x) { return group_reduce_add(x, (short)0); }
FN ushort work_group_reduce_add(ushort x) { return group_reduce_add(x, (ushort)0); }
FN char work_group_reduce_min(char x) { return group_reduce_min(x, (char)CHAR_MAX); }
FN uchar work_group_reduce_min(uchar x) { return group_reduce_min(x, (uchar)UCHAR_MAX); }
FN short work_group_reduce_min(short x) { return group_reduce_min(x, (short)SHRT_MAX); }
FN ushort work_group_reduce_min(ushort x) { return group_reduce_min(x, (ushort)USHRT_MAX); }
FN char work_group_reduce_max(char x) { return group_reduce_max(x, (char)CHAR_MIN); }
FN uchar work_group_reduce_max(uchar x) { return group_reduce_max(x, (uchar)0); }
FN short work_group_reduce_max(short x) { return group_reduce_max(x, (short)SHRT_MIN); }
FN ushort work_group_reduce_max(ushort x) { return group_reduce_max(x, (ushort)0); }
FN char work_group_scan_inclusive_add(char x) { return group_scan_inclusive_add(x, (char)0); }
FN uchar work_group_scan_inclusive_add(uchar x) { return group_scan_inclusive_add(x, (uchar)0); }
FN short work_group_scan_inclusive_add(short x) { return group_scan_inclusive_add(x, (short)0); }
FN ushort work_group_scan_inclusive_add(ushort x) { return group_scan_inclusive_add(x, (ushort)0); }
FN char work_group_scan_inclusive_min(char x) { return group_scan_inclusive_min(x, (char)CHAR_MAX); }
FN uchar work_group_scan_inclusive_min(uchar x) { return group_scan_inclusive_min(x, (uchar)UCHAR_MAX); }
FN short work_group_scan_inclusive_min(short x) { return group_scan_inclusive_min(x, (short)SHRT_MAX); }
FN ushort work_group_scan_inclusive_min(ushort x) { return group_scan_inclusive_min(x, (ushort)USHRT_MAX); }
FN char work_group_scan_inclusive_max(char x) { return group_scan_inclusive_max(x, (char)CHAR_MIN); }
FN uchar work_group_scan_inclusive_max(uchar x) { return group_scan_inclusive_max(x, (uchar)0); }
FN short work_group_scan_inclusive_max(short x) { return group_scan_inclusive_max(x, (short)SHRT_MIN); }
FN ushort work_group_scan_inclusive_max(ushort x) { return group_scan_inclusive_max(x, (ushort)0); }
FN char work_group_scan_exclusive_add(char x) { return group_scan_exclusive_add(x, (char)0); }
FN uchar work_group_scan_exclusive_add(uchar x) { return group_scan_exclusive_add(x, (uchar)0); }
FN short work_group_scan_exclusive_add(short x) { return group_scan_exclusive_add(x, (short)0); }
FN ushort work_group_scan_exclusive_add(ushort x) { return group_scan_exclusive_add(x, (ushort)0); }
FN char work_group_scan_exclusive_min(char x) { return group_scan_exclusive_min(x, (char)CHAR_MAX); }
FN uchar work_group_scan_exclusive_min(uchar x) { return group_scan_exclusive_min(x, (uchar)UCHAR_MAX); }
FN short work_group_scan_exclusive_min(short x) { return group_scan_exclusive_min(x, (short)SHRT_MAX); }
FN ushort work_group_scan_exclusive_min(ushort x) { return group_scan_exclusive_min(x, (ushort)USHRT_MAX); }
FN char work_group_scan_exclusive_max(char x) { return group_scan_exclusive_max(x, (char)CHAR_MIN); }
FN uchar work_group_scan_exclusive_max(uchar x) { return group_scan_exclusive_max(x, (uchar)0); }
FN short work_group_scan_exclusive_max(short x) { return group_scan_exclusive_max(x, (short)SHRT_MIN); }
FN ushort work_group_scan_exclusive_max(ushort x) { return group_scan_exclusive_max(x, (ushort)0); }

// $T work_group_broadcast($T x, size_t id)
FN char work_group_broadcast(char x, size_t id) { return group_broadcast(x, id); }
FN uchar work_group_broadcast(uchar x, size_t id) { return group_broadcast(x, id); }
FN short work_group_broadcast(short x, size_t id) { return group_broadcast(x, id); }
FN ushort work_group_broadcast(ushort x, size_t id) { return group_broadcast(x, id); }

// $T work_group_broadcast($T x, size_t id_x, size_t id_y)
FN char work_group_broadcast(char x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN uchar work_group_broadcast(uchar x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN short work_group_broadcast(short x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }
FN ushort work_group_broadcast(ushort x, size_t id_x, size_t id_y) { return work_group_broadcast(x, id_x, id_y, 0); }

// $T work_group_broadcast($T x, size_t id_x, size_t id_y, size_t id_z)
FN char work_group_broadcast(char x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN uchar work_group_broadcast(uchar x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN short work_group_broadcast(short x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }
FN ushort work_group_broadcast(ushort x, size_t id_x, size_t id_y, size_t id_z) { return group_broadcast(x, (id_z * __gen_local_size(1) + id_y) * __gen_local_size(0) + id_x); }

// int work_group_any(int holds)
FN int work_group_any(int holds) { return work_group_reduce_max((int)(holds != 0)); }

// int work_group_all(int holds)
FN int work_group_all(int holds) { return !work_group_any(!holds); }
