//! The kernel's command parser, which decides whether a Gen7 batch may write registers.

use cruller_commands::commands::Command;
use cruller_platforms::{Generation, Register};

use super::registers::register_writes;
use crate::Fault;
use crate::memory::AddressSpace;

/// Why Linux would run the batch without privilege, if it would.
///
/// As there, a batch that does not end within its stated length is an error and not a refusal.
pub(super) fn refusal(
    generation: Generation,
    memory: &AddressSpace,
    start: u64,
    len: u32,
) -> Result<Option<String>, Fault> {
    if len == 0 {
        return Ok(Some("its length is given as 0".to_owned()));
    }
    let mut at = start;
    while at < start + u64::from(len) {
        let (command, words) = super::fetch(generation, memory, at)?;
        let registers = match command {
            Command::MiBatchBufferEnd(_) => return Ok(None),
            _ if Command::is_privileged(generation, &words) => {
                return Ok(Some(format!("its {} is privileged", command.name())));
            }
            Command::MiLoadRegisterImm(_) => register_writes(generation, &words)?
                .iter()
                .map(|write| write.register)
                .collect(),
            Command::MiLoadRegisterMem(load) => vec![load.register],
            Command::MiStoreRegisterMem(store) => vec![store.register],
            Command::MiLoadRegisterReg(copy) => vec![copy.source, copy.destination],
            _ => Vec::new(),
        };
        let allowed = |offset| {
            Register::at(generation, offset).is_some_and(|known| known.passes_parser(generation))
        };
        if let Some(offset) = registers.into_iter().find(|&offset| !allowed(offset)) {
            return Ok(Some(format!(
                "its {} names register {offset:#x}",
                command.name()
            )));
        }
        at += size_of_val(&*words) as u64;
    }
    Err(Fault::Invalid(format!(
        "the command parser found no MI_BATCH_BUFFER_END in the batch's {len} bytes"
    )))
}
