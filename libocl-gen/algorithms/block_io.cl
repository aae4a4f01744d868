// Lanes past the thread's width, on either side, come from `outer`.
#define from_lanes(inner, outer, lane) select_lane(from_lane(inner, lane), from_lane(outer, lane), lane)
#define select_lane(inner, outer, lane) ({ __auto_type a = inner; __auto_type b = outer; (lane) < __gen_simd_width() ? a : b; })

#define EACH(count) UNROLL for (int i = 0; i < count; i++)
#define GATHER(T, n, element) T##n x; EACH(sizeof x / sizeof(T)) ((private T *)&x)[i] = element; return x
