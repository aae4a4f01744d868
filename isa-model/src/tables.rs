//! All the tables at once, and the checks that span several of them.

use std::path::Path;

use indexmap::{IndexMap, IndexSet};
use sha2::{Digest, Sha256};

use crate::api::Api;
use crate::builtins::Builtins;
use crate::instructions::Instructions;
use crate::packets::{self, Folder, Format, Register};
use crate::platforms::Platforms;
use crate::primitives::Primitives;
use crate::rules::{OutsideDriver, Rule};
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
    pub primitives: Primitives,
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
            primitives: Primitives::load(isa)?,
            api: Api::load(isa)?,
            platforms,
        };
        tables.check_extensions(isa)?;
        tables.check_image_formats(isa)?;
        tables.check_rules()?;
        tables.check_library()?;
        Ok(tables)
    }

    /// The rules and restrictions that `driver` is known to break.
    pub fn broken_by(&self, driver: OutsideDriver) -> Vec<&str> {
        let rules = self
            .platforms
            .rules
            .iter()
            .filter(|(_, rule)| rule.is_enforced());
        let rules = rules.map(|(name, rule)| (name.as_str(), &rule.row.broken_by));
        let sets = self.instructions.generations.values();
        let restrictions = sets
            .flat_map(|set| &set.restrictions)
            .map(|(name, row)| (name.as_str(), &row.broken_by));
        let broken = rules
            .chain(restrictions)
            .filter(|(_, drivers)| drivers.contains_key(&driver));
        broken
            .map(|(name, _)| name)
            .collect::<IndexSet<_>>()
            .into_iter()
            .collect()
    }

    /// What the builtins and the primitives ask for must exist.
    fn check_library(&self) -> Result<()> {
        let table = &self.api.extensions;
        let offered = table.extensions.keys().chain(table.features.keys());
        self.builtins
            .check_features(&Vec::from_iter(offered.map(String::as_str)))?;
        let features = Vec::from_iter(self.platforms.features.keys().map(String::as_str));
        let rules = Vec::from_iter(self.platforms.rules.keys().map(String::as_str));
        self.primitives.check_questions(&features, &rules)
    }

    /// Rules and restrictions share one set of names, since one variable switches both.
    fn check_rules(&self) -> Result<()> {
        let restrictions = self.instructions.union(|set| &set.restrictions);
        let rules = &self.platforms.rules;
        let enforced = rules
            .iter()
            .filter(|(_, rule)| rule.is_enforced())
            .map(|(name, _)| name.as_str());
        let enforced: IndexSet<_> = enforced.chain(restrictions.keys().copied()).collect();
        for (name, Rule { row, file, .. }) in rules {
            if restrictions.contains_key(name.as_str()) {
                return Err(file.error(
                    row,
                    format!("`{name}` also names a restriction"),
                    "rename one of them",
                ));
            }
            if let Some(cover) = row
                .covered_by
                .as_ref()
                .filter(|cover| !enforced.contains(cover.as_str()))
            {
                return Err(file.unknown(cover, "enforced rule", cover, &enforced));
            }
        }
        Ok(())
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
                let source = Source::read(isa.join("api/formats.toml"))?;
                let known = self.surface_formats.iter().map(|format| &format.name);
                Err(source.unknown(name, "surface format", name, known))
            }
        }
    }

    /// An extension that needs a misspelt feature would just never be offered.
    fn check_extensions(&self, isa: &Path) -> Result<()> {
        let table = &self.api.extensions;
        for row in table.extensions.values().chain(table.features.values()) {
            if let Some(feature) = row
                .needs
                .as_ref()
                .filter(|feature| !self.platforms.features.contains_key(*feature))
            {
                let source = Source::read(isa.join("api/extensions.toml"))?;
                return Err(source.unknown(
                    row,
                    "feature",
                    feature,
                    self.platforms.features.keys(),
                ));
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
