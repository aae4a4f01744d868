//! Reading instructions, and constant expressions where LLVM treats them alike.

use super::function::attribute_kind;
use super::{AtomicOp, Block, IntPredicate, Opcode, RealPredicate, Type, Value, borrowed};
use inkwell::AtomicOrdering;
use inkwell::attributes::AttributeLoc;
use inkwell::llvm_sys::LLVMValueKind::*;
use inkwell::llvm_sys::core::*;
use inkwell::values::FastMathFlags;

impl<'m> Value<'m> {
    fn operand_count(self) -> u32 {
        match self.kind() {
            // SAFETY: the value is live, and of a class that has operands.
            LLVMInstructionValueKind | LLVMConstantExprValueKind => unsafe {
                LLVMGetNumOperands(self.0) as u32
            },
            _ => 0,
        }
    }

    pub fn operand(self, index: u32) -> Self {
        assert!(index < self.operand_count());
        // SAFETY: the value is live, and has this operand.
        Self::new(unsafe { LLVMGetOperand(self.0, index) })
    }

    pub fn operands(self) -> impl Iterator<Item = Self> {
        (0..self.operand_count()).map(move |index| self.operand(index))
    }

    pub fn block(self) -> Block<'m> {
        Block(
            self.instruction()
                .get_parent()
                .expect("an instruction is in a block"),
        )
    }

    /// The function that a direct call names, even if it calls it with another type.
    pub fn callee(self) -> Option<Self> {
        // It is a call's last operand.
        let called = self
            .is(Opcode::LLVMCall)
            .then(|| self.operand(self.operand_count() - 1))?;
        (called.kind() == LLVMFunctionValueKind).then_some(called)
    }

    /// The arguments of a call.
    pub fn arguments(self) -> Vec<Self> {
        let count = self.call_site().count_arguments();
        self.operands().take(count as usize).collect()
    }

    /// The type that a call takes its callee to have.
    pub fn called_type(self) -> Type<'m> {
        assert!(self.is(Opcode::LLVMCall));
        // SAFETY: the value is live, and a call.
        Type::new(unsafe { LLVMGetCalledFunctionType(self.0) })
    }

    /// The alignment that a call promises for its argument `index`.
    pub fn argument_alignment(self, index: u32) -> u32 {
        self.call_site()
            .get_enum_attribute(AttributeLoc::Param(index), attribute_kind("align"))
            .map_or(1, |attribute| attribute.get_enum_value() as u32)
    }

    /// The values of a phi, each with the block that it comes from.
    pub fn incoming(self) -> impl Iterator<Item = (Self, Block<'m>)> {
        assert!(self.is(Opcode::LLVMPHI));
        self.operands().zip(0..).map(move |(value, index)| {
            // SAFETY: the value is a phi, which has a live block for each operand.
            (value, unsafe {
                Block::new(LLVMGetIncomingBlock(self.0, index))
            })
        })
    }

    /// The condition of a terminator that is a branch with one.
    pub fn condition(self) -> Option<Self> {
        let conditional = self.instruction().is_conditional().unwrap_or(false);
        conditional.then(|| self.operand(0))
    }

    pub fn int_predicate(self) -> IntPredicate {
        let predicate = self.instruction().get_icmp_predicate();
        predicate.expect("it is an icmp").into()
    }

    pub fn real_predicate(self) -> RealPredicate {
        let predicate = self.instruction().get_fcmp_predicate();
        predicate.expect("it is an fcmp").into()
    }

    pub fn atomic_op(self) -> AtomicOp {
        let operation = self.instruction().get_atomic_rmw_bin_op();
        operation.expect("it is an atomicrmw").into()
    }

    /// The path of an `extractvalue` or `insertvalue`.
    pub fn indices(self) -> Vec<u32> {
        self.instruction().get_indices()
    }

    /// The lanes that a `shufflevector` takes; `None` for one that is undefined.
    pub fn shuffle_mask(self) -> impl Iterator<Item = Option<usize>> {
        assert!(self.is_instruction() && self.is(Opcode::LLVMShuffleVector));
        // SAFETY: the value is a `shufflevector` instruction, whose mask has so many elements.
        let mask: Vec<_> = unsafe {
            (0..LLVMGetNumMaskElements(self.0))
                .map(|index| LLVMGetMaskValue(self.0, index))
                .collect()
        };
        mask.into_iter().map(|lane| lane.try_into().ok())
    }

    /// The alignment of a load, store, `alloca` or global; 0 for a global that states none.
    pub fn alignment(self) -> u32 {
        match self.as_instruction() {
            Some(instruction) => instruction.get_alignment().expect("it has an alignment"),
            None => self.global().get_alignment(),
        }
    }

    /// Whether a load or store is volatile or atomic.
    pub fn is_ordered(self) -> bool {
        self.instruction().get_volatile().expect("it is an access") || self.is_atomic()
    }

    pub fn is_atomic(self) -> bool {
        self.instruction()
            .get_atomic_ordering()
            .expect("it is an access")
            != AtomicOrdering::NotAtomic
    }

    /// The type over which the first index of a `getelementptr` steps.
    pub fn source_type(self) -> Type<'m> {
        assert!(self.is(Opcode::LLVMGetElementPtr));
        // SAFETY: it is a `getelementptr`, and the call takes the instruction and the constant expression alike.
        Type::new(unsafe { LLVMGetGEPSourceElementType(self.0) })
    }

    pub fn allocated_type(self) -> Type<'m> {
        assert!(self.is(Opcode::LLVMAlloca));
        // SAFETY: the value is live, and an `alloca`.
        Type::new(unsafe { LLVMGetAllocatedType(self.0) })
    }

    /// Whether this is an `or` of values that have no bit in common.
    pub fn is_disjoint_or(self) -> bool {
        self.as_instruction()
            .is_some_and(|or| or.get_disjoint_flag().unwrap_or(false))
    }

    fn allows(self, flag: FastMathFlags) -> bool {
        let flags = self
            .as_instruction()
            .and_then(|instruction| instruction.get_fast_math_flags().ok());
        flags.is_some_and(|flags| flags.contains(flag))
    }

    pub fn allows_contraction(self) -> bool {
        self.allows(FastMathFlags::AllowContract)
    }

    pub fn allows_reciprocal(self) -> bool {
        self.allows(FastMathFlags::AllowReciprocal)
    }

    /// The file and line of an instruction, function or global variable. Line 0 stands for none.
    pub fn location(self) -> (&'m [u8], u32) {
        let placed = [
            LLVMInstructionValueKind,
            LLVMFunctionValueKind,
            LLVMGlobalVariableValueKind,
        ];
        if !placed.contains(&self.kind()) {
            return (&[], 0);
        }
        let mut length = 0;
        // SAFETY: the value is of a class that both calls take. The name is metadata, which its context keeps.
        unsafe {
            let line = LLVMGetDebugLocLine(self.0);
            if line == 0 {
                return (&[], 0);
            }
            let start = LLVMGetDebugLocFilename(self.0, &mut length);
            (borrowed(start, length as usize), line)
        }
    }
}
