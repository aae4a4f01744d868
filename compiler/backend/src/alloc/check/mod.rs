//! Proves that the allocated code computes what the selected code does, without trusting any pass between them.
//!
//! Both versions of each block are run on symbols, a byte at a time. Copies, spills and saved flags
//! only move symbols about. Every other instruction must read the same symbols in both. Where it reads
//! what the block started with, that leaves a *claim*, that a virtual byte equals a byte of the hardware,
//! which is followed back along every path until it is proved or refuted. The idea is that of
//! regalloc2's checker, run backwards, and extended to lanes that are parked while others run.

mod trace;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use self::trace::{Cell, Machine, Storage, Symbol, Writer};
use super::Assignment;
use crate::analysis::Uniformity;
use crate::ir::Block;
use crate::mir::{Inst, Op, Operand, Program};

/// That two symbols are equal at the start of a block.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Claim {
    block: u32,
    selected: Symbol,
    allocated: Symbol,
    /// The lane whose byte it is, if it is not the whole thread's.
    lane: Option<u8>,
}

/// `selected` is the program that `allocated` was made from, after [`Program::number_instructions`].
pub fn check(
    selected: &Program,
    allocated: &Program,
    assignment: &Assignment,
    uniformity: &Uniformity,
) -> Result<(), String> {
    check_written(selected)?;
    let mut selected = selected.clone();
    selected.mark_fresh_writes();
    let mut checker = Checker {
        program: &selected,
        uniformity,
        before: Machine::new(&selected, Storage::virtual_registers(&selected)),
        after: Machine::new(allocated, Storage::register_file(allocated, assignment)),
        seen: FxHashSet::default(),
        pending: Vec::new(),
    };
    for block in 0..selected.blocks.len() {
        checker.compare_block(block)?;
    }
    let preloaded = checker.before.preloaded(&checker.after);
    while let Some((claim, reader)) = checker.pending.pop() {
        let holds = match (claim.block, claim.selected) {
            (0, Symbol::Initial(cell)) => preloaded
                .get(&cell)
                .is_none_or(|&place| claim.allocated == Symbol::Initial(place)),
            (0, _) => false,
            _ => checker.follow(claim, reader),
        };
        if !holds {
            return Err(format!(
                "a value is lost before b{}, on its way to `{reader}`",
                claim.block
            ));
        }
    }
    Ok(())
}

/// Blocks are in an order in which a definition comes before its uses.
fn check_written(program: &Program) -> Result<(), String> {
    let mut written = FxHashSet::default();
    for inst in program.insts() {
        for span in inst
            .reads()
            .filter(|span| !program.register(span.vreg).preloaded)
        {
            // A message for one lane has room for eight, so a value may leave a whole register unused.
            let needed = match inst.op {
                Op::Send(_) if inst.lanes == 1 => 1,
                _ => usize::MAX,
            };
            if !span
                .units()
                .take(needed)
                .all(|unit| written.contains(&(span.vreg, unit)))
            {
                return Err(format!(
                    "v{} is never written before `{inst}` reads it",
                    span.vreg.0
                ));
            }
        }
        if let Some(span) = inst.written() {
            written.extend(span.units().map(|unit| (span.vreg, unit)));
        }
    }
    Ok(())
}

struct Checker<'a> {
    program: &'a Program,
    uniformity: &'a Uniformity,
    before: Machine<'a>,
    after: Machine<'a>,
    seen: FxHashSet<Claim>,
    /// Claims that are yet to be followed, each with the instruction that needs it.
    pending: Vec<(Claim, &'a Inst)>,
}

impl<'a> Checker<'a> {
    fn compare_block(&mut self, block: usize) -> Result<(), String> {
        let mut wanted = FxHashMap::default();
        self.before.run(block, |inst, reads| {
            wanted.insert(inst.origin, (inst, reads.to_vec()));
            Ok(())
        })?;
        let mut claims = Vec::new();
        self.after.run(block, |inst, reads| {
            let Some((original, symbols)) = wanted.remove(&inst.origin) else {
                return Err(format!(
                    "`{inst}` was not selected for b{block}, or is there twice"
                ));
            };
            if operation(inst) != operation(original) || reads.len() != symbols.len() {
                return Err(format!("`{original}` has become `{inst}`"));
            }
            for (&selected, &allocated) in symbols.iter().zip(reads) {
                match compare(selected, allocated) {
                    Some(true) => {}
                    Some(false) => {
                        return Err(format!(
                            "`{original}` reads another value in b{block}, as `{inst}`"
                        ));
                    }
                    None => claims.push((selected, allocated, original)),
                }
            }
            Ok(())
        })?;
        for (selected, allocated, reader) in claims {
            self.claim(
                Claim {
                    block: block as u32,
                    selected,
                    allocated,
                    lane: None,
                },
                reader,
            );
        }
        match wanted.into_values().min_by_key(|(inst, _)| inst.origin) {
            Some((lost, _)) => Err(format!("`{lost}` is missing from b{block}")),
            None => Ok(()),
        }
    }

    fn claim(&mut self, claim: Claim, reader: &'a Inst) {
        if self.seen.insert(claim) {
            self.pending.push((claim, reader));
        }
    }

    /// Passes a claim on to the blocks before its own. False if one of them refutes it.
    fn follow(&mut self, claim: Claim, reader: &'a Inst) -> bool {
        let mut lane = claim.lane;
        if let Symbol::Initial(cell) = claim.selected {
            if !self.before.is_ever_written(cell) {
                // Padding, such as the bytes above a narrow integer.
                return true;
            }
            lane = self.before.lane_of(cell).or(lane);
        }
        for &pred in &self.program.blocks[claim.block as usize].preds {
            let selected = self.before.at_end(pred, claim.selected);
            let allocated = self.after.at_end(pred, claim.allocated);
            if let Symbol::Initial(cell) = claim.allocated
                && selected != Symbol::Undefined
                && !self.survives(cell, lane, self.while_parked(pred, claim.block as usize))
            {
                return false;
            }
            match compare(selected, allocated) {
                Some(true) => {}
                Some(false) => return false,
                None => self.claim(
                    Claim {
                        block: pred as u32,
                        selected,
                        allocated,
                        lane,
                    },
                    reader,
                ),
            }
        }
        true
    }

    /// The blocks that other lanes may run while a lane goes from one block to the next.
    fn while_parked(&self, from: usize, to: usize) -> Range<usize> {
        let source = Block(from as u32);
        let target = Block(to as u32);
        if !self.uniformity.parks(source) {
            return 0..0;
        }
        let left = self
            .uniformity
            .loops
            .around(source)
            .take_while(|left| !left.contains(target));
        let outermost = left
            .filter(|left| self.uniformity.is_divergent(left))
            .last();
        outermost.map_or(from + 1, |left| left.header.index())..to
    }

    fn survives(&self, cell: Cell, lane: Option<u8>, blocks: Range<usize>) -> bool {
        blocks.is_empty()
            || self
                .after
                .writers(cell, blocks)
                .all(|writer| Some(writer) == lane.map(Writer::Lane))
    }
}

/// Whether the allocated code has what the selected code wants, or `None` if earlier blocks decide.
fn compare(selected: Symbol, allocated: Symbol) -> Option<bool> {
    use Symbol::*;
    match (selected, allocated) {
        (Undefined, _) => Some(true),
        (Initial(_), _) | (Constant { .. }, Initial(_)) => None,
        _ => Some(selected == allocated),
    }
}

/// An instruction without the places of its operands.
fn operation(inst: &Inst) -> impl PartialEq {
    let operand = |operand: Operand| match operand {
        Operand::Reg(reg) => (Operand::Null(reg.ty), reg.negate, reg.abs),
        Operand::Flag(_) => (Operand::None, false, false),
        other => (other, false, false),
    };
    let lanes = (inst.lanes, inst.channel, inst.no_mask);
    let modifiers = (inst.predicate, inst.condition, inst.saturate);
    (
        inst.op,
        lanes,
        modifiers,
        operand(inst.dst),
        inst.src.map(operand),
    )
}
