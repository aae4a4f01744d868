// The hardware's log2 has a small absolute error, which near 1 is too large a relative one for the half_ functions.
HELPER float rough_log2(float x) {
    float f = x - 1;
    return __builtin_fabsf(f) < 0x1p-7f ? f * __builtin_fmaf(f, -0.5f * M_LOG2E_F, M_LOG2E_F) : __gen_log2(x);
}
