//! The typed model of the tables under isa/, with all their checks.

#![forbid(unsafe_code)]

pub mod api;
pub mod builtins;
pub mod instructions;
pub mod packets;
pub mod platforms;
pub mod primitives;
pub mod rules;
pub mod schemas;
pub mod source;
mod tables;

pub use tables::{Tables, hash};
