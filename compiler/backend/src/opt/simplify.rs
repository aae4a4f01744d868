//! Local identities, tried on each instruction as it is built.
//!
//! They also leave one spelling for what has several: a constant is a second operand, a shift's count is an
//! `I32`, and 64-bit integers change width only to and from `I32`, downwards by `Low`.

use smallvec::SmallVec;

use super::Rewriter;
use super::fold::fold;
use crate::ir::Op::*;
use crate::ir::Type::*;
use crate::ir::{Cond, Op, Type, Value};

impl Rewriter<'_> {
    pub(super) fn simplify(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let constants: Option<SmallVec<[u64; 4]>> =
            args.iter().map(|&arg| self.as_constant(arg)).collect();
        if let Some(bits) = constants.and_then(|operands| fold(op, ty, self.ty(args[0]), &operands))
        {
            return Some(self.constant(ty, bits));
        }
        match (op, args) {
            (Select, &[condition, yes, no]) => self.simplify_select(ty, condition, yes, no),
            (UCmp(cond) | SCmp(cond) | FCmp(cond), &[a, b]) => {
                self.simplify_compare(op, cond, a, b)
            }
            (Shl | LShr | AShr, &[a, count]) => self.simplify_shift(op, ty, a, count),
            (Pack, &[low, high]) if ty.bits() == 64 => self.simplify_pack(ty, low, high),
            (Low | High, &[a]) => self.simplify_half(op, a),
            (ZExt | SExt | Trunc, &[a]) => self.simplify_resize(op, ty, a),
            (_, &[a]) => self.simplify_unary(op, ty, a),
            (Pack, _) => None,
            (_, &[a, b]) if !ty.is_float() => match self.as_constant(b) {
                Some(bits) => self.simplify_with_constant(op, ty, a, bits),
                None => None,
            }
            .or_else(|| self.simplify_binary(op, ty, a, b)),
            _ => None,
        }
    }

    /// The operand and the constant, if `value` is an `op` with one.
    pub fn with_constant(&self, op: Op, value: Value) -> Option<(Value, u64)> {
        let [a, b] = self.operands(op, value)?;
        Some((a, self.as_constant(b)?))
    }

    fn simplify_unary(&mut self, op: Op, ty: Type, a: Value) -> Option<Value> {
        let inner = self.inst(a).clone();
        match (op, inner.op) {
            (Not, Not) | (FNeg, FNeg) => Some(inner.args[0]),
            (Not, UCmp(cond)) => Some(self.emit(UCmp(cond.inverse()), ty, &inner.args)),
            (Not, SCmp(cond)) => Some(self.emit(SCmp(cond.inverse()), ty, &inner.args)),
            (Bitcast | FConvert, _) if inner.ty == ty => Some(a),
            (Bitcast, Bitcast) => Some(self.emit(Bitcast, ty, &inner.args)),
            (Bitcast, Pack) if ty.bits() == 64 => Some(self.emit(Pack, ty, &inner.args)),
            (Bitcast, Undef) => Some(self.emit(Undef, ty, &[])),
            (Abs, _) if self.facts(a).is_non_negative(ty) => Some(a),
            (SToF | UToF, _) if inner.ty == I64 && self.facts(a).fits(I32) => {
                let low = self.emit(Low, I32, &[a]);
                Some(self.emit(UToF, ty, &[low]))
            }
            (SToF, SExt) if inner.ty == I64 => Some(self.emit(SToF, ty, &inner.args)),
            _ => None,
        }
    }

    fn simplify_resize(&mut self, op: Op, ty: Type, a: Value) -> Option<Value> {
        let inner = self.inst(a).clone();
        Some(match (op, inner.op) {
            (_, _) if inner.ty == ty => a,
            (Trunc, _) if inner.ty == I64 => {
                let low = self.emit(Low, I32, &[a]);
                self.convert(Trunc, ty, low)
            }
            (Trunc, _) if ty == Bool => {
                let bit = self.with(And, a, 1);
                self.with(UCmp(Cond::Ne), bit, 0)
            }
            (ZExt | SExt, _) if ty == I64 && inner.ty != I32 => {
                let word = self.emit(op, I32, &[a]);
                self.emit(op, ty, &[word])
            }
            (SExt, _) if inner.ty != Bool && self.facts(a).is_non_negative(inner.ty) => {
                self.emit(ZExt, ty, &[a])
            }
            (Trunc, ZExt | SExt) => self.resize(inner.op, ty, inner.args[0]),
            (Trunc, Trunc) => self.emit(Trunc, ty, &inner.args),
            (ZExt, ZExt) | (SExt, SExt) if ty != I64 => self.emit(op, ty, &inner.args),
            (ZExt, Trunc)
                if self.ty(inner.args[0]) == ty && self.facts(inner.args[0]).fits(inner.ty) =>
            {
                inner.args[0]
            }
            _ => return None,
        })
    }

    fn simplify_half(&mut self, op: Op, a: Value) -> Option<Value> {
        let inner = self.inst(a).clone();
        let count = inner
            .args
            .get(1)
            .and_then(|&count| self.as_constant(count))
            .unwrap_or(0);
        Some(match (op, inner.op) {
            (_, Undef) => self.emit(Undef, I32, &[]),
            (_, Bitcast) => self.emit(op, I32, &inner.args),
            (Low, Pack | ZExt | SExt) => inner.args[0],
            (High, Pack) => inner.args[1],
            (High, SExt) => self.with(AShr, inner.args[0], 31),
            (Low, LShr | AShr) | (High, Shl) if count >= 32 => {
                let other = self.emit(if op == Low { High } else { Low }, I32, &inner.args[..1]);
                self.with(inner.op, other, count - 32)
            }
            // A 32-bit index that was sign-extended and scaled by two shifts.
            (Low, LShr | AShr) if count > 0 && self.facts(inner.args[0]).low_zeros() >= 32 => {
                let high = self.emit(High, I32, &inner.args[..1]);
                self.with(Shl, high, 32 - count)
            }
            _ => return None,
        })
    }

    fn simplify_pack(&mut self, ty: Type, low: Value, high: Value) -> Option<Value> {
        let [whole] = self.operands(Low, low)?;
        (self.operands(High, high) == Some([whole])).then(|| self.convert(Bitcast, ty, whole))
    }

    fn simplify_select(
        &mut self,
        ty: Type,
        condition: Value,
        yes: Value,
        no: Value,
    ) -> Option<Value> {
        if let Some(bit) = self.as_constant(condition) {
            return Some(if bit != 0 { yes } else { no });
        }
        if let Some([inverse]) = self.operands(Not, condition) {
            return Some(self.select(inverse, no, yes));
        }
        if yes == no || self.inst(no).op == Undef {
            return Some(yes);
        }
        if self.inst(yes).op == Undef {
            return Some(no);
        }
        (ty == Bool).then(|| {
            let otherwise = self.unary(Not, condition);
            match (self.as_constant(yes), self.as_constant(no)) {
                (Some(1), _) => self.binary(Or, condition, no),
                (_, Some(1)) => self.binary(Or, otherwise, yes),
                _ => {
                    let yes = self.binary(And, condition, yes);
                    let no = self.binary(And, otherwise, no);
                    self.binary(Or, yes, no)
                }
            }
        })
    }

    fn simplify_compare(&mut self, op: Op, cond: Cond, a: Value, b: Value) -> Option<Value> {
        let ty = self.ty(a);
        if self.as_constant(a).is_some() && self.as_constant(b).is_none() {
            let swapped = match op {
                UCmp(_) => UCmp(cond.swapped()),
                SCmp(_) => SCmp(cond.swapped()),
                _ => FCmp(cond.swapped()),
            };
            return Some(self.binary(swapped, b, a));
        }
        let left = self.facts(a);
        let right = self.facts(b);
        match op {
            FCmp(_) => return None,
            _ if a == b => return Some(self.constant(Bool, cond.holds(0, 0).into())),
            SCmp(_)
                if matches!(cond, Cond::Eq | Cond::Ne)
                    || (left.is_non_negative(ty) && right.is_non_negative(ty)) =>
            {
                return Some(self.binary(UCmp(cond), a, b));
            }
            _ => {}
        }
        if let Some(answer) = left.decide(cond, right).filter(|_| op == UCmp(cond)) {
            return Some(self.constant(Bool, answer.into()));
        }
        if let Some([bit]) = self.operands(ZExt, a).or(self.operands(SExt, a))
            && self.ty(bit) == Bool
            && right.exact() == Some(0)
            && matches!(cond, Cond::Eq | Cond::Ne)
        {
            return Some(if cond == Cond::Ne {
                bit
            } else {
                self.unary(Not, bit)
            });
        }
        let unsigned = left.fits(I32) && right.fits(I32);
        (ty == I64 && (unsigned || (self.is_extended_int(a) && self.is_extended_int(b)))).then(
            || {
                let [a, b] = [a, b].map(|wide| self.emit(Low, I32, &[wide]));
                self.binary(op, a, b)
            },
        )
    }

    /// Whether a 64-bit integer is its low half, sign-extended.
    pub fn is_extended_int(&self, value: Value) -> bool {
        self.inst(value).op == SExt
            || self.facts(value).is_non_negative(I32)
            || self
                .as_constant(value)
                .is_some_and(|bits| i32::try_from(bits as i64).is_ok())
    }

    fn simplify_shift(&mut self, op: Op, ty: Type, a: Value, count: Value) -> Option<Value> {
        if self.ty(count) != I32 {
            let count = self.resize(ZExt, I32, count);
            return Some(self.binary(op, a, count));
        }
        if op == AShr && self.facts(a).is_non_negative(ty) {
            return Some(self.binary(LShr, a, count));
        }
        let width = u64::from(ty.bits());
        let Some(count) = self.as_constant(count) else {
            let (count, mask) = self.with_constant(And, count)?;
            return (width >= 32 && mask & (width - 1) == width - 1)
                .then(|| self.binary(op, a, count));
        };
        match self.with_constant(op, a) {
            _ if count == 0 => Some(a),
            _ if count >= width => Some(self.with(op, a, count % width)),
            Some((inner, first)) if first + count < width => {
                Some(self.with(op, inner, first + count))
            }
            _ => None,
        }
    }

    fn simplify_with_constant(&mut self, op: Op, ty: Type, a: Value, bits: u64) -> Option<Value> {
        if let Some((inner, first)) = self
            .with_constant(op, a)
            .filter(|_| matches!(op, Add | Mul | And | Or | Xor))
        {
            return Some(self.with(op, inner, fold(op, ty, ty, &[first, bits])?));
        }
        let facts = self.facts(a);
        Some(match op {
            Add | Or | Xor if bits == 0 => a,
            Sub => self.with(Add, a, bits.wrapping_neg()),
            And | Mul if bits == 0 => self.constant(ty, 0),
            And if facts.bits & !bits == 0 => a,
            Or if bits == ty.mask() => self.constant(ty, bits),
            Xor if bits == ty.mask() => self.unary(Not, a),
            Mul if bits.is_power_of_two() => self.with(Shl, a, bits.ilog2().into()),
            UDiv if bits.is_power_of_two() => self.with(LShr, a, bits.ilog2().into()),
            URem if bits.is_power_of_two() => self.with(And, a, bits - 1),
            URem if facts.max < bits => a,
            _ => return None,
        })
    }

    fn simplify_binary(&mut self, op: Op, ty: Type, a: Value, b: Value) -> Option<Value> {
        let left = self.facts(a);
        let right = self.facts(b);
        let positive = left.is_non_negative(ty) && right.is_non_negative(ty);
        if ty == I64
            && matches!(op, Add | Or | Xor)
            && let Some((low, (high, 32))) = [(a, b), (b, a)]
                .into_iter()
                .find_map(|(low, high)| Some((low, self.with_constant(Shl, high)?)))
            && self.facts(low).fits(I32)
        {
            let halves = [low, high].map(|wide| self.emit(Low, I32, &[wide]));
            return Some(self.emit(Pack, ty, &halves));
        }
        Some(match op {
            And | Or | UMin | UMax | SMin | SMax if a == b => a,
            Sub | Xor if a == b => self.constant(ty, 0),
            SDiv if positive => self.binary(UDiv, a, b),
            SRem if positive => self.binary(URem, a, b),
            UMin if left.max <= right.min => a,
            UMax if left.min >= right.max => a,
            UDiv | URem | UMin | UMax if ty == I64 && left.fits(I32) && right.fits(I32) => {
                let [a, b] = [a, b].map(|wide| self.emit(Low, I32, &[wide]));
                let narrow = self.binary(op, a, b);
                self.emit(ZExt, ty, &[narrow])
            }
            _ => return None,
        })
    }
}
