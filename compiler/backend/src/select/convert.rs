//! Changes of type.

use cruller_instructions::{Opcode, Restriction, Type as Ty, restricts};
use cruller_platforms::Feature;

use super::operands::{int_type, natural_type};
use super::{Lanes, Selector, Val};
use crate::ir::{Op, Type, Value};
use crate::mir::Inst;

impl Selector<'_> {
    /// The changes that keep the bits. Most are views.
    pub(super) fn reinterpret(&mut self, value: Value) -> Val {
        let inst = &self.function[value];
        let a = inst.args[0];
        let from = self.function[inst.args[0]].ty;
        match inst.op {
            Op::ZExt | Op::SExt if from == Type::Bool => self.widen_bool(a, inst.op == Op::SExt),
            // Bytes do not convert to 64-bit types.
            Op::ZExt | Op::SExt if inst.ty == Type::I64 => {
                let dword = self.bits(a).retype(int_type(4, inst.op == Op::SExt));
                self.register(dword)
            }
            Op::ZExt | Op::SExt => self.number(a, inst.op == Op::SExt),
            Op::Trunc => {
                let shifted = matches!(self.function[a].op, Op::LShr | Op::AShr);
                let field = if shifted {
                    self.field(a, 0, int_type(inst.ty.bytes(), false))
                } else {
                    None
                };
                field.unwrap_or_else(|| self.view(a))
            }
            Op::Low | Op::High => self
                .bits(a)
                .part(Ty::D, if inst.op == Op::High { 4 } else { 0 }),
            Op::Pack => self.pack(value),
            _ => {
                let view = self.view(a);
                let whole = !view.is_modified() && view.ty().size() as u32 >= from.bytes();
                let ty = if inst.ty == Type::I16 {
                    Ty::UW
                } else {
                    natural_type(inst.ty)
                };
                if whole { view } else { self.bits(a) }.retype(ty)
            }
        }
    }

    fn pack(&mut self, value: Value) -> Val {
        let lanes = self.b.lanes;
        let ty = self.function[value].ty;
        // The halves of doubles are written four lanes at a time, which may need a mask that only doubles can have.
        let maskable = ty.bits() < 64
            || lanes.no_mask
            || !restricts(self.target.platform, Restriction::NibbleControl);
        if maskable {
            return self.write_parts(value);
        }
        let unmasked = Lanes {
            no_mask: true,
            ..lanes
        };
        let whole = self.in_lanes(unmasked, |s| s.write_parts(value));
        let bits = self.bits_type(ty);
        let copy = self.b.alu(Opcode::Mov, bits, &[whole.retype(bits)]);
        self.as_type(copy, ty)
    }

    fn write_parts(&mut self, value: Value) -> Val {
        let inst = &self.function[value];
        let part_bytes = self.function[inst.args[0]].ty.bytes();
        let dst = self.b.temp(natural_type(inst.ty));
        let ty = int_type(part_bytes, false);
        let parts = inst.args.iter().zip((0..).step_by(part_bytes as usize));
        let is_small_constant = |arg: Value| {
            part_bytes < 4 && matches!(self.function[arg].op, Op::Const(_) | Op::Undef)
        };
        let (constants, mut others): (Vec<_>, Vec<_>) =
            parts.partition(|(arg, _)| is_small_constant(**arg));
        if !constants.is_empty() {
            let bits = constants
                .iter()
                .map(|(arg, byte)| self.function.constant(**arg).unwrap_or(0) << (8 * byte));
            self.b
                .push(Inst::alu(Opcode::Mov, dst, &[Val::imm(Ty::D, bits.sum())]));
        } else if let Some(whole) = self.replaced_high_half(value) {
            self.copy_value(dst.retype(self.bits_type(inst.ty)), whole);
            others.remove(0);
        }
        for (&arg, byte) in others {
            let view = self.view(arg);
            let source = if view.ty().size() < ty.size() {
                self.bits(arg)
            } else {
                view
            };
            // Other compilers narrow to words from whole dwords.
            let is_dense = source
                .reg()
                .is_some_and(|reg| reg.stride == 4 && reg.offset % 4 == 0);
            let source = source.retype(if ty == Ty::UW && is_dense && byte == 0 {
                Ty::UD
            } else {
                ty
            });
            self.b
                .push(Inst::alu(Opcode::Mov, dst.part(ty, byte), &[source]));
        }
        dst
    }

    /// The value that a `Pack` keeps the low half of, if that may well die here and be changed in place.
    fn replaced_high_half(&self, pack: Value) -> Option<Value> {
        let low = self.function[pack].args[0];
        let whole = *self.function[low]
            .args
            .first()
            .filter(|_| self.function[low].op == Op::Low)?;
        let dies = self.can_fold(low)
            && self.uses[whole.index()] <= 2
            && self.uniformity.home(whole) == self.block;
        (dies && !self.function[whole].op.is_leaf() && self.lanes_of(whole) == self.b.lanes)
            .then_some(whole)
    }

    /// The changes that keep the number.
    pub(super) fn convert(&mut self, value: Value) -> Val {
        let inst = &self.function[value];
        let a = inst.args[0];
        let from = self.function[inst.args[0]].ty;
        let ty = if inst.ty.is_float() {
            natural_type(inst.ty)
        } else {
            int_type(inst.ty.bytes(), inst.op == Op::FToS)
        };
        let source = match inst.op {
            Op::SToF | Op::UToF if inst.ty == Type::F64 => self
                .bits(a)
                .retype(int_type(from.bytes(), inst.op == Op::SToF)),
            Op::SToF | Op::UToF => self.number(a, inst.op == Op::SToF),
            _ => self.view(a),
        };
        let source = self.register(source);
        match (from, inst.ty) {
            (Type::F32, Type::F16) if !self.target.has(Feature::Fp16) => {
                self.b.alu(Opcode::F32to16, Ty::W, &[source]).retype(ty)
            }
            (Type::F16, _) if !self.target.has(Feature::Fp16) => {
                self.b.alu(Opcode::F16to32, ty, &[source.retype(Ty::W)])
            }
            _ if from.bits() == 64 => {
                // A destination's elements are as far apart as the widest source's.
                let dst = self.b.spaced_temp(ty, 8);
                self.b.push(Inst::alu(Opcode::Mov, dst, &[source]));
                dst
            }
            _ if inst.ty.bits() == 64 => {
                let source = self.for_wide_result(source);
                self.b.alu(Opcode::Mov, ty, &[source])
            }
            _ => self.b.alu(Opcode::Mov, ty, &[source]),
        }
    }
}
