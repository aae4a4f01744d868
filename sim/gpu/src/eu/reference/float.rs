//! One lane of a floating-point instruction.

use cruller_instructions::{CondMod, MathFn, Opcode};

use super::{Format, Lane, Outcome, Rounding, Value, compare, math};
use crate::Fault;

impl Lane<'_> {
    pub(super) fn float(&self) -> Result<Outcome, Fault> {
        let [a, b, c] = [0, 1, 2].map(|index| self.float_source(index));
        let format = self.format;
        let rounding = self.mode.rounding;
        let fused = |a, b, c| self.mode.flush(format.fused(a, b, c, rounding), format);
        let add = |a, b| fused(a, 1.0, b);
        // Adding the zero that changes no sign.
        let multiply = |a, b| {
            fused(
                a,
                b,
                if rounding == Rounding::Down {
                    0.0
                } else {
                    -0.0
                },
            )
        };
        let result = match self.instruction.opcode {
            Opcode::Mov | Opcode::Movi | Opcode::Smov | Opcode::Dim => a,
            Opcode::F32to16 => {
                let half = Format::Half.encode(Format::Half.round(a, Rounding::NearestEven));
                return Ok(Value::Bits(half).into());
            }
            Opcode::F16to32 => a,
            Opcode::Sel => match self.instruction.cond_mod {
                None if self.predicate => a,
                None => b,
                // These two are minimum and maximum, which pass over a NaN.
                Some(CondMod::Lt | CondMod::Ge) if b.is_nan() => a,
                Some(test) if compare(test, a, b) => a,
                Some(_) => b,
            },
            Opcode::Csel if compare(self.condition()?, c, 0.0) => a,
            Opcode::Csel => b,
            Opcode::Cmpn if b.is_nan() => {
                return Ok(Outcome::truth(self.condition()? != CondMod::Ne));
            }
            Opcode::Cmp | Opcode::Cmpn => {
                return Ok(Outcome::truth(compare(self.condition()?, a, b)));
            }
            Opcode::Add => add(a, b),
            Opcode::Mul => multiply(a, b),
            Opcode::Mad | Opcode::Madm => fused(b, c, a),
            Opcode::Mac => fused(a, b, self.mode.flush(self.accumulator().float(), format)),
            Opcode::Lrp => fused(a, b, multiply(add(1.0, -a), c)),
            // The result stays below 1 even for a tiny negative source.
            Opcode::Frc => match add(a, -a.floor()) {
                1.0 => format.fused(1.0, 1.0, -format.smallest_normal(), Rounding::TowardsZero),
                fraction => fraction,
            },
            Opcode::Rndd => a.floor(),
            Opcode::Rndu => a.ceil(),
            Opcode::Rndz => a.trunc(),
            Opcode::Rnde => a.round_ties_even(),
            opcode @ (Opcode::Dp2 | Opcode::Dp3 | Opcode::Dp4 | Opcode::Dph) => {
                let channel = |channel| Lane {
                    lane: self.lane & !3 | channel,
                    ..*self
                };
                let (terms, start) = match opcode {
                    Opcode::Dp2 => (2, -0.0),
                    Opcode::Dp3 => (3, -0.0),
                    Opcode::Dp4 => (4, -0.0),
                    _ => (3, channel(3).float_source(1)),
                };
                (0..terms).map(channel).fold(start, |sum, each| {
                    fused(each.float_source(0), each.float_source(1), sum)
                })
            }
            Opcode::Line => fused(a, b, self.displaced(0, 12)),
            Opcode::Pln => {
                // Each eight lanes have a register of u followed by one of v.
                let [u, v] = [0, 32].map(|bytes| self.displaced(1, self.lane / 8 * 32 + bytes));
                fused(self.displaced(0, 4), v, fused(a, u, self.displaced(0, 12)))
            }
            Opcode::Math => return self.math(a, b),
            other => return Err(Fault::NotModelled(format!("`{}` on floats", other.name()))),
        };
        Ok(Value::Float(result).into())
    }

    fn float_source(&self, index: usize) -> f64 {
        let format = Format::of(self.operands.src[index].ty);
        match self.source(index) {
            Value::Float(value) if self.converts_half(format) => value,
            Value::Float(value) => self.mode.flush(value, format),
            other => self
                .format
                .round_integer(other.integer(), self.mode.rounding),
        }
    }

    /// The float that lies some bytes after a source's own element.
    fn displaced(&self, index: usize, bytes: usize) -> f64 {
        let address = self.operands.src[index].address(self.registers, self.lane) + bytes;
        self.mode
            .flush(self.registers.get::<f32>(address).into(), Format::Single)
    }

    fn math(&self, a: f64, b: f64) -> Result<Outcome, Fault> {
        let (result, flag) = match (self.instruction.math, self.worst) {
            (Some(function @ (MathFn::Invm | MathFn::Rsqtm)), _) => {
                let (value, early_out) =
                    math::macro_estimate(function, self.format == Format::Double, a, b);
                (value, Some(early_out))
            }
            (None | Some(MathFn::Idiv | MathFn::Iqot | MathFn::Irem), _) => {
                return Err(Fault::Invalid("this function takes integers".into()));
            }
            (Some(_), _) if self.format == Format::Double => {
                return Err(Fault::Invalid("this function does not take doubles".into()));
            }
            (Some(function), Some(worst)) => {
                (worst.compute(function, a as f32, b as f32).into(), None)
            }
            (Some(function), None) => (math::accurate(function, a as f32, b as f32).into(), None),
        };
        Ok(Outcome {
            flag,
            ..Value::Float(self.format.round(result, Rounding::NearestEven)).into()
        })
    }
}
