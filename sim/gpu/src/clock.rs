//! Time as the engine and the kernel see it: the host's, or a simulated one that only dispatches advance.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::process::lock;

/// More batches than the engine's queue holds.
const REMEMBERED_BATCHES: usize = 1024;

pub(crate) enum Clock {
    Host { powered_up: Instant },
    Simulated(Mutex<Simulated>),
}

/// The CPU is taken to be infinitely fast, so its time passes only while it waits for a batch. That makes queues as
/// long as a driver lets them be, however fast the simulator runs.
#[derive(Default)]
pub(crate) struct Simulated {
    engine: Duration,
    cpu: Duration,
    /// When the latest batches ended, the last one first.
    ends: VecDeque<Duration>,
    batches: u64,
}

impl Clock {
    pub fn new(simulated: bool) -> Self {
        if simulated {
            Self::Simulated(Mutex::default())
        } else {
            Self::Host {
                powered_up: Instant::now(),
            }
        }
    }

    fn simulated<T: Default>(&self, action: impl FnOnce(&mut Simulated) -> T) -> T {
        match self {
            Self::Host { .. } => T::default(),
            Self::Simulated(state) => action(&mut lock(state)),
        }
    }

    pub fn now(&self) -> Duration {
        match self {
            Self::Host { powered_up } => powered_up.elapsed(),
            Self::Simulated(state) => lock(state).engine,
        }
    }

    /// The simulated time at which the CPU acts.
    pub fn host(&self) -> Duration {
        self.simulated(|state| state.cpu)
    }

    pub fn advance(&self, time: Duration) {
        self.simulated(|state| state.engine = state.engine.saturating_add(time));
    }

    pub fn end_batch(&self) {
        self.simulated(|state| {
            state.batches += 1;
            state.ends.push_front(state.engine);
            state.ends.truncate(REMEMBERED_BATCHES);
        });
    }

    /// Notes that the CPU has seen the end of the batch with this number.
    pub fn note_wait(&self, batch: u64) {
        self.simulated(|state| {
            let age = state.batches.saturating_sub(batch) as usize;
            if let Some(&end) = state.ends.get(age) {
                state.cpu = state.cpu.max(end);
            }
        });
    }
}
