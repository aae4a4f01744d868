//! Gives the control-flow graph the shape and the order that the other passes rely on.
//!
//! - Every block is reachable, and only the last one returns.
//! - A loop's blocks are consecutive. The block before its header is the only way in and does nothing but
//!   jump there; its last block is the only one that jumps back. Every other edge goes forward.
//! - One of a branch's two targets is the next block.

use super::cleanup::{fold_branches, merge_blocks, remove_dead, remove_edge, remove_trivial_phis};
use crate::analysis::Loops;
use crate::ir::{Block, Function, Op, Terminator};

pub fn normalize(function: &mut Function) -> Result<(), String> {
    remove_dead(function);
    fold_branches(function);
    reorder(function, &function.reverse_postorder());
    remove_trivial_phis(function);
    merge_blocks(function);
    reorder(function, &function.reverse_postorder());

    let returning: Vec<Block> = function
        .block_ids()
        .filter(|&b| function[b].terminator == Terminator::Return)
        .collect();
    if returning.len() > 1 {
        let exit = function.add_block();
        returning
            .iter()
            .for_each(|&block| function[block].terminator = Terminator::Jump(exit));
        function[exit].preds = returning;
        reorder(function, &function.reverse_postorder());
    }
    shape_loops(function)?;
    reorder(function, &function.reverse_postorder());
    let mut order = nested_order(&innermost_headers(function)?);
    order.sort_by_key(|&block| function[block].terminator == Terminator::Return);
    reorder(function, &order);
    add_fall_throughs(function);
    gather_before_else(function);
    remove_dead(function);
    Ok(())
}

/// Keeps the blocks of `order`, numbered by their place in it.
fn reorder(function: &mut Function, order: &[Block]) {
    let mut numbers = vec![None; function.blocks.len()];
    for (number, block) in order.iter().enumerate() {
        numbers[block.index()] = Some(Block(number as u32));
    }
    for dropped in function
        .block_ids()
        .filter(|block| numbers[block.index()].is_none())
    {
        for successor in function[dropped].terminator.successors() {
            remove_edge(function, dropped, successor);
        }
    }
    let renumber = |block: Block| numbers[block.index()].unwrap_or(block);
    let blocks = order.iter().map(|&block| {
        let mut data = std::mem::take(&mut function[block]);
        data.preds
            .iter_mut()
            .for_each(|pred| *pred = renumber(*pred));
        data.terminator = data.terminator.map(|on| on, renumber);
        data
    });
    function.blocks = blocks.collect();
}

/// Leads the edges from `sources` to `to` through a new block, which it returns.
fn interpose(function: &mut Function, sources: &[Block], to: Block) -> Block {
    let between = function.add_block();
    let place = |source: &Block| function[to].preds.iter().position(|pred| pred == source);
    let places: Vec<usize> = sources.iter().filter_map(place).collect();
    for phi in function[to].phis.clone() {
        let incoming: Vec<_> = places
            .iter()
            .map(|&place| function[phi].args[place])
            .collect();
        let mut value = incoming[0];
        if incoming.iter().any(|&other| other != value) {
            value = function.make(Op::Phi, function[phi].ty, &incoming, function[phi].location);
            function[between].phis.push(value);
        }
        function[phi].args.push(value);
    }
    function[to].preds.push(between);
    for &source in sources {
        remove_edge(function, source, to);
        let redirect = |target| if target == to { between } else { target };
        function[source].terminator = function[source].terminator.map(|on| on, redirect);
    }
    function[between].preds = sources.to_vec();
    function[between].terminator = Terminator::Jump(to);
    between
}

/// Gives every loop a preheader, and one latch that is in no inner loop.
fn shape_loops(function: &mut Function) -> Result<(), String> {
    let headers = innermost_headers(function)?;
    let split = |block: Block| {
        function[block]
            .preds
            .iter()
            .partition::<Vec<Block>, _>(|&&pred| pred >= block)
    };
    let loops: Vec<_> = function
        .block_ids()
        .map(|block| (block, split(block)))
        .collect();
    for (header, (latches, entries)) in loops
        .into_iter()
        .filter(|(_, (latches, _))| !latches.is_empty())
    {
        if !matches!(entries[..], [only] if function[only].terminator == Terminator::Jump(header)) {
            interpose(function, &entries, header);
        }
        if !matches!(latches[..], [only] if headers[only.index()].own == Some(header)) {
            interpose(function, &latches, header);
        }
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Nesting {
    /// The header of the block's innermost loop, which for a header is itself.
    own: Option<Block>,
    /// For a header, that of the loop around its own.
    outer: Option<Block>,
}

/// Finds the loops of a function in reverse postorder.
fn innermost_headers(function: &Function) -> Result<Vec<Nesting>, String> {
    let mut nesting = vec![Nesting::default(); function.blocks.len()];
    for header in function.block_ids().rev() {
        let mut pending: Vec<Block> = function[header]
            .preds
            .iter()
            .copied()
            .filter(|&pred| pred >= header)
            .collect();
        if !pending.is_empty() {
            nesting[header.index()].own = Some(header);
        }
        while let Some(mut block) = pending.pop() {
            if block < header {
                return Err("the control flow is irreducible".into());
            }
            if let Some(inner) = nesting[block.index()].own {
                block = std::iter::successors(Some(inner), |inner| nesting[inner.index()].outer)
                    .last()
                    .unwrap_or(inner);
                if block == header {
                    continue;
                }
                nesting[block.index()].outer = Some(header);
            } else {
                nesting[block.index()].own = Some(header);
            }
            pending.extend(function[block].preds.iter().filter(|&&pred| pred < block));
        }
    }
    Ok(nesting)
}

/// The blocks in their present order, but with each loop's drawn up to its header.
fn nested_order(nesting: &[Nesting]) -> Vec<Block> {
    let mut members = vec![Vec::new(); nesting.len()];
    let mut top = Vec::new();
    for (index, entry) in nesting.iter().enumerate().rev() {
        let block = Block(index as u32);
        let container = if entry.own == Some(block) {
            entry.outer
        } else {
            entry.own
        };
        container
            .map_or(&mut top, |header| &mut members[header.index()])
            .push(block);
    }
    let mut order = Vec::new();
    while let Some(block) = top.pop() {
        order.push(block);
        top.append(&mut members[block.index()]);
    }
    order
}

fn add_fall_throughs(function: &mut Function) {
    let mut order = Vec::new();
    for block in function.block_ids() {
        order.push(block);
        let terminator = function[block].terminator;
        let nearest = terminator.successors().filter(|&to| to > block).min();
        if let Some(to) =
            nearest.filter(|to| to.0 != block.0 + 1 && terminator.condition().is_some())
        {
            order.push(interpose(function, &[block], to));
        }
    }
    reorder(function, &order);
}

/// Where the first half of a conditional ends by jumping over the second, the branches within it to the same
/// place go to its end instead. They then nest, as the hardware's `if` and `else` must.
fn gather_before_else(function: &mut Function) {
    let loops = Loops::new(function);
    let count = function.blocks.len() as u32;
    let mut order = Vec::new();
    for block in function.block_ids() {
        order.push(block);
        let (Terminator::Jump(to), true) = (function[block].terminator, block.0 + 1 < count) else {
            continue;
        };
        let start = function[Block(block.0 + 1)]
            .preds
            .iter()
            .copied()
            .filter(|&pred| pred < block)
            .max();
        let within = |pred: &Block| start.is_some_and(|start| start < *pred) && *pred <= block;
        let sources: Vec<Block> = function[to].preds.iter().copied().filter(within).collect();
        if to.0 > block.0 + 1
            && sources.len() > 1
            && loops
                .innermost(block)
                .is_none_or(|around| around.contains(to))
        {
            order.push(interpose(function, &sources, to));
        }
    }
    reorder(function, &order);
}
