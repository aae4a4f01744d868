//! Integer instructions as vector operations.
//!
//! Hardware computes exactly and then cuts or clamps. Dwords or qwords give the same result when only low bits
//! matter, or when the ranges of the operands' types show that nothing overflows.

use cruller_instructions::{CondMod, MathFn, Opcode, Type};
use cruller_platforms::Feature;

use super::block::Block;
use super::builder::{Builder, Value};
use super::table::*;
use crate::eu::operand::{Operand, Place};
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

fn comparison(ty: Type) -> &'static Comparison {
    match ty {
        Type::Q => &COMPARE_64,
        Type::UQ => &COMPARE_UNSIGNED_64,
        _ if ty.is_signed() => &COMPARE_32,
        _ => &COMPARE_UNSIGNED_32,
    }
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
                let holds = self.compare(comparison(ty), a, b)?;
                return if dst.is_accumulator() {
                    None
                } else {
                    self.store_truth(holds)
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
        let value = self.clamp(value, size, result);
        self.finish_integer(value, size)
    }

    /// Clamps signed values to the destination's type.
    pub fn clamp(&self, mut value: Value, size: u8, bounds: Bounds) -> Value {
        let (low, high) = range(self.operands.dst.ty);
        if bounds.0 < low {
            value = self.binary(
                sized(size, &MAX_32, &MAX_64),
                value,
                Value::Constant(low as u64),
            );
        }
        if bounds.1 > high {
            value = self.binary(
                sized(size, &MIN_32, &MIN_64),
                value,
                Value::Constant(high as u64),
            );
        }
        value
    }

    /// Stores a result, and tests it for the instruction's condition.
    pub fn finish_integer(&mut self, mut value: Value, size: u8) -> Option<()> {
        let dst = &self.operands.dst;
        let bytes = dst.ty.size() as u8;
        if size == 8 && bytes < 8 {
            value = self.unary(&LOW_DWORDS, value);
        }
        self.store(value, bytes.max(4), dst)?;
        if self.instruction.sets_flag() {
            if bytes < 4 {
                value = self.field(value, 0, bytes * 8, dst.ty.is_signed());
            }
            self.compare(comparison(dst.ty), value, Value::Constant(0))?;
        }
        Some(())
    }

    /// The instruction's result in elements of at least `size` bytes, and their size.
    fn compute(&self, bounds: [Bounds; 2], size: u8) -> Option<(Value, u8)> {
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
            return Some((self.subtract(size, a, b), size));
        }
        let a = self.integers(x, size)?;
        let b = if y.place == Place::None {
            Value::Constant(0)
        } else {
            self.integers(y, size)?
        };
        let is_shift = matches!(instruction.opcode, Opcode::Shl | Opcode::Shr | Opcode::Asr);
        let b = if is_shift {
            self.keep_bits(b, size, u64::from(size) * 8 - 1)
        } else {
            b
        };
        let value = match instruction.opcode {
            Opcode::Mov => a,
            Opcode::Not => self.binary(sized(size, &XOR_32, &XOR_64), a, Value::Constant(u64::MAX)),
            Opcode::And => self.binary(sized(size, &AND_32, &AND_64), a, b),
            Opcode::Or => self.binary(sized(size, &OR_32, &OR_64), a, b),
            Opcode::Xor => self.binary(sized(size, &XOR_32, &XOR_64), a, b),
            Opcode::Add => self.binary(sized(size, &ADD_32, &ADD_64), a, b),
            Opcode::Mul => {
                let b = self.multiplier(b, size);
                self.binary(sized(size, &MULTIPLY_32, &MULTIPLY_64), a, b)
            }
            Opcode::Shl => self.binary(sized(size, &LEFT_32, &LEFT_64), a, b),
            Opcode::Shr => self.binary(sized(size, &RIGHT_32, &RIGHT_64), a, b),
            Opcode::Asr => match holder(&bounds[..1], size)
                .filter(|ty| ty.size() == usize::from(size))?
                .is_signed()
            {
                true => self.binary(sized(size, &RIGHT_SIGNED_32, &RIGHT_SIGNED_64), a, b),
                false => self.binary(sized(size, &RIGHT_32, &RIGHT_64), a, b),
            },
            Opcode::Sel => match (instruction.cond_mod, holder(&bounds, size)) {
                (None, _) => self.select(size, a, b)?,
                (Some(CondMod::Lt | CondMod::Le), Some(Type::UD)) => {
                    self.binary(&MIN_UNSIGNED_32, a, b)
                }
                (Some(CondMod::Gt | CondMod::Ge), Some(Type::UD)) => {
                    self.binary(&MAX_UNSIGNED_32, a, b)
                }
                (Some(CondMod::Lt | CondMod::Le), Some(Type::D | Type::Q)) => {
                    self.binary(sized(size, &MIN_32, &MIN_64), a, b)
                }
                (Some(CondMod::Gt | CondMod::Ge), Some(Type::D | Type::Q)) => {
                    self.binary(sized(size, &MAX_32, &MAX_64), a, b)
                }
                (_, ty) => self.select_by(size, self.test(comparison(ty?), a, b)?, a, b),
            },
            Opcode::Lzd if size == 4 => self.unary(&LEADING_ZEROS, a),
            Opcode::Fbl if size == 4 => self.unary(&LOWEST_BIT, a),
            Opcode::Cbit if size == 4 => self.unary(&COUNT_BITS, a),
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
                self.binary(family, a, b)
            }
            _ => return None,
        };
        Some((value, size))
    }

    fn subtract(&self, size: u8, a: Value, b: Value) -> Value {
        self.binary(sized(size, &SUBTRACT_32, &SUBTRACT_64), a, b)
    }

    fn reads_low_word(&self) -> bool {
        self.operands.src[1].ty.size() == 4 && self.platform.has(Feature::MultiplyReadsLowWord)
    }

    fn multiplier(&self, value: Value, size: u8) -> Value {
        if self.reads_low_word() {
            self.keep_bits(value, size, 0xffff)
        } else {
            value
        }
    }

    fn keep_bits(&self, value: Value, size: u8, mask: u64) -> Value {
        match value {
            Value::Constant(bits) => Value::Constant(bits & mask),
            _ => self.binary(sized(size, &AND_32, &AND_64), value, Value::Constant(mask)),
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
                .filter(|&(_, pitch)| pitch == 4 || builder.mask.count == 1)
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
        let Place::Direct(base) = accumulator.place else {
            return None;
        };
        let upper = Operand {
            place: Place::Direct(base + (at::ACC_HIGH - at::ACC)),
            ..accumulator.clone()
        };
        let a = self.integers(x, 4)?;
        let b = self.integers(y, 4)?;
        if matches!(instruction.opcode, Opcode::Addc | Opcode::Subb) {
            bounds
                .iter()
                .all(|&each| within(each, Type::UD))
                .then_some(())?;
            let (result, carry) = if instruction.opcode == Opcode::Addc {
                let sum = self.binary(&ADD_32, a, b);
                (sum, self.binary(&BELOW_32, sum, a))
            } else {
                (self.subtract(4, a, b), self.binary(&BELOW_32, a, b))
            };
            self.store(carry, 4, accumulator)?;
            self.store(Value::Constant(0), 4, &upper)?;
            return self.store(result, 4, dst);
        }

        let b = if multiplies {
            self.multiplier(b, 4)
        } else {
            self.keep_bits(b, 4, 0xffff_0000)
        };
        if multiplies && self.reads_low_word() {
            bounds[1] = range(Type::UW);
        }
        let e = self.e;
        let product = match holder(&bounds, 4)? {
            Type::D => Block::signed_widening_product,
            Type::UD => Block::widening_product,
            _ => return None,
        };
        let up = |value| e.left_64_by(value, 32);
        let down = |value| e.right_64_by(value, 32);
        let interleave = |even, odd| e.blend_32_by(even, odd, 0b1010_1010);
        let [a, b] = [a, b].map(|value| self.halves(value, 4)[0]);
        let mut even = product(e, a, b);
        let mut odd = product(e, down(a), down(b));
        if !multiplies {
            let [low, high] =
                [low, low + (at::ACC_HIGH - at::ACC)].map(|at| self.halves(self.run(at, 4), 4)[0]);
            even = e.add_64(even, interleave(low, up(high)));
            odd = e.add_64(odd, interleave(down(low), high));
        }
        let high = interleave(down(even), odd).into();
        self.store(interleave(even, up(odd)).into(), 4, accumulator)?;
        self.store(high, 4, &upper)?;
        if multiplies {
            Some(())
        } else {
            self.store(high, 4, dst)
        }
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
    pub fn integers(&self, operand: &Operand, size: u8) -> Option<Value> {
        let ty = operand.ty;
        let signed = operand.ty.is_signed();
        let mut value = match operand.place {
            Place::Immediate(bits) if !ty.is_packed_vector() => {
                return Some(Value::Constant(extend(bits, ty) as u64));
            }
            Place::Immediate(bits) => self.nibbles(bits, signed),
            _ if operand.is_accumulator() && (ty.size() != usize::from(size) || operand.abs) => {
                return None;
            }
            _ if ty.size() > size.into() && operand.abs => return None,
            _ => self.load(operand)?,
        };
        value = match (ty.size(), size) {
            (8, 4) => self.unary(&LOW_DWORDS, value),
            (..8, 8) => self.unary(
                if signed {
                    &FROM_SIGNED_DWORDS
                } else {
                    &FROM_DWORDS
                },
                value,
            ),
            _ => value,
        };
        if operand.abs && signed && !self.negate_is_not() {
            let negated = self.subtract(size, Value::Constant(0), value);
            value = self.binary(sized(size, &MAX_32, &MAX_64), value, negated);
        }
        match operand.negate {
            true if self.negate_is_not() => Some(self.binary(
                sized(size, &XOR_32, &XOR_64),
                value,
                Value::Constant(u64::MAX),
            )),
            true => Some(self.subtract(size, Value::Constant(0), value)),
            false => Some(value),
        }
    }
}

fn within((low, high): Bounds, ty: Type) -> bool {
    range(ty).0 <= low && high <= range(ty).1
}
