//! The render engine's registers: `isa/commands/registers.toml`.

use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Folder;
use crate::platforms::{self, Platforms, Value};
use crate::source::{At, Result, Source, suggest};

/// `isa/commands/registers.toml` as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RegistersFile {
    registers: IndexMap<String, At<Register>>,
}

/// One register, or a run of them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Register {
    pub offset: u32,
    #[serde(default = "one")]
    pub dwords: u32,
    /// A write changes only the low bits that its high 16 bits name.
    #[serde(default)]
    pub masked: bool,
    /// Those that have it; all, if not given.
    #[serde(default)]
    pub generations: Vec<String>,
    /// Those whose command parser lets a batch touch it.
    #[serde(default)]
    pub parser: Vec<String>,
    pub doc: String,
}

fn one() -> u32 {
    1
}

/// Reads the registers, and checks that platforms write only those that they have.
pub fn load_registers(isa: &Path, platforms: &Platforms) -> Result<IndexMap<String, Register>> {
    let source = Source::read(Folder::Commands.path(isa).join("registers.toml"))?;
    let mut registers: IndexMap<String, Register> = IndexMap::new();
    for (name, entry) in source.parse::<RegistersFile>()?.registers {
        let mut named = entry.generations.iter().chain(&entry.parser);
        if let Some(unknown) = named.find(|name| !platforms.generations.contains_key(*name)) {
            let known = platforms.generations.keys();
            return Err(source.unknown(&entry, "generation", unknown, known));
        }
        let end = |register: &Register| u64::from(register.offset) + 4 * u64::from(register.dwords);
        let overlaps = |other: &Register| {
            u64::from(other.offset) < end(&entry) && u64::from(entry.offset) < end(other)
        };
        if let Some((other, _)) = registers.iter().find(|(_, other)| overlaps(other)) {
            return Err(source.error(
                &entry,
                format!("{name} overlaps {other}"),
                "correct `offset` or `dwords`",
            ));
        }
        let mut register = entry.value;
        if register.generations.is_empty() {
            register.generations = platforms.generations.keys().cloned().collect();
        }
        registers.insert(name, register);
    }
    for platform in platforms.platforms.values() {
        for value in platform.traits.values.values() {
            let Value::Registers(writes) = value else {
                continue;
            };
            let has = |name: &String| {
                registers
                    .get(name)
                    .is_some_and(|r| r.generations.contains(&platform.generation))
            };
            if let Some(name) = writes.keys().find(|name| !has(name)) {
                let source = Source::read(isa.join(platforms::FILE))?;
                let message = format!("{} has no register {name}", platform.title);
                return Err(source.error_at(
                    source.text().find(name).unwrap_or(0),
                    message,
                    suggest(name, registers.keys().filter(|name| has(name))),
                ));
            }
        }
    }
    Ok(registers)
}
