//! The page of builtins.

use std::collections::HashSet;

use cruller_isa_model::Tables;
use cruller_isa_model::builtins::{Builtin, Overload};

use super::page::{Page, code, code_list, prose};

/// More names than this in one row are only counted.
const MOST_NAMES: usize = 24;

pub fn page(tables: &Tables) -> Page {
    let mut page = Page::new("builtins", "Builtins", "isa/builtins/");
    page.paragraph(format!(
        "The library has {} overloads. In a prototype, `T` is each of the row's types, `I` and `U` are the signed and \
         unsigned integers of its size, and `n` is each of its widths. *Needs* lists what all of a row's overloads \
         need; `half` and `double` also need their extensions. *ULP* is the error that the specification allows.",
        tables.builtins.overloads().count()
    ));
    for family in &tables.builtins.families {
        page.heading(2, prose(&family.title));
        page.paragraph(format!(
            "{} overloads, from `{}.toml`. Specification: {}.",
            family.overloads().count(),
            family.name,
            prose(&family.section)
        ));
        let rows: Vec<_> = family.builtins.iter().map(row).collect();
        let used: Vec<_> = (0..COLUMNS.len())
            .filter(|&column| rows.iter().any(|row| !row[column].is_empty()))
            .collect();
        let rows = rows
            .iter()
            .map(|row| used.iter().map(|&column| row[column].clone()));
        page.table(used.iter().map(|&column| COLUMNS[column]), rows);
    }
    page
}

/// The values that the overloads have, once each and in order.
fn distinct(builtin: &Builtin, value: impl Fn(&Overload) -> Option<String>) -> Vec<String> {
    let mut seen = HashSet::new();
    builtin
        .overloads
        .iter()
        .filter_map(value)
        .filter(|value| seen.insert(value.clone()))
        .collect()
}

const COLUMNS: [&str; 5] = ["Prototype", "Types", "Widths", "Needs", "ULP"];

fn row(builtin: &Builtin) -> [String; COLUMNS.len()] {
    let mut prototype = code(builtin.row.signature.replace("${", "{").replace('$', ""));
    let names = distinct(builtin, |overload| Some(overload.signature.name.clone()));
    match names.len() {
        0 | 1 => {}
        2..=MOST_NAMES => prototype += &format!("<br>{}", names.join(", ")),
        count => {
            prototype += &format!(
                "<br>{count} names, from {} to {}",
                names[0],
                names[count - 1]
            )
        }
    }
    let types = distinct(builtin, |overload| {
        Some(overload.scalar.as_ref()?.name.clone())
    });
    let widths = distinct(builtin, |overload| {
        builtin
            .row
            .widths
            .as_ref()
            .map(|_| overload.width.to_string())
    });
    let features = builtin
        .overloads
        .iter()
        .take(1)
        .flat_map(|overload| &overload.features);
    let needs = features.filter(|feature| {
        builtin
            .overloads
            .iter()
            .all(|overload| overload.features.contains(feature))
    });
    let mut bounds = distinct(builtin, |overload| {
        Some(overload.bound.as_ref()?.to_string())
    });
    if bounds.len() > 1 {
        bounds = distinct(builtin, |overload| {
            Some(format!(
                "{}: {}",
                overload.scalar.as_ref()?.name,
                overload.bound.as_ref()?
            ))
        });
    }
    [
        prototype,
        types.join(", "),
        widths.join(", "),
        code_list(needs),
        bounds.join(", "),
    ]
}
