//! Evaluates operations on constants.

use half::f16;

use crate::ir::{Op, Type};

pub(super) fn float_bits(ty: Type, value: f64) -> u64 {
    match ty {
        Type::F16 => f16::from_f64(value).to_bits().into(),
        Type::F32 => (value as f32).to_bits().into(),
        _ => value.to_bits(),
    }
}

pub(super) fn float_value(ty: Type, bits: u64) -> f64 {
    match ty {
        Type::F16 => f16::from_bits(bits as u16).into(),
        Type::F32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

/// The result, perhaps with bits past `ty`'s width, of `op` on operands whose first has the type `from`.
/// Float arithmetic is left to the front end, which knows what the source allows.
pub fn fold(op: Op, ty: Type, from: Type, operands: &[u64]) -> Option<u64> {
    let sign = 1 << (from.bits().max(1) - 1);
    Some(match *operands {
        _ if op == Op::Pack => operands
            .iter()
            .rev()
            .fold(0, |packed, part| packed << from.bits() | part),
        [a] => match op {
            Op::Not => !a,
            Op::Abs => from.signed(a).unsigned_abs(),
            Op::Clz => (a.leading_zeros() + ty.bits() - 64).into(),
            Op::Ctz => a.trailing_zeros().min(ty.bits()).into(),
            Op::Popcount => a.count_ones().into(),
            Op::BitReverse => a.reverse_bits() >> (64 - ty.bits()),
            Op::ZExt | Op::Trunc | Op::Bitcast | Op::Low => a,
            Op::SExt => from.signed(a) as u64,
            Op::High => a >> 32,
            Op::FNeg => a ^ sign,
            Op::FAbs => a & !sign,
            Op::FConvert if from == Type::F16 => float_bits(ty, float_value(from, a)),
            _ => return None,
        },
        [a, b] => binary(op, from, a, b)?,
        _ => return None,
    })
}

fn binary(op: Op, ty: Type, a: u64, b: u64) -> Option<u64> {
    let sa = ty.signed(a);
    let sb = ty.signed(b);
    let count = b % u64::from(ty.bits());
    Some(match op {
        Op::Add | Op::PtrAdd => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::UMulHi => ((u128::from(a) * u128::from(b)) >> ty.bits()) as u64,
        Op::SMulHi => ((i128::from(sa) * i128::from(sb)) >> ty.bits()) as u64,
        Op::UDiv => a.checked_div(b)?,
        Op::URem => a.checked_rem(b)?,
        Op::SDiv => sa.checked_div(sb)? as u64,
        Op::SRem => sa.checked_rem(sb)? as u64,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a << count,
        Op::LShr => a >> count,
        Op::AShr => (sa >> count) as u64,
        Op::UMin => a.min(b),
        Op::UMax => a.max(b),
        Op::SMin => sa.min(sb) as u64,
        Op::SMax => sa.max(sb) as u64,
        Op::UCmp(cond) => cond.holds(a, b).into(),
        Op::SCmp(cond) => cond.holds(sa, sb).into(),
        Op::FCmp(cond) if ty == Type::F64 => {
            cond.holds(f64::from_bits(a), f64::from_bits(b)).into()
        }
        _ => return None,
    })
}
