//! Writes one piece of a launch into a batch.

mod arguments;
mod resources;
mod surfaces;

use std::sync::Arc;

use cruller_commands::Packet;
use cruller_commands::commands::*;
use cruller_platforms::Platform;
use cruller_program::{Sampler, Surface};
use smallvec::SmallVec;

use self::arguments::{Arguments, Value};
pub use self::arguments::{local_bytes, local_end};
pub(super) use self::resources::Resources;
use super::batch::{Report, STATE_ALIGNMENT, Writer};
use super::module::Entry;
use super::object::Object;
use super::payload::{CurbeShape, LocalIds, REGISTER_BYTES};
use super::pipeline::{self, Needs, Sequences, Setting};
use super::split::Piece;
use super::{Error, Launch, Result, state};

/// What all pieces of a launch have in common.
pub(super) struct Dispatch<'a> {
    pub platform: &'static Platform,
    pub launch: &'a Launch<'a>,
    pub entry: Entry<'a>,
    pub resources: Resources,
    pub scratch: Option<&'a Arc<Object>>,
    pub private: Option<&'a Arc<Object>>,
}

/// Where a dispatch goes.
pub(super) struct Place<'a> {
    pub writer: &'a mut Writer,
    pub sequences: &'a Sequences,
    pub setting: &'a mut Setting,
    /// Among the dispatches of the batch.
    pub index: usize,
}

impl Dispatch<'_> {
    pub fn threads(&self, piece: Piece) -> u64 {
        let items = piece.local.iter().product::<usize>();
        let in_group = items.div_ceil(self.entry.kernel.simd as usize);
        piece.count().saturating_mul(in_group) as u64
    }

    pub fn write(&self, place: Place, piece: Piece, local_ids: &mut LocalIds) -> Result<()> {
        let Place {
            writer,
            sequences,
            setting,
            index,
        } = place;
        let launch = self.launch;
        let kernel = self.entry.kernel;
        let batch = writer.object();
        let arguments = Arguments::new(writer, &batch, launch, kernel, piece)?;
        if let Some(data) = &launch.module.data {
            writer.link_within(data, &launch.module.pointers);
        }
        for buffer in launch.resident {
            writer.uses(&buffer.object);
        }

        let items = piece.local.iter().product::<usize>() as u32;
        let threads = items.div_ceil(kernel.simd);
        let shape = CurbeShape::of(self.platform, kernel);
        let descriptor = InterfaceDescriptor {
            kernel_start: self.entry.start.into(),
            binding_table: self.binding_table(writer, &arguments)?,
            sampler_state: self.samplers(writer, &arguments)?,
            per_thread_registers: shape.per_thread,
            cross_thread_registers: shape.shared,
            threads,
            slm_size: self.resources.slm_code,
            barrier: kernel.uses_barrier,
            ..InterfaceDescriptor::default()
        };
        let code = (InterfaceDescriptor::KERNEL_START, &launch.module.code);
        let descriptor = MediaInterfaceDescriptorLoad {
            start: writer.state(&descriptor, STATE_ALIGNMENT, &[code])?,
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

        let needs = self.needs(shape.registers(threads));
        sequences.before_walker(writer, setting, &needs)?;
        if launch.profile {
            pipeline::timestamp(writer, Report::Start(index))?;
        }
        writer.command(&curbe, &[])?;
        writer.command(&descriptor, &[])?;
        writer.command(&walker, &[])?;
        sequences.after_walker(writer, setting, &needs)?;
        if launch.profile {
            pipeline::timestamp(writer, Report::End(index))?;
        }
        pipeline::progress(writer, index + 1)
    }

    fn needs(&self, curbe_registers: u32) -> Needs<'_> {
        let has = |is: fn(&Surface) -> bool| self.entry.kernel.surfaces.iter().any(is);
        Needs {
            local_memory: self.resources.slm_code != 0,
            scratch: (self.scratch).map(|object| (object, self.resources.scratch_code)),
            curbe_registers,
            // Media blocks are read through the sampler's cache too.
            samples: has(|surface| matches!(surface, Surface::Sampled(_) | Surface::Blocks(_))),
            writes_images: has(|surface| {
                matches!(surface, Surface::Storage(_) | Surface::Blocks(_))
            }),
            fences_images: self.entry.fences_images,
        }
    }

    fn binding_table(&self, writer: &mut Writer, arguments: &Arguments) -> Result<u32> {
        let platform = self.platform;
        let table = writer.reserve_table(self.entry.kernel.surfaces.len())?;
        for (at, surface) in (table..).step_by(4).zip(&self.entry.kernel.surfaces) {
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
                    Some(object) => {
                        let bytes = self.resources.private_bytes;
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

    fn samplers(&self, writer: &mut Writer, arguments: &Arguments) -> Result<u32> {
        if self.entry.kernel.samplers.is_empty() {
            return Ok(0);
        }
        // The sampler makes the alpha 1 where the format has none, as OpenCL wants.
        let border = writer.state(&BorderColour::default(), STATE_ALIGNMENT, &[])?;
        let table = writer.reserve(0, STATE_ALIGNMENT)?;
        for sampler in &self.entry.kernel.samplers {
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
        writer: &mut Writer,
        arguments: &Arguments,
        shape: CurbeShape,
        threads: u32,
        local_ids: &[u8],
    ) -> Result<MediaCurbeLoad> {
        let mut uniforms = SmallVec::<[u8; 2048]>::from_elem(
            0,
            ((shape.shared + shape.repeated) * REGISTER_BYTES) as usize,
        );
        let mut links = SmallVec::<[_; 32]>::new();
        for slot in &self.entry.kernel.params {
            let Value { bits, within } = arguments.value(slot.param, slot.size)?;
            let bits = bits.to_le_bytes();
            let bytes = bits
                .get(..slot.size as usize)
                .ok_or_else(|| Error::Invalid("a parameter is too wide".into()))?;
            uniforms[slot.offset as usize..][..bytes.len()].copy_from_slice(bytes);
            links.extend(within.map(|object| (slot, object)));
        }
        let write_uniforms = |writer: &mut Writer, at: u32| {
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
        let id_bytes = (self.entry.kernel.thread_registers() * REGISTER_BYTES) as usize;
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
}
