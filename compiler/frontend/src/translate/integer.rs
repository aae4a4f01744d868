//! Integers of up to 64 bits, of any width.

use super::*;
use crate::llvm::IntPredicate::*;
use crate::llvm::Opcode::*;

/// The operation of an integer instruction that has two operands.
pub(super) fn op(value: llvm::Value) -> Op {
    match value.opcode() {
        Some(LLVMAdd) => Op::Add,
        // LLVM made it from an addition, which is what address arithmetic is looked for in.
        Some(LLVMOr) if value.is_disjoint_or() && value.ty().scalar_bits() > 1 => Op::Add,
        Some(LLVMSub) => Op::Sub,
        Some(LLVMMul) => Op::Mul,
        Some(LLVMUDiv) => Op::UDiv,
        Some(LLVMSDiv) => Op::SDiv,
        Some(LLVMURem) => Op::URem,
        Some(LLVMSRem) => Op::SRem,
        Some(LLVMShl) => Op::Shl,
        Some(LLVMLShr) => Op::LShr,
        Some(LLVMAShr) => Op::AShr,
        Some(LLVMAnd) => Op::And,
        Some(LLVMOr) => Op::Or,
        Some(LLVMXor) => Op::Xor,
        _ => match value.int_predicate() {
            LLVMIntEQ => Op::UCmp(Cond::Eq),
            LLVMIntNE => Op::UCmp(Cond::Ne),
            LLVMIntUGT => Op::UCmp(Cond::Gt),
            LLVMIntUGE => Op::UCmp(Cond::Ge),
            LLVMIntULT => Op::UCmp(Cond::Lt),
            LLVMIntULE => Op::UCmp(Cond::Le),
            LLVMIntSGT => Op::SCmp(Cond::Gt),
            LLVMIntSGE => Op::SCmp(Cond::Ge),
            LLVMIntSLT => Op::SCmp(Cond::Lt),
            LLVMIntSLE => Op::SCmp(Cond::Le),
        },
    }
}

/// The number whose low `bits` bits are set.
pub(super) fn ones(bits: u32) -> u64 {
    u64::MAX >> (64 - bits)
}

impl Translator<'_, '_> {
    /// Truncates or zero-extends.
    pub(super) fn resize(&mut self, value: Value, ty: Type) -> Value {
        match self.known(value) {
            Some(bits) => self.b.constant(ty, bits),
            None => self.resize_by(Op::ZExt, value, ty),
        }
    }

    fn resize_by(&mut self, extend: Op, value: Value, ty: Type) -> Value {
        match self.b.type_of(value).bits().cmp(&ty.bits()) {
            std::cmp::Ordering::Less => self.b.emit(extend, ty, &[value]),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.b.emit(Op::Trunc, ty, &[value]),
        }
    }

    /// The same number in a type that arithmetic takes, with all that type's bits meaningful.
    pub(super) fn widen(&mut self, value: Value, bits: u32, signed: bool) -> Value {
        let ty = self.b.type_of(value);
        if ty == Type::Bool {
            self.b.emit(
                if signed { Op::SExt } else { Op::ZExt },
                Type::I32,
                &[value],
            )
        } else if signed && bits < ty.bits() {
            let spare = (ty.bits() - bits).into();
            let raised = self.with_constant(Op::Shl, value, spare);
            self.with_constant(Op::AShr, raised, spare)
        } else {
            value
        }
    }

    /// The low `bits` bits of `value`, as the part that holds them.
    pub(super) fn narrow(&mut self, value: Value, bits: u32) -> Value {
        let ty = Part::integer(bits).ty;
        let value = self.resize(value, ty);
        if bits < ty.bits() {
            self.with_constant(Op::And, value, ones(bits))
        } else {
            value
        }
    }

    /// Changes the width of an integer of any size.
    pub(super) fn convert(&mut self, parts: &[Value], from: u32, to: u32, signed: bool) -> Parts {
        if to > 64 {
            return self.convert_wide(parts, from, to, signed);
        }
        let value = parts[0];
        let ty = Part::integer(to).ty;
        smallvec![match signed {
            _ if to < from => self.narrow(value, to),
            false => self.resize(value, ty),
            true => {
                let value = if from == 1 {
                    value
                } else {
                    self.widen(value, from, true)
                };
                let value = self.resize_by(Op::SExt, value, ty);
                self.narrow(value, to)
            }
        }]
    }

    /// An operation with two operands, on integers of `bits` bits.
    pub(super) fn integer(&mut self, op: Op, a: Value, b: Value, bits: u32) -> Value {
        match op {
            Op::Xor if self.known(b) == Some(self.b.type_of(b).mask()) => {
                return self.unary(Op::Not, a);
            }
            Op::And | Op::Or | Op::Xor => return self.b.binary(op, a, b),
            _ => {}
        }
        let signed = matches!(
            op,
            Op::SDiv | Op::SRem | Op::AShr | Op::SCmp(_) | Op::SMin | Op::SMax
        );
        let a = self.widen(a, bits, signed);
        let b = self.widen(b, bits, signed && op != Op::AShr);
        let result = self.b.binary(op, a, b);
        if matches!(op, Op::UCmp(_) | Op::SCmp(_)) {
            result
        } else {
            self.narrow(result, bits)
        }
    }

    /// An operation on a value's top bits: one that works at any width if the bits below are zero.
    pub(super) fn at_top(&mut self, op: Op, a: Value, b: Value, bits: u32) -> Value {
        let a = self.widen(a, bits, false);
        let b = self.widen(b, bits, false);
        let spare = u64::from(self.b.type_of(a).bits() - bits);
        if spare == 0 {
            return self.b.binary(op, a, b);
        }
        let a = self.with_constant(Op::Shl, a, spare);
        let b = self.with_constant(Op::Shl, b, spare);
        let result = self.b.binary(op, a, b);
        let result = self.with_constant(Op::LShr, result, spare);
        self.narrow(result, bits)
    }

    /// `Abs`, `Clz`, `Ctz`, `Popcount` or `BitReverse`.
    pub(super) fn integer_unary(&mut self, op: Op, value: Value, bits: u32) -> Value {
        let value = self.widen(value, bits, op == Op::Abs);
        let spare = u64::from(self.b.type_of(value).bits() - bits);
        let result = self.unary(op, value);
        let result = match op {
            Op::Clz if spare > 0 => self.with_constant(Op::Sub, result, spare),
            Op::Ctz if spare > 0 => self.with_constant(Op::UMin, result, bits.into()),
            Op::BitReverse if spare > 0 => self.with_constant(Op::LShr, result, spare),
            _ => result,
        };
        self.narrow(result, bits)
    }

    /// The `bits` bits of `high:low` that remain after shifting it by `count` modulo `bits`.
    pub(super) fn funnel_shift(
        &mut self,
        left: bool,
        [high, low, count]: [Value; 3],
        bits: u32,
    ) -> Value {
        let (toward, away, kept, entering) = if left {
            (Op::Shl, Op::LShr, high, low)
        } else {
            (Op::LShr, Op::Shl, low, high)
        };
        let kept = self.widen(kept, bits, false);
        let entering = self.widen(entering, bits, false);
        let width = u64::from(bits);
        let last = u64::from(bits - 1);
        let (kept, entering) = match self.known(count).map(|count| count % width) {
            Some(0) => return self.narrow(kept, bits),
            Some(count) => (
                self.with_constant(toward, kept, count),
                self.with_constant(away, entering, width - count),
            ),
            None => {
                let count = self.resize(count, Type::I32);
                let (op, by) = if bits.is_power_of_two() {
                    (Op::And, last)
                } else {
                    (Op::URem, width)
                };
                let count = self.with_constant(op, count, by);
                let last = self.word(bits - 1);
                let rest = self.b.binary(Op::Sub, last, count);
                // In two steps, since one by the whole width would not give zero.
                let entering = self.with_constant(away, entering, 1);
                (
                    self.b.binary(toward, kept, count),
                    self.b.binary(away, entering, rest),
                )
            }
        };
        let result = self.b.binary(Op::Or, kept, entering);
        self.narrow(result, bits)
    }

    /// The result of an addition, subtraction or multiplication, and whether it overflowed.
    pub(super) fn with_overflow(
        &mut self,
        op: Op,
        signed: bool,
        a: Value,
        b: Value,
        bits: u32,
    ) -> Parts {
        let result = self.integer(op, a, b, bits);
        let a = self.widen(a, bits, signed);
        let b = self.widen(b, bits, signed);
        let wrapped = self.widen(result, bits, signed);
        let overflowed = match (op, signed) {
            (Op::Add, false) => self.b.binary(Op::UCmp(Cond::Lt), wrapped, a),
            (Op::Sub, false) => self.b.binary(Op::UCmp(Cond::Lt), a, b),
            (Op::Add | Op::Sub, true) => {
                let fell = self.b.binary(Op::SCmp(Cond::Lt), wrapped, a);
                let should_fall = self.with_constant(
                    Op::SCmp(if op == Op::Add { Cond::Lt } else { Cond::Gt }),
                    b,
                    0,
                );
                self.b.binary(Op::Xor, fell, should_fall)
            }
            _ => {
                let low = self.b.binary(Op::Mul, a, b);
                let high = self
                    .b
                    .binary(if signed { Op::SMulHi } else { Op::UMulHi }, a, b);
                let ty = self.b.type_of(low);
                let extension = if signed {
                    self.with_constant(Op::AShr, low, (ty.bits() - 1).into())
                } else {
                    self.b.constant(ty, 0)
                };
                let lost_high = self.b.binary(Op::UCmp(Cond::Ne), high, extension);
                let lost_low = self.b.binary(Op::UCmp(Cond::Ne), low, wrapped);
                self.b.binary(Op::Or, lost_high, lost_low)
            }
        };
        smallvec![result, overflowed]
    }
}
