//! Taint tracking: follows what was read from memory that nobody wrote.
//!
//! Correct code makes such reads: it copies a struct with its padding, or sets one element of a vector by loading
//! and storing all of it. So a read is only a mistake once its value is compared, used as an address, or stored to global memory.

use std::num::NonZeroU32;
use std::ops::Range;

use cruller_sim_protocol::{Actor, Finding};
use rustc_hash::FxHashMap;

use crate::eu::Registers;

/// Marks the bytes that came from one read, which may turn out to be a mistake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Taint(NonZeroU32);

impl Taint {
    /// Marks bytes of memory that nothing has written or read.
    pub(super) const UNSET: Self = Self(NonZeroU32::MAX);
}

/// The taints of one work-group.
#[derive(Default)]
pub(crate) struct Taints {
    reads: Vec<Finding>,
    /// One for each instruction and lane, however often a loop repeats them.
    known: FxHashMap<[u32; 3], Taint>,
    /// For each byte of a thread's registers, the read that it came from. Empty until the thread has any.
    threads: Vec<Vec<Option<Taint>>>,
}

impl Taints {
    pub(super) fn clear(&mut self) {
        self.reads.clear();
        self.known.clear();
        self.threads.iter_mut().for_each(Vec::clear);
    }

    pub(super) fn raise(&mut self, read: Finding) -> Taint {
        let Actor {
            instruction,
            thread,
            lane,
            ..
        } = read.actor;
        *self
            .known
            .entry([instruction, thread, lane])
            .or_insert_with(|| {
                self.reads.push(read);
                Taint(NonZeroU32::MIN.saturating_add(self.reads.len() as u32 - 1))
            })
    }

    pub(super) fn read(&self, taint: Taint) -> Finding {
        self.reads[taint.0.get() as usize - 1]
    }

    #[inline]
    pub fn any(&self, thread: u32) -> bool {
        self.threads
            .get(thread as usize)
            .is_some_and(|bytes| !bytes.is_empty())
    }

    /// The taint of some bytes of a thread's registers.
    #[inline]
    pub fn about(&self, thread: u32, bytes: Range<usize>) -> Option<Taint> {
        self.threads
            .get(thread as usize)?
            .get(bytes)?
            .iter()
            .find_map(|&taint| taint)
    }

    /// The taint of one byte of a thread's registers.
    #[inline]
    pub fn of(&self, thread: u32, byte: usize) -> Option<Taint> {
        *self.threads.get(thread as usize)?.get(byte)?
    }

    /// Notes that some bytes of a thread's registers have been overwritten.
    #[inline]
    pub fn set(&mut self, thread: u32, bytes: Range<usize>, taint: Option<Taint>) {
        if taint.is_some() || self.any(thread) {
            self.threads
                .resize(self.threads.len().max(thread as usize + 1), Vec::new());
            let all = &mut self.threads[thread as usize];
            all.resize(size_of::<Registers>(), None);
            all[bytes].fill(taint);
        }
    }
}
