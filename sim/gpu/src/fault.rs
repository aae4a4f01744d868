//! Why a batch stopped.

/// Why a batch stopped. A driver sees each as a hang, and can fetch its text with `SimFault`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// An access outside the objects of the batch, or a write to a read-only one.
    #[error("{} address {address:#x}, where no {}buffer of this batch is", if *write { "write to" } else { "read of" }, if *write { "writable " } else { "" })]
    Unmapped { address: u64, write: bool },
    /// Hardware has this and the simulator does not. The text names the command, message or instruction.
    #[error("not modelled: {0}")]
    NotModelled(String),
    /// Hardware would hang, or do something undefined.
    #[error("{0}")]
    Invalid(String),
    /// Hardware might get away with this, but need not. Only strict mode raises it.
    #[error("strict mode: {0}")]
    Strict(String),
    /// The work would not have ended: it passed its limit, or waits for something that cannot come.
    #[error("hang: {0}")]
    Hang(String),
    /// The simulator panicked.
    #[error("a bug in the simulator: {0}")]
    Internal(String),
    /// Another fault, with the place where it happened.
    #[error("{place}: {fault}")]
    At { place: String, fault: Box<Fault> },
}

impl Fault {
    /// Strict mode's complaint about a row of the rule book. It ends in the row's name.
    #[cold]
    pub fn breach(rule: cruller_platforms::Rule) -> Self {
        Self::Strict(format!("{} [{}]", rule.description(), rule.name()))
    }

    /// Whether Linux would have had to reset the GPU.
    pub fn is_hang(&self) -> bool {
        match self {
            Self::At { fault, .. } => fault.is_hang(),
            _ => matches!(self, Self::Hang(_)),
        }
    }

    /// Says where the fault happened: a command, a work-group or an instruction.
    #[cold]
    pub fn at(self, place: impl Into<String>) -> Self {
        Self::At {
            place: place.into(),
            fault: Box::new(self),
        }
    }
}

impl From<cruller_commands::Error> for Fault {
    fn from(error: cruller_commands::Error) -> Self {
        match error {
            cruller_commands::Error::UnknownCommand { .. }
            | cruller_commands::Error::UnknownMessage { .. } => {
                Self::NotModelled(error.to_string())
            }
            _ => Self::Invalid(error.to_string()),
        }
    }
}
