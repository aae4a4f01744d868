//! Tells the optimiser what OpenCL guarantees about a kernel whose calls have been inlined.

use crate::llvm::{Editor, Module, Opcode, Value, space};
use crate::primitive::Primitive;
use crate::signature;
use cruller_backend::ir::{Op, Param};

/// Folds the sizes that a kernel's attributes fix, and keeps `restrict` only where it holds.
pub fn specialize(module: &mut Module) {
    // Dimensions are constants by now but for this folding.
    module.run_passes("function(instsimplify)");
    let editor = Editor::new(module);
    for kernel in module.kernels() {
        let (size, uniform) = (
            signature::required_group_size(kernel),
            signature::has_uniform_groups(kernel),
        );
        let mut synchronises = false;
        let calls: Vec<_> = kernel
            .instructions()
            .filter_map(|call| Some((call, call.callee()?)))
            .collect();
        for (call, callee) in calls {
            let known = match Primitive::named(&callee.name()) {
                Some(Primitive::PerDimension(op)) => {
                    let dimension = call
                        .operand(0)
                        .as_unsigned()
                        .map(|dimension| dimension as usize);
                    let size = size
                        .zip(dimension)
                        .and_then(|(size, dimension)| size.get(dimension).copied());
                    match op(0) {
                        Op::Param(Param::EnqueuedLocalSize(_)) => size,
                        Op::Param(Param::LocalSize(_)) => size.filter(|_| uniform),
                        Op::LocalId(_) if size == Some(1) => Some(0),
                        _ => None,
                    }
                }
                Some(Primitive::Plain(Op::SimdWidth)) => signature::required_sub_group_size(kernel),
                Some(Primitive::Barrier | Primitive::Fence) => {
                    synchronises = true;
                    None
                }
                _ => None,
            };
            if let Some(known) = known {
                editor.replace(call, editor.int(call.ty(), known.into()));
            }
        }
        // LLVM takes `noalias` to mean that no call changes the memory, but other work-items do
        // during a barrier.
        if synchronises {
            for index in 0..kernel.parameters().count() as u32 {
                editor.remove_parameter_attribute(kernel, index, "noalias");
            }
        }
    }
}

/// Marks local and global accesses as never overlapping, and constant memory as never changing.
/// Without a target, LLVM assumes that address spaces may overlap.
pub fn separate_address_spaces(module: &Module) {
    let editor = Editor::new(module);
    let domain = editor.node(&[editor.string("address spaces")]);
    let scope = |name| editor.node(&[editor.node(&[editor.string(name), domain])]);
    let (local, global) = (scope("local"), scope("global"));
    for access in module.instructions() {
        let Some(pointer) = accessed_pointer(access) else {
            continue;
        };
        let (own, other) = match pointer.base().ty().space() {
            Some(space::PRIVATE | space::GENERIC) | None => continue,
            Some(space::CONSTANT) if access.is(Opcode::LLVMLoad) => {
                editor.attach(access, "invariant.load", editor.node(&[]));
                continue;
            }
            Some(space::LOCAL) => (local, global),
            Some(_) => (global, local),
        };
        editor.attach(access, "alias.scope", own);
        editor.attach(access, "noalias", other);
    }
}

/// The address of a load, a store or an atomic operation.
pub fn accessed_pointer(instruction: Value) -> Option<Value> {
    match instruction.opcode()? {
        Opcode::LLVMLoad | Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg => {
            Some(instruction.operand(0))
        }
        Opcode::LLVMStore => Some(instruction.operand(1)),
        _ => None,
    }
}
