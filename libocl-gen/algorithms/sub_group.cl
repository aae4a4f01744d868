// Values cross lanes in registers, 32 bits at a time.
{% for T in type_sets.number -%}
HELPER {{ T.name }} from_lane({{ T.name }} x, uint lane) {
{%- if T.bits == 64 %} return as_{{ T.name }}((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }
{%- else %} return as_{{ T.name }}(({{ T.unsigned }})__gen_shuffle(as_{{ T.unsigned }}(x), lane)); }{% endif %}
{% endfor %}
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
{% for T in type_sets.number %}{% for op in lists.RANGE_OP | concat(with=lists.PRODUCT_OP) | concat(with=lists.BIT_OP) -%}
{% if T.kind == "float" and op.name in ["and", "or", "xor"] %}{% continue %}{% endif -%}
HELPER {{ T.name }} combine_{{ op.name }}({{ T.name }} x, {{ T.name }} y) { return {{ op.combine }}; }
{% if T.bits == 64 or op.name == "mul" and T.kind != "float" %}BY_SHUFFLES({{ T.name }}, {{ op.name }})
{%- else %}BY_REGIONS({{ T.name }}, {{ op.name }}, {% if T.kind == "float" %}float{% elif T.kind == "signed" %}int{% else %}uint{% endif %})
{%- endif %} LANE_RANGES({{ T.name }}, {{ op.name }})
{% endfor %}{% endfor %}
