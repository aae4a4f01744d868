//! The IR as text, which prints and parses. The manual's page on the compiler describes it.
//!
//! Lines have a syntax of their own. Operations and declarations are the Rust values in RON, so a
//! new one needs nothing here.

mod parse;
mod print;

pub use parse::ParseError;

/// The first word of a program.
const MAGIC: &str = cruller_program::IR_MAGIC;
