//! Looks at every access of a watched kernel, for those that are out of bounds, read what was never written, or race.

mod notices;
mod order;
mod races;
mod taint;

use std::ops::Range;
use std::sync::MutexGuard;

use cruller_sim_protocol::{Actor, Finding, GroupId, Region};

use super::Direction;
use crate::statistics::note;
use crate::watch::Watch;
use notices::{ALL_MEMORY, Copies, Said};
use order::{Memory, Touch};
pub(crate) use races::Races;
use taint::{Taint, Taints};

/// Who makes an access.
#[derive(Clone, Copy)]
pub(super) enum Maker {
    /// By its place in the message.
    Lane(usize),
    /// Each enabled lane of the thread, at one address.
    EachLane,
    /// The lanes together, each for a part.
    SubGroup,
}

#[derive(Clone, Copy)]
pub(super) struct Access {
    pub address: u64,
    pub size: usize,
    pub maker: Maker,
    pub direction: Direction,
    /// Where in the registers the value comes from or goes.
    pub register: usize,
}

impl Access {
    fn registers(&self) -> Range<usize> {
        self.register..self.register + self.size
    }
}

/// What the data port knows of the memory that an access goes to.
#[derive(Clone, Copy)]
pub(super) struct Target {
    /// As in [`Region`].
    pub space: u16,
    /// Its host address, unless there is no memory.
    pub host: Option<usize>,
    /// What a store stores.
    pub value: u64,
    /// Whether that is there already.
    pub same: bool,
    /// Whether the dword that it starts in holds the poison.
    pub poisoned: bool,
}

/// The sender of the current message.
#[derive(Clone, Copy, Default)]
struct Sender {
    /// With the lane that is the message's first.
    actor: Actor,
    active: u32,
    thread_id: u64,
    /// What the regions of code say of the instruction.
    flags: u16,
    is_atomic: bool,
}

pub(crate) struct Checker<'a> {
    watch: &'a Watch,
    races: MutexGuard<'a, Races>,
    pub findings: Vec<Finding>,
    pub taints: Taints,
    group: GroupId,
    sender: Sender,
    /// The region of the last access, with this thread's part as its bounds.
    recent: Region,
    /// The taint of each byte of local memory.
    local: Vec<Option<Taint>>,
    /// The same for each thread's own region. Empty until it is used.
    private: Vec<Vec<Option<Taint>>>,
    said: Vec<Said>,
    copies: Copies,
}

impl<'a> Checker<'a> {
    pub(super) fn new(watch: &'a Watch, local_bytes: u32) -> Self {
        Self {
            watch,
            races: crate::process::lock(&watch.races),
            findings: Vec::new(),
            taints: Taints::default(),
            group: GroupId {
                dispatch: watch.dispatches(),
                id: [0; 3],
            },
            sender: Sender::default(),
            recent: Region::default(),
            local: vec![None; local_bytes as usize],
            private: Vec::new(),
            said: Vec::new(),
            copies: Copies::default(),
        }
    }

    /// `threads` has the lanes of each.
    pub fn start_group(&mut self, id: [u32; 3], threads: impl Iterator<Item = u32>) {
        self.group.id = id;
        self.taints.clear();
        self.said.clear();
        self.said.extend(threads.map(Said::of_lanes));
        self.races.order.start_group(self.group, self.said.len());
        self.local.fill(Some(Taint::UNSET));
        self.private.resize(self.said.len(), Vec::new());
        self.private.iter_mut().for_each(Vec::clear);
    }

    pub(super) fn start_message(&mut self, actor: Actor, active: u32, thread_id: u64) {
        let flags = self.watch.flags_of_code(actor.instruction);
        self.sender = Sender {
            actor,
            active,
            thread_id,
            flags,
            is_atomic: false,
        };
        self.recent = Region::default();
    }

    pub(super) fn end_message(&mut self) {
        if self.sender.is_atomic {
            self.races.order.atomic(self.sender.actor.thread as usize);
        }
    }

    /// In a kernel that gives no notices, a fence may be all that is left of a sub-group's barrier.
    pub(super) fn fence(&mut self) {
        if !self
            .watch
            .regions
            .iter()
            .any(|region| region.has(Region::NOTICES))
        {
            let thread = self.sender.actor.thread as usize;
            self.races.order.fence(thread, ALL_MEMORY);
            self.races.order.sub_group_barrier(thread, ALL_MEMORY);
        }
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
            maker: Maker::Lane(lane),
            direction,
            register: 0,
        };
        self.report(self.finding(Finding::OUT_OF_IMAGE, surface.into(), access));
    }

    /// An instruction has used a value, so the read that it came from is a mistake if it is tainted.
    #[inline]
    pub fn confirm(&mut self, taint: Option<Taint>, instruction: u32) {
        if let Some(taint) = taint {
            let read = self.taints.read(taint);
            self.report(Finding {
                other: Actor {
                    instruction,
                    ..read.actor
                },
                ..read
            });
        }
    }

    /// The current message uses some bytes of its sender's registers.
    #[inline]
    pub(super) fn uses(&mut self, bytes: Range<usize>) {
        let actor = self.sender.actor;
        self.confirm(self.taints.about(actor.thread, bytes), actor.instruction);
    }

    /// Whether an access is to be made. One that is out of bounds is reported instead.
    #[inline]
    pub(super) fn permits(&mut self, target: Target, access: Access) -> bool {
        let region = self.region(target.space, access);
        if region.is_some_and(|region| region.has(Region::NOTICES)) {
            self.notice(
                access.address,
                target.value as u32,
                self.lanes(access.maker),
            );
            return false;
        }
        if access.direction != Direction::Write && access.direction != Direction::Read {
            self.sender.is_atomic = true;
        }
        let (Some(region), Some(host)) = (region, target.host) else {
            self.report(self.finding(Finding::OUT_OF_BOUNDS, target.space, access));
            self.receive(access, None);
            return false;
        };
        if target.space == Region::LOCAL || region.thread_bytes != 0 {
            self.follow_bytes(region, access);
        } else {
            self.follow_global(region, target, access);
        }
        if target.space == Region::LOCAL || region.has(Region::SHARED) {
            self.look_for_race(target, host, access);
        }
        true
    }

    #[inline]
    fn region(&mut self, space: u16, access: Access) -> Option<Region> {
        let end = access.address.saturating_add(access.size as u64);
        let holds = |region: &Region| {
            region.space == space && region.start <= access.address && end <= region.end
        };
        if !holds(&self.recent) {
            let own_part = |&region: &Region| match u64::from(region.thread_bytes) {
                0 => region,
                bytes => {
                    let start = region.start + self.sender.thread_id * bytes;
                    Region {
                        start,
                        end: start + bytes,
                        ..region
                    }
                }
            };
            let regions = self.watch.regions.iter().filter(|region| !region.is_ban());
            self.recent = regions.map(own_part).find(holds)?;
        }
        Some(self.recent)
    }

    /// Gives the register that an access fills, if any, a taint.
    #[inline]
    fn receive(&mut self, access: Access, taint: Option<Taint>) {
        if matches!(
            access.direction,
            Direction::Read | Direction::Atomic { returns: true, .. }
        ) {
            let bytes = access.register..access.register + access.size.max(size_of::<u32>());
            self.taints.set(self.sender.actor.thread, bytes, taint);
        }
    }

    /// Moves taints between the registers and local or private memory.
    #[inline]
    fn follow_bytes(&mut self, region: Region, access: Access) {
        let thread = self.sender.actor.thread;
        let memory = match region.thread_bytes {
            0 => &mut self.local[access.address as usize..],
            bytes => {
                let own = &mut self.private[thread as usize];
                own.resize(bytes as usize, Some(Taint::UNSET));
                &mut own[(access.address - region.start) as usize..]
            }
        };
        let memory = &mut memory[..access.size];
        if access.direction == Direction::Write {
            for (byte, register) in memory.iter_mut().zip(access.registers()) {
                *byte = self.taints.of(thread, register);
            }
        } else if memory.iter().all(Option::is_none) {
            self.receive(access, None);
        } else {
            let found = smallvec::SmallVec::<[_; size_of::<u64>()]>::from_slice(memory);
            if access.direction != Direction::Read {
                memory.fill(None);
            }
            self.receive_bytes(region.space, access, &found);
        }
    }

    fn receive_bytes(&mut self, space: u16, access: Access, found: &[Option<Taint>]) {
        let Actor {
            thread,
            instruction,
            ..
        } = self.sender.actor;
        self.receive(access, None);
        for (&taint, register) in found.iter().zip(access.registers()) {
            let taint = match taint {
                Some(Taint::UNSET) => Some(self.taints.raise(self.finding(
                    Finding::NEVER_WRITTEN,
                    space,
                    access,
                ))),
                other => other,
            };
            match access.direction {
                Direction::Read => self.taints.set(thread, register..register + 1, taint),
                _ => self.confirm(taint, instruction),
            }
        }
    }

    /// A read of poison, or one that is banned, gives a taint. A store must have none.
    #[inline]
    fn follow_global(&mut self, region: Region, target: Target, access: Access) {
        let Actor {
            thread,
            instruction,
            ..
        } = self.sender.actor;
        let banned = |flag| {
            let index = self
                .watch
                .ban(flag, target.space, access.address, access.size)?;
            Some(Finding {
                detail: index as u32,
                ..self.finding(Finding::BANNED, target.space, access)
            })
        };
        let unwritten = || {
            (target.poisoned && region.has(Region::POISONED))
                .then(|| self.finding(Finding::NEVER_WRITTEN, target.space, access))
        };
        let bad_read = access
            .direction
            .reads()
            .then(|| banned(Region::BANS_READS).or_else(unwritten));
        let bad_write = (access.direction != Direction::Read).then(|| banned(Region::BANS_WRITES));
        bad_write
            .flatten()
            .into_iter()
            .for_each(|write| self.report(write));
        let taint = bad_read.flatten().map(|read| self.taints.raise(read));
        match access.direction {
            Direction::Read => self.receive(access, taint),
            Direction::Atomic { .. } => {
                self.confirm(taint, instruction);
                self.receive(access, None);
            }
            Direction::Write if self.sender.flags & Region::PADDED != 0 => {}
            Direction::Write => {
                // Setting one element of a vector stores the others back.
                let is_put_back =
                    |taint| target.same && self.taints.read(taint).space == u32::from(target.space);
                let stored = self.taints.about(thread, access.registers());
                self.confirm(stored.filter(|&taint| !is_put_back(taint)), instruction);
            }
        }
    }

    #[inline]
    fn look_for_race(&mut self, target: Target, host: usize, access: Access) {
        let memory = if target.space == Region::LOCAL {
            Memory::Local
        } else {
            Memory::Global
        };
        self.sender.is_atomic |= self.sender.flags & Region::ATOMIC != 0;
        let Sender {
            actor, is_atomic, ..
        } = self.sender;
        let now = Touch {
            tick: self.races.order.now(),
            instruction: actor.instruction,
            lanes: match access.maker {
                Maker::SubGroup => 0,
                maker => self.lanes(maker),
            },
            thread: actor.thread as u8,
            writes: access.direction != Direction::Read,
            atomic: is_atomic,
            copy: self.said[actor.thread as usize].copy,
        };
        match self
            .races
            .touch(memory, host, access.size, now, target.same)
        {
            Ok(None) => {}
            Ok(Some(earlier)) => self.report_race(target.space, access, now, earlier),
            Err(races::Full) => self.report(self.about(Finding::TOO_LARGE, Actor::default())),
        }
    }

    #[cold]
    fn report_race(&mut self, space: u16, access: Access, now: Touch, earlier: Touch) {
        let (other_group, detail) = self.races.order.explain(&earlier);
        let mut race = Finding {
            other_group,
            detail,
            ..self.finding(Finding::RACE, space, access)
        };
        // Where one access stands for several lanes, the two that are named must differ.
        let but = |lanes: u32, lane: u32| match lanes & !(1 << lane) {
            0 => lanes.trailing_zeros() % u32::BITS,
            rest => rest.trailing_zeros(),
        };
        let lane = but(earlier.lanes, race.actor.lane);
        if now.lanes != 0 && lane == race.actor.lane {
            race.actor.lane = but(now.lanes, lane);
        }
        race.other = Actor {
            instruction: earlier.instruction,
            thread: earlier.thread.into(),
            lane,
            writes: earlier.writes.into(),
        };
        self.report(race);
    }

    #[inline]
    fn lanes(&self, maker: Maker) -> u32 {
        match maker {
            Maker::Lane(lane) => 1u32.rotate_left(self.sender.actor.lane + lane as u32),
            Maker::EachLane | Maker::SubGroup => self.sender.active,
        }
    }

    /// The first of some lanes of the sender.
    fn actor(&self, lanes: u32, writes: bool) -> Actor {
        Actor {
            lane: lanes.trailing_zeros() % u32::BITS,
            writes: writes.into(),
            ..self.sender.actor
        }
    }

    fn about(&self, kind: u32, actor: Actor) -> Finding {
        Finding {
            kind,
            group: self.group,
            other_group: self.group,
            actor,
            ..Default::default()
        }
    }

    fn finding(&self, kind: u32, space: u16, access: Access) -> Finding {
        let actor = self.actor(
            self.lanes(access.maker),
            access.direction != Direction::Read,
        );
        Finding {
            space: space.into(),
            address: access.address,
            size: access.size as u32,
            ..self.about(kind, actor)
        }
    }

    #[cold]
    fn report(&mut self, finding: Finding) {
        note(&mut self.findings, finding);
    }
}
