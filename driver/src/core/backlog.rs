//! Slows an application that outruns the GPU, to keep its memory flat.

use std::sync::Mutex;

use crate::sync::lock;

/// Unfinished commands of a queue past which its enqueues are slowed.
const MAX_COMMANDS: usize = 2048;

/// The unfinished commands of one queue.
#[derive(Default)]
pub(super) struct Backlog(Mutex<Counts>);

#[derive(Default)]
struct Counts {
    unfinished: usize,
    /// Those that wait for no other event.
    active: usize,
    /// Those that were left when none was active. They wait for the application, so slowing it does not help.
    stuck: usize,
    is_awaited: bool,
}

impl Backlog {
    pub fn add(&self) {
        lock(&self.0).unfinished += 1;
    }

    pub fn activate(&self) {
        lock(&self.0).active += 1;
    }

    /// If so, [`Backlog::remove`] will tell when it is short again.
    pub fn is_too_long(&self) -> bool {
        let counts = &mut *lock(&self.0);
        if counts.active == 0 {
            counts.stuck = counts.unfinished;
        }
        let is_too_long = counts.unfinished > counts.stuck + MAX_COMMANDS;
        counts.is_awaited |= is_too_long;
        is_too_long
    }

    /// Notes that an active command has finished. True if a slowed enqueue should now go on.
    pub fn remove(&self) -> bool {
        let counts = &mut *lock(&self.0);
        counts.active -= 1;
        counts.unfinished -= 1;
        counts.stuck = match counts.active {
            0 => counts.unfinished,
            _ => counts.stuck.min(counts.unfinished),
        };
        counts.unfinished <= counts.stuck + MAX_COMMANDS / 2
            && std::mem::take(&mut counts.is_awaited)
    }
}
