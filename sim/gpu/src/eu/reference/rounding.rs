//! Floating-point arithmetic in any format and rounding mode, on values held as `f64`.

use cruller_instructions::Type;

/// How a result that a format cannot hold is replaced.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::eu) enum Rounding {
    #[default]
    NearestEven,
    Up,
    Down,
    TowardsZero,
}

/// An IEEE 754 binary format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Format {
    Half,
    Single,
    Double,
}

impl Format {
    pub fn of(ty: Type) -> Self {
        match ty {
            Type::HF => Self::Half,
            Type::DF => Self::Double,
            _ => Self::Single,
        }
    }

    /// Bits in the significand, and the largest exponent.
    fn shape(self) -> (i32, i32) {
        match self {
            Self::Half => (11, 15),
            Self::Single => (24, 127),
            Self::Double => (53, 1023),
        }
    }

    pub fn smallest_normal(self) -> f64 {
        power_of_two(1 - self.shape().1)
    }

    fn largest(self) -> f64 {
        let (precision, top) = self.shape();
        (2.0 - power_of_two(1 - precision)) * power_of_two(top)
    }

    #[inline]
    pub fn decode(self, bits: u64) -> f64 {
        match self {
            Self::Half => half::f16::from_bits(bits as u16).to_f64_const(),
            Self::Single => f32::from_bits(bits as u32).into(),
            Self::Double => f64::from_bits(bits),
        }
    }

    /// The bits of a value that the format holds exactly.
    #[inline]
    pub fn encode(self, value: f64) -> u64 {
        match self {
            Self::Half => half::f16::from_f32_const(value as f32).to_bits().into(),
            Self::Single => (value as f32).to_bits().into(),
            Self::Double => value.to_bits(),
        }
    }

    #[inline]
    pub fn round(self, value: f64, rounding: Rounding) -> f64 {
        match self {
            Self::Double => value,
            Self::Single if rounding == Rounding::NearestEven => f64::from(value as f32),
            _ if value == 0.0 || !value.is_finite() => value,
            _ => Exact::from(value).round(self, rounding),
        }
    }

    pub fn round_integer(self, value: i128, rounding: Rounding) -> f64 {
        if value == 0 {
            return 0.0;
        }
        Exact {
            negative: value < 0,
            significand: value.unsigned_abs(),
            exponent: 0,
        }
        .round(self, rounding)
    }

    /// `a * b + c`, rounded once. The format must hold all three.
    #[inline]
    pub fn fused(self, a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
        match (self, rounding) {
            (Self::Double, Rounding::NearestEven) => a.mul_add(b, c),
            (Self::Single, Rounding::NearestEven) => (a as f32).mul_add(b as f32, c as f32).into(),
            _ => self.fused_exactly(a, b, c, rounding),
        }
    }

    fn fused_exactly(self, a: f64, b: f64, c: f64, rounding: Rounding) -> f64 {
        let cancelled = if rounding == Rounding::Down {
            -0.0
        } else {
            0.0
        };
        if !(a.is_finite() && b.is_finite() && c.is_finite()) {
            return a.mul_add(b, c);
        }
        if a == 0.0 || b == 0.0 {
            return if c == 0.0 && (a * b).is_sign_negative() != c.is_sign_negative() {
                cancelled
            } else {
                a * b + c
            };
        }
        let product = Exact::from(a).times(Exact::from(b));
        let sum = if c == 0.0 {
            product
        } else {
            product.plus(Exact::from(c))
        };
        if sum.significand == 0 {
            cancelled
        } else {
            sum.round(self, rounding)
        }
    }
}

/// For exponents of normal doubles.
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// `significand * 2^exponent`. Bits that were shifted out leave a 1 in the lowest, far below any rounding.
#[derive(Clone, Copy)]
struct Exact {
    negative: bool,
    significand: u128,
    exponent: i32,
}

impl From<f64> for Exact {
    fn from(value: f64) -> Self {
        let biased = (value.to_bits() >> 52 & 0x7ff) as i32;
        let fraction = value.to_bits() & ((1 << 52) - 1);
        let significand = (fraction | u64::from(biased != 0) << 52).into();
        Self {
            negative: value.is_sign_negative(),
            significand,
            exponent: biased.max(1) - 1075,
        }
    }
}

impl Exact {
    fn times(self, other: Self) -> Self {
        Self {
            negative: self.negative != other.negative,
            significand: self.significand * other.significand,
            exponent: self.exponent + other.exponent,
        }
    }

    /// With its top bit two below the significand's, which leaves room for a carry.
    fn normalised(self) -> Self {
        match self.significand.leading_zeros() {
            zeros @ 2.. => Self {
                significand: self.significand << (zeros - 2),
                exponent: self.exponent + 2 - zeros as i32,
                ..self
            },
            zeros => self.shifted_down(2 - zeros as i32),
        }
    }

    fn shifted_down(self, bits: i32) -> Self {
        let shift = bits.min(127);
        let lost = self.significand & ((1 << shift) - 1) != 0;
        Self {
            significand: self.significand >> shift | u128::from(lost),
            exponent: self.exponent + bits,
            ..self
        }
    }

    fn plus(self, other: Self) -> Self {
        let a = self.normalised();
        let b = other.normalised();
        let (large, small) = if (a.exponent, a.significand) >= (b.exponent, b.significand) {
            (a, b)
        } else {
            (b, a)
        };
        let aligned = small
            .shifted_down(large.exponent - small.exponent)
            .significand;
        let same_sign = large.negative == small.negative;
        Self {
            significand: if same_sign {
                large.significand + aligned
            } else {
                large.significand - aligned
            },
            ..large
        }
    }

    fn round(self, format: Format, rounding: Rounding) -> f64 {
        let (precision, top) = format.shape();
        let Self {
            negative,
            significand,
            exponent,
        } = self.normalised();
        let away = rounding
            == if negative {
                Rounding::Down
            } else {
                Rounding::Up
            };
        let leading = exponent + 125;
        let magnitude = if leading > top {
            f64::INFINITY
        } else {
            let unit = leading.max(1 - top) - (precision - 1);
            let shift = (unit - exponent).min(127);
            let kept = significand >> shift;
            let rest = significand & ((1 << shift) - 1);
            let half = 1 << (shift - 1);
            let up = match rounding {
                Rounding::NearestEven => rest > half || (rest == half && kept & 1 == 1),
                _ => away && rest != 0,
            };
            (kept as u64 + u64::from(up)) as f64
                * power_of_two(unit / 2)
                * power_of_two(unit - unit / 2)
        };
        let magnitude = match magnitude > format.largest() {
            true if away || rounding == Rounding::NearestEven => f64::INFINITY,
            true => format.largest(),
            false => magnitude,
        };
        if negative { -magnitude } else { magnitude }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exact_arithmetic_agrees_with_the_host_and_directed_results_bracket_it() {
        let mut random = fastrand::Rng::with_seed(1);
        for round in 0..100_000 {
            let [a, b] = [(); 2].map(|()| f64::from_bits(random.u64(..)));
            // Every other addend nearly cancels the product.
            let c = if round % 2 == 0 {
                f64::from_bits(random.u64(..))
            } else {
                -(a * b)
            };
            let [nearest, up, down, zero] = [
                Rounding::NearestEven,
                Rounding::Up,
                Rounding::Down,
                Rounding::TowardsZero,
            ]
            .map(|rounding| Format::Double.fused_exactly(a, b, c, rounding));
            if nearest.is_nan() {
                continue;
            }
            assert_eq!(
                nearest.to_bits(),
                a.mul_add(b, c).to_bits(),
                "{a:e} {b:e} {c:e}"
            );
            assert!(
                down <= nearest && nearest <= up && up <= down.next_up(),
                "{a:e} {b:e} {c:e}"
            );
            assert_eq!(zero.abs(), up.abs().min(down.abs()));
            assert_eq!(
                Exact::from(a).round(Format::Single, Rounding::NearestEven),
                f64::from(a as f32)
            );
        }
    }

    #[test]
    fn halves_round_at_their_edges() {
        let round = |value, rounding| Format::Half.encode(Format::Half.round(value, rounding));
        assert_eq!(round(65519.9, Rounding::NearestEven), 0x7bff);
        assert_eq!(round(65520.0, Rounding::NearestEven), 0x7c00);
        assert_eq!(round(1e9, Rounding::TowardsZero), 0x7bff);
        assert_eq!(round(1e-30, Rounding::Up), 0x0001);
        assert_eq!(round(-1e-30, Rounding::Up), 0x8000);
        assert_eq!(round(power_of_two(-25), Rounding::NearestEven), 0);
        assert_eq!(
            Format::Single.round_integer(u64::MAX.into(), Rounding::Down),
            18446742974197923840.0
        );
    }
}
