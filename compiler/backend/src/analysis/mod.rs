//! Facts about a function whose blocks are in the order that [`crate::opt::normalize`] gives.

mod data_branches;
mod dominators;
mod facts;
mod linear;
mod loops;
mod uniformity;

pub use data_branches::data_dependent_branches;
pub use dominators::Dominators;
pub use facts::Facts;
pub use linear::Linear;
pub use loops::{Loop, Loops};
pub use uniformity::Uniformity;
