//! Common instructions as operations on whole registers, with the host's AVX2.
//!
//! An instruction becomes a short chain: widen the sources that need it, compute, then narrow and store under the
//! mask. Most need only the middle link. The chain's links add up where whole forms would multiply, which keeps
//! this code small. Whatever has no chain here returns `None`, and runs through [`super::reference`].

mod builder;
mod float;
mod integer;
mod lanes;
mod memory;
mod table;

use cruller_instructions::{Instruction, Opcode, Register};

use super::kernel::{Action, Step};
use super::operand::{Operands, Place};
use super::program::{Lowering, Op};
use super::reference;
use super::thread::at;
use builder::Builder;

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && is_x86_feature_detected!("f16c")
}

/// Appends a step's operations. After `None`, whatever was appended must be dropped.
pub(super) fn lower(lowering: &mut Lowering, index: usize, step: &Step) -> Option<()> {
    match &step.action {
        Action::Arithmetic(operands) => arithmetic(lowering, index, &step.instruction, operands),
        Action::Send(Some(send)) => memory::lower(lowering, index, &step.instruction, send),
        _ => None,
    }
}

fn arithmetic(
    lowering: &mut Lowering,
    index: usize,
    instruction: &Instruction,
    operands: &Operands,
) -> Option<()> {
    let implicit = matches!(
        instruction.opcode,
        Opcode::Mach | Opcode::Addc | Opcode::Subb
    );
    if operands.computed.is_some()
        || operands.dst.place == Place::Direct(at::COMPUTED)
        || operands.written == 0
    {
        return None;
    }
    let kernel = lowering.kernel;
    let truncates = super::strict::truncates(kernel.platform, kernel.flavour.strict, operands);
    if truncates || (instruction.options.acc_write && !implicit) {
        return None;
    }
    let selects = instruction.opcode == Opcode::Sel && instruction.cond_mod.is_none();
    let choice = if selects {
        Some(lowering.flag_for(index, instruction))
    } else {
        None
    };
    let masked = lowering.masked(index, instruction, !selects);

    // A write mask that leaves one lane is how Align16 spells a scalar instruction.
    let (start, lanes) = match operands.written.count_ones() {
        1 => (operands.written.trailing_zeros() as u8, 1),
        _ => (0, operands.lanes),
    };
    let begin = lowering.ops.len();
    // An operation has two host registers: 16 dwords, or 8 qwords.
    [16, 8].into_iter().find_map(|most| {
        lowering.ops.truncate(begin);
        let mut builder = Builder::new(lowering, instruction, operands, masked, choice);
        (start..start + lanes).step_by(most).try_for_each(|first| {
            builder.select_lanes(first, lanes.min(most as u8));
            if operands.sources().any(|src| src.ty.is_float()) {
                builder.float()
            } else {
                builder.integer()
            }
        })
    })?;
    if instruction.dst.loc.register() == Some(Register::Control) {
        lowering
            .ops
            .push(Op::for_step(reference::follow_control, index));
    }
    Some(())
}
