//! Removes what has no bearing on the result: dead values, needless phis and needless blocks.

use crate::ir::{Block, Function, Op, Terminator, Value};

pub fn remove_dead(function: &mut Function) {
    let mut live = vec![false; function.insts.len()];
    let effects = function
        .placed()
        .map(|(_, value)| value)
        .filter(|&value| function[value].op.has_effect());
    let mut pending: Vec<Value> = effects
        .chain(
            function
                .blocks
                .iter()
                .filter_map(|b| b.terminator.condition()),
        )
        .collect();
    while let Some(value) = pending.pop() {
        if !std::mem::replace(&mut live[value.index()], true) {
            pending.extend(&function[value].args);
        }
    }
    for block in &mut function.blocks {
        block.phis.retain(|value| live[value.index()]);
        block.insts.retain(|value| live[value.index()]);
    }
}

/// Replaces each phi that has only one possible value.
pub(super) fn remove_trivial_phis(function: &mut Function) {
    let mut replacements: Vec<Value> = (0..function.insts.len() as u32).map(Value).collect();
    let resolve = |replacements: &[Value], mut value: Value| {
        while replacements[value.index()] != value {
            value = replacements[value.index()];
        }
        value
    };
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for block in function.block_ids() {
            let mut phis = std::mem::take(&mut function[block].phis);
            phis.retain(|&phi| {
                let mut others = function[phi]
                    .args
                    .iter()
                    .map(|&arg| resolve(&replacements, arg))
                    .filter(|&v| v != phi);
                let only = others
                    .next()
                    .filter(|&first| others.all(|other| other == first));
                replacements[phi.index()] = only.unwrap_or(phi);
                changed |= only.is_some();
                only.is_none()
            });
            function[block].phis = phis;
        }
    }
    for arg in function.insts.iter_mut().flat_map(|inst| &mut inst.args) {
        *arg = resolve(&replacements, *arg);
    }
    for block in &mut function.blocks {
        block.terminator = block
            .terminator
            .map(|on| resolve(&replacements, on), |to| to);
    }
}

pub(super) fn remove_edge(function: &mut Function, from: Block, to: Block) {
    if let Some(index) = function[to].preds.iter().position(|&pred| pred == from) {
        function[to].preds.remove(index);
        for phi in function[to].phis.clone() {
            function[phi].args.remove(index);
        }
    }
}

/// Turns branches whose way is known into jumps, and takes negations out of conditions.
pub(super) fn fold_branches(function: &mut Function) {
    for block in function.block_ids() {
        let Terminator::Branch(on, yes, no) = function[block].terminator else {
            continue;
        };
        let (kept, dropped) = match function[on].op {
            Op::Const(0) | Op::Undef => (no, yes),
            Op::Const(_) => (yes, no),
            Op::Not => {
                function[block].terminator = Terminator::Branch(function[on].args[0], no, yes);
                continue;
            }
            _ => continue,
        };
        function[block].terminator = Terminator::Jump(kept);
        remove_edge(function, block, dropped);
    }
}

/// Joins each block to its only predecessor, and lets edges pass by blocks that only jump on.
/// The blocks that are left over are unreachable and have no edges.
pub(super) fn merge_blocks(function: &mut Function) {
    for block in function.block_ids() {
        while let Terminator::Jump(next) = function[block].terminator
            && next != block
            && function[next].preds.len() == 1
            && function[next].phis.is_empty()
        {
            let taken = std::mem::take(&mut function[next]);
            for successor in taken.terminator.successors() {
                function[successor]
                    .preds
                    .iter_mut()
                    .filter(|pred| **pred == next)
                    .for_each(|pred| *pred = block);
            }
            function[block].insts.extend(taken.insts);
            function[block].terminator = taken.terminator;
            function[block].location = taken.location;
        }
    }
    for block in function.block_ids() {
        let data = &function[block];
        let Terminator::Jump(to) = data.terminator else {
            continue;
        };
        let &[from] = &data.preds[..] else { continue };
        if !data.insts.is_empty() || !data.phis.is_empty() || to == block {
            continue;
        }
        if !function[to].preds.contains(&from) {
            function[to]
                .preds
                .iter_mut()
                .filter(|pred| **pred == block)
                .for_each(|pred| *pred = from);
            function[from].terminator = function[from]
                .terminator
                .map(|on| on, |old| if old == block { to } else { old });
        } else if function[to].phis.is_empty() {
            remove_edge(function, block, to);
            function[from].terminator = Terminator::Jump(to);
        } else {
            continue;
        }
        function[block] = Default::default();
    }
}
