//! Trades instructions for registers: out of loops when there is room, back to their users when there is not.

use rustc_hash::FxHashMap;

use crate::analysis::{Loops, Uniformity};
use crate::ir::{Block, Function, Op, Type, Value};

/// Moves each pure instruction out of the loops in which its operands do not change.
pub fn hoist(function: &mut Function) {
    let loops = Loops::new(function);
    let mut homes = function.homes();
    for block in function.block_ids().filter(|&block| loops.depth(block) > 0) {
        for value in std::mem::take(&mut function[block].insts) {
            let inst = &function[value];
            let invariant = |around: &&crate::analysis::Loop| {
                inst.op.is_pure()
                    && inst
                        .args
                        .iter()
                        .all(|arg| !around.contains(homes[arg.index()]))
            };
            let home = loops
                .around(block)
                .take_while(invariant)
                .last()
                .map_or(block, |outer| outer.preheader());
            homes[value.index()] = home;
            function[home].insts.push(value);
        }
    }
}

/// Computes a loop variable's next value after the last use of its present one, so that both can have one register.
pub fn delay_updates(function: &mut Function) {
    for which in Loops::new(function).all() {
        let latch = &function[which.latch];
        let slot = function[which.header]
            .preds
            .iter()
            .position(|&pred| pred == which.latch)
            .unwrap_or(0);
        let mut first_use = FxHashMap::default();
        let mut last_use = FxHashMap::default();
        for (position, &value) in latch.insts.iter().enumerate() {
            for &arg in &function[value].args {
                first_use.entry(arg).or_insert(position);
                last_use.insert(arg, position);
            }
        }
        let mut later = FxHashMap::default();
        for &phi in &function[which.header].phis {
            let next = function[phi].args[slot];
            let Some(&last) = last_use.get(&phi) else {
                continue;
            };
            if function[next].op.is_pure() && first_use.get(&next).is_none_or(|&first| first > last)
            {
                later.insert(next, last);
            }
        }
        let place = |(position, &value): (usize, &Value)| {
            let after = later.get(&value).filter(|&&last| last > position);
            ((after.copied().unwrap_or(position), after.is_some()), value)
        };
        let mut placed: Vec<_> = latch.insts.iter().enumerate().map(place).collect();
        placed.sort_by_key(|entry| entry.0);
        function[which.latch].insts = placed.into_iter().map(|entry| entry.1).collect();
    }
}

/// Instructions between two uses past which a cheap value is computed again.
const REUSE_DISTANCE: usize = 64;

/// Computes again, just before their users, the varying values that are one step from a value that many share.
pub fn rematerialize(function: &mut Function) {
    let uniformity = Uniformity::new(function);
    let uses = function.use_counts();
    let is_cheap = |value: Value| {
        let inst = &function[value];
        let mut varying = inst.args.iter().filter(|&&arg| !uniformity.is_uniform(arg));
        let shared = |source: &Value| uses[source.index()] > 1 || function[*source].op.is_leaf();
        let simple = matches!(
            inst.op,
            Op::Add | Op::Sub | Op::Shl | Op::Or | Op::Xor | Op::And
        );
        inst.op == Op::Replicate
            || simple
                && inst.ty != Type::Bool
                && !uniformity.is_uniform(value)
                && varying.next().is_none_or(shared)
                && varying.next().is_none()
    };
    let mut cheap = vec![false; uses.len()];
    for (_, value) in function.placed() {
        cheap[value.index()] = is_cheap(value);
    }
    // The source of a cheap value stays, or a chain of them would be repeated whole.
    let sources = function
        .placed()
        .filter(|(_, v)| cheap[v.index()])
        .flat_map(|(_, v)| function[v].args.clone());
    sources
        .collect::<Vec<_>>()
        .into_iter()
        .for_each(|source| cheap[source.index()] = false);

    for block in function.block_ids() {
        repeat_in_block(function, block, |value| {
            cheap[value.index()] && !uniformity.escapes(value, block)
        });
    }
    super::remove_dead(function);
}

fn repeat_in_block(function: &mut Function, block: Block, cheap: impl Fn(Value) -> bool) {
    let mut copies = FxHashMap::<Value, (Value, usize)>::default();
    let originals = std::mem::take(&mut function[block].insts);
    for (position, user) in originals.into_iter().enumerate() {
        for slot in 0..function[user].args.len() {
            let arg = function[user].args[slot];
            if !cheap(arg) {
                continue;
            }
            let recent = copies
                .get(&arg)
                .filter(|&&(_, last)| position - last <= REUSE_DISTANCE);
            let copy = recent.map(|&(copy, _)| copy).unwrap_or_else(|| {
                let copy = function.add(function[arg].clone());
                function[block].insts.push(copy);
                copy
            });
            copies.insert(arg, (copy, position));
            function[user].args[slot] = copy;
        }
        function[block].insts.push(user);
    }
}
