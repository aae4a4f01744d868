//! Requests that only the simulator knows: a driver has it check or profile a kernel, or explain a fault.
//!
//! The simulator knows nothing of OpenCL. It is told which bytes a kernel may touch, and answers by instruction,
//! work-group, thread and lane. Linux refuses them with `EINVAL`.

#![forbid(unsafe_code)]

use bytemuck::{Pod, Zeroable};
use cruller_i915::request::{BOTH, I915, WRITE};

cruller_i915::requests! {
    /// The requests, numbered at the far end of i915's range.
    enum SimRequest;
    SimWatch = I915 + 0x5d, WRITE, "SIM_WATCH";
    SimReport = I915 + 0x5e, BOTH, "SIM_REPORT";
    SimFault = I915 + 0x5f, BOTH, "SIM_FAULT";
}

/// Asks why a context's last failed batch failed.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct SimFault {
    pub ctx_id: u32,
    /// Goes in as the room at `text`, and comes back as the bytes written: 0 for no fault.
    pub length: u32,
    /// Where the UTF-8 text goes.
    pub text: u64,
}

/// Watches all dispatches of one kernel from now on, and drops what was gathered before. No flags ends the watch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct SimWatch {
    pub flags: u32,
    pub pad: u32,
    /// The kernel's machine code.
    pub code: u64,
    /// An array of [`Region`]. Those of code come last, in order.
    pub regions: u64,
    pub code_length: u32,
    pub region_count: u32,
}

impl SimWatch {
    pub const CHECK: u32 = 1;
    pub const PROFILE: u32 = 2;
}

/// Fetches what has been gathered. Each count goes in as the room in its array, and comes back as the whole number.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct SimReport {
    /// An array of [`Finding`].
    pub findings: u64,
    /// An array of [`Counts`], one for each instruction in order.
    pub counts: u64,
    pub finding_count: u32,
    pub instruction_count: u32,
}

/// Bytes that the kernel may touch, or with a ban among its flags, may not.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Region {
    /// A binding table index, [`Region::LOCAL`], [`Region::GLOBAL`] or [`Region::CODE`].
    pub space: u16,
    pub flags: u16,
    /// If not 0, each thread has this many bytes of its own, by its id, and must write each before it reads it.
    pub thread_bytes: u32,
    pub start: u64,
    pub end: u64,
}

impl Region {
    /// The work-group's local memory.
    pub const LOCAL: u16 = 0x100;
    /// GPU addresses.
    pub const GLOBAL: u16 = 0x101;
    /// Offsets in the kernel's code. The flags are about the accesses of those instructions.
    pub const CODE: u16 = 0x102;

    /// A store here is a [`Notice`].
    pub const NOTICES: u16 = 1;
    /// The kernel may write it, so its accesses can race.
    pub const SHARED: u16 = 2;
    /// Each dword that nothing has written holds [`POISON`].
    pub const POISONED: u16 = 4;
    pub const BANS_READS: u16 = 8;
    pub const BANS_WRITES: u16 = 0x10;
    /// Loads and stores that count as atomic operations.
    pub const ATOMIC: u16 = 0x20;
    /// Stores that may copy padding.
    pub const PADDED: u16 = 0x40;

    #[inline]
    pub fn has(&self, flags: u16) -> bool {
        self.flags & flags != 0
    }

    #[inline]
    pub fn is_ban(&self) -> bool {
        self.has(Self::BANS_READS | Self::BANS_WRITES)
    }
}

/// A signalling NaN, which arithmetic neither makes nor passes on.
pub const POISON: u32 = 0x7fba_dbad;

/// What a kernel says of itself, by storing a dword at [`Notice::offset`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    /// With [`Notice::LOCAL`] and [`Notice::GLOBAL`] as bits. A barrier covers what the last fence before it names.
    Fence,
    /// The lanes of a thread have met. The value is as for a fence.
    SubGroupBarrier,
    /// Every lane of the group must say this, and with the same value.
    Same,
    /// The accesses from here to [`Notice::Copied`] are the asynchronous copy with this number, which is below 32.
    Copy,
    Copied,
    /// The next barrier ends the copies whose numbers are set as bits.
    Wait,
    /// The kernel has found a mistake by itself. The value is signed.
    Complaint,
}

impl Notice {
    pub const ALL: [Self; 7] = [
        Self::Fence,
        Self::SubGroupBarrier,
        Self::Same,
        Self::Copy,
        Self::Copied,
        Self::Wait,
        Self::Complaint,
    ];
    pub const BYTES: u64 = size_of::<[u32; Self::ALL.len()]>() as u64;
    pub const LOCAL: u32 = 1;
    pub const GLOBAL: u32 = 2;

    pub fn offset(self) -> u64 {
        self as u64 * size_of::<u32>() as u64
    }
}

/// Stands right before a kernel's code, and after its name.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
pub struct Label {
    pub name_bytes: u32,
    pub magic: [u8; 12],
}

impl Label {
    pub const MAGIC: [u8; 12] = *b"cruller-name";
}

/// One lane at one instruction.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Actor {
    /// Bytes from the start of the kernel.
    pub instruction: u32,
    /// The thread's number in its work-group.
    pub thread: u32,
    pub lane: u32,
    /// 1 if it writes.
    pub writes: u32,
}

/// The first time that one instruction made one kind of mistake.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Finding {
    pub kind: u32,
    /// As in [`Region`].
    pub space: u32,
    pub address: u64,
    pub size: u32,
    /// The kind says what this is.
    pub detail: u32,
    pub group: GroupId,
    pub actor: Actor,
    /// The other side of a race, the use of a value, or a lane that does not do what `actor` does.
    pub other: Actor,
    pub other_group: GroupId,
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct GroupId {
    /// Which of the watched dispatches, from 0.
    pub dispatch: u32,
    pub id: [u32; 3],
}

impl Finding {
    pub const OUT_OF_BOUNDS: u32 = 1;
    /// A pixel outside an image. The address holds x, y and z in 21 bits each.
    pub const OUT_OF_IMAGE: u32 = 2;
    pub const NEVER_WRITTEN: u32 = 3;
    /// The detail is 0, [`Finding::OTHER_FLAGS`] or [`Finding::IN_COPY`].
    pub const RACE: u32 = 4;
    /// The other lane is at no barrier if its instruction is the actor's. The detail is 0 or [`Finding::OTHER_FLAGS`].
    pub const DIVERGENT_BARRIER: u32 = 5;
    /// The detail is the index of the region that bans the access.
    pub const BANNED: u32 = 6;
    /// A [`Notice::Complaint`], whose value is the detail.
    pub const COMPLAINT: u32 = 7;
    /// A [`Notice::Same`] that was not.
    pub const DIVERGENT_COPY: u32 = 8;
    /// A group ended while a copy was under way.
    pub const NO_WAIT: u32 = 9;
    /// The kernel touches too much memory for all its races to be found.
    pub const TOO_LARGE: u32 = 10;

    /// The two did pass a barrier, but not one with the right flags.
    pub const OTHER_FLAGS: u32 = 1;
    /// The other side is an asynchronous copy that nobody has waited for.
    pub const IN_COPY: u32 = 2;

    /// Bits for each coordinate of a pixel.
    pub const COORDINATE_BITS: u32 = 21;
}

/// Sums over threads, for one instruction or for many.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Counts {
    pub instructions: u64,
    /// For each instruction, the registers that its widest operand fills, and at least one.
    pub slots: u64,
    pub sends: u64,
    /// For each memory message, the distinct 64-byte lines that it touches.
    pub lines: u64,
    /// Bytes moved to and from scratch space.
    pub scratch: u64,
    /// An estimate: how long each thread would take with an execution unit to itself.
    pub cycles: u64,
    /// The lanes that the execution mask enabled, of the `lanes` that it could have.
    pub enabled_lanes: u64,
    pub lanes: u64,
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        let sums: &mut [u64; 8] = bytemuck::cast_mut(self);
        sums.iter_mut()
            .zip(bytemuck::cast::<_, [u64; 8]>(other))
            .for_each(|(sum, each)| *sum += each);
    }
}

impl std::iter::Sum for Counts {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        let mut total = Self::default();
        all.for_each(|each| total += each);
        total
    }
}
