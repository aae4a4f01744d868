//! Runs the commands of one context as they become ready.
//!
//! The runner thread does host work and submits GPU work without waiting for it. The reaper thread waits for that
//! work, oldest first. No lock is held while the application's callbacks or destructors run.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::Event;
use super::work::Submitted;
use crate::Result;
use crate::cl::*;
use crate::sync::{lock, spawn, wait};

/// Submissions that the GPU may have at once. Each holds a batch.
const MAX_IN_RING: usize = 32;
/// Unfinished commands past which an application that outruns the GPU is slowed, to keep its memory flat.
const MAX_BACKLOG: usize = 2048;
/// The longest that one enqueue is slowed. The backlog may be waiting for the very thread that enqueues.
const MAX_DELAY: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct Scheduler {
    state: Mutex<State>,
    runner: Condvar,
    reaper: Condvar,
    drained: Condvar,
}

#[derive(Default)]
struct State {
    ready: VecDeque<Arc<Event>>,
    in_ring: VecDeque<(Arc<Event>, Result<Submitted>)>,
    /// Commands that were enqueued and have not finished.
    backlog: usize,
    /// How many of those wait for no other event.
    active: usize,
    threads: usize,
    runner_sleeps: bool,
    reaper_sleeps: bool,
    stopped: bool,
}

impl Scheduler {
    /// Starts the threads, if they are not running.
    pub fn start(self: &Arc<Self>) -> Result<()> {
        type Body = fn(&Scheduler);
        let threads: [(&str, Body); 2] = [
            ("cruller-runner", Self::run_all),
            ("cruller-reaper", Self::reap_all),
        ];
        let mut state = lock(&self.state);
        for &(name, body) in &threads[state.threads..] {
            let scheduler = self.clone();
            spawn(name, move || body(&scheduler))
                .map_err(|e| error!(CL_OUT_OF_HOST_MEMORY, "no new thread: {e}"))?;
            state.threads += 1;
        }
        Ok(())
    }

    /// Ends the threads. Every event keeps its context, so none is left by then.
    pub fn stop(&self) {
        lock(&self.state).stopped = true;
        self.runner.notify_one();
        self.reaper.notify_one();
    }

    /// Takes over a new command that knows all that it waits for.
    pub fn admit(&self, event: &Arc<Event>, run_here: bool) {
        let mut state = lock(&self.state);
        state.backlog += 1;
        if event.unblock() {
            if run_here {
                state.active += 1;
                drop(state);
                return self.run(event.clone());
            }
            self.push_locked(&mut state, event.clone());
        }
        if state.backlog > MAX_BACKLOG && state.active > 0 {
            drop(self.drained.wait_timeout(state, MAX_DELAY));
        }
    }

    /// Takes a command whose last blocker has gone.
    pub fn push(&self, event: Arc<Event>) {
        self.push_locked(&mut lock(&self.state), event);
    }

    fn push_locked(&self, state: &mut State, event: Arc<Event>) {
        state.active += 1;
        state.ready.push_back(event);
        self.wake_runner(state);
    }

    fn wake_runner(&self, state: &mut State) {
        if state.runner_sleeps && !state.ready.is_empty() && state.in_ring.len() < MAX_IN_RING {
            state.runner_sleeps = false;
            self.runner.notify_one();
        }
    }

    /// Sleeps on `wakeup` until `take` finds something, or the scheduler stops.
    fn next<T>(&self, wakeup: &Condvar, take: impl Fn(&mut State) -> Option<T>) -> Option<T> {
        let mut state: MutexGuard<State> = lock(&self.state);
        while !state.stopped {
            if let Some(found) = take(&mut state) {
                return Some(found);
            }
            state = wait(wakeup, state);
        }
        None
    }

    fn run_all(&self) {
        let take = |state: &mut State| {
            let event = if state.in_ring.len() < MAX_IN_RING {
                state.ready.pop_front()
            } else {
                None
            };
            state.runner_sleeps = event.is_none();
            event
        };
        while let Some(event) = self.next(&self.runner, take) {
            self.run(event);
        }
    }

    fn run(&self, event: Arc<Event>) {
        let submitted =
            match without_panic(|| event.start()?.start(&event.context, event.is_profiled())) {
                Ok(Some(submitted)) => {
                    // Only this thread submits, so the followers cannot overtake before the push below.
                    event.entered_ring();
                    Ok(submitted)
                }
                // What it follows may still be running, and its end must not tell its own followers otherwise.
                Err(error) if event.on_gpu => Err(error),
                outcome => return self.finish(&event, outcome.map(drop)),
            };
        let mut state = lock(&self.state);
        state.in_ring.push_back((event, submitted));
        if std::mem::take(&mut state.reaper_sleeps) {
            self.reaper.notify_one();
        }
    }

    fn reap_all(&self) {
        let take = |state: &mut State| {
            let oldest = state.in_ring.pop_front();
            state.reaper_sleeps = oldest.is_none();
            if state.in_ring.len() <= MAX_IN_RING / 2 {
                self.wake_runner(state);
            }
            oldest
        };
        while let Some((event, submitted)) = self.next(&self.reaper, take) {
            let outcome = without_panic(|| {
                let submitted = submitted?;
                event.reached_gpu();
                if let Some(times) = submitted.finish(&event.context)? {
                    event.set_gpu_times(times);
                }
                // An event of its wait list may have failed after this one was submitted behind it.
                event.check_wait_list()
            });
            self.finish(&event, outcome);
        }
    }

    fn finish(&self, event: &Arc<Event>, outcome: Result<()>) {
        if let (Err(error), Some(queue)) = (&outcome, &event.queue)
            && error.code != CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
        {
            queue.record_failure(error);
            event.context.report(error);
        }
        event.finish(outcome);
        let mut state = lock(&self.state);
        state.active -= 1;
        state.backlog -= 1;
        if state.backlog == MAX_BACKLOG / 2 {
            self.drained.notify_all();
        }
    }
}

/// A fault of the driver's fails one command, and leaves nobody waiting for ever.
fn without_panic<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(body))
        .unwrap_or_else(|_| Err(error!(CL_OUT_OF_RESOURCES, "the driver panicked")))
}
