// Each kernel has one mistake. The comment on its line, or on the other side's, is part of the report.

KERNEL(no_barrier) {
    tile[L] = 0;
    barrier(LOCAL);
    tile[L] = L + 1;
    out[G] = tile[63 - L];  // race
}
KERNEL(within_a_thread) {
    tile[L] = L;
    out[G] = tile[L ^ 1];  // race: read of 4 bytes at byte 4 of local argument `tile`
}
KERNEL(write_after_read) {
    tile[L] = L;
    barrier(LOCAL);
    int other = tile[63 - L];
    tile[L] = other + 100;  // race
}
KERNEL(local_counter) {
    local int count;
    if (L == 0) count = 0;
    barrier(LOCAL);
    count++;  // race: write of 4 bytes at byte 0 of local `count`
}
KERNEL(two_writers) {
    tile[L / 2] = L;  // race: write
}
KERNEL(reduction) {
    tile[L] = in[G] + 1;
    barrier(LOCAL);
    for (int step = 32; step > 0; step /= 2)
        if (L < step) tile[L] += tile[L + step];  // race
}
KERNEL(loop_lacks_second_barrier) {
    int sum = 0;
    for (int i = 0; i < 2; i++) {
        tile[L] = in[64 * i + L];
        barrier(LOCAL);
        sum += tile[63 - L];  // race
    }
    out[G] = sum;
}
KERNEL(plain_and_atomic) {
    tile[L] = 1;
    barrier(LOCAL);
    if (L == 0) tile[0] = 0;
    atomic_inc(tile);  // race
}
KERNEL(bytes_of_one_word) {
    tile[L] = 0;
    barrier(LOCAL);
    if (L == 0) tile[0] = 0x1234;
    if (L == 40) ((local char *)tile)[1] = 7;  // race
}
KERNEL(global_flags_for_local) {
    tile[L] = L;
    barrier(GLOBAL);
    out[G] = tile[63 - L];  // with no barrier whose flags name that memory
}
KERNEL(local_flags_for_global) {
    out[G] = G;
    barrier(LOCAL);
    in[G] = out[G ^ 32];  // with no barrier whose flags name that memory
}
KERNEL(fence_is_no_barrier) {
    tile[L] = L;
    mem_fence(LOCAL);
    out[G] = tile[L ^ 1];  // race
}
KERNEL(global_counter) {
    in[0] += 1;  // race: write of 4 bytes at byte 0 of argument `in`
}
KERNEL(histogram) {
    in[G % 4] += 1;  // race
}
KERNEL(in_place_shift) {
    in[G] = in[(G + 1) % 128];  // race
}
KERNEL(groups_write_one_place) {
    if (L == 0) out[0] = get_group_id(0);  // and another group makes the write
}
KERNEL(barrier_does_not_span_groups) {
    in[G] = -G;
    barrier(GLOBAL);
    out[G] = in[127 - G];  // and another group makes the
}
KERNEL(one_item_clears_the_sum) {
    if (G == 0) out[0] = 0;
    barrier(GLOBAL);
    atomic_add(out, in[G]);  // and another group makes the write
}
KERNEL(local_id_for_global_id) {
    out[L] = G;  // race: write of 4 bytes at byte 0 of argument `out`
}
KERNEL(through_either_pointer) {
    global int *p = in[G % 2 + 100] & 1 ? in : out;
    p[0] = G;  // race
}
KERNEL(barrier_in_branch) {
    if (L < 32)
        barrier(LOCAL);  // divergent barrier
}
KERNEL(early_return) {
    if (G >= 125) return;
    barrier(LOCAL);  // but not by work-item (125)
}
KERNEL(two_barriers) {
    if (L < 32) {
        out[G] = 1;
        barrier(LOCAL);  // while another barrier is reached at
    } else {
        out[G] = 2;
        barrier(LOCAL);
    }
}
KERNEL(uneven_loop) {
    for (int i = L; i < 100; i += 64)
        barrier(LOCAL);  // divergent barrier
}
KERNEL(uneven_flags) {
    barrier(L < 10 ? LOCAL : GLOBAL);  // but with other flags by work-item (10)
}
KERNEL(copy_is_never_awaited) {
    async_work_group_copy(tile, in, 64, 0);  // no wait
}
KERNEL(read_before_wait) {
    event_t event = async_work_group_copy(tile, in, 64, 0);
    barrier(LOCAL);
    out[G] = tile[L];  // with no wait for the copy
    wait_group_events(1, &event);
}
KERNEL(wrong_event) {
    local int more[64];
    event_t first = async_work_group_copy(tile, in, 64, 0);
    event_t second = async_work_group_copy(more, in, 64, 0);  // no wait
    wait_group_events(1, &first);
}
KERNEL(copy_before_barrier) {
    tile[L] = L;
    event_t event = async_work_group_copy(out + G - L, tile, 64, 0);  // race
    wait_group_events(1, &event);
}
KERNEL(copies_differ) {
    event_t event = async_work_group_copy(tile, in + L, 64, 0);  // divergent copy
    wait_group_events(1, &event);
}
