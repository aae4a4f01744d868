//! The pixels of video formats, which take their luma and their chroma from different places.

use cruller_commands::formats::Yuv;

use super::{Surface, Texel};

impl Surface {
    /// V, Y, U and 1. Pixels that share their chroma get the same, as `cl_intel_planar_yuv` describes.
    pub(super) fn fetch_yuv(
        &self,
        layout: Yuv,
        [x, row]: [u32; 2],
        touch: &mut impl FnMut(*mut u8),
    ) -> Option<Texel> {
        let mut texel = [1f32.to_bits(); 4];
        let places = places(layout, [x, row], self.chroma_origin);
        for (channel, [byte, row]) in texel.iter_mut().zip(places) {
            let pointer = self.byte_pointer(byte, row)?;
            touch(pointer);
            // SAFETY: the span checked the pointer.
            let value = unsafe { pointer.read() };
            *channel = (f32::from(value) / f32::from(u8::MAX)).to_bits();
        }
        Some(texel)
    }

    /// Whether it is planar, with a side that is no multiple of 4.
    pub fn is_ragged_planar(&self) -> bool {
        self.format().yuv == Some(Yuv::Planar)
            && !(self.extent[0] | self.extent[1]).is_multiple_of(4)
    }

    /// Whether the last pixel's chroma is in the surface's memory.
    pub(super) fn holds_chroma(&self, layout: Yuv) -> bool {
        let last = [self.extent[0] - 1, self.extent[1] - 1];
        places(layout, last, self.chroma_origin)
            .iter()
            .all(|&[byte, row]| self.byte_pointer(byte, row).is_some())
    }
}

/// The byte and the row of a pixel's V, Y and U.
fn places(layout: Yuv, [x, row]: [u32; 2], chroma_origin: [u32; 2]) -> [[u32; 2]; 3] {
    let even = x & !1;
    match layout {
        Yuv::Packed { y, u, v } => {
            let [y, u, v] = [y, u, v].map(u32::from);
            [[2 * even + v, row], [2 * x + y, row], [2 * even + u, row]]
        }
        Yuv::Planar => {
            let u = chroma_origin[0] + even;
            let chroma_row = chroma_origin[1] + row / 2;
            [[u + 1, chroma_row], [x, row], [u, chroma_row]]
        }
    }
}

#[cfg(test)]
mod tests {
    use cruller_commands::Format;

    use super::*;

    #[test]
    fn a_pixel_takes_the_bytes_that_its_format_names() {
        for (format, row) in [
            (Format::YCRCB_NORMAL, b"....yUYV"),
            (Format::YCRCB_SWAPUV, b"....yVYU"),
            (Format::YCRCB_SWAPY, b"....UyVY"),
            (Format::YCRCB_SWAPUVY, b"....VyUY"),
        ] {
            let pixel =
                |x| places(format.yuv.unwrap(), [x, 0], [0; 2]).map(|at| row[at[0] as usize]);
            assert_eq!([pixel(2), pixel(3)], [*b"VyU", *b"VYU"], "{}", format.name);
        }
        let planar = Format::PLANAR_420_8.yuv.unwrap();
        assert_eq!(places(planar, [5, 3], [0, 32]), [[5, 33], [5, 3], [4, 33]]);
    }
}
