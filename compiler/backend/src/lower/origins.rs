//! Which object each pointer points into.

use crate::ir::{Buffer, Function, Inst, Op, Param, Type, Value};

/// The object that a pointer points into.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    /// Nothing is known yet, or the pointer is undefined.
    Open,
    Buffer(Buffer),
    /// A private variable, by index.
    Private(u32),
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

/// The origin of every value.
pub(super) fn origins(function: &Function) -> Vec<Origin> {
    let initial = |inst: &Inst| match inst.op {
        Op::Param(Param::Address(buffer)) => Origin::Buffer(buffer),
        Op::PrivateAddress(index) => Origin::Private(index),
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
                let mut after = sources
                    .iter()
                    .fold(before, |all, source| all.join(origins[source.index()]));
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

/// The bytes that an access moves, and what it knows of their alignment.
pub(super) fn extent(function: &Function, access: Value) -> (u32, u32) {
    let inst = &function[access];
    match inst.op {
        Op::Load { access, count } => (inst.ty.bytes() * u32::from(count), access.align.into()),
        Op::Store(access) => (
            inst.args[1..]
                .iter()
                .map(|&arg| function[arg].ty.bytes())
                .sum(),
            access.align.into(),
        ),
        _ => (inst.ty.bytes(), inst.ty.bytes()),
    }
}
