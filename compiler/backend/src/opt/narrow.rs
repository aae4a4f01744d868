//! Computes in 32 bits the 64-bit integers whose high half nothing needs: above all, indices.

use super::{Channel, rewrite};
use crate::analysis::Facts;
use crate::ir::{Function, Op, Type, Value};
use crate::target::Target;

pub fn narrow(function: &Function, target: &Target) -> Function {
    let facts = Facts::of_all(function, target);
    let splits = |value: Value| has_own_low_half(function, &facts, value);
    // A value that is known to fit is its low half extended, whatever its users need.
    let fits = |value: Value| splits(value) && facts[value.index()].fits(Type::I32);

    let mut wide = vec![false; function.insts.len()];
    let roots = function
        .placed()
        .map(|(_, value)| value)
        .filter(|&v| !splits(v) && function[v].op != Op::Low);
    let mut pending: Vec<Value> = roots
        .flat_map(|root| function[root].args.iter().copied())
        .collect();
    while let Some(value) = pending.pop() {
        if splits(value) && !fits(value) && !std::mem::replace(&mut wide[value.index()], true) {
            pending.extend(&function[value].args);
        }
    }

    rewrite(function, target, |r, value| {
        let inst = &function[value];
        if !splits(value) || wide[value.index()] {
            let whole = r.keep(value);
            if inst.ty == Type::I64 && !inst.op.is_tuple() {
                let low = r.emit(Op::Low, Type::I32, &[whole]);
                r.set(value, Channel::Low, low);
            }
            return Some(whole);
        }
        let low = if inst.op == Op::Phi {
            r.phi(value, Type::I32, Channel::Low)
        } else {
            let channel = |arg: Value| {
                if function[arg].ty == Type::I64 {
                    Channel::Low
                } else {
                    Channel::Whole
                }
            };
            let args: Vec<Value> = inst
                .args
                .iter()
                .map(|&arg| r.image(arg, channel(arg)))
                .collect();
            r.emit(inst.op, Type::I32, &args)
        };
        r.set(value, Channel::Low, low);
        Some(r.emit(Op::ZExt, Type::I64, &[low]))
    })
}

/// Whether the low half of `value` is the same operation on the low halves of its operands.
fn has_own_low_half(function: &Function, facts: &[Facts], value: Value) -> bool {
    let inst = &function[value];
    let small_count = || facts[inst.args[1].index()].max < 32;
    inst.ty == Type::I64
        && match inst.op {
            Op::Add
            | Op::Sub
            | Op::Mul
            | Op::And
            | Op::Or
            | Op::Xor
            | Op::Not
            | Op::Select
            | Op::Phi => true,
            Op::Shl => small_count(),
            Op::LShr => small_count() && facts[inst.args[0].index()].fits(Type::I32),
            _ => false,
        }
}
