//! The parsers of this crate, on good, damaged and random input.

#![forbid(unsafe_code)]

mod il;
mod options;

use cruller_harness::fuzz::{mutate, rounds};
