//! Where an image's pixels lie in memory. Mapping, transfers, surface state and imports all ask here.
//!
//! A byte of an image has an *untiled offset*, which is where it would lie if the rows followed each other. Boxes and
//! their overlaps are reckoned in those, and [`Layout::runs`] alone turns them into places in memory.

use cruller_commands::Format;
use cruller_commands::formats::Yuv;
use cruller_platforms::{Feature, Platform};
use cruller_program::ImageKind;

/// Rows of a slice are padded to this many; it is the vertical alignment in their surface state.
pub(super) const ROW_ALIGNMENT: usize = 4;
/// Linear rows start on cache lines.
const PITCH_ALIGNMENT: usize = 64;
/// Layers of a dense 1D array start at multiples of this many pixels.
const DENSE_LAYER_PIXELS: usize = 64;
const TILE_BYTES: usize = 4096;
/// The bit of an address that swizzling changes.
pub(super) const SWIZZLED_BIT: u32 = 6;

/// The bits of an address that are XORed into its bit 6 in a tiled surface (IVB PRM vol. 1 part 2, 4.5.4).
///
/// This depends on how the machine's memory is fitted. The GPU's image messages apply it by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swizzle {
    pub bit_9: bool,
    pub bit_10: bool,
}

impl Swizzle {
    fn apply(self, address: usize) -> usize {
        let flip = (self.bit_9 && address & 1 << 9 != 0) ^ (self.bit_10 && address & 1 << 10 != 0);
        address ^ usize::from(flip) << SWIZZLED_BIT
    }
}

/// How rows are arranged (IVB PRM vol. 1 part 2, 4.5).
///
/// A tile is 4 KiB of columns, each stored row by row, and tiles follow each other from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiling {
    Linear,
    /// One column of 512 bytes by 8 rows.
    X(Swizzle),
    /// Eight columns of 16 bytes by 32 rows.
    Y(Swizzle),
}

impl Tiling {
    pub(super) fn column_bytes(self) -> usize {
        match self {
            Self::Linear => 1,
            Self::X(_) => 512,
            Self::Y(_) => 16,
        }
    }

    /// The height of a tile.
    pub fn rows(self) -> usize {
        match self {
            Self::Linear => 1,
            Self::X(_) => 8,
            Self::Y(_) => 32,
        }
    }

    pub(super) fn swizzle(self) -> Swizzle {
        match self {
            Self::Linear => Swizzle {
                bit_9: false,
                bit_10: false,
            },
            Self::X(swizzle) | Self::Y(swizzle) => swizzle,
        }
    }

    /// The bytes in a row of a tile. Linear rows of `pixel`-byte pixels are as if each were one.
    pub fn pitch_unit(self, pixel: usize) -> usize {
        match self {
            Self::Linear => pixel,
            _ => TILE_BYTES / self.rows(),
        }
    }

    /// What the offset of the first pixel must be a multiple of.
    pub fn offset_unit(self, pixel: usize) -> usize {
        self.pitch_unit(pixel) * self.rows()
    }
}

/// The place of every pixel of an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub tiling: Tiling,
    /// Where the first pixel is.
    pub offset: usize,
    pub row_pitch: usize,
    /// From one slice or layer to the next, in whole rows.
    pub slice_pitch: usize,
    /// The row at which a planar image's chroma starts, which is the first of a tile.
    pub chroma_row: Option<usize>,
}

impl Layout {
    /// The layout that the sampler expects, with the least row pitch that is fast.
    ///
    /// `size` is the width, the height, and the depth or layers, all within the platform's limits.
    pub fn new(
        platform: &Platform,
        kind: ImageKind,
        format: &Format,
        size: [u32; 3],
        tiling: Tiling,
    ) -> Self {
        let [width, height, _] = size.map(|side| side as usize);
        let pixel = format.bytes() as usize;
        let row_pitch = (width * pixel).next_multiple_of(tiling.pitch_unit(PITCH_ALIGNMENT));
        let padded = height.next_multiple_of(ROW_ALIGNMENT);
        let whole_tiles = padded.next_multiple_of(tiling.rows());
        let (row_pitch, slice_rows) = match kind {
            ImageKind::D1Buffer => (width * pixel, 1),
            ImageKind::D1Array if platform.has(Feature::Linear1dSurfaces) => {
                (width.next_multiple_of(DENSE_LAYER_PIXELS) * pixel, 1)
            }
            // These slices start on tiles (Mesa, isl.c, isl_calc_array_pitch_el_rows_gfx4_2d).
            ImageKind::D3 if platform.has(Feature::Layered3dSurfaces) => (row_pitch, whole_tiles),
            _ => (row_pitch, padded),
        };
        Self {
            tiling,
            offset: 0,
            row_pitch,
            slice_pitch: row_pitch * slice_rows,
            chroma_row: (format.yuv == Some(Yuv::Planar)).then_some(whole_tiles),
        }
    }

    /// The same rows, `row_pitch` bytes apart.
    pub fn with_row_pitch(self, row_pitch: usize) -> Self {
        Self {
            row_pitch,
            slice_pitch: self.slice_rows() * row_pitch,
            ..self
        }
    }

    /// The same rows without tiles, at the start of other memory.
    pub fn untiled(self) -> Self {
        Self {
            tiling: Tiling::Linear,
            offset: 0,
            ..self
        }
    }

    /// The layout of one plane alone: 0 is luma, and 1 chroma.
    pub fn plane(self, index: usize) -> Self {
        let first_row = index * self.chroma_row.unwrap_or(0);
        Self {
            offset: self.offset + first_row * self.row_pitch,
            chroma_row: None,
            ..self
        }
    }

    pub fn is_tiled(&self) -> bool {
        self.tiling != Tiling::Linear
    }

    pub fn slice_rows(&self) -> usize {
        self.slice_pitch / self.row_pitch
    }

    /// The rows from the first to the last that holds pixels, in an image of this height and so many slices.
    pub fn rows(&self, height: usize, slices: usize) -> usize {
        match self.chroma_row {
            Some(chroma_row) => chroma_row + height / 2,
            None => (slices - 1) * self.slice_rows() + height,
        }
    }

    /// The offset after all that holds the pixels of an image with this many bytes in a row, rows and slices.
    pub fn end(&self, [bytes, height, slices]: [usize; 3]) -> usize {
        let rows = self.rows(height, slices);
        self.offset
            + match self.tiling {
                Tiling::Linear => (rows - 1) * self.row_pitch + bytes,
                tiling => rows.next_multiple_of(tiling.rows()) * self.row_pitch,
            }
    }

    /// The bytes to allocate for such an image. The sampler may fetch the rows that pad its last slice.
    pub fn padded_size(&self, extent: [usize; 3]) -> usize {
        let tile_row = self.row_pitch * self.tiling.rows();
        (self.slice_pitch * extent[2])
            .max(self.end(extent))
            .next_multiple_of(tile_row)
    }

    /// The byte within its row, and the row, that an untiled offset stands for.
    pub(super) fn position(&self, untiled: usize) -> [usize; 2] {
        let within = untiled - self.offset;
        [within % self.row_pitch, within / self.row_pitch]
    }

    /// The offset in memory, and the length, of each unbroken run of the `bytes` of one row from `untiled` on.
    pub fn runs(
        &self,
        untiled: usize,
        bytes: usize,
    ) -> impl Iterator<Item = (usize, usize)> + use<> {
        let tiling = self.tiling;
        let [mut byte, row] = self.position(untiled);
        let end = byte + bytes;
        let column_bytes = tiling.column_bytes();
        let row_in_tile = row % tiling.rows();
        let row_start =
            self.offset + (row - row_in_tile) * self.row_pitch + row_in_tile * column_bytes;
        let longest = match tiling {
            Tiling::Linear => self.row_pitch.next_power_of_two(),
            _ => column_bytes.min(1 << SWIZZLED_BIT),
        };
        std::iter::from_fn(move || {
            let in_column = byte & (column_bytes - 1);
            let offset = row_start + (byte - in_column) * tiling.rows() + in_column;
            let length = (longest - (byte & (longest - 1))).min(end - byte);
            byte += length;
            (length > 0).then(|| (tiling.swizzle().apply(offset), length))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PITCH: usize = 1024;
    const PLAIN: Swizzle = Swizzle {
        bit_9: false,
        bit_10: false,
    };

    fn runs(tiling: Tiling, byte: usize, row: usize, bytes: usize) -> Vec<(usize, usize)> {
        let layout = Layout {
            tiling,
            offset: 0,
            row_pitch: PITCH,
            slice_pitch: 64 * PITCH,
            chroma_row: None,
        };
        layout.runs(row * PITCH + byte, bytes).collect()
    }

    #[test]
    fn runs_end_with_their_columns() {
        assert_eq!(runs(Tiling::Linear, 700, 33, 99), [(33 * PITCH + 700, 99)]);
        // The second row of the fifth row of tiles, from the end of the first tile into the second.
        assert_eq!(
            runs(Tiling::X(PLAIN), 508, 33, 10),
            [(8 * 4096 + 512 + 508, 4), (9 * 4096 + 512, 6)]
        );
        // The second row of the second row of tiles, in the fourth and fifth columns of the sixth tile.
        assert_eq!(
            runs(Tiling::Y(PLAIN), 700, 33, 10),
            [
                (13 * 4096 + 3 * 512 + 16 + 12, 4),
                (13 * 4096 + 4 * 512 + 16, 6)
            ]
        );
    }

    #[test]
    fn swizzling_swaps_the_halves_of_128_bytes() {
        let bit_9 = Swizzle {
            bit_9: true,
            ..PLAIN
        };
        let both = Swizzle {
            bit_10: true,
            ..bit_9
        };
        assert_eq!(runs(Tiling::Y(bit_9), 0, 0, 32), [(0, 16), (512 + 64, 16)]);
        assert_eq!(
            runs(Tiling::X(both), 0, 2, 128),
            [(1024 + 64, 64), (1024, 64)]
        );
        assert_eq!(runs(Tiling::X(both), 0, 3, 64), [(1536, 64)]);
    }
}
