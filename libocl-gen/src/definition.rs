//! The OpenCL C text of one overload.

use std::fmt::Write;

use anyhow::Result;
use cruller_isa_model::builtins::{Definition, Overload, Part, Row, Signature};
use tera::{Context, Tera};

/// The overload's definition on one line, unless a hand-written algorithm supplies it.
pub fn text(row: &Row, overload: &Overload) -> Result<Option<String>> {
    let signature = &overload.signature;
    let body = match &overload.definition {
        Definition::Algorithm => return Ok(None),
        Definition::Body(body) if body.contains("{%") => {
            Tera::one_off(body, &Context::new(), false)?
        }
        Definition::Body(body) => body.clone(),
        Definition::Split(parts) => split(signature, parts)?,
    };
    let body = body.split_whitespace().collect::<Vec<_>>().join(" ");
    let statements = match (
        body.is_empty() || body.contains(';'),
        signature.result == "void",
    ) {
        (true, _) => body,
        (false, true) => format!("{body};"),
        (false, false) => format!("return {body};"),
    };
    Ok(Some(format!(
        "{}{signature} {{ {statements} }}",
        if row.unmangled { "" } else { "FN " }
    )))
}

/// A prototype without parameter names, which a kernel's `-D` options could redefine.
pub fn declaration(signature: &Signature) -> String {
    let void = if signature.parameters.is_empty() {
        "(void)"
    } else {
        "()"
    };
    format!(
        "{} {}",
        signature.result,
        signature.key().replace("()", void)
    )
}

/// Calls the narrower overloads. A parameter whose type does not follow the width goes to both; a
/// pointer is a second result, which is gathered in private variables and stored once.
fn split(whole: &Signature, parts: &[Part; 2]) -> Result<String> {
    let mut locals = String::new();
    let mut stores = String::new();
    let mut arguments = [Vec::new(), Vec::new()];
    for (index, parameter) in whole.parameters.iter().enumerate() {
        let name = &parameter.name;
        for (
            Part {
                signature,
                selector,
            },
            arguments,
        ) in parts.iter().zip(&mut arguments)
        {
            let narrow = &signature.parameters[index];
            arguments.push(match narrow.pointee() {
                _ if narrow.ty == parameter.ty => name.clone(),
                None => format!("{name}.{selector}"),
                Some(pointee) => {
                    write!(locals, "{pointee} {name}_{selector}; ")?;
                    format!("&{name}_{selector}")
                }
            });
        }
        if let Some(pointee) = parameter
            .pointee()
            .filter(|_| parts[0].signature.parameters[index].ty != parameter.ty)
        {
            write!(
                stores,
                "*{name} = ({pointee})({name}_{}, {name}_{}); ",
                parts[0].selector, parts[1].selector
            )?;
        }
    }
    let [low, high] = [0, 1].map(|side| {
        format!(
            "{}({})",
            parts[side].signature.name,
            arguments[side].join(", ")
        )
    });
    let result = &whole.result;
    let joined = format!("({result})({low}, {high})");
    Ok(if stores.is_empty() {
        joined
    } else {
        format!("{locals}{result} result = {joined}; {stores}return result;")
    })
}
