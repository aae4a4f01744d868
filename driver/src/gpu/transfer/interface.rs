//! What the transfer kernels take.
//!
//! Their arguments are the destination, the source, and a [`Shape`] of 32-bit numbers. Those that know of tiles also
//! take the [`Tiles`] of the destination and of the source.

/// The numbers in a [`Shape`], and in [`Tiles`].
pub const WORDS: usize = 7;

/// What one work-item moves.
#[derive(Clone, Copy)]
pub struct Unit {
    pub bytes: usize,
    /// What the addresses of all rows must be multiples of.
    pub alignment: usize,
}

/// The most that one message moves for a lane.
pub const WIDE_BYTES: usize = 16;

/// One for each kernel, fastest first.
const UNITS: [Unit; 3] = [
    Unit {
        bytes: WIDE_BYTES,
        alignment: 4,
    },
    Unit {
        bytes: WIDE_BYTES,
        alignment: 1,
    },
    Unit {
        bytes: 1,
        alignment: 1,
    },
];

/// Where there are tiles, a unit must not cross a column, so a region that starts within one needs a middle size.
const TILED_UNITS: [Unit; 4] = [
    UNITS[0],
    UNITS[1],
    Unit {
        bytes: 4,
        alignment: 4,
    },
    UNITS[2],
];

/// The units of the kernels that know of tiles, or of the others.
pub fn units(tiled: bool) -> &'static [Unit] {
    if tiled { &TILED_UNITS } else { &UNITS }
}

/// Where a region lies among tiles. All is zero for a linear one.
#[derive(Default)]
pub struct Tiles<T> {
    pub first_byte: T,
    pub first_row: T,
    /// From one slice to the next.
    pub slice_rows: T,
    pub column_bytes_log2: T,
    pub rows_log2: T,
    /// The swizzled bit if bit 9 of an address flips it, and else zero.
    pub flipped_by_9: T,
    pub flipped_by_10: T,
}

impl<T> Tiles<T> {
    /// In the order in which they are passed.
    pub fn into_array(self) -> [T; WORDS] {
        [
            self.first_byte,
            self.first_row,
            self.slice_rows,
            self.column_bytes_log2,
            self.rows_log2,
            self.flipped_by_9,
            self.flipped_by_10,
        ]
    }
}

pub struct Shape<T> {
    /// In a row.
    pub units: T,
    /// In a slice.
    pub rows: T,
    pub to_row: T,
    pub to_slice: T,
    pub from_row: T,
    pub from_slice: T,
    /// Applied to the offset within a row of the source.
    pub from_mask: T,
}

impl<T> Shape<T> {
    /// In the order in which they are passed.
    pub fn into_array(self) -> [T; WORDS] {
        [
            self.units,
            self.rows,
            self.to_row,
            self.to_slice,
            self.from_row,
            self.from_slice,
            self.from_mask,
        ]
    }
}
