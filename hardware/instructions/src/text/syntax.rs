//! Spellings that the printer and the parser share.

use crate::tables::{Layout, RegisterInfo};
use crate::{Form, Instruction, Options, ThreadCtrl, Type};

/// The letters of swizzles and write masks.
pub(crate) const CHANNELS: [char; 4] = ['x', 'y', 'z', 'w'];

/// An option in braces: its name, whether an instruction has it, and how to give it one.
pub type Spelled = (&'static str, fn(&Instruction) -> bool, fn(&mut Instruction));

/// The options, in the order in which they are printed. `Align16` is not here, because it changes how operands read.
pub const OPTIONS: &[Spelled] = &[
    (
        "AccWrEn",
        |inst| inst.options.acc_write,
        |inst| inst.options.acc_write = true,
    ),
    (
        "Atomic",
        |inst| inst.options.thread == ThreadCtrl::Atomic,
        |inst| inst.options.thread = ThreadCtrl::Atomic,
    ),
    (
        "Breakpoint",
        |inst| inst.options.breakpoint,
        |inst| inst.options.breakpoint = true,
    ),
    (
        "Compacted",
        |inst| inst.options.compacted,
        |inst| inst.options.compacted = true,
    ),
    (
        "EOT",
        |inst| inst.message.is_some_and(|message| message.eot),
        |inst| {
            inst.message
                .iter_mut()
                .for_each(|message| message.eot = true)
        },
    ),
    (
        "NoCompact",
        |_| false,
        |inst| {
            inst.options = Options {
                compacted: false,
                ..inst.options
            }
        },
    ),
    (
        "NoDDChk",
        |inst| inst.options.no_dd_check,
        |inst| inst.options.no_dd_check = true,
    ),
    (
        "NoDDClr",
        |inst| inst.options.no_dd_clear,
        |inst| inst.options.no_dd_clear = true,
    ),
    (
        "NoSrcDepSet",
        |inst| inst.options.no_src_dep_set,
        |inst| inst.options.no_src_dep_set = true,
    ),
    (
        "Switch",
        |inst| inst.options.thread == ThreadCtrl::Switch,
        |inst| inst.options.thread = ThreadCtrl::Switch,
    ),
];

/// The type of an operand that is written without one.
pub(crate) fn implied_type(form: Form) -> Option<Type> {
    match form {
        Form::Send | Form::SplitSend | Form::Wait => Some(Type::UD),
        Form::Branch | Form::BranchTwo | Form::Jump | Form::Call | Form::Return => Some(Type::D),
        _ => None,
    }
}

/// Bytes in one step of a subregister number.
pub(crate) fn subregister_bytes(register: Option<&RegisterInfo>, ty: Type) -> u8 {
    if register.is_some_and(|info| info.counts_bytes) {
        1
    } else {
        ty.size() as u8
    }
}

/// An immediate extended descriptor as one number.
pub(crate) fn join_extended(
    layout: &Layout,
    sfid: u8,
    eot: bool,
    src1_len: u8,
    function: u32,
) -> u128 {
    let fields = &layout.extended_descriptor;
    [
        (&fields.sfid, sfid.into()),
        (&fields.eot, eot.into()),
        (&fields.src1_len, src1_len.into()),
        (&fields.function, function.into()),
    ]
    .into_iter()
    .fold(0, |bits, (field, value)| field.with(bits, value))
}
