//! The form of a message: its type, the memory that it reaches, the send's width and the descriptor's controls.

use cruller_commands::messages::{
    BTI_SLM, BTI_STATELESS, BTI_STATELESS_NON_COHERENT, Lengths, Message,
};
use cruller_instructions::{Descriptor, Instruction};
use cruller_platforms::Generation;

use super::fields;

/// Controls that say where, and not how.
const PLACES: [&str; 3] = ["bti", "offset", "sampler"];

/// What a send asks for, unless its descriptor is in a register.
pub(super) fn decode(
    generation: Generation,
    instruction: &Instruction,
) -> Option<(Message, Lengths)> {
    let message = instruction.message?;
    match (message.desc, message.ex_desc) {
        (Descriptor::Imm(descriptor), Descriptor::Imm(_)) => {
            Message::decode(generation, message.sfid, descriptor).ok()
        }
        _ => None,
    }
}

/// As in `untyped_read local (16) disabled_channels=14 lanes=16`. Controls that are 0 are left out.
pub(super) fn form(instruction: &Instruction, message: &Message, lengths: &Lengths) -> String {
    let memory = match fields::number(message, "bti") {
        Some(BTI_SLM) => "local",
        Some(BTI_STATELESS | BTI_STATELESS_NON_COHERENT) => "stateless",
        Some(_) => "surface",
        None => "-",
    };
    let mut words = vec![format!(
        "{} {memory} ({})",
        message.name(),
        instruction.exec_size
    )];
    words.extend(lengths.header.then(|| "header".to_owned()));
    for (name, value) in fields::all(message) {
        match value.as_str() {
            _ if PLACES.contains(&name.as_str()) => {}
            "0" | "false" => {}
            "true" => words.push(name),
            _ => words.push(format!("{name}={value}")),
        }
    }
    words.join(" ")
}
