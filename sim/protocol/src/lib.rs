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
    /// An array of [`Region`].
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

/// Bytes that the kernel may touch.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
pub struct Region {
    /// A binding table index, [`Region::LOCAL`] or [`Region::GLOBAL`].
    pub space: u32,
    /// If not 0, each thread has this many bytes of its own, by its id, and must write each before it reads it.
    pub thread_bytes: u32,
    pub start: u64,
    pub end: u64,
}

impl Region {
    /// The work-group's local memory.
    pub const LOCAL: u32 = 0x100;
    /// GPU addresses.
    pub const GLOBAL: u32 = 0x101;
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
    /// Which of the watched dispatches, from 0.
    pub dispatch: u32,
    pub group: [u32; 3],
    pub pad: u32,
    pub actor: Actor,
    /// The other side of a race, or a lane that is not at the barrier.
    pub other: Actor,
}

impl Finding {
    pub const OUT_OF_BOUNDS: u32 = 1;
    /// A pixel outside an image. The address holds x, y and z in 21 bits each.
    pub const OUT_OF_IMAGE: u32 = 2;
    pub const NEVER_WRITTEN: u32 = 3;
    pub const RACE: u32 = 4;
    pub const DIVERGENT_BARRIER: u32 = 5;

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
