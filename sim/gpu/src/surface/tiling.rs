//! Where a byte of a row lies in a tiled surface.
//!
//! A tile is 4 KiB. Both kinds are runs of columns, each stored row by row: one column of 512 bytes
//! by 8 rows for X, eight of 16 bytes by 32 rows for Y (IVB PRM vol. 1 part 2, "Tiled Memory").
//! So an offset is a term for the column plus a term for the row.

/// How a surface's rows are laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tiling {
    column_bytes_log2: u32,
    rows_log2: u32,
}

impl Tiling {
    pub const LINEAR: Self = Self {
        column_bytes_log2: 0,
        rows_log2: 0,
    };
    pub const X: Self = Self {
        column_bytes_log2: 9,
        rows_log2: 3,
    };
    pub const Y: Self = Self {
        column_bytes_log2: 4,
        rows_log2: 5,
    };
    pub const TILE_BYTES: u32 = 4096;

    /// The width of a tile in bytes, of which a tiled surface's pitch is a multiple.
    pub fn width(self) -> u32 {
        Self::TILE_BYTES >> self.rows_log2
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
        let offset =
            |tiling: Tiling, byte, row| tiling.column_offset(byte) + tiling.row_offset(row, 1024);
        assert_eq!(offset(Tiling::LINEAR, 700, 33), 33 * 1024 + 700);
        // The second tile of the fifth row of tiles, in its second row.
        assert_eq!(offset(Tiling::X, 700, 33), (4 * 2 + 1) * 4096 + 512 + 188);
        // The sixth tile of the second row of tiles, in the second row of its fourth column.
        assert_eq!(
            offset(Tiling::Y, 700, 33),
            (8 + 5) * 4096 + 3 * 512 + 16 + 12
        );
    }
}
