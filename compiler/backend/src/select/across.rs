//! Reductions and scans across the lanes of a thread.
//!
//! Both work in place on a copy in which the lanes that are off hold the operation's identity, so every step can
//! ignore the execution mask. The regions of the steps are those of Mesa's `emit_scan`.

use cruller_instructions::{CondMod, Opcode, Type as Ty};

use super::builder::HALF;
use super::{Lanes, Selector, Val};
use crate::ir::{Combine, Type, Value};
use crate::mir::{Inst, Op, Operand, REGISTER, Reg};

const DWORD: u8 = 4;
const LANES_PER_REGISTER: u8 = REGISTER as u8 / DWORD;

/// Some of a copy's lanes: the first, and the distance between them.
#[derive(Clone, Copy)]
struct Every {
    first: u8,
    step: u8,
}

impl Every {
    fn of(self, copy: Reg) -> Operand {
        Operand::Reg(Reg {
            offset: u32::from(self.first * DWORD),
            stride: self.step * DWORD,
            ..copy
        })
    }
}

fn every(first: u8, step: u8) -> Every {
    Every { first, step }
}

/// The type in which `combine` works, and the value that changes nothing.
fn identity(combine: Combine, ty: Type) -> (Ty, u32) {
    match combine {
        Combine::Add if ty.is_float() => (Ty::F, (-0f32).to_bits()),
        Combine::Mul => (Ty::F, 1f32.to_bits()),
        // `sel` prefers any number to it.
        Combine::Min | Combine::Max if ty.is_float() => (Ty::F, f32::NAN.to_bits()),
        Combine::Min => (Ty::D, i32::MAX.cast_unsigned()),
        Combine::Max => (Ty::D, i32::MIN.cast_unsigned()),
        Combine::UMin | Combine::And => (Ty::UD, u32::MAX),
        Combine::Add | Combine::UMax | Combine::Or | Combine::Xor => (Ty::UD, 0),
    }
}

impl Selector<'_> {
    pub(super) fn reduce(&mut self, combine: Combine, value: Value) -> Val {
        let copy = self.copy_with_identities(combine, value);
        let mut lanes = self.b.program.simd;
        while lanes > 1 {
            lanes /= 2;
            self.combine(combine, copy, lanes, every(0, 1), every(lanes, 1));
        }
        self.result(Val::same(Reg { stride: 0, ..copy }), value)
    }

    pub(super) fn scan(&mut self, combine: Combine, cluster: u8, value: Value) -> Val {
        let copy = self.copy_with_identities(combine, value);
        let simd = self.b.program.simd;
        let run = simd.min(HALF);
        for start in (0..simd).step_by(run.into()) {
            // Within pairs, and then within fours.
            for (size, lane, before) in [(2, 1, 0), (4, 2, 1), (4, 3, 1)] {
                if size <= cluster {
                    let [to, from] = [lane, before].map(|first| every(start + first, size));
                    self.combine(combine, copy, run / size, to, from);
                }
            }
        }
        // The upper half of each larger cluster takes the total of the lower.
        for half in [4, 8, 16]
            .into_iter()
            .filter(|&half| half < cluster.min(simd))
        {
            for upper in (half..simd).step_by(2 * usize::from(half)) {
                self.combine(combine, copy, half, every(upper, 1), every(upper - 1, 0));
            }
        }
        self.result(Val::consecutive(copy), value)
    }

    fn copy_with_identities(&mut self, combine: Combine, value: Value) -> Reg {
        let (ty, identity) = identity(combine, self.function[value].ty);
        let lanes = self.b.all_lanes();
        let copy = self.b.shared((lanes.count / LANES_PER_REGISTER).into());
        let all = Val::consecutive(copy);
        let fill = Inst::alu(Opcode::Mov, all, &[Val::imm(Ty::UD, identity.into())]);
        self.b.push_in(Lanes::unmasked(lanes.count), fill);
        let own = Inst {
            keeps_lanes: true,
            ..Inst::alu(Opcode::Mov, all, &[self.bits(value)])
        };
        self.b.push_in(lanes, own);
        Reg { ty, ..copy }
    }

    /// Combines so many lanes of `copy` with as many others.
    fn combine(&mut self, combine: Combine, copy: Reg, lanes: u8, to: Every, from: Every) {
        let (opcode, condition) = match combine {
            Combine::Add => (Opcode::Add, None),
            Combine::Mul => (Opcode::Mul, None),
            Combine::Min | Combine::UMin => (Opcode::Sel, Some(CondMod::Lt)),
            Combine::Max | Combine::UMax => (Opcode::Sel, Some(CondMod::Ge)),
            Combine::And => (Opcode::And, None),
            Combine::Or => (Opcode::Or, None),
            Combine::Xor => (Opcode::Xor, None),
        };
        let step = Inst {
            condition,
            ..Inst::alu(opcode, to.of(copy), &[to.of(copy), from.of(copy)])
        };
        self.b.push_run(Lanes::unmasked(lanes), step);
    }

    /// A value of its own, of the type of `like`, so that the copy can die.
    fn result(&mut self, lanes: Val, like: Value) -> Val {
        let own = self.b.temp(Ty::UD);
        self.b
            .push(Inst::new(Op::Copy, own, &[lanes.retype(Ty::UD)]));
        self.as_type(own, self.function[like].ty)
    }
}
