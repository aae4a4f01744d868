//! Stateless messages in kernels of binary format 1.
//!
//! Those send them with 32-bit addresses in forms that parts before Gen9 do not have. The same message to a surface
//! over the whole address space does the same, and only its descriptor differs.

use cruller_commands::messages::{BTI_STATELESS, Message};
use cruller_instructions::{Descriptor, Instruction, decode_program, encode_program};
use cruller_platforms::{Platform, Rule};
use cruller_program::{Kernel, Surface};

/// Gives a kernel's stateless messages a surface, if `platform` needs that. Code that does not decode stays as it is.
pub(in crate::core) fn bind(platform: &Platform, kernel: &mut Kernel) {
    let rules = [
        Rule::StatelessHeader,
        Rule::StatelessByteScattered,
        Rule::StatelessUntyped,
    ];
    if !kernel.stateless || !rules.into_iter().any(|rule| platform.imposes(rule)) {
        return;
    }
    let Ok(mut code) = decode_program(platform, &kernel.code) else {
        return;
    };
    let index = kernel.surfaces.len() as u32;
    let changed = code
        .iter_mut()
        .filter_map(|instruction| redirect(platform, instruction, index))
        .count();
    if changed > 0
        && let Ok(code) = encode_program(platform, &code)
    {
        kernel.code = code;
        kernel.surfaces.push(Surface::AddressSpace);
    }
}

/// Sends a stateless message to the surface with this index. `None` for any other instruction.
fn redirect(platform: &Platform, instruction: &mut Instruction, index: u32) -> Option<()> {
    let send = instruction.message.as_mut()?;
    let Descriptor::Imm(descriptor) = &mut send.desc else {
        return None;
    };
    let (mut message, lengths) =
        Message::decode(platform.generation, send.sfid, *descriptor).ok()?;
    let bti = match &mut message {
        Message::UntypedRead(control) | Message::UntypedWrite(control) => &mut control.bti,
        Message::ByteScatteredRead(control) | Message::ByteScatteredWrite(control) => {
            &mut control.bti
        }
        Message::UntypedAtomic(control) => &mut control.bti,
        _ => return None,
    };
    if *bti != BTI_STATELESS {
        return None;
    }
    *bti = index;
    (_, *descriptor) = message.encode(platform.generation, lengths).ok()?;
    Some(())
}
