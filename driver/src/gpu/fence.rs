//! Waiting for a submission, and learning how it ended.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use cruller_sim_protocol::SimFault;
use smallvec::SmallVec;

use super::batch::{Batch, Report};
use super::object::Client;
use super::{Device, Error, Result, lock};

/// Batches that one long launch may have queued: enough to keep the GPU busy.
const MAX_QUEUED: usize = 4;
const FAULT_BYTES: usize = 4096;

/// What a context shares with its fences.
pub(super) struct Shared {
    pub device: Arc<Device>,
    pub client: Arc<Client>,
    /// Batches that have finished, for the next submissions.
    pub idle: Mutex<Vec<Batch>>,
    /// The kernel's context that last failed, and must be replaced; 0 for none.
    pub lost: AtomicU32,
}

impl Shared {
    /// Notes that the kernel's `context` runs nothing more, and says why.
    pub fn lose(&self, context: u32) -> Error {
        let mut text = vec![0; FAULT_BYTES];
        let request = SimFault {
            ctx_id: context,
            length: FAULT_BYTES as u32,
            text: text.as_mut_ptr() as u64,
        };
        // SAFETY: The text has that length. Only a simulator answers; Linux refuses the request.
        let length =
            unsafe { self.client.node.call_with_pointers(request) }.map_or(0, |fault| fault.length);
        self.lost.fetch_max(context, Relaxed);
        text.truncate(length as usize);
        if text.is_empty() {
            Error::Hang
        } else {
            Error::Fault(String::from_utf8_lossy(&text).into_owned())
        }
    }
}

/// When a submission ran, in the nanoseconds of [`Device::timestamp`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    pub start: u64,
    pub end: u64,
}

/// Work that has been handed to the GPU. Dropping it waits too.
#[must_use]
pub struct Fence {
    shared: Arc<Shared>,
    /// The kernel's context that runs it.
    pub(super) context: u32,
    /// Oldest first.
    batches: SmallVec<[Batch; 2]>,
    profile: bool,
    times: Option<Times>,
}

impl Fence {
    pub(super) fn new(shared: Arc<Shared>, context: u32, profile: bool) -> Self {
        Self {
            shared,
            context,
            batches: SmallVec::new(),
            profile,
            times: None,
        }
    }

    /// An idle batch for the next part of the work. A long launch waits here for its own earlier parts.
    pub(super) fn next_batch(&mut self) -> Result<Batch> {
        if self.batches.len() >= MAX_QUEUED {
            self.retire_oldest()?;
        }
        let idle = lock(&self.shared.idle).pop();
        idle.map_or_else(|| Batch::new(&self.shared.client), Ok)
    }

    pub(super) fn submitted(&mut self, batch: Batch) {
        self.batches.push(batch);
    }

    /// Waits for the work, and gives its times if they were asked for.
    pub fn wait(mut self) -> Result<Option<Times>> {
        while !self.batches.is_empty() {
            self.retire_oldest()?;
        }
        let instant = || {
            Some(self.shared.device.timestamp()).map(|now| Times {
                start: now,
                end: now,
            })
        };
        Ok(if self.profile {
            self.times.or_else(instant)
        } else {
            None
        })
    }

    /// Waits for the work, and leaves its outcome for [`Fence::wait`].
    pub(super) fn settle(&self) {
        self.batches
            .iter()
            .for_each(|batch| _ = batch.object.wait());
    }

    fn retire_oldest(&mut self) -> Result<()> {
        let mut batch = self.batches.remove(0);
        // A wait succeeds after a reset as well. Only the batch's last write shows that all of it ran.
        match batch.object.wait() {
            Ok(()) if batch.report(Report::Done) != 0 => {}
            Ok(()) | Err(Error::Hang) => return Err(self.shared.lose(self.context)),
            Err(error) => return Err(error),
        }
        if self.profile {
            let [start, end] = [Report::StartTime, Report::EndTime]
                .map(|time| self.shared.device.clock.nanoseconds(batch.report(time)));
            self.times = Some(Times {
                start: self.times.map_or(start, |times| times.start),
                end,
            });
        }
        batch.keeps = [None, None];
        lock(&self.shared.idle).push(batch);
        Ok(())
    }
}

impl Drop for Fence {
    fn drop(&mut self) {
        // The caller is about to free what the batches use. It has its error already, or wants none.
        while !self.batches.is_empty() {
            let _ = self.retire_oldest();
        }
    }
}
