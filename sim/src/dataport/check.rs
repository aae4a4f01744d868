//! Looks at every access of a watched kernel, for those that are out of bounds, read what was never written, or race.

use cruller_i915::watch::{Actor, Finding, Region};

use super::Direction;
use crate::statistics::note;

/// The lane that last did something to a byte of local memory.
#[derive(Clone, Copy, Default)]
struct Touch {
    /// [`Checker::epoch`] at the time; 0 for never.
    epoch: u32,
    instruction: u32,
    /// The fences that its thread had passed.
    fences: u16,
    thread: u8,
    lane: u8,
    atomic: bool,
}

/// What has happened to a byte of local memory.
#[derive(Clone, Copy, Default)]
struct Cell {
    write: Touch,
    /// Two different readers are enough: a writer can be only one of them.
    reads: [Touch; 2],
}

#[derive(Clone, Default)]
struct ThreadHistory {
    fences: u16,
    /// For each byte of the thread's own region, whether it was written.
    written: Vec<bool>,
}

/// One lane's access.
#[derive(Clone, Copy)]
pub(super) struct Access {
    /// As in [`Region`].
    pub space: u32,
    pub address: u64,
    pub size: usize,
    pub lane: usize,
    pub direction: Direction,
    /// Whether a write stores what is there already. Many work-items may store the same value.
    pub same: bool,
    /// False for a GPU address where no object is.
    pub mapped: bool,
}

pub(crate) struct Checker<'a> {
    regions: &'a [Region],
    pub findings: Vec<Finding>,
    group: [u32; 3],
    /// Rises with each group and each barrier. Accesses in different epochs cannot race.
    epoch: u32,
    /// The epoch in which the group started.
    first_epoch: u32,
    local: Vec<Cell>,
    threads: Vec<ThreadHistory>,
    /// The sender of the current message, with the lane that is its first.
    sender: Actor,
    thread_id: u64,
}

impl<'a> Checker<'a> {
    pub(super) fn new(regions: &'a [Region], local_bytes: u32) -> Self {
        Self {
            regions,
            findings: Vec::new(),
            group: [0; 3],
            epoch: 0,
            first_epoch: 0,
            local: vec![Cell::default(); local_bytes as usize],
            threads: Vec::new(),
            sender: Actor::default(),
            thread_id: 0,
        }
    }

    pub(super) fn start_group(&mut self, group: [u32; 3]) {
        self.pass_barrier();
        (self.group, self.first_epoch) = (group, self.epoch);
        self.threads.iter_mut().for_each(|thread| thread.written.fill(false));
    }

    pub fn pass_barrier(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
    }

    pub(super) fn start_message(&mut self, sender: Actor, thread_id: u64) {
        (self.sender, self.thread_id) = (sender, thread_id);
        if self.threads.len() <= sender.thread as usize {
            self.threads.resize(sender.thread as usize + 1, ThreadHistory::default());
        }
    }

    /// A fence orders the lanes of one thread, which is all that a sub-group's barrier comes to.
    pub(super) fn fence(&mut self) {
        let fences = &mut self.threads[self.sender.thread as usize].fences;
        *fences = fences.wrapping_add(1);
    }

    pub fn divergent_barrier(&mut self, actor: Actor, other: Actor) {
        note(
            &mut self.findings,
            Finding { kind: Finding::DIVERGENT_BARRIER, group: self.group, actor, other, ..Default::default() },
        );
    }

    pub(super) fn outside_image(&mut self, surface: u8, at: [u32; 3], lane: usize, direction: Direction) {
        let field = |coordinate: &u32| u64::from(*coordinate) & ((1 << Finding::COORDINATE_BITS) - 1);
        let address = at.iter().rev().fold(0, |address, each| address << Finding::COORDINATE_BITS | field(each));
        let access = Access { space: surface.into(), address, size: 0, lane, direction, same: false, mapped: false };
        self.report(Finding::OUT_OF_IMAGE, access, Actor::default());
    }

    /// Whether an access is in bounds. If not, it is reported and must not be made.
    pub(super) fn permits(&mut self, access: Access) -> bool {
        let Access { space, address, size, .. } = access;
        let start = self.regions.iter().filter(|region| region.space == space).find_map(|region| {
            let own = region.start + self.thread_id * u64::from(region.thread_bytes);
            let end = if region.thread_bytes == 0 { region.end } else { own + u64::from(region.thread_bytes) };
            (own <= address && address.saturating_add(size as u64) <= end).then_some((own, region.thread_bytes))
        });
        let start = start.filter(|_| access.mapped);
        match start {
            None => self.report(Finding::OUT_OF_BOUNDS, access, Actor::default()),
            Some((_, 0)) => {}
            Some((start, bytes)) => self.private(access, (address - start) as usize, bytes as usize),
        }
        start.is_some()
    }

    /// Padding is copied along with its struct, so only an element with no written byte at all counts as unwritten.
    fn private(&mut self, access: Access, offset: usize, bytes: usize) {
        let written = &mut self.threads[self.sender.thread as usize].written;
        written.resize(bytes, false);
        let written = &mut written[offset..offset + access.size];
        if access.direction == Direction::Write {
            written.fill(true);
        } else if !written.contains(&true) {
            self.report(Finding::NEVER_WRITTEN, access, Actor::default());
        }
    }

    /// Notes an access that lies inside local memory.
    pub(super) fn local(&mut self, access: Access) {
        let now = Touch {
            epoch: self.epoch,
            instruction: self.sender.instruction,
            fences: self.threads[self.sender.thread as usize].fences,
            thread: self.sender.thread as u8,
            lane: self.lane(access.lane) as u8,
            atomic: matches!(access.direction, Direction::Atomic { .. }),
        };
        let unordered = |earlier: &Touch| {
            let ordered = earlier.thread == now.thread && (earlier.lane == now.lane || earlier.fences != now.fences);
            earlier.epoch == now.epoch && !ordered && !(earlier.atomic && now.atomic)
        };
        let (mut written, mut race) = (false, None);
        for cell in &mut self.local[access.address as usize..][..access.size] {
            written |= cell.write.epoch >= self.first_epoch;
            if unordered(&cell.write) && !access.same {
                race = Some((cell.write, true));
            }
            if access.direction == Direction::Read {
                let [first, _] = cell.reads;
                cell.reads
                    [usize::from(first.epoch == now.epoch && (first.thread, first.lane) != (now.thread, now.lane))] =
                    now;
            } else {
                race = race.or(cell.reads.iter().find(|read| unordered(read)).map(|&read| (read, false)));
                cell.write = now;
            }
        }
        if let Some((Touch { instruction, thread, lane, .. }, writes)) = race {
            let other = Actor { instruction, thread: thread.into(), lane: lane.into(), writes: writes.into() };
            self.report(Finding::RACE, access, other);
        }
        if !written && access.direction.reads() {
            self.report(Finding::NEVER_WRITTEN, access, Actor::default());
        }
    }

    fn lane(&self, within_message: usize) -> u32 {
        self.sender.lane + within_message as u32
    }

    #[cold]
    fn report(&mut self, kind: u32, access: Access, other: Actor) {
        let Access { space, address, size, lane, direction, .. } = access;
        let actor = Actor { lane: self.lane(lane), writes: (direction != Direction::Read).into(), ..self.sender };
        let finding =
            Finding { kind, space, address, size: size as u32, group: self.group, actor, other, ..Default::default() };
        note(&mut self.findings, finding);
    }
}
