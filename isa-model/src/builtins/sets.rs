//! The types, sets and lists of `sets.toml`, resolved.

use std::path::Path;

use indexmap::IndexMap;
use serde::Serialize;

use super::schema::{Item, Kind, SetsFile};
use crate::source::{Result, Source};

pub(super) const FILE: &str = "builtins/sets.toml";
const VECTOR_WIDTHS: [u32; 6] = [1, 2, 3, 4, 8, 16];

/// A scalar type of OpenCL C. Its fields are also its attributes in rows and templates.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ScalarType {
    pub name: String,
    pub kind: Kind,
    pub bits: u32,
    pub min: String,
    pub max: String,
    /// The signed integer of the same size.
    pub signed: String,
    /// The unsigned integer of the same size.
    pub unsigned: String,
    /// The type of the same kind and twice the size, if there is one.
    pub wider: Option<String>,
    pub feature: Option<String>,
}

/// What rows and templates range over.
#[derive(Debug, Serialize)]
pub struct Sets {
    pub types: IndexMap<String, ScalarType>,
    pub type_sets: IndexMap<String, Vec<ScalarType>>,
    pub width_sets: IndexMap<String, Vec<u32>>,
    pub lists: IndexMap<String, Vec<Item>>,
}

impl Sets {
    /// Reads `sets.toml`, given the `isa` folder.
    pub fn load(isa: &Path) -> Result<Self> {
        Self::parse(&Source::read(isa.join(FILE))?)
    }

    /// The names of the types and their sets.
    pub(super) fn type_names(&self) -> impl Iterator<Item = &str> {
        self.types
            .keys()
            .chain(self.type_sets.keys())
            .map(String::as_str)
    }

    /// The members of a type set, or the one type of that name.
    pub(crate) fn types_named(&self, name: &str) -> Option<&[ScalarType]> {
        self.types
            .get(name)
            .map(std::slice::from_ref)
            .or_else(|| self.type_sets.get(name).map(Vec::as_slice))
    }

    pub(super) fn parse(source: &Source) -> Result<Self> {
        let file: SetsFile = source.parse()?;
        let find = |kind, bits| {
            file.types
                .iter()
                .find(|(_, row)| row.kind == kind && row.bits == bits)
                .map(|(name, _)| name.clone())
        };
        let mut sets = Self {
            types: IndexMap::new(),
            type_sets: IndexMap::new(),
            width_sets: IndexMap::new(),
            lists: IndexMap::new(),
        };
        for (name, row) in &file.types {
            let (Some(signed), Some(unsigned)) =
                (find(Kind::Signed, row.bits), find(Kind::Unsigned, row.bits))
            else {
                let message = format!("no signed and unsigned integers have the size of `{name}`");
                return Err(source.error(row, message, "`$I` and `$U` need them: check `bits`"));
            };
            let scalar = ScalarType {
                name: name.clone(),
                kind: row.kind,
                bits: row.bits,
                min: row.min.clone(),
                max: row.max.clone(),
                signed,
                unsigned,
                wider: find(row.kind, row.bits.saturating_mul(2)),
                feature: row.feature.clone(),
            };
            sets.types.insert(name.clone(), scalar);
        }
        for (name, members) in &file.type_sets {
            let mut types = Vec::new();
            for member in members.iter() {
                let unknown =
                    || source.unknown(members, "type or earlier set", member, sets.type_names());
                types.extend_from_slice(sets.types_named(member).ok_or_else(unknown)?);
            }
            sets.type_sets.insert(name.clone(), types);
        }
        for (name, widths) in &file.width_sets {
            if let Some(width) = widths.iter().find(|width| !VECTOR_WIDTHS.contains(width)) {
                return Err(source.error(
                    widths,
                    format!("no vector is {width} wide"),
                    "use 1, 2, 3, 4, 8 or 16",
                ));
            }
            sets.width_sets.insert(name.clone(), widths.value.clone());
        }
        for (name, items) in &file.lists {
            let attributes = |item: &Item| {
                item.keys()
                    .filter(|key| *key != "feature")
                    .cloned()
                    .collect::<Vec<_>>()
            };
            for item in items {
                if !item.contains_key("name") || attributes(item) != attributes(&items[0]) {
                    let message = format!(
                        "an entry of `{name}` lacks a name or differs from the first in its keys"
                    );
                    return Err(source.error(
                        item,
                        message,
                        "give all entries the same keys; only `feature` is optional",
                    ));
                }
            }
            sets.lists.insert(
                name.clone(),
                items.iter().map(|item| item.value.clone()).collect(),
            );
        }
        Ok(sets)
    }
}
