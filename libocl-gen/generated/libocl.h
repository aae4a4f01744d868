// What all sources of the builtin library share. Do not edit the generated copy: libocl-gen makes it
// (`cargo xtask regen`) from libocl-gen/templates/libocl.h.

// An algorithm's error depends on where it rounds, so it says `fma` or `mad` where it means them.
#pragma OPENCL FP_CONTRACT OFF

// One library serves every language version, so it has the named address spaces beside the generic one.
#define __opencl_c_named_address_space_builtins 1
#undef cl_khr_subgroups
#define cl_khr_subgroups 1
#undef cl_intel_subgroups
#define cl_intel_subgroups 1
#undef cl_intel_subgroups_short
#define cl_intel_subgroups_short 1
#undef __opencl_subgroup_builtins
#define __opencl_subgroup_builtins 1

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

CONST uint __gen_local_id(uint dimension);
CONST uint __gen_group_id(uint dimension);
CONST uint __gen_first_group(uint dimension);
CONST uint __gen_first_global_id(uint dimension);
CONST uint __gen_local_size(uint dimension);
CONST uint __gen_enqueued_local_size(uint dimension);
CONST uint __gen_global_size(uint dimension);
CONST uint __gen_global_offset(uint dimension);
CONST uint __gen_num_groups(uint dimension);
CONST uint __gen_work_dim(void);
CONST uint __gen_lane(void);
CONST uint __gen_simd_width(void);

CONST float __gen_rcp(float);
CONST float __gen_rsqrt(float);
CONST float __gen_sqrt(float);
CONST float __gen_exp2(float);
CONST float __gen_log2(float);
CONST float __gen_sin(float);
CONST float __gen_cos(float);
CONST float __gen_pow(float, float);
FN CONST int __gen_mul_hi(int, int);
FN CONST uint __gen_mul_hi(uint, uint);
FN CONST long __gen_mul_hi(long, long);
FN CONST ulong __gen_mul_hi(ulong, ulong);
FN CONST int __gen_to_int_sat(float);
FN CONST uint __gen_to_uint_sat(float);
FN CONST int __gen_to_int_sat(double);
FN CONST uint __gen_to_uint_sat(double);

CONST uint __gen_shuffle(uint value, uint lane);
uint __gen_ballot(bool);
void __gen_barrier(void);
void __gen_fence(uint flags);
CONST local void *__gen_group_scratch(void);
CONST global uint *__gen_printf_buffer(void);

enum { SPACE_GLOBAL, SPACE_LOCAL, SPACE_PRIVATE };
CONST uint __gen_address_space(const generic void *);
