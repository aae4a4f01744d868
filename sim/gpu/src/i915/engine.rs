//! The render engine's queue. Batches run one at a time, in order, after `execbuffer` has returned.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::batch::Batch;
use super::sync_file::Signal;
use crate::process::{PerProcess, lock, spawn};

/// Linux blocks a client whose ring is full. The same bounds the memory that queued batches take.
const MAX_QUEUED: u64 = 256;

/// Batches are numbered from 1, in the order that they run.
pub(super) struct Engine {
    submitted: AtomicU64,
    queue: PerProcess<Queue>,
}

struct Queue {
    state: Mutex<State>,
    completed: AtomicU64,
    work: Condvar,
    progress: Condvar,
}

#[derive(Default)]
struct State {
    batches: VecDeque<Batch>,
    /// The sync files of unfinished batches.
    signals: Vec<(u64, Signal)>,
    running: bool,
    has_thread: bool,
    closed: bool,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            submitted: AtomicU64::new(0),
            queue: PerProcess::new(),
        }
    }

    /// What was in flight at a fork is the parent's to run, so a child counts it as done.
    fn queue(&self) -> &Arc<Queue> {
        self.queue.get(|| Queue {
            state: Mutex::default(),
            completed: AtomicU64::new(self.submitted.load(Ordering::Acquire)),
            work: Condvar::new(),
            progress: Condvar::new(),
        })
    }

    /// Queues a batch, and returns its number.
    pub fn submit(&self, mut batch: Batch) -> u64 {
        let queue = self.queue();
        let mut state = lock(&queue.state);
        let number = self.submitted.fetch_add(1, Ordering::AcqRel) + 1;
        batch.mark_busy(number);
        state.batches.push_back(batch);
        if !state.has_thread {
            let queue = Arc::clone(queue);
            state.has_thread = spawn("cruller-sim", move || queue.serve());
        }
        let has_thread = state.has_thread;
        let running = state.running;
        drop(state);
        if !running {
            queue.work.notify_one();
        }
        queue.wait(
            if has_thread {
                number.saturating_sub(MAX_QUEUED)
            } else {
                number
            },
            None,
        );
        number
    }

    /// Gives the signal when a batch is done.
    pub fn signal_after(&self, number: u64, signal: Signal) {
        let queue = self.queue();
        let mut state = lock(&queue.state);
        if !queue.is_done(number) {
            state.signals.push((number, signal));
        }
    }

    pub fn is_done(&self, number: u64) -> bool {
        self.queue().is_done(number)
    }

    /// Waits for a batch. False if the deadline came first.
    pub fn wait(&self, number: u64, deadline: Option<Instant>) -> bool {
        self.queue().wait(number, deadline)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let queue = self.queue();
        lock(&queue.state).closed = true;
        queue.work.notify_one();
    }
}

impl Queue {
    fn is_done(&self, number: u64) -> bool {
        self.completed.load(Ordering::Acquire) >= number
    }

    fn serve(&self) {
        let mut state = lock(&self.state);
        while !(state.closed && state.batches.is_empty()) {
            state = match self.run_next(state) {
                Ok(state) => state,
                Err(state) => self
                    .work
                    .wait(state)
                    .unwrap_or_else(PoisonError::into_inner),
            };
        }
    }

    /// Runs the oldest batch on this thread. `Err` if there is none, or another thread is running one.
    fn run_next<'a>(
        &'a self,
        mut state: MutexGuard<'a, State>,
    ) -> Result<MutexGuard<'a, State>, MutexGuard<'a, State>> {
        let Some(batch) = (!state.running)
            .then(|| state.batches.pop_front())
            .flatten()
        else {
            return Err(state);
        };
        state.running = true;
        drop(state);
        batch.run();
        let mut state = lock(&self.state);
        state.running = false;
        self.completed.fetch_add(1, Ordering::AcqRel);
        state.signals.retain(|&(number, _)| !self.is_done(number));
        self.progress.notify_all();
        if !state.batches.is_empty() {
            self.work.notify_one();
        }
        Ok(state)
    }

    fn wait(&self, number: u64, deadline: Option<Instant>) -> bool {
        if self.is_done(number) {
            return true;
        }
        let mut state = lock(&self.state);
        while !self.is_done(number) {
            state = match deadline {
                // A thread that will wait for as long as it takes may as well do the work, and save two wake-ups.
                None => self.run_next(state).unwrap_or_else(|state| {
                    self.progress
                        .wait(state)
                        .unwrap_or_else(PoisonError::into_inner)
                }),
                Some(deadline) => {
                    let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                        return false;
                    };
                    self.progress
                        .wait_timeout(state, left)
                        .unwrap_or_else(PoisonError::into_inner)
                        .0
                }
            };
        }
        true
    }
}
