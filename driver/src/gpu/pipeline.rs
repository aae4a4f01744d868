//! The commands around every dispatch: flushes, pipeline selection and the L3 partition, with their workarounds.
//!
//! Each batch sets all the state that it needs, so that it does not matter what ran, or hung, before it.

use cruller_commands::Packet;
use cruller_commands::commands::{MiLoadRegisterImm, PipeControl, Pipeline, PipelineSelect};
use cruller_platforms::{Platform, Register, Rule};

use super::Result;

/// Sequences that are packed once for a context.
pub(super) struct Sequences {
    /// Up to STATE_BASE_ADDRESS, without and with local memory.
    pub before_bases: [Vec<u32>; 2],
    /// From there up to MEDIA_VFE_STATE.
    pub after_bases: Vec<u32>,
    /// After the walker, without and with local memory.
    pub after_walker: [Vec<u32>; 2],
}

impl Sequences {
    pub fn new(platform: &'static Platform) -> Result<Self> {
        let start = || Sequence {
            platform,
            words: Vec::new(),
        };
        let before_bases = |l3| -> Result<_> {
            // The same flush and invalidation must come before a change of pipeline and one of L3.
            let selected = start().flush()?.invalidate()?.select()?.flush()?;
            Ok(selected.load(platform.gpgpu_registers)?.load(l3)?.words)
        };
        let restored = if platform.imposes(Rule::RestoreL3) {
            start()
                .flush()?
                .invalidate()?
                .flush()?
                .load(platform.l3_without_slm)?
        } else {
            start().flush()?
        };
        Ok(Self {
            before_bases: [
                before_bases(platform.l3_without_slm)?,
                before_bases(platform.l3_with_slm)?,
            ],
            after_bases: start().invalidate()?.words,
            after_walker: [start().flush()?.words, restored.words],
        })
    }
}

/// A PIPE_CONTROL that waits for all earlier work.
///
/// All of ours stall, which meets the rules on every fourth one and on MEDIA_VFE_STATE.
pub(super) fn stall(platform: &Platform) -> PipeControl {
    let stall_at_scoreboard = platform.imposes(Rule::StallNeedsCompanion);
    PipeControl {
        stall: true,
        stall_at_scoreboard,
        ..PipeControl::default()
    }
}

struct Sequence {
    platform: &'static Platform,
    words: Vec<u32>,
}

impl Sequence {
    fn push(mut self, command: impl Packet) -> Result<Self> {
        self.words
            .extend_from_slice(&command.pack(self.platform.generation)?);
        Ok(self)
    }

    /// Writes back the caches that kernels write through.
    fn flush(self) -> Result<Self> {
        let data = PipeControl {
            stall: true,
            flush_data_cache: true,
            ..PipeControl::default()
        };
        let render = PipeControl {
            flush_render_cache: true,
            flush_depth_cache: true,
            ..data
        };
        if self.platform.imposes(Rule::SeparateDataCacheFlush) {
            self.push(data)?.push(PipeControl {
                flush_data_cache: false,
                ..render
            })
        } else {
            self.push(render)
        }
    }

    /// Empties the caches that kernels only read through.
    fn invalidate(self) -> Result<Self> {
        let invalidate = PipeControl {
            invalidate_state_cache: true,
            invalidate_constant_cache: true,
            invalidate_texture_cache: true,
            invalidate_instruction_cache: true,
            ..stall(self.platform)
        };
        self.push(invalidate)
    }

    fn select(self) -> Result<Self> {
        self.push(PipelineSelect {
            pipeline: Pipeline::Gpgpu,
            ..PipelineSelect::default()
        })
    }

    fn load(self, writes: &[(Register, u32)]) -> Result<Self> {
        writes.iter().try_fold(self, |sequence, &(register, data)| {
            sequence.push(MiLoadRegisterImm {
                register: register.offset(),
                data,
                ..MiLoadRegisterImm::default()
            })
        })
    }
}
