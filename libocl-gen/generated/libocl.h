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
#undef cl_intel_subgroups_char
#define cl_intel_subgroups_char 1
#undef cl_intel_subgroups_short
#define cl_intel_subgroups_short 1
#undef cl_intel_subgroups_long
#define cl_intel_subgroups_long 1
#undef cl_intel_media_block_io
#define cl_intel_media_block_io 1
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

// It touches no memory, or only reads it.
#define CONST __attribute__((const))
#define PURE __attribute__((pure))

#include "primitives.h"

// The lanes of a thread run together, so only the checker has to be told that they have met.
#define SUB_GROUP_BARRIER(flags) (__gen_fence(flags), __gen_checks() ? __gen_note_sub_group_barrier(flags) : (void)0)

// What `__gen_address_space` gives.
enum { SPACE_GLOBAL, SPACE_LOCAL, SPACE_PRIVATE };

// What `__gen_reduce` and `__gen_scan` take.
enum { COMBINE_add, COMBINE_mul, COMBINE_min, COMBINE_max, COMBINE_and, COMBINE_or, COMBINE_xor };
