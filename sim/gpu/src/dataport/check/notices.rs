//! What a kernel says of its fences and copies, and whether the lanes of a group agree in that.

use std::hash::BuildHasher;

use cruller_sim_protocol::{Actor, Finding, Notice};
use rustc_hash::FxBuildHasher;

use super::Checker;
use crate::eu::lanes_of;

const LANES: usize = u32::BITS as usize;
pub(super) const ALL_MEMORY: u32 = Notice::LOCAL | Notice::GLOBAL;

/// What a thread has said since the last barrier.
#[derive(Clone, Default)]
pub(super) struct Said {
    /// The lanes that it has.
    lanes: u32,
    /// As in a `Touch`.
    pub copy: u8,
    /// Each lane's last fence.
    fences: Option<[u32; LANES]>,
    /// A hash of each lane's [`Notice::Same`].
    same: [u32; LANES],
    waits: u32,
}

impl Said {
    pub fn of_lanes(lanes: u32) -> Self {
        Self {
            lanes,
            ..Self::default()
        }
    }
}

/// What the threads of a group have said together.
#[derive(Default)]
pub(super) struct Copies {
    /// Who started each that is under way.
    pending: [Option<Actor>; u32::BITS as usize],
    /// The last to say [`Notice::Same`] since the last barrier.
    sayer: Option<Actor>,
}

impl Checker<'_> {
    pub(super) fn notice(&mut self, offset: u64, value: u32, lanes: u32) {
        let Some(notice) = Notice::ALL.into_iter().find(|each| each.offset() == offset) else {
            return;
        };
        let actor = self.actor(lanes, false);
        let thread = actor.thread as usize;
        let said = &mut self.said[thread];
        match notice {
            Notice::Fence => {
                let fences = said.fences.get_or_insert([value; LANES]);
                lanes_of(lanes).for_each(|lane| fences[lane] = value);
                self.races.order.fence(thread, value);
            }
            Notice::SubGroupBarrier => {
                said.fences = None;
                self.races.order.sub_group_barrier(thread, value);
            }
            Notice::Same => {
                for lane in lanes_of(lanes) {
                    let hash = &mut said.same[lane];
                    *hash = FxBuildHasher.hash_one((*hash, value, notice.offset())) as u32;
                }
                self.copies.sayer = Some(actor);
            }
            Notice::Copy => {
                let number = value % u32::BITS;
                said.copy = number as u8 + 1;
                self.copies.pending[number as usize].get_or_insert(actor);
            }
            Notice::Copied => said.copy = 0,
            Notice::Wait => said.waits |= value,
            Notice::Complaint => self.report(Finding {
                detail: value,
                ..self.about(Finding::COMPLAINT, actor)
            }),
        }
    }

    /// All threads that will get to a barrier are there. `actor` is one of their lanes, and `absent` one that is not.
    pub fn pass_barrier(&mut self, actor: Actor, absent: Option<Actor>) {
        let flags =
            |said: &Said, lane: usize| said.fences.map_or(ALL_MEMORY, |fences| fences[lane]);
        let own_flags = flags(&self.said[actor.thread as usize], actor.lane as usize);
        let divergent = self.about(Finding::DIVERGENT_BARRIER, actor);
        if let Some(other) = absent {
            self.report(Finding { other, ..divergent });
        } else if let Some(other) = self.dissenter(actor, flags) {
            self.report(Finding {
                other,
                detail: Finding::OTHER_FLAGS,
                ..divergent
            });
        }
        self.compare_copies();
        let waits = self.said.iter().fold(0, |all, said| all | said.waits);
        lanes_of(waits).for_each(|copy| self.copies.pending[copy] = None);
        self.races.order.barrier(own_flags, waits);
        for said in &mut self.said {
            said.fences = None;
            said.waits = 0;
        }
    }

    pub fn end_group(&mut self) {
        self.compare_copies();
        for actor in std::mem::take(&mut self.copies.pending)
            .into_iter()
            .flatten()
        {
            self.report(self.about(Finding::NO_WAIT, actor));
        }
    }

    fn compare_copies(&mut self) {
        let Some(actor) = self.copies.sayer.take() else {
            return;
        };
        if let Some(other) = self.dissenter(actor, |said, lane| said.same[lane]) {
            self.report(Finding {
                other,
                ..self.about(Finding::DIVERGENT_COPY, actor)
            });
        }
        self.said.iter_mut().for_each(|said| said.same.fill(0));
    }

    /// A lane whose `value` is not the actor's.
    fn dissenter(&self, actor: Actor, value: impl Fn(&Said, usize) -> u32) -> Option<Actor> {
        let expected = value(&self.said[actor.thread as usize], actor.lane as usize);
        self.said.iter().zip(0..).find_map(|(said, thread)| {
            let lane = lanes_of(said.lanes).find(|&lane| value(said, lane) != expected)?;
            Some(Actor {
                thread,
                lane: lane as u32,
                ..actor
            })
        })
    }
}
