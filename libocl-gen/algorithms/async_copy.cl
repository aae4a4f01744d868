// Shares `count` indices out among the group. One side of a copy is local, so the count is small.
#define SHARED_OUT(i, count) NO_UNROLL for (uint i = get_local_linear_id(); i < (uint)count; i += group_size())
