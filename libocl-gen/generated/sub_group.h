// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/sub_group.cl.

// Values cross lanes in registers, 32 bits at a time.
HELPER char from_lane(char x, uint lane) { return as_char((uchar)__gen_shuffle(as_uchar(x), lane)); }
HELPER uchar from_lane(uchar x, uint lane) { return as_uchar((uchar)__gen_shuffle(as_uchar(x), lane)); }
HELPER short from_lane(short x, uint lane) { return as_short((ushort)__gen_shuffle(as_ushort(x), lane)); }
HELPER ushort from_lane(ushort x, uint lane) { return as_ushort((ushort)__gen_shuffle(as_ushort(x), lane)); }
HELPER int from_lane(int x, uint lane) { return as_int((uint)__gen_shuffle(as_uint(x), lane)); }
HELPER uint from_lane(uint x, uint lane) { return as_uint((uint)__gen_shuffle(as_uint(x), lane)); }
HELPER long from_lane(long x, uint lane) { return as_long((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }
HELPER ulong from_lane(ulong x, uint lane) { return as_ulong((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }
HELPER half from_lane(half x, uint lane) { return as_half((ushort)__gen_shuffle(as_ushort(x), lane)); }
HELPER float from_lane(float x, uint lane) { return as_float((uint)__gen_shuffle(as_uint(x), lane)); }
HELPER double from_lane(double x, uint lane) { return as_double((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }

// The last thread of a group may be partly empty.
HELPER uint last_lane(void) { return 31 - __builtin_clz(__gen_ballot(true)); }

// A scan doubles its reach with each step. It reads lower lanes only, which are never empty, and the
// steps that the thread is too narrow for fold away.
#define LANE_RANGES(T, op, combine)                                                                \
    HELPER T combine_##op(T x, T y) { return combine; }                                            \
    HELPER T lanes_scan_inclusive_##op(T x, T identity) {                                          \
        UNROLL for (uint reach = 1; reach < 32; reach *= 2) {                                      \
            T sum = combine_##op(from_lane(x, __gen_lane() - reach), x);                           \
            x = __gen_lane() >= reach ? sum : x;                                                   \
        }                                                                                          \
        return x;                                                                                  \
    }                                                                                              \
    HELPER T lanes_scan_exclusive_##op(T x, T identity) {                                          \
        T before = from_lane(lanes_scan_inclusive_##op(x, identity), __gen_lane() - 1);            \
        return __gen_lane() == 0 ? identity : before;                                              \
    }                                                                                              \
    HELPER T lanes_reduce_##op(T x, T identity) {                                                  \
        return from_lane(lanes_scan_inclusive_##op(x, identity), last_lane());                     \
    }
LANE_RANGES(char, add, x + y)
LANE_RANGES(char, min, __builtin_elementwise_min(x, y))
LANE_RANGES(char, max, __builtin_elementwise_max(x, y))
LANE_RANGES(uchar, add, x + y)
LANE_RANGES(uchar, min, __builtin_elementwise_min(x, y))
LANE_RANGES(uchar, max, __builtin_elementwise_max(x, y))
LANE_RANGES(short, add, x + y)
LANE_RANGES(short, min, __builtin_elementwise_min(x, y))
LANE_RANGES(short, max, __builtin_elementwise_max(x, y))
LANE_RANGES(ushort, add, x + y)
LANE_RANGES(ushort, min, __builtin_elementwise_min(x, y))
LANE_RANGES(ushort, max, __builtin_elementwise_max(x, y))
LANE_RANGES(int, add, x + y)
LANE_RANGES(int, min, __builtin_elementwise_min(x, y))
LANE_RANGES(int, max, __builtin_elementwise_max(x, y))
LANE_RANGES(uint, add, x + y)
LANE_RANGES(uint, min, __builtin_elementwise_min(x, y))
LANE_RANGES(uint, max, __builtin_elementwise_max(x, y))
LANE_RANGES(long, add, x + y)
LANE_RANGES(long, min, __builtin_elementwise_min(x, y))
LANE_RANGES(long, max, __builtin_elementwise_max(x, y))
LANE_RANGES(ulong, add, x + y)
LANE_RANGES(ulong, min, __builtin_elementwise_min(x, y))
LANE_RANGES(ulong, max, __builtin_elementwise_max(x, y))
LANE_RANGES(half, add, x + y)
LANE_RANGES(half, min, __builtin_elementwise_min(x, y))
LANE_RANGES(half, max, __builtin_elementwise_max(x, y))
LANE_RANGES(float, add, x + y)
LANE_RANGES(float, min, __builtin_elementwise_min(x, y))
LANE_RANGES(float, max, __builtin_elementwise_max(x, y))
LANE_RANGES(double, add, x + y)
LANE_RANGES(double, min, __builtin_elementwise_min(x, y))
LANE_RANGES(double, max, __builtin_elementwise_max(x, y))
