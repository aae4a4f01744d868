//! Binary sync objects.

use std::sync::Arc;
use std::time::{Duration, Instant};

use cruller_i915::*;

use super::sync_file::{POLL, SyncFile};
use super::user::User;
use super::{EINVAL, ENOENT, ETIME, File, Result, monotonic_nanoseconds};

/// What signals a sync object.
#[derive(Clone)]
pub(super) enum Fence {
    Batch(u64),
    Imported(Arc<SyncFile>),
}

impl Fence {
    /// Batch 0 is always done.
    pub const DONE: Self = Self::Batch(0);
}

impl File {
    pub(super) fn create_syncobj(&self, request: &mut SyncobjCreate) -> Result {
        if request.flags & !syncobj::CREATE_SIGNALED != 0 {
            return Err(EINVAL);
        }
        request.handle = self
            .tables()
            .syncobjs
            .insert((request.flags != 0).then_some(Fence::DONE));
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
        fence: Option<Fence>,
    ) -> Result {
        let handles = user.read_array(pointer, count)?;
        self.fences(&handles)?;
        self.set_fences(handles, fence);
        Ok(())
    }

    fn set_fences(&self, handles: impl IntoIterator<Item = u32>, fence: Option<Fence>) {
        let mut tables = self.tables();
        for handle in handles {
            if let Some(slot) = tables.syncobjs.get_mut(handle) {
                slot.clone_from(&fence);
            }
        }
    }

    fn fences(&self, handles: &[u32]) -> Result<Vec<Option<Fence>>> {
        if handles.is_empty() {
            return Err(EINVAL);
        }
        let tables = self.tables();
        handles
            .iter()
            .map(|&handle| tables.syncobjs.get(handle).cloned().ok_or(ENOENT))
            .collect()
    }

    pub(super) fn wait_syncobjs(&self, user: User, request: &mut SyncobjWait) -> Result {
        if request.flags & !(syncobj::WAIT_ALL | syncobj::WAIT_FOR_SUBMIT) != 0 {
            return Err(EINVAL);
        }
        let handles = user.read_array(request.handles, request.count_handles)?;
        let all = request.flags & syncobj::WAIT_ALL != 0;
        let deadline = monotonic_to_instant(request.timeout_nsec);
        loop {
            let fences = self.fences(&handles)?;
            if fences.iter().any(Option::is_none) && request.flags & syncobj::WAIT_FOR_SUBMIT == 0 {
                return Err(EINVAL);
            }
            let is_done = |fence: &Option<Fence>| {
                fence.as_ref().is_some_and(|fence| self.is_signalled(fence))
            };
            if let Some(first) = fences.iter().position(is_done)
                && (!all || fences.iter().all(is_done))
            {
                request.first_signaled = first as u32;
                return Ok(());
            }
            if Instant::now() >= deadline {
                return Err(ETIME);
            }
            // Batches end in order, so one of them decides the wait, unless another thread or process has a say.
            let batch = |fence: &Option<Fence>| match fence {
                Some(Fence::Batch(number)) => Some(*number),
                _ => None,
            };
            let batches = fences
                .iter()
                .map(batch)
                .collect::<Option<Vec<_>>>()
                .into_iter()
                .flatten();
            match if all { batches.max() } else { batches.min() } {
                Some(decisive) => _ = self.device.engine.wait(decisive, Some(deadline)),
                None => std::thread::sleep(POLL),
            }
        }
    }

    fn is_signalled(&self, fence: &Fence) -> bool {
        match fence {
            Fence::Batch(number) => self.device.engine.is_done(*number),
            Fence::Imported(file) => file.is_signalled(),
        }
    }

    fn require_sync_file(&self, flags: u32, pad: u32) -> Result {
        match (flags, pad) {
            (syncobj::SYNC_FILE, 0) => Ok(()),
            (0, 0) => Err(self.not_modelled("sharing a sync object other than as a sync file")),
            _ => Err(EINVAL),
        }
    }

    pub(super) fn export_syncobj(&self, request: &mut SyncobjHandleToFd) -> Result {
        self.require_sync_file(request.flags, request.pad)?;
        let file = match self.fences(&[request.handle])?.remove(0).ok_or(EINVAL)? {
            Fence::Imported(file) => file.try_clone()?,
            Fence::Batch(number) => {
                let (file, signal) = SyncFile::new()?;
                self.device.engine.signal_after(number, signal);
                file
            }
        };
        request.fd = file.hand_out();
        Ok(())
    }

    pub(super) fn import_syncobj(&self, request: &mut SyncobjFdToHandle) -> Result {
        self.require_sync_file(request.flags, request.pad)?;
        let file = SyncFile::open(request.fd)?;
        self.fences(&[request.handle])?;
        self.set_fences([request.handle], Some(Fence::Imported(Arc::new(file))));
        Ok(())
    }

    /// Checks the fences of an execbuffer, and lists those that it must wait for. Batches run in order anyway.
    pub(super) fn check_fences(&self, fences: &[ExecFence]) -> Result<Vec<Arc<SyncFile>>> {
        let tables = self.tables();
        let mut imported = Vec::new();
        for fence in fences {
            let held = tables.syncobjs.get(fence.handle).ok_or(ENOENT)?;
            if fence.flags & !(exec_fence::WAIT | exec_fence::SIGNAL) != 0 {
                return Err(EINVAL);
            }
            if fence.flags & exec_fence::WAIT != 0
                && let Fence::Imported(file) = held.as_ref().ok_or(EINVAL)?
            {
                imported.push(Arc::clone(file));
            }
        }
        Ok(imported)
    }

    /// Records that batch `number` came from this file, and signals these fences.
    pub(super) fn note_submission(&self, number: u64, fences: &[ExecFence]) {
        self.last_batch
            .fetch_max(number, std::sync::atomic::Ordering::Relaxed);
        let signalled = fences
            .iter()
            .filter(|fence| fence.flags & exec_fence::SIGNAL != 0);
        self.set_fences(
            signalled.map(|fence| fence.handle),
            Some(Fence::Batch(number)),
        );
    }
}

fn monotonic_to_instant(nanoseconds: i64) -> Instant {
    let left = nanoseconds.saturating_sub(monotonic_nanoseconds());
    Instant::now() + Duration::from_nanos(left.max(0) as u64)
}
