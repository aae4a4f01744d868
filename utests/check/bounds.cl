// Each kernel has one mistake. The comment on its line is part of the report's first line.

KERNEL(write_past_end) {
    out[G + 1] = 1;  // out of bounds: write of 4 bytes at byte 512 of argument `out` (512 bytes)
}
KERNEL(read_before_start) {
    out[G] = in[G - 1];  // out of bounds: read of 4 bytes at byte -4 of argument `in`
}
KERNEL(uniform_index) {
    out[G] = in[get_global_size(0)];  // out of bounds: read of 4 bytes at byte 512 of argument `in`
}
KERNEL(unused_read) {
    int unused = in[G + 100];  // out of bounds: read
    out[G] = 1;
}
KERNEL(vector_tail) {
    out[G] = vload4(0, in + G).x;  // out of bounds: read
}
KERNEL(atomic_past_end) {
    atomic_inc(&in[G + 1]);  // out of bounds: write of 4 bytes at byte 512 of argument `in`
}
KERNEL(byte_past_end) {
    ((global char *)out)[4 * G + 4] = 1;  // out of bounds: write of 1 byte at byte 512 of argument `out`
}
KERNEL(index_wraps) {
    out[G] = in[G + (1L << 30)];  // out of bounds: read of 4 bytes 4096 MiB from the start of argument `in`
}
KERNEL(unsigned_index_wraps) {
    uint i = G;
    out[G] = in[i - 1];  // MiB from the start of argument `in`
}
KERNEL(null_pointer) {
    global int *p = (global int *)(size_t)in[0];
    out[G] = *p;  // which is in no buffer
}
KERNEL(local_argument) {
    tile[L + 1] = 1;  // out of bounds: write of 4 bytes at byte 256 of local argument `tile` (256 bytes)
}
KERNEL(local_array) {
    local int a[63], b[64];
    b[L] = 1;
    a[L] = 2;  // out of bounds: write of 4 bytes at byte 252 of local `a` (252 bytes)
}
KERNEL(local_pointer_strays) {
    local int a[64], b[64];
    a[L] = b[L] = L;
    barrier(LOCAL);
    local int *p = a + 32;
    out[G] = p[L];  // at byte 256 of local `a`
}
KERNEL(either_local_array) {
    local int a[32], b[32], c[64];
    c[L] = 0;
    local int *p = in[G] & 1 ? a : b;
    p[L + 100] = 1;  // outside local
}
KERNEL(local_row) {
    local int rows[8][8];
    rows[L / 8][L % 8] = L;
    barrier(LOCAL);
    out[G] = rows[0][L % 9];  // out of bounds: index 8 of an array of 8
}
KERNEL(private_array) {
    int own[4] = {1, 2, 3, 4};
    out[G] = own[L % 5];  // out of bounds: read of 4 bytes at byte 16 of private `own` (16 bytes)
}
KERNEL(private_loop) {
    int own[4];
    for (int i = 0; i <= 4; i++)
        own[i] = i;  // out of bounds: write of 4 bytes at byte 16 of private `own`
    out[G] = own[L % 4];
}
void clear(int *p, int count) {
    for (int i = 0; i < count; i++)
        p[i] = 0;  // out of bounds: write of 4 bytes at byte 12 of private `first`
}
KERNEL(private_pointer_strays) {
    int first[3], second[3] = {1, 2, 3};
    clear(first, 4);
    out[G] = first[L % 3] + second[L % 3];
}
constant int PRIMES[4] = {2, 3, 5, 7}, SQUARES[4] = {0, 1, 4, 9};
KERNEL(constant_table) {
    out[G] = SQUARES[L % 4];
    out[G] += PRIMES[L % 5];  // at byte 16 of program-scope `PRIMES` (16 bytes)
}
typedef struct { int values[3]; int count; } List;
KERNEL(member_array) {
    global List *lists = (global List *)in;
    out[G] = lists[G / 4].values[G % 4];  // out of bounds: index 3 of an array of 3
}
KERNEL(struct_copy) {
    List list = ((global List *)in)[G];  // out of bounds: read
    out[G] = list.count;
}
KERNEL(copy_overruns) {
    event_t event = async_work_group_copy(tile, in, 65, 0);  // at byte 256 of local argument `tile`
    wait_group_events(1, &event);
}
KERNEL(misaligned_global) {
    out[G] = *(global int *)((global char *)in + L + 1);  // misaligned: read of 4 bytes of argument `in` at 1 past a multiple of 4
}
KERNEL(misaligned_vector) {
    out[G] = ((global int4 *)(in + 1))[L % 8].y;  // misaligned: read of 16 bytes
}
KERNEL(misaligned_local) {
    if (L == 0)
        *(local short *)((local char *)tile + in[1]) = 1;  // misaligned: write of 2 bytes of local argument `tile`
}
