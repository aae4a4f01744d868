//! The structures that cross the ioctl boundary, laid out for 64-bit Linux.
//!
//! Fields keep the meaning that they have in the kernel's headers. Pointers are `u64`.

use bytemuck::{Pod, Zeroable};

macro_rules! structs {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $ty:ty),* $(,)? })*) => {$(
        $(#[$doc])*
        #[repr(C)]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
        pub struct $name { $(pub $field: $ty),* }
    )*};
}

structs! {
    /// `drm_version`
    Version {
        major: i32,
        minor: i32,
        patchlevel: i32,
        pad: u32,
        name_len: u64,
        name: u64,
        date_len: u64,
        date: u64,
        desc_len: u64,
        desc: u64,
    }
    /// `drm_gem_close`
    GemClose { handle: u32, pad: u32 }
    /// `drm_get_cap`
    GetCap { capability: u64, value: u64 }
    /// `drm_prime_handle`, to export
    PrimeHandleToFd { handle: u32, flags: u32, fd: i32 }
    /// `drm_prime_handle`, to import
    PrimeFdToHandle { handle: u32, flags: u32, fd: i32 }
    /// `dma_buf_sync`
    DmaBufSync { flags: u64 }
    /// `dma_buf_export_sync_file`
    DmaBufExportSyncFile { flags: u32, fd: i32 }
    /// `dma_buf_import_sync_file`
    DmaBufImportSyncFile { flags: u32, fd: i32 }
    /// `sync_merge_data`
    SyncMerge { name: [u8; 32], fd2: i32, fence: i32, flags: u32, pad: u32 }
    /// `sync_file_info`. `sync_fence_info` points to [`SyncFenceInfo`]s.
    SyncFileInfo { name: [u8; 32], status: i32, flags: u32, num_fences: u32, pad: u32, sync_fence_info: u64 }
    /// `sync_fence_info`
    SyncFenceInfo { obj_name: [u8; 32], driver_name: [u8; 32], status: i32, flags: u32, timestamp_ns: u64 }
    /// `drm_syncobj_handle`, to export
    SyncobjHandleToFd { handle: u32, flags: u32, fd: i32, pad: u32 }
    /// `drm_syncobj_handle`, to import
    SyncobjFdToHandle { handle: u32, flags: u32, fd: i32, pad: u32 }
    /// `drm_syncobj_create`
    SyncobjCreate { handle: u32, flags: u32 }
    /// `drm_syncobj_destroy`
    SyncobjDestroy { handle: u32, pad: u32 }
    /// `drm_syncobj_wait`. The timeout is a moment on `CLOCK_MONOTONIC`.
    SyncobjWait { handles: u64, timeout_nsec: i64, count_handles: u32, flags: u32, first_signaled: u32, pad: u32 }
    /// `drm_syncobj_array`, to reset
    SyncobjReset { handles: u64, count_handles: u32, pad: u32 }
    /// `drm_syncobj_array`, to signal
    SyncobjSignal { handles: u64, count_handles: u32, pad: u32 }
    /// `drm_i915_getparam`. `value` points to an `i32`.
    GetParam { param: i32, pad: u32, value: u64 }
    /// `drm_i915_gem_busy`
    GemBusy { handle: u32, busy: u32 }
    /// `drm_i915_gem_create`
    GemCreate { size: u64, handle: u32, pad: u32 }
    /// `drm_i915_gem_create_ext`
    GemCreateExt { size: u64, handle: u32, flags: u32, extensions: u64 }
    /// `drm_i915_gem_create_ext_memory_regions`. `regions` points to [`ClassInstance`]s.
    CreateExtMemoryRegions { base: UserExtension, pad: u32, num_regions: u32, regions: u64 }
    /// `drm_i915_gem_pread`
    GemPread { handle: u32, pad: u32, offset: u64, size: u64, data_ptr: u64 }
    /// `drm_i915_gem_pwrite`
    GemPwrite { handle: u32, pad: u32, offset: u64, size: u64, data_ptr: u64 }
    /// `drm_i915_gem_mmap`, the older way to map an object
    GemMmap { handle: u32, pad: u32, offset: u64, size: u64, addr_ptr: u64, flags: u64 }
    /// `drm_i915_gem_mmap_offset`. `offset` comes back, for `mmap(2)` on the device.
    GemMmapOffset { handle: u32, pad: u32, offset: u64, flags: u64, extensions: u64 }
    /// `drm_i915_gem_set_domain`
    GemSetDomain { handle: u32, read_domains: u32, write_domain: u32 }
    /// `drm_i915_gem_sw_finish`
    GemSwFinish { handle: u32 }
    /// `drm_i915_gem_set_tiling`
    GemSetTiling { handle: u32, tiling_mode: u32, stride: u32, swizzle_mode: u32 }
    /// `drm_i915_gem_get_tiling`
    GemGetTiling { handle: u32, tiling_mode: u32, swizzle_mode: u32, phys_swizzle_mode: u32 }
    /// `drm_i915_gem_get_aperture`
    GemGetAperture { aper_size: u64, aper_available_size: u64 }
    /// `drm_i915_gem_madvise`
    GemMadvise { handle: u32, madv: u32, retained: u32 }
    /// `drm_i915_gem_caching`, to set
    GemSetCaching { handle: u32, caching: u32 }
    /// `drm_i915_gem_caching`, to get
    GemGetCaching { handle: u32, caching: u32 }
    /// `drm_i915_gem_wait`. A negative timeout waits for ever; the time left comes back.
    GemWait { handle: u32, flags: u32, timeout_ns: i64 }
    /// `drm_i915_gem_userptr`
    GemUserptr { user_ptr: u64, user_size: u64, flags: u32, handle: u32 }
    /// `drm_i915_gem_execbuffer2`. `context` is the header's `rsvd1`, and the fences are the halves of `rsvd2`.
    Execbuffer2 {
        buffers_ptr: u64,
        buffer_count: u32,
        batch_start_offset: u32,
        batch_len: u32,
        dr1: u32,
        dr4: u32,
        num_cliprects: u32,
        cliprects_ptr: u64,
        flags: u64,
        context: u64,
        in_fence: i32,
        out_fence: i32,
    }
    /// `drm_i915_gem_exec_object2`
    ExecObject2 {
        handle: u32,
        relocation_count: u32,
        relocs_ptr: u64,
        alignment: u64,
        offset: u64,
        flags: u64,
        pad_to_size: u64,
        rsvd2: u64,
    }
    /// `drm_i915_gem_relocation_entry`
    Relocation {
        target_handle: u32,
        delta: u32,
        offset: u64,
        presumed_offset: u64,
        read_domains: u32,
        write_domain: u32,
    }
    /// `drm_i915_gem_exec_fence`
    ExecFence { handle: u32, flags: u32 }
    /// `drm_i915_gem_context_create_ext`
    ContextCreate { ctx_id: u32, flags: u32, extensions: u64 }
    /// `drm_i915_gem_context_create_ext_setparam`
    ContextCreateSetParam { base: UserExtension, param: ContextSetParam }
    /// `drm_i915_gem_context_destroy`
    ContextDestroy { ctx_id: u32, pad: u32 }
    /// `drm_i915_gem_context_param`, to get
    ContextGetParam { ctx_id: u32, size: u32, param: u64, value: u64 }
    /// `drm_i915_gem_context_param`, to set
    ContextSetParam { ctx_id: u32, size: u32, param: u64, value: u64 }
    /// `drm_i915_gem_context_param_sseu`
    ContextSseu {
        engine: ClassInstance,
        flags: u32,
        slice_mask: u64,
        subslice_mask: u64,
        min_eus_per_subslice: u16,
        max_eus_per_subslice: u16,
        rsvd: u32,
    }
    /// `drm_i915_reg_read`
    RegRead { offset: u64, val: u64 }
    /// `drm_i915_reset_stats`
    ResetStats { ctx_id: u32, flags: u32, reset_count: u32, batch_active: u32, batch_pending: u32, pad: u32 }
    /// `drm_i915_query`
    Query { num_items: u32, flags: u32, items_ptr: u64 }
    /// `drm_i915_query_item`. A `length` of zero asks for the size; a negative one comes back as an error.
    QueryItem { query_id: u64, length: i32, flags: u32, data_ptr: u64 }
    /// `drm_i915_query_topology_info`. The masks follow it, and the offsets count from its end.
    TopologyInfo {
        flags: u16,
        max_slices: u16,
        max_subslices: u16,
        max_eus_per_subslice: u16,
        subslice_offset: u16,
        subslice_stride: u16,
        eu_offset: u16,
        eu_stride: u16,
    }
    /// The head of `drm_i915_query_engine_info` and of `drm_i915_query_memory_regions`
    QueryList { count: u32, rsvd: [u32; 3] }
    /// `drm_i915_engine_info`
    EngineInfo {
        engine: ClassInstance,
        rsvd0: u32,
        flags: u64,
        capabilities: u64,
        logical_instance: u16,
        rsvd1: [u16; 3],
        rsvd2: [u64; 3],
    }
    /// `drm_i915_memory_region_info`
    MemoryRegionInfo {
        region: ClassInstance,
        rsvd0: u32,
        probed_size: u64,
        unallocated_size: u64,
        probed_cpu_visible_size: u64,
        unallocated_cpu_visible_size: u64,
        rsvd1: [u64; 6],
    }
    /// `i915_engine_class_instance`, and `drm_i915_gem_memory_class_instance`
    ClassInstance { class: u16, instance: u16 }
    /// `i915_user_extension`, the head of each link in a chain of extensions
    UserExtension { next_extension: u64, name: u32, flags: u32, rsvd: [u32; 4] }
    /// `drm_i915_gem_vm_control`, to create
    VmCreate { extensions: u64, flags: u32, vm_id: u32 }
    /// `drm_i915_gem_vm_control`, to destroy
    VmDestroy { extensions: u64, flags: u32, vm_id: u32 }
}
