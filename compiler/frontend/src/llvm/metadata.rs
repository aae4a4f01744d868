//! Reading and making metadata.

use super::{Editor, Value, borrowed};
use inkwell::llvm_sys::LLVMValueKind::LLVMMetadataAsValueValueKind;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::*;
use inkwell::llvm_sys::prelude::LLVMMetadataRef;
use inkwell::values::{AsValueRef, MetadataValue};
use std::borrow::Cow;
use std::ptr::null_mut;

impl<'m> Value<'m> {
    fn as_metadata(self) -> LLVMMetadataRef {
        // SAFETY: the value is live, and any class can be wrapped.
        unsafe { LLVMValueAsMetadata(self.0) }
    }

    /// As a value, a list of one constant becomes that constant's metadata, which counts too.
    fn is_list(self) -> bool {
        use LLVMMetadataKind::{LLVMConstantAsMetadataMetadataKind, LLVMMDTupleMetadataKind};
        self.kind() == LLVMMetadataAsValueValueKind
            && matches!(
                // SAFETY: the metadata is live, and any class can be asked.
                unsafe { LLVMGetMetadataKind(self.as_metadata()) },
                LLVMMDTupleMetadataKind | LLVMConstantAsMetadataMetadataKind
            )
    }

    /// The operands of a list, or none of anything else.
    pub fn node_operands(self) -> Vec<Self> {
        if !self.is_list() {
            return Vec::new();
        }
        // SAFETY: both calls take either kind of list, and the vector has room for all its operands.
        unsafe {
            let mut operands = vec![null_mut(); LLVMGetMDNodeNumOperands(self.0) as usize];
            LLVMGetMDNodeOperands(self.0, operands.as_mut_ptr());
            operands.into_iter().filter_map(Self::optional).collect()
        }
    }

    /// The text of a string, or nothing of anything else.
    pub fn text(self) -> Cow<'m, str> {
        let mut length = 0;
        // SAFETY: the call gives null for what is no string. A string's context keeps it unchanged.
        String::from_utf8_lossy(unsafe {
            let start = LLVMGetMDString(self.0, &mut length);
            borrowed(start, length as usize)
        })
    }

    /// Whether an instruction has the metadata `name`.
    pub fn is_marked(self, name: &str) -> bool {
        let kind = self.ty().context().get_kind_id(name);
        self.instruction().get_metadata(kind).is_some()
    }

    /// The calls through which an instruction was inlined, the innermost first: the function, and the call's file and line.
    pub fn inlined_calls(self) -> Vec<(String, &'m [u8], u32)> {
        // Among the operands of a function's node and of a block's.
        const PARENT: usize = 1;
        const NAME: usize = 2;
        let context = self.ty().context();
        let mut calls = Vec::new();
        // SAFETY: each call gets the class that it expects: a location has a scope, which is a function's node or a
        // block's within one, and has a file. Both kinds have those operands, and the vector has room for all.
        unsafe {
            let operand = |node, index: usize| {
                let node = LLVMMetadataAsValue(context.raw(), node);
                let mut operands = vec![null_mut(); LLVMGetMDNodeNumOperands(node) as usize];
                LLVMGetMDNodeOperands(node, operands.as_mut_ptr());
                Self::optional(*operands.get(index)?)
            };
            let mut place = LLVMInstructionGetDebugLoc(self.instruction().as_value_ref());
            while !place.is_null() && !LLVMDILocationGetInlinedAt(place).is_null() {
                let mut scope = LLVMDILocationGetScope(place);
                while !matches!(
                    LLVMGetMetadataKind(scope),
                    LLVMMetadataKind::LLVMDISubprogramMetadataKind
                ) && let Some(parent) = operand(scope, PARENT)
                {
                    scope = parent.as_metadata();
                }
                let function = operand(scope, NAME).map(Self::text).unwrap_or_default();
                place = LLVMDILocationGetInlinedAt(place);
                let file = LLVMDIScopeGetFile(LLVMDILocationGetScope(place));
                let mut length = 0;
                let name = if file.is_null() {
                    std::ptr::null()
                } else {
                    LLVMDIFileGetFilename(file, &mut length)
                };
                calls.push((
                    function.into_owned(),
                    borrowed(name, length as usize),
                    LLVMDILocationGetLine(place),
                ));
            }
        }
        calls
    }

    /// The operands of the metadata `name` of a function.
    pub fn attached(self, name: &str) -> Option<Vec<Self>> {
        let context = self.ty().context();
        let kind = context.get_kind_id(name);
        let mut count = 0;
        // SAFETY: `function` checks the class. The entries are a copy of ours, read below their count and then freed.
        let node = unsafe {
            let entries = LLVMGlobalCopyAllMetadata(self.function().as_value_ref(), &mut count);
            let node = (0..count as u32)
                .find(|&index| LLVMValueMetadataEntriesGetKind(entries, index) == kind)
                .map(|index| LLVMValueMetadataEntriesGetMetadata(entries, index));
            LLVMDisposeValueMetadataEntries(entries);
            LLVMMetadataAsValue(context.raw(), node?)
        };
        Some(Self::new(node).node_operands())
    }
}

impl<'m> Editor<'m> {
    pub fn string(&self, text: &str) -> Value<'m> {
        Value::of(self.context.metadata_string(text))
    }

    fn list(&self, mut operands: Vec<LLVMMetadataRef>) -> LLVMMetadataRef {
        // SAFETY: the vector holds so many live pieces of this context's metadata.
        unsafe { LLVMMDNodeInContext2(self.context.raw(), operands.as_mut_ptr(), operands.len()) }
    }

    fn as_value(&self, node: LLVMMetadataRef) -> Value<'m> {
        // SAFETY: the callers pass what `list` has made in this context.
        Value::new(unsafe { LLVMMetadataAsValue(self.context.raw(), node) })
    }

    /// A list of metadata and constants.
    pub fn node(&self, operands: &[Value<'m>]) -> Value<'m> {
        self.as_value(self.list(all_as_metadata(operands)))
    }

    /// A list whose first operand is itself, which is how loops and alias scopes get an identity.
    pub fn distinct_node(&self, rest: &[Value<'m>]) -> Value<'m> {
        // SAFETY: a node without operands reads none.
        let placeholder = unsafe { LLVMTemporaryMDNode(self.context.raw(), null_mut(), 0) };
        let node = self.list([vec![placeholder], all_as_metadata(rest)].concat());
        // SAFETY: the placeholder is temporary, as the call needs. It frees it, and nothing here uses it again.
        unsafe { LLVMMetadataReplaceAllUsesWith(placeholder, node) };
        self.as_value(node)
    }

    /// The metadata `name` of an instruction.
    pub fn metadata(&self, instruction: Value<'m>, name: &str) -> Option<Value<'m>> {
        let kind = self.context.get_kind_id(name);
        instruction.instruction().get_metadata(kind).map(Value::of)
    }

    /// Attaches a list to an instruction or a function.
    pub fn attach(&self, to: Value<'m>, name: &str, node: Value<'m>) {
        assert!(node.is_list());
        let kind = self.context.get_kind_id(name);
        if let Some(instruction) = to.as_instruction() {
            // SAFETY: the value is live, and metadata.
            let node = unsafe { MetadataValue::new(node.0) };
            instruction
                .set_metadata(node, kind)
                .expect("a list is a node");
        } else {
            // A list of one constant has stopped being a list, so it is made anew.
            let list = self.list(all_as_metadata(&node.node_operands()));
            // SAFETY: `function` checks the class, and the metadata is a node.
            unsafe { LLVMGlobalSetMetadata(to.function().as_value_ref(), kind, list) };
        }
    }
}

fn all_as_metadata(values: &[Value]) -> Vec<LLVMMetadataRef> {
    values.iter().map(|value| value.as_metadata()).collect()
}
