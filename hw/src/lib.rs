//! Platforms, batch commands, state and message descriptors, expanded from the tables.

mod platform;

pub use platform::{Feature, Generation, Model, Part, Platform, SizeCodes, Topology, Workaround};
