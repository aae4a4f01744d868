//! Which accesses of a launch are ordered, by barriers, by waits for copies, or by atomic operations.
//!
//! Work-groups run one after another, and one counter ticks at everything that can order accesses. An access is
//! before an event if its tick is not above the event's.

use cruller_sim_protocol::{Finding, GroupId, Notice};

/// The two kinds of memory that a fence can name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Memory {
    Local,
    Global,
}

/// A tick for each [`Memory`].
#[derive(Clone, Copy, Default)]
struct Ticks([u32; 2]);

impl Ticks {
    fn set(&mut self, flags: u32, tick: u32) {
        for (own, flag) in self.0.iter_mut().zip([Notice::LOCAL, Notice::GLOBAL]) {
            *own = if flags & flag != 0 { tick } else { *own };
        }
    }

    fn of(self, memory: Memory) -> u32 {
        self.0[memory as usize]
    }
}

/// An access, as it is remembered.
#[derive(Clone, Copy, Default)]
pub(super) struct Touch {
    /// 0 for none.
    pub tick: u32,
    pub instruction: u32,
    /// The lanes that made it, or 0 for their sub-group as one.
    pub lanes: u32,
    pub thread: u8,
    pub writes: bool,
    pub atomic: bool,
    /// One more than the number of the asynchronous copy that it is part of, or 0.
    pub copy: u8,
}

#[derive(Clone, Copy, Default)]
struct Thread {
    /// Its last sub-group barrier.
    met: Ticks,
    fenced: Ticks,
    /// The last fence that an atomic operation has followed.
    released: Ticks,
    /// Its last atomic operation.
    acquired: u32,
}

#[derive(Clone, Copy, Default)]
struct Group {
    start: u32,
    id: GroupId,
    /// The latest release of global memory among its threads.
    released: u32,
}

#[derive(Default)]
pub(super) struct Order {
    tick: u32,
    earlier: Vec<Group>,
    group: Group,
    threads: Vec<Thread>,
    barrier: Ticks,
    any_barrier: u32,
    copies_ended: [u32; u32::BITS as usize],
    /// Whether the group has made an atomic operation.
    acquired: bool,
}

impl Order {
    pub fn now(&self) -> u32 {
        self.tick
    }

    /// The tick of an event. Once the ticks are used up, everything counts as ordered.
    fn event(&mut self) -> u32 {
        let next = self.tick.saturating_add(1);
        std::mem::replace(&mut self.tick, next)
    }

    pub fn start_group(&mut self, id: GroupId, threads: usize) {
        self.event();
        let group = Group {
            start: self.tick,
            id,
            released: 0,
        };
        self.earlier.push(std::mem::replace(&mut self.group, group));
        self.threads.clear();
        self.threads.resize(threads, Thread::default());
        self.acquired = false;
    }

    /// `copies` has a bit for each that ends here.
    pub fn barrier(&mut self, flags: u32, copies: u32) {
        self.any_barrier = self.event();
        self.barrier.set(flags, self.any_barrier);
        for copy in crate::eu::lanes_of(copies) {
            self.copies_ended[copy] = self.any_barrier;
        }
    }

    pub fn fence(&mut self, thread: usize, flags: u32) {
        let tick = self.event();
        self.threads[thread].fenced.set(flags, tick);
    }

    pub fn sub_group_barrier(&mut self, thread: usize, flags: u32) {
        let tick = self.event();
        self.threads[thread].met.set(flags, tick);
    }

    /// Any atomic operation is taken to hand on what came before its thread's last fence, to any that follows.
    /// So locks and flags raise no report, at the price of some races in kernels that use fences and atomics.
    pub fn atomic(&mut self, thread: usize) {
        let thread = &mut self.threads[thread];
        thread.released = thread.fenced;
        thread.acquired = self.tick;
        self.group.released = self.group.released.max(thread.fenced.of(Memory::Global));
        self.acquired = true;
    }

    fn group_of(&self, touch: &Touch) -> &Group {
        if touch.tick >= self.group.start {
            return &self.group;
        }
        &self.earlier[self
            .earlier
            .partition_point(|group| group.start <= touch.tick)
            - 1]
    }

    #[inline]
    pub fn is_before(&self, earlier: &Touch, now: &Touch, memory: Memory) -> bool {
        if earlier.tick < self.group.start {
            return earlier.tick == 0
                || memory == Memory::Local
                || (self.acquired && earlier.tick <= self.group_of(earlier).released);
        }
        if let Some(copy) = earlier.copy.checked_sub(1) {
            return earlier.copy == now.copy
                || earlier.tick <= self.copies_ended[usize::from(copy)];
        }
        if earlier.tick <= self.barrier.of(memory) {
            return true;
        }
        let theirs = &self.threads[usize::from(earlier.thread)];
        let is_one_actor = earlier.lanes == 0
            || now.lanes == 0
            || (earlier.lanes == now.lanes && now.lanes.is_power_of_two());
        (earlier.thread == now.thread
            && ((is_one_actor && now.copy == 0) || earlier.tick <= theirs.met.of(memory)))
            || (earlier.tick <= theirs.released.of(memory)
                && earlier.tick < self.threads[usize::from(now.thread)].acquired)
    }

    /// The group of an access that races with the present one, and the detail of that finding.
    pub fn explain(&self, earlier: &Touch) -> (GroupId, u32) {
        let detail = match earlier.tick {
            tick if tick < self.group.start => 0,
            _ if earlier.copy != 0 => Finding::IN_COPY,
            tick if tick <= self.any_barrier => Finding::OTHER_FLAGS,
            _ => 0,
        };
        (self.group_of(earlier).id, detail)
    }
}
