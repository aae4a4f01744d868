//! Floating-point instructions and conversions as vector operations, when rounding is to nearest.

use cruller_instructions::{CondMod, MathFn, Opcode, Type};

use super::builder::{Builder, Value};
use super::table::*;
use crate::eu::operand::{Operand, Place};
use crate::eu::reference::integer::range;
use crate::eu::reference::{Rounding, only_copies};

/// The families of one precision and way with denormals.
struct Arithmetic {
    add: &'static Family,
    subtract: &'static Family,
    multiply: &'static Family,
    min: &'static Family,
    max: &'static Family,
    compare: &'static Comparison,
    /// Adding a product, and subtracting one.
    products: [&'static Fused; 2],
}

static FLOAT: Arithmetic = Arithmetic {
    add: &ADD_FLOAT,
    subtract: &SUBTRACT_FLOAT,
    multiply: &MULTIPLY_FLOAT,
    min: &MIN_FLOAT,
    max: &MAX_FLOAT,
    compare: &COMPARE_FLOAT,
    products: [&ADD_PRODUCT_FLOAT, &SUBTRACT_PRODUCT_FLOAT],
};

static FLUSHED: Arithmetic = Arithmetic {
    add: &ADD_FLUSHED,
    subtract: &SUBTRACT_FLUSHED,
    multiply: &MULTIPLY_FLUSHED,
    min: &MIN_FLUSHED,
    max: &MAX_FLUSHED,
    compare: &COMPARE_FLUSHED,
    products: [&ADD_PRODUCT_FLUSHED, &SUBTRACT_PRODUCT_FLUSHED],
};

static DOUBLE: Arithmetic = Arithmetic {
    add: &ADD_DOUBLE,
    subtract: &SUBTRACT_DOUBLE,
    multiply: &MULTIPLY_DOUBLE,
    min: &MIN_DOUBLE,
    max: &MAX_DOUBLE,
    compare: &COMPARE_DOUBLE,
    products: [&ADD_PRODUCT_DOUBLE, &SUBTRACT_PRODUCT_DOUBLE],
};

impl Builder<'_> {
    pub fn float(&mut self) -> Option<()> {
        let instruction = self.instruction;
        let operands = self.operands;
        let dst = &operands.dst;
        let [x, y, _] = &operands.src;
        if operands.sources().any(|src| src.ty != x.ty) || (dst.is_accumulator() && dst.ty != x.ty)
        {
            return None;
        }
        if only_copies(instruction, operands) && instruction.opcode != Opcode::Movi {
            let size = x.ty.size().max(4) as u8;
            let mut value = self.floats(x)?;
            if instruction.opcode == Opcode::Sel {
                let other = self.floats(y)?;
                value = self.select(size, value, other)?;
            }
            return self.finish_float(value);
        }
        if matches!(instruction.opcode, Opcode::Mov | Opcode::Dim) {
            return self.convert_float();
        }
        let arithmetic = self.arithmetic(x.ty)?;
        if instruction.opcode == Opcode::Cmp {
            let a = self.floats(x)?;
            let b = self.floats(y)?;
            let holds = self.compare(arithmetic.compare, a, b)?;
            return self.store_truth(holds);
        }
        let value = if dst.ty == x.ty {
            self.compute_float(arithmetic)?
        } else {
            return None;
        };
        self.finish_float(value)
    }

    fn arithmetic(&self, ty: Type) -> Option<&'static Arithmetic> {
        match ty {
            _ if self.mode.rounding != Rounding::NearestEven => None,
            Type::F => Some(if self.mode.float_denormals {
                &FLOAT
            } else {
                &FLUSHED
            }),
            Type::DF if self.mode.double_denormals => Some(&DOUBLE),
            _ => None,
        }
    }

    fn compute_float(&self, arithmetic: &Arithmetic) -> Option<Value> {
        let instruction = self.instruction;
        let [x, y, z] = &self.operands.src;
        let positive = |operand: &Operand| Operand {
            negate: false,
            ..operand.clone()
        };
        let fused = |c: &Operand, a: &Operand, b: &Operand| {
            let families = arithmetic.products[usize::from(a.negate != b.negate)];
            let c = self.floats(c)?;
            let a = self.floats(&positive(a))?;
            let b = self.floats(&positive(b))?;
            Some(self.fused(families, c, a, b))
        };
        match instruction.opcode {
            Opcode::Mad | Opcode::Madm => return fused(x, y, z),
            Opcode::Add if x.negate != y.negate => {
                let (a, b) = if x.negate { (y, x) } else { (x, y) };
                let a = self.floats(a)?;
                let b = self.floats(&positive(b))?;
                return Some(self.binary(arithmetic.subtract, a, b));
            }
            _ => {}
        }
        let a = self.floats(x)?;
        let b = if y.place == Place::None {
            Value::Constant(0)
        } else {
            self.floats(y)?
        };
        let unary = match (instruction.opcode, instruction.cond_mod) {
            (Opcode::Add, _) => return Some(self.binary(arithmetic.add, a, b)),
            (Opcode::Mul, _) => return Some(self.binary(arithmetic.multiply, a, b)),
            (Opcode::Sel, Some(CondMod::Lt)) => return Some(self.binary(arithmetic.min, a, b)),
            (Opcode::Sel, Some(CondMod::Ge)) => return Some(self.binary(arithmetic.max, a, b)),
            _ if x.ty != Type::F => return None,
            (Opcode::Sel | Opcode::Csel, Some(_)) => {
                let tested = if z.place == Place::None {
                    [a, b]
                } else {
                    [self.floats(z)?, Value::Constant(0)]
                };
                let chosen = self.select_by(
                    4,
                    self.test(arithmetic.compare, tested[0], tested[1])?,
                    a,
                    b,
                );
                return Some(self.flushed(chosen));
            }
            (Opcode::Rndd, _) => &FLOOR,
            (Opcode::Rndu, _) => &CEILING,
            (Opcode::Rndz, _) => &TOWARDS_ZERO,
            (Opcode::Rnde, _) => &NEAREST,
            (Opcode::Frc, _) => &FRACTION,
            (Opcode::Math, _) => return self.math(a, b),
            _ => return None,
        };
        let a = self.flushed(a);
        Some(self.unary(unary, a))
    }

    fn math(&self, a: Value, b: Value) -> Option<Value> {
        let family = match (self.instruction.math?, self.strict) {
            (MathFn::Sqt, false) => &ROOT,
            (MathFn::Sqt, true) => &STRICT_ROOT,
            (MathFn::Rsqt, false) => &INVERSE_ROOT,
            (MathFn::Rsqt, true) => &STRICT_INVERSE_ROOT,
            (MathFn::Inv, false) => &INVERSE,
            (MathFn::Inv, true) => &STRICT_INVERSE,
            (MathFn::Fdiv, false) => &DIVIDE,
            (MathFn::Fdiv, true) => &STRICT_DIVIDE,
            (MathFn::Log, _) => &LOG,
            (MathFn::Exp, _) => &EXP,
            (MathFn::Sin, _) => &SIN,
            (MathFn::Cos, _) => &COS,
            (MathFn::Pow, _) => &POWER,
            _ => return None,
        };
        Some(self.flushed(self.binary(family, self.flushed(a), self.flushed(b))))
    }

    fn flushed(&self, value: Value) -> Value {
        if self.mode.float_denormals {
            value
        } else {
            self.unary(&FLUSH, value)
        }
    }

    /// A `mov` from an integer whose values `holder` holds.
    pub fn convert_integer(&mut self, holder: Type) -> Option<()> {
        let ty = self.operands.dst.ty;
        self.arithmetic(ty)?;
        let family = match (holder, ty) {
            (Type::D, Type::F) => &INT_TO_FLOAT,
            (Type::UD, Type::F) => &UINT_TO_FLOAT,
            (Type::D, Type::DF) => &INT_TO_DOUBLE,
            (Type::UD, Type::DF) => &UINT_TO_DOUBLE,
            _ => return None,
        };
        let value = self.integers(&self.operands.src[0], 4)?;
        let value = self.unary(family, value);
        self.finish_float(value)
    }

    /// A `mov` from a float that does more than copy.
    fn convert_float(&mut self) -> Option<()> {
        let source = &self.operands.src[0];
        let to = self.operands.dst.ty;
        self.arithmetic(if source.ty == Type::DF || to == Type::DF {
            Type::DF
        } else {
            Type::F
        })?;
        let mut value = self.floats(source)?;
        if source.ty == Type::F && to.is_float() {
            value = self.flushed(value);
        }
        let family = match (source.ty, to) {
            (Type::F, Type::F) | (Type::DF, Type::DF) => return self.finish_float(value),
            (Type::HF, Type::F) => &HALF_TO_FLOAT,
            (Type::F, Type::HF) => &FLOAT_TO_HALF,
            (Type::F, Type::DF) => &FLOAT_TO_DOUBLE,
            (Type::DF, Type::F) => &DOUBLE_TO_FLOAT,
            (_, Type::Q | Type::UQ | Type::HF | Type::DF) | (Type::HF, _) => return None,
            (Type::F, Type::UD) => &FLOAT_TO_UINT,
            (Type::F, _) => &FLOAT_TO_INT,
            (_, Type::UD) => &DOUBLE_TO_UINT,
            _ => &DOUBLE_TO_INT,
        };
        value = self.unary(family, value);
        if !to.is_float() {
            value = if to == Type::UD {
                value
            } else {
                self.clamp(value, 4, range(Type::D))
            };
            return self.finish_integer(value, 4);
        }
        if (source.ty, to) == (Type::DF, Type::F) {
            value = self.flushed(value);
        }
        self.finish_float(value)
    }

    /// Saturates and stores a result of the destination's type, and tests it for the instruction's condition.
    fn finish_float(&mut self, mut value: Value) -> Option<()> {
        let dst = &self.operands.dst;
        if self.instruction.saturate {
            value = if dst.ty == Type::F {
                self.unary(&SATURATE, value)
            } else {
                return None;
            };
        }
        self.store(value, dst.ty.size().max(4) as u8, dst)?;
        if self.instruction.sets_flag() {
            let family = self.arithmetic(dst.ty)?.compare;
            self.compare(family, value, Value::Constant(0))?;
        }
        Some(())
    }

    /// A source with its modifiers. Halves stay halves, each in a dword.
    fn floats(&self, operand: &Operand) -> Option<Value> {
        let size = operand.ty.size() as u8;
        let sign = 1 << (operand.ty.size() * 8 - 1);
        let value = match operand.place {
            Place::Immediate(bits) if !operand.ty.is_packed_vector() => Value::Constant(bits),
            _ => self.load(operand)?,
        };
        match (operand.negate, operand.abs) {
            (true, true) => {
                Some(self.binary(sized(size, &OR_32, &OR_64), value, Value::Constant(sign)))
            }
            (true, false) => {
                Some(self.binary(sized(size, &XOR_32, &XOR_64), value, Value::Constant(sign)))
            }
            (false, true) => {
                Some(self.binary(sized(size, &AND_32, &AND_64), value, Value::Constant(!sign)))
            }
            (false, false) => Some(value),
        }
    }
}
