//! Gen instructions: encode, decode, compact, validate, assemble and print.

mod instruction;
mod operand;
mod pending;

pub use instruction::*;
pub use operand::*;
pub use pending::*;
