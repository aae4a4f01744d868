//! What the specification says that the functions of values return.

use cruller_isa_model::builtins::{Kind, ScalarType};

use super::number::Number::{self, Float, Int};
use super::number::{Rounding, format, limits, ulp};

#[derive(Clone, Copy, Debug)]
pub enum Expected {
    Exactly(Number),
    /// A value and how far from it the result may be.
    Near(f64, f64),
    Undefined,
}

use Expected::{Exactly, Near, Undefined};

impl Expected {
    pub fn admits(self, ty: &ScalarType, got: Number) -> bool {
        let flushed = |x: f64| ty.bits == 32 && x.abs() < format(ty).1 && got.float() == 0.0;
        match self {
            Undefined => true,
            Exactly(Float(x)) | Near(x, _) if x.is_nan() => got.float().is_nan(),
            Exactly(Float(x)) if x != 0.0 && flushed(x) => true,
            Exactly(wanted) => wanted.bits(ty) == got.bits(ty),
            Near(x, error) => {
                (got.float() - x).abs() <= error
                    || flushed(x)
                    || got.float() == Float(x).round(ty, Rounding::Even)
            }
        }
    }
}

/// One call: the types of the first argument and of the result, and the arguments' elements.
pub struct Call<'a> {
    pub name: &'a str,
    pub input: &'a ScalarType,
    pub output: &'a ScalarType,
    pub width: usize,
    pub arguments: &'a [Vec<Number>],
}

impl Call<'_> {
    /// Each element of the result.
    pub fn expected(&self) -> Vec<Expected> {
        self.of_vectors().unwrap_or_else(|| {
            let element = |i| {
                let arguments: Vec<_> = self
                    .arguments
                    .iter()
                    .map(|argument| argument[i % argument.len()])
                    .collect();
                self.of_elements(&arguments)
                    .unwrap_or_else(|| panic!("`{}` has no reference yet", self.name))
            };
            (0..self.width).map(element).collect()
        })
    }

    fn of_vectors(&self) -> Option<Vec<Expected>> {
        let first = &self.arguments[0];
        let last = self.arguments.last()?;
        let negative = |x: &Number| x.int() < 0;
        Some(match self.name {
            "any" => vec![Exactly(Int(first.iter().any(negative).into()))],
            "all" => vec![Exactly(Int(first.iter().all(negative).into()))],
            "shuffle" | "shuffle2" => {
                let from = self.arguments[..self.arguments.len() - 1].concat();
                last.iter()
                    .map(|index| Exactly(from[index.int() as usize % from.len()]))
                    .collect()
            }
            name if name.starts_with("dot") && self.input.kind != Kind::Float => {
                vec![self.integer_dot()]
            }
            _ => self.geometric()?,
        })
    }

    fn integer_dot(&self) -> Expected {
        // A packed form has the signs of its bytes in its name.
        let signs = self
            .name
            .split_once("packed_")
            .map(|(_, signs)| signs.as_bytes());
        let [x, y] = [0, 1].map(|side| {
            let numbers = self.arguments[side].iter().map(|x| x.int());
            let Some(signs) = signs else {
                return numbers.collect();
            };
            let bytes = numbers.flat_map(|word| (word as u32).to_le_bytes());
            Vec::from_iter(bytes.map(|byte| match signs[side] {
                b's' => i128::from(byte.cast_signed()),
                _ => i128::from(byte),
            }))
        });
        let start = self.arguments.get(2).map_or(0, |sum| sum[0].int());
        let sum = x.iter().zip(y).fold(start, |sum, (x, y)| sum + x * y);
        let (least, greatest) = limits(self.output);
        Exactly(Int(sum.clamp(least, greatest)))
    }

    fn geometric(&self) -> Option<Vec<Expected>> {
        let floats =
            |argument: &Vec<Number>| argument.iter().map(|x| x.float()).collect::<Vec<_>>();
        let x = floats(&self.arguments[0]);
        let y = floats(self.arguments.last()?);
        let ty = self.output;
        let n = x.len();
        let name = self.name.trim_start_matches("fast_");
        let fast = name != self.name;
        let largest = x
            .iter()
            .chain(&y)
            .fold(0.0, |largest: f64, x| largest.max(x.abs()));
        let finite = x.iter().chain(&y).all(|x| x.is_finite());
        let squares_fit =
            || finite && (8.0 * format(ty).1.sqrt()..format(ty).2.sqrt() / 4.0).contains(&largest);
        let product = |value| {
            if squares_fit() {
                Near(value, 8.0 * ulp(ty, largest * largest))
            } else {
                Undefined
            }
        };
        let near = |value: f64| match finite && (!fast || squares_fit()) {
            true => Near(
                value,
                if fast { 8192.0 } else { 2.75 + n as f64 } * ulp(ty, value),
            ),
            false => Undefined,
        };
        let length = |x: &[f64]| x.iter().fold(0.0, |length: f64, x| length.hypot(*x));
        Some(match name {
            "dot" => vec![product(x.iter().zip(&y).map(|(x, y)| x * y).sum())],
            "cross" => {
                let term =
                    |i: usize| x[(i + 1) % 3] * y[(i + 2) % 3] - x[(i + 2) % 3] * y[(i + 1) % 3];
                (0..n)
                    .map(|i| {
                        if i < 3 {
                            product(term(i))
                        } else {
                            Exactly(Float(0.0))
                        }
                    })
                    .collect()
            }
            "length" => vec![near(length(&x))],
            "distance" => {
                let difference: Vec<_> = x.iter().zip(&y).map(|(x, y)| x - y).collect();
                let too_small = difference
                    .iter()
                    .any(|d| *d != 0.0 && d.abs() < format(ty).1);
                vec![if too_small {
                    Undefined
                } else {
                    near(length(&difference))
                }]
            }
            "normalize" if !fast && x.iter().any(|x| x.is_nan()) => {
                vec![Exactly(Float(f64::NAN)); n]
            }
            "normalize" if finite && largest == 0.0 => {
                x.iter().map(|&x| Exactly(Float(x))).collect()
            }
            "normalize" if !fast && !finite => {
                let units: Vec<_> = x
                    .iter()
                    .map(|x| f64::from(x.is_infinite()).copysign(*x))
                    .collect();
                units
                    .iter()
                    .map(|x| Near(x / length(&units), 4.0 * ulp(ty, 1.0)))
                    .collect()
            }
            "normalize" => {
                let scaled: Vec<_> = x.iter().map(|x| x / largest).collect();
                scaled.iter().map(|x| near(x / length(&scaled))).collect()
            }
            _ => return None,
        })
    }

    fn of_elements(&self, arguments: &[Number]) -> Option<Expected> {
        let bits = |i: usize| arguments[i].bits(self.input);
        Some(match self.name {
            name if name.starts_with("convert_") => self.conversion(arguments[0]),
            "bitselect" => Exactly(Number::from_bits(
                self.output,
                bits(0) & !bits(2) | bits(1) & bits(2),
            )),
            "bitfield_insert" => {
                let mask = ((1 << bits(3)) - 1) << bits(2);
                Exactly(Number::from_bits(
                    self.output,
                    bits(0) & !mask | bits(1) << bits(2) & mask,
                ))
            }
            "select" if self.width == 1 => Exactly(arguments[usize::from(bits(2) != 0)]),
            "select" => Exactly(arguments[(bits(2) >> (self.input.bits - 1)) as usize]),
            _ if self.input.kind == Kind::Float => {
                let [x, y, z] = [0, 1, 2].map(|i| arguments.get(i).map_or(0.0, |x| x.float()));
                let truth =
                    |holds| Exactly(Int(i128::from(holds) * if self.width == 1 { 1 } else { -1 }));
                self.relation(x, y)
                    .map(truth)
                    .or_else(|| self.common(x, y, z))?
            }
            _ => {
                let [x, y, z] = [0, 1, 2].map(|i| arguments.get(i).map_or(0, |x| x.int()));
                self.integer(x, y, z)?
            }
        })
    }

    fn conversion(&self, x: Number) -> Expected {
        let to_float = self.output.kind == Kind::Float;
        let mode = match self.name.rsplit('_').next() {
            Some("rte") => Rounding::Even,
            Some("rtp") => Rounding::Up,
            Some("rtn") => Rounding::Down,
            Some("rtz") => Rounding::Zero,
            _ if to_float => Rounding::Even,
            _ => Rounding::Zero,
        };
        if to_float {
            let rounded = x.round(self.output, mode);
            let least = format(self.output).1;
            // Whether the least normal float is reached from below depends on when denormals are flushed.
            let borderline =
                self.output.bits == 32 && x.float().abs() < least && rounded.abs() == least;
            return if borderline {
                Undefined
            } else {
                Exactly(Float(rounded))
            };
        }
        let (least, greatest) = limits(self.output);
        let whole = if let Float(x) = x {
            mode.whole(x) as i128
        } else {
            x.int()
        };
        match x {
            _ if self.name.contains("_sat") => Exactly(Int(whole.clamp(least, greatest))),
            Float(x) if x.is_nan() || !(least..=greatest).contains(&whole) => Undefined,
            _ => Exactly(Int(whole)),
        }
    }

    fn relation(&self, x: f64, y: f64) -> Option<bool> {
        use std::cmp::Ordering::{Greater, Less};
        Some(match self.name {
            "isequal" => x == y,
            "isnotequal" => x != y,
            "isgreater" => x > y,
            "isgreaterequal" => x >= y,
            "isless" => x < y,
            "islessequal" => x <= y,
            "islessgreater" => matches!(x.partial_cmp(&y), Some(Less | Greater)),
            "isordered" => x.partial_cmp(&y).is_some(),
            "isunordered" => x.partial_cmp(&y).is_none(),
            "isnan" => x.is_nan(),
            "isinf" => x.is_infinite(),
            "isfinite" => x.is_finite(),
            "isnormal" => x.is_finite() && x.abs() >= format(self.input).1,
            "signbit" => x.is_sign_negative(),
            _ => return None,
        })
    }

    fn common(&self, x: f64, y: f64, z: f64) -> Option<Expected> {
        let ty = self.output;
        let moderate = [x, y, z]
            .iter()
            .all(|x| x.abs() < format(ty).2.sqrt() && (*x == 0.0 || x.abs() > 1e-20));
        let within = |value: f64, ulps: f64| Near(value, ulps * ulp(ty, value));
        Some(match self.name {
            "min" | "max" | "clamp" if x.is_nan() || y.is_nan() || z.is_nan() => Undefined,
            "min" => Near(x.min(y), 0.0),
            "max" => Near(x.max(y), 0.0),
            "clamp" if y <= z => Near(x.clamp(y, z), 0.0),
            "degrees" => within(x.to_degrees(), 2.0),
            "radians" => within(x.to_radians(), 2.0),
            "mix" if moderate && (0.0..=1.0).contains(&z) => {
                Near(x + (y - x) * z, 4.0 * ulp(ty, x.abs() + y.abs()))
            }
            "step" => Exactly(Float(if y < x { 0.0 } else { 1.0 })),
            "smoothstep" if moderate && x < y => {
                let t = ((z - x) / (y - x)).clamp(0.0, 1.0);
                Near(t * t * (3.0 - 2.0 * t), 8.0 * ulp(ty, 1.0))
            }
            "sign" if x.is_nan() => Exactly(Float(0.0)),
            "sign" => Exactly(Float(if x == 0.0 { x } else { x.signum() })),
            "clamp" | "mix" | "smoothstep" => Undefined,
            _ => return None,
        })
    }

    fn integer(&self, x: i128, y: i128, z: i128) -> Option<Expected> {
        let size = self.input.bits;
        let bits = Int(x).bits(self.input);
        let (least, greatest) = limits(self.input);
        // Only the product of two `ulong`s can overflow, and then its bits are right.
        let high = (x.wrapping_mul(y) as u128 >> size) as i128;
        let fits_24_bits = [x, y]
            .iter()
            .all(|x| (least >> 8..=greatest >> 8).contains(x));
        Some(Exactly(Int(match self.name {
            "abs" => x.abs(),
            "abs_diff" => (x - y).abs(),
            "add_sat" => (x + y).clamp(least, greatest),
            "sub_sat" => (x - y).clamp(least, greatest),
            "hadd" => (x + y) >> 1,
            "rhadd" => (x + y + 1) >> 1,
            "min" => x.min(y),
            "max" => x.max(y),
            "clamp" if y <= z => x.clamp(y, z),
            "clz" => (bits.leading_zeros() + size - 64).into(),
            "ctz" => bits.trailing_zeros().min(size).into(),
            "bit_reverse" => (bits.reverse_bits() >> (64 - size)).into(),
            "bitfield_extract_unsigned" => x >> y & ((1 << z) - 1),
            "bitfield_extract_signed" if z == 0 => 0,
            "bitfield_extract_signed" => x << (128 - y - z) >> (128 - z),
            "popcount" => bits.count_ones().into(),
            "mul_hi" => high,
            "mad_hi" => high + z,
            "mad_sat" => x.saturating_mul(y).saturating_add(z).clamp(least, greatest),
            "rotate" => {
                ((u128::from(bits) << size | u128::from(bits)) >> (-y).rem_euclid(size.into()))
                    as i128
            }
            "upsample" => x << size | y,
            "mul24" | "mad24" if fits_24_bits => x * y + z,
            "clamp" | "mul24" | "mad24" => return Some(Undefined),
            _ => return None,
        })))
    }
}
