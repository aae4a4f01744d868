//! What the transfer kernels take.
//!
//! Their arguments are the destination, the source, and a [`Shape`] of 32-bit numbers.

/// What one work-item moves.
pub struct Unit {
    pub bytes: usize,
    /// What the addresses of all rows must be multiples of.
    pub alignment: usize,
}

/// The most that one message moves for a lane.
pub const WIDE_BYTES: usize = 16;

/// One for each kernel, fastest first.
pub const UNITS: [Unit; 3] = [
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
    pub fn into_array(self) -> [T; 7] {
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
