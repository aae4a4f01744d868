//! The range of an integer, and the bits of it that are known to be zero.

use crate::ir::{Cond, Function, Inst, Op, Param, Type, Value};
use crate::target::Target;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Facts {
    /// Unsigned, as is `max`.
    pub min: u64,
    pub max: u64,
    /// The bits that may be set.
    pub bits: u64,
}

impl Facts {
    /// The facts of every value of `function`.
    pub fn of_all(function: &Function, target: &Target) -> Vec<Self> {
        let leaf = |inst: &Inst| {
            if inst.op.is_leaf() {
                Self::of(inst, &[], target)
            } else {
                Self::any(inst.ty)
            }
        };
        let mut all: Vec<Self> = function.insts.iter().map(leaf).collect();
        for (_, value) in function.placed() {
            all[value.index()] = Self::with(function, &function[value], &all, target);
        }
        all
    }

    /// The facts of `inst`, given those of its operands in `all`.
    pub fn with(function: &Function, inst: &Inst, all: &[Self], target: &Target) -> Self {
        let operand = |arg: &Value| (all[arg.index()], function[*arg].ty);
        Self::of(
            inst,
            &inst
                .args
                .iter()
                .map(operand)
                .collect::<smallvec::SmallVec<[_; 4]>>(),
            target,
        )
    }

    pub fn any(ty: Type) -> Self {
        Self::range(0, ty.mask())
    }

    fn range(min: u64, max: u64) -> Self {
        let bits = if min == max {
            max
        } else {
            u64::MAX.checked_shr(max.leading_zeros()).unwrap_or(0)
        };
        Self { min, max, bits }
    }

    fn masked(self, bits: u64) -> Self {
        let bits = self.bits & bits;
        let max = self.max.min(bits);
        Self {
            min: self.min.min(max),
            max,
            bits,
        }
    }

    fn with_low_zeros(self, count: u32) -> Self {
        self.masked(u64::MAX.checked_shl(count).unwrap_or(0))
    }

    /// The range of a result that wraps, which is known if both its ends wrap equally often.
    fn wrapped(min: i128, max: i128, ty: Type) -> Self {
        if min >> ty.bits() == max >> ty.bits() {
            Self::range(min as u64 & ty.mask(), max as u64 & ty.mask())
        } else {
            Self::any(ty)
        }
    }

    fn union(self, other: Self) -> Self {
        Self {
            min: self.min.min(other.min),
            max: self.max.max(other.max),
            bits: self.bits | other.bits,
        }
    }

    pub fn exact(self) -> Option<u64> {
        (self.min == self.max).then_some(self.min)
    }

    pub fn low_zeros(self) -> u32 {
        self.bits.trailing_zeros()
    }

    pub fn is_non_negative(self, ty: Type) -> bool {
        self.max <= ty.mask() >> 1
    }

    pub fn fits(self, ty: Type) -> bool {
        self.max <= ty.mask()
    }

    /// The answer to an unsigned comparison, if the ranges give it.
    pub fn decide(self, cond: Cond, other: Self) -> Option<bool> {
        let always = |cond| match cond {
            Cond::Eq => false,
            Cond::Ne => self.max < other.min || self.min > other.max,
            Cond::Lt | Cond::Le => cond.holds(self.max, other.min),
            Cond::Gt | Cond::Ge => cond.holds(self.min, other.max),
        };
        always(cond)
            .then_some(true)
            .or(always(cond.inverse()).then_some(false))
    }

    fn of(inst: &Inst, operands: &[(Self, Type)], target: &Target) -> Self {
        let ty = inst.ty;
        let any = Self::any(ty);
        if !ty.is_int() && !matches!(inst.op, Op::Const(_)) {
            return any;
        }
        match (inst.op, operands) {
            (Op::Const(bits), _) => Self::range(bits, bits),
            (Op::LocalId(dimension), _) => {
                Self::range(0, u64::from(target.max_group_extent(dimension)) - 1)
            }
            (Op::Param(Param::LocalSize(dimension) | Param::EnqueuedLocalSize(dimension)), _) => {
                Self::range(1, target.max_group_extent(dimension).into())
            }
            (Op::Param(Param::GlobalSize(_) | Param::NumGroups(_)), _) => Self::range(1, ty.mask()),
            (Op::Lane, _) => Self::range(0, u64::from(target.simd.unwrap_or(32)) - 1),
            (Op::Phi, _) => operands
                .iter()
                .map(|operand| operand.0)
                .reduce(Self::union)
                .unwrap_or(any),
            (Op::Select, &[_, (a, _), (b, _)]) => a.union(b),
            (Op::ZExt | Op::Spread, &[(a, _)]) | (Op::Shuffle, &[(a, _), _]) => a,
            (Op::SExt, &[(a, from)]) if a.is_non_negative(from) => a,
            (Op::SExt, &[(a, _)]) => any.with_low_zeros(a.low_zeros()),
            (Op::Trunc | Op::Low, &[(a, _)]) => {
                Self::wrapped(a.min.into(), a.max.into(), ty).masked(a.bits)
            }
            (Op::High, &[(a, _)]) => Self::range(a.min >> 32, a.max >> 32).masked(a.bits >> 32),
            (Op::Pack, &[(low, Type::I32), (high, _)]) => {
                Self::range(high.min << 32 | low.min, high.max << 32 | low.max)
                    .masked(high.bits << 32 | low.bits)
            }
            (Op::Clz | Op::Ctz | Op::Popcount, _) => Self::range(0, ty.bits().into()),
            (op, &[(a, _), (b, _)]) => Self::binary(op, ty, a, b).unwrap_or(any),
            _ => any,
        }
    }

    fn binary(op: Op, ty: Type, a: Self, b: Self) -> Option<Self> {
        let wide = |facts: Self| (i128::from(facts.min), i128::from(facts.max));
        let (a_min, a_max) = wide(a);
        let (b_min, b_max) = wide(b);
        let common_zeros = a.low_zeros().min(b.low_zeros());
        let count = b.exact().filter(|&count| count < ty.bits().into());
        let positive = a.is_non_negative(ty) && b.is_non_negative(ty);
        Some(match op {
            Op::Add if a.bits & b.bits == 0 => {
                Self::range(a.min + b.min, a.max + b.max).masked(a.bits | b.bits)
            }
            Op::Add => Self::wrapped(a_min + b_min, a_max + b_max, ty).with_low_zeros(common_zeros),
            Op::Sub => Self::wrapped(a_min - b_max, a_max - b_min, ty).with_low_zeros(common_zeros),
            Op::Mul => {
                let max = a.max.checked_mul(b.max).filter(|&max| max <= ty.mask());
                let range = max.map_or(Self::any(ty), |max| Self::range(a.min * b.min, max));
                range.with_low_zeros(a.low_zeros() + b.low_zeros())
            }
            Op::UMulHi => Self::range(
                0,
                ((u128::from(a.max) * u128::from(b.max)) >> ty.bits()) as u64,
            ),
            Op::UDiv if b.min > 0 => Self::range(a.min / b.max, a.max / b.min),
            Op::URem if b.min > 0 => Self::range(0, a.max.min(b.max - 1)),
            Op::And => Self::range(0, a.max.min(b.max)).masked(a.bits & b.bits),
            Op::Or => Self::range(a.min.max(b.min), a.bits | b.bits).masked(a.bits | b.bits),
            Op::Xor => Self::any(ty).masked(a.bits | b.bits),
            Op::Shl => {
                let count = count?;
                let range = if a.max <= ty.mask() >> count {
                    Self::range(a.min << count, a.max << count)
                } else {
                    Self::any(ty)
                };
                range.masked(a.bits << count)
            }
            Op::LShr => match count {
                Some(count) => Self::range(a.min >> count, a.max >> count).masked(a.bits >> count),
                None => Self::range(0, a.max),
            },
            Op::UMin => Self::range(a.min.min(b.min), a.max.min(b.max)),
            Op::UMax => Self::range(a.min.max(b.min), a.max.max(b.max)),
            Op::SMin if positive => Self::range(a.min.min(b.min), a.max.min(b.max)),
            Op::SMax if b.is_non_negative(ty) => {
                Self::range(b.min, a.max.max(b.max).min(ty.mask() >> 1))
            }
            _ => return None,
        })
    }
}
