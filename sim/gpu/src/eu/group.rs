//! What the threads of a running work-group share.

use cruller_sim_protocol::{Actor, Counts};

use super::Launch;
#[cfg(target_arch = "x86_64")]
use super::native::Reaches;
use super::program::Flow;
use super::reference::FloatMode;
use super::thread::{Stop, Thread};
use crate::Fault;
use crate::dataport::DataPort;
use crate::process::contain;
use crate::sampler::Sampler;
use crate::statistics::Tally;

pub(super) struct Group<'a> {
    pub launch: &'a Launch<'a>,
    pub port: DataPort<'a>,
    pub sampler: Sampler,
    #[cfg(target_arch = "x86_64")]
    pub reaches: Reaches,
    /// Each thread's `r0` as it was dispatched, which shared functions know without being sent it.
    pub headers: Vec<[u32; 8]>,
    /// The threads that have signalled the barrier since it last completed.
    pub arrivals: Vec<Arrival>,
    pub tally: Tally,
    /// Why the thread that has just stopped did so.
    pub fault: Option<Fault>,
    /// The last value of `cr0.0` that was looked at, and its meaning.
    known_mode: (u32, FloatMode),
}

/// A thread's signal to the barrier.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub thread: u32,
    /// The offset of the instruction.
    pub instruction: u32,
    /// The lanes that are at the barrier.
    pub lanes: u32,
}

impl Arrival {
    /// Its first lane.
    pub fn actor(&self) -> Actor {
        Actor {
            instruction: self.instruction,
            thread: self.thread,
            lane: self.lanes.trailing_zeros() % u32::BITS,
            writes: 0,
        }
    }
}

impl<'a> Group<'a> {
    pub fn new(launch: &'a Launch<'a>, headers: Vec<[u32; 8]>) -> Self {
        Self {
            launch,
            port: DataPort::new(launch),
            sampler: Sampler::default(),
            #[cfg(target_arch = "x86_64")]
            reaches: Reaches::default(),
            headers,
            arrivals: Vec::new(),
            tally: Tally {
                counts: vec![Counts::default(); launch.kernel.costs.len()],
                findings: Vec::new(),
            },
            fault: None,
            known_mode: (0, FloatMode::default()),
        }
    }

    /// Runs the body of a handler, and stops the thread if that fails or panics.
    #[inline]
    pub fn attempt(
        &mut self,
        thread: &mut Thread,
        body: impl FnOnce(&mut Thread, &mut Self) -> Result<Flow, Fault>,
    ) -> Flow {
        contain(|| body(thread, self)).unwrap_or_else(|fault| self.fail(thread, fault))
    }

    #[cold]
    pub fn fail(&mut self, thread: &mut Thread, fault: Fault) -> Flow {
        self.fault = Some(fault);
        thread.halt(Stop::Faulted)
    }

    #[inline]
    pub fn float_mode(&mut self, control: u32) -> Result<FloatMode, Fault> {
        if self.known_mode.0 != control {
            self.known_mode = (control, FloatMode::of(self.launch.platform, control)?);
        }
        Ok(self.known_mode.1)
    }

    /// What `tm0` holds. It counts host nanoseconds, which is near the clock of these parts.
    pub fn timestamp(&self) -> u64 {
        // The clock runs on from one dispatch to the next.
        static STARTED: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
        STARTED
            .get_or_init(std::time::Instant::now)
            .elapsed()
            .as_nanos() as u64
    }
}
