//! How the user wants kernels to be run.

use std::num::NonZeroU64;
use std::path::PathBuf;

/// How the execution units run kernels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Be as unkind as hardware may be.
    pub strict: bool,
    /// Chooses strict mode's garbage, thread order and rounding errors.
    pub seed: u64,
    /// Where to append a line of counts for each dispatch.
    pub statistics: Option<PathBuf>,
    /// Where to append the forms of the instructions, messages and state that are executed.
    pub witness: Option<PathBuf>,
    /// About how many instructions the threads of one work-group may execute before it counts as hung.
    pub limit: u64,
    /// The cycles in a second of a simulated clock, on which dispatches take time and Linux's watchdogs run. Without
    /// it, timestamps follow the host's clock.
    pub clock: Option<NonZeroU64>,
    /// Leave the host's vector instructions unused.
    pub portable: bool,
}

impl Options {
    /// Some tens of seconds, as the kernel's own limit for a request is.
    const DEFAULT_LIMIT: u64 = 4_000_000_000;
}

impl Default for Options {
    fn default() -> Self {
        Self {
            strict: false,
            seed: 0,
            statistics: None,
            witness: None,
            limit: Self::DEFAULT_LIMIT,
            clock: None,
            portable: false,
        }
    }
}
