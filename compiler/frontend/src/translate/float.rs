//! Floating-point operations, one lane at a time.

use super::integer::ones;
use super::*;
use crate::llvm::Opcode::*;
use crate::llvm::RealPredicate::{self, *};

impl<'m> Translator<'m, '_> {
    pub(super) fn float(&mut self, value: llvm::Value<'m>, operands: &[Value]) -> Result<Value> {
        let from = value.operand(0).ty().scalar_bits();
        let to = value.ty().scalar_bits();
        if from.max(to) > 64 {
            return Err(format!(
                "conversions between floats and {}-bit integers are not supported",
                from.max(to)
            ));
        }
        let ty = Part::all_of(value.ty())?[0].ty;
        let op = match value.opcode() {
            Some(LLVMFAdd) => Op::FAdd,
            Some(LLVMFSub) => Op::FSub,
            Some(LLVMFMul) => Op::FMul,
            Some(LLVMFDiv) => Op::FDiv,
            Some(LLVMFNeg) => Op::FNeg,
            Some(LLVMFCmp) => {
                return Ok(self.compare(value.real_predicate(), operands[0], operands[1]));
            }
            Some(opcode @ (LLVMFPToSI | LLVMFPToUI)) => {
                let op = if opcode == LLVMFPToSI {
                    Op::FToS
                } else {
                    Op::FToU
                };
                let integer =
                    self.b
                        .emit(op, if ty == Type::Bool { Type::I32 } else { ty }, operands);
                return Ok(self.narrow(integer, to));
            }
            Some(opcode @ (LLVMSIToFP | LLVMUIToFP)) => {
                let integer = self.widen(operands[0], from, opcode == LLVMSIToFP);
                return Ok(self.b.emit(
                    if opcode == LLVMSIToFP {
                        Op::SToF
                    } else {
                        Op::UToF
                    },
                    ty,
                    &[integer],
                ));
            }
            _ => Op::FConvert,
        };
        Ok(self.b.emit(op, ty, operands))
    }

    pub(super) fn compare(&mut self, predicate: RealPredicate, a: Value, b: Value) -> Value {
        let mut holds = |cond| self.b.binary(Op::FCmp(cond), a, b);
        let opposite = match predicate {
            LLVMRealOEQ => return holds(Cond::Eq),
            LLVMRealUNE => return holds(Cond::Ne),
            LLVMRealOLT => return holds(Cond::Lt),
            LLVMRealOLE => return holds(Cond::Le),
            LLVMRealOGT => return holds(Cond::Gt),
            LLVMRealOGE => return holds(Cond::Ge),
            LLVMRealONE => {
                let less = holds(Cond::Lt);
                let greater = holds(Cond::Gt);
                return self.b.binary(Op::Or, less, greater);
            }
            LLVMRealUNO => {
                let first = self.b.binary(Op::FCmp(Cond::Ne), a, a);
                // This is how LLVM writes a test of one value.
                if self.known(b) == Some(0) {
                    return first;
                }
                let second = self.b.binary(Op::FCmp(Cond::Ne), b, b);
                return self.b.binary(Op::Or, first, second);
            }
            LLVMRealORD if self.known(b) == Some(0) => {
                return self.b.binary(Op::FCmp(Cond::Eq), a, a);
            }
            LLVMRealPredicateFalse => return self.b.constant(Type::Bool, 0),
            LLVMRealPredicateTrue => return self.b.constant(Type::Bool, 1),
            LLVMRealORD => LLVMRealUNO,
            LLVMRealUEQ => LLVMRealONE,
            LLVMRealULT => LLVMRealOGE,
            LLVMRealULE => LLVMRealOGT,
            LLVMRealUGT => LLVMRealOLE,
            LLVMRealUGE => LLVMRealOLT,
        };
        let opposite = self.compare(opposite, a, b);
        self.unary(Op::Not, opposite)
    }

    pub(super) fn copy_sign(&mut self, magnitude: Value, sign: Value) -> Value {
        let ty = self.b.type_of(magnitude);
        let magnitude = self.raw_bits(magnitude);
        let sign = self.raw_bits(sign);
        let low = ones(ty.bits() - 1);
        let magnitude = self.with_constant(Op::And, magnitude, low);
        let sign = self.with_constant(Op::And, sign, !low);
        let bits = self.b.binary(Op::Or, magnitude, sign);
        self.bitcast(bits, ty)
    }

    /// `FMin` or `FMax`, but NaN if either operand is.
    pub(super) fn extreme_or_nan(&mut self, op: Op, a: Value, b: Value) -> Value {
        let unordered = self.compare(LLVMRealUNO, a, b);
        let nan = self.b.binary(Op::FAdd, a, b);
        let number = self.b.binary(op, a, b);
        self.b.select(unordered, nan, number)
    }

    /// Whether `value` is in one of the `classes` of `llvm.is.fpclass`. Each is a range of encodings.
    pub(super) fn is_class(&mut self, value: Value, classes: u64) -> Value {
        let ty = self.b.type_of(value);
        let fraction_bits = match ty {
            Type::F16 => 10,
            Type::F32 => f32::MANTISSA_DIGITS - 1,
            _ => f64::MANTISSA_DIGITS - 1,
        };
        let normal = 1 << fraction_bits;
        let largest = ones(ty.bits() - 1);
        let infinity = largest & !(normal - 1);
        // Where zero, subnormal, normal, infinite, signalling and quiet encodings start and end.
        let bounds = [
            0,
            1,
            normal,
            infinity,
            infinity + 1,
            infinity + normal / 2,
            largest + 1,
        ];
        let positive = [6, 7, 8, 9, 0, 1];
        let negative = [5, 4, 3, 2, 0, 1];
        let chosen = |bits: [u32; 6]| bits.map(|bit| classes >> bit & 1 == 1);
        let mut bits = self.raw_bits(value);
        let mut sides = vec![(0, chosen(positive))];
        if chosen(positive) == chosen(negative) {
            bits = self.with_constant(Op::And, bits, largest);
        } else {
            sides.push((largest + 1, chosen(negative)));
        }
        let mut result = self.b.constant(Type::Bool, 0);
        for (sign, chosen) in sides {
            let mut first = 0;
            for run in chosen.chunk_by(|a, b| a == b) {
                if run[0] {
                    let distance = self.with_constant(Op::Sub, bits, sign + bounds[first]);
                    let within = self.with_constant(
                        Op::UCmp(Cond::Lt),
                        distance,
                        bounds[first + run.len()] - bounds[first],
                    );
                    result = self.b.binary(Op::Or, result, within);
                }
                first += run.len();
            }
        }
        result
    }
}
