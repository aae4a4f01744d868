//! Events: the state of a command, and the commands that wait for it.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Condvar, Mutex};

use smallvec::SmallVec;

use super::{Context, Queue, Work, host_time};
use crate::cl::*;
use crate::handle::Handle;
use crate::sync::{lock, wait};
use crate::{Error, Result, gpu};

type Callback = Box<dyn FnOnce(&Arc<Event>, cl_int) + Send>;

pub struct Event {
    pub(crate) handle: Handle,
    pub context: Arc<Context>,
    /// `None` for a user event.
    pub queue: Option<Arc<Queue>>,
    pub command_type: cl_command_type,
    pub(super) on_gpu: bool,
    /// The events that it still waits for, and one more while it is being enqueued.
    blockers: AtomicUsize,
    /// Whether an event of its wait list failed.
    doomed: AtomicBool,
    state: Mutex<State>,
    finished: Condvar,
}

/// When a command passed each stage, in the nanoseconds of the host's timer.
#[derive(Clone, Copy, Default)]
pub struct Times {
    pub queued: u64,
    pub submitted: u64,
    pub started: u64,
    pub ended: u64,
}

struct State {
    status: cl_int,
    /// Why the status is negative.
    failure: Option<Error>,
    work: Option<Work>,
    /// Whether the GPU has the work, so that whatever is submitted next runs after it.
    in_ring: bool,
    followers: SmallVec<[Follower; 1]>,
    callbacks: Vec<(cl_int, Callback)>,
    waiters: u32,
    times: Times,
}

/// A command that waits for this one.
struct Follower {
    event: Arc<Event>,
    /// Whether this event is in its wait list, and not merely before it in the queue.
    listed: bool,
    blocked: bool,
}

impl Follower {
    fn finish(self, failed: bool) {
        if failed && self.listed {
            self.event.doomed.store(true, Ordering::Release);
        }
        if self.blocked {
            self.event.wake();
        }
    }
}

impl Event {
    fn new(
        context: Arc<Context>,
        queue: Option<Arc<Queue>>,
        command_type: cl_command_type,
        work: Option<Work>,
    ) -> Self {
        let profiled = queue.as_ref().is_some_and(|queue| queue.is_profiled());
        Self {
            handle: Handle::default(),
            context,
            queue,
            command_type,
            on_gpu: work.as_ref().is_some_and(Work::is_for_gpu),
            blockers: AtomicUsize::new(1),
            doomed: AtomicBool::new(false),
            state: Mutex::new(State {
                status: if work.is_some() {
                    CL_QUEUED
                } else {
                    CL_SUBMITTED
                },
                failure: None,
                work,
                in_ring: false,
                followers: SmallVec::new(),
                callbacks: Vec::new(),
                waiters: 0,
                times: Times {
                    queued: if profiled { host_time() } else { 0 },
                    ..Times::default()
                },
            }),
            finished: Condvar::new(),
        }
    }

    pub fn user(context: Arc<Context>) -> Arc<Self> {
        Arc::new(Self::new(context, None, CL_COMMAND_USER, None))
    }

    pub(super) fn command(
        queue: &Arc<Queue>,
        command_type: cl_command_type,
        work: Work,
    ) -> Arc<Self> {
        Arc::new(Self::new(
            queue.context.clone(),
            Some(queue.clone()),
            command_type,
            Some(work),
        ))
    }

    pub fn status(&self) -> cl_int {
        lock(&self.state).status
    }

    pub(super) fn is_finished(&self) -> bool {
        self.status() <= CL_COMPLETE
    }

    pub(super) fn is_profiled(&self) -> bool {
        self.queue.as_ref().is_some_and(|queue| queue.is_profiled())
    }

    pub fn times(&self) -> Result<Times> {
        ensure!(
            self.is_profiled(),
            CL_PROFILING_INFO_NOT_AVAILABLE,
            "the event is not from a profiling queue"
        );
        let state = lock(&self.state);
        ensure!(
            state.status == CL_COMPLETE,
            CL_PROFILING_INFO_NOT_AVAILABLE,
            "the command is not complete"
        );
        Ok(state.times)
    }

    /// Blocks until the command completes or fails.
    pub fn wait(&self) -> Result<()> {
        let mut state = lock(&self.state);
        state.waiters += 1;
        while state.status > CL_COMPLETE {
            state = wait(&self.finished, state);
        }
        state.waiters -= 1;
        state.failure.clone().map_or(Ok(()), Err)
    }

    pub fn set_user_status(self: &Arc<Self>, status: cl_int) -> Result<()> {
        ensure!(
            self.queue.is_none(),
            CL_INVALID_EVENT,
            "this is no user event"
        );
        ensure!(
            status <= CL_COMPLETE,
            CL_INVALID_VALUE,
            "the status must be CL_COMPLETE or negative"
        );
        // A user event waits for the application alone, so its one blocker can be taken once.
        ensure!(
            self.blockers.swap(0, Ordering::AcqRel) == 1,
            CL_INVALID_OPERATION,
            "the status was already set"
        );
        self.finish(if status < 0 {
            Err(error!(
                status,
                "the application set a user event to {status}"
            ))
        } else {
            Ok(())
        });
        Ok(())
    }

    /// Calls `callback` once the status has reached `status`, which may be now.
    pub fn on_status(self: &Arc<Self>, status: cl_int, callback: Callback) {
        let mut state = lock(&self.state);
        state.callbacks.push((status, callback));
        self.call_due(state);
    }

    fn call_due(self: &Arc<Self>, mut state: std::sync::MutexGuard<State>) {
        let status = state.status;
        let mut due: Vec<_> = state
            .callbacks
            .extract_if(.., |(wanted, _)| status <= *wanted)
            .collect();
        drop(state);
        due.sort_by_key(|(wanted, _)| std::cmp::Reverse(*wanted));
        for (wanted, callback) in due {
            callback(self, if status < 0 { status } else { wanted });
        }
    }

    /// Makes this command wait for `earlier`. If that is `listed` in its wait list, they also fail together.
    pub(super) fn follow(self: &Arc<Self>, earlier: &Event, listed: bool) {
        let mut state = lock(&earlier.state);
        if state.status > CL_COMPLETE {
            let blocked = !(self.on_gpu && state.in_ring);
            self.blockers.fetch_add(blocked.into(), Ordering::AcqRel);
            if blocked || listed {
                state.followers.push(Follower {
                    event: self.clone(),
                    listed,
                    blocked,
                });
            }
        } else if state.status < 0 && listed {
            self.doomed.store(true, Ordering::Release);
        }
    }

    /// Takes one blocker away, and tells whether it was the last.
    pub(super) fn unblock(&self) -> bool {
        self.blockers.fetch_sub(1, Ordering::AcqRel) == 1
    }

    fn wake(self: &Arc<Self>) {
        if self.unblock() {
            self.context.scheduler.push(self.clone());
        }
    }

    /// Fails if an event of the wait list did.
    pub(super) fn check_wait_list(&self) -> Result<()> {
        let doomed = self.doomed.load(Ordering::Acquire);
        ensure!(
            !doomed,
            CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
            "an event in the wait list failed"
        );
        Ok(())
    }

    /// Hands out the work, now that nothing blocks it.
    pub(super) fn start(self: &Arc<Self>) -> Result<Work> {
        let mut state = lock(&self.state);
        let work = state.work.take().expect("a command starts once");
        if let Err(error) = self.check_wait_list() {
            // Dropping the work may call the application's destructors.
            drop(state);
            return Err(error);
        }
        if self.is_profiled() {
            state.times.submitted = host_time();
            state.times.started = state.times.submitted;
        }
        state.status = if self.on_gpu {
            CL_SUBMITTED
        } else {
            CL_RUNNING
        };
        self.call_due(state);
        Ok(work)
    }

    /// Lets the followers that also run on the GPU go ahead, since it keeps their order.
    pub(super) fn entered_ring(&self) {
        let mut state = lock(&self.state);
        state.in_ring = true;
        state.followers.retain(|follower| {
            if follower.blocked && follower.event.on_gpu {
                follower.blocked = false;
                follower.event.wake();
            }
            follower.blocked || follower.listed
        });
    }

    /// Notes that the GPU has finished everything before this command.
    pub(super) fn reached_gpu(self: &Arc<Self>) {
        let mut state = lock(&self.state);
        state.status = CL_RUNNING;
        self.call_due(state);
    }

    /// Records when the GPU ran the command. Two clocks took part, so the order of the stages is enforced.
    pub(super) fn set_gpu_times(&self, on_gpu: gpu::Times) {
        let device = &self.context.device;
        let (started, ended) = device.clock.to_host(&device.gpu, on_gpu);
        let times = &mut lock(&self.state).times;
        times.ended = ended.min(host_time()).max(times.submitted + 1);
        times.started = started.min(times.ended - 1).max(times.submitted);
    }

    pub(super) fn finish(self: &Arc<Self>, outcome: Result<()>) {
        let mut state = lock(&self.state);
        if self.is_profiled() && state.times.ended == 0 {
            state.times.ended = host_time();
        }
        state.failure = outcome.err();
        state.status = state
            .failure
            .as_ref()
            .map_or(CL_COMPLETE, |failure| failure.code);
        for follower in std::mem::take(&mut state.followers) {
            follower.finish(state.status < 0);
        }
        if state.waiters > 0 {
            self.finished.notify_all();
        }
        self.call_due(state);
    }
}

impl Drop for Event {
    /// A user event that is released unset can never complete, so what waits for it fails instead of hanging.
    fn drop(&mut self) {
        let followers = std::mem::take(&mut lock(&self.state).followers);
        for follower in followers {
            follower.finish(true);
        }
    }
}
