// What all sources of the builtin library share. Do not edit the generated copy: libocl-gen makes it
// (`cargo xtask regen`) from libocl-gen/templates/libocl.h.

// An algorithm's error depends on where it rounds, so it says `fma` or `mad` where it means them.
#pragma OPENCL FP_CONTRACT OFF

// One library serves every language version, so it has the named address spaces beside the generic one.
#define __opencl_c_named_address_space_builtins 1
{% for name in ["cl_khr_subgroups", "cl_intel_subgroups", "cl_intel_subgroups_short", "__opencl_subgroup_builtins"] -%}
#undef {{ name }}
#define {{ name }} 1
{% endfor %}
// Clang's built-in table will not do here: defining one overload hides all the others of that name.
#include <opencl-c.h>
#pragma OPENCL EXTENSION cl_khr_fp16 : enable

// The target claims to have no lock-free atomics, yet clang emits the instructions. And a condition
// joined by `&` or `|` has no branch in it, which is the intent.
#pragma clang diagnostic ignored "-Watomic-alignment"
#pragma clang diagnostic ignored "-Wbitwise-instead-of-logical"
#pragma clang diagnostic ignored "-Wbitwise-conditional-parentheses"

// A builtin, and a helper that only its own file calls.
#define FN __attribute__((overloadable))
#define HELPER static inline __attribute__((overloadable, always_inline))

#include "extensions.h"

#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("nounroll")

// The compiler's primitives: see compiler/frontend/INTRINSICS.md.
#define CONST __attribute__((const))

CONST bool __gen_relaxed_math(void);
CONST bool __gen_needs_integer_sampling_clamp(void);

{% for name in ["local_id", "group_id", "first_group", "first_global_id", "local_size", "enqueued_local_size", "global_size", "global_offset", "num_groups"] -%}
CONST uint __gen_{{ name }}(uint dimension);
{% endfor -%}
CONST uint __gen_work_dim(void);
CONST uint __gen_lane(void);
CONST uint __gen_simd_width(void);

{% for name in ["rcp", "rsqrt", "sqrt", "exp2", "log2", "sin", "cos"] -%}
CONST float __gen_{{ name }}(float);
{% endfor -%}
CONST float __gen_pow(float, float);
{% for T in ["int", "uint", "long", "ulong"] -%}
FN CONST {{ T }} __gen_mul_hi({{ T }}, {{ T }});
{% endfor -%}
{% for T in ["float", "double"] -%}
FN CONST int __gen_to_int_sat({{ T }});
FN CONST uint __gen_to_uint_sat({{ T }});
{% endfor %}
CONST uint __gen_shuffle(uint value, uint lane);
uint __gen_ballot(bool);
void __gen_barrier(void);
void __gen_fence(uint flags);
CONST local void *__gen_group_scratch(void);
CONST global uint *__gen_printf_buffer(void);

enum { SPACE_GLOBAL, SPACE_LOCAL, SPACE_PRIVATE };
CONST uint __gen_address_space(const generic void *);
