//! Strict mode's rules on instructions: those that show in a kernel's text, and those on what `a0` holds.

use cruller_instructions::{GRF_BYTES, Instruction};
use cruller_platforms::{Platform, Rule};

use super::group::Group;
use super::kernel::{Action, Step};
use super::operand::{Operand, Operands, Place};
use super::program::Flow;
use super::thread::{Registers, Thread, lanes_of};
use crate::Fault;

/// Makes each step that breaks a rule on sequences fail, if a thread reaches it.
pub(super) fn check_sequences(platform: &Platform, steps: &mut [Step]) {
    let program: Vec<Instruction> = steps.iter().map(|step| step.instruction).collect();
    for (index, rule) in cruller_instructions::sequence_breaches(platform, &program) {
        if !matches!(steps[index].action, Action::Fail(_)) {
            steps[index].action = Action::Fail(Box::new(Fault::breach(rule)));
        }
    }
}

fn indirect_operands(operands: &Operands) -> impl Iterator<Item = &Operand> {
    let all = operands.sources().chain([&operands.dst]);
    all.filter(|operand| matches!(operand.place, Place::Indirect { .. }))
}

/// Whether [`check_addresses`] has anything to look at in a step.
pub(super) fn has_addresses(platform: &Platform, step: &Step) -> bool {
    let Action::Arithmetic(operands) = &step.action else {
        return false;
    };
    indirect_operands(operands).next().is_some()
        && (platform.imposes(Rule::IndirectCarry) || platform.imposes(Rule::IndirectRowInRegister))
}

/// Checks the indirect operands of the instruction that is about to run.
pub(super) extern "C" fn check_addresses(
    thread: &mut Thread,
    index: usize,
    group: &mut Group,
) -> Flow {
    group.attempt(thread, |thread, group| {
        let step = &group.launch.kernel.steps[index];
        let Action::Arithmetic(operands) = &step.action else {
            return Ok(Flow::On);
        };
        let enabled = thread.mask_of(&step.instruction)
            & thread.predicate_of(&step.instruction)
            & operands.written;
        for operand in indirect_operands(operands) {
            for lane in lanes_of(enabled) {
                check_address(group.launch.platform, &thread.registers, operand, lane)?;
            }
        }
        Ok(Flow::On)
    })
}

fn check_address(
    platform: &Platform,
    registers: &Registers,
    operand: &Operand,
    lane: usize,
) -> Result<(), Fault> {
    let Place::Indirect { offset, .. } = operand.place else {
        return Ok(());
    };
    let within_row = usize::from(operand.offsets[lane]);
    let row = operand.address(registers, lane).wrapping_sub(within_row) % GRF_BYTES;
    // The sum of the low bits is less than one of its terms only if it carried.
    let carried = row < usize::from(offset.cast_unsigned()) % GRF_BYTES;
    let crosses = row + within_row + operand.ty.size() > GRF_BYTES;
    let rules = [
        (Rule::IndirectCarry, carried),
        (Rule::IndirectRowInRegister, crosses),
    ];
    rules
        .into_iter()
        .find(|&(rule, broken)| broken && platform.imposes(rule))
        .map_or(Ok(()), |(rule, _)| Err(Fault::breach(rule)))
}

/// Whether an instruction is a conversion that strict mode rounds towards zero, as the platform's manual says.
pub(super) fn truncates(platform: &Platform, strict: bool, operands: &Operands) -> bool {
    use cruller_instructions::Type;
    strict
        && operands.dst.ty == Type::F
        && operands.src[0].ty == Type::DF
        && platform.imposes(Rule::DoubleToFloatTruncates)
}
