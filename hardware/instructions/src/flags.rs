//! Which flags a thread may have written and not yet read.

use std::ops::Range;

use crate::program::Targets;
use crate::{Instruction, Location, Opcode, PredCtrl, Register, Type};

/// Bytes in a flag register.
const REGISTER_BYTES: usize = 4;
/// Flag registers that a thread has.
const REGISTERS: u8 = 2;

/// Some bytes of the flag registers, with a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FlagSet(u8);

impl FlagSet {
    const ALL: Self = Self(u8::MAX);

    fn of(register: u8, bytes: Range<usize>) -> Self {
        let first = usize::from(register % REGISTERS) * REGISTER_BYTES;
        let inside = bytes.filter(|&byte| byte < REGISTER_BYTES);
        Self(inside.fold(0, |set, byte| set | 1 << (first + byte)))
    }

    fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The numbers of the registers that it has a part of.
    pub fn registers(self) -> impl Iterator<Item = u8> {
        (0..REGISTERS).filter(move |&number| self.0 & Self::of(number, 0..REGISTER_BYTES).0 != 0)
    }

    fn whole_registers(self) -> Self {
        self.registers()
            .map(|number| Self::of(number, 0..REGISTER_BYTES))
            .fold(self, Self::union)
    }
}

/// How much of a flag register counts as read when a part of it is. No source says how much the hardware tracks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FlagReads {
    /// Only the bytes that hold the bits, which is the safe assumption.
    Bytes,
    /// All of it, as Intel's compiler assumes.
    Registers,
}

/// Each instruction that ends the thread with flags that are unread on some path to it, and those flags.
pub fn unread_flags(program: &[Instruction], reads: FlagReads) -> Vec<(usize, FlagSet)> {
    let targets = Targets::new(program);
    // `None` where no path is known to lead.
    let mut before: Vec<Option<FlagSet>> = vec![None; program.len() + 1];
    before[0] = Some(FlagSet::default());
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for (index, inst) in program.iter().enumerate() {
            let Some(unread) = before[index] else {
                continue;
            };
            let cleared = match reads {
                FlagReads::Bytes => read(inst),
                FlagReads::Registers => read(inst).whole_registers(),
            };
            let after = FlagSet(unread.0 & !cleared.0).union(written(inst));
            for next in targets.successors(index) {
                let merged = Some(before[next].unwrap_or_default().union(after));
                changed |= next <= index && merged != before[next];
                before[next] = merged;
            }
        }
    }
    let at_end = |(index, inst): (usize, &Instruction)| {
        let unread = before[index].filter(|unread| inst.ends_thread() && !unread.is_empty())?;
        Some((index, unread))
    };
    program.iter().enumerate().filter_map(at_end).collect()
}

/// The bits of the instruction's channels in the flag of its predicate and condition.
fn channels(inst: &Instruction, count: u8) -> FlagSet {
    let first = usize::from(inst.flag.sub) * 16 + usize::from(inst.channel_offset);
    let end = first + usize::from(count);
    FlagSet::of(inst.flag.reg, first / 8..end.div_ceil(8))
}

fn operand(location: Location, ty: Type) -> FlagSet {
    match location {
        Location::Direct {
            reg: Register::Flag(number),
            byte,
        } => FlagSet::of(number, byte.into()..usize::from(byte) + ty.size()),
        _ => FlagSet::default(),
    }
}

fn read(inst: &Instruction) -> FlagSet {
    let predicate = inst.predicate.map(|predicate| match predicate.control {
        PredCtrl::Anyv | PredCtrl::Allv => FlagSet::ALL,
        PredCtrl::Any32h | PredCtrl::All32h => channels(inst, 32),
        PredCtrl::Any16h | PredCtrl::All16h => channels(inst, inst.exec_size.max(16)),
        _ => channels(inst, inst.exec_size),
    });
    inst.sources()
        .filter_map(|src| src.as_reg())
        .map(|src| operand(src.loc, src.ty))
        .fold(predicate.unwrap_or_default(), FlagSet::union)
}

fn written(inst: &Instruction) -> FlagSet {
    let named = operand(inst.dst.loc, inst.dst.ty);
    if inst.sets_flag() {
        named.union(channels(inst, inst.exec_size))
    } else {
        named
    }
}

impl Instruction {
    /// Whether its condition goes to its flag. The selections only use it to choose.
    pub fn sets_flag(&self) -> bool {
        !matches!(self.opcode, Opcode::Sel | Opcode::Csel)
            && (self.cond_mod.is_some() || self.math.is_some_and(|function| function.is_macro()))
    }
}
