//! Opcodes, types and the other enums that the tables list, with their properties.

use cruller_platforms::Generation;

use crate::tables::{Isa, OpcodeInfo};

cruller_gen_macros::instruction_tables!(enums);

impl Form {
    /// Whether it computes a destination from sources.
    pub const fn computes(self) -> bool {
        matches!(
            self,
            Self::Unary | Self::Binary | Self::Ternary | Self::Math
        )
    }

    /// Whether it has `jip`.
    pub const fn has_target(self) -> bool {
        matches!(
            self,
            Self::Branch | Self::BranchTwo | Self::Jump | Self::Call
        )
    }
}

impl Opcode {
    /// Sources other than branch targets. It is 2 for `math`, whose function may take fewer.
    pub const fn sources(self) -> usize {
        match self.form() {
            Form::Nullary | Form::Branch | Form::BranchTwo | Form::Jump | Form::Call => 0,
            Form::Unary | Form::Send | Form::Return | Form::Wait => 1,
            Form::Binary | Form::Math | Form::SplitSend => 2,
            Form::Ternary => 3,
        }
    }

    /// Sources 0 and 1 (1 and 2 of `mad`) may change places.
    pub fn is_commutative(self) -> bool {
        self.newest().has(Trait::Commutative)
    }

    /// Whether `negate` on a source means bitwise not.
    pub fn negate_is_not(self, generation: Generation) -> bool {
        Isa::of(generation)
            .opcode(self)
            .is_some_and(|info| info.has(Trait::NegateIsNot))
    }

    /// Reads the accumulator without naming it.
    pub fn reads_accumulator(self) -> bool {
        self.newest().has(Trait::ReadsAcc)
    }

    /// Writes something other than its result to the accumulator, given `acc_write`.
    pub fn writes_accumulator(self) -> bool {
        self.newest().has(Trait::WritesAcc)
    }

    /// Its row in the newest generation that has one.
    pub(crate) fn newest(self) -> &'static OpcodeInfo {
        Isa::newest_with(self)
            .opcode(self)
            .expect("every opcode comes from some generation")
    }
}

impl Type {
    /// Bits in an immediate of this type.
    pub(crate) const fn immediate_bits(self) -> u32 {
        if self.is_packed_vector() {
            32
        } else {
            self.size() as u32 * 8
        }
    }
}
