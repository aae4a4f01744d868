// The buffer starts with the count of bytes reserved so far. Records follow, each starting with its
// size; driver/src/printf/ reads them.
enum { PRINTF_CAPACITY = (4 << 20) - sizeof(uint) };

global uint *__support_printf_reserve(uint bytes) {
    volatile global uint *reserved = __gen_printf_buffer();
    // Once the buffer is full the count stands still, so that it cannot wrap round to the first records.
    if (*reserved >= PRINTF_CAPACITY) return 0;
    uint start = __atomic_fetch_add(reserved, bytes, __ATOMIC_RELAXED);
    if (start >= PRINTF_CAPACITY) return 0;
    global uint *record = __gen_printf_buffer() + 1 + start / sizeof(uint);
    // The one record that would straddle the end marks the end instead.
    bool fits = bytes <= PRINTF_CAPACITY - start;
    *record = fits ? bytes : 0;
    return fits ? record : 0;
}
