//! The compiler's back end: from Cruller's IR to Gen machine code.

pub mod ir;

use cruller_binary::program;
use cruller_hw::{Feature, Platform};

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

/// Whether 64-bit integers stay whole on this platform, so that they convert to and from floats.
pub fn has_native_int64(platform: &Platform) -> bool {
    platform.has(Feature::Int64)
}

/// Turns one kernel into machine code.
pub fn compile(kernel: &ir::Kernel, _platform: &'static Platform, _options: &Options) -> Result<Compiled, Error> {
    kernel.function.verify().map_err(|fault| Error::Internal { stage: "translation", fault })?;
    Err(Error::Limit("no code generator".into()))
}
