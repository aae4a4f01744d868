// Values cross lanes in registers, 32 bits at a time.
{% for T in type_sets.number -%}
HELPER {{ T.name }} from_lane({{ T.name }} x, uint lane) {
{%- if T.bits == 64 %} return as_{{ T.name }}((uint2)(__gen_shuffle(as_uint2(x).x, lane), __gen_shuffle(as_uint2(x).y, lane))); }
{%- else %} return as_{{ T.name }}(({{ T.unsigned }})__gen_shuffle(as_{{ T.unsigned }}(x), lane)); }{% endif %}
{% endfor %}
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
{% for T in type_sets.number %}{% for op in lists.RANGE_OP -%}
LANE_RANGES({{ T.name }}, {{ op.name }}, {{ op.combine }})
{% endfor %}{% endfor %}
