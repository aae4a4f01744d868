//! Division by a constant as a multiplication (Granlund and Montgomery, 1994).

use crate::ir::{Op, Value};
use crate::opt::Rewriter;

pub(super) fn divide_by_constant(r: &mut Rewriter, op: Op, a: Value, divisor: u64) -> Value {
    let quotient = match op {
        _ if divisor == 0 => return r.constant(r.ty(a), u64::MAX),
        Op::UDiv | Op::URem => unsigned(r, a, divisor),
        _ => signed(r, a, r.ty(a).signed(divisor)),
    };
    if matches!(op, Op::UDiv | Op::SDiv) {
        return quotient;
    }
    let multiple = r.with(Op::Mul, quotient, divisor);
    r.binary(Op::Sub, a, multiple)
}

/// The smallest shift, from `from` on, and its multiplier, that divide exactly all numbers up to `max`.
fn multiplier(divisor: u64, max: u64, from: u32) -> Option<(u128, u32)> {
    (from..128).find_map(|shift| {
        let power = 1u128 << shift;
        let factor = power.div_ceil(divisor.into());
        let excess = factor * u128::from(divisor) - power;
        (excess * u128::from(max) < power).then_some((factor, shift))
    })
}

fn unsigned(r: &mut Rewriter, a: Value, divisor: u64) -> Value {
    let ty = r.ty(a);
    let max = r.facts(a).max;
    let fits = |number: u128| number <= ty.mask().into();
    if divisor.is_power_of_two() {
        return r.with(Op::LShr, a, divisor.ilog2().into());
    }
    if let Some((factor, shift)) = multiplier(divisor, max, 0)
        && shift < ty.bits()
        && factor.checked_mul(max.into()).is_some_and(fits)
    {
        let product = r.with(Op::Mul, a, factor as u64);
        return r.with(Op::LShr, product, shift.into());
    }
    if let Some((factor, shift)) = multiplier(divisor, max, ty.bits()).filter(|found| fits(found.0))
    {
        let high = r.with(Op::UMulHi, a, factor as u64);
        return r.with(Op::LShr, high, (shift - ty.bits()).into());
    }
    // The multiplier has one bit too many: its top bit is the addition of `a`, halved so as not to overflow.
    let log = divisor.ilog2() + 1;
    let factor = (((1u128 << log) - u128::from(divisor)) << ty.bits()) / u128::from(divisor) + 1;
    let high = r.with(Op::UMulHi, a, factor as u64);
    let rest = r.binary(Op::Sub, a, high);
    let half = r.with(Op::LShr, rest, 1);
    let sum = r.binary(Op::Add, half, high);
    r.with(Op::LShr, sum, (log - 1).into())
}

fn signed(r: &mut Rewriter, a: Value, divisor: i64) -> Value {
    let ty = r.ty(a);
    let bits = ty.bits();
    let size = divisor.unsigned_abs();
    let sign = r.with(Op::AShr, a, (bits - 1).into());
    let quotient = if size == 1 {
        a
    } else if size.is_power_of_two() {
        let bias = r.with(Op::And, sign, size - 1);
        let biased = r.binary(Op::Add, a, bias);
        r.with(Op::AShr, biased, size.ilog2().into())
    } else {
        let (factor, shift) =
            multiplier(size, 1 << (bits - 1), bits).expect("a shift of twice the width is enough");
        let mut high = r.with(Op::SMulHi, a, factor as u64);
        if factor >> (bits - 1) != 0 {
            high = r.binary(Op::Add, high, a);
        }
        let floor = r.with(Op::AShr, high, (shift - bits).into());
        r.binary(Op::Sub, floor, sign)
    };
    if divisor > 0 {
        return quotient;
    }
    let zero = r.constant(ty, 0);
    r.binary(Op::Sub, zero, quotient)
}
