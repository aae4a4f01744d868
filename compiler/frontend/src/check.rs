//! `-cruller-check`: keeps in the machine code what the simulator needs in order to judge a kernel.

use crate::llvm::{Editor, IntPredicate, Module, Opcode, Value, space};
use crate::primitive::Primitive;

/// An offset past all local and private memory.
const FAR: u64 = 1 << 24;
/// `CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE`.
const ALL_FENCES: u64 = 3;

/// Keeps each access to memory where the source has it. Only plain variables may still go to registers.
pub fn pin_accesses(module: &Module) {
    let editor = Editor::new(module);
    for access in module.instructions().collect::<Vec<_>>() {
        let (operand, ty) = match access.opcode() {
            Some(Opcode::LLVMLoad) => (0, access.ty()),
            Some(Opcode::LLVMStore) => (1, access.operand(0).ty()),
            _ => continue,
        };
        let pointer = access.operand(operand);
        let plain = pointer.is(Opcode::LLVMAlloca)
            && editor.layout.members(pointer.allocated_type()).is_none();
        // SPIR keeps a sampler in a constant, and reads it whole.
        let whole_constant =
            pointer.initializer().is_some() && pointer.ty().space() == Some(space::CONSTANT);
        if !plain && !whole_constant {
            editor.make_volatile(access);
            if let Some(guarded) = guarded(editor.before(access), pointer, editor.layout.size(ty)) {
                editor.set_operand(access, operand, guarded);
            }
        }
    }
}

/// For a pointer that is plainly into a local or private variable: the same while `bytes` from it lie
/// in that variable, and else one far outside. An overflow into a neighbour would look legal.
fn guarded<'m>(editor: &Editor<'m>, pointer: Value<'m>, bytes: u64) -> Option<Value<'m>> {
    let mut variable = pointer;
    let mut steps = Vec::new();
    while variable.is(Opcode::LLVMGetElementPtr) {
        steps.push(editor.layout.offset(variable));
        variable = variable.operand(0);
    }
    let ty = match variable.initializer() {
        _ if steps.is_empty() => return None,
        Some(contents) if variable.ty().space() == Some(space::LOCAL) => contents.ty(),
        _ => variable
            .is(Opcode::LLVMAlloca)
            .then(|| variable.allocated_type())?,
    };
    let last = editor.layout.size(ty).checked_sub(bytes)?;
    let long = editor.int_type(64);
    let mut offset = editor.int(
        long,
        steps.iter().fold(0, |sum, step| step.0.wrapping_add(sum)),
    );
    for (index, stride) in steps.into_iter().flat_map(|step| step.1) {
        let term = editor.binary(
            Opcode::LLVMMul,
            editor.resize(index, long),
            editor.int(long, stride),
        );
        offset = editor.binary(Opcode::LLVMAdd, offset, term);
    }
    let inside = editor.compare(IntPredicate::LLVMIntULE, offset, editor.int(long, last));
    Some(editor.select(inside, pointer, editor.offset(variable, FAR)))
}

/// Makes every fence a global one too. One for local memory alone needs no message, so the simulator
/// would not see it.
pub fn show_fences(module: &Module) {
    let editor = Editor::new(module);
    for call in module
        .function(Primitive::Fence.facts().symbol)
        .map(Value::calls)
        .unwrap_or_default()
    {
        if let [flags] = call.arguments()[..] {
            editor.set_operand(
                call,
                0,
                editor.int(editor.int_type(flags.ty().scalar_bits()), ALL_FENCES),
            );
        }
    }
}
