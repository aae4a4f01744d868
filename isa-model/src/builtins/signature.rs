//! Prototypes of OpenCL C functions.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub result: String,
    pub name: String,
    pub parameters: Vec<Parameter>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    /// With its qualifiers, such as `const global float4*`.
    pub ty: String,
    pub name: String,
}

impl Parameter {
    /// What a pointer points to, without qualifiers.
    pub fn pointee(&self) -> Option<&str> {
        self.ty.strip_suffix('*')?.rsplit(' ').next()
    }

    /// Splits a declaration into its type and its name.
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (ty, name) = text.split_at(text.rfind([' ', '*'])? + 1);
        let ty = ty
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .replace(" *", "*");
        let is_identifier =
            name.starts_with(|c: char| !c.is_ascii_digit()) && name.chars().all(is_word);
        is_identifier.then(|| Self {
            ty,
            name: name.into(),
        })
    }
}

pub(super) fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

impl Signature {
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (head, list) = text.trim().strip_suffix(')')?.split_once('(')?;
        let Parameter { ty: result, name } = Parameter::parse(head)?;
        let parameters = match list.trim() {
            "" => Vec::new(),
            list => list
                .split(',')
                .map(Parameter::parse)
                .collect::<Option<_>>()?,
        };
        Some(Self {
            result,
            name,
            parameters,
        })
    }

    /// The name and the parameters' types, which tell overloads apart.
    pub fn key(&self) -> String {
        let types: Vec<_> = self
            .parameters
            .iter()
            .map(|parameter| parameter.ty.as_str())
            .collect();
        format!("{}({})", self.name, types.join(", "))
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}(", self.result, self.name)?;
        if self.parameters.is_empty() {
            f.write_str("void")?;
        }
        for (index, Parameter { ty, name }) in self.parameters.iter().enumerate() {
            write!(f, "{}{ty} {name}", if index > 0 { ", " } else { "" })?;
        }
        f.write_str(")")
    }
}
