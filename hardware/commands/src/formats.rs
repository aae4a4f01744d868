//! Surface formats, from `isa/commands/formats.toml`.

use cruller_platforms::{Feature, Generation, Platform};

/// How a surface stores a pixel.
#[derive(Debug, PartialEq, Eq)]
pub struct Format {
    pub name: &'static str,
    /// What `SurfaceState::format` holds.
    pub code: u32,
    /// Each channel with its width, lowest bits first.
    pub channels: &'static [(Channel, u8)],
    pub number: Number,
    /// Typed messages can write it.
    pub typed_write: bool,
    typed_read_since: Option<Generation>,
    /// Set for a video format. Its `channels` then give only the size of a pixel.
    pub yuv: Option<Yuv>,
}

/// Where a video format keeps its luma and its chroma, which neighbouring pixels share.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yuv {
    /// Four bytes hold two pixels of a row. These are places in them; the second pixel's luma is at `y + 2`.
    Packed { y: u8, u: u8, v: u8 },
    /// NV12: a plane of luma, and from `SurfaceState::chroma_row` on a U and a V for each two by two pixels.
    Planar,
}

/// An image seen as unsigned integers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RawView {
    pub format: &'static Format,
    /// So many of the view's texels, side by side, make one pixel of the image.
    pub texels: u32,
}

/// What a run of bits in a pixel stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    R,
    G,
    B,
    A,
    /// Luminance: red, green and blue.
    L,
    /// Intensity: all four.
    I,
    /// Padding.
    X,
}

/// How a channel's bits are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Unorm,
    /// As `Unorm`, with the sRGB curve on all but alpha.
    UnormSrgb,
    Snorm,
    Uint,
    Sint,
    Float,
    /// Bytes without a format, for untyped messages.
    Raw,
}

cruller_gen_macros::hardware_tables!(formats);

impl Format {
    pub fn by_name(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|format| format.name == name)
    }

    pub fn by_code(code: u32) -> Option<&'static Self> {
        Self::ALL.iter().copied().find(|format| format.code == code)
    }

    /// The size of a pixel.
    pub fn bytes(&self) -> u32 {
        self.channels
            .iter()
            .map(|&(_, bits)| u32::from(bits))
            .sum::<u32>()
            / 8
    }

    pub fn is_integer(&self) -> bool {
        matches!(self.number, Number::Uint | Number::Sint)
    }

    /// How typed reads get at a pixel's bits as they are.
    ///
    /// No generation here converts normalised formats in a typed read, so a kernel reads a writable image through
    /// this view and decodes it, as Mesa's shaders do (`isl_lower_storage_image_format`).
    pub fn raw_view(&self, platform: &Platform) -> RawView {
        let wide = platform.has(Feature::ReadWriteImages);
        let format = match self.bytes() {
            1 => Self::R8_UINT,
            2 => Self::R16_UINT,
            8 if wide => Self::R32G32_UINT,
            16 if wide => Self::R32G32B32A32_UINT,
            _ => Self::R32_UINT,
        };
        RawView {
            format,
            texels: self.bytes() / format.bytes(),
        }
    }

    /// Whether typed messages convert it when they read.
    pub fn typed_read(&self, generation: Generation) -> bool {
        self.typed_read_since
            .is_some_and(|since| generation >= since)
    }
}
