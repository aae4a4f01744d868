//! Writes one piece of a launch into a batch.

mod arguments;
mod surfaces;

use cruller_commands::Packet;
use cruller_commands::commands::*;
use cruller_platforms::Platform;
use cruller_program::{Kernel, Sampler, Surface};
use smallvec::SmallVec;

use self::arguments::{Arguments, Value};
pub use self::arguments::{local_bytes, local_end};
use super::address::HEAP_LIMIT;
use super::batch::{Report, Writer};
use super::object::Object;
use super::payload::{CurbeShape, LocalIds, REGISTER_BYTES};
use super::pipeline::{Sequences, stall};
use super::split::Piece;
use super::{Device, Error, Launch, Result, state};

/// Enough for every kind of state, on every generation.
const STATE_ALIGNMENT: u32 = 64;

/// What all pieces of a launch have in common.
pub(super) struct Dispatch<'a> {
    pub device: &'a Device,
    pub sequences: &'a Sequences,
    pub launch: &'a Launch<'a>,
    pub kernel: &'a Kernel,
    /// Where the kernel starts in its module's code.
    pub start: u32,
    pub slm_code: u32,
    /// With the code of its size for each thread.
    pub scratch: Option<(&'a Object, u32)>,
    /// With the bytes of it that the kernel uses.
    pub private: Option<(&'a Object, u64)>,
}

impl<'a> Dispatch<'a> {
    fn platform(&self) -> &'static Platform {
        self.device.platform()
    }

    pub fn write(
        &self,
        writer: &mut Writer<'a>,
        piece: Piece,
        local_ids: &mut LocalIds,
    ) -> Result<()> {
        let (launch, kernel) = (self.launch, self.kernel);
        let arguments = Arguments::new(writer, launch, kernel, piece)?;
        if let Some(data) = &launch.module.data {
            writer.link_within(data, &launch.module.pointers);
        }
        launch
            .resident
            .iter()
            .for_each(|buffer| writer.uses(&buffer.object));

        let items = piece.local.iter().product::<usize>() as u32;
        let threads = items.div_ceil(kernel.simd);
        let shape = CurbeShape::of(self.platform(), kernel);
        let descriptor = InterfaceDescriptor {
            kernel_start: self.start.into(),
            // The binding table's offset has 16 bits, so it comes before the CURBE.
            binding_table: self.binding_table(writer, &arguments)?,
            sampler_state: self.samplers(writer, &arguments)?,
            per_thread_registers: shape.per_thread,
            cross_thread_registers: shape.shared,
            threads,
            slm_size: self.slm_code,
            barrier: kernel.uses_barrier,
            ..InterfaceDescriptor::default()
        };
        let descriptor = MediaInterfaceDescriptorLoad {
            start: writer.state(&descriptor, STATE_ALIGNMENT, &[])?,
            bytes: 4 * InterfaceDescriptor::dwords(writer.generation) as u32,
        };
        let curbe = self.curbe(
            writer,
            &arguments,
            shape,
            threads,
            local_ids.of(kernel, piece.local),
        )?;
        let [end_x, end_y, end_z] = piece.groups.map(|groups| groups as u32);
        let walker = GpgpuWalker {
            lanes: kernel.simd,
            last_thread_x: threads - 1,
            end_x,
            end_y,
            end_z,
            right_mask: u32::MAX >> (32 - (items - (threads - 1) * kernel.simd)),
            bottom_mask: u32::MAX,
            ..GpgpuWalker::default()
        };

        let uses_slm = usize::from(self.slm_code != 0);
        writer.words(&self.sequences.before_bases[uses_slm])?;
        self.bases(writer)?;
        writer.words(&self.sequences.after_bases)?;
        self.front_end(writer, shape.registers(threads))?;
        if launch.profile {
            self.report(writer, Report::StartTime, PostSync::Timestamp)?;
        }
        writer.command(&curbe, &[])?;
        writer.command(&descriptor, &[])?;
        writer.command(&walker, &[])?;
        writer.command(&MediaStateFlush::default(), &[])?;
        writer.words(&self.sequences.after_walker[uses_slm])?;
        if launch.profile {
            self.report(writer, Report::EndTime, PostSync::Timestamp)?;
        }
        self.report(writer, Report::Done, PostSync::Immediate)?;
        writer.command(&MiBatchBufferEnd::default(), &[])
    }

    fn binding_table(&self, writer: &mut Writer<'a>, arguments: &Arguments<'a>) -> Result<u32> {
        let platform = self.platform();
        let table = writer.reserve(4 * self.kernel.surfaces.len(), STATE_ALIGNMENT)?;
        for (at, surface) in (table..).step_by(4).zip(&self.kernel.surfaces) {
            let bound = match *surface {
                Surface::Buffer(buffer) => {
                    match arguments.buffer(buffer)?.filter(|window| window.size > 0) {
                        Some(window) => Some((
                            window.object,
                            state::raw_surface(platform, window.base, window.size)?,
                        )),
                        None => None,
                    }
                }
                Surface::AddressSpace => None,
                Surface::Private => match self.private {
                    Some((object, bytes)) => {
                        Some((object, state::raw_surface(platform, 0, bytes)?))
                    }
                    None => None,
                },
                Surface::Sampled(arg) | Surface::Storage(arg) => {
                    let (object, offset, image) = arguments.image(arg)?;
                    Some((object, state::image_surface(platform, offset, image)?))
                }
                Surface::Texels(arg) => {
                    let (object, offset, image) = arguments.image(arg)?;
                    Some((object, surfaces::texels(platform, offset, image)?))
                }
                Surface::Blocks(arg) => {
                    let (object, offset, image) = arguments.image(arg)?;
                    Some((object, surfaces::blocks(platform, offset, image)?))
                }
            };
            let surface_state = match bound {
                Some((object, mut state)) => {
                    state.mocs = object.mocs();
                    writer.state(&state, STATE_ALIGNMENT, &[(SurfaceState::ADDRESS, object)])?
                }
                None if *surface == Surface::AddressSpace => writer.state(
                    &state::address_space_surface(platform)?,
                    STATE_ALIGNMENT,
                    &[],
                )?,
                None => writer.state(&state::null_surface(platform), STATE_ALIGNMENT, &[])?,
            };
            writer.write(
                at,
                &BindingTableEntry { surface_state }
                    .encode(writer.generation)?
                    .to_le_bytes(),
            );
        }
        Ok(table)
    }

    fn samplers(&self, writer: &mut Writer<'a>, arguments: &Arguments<'a>) -> Result<u32> {
        if self.kernel.samplers.is_empty() {
            return Ok(0);
        }
        // The sampler makes the alpha 1 where the format has none, as OpenCL wants.
        let border = writer.state(&BorderColour::default(), STATE_ALIGNMENT, &[])?;
        let table = writer.reserve(0, STATE_ALIGNMENT)?;
        for sampler in &self.kernel.samplers {
            let bits = match *sampler {
                Sampler::Arg(arg) => arguments.sampler(arg)?,
                Sampler::Literal(bits) => bits,
            };
            writer.state(&state::sampler(bits, border), 1, &[])?;
        }
        Ok(table)
    }

    fn curbe(
        &self,
        writer: &mut Writer<'a>,
        arguments: &Arguments<'a>,
        shape: CurbeShape,
        threads: u32,
        local_ids: &[u8],
    ) -> Result<MediaCurbeLoad> {
        let mut uniforms = SmallVec::<[u8; 2048]>::from_elem(
            0,
            ((shape.shared + shape.repeated) * REGISTER_BYTES) as usize,
        );
        let mut links = SmallVec::<[_; 32]>::new();
        for slot in &self.kernel.params {
            let Value { bits, within } = arguments.value(slot.param, slot.size)?;
            let bits = bits.to_le_bytes();
            let bytes = bits
                .get(..slot.size as usize)
                .ok_or_else(|| Error::Invalid("a parameter is too wide".into()))?;
            uniforms[slot.offset as usize..][..bytes.len()].copy_from_slice(bytes);
            links.extend(within.map(|object| (slot, object)));
        }
        let write_uniforms = |writer: &mut Writer<'a>, at: u32| {
            writer.write(at, &uniforms);
            links.iter().for_each(|(slot, object)| {
                writer.link(at + slot.offset, slot.size as usize, object)
            });
        };

        let bytes = shape.registers(threads) * REGISTER_BYTES;
        let start = writer.reserve(bytes as usize, STATE_ALIGNMENT)?;
        if shape.shared > 0 {
            write_uniforms(writer, start);
        }
        let id_bytes = (self.kernel.thread_registers() * REGISTER_BYTES) as usize;
        for thread in 0..threads {
            let at = start + (shape.shared + thread * shape.per_thread) * REGISTER_BYTES;
            if shape.repeated > 0 {
                write_uniforms(writer, at);
            }
            writer.write(
                at + shape.repeated * REGISTER_BYTES,
                &local_ids[thread as usize * id_bytes..][..id_bytes],
            );
        }
        Ok(MediaCurbeLoad { start, bytes })
    }

    /// State is counted from the batch, code from the module, and all else from zero.
    fn bases(&self, writer: &mut Writer<'a>) -> Result<()> {
        let (mocs, size) = (self.platform().mocs_cached, HEAP_LIMIT as u32);
        let code = &self.launch.module.code;
        let bases = StateBaseAddress {
            stateless_mocs: mocs,
            general_modify: true,
            general_mocs: mocs,
            general_limit_modify: true,
            general_size: size,
            surface_modify: true,
            surface_mocs: mocs,
            dynamic_modify: true,
            dynamic_mocs: mocs,
            dynamic_limit_modify: true,
            dynamic_size: writer.batch.size as u32,
            // A bound of 0 should mean none, but then border colours are not fetched.
            dynamic_upper_bound: HEAP_LIMIT,
            indirect_modify: true,
            indirect_mocs: mocs,
            indirect_limit_modify: true,
            indirect_size: size,
            instruction_modify: true,
            instruction_mocs: mocs,
            instruction_limit_modify: true,
            instruction_size: code.size as u32,
            ..StateBaseAddress::default()
        };
        let links = [
            (StateBaseAddress::SURFACE_BASE, writer.batch),
            (StateBaseAddress::DYNAMIC_BASE, writer.batch),
            (StateBaseAddress::INSTRUCTION_BASE, code),
        ];
        writer.command(&bases, &links)
    }

    fn front_end(&self, writer: &mut Writer<'a>, curbe_registers: u32) -> Result<()> {
        let state = MediaVfeState {
            scratch_size: self.scratch.map_or(0, |(_, code)| code),
            bypass_gateway: true,
            reset_gateway_timer: true,
            urb_entries: self.platform().vfe_urb_entries,
            urb_entry_registers: self.platform().vfe_urb_entries,
            last_thread: self.device.eus() * self.device.threads_per_eu() - 1,
            curbe_registers,
            ..MediaVfeState::default()
        };
        writer.command(
            &state,
            self.scratch
                .map(|(object, _)| (MediaVfeState::SCRATCH_BASE, object))
                .as_slice(),
        )
    }

    fn report(&self, writer: &mut Writer<'a>, report: Report, post_sync: PostSync) -> Result<()> {
        let write = PipeControl {
            post_sync,
            address: report.offset().into(),
            data: 1,
            ..stall(self.platform())
        };
        writer.command(&write, &[(PipeControl::ADDRESS, writer.batch)])
    }
}
