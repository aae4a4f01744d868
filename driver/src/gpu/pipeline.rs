//! The commands around dispatches: flushes, pipeline selection, bases and the L3 partition, with their workarounds.
//!
//! Each batch sets all the state that it needs, so that it does not matter what ran, or hung, before it. From one of
//! its dispatches to the next, only what must change is sent again.

use std::sync::Arc;

use cruller_commands::Packet;
use cruller_commands::commands::*;
use cruller_platforms::{Platform, Register, Rule};

use super::address::HEAP_LIMIT;
use super::batch::{Report, Writer};
use super::object::Object;
use super::{Device, Result};

/// Sequences that are packed once for a context.
pub(super) struct Sequences {
    platform: &'static Platform,
    /// The threads that may run at once.
    threads: u32,
    /// Up to STATE_BASE_ADDRESS, without and with local memory.
    start: [Vec<u32>; 2],
    /// Changes the L3 partition to one without, and to one with, local memory.
    partition: [Vec<u32>; 2],
    flush_data: Vec<u32>,
    flush_all: Vec<u32>,
    invalidate: Vec<u32>,
    /// Before and after a kernel that fences images.
    image_fences: [Vec<u32>; 2],
}

/// What a dispatch asks of the pipeline.
pub(super) struct Needs<'a> {
    pub local_memory: bool,
    /// With the code of its size for each thread.
    pub scratch: Option<(&'a Arc<Object>, u32)>,
    pub curbe_registers: u32,
    pub samples: bool,
    pub writes_images: bool,
    /// As [`Rule::ImageFenceMode`] means it.
    pub fences_images: bool,
}

/// What a batch has set so far. It is idle between dispatches.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    has_started: bool,
    local_memory: bool,
    /// The handle of the scratch space, and the code of its size.
    scratch: Option<(u32, u32)>,
    curbe_registers: u32,
    /// A walker has run since the render cache was flushed.
    unflushed: bool,
}

impl Sequences {
    pub fn new(device: &Device) -> Result<Self> {
        let platform = device.platform();
        let new = || Sequence {
            platform,
            preempts: device.preempts(),
            words: Vec::new(),
        };
        let start = |l3| -> Result<_> {
            // The same flush and invalidation must come before a change of pipeline and one of L3.
            let selected = new().flush()?.invalidate()?.select()?.flush()?;
            let loaded = selected.load(platform.gpgpu_registers)?.load(l3)?;
            Ok(loaded.preempt(PreemptionLevel::Group)?.words)
        };
        let partition =
            |l3| -> Result<_> { Ok(new().flush()?.invalidate()?.flush()?.load(l3)?.words) };
        let image_fences = if platform.imposes(Rule::ImageFenceMode) {
            let before = new().preempt(PreemptionLevel::Command)?;
            let after = new().image_fence_mode(false)?;
            [
                before.image_fence_mode(true)?.words,
                after.preempt(PreemptionLevel::Group)?.words,
            ]
        } else {
            Default::default()
        };
        Ok(Self {
            platform,
            threads: device.threads(),
            start: [
                start(platform.l3_without_slm)?,
                start(platform.l3_with_slm)?,
            ],
            partition: [
                partition(platform.l3_without_slm)?,
                partition(platform.l3_with_slm)?,
            ],
            flush_data: new().push(data_flush())?.words,
            flush_all: new().flush()?.words,
            invalidate: new().invalidate()?.words,
            image_fences,
        })
    }

    /// All that must come before the constants, the descriptor and the walker of a dispatch.
    pub fn before_walker(
        &self,
        writer: &mut Writer,
        setting: &mut Setting,
        needs: &Needs,
    ) -> Result<()> {
        let is_first = !std::mem::replace(&mut setting.has_started, true);
        if is_first {
            writer.words(&self.start[usize::from(needs.local_memory)])?;
            self.bases(writer)?;
            writer.words(&self.invalidate)?;
        } else if needs.local_memory && !setting.local_memory {
            writer.words(&self.partition[usize::from(true)])?;
            setting.unflushed = false;
        } else if needs.samples {
            // Caches are invalidated when the command is read, so that cannot be part of the stall.
            writer.words(&self.invalidate)?;
        }
        // A batch is short, so its other kernels make do with the smaller cache.
        setting.local_memory |= needs.local_memory;

        let scratch = needs.scratch.map(|(object, code)| (object.handle, code));
        if is_first
            || scratch.is_some() && scratch != setting.scratch
            || needs.curbe_registers > setting.curbe_registers
        {
            if std::mem::take(&mut setting.unflushed) {
                writer.words(&self.flush_all)?;
            }
            setting.scratch = scratch;
            setting.curbe_registers = setting.curbe_registers.max(needs.curbe_registers);
            self.front_end(writer, needs.scratch, setting.curbe_registers)?;
        }
        if is_first {
            timestamp(writer, Report::BatchStart)?;
        }
        if needs.fences_images {
            writer.words(&self.image_fences[0])?;
        }
        Ok(())
    }

    /// Waits for a walker, and lets the next one see its writes.
    pub fn after_walker(
        &self,
        writer: &mut Writer,
        setting: &mut Setting,
        needs: &Needs,
    ) -> Result<()> {
        writer.command(&MediaStateFlush::default(), &[])?;
        setting.unflushed = !needs.writes_images;
        writer.words(if needs.writes_images {
            &self.flush_all
        } else {
            &self.flush_data
        })?;
        if needs.fences_images {
            writer.words(&self.image_fences[1])?;
        }
        Ok(())
    }

    /// Ends a batch of so many dispatches.
    pub fn end(&self, writer: &mut Writer, setting: Setting, dispatches: usize) -> Result<()> {
        if setting.local_memory && self.platform.imposes(Rule::RestoreL3) {
            writer.words(&self.partition[usize::from(false)])?;
        }
        timestamp(writer, Report::BatchEnd)?;
        progress(writer, dispatches + 1)?;
        writer.command(&MiBatchBufferEnd::default(), &[])
    }

    /// State is counted from the batch, and all else from zero.
    fn bases(&self, writer: &mut Writer) -> Result<()> {
        let mocs = self.platform.mocs_cached;
        let batch = writer.object();
        let bases = StateBaseAddress {
            stateless_mocs: mocs,
            general_modify: true,
            general_mocs: mocs,
            general_limit_modify: true,
            general_size: HEAP_LIMIT as u32,
            surface_modify: true,
            surface_mocs: mocs,
            dynamic_modify: true,
            dynamic_mocs: mocs,
            dynamic_limit_modify: true,
            dynamic_size: batch.size as u32,
            // A bound of 0 should mean none, but then border colours are not fetched.
            dynamic_upper_bound: HEAP_LIMIT,
            indirect_modify: true,
            indirect_mocs: mocs,
            indirect_limit_modify: true,
            indirect_size: HEAP_LIMIT as u32,
            instruction_modify: true,
            instruction_mocs: mocs,
            instruction_limit_modify: true,
            instruction_size: HEAP_LIMIT as u32,
            ..StateBaseAddress::default()
        };
        let links = [
            (StateBaseAddress::SURFACE_BASE, &batch),
            (StateBaseAddress::DYNAMIC_BASE, &batch),
        ];
        writer.command(&bases, &links)
    }

    fn front_end(
        &self,
        writer: &mut Writer,
        scratch: Option<(&Arc<Object>, u32)>,
        curbe_registers: u32,
    ) -> Result<()> {
        let state = MediaVfeState {
            scratch_size: scratch.map_or(0, |(_, code)| code),
            bypass_gateway: true,
            reset_gateway_timer: true,
            urb_entries: self.platform.vfe_urb_entries,
            urb_entry_registers: self.platform.vfe_urb_entries,
            last_thread: self.threads - 1,
            curbe_registers,
            ..MediaVfeState::default()
        };
        let link = scratch.map(|(object, _)| (MediaVfeState::SCRATCH_BASE, object));
        writer.command(&state, link.as_slice())
    }
}

/// Has the GPU note the time. It must be idle.
pub(super) fn timestamp(writer: &mut Writer, report: Report) -> Result<()> {
    let write = PipeControl {
        stall: true,
        post_sync: PostSync::Timestamp,
        address: report.offset().into(),
        ..PipeControl::default()
    };
    writer.command(&write, &[(PipeControl::ADDRESS, &writer.object())])
}

/// Has the GPU note how far it has come. It must be idle.
pub(super) fn progress(writer: &mut Writer, steps: usize) -> Result<()> {
    let store = MiStoreDataImm {
        address: Report::Progress.offset().into(),
        data: steps as u32,
        ..MiStoreDataImm::default()
    };
    writer.command(&store, &[(MiStoreDataImm::ADDRESS, &writer.object())])
}

/// All our PIPE_CONTROLs stall, which meets most of the rules on them.
fn data_flush() -> PipeControl {
    PipeControl {
        stall: true,
        flush_data_cache: true,
        ..PipeControl::default()
    }
}

struct Sequence {
    platform: &'static Platform,
    preempts: bool,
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
        let all = PipeControl {
            flush_render_cache: true,
            flush_depth_cache: true,
            ..data_flush()
        };
        if self.platform.imposes(Rule::SeparateDataCacheFlush) {
            self.push(data_flush())?.push(PipeControl {
                flush_data_cache: false,
                ..all
            })
        } else {
            self.push(all)
        }
    }

    /// Empties the caches that kernels only read through.
    fn invalidate(self) -> Result<Self> {
        let invalidate = PipeControl {
            stall: true,
            stall_at_scoreboard: self.platform.imposes(Rule::StallNeedsCompanion),
            invalidate_state_cache: true,
            invalidate_constant_cache: true,
            invalidate_texture_cache: true,
            invalidate_instruction_cache: true,
            ..PipeControl::default()
        };
        self.push(invalidate)
    }

    fn select(mut self) -> Result<Self> {
        if self.platform.imposes(Rule::ClearColourState) {
            self = self.push(CcStatePointers::default())?;
        }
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

    fn preempt(self, level: PreemptionLevel) -> Result<Self> {
        if !self.preempts {
            return Ok(self);
        }
        let bits = |level| PreemptionControl { level }.encode(self.platform.generation);
        let mask = bits(PreemptionLevel::Group)? | bits(PreemptionLevel::Command)?;
        let value = mask << u16::BITS | bits(level)?;
        self.load(&[(Register::CsChicken1, value)])
    }

    /// The register's other bits are the kernel's, so the command streamer reads it and changes this one.
    fn image_fence_mode(self, on: bool) -> Result<Self> {
        let generation = self.platform.generation;
        let bit = L3Coherency { image_fences: true }.encode(generation)?;
        let (op, operand) = if on {
            (AluOp::Or, bit)
        } else {
            (AluOp::And, !bit)
        };
        let [first, second] = [0, 1];
        let general = |index: u32| Register::CsGpr.offset() + index * size_of::<u64>() as u32;
        let copy = |source, destination| MiLoadRegisterReg {
            source,
            destination,
        };
        let mode = Register::L3sqcreg4.offset();
        let load_operand = MiLoadRegisterImm {
            register: general(second),
            data: operand,
            ..MiLoadRegisterImm::default()
        };
        self.push(copy(mode, general(first)))?
            .push(load_operand)?
            .compute(&[
                (AluOp::Load, alu::SOURCE_A, first),
                (AluOp::Load, alu::SOURCE_B, second),
                (op, 0, 0),
                (AluOp::Store, first, alu::ACCUMULATOR),
            ])?
            .push(copy(general(first), mode))
    }

    fn compute(mut self, steps: &[(AluOp, u32, u32)]) -> Result<Self> {
        let generation = self.platform.generation;
        // The length is in the header's low bits, and is that of one step.
        let header = MiMath::default().pack(generation)?[0];
        self.words.push(header + steps.len() as u32 - 1);
        (steps.iter()).try_fold(self, |sequence, &(op, first, second)| {
            sequence.push(AluInstruction { op, first, second })
        })
    }
}
