//! Checks an assignment without trusting the lifetimes that it came from.
//!
//! It follows which virtual register's dword each dword of the register file holds, along every path that a lane
//! can take. While a lane is parked, whatever the thread writes for another virtual register is lost to it.

use super::Assignment;
use crate::analysis::Uniformity;
use crate::ir::Block;
use crate::mir::{Program, REGISTER, Span, VReg};

const DWORDS: usize = cruller_instructions::GRF_COUNT * REGISTER as usize / 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Holder {
    Nothing,
    One(VReg),
    /// It depends on the path.
    Mixed,
}

impl Holder {
    fn meet(self, other: Self) -> Self {
        match (self, other) {
            (Self::Nothing, known) | (known, Self::Nothing) => known,
            _ if self == other => self,
            _ => Self::Mixed,
        }
    }
}

type File = Vec<Holder>;

fn meet(into: &mut File, other: &File) -> bool {
    into.iter_mut()
        .zip(other)
        .fold(false, |changed, (own, &other)| {
            let before = std::mem::replace(own, own.meet(other));
            changed || before != *own
        })
}

pub fn check(
    program: &Program,
    assignment: &Assignment,
    uniformity: &Uniformity,
) -> Result<(), String> {
    // A write to a part of a register claims all of it, unless scalars share it.
    let dwords = |span: &Span| {
        let (start, size) = (
            assignment.0[span.vreg.index()],
            program.register(span.vreg).bytes,
        );
        let units = span.units();
        (start + units.start * REGISTER) as usize / 4
            ..(start + size.min(units.end * REGISTER)).div_ceil(4) as usize
    };
    let write = |file: &mut File, span: Span| file[dwords(&span)].fill(Holder::One(span.vreg));
    let count = program.blocks.len();
    let mut written = vec![vec![Holder::Nothing; DWORDS]; count];
    for (index, block) in program.blocks.iter().enumerate() {
        for span in block.insts.iter().filter_map(|inst| inst.written()) {
            written[index][dwords(&span)]
                .iter_mut()
                .for_each(|holder| *holder = holder.meet(Holder::One(span.vreg)));
        }
    }
    let mut entries = vec![vec![Holder::Nothing; DWORDS]; count];
    for (index, register) in program
        .registers
        .iter()
        .enumerate()
        .filter(|(_, r)| r.preloaded && r.fixed.is_some())
    {
        let span = Span {
            vreg: VReg(index as u32),
            bytes: 0..register.bytes,
        };
        if program
            .insts()
            .any(|inst| inst.reads().any(|read| read.vreg == span.vreg))
        {
            write(&mut entries[0], span);
        }
    }
    let mut successors = vec![Vec::new(); count];
    for (index, block) in program.blocks.iter().enumerate() {
        block
            .preds
            .iter()
            .for_each(|&pred| successors[pred].push(index));
    }
    let mut stale: std::collections::BTreeSet<usize> = (0..count).collect();
    while let Some(index) = stale.pop_first() {
        let mut file = entries[index].clone();
        for inst in &program.blocks[index].insts {
            let lost = |span: &Span| {
                file[dwords(span)]
                    .iter()
                    .any(|held| held.meet(Holder::One(span.vreg)) == Holder::Mixed)
            };
            if let Some(span) = inst.reads().find(lost) {
                return Err(format!(
                    "{:?} is overwritten before block {index} reads it in {inst:?}",
                    span.vreg
                ));
            }
            inst.written()
                .into_iter()
                .for_each(|span| write(&mut file, span));
        }
        for &next in &successors[index] {
            let mut arriving = file.clone();
            let (from, to) = (Block(index as u32), Block(next as u32));
            let left = uniformity
                .loops
                .around(from)
                .take_while(|left| !left.contains(to))
                .filter(|left| uniformity.is_leaky(left));
            let first = left
                .last()
                .map_or(index + 1, |outermost| outermost.header.index());
            for meanwhile in (first..next).filter(|_| uniformity.parks(from)) {
                meet(&mut arriving, &written[meanwhile]);
            }
            if meet(&mut entries[next], &arriving) {
                stale.insert(next);
            }
        }
    }
    Ok(())
}
