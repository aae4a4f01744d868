//! The parsers of this crate, on good, damaged and random input.

mod il;
mod options;

use cruller_harness::fuzz::{mutate, rounds};
