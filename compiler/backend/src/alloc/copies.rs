//! Removes the copies that coalescing cannot.

use rustc_hash::FxHashMap;

use crate::mir::{Class, Inst, Op, Operand, Program, Reg, Span, VReg};

/// The last instructions of a block, among which its copies to phis are.
const TAIL: usize = 96;

/// Computes a scalar straight into the payload that is its only user, unless that repeats it for several lanes.
pub fn forward_scalars(program: &mut Program) {
    let mut accesses = vec![0; program.registers.len()];
    for span in program
        .insts()
        .flat_map(|inst| inst.reads().chain(inst.written()))
    {
        accesses[span.vreg.index()] += 1;
    }
    let class = |reg: Reg| program.registers[reg.vreg.index()].class;
    for block in &mut program.blocks {
        let mut writers = FxHashMap::<VReg, usize>::default();
        let mut kept: Vec<Inst> = Vec::with_capacity(block.insts.len());
        for inst in std::mem::take(&mut block.insts) {
            if let (Op::Copy, Some(to), Some(from)) = (inst.op, inst.dst.reg(), inst.src[0].reg())
                && inst.lanes == 1
                && (class(to), class(from), accesses[from.vreg.index()])
                    == (Class::Shared, Class::Scalar, 2)
                && let Some(&writer) = writers.get(&from.vreg)
            {
                kept[writer].dst = kept[writer].dst.map_reg(|own| Reg { ty: own.ty, ..to });
                continue;
            }
            let is_dword =
                |reg: &Reg| reg.ty.size() == 4 && program.registers[reg.vreg.index()].bytes == 4;
            writers.extend(
                inst.dst
                    .reg()
                    .filter(is_dword)
                    .map(|reg| (reg.vreg, kept.len())),
            );
            kept.push(inst);
        }
        block.insts = kept;
    }
}

/// Drops a constant's copy to a register that has it from the block before. A guarded loop starts with those: its
/// variables have the same first values as its results have if it is skipped.
pub fn remove_repeats(program: &mut Program) {
    for index in 1..program.blocks.len() {
        if program.blocks[index].preds != [index - 1] {
            continue;
        }
        let before = &program.blocks[index - 1].insts;
        let mut known: Vec<Inst> = Vec::new();
        for inst in &before[before.len().saturating_sub(TAIL)..] {
            forget(&mut known, inst);
            known.extend(
                matches!((inst.op, inst.src[0]), (Op::Copy, Operand::Imm(_))).then_some(inst),
            );
        }
        program.blocks[index].insts.retain(|inst| {
            let same = |other: &Inst| {
                (other.dst, other.src, other.lanes) == (inst.dst, inst.src, inst.lanes)
            };
            let repeats = matches!(inst.op, Op::Copy) && known.iter().any(same);
            if !repeats {
                forget(&mut known, inst);
            }
            !repeats
        });
    }
}

/// Drops the copies whose result `inst` writes over.
fn forget(copies: &mut Vec<Inst>, inst: &Inst) {
    let apart = |a: Span, b: Span| {
        a.vreg != b.vreg || a.bytes.end <= b.bytes.start || b.bytes.end <= a.bytes.start
    };
    copies.retain(|copy| {
        copy.written()
            .zip(inst.written())
            .is_none_or(|(a, b)| apart(a, b))
    });
}
