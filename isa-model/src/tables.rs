//! All the tables at once, and the checks that span several of them.

use std::path::Path;

use indexmap::IndexMap;
use sha2::{Digest, Sha256};

use crate::api::Api;
use crate::builtins::Builtins;
use crate::instructions::Instructions;
use crate::packets::{self, Folder, Format, Register};
use crate::platforms::Platforms;
use crate::source::{Result, Source, table_files};

/// Everything under `isa/`, checked.
pub struct Tables {
    pub platforms: Platforms,
    pub instructions: Instructions,
    pub commands: packets::Tables,
    pub messages: packets::Tables,
    pub surface_formats: Vec<Format>,
    /// Those of the command streamer.
    pub registers: IndexMap<String, Register>,
    pub builtins: Builtins,
    pub api: Api,
}

impl Tables {
    /// Reads the folder `isa`.
    pub fn load(isa: &Path) -> Result<Self> {
        let platforms = Platforms::load(isa)?;
        let tables = Self {
            instructions: Instructions::load(isa, &platforms)?,
            commands: packets::Tables::load(isa, Folder::Commands, &platforms)?,
            messages: packets::Tables::load(isa, Folder::Messages, &platforms)?,
            surface_formats: packets::load_formats(isa, &platforms)?,
            registers: packets::load_registers(isa, &platforms)?,
            builtins: Builtins::load(isa)?,
            api: Api::load(isa)?,
            platforms,
        };
        tables.check_extensions(isa)?;
        tables.check_image_formats(isa)?;
        Ok(tables)
    }

    fn check_image_formats(&self, isa: &Path) -> Result<()> {
        let mut named = self
            .api
            .formats
            .orders
            .values()
            .flat_map(|order| order.surfaces.values());
        match named.find(|&name| {
            !self
                .surface_formats
                .iter()
                .any(|format| format.name == **name)
        }) {
            None => Ok(()),
            Some(name) => {
                let (source, message) = (
                    Source::read(isa.join("api/formats.toml"))?,
                    format!("`{}` is no surface format", **name),
                );
                Err(source.error(name, message, "name a row of commands/formats.toml"))
            }
        }
    }

    /// An extension that needs a misspelt feature would just never be offered.
    fn check_extensions(&self, isa: &Path) -> Result<()> {
        let table = &self.api.extensions;
        for (name, row) in table.extensions.iter().chain(&table.features) {
            if let Some(feature) = row
                .needs
                .as_ref()
                .filter(|feature| !self.platforms.features.contains_key(*feature))
            {
                let message = format!("`{name}` needs the unknown feature `{feature}`");
                let source = Source::read(isa.join("api/extensions.toml"))?;
                return Err(source.error(row, message, "declare it in platforms.toml"));
            }
        }
        Ok(())
    }
}

/// The SHA-256 of all tables in the folder `isa`, in hex. It is the same wherever the tree is, and whichever line
/// endings it was checked out with.
pub fn hash(isa: &Path) -> Result<String> {
    let mut hash = Sha256::new();
    for path in table_files(isa) {
        let name = path.strip_prefix(isa).unwrap_or(&path);
        hash.update(format!(
            "{}\0{}\0",
            name.display(),
            Source::read(&path)?.text()
        ));
    }
    Ok(format!("{:x}", hash.finalize()))
}
