// What all sources of the builtin library share. Do not edit the generated copy: libocl-gen makes it
// (`cargo xtask regen`) from libocl-gen/templates/libocl.h.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
// An algorithm's error depends on where it rounds, so it says `fma` or `mad` where it means them.
#pragma OPENCL FP_CONTRACT OFF

// One library serves every language version, so it has the named address spaces beside the generic one.
#define __opencl_c_named_address_space_builtins 1

// A builtin, and a helper that only its own file calls.
#define FN __attribute__((overloadable))
#define HELPER static inline __attribute__((overloadable, always_inline))

#include "extensions.h"
