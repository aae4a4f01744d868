//! Assembly text, in the syntax of Intel's `iga64`.
//!
//! `iga64` can spell only those Align16 instructions that have an Align1 twin. The others get the option `{Align16}`,
//! a write mask (`r2.0<1>.xy:f`) and swizzles (`r3.0<4;4,1>.xxzz:f`), so that any code can be printed and read back.

mod immediate;
mod parse;
mod print;
mod syntax;

use cruller_platforms::Platform;

pub use parse::MAX_ASSEMBLY_BYTES;
pub use print::{Line, listing};

use crate::error::Result;
use crate::{Instruction, decode_program, encode_program};

/// Machine code as text, with labels.
pub fn disassemble(platform: &Platform, code: &[u8]) -> Result<String> {
    let mut text = String::new();
    for Line {
        label, text: line, ..
    } in print::lines(platform, &decode_program(platform, code)?, true)
    {
        text.extend(label.map(|label| label + ":\n"));
        if !line.is_empty() {
            text += &line;
            text.push('\n');
        }
    }
    Ok(text)
}

/// Text to machine code. An error displays as `LINE:COLUMN: message`, then the line and a caret.
pub fn assemble(platform: &Platform, text: &str) -> Result<Vec<u8>> {
    encode_program(platform, &parse(platform, text)?)
}

/// Text to instructions, each of which the platform can encode. Errors are those of [`assemble`].
pub fn parse(platform: &Platform, text: &str) -> Result<Vec<Instruction>> {
    parse::program(platform, text)
}
