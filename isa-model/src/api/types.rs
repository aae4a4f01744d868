//! `types.toml`: handles, scalar types, structures, errors and constants.

use std::collections::HashSet;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Declaration;
use crate::source::{At, Result, Source};

/// The types, errors and constants of the API.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TypesFile {
    handles: IndexMap<String, Handle>,
    /// The C types that each Rust type stands for.
    scalars: IndexMap<String, Vec<At<String>>>,
    /// The members of each structure, as C declares them.
    structs: IndexMap<String, At<String>>,
    errors: IndexMap<String, At<i32>>,
    /// By their type.
    constants: IndexMap<String, IndexMap<String, At<i64>>>,
}

/// A kind of handle.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Handle {
    /// The driver's type.
    pub object: String,
    /// What a handle that is not valid earns.
    pub error: At<String>,
}

#[derive(Debug)]
pub struct Types {
    pub handles: IndexMap<String, Handle>,
    /// The Rust type of each C type.
    pub scalars: IndexMap<String, String>,
    pub structs: IndexMap<String, Vec<Declaration>>,
    pub errors: IndexMap<String, At<i32>>,
    /// By their type.
    pub constants: IndexMap<String, IndexMap<String, At<i64>>>,
}

impl Types {
    pub(super) fn parse(source: &Source) -> Result<Self> {
        let TypesFile {
            handles,
            scalars,
            structs,
            errors,
            constants,
        } = source.parse()?;
        let mut types = Self {
            handles,
            scalars: IndexMap::new(),
            structs: IndexMap::new(),
            errors,
            constants,
        };
        for (rust, names) in &scalars {
            for name in names {
                if types
                    .scalars
                    .insert(name.value.clone(), rust.clone())
                    .is_some()
                {
                    return Err(source.error(
                        name,
                        format!("type `{}` is declared twice", **name),
                        "remove one",
                    ));
                }
            }
        }
        for (name, members) in &structs {
            types.structs.insert(
                name.clone(),
                types.declarations(source, members, members, |_| false)?,
            );
        }
        for handle in types.handles.values() {
            types.check_error(source, &handle.error)?;
        }
        let mut codes = HashSet::new();
        if let Some((name, code)) = types
            .errors
            .iter()
            .find(|(_, code)| !codes.insert(code.value))
        {
            return Err(source.error(
                code,
                format!("`{name}` has another error's code"),
                "see CL/cl.h",
            ));
        }
        types.check_constants(source)?;
        Ok(types)
    }

    fn check_constants(&self, source: &Source) -> Result<()> {
        let mut names: HashSet<_> = self.errors.keys().collect();
        for (type_, constants) in &self.constants {
            for (name, value) in constants {
                let fits = match self.scalars.get(type_).map(String::as_str) {
                    None => {
                        return Err(source.unknown(value, "type", type_, self.scalars.keys()));
                    }
                    Some("u8") => u8::try_from(value.value).is_ok(),
                    Some("i32") => i32::try_from(value.value).is_ok(),
                    Some("u32") => u32::try_from(value.value).is_ok(),
                    Some(rust) => rust.starts_with('i') || value.value >= 0,
                };
                if !fits {
                    return Err(source.error(
                        value,
                        format!("`{name}` does not fit `{type_}`"),
                        "see CL/cl.h",
                    ));
                }
                if !names.insert(name) {
                    return Err(source.error(
                        value,
                        format!("`{name}` is defined twice"),
                        "remove one",
                    ));
                }
            }
        }
        Ok(())
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.names().any(|known| known == name)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let declared = (self.handles.keys())
            .chain(self.scalars.keys())
            .chain(self.structs.keys());
        declared.map(String::as_str).chain(["void", "char"])
    }

    pub(super) fn check_error(&self, source: &Source, name: &At<String>) -> Result<()> {
        if self.errors.contains_key(&name.value) {
            return Ok(());
        }
        Err(source.unknown(name, "error", name, self.errors.keys()))
    }

    /// Parses `text`, which was written at `at`. Its types must be known here or to `also_known`.
    pub(super) fn declarations(
        &self,
        source: &Source,
        at: &At<String>,
        text: &str,
        also_known: impl Fn(&str) -> bool,
    ) -> Result<Vec<Declaration>> {
        let list = Declaration::parse_list(text).map_err(|item| {
            source.error(
                at,
                format!("`{item}` is no declaration"),
                "write it like `const size_t* name`",
            )
        })?;
        match list
            .iter()
            .find(|item| !self.knows(&item.base) && !also_known(&item.base))
        {
            Some(item) => Err(source.unknown(at, "type", &item.base, self.names())),
            None => Ok(list),
        }
    }
}
