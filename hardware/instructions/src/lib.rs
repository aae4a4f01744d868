//! Gen instructions: encode, decode, compact, validate, assemble and print.
//!
//! [`Instruction`] is the one form that the compiler makes and the simulator reads. Where its fields go, which
//! opcodes exist and which restrictions hold all come from `isa/gen*.toml`.

#![forbid(unsafe_code)]

mod compact;
mod decode;
mod encode;
mod error;
mod field;
mod flags;
mod instruction;
mod opcode;
mod operand;
mod program;
mod tables;
mod text;
mod timing;
mod validate;

pub use decode::decode;
pub use encode::{can_compact, encode};
pub use error::Error;
pub use flags::{FlagReads, FlagSet, unread_flags};
pub use instruction::*;
pub use opcode::{CondMod, Form, MathFn, Opcode, PredCtrl, Restriction, ThreadCtrl, Type, Unit};
pub use operand::*;
pub use program::{compact, decode_program, encode_program, insert, jump_reach, jump_unit};
pub use text::{Line, MAX_ASSEMBLY_BYTES, assemble, disassemble, listing, parse};
pub use timing::{Timing, timing};
pub use validate::{restricts, sequence_breaches, validate};
