//! Turns pointers into the 32-bit offsets that surfaces take, wherever their object is known.

use cruller_hw::Feature;
use rustc_hash::FxHashSet;

use crate::analysis::Facts;
use crate::ir::{Buffer, Function, Op, PRIVATE_TAG, Param, PrivateVariable, Space, Type, Value};
use crate::opt::{Channel, Rewriter, rewrite};
use crate::target::Target;

/// Where each private variable lies in a work-item's private memory.
pub struct PrivateLayout {
    offsets: Vec<u64>,
    pub bytes: u64,
}

impl PrivateLayout {
    pub fn new(variables: &[PrivateVariable]) -> Self {
        let mut end = 0u64;
        let place = |variable: &PrivateVariable| {
            let offset = end.next_multiple_of(variable.align.max(4).into());
            end = offset + u64::from(variable.size);
            offset
        };
        let offsets = variables.iter().map(place).collect();
        Self { offsets, bytes: end.next_multiple_of(4) }
    }
}

/// The object that a pointer points into.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// Nothing is known yet, or the pointer is undefined.
    Open,
    One(Buffer),
    Several,
}

impl Origin {
    fn join(self, other: Self) -> Self {
        match (self, other) {
            (Self::Open, known) | (known, Self::Open) => known,
            _ if self == other => self,
            _ => Self::Several,
        }
    }
}

fn origins(function: &Function) -> Vec<Origin> {
    let initial = |inst: &crate::ir::Inst| match inst.op {
        Op::Param(Param::Address(buffer)) => Origin::One(buffer),
        Op::Undef | Op::PtrAdd | Op::Phi | Op::Select if inst.ty == Type::I64 => Origin::Open,
        _ => Origin::Several,
    };
    let mut origins: Vec<Origin> = function.insts.iter().map(initial).collect();
    // What is still open after the first round comes from nowhere, and must not pass for a buffer's pointer.
    for round in 0..2 {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (_, value) in function.placed() {
                let inst = &function[value];
                let sources = match inst.op {
                    Op::PtrAdd => &inst.args[..1],
                    Op::Select => &inst.args[1..],
                    Op::Phi => &inst.args[..],
                    _ => continue,
                };
                let before = origins[value.index()];
                let mut after = sources.iter().fold(before, |all, source| all.join(origins[source.index()]));
                if round == 1 && after == Origin::Open {
                    after = Origin::Several;
                }
                origins[value.index()] = after;
                changed |= after != before;
            }
        }
    }
    origins
}

/// Also folds what the kernel's required group size fixes.
pub fn lower_pointers(function: &Function, target: &Target, private: &PrivateLayout) -> Function {
    let origins = origins(function);
    let anywhere = reached_anywhere(function, target, &origins);
    let interleaved = function.placed().all(|(_, value)| is_one_word_if_private(function, value));
    rewrite(function, target, |r, value| {
        let inst = &function[value];
        if origins[value.index()] != Origin::Several {
            let offset = offset_in_buffer(r, value, &anywhere);
            r.set(value, Channel::Low, offset);
        }
        if let Some(space) = inst.op.space() {
            let mut args = r.args(value);
            let low = r.resize(Op::ZExt, Type::I32, args[0]);
            let (space, address) = match (space, origins[inst.args[0].index()]) {
                (Space::Global, Origin::One(buffer)) if !is_wide_atomic(function, value) => {
                    (Space::Surface(buffer), r.image(inst.args[0], Channel::Low))
                }
                (Space::Global, _) if target.has(Feature::A64) => (space, args[0]),
                (Space::Private, _) => (space, private_offset(r, value, low, private, interleaved)),
                _ => (space, low),
            };
            args[0] = address;
            return Some(r.emit(inst.op.in_space(space), inst.ty, &args));
        }
        Some(match (inst.op, target.group_size) {
            (Op::PtrAdd, _) => r.emit(Op::Add, inst.ty, &r.args(value)),
            (Op::PrivateAddress(index), _) => r.constant(inst.ty, PRIVATE_TAG | private.offsets[index as usize]),
            (Op::Param(Param::EnqueuedLocalSize(d)), Some(size)) => r.constant(inst.ty, size[usize::from(d)].into()),
            (Op::Param(Param::LocalSize(d)), Some(size)) if target.uniform_groups => {
                r.constant(inst.ty, size[usize::from(d)].into())
            }
            (Op::Param(Param::LocalSize(d)), _) if target.uniform_groups => {
                r.emit(Op::Param(Param::EnqueuedLocalSize(d)), inst.ty, &[])
            }
            (Op::LocalId(d), Some(size)) if size[usize::from(d)] == 1 => r.constant(inst.ty, 0),
            _ => r.keep(value),
        })
    })
}

/// 64-bit atomics exist only among the messages that take 64-bit addresses.
fn is_wide_atomic(function: &Function, value: Value) -> bool {
    matches!(function[value].op, Op::Atomic(..)) && function[value].ty == Type::I64
}

/// The buffers whose surfaces cannot start at their pointers, as those of the others do to save an addition.
///
/// A surface starts at a dword, and nothing before it can be reached. So the kernel must show that the pointer is
/// aligned, and, where it may point into the middle of shared memory, that it is never stepped back.
fn reached_anywhere(function: &Function, target: &Target, origins: &[Origin]) -> FxHashSet<Buffer> {
    let facts = Facts::of_all(function, target);
    let mut buffers = FxHashSet::default();
    for (_, value) in function.placed() {
        let inst = &function[value];
        let Some(Origin::One(buffer)) = inst.args.first().map(|pointer| origins[pointer.index()]) else { continue };
        let harmless = match inst.op {
            Op::PtrAdd => {
                let step = facts[inst.args[1].index()];
                step.low_zeros() >= 2 && (step.is_non_negative(Type::I64) || !target.has(Feature::Svm))
            }
            op => op.space().is_none() || extent(function, value).1 >= 4,
        };
        buffers.extend((!harmless && buffer != Buffer::Data).then_some(buffer));
    }
    buffers
}

fn offset_in_buffer(r: &mut Rewriter, pointer: Value, anywhere: &FxHashSet<Buffer>) -> Value {
    let inst = &r.old[pointer];
    let offset = |r: &Rewriter, index: usize| r.image(inst.args[index], Channel::Low);
    match inst.op {
        Op::Param(Param::Address(buffer)) if !anywhere.contains(&buffer) => r.constant(Type::I32, 0),
        Op::Param(Param::Address(buffer)) => r.emit(Op::Param(Param::Offset(buffer)), Type::I32, &[]),
        Op::PtrAdd => {
            let step = r.emit(Op::Low, Type::I32, &[r.get(inst.args[1])]);
            r.binary(Op::Add, offset(r, 0), step)
        }
        Op::Select => r.select(r.get(inst.args[0]), offset(r, 1), offset(r, 2)),
        Op::Phi => r.phi(pointer, Type::I32, Channel::Low),
        _ => r.emit(Op::Undef, Type::I32, &[]),
    }
}

/// The bytes that an access moves, and what it knows of their alignment.
fn extent(function: &Function, access: Value) -> (u32, u32) {
    let inst = &function[access];
    match inst.op {
        Op::Load { access, count } => (inst.ty.bytes() * u32::from(count), access.align.into()),
        Op::Store(access) => (inst.args[1..].iter().map(|&arg| function[arg].ty.bytes()).sum(), access.align.into()),
        _ => (inst.ty.bytes(), inst.ty.bytes()),
    }
}

fn is_one_word_if_private(function: &Function, value: Value) -> bool {
    function[value].op.space() != Some(Space::Private) || matches!(extent(function, value), (4, 4..))
}

/// Where a lane's private byte `offset` lies in the private surface.
///
/// When all accesses are single words, the lanes' copies of a word lie side by side, in one cache line.
fn private_offset(r: &mut Rewriter, access: Value, offset: Value, layout: &PrivateLayout, interleaved: bool) -> Value {
    debug_assert!(!interleaved || is_one_word_if_private(r.old, access));
    let [thread, width, lane] = [Op::PrivateBase, Op::SimdWidth, Op::Lane].map(|leaf| r.emit(leaf, Type::I32, &[]));
    let lane = r.with(Op::Mul, lane, if interleaved { 4 } else { layout.bytes });
    let base = r.binary(Op::Add, thread, lane);
    let offset = if interleaved { r.binary(Op::Mul, offset, width) } else { offset };
    r.binary(Op::Add, base, offset)
}
