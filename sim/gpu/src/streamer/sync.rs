//! When dispatches run, and `PIPE_CONTROL`, which waits for them.
//!
//! On hardware a walker only starts its work, and the next may overtake it. So strict mode holds
//! dispatches back until something waits for them, and then runs them in a random order.

use std::sync::atomic::Ordering;

use cruller_commands::commands::{PipeControl, Pipeline, PostSync};
use cruller_platforms::Rule;

use super::Streamer;
use crate::Fault;
use crate::dispatch::Dispatch;

/// Hardware overlaps only so many dispatches, and holding more would take memory without limit.
const MAX_IN_FLIGHT: usize = 16;
const MAX_WITHOUT_STALL: u32 = 3;

impl Streamer<'_> {
    pub(super) fn start(&mut self, dispatch: Dispatch) -> Result<(), Fault> {
        (self.busy, self.unflushed) = (true, true);
        if !self.gpu.config.execute {
            return Ok(());
        }
        self.in_flight.push(dispatch);
        if self.gpu.config.options.strict && self.in_flight.len() < MAX_IN_FLIGHT {
            Ok(())
        } else {
            self.drain()
        }
    }

    /// Runs the dispatches that were held back.
    pub(super) fn drain(&mut self) -> Result<(), Fault> {
        if let Some(mut random) = (self.in_flight.len() > 1)
            .then(|| self.gpu.unkindness())
            .flatten()
        {
            random.shuffle(&mut self.in_flight);
        }
        let needs_bound = self.platform().imposes(Rule::BorderColourBound);
        for dispatch in self.in_flight.drain(..) {
            let unbounded = !dispatch.heaps.dynamic.is_bounded();
            self.sampling
                .border_unreachable
                .store(needs_bound && unbounded, Ordering::Relaxed);
            let time = dispatch.run(self.gpu, self.memory, &self.sampling, self.cancel)?;
            self.watchdogs.pass(time, dispatch.preemption)?;
            self.sampling.end_dispatch();
        }
        Ok(())
    }

    fn check_pipe_control(&mut self, control: &PipeControl) -> Result<(), Fault> {
        let writes = control.post_sync != PostSync::None;
        let flushes =
            control.flush_data_cache || control.flush_render_cache || control.flush_depth_cache;
        let waits = writes || flushes || control.stall_at_scoreboard || control.depth_stall;
        self.keep(Rule::StallNeedsCompanion, !control.stall || waits)?;
        let is_plain = !control.stall_at_scoreboard && !control.flush_render_cache;
        self.keep(
            Rule::PlainTimestamp,
            control.post_sync != PostSync::Timestamp || is_plain,
        )?;
        let overtakes = self.busy && !control.stall;
        self.keep(
            Rule::StateInvalidationNeedsStall,
            !(overtakes && control.invalidate_state_cache),
        )?;
        self.keep(
            Rule::TextureInvalidationNeedsStall,
            !(overtakes && control.invalidate_texture_cache),
        )?;
        self.without_stall = if control.stall {
            0
        } else {
            self.without_stall + u32::from(waits)
        };
        if self.state.pipeline == Pipeline::Gpgpu {
            // Mesa's clears break this rule, so only this pipeline is held to it.
            self.keep(
                Rule::StallEveryFourthPipeControl,
                self.without_stall <= MAX_WITHOUT_STALL,
            )?;
            self.keep(Rule::FlushNeedsStall, control.stall || !(writes || flushes))?;
            self.keep(Rule::StallBeforePostSync, !(writes && self.busy))?;
        }
        Ok(())
    }

    pub(super) fn pipe_control(&mut self, control: PipeControl) -> Result<(), Fault> {
        self.check_pipe_control(&control)?;
        if control.stall || control.post_sync != PostSync::None {
            self.drain()?;
        }
        if control.stall {
            self.busy = false;
            self.media_state_in_use = false;
        }
        self.unflushed &= !control.flush_data_cache;
        if control.invalidate_texture_cache || control.invalidate_state_cache {
            self.cached_bases = None;
        }
        if control.invalidate_texture_cache {
            self.sampling.invalidate();
        }
        let value = match control.post_sync {
            PostSync::None => return Ok(()),
            PostSync::Immediate => control.data,
            PostSync::Timestamp => self.gpu.timestamp(),
            // Nothing is ever drawn.
            PostSync::DepthCount => 0,
        };
        if control.write_register || control.store_data_index {
            return Err(Fault::NotModelled(
                "a write to a register or to the status page".to_owned(),
            ));
        }
        self.store(control.address, control.global_gtt, &value.to_le_bytes())
    }
}
