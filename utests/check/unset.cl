// Each kernel has one mistake. The comment on its line is part of the report.

KERNEL(scalar) {
    int x;
    out[G] = x;  // never written: read of 4 bytes in private `x`
}
KERNEL(set_in_one_arm) {
    int x;
    if (L < 60) x = 1;
    out[G] = x;  // by work-item (60)
}
KERNEL(accumulator) {
    float sum;
    for (int i = 0; i < 4; i++)
        sum += in[i];  // never written: read of 4 bytes in private `sum`
    out[G] = sum;
}
KERNEL(condition) {
    int found;
    for (int i = 0; i < 4; i++)
        if (in[i] == G) found = 1;
    if (found)  // never written
        out[G] = 1;
}
KERNEL(index) {
    uchar i;
    out[G] = in[i & 63];  // never written: read of 1 byte in private `i`
}
KERNEL(vector_lane) {
    int4 v;
    v.xyz = L;
    out[G] = v.w;  // private `v`
}
KERNEL(member) {
    struct { int set, unset; } pair;
    pair.set = L;
    out[G] = pair.set + pair.unset;  // private `pair`
}
KERNEL(half_a_union) {
    union { short part; int whole; } both;
    both.part = L;
    out[G] = both.whole;  // private `both`
}
KERNEL(private_element) {
    int own[8];
    for (int i = 0; i < 7; i++) own[i] = i;
    out[G] = own[L % 8];  // by work-item (7)
}
void maybe_set(int *result, int x) {
    if (x > 0) *result = x;
}
KERNEL(output_parameter) {
    int result;
    maybe_set(&result, G);
    out[G] = result;  // private `result`
}
KERNEL(local_element) {
    if (L > 0) tile[L] = L;
    barrier(LOCAL);
    out[G] = tile[L];  // never written: read of 4 bytes at byte 0 of local argument `tile`
}
KERNEL(local_counter) {
    local int count;
    atomic_inc(&count);  // never written: read of 4 bytes at byte 0 of local `count`
    barrier(LOCAL);
    out[G] = count;
}
KERNEL(through_local_memory) {
    int x;
    tile[L] = x;  // private `x`
    barrier(LOCAL);
    out[G] = tile[63 - L] * 2;
}
KERNEL(atomic_operand) {
    int x;
    atomic_add(in, x);  // private `x`
}
KERNEL(global_sum) {
    out[G] += in[G];  // never written: read of 4 bytes at byte
}
KERNEL(global_copy) {
    in[G] = out[G];  // never written: read of 4 bytes at byte 0 of argument `out`
}
KERNEL(global_counter) {
    atomic_inc(out);  // never written: read of 4 bytes at byte 0 of argument `out`
}
