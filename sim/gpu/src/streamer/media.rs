//! The commands of the GPGPU pipeline: they load its state, and make dispatches from it.

use cruller_commands::Packet;
use cruller_commands::commands::{
    GpgpuWalker, InterfaceDescriptor, L3Coherency, L3Control, MediaCurbeLoad,
    MediaInterfaceDescriptorLoad, MediaVfeState, Pipeline, PreemptionControl, PreemptionLevel,
    SliceChicken,
};
use cruller_platforms::{Feature, Register, Rule};

use super::{State, Streamer};
use crate::Fault;
use crate::dispatch::{Dispatch, slm_code};

const REGISTER: u32 = cruller_instructions::GRF_BYTES as u32;

/// What the pipeline keeps from one walker to the next.
#[derive(Default)]
pub(super) struct Media {
    vfe: Option<MediaVfeState>,
    curbe: Vec<u8>,
    descriptors: Vec<u32>,
}

impl Streamer<'_> {
    fn require_gpgpu(&self) -> Result<(), Fault> {
        match self.state.pipeline {
            Pipeline::Gpgpu => Ok(()),
            other => Err(Fault::Invalid(format!(
                "the {other:?} pipeline is selected, and not GPGPU"
            ))),
        }
    }

    pub(super) fn set_vfe_state(&mut self, vfe: MediaVfeState) -> Result<(), Fault> {
        self.require_gpgpu()?;
        self.keep(Rule::StallBeforeVfeState, !self.busy)?;
        if vfe.scoreboard_enable || !vfe.gpgpu_mode {
            return Err(Fault::NotModelled(
                "the scoreboard, or the dispatcher's media mode".to_owned(),
            ));
        }
        self.state.media.vfe = Some(vfe);
        Ok(())
    }

    /// Reads what a `MEDIA_*_LOAD` points at.
    fn load(&self, what: &str, start: u32, bytes: u32) -> Result<Vec<u32>, Fault> {
        self.require_gpgpu()?;
        if bytes == 0 || !(start | bytes).is_multiple_of(REGISTER) {
            return Err(Fault::Invalid(format!(
                "{bytes} bytes at {start:#x} are not one or more whole registers"
            )));
        }
        let address = self
            .state
            .heaps
            .dynamic
            .locate(what, start.into(), bytes.into())?;
        let words = self
            .memory
            .dwords(address, bytes as usize / size_of::<u32>())?;
        self.log(what, &words);
        Ok(words.into_vec())
    }

    pub(super) fn load_curbe(&mut self, load: MediaCurbeLoad) -> Result<(), Fault> {
        let room = self.state.media.vfe.map_or(0, |vfe| vfe.curbe_registers) * REGISTER;
        // Loads are padded to a cache line.
        let fits = load.bytes <= room.next_multiple_of(2 * REGISTER);
        self.keep(Rule::ConstantsFit, fits)?;
        self.keep(Rule::FlushBeforeMediaState, !self.media_state_in_use)?;
        self.state.media.curbe =
            bytemuck::cast_slice(&self.load("constants", load.start, load.bytes)?).to_vec();
        Ok(())
    }

    pub(super) fn load_descriptors(
        &mut self,
        load: MediaInterfaceDescriptorLoad,
    ) -> Result<(), Fault> {
        self.keep(Rule::FlushBeforeMediaState, !self.media_state_in_use)?;
        self.state.media.descriptors = self.load("descriptors", load.start, load.bytes)?;
        Ok(())
    }

    pub(super) fn walk(&mut self, mut walker: GpgpuWalker) -> Result<(), Fault> {
        self.require_gpgpu()?;
        let generation = self.platform().generation;
        let media = &self.state.media;
        let registers = &self.state.registers;
        let vfe = media
            .vfe
            .ok_or_else(|| Fault::Invalid("no MEDIA_VFE_STATE came before".to_owned()))?;
        if walker.predicated && !registers.predicate() {
            return Ok(());
        }
        if walker.indirect_parameters {
            let ends = [
                Register::GpgpuDispatchdimX,
                Register::GpgpuDispatchdimY,
                Register::GpgpuDispatchdimZ,
            ];
            [walker.end_x, walker.end_y, walker.end_z] =
                ends.map(|register| registers.get(register));
        }
        let index = walker.descriptor_index;
        let descriptor = media
            .descriptors
            .chunks_exact(InterfaceDescriptor::dwords(generation))
            .nth(index as usize);
        let descriptor = descriptor
            .ok_or_else(|| Fault::Invalid(format!("descriptor {index} was not loaded")))?;
        let descriptor = InterfaceDescriptor::unpack(generation, descriptor)?;
        let preemption = self.preemption_level()?;
        self.check_set_up(&descriptor, preemption)?;

        let constants = match walker.indirect_data_bytes {
            0 => media.curbe.clone(),
            bytes => {
                let heap = &self.state.heaps.indirect;
                let address = heap.locate(
                    "indirect data",
                    walker.indirect_data_start.into(),
                    bytes.into(),
                )?;
                let words = self
                    .memory
                    .dwords(address, (bytes as usize).div_ceil(size_of::<u32>()))?;
                self.log("constants", &words);
                bytemuck::cast_slice(&words).to_vec()
            }
        };
        let dispatch = Dispatch {
            walker,
            descriptor,
            vfe,
            heaps: self.state.heaps,
            constants,
            preemption,
        };
        self.watchdogs.count(dispatch.threads())?;
        self.media_state_in_use = true;
        self.cached_bases = Some(self.state.heaps.state_bases());
        self.start(dispatch)
    }

    /// Linux starts a context with preemption between commands, since finer kinds need the batch's help.
    fn preemption_level(&self) -> Result<PreemptionLevel, Fault> {
        let platform = self.platform();
        let written = self.state.registers.written(Register::CsChicken1);
        Ok(
            match written.filter(|_| platform.has(Feature::Preemption)) {
                Some(value) => PreemptionControl::decode(platform.generation, value)?.level,
                None => PreemptionLevel::Command,
            },
        )
    }

    /// Checks the state and the registers that a walker depends on.
    fn check_set_up(
        &self,
        descriptor: &InterfaceDescriptor,
        preemption: PreemptionLevel,
    ) -> Result<(), Fault> {
        let generation = self.platform().generation;
        let State {
            registers, heaps, ..
        } = &*self.state;
        self.keep(Rule::FlushAfterWalker, !self.media_state_in_use)?;
        self.keep(
            Rule::InvalidateWithBases,
            self.cached_bases
                .is_none_or(|cached| cached == heaps.state_bases()),
        )?;
        self.keep(Rule::GeneralStateSize, !heaps.general.is_empty())?;
        if self.platform().imposes(Rule::ImageFenceMode) {
            let mode = L3Coherency::decode(generation, registers.get(Register::L3sqcreg4))?;
            self.keep(
                Rule::ImageFenceMode,
                !mode.image_fences || preemption != PreemptionLevel::Group,
            )?;
        }
        if slm_code(descriptor) != 0 {
            // A generation has one of the two, and the other stays 0.
            let partition =
                registers.get(Register::L3cntlreg) | registers.get(Register::L3cntlreg2);
            self.demand(L3Control::decode(generation, partition)?.slm, || {
                let cause = self
                    .refusal
                    .as_ref()
                    .map(|reason| format!(" (the command parser refused the batch: {reason})"));
                format!(
                    "the kernel has local memory, and L3's partition has no room for it{}",
                    cause.unwrap_or_default()
                )
            })?;
        }
        if descriptor.barrier && self.platform().imposes(Rule::BarrierMode) {
            let mode =
                SliceChicken::decode(generation, registers.get(Register::SliceCommonEcoChicken1))?;
            self.keep(Rule::BarrierMode, !mode.hull_shader_barriers)?;
        }
        Ok(())
    }
}
