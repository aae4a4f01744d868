//! Machine code as text, with what each send asks for in a comment.

use cruller_commands::messages::{BTI_SLM, BTI_STATELESS, BTI_STATELESS_NON_COHERENT, Message};
use cruller_instructions::{Descriptor, Error, Instruction, decode_program, disassemble};
use cruller_platforms::Platform;

/// Each line of assembly, with the offset of its instruction unless it is a label.
pub fn listing(platform: &Platform, code: &[u8]) -> Result<Vec<(Option<u32>, String)>, Error> {
    let mut instructions = decode_program(platform, code)?.into_iter();
    let mut end = 0;
    let mut annotate = |line: &str| {
        let Some(instruction) = (!line.ends_with(':'))
            .then(|| instructions.next())
            .flatten()
        else {
            return (None, line.to_owned());
        };
        let offset = end;
        end += instruction.size() as u32;
        match explain(platform, &instruction) {
            Some(comment) => (Some(offset), format!("{line}  // {comment}")),
            None => (Some(offset), line.to_owned()),
        }
    };
    Ok(disassemble(platform, code)?
        .lines()
        .map(&mut annotate)
        .collect())
}

/// As in `untyped_read, surface 1, disabled_channels=14, lanes=16; registers: 2 out, 2 back`.
fn explain(platform: &Platform, instruction: &Instruction) -> Option<String> {
    let sent = instruction.message?;
    let (Descriptor::Imm(descriptor), Descriptor::Imm(_)) = (sent.desc, sent.ex_desc) else {
        return Some("its descriptor is in a0".into());
    };
    let Ok((message, lengths)) = Message::decode(platform.generation, sent.sfid, descriptor) else {
        return Some("a message that the tables lack".into());
    };
    let is_fence = matches!(message, Message::Fence(_) | Message::RenderCacheFence(_));
    let mut words = vec![message.name().to_owned()];
    for (name, value) in cruller_commands::named_fields(&message) {
        words.push(match (name.as_str(), value.as_str(), value.parse()) {
            ("bti", ..) if is_fence => continue,
            ("bti", _, Ok(BTI_SLM)) => "local memory".into(),
            ("bti", _, Ok(BTI_STATELESS | BTI_STATELESS_NON_COHERENT)) => "stateless".into(),
            ("bti", ..) => format!("surface {value}"),
            (_, "0" | "false", _) => continue,
            (_, "true", _) => name,
            _ => format!("{name}={value}"),
        });
    }
    words.extend(lengths.header.then(|| "header".to_owned()));
    Some(format!(
        "{}; registers: {} out, {} back",
        words.join(", "),
        lengths.payload + u32::from(sent.src1_len),
        lengths.response
    ))
}
