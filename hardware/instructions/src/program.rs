//! Whole programs: encoding, decoding, and compaction that keeps branches on their targets.

use cruller_platforms::Platform;

use crate::error::{Error, Result};
use crate::tables::Origin;
use crate::{Form, Instruction, Src, can_compact, decode, encode};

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
    let (mut program, mut rest) = (Vec::new(), code);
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
        let (old_origin, new_origin) = (
            target_origin(inst, before[index]),
            target_origin(inst, after[index]),
        );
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
