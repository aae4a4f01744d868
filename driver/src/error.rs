//! An OpenCL error code with the reason for it.

use std::fmt;

use crate::cl::*;

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// What the API returns.
    pub code: cl_int,
    reason: String,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    #[cold]
    pub(crate) fn new(code: cl_int, reason: fmt::Arguments) -> Self {
        Self {
            code,
            reason: reason.to_string(),
        }
    }

    /// The same fault under the code that another entry point has for it.
    pub(crate) fn with_code(self, code: cl_int) -> Self {
        Self { code, ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.reason)
    }
}

impl std::error::Error for Error {}

impl From<crate::gpu::Error> for Error {
    fn from(error: crate::gpu::Error) -> Self {
        Self {
            code: match error {
                crate::gpu::Error::Forked => CL_INVALID_CONTEXT,
                _ => CL_OUT_OF_RESOURCES,
            },
            reason: error.to_string(),
        }
    }
}

/// An [`Error`] from a code and a format string.
macro_rules! error {
    ($code:expr, $($reason:tt)+) => {
        $crate::Error::new($code, format_args!($($reason)+))
    };
}

/// Returns an [`Error`].
macro_rules! bail {
    ($($error:tt)+) => {
        return Err(error!($($error)+))
    };
}

/// Returns an [`Error`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($error:tt)+) => {
        if !$condition {
            bail!($($error)+);
        }
    };
}
