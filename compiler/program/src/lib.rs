//! A compiled program: what the driver must know of its kernels, and the ELF file that holds it.
//!
//! The back end makes a [`Program`], [`elf::write`] stores it, and the driver gets it back from [`elf::read`].

#![forbid(unsafe_code)]

pub mod elf;
mod program;
mod site;

pub use program::*;
pub use site::*;

/// The first word of a program in the text form of the compiler's IR.
pub const IR_MAGIC: &str = "cruller-ir";

/// The most bytes of a program binary.
pub const BINARY_BYTES: usize = 256 << 20;
