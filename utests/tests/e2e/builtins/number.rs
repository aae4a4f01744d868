//! Values of any scalar type, and exact rounding to any of them.

use cruller_isa_model::builtins::{Kind, ScalarType};
use half::f16;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Number {
    Int(i128),
    Float(f64),
}

use Number::{Float, Int};

#[derive(Clone, Copy, PartialEq)]
pub enum Rounding {
    Even,
    Zero,
    Up,
    Down,
}

impl Rounding {
    pub fn whole(self, x: f64) -> f64 {
        match self {
            Self::Even => x.round_ties_even(),
            Self::Zero => x.trunc(),
            Self::Up => x.ceil(),
            Self::Down => x.floor(),
        }
    }
}

pub fn bytes(ty: &ScalarType) -> usize {
    ty.bits as usize / 8
}

/// The least and the greatest value of an integer type.
pub fn limits(ty: &ScalarType) -> (i128, i128) {
    if ty.kind == Kind::Signed {
        (-1 << (ty.bits - 1), (1 << (ty.bits - 1)) - 1)
    } else {
        (0, (1 << ty.bits) - 1)
    }
}

/// The digits, the least normal value and the greatest value of a floating type.
pub fn format(ty: &ScalarType) -> (i32, f64, f64) {
    match ty.bits {
        16 => (11, f16::MIN_POSITIVE.into(), f16::MAX.into()),
        32 => (24, f32::MIN_POSITIVE.into(), f32::MAX.into()),
        _ => (53, f64::MIN_POSITIVE, f64::MAX),
    }
}

/// The distance between neighbours of a floating type around `x`.
pub fn ulp(ty: &ScalarType, x: f64) -> f64 {
    let (digits, least, _) = format(ty);
    let power_of_two = f64::from_bits(x.abs().max(least).to_bits() >> 52 << 52);
    power_of_two / 2f64.powi(digits - 1)
}

impl Number {
    pub fn int(self) -> i128 {
        let Int(x) = self else {
            panic!("{self:?} is no integer")
        };
        x
    }

    pub fn float(self) -> f64 {
        match self {
            Int(x) => x as f64,
            Float(x) => x,
        }
    }

    /// An integer is cut to the type's size; a float must be one of the type's.
    pub fn bits(self, ty: &ScalarType) -> u64 {
        match (self, ty.bits) {
            (Int(x), bits) => x as u64 & (u64::MAX >> (64 - bits)),
            (Float(x), 16) => f16::from_f64(x).to_bits().into(),
            (Float(x), 32) => (x as f32).to_bits().into(),
            (Float(x), _) => x.to_bits(),
        }
    }

    pub fn from_bits(ty: &ScalarType, bits: u64) -> Self {
        let unused = 64 - ty.bits;
        match (ty.kind, ty.bits) {
            (Kind::Signed, _) => Int(((bits << unused) as i64 >> unused).into()),
            (Kind::Unsigned, _) => Int((bits << unused >> unused).into()),
            (Kind::Float, 16) => Float(f16::from_bits(bits as u16).into()),
            (Kind::Float, 32) => Float(f32::from_bits(bits as u32).into()),
            (Kind::Float, _) => Float(f64::from_bits(bits)),
        }
    }

    pub fn wrap(ty: &ScalarType, x: i128) -> Self {
        Self::from_bits(ty, x as u64)
    }

    /// The value of a floating type that this one rounds to.
    pub fn round(self, ty: &ScalarType, mode: Rounding) -> f64 {
        let (digits, _, greatest) = format(ty);
        let rounded = match self {
            Float(x) if !x.is_finite() => return x,
            Float(x) => mode.whole(x / ulp(ty, x)) * ulp(ty, x),
            Int(x) => {
                let step = 1i128 << (128 - x.abs().leading_zeros() as i32 - digits).max(0);
                // Only the quotient's last digit and the remainder decide, and a double holds both.
                let even = x / (2 * step) * 2;
                let rest = (x - even * step) as f64 / step as f64;
                ((even + mode.whole(rest) as i128) * step) as f64
            }
        };
        let overflows = mode.whole(0.75f64.copysign(rounded)) != 0.0;
        match rounded.abs() > greatest {
            true => if overflows { f64::INFINITY } else { greatest }.copysign(rounded),
            false => rounded,
        }
    }

    /// An edge case or a value of any size, but no denormal `float`, which devices flush.
    pub fn random(ty: &ScalarType, rng: &mut fastrand::Rng) -> Self {
        let near_power = (1i128 << rng.u32(..65)) + rng.i128(-1..=1);
        let near_tie = ((1i128 << 53 | 1 << [0, 29, 42][rng.usize(..3)]) << 10 >> rng.u32(..52))
            + rng.i128(-1..=1);
        let any = i128::from(rng.u64(..) >> rng.u32(..64));
        let sign = [-1, 1][rng.usize(..2)];
        let whole =
            sign * [near_power, near_tie, any, rng.u64(..).into(), rng.i128(..4)][rng.usize(..5)];
        if ty.kind != Kind::Float {
            let (least, greatest) = limits(ty);
            return Self::wrap(
                ty,
                if rng.u8(..8) == 0 {
                    [least, greatest][rng.usize(..2)]
                } else {
                    whole
                },
            );
        }
        let (_, least, greatest) = format(ty);
        let special =
            [0.0, f64::INFINITY, f64::NAN, least, greatest, 0.5, 1.5, 2.5][rng.usize(..8)];
        let x = match rng.u8(..8) {
            0 => special * sign as f64,
            1 | 2 => Self::from_bits(ty, rng.u64(..)).float(),
            3 | 4 => whole as f64,
            5 => whole as f64 / 2f64.powi(rng.i32(0..70)),
            _ => f64::from(rng.i32(-1200..1200)) / 4.0,
        };
        let x = Float(x).round(ty, Rounding::Even);
        Float(if ty.bits == 32 && x.abs() < least {
            0f64.copysign(x)
        } else {
            x
        })
    }
}

pub fn encode(ty: &ScalarType, values: &[Number]) -> Vec<u8> {
    values
        .iter()
        .flat_map(|value| value.bits(ty).to_le_bytes().into_iter().take(bytes(ty)))
        .collect()
}

pub fn decode(ty: &ScalarType, data: &[u8]) -> Vec<Number> {
    let bits = |element: &[u8]| {
        element
            .iter()
            .rev()
            .fold(0, |bits, &byte| bits << 8 | u64::from(byte))
    };
    data.chunks(bytes(ty))
        .map(|element| Number::from_bits(ty, bits(element)))
        .collect()
}
