//! Copies and fills, as kernels that are compiled at their first use.
//!
//! One work-item moves one unit of a row. A fill is a copy whose source wraps around within the pattern.

mod interface;
mod kernels;

use std::sync::Arc;

use self::interface::{Shape, UNITS, WIDE_BYTES};
use super::{Arg, Buffer, Context, Error, Fence, Launch, Module, Range, Result};

const MAX_PATTERN_BYTES: usize = 128;
/// Work-items in a group: few enough for the narrowest threads on the smallest pool.
const GROUP_ITEMS: usize = 128;

/// Where a box of bytes lies in a buffer.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    pub buffer: &'a Buffer,
    pub offset: usize,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl<'a> Region<'a> {
    /// The argument for what a box of `extent` has after the first `skipped` bytes of each row.
    fn argument(&self, [bytes, rows, slices]: [usize; 3], skipped: usize) -> Arg<'a> {
        let size = bytes + (rows - 1) * self.row_pitch + (slices - 1) * self.slice_pitch;
        Arg::Buffer {
            buffer: self.buffer,
            offset: self.offset + skipped,
            size: size - skipped,
        }
    }

    fn has_aligned_rows(&self, [_, rows, slices]: [usize; 3], alignment: usize) -> bool {
        let steps = [
            self.offset,
            (rows - 1).min(1) * self.row_pitch,
            (slices - 1).min(1) * self.slice_pitch,
        ];
        steps.iter().all(|step| step.is_multiple_of(alignment))
    }
}

#[derive(Clone, Copy)]
enum Source<'a> {
    Region(Region<'a>),
    /// A power of two, and at least [`WIDE_BYTES`], in length.
    Pattern(&'a [u8]),
}

impl Context {
    /// Copies `extent`, which is bytes, rows and slices. The boxes lie within their buffers and do not overlap.
    pub fn copy(
        &self,
        to: Region,
        from: Region,
        extent: [usize; 3],
        profile: bool,
    ) -> Result<Fence> {
        self.transfer(to, Source::Region(from), extent, profile)
    }

    /// Repeats `pattern`, of a power of two up to 128 bytes, along each row of `extent`.
    pub fn fill(
        &self,
        to: Region,
        pattern: &[u8],
        extent: [usize; 3],
        profile: bool,
    ) -> Result<Fence> {
        let len = pattern.len();
        if !len.is_power_of_two() || len > MAX_PATTERN_BYTES || !extent[0].is_multiple_of(len) {
            return Err(Error::Invalid(format!(
                "a pattern of {len} bytes cannot fill {}",
                extent[0]
            )));
        }
        let repeated: [u8; MAX_PATTERN_BYTES] = std::array::from_fn(|index| pattern[index % len]);
        self.transfer(
            to,
            Source::Pattern(&repeated[..len.max(WIDE_BYTES)]),
            extent,
            profile,
        )
    }

    fn transfer(
        &self,
        to: Region,
        from: Source,
        extent: [usize; 3],
        profile: bool,
    ) -> Result<Fence> {
        let module = self.transfer_module()?;
        let mut fence = self.begin(profile)?;
        let [bytes, rows, slices] = extent;
        let mut done = 0;
        // Each kernel takes what it can of every row, and leaves the rest to a narrower one.
        for (kernel, unit) in UNITS.iter().enumerate() {
            let units = (bytes - done) / unit.bytes;
            let aligned = |region: Region| region.has_aligned_rows(extent, unit.alignment);
            if units == 0 || rows == 0 || slices == 0 || !aligned(to) {
                continue;
            }
            let (source, from_row, from_slice, from_mask) = match from {
                Source::Region(from) if !aligned(from) => continue,
                Source::Region(from) => (
                    from.argument(extent, done),
                    from.row_pitch,
                    from.slice_pitch,
                    usize::MAX,
                ),
                Source::Pattern(pattern) => (Arg::Inline(pattern), 0, 0, pattern.len() - 1),
            };
            let shape = Shape {
                units,
                rows,
                to_row: to.row_pitch,
                to_slice: to.slice_pitch,
                from_row,
                from_slice,
                from_mask,
            };
            // Offsets within a buffer have 32 bits. A pitch with more is never multiplied by anything but 0.
            let words = shape.into_array().map(|number| number as u32);
            let width = units.next_power_of_two().min(GROUP_ITEMS);
            let local = [width, rows.min(GROUP_ITEMS / width), 1];
            let global = [
                units.next_multiple_of(local[0]),
                rows.next_multiple_of(local[1]),
                slices,
            ];
            let launch = Launch {
                module,
                kernel,
                args: &[
                    to.argument(extent, done),
                    source,
                    Arg::Value(bytemuck::cast_slice(&words)),
                ],
                range: Range {
                    dimensions: 3,
                    offset: [0; 3],
                    global,
                    local,
                },
                printf: None,
                resident: &[],
                profile,
            };
            self.append(&mut fence, &launch)?;
            done += units * unit.bytes;
        }
        Ok(fence)
    }

    fn transfer_module(&self) -> Result<&Module> {
        if let Some(module) = self.transfers.get() {
            return Ok(module);
        }
        let platform = self.device().platform();
        let program = kernels::compile(platform).map_err(|error| {
            Error::Invalid(format!("cannot build the kernels for copies: {error}"))
        })?;
        let module = self.load(Arc::new(program))?;
        Ok(self.transfers.get_or_init(|| module))
    }
}
