//! JSON Schemas of the tables, made from the types that read them, so that editors complete and check them.

use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

use crate::{api, builtins, instructions, packets, platforms, primitives, rules};

/// The schema of some tables.
pub struct Schema {
    pub name: &'static str,
    /// Paths from `isa/`, in which one `*` may stand for part of a file's name.
    pub files: &'static [&'static str],
    /// Those among `files` that have another schema.
    pub except: &'static [&'static str],
    pub json: serde_json::Value,
}

impl Schema {
    fn of<T: JsonSchema>(name: &'static str, files: &'static [&'static str]) -> Self {
        // Draft 7 is the newest that the TOML language servers all read.
        let json = SchemaSettings::draft07()
            .into_generator()
            .into_root_schema_for::<T>()
            .to_value();
        Self {
            name,
            files,
            except: &[],
            json,
        }
    }

    /// Whether this is the schema of `file`, a path from `isa/`.
    pub fn covers(&self, file: &str) -> bool {
        let matches = |pattern: &&str| match pattern.split_once('*') {
            Some((start, end)) => file
                .strip_prefix(start)
                .and_then(|rest| rest.strip_suffix(end))
                .is_some_and(|part| !part.contains('/')),
            None => *pattern == file,
        };
        self.files.iter().any(matches) && !self.except.iter().any(matches)
    }
}

pub fn all() -> Vec<Schema> {
    const SETS: &[&str] = &["builtins/sets.toml"];
    vec![
        Schema::of::<platforms::PlatformsFile>("platforms", &[platforms::FILE]),
        Schema::of::<rules::RulesFile>("rules", &["rules/*.toml"]),
        Schema::of::<instructions::InstructionsFile>("instructions", &["gen*.toml"]),
        Schema::of::<packets::PacketsFile>(
            "packets",
            &["commands/gen*.toml", "messages/gen*.toml"],
        ),
        Schema::of::<packets::FormatsFile>("surface-formats", &["commands/formats.toml"]),
        Schema::of::<packets::RegistersFile>("registers", &["commands/registers.toml"]),
        Schema::of::<builtins::SetsFile>("builtin-sets", SETS),
        Schema {
            except: SETS,
            ..Schema::of::<builtins::FamilyFile>("builtins", &["builtins/*.toml"])
        },
        Schema::of::<primitives::PrimitivesFile>("primitives", &[primitives::FILE]),
        Schema::of::<api::TypesFile>("api-types", &["api/types.toml"]),
        Schema::of::<api::ExtensionsFile>("api-extensions", &["api/extensions.toml"]),
        Schema::of::<api::SlotsFile>("api-slots", &["api/slots.toml"]),
        Schema::of::<api::QueriesFile>("api-queries", &["api/queries.toml"]),
        Schema::of::<api::FormatsFile>("api-formats", &["api/formats.toml"]),
    ]
}
