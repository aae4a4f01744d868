//! The platforms, with their parts, features and rules, expanded from the tables.

#![forbid(unsafe_code)]

mod platform;
mod register;
mod rule;

pub use platform::{Feature, Generation, Model, Part, Platform, SizeCodes, Topology};
pub use register::Register;
pub use rule::{DISPUTED, RULES_VARIABLE, Rule, SwitchError};
