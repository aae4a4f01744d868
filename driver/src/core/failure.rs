//! A command that the device failed, which the application must hear of however it waits.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::cl::*;
use crate::{Error, Result};

/// Is shared by the commands that failed because of it.
pub(super) struct Failure {
    pub error: Error,
    /// Whether a call has told the application.
    seen: AtomicBool,
}

impl Failure {
    pub fn new(error: Error) -> Arc<Self> {
        Arc::new(Self {
            error,
            seen: AtomicBool::new(false),
        })
    }

    pub fn is_seen(&self) -> bool {
        self.seen.load(Relaxed)
    }

    pub fn note_seen(&self) {
        self.seen.store(true, Relaxed);
    }
}

/// How a command ended.
#[derive(Clone)]
pub(super) struct Outcome {
    pub result: Result<()>,
    /// Absent if all went well, or if the application failed a user event.
    pub cause: Option<Arc<Failure>>,
}

impl Outcome {
    pub const COMPLETE: Self = Self {
        result: Ok(()),
        cause: None,
    };

    /// Of a command that came after one which failed.
    pub fn inherited(cause: Option<Arc<Failure>>) -> Self {
        let code = CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
        let error = match &cause {
            Some(cause) => error!(code, "an earlier command failed: {}", cause.error),
            None => error!(code, "an event in the wait list failed"),
        };
        Self {
            result: Err(error),
            cause,
        }
    }

    /// Gives the result to the application.
    pub fn tell(&self) -> Result<()> {
        self.cause.iter().for_each(|cause| cause.note_seen());
        self.result.clone()
    }
}
