//! Integers of more than 64 bits, as 64-bit limbs from the least significant.
//!
//! The optimiser makes them from the closed forms of loops and from casts of vectors.

use super::integer::ones;
use super::*;

/// How many bits of a `bits`-bit integer are in its last limb.
fn top_bits(bits: u32) -> u32 {
    (bits - 1) % 64 + 1
}

impl Translator<'_, '_> {
    /// Clears what is above the width in the last limb.
    fn trimmed(&mut self, mut limbs: Parts, bits: u32) -> Parts {
        if let Some(top) = limbs.last_mut().filter(|_| top_bits(bits) < 64) {
            *top = self.with_constant(Op::And, *top, ones(top_bits(bits)));
        }
        limbs
    }

    /// The limbs with the last one filled, and the limb that would continue them.
    fn extended(&mut self, limbs: &[Value], bits: u32, signed: bool) -> (Parts, Value) {
        let mut limbs: Parts = limbs
            .iter()
            .map(|&limb| self.resize(limb, Type::I64))
            .collect();
        let top = limbs.last_mut().expect("an integer has a limb");
        *top = self.widen(*top, top_bits(bits), signed);
        let fill = if signed {
            self.with_constant(Op::AShr, *top, 63)
        } else {
            self.long(0)
        };
        (limbs, fill)
    }

    pub(super) fn convert_wide(
        &mut self,
        parts: &[Value],
        from: u32,
        to: u32,
        signed: bool,
    ) -> Parts {
        let (mut limbs, fill) = self.extended(parts, from, signed);
        limbs.resize(to.div_ceil(64) as usize, fill);
        self.trimmed(limbs, to)
    }

    pub(super) fn wide(&mut self, op: Op, a: &[Value], b: &[Value], bits: u32) -> Result<Parts> {
        let limbs = match op {
            Op::And | Op::Or | Op::Xor => a
                .iter()
                .zip(b)
                .map(|(&a, &b)| self.b.binary(op, a, b))
                .collect(),
            Op::Add | Op::Sub => self.carry_chain(op, a, b),
            Op::Mul => self.product(a, b),
            Op::Shl | Op::LShr | Op::AShr => self.wide_shift(op, a, b[0], bits),
            Op::UCmp(cond) | Op::SCmp(cond) => {
                return Ok(smallvec![self.wide_comparison(
                    cond,
                    op == Op::SCmp(cond),
                    a,
                    b,
                    bits
                )]);
            }
            Op::UMin | Op::UMax | Op::SMin | Op::SMax => {
                let cond = if matches!(op, Op::UMin | Op::SMin) {
                    Cond::Lt
                } else {
                    Cond::Gt
                };
                let first =
                    self.wide_comparison(cond, matches!(op, Op::SMin | Op::SMax), a, b, bits);
                a.iter()
                    .zip(b)
                    .map(|(&a, &b)| self.b.select(first, a, b))
                    .collect()
            }
            _ => return Err(format!("division of {bits}-bit integers is not supported")),
        };
        Ok(self.trimmed(limbs, bits))
    }

    fn carry_chain(&mut self, op: Op, a: &[Value], b: &[Value]) -> Parts {
        let mut carry = self.long(0);
        let limb = |(&a, &b)| {
            let first = self.with_overflow(op, false, a, b, 64);
            let second = self.with_overflow(op, false, first[0], carry, 64);
            let either = self.b.binary(Op::Or, first[1], second[1]);
            carry = self.resize(either, Type::I64);
            second[0]
        };
        a.iter().zip(b).map(limb).collect()
    }

    fn product(&mut self, a: &[Value], b: &[Value]) -> Parts {
        let zero = self.long(0);
        let mut sum: Parts = smallvec![zero; a.len()];
        for (position, &factor) in b.iter().enumerate() {
            for (op, shift) in [(Op::Mul, position), (Op::UMulHi, position + 1)] {
                let row: Parts = a[..a.len() - shift]
                    .iter()
                    .map(|&limb| self.b.binary(op, limb, factor))
                    .collect();
                let added = self.carry_chain(Op::Add, &sum[shift..], &row);
                sum[shift..].copy_from_slice(&added);
            }
        }
        sum
    }

    fn wide_shift(&mut self, op: Op, value: &[Value], count: Value, bits: u32) -> Parts {
        let left = op == Op::Shl;
        let (mut limbs, fill) = self.extended(value, bits, op == Op::AShr);
        let source = |limbs: &[Value], index: usize, distance: usize| {
            let from = if left {
                index.checked_sub(distance)
            } else {
                Some(index + distance)
            };
            from.and_then(|from| limbs.get(from).copied())
                .unwrap_or(fill)
        };
        let indices = 0..limbs.len();
        for distance in (0..)
            .map(|power| 1 << power)
            .take_while(|&distance| distance < value.len())
        {
            let moves = self.with_constant(Op::And, count, 64 * distance as u64);
            let moves = self.with_constant(Op::UCmp(Cond::Ne), moves, 0);
            limbs = indices
                .clone()
                .map(|at| {
                    self.b
                        .select(moves, source(&limbs, at, distance), limbs[at])
                })
                .collect();
        }
        let funnel = |at| {
            let own = limbs[at];
            let next = source(&limbs, at, 1);
            self.funnel_shift(
                left,
                if left {
                    [own, next, count]
                } else {
                    [next, own, count]
                },
                64,
            )
        };
        indices.map(funnel).collect()
    }

    fn wide_comparison(
        &mut self,
        cond: Cond,
        signed: bool,
        a: &[Value],
        b: &[Value],
        bits: u32,
    ) -> Value {
        let a = self.extended(a, bits, signed).0;
        let b = self.extended(b, bits, signed).0;
        let mut result = self.b.binary(Op::UCmp(cond), a[0], b[0]);
        for index in 1..a.len() {
            let op = if signed && index + 1 == a.len() {
                Op::SCmp(cond)
            } else {
                Op::UCmp(cond)
            };
            let tie = self.b.binary(Op::UCmp(Cond::Eq), a[index], b[index]);
            let decided = self.b.binary(op, a[index], b[index]);
            result = self.b.select(tie, result, decided);
        }
        result
    }
}
