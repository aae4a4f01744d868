//! The limits of a build. Each is well above real use; past it the refusal is quick and clear.

use crate::variables;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The most bytes of a source and its in-memory headers together.
pub const SOURCE_BYTES: usize = 64 << 20;
/// The most bytes of a program binary, or of a SPIR or SPIR-V module.
pub const BINARY_BYTES: usize = cruller_program::BINARY_BYTES;
/// The most bytes of an option string.
pub const OPTION_BYTES: usize = 1 << 20;
/// The deepest nesting of brackets in a source.
pub const NESTING: usize = 256;
/// The most bytes of a build log. The rest is cut.
pub const LOG_BYTES: usize = 1 << 20;

/// The limits that a user may set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// How long one build may take: `CRULLER_BUILD_SECONDS`.
    pub time: Duration,
    /// How many bytes the compiler may allocate: `CRULLER_BUILD_MEMORY`, in MiB.
    pub memory: u64,
}

impl Default for Budget {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(600),
            memory: 4096 << 20,
        }
    }
}

impl Budget {
    /// The defaults, with what the environment overrides.
    pub fn from_env() -> Self {
        let number = |name| variables::number::<f64>(name).filter(|value| *value > 0.0);
        let default = Self::default();
        Self {
            time: number(variables::BUILD_SECONDS)
                .map_or(default.time, |time| Duration::from_secs_f64(time.min(1e9))),
            memory: number(variables::BUILD_MEMORY)
                .map_or(default.memory, |mib| (mib * f64::from(1 << 20)) as u64),
        }
    }
}
