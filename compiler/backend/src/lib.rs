//! The compiler's back end: from Cruller's IR to Gen machine code.
//!
//! | Stage | Works on | Does |
//! |---|---|---|
//! | `lower`, `opt` | [`ir`] | Replaces what the platform lacks, and makes the rest cheap. |
//! | `select` | [`ir`] to `mir` | Chooses instructions, with uniform values in scalars. |
//! | `alloc` | `mir` | Coalesces, schedules, spills and assigns registers. |
//! | `emit` | `mir` to bytes | Structures branches, cuts instructions to legal widths, and encodes. |
//!
//! `pipeline` lists the passes, and the attempts that are made until the kernel fits in the registers.

#![forbid(unsafe_code)]

mod alloc;
mod analysis;
mod emit;
pub mod ir;
mod listing;
mod lower;
mod mir;
mod opt;
mod pipeline;
mod select;
mod target;
mod width;

use cruller_platforms::Platform;
use cruller_program as program;
pub use listing::listing;
pub use pipeline::Retreat;
use pipeline::Trace;
pub use pipeline::passes::pass_names;
pub use target::has_native_int64;

/// The most bytes of arguments that a kernel can use. They arrive in registers, and leave the rest to work with.
pub const ARGUMENT_BYTES: u32 = 3584;

/// For [`dump`], in place of a pass's name.
pub const ALL_PASSES: &str = Trace::ALL;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Forces a dispatch width on kernels that do not require one.
    pub simd: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct Compiled {
    pub kernel: program::Kernel,
    /// Why each of the attempts before the last was given up.
    pub retreats: Vec<Retreat>,
}

/// Turns one kernel into machine code.
pub fn compile(
    kernel: &ir::Kernel,
    platform: &'static Platform,
    options: &Options,
) -> Result<Compiled, Error> {
    pipeline::compile(kernel, platform, options, &mut Trace::default())
}

/// The code after each run of `pass`, with a comment for each attempt and retreat. A failure is the
/// last comment, since what led up to it is then most wanted.
pub fn dump(
    kernel: &ir::Kernel,
    platform: &'static Platform,
    options: &Options,
    pass: &str,
) -> String {
    let mut trace = Trace::of(pass);
    trace.note(format_args!("kernel {}", kernel.name));
    if let Err(error) = pipeline::compile(kernel, platform, options, &mut trace) {
        trace.note(format_args!("error: {error}"));
    }
    trace.text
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
