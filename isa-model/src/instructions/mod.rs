//! The instruction sets: `isa/gen*.toml`, one file for each generation of `platforms.toml`.

mod bits;
mod check;
mod rows;
mod vocabulary;

use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

pub use bits::Bits;
pub use rows::*;
pub use vocabulary::*;

use crate::platforms::Platforms;
use crate::source::{At, Error, Result, Source, suggest};

/// A row of a flattened table, which remembers the file that wrote it.
#[derive(Clone, Debug)]
pub struct Row<T> {
    at: At<T>,
    source: Arc<Source>,
}

impl<T> Row<T> {
    fn error(&self, message: impl Into<String>, hint: impl Into<String>) -> Error {
        self.source.error(&self.at, message, hint)
    }
}

impl<T> Deref for Row<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.at
    }
}

pub type Rows<T> = IndexMap<String, Row<T>>;
type Written<T> = IndexMap<String, At<T>>;

/// The names that a generation adds to, overrides in and removes from one section of the one before.
#[derive(Clone, Debug, Default)]
pub struct Changes {
    pub added: Vec<String>,
    pub overridden: Vec<String>,
    pub removed: Vec<String>,
}

/// Declares the sections once for the file, its `override` and `remove` parts, and the flattened table.
macro_rules! sections {
    ($($(#[$doc:meta])* $name:ident: $row:ty,)*) => {
        /// `isa/gen*.toml` as it is written.
        #[derive(Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct InstructionsFile {
            /// The generation that this one starts from.
            extends: Option<At<String>>,
            $($(#[$doc])* #[serde(default)] $name: Written<$row>,)*
            /// Inherited rows that are replaced.
            #[serde(default, rename = "override")]
            overrides: Overrides,
            /// Inherited rows that are gone.
            #[serde(default)]
            remove: Removals,
        }

        #[derive(Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        struct Overrides {
            $($(#[$doc])* #[serde(default)] $name: Written<$row>,)*
        }

        #[derive(Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields)]
        struct Removals {
            $(#[serde(default)] $name: Vec<At<String>>,)*
        }

        /// One generation's instruction set, with all that it inherits.
        #[derive(Clone, Debug, Default)]
        pub struct InstructionSet {
            $($(#[$doc])* pub $name: Rows<$row>,)*
            /// By section.
            pub changes: IndexMap<&'static str, Changes>,
        }

        impl InstructionSet {
            fn apply(&mut self, source: &Arc<Source>, file: InstructionsFile) -> Result<()> {
                $(
                    let edits = Edits { added: file.$name, overridden: file.overrides.$name, removed: file.remove.$name };
                    self.changes.insert(stringify!($name), edits.apply(source, stringify!($name), &mut self.$name)?);
                )*
                Ok(())
            }
        }
    };
}

sections! {
    /// Fields that always come together.
    groups: Group,
    /// The ways to fill an instruction with groups.
    formats: Format,
    /// The codes of fields that stand for numbers.
    numbers: Numbers,
    /// The codes of fields that stand for names.
    choices: Choices,
    /// Operand types.
    types: Type,
    /// Lists of types for opcodes to refer to.
    type_sets: Vec<String>,
    /// Architecture registers.
    registers: Register,
    /// Instructions, by mnemonic.
    opcodes: Opcode,
    /// The functions of `math`.
    functions: Function,
    /// How branches hold their targets.
    branches: Branch,
    /// The classes of the cycle model.
    timings: Timing,
    /// What the indices of compact instructions stand for.
    index_tables: Vec<u64>,
    /// The fields of compact instructions.
    compact_fields: CompactField,
    /// The ways to fill a compact instruction.
    compact_formats: CompactFormat,
    /// What the hardware does not allow.
    restrictions: Restriction,
}

/// What one file says about one section.
struct Edits<T> {
    added: Written<T>,
    overridden: Written<T>,
    removed: Vec<At<String>>,
}

impl<T: PartialEq> Edits<T> {
    fn apply(self, source: &Arc<Source>, section: &str, rows: &mut Rows<T>) -> Result<Changes> {
        let mut changes = Changes::default();
        for name in self.removed {
            if rows.shift_remove(&name.value).is_none() {
                let message = format!("`{}` is not among the inherited {section}", name.value);
                return Err(source.error(&name, message, suggest(&name.value, rows.keys())));
            }
            changes.removed.push(name.value);
        }
        for (name, at) in self.overridden {
            let Some(row) = rows.get_mut(&name) else {
                return Err(source.error(
                    &at,
                    format!("`{name}` overrides nothing"),
                    format!(
                        "{} If it is new, move it to [{section}]",
                        suggest(&name, rows.keys())
                    ),
                ));
            };
            if row.at.value == at.value {
                return Err(source.error(
                    &at,
                    format!("`{name}` is the same as what it overrides"),
                    "delete it",
                ));
            }
            *row = Row {
                at,
                source: source.clone(),
            };
            changes.overridden.push(name);
        }
        for (name, at) in self.added {
            if rows.contains_key(&name) {
                let message = format!("`{name}` silently overrides an inherited row");
                return Err(source.error(&at, message, format!("move it to [override.{section}]")));
            }
            rows.insert(
                name.clone(),
                Row {
                    at,
                    source: source.clone(),
                },
            );
            changes.added.push(name);
        }
        Ok(changes)
    }
}

/// Every generation's instruction set, checked.
#[derive(Clone, Debug)]
pub struct Instructions {
    /// In the order of `platforms.toml`.
    pub generations: IndexMap<String, InstructionSet>,
    /// The files that were read.
    pub files: Vec<PathBuf>,
}

impl Instructions {
    /// Reads the tables in the folder `isa`.
    pub fn load(isa: &Path, platforms: &Platforms) -> Result<Self> {
        let mut tables = Self {
            generations: IndexMap::new(),
            files: Vec::new(),
        };
        for (name, generation) in &platforms.generations {
            let source = Arc::new(Source::read(isa.join(format!("{name}.toml")))?);
            let file: InstructionsFile = source.parse()?;
            if file.extends.as_deref() != generation.extends.as_ref() {
                let offset = file.extends.map_or(0, |base| base.span.start);
                let base = generation.extends.as_deref().unwrap_or("nothing");
                let message = format!("in platforms.toml, {name} extends {base}");
                return Err(source.error_at(offset, message, "make the two `extends` agree"));
            }
            let mut set = generation
                .extends
                .as_ref()
                .map(|base| tables.generations[base].clone())
                .unwrap_or_default();
            set.apply(&source, file)?;
            check::all(&set, platforms).map_err(|mut error| {
                if error.file != source.path {
                    error.message = format!("as {name} inherits it, {}", error.message);
                }
                error
            })?;
            for earlier in tables.generations.values() {
                check::consistent(earlier, &set)?;
            }
            tables.files.push(source.path.clone());
            tables.generations.insert(name.clone(), set);
        }
        Ok(tables)
    }

    /// One section's rows over all generations, each as the newest generation that has it gives it.
    pub fn union<'a, T>(
        &'a self,
        section: impl Fn(&'a InstructionSet) -> &'a Rows<T>,
    ) -> IndexMap<&'a str, &'a T> {
        self.generations
            .values()
            .flat_map(section)
            .map(|(name, row)| (name.as_str(), &**row))
            .collect()
    }
}
