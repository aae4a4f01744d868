//! Tells a forked child from its parent.
//!
//! The child has none of the driver's threads, and its descriptors still name the parent's objects on the GPU.

use std::sync::Once;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

static FORKS: AtomicU32 = AtomicU32::new(0);

/// The process that made something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Process(u32);

impl Process {
    pub fn current() -> Self {
        extern "C" fn in_child() {
            FORKS.fetch_add(1, Relaxed);
        }
        static WATCH: Once = Once::new();
        // SAFETY: The handler only counts, and the C library forgets it if this library is unloaded.
        WATCH.call_once(|| _ = unsafe { libc::pthread_atfork(None, None, Some(in_child)) });
        Self(FORKS.load(Relaxed))
    }

    pub fn is_current(self) -> bool {
        self.0 == FORKS.load(Relaxed)
    }
}
