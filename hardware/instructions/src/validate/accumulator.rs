//! Restrictions on the accumulators. Each method is true if the instruction obeys the restriction of its name.

use super::Subject;
use crate::tables::Trait;
use crate::{Location, Opcode, RegSrc, Register};

fn is_accumulator(location: Location) -> bool {
    matches!(location.register(), Some(Register::Acc(_)))
}

impl Subject<'_> {
    fn accumulator_sources(&self) -> impl Iterator<Item = &RegSrc> {
        self.registers().filter(|src| is_accumulator(src.loc))
    }

    pub(super) fn accumulator_use(&self) -> bool {
        let named = is_accumulator(self.inst.dst.loc);
        let implied = self.inst.options.acc_write;
        let reads = self.accumulator_sources().next().is_some();
        !(reads && self.info.has(Trait::NoAccSource))
            && !((named || implied) && self.info.has(Trait::NoAccResult))
            && !(named && implied)
    }

    pub(super) fn integer_accumulator(&self) -> bool {
        let inst = self.inst;
        let named =
            is_accumulator(inst.dst.loc) || self.registers().any(|src| is_accumulator(src.loc));
        let uses = named || inst.options.acc_write || self.info.has(Trait::ReadsAcc);
        !uses
            || inst.exec_size <= 8
            || !self
                .source_types()
                .any(|ty| ty.size() == 4 && !ty.is_float())
    }

    pub(super) fn accumulator_write(&self) -> bool {
        !self.info.has(Trait::WritesAcc) || self.inst.options.acc_write
    }

    pub(super) fn accumulator_source(&self) -> bool {
        let dst = self.inst.dst.loc;
        self.accumulator_sources().all(|src| {
            let modified_bits = self.info.has(Trait::Logic) && (src.negate || src.abs);
            !modified_bits && (!is_accumulator(dst) || dst.register() == src.loc.register())
        })
    }

    pub(super) fn accumulator_move(&self) -> bool {
        self.inst.opcode != Opcode::Mov
            || !is_accumulator(self.inst.dst.loc)
            || self.accumulator_sources().next().is_none()
    }

    pub(super) fn multiply_accumulator(&self) -> bool {
        self.factors() != Some([4, 4]) || !is_accumulator(self.inst.dst.loc)
    }

    pub(super) fn multiply_high_modifier(&self) -> bool {
        let inst = self.inst;
        let starts_product = self.factors().is_some() && is_accumulator(inst.dst.loc);
        !(starts_product || inst.opcode == Opcode::Mach)
            || inst.src[1]
                .as_reg()
                .is_none_or(|src| !src.negate && !src.abs)
    }
}
