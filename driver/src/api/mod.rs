//! The entry points, with the specification's checks.
//!
//! `isa/api/slots.toml` generates an `extern "C"` wrapper for each, which checks the handles, wraps the pointers,
//! catches panics and calls the function here that has its name in snake case.

mod accelerator;
mod buffer;
mod context;
mod edge;
mod entries;
mod event;
mod image;
mod kernel;
mod platform;
mod program;
mod queries;
mod queue;
mod sampler;
mod sharing;
mod svm;
mod usm;

pub(crate) use entries::{DISPATCH, Entry};

/// What every file here needs.
mod prelude {
    pub use std::sync::Arc;

    pub use super::edge::{List, Out, OutList, Properties};
    pub use super::queue::Events;
    pub use crate::Result;
    pub use crate::cl::*;
    pub use crate::core::*;
    pub use crate::handle::{Object, Raw};
}
