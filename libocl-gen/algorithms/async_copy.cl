// Shares `count` indices out among the group. One side of a copy is local, so the count is small.
#define SHARED_OUT(i, count) NO_UNROLL for (uint i = get_local_linear_id(); i < (uint)count; i += group_size())

// The factors keep a difference in one argument from cancelling that in another.
HELPER event_t note_copy(ulong to, ulong from, ulong count, ulong stride, event_t event) {
    __gen_note_same(((to * 1000003 + from) * 1000003 + count) * 1000003 + stride);
    return __gen_note_copy(event);
}
