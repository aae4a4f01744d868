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
{% for T in type_sets.number -%}
GROUP_BROADCAST({{ T.name }}){% for op in lists.RANGE_OP %} GROUP_RANGES({{ T.name }}, {{ op.name }}){% endfor %}
{% endfor %}
