// Kernels that look suspicious, and are right.

typedef struct { char small; long large; } Padded;

KERNEL(padding) {
    local Padded records[64];
    Padded own;
    own.small = 1;
    own.large = L;
    records[L] = own;
    barrier(LOCAL);
    Padded other = records[63 - L];
    if (G < 32) ((global Padded *)out)[G] = other;
    in[G] = other.small + other.large;
}
KERNEL(vectors_by_parts) {
    int3 v;
    v.x = 1;
    v.yz = L;
    if (G < 32) {
        ((global int4 *)out)[G].x = v.x + v.z;
        ((global int4 *)out)[G].y = v.y;
    }
}
KERNEL(computed_but_not_used) {
    if (L < 32) tile[L] = L;
    barrier(LOCAL);
    int twice = 2 * tile[L];
    if (L < 32) out[G] = twice;
}
KERNEL(set_where_it_is_used) {
    int x;
    if (L < 60) x = 1;
    if (L < 30) out[G] = x;
}
KERNEL(everybody_stores_one_value) {
    if (in[G] > 5) out[0] = 1;
}
KERNEL(neighbouring_bytes) {
    ((global char *)out)[G] = G;
}
KERNEL(reduction) {
    tile[L] = in[G];
    for (int step = 32; step > 0; step /= 2) {
        barrier(LOCAL);
        if (L < step) tile[L] += tile[L + step];
    }
    if (L == 0) out[get_group_id(0)] = tile[0];
}
KERNEL(exchange_in_global_memory) {
    out[G] = G;
    barrier(GLOBAL);
    in[G] = out[G ^ 32];
}
KERNEL(maximum_by_compare_and_swap) {
    volatile global int *most = in;
    for (int seen = *most; seen < G;)
        seen = atomic_cmpxchg(most, seen, G);
}
KERNEL(last_group_sums) {
    if (L == 0) {
        out[get_group_id(0)] = G;
        mem_fence(GLOBAL);
        if (atomic_inc(in) == get_num_groups(0) - 1) {
            mem_fence(GLOBAL);
            out[2] = out[0] + out[1];
        }
    }
}
KERNEL(double_buffering) {
    local int halves[2][32];
    event_t event = async_work_group_copy(halves[0], in, 32, 0);
    int sum = 0;
    for (int i = 0; i < 4; i++) {
        wait_group_events(1, &event);
        barrier(LOCAL);
        if (i < 3) event = async_work_group_copy(halves[~i & 1], in + 32 * (i + 1), 32, 0);
        sum += halves[i & 1][L % 32];
    }
    out[G] = sum;
}
KERNEL(pointer_leaves_and_returns) {
    tile[L] = L;
    local int *from_one = tile - 1;
    out[G] = from_one[L + 1];
}
KERNEL(unaligned_by_vload) {
    out[G] = vload4(0, (global uchar *)in + G).z;
}
KERNEL(builtins_with_outputs) {
    float cosine;
    int exponent;
    out[G] = sincos((float)G, &cosine) + cosine + frexp((float)G, &exponent) + exponent;
}
