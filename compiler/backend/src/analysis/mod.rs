//! Facts about a function whose blocks are in the order that [`crate::opt::normalize`] gives.

mod dominators;
mod erratic;
mod facts;
mod linear;
mod loops;
mod uniformity;

pub use dominators::Dominators;
pub use erratic::erratic_branches;
pub use facts::Facts;
pub use linear::Linear;
pub use loops::{Loop, Loops};
pub use uniformity::Uniformity;
