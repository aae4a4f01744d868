//! Changing a module.

use super::value::attribute_kind;
use super::*;
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::{
    LLVMAttributeFunctionIndex, LLVMCallConv, LLVMFastMathAllowContract, LLVMLinkage,
};

const UNNAMED: *const c_char = c"".as_ptr();

/// Makes instructions, and changes what exists.
pub struct Editor<'m> {
    module: LLVMModuleRef,
    context: LLVMContextRef,
    builder: LLVMBuilderRef,
    pub layout: Layout<'m>,
}

impl Drop for Editor<'_> {
    fn drop(&mut self) {
        ffi!(LLVMDisposeBuilder(self.builder));
    }
}

impl<'m> Editor<'m> {
    pub fn new(module: &'m Module) -> Self {
        let context = module.context.raw();
        Self {
            module: module.raw(),
            context,
            builder: ffi!(LLVMCreateBuilderInContext(context)),
            layout: module.layout(),
        }
    }

    /// What is made from now on goes before `instruction`, with its source line.
    pub fn before(&self, instruction: Value<'m>) -> &Self {
        ffi!(LLVMPositionBuilderBefore(self.builder, instruction.0));
        ffi!(LLVMSetCurrentDebugLocation2(
            self.builder,
            LLVMInstructionGetDebugLoc(instruction.0)
        ));
        self
    }

    pub fn int_type(&self, bits: u32) -> Type<'m> {
        Type::new(ffi!(LLVMIntTypeInContext(self.context, bits)))
    }

    pub fn float_type(&self) -> Type<'m> {
        Type::new(ffi!(LLVMFloatTypeInContext(self.context)))
    }

    pub fn pointer_type(&self, space: u32) -> Type<'m> {
        Type::new(ffi!(LLVMPointerTypeInContext(self.context, space)))
    }

    pub fn int(&self, ty: Type<'m>, value: u64) -> Value<'m> {
        Value::new(ffi!(LLVMConstInt(ty.0, value, 0)))
    }

    /// `value` itself, if it has the type already.
    pub fn cast(&self, opcode: Opcode, value: Value<'m>, ty: Type<'m>) -> Value<'m> {
        Value::new(ffi!(LLVMBuildCast(
            self.builder,
            opcode,
            value.0,
            ty.0,
            UNNAMED
        )))
    }

    pub fn binary(&self, opcode: Opcode, a: Value<'m>, b: Value<'m>) -> Value<'m> {
        Value::new(ffi!(LLVMBuildBinOp(
            self.builder,
            opcode,
            a.0,
            b.0,
            UNNAMED
        )))
    }

    pub fn compare(&self, predicate: IntPredicate, a: Value<'m>, b: Value<'m>) -> Value<'m> {
        Value::new(ffi!(LLVMBuildICmp(
            self.builder,
            predicate,
            a.0,
            b.0,
            UNNAMED
        )))
    }

    pub fn select(&self, condition: Value<'m>, yes: Value<'m>, no: Value<'m>) -> Value<'m> {
        Value::new(ffi!(LLVMBuildSelect(
            self.builder,
            condition.0,
            yes.0,
            no.0,
            UNNAMED
        )))
    }

    /// `pointer` plus a number of bytes.
    pub fn offset(&self, pointer: Value<'m>, bytes: u64) -> Value<'m> {
        let mut index = self.int(self.int_type(64), bytes).0;
        Value::new(ffi!(LLVMBuildGEP2(
            self.builder,
            self.int_type(8).0,
            pointer.0,
            &mut index,
            1,
            UNNAMED
        )))
    }

    /// The function `name`, declared if it is new.
    pub fn declare(&self, name: &str, result: Type<'m>, parameters: &[Type<'m>]) -> Value<'m> {
        let name = c_string(name);
        Value::optional(ffi!(LLVMGetNamedFunction(self.module, name.as_ptr()))).unwrap_or_else(
            || {
                let mut types: Vec<_> = parameters.iter().map(|ty| ty.0).collect();
                let ty = ffi!(LLVMFunctionType(
                    result.0,
                    types.as_mut_ptr(),
                    types.len() as u32,
                    0
                ));
                let function = ffi!(LLVMAddFunction(self.module, name.as_ptr(), ty));
                ffi!(LLVMSetFunctionCallConv(
                    function,
                    LLVMCallConv::LLVMSPIRFUNCCallConv as u32
                ));
                Value::new(function)
            },
        )
    }

    /// Calls the function `name`, declaring it if it is new.
    pub fn call_named(&self, name: &str, result: Type<'m>, arguments: &[Value<'m>]) -> Value<'m> {
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty()).collect();
        self.call(self.declare(name, result, &types), arguments)
    }

    pub fn call(&self, function: Value<'m>, arguments: &[Value<'m>]) -> Value<'m> {
        let mut raw: Vec<_> = arguments.iter().map(|argument| argument.0).collect();
        let (ty, count) = (function.value_type().0, raw.len() as u32);
        let call = ffi!(LLVMBuildCall2(
            self.builder,
            ty,
            function.0,
            raw.as_mut_ptr(),
            count,
            UNNAMED
        ));
        ffi!(LLVMSetInstructionCallConv(
            call,
            LLVMGetFunctionCallConv(function.0)
        ));
        Value::new(call)
    }

    /// Gives a call its callee's convention. The optimiser deletes a call that has another.
    pub fn match_convention(&self, call: Value<'m>, callee: Value<'m>) {
        ffi!(LLVMSetInstructionCallConv(
            call.0,
            LLVMGetFunctionCallConv(callee.0)
        ));
    }

    /// Makes the users of `old` use `new`, which has the same type.
    pub fn redirect(&self, old: Value<'m>, new: Value<'m>) {
        assert!(old.ty() == new.ty());
        ffi!(LLVMReplaceAllUsesWith(old.0, new.0));
    }

    /// Erases `instruction`, which must not be used again, in favour of `new`.
    pub fn replace(&self, instruction: Value<'m>, new: Value<'m>) {
        if instruction.users().next().is_some() {
            self.redirect(instruction, new);
        }
        ffi!(LLVMInstructionEraseFromParent(instruction.0));
    }

    /// Gives an instruction another operand of the same type.
    pub fn set_operand(&self, instruction: Value<'m>, index: u32, value: Value<'m>) {
        assert!(instruction.is_instruction() && instruction.operand(index).ty() == value.ty());
        ffi!(LLVMSetOperand(instruction.0, index, value.0));
    }

    /// An integer as one of another width, with the same sign.
    pub fn resize(&self, value: Value<'m>, ty: Type<'m>) -> Value<'m> {
        Value::new(ffi!(LLVMBuildIntCast2(
            self.builder,
            value.0,
            ty.0,
            1,
            UNNAMED
        )))
    }

    /// Lets an instruction fuse with its neighbours, if it is one on floats.
    pub fn allow_contraction(&self, instruction: Value<'m>) {
        if ffi!(LLVMCanValueUseFastMathFlags(instruction.0)) != 0 {
            ffi!(LLVMSetFastMathFlags(
                instruction.0,
                LLVMGetFastMathFlags(instruction.0) | LLVMFastMathAllowContract
            ));
        }
    }

    /// Makes a load or store one that the optimiser leaves as it is.
    pub fn make_volatile(&self, access: Value<'m>) {
        ffi!(LLVMSetVolatile(access.0, 1));
    }

    pub fn rename(&self, global: Value<'m>, name: &str) {
        ffi!(LLVMSetValueName2(
            global.0,
            name.as_ptr().cast(),
            name.len()
        ));
    }

    /// Hides a definition from other modules, so that it goes when nothing uses it.
    pub fn internalize(&self, global: Value<'m>) {
        ffi!(LLVMSetLinkage(global.0, LLVMLinkage::LLVMInternalLinkage));
    }

    /// Makes the linker take a definition only into a module that uses it and has none.
    pub fn link_on_demand(&self, global: Value<'m>) {
        ffi!(LLVMSetLinkage(
            global.0,
            LLVMLinkage::LLVMLinkOnceODRLinkage
        ));
    }

    /// Gives a function the attribute `name`, with a number if it takes one.
    pub fn add_attribute(&self, function: Value<'m>, name: &str, number: u64) {
        let attribute = ffi!(LLVMCreateEnumAttribute(
            self.context,
            attribute_kind(name),
            number
        ));
        ffi!(LLVMAddAttributeAtIndex(
            function.0,
            LLVMAttributeFunctionIndex,
            attribute
        ));
    }

    pub fn add_string_attribute(&self, function: Value<'m>, name: &str, text: &str) {
        let (name, name_length, text, length) = (
            name.as_ptr().cast(),
            name.len(),
            text.as_ptr().cast(),
            text.len(),
        );
        let attribute = ffi!(LLVMCreateStringAttribute(
            self.context,
            name,
            name_length as u32,
            text,
            length as u32
        ));
        ffi!(LLVMAddAttributeAtIndex(
            function.0,
            LLVMAttributeFunctionIndex,
            attribute
        ));
    }

    /// Takes an attribute from a function or a call.
    pub fn remove_attribute(&self, from: Value<'m>, name: &str) {
        let remove = if from.is_instruction() {
            LLVMRemoveCallSiteEnumAttribute
        } else {
            LLVMRemoveEnumAttributeAtIndex
        };
        ffi!(remove(
            from.0,
            LLVMAttributeFunctionIndex,
            attribute_kind(name)
        ));
    }

    pub fn remove_parameter_attribute(&self, function: Value<'m>, index: u32, name: &str) {
        ffi!(LLVMRemoveEnumAttributeAtIndex(
            function.0,
            index + 1,
            attribute_kind(name)
        ));
    }

    /// Promises that a function's 32-bit result is in `range`.
    pub fn set_result_range(&self, function: Value<'m>, range: std::ops::Range<u64>) {
        let kind = attribute_kind("range");
        let attribute = ffi!(LLVMCreateConstantRangeAttribute(
            self.context,
            kind,
            32,
            &range.start,
            &range.end
        ));
        ffi!(LLVMAddAttributeAtIndex(function.0, 0, attribute));
    }

    fn metadata_kind(&self, name: &str) -> u32 {
        ffi!(LLVMGetMDKindIDInContext(
            self.context,
            name.as_ptr().cast(),
            name.len() as u32
        ))
    }

    pub fn string(&self, text: &str) -> Value<'m> {
        let string = ffi!(LLVMMDStringInContext2(
            self.context,
            text.as_ptr().cast(),
            text.len()
        ));
        Value::new(ffi!(LLVMMetadataAsValue(self.context, string)))
    }

    fn list(&self, operands: &[Value<'m>]) -> LLVMMetadataRef {
        let mut raw: Vec<_> = operands
            .iter()
            .map(|operand| ffi!(LLVMValueAsMetadata(operand.0)))
            .collect();
        ffi!(LLVMMDNodeInContext2(
            self.context,
            raw.as_mut_ptr(),
            raw.len()
        ))
    }

    /// A list of metadata and constants.
    pub fn node(&self, operands: &[Value<'m>]) -> Value<'m> {
        Value::new(ffi!(LLVMMetadataAsValue(self.context, self.list(operands))))
    }

    /// A list whose first operand is itself, which is how loops and alias scopes get an identity.
    pub fn distinct_node(&self, rest: &[Value<'m>]) -> Value<'m> {
        let placeholder = ffi!(LLVMTemporaryMDNode(self.context, std::ptr::null_mut(), 0));
        let mut raw = vec![placeholder];
        raw.extend(
            rest.iter()
                .map(|operand| ffi!(LLVMValueAsMetadata(operand.0))),
        );
        let node = ffi!(LLVMMDNodeInContext2(
            self.context,
            raw.as_mut_ptr(),
            raw.len()
        ));
        ffi!(LLVMMetadataReplaceAllUsesWith(placeholder, node));
        Value::new(ffi!(LLVMMetadataAsValue(self.context, node)))
    }

    /// The metadata `name` of an instruction.
    pub fn metadata(&self, instruction: Value<'m>, name: &str) -> Option<Value<'m>> {
        Value::optional(ffi!(LLVMGetMetadata(
            instruction.0,
            self.metadata_kind(name)
        )))
    }

    /// Attaches a node to an instruction or a function.
    pub fn attach(&self, to: Value<'m>, name: &str, node: Value<'m>) {
        if to.is_instruction() {
            ffi!(LLVMSetMetadata(to.0, self.metadata_kind(name), node.0));
        } else {
            // A list of one constant has stopped being a list, so it is made anew.
            ffi!(LLVMGlobalSetMetadata(
                to.0,
                self.metadata_kind(name),
                self.list(&node.node_operands())
            ));
        }
    }
}
