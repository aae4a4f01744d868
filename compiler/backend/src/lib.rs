//! The compiler's back end: from Cruller's IR to Gen machine code.
//!
//! | Stage | Works on | Does |
//! |---|---|---|
//! | `lower`, `opt` | [`ir`] | Replaces what the platform lacks, and makes the rest cheap. |
//! | `select` | [`ir`] to `mir` | Chooses instructions, with uniform values in scalars. |
//! | `alloc` | `mir` | Coalesces, schedules, spills and assigns registers. |
//! | `emit` | `mir` to bytes | Structures branches, cuts instructions to legal widths, and encodes. |
//!
//! `pipeline` runs them, at each dispatch width that `width` offers until the kernel fits in the registers.

mod alloc;
mod analysis;
mod emit;
pub mod ir;
mod lower;
mod mir;
mod opt;
mod pipeline;
mod select;
mod target;
mod width;

use cruller_program as program;
pub use pipeline::compile;
pub use target::has_native_int64;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Forces a dispatch width on kernels that do not require one.
    pub simd: Option<u32>,
    /// Keeps the optimised IR as text.
    pub keep_ir: bool,
}

#[derive(Clone, Debug)]
pub struct Compiled {
    pub kernel: program::Kernel,
    /// The IR that code was selected from, under [`Options::keep_ir`].
    pub ir: Option<String>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The kernel needs more than the platform has.
    #[error("{0}")]
    Limit(String),
    #[error("internal compiler error after {stage}: {fault}")]
    Internal { stage: &'static str, fault: String },
}

#[cfg(test)]
mod tests;
