//! Where a byte of a row lies in a tiled surface.
//!
//! A tile is 4 KiB. Both kinds are runs of columns, each stored row by row: one column of 512 bytes
//! by 8 rows for X, eight of 16 bytes by 32 rows for Y (IVB PRM vol. 1 part 2, "Tiled Memory").
//! So an offset is a term for the column plus a term for the row.
//!
//! With some memory layouts, Gen7 then swizzles: it flips bit 6 of the address by higher bits, which spreads a
//! tile's columns over both memory channels (IVB PRM vol. 1 part 2, 4.5.4).

const SWIZZLED_BIT: u32 = 6;

/// How a surface's rows are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiling {
    pub column_bytes_log2: u32,
    pub rows_log2: u32,
    /// The bits of an offset whose parity flips bit 6.
    swizzle: u64,
}

impl Tiling {
    pub const LINEAR: Self = Self {
        column_bytes_log2: 0,
        rows_log2: 0,
        swizzle: 0,
    };
    pub const X: Self = Self {
        column_bytes_log2: 9,
        rows_log2: 3,
        swizzle: 0,
    };
    pub const Y: Self = Self {
        column_bytes_log2: 4,
        rows_log2: 5,
        swizzle: 0,
    };
    pub const TILE_BYTES: u32 = 4096;

    /// The width of a tile in bytes, of which a tiled surface's pitch is a multiple.
    pub fn width(self) -> u32 {
        Self::TILE_BYTES >> self.rows_log2
    }

    /// The same layout in memory that swizzles.
    pub fn swizzled(self) -> Self {
        let swizzle = match self {
            Self::X => 1 << 9 | 1 << 10,
            Self::Y => 1 << 9,
            _ => self.swizzle,
        };
        Self { swizzle, ..self }
    }

    /// Whether an offset is more than the sum of its two terms.
    pub fn is_swizzled(self) -> bool {
        self.swizzle != 0
    }

    /// Where a byte of a row is, from the surface's start.
    #[inline]
    pub fn offset(self, byte: u64, row: u64, pitch: u64) -> u64 {
        let offset = self.column_offset(byte) + self.row_offset(row, pitch);
        // Tiles start on pages, so these bits of the offset are those of the address.
        let chosen = offset & self.swizzle;
        offset ^ ((chosen >> 9 ^ chosen >> 10) & 1) << SWIZZLED_BIT
    }

    #[inline]
    pub fn column_offset(self, byte: u64) -> u64 {
        let within = byte & ((1 << self.column_bytes_log2) - 1);
        ((byte - within) << self.rows_log2) + within
    }

    #[inline]
    pub fn row_offset(self, row: u64, pitch: u64) -> u64 {
        let within = row & ((1 << self.rows_log2) - 1);
        (row - within) * pitch + (within << self.column_bytes_log2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_are_those_of_the_manual() {
        let offset = |tiling: Tiling, byte, row| tiling.offset(byte, row, 1024);
        assert_eq!(offset(Tiling::LINEAR, 700, 33), 33 * 1024 + 700);
        // The second tile of the fifth row of tiles, in its second row.
        assert_eq!(offset(Tiling::X, 700, 33), (4 * 2 + 1) * 4096 + 512 + 188);
        // The sixth tile of the second row of tiles, in the second row of its fourth column.
        assert_eq!(
            offset(Tiling::Y, 700, 33),
            (8 + 5) * 4096 + 3 * 512 + 16 + 12
        );
    }

    #[test]
    fn swizzling_flips_bit_6_by_bit_9_and_for_x_tiles_bit_10() {
        let rows = |tiling: Tiling| [0, 1, 2, 3, 4].map(|row| tiling.offset(5, row, 512));
        assert_eq!(
            rows(Tiling::X.swizzled()),
            [5, 512 + 64 + 5, 1024 + 64 + 5, 1536 + 5, 2048 + 5]
        );
        // The fifth row of a Y tile has bit 6 set, and each odd column bit 9.
        let columns = [0, 16, 32, 48].map(|byte| Tiling::Y.swizzled().offset(byte, 4, 128));
        assert_eq!(columns, [64, 512, 1024 + 64, 1536]);
        assert_eq!(rows(Tiling::LINEAR.swizzled()), rows(Tiling::LINEAR));
    }
}
