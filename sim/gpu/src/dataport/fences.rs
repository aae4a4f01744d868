//! Which threads have written images in a way that their fences did not cover.

use cruller_platforms::Rule;

use super::{Direction, Request};
use crate::Fault;

/// Of one work-group, with a bit for each thread.
#[derive(Default)]
pub(super) struct Fences {
    /// It has written an image since its last fence of the render cache.
    written: u128,
    /// It has fenced only the data cache after that.
    missed: u128,
}

fn bit(thread: u32) -> u128 {
    1 << (thread % u128::BITS)
}

impl Fences {
    pub fn note(&mut self, thread: u32, request: &Request) {
        match request {
            Request::Typed(typed) if typed.direction != Direction::Read => {
                self.written |= bit(thread);
            }
            Request::Media { write: true, .. } => self.written |= bit(thread),
            Request::Fence { render_cache: true } => {
                self.written &= !bit(thread);
                self.missed &= !bit(thread);
            }
            Request::Fence { .. } => self.missed |= self.written & bit(thread),
            _ => {}
        }
    }

    pub fn at_barrier(&self, thread: u32) -> Result<(), Fault> {
        match self.missed & bit(thread) {
            0 => Ok(()),
            _ => Err(Fault::breach(Rule::RenderCacheFence)),
        }
    }
}
