//! The variables that set a number for builds.

use std::str::FromStr;

use crate::{Failure, FailureKind};

pub(crate) const BUILD_SECONDS: &str = "CRULLER_BUILD_SECONDS";
pub(crate) const BUILD_MEMORY: &str = "CRULLER_BUILD_MEMORY";
pub(crate) const CACHE_SIZE: &str = "CRULLER_CACHE_SIZE";
pub(crate) const SIMD: &str = "CRULLER_SIMD";

/// `None` if it is unset, or if [`check`] fails for it.
pub(crate) fn number<T: FromStr>(name: &str) -> Option<T> {
    std::env::var(name).ok()?.parse().ok()
}

/// Fails if one of them does not parse.
pub(crate) fn check() -> Result<(), Failure> {
    check_one::<f64>(BUILD_SECONDS, "a number of seconds")?;
    check_one::<f64>(BUILD_MEMORY, "a number of MiB")?;
    check_one::<u64>(CACHE_SIZE, "a whole number of MiB")?;
    check_one::<u8>(SIMD, "8, 16 or 32")
}

fn check_one<T: FromStr>(name: &str, expected: &str) -> Result<(), Failure> {
    match std::env::var_os(name) {
        Some(value) if !value.is_empty() && number::<T>(name).is_none() => {
            let message = format!("{name} is `{}`, but should be {expected}", value.display());
            Err(Failure::new(FailureKind::Program, message))
        }
        _ => Ok(()),
    }
}
