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

// Sets of lanes have a bit for each. The last thread of a group may be partly empty, and a branch turns lanes off.
enum { MOST_LANES = 32 };
HELPER uint first_lanes(uint count) { return count < MOST_LANES ? (1u << count) - 1 : ~0u; }
HELPER uint lanes_below(void) { return (1u << __gen_lane()) - 1; }
HELPER uint own_cluster(uint size) { return first_lanes(size) << (__gen_lane() & -size); }
HELPER uint lowest(uint lanes) { return __builtin_ctzg(lanes, MOST_LANES); }
// -1 for none.
HELPER int highest(uint lanes) { return MOST_LANES - 1 - __builtin_clzg(lanes, MOST_LANES); }
HELPER uint last_lane(void) { return highest(__gen_ballot(true)); }

// The back end combines dwords, but does not multiply integers. `Dword` holds every value of `T`.
#define BY_REGIONS(T, op, Dword)                                                                   \
    HELPER T scan_##op(T x, uint cluster) { return __gen_scan((Dword)x, COMBINE_##op, cluster); }  \
    HELPER T reduce_##op(T x) { return __gen_reduce((Dword)x, COMBINE_##op); }

// Each lane knows the nearest active one that it has yet to take in, and doubles its reach with each step.
#define BY_SHUFFLES(T, op)                                                                         \
    HELPER T scan_##op(T x, uint cluster) {                                                        \
        int next = highest(__gen_ballot(true) & lanes_below() & own_cluster(cluster));             \
        UNROLL for (uint reach = 1; reach < MOST_LANES; reach *= 2) {                              \
            if (reach >= cluster || reach >= __gen_simd_width()) break;                            \
            T sum = combine_##op(from_lane(x, next), x);                                           \
            int further = from_lane(next, next);                                                   \
            x = next < 0 ? x : sum;                                                                \
            next = next < 0 ? next : further;                                                      \
        }                                                                                          \
        return x;                                                                                  \
    }                                                                                              \
    HELPER T reduce_##op(T x) { return from_lane(scan_##op(x, MOST_LANES), last_lane()); }

// These pass over the lanes that are off.
#define LANE_RANGES(T, op)                                                                         \
    HELPER T lanes_reduce_##op(T x, T identity) { return reduce_##op(x); }                         \
    HELPER T lanes_scan_inclusive_##op(T x, T identity) { return scan_##op(x, MOST_LANES); }       \
    HELPER T lanes_scan_exclusive_##op(T x, T identity) {                                          \
        int previous = highest(__gen_ballot(true) & lanes_below());                                \
        T before = from_lane(scan_##op(x, MOST_LANES), previous);                                  \
        return previous < 0 ? identity : before;                                                   \
    }                                                                                              \
    HELPER T cluster_reduce_##op(T x, uint size) {                                                 \
        return from_lane(scan_##op(x, size), highest(__gen_ballot(true) & own_cluster(size)));     \
    }
HELPER char combine_add(char x, char y) { return x + y; }
BY_REGIONS(char, add, int) LANE_RANGES(char, add)
HELPER char combine_min(char x, char y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(char, min, int) LANE_RANGES(char, min)
HELPER char combine_max(char x, char y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(char, max, int) LANE_RANGES(char, max)
HELPER char combine_mul(char x, char y) { return x * y; }
BY_SHUFFLES(char, mul) LANE_RANGES(char, mul)
HELPER char combine_and(char x, char y) { return x & y; }
BY_REGIONS(char, and, int) LANE_RANGES(char, and)
HELPER char combine_or(char x, char y) { return x | y; }
BY_REGIONS(char, or, int) LANE_RANGES(char, or)
HELPER char combine_xor(char x, char y) { return x ^ y; }
BY_REGIONS(char, xor, int) LANE_RANGES(char, xor)
HELPER uchar combine_add(uchar x, uchar y) { return x + y; }
BY_REGIONS(uchar, add, uint) LANE_RANGES(uchar, add)
HELPER uchar combine_min(uchar x, uchar y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(uchar, min, uint) LANE_RANGES(uchar, min)
HELPER uchar combine_max(uchar x, uchar y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(uchar, max, uint) LANE_RANGES(uchar, max)
HELPER uchar combine_mul(uchar x, uchar y) { return x * y; }
BY_SHUFFLES(uchar, mul) LANE_RANGES(uchar, mul)
HELPER uchar combine_and(uchar x, uchar y) { return x & y; }
BY_REGIONS(uchar, and, uint) LANE_RANGES(uchar, and)
HELPER uchar combine_or(uchar x, uchar y) { return x | y; }
BY_REGIONS(uchar, or, uint) LANE_RANGES(uchar, or)
HELPER uchar combine_xor(uchar x, uchar y) { return x ^ y; }
BY_REGIONS(uchar, xor, uint) LANE_RANGES(uchar, xor)
HELPER short combine_add(short x, short y) { return x + y; }
BY_REGIONS(short, add, int) LANE_RANGES(short, add)
HELPER short combine_min(short x, short y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(short, min, int) LANE_RANGES(short, min)
HELPER short combine_max(short x, short y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(short, max, int) LANE_RANGES(short, max)
HELPER short combine_mul(short x, short y) { return x * y; }
BY_SHUFFLES(short, mul) LANE_RANGES(short, mul)
HELPER short combine_and(short x, short y) { return x & y; }
BY_REGIONS(short, and, int) LANE_RANGES(short, and)
HELPER short combine_or(short x, short y) { return x | y; }
BY_REGIONS(short, or, int) LANE_RANGES(short, or)
HELPER short combine_xor(short x, short y) { return x ^ y; }
BY_REGIONS(short, xor, int) LANE_RANGES(short, xor)
HELPER ushort combine_add(ushort x, ushort y) { return x + y; }
BY_REGIONS(ushort, add, uint) LANE_RANGES(ushort, add)
HELPER ushort combine_min(ushort x, ushort y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(ushort, min, uint) LANE_RANGES(ushort, min)
HELPER ushort combine_max(ushort x, ushort y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(ushort, max, uint) LANE_RANGES(ushort, max)
HELPER ushort combine_mul(ushort x, ushort y) { return x * y; }
BY_SHUFFLES(ushort, mul) LANE_RANGES(ushort, mul)
HELPER ushort combine_and(ushort x, ushort y) { return x & y; }
BY_REGIONS(ushort, and, uint) LANE_RANGES(ushort, and)
HELPER ushort combine_or(ushort x, ushort y) { return x | y; }
BY_REGIONS(ushort, or, uint) LANE_RANGES(ushort, or)
HELPER ushort combine_xor(ushort x, ushort y) { return x ^ y; }
BY_REGIONS(ushort, xor, uint) LANE_RANGES(ushort, xor)
HELPER int combine_add(int x, int y) { return x + y; }
BY_REGIONS(int, add, int) LANE_RANGES(int, add)
HELPER int combine_min(int x, int y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(int, min, int) LANE_RANGES(int, min)
HELPER int combine_max(int x, int y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(int, max, int) LANE_RANGES(int, max)
HELPER int combine_mul(int x, int y) { return x * y; }
BY_SHUFFLES(int, mul) LANE_RANGES(int, mul)
HELPER int combine_and(int x, int y) { return x & y; }
BY_REGIONS(int, and, int) LANE_RANGES(int, and)
HELPER int combine_or(int x, int y) { return x | y; }
BY_REGIONS(int, or, int) LANE_RANGES(int, or)
HELPER int combine_xor(int x, int y) { return x ^ y; }
BY_REGIONS(int, xor, int) LANE_RANGES(int, xor)
HELPER uint combine_add(uint x, uint y) { return x + y; }
BY_REGIONS(uint, add, uint) LANE_RANGES(uint, add)
HELPER uint combine_min(uint x, uint y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(uint, min, uint) LANE_RANGES(uint, min)
HELPER uint combine_max(uint x, uint y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(uint, max, uint) LANE_RANGES(uint, max)
HELPER uint combine_mul(uint x, uint y) { return x * y; }
BY_SHUFFLES(uint, mul) LANE_RANGES(uint, mul)
HELPER uint combine_and(uint x, uint y) { return x & y; }
BY_REGIONS(uint, and, uint) LANE_RANGES(uint, and)
HELPER uint combine_or(uint x, uint y) { return x | y; }
BY_REGIONS(uint, or, uint) LANE_RANGES(uint, or)
HELPER uint combine_xor(uint x, uint y) { return x ^ y; }
BY_REGIONS(uint, xor, uint) LANE_RANGES(uint, xor)
HELPER long combine_add(long x, long y) { return x + y; }
BY_SHUFFLES(long, add) LANE_RANGES(long, add)
HELPER long combine_min(long x, long y) { return __builtin_elementwise_min(x, y); }
BY_SHUFFLES(long, min) LANE_RANGES(long, min)
HELPER long combine_max(long x, long y) { return __builtin_elementwise_max(x, y); }
BY_SHUFFLES(long, max) LANE_RANGES(long, max)
HELPER long combine_mul(long x, long y) { return x * y; }
BY_SHUFFLES(long, mul) LANE_RANGES(long, mul)
HELPER long combine_and(long x, long y) { return x & y; }
BY_SHUFFLES(long, and) LANE_RANGES(long, and)
HELPER long combine_or(long x, long y) { return x | y; }
BY_SHUFFLES(long, or) LANE_RANGES(long, or)
HELPER long combine_xor(long x, long y) { return x ^ y; }
BY_SHUFFLES(long, xor) LANE_RANGES(long, xor)
HELPER ulong combine_add(ulong x, ulong y) { return x + y; }
BY_SHUFFLES(ulong, add) LANE_RANGES(ulong, add)
HELPER ulong combine_min(ulong x, ulong y) { return __builtin_elementwise_min(x, y); }
BY_SHUFFLES(ulong, min) LANE_RANGES(ulong, min)
HELPER ulong combine_max(ulong x, ulong y) { return __builtin_elementwise_max(x, y); }
BY_SHUFFLES(ulong, max) LANE_RANGES(ulong, max)
HELPER ulong combine_mul(ulong x, ulong y) { return x * y; }
BY_SHUFFLES(ulong, mul) LANE_RANGES(ulong, mul)
HELPER ulong combine_and(ulong x, ulong y) { return x & y; }
BY_SHUFFLES(ulong, and) LANE_RANGES(ulong, and)
HELPER ulong combine_or(ulong x, ulong y) { return x | y; }
BY_SHUFFLES(ulong, or) LANE_RANGES(ulong, or)
HELPER ulong combine_xor(ulong x, ulong y) { return x ^ y; }
BY_SHUFFLES(ulong, xor) LANE_RANGES(ulong, xor)
HELPER half combine_add(half x, half y) { return x + y; }
BY_REGIONS(half, add, float) LANE_RANGES(half, add)
HELPER half combine_min(half x, half y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(half, min, float) LANE_RANGES(half, min)
HELPER half combine_max(half x, half y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(half, max, float) LANE_RANGES(half, max)
HELPER half combine_mul(half x, half y) { return x * y; }
BY_REGIONS(half, mul, float) LANE_RANGES(half, mul)
HELPER float combine_add(float x, float y) { return x + y; }
BY_REGIONS(float, add, float) LANE_RANGES(float, add)
HELPER float combine_min(float x, float y) { return __builtin_elementwise_min(x, y); }
BY_REGIONS(float, min, float) LANE_RANGES(float, min)
HELPER float combine_max(float x, float y) { return __builtin_elementwise_max(x, y); }
BY_REGIONS(float, max, float) LANE_RANGES(float, max)
HELPER float combine_mul(float x, float y) { return x * y; }
BY_REGIONS(float, mul, float) LANE_RANGES(float, mul)
HELPER double combine_add(double x, double y) { return x + y; }
BY_SHUFFLES(double, add) LANE_RANGES(double, add)
HELPER double combine_min(double x, double y) { return __builtin_elementwise_min(x, y); }
BY_SHUFFLES(double, min) LANE_RANGES(double, min)
HELPER double combine_max(double x, double y) { return __builtin_elementwise_max(x, y); }
BY_SHUFFLES(double, max) LANE_RANGES(double, max)
HELPER double combine_mul(double x, double y) { return x * y; }
BY_SHUFFLES(double, mul) LANE_RANGES(double, mul)
