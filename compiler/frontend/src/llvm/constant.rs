//! Reading constants.

use super::{Shape, Value, borrowed};
use inkwell::llvm_sys::LLVMValueKind::*;
use inkwell::llvm_sys::core::*;
use inkwell::values::IntValue;
use std::num::NonZeroU32;

/// What a constant is.
pub enum Constant<'m> {
    Undefined,
    Zero,
    /// The bits of an integer or a float, in 64-bit words from the least significant.
    Bits(Vec<u64>),
    /// A vector, array or struct.
    Members(Vec<Value<'m>>),
    Global,
    /// An operation on other constants.
    Expression,
    /// The address of a function or a label.
    Code,
}

impl<'m> Value<'m> {
    pub fn as_unsigned(self) -> Option<u64> {
        self.small_integer()?.get_zero_extended_constant()
    }

    pub fn as_signed(self) -> Option<i64> {
        self.small_integer()?.get_sign_extended_constant()
    }

    fn small_integer(self) -> Option<IntValue<'m>> {
        let is_small = self.kind() == LLVMConstantIntValueKind
            && matches!(self.ty().shape(), Shape::Int(..=64));
        is_small.then(|| self.basic().into_int_value())
    }

    pub fn as_constant(self) -> Option<Constant<'m>> {
        // SAFETY: the value is live, and any class can be asked.
        Self::optional(unsafe { LLVMIsAConstant(self.0) })?;
        // SAFETY: the value is a constant, which gives null for a member that it lacks.
        let member = |index| Self::new(unsafe { LLVMGetAggregateElement(self.0, index) });
        let members = |count| Constant::Members((0..count).map(member).collect());
        Some(match (self.kind(), self.ty().shape()) {
            (LLVMUndefValueValueKind | LLVMPoisonValueKind, _) => Constant::Undefined,
            (LLVMGlobalVariableValueKind, _) => Constant::Global,
            (LLVMConstantExprValueKind, _) => Constant::Expression,
            (LLVMConstantAggregateZeroValueKind | LLVMConstantPointerNullValueKind, _) => {
                Constant::Zero
            }
            (_, Shape::Handle) => Constant::Zero,
            (_, Shape::Int(..=64)) => Constant::Bits(vec![self.as_unsigned()?]),
            (_, Shape::Int(bits) | Shape::Float(bits)) => Constant::Bits(self.words(bits)?),
            (_, Shape::Vector(_, count)) => members(count),
            (_, Shape::Array(_, count)) => members(count as u32),
            (_, Shape::Struct(fields)) => members(fields.len() as u32),
            _ => Constant::Code,
        })
    }

    /// The C API has no reader for the bits of a float or a wide integer, but it folds casts and shifts.
    fn words(self, bits: u32) -> Option<Vec<u64>> {
        let context = self.ty().context();
        let whole = context.custom_width_int_type(NonZeroU32::new(bits)?).ok()?;
        // SAFETY: the value is a constant number of so many bits.
        let integer = Self::new(unsafe { LLVMConstBitCast(self.0, super::Type::of(whole).0) });
        if bits <= u64::BITS {
            return Some(vec![integer.as_unsigned()?]);
        }
        let folder = context.create_builder();
        let word = |at: u32| {
            let count = Self::of(whole.const_int(at.into(), false));
            // SAFETY: both are constant integers of one type, so the builder folds the shift and needs no position.
            let shifted =
                unsafe { LLVMBuildLShr(folder.as_mut_ptr(), integer.0, count.0, c"".as_ptr()) };
            let shifted = Self::new(shifted).basic().into_int_value();
            shifted
                .const_truncate(context.i64_type())
                .get_zero_extended_constant()
        };
        (0..bits).step_by(u64::BITS as usize).map(word).collect()
    }

    /// The bytes of a constant array of `i8`.
    pub fn as_bytes(self) -> Option<&'m [u8]> {
        let is_bytes = self.kind() == LLVMConstantDataArrayValueKind
            && matches!(self.ty().shape(), Shape::Array(element, _) if element.scalar_bits() == 8);
        let mut length = 0;
        // SAFETY: the value is an array of bytes, which its context keeps unchanged.
        is_bytes.then(|| unsafe {
            let start = LLVMGetAsString(self.0, &mut length);
            borrowed(start, length)
        })
    }
}
