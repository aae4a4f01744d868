//! Mangled names: enough of the Itanium scheme to find a builtin that another compiler has named.
//!
//! SPIR 1.2 has no access qualifiers on images and orders a pointer's qualifiers differently, and
//! each producer counts substitutions in its own way.

use crate::library;
use crate::llvm::space;

/// The codes of the scalar integers.
const INTEGERS: &str = "chstijlm";
/// How the names start of the builtins whose last arguments count bits or lanes, and how many come before those.
const WITH_COUNTS: [(&str, usize); 3] = [
    ("bitfield_insert", 2),
    ("bitfield_extract", 1),
    ("sub_group_", 1),
];
const OTHER_INTEGER: u32 = 2;

/// The name in the source of a function whose name may be mangled, and the rest of the mangling.
pub fn split(symbol: &str) -> (&str, &str) {
    // An `L` marks a static function.
    symbol
        .strip_prefix("_Z")
        .and_then(|rest| counted(rest.trim_start_matches('L')))
        .unwrap_or((symbol, ""))
}

/// Splits off a name that follows its length.
fn counted(text: &str) -> Option<(&str, &str)> {
    let digits = text.find(|c: char| !c.is_ascii_digit())?;
    text[digits..].split_at_checked(text[..digits].parse().ok()?)
}

/// A parameter's type, without the qualifiers that change nothing in a call.
#[derive(Debug, Default)]
struct Parameter<'a> {
    /// The address space, if it is a pointer.
    pointer: Option<u32>,
    /// What it is or points to. `None` repeats an earlier type, which has been compared already.
    base: Option<&'a str>,
}

fn parameters(mut rest: &str) -> Option<Vec<Parameter<'_>>> {
    let mut all = Vec::new();
    let mut current = Parameter::default();
    while let Some((first, after)) = rest.split_at_checked(1) {
        let length = match first {
            "P" | "K" | "V" | "r" => {
                current.pointer.get_or_insert(space::PRIVATE);
                rest = after;
                continue;
            }
            "U" => {
                let (qualifier, after) = counted(after)?;
                current.pointer = qualifier
                    .strip_prefix("AS")
                    .map_or(current.pointer, |number| number.parse().ok());
                rest = after;
                continue;
            }
            "S" => rest.find('_')? + 1,
            "D" if after.starts_with('v') => {
                let element = rest.find('_')? + 1;
                element
                    + if rest[element..].starts_with('D') {
                        2
                    } else {
                        1
                    }
            }
            "D" => 2,
            _ => counted(rest).map_or(1, |(_, after)| rest.len() - after.len()),
        };
        let (base, after) = rest.split_at_checked(length)?;
        current.base = (first != "S").then_some(base);
        all.push(std::mem::take(&mut current));
        rest = after;
    }
    Some(all)
}

/// An image's type in a spelling that old and new agree on, and its access qualifier if it has one.
fn image(base: &str) -> Option<(String, Option<&str>)> {
    let name = counted(base)?.0.strip_prefix("ocl_image")?;
    let qualified = name
        .rsplit_once('_')
        .filter(|(_, access)| ["ro", "wo", "rw"].contains(access));
    Some((
        qualified.map_or(name, |(kind, _)| kind).replace('_', ""),
        qualified.map(|(_, access)| access),
    ))
}

/// How far `ours` is from taking an argument that was meant for `theirs`, if it can at all.
///
/// SPIR-V lets a count of bits or lanes have any integer type.
fn distance(theirs: &Parameter, ours: &Parameter, is_count: bool) -> Option<u32> {
    let pointer = match (theirs.pointer, ours.pointer) {
        (a, b) if a == b => 0,
        (Some(_), Some(space::GENERIC)) => 1,
        (None, _) if theirs.base.is_none() => 1,
        (_, None) if ours.base.is_none() => 1,
        _ => return None,
    };
    let Some((a, b)) = theirs.base.zip(ours.base).filter(|(a, b)| a != b) else {
        return Some(pointer);
    };
    if theirs.pointer.is_none() && is_count && INTEGERS.contains(a) && "ij".contains(b) {
        return Some(OTHER_INTEGER);
    }
    let ((kind, access), (our_kind, our_access)) = image(a).zip(image(b))?;
    (kind == our_kind && access.is_none()).then_some(u32::from(our_access == Some("rw")))
}

/// The library's symbol for the builtin that some producer of SPIR calls `symbol`.
pub fn builtin(symbol: &str) -> Option<&'static str> {
    let (name, rest) = split(symbol);
    let counts = WITH_COUNTS
        .iter()
        .find(|(start, _)| name.starts_with(start));
    let is_count = |index| counts.is_some_and(|&(_, values)| index >= values);
    let theirs = parameters(rest).filter(|all| !all.is_empty())?;
    let candidates =
        library::symbols(&symbol[..symbol.len() - rest.len()]).filter_map(|(candidate, _)| {
            let ours = parameters(split(candidate).1).filter(|ours| ours.len() == theirs.len())?;
            Some((
                theirs
                    .iter()
                    .zip(&ours)
                    .enumerate()
                    .map(|(index, (a, b))| distance(a, b, is_count(index)))
                    .sum::<Option<u32>>()?,
                candidate,
            ))
        });
    candidates.min().map(|(_, candidate)| candidate)
}

#[cfg(test)]
mod tests {
    use super::builtin;

    #[test]
    fn older_names_find_their_overload() {
        for (theirs, ours) in [
            ("_Z10atomic_incPVU3AS3j", "_Z10atomic_incPU3AS3Vj"),
            ("_Z15bitfield_insertiihm", "_Z15bitfield_insertiijj"),
            ("_Z6vload3mPKU3AS2d", "_Z6vload3mPU3AS2Kd"),
            (
                "_Z15get_image_width16ocl_image1darray",
                "_Z15get_image_width20ocl_image1d_array_ro",
            ),
            (
                "_Z12write_imagei11ocl_image3dDv4_iS_",
                "_Z12write_imagei14ocl_image3d_woDv4_iS0_",
            ),
        ] {
            assert_eq!(builtin(theirs), Some(ours));
        }
    }

    #[test]
    fn other_names_find_nothing() {
        for name in [
            "sin",
            "_Z3sini",
            "_Z99sin",
            "_Z3sinDv",
            "_Z3sinDv4_",
            "_Z3sinU",
            "_Z3sinS",
            "_Z3sin\u{e9}",
        ] {
            assert_eq!(builtin(name), None, "{name}");
        }
    }
}
