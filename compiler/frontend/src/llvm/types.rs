//! Types, and their sizes.

use super::*;
use inkwell::llvm_sys::LLVMTypeKind::*;
use inkwell::llvm_sys::target::*;
use std::marker::PhantomData;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Type<'m>(pub(super) LLVMTypeRef, PhantomData<&'m ()>);

/// What a type is made of.
pub enum Shape<'m> {
    Void,
    Int(u32),
    /// A half, float or double, by its bits.
    Float(u32),
    /// A pointer, by its address space.
    Pointer(u32),
    /// An image, sampler, pipe, event or reservation.
    Handle,
    Vector(Type<'m>, u32),
    Array(Type<'m>, u64),
    Struct(Vec<Type<'m>>),
    /// A type that OpenCL does not have.
    Other,
}

impl<'m> Type<'m> {
    pub(super) fn new(raw: LLVMTypeRef) -> Self {
        Self(raw, PhantomData)
    }

    pub fn shape(self) -> Shape<'m> {
        let element = || Self::new(ffi!(LLVMGetElementType(self.0)));
        match ffi!(LLVMGetTypeKind(self.0)) {
            LLVMVoidTypeKind => Shape::Void,
            LLVMIntegerTypeKind => Shape::Int(ffi!(LLVMGetIntTypeWidth(self.0))),
            LLVMHalfTypeKind => Shape::Float(16),
            LLVMFloatTypeKind => Shape::Float(32),
            LLVMDoubleTypeKind => Shape::Float(64),
            LLVMPointerTypeKind => Shape::Pointer(ffi!(LLVMGetPointerAddressSpace(self.0))),
            LLVMTargetExtTypeKind => Shape::Handle,
            LLVMVectorTypeKind => Shape::Vector(element(), ffi!(LLVMGetVectorSize(self.0))),
            LLVMArrayTypeKind => Shape::Array(element(), ffi!(LLVMGetArrayLength2(self.0))),
            LLVMStructTypeKind => {
                let field = |index| Self::new(ffi!(LLVMStructGetTypeAtIndex(self.0, index)));
                Shape::Struct(
                    (0..ffi!(LLVMCountStructElementTypes(self.0)))
                        .map(field)
                        .collect(),
                )
            }
            _ => Shape::Other,
        }
    }

    /// A vector's element and length, or else the type itself and 1.
    pub fn lanes(self) -> (Self, u32) {
        if let Shape::Vector(element, count) = self.shape() {
            (element, count)
        } else {
            (self, 1)
        }
    }

    /// The bits of a scalar, or of a vector's element.
    pub fn scalar_bits(self) -> u32 {
        match self.lanes().0.shape() {
            Shape::Int(bits) | Shape::Float(bits) => bits,
            _ => 64,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self.lanes().0.shape(), Shape::Float(_))
    }

    /// The address space of a pointer, or of a vector of them.
    pub fn space(self) -> Option<u32> {
        if let Shape::Pointer(space) = self.lanes().0.shape() {
            Some(space)
        } else {
            None
        }
    }

    /// The parameters of a function's type.
    pub fn parameters(self) -> Vec<Self> {
        let mut types = vec![std::ptr::null_mut(); ffi!(LLVMCountParamTypes(self.0)) as usize];
        ffi!(LLVMGetParamTypes(self.0, types.as_mut_ptr()));
        types.into_iter().map(Self::new).collect()
    }
}

/// The sizes of a module's types.
#[derive(Clone, Copy)]
pub struct Layout<'m>(LLVMTargetDataRef, PhantomData<&'m ()>);

impl<'m> Layout<'m> {
    pub(super) fn of(module: &'m Module) -> Self {
        Self(ffi!(LLVMGetModuleDataLayout(module.raw())), PhantomData)
    }

    /// Bytes between the elements of an array, as `sizeof` gives them.
    pub fn size(self, ty: Type) -> u64 {
        if ffi!(LLVMTypeIsSized(ty.0)) == 0 {
            0
        } else {
            ffi!(LLVMABISizeOfType(self.0, ty.0))
        }
    }

    pub fn align(self, ty: Type) -> u32 {
        if ffi!(LLVMTypeIsSized(ty.0)) == 0 {
            1
        } else {
            ffi!(LLVMABIAlignmentOfType(self.0, ty.0))
        }
    }

    /// The offset and type of member `index` of a struct, array or vector.
    pub fn member(self, ty: Type<'m>, index: u64) -> (u64, Type<'m>) {
        match ty.shape() {
            Shape::Struct(fields) => (
                ffi!(LLVMOffsetOfElement(self.0, ty.0, index as u32)),
                fields[index as usize],
            ),
            Shape::Array(element, _) | Shape::Vector(element, _) => {
                (index.wrapping_mul(self.size(element)), element)
            }
            _ => (0, ty),
        }
    }

    /// The offset and type of each member of a struct or array.
    pub fn members(self, ty: Type<'m>) -> Option<impl Iterator<Item = (u64, Type<'m>)> + use<'m>> {
        let count = match ty.shape() {
            Shape::Struct(fields) => fields.len() as u64,
            Shape::Array(_, count) => count,
            _ => return None,
        };
        Some((0..count).map(move |index| self.member(ty, index)))
    }

    /// What a `getelementptr` adds: a constant, and each variable index with its stride.
    pub fn offset(self, gep: Value<'m>) -> (u64, Vec<(Value<'m>, u64)>) {
        let (mut constant, mut terms) = (0u64, Vec::new());
        let mut ty = Type::new(ffi!(LLVMGetGEPSourceElementType(gep.0)));
        for (position, index) in gep.operands().skip(1).enumerate() {
            if position > 0 && matches!(ty.shape(), Shape::Struct(_)) {
                let (offset, field) = self.member(ty, index.as_unsigned().unwrap_or(0));
                (constant, ty) = (constant.wrapping_add(offset), field);
                continue;
            }
            if position > 0 {
                ty = self.member(ty, 0).1;
            }
            match index.as_signed() {
                Some(index) => {
                    constant = constant.wrapping_add((index as u64).wrapping_mul(self.size(ty)))
                }
                None => terms.push((index, self.size(ty))),
            }
        }
        (constant, terms)
    }

    /// The pointer from which `pointer` is a constant distance, and that distance.
    pub fn strip_offsets(self, mut pointer: Value<'m>) -> (Value<'m>, u64) {
        let mut total = 0u64;
        loop {
            match pointer.opcode() {
                Some(Opcode::LLVMAddrSpaceCast | Opcode::LLVMBitCast) => {}
                Some(Opcode::LLVMGetElementPtr) => match self.offset(pointer) {
                    (offset, terms) if terms.is_empty() => total = total.wrapping_add(offset),
                    _ => return (pointer, total),
                },
                _ => return (pointer, total),
            }
            pointer = pointer.operand(0);
        }
    }
}
