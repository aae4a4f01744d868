//! The simulated GPU, and the simulated i915 in front of it.

mod fault;
pub mod memory;

pub use fault::Fault;
