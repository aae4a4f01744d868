//! Between the 16-byte and the 8-byte encoding of one instruction.

use crate::Form;
use crate::error::{Error, Result};
use crate::opcode::RegisterFile;
use crate::tables::{CompactFormat, Target};

/// The compact format for an instruction that starts like `full`: its opcode and register files are enough.
fn format_for(target: Target, full: u128) -> Option<&'static CompactFormat> {
    let isa = target.isa;
    let layout = &target.isa.layout;
    let form = target
        .opcode_of(layout.header.opcode.byte(full))
        .ok()?
        .form();
    let immediate = isa.codes.file.code(RegisterFile::Immediate).ok()?;
    let format = match form {
        Form::Ternary => &isa.compact_ternary,
        _ if [&layout.src0, &layout.src1]
            .iter()
            .any(|src| src.file.byte(full) == immediate) =>
        {
            &isa.compact_immediate
        }
        _ => &isa.compact_registers,
    };
    format
        .as_ref()
        .filter(|format| target.provides(format.needs))
}

fn expand_as(format: &CompactFormat, compact: u128) -> u128 {
    format.fields.iter().fold(0, |full, field| {
        let value = field.bits.get(compact);
        field.full.with(
            full,
            if field.table.is_empty() {
                value
            } else {
                field.table[value as usize].into()
            },
        )
    })
}

/// The full instruction that a compact one stands for.
pub(crate) fn expand(target: Target, compact: u64) -> Result<u128> {
    // All formats agree on the opcode, and those that have register files agree on them too.
    let first_look = target
        .isa
        .compact_registers
        .as_ref()
        .map(|format| expand_as(format, compact.into()));
    let format = first_look.and_then(|full| format_for(target, full));
    let format = format.ok_or_else(|| Error::new("no compact instruction has this opcode"))?;
    Ok(expand_as(format, compact.into()))
}

/// The compact instruction that stands for exactly `full`, if there is one.
pub(crate) fn shrink(target: Target, full: u128) -> Option<u64> {
    let format = format_for(target, full)?;
    let mut compact = 0;
    for field in format.fields {
        let mut value = field.full.get(full);
        if !field.table.is_empty() {
            value = field
                .table
                .iter()
                .position(|&entry| i128::from(entry) == value)? as i128;
        }
        compact = field.bits.with(compact, value);
    }
    (expand_as(format, compact) == full).then_some(compact as u64)
}
