//! A compiled program: what the driver must know of its kernels, and the ELF file that holds it.
//!
//! The back end makes a [`Program`], [`elf::write`] stores it, and the driver gets it back from [`elf::read`].

pub mod elf;
mod program;

pub use program::*;

/// The most bytes of a program binary.
pub const BINARY_BYTES: usize = 256 << 20;
