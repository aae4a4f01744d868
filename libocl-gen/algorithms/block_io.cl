// Lanes past the thread's width, on either side, come from `outer`.
#define from_lanes(inner, outer, lane) select_lane(from_lane(inner, lane), from_lane(outer, lane), lane)
#define select_lane(inner, outer, lane) ({ __auto_type a = inner; __auto_type b = outer; (lane) < __gen_simd_width() ? a : b; })

// All lanes ought to pass one pointer. OpenVINO's do not, and Intel's driver takes the first. This keeps its origin known.
#define FIRST_LANES(p) (__typeof__(p))((global char *)p + (int)(from_lane((uint)(size_t)p, 0) - (uint)(size_t)p))

#define EACH(count) UNROLL for (int i = 0; i < count; i++)
#define GATHER(T, n, element) T##n x; EACH(sizeof x / sizeof(T)) ((private T *)&x)[i] = element; return x

// Between a row with a long for each lane, and its two halves with a word for each.
#define WORD_ROW_BYTES (sizeof(uint) * __gen_simd_width())
HELPER ulong own_long(uint left, uint right) {
    uint low = 2 * __gen_lane();
    return upsample(from_lanes(left, right, low + 1), from_lanes(left, right, low));
}
HELPER uint word_of_row(ulong own, uint index) { return from_lane(own, index / 2) >> (index % 2 * 32); }
