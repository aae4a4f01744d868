//! Binary sync objects. A fence is the number of a batch, and batch 0 is always done.

use std::time::{Duration, Instant};

use cruller_i915::*;

use super::user::User;
use super::{EINVAL, ENOENT, ETIME, File, Result};

/// How often a wait looks again, while another thread could still end it by a submission or a signal.
const POLL: Duration = Duration::from_micros(200);

/// The batch that signals a sync object, if it has been given one.
pub(super) type Fence = Option<u64>;

impl File {
    pub(super) fn create_syncobj(&self, request: &mut SyncobjCreate) -> Result {
        if request.flags & !syncobj::CREATE_SIGNALED != 0 {
            return Err(EINVAL);
        }
        request.handle = self
            .tables()
            .syncobjs
            .insert((request.flags != 0).then_some(0));
        Ok(())
    }

    pub(super) fn destroy_syncobj(&self, request: &mut SyncobjDestroy) -> Result {
        self.tables()
            .syncobjs
            .remove(request.handle)
            .map(drop)
            .ok_or(EINVAL)
    }

    pub(super) fn set_syncobjs(
        &self,
        user: User,
        pointer: u64,
        count: u32,
        fence: Fence,
    ) -> Result {
        let handles = user.read_array(pointer, count)?;
        self.fences(&handles)?;
        self.set_fences(handles, fence);
        Ok(())
    }

    fn set_fences(&self, handles: impl IntoIterator<Item = u32>, fence: Fence) {
        let mut tables = self.tables();
        for handle in handles {
            if let Some(slot) = tables.syncobjs.get_mut(handle) {
                *slot = fence;
            }
        }
    }

    fn fences(&self, handles: &[u32]) -> Result<Vec<Fence>> {
        if handles.is_empty() {
            return Err(EINVAL);
        }
        let tables = self.tables();
        handles
            .iter()
            .map(|&handle| tables.syncobjs.get(handle).copied().ok_or(ENOENT))
            .collect()
    }

    pub(super) fn wait_syncobjs(&self, user: User, request: &mut SyncobjWait) -> Result {
        if request.flags & !(syncobj::WAIT_ALL | syncobj::WAIT_FOR_SUBMIT) != 0 {
            return Err(EINVAL);
        }
        let handles = user.read_array(request.handles, request.count_handles)?;
        let (engine, all) = (&self.device.engine, request.flags & syncobj::WAIT_ALL != 0);
        let deadline = monotonic_to_instant(request.timeout_nsec);
        loop {
            let fences = self.fences(&handles)?;
            let unsubmitted = fences.contains(&None);
            if unsubmitted && request.flags & syncobj::WAIT_FOR_SUBMIT == 0 {
                return Err(EINVAL);
            }
            // Batches end in order, so one of them decides the wait.
            let batches = fences.iter().flatten().copied();
            let decisive = if all {
                batches.max().filter(|_| !unsubmitted)
            } else {
                batches.min()
            };
            let until = if unsubmitted {
                deadline.min(Instant::now() + POLL)
            } else {
                deadline
            };
            match decisive {
                Some(batch) if engine.wait(batch, Some(until)) => {
                    let first = fences
                        .iter()
                        .position(|fence| fence.is_some_and(|batch| engine.is_done(batch)));
                    request.first_signaled = first.unwrap_or(0) as u32;
                    return Ok(());
                }
                _ if Instant::now() >= deadline => return Err(ETIME),
                Some(_) => {}
                None => std::thread::sleep(POLL),
            }
        }
    }

    /// Checks the fences of an execbuffer. Waiting for them takes nothing more, since batches run in order.
    pub(super) fn check_fences(&self, fences: &[ExecFence]) -> Result {
        let tables = self.tables();
        fences.iter().try_for_each(|fence| {
            let empty = tables.syncobjs.get(fence.handle).ok_or(ENOENT)?.is_none();
            let unknown = fence.flags & !(exec_fence::WAIT | exec_fence::SIGNAL) != 0;
            if unknown || empty && fence.flags & exec_fence::WAIT != 0 {
                Err(EINVAL)
            } else {
                Ok(())
            }
        })
    }

    /// Records that batch `number` came from this file, and signals these fences.
    pub(super) fn note_submission(&self, number: u64, fences: &[ExecFence]) {
        self.last_batch
            .fetch_max(number, std::sync::atomic::Ordering::Relaxed);
        let signalled = fences
            .iter()
            .filter(|fence| fence.flags & exec_fence::SIGNAL != 0);
        self.set_fences(signalled.map(|fence| fence.handle), Some(number));
    }
}

fn monotonic_to_instant(nanoseconds: i64) -> Instant {
    let mut now = libc::timespec {
        tv_sec: 0,
        tv_nsec: 0,
    };
    // SAFETY: `now` is a valid place for the answer.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut now) };
    let left = nanoseconds.saturating_sub(now.tv_sec * 1_000_000_000 + now.tv_nsec);
    Instant::now() + Duration::from_nanos(left.max(0) as u64)
}
