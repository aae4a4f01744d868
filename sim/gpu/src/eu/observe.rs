//! Operations that only look on: they count instructions, estimate cycles, and follow values for the checker.

use std::ops::Range;

use cruller_instructions::{GRF_BYTES, Instruction, Opcode};
use cruller_platforms::Platform;
use smallvec::SmallVec;

use super::group::Group;
use super::kernel::{Action, Step};
use super::operand::{Operand, Place};
use super::program::Flow;
use super::thread::{FlagBits, Thread, at, first_lanes, lanes_of};

/// The scoreboard has an entry for each 32 bytes of registers, and after those one for each half of a flag.
const REGISTERS: usize = at::DISCARDED as usize / GRF_BYTES;
const ENTRIES: usize = REGISTERS + 4;

type Entries = SmallVec<[Range<u8>; 4]>;

/// What executing an instruction costs, and what it must wait for.
pub(super) struct Cost {
    slots: u32,
    issue: u32,
    latency: u32,
    reads: Entries,
    writes: Entries,
}

impl Cost {
    pub fn of(platform: &Platform, step: &Step) -> Self {
        let instruction = &step.instruction;
        let timing = cruller_instructions::timing(platform.generation, instruction);
        let mut reads = Entries::new();
        let mut writes = Entries::new();
        let mut latency = timing.latency;
        let mut bytes = 0;
        match &step.action {
            Action::Arithmetic(operands) => {
                let widest = operands
                    .sources()
                    .chain([&operands.dst])
                    .map(|operand| operand.ty.size())
                    .max();
                bytes = usize::from(operands.lanes) * widest.unwrap_or(0);
                let entries = |operand: &Operand| match operand.place {
                    Place::Indirect { .. } => Some(entries(at::ADDRESS..at::ADDRESS + 1)),
                    _ => operand.extent(operands.lanes).map(entries),
                };
                reads.extend(operands.sources().filter_map(entries));
                writes.extend(entries(&operands.dst));
                if instruction.opcode.reads_accumulator() {
                    reads.extend(entries(&operands.accumulator));
                }
                if instruction.opcode.writes_accumulator() || instruction.options.acc_write {
                    writes.extend(entries(&operands.accumulator));
                }
                writes.extend(instruction.sets_flag().then(|| flag_entries(instruction)));
            }
            Action::Send(send) => {
                // A message's operands are dwords, whichever type its compiler wrote down.
                bytes = usize::from(instruction.exec_size) * 4;
                if let Some(send) = send {
                    reads.extend(send.envelope.parts.iter().cloned().map(entries));
                    writes.push(entries(send.envelope.response.clone()));
                    latency += send.latency(platform);
                }
            }
            _ => {}
        }
        reads.extend(instruction.predicate.map(|_| flag_entries(instruction)));
        Self {
            slots: bytes.div_ceil(GRF_BYTES).max(1) as u32,
            issue: timing.issue,
            latency,
            reads,
            writes,
        }
    }
}

fn entries(bytes: Range<u16>) -> Range<u8> {
    let (first, unit) = if (at::FLAGS..at::SPARE_FLAG).contains(&bytes.start) {
        (at::FLAGS, 2)
    } else {
        (0, 32)
    };
    let base = if first == 0 { 0 } else { REGISTERS as u16 };
    let entry = |index: u16| (base + index).min(ENTRIES as u16) as u8;
    entry((bytes.start - first) / unit)..entry((bytes.end - first).div_ceil(unit))
}

fn flag_entries(instruction: &Instruction) -> Range<u8> {
    let flag = FlagBits::from(instruction.flag);
    let first = flag.register + u16::from((flag.shift + instruction.channel_offset) % 32 / 8);
    entries(first..first + u16::from(instruction.exec_size.div_ceil(8)))
}

/// When a thread can issue again, and when each of its registers is ready.
#[derive(Default)]
pub(super) struct Scoreboard {
    now: u64,
    ready: Vec<u64>,
}

impl Scoreboard {
    /// Starts a thread. Time runs on, so nothing that an earlier one wrote is still awaited.
    pub fn restart(&mut self) {
        self.ready.resize(ENTRIES, 0);
        self.now = self.ready.iter().copied().fold(self.now, u64::max);
    }

    /// Issues an instruction as soon as its registers allow, and returns the cycles since the last one.
    fn issue(&mut self, cost: &Cost) -> u64 {
        fn each(ranges: &Entries) -> impl Iterator<Item = usize> {
            ranges.iter().cloned().flatten().map(usize::from)
        }
        let start = each(&cost.reads)
            .chain(each(&cost.writes))
            .map(|entry| self.ready[entry])
            .fold(self.now, u64::max);
        each(&cost.writes).for_each(|entry| self.ready[entry] = start + u64::from(cost.latency));
        let before = std::mem::replace(&mut self.now, start + u64::from(cost.issue));
        self.now - before
    }
}

/// Counts the instruction that is about to run.
pub(super) extern "C" fn count(thread: &mut Thread, index: usize, group: &mut Group) -> Flow {
    let kernel = group.launch.kernel;
    let Step {
        instruction,
        action,
        ..
    } = &kernel.steps[index];
    let cost = &kernel.costs[index];
    let counts = &mut group.tally.counts[index];
    counts.instructions += 1;
    counts.slots += u64::from(cost.slots);
    counts.sends += u64::from(matches!(action, Action::Send(_)));
    counts.cycles += thread.scoreboard.issue(cost);
    if !instruction.no_mask {
        let lanes = match action {
            Action::Arithmetic(operands) => operands.lanes,
            _ => instruction.exec_size,
        };
        counts.enabled_lanes +=
            u64::from((thread.mask_of(instruction) & first_lanes(lanes)).count_ones());
        counts.lanes += u64::from(lanes);
    }
    Flow::On
}

/// Tells the checker what the arithmetic instruction that is about to run does with tainted values: one that
/// sets a flag uses them, and any other passes them on.
pub(super) extern "C" fn follow_taints(
    thread: &mut Thread,
    index: usize,
    group: &mut Group,
) -> Flow {
    if !group
        .port
        .checker
        .as_ref()
        .is_some_and(|checker| checker.taints.any(thread.index))
    {
        return Flow::On;
    }
    group.attempt(thread, |thread, group| {
        let Step {
            instruction,
            action,
            offset,
            ..
        } = &group.launch.kernel.steps[index];
        let (Action::Arithmetic(operands), Some(checker)) = (action, &mut group.port.checker)
        else {
            return Ok(Flow::On);
        };
        let predicate = thread.predicate_of(instruction);
        let copies = matches!(instruction.opcode, Opcode::Mov | Opcode::Sel)
            && instruction.cond_mod.is_none();
        let selects = copies && instruction.opcode == Opcode::Sel;
        let enabled = thread.mask_of(instruction)
            & operands.written
            & if selects { u32::MAX } else { predicate };
        let bytes = |operand: &Operand, lane| match operand.place {
            Place::None | Place::Immediate(_) => 0..0,
            _ => {
                let start = operand.address(&thread.registers, lane);
                start..start + operand.ty.size()
            }
        };
        let mut passed = [[None; size_of::<u64>()]; u32::BITS as usize];
        for lane in lanes_of(enabled) {
            let taint =
                |operand: &Operand| checker.taints.about(thread.index, bytes(operand, lane));
            let chosen = &operands.src[usize::from(selects && predicate >> lane & 1 == 0)];
            if copies && chosen.ty == operands.dst.ty {
                for (passed, byte) in passed[lane].iter_mut().zip(bytes(chosen, lane)) {
                    *passed = checker.taints.of(thread.index, byte);
                }
            } else if copies {
                passed[lane].fill(taint(chosen));
            } else if instruction.sets_flag() {
                checker.confirm(operands.src.iter().find_map(taint), *offset);
            } else {
                passed[lane].fill(operands.src.iter().find_map(taint));
            }
        }
        for lane in lanes_of(enabled) {
            for (byte, taint) in bytes(&operands.dst, lane).zip(passed[lane]) {
                checker.taints.set(thread.index, byte..byte + 1, taint);
            }
        }
        Ok(Flow::On)
    })
}
