//! The constants of the interface, grouped by the prefix that they have in the kernel's headers.

/// `I915_PARAM_*`
pub mod param {
    pub const CHIPSET_ID: i32 = 4;
    pub const HAS_GEM: i32 = 5;
    pub const NUM_FENCES_AVAIL: i32 = 6;
    pub const HAS_OVERLAY: i32 = 7;
    pub const HAS_PAGEFLIPPING: i32 = 8;
    pub const HAS_EXECBUF2: i32 = 9;
    pub const HAS_BSD: i32 = 10;
    pub const HAS_BLT: i32 = 11;
    pub const HAS_RELAXED_FENCING: i32 = 12;
    pub const HAS_COHERENT_RINGS: i32 = 13;
    pub const HAS_EXEC_CONSTANTS: i32 = 14;
    pub const HAS_RELAXED_DELTA: i32 = 15;
    pub const HAS_GEN7_SOL_RESET: i32 = 16;
    pub const HAS_LLC: i32 = 17;
    pub const HAS_ALIASING_PPGTT: i32 = 18;
    pub const HAS_WAIT_TIMEOUT: i32 = 19;
    pub const HAS_SEMAPHORES: i32 = 20;
    pub const HAS_PRIME_VMAP_FLUSH: i32 = 21;
    pub const HAS_VEBOX: i32 = 22;
    pub const HAS_SECURE_BATCHES: i32 = 23;
    pub const HAS_PINNED_BATCHES: i32 = 24;
    pub const HAS_EXEC_NO_RELOC: i32 = 25;
    pub const HAS_EXEC_HANDLE_LUT: i32 = 26;
    pub const HAS_WT: i32 = 27;
    pub const CMD_PARSER_VERSION: i32 = 28;
    pub const HAS_COHERENT_PHYS_GTT: i32 = 29;
    pub const MMAP_VERSION: i32 = 30;
    pub const HAS_BSD2: i32 = 31;
    pub const REVISION: i32 = 32;
    pub const SUBSLICE_TOTAL: i32 = 33;
    pub const EU_TOTAL: i32 = 34;
    pub const HAS_GPU_RESET: i32 = 35;
    pub const HAS_RESOURCE_STREAMER: i32 = 36;
    pub const HAS_EXEC_SOFTPIN: i32 = 37;
    pub const HAS_POOLED_EU: i32 = 38;
    pub const MIN_EU_IN_POOL: i32 = 39;
    pub const MMAP_GTT_VERSION: i32 = 40;
    pub const HAS_SCHEDULER: i32 = 41;
    pub const HUC_STATUS: i32 = 42;
    pub const HAS_EXEC_ASYNC: i32 = 43;
    pub const HAS_EXEC_FENCE: i32 = 44;
    pub const HAS_EXEC_CAPTURE: i32 = 45;
    pub const SLICE_MASK: i32 = 46;
    pub const SUBSLICE_MASK: i32 = 47;
    pub const HAS_EXEC_BATCH_FIRST: i32 = 48;
    pub const HAS_EXEC_FENCE_ARRAY: i32 = 49;
    pub const HAS_CONTEXT_ISOLATION: i32 = 50;
    pub const CS_TIMESTAMP_FREQUENCY: i32 = 51;
    pub const MMAP_GTT_COHERENT: i32 = 52;
    pub const HAS_EXEC_SUBMIT_FENCE: i32 = 53;
    pub const HAS_EXEC_TIMELINE_FENCES: i32 = 55;
    pub const HAS_USERPTR_PROBE: i32 = 56;
}

/// `I915_SCHEDULER_CAP_*`, the answer to [`param::HAS_SCHEDULER`]
pub mod scheduler {
    pub const ENABLED: u32 = 1;
    pub const PRIORITY: u32 = 1 << 1;
    pub const PREEMPTION: u32 = 1 << 2;
    pub const SEMAPHORES: u32 = 1 << 3;
    pub const ENGINE_BUSY_STATS: u32 = 1 << 4;
}

/// `I915_CONTEXT_*_PRIORITY`, for [`context_param::PRIORITY`]
pub mod priority {
    pub const MIN: i64 = -1023;
    /// More than this needs `CAP_SYS_NICE`.
    pub const DEFAULT: i64 = 0;
    pub const MAX: i64 = 1023;
}

/// `DRM_CAP_*`
pub mod cap {
    pub const PRIME: u64 = 0x5;
    pub const TIMESTAMP_MONOTONIC: u64 = 0x6;
    pub const SYNCOBJ: u64 = 0x13;
    pub const SYNCOBJ_TIMELINE: u64 = 0x14;
}

/// `DRM_PRIME_CAP_*`, and the flags of [`PrimeHandleToFd`](crate::PrimeHandleToFd)
pub mod prime {
    pub const CAN_IMPORT: u64 = 1;
    pub const CAN_EXPORT: u64 = 2;
    pub const RDWR: u32 = 0o2;
    pub const CLOEXEC: u32 = 0o2_000_000;
}

/// `DMA_BUF_SYNC_*`
pub mod dma_buf {
    pub const READ: u64 = 1;
    pub const WRITE: u64 = 2;
    pub const READ_WRITE: u64 = READ | WRITE;
    pub const END: u64 = 4;
}

/// The format modifiers of `drm_fourcc.h` that name a layout of these GPUs
pub mod modifier {
    pub const LINEAR: u64 = 0;
    pub const X_TILED: u64 = 0x0100_0000_0000_0001;
    pub const Y_TILED: u64 = 0x0100_0000_0000_0002;
    pub const INVALID: u64 = 0x00ff_ffff_ffff_ffff;
}

/// `I915_CONTEXT_PARAM_*`
pub mod context_param {
    pub const GTT_SIZE: u64 = 3;
    pub const NO_ERROR_CAPTURE: u64 = 4;
    pub const BANNABLE: u64 = 5;
    pub const PRIORITY: u64 = 6;
    pub const SSEU: u64 = 7;
    pub const RECOVERABLE: u64 = 8;
    pub const VM: u64 = 9;
    pub const ENGINES: u64 = 10;
    pub const PERSISTENCE: u64 = 11;
    pub const PROTECTED_CONTENT: u64 = 13;
}

/// `I915_CONTEXT_CREATE_FLAGS_*`, and the name of its one extension
pub mod context_create {
    pub const USE_EXTENSIONS: u32 = 1 << 0;
    pub const SINGLE_TIMELINE: u32 = 1 << 1;
    pub const EXT_SETPARAM: u32 = 0;
}

/// `I915_GEM_CREATE_EXT_*`
pub mod create_ext {
    pub const MEMORY_REGIONS: u32 = 0;
    pub const PROTECTED_CONTENT: u32 = 1;
}

/// `I915_EXEC_*`, for [`Execbuffer2::flags`](crate::Execbuffer2)
pub mod exec {
    pub const RING_MASK: u64 = 0x3f;
    pub const RENDER: u64 = 1;
    pub const CONSTANTS_MASK: u64 = 3 << 6;
    pub const SECURE: u64 = 1 << 9;
    pub const NO_RELOC: u64 = 1 << 11;
    pub const HANDLE_LUT: u64 = 1 << 12;
    pub const FENCE_IN: u64 = 1 << 16;
    pub const FENCE_OUT: u64 = 1 << 17;
    pub const BATCH_FIRST: u64 = 1 << 18;
    pub const FENCE_ARRAY: u64 = 1 << 19;
    pub const FENCE_SUBMIT: u64 = 1 << 20;
    pub const USE_EXTENSIONS: u64 = 1 << 21;
}

/// `EXEC_OBJECT_*`, for [`ExecObject2::flags`](crate::ExecObject2)
pub mod exec_object {
    pub const NEEDS_GTT: u64 = 1 << 1;
    pub const WRITE: u64 = 1 << 2;
    pub const SUPPORTS_48B_ADDRESS: u64 = 1 << 3;
    pub const PINNED: u64 = 1 << 4;
    pub const PAD_TO_SIZE: u64 = 1 << 5;
    pub const CAPTURE: u64 = 1 << 7;
}

/// `I915_EXEC_FENCE_*`
pub mod exec_fence {
    pub const WAIT: u32 = 1 << 0;
    pub const SIGNAL: u32 = 1 << 1;
}

/// `I915_GEM_DOMAIN_*`
pub mod domain {
    pub const CPU: u32 = 0x01;
    pub const RENDER: u32 = 0x02;
    pub const SAMPLER: u32 = 0x04;
    pub const COMMAND: u32 = 0x08;
    pub const INSTRUCTION: u32 = 0x10;
    pub const VERTEX: u32 = 0x20;
    pub const GTT: u32 = 0x40;
    pub const WC: u32 = 0x80;
}

/// `I915_CACHING_*`
pub mod caching {
    pub const NONE: u32 = 0;
    pub const CACHED: u32 = 1;
    pub const DISPLAY: u32 = 2;
}

/// `I915_TILING_*`
pub mod tiling {
    pub const NONE: u32 = 0;
    pub const X: u32 = 1;
    pub const Y: u32 = 2;
}

/// `I915_BIT_6_SWIZZLE_*`
pub mod swizzle {
    pub const NONE: u32 = 0;
    pub const BIT_9: u32 = 1;
    pub const BIT_9_10: u32 = 2;
    pub const UNKNOWN: u32 = 5;

    /// Where the CPU finds the byte at `offset` of a tiled object. `None` for a mode that Gen7 to Gen9 do not have.
    pub const fn apply(mode: u32, offset: u64) -> Option<u64> {
        let flips = match mode {
            NONE => 0,
            BIT_9 => offset >> 9,
            BIT_9_10 => offset >> 9 ^ offset >> 10,
            _ => return None,
        };
        Some(offset ^ (flips & 1) << 6)
    }
}

/// `I915_MMAP_OFFSET_*`
pub mod mmap_offset {
    pub const GTT: u64 = 0;
    pub const WC: u64 = 1;
    pub const WB: u64 = 2;
    pub const FIXED: u64 = 4;
    /// The first `MMAP_GTT_VERSION` that has the request. Before it, the same number maps through the GTT.
    pub const SINCE_GTT_VERSION: i32 = 4;
}

/// `I915_MMAP_*`, for [`GemMmap::flags`](crate::GemMmap)
pub mod mmap {
    pub const WC: u64 = 1;
}

/// `I915_MADV_*`
pub mod madvise {
    pub const DONTNEED: u32 = 1;
}

/// `I915_USERPTR_*`
pub mod userptr {
    pub const READ_ONLY: u32 = 1 << 0;
    pub const PROBE: u32 = 1 << 1;
    pub const UNSYNCHRONIZED: u32 = 1 << 31;
}

/// `DRM_I915_QUERY_*`
pub mod query {
    pub const TOPOLOGY_INFO: u64 = 1;
    pub const ENGINE_INFO: u64 = 2;
    pub const MEMORY_REGIONS: u64 = 4;
    pub const HWCONFIG_BLOB: u64 = 5;
    pub const GEOMETRY_SUBSLICES: u64 = 6;
}

/// `I915_ENGINE_CLASS_*`
pub mod engine_class {
    pub const RENDER: u16 = 0;
    pub const INVALID: u16 = 0xffff;
}

/// The flags of the requests on sync objects
pub mod syncobj {
    pub const CREATE_SIGNALED: u32 = 1 << 0;
    pub const SYNC_FILE: u32 = 1 << 0;
    pub const WAIT_ALL: u32 = 1 << 0;
    pub const WAIT_FOR_SUBMIT: u32 = 1 << 1;
}

/// Values for [`RegRead::offset`](crate::RegRead): the one readable register, and the flag that reads it in halves
pub mod reg_read {
    pub const TIMESTAMP: u64 = 0x2358;
    pub const WORKAROUND_8B: u64 = 1;
}
