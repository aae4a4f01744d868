//! `queries.toml`: what each `clGet*Info` answers.

use std::collections::HashSet;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Extensions, Slots, Types};
use crate::source::{At, Result, Source};

/// The queries, by the name of their getter.
pub type QueriesFile = IndexMap<String, Getter>;

/// One `clGet*Info` function.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Getter {
    /// A Rust expression whose value the queries see as `it`.
    pub subject: Option<String>,
    pub queries: IndexMap<String, At<Query>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Query {
    pub code: u32,
    /// A type of `types.toml`, or an array such as `size_t[]`. `char[]` is a string.
    #[serde(rename = "type")]
    pub type_: String,
    /// The answer, as a Rust expression.
    pub value: String,
    /// The extension or OpenCL C feature without which the answer is zero or empty.
    pub needs: Option<String>,
}

impl Query {
    /// The type without its brackets.
    pub fn element(&self) -> &str {
        self.type_.trim_end_matches("[]")
    }

    pub fn is_array(&self) -> bool {
        self.type_.ends_with("[]")
    }
}

pub(super) fn parse(
    source: &Source,
    types: &Types,
    slots: &Slots,
    extensions: &Extensions,
) -> Result<QueriesFile> {
    let getters: QueriesFile = source.parse()?;
    let mut codes = HashSet::new();
    for (getter, Getter { queries, .. }) in &getters {
        let slot = slots
            .all()
            .find(|slot| slot.name == *getter && slot.is_getter());
        for (name, query) in queries {
            let fail = |message: String, hint: &str| Err(source.error(query, message, hint));
            let Some(slot) = slot else {
                let known = slots.all().filter(|slot| slot.is_getter());
                return Err(source.unknown(query, "getter", getter, known.map(|slot| &slot.name)));
            };
            if !codes.insert(query.code) {
                return fail(format!("`{name}` has another query's code"), "see CL/cl.h");
            }
            if !types.knows(query.element()) {
                return Err(source.unknown(query, "type", query.element(), types.names()));
            }
            if let Some(needs) = &query.needs
                && extensions.get(needs).is_none()
            {
                let known = extensions.all().map(|(name, _)| name);
                return Err(source.unknown(query, "extension", needs, known));
            }
            if let Some(needs) = &query.needs
                && slot.parameter("device").is_none()
            {
                return fail(
                    format!("`{name}` cannot need `{needs}`"),
                    "only a device's query may name a row of extensions.toml",
                );
            }
        }
    }
    let answered = |does: &str| {
        slots
            .all()
            .any(|slot| slot.does == does && getters.contains_key(&slot.name))
    };
    match slots
        .all()
        .find(|slot| slot.is_getter() && !answered(&slot.does))
    {
        Some(slot) => Err(source.error_at(
            0,
            format!("`{}` has no queries", slot.name),
            "add a table of that name",
        )),
        None => Ok(getters),
    }
}
