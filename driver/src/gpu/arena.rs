//! Large objects that many small buffers share.
//!
//! Each object costs a mapping, of which Linux allows a process 65,530, and an entry in each batch that may reach it.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::object::Object;
use super::ranges::FreeRanges;
use super::{Result, lock};

const ARENA_BYTES: u64 = 8 << 20;
/// Arenas are numbered, and lie this far apart among the free ranges, so that those of two never merge.
const STRIDE: u64 = 2 * ARENA_BYTES;
/// The largest buffer that an arena takes.
pub(super) const MAX_BYTES: usize = 1 << 20;

pub(super) struct Arenas {
    /// What sizes are rounded up to, and so the alignment of all buffers.
    granule: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    free: FreeRanges,
    objects: FxHashMap<u64, Arc<Object>>,
    made: u64,
}

/// A buffer's part of an arena.
pub(super) struct Slot {
    arenas: Arc<Arenas>,
    place: Range<u64>,
}

impl Arenas {
    pub fn new(granule: u64) -> Arc<Self> {
        Arc::new(Self {
            granule,
            state: Mutex::default(),
        })
    }

    /// Room for `size` bytes, in an arena that `make` provides if none has any.
    pub fn take(
        self: &Arc<Self>,
        size: usize,
        make: impl FnOnce(u64) -> Result<Object>,
    ) -> Result<(Arc<Object>, Slot)> {
        let size = (size as u64).max(1).next_multiple_of(self.granule);
        let state = &mut *lock(&self.state);
        let start = match state.free.take(size) {
            Some(start) => start,
            None => {
                let start = state.made * STRIDE;
                let object = Arc::new(make(ARENA_BYTES)?);
                state.objects.insert(state.made, object);
                state.made += 1;
                state.free.release(start + size..start + ARENA_BYTES);
                start
            }
        };
        let slot = Slot {
            arenas: self.clone(),
            place: start..start + size,
        };
        Ok((state.objects[&(start / STRIDE)].clone(), slot))
    }
}

impl Slot {
    /// Where it starts in its object.
    pub fn offset(&self) -> u64 {
        self.place.start % STRIDE
    }
}

impl Drop for Slot {
    /// One empty arena is kept, so that a buffer which comes and goes does not make one each time.
    fn drop(&mut self) {
        let state = &mut *lock(&self.arenas.state);
        let free = state.free.release(self.place.clone());
        if free.end - free.start == ARENA_BYTES && state.free.has_two(ARENA_BYTES) {
            state.objects.remove(&(free.start / STRIDE));
            state.free.claim(free);
        }
    }
}
