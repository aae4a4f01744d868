//! `slots.toml`: the dispatch table and the extension functions.

use std::collections::HashSet;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Declaration, Length, Types};
use crate::source::{At, Result, Source, suggest};

/// The entry points.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SlotsFile {
    /// Runs of parameters that many signatures share.
    groups: IndexMap<String, At<String>>,
    /// The parameters of each type of callback.
    callbacks: IndexMap<String, At<String>>,
    /// The dispatch table, by index.
    slots: IndexMap<String, Row>,
    /// Extension functions that have no slot.
    functions: Vec<Row>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Row {
    /// The version of OpenCL, or the extension, that brought it.
    since: String,
    /// The signature.
    c: At<String>,
    /// The handles that may be null.
    #[serde(default)]
    optional: Vec<String>,
    /// The driver's function, where it does not have the entry point's name in snake case.
    does: Option<String>,
    /// The error that an entry point which is not offered returns.
    refuse: Option<At<String>>,
}

#[derive(Debug)]
pub struct Slots {
    pub callbacks: IndexMap<String, Vec<Declaration>>,
    /// The dispatch table, in order.
    pub table: Vec<Function>,
    /// Extension functions that have no slot.
    pub others: Vec<Function>,
}

/// An entry point.
#[derive(Debug)]
pub struct Function {
    pub name: String,
    /// The version of OpenCL, or the extension, that brought it.
    pub since: String,
    /// The return type, with the function's name.
    pub returns: Declaration,
    pub parameters: Vec<Parameter>,
    /// The driver's function.
    pub does: String,
    /// The error that it returns in place of doing anything.
    pub refuse: Option<String>,
}

#[derive(Debug)]
pub struct Parameter {
    pub declaration: Declaration,
    /// The group that it came from.
    pub group: Option<String>,
    /// Whether it is a handle that may be null.
    pub optional: bool,
}

impl Function {
    /// The prototype, in plain C.
    pub fn signature(&self) -> String {
        let parameters: Vec<_> = self
            .parameters
            .iter()
            .map(|p| p.declaration.to_string())
            .collect();
        format!(
            "{}({})",
            self.returns,
            if parameters.is_empty() {
                "void".into()
            } else {
                parameters.join(", ")
            }
        )
    }

    pub fn parameter(&self, name: &str) -> Option<&Declaration> {
        self.parameters
            .iter()
            .map(|p| &p.declaration)
            .find(|declaration| declaration.name == name)
    }

    /// The names of the parameters that are plain values of one of `types`.
    fn parameters_of<T>(&self, types: &IndexMap<String, T>) -> impl Iterator<Item = &String> {
        let declarations = self.parameters.iter().map(|each| &each.declaration);
        declarations
            .filter(|each| each.is_plain() && types.contains_key(&each.base))
            .map(|each| &each.name)
    }

    /// Whether it answers queries, and so has rows in `queries.toml`.
    pub(crate) fn is_getter(&self) -> bool {
        self.refuse.is_none() && self.parameter("param_value_size_ret").is_some()
    }
}

impl Slots {
    pub(super) fn parse(source: &Source, types: &Types) -> Result<Self> {
        let file: SlotsFile = source.parse()?;
        let mut callbacks = IndexMap::new();
        for (name, text) in &file.callbacks {
            callbacks.insert(
                name.clone(),
                types.declarations(source, text, text, |_| false)?,
            );
        }
        for (expected, (index, row)) in file.slots.iter().enumerate() {
            if index.parse() != Ok(expected) {
                let message = format!(
                    "gap in the dispatch table: slot {index} stands where {expected} belongs"
                );
                return Err(source.error(
                    &row.c,
                    message,
                    "list every slot in order; give one not offered `refuse`",
                ));
            }
        }
        let mut names = HashSet::new();
        let mut table = Vec::new();
        for row in file.slots.values().chain(&file.functions) {
            let function = row.resolve(source, &file, types)?;
            if !names.insert(function.name.clone()) {
                return Err(source.error(
                    &row.c,
                    format!("`{}` is listed twice", function.name),
                    "remove one",
                ));
            }
            table.push(function);
        }
        let others = table.split_off(file.slots.len());
        Ok(Self {
            callbacks,
            table,
            others,
        })
    }

    /// The slots, then the other functions.
    pub fn all(&self) -> impl Iterator<Item = &Function> {
        self.table.iter().chain(&self.others)
    }
}

impl Row {
    fn resolve(&self, source: &Source, file: &SlotsFile, types: &Types) -> Result<Function> {
        let fail = |message: String, hint: &str| source.error(&self.c, message, hint);
        let (head, list) = (self
            .c
            .strip_suffix(')')
            .and_then(|text| text.split_once('(')))
        .ok_or_else(|| {
            fail(
                "this is no signature".into(),
                "write it like `cl_int clName(cl_mem memobj)`",
            )
        })?;
        let returns = types
            .declarations(source, &self.c, head, |_| false)?
            .remove(0);
        let mut parameters = Vec::new();
        for item in list
            .split(',')
            .map(str::trim)
            .filter(|&item| item != "void")
        {
            let group = file.groups.get(item);
            let at = group.unwrap_or(&self.c);
            let text = group.map_or(item, |text| text.as_str());
            for declaration in
                types.declarations(source, at, text, |name| file.callbacks.contains_key(name))?
            {
                let optional = self.optional.contains(&declaration.name);
                parameters.push(Parameter {
                    declaration,
                    group: group.map(|_| item.to_owned()),
                    optional,
                });
            }
        }
        let function = Function {
            name: returns.name.clone(),
            since: self.since.clone(),
            does: self
                .does
                .clone()
                .unwrap_or_else(|| snake_case(&returns.name)),
            refuse: self.refuse.as_ref().map(|error| error.value.clone()),
            returns,
            parameters,
        };
        for parameter in &function.parameters {
            if let Some(Length::Parameter(length)) = &parameter.declaration.length
                && !(function.parameters_of(&types.scalars)).any(|name| name == length)
            {
                return Err(fail(
                    format!("`{length}` is no length"),
                    &suggest(length, function.parameters_of(&types.scalars)),
                ));
            }
        }
        for name in &self.optional {
            if !(function.parameters_of(&types.handles)).any(|each| each == name) {
                return Err(fail(
                    format!("optional `{name}` is no handle"),
                    &suggest(name, function.parameters_of(&types.handles)),
                ));
            }
        }
        if let Some(error) = &self.refuse {
            types.check_error(source, error)?;
        }
        Ok(function)
    }
}

/// `clEnqueueNDRangeKernel` gives `enqueue_nd_range_kernel`.
fn snake_case(name: &str) -> String {
    let letters: Vec<char> = name
        .trim_start_matches("cl")
        .replace("IDs", "Ids")
        .chars()
        .collect();
    let mut snake = String::new();
    for (i, letter) in letters.iter().enumerate() {
        let starts_word = i > 0
            && letter.is_uppercase()
            && (letters[i - 1].is_lowercase()
                || letters.get(i + 1).is_some_and(|next| next.is_lowercase()));
        if starts_word {
            snake.push('_');
        }
        snake.push(letter.to_ascii_lowercase());
    }
    snake
}
