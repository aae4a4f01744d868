//! The shim, for `cargo install`, which takes only programs. `build.rs` has it linked as a shared library.

#![no_main]
#![forbid(unsafe_code)]

extern crate cruller_shim;
