// Barriers, fences and address spaces. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/synchronisation.toml.

#include "libocl.h"

// void $name(cl_mem_fence_flags flags)
FN void barrier(cl_mem_fence_flags flags) { __gen_fence(flags); __gen_barrier(); }
FN void work_group_barrier(cl_mem_fence_flags flags) { __gen_fence(flags); __gen_barrier(); }

// void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope)
FN void work_group_barrier(cl_mem_fence_flags flags, memory_scope scope) { barrier(flags); }

// void $name(cl_mem_fence_flags flags)
FN void mem_fence(cl_mem_fence_flags flags) { __gen_fence(flags); }
FN void read_mem_fence(cl_mem_fence_flags flags) { __gen_fence(flags); }
FN void write_mem_fence(cl_mem_fence_flags flags) { __gen_fence(flags); }

// void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope)
FN void atomic_work_item_fence(cl_mem_fence_flags flags, memory_order order, memory_scope scope) { if (order != memory_order_relaxed) __gen_fence(flags); }

// cl_mem_fence_flags get_fence($const generic void* p)
FN cl_mem_fence_flags get_fence(generic void* p) { return __gen_address_space(p) == SPACE_LOCAL ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE; }
FN cl_mem_fence_flags get_fence(const generic void* p) { return __gen_address_space(p) == SPACE_LOCAL ? CLK_LOCAL_MEM_FENCE : CLK_GLOBAL_MEM_FENCE; }
