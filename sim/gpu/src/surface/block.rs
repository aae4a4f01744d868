//! A surface as media block messages see it: rows of bytes (SNB PRM vol. 4 part 1, 3.9.6).
//!
//! For these messages a surface's width and its horizontal offset count dwords, whatever its format (BXT PRM vol. 2c,
//! RENDER_SURFACE_STATE). The format only decides what is repeated beyond the left and right edges.

use cruller_commands::Format;
use cruller_commands::commands::SurfaceType;
use cruller_commands::formats::Yuv;

use super::Surface;

const DWORD: i64 = 4;
const BASE_ALIGNMENT: u64 = 32;

impl Surface {
    /// Whether the messages are defined for it.
    pub fn takes_blocks(&self) -> bool {
        self.kind == SurfaceType::TwoD
            && self.extent[2] == 1
            && self.span.address().is_multiple_of(BASE_ALIGNMENT)
    }

    /// Where a block write puts a byte, unless it is dropped for being outside.
    pub fn block_destination(&self, x: i64, y: i64) -> Option<*mut u8> {
        let inside =
            (0..self.block_row_bytes()).contains(&x) && (0..self.extent[1].into()).contains(&y);
        self.block_source(x, y)
            .filter(|_| inside && self.span.writable())
    }

    /// Where a block read takes a byte from. A null surface has none.
    pub fn block_source(&self, x: i64, y: i64) -> Option<*mut u8> {
        let last_row = self.extent[1].checked_sub(1)?;
        let byte = repeated(self.format(), self.block_row_bytes(), x) as u64;
        let row = y.clamp(0, last_row.into()) as u64;
        let offset = self.tiling.offset(
            self.origin[0] * DWORD as u64 + byte,
            self.origin[1] + row,
            self.pitch,
        );
        self.span.at(offset, 1)
    }

    fn block_row_bytes(&self) -> i64 {
        i64::from(self.extent[0]) * DWORD
    }
}

/// The byte of a row that a read at `x` gives.
fn repeated(format: &Format, row_bytes: i64, x: i64) -> i64 {
    if (0..row_bytes).contains(&x) {
        return x;
    }
    let left = x < 0;
    if let Some(Yuv::Packed { y, .. }) = format.yuv {
        // The outermost pair keeps its chroma, and has the outermost luma twice.
        let within = x.rem_euclid(DWORD);
        let is_luma = within % 2 == i64::from(y);
        return match (left, is_luma) {
            (true, true) => y.into(),
            (true, false) => within,
            (false, true) => row_bytes - 2 + i64::from(y),
            (false, false) => row_bytes - DWORD + within,
        };
    }
    // The manual leaves pixels of more than a dword undefined.
    let pixel = i64::from(format.bytes()).min(DWORD);
    x.rem_euclid(pixel) + if left { 0 } else { row_bytes - pixel }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The examples of the manual, on a surface of one dword.
    #[test]
    fn edges_repeat_by_the_format() {
        for (format, row, wanted) in [
            (Format::R8_UINT, b"0123", b"000001233333"),
            (Format::R16_UINT, b"0123", b"010101232323"),
            (Format::R8G8B8A8_UNORM, b"0123", b"012301230123"),
            (Format::YCRCB_NORMAL, b"0U1V", b"0U0V0U1V1U1V"),
            (Format::YCRCB_SWAPY, b"U0V1", b"U0V0U0V1U1V1"),
        ] {
            let read: Vec<_> = (-4..8)
                .map(|x| row[repeated(format, 4, x) as usize])
                .collect();
            assert_eq!(read, wanted, "{}", format.name);
        }
    }
}
