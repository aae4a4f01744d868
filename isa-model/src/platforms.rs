//! The parts, their features and their rules: `isa/platforms.toml`.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::rules::{self, Row, Rule};
use crate::source::{At, Result, Source};

/// The table's name under `isa/`.
pub const FILE: &str = "platforms.toml";

/// `isa/platforms.toml` as it is written.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlatformsFile {
    /// What a part may have, each with its meaning.
    features: IndexMap<String, String>,
    /// Rules beside those of `rules/`. They hold for the generations and platforms that list them.
    #[serde(default)]
    workarounds: IndexMap<String, At<Workaround>>,
    /// What every part must give.
    values: IndexMap<String, ValueDeclaration>,
    /// Features, rules and values of earlier releases, each with what says it now. An entry may
    /// still name one, to no effect.
    #[serde(default)]
    retired: IndexMap<String, String>,
    /// Oldest first.
    generations: IndexMap<String, At<GenerationEntry>>,
    platforms: IndexMap<String, At<PlatformEntry>>,
}

/// A fault or rule of the hardware that software must allow for.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Workaround {
    doc: String,
    /// Where it is documented.
    source: String,
}

/// A fact that every platform gives.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ValueDeclaration {
    #[serde(rename = "type")]
    pub kind: ValueKind,
    pub doc: String,
}

/// The shapes that a value can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ValueKind {
    Number,
    /// `[code, KiB]` pairs, smallest first.
    Sizes,
    /// Register names from `isa/commands/`, each with what to write.
    Registers,
}

/// A value of one of the [`ValueKind`]s.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "a 32-bit number, a list of [code, KiB] pairs or a table of registers"
)]
pub enum Value {
    Number(u32),
    Sizes(Vec<(u32, u32)>),
    Registers(IndexMap<String, u32>),
}

impl Value {
    fn kind(&self) -> ValueKind {
        match self {
            Self::Number(_) => ValueKind::Number,
            Self::Sizes(_) => ValueKind::Sizes,
            Self::Registers(_) => ValueKind::Registers,
        }
    }
}

type Names = Vec<At<String>>;
type Values = IndexMap<String, At<Value>>;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct GenerationEntry {
    title: String,
    /// What `iga64 -p` calls it.
    iga: String,
    extends: Option<At<String>>,
    #[serde(default)]
    features: Names,
    /// Rules that hold here, though their `parts` do not say so.
    #[serde(default)]
    workarounds: Names,
    /// Inherited features and rules that do not apply.
    #[serde(default)]
    without: Names,
    /// Values that are not inherited.
    #[serde(default)]
    values: Values,
    /// Inherited values that change.
    #[serde(default, rename = "override")]
    overrides: Values,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PlatformEntry {
    title: String,
    /// Other names under which its parts were sold.
    #[serde(default)]
    also_called: Vec<String>,
    generation: At<String>,
    #[serde(default)]
    features: Names,
    /// Rules that hold here, though their `parts` do not say so.
    #[serde(default)]
    workarounds: Names,
    /// Inherited features and rules that do not apply.
    #[serde(default)]
    without: Names,
    /// Values that are not inherited.
    #[serde(default)]
    values: Values,
    /// Inherited values that change.
    #[serde(default, rename = "override")]
    overrides: Values,
    /// The part that `sim:P` stands for; the first if not given.
    simulated: Option<At<String>>,
    parts: Vec<At<Part>>,
}

/// One size of a platform.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: String,
    pub slices: u32,
    /// In each slice.
    pub subslices: u32,
    /// In each subslice.
    pub eus: u32,
    /// In each EU.
    pub threads: u32,
    pub l3_kib: u32,
    /// PCI device ids; the simulator uses the first.
    pub ids: Vec<u16>,
}

/// What a generation or platform has once inheritance is applied.
#[derive(Clone, Debug, Default)]
pub struct Traits {
    pub features: IndexSet<String>,
    /// The rules that `workarounds` imposes (true) and `without` lifts (false).
    exceptions: IndexMap<String, bool>,
    pub values: IndexMap<String, Value>,
}

/// A generation, with the defaults that its platforms inherit.
#[derive(Clone, Debug)]
pub struct Generation {
    pub title: String,
    pub iga: String,
    pub extends: Option<String>,
    pub traits: Traits,
}

/// A platform, with all that it inherits.
#[derive(Clone, Debug)]
pub struct Platform {
    pub title: String,
    pub also_called: Vec<String>,
    pub generation: String,
    pub traits: Traits,
    /// The rows of the rule book that hold for it, enforced or not.
    pub rules: IndexSet<String>,
    pub parts: Vec<Part>,
    /// Index into `parts`.
    pub simulated: usize,
}

/// The checked and flattened table.
#[derive(Clone, Debug)]
pub struct Platforms {
    pub features: IndexMap<String, String>,
    pub rules: IndexMap<String, Rule>,
    pub retired: IndexMap<String, String>,
    pub values: IndexMap<String, ValueDeclaration>,
    pub generations: IndexMap<String, Generation>,
    pub platforms: IndexMap<String, Platform>,
}

/// One entry's changes to what it inherits.
struct Changes<'a> {
    features: &'a Names,
    workarounds: &'a Names,
    without: &'a Names,
    values: &'a Values,
    overrides: &'a Values,
}

impl Platforms {
    /// What [`load`](Self::load) reads.
    pub fn files(isa: &Path) -> Vec<PathBuf> {
        [vec![isa.join(FILE)], rules::files(isa)].concat()
    }

    /// Reads the table and the rule book in the folder `isa`.
    pub fn load(isa: &Path) -> Result<Self> {
        let source = &Arc::new(Source::read(isa.join(FILE))?);
        let PlatformsFile {
            features,
            workarounds,
            values,
            retired,
            generations,
            platforms,
        } = source.parse()?;
        let mut rules = rules::load(isa)?;
        for (name, At { value, span }) in workarounds {
            let value = Row {
                rule: value.doc,
                source: value.source,
                ..Row::default()
            };
            rules.entry(name).or_insert(Rule {
                chapter: "platforms".into(),
                row: At { value, span },
                file: source.clone(),
            });
        }
        let mut table = Self {
            features,
            rules,
            retired,
            values,
            generations: IndexMap::new(),
            platforms: IndexMap::new(),
        };
        for (name, entry) in &generations {
            let generation = table.generation(source, entry)?;
            table.generations.insert(name.clone(), generation);
        }
        let mut owners = HashMap::new();
        for (name, entry) in &platforms {
            for part in &entry.parts {
                for id in &part.ids {
                    if let Some(owner) = owners.insert(*id, format!("{name}-{}", part.name)) {
                        let message = format!("PCI id {id:#06x} already belongs to {owner}");
                        return Err(source.error(part, message, "list each id once"));
                    }
                }
            }
            if name.is_empty()
                || !name
                    .bytes()
                    .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
            {
                let message = format!("`{name}` cannot name a platform");
                return Err(source.error(entry, message, "use lower-case letters and digits"));
            }
            let platform = table.platform(source, name, entry)?;
            table.platforms.insert(name.clone(), platform);
        }
        table.check_parts()?;
        Ok(table)
    }

    fn check_parts(&self) -> Result<()> {
        let onwards = self.generations.keys().map(|name| format!("{name}+"));
        let plain = self
            .generations
            .keys()
            .chain(self.platforms.keys())
            .chain(self.features.keys());
        let known: IndexSet<_> = plain.cloned().chain(onwards).collect();
        for rule in self.rules.values() {
            if let Some(part) = rule
                .row
                .parts
                .iter()
                .find(|part| !known.contains(&part.value))
            {
                return Err(rule.file.unknown(part, "part", part, &known));
            }
        }
        Ok(())
    }

    /// The rules that hold for the platform `name`.
    fn rules_of(&self, name: &str, generation: &str, traits: &Traits) -> IndexSet<String> {
        let age = |generation: &str| self.generations.get_index_of(generation);
        let names_it = |part: &str| match part.strip_suffix('+') {
            Some(first) => age(first) <= age(generation),
            None => part == name || part == generation || traits.features.contains(part),
        };
        let mut rules = IndexSet::new();
        for (name, rule) in &self.rules {
            let by_parts = rule.row.parts.iter().any(|part| names_it(part));
            if traits.exceptions.get(name).copied().unwrap_or(by_parts) {
                rules.insert(name.clone());
            }
        }
        rules
    }

    fn generation(&self, source: &Source, entry: &GenerationEntry) -> Result<Generation> {
        let GenerationEntry {
            title,
            iga,
            extends,
            features,
            workarounds,
            without,
            values,
            overrides,
        } = entry;
        let inherited = extends
            .as_ref()
            .map(|base| self.inherit(source, base))
            .transpose()?
            .unwrap_or_default();
        let traits = self.apply(
            source,
            inherited,
            Changes {
                features,
                workarounds,
                without,
                values,
                overrides,
            },
        )?;
        let extends = extends.as_ref().map(|base| base.value.clone());
        Ok(Generation {
            title: title.clone(),
            iga: iga.clone(),
            extends,
            traits,
        })
    }

    fn platform(&self, source: &Source, name: &str, entry: &At<PlatformEntry>) -> Result<Platform> {
        let PlatformEntry {
            title,
            also_called,
            generation,
            features,
            workarounds,
            without,
            values,
            overrides,
            simulated,
            parts,
        } = &entry.value;
        let inherited = self.inherit(source, generation)?;
        let traits = self.apply(
            source,
            inherited,
            Changes {
                features,
                workarounds,
                without,
                values,
                overrides,
            },
        )?;
        if let Some(missing) = self
            .values
            .keys()
            .find(|name| !traits.values.contains_key(*name))
        {
            let hint = "give it under `values`, here or in the generation";
            return Err(source.error(entry, format!("{title} has no value for `{missing}`"), hint));
        }
        if parts.is_empty() {
            return Err(source.error(
                entry,
                format!("{title} has no parts"),
                "list at least one under `parts`",
            ));
        }
        for (index, part) in parts.iter().enumerate() {
            if part.ids.is_empty()
                || [part.slices, part.subslices, part.eus, part.threads].contains(&0)
            {
                let hint = "a part needs a PCI id and at least one slice, subslice, EU and thread";
                return Err(source.error(part, format!("part `{}` is empty", part.name), hint));
            }
            if parts[..index]
                .iter()
                .any(|earlier| earlier.name == part.name)
            {
                return Err(source.error(
                    part,
                    format!("two parts are called `{}`", part.name),
                    "rename or merge them",
                ));
            }
        }
        let simulated = match simulated {
            None => 0,
            Some(name) => parts
                .iter()
                .position(|part| part.name == name.value)
                .ok_or_else(|| {
                    source.unknown(name, "part", name, parts.iter().map(|part| &part.name))
                })?,
        };
        let parts = parts.iter().map(|part| part.value.clone()).collect();
        Ok(Platform {
            title: title.clone(),
            also_called: also_called.clone(),
            generation: generation.value.clone(),
            rules: self.rules_of(name, generation, &traits),
            traits,
            parts,
            simulated,
        })
    }

    fn inherit(&self, source: &Source, name: &At<String>) -> Result<Traits> {
        let generation = self
            .generations
            .get(&name.value)
            .ok_or_else(|| source.unknown(name, "generation", name, self.generations.keys()))?;
        Ok(generation.traits.clone())
    }

    fn apply(&self, source: &Source, mut traits: Traits, changes: Changes) -> Result<Traits> {
        let current = |name: &&At<String>| !self.retired.contains_key(&name.value);
        for name in changes.without.iter().filter(current) {
            if self.rules.contains_key(&name.value) {
                traits.exceptions.insert(name.value.clone(), false);
            } else if !self.features.contains_key(&name.value) {
                let known = traits.features.iter().chain(self.rules.keys());
                return Err(source.unknown(name, "feature or rule", name, known));
            } else if !traits.features.shift_remove(&name.value) {
                return Err(source.error(
                    name,
                    format!("`{}` is not inherited", name.value),
                    "drop it from `without`",
                ));
            }
        }
        for name in changes.features.iter().filter(current) {
            if !self.features.contains_key(&name.value) {
                return Err(source.unknown(name, "feature", name, self.features.keys()));
            }
            if !traits.features.insert(name.value.clone()) {
                return Err(source.error(
                    name,
                    format!("`{}` is there already", name.value),
                    "drop it from the list",
                ));
            }
        }
        for name in changes.workarounds.iter().filter(current) {
            if !self.rules.contains_key(&name.value) {
                return Err(source.unknown(name, "rule", name, self.rules.keys()));
            }
            traits.exceptions.insert(name.value.clone(), true);
        }
        for (values, overriding) in [(changes.values, false), (changes.overrides, true)] {
            for (name, value) in values {
                if self.retired.contains_key(name) {
                    continue;
                }
                self.check_value(source, name, value)?;
                match (
                    traits.values.insert(name.clone(), value.value.clone()),
                    overriding,
                ) {
                    (Some(_), false) => {
                        let message = format!("`{name}` silently overrides an inherited value");
                        return Err(source.error(value, message, "move it to `override`"));
                    }
                    (None, true) => {
                        return Err(source.error(
                            value,
                            format!("`{name}` overrides nothing"),
                            "move it to `values`",
                        ));
                    }
                    _ => {}
                }
            }
        }
        Ok(traits)
    }

    fn check_value(&self, source: &Source, name: &str, value: &At<Value>) -> Result<()> {
        let Some(declaration) = self.values.get(name) else {
            return Err(source.unknown(value, "value", name, self.values.keys()));
        };
        if declaration.kind != value.kind() {
            let message = format!(
                "`{name}` is declared as {:?} but given as {:?}",
                declaration.kind,
                value.kind()
            );
            return Err(source.error(value, message, "see its `type` under [values]"));
        }
        match &value.value {
            Value::Sizes(sizes)
                if sizes.is_empty() || !sizes.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1) =>
            {
                Err(source.error(
                    value,
                    format!("the sizes of `{name}` do not rise"),
                    "list them smallest first",
                ))
            }
            _ => Ok(()),
        }
    }
}
