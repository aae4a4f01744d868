//! The crate's one error.

use crate::Restriction;

/// Why an instruction cannot be encoded, decoded, assembled or run on a platform.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    restriction: Option<Restriction>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            restriction: None,
        }
    }

    pub(crate) fn breach(restriction: Restriction, rule: &str) -> Self {
        Self {
            message: format!("{rule} (restriction `{}`)", restriction.name()),
            restriction: Some(restriction),
        }
    }

    /// Says where in a program it is.
    pub(crate) fn at_byte(self, offset: usize) -> Self {
        Self {
            message: format!("at byte {offset:#x}: {}", self.message),
            ..self
        }
    }

    /// The restriction that [`crate::validate`] found broken, if that is what went wrong.
    pub fn restriction(&self) -> Option<Restriction> {
        self.restriction
    }
}

/// Returns an error with this message unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err($crate::Error::new(format!($($message)*)));
        }
    };
}

pub(crate) use ensure;
