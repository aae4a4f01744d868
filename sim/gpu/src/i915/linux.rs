//! The releases of Linux in which the parts of i915's interface came.

use cruller_i915::{Request, context_param, param};

/// A release, as its major and minor number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Linux(pub u32, pub u32);

impl Linux {
    pub const NEWEST: Self = Self(6, 12);
    /// Nothing earlier is told apart from it.
    const OLDEST: Self = Self(4, 4);

    /// With priorities.
    pub(crate) const PREEMPTION: Self = Self(4, 15);
    pub(crate) const SEMAPHORES: Self = Self(5, 2);
    /// With the timeout for preemption.
    pub(crate) const HEARTBEAT: Self = Self(5, 5);
    pub(crate) const MMAP_OFFSET: Self = Self(5, 6);
    pub(crate) const REQUEST_TIMEOUT: Self = Self(5, 13);

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (major, minor) = text.split_once('.')?;
        Some(Self(major.parse().ok()?, minor.parse().ok()?).max(Self::OLDEST))
    }

    pub(super) fn first_with_request(request: Request) -> Self {
        match request {
            Request::SyncobjCreate
            | Request::SyncobjDestroy
            | Request::SyncobjHandleToFd
            | Request::SyncobjFdToHandle => Self(4, 13),
            Request::SyncobjWait | Request::SyncobjReset | Request::SyncobjSignal => Self(4, 14),
            Request::Query => Self(4, 17),
            Request::VmCreate | Request::VmDestroy => Self(5, 3),
            Request::GemCreateExt => Self(5, 14),
            _ => Self::OLDEST,
        }
    }

    pub(super) fn first_with_param(name: i32) -> Self {
        match name {
            param::HAS_EXEC_SOFTPIN => Self(4, 5),
            param::HAS_POOLED_EU | param::MIN_EU_IN_POOL => Self(4, 8),
            param::MMAP_GTT_VERSION => Self(4, 9),
            param::HAS_SCHEDULER => Self(4, 10),
            param::HAS_EXEC_ASYNC | param::HAS_EXEC_FENCE => Self(4, 12),
            param::HAS_EXEC_CAPTURE
            | param::SLICE_MASK
            | param::SUBSLICE_MASK
            | param::HAS_EXEC_BATCH_FIRST => Self(4, 13),
            param::HAS_EXEC_FENCE_ARRAY => Self(4, 14),
            param::HAS_CONTEXT_ISOLATION | param::CS_TIMESTAMP_FREQUENCY => Self(4, 16),
            param::MMAP_GTT_COHERENT => Self(4, 20),
            param::HAS_EXEC_SUBMIT_FENCE => Self(5, 3),
            param::HAS_EXEC_TIMELINE_FENCES => Self(5, 10),
            param::HAS_USERPTR_PROBE => Self(5, 16),
            _ => Self::OLDEST,
        }
    }

    pub(super) fn first_with_context_param(name: u64) -> Self {
        match name {
            context_param::GTT_SIZE => Self(4, 5),
            context_param::NO_ERROR_CAPTURE => Self(4, 8),
            context_param::BANNABLE => Self(4, 11),
            context_param::PRIORITY => Self::PREEMPTION,
            context_param::SSEU => Self(5, 1),
            context_param::RECOVERABLE => Self(5, 2),
            context_param::VM | context_param::ENGINES => Self(5, 3),
            context_param::PERSISTENCE => Self::HEARTBEAT,
            context_param::PROTECTED_CONTENT => Self(5, 16),
            _ => Self::OLDEST,
        }
    }

    /// What `MMAP_GTT_VERSION` answers: it counts the changes to mappings.
    pub(super) fn gtt_mapping_version(self) -> u32 {
        let changes = [Self(4, 9), Self(4, 20), Self(5, 2), Self::MMAP_OFFSET];
        changes.iter().filter(|&&change| self >= change).count() as u32
    }
}
