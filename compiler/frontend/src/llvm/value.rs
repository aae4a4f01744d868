//! Reading values: functions, globals, instructions, constants and metadata.

use super::*;
use inkwell::llvm_sys::LLVMValueKind::{self, *};
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::{LLVMAtomicOrdering, LLVMAttributeFunctionIndex, LLVMCallConv};
use rustc_hash::FxHashSet;
use std::borrow::Cow;
use std::marker::PhantomData;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Value<'m>(pub(super) LLVMValueRef, PhantomData<&'m ()>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Block<'m>(pub(super) LLVMBasicBlockRef, PhantomData<&'m ()>);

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

impl<'m> Block<'m> {
    pub(super) fn new(raw: LLVMBasicBlockRef) -> Self {
        Self(raw, PhantomData)
    }

    pub fn instructions(self) -> impl Iterator<Item = Value<'m>> {
        chain(
            ffi!(LLVMGetFirstInstruction(self.0)),
            LLVMGetNextInstruction,
            Value::new,
        )
    }

    pub fn terminator(self) -> Value<'m> {
        Value::new(ffi!(LLVMGetBasicBlockTerminator(self.0)))
    }

    pub fn successors(self) -> impl DoubleEndedIterator<Item = Self> {
        let last = self.terminator().0;
        (0..ffi!(LLVMGetNumSuccessors(last)))
            .map(move |index| Self::new(ffi!(LLVMGetSuccessor(last, index))))
    }
}

/// Any value.
impl<'m> Value<'m> {
    pub(super) fn new(raw: LLVMValueRef) -> Self {
        Self(raw, PhantomData)
    }

    pub(super) fn optional(raw: LLVMValueRef) -> Option<Self> {
        (!raw.is_null()).then(|| Self::new(raw))
    }

    fn kind(self) -> LLVMValueKind {
        ffi!(LLVMGetValueKind(self.0))
    }

    pub fn ty(self) -> Type<'m> {
        Type::new(ffi!(LLVMTypeOf(self.0)))
    }

    pub fn name(self) -> Cow<'m, str> {
        let mut length = 0;
        let start = ffi!(LLVMGetValueName2(self.0, &mut length));
        String::from_utf8_lossy(borrowed(start, length))
    }

    /// The operation of an instruction or a constant expression.
    pub fn opcode(self) -> Option<Opcode> {
        match self.kind() {
            LLVMInstructionValueKind => Some(ffi!(LLVMGetInstructionOpcode(self.0))),
            LLVMConstantExprValueKind => Some(ffi!(LLVMGetConstOpcode(self.0))),
            _ => None,
        }
    }

    pub fn is(self, opcode: Opcode) -> bool {
        self.opcode() == Some(opcode)
    }

    pub fn is_instruction(self) -> bool {
        self.kind() == LLVMInstructionValueKind
    }

    pub fn is_parameter(self) -> bool {
        self.kind() == LLVMArgumentValueKind
    }

    pub fn users(self) -> impl Iterator<Item = Self> {
        chain(ffi!(LLVMGetFirstUse(self.0)), LLVMGetNextUse, |used| {
            Self::new(ffi!(LLVMGetUser(used)))
        })
    }

    pub fn as_unsigned(self) -> Option<u64> {
        self.is_small_integer()
            .then(|| ffi!(LLVMConstIntGetZExtValue(self.0)))
    }

    pub fn as_signed(self) -> Option<i64> {
        self.is_small_integer()
            .then(|| ffi!(LLVMConstIntGetSExtValue(self.0)))
    }

    fn is_small_integer(self) -> bool {
        self.kind() == LLVMConstantIntValueKind && matches!(self.ty().shape(), Shape::Int(..=64))
    }

    pub fn as_constant(self) -> Option<Constant<'m>> {
        let members = |count| {
            (0..count)
                .map(|i| Self::new(ffi!(LLVMGetAggregateElement(self.0, i))))
                .collect()
        };
        Self::optional(ffi!(LLVMIsAConstant(self.0)))?;
        Some(match (self.kind(), self.ty().shape()) {
            (LLVMUndefValueValueKind | LLVMPoisonValueKind, _) => Constant::Undefined,
            (LLVMGlobalVariableValueKind, _) => Constant::Global,
            (LLVMConstantExprValueKind, _) => Constant::Expression,
            (LLVMConstantAggregateZeroValueKind | LLVMConstantPointerNullValueKind, _) => {
                Constant::Zero
            }
            (_, Shape::Handle) => Constant::Zero,
            (_, Shape::Int(..=64)) => Constant::Bits(vec![ffi!(LLVMConstIntGetZExtValue(self.0))]),
            (_, Shape::Int(bits) | Shape::Float(bits)) => Constant::Bits(self.words(bits)),
            (_, Shape::Vector(_, count)) => Constant::Members(members(count)),
            (_, Shape::Array(_, count)) => Constant::Members(members(count as u32)),
            (_, Shape::Struct(fields)) => Constant::Members(members(fields.len() as u32)),
            _ => Constant::Code,
        })
    }

    /// The C API has no reader for the bits of a float or a wide integer, but it folds casts.
    fn words(self, bits: u32) -> Vec<u64> {
        let context = ffi!(LLVMGetTypeContext(self.ty().0));
        let (whole, word) = (
            ffi!(LLVMIntTypeInContext(context, bits)),
            ffi!(LLVMInt64TypeInContext(context)),
        );
        let integer = ffi!(LLVMConstBitCast(self.0, whole));
        if bits <= 64 {
            return vec![ffi!(LLVMConstIntGetZExtValue(integer))];
        }
        let folder = ffi!(LLVMCreateBuilderInContext(context));
        let read = |at: u32| {
            let shifted = ffi!(LLVMBuildLShr(
                folder,
                integer,
                LLVMConstInt(whole, at.into(), 0),
                c"".as_ptr()
            ));
            ffi!(LLVMConstIntGetZExtValue(LLVMConstTrunc(shifted, word)))
        };
        let words = (0..bits).step_by(64).map(read).collect();
        ffi!(LLVMDisposeBuilder(folder));
        words
    }

    /// The bytes of a constant array of `i8`.
    pub fn as_bytes(self) -> Option<&'m [u8]> {
        let is_bytes = self.kind() == LLVMConstantDataArrayValueKind
            && matches!(self.ty().shape(), Shape::Array(element, _) if element.scalar_bits() == 8);
        is_bytes.then(|| {
            let mut length = 0;
            let start = ffi!(LLVMGetAsString(self.0, &mut length));
            borrowed(start, length)
        })
    }

    /// The object that a pointer is derived from by offsets and casts alone.
    pub fn base(mut self) -> Self {
        while let Some(
            Opcode::LLVMGetElementPtr | Opcode::LLVMAddrSpaceCast | Opcode::LLVMBitCast,
        ) = self.opcode()
        {
            self = self.operand(0);
        }
        self
    }

    /// The values that this one may be, seen through selects, phis and what `through` looks into.
    pub fn sources(self, through: impl Fn(Self) -> Option<Self>) -> Vec<Self> {
        let (mut sources, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![self]);
        while let Some(value) = pending.pop() {
            match value.opcode() {
                _ if !seen.insert(value) || ffi!(LLVMIsUndef(value.0)) != 0 => {}
                Some(Opcode::LLVMPHI | Opcode::LLVMFreeze) => pending.extend(value.operands()),
                Some(Opcode::LLVMSelect) => pending.extend(value.operands().skip(1)),
                _ => match through(value) {
                    Some(inner) => pending.push(inner),
                    None => sources.push(value),
                },
            }
        }
        sources
    }
}

/// Instructions, and constant expressions where LLVM treats them alike.
impl<'m> Value<'m> {
    pub fn operand(self, index: u32) -> Self {
        assert!(self.opcode().is_some() && (index as i32) < ffi!(LLVMGetNumOperands(self.0)));
        Self::new(ffi!(LLVMGetOperand(self.0, index)))
    }

    pub fn operands(self) -> impl Iterator<Item = Self> {
        let count = if self.opcode().is_some() {
            ffi!(LLVMGetNumOperands(self.0)) as u32
        } else {
            0
        };
        (0..count).map(move |index| Self::new(ffi!(LLVMGetOperand(self.0, index))))
    }

    pub fn block(self) -> Block<'m> {
        Block::new(ffi!(LLVMGetInstructionParent(self.0)))
    }

    /// The function that a direct call names.
    pub fn callee(self) -> Option<Self> {
        let called = self
            .is(Opcode::LLVMCall)
            .then(|| Self::new(ffi!(LLVMGetCalledValue(self.0))))?;
        (called.kind() == LLVMFunctionValueKind).then_some(called)
    }

    /// The arguments of a call.
    pub fn arguments(self) -> Vec<Self> {
        self.operands()
            .take(ffi!(LLVMGetNumArgOperands(self.0)) as usize)
            .collect()
    }

    /// The type that a call takes its callee to have.
    pub fn called_type(self) -> Type<'m> {
        Type::new(ffi!(LLVMGetCalledFunctionType(self.0)))
    }

    /// The values of a phi, each with the block that it comes from.
    pub fn incoming(self) -> impl Iterator<Item = (Self, Block<'m>)> {
        self.operands().zip(0..).map(move |(value, index)| {
            (value, Block::new(ffi!(LLVMGetIncomingBlock(self.0, index))))
        })
    }

    /// The condition of a branch that has one.
    pub fn condition(self) -> Option<Self> {
        (ffi!(LLVMIsConditional(self.0)) != 0).then(|| Self::new(ffi!(LLVMGetCondition(self.0))))
    }

    pub fn int_predicate(self) -> IntPredicate {
        ffi!(LLVMGetICmpPredicate(self.0))
    }

    pub fn real_predicate(self) -> RealPredicate {
        ffi!(LLVMGetFCmpPredicate(self.0))
    }

    pub fn atomic_op(self) -> AtomicOp {
        ffi!(LLVMGetAtomicRMWBinOp(self.0))
    }

    /// The path of an `extractvalue` or `insertvalue`.
    pub fn indices(self) -> &'m [u32] {
        ffi!(std::slice::from_raw_parts(
            LLVMGetIndices(self.0),
            LLVMGetNumIndices(self.0) as usize
        ))
    }

    /// The lanes that a `shufflevector` takes; `None` for one that is undefined.
    pub fn shuffle_mask(self) -> impl Iterator<Item = Option<usize>> {
        let raw = self.0;
        (0..ffi!(LLVMGetNumMaskElements(raw)))
            .map(move |index| ffi!(LLVMGetMaskValue(raw, index)).try_into().ok())
    }

    /// The alignment of a load, store, `alloca` or global; 0 for a global that states none.
    pub fn alignment(self) -> u32 {
        ffi!(LLVMGetAlignment(self.0))
    }

    /// Whether a load or store is volatile or atomic.
    pub fn is_ordered(self) -> bool {
        ffi!(
            LLVMGetVolatile(self.0) != 0
                || LLVMGetOrdering(self.0) != LLVMAtomicOrdering::LLVMAtomicOrderingNotAtomic
        )
    }

    pub fn allocated_type(self) -> Type<'m> {
        Type::new(ffi!(LLVMGetAllocatedType(self.0)))
    }

    /// Whether this is an `or` of values that have no bit in common.
    pub fn is_disjoint_or(self) -> bool {
        self.is_instruction() && self.is(Opcode::LLVMOr) && ffi!(LLVMGetIsDisjoint(self.0)) != 0
    }

    /// Whether this instruction has one of the fast-math `flags`.
    fn allows(self, flags: u32) -> bool {
        ffi!(LLVMCanValueUseFastMathFlags(self.0) != 0 && LLVMGetFastMathFlags(self.0) & flags != 0)
    }

    pub fn allows_contraction(self) -> bool {
        self.allows(inkwell::llvm_sys::LLVMFastMathAllowContract)
    }

    pub fn allows_reciprocal(self) -> bool {
        self.allows(inkwell::llvm_sys::LLVMFastMathAllowReciprocal)
    }

    /// The file and line of an instruction or function. Line 0 stands for none.
    pub fn location(self) -> (&'m [u8], u32) {
        let line = ffi!(LLVMGetDebugLocLine(self.0));
        if line == 0 {
            return (&[], 0);
        }
        let mut length = 0;
        let start = ffi!(LLVMGetDebugLocFilename(self.0, &mut length));
        (borrowed(start, length as usize), line)
    }

    /// The alignment that a call promises for its argument `index`.
    pub fn argument_alignment(self, index: u32) -> u32 {
        let attribute = ffi!(LLVMGetCallSiteEnumAttribute(
            self.0,
            index + 1,
            attribute_kind("align")
        ));
        if attribute.is_null() {
            1
        } else {
            ffi!(LLVMGetEnumAttributeValue(attribute)) as u32
        }
    }
}

pub(super) fn attribute_kind(name: &str) -> u32 {
    ffi!(LLVMGetEnumAttributeKindForName(
        name.as_ptr().cast(),
        name.len()
    ))
}

/// Functions and global variables.
impl<'m> Value<'m> {
    pub fn is_declaration(self) -> bool {
        ffi!(LLVMIsDeclaration(self.0)) != 0
    }

    /// Whether other modules can name it.
    pub fn is_exported(self) -> bool {
        ffi!(LLVMGetLinkage(self.0)) == inkwell::llvm_sys::LLVMLinkage::LLVMExternalLinkage
    }

    /// The type of the function, or of the variable's contents.
    pub fn value_type(self) -> Type<'m> {
        Type::new(ffi!(LLVMGlobalGetValueType(self.0)))
    }

    /// The first value of a global variable.
    pub fn initializer(self) -> Option<Self> {
        (self.kind() == LLVMGlobalVariableValueKind)
            .then(|| Self::optional(ffi!(LLVMGetInitializer(self.0))))?
    }

    pub fn is_kernel(self) -> bool {
        ffi!(LLVMGetFunctionCallConv(self.0)) == LLVMCallConv::LLVMSPIRKERNELCallConv as u32
    }

    pub fn parameters(self) -> impl Iterator<Item = Self> {
        chain(ffi!(LLVMGetFirstParam(self.0)), LLVMGetNextParam, Self::new)
    }

    pub fn blocks(self) -> impl Iterator<Item = Block<'m>> {
        chain(
            ffi!(LLVMGetFirstBasicBlock(self.0)),
            LLVMGetNextBasicBlock,
            Block::new,
        )
    }

    /// The reachable blocks, each before its successors but for the headers of loops.
    pub fn reverse_postorder(self) -> Vec<Block<'m>> {
        let (mut order, mut seen) = (Vec::new(), FxHashSet::default());
        let mut pending: Vec<_> = self.blocks().take(1).map(|entry| (entry, false)).collect();
        while let Some((block, finished)) = pending.pop() {
            if finished {
                order.push(block);
            } else if seen.insert(block) {
                pending.push((block, true));
                pending.extend(block.successors().map(|successor| (successor, false)));
            }
        }
        order.reverse();
        order
    }

    pub fn instructions(self) -> impl Iterator<Item = Self> {
        self.blocks().flat_map(Block::instructions)
    }

    /// The direct calls of this function.
    pub fn calls(self) -> Vec<Self> {
        self.users()
            .filter(|user| user.callee() == Some(self))
            .collect()
    }

    fn parameter_attribute(self, index: u32, name: &str) -> Option<LLVMAttributeRef> {
        let attribute = ffi!(LLVMGetEnumAttributeAtIndex(
            self.0,
            index + 1,
            attribute_kind(name)
        ));
        (!attribute.is_null()).then_some(attribute)
    }

    pub fn parameter_alignment(self, index: u32) -> Option<u32> {
        self.parameter_attribute(index, "align")
            .map(|attribute| ffi!(LLVMGetEnumAttributeValue(attribute)) as u32)
    }

    /// The type of the struct that parameter `index` passes by value.
    pub fn by_value_type(self, index: u32) -> Option<Type<'m>> {
        self.parameter_attribute(index, "byval")
            .map(|attribute| Type::new(ffi!(LLVMGetTypeAttributeValue(attribute))))
    }

    pub fn string_attribute(self, name: &str) -> Option<&'m [u8]> {
        let at = LLVMAttributeFunctionIndex;
        let attribute = ffi!(LLVMGetStringAttributeAtIndex(
            self.0,
            at,
            name.as_ptr().cast(),
            name.len() as u32
        ));
        (!attribute.is_null()).then(|| {
            let mut length = 0;
            let start = ffi!(LLVMGetStringAttributeValue(attribute, &mut length));
            borrowed(start, length as usize)
        })
    }

    /// The operands of the metadata `name` of a function.
    pub fn attached(self, name: &str) -> Option<Vec<Self>> {
        let context = ffi!(LLVMGetTypeContext(self.ty().0));
        let kind = ffi!(LLVMGetMDKindIDInContext(
            context,
            name.as_ptr().cast(),
            name.len() as u32
        ));
        let mut count = 0;
        let entries = ffi!(LLVMGlobalCopyAllMetadata(self.0, &mut count));
        let found = (0..count as u32)
            .find(|&index| ffi!(LLVMValueMetadataEntriesGetKind(entries, index)) == kind);
        let node = found.map(|index| {
            ffi!(LLVMMetadataAsValue(
                context,
                LLVMValueMetadataEntriesGetMetadata(entries, index)
            ))
        });
        ffi!(LLVMDisposeValueMetadataEntries(entries));
        node.map(|node| Self::new(node).node_operands())
    }
}

/// Metadata.
impl<'m> Value<'m> {
    /// The operands of a list, or none of anything else.
    pub fn node_operands(self) -> Vec<Self> {
        // As a value, a list of one constant becomes that constant.
        let is_list = self.kind() == LLVMMetadataAsValueValueKind
            && matches!(
                ffi!(LLVMGetMetadataKind(LLVMValueAsMetadata(self.0))),
                LLVMMetadataKind::LLVMMDTupleMetadataKind
                    | LLVMMetadataKind::LLVMConstantAsMetadataMetadataKind
            );
        if !is_list {
            return Vec::new();
        }
        let mut operands =
            vec![std::ptr::null_mut(); ffi!(LLVMGetMDNodeNumOperands(self.0)) as usize];
        ffi!(LLVMGetMDNodeOperands(self.0, operands.as_mut_ptr()));
        operands.into_iter().filter_map(Self::optional).collect()
    }

    /// The text of a string, or nothing of anything else.
    pub fn text(self) -> Cow<'m, str> {
        let mut length = 0;
        let start = ffi!(LLVMGetMDString(self.0, &mut length));
        String::from_utf8_lossy(borrowed(start, length as usize))
    }
}
