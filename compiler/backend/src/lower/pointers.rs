//! Turns pointers into the 32-bit offsets that surfaces take, wherever their object is known.

use cruller_platforms::Feature;
use rustc_hash::FxHashSet;

use super::PrivateLayout;
use super::origins::{Origin, extent, origins};
use crate::analysis::Facts;
use crate::ir::{Buffer, Function, Op, PRIVATE_TAG, Param, Space, Type, Value};
use crate::opt::{Channel, Rewriter, rewrite};
use crate::target::Target;

/// Also folds what the kernel's required group size fixes.
pub fn lower_pointers(function: &Function, target: &Target, private: &PrivateLayout) -> Function {
    let origins = origins(function);
    let anywhere = reached_anywhere(function, target, &origins);
    let reads_size = (0..3).any(|dimension| function.reads(Op::Param(Param::LocalSize(dimension))));
    rewrite(function, target, |r, value| {
        let inst = &function[value];
        if origins[value.index()] != Origin::Several {
            let offset = offset_in_object(r, value, &anywhere);
            r.set(value, Channel::Low, offset);
        }
        if let Some(space) = inst.op.space() {
            let mut args = r.args(value);
            let low = r.resize(Op::ZExt, Type::I32, args[0]);
            let (space, address) = match (space, origins[inst.args[0].index()]) {
                (Space::Global, Origin::Buffer(buffer)) if !is_wide_atomic(function, value) => {
                    (Space::Surface(buffer), r.image(inst.args[0], Channel::Low))
                }
                (Space::Global, _) if target.has(Feature::A64) => (space, args[0]),
                (Space::Private, Origin::Private(index))
                    if let Some(array) = private.array(index) =>
                {
                    (Space::Registers(array), r.image(inst.args[0], Channel::Low))
                }
                (Space::Private, _) => (space, private.in_surface(r, low)),
                _ => (space, low),
            };
            args[0] = address;
            return Some(r.emit(inst.op.in_space(space), inst.ty, &args));
        }
        Some(match (inst.op, target.group_size) {
            (Op::PtrAdd, _) => r.emit(Op::Add, inst.ty, &r.args(value)),
            (Op::PrivateAddress(index), _) => {
                r.constant(inst.ty, PRIVATE_TAG | private.offset(index))
            }
            (Op::Param(Param::EnqueuedLocalSize(d)), Some(size)) => {
                r.constant(inst.ty, size[usize::from(d)].into())
            }
            (Op::Param(Param::LocalSize(d)), Some(size)) if target.uniform_groups => {
                r.constant(inst.ty, size[usize::from(d)].into())
            }
            // The driver may give a short last group to a kernel that has no `LocalSize`, so that is the one to keep.
            (Op::Param(Param::EnqueuedLocalSize(d)), None)
                if target.uniform_groups && reads_size =>
            {
                r.emit(Op::Param(Param::LocalSize(d)), inst.ty, &[])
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
        let Some(Origin::Buffer(buffer)) =
            inst.args.first().map(|pointer| origins[pointer.index()])
        else {
            continue;
        };
        let harmless = match inst.op {
            Op::PtrAdd => {
                let step = facts[inst.args[1].index()];
                step.low_zeros() >= 2
                    && (step.is_non_negative(Type::I64) || !target.has(Feature::Svm))
            }
            op => op.space().is_none() || extent(function, value).1 >= 4,
        };
        buffers.extend((!harmless && buffer != Buffer::Data).then_some(buffer));
    }
    buffers
}

fn offset_in_object(r: &mut Rewriter, pointer: Value, anywhere: &FxHashSet<Buffer>) -> Value {
    let inst = &r.old[pointer];
    let offset = |r: &Rewriter, index: usize| r.image(inst.args[index], Channel::Low);
    match inst.op {
        Op::Param(Param::Address(buffer)) if !anywhere.contains(&buffer) => {
            r.constant(Type::I32, 0)
        }
        Op::Param(Param::Address(buffer)) => {
            r.emit(Op::Param(Param::Offset(buffer)), Type::I32, &[])
        }
        Op::PrivateAddress(_) => r.constant(Type::I32, 0),
        Op::PtrAdd => {
            let step = r.emit(Op::Low, Type::I32, &[r.get(inst.args[1])]);
            r.binary(Op::Add, offset(r, 0), step)
        }
        Op::Select => r.select(r.get(inst.args[0]), offset(r, 1), offset(r, 2)),
        Op::Phi => r.phi(pointer, Type::I32, Channel::Low),
        _ => r.emit(Op::Undef, Type::I32, &[]),
    }
}
