//! The platforms, with their parts, features and rules, expanded from the tables.

mod platform;
mod register;

pub use platform::{Feature, Generation, Model, Part, Platform, SizeCodes, Topology, Workaround};
pub use register::Register;
