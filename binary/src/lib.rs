//! Compiled programs: their ELF format, and how the compiler process is asked for one.
//!
//! This crate links no LLVM. [`build`] takes a [`Request`] to the cache or to a compiler process,
//! and [`elf::read`] turns the answer into a [`Program`].

mod client;
pub mod elf;
pub mod il;
pub mod limits;
pub mod options;
pub mod program;
mod request;
pub mod wire;

pub use client::{Client, build, unload_compiler};
pub use options::Options;
pub use program::*;
pub use request::*;
