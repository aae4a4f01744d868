//! One lane of an integer instruction. Values are exact: hardware has bits to spare until it writes a result.

use cruller_instructions::{MathFn, Opcode, Type};
use cruller_platforms::Feature;

use super::{Lane, Outcome, Value, compare, math};
use crate::Fault;

/// The smallest and largest values of an integer type.
pub(in crate::eu) fn range(ty: Type) -> (i128, i128) {
    let bits = ty.size() * 8;
    if ty.is_signed() {
        (-(1 << (bits - 1)), (1 << (bits - 1)) - 1)
    } else {
        (0, (1 << bits) - 1)
    }
}

/// The value that the low bits of `bits` have in an integer type.
#[inline]
pub(in crate::eu) fn extend(bits: u64, ty: Type) -> i128 {
    let spare = 64 - ty.size() * 8;
    if ty.is_signed() {
        ((bits << spare).cast_signed() >> spare).into()
    } else {
        (bits << spare >> spare).into()
    }
}

impl Lane<'_> {
    pub(super) fn integer(&self) -> Result<Outcome, Fault> {
        let [a, b, c] = [0, 1, 2].map(|index| self.source(index).integer());
        let types = self.operands.src.each_ref().map(|src| src.ty);
        let wide = types[0].size() == 8 || self.operands.dst.ty.size() == 8;
        let count = b as u32 & if wide { 63 } else { 31 };
        let low = a as u32;
        let result = match self.instruction.opcode {
            Opcode::Mov | Opcode::Movi | Opcode::Smov => a,
            Opcode::Sel => match self
                .instruction
                .cond_mod
                .map_or(self.predicate, |test| compare(test, a, b))
            {
                true => a,
                false => b,
            },
            Opcode::Csel
                if self
                    .instruction
                    .cond_mod
                    .is_some_and(|test| compare(test, c, 0)) =>
            {
                a
            }
            Opcode::Csel => b,
            Opcode::Cmp | Opcode::Cmpn => {
                return Ok(Outcome::truth(compare(self.condition()?, a, b)));
            }
            Opcode::Not => !a,
            Opcode::And => a & b,
            Opcode::Or => a | b,
            Opcode::Xor => a ^ b,
            Opcode::Shl => a << count,
            Opcode::Shr if wide => (a as u64 >> count).into(),
            Opcode::Shr => (low >> count).into(),
            Opcode::Asr => a >> count,
            Opcode::Add => a + b,
            Opcode::Avg => (a + b + 1) >> 1,
            Opcode::Mul => a.wrapping_mul(self.multiplier(b)),
            Opcode::Mac => a
                .wrapping_mul(self.multiplier(b))
                .wrapping_add(self.accumulator().integer()),
            Opcode::Mad => b.wrapping_mul(c).wrapping_add(a),
            Opcode::Mach => {
                // `mul` has left the product with the low word of src1 in the accumulator.
                let sum = a
                    .wrapping_mul(b & !0xffff)
                    .wrapping_add(self.accumulator().integer());
                return Ok(Outcome::with_accumulator(
                    extend((sum >> 32) as u64, self.operands.dst.ty),
                    sum,
                ));
            }
            Opcode::Addc => return Ok(Outcome::with_accumulator(a + b, (a + b) >> 32 & 1)),
            Opcode::Subb => return Ok(Outcome::with_accumulator(a - b, (a < b).into())),
            Opcode::Sad2 | Opcode::Sada2 => {
                let pair = [self.lane & !1, self.lane | 1].map(|lane| Lane { lane, ..*self });
                let sum: i128 = pair
                    .iter()
                    .map(|each| (each.source(0).integer() - each.source(1).integer()).abs())
                    .sum();
                let sum = sum
                    + if self.instruction.opcode == Opcode::Sada2 {
                        self.accumulator().integer()
                    } else {
                        0
                    };
                return Ok(Outcome::with_accumulator(sum, sum));
            }
            Opcode::Lzd => low.leading_zeros().into(),
            Opcode::Fbl if low == 0 => u32::MAX.into(),
            Opcode::Fbl => low.trailing_zeros().into(),
            Opcode::Fbh => match if types[0].is_signed() && a < 0 {
                !low
            } else {
                low
            } {
                0 => u32::MAX.into(),
                bits => bits.leading_zeros().into(),
            },
            Opcode::Cbit => low.count_ones().into(),
            Opcode::Bfrev => low.reverse_bits().into(),
            Opcode::Bfi1 => (((1u32 << (low & 31)) - 1) << count).into(),
            Opcode::Bfi2 => {
                ((b as u32).wrapping_shl(low.trailing_zeros()) & low | c as u32 & !low).into()
            }
            Opcode::Bfe => match (low & 31).min(32 - count) {
                0 => 0,
                width => {
                    extend(((c as u32) << (32 - width - count)).into(), types[2]) >> (32 - width)
                }
            },
            Opcode::F16to32 => return Ok(Value::Float(super::Format::Half.decode(a as u64)).into()),
            Opcode::Math => {
                let (quotient, remainder) = math::divide(a as i64, b as i64, types[0].is_signed());
                return match self.instruction.math {
                    Some(MathFn::Iqot) => Ok(Value::Integer(quotient.into()).into()),
                    Some(MathFn::Irem) => Ok(Value::Integer(remainder.into()).into()),
                    Some(MathFn::Idiv) => Ok(Outcome {
                        second: Some(remainder as u32),
                        ..Value::Integer(quotient.into()).into()
                    }),
                    _ => Err(Fault::Invalid("this function takes floats".into())),
                };
            }
            other => {
                return Err(Fault::NotModelled(format!(
                    "`{}` on integers",
                    other.name()
                )));
            }
        };
        Ok(Value::Integer(result).into())
    }

    /// As much of src1 as the multiplier takes.
    fn multiplier(&self, value: i128) -> i128 {
        let low_word =
            self.operands.src[1].ty.size() == 4 && self.platform.has(Feature::MultiplyReadsLowWord);
        if low_word { value & 0xffff } else { value }
    }
}
