//! Integer instructions as vector operations.
//!
//! Hardware computes exactly and then cuts or clamps. Dwords or qwords give the same result when only low bits
//! matter, or when the ranges of the operands' types show that nothing overflows.

use cruller_instructions::{CondMod, MathFn, Opcode, Type};
use cruller_platforms::Feature;

use super::builder::{Builder, Value, bitwise};
use super::lanes;
use super::table::*;
use crate::eu::operand::{Operand, Place};
use crate::eu::program::{Handler, Op};
use crate::eu::reference::integer::{extend, range};
use crate::eu::thread::at;

/// The smallest and largest values that something can have.
type Bounds = (i128, i128);

/// The first of the host's integer types that holds all the values.
fn holder(all: &[Bounds], least_size: u8) -> Option<Type> {
    let holds = |&ty: &Type| {
        all.iter()
            .all(|&(low, high)| range(ty).0 <= low && high <= range(ty).1)
    };
    [Type::D, Type::UD, Type::Q, Type::UQ]
        .into_iter()
        .filter(|ty| ty.size() >= least_size.into())
        .find(holds)
}

fn comparison(ty: Type) -> &'static Family {
    match ty {
        Type::Q => &COMPARE_64,
        Type::UQ => &COMPARE_UNSIGNED_64,
        _ if ty.is_signed() => &COMPARE_32,
        _ => &COMPARE_UNSIGNED_32,
    }
}

/// The family for dwords or for qwords.
fn sized(size: u8, dwords: &'static Family, qwords: &'static Family) -> &'static Family {
    if size == 8 { qwords } else { dwords }
}

impl Builder<'_> {
    pub fn integer(&mut self) -> Option<()> {
        let instruction = self.instruction;
        let dst = &self.operands.dst;
        let [x, y, _] = &self.operands.src;
        let bounds = [self.bounds(x), self.bounds(y)];
        match instruction.opcode {
            Opcode::Cmp | Opcode::Cmpn => {
                let ty = holder(&bounds, 4)?;
                let a = self.integers(x, ty.size() as u8)?;
                let b = self.integers(y, ty.size() as u8)?;
                self.compare(comparison(ty), instruction.cond_mod?, a, b, self.flag())?;
                return if dst.is_accumulator() {
                    None
                } else {
                    self.store_truth()
                };
            }
            Opcode::Mov if dst.ty.is_float() => {
                return self.convert_integer(holder(&bounds[..1], 4)?);
            }
            _ if dst.ty.is_float() => return None,
            Opcode::Mach | Opcode::Addc | Opcode::Subb => return self.with_accumulator(bounds),
            Opcode::Mul if dst.is_accumulator() => return self.with_accumulator(bounds),
            _ if dst.is_accumulator() => return None,
            _ => {}
        }
        let least = dst.ty.size().max(4) as u8;
        if !instruction.saturate {
            let (value, size) = self.compute(bounds, least)?;
            return self.finish_integer(value, size);
        }
        let [(a_low, a_high), (b_low, b_high)] = bounds;
        let result = match instruction.opcode {
            Opcode::Mov => bounds[0],
            Opcode::Add => (a_low + b_low, a_high + b_high),
            Opcode::Sel => (a_low.min(b_low), a_high.max(b_high)),
            Opcode::Asr => (a_low.min(0), a_high.max(0)),
            _ => return None,
        };
        let fits = |ty| holder(&[bounds[0], bounds[1], result], 4) == Some(ty);
        let least = if fits(Type::D) {
            least
        } else {
            holder(&[bounds[0], bounds[1], result], 8)
                .filter(|&ty| ty == Type::Q)?
                .size() as u8
        };
        let (value, size) = self.compute(bounds, least)?;
        let value = self.clamp(value, size, result)?;
        self.finish_integer(value, size)
    }

    /// Clamps signed values to the destination's type.
    pub fn clamp(&mut self, mut value: Value, size: u8, bounds: Bounds) -> Option<Value> {
        let (low, high) = range(self.operands.dst.ty);
        if bounds.0 < low {
            value = self.binary(
                sized(size, &MAX_32, &MAX_64),
                value,
                Value::Constant(low as u64),
            )?;
        }
        if bounds.1 > high {
            value = self.binary(
                sized(size, &MIN_32, &MIN_64),
                value,
                Value::Constant(high as u64),
            )?;
        }
        Some(value)
    }

    /// Stores a result, and tests it for the instruction's condition.
    pub fn finish_integer(&mut self, mut value: Value, size: u8) -> Option<()> {
        let dst = &self.operands.dst;
        let bytes = dst.ty.size() as u8;
        if size == 8 && bytes < 8 {
            value = self.unary(&LOW_DWORDS, value)?;
        }
        value = self.store(value, bytes.max(4), dst)?;
        if self.instruction.sets_flag() {
            if bytes < 4 {
                value = self.field(value, 0, bytes * 8, dst.ty.is_signed())?;
            }
            self.compare(
                comparison(dst.ty),
                self.instruction.cond_mod?,
                value,
                Value::Constant(0),
                self.flag(),
            )?;
        }
        Some(())
    }

    /// The instruction's result in elements of at least `size` bytes, and their size.
    fn compute(&mut self, bounds: [Bounds; 2], size: u8) -> Option<(Value, u8)> {
        let instruction = self.instruction;
        let [x, y, _] = &self.operands.src;
        let wide = x.ty.size() == 8 || self.operands.dst.ty.size() == 8;
        let size = match instruction.opcode {
            Opcode::Shl | Opcode::Shr | Opcode::Asr if wide => 8,
            Opcode::Sel if instruction.cond_mod.is_some() => holder(&bounds, size)?.size() as u8,
            Opcode::Asr if size == 8 => return None,
            _ => size,
        };
        if instruction.opcode == Opcode::Add && x.negate != y.negate {
            let (a, b) = if x.negate { (y, x) } else { (x, y) };
            let a = self.integers(a, size)?;
            let b = self.integers(
                &Operand {
                    negate: false,
                    ..b.clone()
                },
                size,
            )?;
            return Some((self.subtract(size, a, b)?, size));
        }
        let a = self.integers(x, size)?;
        let b = if y.place == Place::None {
            Value::Constant(0)
        } else {
            self.integers(y, size)?
        };
        let logic = bitwise(size);
        let value = match instruction.opcode {
            Opcode::Mov => a,
            Opcode::Not => self.binary(logic.xor, a, Value::Constant(u64::MAX))?,
            Opcode::And => self.commutative(logic.and, a, b)?,
            Opcode::Or => self.commutative(logic.or, a, b)?,
            Opcode::Xor => self.commutative(logic.xor, a, b)?,
            Opcode::Add => self.commutative(sized(size, &ADD_32, &ADD_64), a, b)?,
            Opcode::Mul => {
                let b = self.multiplier(b, size)?;
                self.commutative(sized(size, &MULTIPLY_32, &MULTIPLY_64), a, b)?
            }
            Opcode::Shl => self.binary(sized(size, &LEFT_32, &LEFT_64), a, b)?,
            Opcode::Shr => self.binary(sized(size, &RIGHT_32, &RIGHT_64), a, b)?,
            Opcode::Asr => match holder(&bounds[..1], size)
                .filter(|ty| ty.size() == usize::from(size))?
                .is_signed()
            {
                true => self.binary(sized(size, &RIGHT_SIGNED_32, &RIGHT_SIGNED_64), a, b)?,
                false => self.binary(sized(size, &RIGHT_32, &RIGHT_64), a, b)?,
            },
            Opcode::Sel => match (instruction.cond_mod, holder(&bounds, size)) {
                (None, _) => self.select(size, a, b)?,
                (Some(CondMod::Lt | CondMod::Le), Some(Type::UD)) => {
                    self.commutative(&MIN_UNSIGNED_32, a, b)?
                }
                (Some(CondMod::Gt | CondMod::Ge), Some(Type::UD)) => {
                    self.commutative(&MAX_UNSIGNED_32, a, b)?
                }
                (Some(CondMod::Lt | CondMod::Le), Some(Type::D | Type::Q)) => {
                    self.commutative(sized(size, &MIN_32, &MIN_64), a, b)?
                }
                (Some(CondMod::Gt | CondMod::Ge), Some(Type::D | Type::Q)) => {
                    self.commutative(sized(size, &MAX_32, &MAX_64), a, b)?
                }
                (_, ty) => self.select_if(comparison(ty?), [a, b], a, b)?,
            },
            Opcode::Lzd if size == 4 => self.unary(&LEADING_ZEROS, a)?,
            Opcode::Fbl if size == 4 => self.unary(&LOWEST_BIT, a)?,
            Opcode::Cbit if size == 4 => self.unary(&COUNT_BITS, a)?,
            Opcode::Math
                if size == 4
                    && bounds.iter().all(|&each| within(each, x.ty))
                    && x.ty.size() == 4 =>
            {
                let family = match (instruction.math?, x.ty.is_signed()) {
                    (MathFn::Iqot, true) => &QUOTIENT,
                    (MathFn::Irem, true) => &REMAINDER,
                    (MathFn::Iqot, false) => &QUOTIENT_UNSIGNED,
                    (MathFn::Irem, false) => &REMAINDER_UNSIGNED,
                    _ => return None,
                };
                self.binary(family, a, b)?
            }
            _ => return None,
        };
        Some((value, size))
    }

    fn subtract(&mut self, size: u8, a: Value, b: Value) -> Option<Value> {
        self.either_way(
            sized(size, &SUBTRACT_32, &SUBTRACT_64),
            sized(size, &SUBTRACT_FROM_32, &SUBTRACT_FROM_64),
            a,
            b,
        )
    }

    fn reads_low_word(&self) -> bool {
        self.operands.src[1].ty.size() == 4 && self.platform.has(Feature::MultiplyReadsLowWord)
    }

    fn multiplier(&mut self, value: Value, size: u8) -> Option<Value> {
        if self.reads_low_word() {
            self.keep_bits(value, size, 0xffff)
        } else {
            Some(value)
        }
    }

    fn keep_bits(&mut self, value: Value, size: u8, mask: u64) -> Option<Value> {
        match value {
            Value::Constant(bits) => Some(Value::Constant(bits & mask)),
            _ => self.binary(bitwise(size).and, value, Value::Constant(mask)),
        }
    }

    /// `mul` into the accumulator, `mach`, `addc` and `subb`, on dwords.
    fn with_accumulator(&mut self, mut bounds: [Bounds; 2]) -> Option<()> {
        let instruction = self.instruction;
        let dst = &self.operands.dst;
        let [x, y, _] = &self.operands.src;
        let multiplies = instruction.opcode == Opcode::Mul;
        let accumulator = if multiplies {
            dst
        } else {
            &self.operands.accumulator
        };
        let packed = |builder: &Self, operand| {
            builder
                .region(operand)
                .filter(|&(_, pitch)| pitch == 4 || builder.lanes == 1)
        };
        if instruction.saturate
            || instruction.cond_mod.is_some()
            || dst.ty.size() != 4
            || self.operands.lanes > 8
        {
            return None;
        }
        if !multiplies && dst.is_accumulator() {
            return None;
        }
        let (low, _) = packed(self, accumulator)?;
        let a = self.integers(x, 4)?;
        let b = self.integers(y, 4)?;
        if matches!(instruction.opcode, Opcode::Addc | Opcode::Subb) {
            bounds
                .iter()
                .all(|&each| within(each, Type::UD))
                .then_some(())?;
            let (result, carry) = if instruction.opcode == Opcode::Addc {
                let sum = self.commutative(&ADD_32, a, b)?;
                (sum, self.binary(&BELOW_32, sum, a)?)
            } else {
                (self.subtract(4, a, b)?, self.binary(&BELOW_32, a, b)?)
            };
            let Place::Direct(base) = accumulator.place else {
                return None;
            };
            let upper = Operand {
                place: Place::Direct(base + (at::ACC_HIGH - at::ACC)),
                ..accumulator.clone()
            };
            self.store(carry, 4, accumulator)?;
            self.store(Value::Constant(0), 4, &upper)?;
            return self.store(result, 4, dst).map(drop);
        }

        let b = if multiplies {
            self.multiplier(b, 4)?
        } else {
            self.keep_bits(b, 4, 0xffff_0000)?
        };
        if multiplies && self.reads_low_word() {
            bounds[1] = range(Type::UW);
        }
        let run: Handler = match holder(&bounds, 4)? {
            Type::D => lanes::accumulate::<true>,
            Type::UD => lanes::accumulate::<false>,
            _ => return None,
        };
        let result = if multiplies || dst.place == Place::None {
            at::NULL
        } else {
            packed(self, dst)?.0
        };
        let a = self.in_registers(a, 4, self.lanes > 1)?;
        let b = self.in_registers(b, 4, self.lanes > 1)?;
        self.push(self.masked(Op {
            dst: result,
            a,
            b,
            c: low,
            extra: u8::from(!multiplies),
            ..Op::new(run)
        }));
        Some(())
    }

    fn negate_is_not(&self) -> bool {
        self.instruction
            .opcode
            .negate_is_not(self.platform.generation)
    }

    /// The values that a source can have, after its modifiers.
    fn bounds(&self, operand: &Operand) -> Bounds {
        let (low, high) = match operand.place {
            Place::None => (0, 0),
            Place::Immediate(_) if operand.ty == Type::V => (-8, 7),
            Place::Immediate(_) if operand.ty == Type::UV => (0, 15),
            Place::Immediate(bits) => (extend(bits, operand.ty), extend(bits, operand.ty)),
            // Too wide for anything in which more than the low bits matter.
            _ if operand.is_accumulator() => (i64::MIN.into(), u64::MAX.into()),
            _ => range(operand.ty),
        };
        let (low, high) = if operand.abs && !self.negate_is_not() {
            (0, high.max(-low))
        } else {
            (low, high)
        };
        match operand.negate {
            true if self.negate_is_not() => (!high, !low),
            true => (-high, -low),
            false => (low, high),
        }
    }

    /// A source with its modifiers, extended or cut to `size` bytes.
    pub fn integers(&mut self, operand: &Operand, size: u8) -> Option<Value> {
        let ty = operand.ty;
        let signed = operand.ty.is_signed();
        let mut value = match operand.place {
            Place::Immediate(bits) if !ty.is_packed_vector() => {
                return Some(Value::Constant(extend(bits, ty) as u64));
            }
            Place::Immediate(bits) if self.starts_cycle() => {
                let nibbles = self.nibbles(bits)?;
                self.field(nibbles, 28, 4, signed)?
            }
            _ if operand.is_accumulator() && (ty.size() != usize::from(size) || operand.abs) => {
                return None;
            }
            _ if ty.size() > size.into() && operand.abs => return None,
            _ => self.load(operand)?,
        };
        value = match (ty.size(), size) {
            (8, 4) => self.unary(&LOW_DWORDS, value)?,
            (..8, 8) => self.unary(
                if signed {
                    &FROM_SIGNED_DWORDS
                } else {
                    &FROM_DWORDS
                },
                value,
            )?,
            _ => value,
        };
        if operand.abs && signed && !self.negate_is_not() {
            let negated = self.subtract(size, Value::Constant(0), value)?;
            value = self.binary(sized(size, &MAX_32, &MAX_64), value, negated)?;
        }
        match operand.negate {
            true if self.negate_is_not() => {
                self.binary(bitwise(size).xor, value, Value::Constant(u64::MAX))
            }
            true => self.subtract(size, Value::Constant(0), value),
            false => Some(value),
        }
    }
}

fn within((low, high): Bounds, ty: Type) -> bool {
    range(ty).0 <= low && high <= range(ty).1
}
