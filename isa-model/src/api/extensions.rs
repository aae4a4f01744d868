//! `extensions.toml`: the extensions and OpenCL C features, and what each needs of a part.

use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::source::{At, Result, Source};

/// What a device offers.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Extensions {
    pub extensions: IndexMap<String, At<Extension>>,
    /// The optional features of OpenCL C 3.0.
    pub features: IndexMap<String, At<Extension>>,
}

/// The file is its own model.
pub type ExtensionsFile = Extensions;

/// An extension or a feature of OpenCL C.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Extension {
    /// The feature of `platforms.toml` that a part must have.
    pub needs: Option<String>,
    /// Whether the OpenCL platform lists it too.
    #[serde(default)]
    pub platform: bool,
    /// Its major version, if that is not 1. A feature has that of the language.
    pub version: Option<u32>,
    /// The capabilities that it lets a SPIR-V module declare, with their numbers.
    #[serde(default)]
    pub spirv_capabilities: IndexMap<String, u32>,
    /// The extensions of SPIR-V that it brings.
    #[serde(default)]
    pub spirv_extensions: Vec<String>,
}

impl Extensions {
    /// Reads this table alone from under `isa`.
    pub fn load(isa: &Path) -> Result<Self> {
        Self::parse(&Source::read(isa.join("api/extensions.toml"))?)
    }

    pub(super) fn parse(source: &Source) -> Result<Self> {
        let table: Self = source.parse()?;
        for (rows, prefix) in [(&table.extensions, "cl_"), (&table.features, "__opencl_c_")] {
            for (name, row) in rows {
                // The API has 64 bytes for a name and its terminator.
                if !name.starts_with(prefix) || name.len() >= 64 {
                    let hint =
                        format!("names here start with `{prefix}` and have under 64 characters");
                    return Err(source.error(row, format!("`{name}` is no valid name"), hint));
                }
                if row.platform && row.needs.is_some() {
                    let hint = "the platform lists only what every device has";
                    return Err(source.error(
                        row,
                        format!("`{name}` has both `platform` and `needs`"),
                        hint,
                    ));
                }
            }
        }
        Ok(table)
    }

    /// The extensions, then the features.
    pub fn all(&self) -> impl Iterator<Item = (&str, &Extension)> {
        self.extensions
            .iter()
            .chain(&self.features)
            .map(|(name, row)| (name.as_str(), &row.value))
    }

    pub fn get(&self, name: &str) -> Option<&Extension> {
        self.extensions
            .get(name)
            .or_else(|| self.features.get(name))
            .map(|row| &row.value)
    }

    /// The extensions and features of a part, where `has` tells whether it has a platform feature.
    pub fn offered(&self, has: impl Fn(&str) -> bool) -> Vec<&str> {
        self.all()
            .filter(|(_, row)| row.needs.as_deref().is_none_or(&has))
            .map(|(name, _)| name)
            .collect()
    }
}
