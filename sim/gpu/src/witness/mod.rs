//! Records what a driver executes, so that `cargo xtask conformance witness` can compare drivers.
//!
//! With `CRULLER_SIM_WITNESS=FILE`, lines of four columns, separated by tabs, are appended to the file:
//!
//! | Column | Holds |
//! |---|---|
//! | Kind | `instruction`, `message` or `state`. |
//! | Form | What is left without register numbers, addresses and sizes. |
//! | Count | The instructions of that form that ran for the first time in this dispatch; 1 for state. |
//! | Example | One of those instructions. |
//!
//! So the counts of a form add up to the instructions that have it, however often each of them ran.
#![forbid(unsafe_code)]

mod fields;
mod instruction;
mod message;
mod state;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, Hash};
use std::sync::{LazyLock, Mutex};

use cruller_commands::commands::Command;
use cruller_instructions::Instruction;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::Config;
use crate::dispatch::Dispatch;
use crate::eu::Launch;
use crate::log::Log;
use crate::process::lock;
use crate::statistics::Tally;

/// The hashes of all that this process has recorded.
static RECORDED: LazyLock<Mutex<FxHashSet<u64>>> = LazyLock::new(Mutex::default);

fn is_new(what: impl Hash) -> bool {
    lock(&RECORDED).insert(FxBuildHasher.hash_one(what))
}

/// The count and the example of each kind and form.
#[derive(Default)]
struct Lines(BTreeMap<(&'static str, String), (usize, String)>);

impl Lines {
    fn count(&mut self, kind: &'static str, form: String, example: &Instruction) {
        let text = || {
            let text = example.to_string();
            text.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        let (count, _) = self.0.entry((kind, form)).or_insert_with(|| (0, text()));
        *count += 1;
    }

    fn state(&mut self, forms: Vec<String>) {
        for form in forms.into_iter().filter(|form| is_new(form)) {
            self.0.insert(("state", form), (1, String::new()));
        }
    }

    fn append_to(self, log: &Log) {
        let lines: Vec<_> = (self.0.into_iter())
            .map(|((kind, form), (count, example))| format!("{kind}\t{form}\t{count}\t{example}"))
            .collect();
        if !lines.is_empty() {
            log.append(|| lines.join("\n"));
        }
    }
}

/// Records a command that the streamer has reached.
pub(crate) fn command(config: &Config, command: &Command, words: &[u32]) {
    let Some(path) = &config.options.witness else {
        return;
    };
    let mut lines = Lines::default();
    lines.state(state::of_command(
        config.platform.generation,
        command,
        words,
    ));
    lines.append_to(&Log(Some(path.clone())));
}

/// Records the instructions that a dispatch executed, their messages, and the state that those used.
pub(crate) fn dispatch(dispatch: &Dispatch, launch: &Launch, tally: &Tally) {
    let Some(path) = &launch.options.witness else {
        return;
    };
    let instructions: Vec<_> = launch.kernel.instructions().collect();
    let kernel = FxBuildHasher.hash_one(&instructions);
    let mut lines = Lines::default();
    lines.state(fields::each("interface_descriptor", &dispatch.descriptor));
    for (index, (instruction, counts)) in instructions.iter().zip(&tally.counts).enumerate() {
        if counts.instructions == 0 {
            continue;
        }
        let message = message::decode(launch.platform.generation, instruction);
        if let Some((message, _)) = &message {
            lines.state(state::of_message(launch, &dispatch.descriptor, message));
        }
        if is_new((kernel, index)) {
            lines.count("instruction", instruction::form(instruction), instruction);
            if let Some((message, lengths)) = &message {
                let form = message::form(instruction, message, lengths);
                lines.count("message", form, instruction);
            }
        }
    }
    lines.append_to(&Log(Some(path.clone())));
}
