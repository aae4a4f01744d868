//! Whole programs: encoding, decoding, and changes that keep branches on their targets.

use std::ops::Range;

use cruller_platforms::Platform;

use crate::error::{Error, Result};
use crate::tables::{BranchInfo, Isa, Origin};
use crate::{Form, Instruction, Opcode, Src, can_compact, decode, encode};

pub fn encode_program(platform: &Platform, program: &[Instruction]) -> Result<Vec<u8>> {
    let mut code = Vec::with_capacity(program.iter().map(Instruction::size).sum());
    for inst in program {
        let offset = code.len();
        encode(platform, inst, &mut code)
            .map_err(|error| Error::new(format!("`{inst}`: {error}")).at_byte(offset))?;
    }
    Ok(code)
}

/// Decodes all of `code`. Zeros at the end that are too few for an instruction are padding.
pub fn decode_program(platform: &Platform, code: &[u8]) -> Result<Vec<Instruction>> {
    let mut program = Vec::new();
    let mut rest = code;
    while rest.len() >= Instruction::FULL_BYTES || rest.iter().any(|&byte| byte != 0) {
        let inst =
            decode(platform, rest).map_err(|error| error.at_byte(code.len() - rest.len()))?;
        rest = &rest[inst.size()..];
        program.push(inst);
    }
    Ok(program)
}

/// Where each instruction starts, and then where the last one ends.
pub(crate) fn offsets(program: &[Instruction]) -> Vec<i64> {
    let ends = program.iter().scan(0, |end, inst| {
        *end += inst.size() as i64;
        Some(*end)
    });
    [0].into_iter().chain(ends).collect()
}

/// How many of `jip` and `uip` the instruction has.
pub(crate) fn target_count(inst: &Instruction) -> usize {
    match inst.opcode.form() {
        form if !form.has_target() || inst.src[0] != Src::None => 0,
        Form::BranchTwo => 2,
        _ => 1,
    }
}

/// The offset that the targets of an instruction at `offset` count from.
pub(crate) fn target_origin(inst: &Instruction, offset: i64) -> i64 {
    if inst
        .opcode
        .newest()
        .branch
        .is_some_and(|branch| branch.origin == Origin::Base)
    {
        0
    } else {
        offset
    }
}

/// Compacts all that can be, and moves branch targets to match. Instructions keep their indices.
///
/// On entry, targets count each instruction as its [`Instruction::size`]. Targets in registers are the caller's to
/// correct. Branches stay as they are, so that moving a target cannot change a size.
pub fn compact(platform: &Platform, program: &mut [Instruction]) -> Result<()> {
    let before = offsets(program);
    for inst in program
        .iter_mut()
        .filter(|inst| inst.opcode.form().computes())
    {
        inst.options.compacted = can_compact(platform, inst);
    }
    let after = offsets(program);
    for (index, inst) in program.iter_mut().enumerate() {
        let count = target_count(inst);
        if count == 0 {
            continue;
        }
        let old_origin = target_origin(inst, before[index]);
        let new_origin = target_origin(inst, after[index]);
        for target in [&mut inst.jip, &mut inst.uip].into_iter().take(count) {
            let stray = |_| {
                Error::new("a target is not the start of an instruction")
                    .at_byte(before[index] as usize)
            };
            let destination = before
                .binary_search(&(old_origin + i64::from(*target)))
                .map_err(stray)?;
            *target = (after[destination] - new_origin) as i32;
        }
    }
    Ok(())
}

fn branch_info(platform: &Platform, opcode: Opcode) -> Option<&'static BranchInfo> {
    Isa::of(platform.generation).opcode(opcode)?.branch
}

/// Bytes in one step of a branch's offset, as its encoding or its register has it. It is 1 for other opcodes.
pub fn jump_unit(platform: &Platform, opcode: Opcode) -> u32 {
    branch_info(platform, opcode).map_or(1, |branch| branch.unit as u32)
}

/// The values of `jip` and `uip` that the hardware can follow. Other opcodes have only 0.
pub fn jump_reach(platform: &Platform, opcode: Opcode) -> Range<i64> {
    branch_info(platform, opcode).map_or(0..1, |branch| {
        let half = branch.unit << (branch.bits.unwrap_or(branch.offsets.jip.width()) - 1);
        let origin = match branch.origin {
            Origin::Next => Instruction::FULL_BYTES as i64,
            Origin::This | Origin::Base => 0,
        };
        origin - half..origin + half
    })
}

/// Finds the instructions that branches lead to.
pub(crate) struct Targets<'a> {
    program: &'a [Instruction],
    offsets: Vec<i64>,
}

impl<'a> Targets<'a> {
    pub fn new(program: &'a [Instruction]) -> Self {
        Self {
            program,
            offsets: offsets(program),
        }
    }

    /// The index that an offset of the branch at `index` names. It may be that of the program's end.
    pub fn resolve(&self, index: usize, distance: i32) -> Option<usize> {
        let origin = target_origin(&self.program[index], self.offsets[index]);
        let offset = origin + i64::from(distance);
        self.offsets.binary_search(&offset).ok()
    }

    /// Where the thread can go after an instruction, as far as the text shows.
    pub fn successors(&self, index: usize) -> impl Iterator<Item = usize> {
        let inst = &self.program[index];
        let leaves = inst.ends_thread() || inst.opcode == Opcode::Jmpi;
        let next = (!leaves || inst.predicate.is_some()).then_some(index + 1);
        // Only lanes go to a UIP that lies ahead.
        let distances = [Some(inst.jip), Some(inst.uip).filter(|&uip| uip < 0)];
        let distances = distances.into_iter().take(target_count(inst)).flatten();
        distances
            .filter_map(move |distance| self.resolve(index, distance))
            .chain(next)
    }
}

/// Puts each of `additions` before the instruction whose index it has, and moves the program's branch targets to match.
/// A branch to that instruction then leads to what was put before it. The indices must not fall.
///
/// Returns the new program, and for each of its instructions the old index of itself or of the one that it precedes.
pub fn insert(
    program: &[Instruction],
    additions: &[(usize, Instruction)],
) -> (Vec<Instruction>, Vec<usize>) {
    let mut out = Vec::new();
    let mut origins = Vec::new();
    let mut additions = additions.iter().peekable();
    // For each old index, the new one of what a branch to it reaches.
    let mut landings = Vec::with_capacity(program.len() + 1);
    for (index, &inst) in program.iter().enumerate() {
        landings.push(out.len());
        while let Some(&(_, added)) = additions.next_if(|addition| addition.0 == index) {
            out.push(added);
        }
        out.push(inst);
        origins.resize(out.len(), index);
    }
    landings.push(out.len());
    let targets = Targets::new(program);
    let after = offsets(&out);
    for (old, inst) in program.iter().enumerate() {
        let new = landings[old + 1] - 1;
        let Instruction { jip, uip, .. } = &mut out[new];
        for distance in [jip, uip].into_iter().take(target_count(inst)) {
            if let Some(target) = targets.resolve(old, *distance) {
                *distance = (after[landings[target]] - target_origin(inst, after[new])) as i32;
            }
        }
    }
    (out, origins)
}
