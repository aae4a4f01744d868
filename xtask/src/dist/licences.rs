//! The licences of the crates that Cruller is built from.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cruller_harness::root;
use spdx::{Expression, ParseMode};

use crate::build::{capture, cargo};

/// Licences that ask no more than a notice, and so go with both of Cruller's.
const ALLOWED: [&str; 9] = [
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "CC0-1.0",
    "ISC",
    "MIT",
    "Unicode-3.0",
    "Zlib",
];

struct Crate {
    name: String,
    licence: String,
    folder: PathBuf,
}

/// Every crate from outside the workspace, in the order of their names.
fn dependencies() -> Result<Vec<Crate>> {
    let metadata = capture(cargo().args([
        "metadata",
        "--format-version=1",
        "--filter-platform=x86_64-unknown-linux-gnu",
    ]))?;
    let metadata: serde_json::Value = serde_json::from_str(&metadata)?;
    let packages = metadata["packages"]
        .as_array()
        .context("Cargo listed no packages")?;
    let crates = packages
        .iter()
        .filter(|package| !package["source"].is_null())
        .map(|package| {
            let text = |key: &str| package[key].as_str().unwrap_or_default();
            Crate {
                name: format!("{} {}", text("name"), text("version")),
                licence: text("license").into(),
                folder: Path::new(text("manifest_path")).with_file_name(""),
            }
        });
    Ok(crates.collect())
}

fn is_allowed(expression: &str) -> bool {
    Expression::parse_mode(expression, ParseMode::LAX).is_ok_and(|expression| {
        expression.evaluate(|term| {
            term.license
                .id()
                .is_some_and(|id| ALLOWED.contains(&id.name))
        })
    })
}

/// Fails if a dependency cannot be had under one of the allowed licences.
pub fn check() -> Result<()> {
    let crates = dependencies()?;
    let refused = crates.iter().filter(|each| !is_allowed(&each.licence));
    let refused: Vec<_> = refused
        .map(|each| format!("{} ({})", each.name, each.licence))
        .collect();
    ensure!(
        refused.is_empty(),
        "these crates have no allowed licence: {}",
        refused.join(", ")
    );
    println!(
        "{} crates, all under one of: {}",
        crates.len(),
        ALLOWED.join(", ")
    );
    Ok(())
}

/// Cruller's own licences and those of its dependencies, each text once.
pub(super) fn notices() -> Result<String> {
    check()?;
    let mut notices = String::from(
        "Cruller is under the MIT licence or the Apache License 2.0, at your choice.\n",
    );
    let mut users = BTreeMap::<String, Vec<String>>::new();
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        notices += &format!("\n{}", fs::read_to_string(root().join(name))?);
    }
    notices += "\nIt is built with these crates:\n\n";
    for Crate {
        name,
        licence,
        folder,
    } in dependencies()?
    {
        notices += &format!("  {name}: {licence}\n");
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let file_name = entry.file_name().to_string_lossy().to_uppercase();
            if entry.path().is_file()
                && ["LICEN", "COPYING", "NOTICE"]
                    .iter()
                    .any(|stem| file_name.starts_with(stem))
            {
                let text = String::from_utf8_lossy(&fs::read(entry.path())?)
                    .trim()
                    .to_owned();
                users.entry(text).or_default().push(name.clone());
            }
        }
    }
    for (text, names) in users {
        notices += &format!("\n==== {}\n\n{text}\n", names.join(", "));
    }
    Ok(notices)
}

#[cfg(test)]
mod tests {
    use super::is_allowed;

    #[test]
    fn one_choice_must_be_allowed_and_every_part_of_it() {
        assert!(is_allowed("GPL-3.0-only OR MIT") && is_allowed("MIT/Apache-2.0"));
        assert!(!is_allowed("(MIT OR Apache-2.0) AND GPL-3.0-only") && !is_allowed(""));
    }
}
