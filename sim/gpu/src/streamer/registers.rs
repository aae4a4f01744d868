//! The engine's registers, and the commands that compute with them.

use cruller_commands::Packet;
use cruller_commands::commands::alu::{ACCUMULATOR, CARRY_FLAG, SOURCE_A, SOURCE_B, ZERO_FLAG};
use cruller_commands::commands::{
    AluInstruction, AluOp, MiPredicate, PredicateCombine, PredicateCompare, PredicateLoad,
    RegisterWrite,
};
use cruller_platforms::{Generation, Register};
use rustc_hash::FxHashMap;

use crate::Fault;

const GENERAL_REGISTERS: u32 = 16;

/// The registers that a context has written, by offset. The others are 0.
#[derive(Default)]
pub(super) struct Registers(FxHashMap<u32, u32>);

/// The pairs of an `MI_LOAD_REGISTER_IMM`.
pub(super) fn register_writes(
    generation: Generation,
    command: &[u32],
) -> Result<Vec<RegisterWrite>, Fault> {
    let pairs = command[1..].chunks(RegisterWrite::dwords(generation));
    pairs
        .map(|pair| Ok(RegisterWrite::unpack(generation, pair)?))
        .collect()
}

impl Registers {
    pub fn at(&self, offset: u32) -> u32 {
        self.0.get(&offset).copied().unwrap_or(0)
    }

    pub fn get(&self, register: Register) -> u32 {
        self.at(register.offset())
    }

    pub fn written(&self, register: Register) -> Option<u32> {
        self.0.get(&register.offset()).copied()
    }

    /// Writes the dword at `offset`, which is part of `register`.
    pub fn write(&mut self, register: Register, offset: u32, value: u32) {
        let changed = if register.is_masked() {
            value >> 16
        } else {
            u32::MAX
        };
        self.0
            .insert(offset, self.at(offset) & !changed | value & changed);
    }

    fn wide(&self, offset: u32) -> u64 {
        u64::from(self.at(offset + 4)) << 32 | u64::from(self.at(offset))
    }

    fn set_wide(&mut self, offset: u32, value: u64) {
        self.0
            .extend([(offset, value as u32), (offset + 4, (value >> 32) as u32)]);
    }

    pub fn predicate(&self) -> bool {
        self.get(Register::MiPredicateResult) & 1 != 0
    }

    pub fn update_predicate(&mut self, command: MiPredicate) {
        let [first, second, data] = [
            Register::MiPredicateSrc0,
            Register::MiPredicateSrc1,
            Register::MiPredicateData,
        ];
        let difference = self
            .wide(first.offset())
            .wrapping_sub(self.wide(second.offset()));
        let compared = match command.compare {
            PredicateCompare::Always => true,
            PredicateCompare::Never => false,
            PredicateCompare::DeltasEqual => difference == self.wide(data.offset()),
            PredicateCompare::SourcesEqual => {
                self.set_wide(data.offset(), difference);
                difference == 0
            }
        };
        let combined = match command.combine {
            PredicateCombine::Set => compared,
            PredicateCombine::And => compared & self.predicate(),
            PredicateCombine::Or => compared | self.predicate(),
            PredicateCombine::Xor => compared ^ self.predicate(),
        };
        let result = match command.load {
            PredicateLoad::Keep => return,
            PredicateLoad::Load => combined,
            PredicateLoad::LoadInverted => !combined,
        };
        self.0
            .insert(Register::MiPredicateResult.offset(), result.into());
    }

    /// Runs the instructions of an `MI_MATH`.
    pub fn compute(&mut self, generation: Generation, instructions: &[u32]) -> Result<(), Fault> {
        let bad_operand =
            |operand| Fault::Invalid(format!("operand {operand:#x} cannot stand here"));
        let general = |operand| match operand {
            0..GENERAL_REGISTERS => {
                Ok(Register::CsGpr.offset() + operand * size_of::<u64>() as u32)
            }
            _ => Err(bad_operand(operand)),
        };
        let flag = |set: bool| if set { u64::MAX } else { 0 };
        let mut a = 0u64;
        let mut b = 0u64;
        let mut result = 0u64;
        let mut carry = false;
        for &word in instructions {
            let AluInstruction { op, first, second } = AluInstruction::decode(generation, word)?;
            let inversion = flag(matches!(
                op,
                AluOp::LoadInverted | AluOp::Load1 | AluOp::StoreInverted
            ));
            match op {
                AluOp::Noop => {}
                AluOp::Load | AluOp::LoadInverted | AluOp::Load0 | AluOp::Load1 => {
                    let constant = matches!(op, AluOp::Load0 | AluOp::Load1);
                    let value = inversion
                        ^ if constant {
                            0
                        } else {
                            self.wide(general(second)?)
                        };
                    match first {
                        SOURCE_A => a = value,
                        SOURCE_B => b = value,
                        _ => return Err(bad_operand(first)),
                    }
                }
                AluOp::Add => (result, carry) = a.overflowing_add(b),
                AluOp::Sub => (result, carry) = a.overflowing_sub(b),
                AluOp::And => result = a & b,
                AluOp::Or => result = a | b,
                AluOp::Xor => result = a ^ b,
                AluOp::Store | AluOp::StoreInverted => {
                    let value = match second {
                        ACCUMULATOR => result,
                        ZERO_FLAG => flag(result == 0),
                        CARRY_FLAG => flag(carry),
                        _ => return Err(bad_operand(second)),
                    };
                    self.set_wide(general(first)?, value ^ inversion);
                }
            }
        }
        Ok(())
    }
}
