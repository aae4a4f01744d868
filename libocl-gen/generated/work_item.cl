// Work-item functions. Do not edit: libocl-gen makes this file (`cargo xtask regen`) from
// isa/builtins/work_item.toml.

#include "libocl.h"

// uint get_work_dim()
FN uint get_work_dim(void) { return __gen_work_dim(); }

// size_t get_$what(uint d)
FN size_t get_global_size(uint d) { return d < 3 ? __gen_global_size(d) : 1; }
FN size_t get_local_size(uint d) { return d < 3 ? __gen_local_size(d) : 1; }
FN size_t get_enqueued_local_size(uint d) { return d < 3 ? __gen_enqueued_local_size(d) : 1; }
FN size_t get_num_groups(uint d) { return d < 3 ? __gen_num_groups(d) : 1; }

// size_t get_$what(uint d)
FN size_t get_local_id(uint d) { return d < 3 ? __gen_local_id(d) : 0; }
FN size_t get_global_offset(uint d) { return d < 3 ? __gen_global_offset(d) : 0; }

// size_t get_group_id(uint d)
FN size_t get_group_id(uint d) { return d < 3 ? __gen_group_id(d) + __gen_first_group(d) : 0; }

// size_t get_global_id(uint d)
FN size_t get_global_id(uint d) { return d < 3 ? __gen_group_id(d) * __gen_enqueued_local_size(d) + __gen_first_global_id(d) + __gen_local_id(d) : 0; }

// size_t get_global_linear_id()
FN size_t get_global_linear_id(void) { size_t id = 0; UNROLL for (int d = 2; d >= 0; d--) id = id * __gen_global_size(d) + ((uint)get_global_id(d) - __gen_global_offset(d)); return id; }

// size_t get_local_linear_id()
FN size_t get_local_linear_id(void) { return (__gen_local_id(2) * __gen_local_size(1) + __gen_local_id(1)) * __gen_local_size(0) + __gen_local_id(0); }
