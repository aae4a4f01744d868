//! How the compiler process is asked for a program.
//!
//! This crate links no LLVM. [`build`] takes a [`Request`] to the cache or to a compiler process, and
//! `cruller_program::elf::read` turns the answer into a program.

mod cache;
mod client;
pub mod il;
pub mod limits;
mod locate;
pub mod options;
mod pool;
mod process;
mod request;
mod variables;
pub mod wire;

pub use client::{Client, build, unload_compiler};
pub use options::Options;
pub use request::*;
