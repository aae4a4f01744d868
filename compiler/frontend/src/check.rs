//! `-cruller-check`: keeps the optimiser from removing the mistakes that are to be found.
//!
//! `translate::check` then guards the accesses that are left.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::llvm::{Block, Editor, Module, Opcode, Shape, Value, space};
use crate::primitive::Primitive;

/// The metadata of a load that was volatile or atomic before it was pinned.
pub const WATCHFUL: &str = "cruller.watchful";
/// How the names of clang's variables for leaving scopes begin.
const BOOKKEEPING: &str = "cleanup.";

/// Keeps each access where the source has it. Only plain variables that are surely set may still go to registers.
pub fn pin_accesses(module: &Module) {
    let editor = Editor::new(module);
    for function in module.functions().filter(|each| !each.is_declaration()) {
        let instructions = Vec::from_iter(function.instructions());
        let flow = Flow::of(function);
        let variables = instructions.iter().copied();
        let (pinned, plain): (Vec<_>, Vec<_>) = variables
            .filter(|each| each.is(Opcode::LLVMAlloca))
            .partition(|&variable| needs_memory(&editor, &flow, variable));
        let plain = FxHashSet::from_iter(plain);
        for variable in pinned {
            editor.before(variable.block().terminator());
            let address = editor.cast(Opcode::LLVMPtrToInt, variable, editor.int_type(64));
            note(&editor, Primitive::NoteVariable, &[address]);
        }
        for access in instructions {
            if let Some(pointer) = pointer_of(access).filter(|each| !plain.contains(each)) {
                pin(&editor, access, pointer);
            }
        }
    }
}

/// Keeps whole what the builtins read and write for their callers, such as a vector of which one element is used.
pub fn pin_library(module: &Module) {
    let editor = Editor::new(module);
    for access in module.instructions() {
        let is_callers = |pointer: Value| {
            pointer.base().is_parameter() && pointer.ty().space() != Some(space::PRIVATE)
        };
        if pointer_of(access).is_some_and(is_callers) && !is_handle(access) {
            editor.make_volatile(access);
        }
    }
}

fn pointer_of(access: Value) -> Option<Value> {
    match access.opcode()? {
        Opcode::LLVMLoad => Some(access.operand(0)),
        Opcode::LLVMStore => Some(access.operand(1)),
        _ => None,
    }
}

fn is_handle(value: Value) -> bool {
    matches!(value.ty().shape(), Shape::Handle)
}

fn note<'m>(editor: &Editor<'m>, primitive: Primitive, arguments: &[Value<'m>]) {
    editor.call_named(primitive.facts().symbol, editor.void_type(), arguments);
}

fn pin<'m>(editor: &Editor<'m>, access: Value<'m>, pointer: Value<'m>) {
    // SPIR keeps a sampler in a constant, and reads it whole.
    if pointer.initializer().is_some() && pointer.ty().space() == Some(space::CONSTANT) {
        return;
    }
    if access.is(Opcode::LLVMLoad) && access.is_ordered() {
        editor.attach(access, WATCHFUL, editor.node(&[]));
    }
    editor.make_volatile(access);
    editor.before(access);
    let long = editor.int_type(64);
    for (index, length) in inner_indices(editor, pointer) {
        let arguments = [editor.resize(index, long), editor.int(long, length)];
        note(editor, Primitive::NoteIndex, &arguments);
    }
}

/// The indices in `pointer` of arrays that are parts of something larger, with the lengths of those arrays.
fn inner_indices<'m>(editor: &Editor<'m>, mut pointer: Value<'m>) -> Vec<(Value<'m>, u64)> {
    let mut indices = Vec::new();
    while pointer.is(Opcode::LLVMGetElementPtr) {
        let base = pointer.operand(0);
        // A constant index of 0 is folded away, and leaves the variable as the address of its first row.
        let variable = base.is(Opcode::LLVMAlloca).then(|| base.allocated_type());
        let variable = variable.or_else(|| base.initializer().map(Value::ty));
        let is_whole = variable
            .is_some_and(|ty| editor.layout.size(ty) == editor.layout.size(pointer.source_type()));
        // An array of one element that ends a struct stands for one of any length.
        let is_doubtful = |&(index, length): &(Value, u64)| {
            length > 1 && index.as_unsigned().is_none_or(|known| known >= length)
        };
        let own = editor.layout.array_indices(pointer).into_iter();
        indices.extend(own.skip(is_whole.into()).filter(is_doubtful));
        // With a first index of its own, it steps from an element that need not be the one accessed.
        if pointer.operand(1).as_unsigned() != Some(0) {
            break;
        }
        pointer = base;
    }
    indices
}

/// Whether a variable is an aggregate, has its address taken, or may be read before it is set.
fn needs_memory<'m>(editor: &Editor<'m>, flow: &Flow<'m>, variable: Value<'m>) -> bool {
    let ty = variable.allocated_type();
    if matches!(ty.shape(), Shape::Handle) || variable.name().starts_with(BOOKKEEPING) {
        return false;
    }
    let mut accesses = Vec::new();
    for user in variable.users() {
        let sets_all = user.is(Opcode::LLVMStore)
            && user.operand(0) != variable
            && editor.layout.size(user.operand(0).ty()) == editor.layout.size(ty);
        let reads =
            user.is(Opcode::LLVMLoad) && editor.layout.size(user.ty()) <= editor.layout.size(ty);
        let marks_lifetime =
            (user.callee()).is_some_and(|callee| callee.name().starts_with("llvm.lifetime"));
        match sets_all || reads {
            true => accesses.push(user),
            false if marks_lifetime => {}
            false => return true,
        }
    }
    editor.layout.members(ty).is_some() || flow.may_read_first(accesses)
}

/// The order of a function's instructions.
struct Flow<'m> {
    positions: FxHashMap<Value<'m>, usize>,
    predecessors: FxHashMap<Block<'m>, Vec<Block<'m>>>,
}

impl<'m> Flow<'m> {
    fn of(function: Value<'m>) -> Self {
        let mut predecessors = FxHashMap::<_, Vec<_>>::default();
        for block in function.blocks() {
            for successor in block.successors() {
                predecessors.entry(successor).or_default().push(block);
            }
        }
        Self {
            positions: function.instructions().zip(0..).collect(),
            predecessors,
        }
    }

    /// Whether some path reaches a load among `accesses` before any store among them.
    fn may_read_first(&self, mut accesses: Vec<Value<'m>>) -> bool {
        accesses.sort_by_key(|access| self.positions[access]);
        let mut settled = FxHashSet::default();
        let mut pending = Vec::new();
        for access in accesses {
            if settled.insert(access.block()) && access.is(Opcode::LLVMLoad) {
                pending.push(access.block());
            }
        }
        while let Some(block) = pending.pop() {
            let Some(predecessors) = self.predecessors.get(&block) else {
                return true;
            };
            pending.extend(predecessors.iter().filter(|&&each| settled.insert(each)));
        }
        false
    }
}
