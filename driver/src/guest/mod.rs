//! What it takes to live in somebody else's process: its callbacks, its floating-point mode and its forks.

mod callbacks;
mod floats;
mod fork;

pub(crate) use self::callbacks::{Callbacks, call, call_now, calls_are_deferred};
pub(crate) use self::floats::in_standard_mode;
pub(crate) use self::fork::Process;
