//! A batch between `execbuffer` and its completion.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use cruller_platforms::Feature;

use super::context::Context;
use super::dma_buf::{Access, DmaBuf, Ticket};
use super::object::Object;
use super::sync_file::{SyncFile, poll_until};
use crate::memory::AddressSpace;
use crate::process::{contain, lock};
use crate::{Fault, Gpu, streamer};

/// An object in a batch's address space.
pub(super) struct Binding {
    pub object: Arc<Object>,
    pub handle: u32,
    pub address: u64,
    /// The caller declared that the GPU writes it.
    pub written: bool,
}

/// A relocation that has to be written: where, and the address that goes there.
pub(super) struct Patch {
    pub at: u64,
    pub value: u64,
}

pub(super) struct Batch {
    pub gpu: Arc<Gpu>,
    pub context: Arc<Context>,
    pub bindings: Vec<Binding>,
    /// Written just before the batch runs. Linux gets the same effect by waiting for the objects to be idle.
    pub patches: Vec<Patch>,
    pub start: u64,
    /// The length that the caller stated, which may be 0.
    pub len: u32,
    /// When it was given to the kernel, on the simulated clock.
    pub submitted: Duration,
    /// What it waits for, besides the batches before it and the other users of its dma-bufs.
    pub after: Vec<Arc<SyncFile>>,
    /// Its place among those users, once it is queued, if there are any.
    pub ticket: Option<Ticket>,
}

impl Batch {
    pub fn mark_busy(&mut self, number: u64) {
        self.context.state().last_batch = number;
        for binding in &self.bindings {
            let mut state = binding.object.state();
            state.last_use = number;
            if binding.written {
                state.last_write = number;
            }
        }
        let mut ticket = None;
        for (buffer, access) in self.dma_bufs() {
            buffer.begin(*ticket.get_or_insert_with(Ticket::now), access);
        }
        self.ticket = ticket;
    }

    fn dma_bufs(&self) -> impl Iterator<Item = (&DmaBuf, Access)> {
        self.bindings.iter().filter_map(|binding| {
            let access = if binding.written {
                Access::Write
            } else {
                Access::Read
            };
            Some((binding.object.dma_buf()?, access))
        })
    }

    fn is_ready(&self) -> bool {
        let is_first = |ticket| {
            self.dma_bufs()
                .all(|(buffer, access)| !buffer.is_busy(ticket, access))
        };
        self.after.iter().all(|fence| fence.is_signalled()) && self.ticket.is_none_or(is_first)
    }

    pub fn run(self) {
        let cancelled = || self.context.cancelled.load(Ordering::Relaxed);
        poll_until(None, || cancelled() || self.is_ready());
        if !cancelled()
            && let Err(fault) = contain(|| self.execute())
            && !cancelled()
        {
            self.gpu.report(&fault);
            self.context.hang(fault);
        }
        self.gpu.clock.end_batch();
        if let Some(ticket) = self.ticket {
            self.dma_bufs().for_each(|(buffer, _)| buffer.end(ticket));
        }
    }

    fn merge_apertures(&self) -> Result<(), Fault> {
        (self
            .bindings
            .iter()
            .try_for_each(|binding| binding.object.merge_aperture()))
        .map_err(|errno| Fault::Internal(format!("a GTT mapping could not be updated: {errno}")))
    }

    fn execute(&self) -> Result<(), Fault> {
        let config = &self.gpu.config;
        let check_coherence = config.options.strict && !config.platform.has(Feature::Llc);
        if check_coherence {
            self.bindings.iter().try_for_each(Binding::check_flushed)?;
        }
        self.merge_apertures()?;
        let memory = AddressSpace::new(
            self.bindings
                .iter()
                .map(|bound| bound.object.span(bound.address))
                .collect(),
        )
        .with_swizzling(config.swizzles());
        for patch in &self.patches {
            memory.write(
                patch.at,
                &patch.value.to_le_bytes()[..self.gpu.relocation_bytes()],
            )?;
        }
        let mut hardware = lock(&self.context.hardware);
        let result = streamer::run(
            &self.gpu,
            &mut hardware,
            &memory,
            self.start,
            self.len,
            self.submitted,
            &self.context.cancelled,
        );
        if check_coherence {
            self.bindings.iter().for_each(Binding::note_flushed);
        }
        result.and(self.merge_apertures())
    }
}

impl Binding {
    /// Linux flushes the CPU's caches for an object that is new, or that was moved to the CPU's write
    /// domain. At any other time, a write through a cached mapping may never reach the GPU.
    fn check_flushed(&self) -> Result<(), Fault> {
        let state = self.object.state();
        if state.bypasses_cpu_caches()
            && state
                .flushed_contents
                .is_some_and(|hash| hash != self.object.pages.hash())
        {
            return Err(Fault::Strict(format!(
                "object {} was written through a write-back mapping, but this part has no LLC: \
                 it needs SET_CACHING, a write-combining mapping or SET_DOMAIN",
                self.handle
            )));
        }
        Ok(())
    }

    fn note_flushed(&self) {
        let mut state = self.object.state();
        state.flushed_contents = state
            .bypasses_cpu_caches()
            .then(|| self.object.pages.hash());
    }
}
