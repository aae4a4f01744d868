//! A program's own atomic instructions on 64 bits, which `__sync_fetch_and_add` and its kin become.

use super::kernel::accessed_pointer;
use crate::Error;
use crate::llvm::{AtomicOp, Editor, IntPredicate, Module, Opcode, Value, space};
use cruller_platforms::{Feature, Platform};

fn is_wide_atomic(instruction: &Value) -> bool {
    (instruction.is(Opcode::LLVMAtomicRMW) || instruction.is(Opcode::LLVMAtomicCmpXchg))
        && instruction.operand(1).ty().scalar_bits() == 64
}

/// Local memory has none, so those that may be there call the library. It must not be linked yet.
pub fn call_library(module: &Module) {
    let editor = Editor::new(module);
    let long = editor.int_type(64);
    for instruction in Vec::from_iter(module.instructions().filter(is_wide_atomic)) {
        let pointer = instruction.operand(0);
        let may_be_local = matches!(pointer.ty().space(), Some(space::LOCAL | space::GENERIC));
        let Some(name) = routine(instruction).filter(|_| may_be_local) else {
            continue;
        };
        let ty = instruction.operand(1).ty();
        let (to_bits, from_bits) = match ty.space() {
            Some(_) => (Opcode::LLVMPtrToInt, Opcode::LLVMIntToPtr),
            None => (Opcode::LLVMBitCast, Opcode::LLVMBitCast),
        };
        editor.before(instruction);
        let generic = editor.pointer_type(space::GENERIC);
        let mut arguments = vec![editor.cast(Opcode::LLVMAddrSpaceCast, pointer, generic)];
        let operands = instruction.operands().skip(1);
        arguments.extend(operands.map(|operand| editor.cast(to_bits, operand, long)));
        let bits = editor.call_named(&format!("__support_atomic_{name}"), long, &arguments);
        let mut result = editor.cast(from_bits, bits, ty);
        if instruction.is(Opcode::LLVMAtomicCmpXchg) {
            let was_expected = editor.compare(IntPredicate::LLVMIntEQ, bits, arguments[1]);
            result = editor.pair([result, was_expected]);
        }
        editor.replace(instruction, result);
    }
}

fn routine(instruction: Value) -> Option<&'static str> {
    if instruction.is(Opcode::LLVMAtomicCmpXchg) {
        return Some("replace_if");
    }
    Some(match instruction.atomic_op() {
        AtomicOp::LLVMAtomicRMWBinOpXchg => "replace",
        AtomicOp::LLVMAtomicRMWBinOpAdd => "add",
        AtomicOp::LLVMAtomicRMWBinOpSub => "sub",
        AtomicOp::LLVMAtomicRMWBinOpAnd => "and",
        AtomicOp::LLVMAtomicRMWBinOpOr => "or",
        AtomicOp::LLVMAtomicRMWBinOpXor => "xor",
        AtomicOp::LLVMAtomicRMWBinOpUMin => "min",
        AtomicOp::LLVMAtomicRMWBinOpUMax => "max",
        AtomicOp::LLVMAtomicRMWBinOpMin => "signed_min",
        AtomicOp::LLVMAtomicRMWBinOpMax => "signed_max",
        _ => return None,
    })
}

/// Refuses those that optimising has left, if the platform has none.
pub fn check(module: &Module, platform: &Platform) -> Result<(), Error> {
    let is_shared = |instruction: &Value| {
        accessed_pointer(*instruction).is_some_and(|at| at.ty().space() != Some(space::PRIVATE))
    };
    match module.instructions().filter(is_wide_atomic).find(is_shared) {
        Some(instruction) if !platform.has(Feature::Int64Atomics) => Err(Error::at(
            instruction,
            format!("{} has no atomic operations on 64 bits", platform.title),
        )),
        _ => Ok(()),
    }
}
