//! The compiler processes that an application keeps: one for each build in progress, up to the
//! number of cores.

use crate::Failure;
use crate::limits::Budget;
use crate::process::Process;
use crate::wire::{Job, Reply};
use std::path::Path;
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

/// Each process maps LLVM, so a machine of many cores still gets only a few.
const MOST_PROCESSES: usize = 8;

pub(crate) struct Pool {
    owner: u32,
    capacity: usize,
    state: Mutex<State>,
    freed: Condvar,
}

#[derive(Default)]
struct State {
    idle: Vec<Process>,
    busy: usize,
}

/// The pool of the calling process.
///
/// A forked child must neither talk to its parent's compilers nor touch a lock that another thread
/// held at the fork, so it leaves the inherited pool alone and makes its own.
pub(crate) fn get() -> &'static Pool {
    static POOL: AtomicPtr<Pool> = AtomicPtr::new(std::ptr::null_mut());
    let owner = std::process::id();
    loop {
        let current = POOL.load(Ordering::Acquire);
        // SAFETY: the pointer is null or comes from `Box::leak` below.
        if let Some(pool) = unsafe { current.as_ref() }.filter(|pool| pool.owner == owner) {
            return pool;
        }
        let capacity = std::thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MOST_PROCESSES);
        let fresh = Box::leak(Box::new(Pool {
            owner,
            capacity,
            state: Mutex::default(),
            freed: Condvar::new(),
        }));
        // If another thread was quicker, the next round finds its pool.
        let _ = POOL.compare_exchange(current, fresh, Ordering::AcqRel, Ordering::Acquire);
    }
}

/// The right to run one build.
struct Turn<'a>(&'a Pool);

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.0.lock().busy -= 1;
        self.0.freed.notify_one();
    }
}

impl Pool {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Has a process do the job. A process that fails is not used again.
    pub(crate) fn run(&self, compiler: &Path, job: &Job, budget: Budget) -> Result<Reply, Failure> {
        let full = |state: &mut State| state.busy >= self.capacity;
        let mut state = self
            .freed
            .wait_while(self.lock(), full)
            .unwrap_or_else(PoisonError::into_inner);
        state.busy += 1;
        let kept = state.idle.pop();
        drop(state);
        let _turn = Turn(self);

        let process = match kept.filter(|process| process.is_ready(compiler)) {
            Some(process) => process,
            None => Process::start(compiler)?,
        };
        let (reply, process) = process.run(job, budget)?;
        self.lock().idle.push(process);
        Ok(reply)
    }

    pub(crate) fn clear(&self) {
        let idle = std::mem::take(&mut self.lock().idle);
        drop(idle);
    }
}
