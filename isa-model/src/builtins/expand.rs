//! Turns a row into one overload for each combination of its variables.

use super::schema::{Bound, ErrorBound, Item, Names, Row, Vectors};
use super::sets::{ScalarType, Sets};
use super::signature::{Signature, is_word};
use super::{Definition, Overload, Part};
use crate::source::{self, Source};

/// Attributes of list entries may hold variables; this stops one that holds itself.
const MAX_NESTING: u32 = 4;

/// What is wrong with a row.
enum Fault {
    Unknown {
        what: &'static str,
        name: String,
        known: Vec<String>,
    },
    Other {
        message: String,
        hint: &'static str,
    },
}

type Result<T> = std::result::Result<T, Fault>;

fn fault(message: String, hint: &'static str) -> Fault {
    Fault::Other { message, hint }
}

fn unknown<'a>(what: &'static str, name: &str, known: impl Iterator<Item = &'a str>) -> Fault {
    Fault::Unknown {
        what,
        name: name.into(),
        known: known.map(String::from).collect(),
    }
}

/// One value of a variable.
#[derive(Clone, Copy)]
enum Value<'a> {
    Type(&'a ScalarType),
    Item(&'a Item),
    Word {
        text: &'a str,
        feature: Option<&'a str>,
    },
}

impl<'a> Value<'a> {
    fn attribute(self, key: &str) -> Option<String> {
        match (self, key) {
            (Self::Type(ty), "name") => Some(ty.name.clone()),
            (Self::Type(ty), "bits") => Some(ty.bits.to_string()),
            (Self::Type(ty), "min") => Some(ty.min.clone()),
            (Self::Type(ty), "max") => Some(ty.max.clone()),
            (Self::Type(ty), "signed") => Some(ty.signed.clone()),
            (Self::Type(ty), "unsigned") => Some(ty.unsigned.clone()),
            (Self::Type(ty), "wider") => ty.wider.clone(),
            (Self::Item(item), key) => item.get(key).cloned(),
            (Self::Word { text, .. }, "name") => Some(text.into()),
            _ => None,
        }
    }

    /// The attributes that its kind of value has.
    fn keys(self) -> Vec<&'a str> {
        match self {
            Self::Type(_) => vec!["name", "bits", "min", "max", "signed", "unsigned", "wider"],
            Self::Item(item) => item.keys().map(String::as_str).collect(),
            Self::Word { .. } => vec!["name"],
        }
    }

    fn feature(self) -> Option<&'a str> {
        match self {
            Self::Type(ty) => ty.feature.as_deref(),
            Self::Item(item) => item.get("feature").map(String::as_str),
            Self::Word { feature, .. } => feature,
        }
    }
}

/// A value for each of a row's variables.
#[derive(Clone, Copy)]
struct Bindings<'a> {
    values: &'a [(&'a str, Value<'a>)],
    width: u32,
}

impl<'a> Bindings<'a> {
    fn get(self, name: &str) -> Option<Value<'a>> {
        self.values
            .iter()
            .find(|(variable, _)| *variable == name)
            .map(|(_, value)| *value)
    }

    fn lookup(self, name: &str) -> Option<String> {
        let (variable, key) = name.split_once('.').unwrap_or((name, "name"));
        if let Some(value) = self.get(variable) {
            return value.attribute(key);
        }
        match name {
            "N" => Some(self.width.to_string()),
            "n" => Some(if self.width == 1 {
                String::new()
            } else {
                self.width.to_string()
            }),
            "I" => self.lookup("T.signed"),
            "U" => self.lookup("T.unsigned"),
            // What a comparison yields.
            "Bn" if self.width == 1 => Some("int".into()),
            "Bn" => self.lookup("In"),
            _ => Some(self.lookup(name.strip_suffix('n')?)? + &self.lookup("n")?),
        }
    }

    /// Why `$name` has no value.
    fn unbound(self, name: &str) -> Fault {
        if let Some((variable, key)) = name.split_once('.')
            && let Some(value) = self
                .get(variable)
                .filter(|value| !value.keys().contains(&key))
        {
            return unknown("attribute", key, value.keys().into_iter());
        }
        let variable = name.split('.').next().unwrap_or(name);
        let bound = || self.values.iter().map(|(variable, _)| *variable);
        if variable.len() > 2 && self.get(variable).is_none() && bound().next().is_some() {
            return unknown("variable", variable, bound());
        }
        fault(
            format!("`${name}` has no value here"),
            "bind it with `types`, `spaces`, `access` or `each`, and write `${T}` before a letter or `_`",
        )
    }

    /// Replaces each `$name`, `${name}` and `${name.attribute}`.
    fn substitute(self, mut text: &str, nesting: u32) -> Result<String> {
        let mut result = String::new();
        while let Some((before, rest)) = text.split_once('$') {
            let braced = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let (name, after) = braced
                .unwrap_or_else(|| rest.split_at(rest.find(|c| !is_word(c)).unwrap_or(rest.len())));
            let value = self.lookup(name).filter(|_| nesting < MAX_NESTING);
            let value = value.ok_or_else(|| self.unbound(name))?;
            result += before;
            result += &self.substitute(&value, nesting + 1)?;
            text = after;
        }
        Ok(result + text)
    }

    fn signature(self, row: &Row) -> Result<Signature> {
        let text = self.substitute(&row.signature, 0)?;
        Signature::parse(&text).ok_or_else(|| {
            fault(
                format!("`{text}` is not a prototype"),
                "write `result name(type name, ...)`, naming each parameter",
            )
        })
    }

    fn definition(self, row: &Row) -> Result<Definition> {
        if self.width > 1 && row.vectors == Vectors::Split {
            let part = |width, selector| {
                Ok(Part {
                    signature: Self { width, ..self }.signature(row)?,
                    selector,
                })
            };
            return Ok(Definition::Split(Box::new(match self.width {
                3 => [part(2, "xy")?, part(1, "z")?],
                width => [part(width / 2, "lo")?, part(width / 2, "hi")?],
            })));
        }
        row.body.as_ref().map_or(Ok(Definition::Algorithm), |body| {
            self.substitute(body, 0).map(Definition::Body)
        })
    }

    fn overload(self, row: &Row) -> Result<Overload> {
        let scalar = match self.get("T") {
            Some(Value::Type(ty)) => Some(ty.clone()),
            _ => None,
        };
        let own = row
            .feature
            .iter()
            .flat_map(Names::as_slice)
            .map(|feature| self.substitute(feature, 0));
        let mut features = own.collect::<Result<Vec<_>>>()?;
        features.extend(
            self.values
                .iter()
                .filter_map(|(_, value)| value.feature())
                .map(String::from),
        );
        features.retain(|feature| !feature.is_empty());
        features.sort();
        features.dedup();
        Ok(Overload {
            signature: self.signature(row)?,
            bound: row
                .ulp
                .as_ref()
                .map(|ulp| bound(ulp, scalar.as_ref()))
                .transpose()?,
            definition: self.definition(row)?,
            width: self.width,
            scalar,
            features,
        })
    }
}

fn bound(ulp: &ErrorBound, scalar: Option<&ScalarType>) -> Result<Bound> {
    let name = scalar.map_or("$T", |ty| &ty.name);
    let bound = match ulp {
        ErrorBound::All(bound) => Some(bound),
        ErrorBound::ByType(bounds) => bounds.get(name),
    };
    bound
        .copied()
        .filter(|bound| bound.0 >= 0.0)
        .ok_or_else(|| {
            fault(
                format!("no valid error bound for `{name}`"),
                "give each of the row's types 0 or more in `ulp`",
            )
        })
}

/// Whether it is written as the name of a list is.
fn is_capitals(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase()) && name == name.to_uppercase()
}

/// The values that `names` lists. Only an array may hold plain words, and none in capitals, so that a misspelt set or
/// list is caught.
fn values<'a>(names: &'a Names, sets: &'a Sets, allow_words: bool) -> Result<Vec<Value<'a>>> {
    let mut values = Vec::new();
    for name in names.as_slice() {
        if let Some(types) = sets.types_named(name) {
            values.extend(types.iter().map(Value::Type));
        } else if let Some(items) = sets.lists.get(name) {
            values.extend(items.iter().map(Value::Item));
        } else if allow_words && matches!(names, Names::Many(_)) && !is_capitals(name) {
            values.push(Value::Word {
                text: name,
                feature: None,
            });
        } else {
            let known = sets
                .type_names()
                .chain(sets.lists.keys().map(String::as_str));
            return Err(unknown("type, set or list", name, known));
        }
    }
    Ok(values)
}

/// Each variable of a row but the width, with its values.
fn variables<'a>(row: &'a Row, sets: &'a Sets) -> Result<Vec<(&'a str, Vec<Value<'a>>)>> {
    let mut variables = Vec::new();
    for (name, names) in &row.each {
        variables.push((name.as_str(), values(names, sets, true)?));
    }
    if let Some(names) = &row.types {
        variables.push(("T", values(names, sets, false)?));
    }
    if !row.spaces.is_empty() {
        let words = row.spaces.iter().map(|space| Value::Word {
            text: space.keyword(),
            feature: space.feature(),
        });
        variables.push(("space", words.collect()));
    }
    if !row.access.is_empty() {
        let words = row.access.iter().map(|access| Value::Word {
            text: access.keyword(),
            feature: access.feature(),
        });
        variables.push(("access", words.collect()));
    }
    Ok(variables)
}

/// The overloads of a row of `source`. There is at least one.
pub(super) fn row(source: &Source, row: &Row, sets: &Sets) -> source::Result<Vec<Overload>> {
    overloads(row, sets).map_err(|fault| match fault {
        Fault::Unknown { what, name, known } => source.unknown(
            &row.signature,
            what,
            &name,
            known.iter().map(String::as_str),
        ),
        Fault::Other { message, hint } => source.error(&row.signature, message, hint),
    })
}

fn overloads(row: &Row, sets: &Sets) -> Result<Vec<Overload>> {
    let widths = match &row.widths {
        None => &[1][..],
        Some(name) => sets.width_sets.get(name).ok_or_else(|| {
            unknown(
                "width set",
                name,
                sets.width_sets.keys().map(String::as_str),
            )
        })?,
    };
    let mut combinations = vec![Vec::new()];
    for (name, values) in variables(row, sets)? {
        let extend = |prefix: &Vec<_>| {
            values
                .iter()
                .map(|&value| [&prefix[..], &[(name, value)]].concat())
                .collect()
        };
        combinations = combinations.iter().flat_map::<Vec<_>, _>(extend).collect();
    }
    if combinations.is_empty() || widths.is_empty() {
        return Err(fault(
            "this row makes no overload".into(),
            "one of its sets is empty",
        ));
    }
    let bindings = combinations
        .iter()
        .flat_map(|values| widths.iter().map(|&width| Bindings { values, width }));
    bindings.map(|bindings| bindings.overload(row)).collect()
}
