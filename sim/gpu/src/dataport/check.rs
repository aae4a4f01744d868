//! Looks at every access of a watched kernel, for those that are out of bounds, read what was never written, or race.

use cruller_sim_protocol::{Actor, Finding, Region};

use super::Direction;
use super::taint::{Taint, Taints};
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
    /// Whether the last write only copied what was never written.
    undefined: bool,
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
    pub address: u64,
    pub size: usize,
    pub lane: usize,
    pub direction: Direction,
    /// Where in the registers the value comes from or goes.
    pub register: usize,
}

impl Access {
    fn registers(&self) -> std::ops::Range<usize> {
        self.register..self.register + self.size
    }
}

/// What the data port knows of the memory that an access goes to.
#[derive(Clone, Copy)]
pub(super) struct Target {
    /// As in [`Region`].
    pub space: u32,
    /// False where there is no memory.
    pub exists: bool,
    /// Whether a write stores what is there already. Many work-items may store the same value.
    pub same: bool,
}

pub(crate) struct Checker<'a> {
    regions: &'a [Region],
    pub findings: Vec<Finding>,
    pub taints: Taints,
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
            taints: Taints::default(),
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
        self.taints.clear();
        self.group = group;
        self.first_epoch = self.epoch;
        self.threads
            .iter_mut()
            .for_each(|thread| thread.written.fill(false));
    }

    pub fn pass_barrier(&mut self) {
        self.epoch = self.epoch.wrapping_add(1);
    }

    pub(super) fn start_message(&mut self, sender: Actor, thread_id: u64) {
        self.sender = sender;
        self.thread_id = thread_id;
        if self.threads.len() <= sender.thread as usize {
            self.threads
                .resize(sender.thread as usize + 1, ThreadHistory::default());
        }
    }

    /// A fence orders the lanes of one thread, which is all that a sub-group's barrier comes to.
    pub(super) fn fence(&mut self) {
        let fences = &mut self.threads[self.sender.thread as usize].fences;
        *fences = fences.wrapping_add(1);
    }

    pub fn divergent_barrier(&mut self, actor: Actor, other: Actor) {
        self.report(Finding {
            kind: Finding::DIVERGENT_BARRIER,
            group: self.group,
            actor,
            other,
            ..Default::default()
        });
    }

    pub(super) fn outside_image(
        &mut self,
        surface: u8,
        at: [u32; 3],
        lane: usize,
        direction: Direction,
    ) {
        let field =
            |coordinate: &u32| u64::from(*coordinate) & ((1 << Finding::COORDINATE_BITS) - 1);
        let address = at.iter().rev().fold(0, |address, each| {
            address << Finding::COORDINATE_BITS | field(each)
        });
        let access = Access {
            address,
            size: 0,
            lane,
            direction,
            register: 0,
        };
        self.report(self.finding(Finding::OUT_OF_IMAGE, surface.into(), access));
    }

    /// A value has been used, so the read that it came from is a mistake if it is tainted.
    #[inline]
    pub fn confirm(&mut self, taint: Option<Taint>) {
        if let Some(taint) = taint {
            self.report(self.taints.read(taint));
        }
    }

    /// The current message uses some bytes of its sender's registers.
    pub(super) fn uses(&mut self, bytes: std::ops::Range<usize>) {
        self.confirm(self.taints.about(self.sender.thread, bytes));
    }

    /// Whether an access is in bounds. If not, it is reported and must not be made.
    pub(super) fn permits(&mut self, target: Target, access: Access) -> bool {
        let Access {
            address,
            size,
            direction,
            ..
        } = access;
        let thread = self.sender.thread;
        let region = self
            .regions
            .iter()
            .filter(|region| region.space == target.space)
            .find_map(|region| {
                let own = region.start + self.thread_id * u64::from(region.thread_bytes);
                let end = if region.thread_bytes == 0 {
                    region.end
                } else {
                    own + u64::from(region.thread_bytes)
                };
                (own <= address && address.saturating_add(size as u64) <= end)
                    .then_some((own, region.thread_bytes))
            });
        let region = region.filter(|_| target.exists);
        let stored = self
            .taints
            .about(thread, access.registers())
            .filter(|_| direction == Direction::Write);
        // An element that is partly padding may be computed with, so any written byte will do.
        let written = match region {
            None => {
                self.report(self.finding(Finding::OUT_OF_BOUNDS, target.space, access));
                true
            }
            Some(_) if target.space == Region::LOCAL => {
                self.local(access, target.same, stored.is_some())
            }
            Some((_, 0)) => {
                self.confirm(stored);
                true
            }
            Some((start, bytes)) => {
                let written = &mut self.threads[thread as usize].written;
                written.resize(bytes as usize, false);
                let written = &mut written[(address - start) as usize..][..size];
                if direction == Direction::Write {
                    written.fill(stored.is_none());
                }
                written.contains(&true)
            }
        };
        let unwritten = (!written && direction.reads())
            .then(|| self.finding(Finding::NEVER_WRITTEN, target.space, access));
        match direction {
            Direction::Read => {
                let taint = unwritten.map(|read| self.taints.raise(read));
                self.taints.set(
                    thread,
                    access.register..access.register + size.max(4),
                    taint,
                );
            }
            Direction::Atomic { returns, .. } => {
                unwritten.into_iter().for_each(|read| self.report(read));
                self.taints.set(
                    thread,
                    if returns { access.registers() } else { 0..0 },
                    None,
                );
            }
            Direction::Write => {}
        }
        region.is_some()
    }

    /// Notes an access that lies inside local memory, and says whether any of its bytes had been written.
    fn local(&mut self, access: Access, same: bool, undefined: bool) -> bool {
        let now = Touch {
            epoch: self.epoch,
            instruction: self.sender.instruction,
            fences: self.threads[self.sender.thread as usize].fences,
            thread: self.sender.thread as u8,
            lane: self.lane(access.lane) as u8,
            atomic: matches!(access.direction, Direction::Atomic { .. }),
        };
        let unordered = |earlier: &Touch| {
            let ordered = earlier.thread == now.thread
                && (earlier.lane == now.lane || earlier.fences != now.fences);
            earlier.epoch == now.epoch && !ordered && !(earlier.atomic && now.atomic)
        };
        let mut written = false;
        let mut race = None;
        for cell in &mut self.local[access.address as usize..][..access.size] {
            written |= cell.write.epoch >= self.first_epoch && !cell.undefined;
            if unordered(&cell.write) && !same {
                race = Some((cell.write, true));
            }
            if access.direction == Direction::Read {
                let [first, _] = cell.reads;
                let second = first.epoch == now.epoch
                    && (first.thread, first.lane) != (now.thread, now.lane);
                cell.reads[usize::from(second)] = now;
            } else {
                race = race.or(cell
                    .reads
                    .iter()
                    .find(|read| unordered(read))
                    .map(|&read| (read, false)));
                cell.write = now;
                cell.undefined = undefined;
            }
        }
        if let Some((
            Touch {
                instruction,
                thread,
                lane,
                ..
            },
            writes,
        )) = race
        {
            let other = Actor {
                instruction,
                thread: thread.into(),
                lane: lane.into(),
                writes: writes.into(),
            };
            self.report(Finding {
                other,
                ..self.finding(Finding::RACE, Region::LOCAL, access)
            });
        }
        written
    }

    fn lane(&self, within_message: usize) -> u32 {
        self.sender.lane + within_message as u32
    }

    fn finding(&self, kind: u32, space: u32, access: Access) -> Finding {
        let Access {
            address,
            size,
            lane,
            direction,
            ..
        } = access;
        let actor = Actor {
            lane: self.lane(lane),
            writes: (direction != Direction::Read).into(),
            ..self.sender
        };
        Finding {
            kind,
            space,
            address,
            size: size as u32,
            group: self.group,
            actor,
            ..Default::default()
        }
    }

    #[cold]
    fn report(&mut self, finding: Finding) {
        note(&mut self.findings, finding);
    }
}
