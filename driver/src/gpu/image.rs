//! Linear images, laid out as the sampler expects them.

use cruller_commands::Format;
use cruller_platforms::{Feature, Platform};
use cruller_program::ImageKind;

/// Rows of a slice are padded to this many; it is the vertical alignment in their surface state.
pub(super) const ROW_ALIGNMENT: u32 = 4;
/// Rows start on cache lines.
const PITCH_ALIGNMENT: usize = 64;
/// Layers of a dense 1D array start at multiples of this many pixels.
const DENSE_LAYER_PIXELS: usize = 64;

/// How a buffer's bytes are seen as an image.
#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub kind: ImageKind,
    pub format: &'static Format,
    /// Width, height, and depth or layers. What the kind lacks is 1.
    pub size: [u32; 3],
    /// For an array or a 3D image both pitches must be those of [`ImageLayout`]. Others may have any row pitch that
    /// is whole pixels.
    pub row_pitch: usize,
    pub slice_pitch: usize,
    /// What kernels are told: a `cl_channel_order`.
    pub channel_order: u32,
    /// What kernels are told: a `cl_channel_type`.
    pub channel_type: u32,
}

/// The pitches of an image's storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImageLayout {
    pub row_pitch: usize,
    /// From one slice or layer to the next.
    pub slice_pitch: usize,
}

impl ImageLayout {
    /// `size` is as in [`Image::size`], and within the platform's limits.
    pub fn new(platform: &Platform, kind: ImageKind, format: &Format, size: [u32; 3]) -> Self {
        let ([width, height, _], pixel) = (size.map(|side| side as usize), format.bytes() as usize);
        let (row_pitch, rows) = match kind {
            ImageKind::D1Buffer => (width * pixel, 1),
            ImageKind::D1Array if platform.has(Feature::Linear1dSurfaces) => {
                (width.next_multiple_of(DENSE_LAYER_PIXELS) * pixel, 1)
            }
            _ => (
                (width * pixel).next_multiple_of(PITCH_ALIGNMENT),
                height.next_multiple_of(ROW_ALIGNMENT as usize),
            ),
        };
        Self {
            row_pitch,
            slice_pitch: row_pitch * rows,
        }
    }
}
