// Do not edit: libocl-gen makes this file (`cargo xtask regen`) from libocl-gen/algorithms/group.cl.

// Work-items fill a group's threads in the order of their linear ids.
HELPER uint group_size(void) { return __gen_local_size(0) * __gen_local_size(1) * __gen_local_size(2); }
HELPER uint thread_id(void) { return (uint)get_local_linear_id() / __gen_simd_width(); }
HELPER uint threads_for(uint items) { return (items + __gen_simd_width() - 1) / __gen_simd_width(); }
