//! The small part of C's declarations that the API tables use.

use std::fmt;

/// What stands between the brackets of an array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Length {
    Fixed(usize),
    /// The value of another parameter.
    Parameter(String),
    /// Pairs of a name and a value, up to a name of 0.
    Terminated,
}

/// A parameter or member, such as `const char* strings[count]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Declaration {
    pub name: String,
    pub constant: bool,
    pub base: String,
    /// How many stars follow the base type.
    pub pointers: usize,
    pub length: Option<Length>,
}

impl Declaration {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (text, length) = match text.trim().strip_suffix(']') {
            Some(open) => {
                let (text, inside) = open.split_once('[')?;
                let length = match inside.parse() {
                    Ok(count) => Length::Fixed(count),
                    Err(_) if inside.is_empty() => Length::Terminated,
                    Err(_) => Length::Parameter(identifier(inside)?),
                };
                (text, Some(length))
            }
            None => (text.trim(), None),
        };
        let unqualified = text.strip_prefix("const ");
        let (type_, name) = unqualified.unwrap_or(text).split_once(' ')?;
        let base = type_.trim_end_matches('*');
        Some(Self {
            name: identifier(name)?,
            constant: unqualified.is_some(),
            base: identifier(base)?,
            pointers: type_.len() - base.len(),
            length,
        })
    }

    /// Parses declarations that commas separate, or returns the first that is none.
    pub(super) fn parse_list(text: &str) -> Result<Vec<Self>, &str> {
        text.split(',')
            .map(|item| Self::parse(item).ok_or(item.trim()))
            .collect()
    }

    /// Whether this is one value of the base type, and no pointer or array.
    pub fn is_plain(&self) -> bool {
        self.pointers == 0 && self.length.is_none()
    }
}

/// As C would have it, with an array as a pointer.
impl fmt::Display for Declaration {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let stars = "*".repeat(self.pointers + usize::from(self.length.is_some()));
        write!(
            f,
            "{}{}{stars} {}",
            if self.constant { "const " } else { "" },
            self.base,
            self.name
        )
    }
}

fn identifier(text: &str) -> Option<String> {
    let valid = text.starts_with(|c: char| !c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    valid.then(|| text.to_owned())
}
