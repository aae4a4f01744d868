//! The host's side of `printf`: turns the records that kernels wrote into text.
//!
//! A kernel can write anything into the buffer, and a program binary can hold any format, so both are
//! untrusted. All formatting is done here: nothing reaches the C library's `printf`.

mod buffer;
mod convert;
mod float;
mod format;
#[cfg(test)]
mod tests;

use buffer::Record;
pub use buffer::prepare;
use cruller_program::Data;
use format::Piece;

/// The size of the buffer, which `libocl-gen/algorithms/printf.cl` knows too.
pub const BUFFER_BYTES: usize = 4 << 20;

/// Wide fields make much text of few records. Past this, further records are dropped.
const MAX_OUTPUT_BYTES: usize = 256 << 20;

/// Where the formats and the arguments of `%s` are.
#[derive(Clone, Copy)]
pub struct Strings<'a> {
    /// The kernel's own list, which a string of 32 bits indexes.
    pub literals: &'a [Vec<u8>],
    /// The program's first data, in which a string of 64 bits is an offset.
    pub data: &'a Data,
}

impl<'a> Strings<'a> {
    fn get(self, bits: u64, element_bytes: usize) -> Option<&'a [u8]> {
        let at = usize::try_from(bits).ok()?;
        let text = match element_bytes == size_of::<u32>() {
            true => self.literals.get(at)?,
            false if bits < self.data.size => self.data.bytes.get(at..).unwrap_or_default(),
            false => return None,
        };
        Some(until_nul(text))
    }
}

/// The text of all whole records.
pub fn render(buffer: &[u8], strings: Strings) -> Vec<u8> {
    let formats: Vec<_> = strings
        .literals
        .iter()
        .map(|text| format::parse(until_nul(text)))
        .collect();
    let mut output = Vec::new();
    for Record {
        format,
        mut arguments,
    } in buffer::records(buffer)
    {
        for piece in formats.get(format).into_iter().flatten() {
            if output.len() > MAX_OUTPUT_BYTES {
                return output;
            }
            match piece {
                Piece::Text(text) => output.extend_from_slice(text),
                Piece::Conversion { source, spec } => {
                    // What cannot be converted is shown as it was written, which points at the mistake.
                    let text = convert::convert(*spec, &mut arguments, strings);
                    output.extend_from_slice(text.as_deref().unwrap_or(source));
                }
            }
        }
    }
    output
}

fn until_nul(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == 0).next().unwrap_or_default()
}
