//! The OpenCL driver.
//!
//! Applications reach it through the ICD loader: `api` turns their pointers and handles into checked types,
//! `core` owns the objects and orders their commands, [`gpu`] talks to the kernel, and `sharing` to the other
//! APIs that lend memory. A Rust program can use it in process through a [`Session`].

#[macro_use]
mod error;

mod api;
pub mod cl;
mod core;
pub mod diagnose;
pub mod extensions;
pub mod gpu;
mod guest;
mod handle;
mod limits;
mod log;
mod printf;
mod session;
mod sharing;
mod sync;

pub use error::{Error, Result};
pub use session::{Argument, Memory, Program, Session};
