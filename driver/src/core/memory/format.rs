//! Image formats, from `isa/api/formats.toml`.

use super::Flags;
use crate::Result;
use crate::cl::*;
use crate::core::Device;

struct ChannelType {
    code: cl_channel_type,
    bytes: usize,
    kind: Kind,
    packs: Option<usize>,
}

enum Kind {
    Unorm,
    Snorm,
    Sint,
    Uint,
    Float,
}

struct ChannelOrder {
    code: cl_channel_order,
    channels: &'static str,
    srgb: bool,
    yuv: Option<Yuv>,
    access: Access,
    surfaces: &'static [(cl_channel_type, &'static str)],
}

#[derive(PartialEq, PartialOrd)]
enum Access {
    Read,
    Write,
    ReadWrite,
}

#[derive(PartialEq)]
enum Yuv {
    Packed,
    Planar,
}

/// The format of a plane of a VA surface, and by how much its sides are shorter than the surface's.
type VaPlane = (cl_image_format, usize);

cruller_gen_macros::api_tables!(formats);

/// A format that is valid, though perhaps not offered.
#[derive(Clone, Copy)]
pub struct Format {
    order: &'static ChannelOrder,
    type_: &'static ChannelType,
}

impl Format {
    pub fn new(format: cl_image_format) -> Result<Self> {
        let order = ORDERS
            .iter()
            .find(|order| order.code == format.image_channel_order);
        let type_ = TYPES
            .iter()
            .find(|type_| type_.code == format.image_channel_data_type);
        let fits = |(order, type_): &(&ChannelOrder, &ChannelType)| {
            let colours = order.channels.trim_end_matches('x').len();
            type_
                .packs
                .map_or(colours != 3 || order.srgb, |packed| packed == colours)
        };
        match order.zip(type_).filter(fits) {
            Some((order, type_)) => Ok(Self { order, type_ }),
            None => bail!(
                CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                "{format:#x?} is no image format"
            ),
        }
    }

    /// The formats of images with these flags and of this type.
    pub fn offered(
        device: &Device,
        flags: Flags,
        image_type: cl_mem_object_type,
    ) -> impl Iterator<Item = Self> {
        let all = ORDERS
            .iter()
            .flat_map(|order| TYPES.iter().map(move |type_| Self { order, type_ }));
        all.filter(move |format| format.is_offered(device, flags, image_type))
    }

    pub fn is_offered(self, device: &Device, flags: Flags, image_type: cl_mem_object_type) -> bool {
        let wanted = match flags.kernel_writes() {
            _ if flags.has(CL_MEM_KERNEL_READ_AND_WRITE) => Access::ReadWrite,
            true => Access::Write,
            false => Access::Read,
        };
        self.surface().is_some()
            && wanted <= self.order.access
            && (wanted != Access::ReadWrite || device.offers("__opencl_c_read_write_images"))
            && (self.order.yuv.is_none() || image_type == CL_MEM_OBJECT_IMAGE2D)
            && (!self.is_depth()
                || matches!(
                    image_type,
                    CL_MEM_OBJECT_IMAGE2D | CL_MEM_OBJECT_IMAGE2D_ARRAY
                ))
    }

    /// The format of each plane of VA surfaces with this FourCC, and by how much its sides are shorter than theirs.
    pub fn va_planes(fourcc: [u8; 4]) -> Option<impl Iterator<Item = (Self, usize)>> {
        let (_, planes) = VA_FORMATS
            .iter()
            .find(|(name, _)| name.as_bytes() == fourcc)?;
        let planes = planes.iter();
        Some(planes.map_while(|&(format, step)| Some((Self::new(format).ok()?, step))))
    }

    /// The internal formats of OpenGL that can be shared, each with what it is here.
    pub fn gl_formats() -> impl Iterator<Item = (u32, Self)> {
        let formats = GL_FORMATS.iter();
        formats.filter_map(|&(code, format)| Some((code, Self::new(format).ok()?)))
    }

    /// The same four channels, with blue first in memory.
    pub fn blue_first(self) -> Result<Self> {
        Self::new(cl_image_format {
            image_channel_order: if self.order.srgb { CL_sBGRA } else { CL_BGRA },
            ..self.api()
        })
    }

    /// The hardware's name for it.
    pub(super) fn surface(self) -> Option<&'static str> {
        self.order
            .surfaces
            .iter()
            .find(|(type_, _)| *type_ == self.type_.code)
            .map(|(_, surface)| *surface)
    }

    pub fn api(self) -> cl_image_format {
        cl_image_format {
            image_channel_order: self.order.code,
            image_channel_data_type: self.type_.code,
        }
    }

    pub fn is_writable(self) -> bool {
        self.order.access > Access::Read
    }

    pub fn is_depth(self) -> bool {
        self.order.code == CL_DEPTH
    }

    pub fn is_planar(self) -> bool {
        self.order.yuv == Some(Yuv::Planar)
    }

    /// What the width and the height of an image must be multiples of.
    pub(super) fn size_unit(self) -> [usize; 2] {
        match self.order.yuv {
            None => [1, 1],
            Some(Yuv::Packed) => [2, 1],
            Some(Yuv::Planar) => [4, 4],
        }
    }

    /// Of a planar format, the luma's.
    pub fn pixel_bytes(self) -> usize {
        let channels = match self.order.yuv {
            _ if self.type_.packs.is_some() => 1,
            Some(Yuv::Packed) => self.order.channels.len() / 2,
            _ => self.order.channels.len(),
        };
        channels * self.type_.bytes
    }

    /// Whether an image of one format may view an image of the other: sRGB as linear, or depth as red.
    pub(super) fn can_view(self, other: Self) -> bool {
        let family = |format: Self| (format.order.channels, format.type_.code);
        let replicated = |format: Self| matches!(format.order.code, CL_INTENSITY | CL_LUMINANCE);
        self.api() == other.api()
            || (family(self) == family(other) && !replicated(self) && !replicated(other))
    }

    /// A pixel of this colour, or two that share their chroma. The components are floats or integers as the format's are.
    pub fn pack(self, colour: [u32; 4]) -> Vec<u8> {
        let components = self
            .order
            .channels
            .chars()
            .map(|channel| "rgba".find(channel).unwrap_or(0));
        let channels =
            components.map(|index| self.type_.pack(colour[index], self.order.srgb && index < 3));
        channels
            .flat_map(|bits| bits.to_le_bytes().into_iter().take(self.type_.bytes))
            .collect()
    }
}

impl ChannelType {
    /// Converts as `write_image` does: to nearest even, with saturation.
    fn pack(&self, component: u32, srgb: bool) -> u32 {
        let float = f32::from_bits(component);
        let unsigned_max = u32::MAX >> (32 - 8 * self.bytes);
        let signed_max = (unsigned_max / 2).cast_signed();
        match self.kind {
            Kind::Unorm => {
                let value = float.clamp(0.0, 1.0);
                ((if srgb { to_srgb(value) } else { value }) * unsigned_max as f32)
                    .round_ties_even() as u32
            }
            Kind::Snorm => {
                let scaled = (float * signed_max as f32).round_ties_even() as i32;
                scaled.clamp(-signed_max - 1, signed_max).cast_unsigned()
            }
            Kind::Sint => component
                .cast_signed()
                .clamp(-signed_max - 1, signed_max)
                .cast_unsigned(),
            Kind::Uint => component.min(unsigned_max),
            Kind::Float if self.bytes == 2 => half::f16::from_f32(float).to_bits().into(),
            Kind::Float => component,
        }
    }
}

fn to_srgb(linear: f32) -> f32 {
    if linear < 0.003_130_8 {
        12.92 * linear
    } else {
        1.055 * linear.powf(1.0 / 2.4) - 0.055
    }
}
