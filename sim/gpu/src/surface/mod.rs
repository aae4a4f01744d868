//! Buffers and images, as surface state describes them. The data port and the sampler both use these.

mod block;
mod gather;
mod texel;
mod tiling;
mod yuv;

use std::sync::Arc;

use cruller_commands::Format;
use cruller_commands::commands::{
    self, BindingTableEntry, ChannelSelect, SurfaceState, SurfaceType,
};
use cruller_commands::formats::{Number, Yuv};
use cruller_platforms::{Feature, Platform, Rule};

pub(crate) use self::gather::{Gather, Texels};
pub(crate) use self::texel::{Codec, Texel};
pub(crate) use self::tiling::Tiling;
use crate::Fault;
use crate::eu::Launch;
use crate::memory::Span;
use crate::sampler::CachedImage;

/// On Gen7, array layers leave room for a second level and for this many alignment units of further ones.
const MIP_TAIL_UNITS: u32 = 12;

/// A surface at its first level of detail. All accesses stay within its memory.
#[derive(Clone)]
pub(crate) struct Surface {
    pub kind: SurfaceType,
    pub codec: Codec,
    /// The size in texels along each coordinate. An array's layers are its last.
    pub extent: [u32; 3],
    pub array: bool,
    pub channel_select: [ChannelSelect; 4],
    span: Span,
    tiling: Tiling,
    pitch: u64,
    /// The bytes that a step in the first coordinate moves.
    stride: u64,
    /// How many texels right, and how many rows down, the next layer or slice is.
    layer_step: [u64; 2],
    /// The texel and the row at which the surface starts.
    origin: [u64; 2],
    /// The byte and the row, from there, at which a planar format's chroma starts.
    chroma_origin: [u32; 2],
    /// Strict mode's record of what the sampler's cache may hold of it.
    cached: Option<Arc<CachedImage>>,
}

impl Surface {
    /// The surface at `index` in the binding table.
    pub fn bound(launch: &Launch, index: u8) -> Result<Self, Fault> {
        Self::new(launch, &Self::state(launch, index)?)
            .map_err(|fault| fault.at(format!("surface {index}")))
    }

    /// Its state, as the batch wrote it.
    pub fn state(launch: &Launch, index: u8) -> Result<SurfaceState, Fault> {
        let read = || {
            let generation = launch.platform.generation;
            let at = launch.binding_table + u64::from(index) * size_of::<u32>() as u64;
            let entry: BindingTableEntry = launch.memory.packet(generation, at)?;
            let at = launch.surface_state_base + u64::from(entry.surface_state);
            launch.memory.packet(generation, at)
        };
        read().map_err(|fault: Fault| fault.at(format!("surface {index}")))
    }

    fn new(launch: &Launch, state: &SurfaceState) -> Result<Self, Fault> {
        let kind = state.surface_type;
        let format = if kind == SurfaceType::Null {
            Some(Format::R32_UINT)
        } else {
            Format::by_code(state.format)
        };
        let format = format
            .ok_or_else(|| Fault::NotModelled(format!("surface format {:#x}", state.format)))?;
        let codec = Codec::new(format);
        let mut surface = Self {
            kind,
            codec,
            extent: [0; 3],
            array: false,
            channel_select: [
                state.select_red,
                state.select_green,
                state.select_blue,
                state.select_alpha,
            ],
            span: Span::EMPTY,
            tiling: Tiling::LINEAR,
            pitch: u64::from(state.pitch) + 1,
            stride: codec.bytes.into(),
            layer_step: [0; 2],
            origin: [0; 2],
            chroma_origin: [state.chroma_column, state.chroma_row],
            cached: None,
        };
        if format.yuv.is_some() && (kind != SurfaceType::TwoD || state.array && state.depth != 0) {
            return Err(Fault::NotModelled(format!(
                "{} in anything but one 2D image",
                format.name
            )));
        }
        match kind {
            SurfaceType::Null => {}
            SurfaceType::Buffer | SurfaceType::StructuredBuffer => {
                let elements = state.buffer_elements(launch.platform.generation)?;
                let bytewise = format.number == Number::Raw && kind == SurfaceType::Buffer;
                surface.stride = if bytewise { 1 } else { surface.pitch };
                surface.extent = [elements.min(u32::MAX.into()) as u32, 1, 1];
                let last = surface.stride.max(codec.bytes.into());
                surface.pitch = (elements - 1) * surface.stride + last;
                surface.span = launch.memory.span_from(state.address, surface.pitch);
                if launch.options.strict && surface.span.is_empty() {
                    return Err(Fault::Unmapped {
                        address: state.address,
                        write: false,
                    });
                }
            }
            _ => {
                surface.lay_out_image(launch.platform, state)?;
                if launch.memory.swizzles() {
                    surface.tiling = surface.tiling.swizzled();
                }
                surface.span = launch.memory.span_from(state.address, u64::MAX);
                if launch.options.strict {
                    surface.check_image(state)?;
                    let rule = Rule::YuvVerticalAlignment;
                    let packed = matches!(format.yuv, Some(Yuv::Packed { .. }));
                    if packed && state.vertical_alignment != 2 && launch.platform.imposes(rule) {
                        return Err(Fault::breach(rule));
                    }
                    surface.cached = Some(launch.sampling.image(state.address));
                }
            }
        }
        Ok(surface)
    }

    fn lay_out_image(&mut self, platform: &Platform, state: &SurfaceState) -> Result<(), Fault> {
        let unmodelled = [
            (
                state.mip_count != 0 || state.min_lod != 0,
                "levels of detail",
            ),
            (state.log2_samples != 0, "multisampling"),
            (state.auxiliary_mode != 0, "an auxiliary surface"),
            (state.line_stride, "interleaved fields"),
            (
                state.separate_chroma && self.format().yuv == Some(Yuv::Planar),
                "planes of their own for U and V",
            ),
            (
                state.tiling == commands::Tiling::W || state.tiled_resource_mode != 0,
                "W, Yf or Ys tiling",
            ),
            (self.codec.format.number == Number::Raw, "no format"),
        ];
        if let Some((_, what)) = unmodelled.iter().find(|(used, _)| *used) {
            return Err(Fault::NotModelled(format!("an image with {what}")));
        }
        self.tiling = match state.tiling {
            commands::Tiling::X => Tiling::X,
            commands::Tiling::Y => Tiling::Y,
            _ => Tiling::LINEAR,
        };
        if self.tiling != Tiling::LINEAR && !self.codec.bytes.is_power_of_two() {
            return Err(Fault::NotModelled(format!(
                "a tiled image of {}",
                self.codec.format.name
            )));
        }

        let width = state.width + 1;
        let height = state.height + 1;
        let depth = state.depth + 1;
        self.array = state.array && self.kind != SurfaceType::ThreeD;
        let layers = if self.array { depth } else { 1 };
        self.extent = match self.kind {
            SurfaceType::OneD => [width, layers, 1],
            SurfaceType::ThreeD => [width, height, depth],
            SurfaceType::Cube => return Err(Fault::NotModelled("a cube surface".to_owned())),
            _ => [width, height, layers],
        };

        let aligned = |rows: u32| rows.next_multiple_of(state.vertical_alignment);
        let rows = match self.kind {
            SurfaceType::ThreeD if !platform.has(Feature::Layered3dSurfaces) => aligned(height),
            _ if SurfaceState::LAYER_ROWS
                .place(platform.generation)
                .is_some() =>
            {
                state.layer_rows
            }
            _ if state.lod0_array_spacing => aligned(height),
            _ => {
                aligned(height)
                    + aligned((height / 2).max(1))
                    + MIP_TAIL_UNITS * state.vertical_alignment
            }
        };
        self.layer_step = [0, rows.into()];
        if self.kind == SurfaceType::OneD && platform.has(Feature::Linear1dSurfaces) {
            self.layer_step = [rows.into(), 0];
            self.tiling = Tiling::LINEAR;
        }
        let first = self
            .layer_step
            .map(|step| step * u64::from(state.first_layer));
        self.origin = [
            first[0] + u64::from(state.x_offset),
            first[1] + u64::from(state.y_offset),
        ];
        Ok(())
    }

    fn check_image(&self, state: &SurfaceState) -> Result<(), Fault> {
        let (address_unit, pitch_unit) = match self.tiling {
            Tiling::LINEAR if self.codec.bytes.is_power_of_two() => {
                (self.codec.bytes, self.codec.bytes)
            }
            Tiling::LINEAR => (1, 1),
            tiled => (Tiling::TILE_BYTES, tiled.width()),
        };
        let has_rows = self.kind != SurfaceType::OneD && self.extent[1..] != [1, 1];
        if !state.address.is_multiple_of(address_unit.into())
            || has_rows && !self.pitch.is_multiple_of(pitch_unit.into())
        {
            return Err(Fault::Strict(format!(
                "this image needs an address that is a multiple of {address_unit} and a pitch that is one of \
                 {pitch_unit}, and has {:#x} and {}",
                state.address, self.pitch
            )));
        }
        let last = self.texel_pointer(self.extent.map(|size| size - 1));
        if last.is_none() || self.format().yuv.is_some_and(|yuv| !self.holds_chroma(yuv)) {
            return Err(Fault::Strict(format!(
                "the image at {:#x} runs past the end of its buffer",
                state.address
            )));
        }
        Ok(())
    }

    pub fn is_null(&self) -> bool {
        self.kind == SurfaceType::Null
    }

    pub fn is_buffer(&self) -> bool {
        matches!(
            self.kind,
            SurfaceType::Buffer | SurfaceType::StructuredBuffer
        )
    }

    /// The memory from the surface's address on; for a buffer, no more than its size.
    pub fn span(&self) -> Span {
        self.span
    }

    pub fn format(&self) -> &'static Format {
        self.codec.format
    }

    /// The coordinates that select a texel, an array's layer included. Further ones are ignored.
    #[inline]
    pub fn dimensions(&self) -> u32 {
        let own = match self.kind {
            SurfaceType::TwoD => 2,
            SurfaceType::ThreeD => 3,
            _ => 1,
        };
        own + u32::from(self.array)
    }

    pub fn texel_bytes(&self) -> u32 {
        self.codec.bytes
    }

    pub fn cached(&self) -> Option<&CachedImage> {
        self.cached.as_deref()
    }

    /// Where a whole texel is, unless it is outside the surface.
    #[inline]
    pub fn texel_pointer(&self, mut at: [u32; 3]) -> Option<*mut u8> {
        at[self.dimensions() as usize..].fill(0);
        if (0..3).any(|axis| at[axis] >= self.extent[axis]) {
            return None;
        }
        let [x, y, z] = at.map(u64::from);
        let (row, layer) = if self.kind == SurfaceType::OneD {
            (0, y)
        } else {
            (y, z)
        };
        let offset = self.tiling.offset(
            (self.origin[0] + x + layer * self.layer_step[0]) * self.stride,
            self.origin[1] + row + layer * self.layer_step[1],
            self.pitch,
        );
        self.span.at(offset, self.codec.bytes.into())
    }

    /// Where one byte of a row is, unless it is outside the surface's memory.
    fn byte_pointer(&self, byte: u32, row: u32) -> Option<*mut u8> {
        let offset = self.tiling.offset(
            self.origin[0] * self.stride + u64::from(byte),
            self.origin[1] + u64::from(row),
            self.pitch,
        );
        self.span.at(offset, 1)
    }

    /// A texel, converted, unless it is outside the surface. `touch` is told of the memory that is read.
    #[inline]
    pub fn fetch(&self, at: [u32; 3], touch: &mut impl FnMut(*mut u8)) -> Option<Texel> {
        let pixel = self.texel_pointer(at)?;
        if let Some(layout) = self.format().yuv {
            return self.fetch_yuv(layout, [at[0], at[1]], touch);
        }
        touch(pixel);
        // SAFETY: the pointer is to a whole texel in the span.
        Some(unsafe { self.codec.read(pixel) })
    }

    /// A texel, converted. Outside the surface, the channels that the format has are 0.
    #[inline]
    pub fn read_texel(&self, at: [u32; 3]) -> Texel {
        match self.fetch(at, &mut |_| {}) {
            Some(texel) => texel,
            None if self.is_null() => [0; 4],
            None => self.codec.restrict([0; 4]),
        }
    }

    /// Converts and writes a texel, unless it is outside the surface or the memory is read-only.
    pub fn write_texel(&self, at: [u32; 3], texel: Texel) {
        if let Some(pixel) = self.texel_pointer(at).filter(|_| self.span.writable()) {
            // SAFETY: the pointer is to a whole texel in a writable span.
            unsafe { self.codec.write(pixel, texel) };
            self.note_write();
        }
    }

    /// Makes what the sampler has cached of it stale.
    pub fn note_write(&self) {
        if let Some(cached) = self.cached() {
            cached.note_write();
        }
    }
}
