//! What a dispatch executed, for `CRULLER_SIM_STATS`.

use crate::eu::Launch;
use crate::log::Log;

/// Sums over threads, for one instruction or for all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts {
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
    /// The lanes that the execution mask enabled, of those that it could have.
    pub enabled_lanes: u64,
    pub lanes: u64,
}

impl std::ops::AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.instructions += other.instructions;
        self.slots += other.slots;
        self.sends += other.sends;
        self.lines += other.lines;
        self.scratch += other.scratch;
        self.cycles += other.cycles;
        self.enabled_lanes += other.enabled_lanes;
        self.lanes += other.lanes;
    }
}

/// What some of a dispatch's work-groups have done.
#[derive(Debug, Default)]
pub(crate) struct Tally {
    /// For each instruction of the kernel; empty unless counting.
    pub counts: Vec<Counts>,
}

impl Tally {
    pub fn merge(&mut self, other: Self) {
        self.counts.resize(self.counts.len().max(other.counts.len()), Counts::default());
        self.counts.iter_mut().zip(other.counts).for_each(|(sum, each)| *sum += each);
    }

    pub fn total(&self) -> Counts {
        let mut total = Counts::default();
        self.counts.iter().for_each(|&each| total += each);
        total
    }
}

/// Appends a dispatch's line, if the user asked for statistics.
pub(crate) fn record(launch: &Launch, tally: &Tally) {
    Log(launch.options.statistics.clone()).append(|| {
        let Counts { instructions, slots, sends, lines, scratch, cycles, .. } = tally.total();
        format!(
            "{{\"instructions\":{instructions},\"slots\":{slots},\"sends\":{sends},\"lines\":{lines},\
             \"scratch\":{scratch},\"cycles\":{cycles},\"simd\":{}}}",
            launch.simd
        )
    });
}
