//! The overload tables of the OpenCL C builtin library: `isa/builtins/`.
//!
//! `sets.toml` names the scalar types and the sets that rows range over. Every other file is one
//! family of functions, whose rows expand into [`Overload`]s.

mod expand;
mod schema;
mod sets;
mod signature;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::path::Path;

pub use schema::{
    Access, Bound, ErrorBound, FamilyFile, Item, Kind, Names, Row, SetsFile, Space, TypeRow,
    Vectors,
};
pub use sets::{ScalarType, Sets};
pub use signature::{Parameter, Signature};

use crate::source::{Result, Source, table_files};

/// All overload tables, expanded and checked.
#[derive(Debug)]
pub struct Builtins {
    pub sets: Sets,
    /// In the order of their file names.
    pub families: Vec<Family>,
}

/// One table file, which becomes one source file of the library.
#[derive(Debug)]
pub struct Family {
    /// The file's name without `.toml`.
    pub name: String,
    pub title: String,
    /// Where the specification describes these functions.
    pub section: String,
    /// Hand-written files under `libocl-gen/algorithms/`.
    pub algorithms: Vec<String>,
    /// Whether each `$T` gets a source file of its own.
    pub file_per_type: bool,
    pub builtins: Vec<Builtin>,
    source: Source,
}

/// One row and what it expands to.
#[derive(Debug)]
pub struct Builtin {
    pub row: Row,
    pub overloads: Vec<Overload>,
}

/// One function of the library.
#[derive(Clone, Debug)]
pub struct Overload {
    pub signature: Signature,
    /// What `$T` stands for.
    pub scalar: Option<ScalarType>,
    /// What `$N` stands for; 1 in a row without widths.
    pub width: u32,
    /// The extensions and OpenCL C features that a device needs for it, sorted.
    pub features: Vec<String>,
    pub bound: Option<Bound>,
    pub definition: Definition,
}

/// How an overload computes its result.
#[derive(Clone, Debug)]
pub enum Definition {
    /// The family's algorithms define it under its own name.
    Algorithm,
    /// An expression, or statements.
    Body(String),
    /// It calls these two narrower overloads, on the low and on the high elements.
    Split(Box<[Part; 2]>),
}

/// One side of a split vector.
#[derive(Clone, Debug)]
pub struct Part {
    pub signature: Signature,
    /// The components that it takes, such as `lo`.
    pub selector: &'static str,
}

impl Builtins {
    /// Reads `isa/builtins/`, given the `isa` folder.
    pub fn load(isa: &Path) -> Result<Self> {
        let sets = Source::read(isa.join(sets::FILE))?;
        let families = table_files(&isa.join("builtins"))
            .into_iter()
            .filter(|path| *path != sets.path)
            .map(Source::read);
        Self::from_sources(&sets, &families.collect::<Result<Vec<_>>>()?)
    }

    pub(crate) fn from_sources(sets: &Source, families: &[Source]) -> Result<Self> {
        let sets = Sets::parse(sets)?;
        let mut seen = HashMap::new();
        let families = families
            .iter()
            .map(|source| Family::parse(source, &sets, &mut seen))
            .collect::<Result<_>>()?;
        Ok(Self { sets, families })
    }

    pub fn family(&self, name: &str) -> Option<&Family> {
        self.families.iter().find(|family| family.name == name)
    }

    pub fn overloads(&self) -> impl Iterator<Item = &Overload> {
        self.families.iter().flat_map(Family::overloads)
    }

    /// An overload that needs a misspelt extension would just never be declared or tested.
    pub(crate) fn check_features(&self, known: &[&str]) -> Result<()> {
        for family in &self.families {
            for builtin in &family.builtins {
                let mut needed = builtin
                    .overloads
                    .iter()
                    .flat_map(|overload| &overload.features);
                if let Some(name) = needed.find(|name| !known.contains(&name.as_str())) {
                    let at = &builtin.row.signature;
                    return Err(family.source.unknown(
                        at,
                        "extension or feature",
                        name,
                        known.iter().copied(),
                    ));
                }
            }
        }
        Ok(())
    }
}

/// The prototypes that a row of `source` stands for. There is at least one.
pub(crate) fn signatures(source: &Source, row: &Row, sets: &Sets) -> Result<Vec<Signature>> {
    let overloads = expand::row(source, row, sets)?;
    Ok(overloads
        .into_iter()
        .map(|overload| overload.signature)
        .collect())
}

impl Family {
    pub fn overloads(&self) -> impl Iterator<Item = &Overload> {
        self.builtins.iter().flat_map(|builtin| &builtin.overloads)
    }

    /// `seen` maps each overload so far to the place of its row.
    fn parse(source: &Source, sets: &Sets, seen: &mut HashMap<String, String>) -> Result<Self> {
        let FamilyFile {
            title,
            section,
            algorithms,
            file_per_type,
            builtin: rows,
        } = source.parse()?;
        let name = source
            .path
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let mut builtins = Vec::new();
        for row in rows {
            let error = |message: String, hint: &str| source.error(&row.signature, message, hint);
            let overloads = expand::row(source, &row, sets)?;
            let place = format!("{name}.toml:{}", error(String::new(), "").line);
            for overload in &overloads {
                if let Some(first) = seen.insert(overload.signature.key(), place.clone()) {
                    let message = format!(
                        "duplicate overload `{}`, first made at {first}",
                        overload.signature.key()
                    );
                    return Err(error(
                        message,
                        "narrow one row's sets, and use each of its variables in the signature",
                    ));
                }
            }
            builtins.push(Builtin { row, overloads });
        }
        Ok(Self {
            name,
            title,
            section,
            algorithms,
            file_per_type,
            builtins,
            source: source.clone(),
        })
    }
}
