//! The limits that Linux sets a batch, on the simulated clock (i915's `Kconfig.profile`).
//!
//! The machine is taken to have a desktop, which wants the GPU at every moment.

use std::time::Duration;

use cruller_commands::commands::PreemptionLevel;
use cruller_platforms::{Feature, Rule};

use crate::dispatch::Time;
use crate::{Fault, Gpu, Linux};

const PREEMPTION_TIMEOUT: Duration = Duration::from_millis(640);
const HEARTBEAT: Duration = Duration::from_millis(2500);
/// With a scheduler, Linux raises the priority of a heartbeat three times before it gives up.
const BEATS_WITH_SCHEDULER: u32 = 4;
/// From a request's submission to its end.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(20);

pub(super) struct Watchdogs<'a> {
    gpu: &'a Gpu,
    submitted: Duration,
    /// How long the batch has run.
    busy: Duration,
    threads: u64,
}

impl<'a> Watchdogs<'a> {
    pub fn new(gpu: &'a Gpu, submitted: Duration) -> Self {
        Self {
            gpu,
            submitted,
            busy: Duration::ZERO,
            threads: 0,
        }
    }

    /// Notes that a walker starts so many threads.
    pub fn count(&mut self, threads: u64) -> Result<(), Fault> {
        self.threads = self.threads.saturating_add(threads);
        match self.gpu.config.watchdog {
            Some(limit) if self.threads > limit => Err(Fault::Hang(format!(
                "the batch starts more than the watchdog's {limit} threads"
            ))),
            _ => Ok(()),
        }
    }

    /// Lets the time of a dispatch pass.
    pub fn pass(&mut self, time: Time, preemption: PreemptionLevel) -> Result<(), Fault> {
        let config = &self.gpu.config;
        if config.options.clock.is_none() {
            return Ok(());
        }
        self.gpu.clock.advance(time.whole);
        self.busy = self.busy.saturating_add(time.whole);
        if config.platform.has(Feature::Preemption) && config.linux >= Linux::HEARTBEAT {
            check_preemption(time, preemption)?;
        } else {
            self.check_heartbeat()?;
        }
        let age = self.gpu.clock.now().saturating_sub(self.submitted);
        if age > REQUEST_TIMEOUT && config.linux >= Linux::REQUEST_TIMEOUT {
            return Err(Fault::Hang(format!(
                "the batch would end {age:.1?} after its submission, and Linux cancels it after {REQUEST_TIMEOUT:?}"
            )));
        }
        Ok(())
    }

    fn check_heartbeat(&self) -> Result<(), Fault> {
        let limit = if self.gpu.config.platform.has(Feature::Execlists) {
            HEARTBEAT * BEATS_WITH_SCHEDULER
        } else {
            HEARTBEAT
        };
        if self.busy > limit {
            return Err(Fault::Hang(format!(
                "the batch runs for {:.1?}, and Linux may miss its heartbeat after {limit:?}",
                self.busy
            )));
        }
        Ok(())
    }
}

fn check_preemption(time: Time, level: PreemptionLevel) -> Result<(), Fault> {
    let late = |what: &str, time: Duration| {
        format!("{what} runs for {time:.1?}, and Linux waits {PREEMPTION_TIMEOUT:?} to preempt it")
    };
    match level {
        PreemptionLevel::Group if time.group > PREEMPTION_TIMEOUT => {
            Err(Fault::Hang(late("a work-group", time.group)))
        }
        PreemptionLevel::Command if time.whole > PREEMPTION_TIMEOUT => Err(Fault::Hang(format!(
            "{} [{}]",
            late("a walker", time.whole),
            Rule::PreemptBetweenGroups.name()
        ))),
        _ => Ok(()),
    }
}
