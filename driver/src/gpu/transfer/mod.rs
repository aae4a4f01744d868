//! Copies and fills.

use super::{Buffer, Context, Fence, Result};

/// Where a box of bytes lies in a buffer.
#[derive(Clone, Copy)]
pub struct Region<'a> {
    pub buffer: &'a Buffer,
    pub offset: usize,
    pub row_pitch: usize,
    pub slice_pitch: usize,
}

impl Region<'_> {
    fn rows(self, [_, rows, slices]: [usize; 3]) -> impl Iterator<Item = *mut u8> {
        let offsets = (0..slices).flat_map(move |z| (0..rows).map(move |y| z * self.slice_pitch + y * self.row_pitch));
        offsets.map(move |offset| self.buffer.as_ptr().wrapping_add(self.offset + offset))
    }
}

impl Context {
    /// Copies `extent`, which is bytes, rows and slices. The boxes lie within their buffers and do not overlap.
    pub fn copy(&self, to: Region, from: Region, extent: [usize; 3], profile: bool) -> Result<Fence> {
        let _ = &self.transfers;
        to.buffer.object.wait()?;
        from.buffer.object.wait()?;
        // SAFETY: The boxes lie within their buffers, which are idle.
        to.rows(extent).zip(from.rows(extent)).for_each(|(to, from)| unsafe { to.copy_from(from, extent[0]) });
        self.begin(profile)
    }

    /// Repeats `pattern`, of a power of two up to 128 bytes, along each row of `extent`.
    pub fn fill(&self, to: Region, pattern: &[u8], extent: [usize; 3], profile: bool) -> Result<Fence> {
        to.buffer.object.wait()?;
        for row in to.rows(extent) {
            // SAFETY: The box lies within its buffer, which is idle.
            let row = unsafe { std::slice::from_raw_parts_mut(row, extent[0]) };
            row.chunks_exact_mut(pattern.len()).for_each(|chunk| chunk.copy_from_slice(pattern));
        }
        self.begin(profile)
    }
}
