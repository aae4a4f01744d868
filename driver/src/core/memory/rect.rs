//! Boxes of bytes in rows. Every transfer, of a buffer or an image, is one.

use crate::Result;
use crate::cl::*;

/// Bytes in a row, rows in a slice, and slices. None is zero.
pub type Extent = [usize; 3];

/// Bytes from one row, and from one slice, to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pitches {
    pub row: usize,
    pub slice: usize,
}

pub(super) fn overflow() -> crate::Error {
    error!(CL_INVALID_VALUE, "a size or an offset overflows")
}

impl Pitches {
    /// The pitches that an application gave for `extent`, where zero means tightly packed.
    pub fn given(row: usize, slice: usize, [bytes, rows, _]: Extent) -> Result<Self> {
        let row = if row == 0 { bytes } else { row };
        ensure!(
            row >= bytes,
            CL_INVALID_VALUE,
            "the row pitch {row} is less than a row's {bytes} bytes"
        );
        let least = row.checked_mul(rows).ok_or_else(overflow)?;
        let slice = if slice == 0 { least } else { slice };
        ensure!(
            slice >= least,
            CL_INVALID_VALUE,
            "the slice pitch {slice} is less than a slice's {least} bytes"
        );
        Ok(Self { row, slice })
    }

    pub fn offset_of(self, [byte, row, slice]: [usize; 3]) -> Result<usize> {
        let offset = || {
            self.slice
                .checked_mul(slice)?
                .checked_add(self.row.checked_mul(row)?)?
                .checked_add(byte)
        };
        offset().ok_or_else(overflow)
    }
}

/// A box whose last byte has an offset that does not overflow.
#[derive(Clone, Copy, Debug)]
pub struct Rect {
    pub offset: usize,
    pub pitches: Pitches,
    pub extent: Extent,
    end: usize,
}

impl Rect {
    pub fn new(origin: [usize; 3], pitches: Pitches, extent: Extent) -> Result<Self> {
        ensure!(
            !extent.contains(&0),
            CL_INVALID_VALUE,
            "the region is empty"
        );
        let offset = pitches.offset_of(origin)?;
        let span = pitches.offset_of([extent[0], extent[1] - 1, extent[2] - 1])?;
        let end = offset
            .checked_add(span)
            .filter(|&end| isize::try_from(end).is_ok())
            .ok_or_else(overflow)?;
        Ok(Self {
            offset,
            pitches,
            extent,
            end,
        })
    }

    pub fn range(offset: usize, size: usize) -> Result<Self> {
        Self::new(
            [offset, 0, 0],
            Pitches {
                row: size,
                slice: size,
            },
            [size, 1, 1],
        )
    }

    /// The offset after the last byte.
    pub fn end(&self) -> usize {
        self.end
    }

    /// The same box, in memory that starts `bytes` earlier.
    pub(super) fn moved(self, bytes: usize) -> Self {
        Self {
            offset: self.offset + bytes,
            end: self.end + bytes,
            ..self
        }
    }

    /// The same bytes with their slices counted as rows, if each slice is one row.
    pub fn slices_as_rows(self) -> Self {
        let [bytes, 1, slices] = self.extent else {
            return self;
        };
        let pitches = Pitches {
            row: self.pitches.slice,
            slice: self.pitches.slice.saturating_mul(slices),
        };
        Self {
            pitches,
            extent: [bytes, slices, 1],
            ..self
        }
    }

    /// Whether no byte lies between its rows.
    pub fn is_dense(&self) -> bool {
        self.end - self.offset == self.extent.iter().product::<usize>()
    }

    /// The offset of each row, rising.
    pub fn rows(&self) -> impl Iterator<Item = usize> + use<> {
        let Self {
            offset,
            pitches,
            extent: [_, rows, slices],
            ..
        } = *self;
        (0..slices).flat_map(move |slice| {
            (0..rows).map(move |row| offset + slice * pitches.slice + row * pitches.row)
        })
    }

    /// Whether the two have a byte in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        if self.end <= other.offset || other.end <= self.offset {
            return false;
        }
        let mut ours = self.rows().peekable();
        let mut theirs = other.rows().peekable();
        while let (Some(&a), Some(&b)) = (ours.peek(), theirs.peek()) {
            if a + self.extent[0] <= b {
                ours.next();
            } else if b + other.extent[0] <= a {
                theirs.next();
            } else {
                return true;
            }
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boxes_side_by_side_do_not_overlap() {
        let at = |origin| {
            Rect::new(
                origin,
                Pitches {
                    row: 16,
                    slice: 128,
                },
                [4, 3, 2],
            )
            .unwrap()
        };
        assert!(!at([0, 0, 0]).overlaps(&at([4, 0, 0])));
        assert!(!at([0, 0, 0]).overlaps(&at([0, 3, 0])));
        assert!(at([0, 0, 0]).overlaps(&at([3, 2, 1])));
        // A row that runs past the pitch wraps into the next.
        assert!(at([0, 1, 0]).overlaps(&at([13, 0, 0])));
    }

    #[test]
    fn overflow_is_refused() {
        assert!(Rect::range(usize::MAX, 2).is_err());
        assert!(
            Rect::new(
                [0, 1 << 40, 0],
                Pitches {
                    row: 1 << 40,
                    slice: 0
                },
                [1, 1, 1]
            )
            .is_err()
        );
        assert!(Pitches::given(1 << 63, 0, [1, 2, 1]).is_err());
    }
}
