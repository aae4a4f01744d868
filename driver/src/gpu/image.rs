//! Images, as the GPU is told of them.

use cruller_commands::Format;
use cruller_program::ImageKind;

use super::Layout;

/// How a buffer's bytes are seen as an image.
#[derive(Clone, Copy, Debug)]
pub struct Image {
    pub kind: ImageKind,
    pub format: &'static Format,
    /// Width, height, and depth or layers. What the kind lacks is 1.
    pub size: [u32; 3],
    pub layout: Layout,
    /// What kernels are told: a `cl_channel_order`.
    pub channel_order: u32,
    /// What kernels are told: a `cl_channel_type`.
    pub channel_type: u32,
}

impl Image {
    /// The bytes in a row, the rows, and the slices.
    pub fn extent(&self) -> [usize; 3] {
        let [width, height, slices] = self.size.map(|side| side as usize);
        [width * self.format.bytes() as usize, height, slices]
    }
}
