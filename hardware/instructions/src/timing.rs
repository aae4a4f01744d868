//! What an instruction costs in the cycle model.

use cruller_platforms::Generation;

use crate::tables::Isa;
use crate::{GRF_BYTES, Instruction, Unit};

/// An instruction's cost. A send's latency is only that of leaving the EU.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub unit: Unit,
    /// Cycles before the thread can issue its next instruction.
    pub issue: u32,
    /// Cycles from the start of issue until the result can be read.
    pub latency: u32,
}

pub fn timing(generation: Generation, inst: &Instruction) -> Timing {
    let isa = Isa::of(generation);
    let mut class = match inst.math.and_then(|function| isa.function(function)) {
        Some(function) => function.timing,
        None => {
            isa.opcode(inst.opcode)
                .unwrap_or(inst.opcode.newest())
                .timing
        }
    };
    if !inst.opcode.form().computes() {
        return class;
    }
    let widest = inst.widest_type();
    if class.unit == Unit::Fpu && widest == 8 {
        class = isa.wide_timing.unwrap_or(class);
    }
    let registers = (usize::from(inst.exec_size) * widest)
        .div_ceil(GRF_BYTES)
        .max(1) as u32;
    Timing {
        unit: class.unit,
        issue: class.issue * registers,
        latency: class.latency + class.issue * (registers - 1),
    }
}
