//! What the samplers of one batch share.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use crate::Fault;
use crate::process::lock;

/// The sampler's cache does not see writes. Strict mode tracks, by image, where that would matter.
/// The kernel invalidates the cache between batches.
#[derive(Default)]
pub(crate) struct Shared {
    images: Mutex<FxHashMap<u64, Arc<CachedImage>>>,
    /// Border colours read as zero, for want of a dynamic state bound.
    pub border_unreachable: AtomicBool,
}

#[derive(Default)]
pub(crate) struct CachedImage {
    sampled: AtomicBool,
    /// By the running dispatch, which may well sample other texels of it.
    written: AtomicBool,
    stale: AtomicBool,
}

impl Shared {
    pub fn image(&self, address: u64) -> Arc<CachedImage> {
        Arc::clone(lock(&self.images).entry(address).or_default())
    }

    pub fn end_dispatch(&self) {
        for image in lock(&self.images).values() {
            image.stale.fetch_or(
                image.written.swap(false, Relaxed) && image.sampled.load(Relaxed),
                Relaxed,
            );
        }
    }

    pub fn invalidate(&self) {
        lock(&self.images).clear();
    }
}

impl CachedImage {
    pub fn note_write(&self) {
        if !self.written.load(Relaxed) {
            self.written.store(true, Relaxed);
        }
    }

    pub(super) fn note_sampling(&self) -> Result<(), Fault> {
        self.sampled.store(true, Relaxed);
        if self.stale.load(Relaxed) {
            let text = "an image was sampled, written and sampled again with no invalidation of the texture cache";
            return Err(Fault::Strict(text.to_owned()));
        }
        Ok(())
    }
}
