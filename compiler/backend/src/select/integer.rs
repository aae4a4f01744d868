//! Integer arithmetic.

use cruller_instructions::{CondMod, Immediate, MathFn, Opcode, Type as Ty};
use cruller_platforms::{Feature, Rule};

use super::operands::{int_type, natural_type};
use super::{Lanes, Selector, Val};
use crate::ir::{Op, Type, Value};
use crate::mir::{self, Inst};

impl Selector<'_> {
    pub(super) fn integer(&mut self, value: Value) -> Val {
        if let Some(view) = self.field_view(value).or_else(|| self.clamp(value)) {
            return view;
        }
        let inst = &self.function[value];
        let ty = natural_type(inst.ty);
        let a = inst.args[0];
        match inst.op {
            Op::Mul => self.multiply(value),
            Op::UMulHi | Op::SMulHi => self.multiply_high(a, inst.args[1], inst.op == Op::SMulHi),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem => {
                let ty = int_type(4, matches!(inst.op, Op::SDiv | Op::SRem));
                let function = if matches!(inst.op, Op::UDiv | Op::SDiv) {
                    MathFn::Iqot
                } else {
                    MathFn::Irem
                };
                let sources = self.plain_registers([a, inst.args[1]], ty);
                let dst = self.b.temp(ty);
                self.b
                    .push(Inst::new(mir::Op::Math(function), dst, &sources));
                dst
            }
            Op::Clz | Op::Ctz | Op::Popcount | Op::BitReverse => {
                let opcode = match inst.op {
                    Op::Clz => Opcode::Lzd,
                    Op::Ctz => Opcode::Fbl,
                    Op::Popcount => Opcode::Cbit,
                    _ => Opcode::Bfrev,
                };
                let source = self.plain_registers([a], Ty::UD);
                let result = self.b.alu(opcode, Ty::UD, &source);
                if inst.op != Op::Ctz || self.facts[a.index()].min > 0 {
                    return result;
                }
                // fbl gives all ones for zero.
                let limited = self.b.temp(Ty::UD);
                let sel = Inst::alu(Opcode::Sel, limited, &[result, Val::imm(Ty::UD, 32)]);
                self.b.push(Inst {
                    condition: Some(CondMod::Lt),
                    ..sel
                });
                limited
            }
            _ => {
                let dst = self.b.temp(ty);
                let one = self
                    .one_integer_instruction(value, dst)
                    .expect("every other integer operation is one instruction");
                self.b.push(one);
                dst
            }
        }
    }

    fn plain_registers<const N: usize>(&mut self, values: [Value; N], ty: Ty) -> [Val; N] {
        values.map(|value| {
            let plain = self.plain(value).retype(ty);
            self.register(plain)
        })
    }

    /// The instruction that computes `value` into `dst`, if one does.
    pub(super) fn one_integer_instruction(&mut self, value: Value, dst: Val) -> Option<Inst<Val>> {
        let inst = &self.function[value];
        let a = *inst.args.first()?;
        let b = *inst.args.last()?;
        let signed = !matches!(inst.op, Op::LShr | Op::UMin | Op::UMax | Op::UAddSat);
        let dst = dst.retype(int_type(inst.ty.bytes().max(4), signed));
        let commuted =
            |s: &mut Self, opcode, a, b| Inst::alu(opcode, dst, &s.register_first(a, b).0);
        let one = match inst.op {
            Op::Add => {
                let mut first = self.wrapping(a);
                let second = self.wrapping(b);
                if inst.ty == Type::I64 && first.ty().size() < 8 && second.ty().size() < 8 {
                    first = self.full(a);
                }
                commuted(self, Opcode::Add, first, second)
            }
            Op::Sub => {
                let first = self.wrapping(a);
                let second = self.full(b);
                let second = self.register(second).negated();
                commuted(self, Opcode::Add, first, second)
            }
            Op::And | Op::Or | Op::Xor => {
                let opcode = logic_opcode(inst.op);
                let first = self.logic_source(a);
                let second = self.logic_source(b);
                commuted(self, opcode, first, second)
            }
            Op::Not => Inst::alu(Opcode::Not, dst, &[self.full(a)]),
            Op::Abs => {
                // A modifier may wrap at the width of its source (Mesa, `lower_sub_sat`), so that must be the result's.
                let mut source = self.number(a, true);
                if source.ty().size() < dst.ty().size() {
                    source = self.b.alu(Opcode::Mov, dst.ty(), &[source]);
                }
                Inst::alu(Opcode::Mov, dst, &[self.register(source).absolute()])
            }
            Op::Shl | Op::LShr | Op::AShr => {
                let (opcode, source) = match inst.op {
                    Op::Shl if inst.ty != Type::I64 => (Opcode::Shl, self.wrapping(a)),
                    Op::Shl => (Opcode::Shl, self.full(a)),
                    _ => (
                        if signed { Opcode::Asr } else { Opcode::Shr },
                        self.number(a, signed),
                    ),
                };
                // An arithmetic shift would take the top bit of an unsigned view for a sign.
                let unsigned = opcode == Opcode::Asr && !source.ty().is_signed();
                let mut count = self.bits(b);
                // Intel's compiler shifts a word by a word. The result fits one, so the type of the execution is of no matter.
                if let Some(Immediate { bits, .. }) = count.as_imm()
                    && opcode == Opcode::Shl
                    && source.ty() == Ty::UW
                    && self.target.has(Feature::NarrowSources)
                    && self.facts[a.index()].max << bits.min(32) <= u16::MAX.into()
                {
                    count = Val::imm(Ty::UW, bits);
                }
                Inst::alu(
                    if unsigned { Opcode::Shr } else { opcode },
                    dst,
                    &[self.register(source), count],
                )
            }
            Op::SMin | Op::SMax | Op::UMin | Op::UMax => {
                let first = self.number(a, signed);
                let second = self.number(b, signed);
                let condition = if matches!(inst.op, Op::SMin | Op::UMin) {
                    CondMod::Lt
                } else {
                    CondMod::Ge
                };
                Inst {
                    condition: Some(condition),
                    ..commuted(self, Opcode::Sel, first, second)
                }
            }
            Op::UAddSat | Op::SAddSat => {
                let first = self.number(a, signed);
                let second = self.number(b, signed);
                let sum = Inst {
                    saturate: true,
                    ..commuted(self, Opcode::Add, first, second)
                };
                // The destination's type sets the limits.
                let narrow = |val: Val| match val.ty().size() as u32 {
                    size if size > inst.ty.bytes().max(2) => {
                        val.retype(int_type(2, val.ty().is_signed()))
                    }
                    _ => val,
                };
                Inst {
                    dst: narrow(sum.dst),
                    src: [narrow(sum.src[0]), narrow(sum.src[1]), sum.src[2]],
                    ..sum
                }
            }
            _ => return None,
        };
        Some(one)
    }

    /// An integer in its whole dword, or two.
    fn full(&mut self, value: Value) -> Val {
        self.bits(value)
            .retype(natural_type(self.function[value].ty))
    }

    fn logic_source(&mut self, value: Value) -> Val {
        let inst = &self.function[value];
        if inst.op == Op::Not && Opcode::And.negate_is_not(self.target.platform.generation) {
            let source = self.full(inst.args[0]);
            return self.register(source).negated();
        }
        if inst.ty == Type::I64 {
            self.full(value)
        } else {
            self.wrapping(value)
        }
    }

    /// A byte or a word of a dword, which shifts and masks take out, is only a view.
    fn field_view(&mut self, value: Value) -> Option<Val> {
        let inst = &self.function[value];
        let constant = self
            .function
            .constant(*inst.args.get(1)?)
            .filter(|_| inst.ty == Type::I32)?;
        let (bytes, signed, source, shift) = match (inst.op, constant) {
            (Op::And, 0xff | 0xffff) => (constant.count_ones() / 8, false, inst.args[0], 0),
            (Op::LShr | Op::AShr, 16 | 24) => (
                4 - constant as u32 / 8,
                inst.op == Op::AShr,
                inst.args[0],
                constant,
            ),
            (Op::LShr, 8) if self.view(inst.args[0]).ty() == Ty::UW => {
                (1, false, inst.args[0], constant)
            }
            _ => return None,
        };
        self.field(source, shift as u32 / 8, int_type(bytes, signed))
    }

    /// The bytes of `value` from `byte` on, as a view of type `ty`, if no instruction is needed.
    pub(super) fn field(&mut self, value: Value, byte: u32, ty: Ty) -> Option<Val> {
        let inst = &self.function[value];
        let size = ty.size() as u32;
        if matches!(inst.op, Op::LShr | Op::AShr)
            && let Some(shift) = self
                .function
                .constant(inst.args[1])
                .filter(|shift| shift % 8 == 0)
            && byte + shift as u32 / 8 + size <= inst.ty.bytes()
            && let Some(deeper) = self.field(inst.args[0], byte + shift as u32 / 8, ty)
        {
            return Some(deeper);
        }
        let view = self.view(value);
        let inside = view.reg().is_some()
            && byte.is_multiple_of(size)
            && byte + size <= view.ty().size() as u32;
        inside.then(|| view.part(ty, byte))
    }

    /// A clamp to the range of a narrower type is a saturating move to it.
    fn clamp(&mut self, value: Value) -> Option<Val> {
        let bound = |value: Value| {
            let inst = &self.function[value];
            Some((
                inst.op,
                inst.args[0],
                self.function.constant(*inst.args.get(1)?)? as i32,
            ))
        };
        let (outer, inner, first) =
            bound(value).filter(|_| self.function[value].ty == Type::I32)?;
        let (op, source, second) = Some(inner)
            .filter(|&inner| self.can_fold(inner))
            .and_then(bound)?;
        let (low, high) = match (outer, op) {
            (Op::SMin, Op::SMax) => (second, first),
            (Op::UMin, Op::SMax) if second == 0 => (second, first),
            (Op::SMax, Op::SMin) => (first, second),
            _ => return None,
        };
        let ranges = [
            (0, 255, Ty::UB),
            (-128, 127, Ty::B),
            (0, 65535, Ty::UW),
            (-32768, 32767, Ty::W),
        ];
        let (.., ty) = ranges
            .into_iter()
            .find(|range| (range.0, range.1) == (low, high))?;
        let source = self.full(source);
        let dst = self.b.temp(ty);
        self.b.push(Inst {
            saturate: true,
            ..Inst::alu(Opcode::Mov, dst, &[source])
        });
        Some(dst)
    }

    /// The value as a 16-bit source, if that gives the same product.
    fn word_factor(&mut self, value: Value) -> Option<Val> {
        let view = self.view(value);
        let narrow = self.function[value].ty.bits() <= 16;
        match view.as_imm() {
            Some(immediate) if i16::try_from(immediate.bits as i32).is_ok() => {
                Some(view.retype(Ty::W))
            }
            None if view.ty().size() <= 2 => Some(view),
            _ => (narrow || self.facts[value.index()].fits(Type::I16)).then(|| view.retype(Ty::UW)),
        }
    }

    fn multiply(&mut self, value: Value) -> Val {
        let inst = &self.function[value];
        let a = inst.args[0];
        let b = inst.args[1];
        if inst.ty == Type::I64 {
            return self.widening_multiply(a, b);
        }
        for (wide, short) in [(a, b), (b, a)] {
            if let Some(short) = self.word_factor(short) {
                let wide = self.wrapping(wide);
                let wide = self.register(wide);
                // Beignet writes a scalar multiplier as the dword whose low half the hardware takes.
                let as_dword = self.b.lanes == Lanes::SCALAR
                    && self.target.has(Feature::MultiplyReadsLowWord)
                    && short
                        .reg()
                        .is_some_and(|reg| reg.ty == Ty::UW && reg.offset % 4 == 0);
                let short = if as_dword {
                    short.retype(Ty::UD)
                } else {
                    short
                };
                return self.b.alu(Opcode::Mul, Ty::D, &[wide, short]);
            }
        }
        let a = self.full(a);
        let b = self.full(b);
        let [a, b] = self.register_first(a, b).0;
        if self.target.has(Feature::DwordMultiply) {
            return self.b.alu(Opcode::Mul, Ty::D, &[a, b]);
        }
        let [low, high] =
            [0, 2].map(|byte| self.b.alu(Opcode::Mul, Ty::D, &[a, b.part(Ty::UW, byte)]));
        let upper = low.part(Ty::UW, 2);
        self.b
            .push(Inst::alu(Opcode::Add, upper, &[upper, high.retype(Ty::UW)]));
        low
    }

    /// Lowering leaves only products of 32-bit numbers, extended alike.
    fn widening_multiply(&mut self, a: Value, b: Value) -> Val {
        let [a, b] = [a, b].map(|factor| {
            let inst = &self.function[factor];
            match inst.op {
                Op::ZExt | Op::SExt => self
                    .bits(inst.args[0])
                    .retype(int_type(4, inst.op == Op::SExt)),
                Op::Const(bits) => Val::imm(int_type(4, (bits as i64) < 0), bits),
                _ => self.bits(factor).retype(Ty::UD),
            }
        });
        let sources = self.register_first(a, b).0;
        self.b.alu(
            Opcode::Mul,
            int_type(8, a.ty().is_signed() || b.ty().is_signed()),
            &sources,
        )
    }

    fn multiply_high(&mut self, a: Value, b: Value, signed: bool) -> Val {
        let ty = int_type(4, signed);
        if crate::has_native_int64(self.target.platform) {
            let a = self.bits(a).retype(ty);
            let b = self.bits(b).retype(ty);
            let sources = self.register_first(a, b).0;
            return self
                .b
                .alu(Opcode::Mul, int_type(8, signed), &sources)
                .part(ty, 4);
        }
        let sources = self.plain_registers([a, b], ty);
        let lanes = self.b.lanes;
        if lanes == Lanes::SCALAR {
            // The accumulator's element is the one at the destination's place in its register.
            let dst = Val::same(mir::Reg {
                stride: 0,
                ty,
                ..self.b.shared(1)
            });
            self.b.push(Inst::new(mir::Op::MulHigh, dst, &sources));
            return dst;
        }
        // Without a mask there is no channel offset either.
        let platform = self.target.platform;
        let unmasked = platform.imposes(Rule::MachAllChannels)
            || (platform.imposes(Rule::MachFirstQuarter) && lanes.count > 8);
        let high = self.in_lanes(
            Lanes {
                no_mask: unmasked,
                ..lanes
            },
            |s| {
                let dst = s.b.temp(ty);
                s.b.push(Inst::new(mir::Op::MulHigh, dst, &sources));
                dst
            },
        );
        if unmasked {
            self.b.alu(Opcode::Mov, ty, &[high])
        } else {
            high
        }
    }
}

pub(super) fn logic_opcode(op: Op) -> Opcode {
    match op {
        Op::And => Opcode::And,
        Op::Or => Opcode::Or,
        _ => Opcode::Xor,
    }
}
