//! Keeps a small private array in registers although its index varies.
//!
//! Each such access becomes one to every element that it might reach, with selects between them.
//! SROA then finds only constant offsets, and takes the array out of memory.

use crate::llvm::{Editor, IntPredicate, Layout, Module, Opcode, Shape, Type, Value};

/// The most instructions that the selects may cost for each access that they save. An access to
/// memory takes some eight with its address, and a long wait.
const COST_PER_ACCESS: u64 = 20;
/// The largest array, in bytes: a quarter of the registers at SIMD8.
const ARRAY_BYTES: u64 = 128;

/// A load or store at `constant + Σ index × stride` bytes into an array.
struct Access<'m> {
    instruction: Value<'m>,
    ty: Type<'m>,
    constant: u64,
    terms: Vec<(Value<'m>, u64)>,
}

impl Access<'_> {
    /// A number that divides the distance between any two offsets that it may have.
    fn step(&self) -> u64 {
        let gcd = |mut a: u64, mut b: u64| {
            while b != 0 {
                (a, b) = (b, a % b);
            }
            a
        };
        self.terms.iter().fold(0, |step, &(_, stride)| gcd(step, stride)).max(1)
    }

    /// The offsets that it may have in an array of `size` bytes.
    fn offsets(&self, layout: Layout, size: u64) -> Vec<u64> {
        let first = (self.constant as i64).rem_euclid(self.step() as i64) as u64;
        (first..size).step_by(self.step() as usize).filter(|at| at + layout.size(self.ty) <= size).collect()
    }

    /// A load takes a select for each element but one, and a store a comparison too.
    fn cost(&self, layout: Layout, size: u64) -> u64 {
        let (count, words) = (self.offsets(layout, size).len() as u64, layout.size(self.ty).div_ceil(4));
        if self.instruction.is(Opcode::LLVMLoad) { count * words + 4 } else { count * (words + 1) }
    }
}

/// Says whether it changed anything.
pub fn promote(module: &Module) -> bool {
    let editor = Editor::new(module);
    let layout = editor.layout;
    let arrays: Vec<_> = module.instructions().filter(|value| value.is(Opcode::LLVMAlloca)).collect();
    let mut changed = false;
    for array in arrays {
        let size = layout.size(array.allocated_type());
        let mut accesses = Vec::new();
        if size > ARRAY_BYTES || collect(layout, array, 0, &[], &mut accesses).is_none() {
            continue;
        }
        let saved = accesses.len() as u64;
        accesses.retain(|access| !access.terms.is_empty());
        let cost: u64 = accesses.iter().map(|access| access.cost(layout, size)).sum();
        if cost > saved * COST_PER_ACCESS || accesses.iter().any(|access| access.offsets(layout, size).is_empty()) {
            continue;
        }
        // One access's result may be another's index, so none is erased until all are rewritten.
        let results: Vec<_> = accesses.iter().map(|access| rewrite(&editor, array, size, access)).collect();
        for (access, result) in accesses.iter().zip(results) {
            editor.replace(access.instruction, result);
            changed = true;
        }
    }
    changed
}

/// Finds the accesses through `pointer`, or fails if it is used in any other way.
fn collect<'m>(
    layout: Layout<'m>,
    pointer: Value<'m>,
    constant: u64,
    terms: &[(Value<'m>, u64)],
    accesses: &mut Vec<Access<'m>>,
) -> Option<()> {
    for user in pointer.users() {
        let ty = match user.opcode()? {
            Opcode::LLVMLoad => user.ty(),
            Opcode::LLVMStore if user.operand(0) != pointer => user.operand(0).ty(),
            Opcode::LLVMAddrSpaceCast => {
                collect(layout, user, constant, terms, accesses)?;
                continue;
            }
            Opcode::LLVMGetElementPtr if matches!(user.ty().shape(), Shape::Pointer(_)) => {
                let (offset, more) = layout.offset(user);
                collect(layout, user, constant.wrapping_add(offset), &[terms, &more].concat(), accesses)?;
                continue;
            }
            Opcode::LLVMCall if terms.is_empty() && user.callee()?.name().starts_with("llvm.") => {
                // SROA splits a copy or a fill of constant length, and drops a lifetime's marker.
                let fixed = |argument: &Value| argument.ty().space().is_some() || argument.as_unsigned().is_some();
                user.arguments().iter().all(fixed).then_some(())?;
                continue;
            }
            _ => return None,
        };
        if user.is_ordered() || layout.members(ty).is_some() {
            return None;
        }
        accesses.push(Access { instruction: user, ty, constant, terms: terms.to_vec() });
    }
    Some(())
}

/// Emits the replacement of an access, and gives the result if it is a load.
fn rewrite<'m>(editor: &Editor<'m>, array: Value<'m>, size: u64, access: &Access<'m>) -> Value<'m> {
    editor.before(access.instruction);
    let (word, step, offsets) = (editor.int_type(32), access.step(), access.offsets(editor.layout, size));
    let mut position = editor.int(word, ((access.constant as i64).div_euclid(step as i64) as u32).into());
    for &(index, stride) in &access.terms {
        let term = editor.binary(Opcode::LLVMMul, editor.resize(index, word), editor.int(word, stride / step));
        position = editor.binary(Opcode::LLVMAdd, position, term);
    }
    let mut elements: Vec<_> = offsets.iter().map(|&at| editor.load(access.ty, editor.offset(array, at), 1)).collect();
    if access.instruction.is(Opcode::LLVMStore) {
        for ((number, &at), &old) in (0..).zip(&offsets).zip(&elements) {
            let chosen = editor.compare(IntPredicate::LLVMIntEQ, position, editor.int(word, number));
            editor.store(editor.select(chosen, access.instruction.operand(0), old), editor.offset(array, at), 1);
        }
        return access.instruction;
    }
    // A tree needs one comparison for each bit of the position, where a chain needs one an element.
    let mut bit = 1;
    while elements.len() > 1 {
        let masked = editor.binary(Opcode::LLVMAnd, position, editor.int(word, bit));
        let clear = editor.compare(IntPredicate::LLVMIntEQ, masked, editor.int(word, 0));
        let choose = |pair: &[Value<'m>]| pair.get(1).map_or(pair[0], |&odd| editor.select(clear, pair[0], odd));
        elements = elements.chunks(2).map(choose).collect();
        bit <<= 1;
    }
    elements[0]
}
