//! `cargo xtask regen`: rewrites the checked-in files that are generated from the tables.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use cruller_isa_model::{Tables, schemas};

use crate::reference;

#[derive(clap::Args)]
pub struct Args {
    /// Change nothing, and fail if anything is out of date
    #[arg(long)]
    check: bool,
}

/// Each file's text, by its path from the top of the tree.
pub type Files = BTreeMap<PathBuf, String>;

const SCHEMA_DIR: &str = "isa/schema";

/// A page that is written by hand, but for what stands between the two markers.
const PLATFORMS_PAGE: &str = "docs/platforms.md";
const MARKERS: [&str; 2] = [
    "<!-- Made by `cargo xtask regen` from isa/platforms.toml. Do not edit. -->\n",
    "\n<!-- End of what is made. -->",
];

/// The folders that hold nothing but generated files.
const GENERATED_DIRS: [&str; 3] = [cruller_libocl_gen::OUTPUT_DIR, SCHEMA_DIR, reference::DIR];

pub fn run(args: Args) -> Result<()> {
    let root = cruller_harness::root();
    let files = generate(root)?;
    let changes = changes(root, &files);
    for (change, path) in &changes {
        let [done, found] = change.words();
        if !args.check {
            apply(&root.join(path), files.get(path))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        println!(
            "{:8} {}",
            if args.check { found } else { done },
            path.display()
        );
    }
    ensure!(
        !args.check || changes.is_empty(),
        "generated files are out of date: run `cargo xtask regen`"
    );
    println!("{} generated files, {} changed", files.len(), changes.len());
    Ok(())
}

/// All that is generated from the tree at `root`.
pub fn generate(root: &Path) -> Result<Files> {
    let tables = Tables::load(&root.join("isa"))?;
    let mut files = reference::pages(&tables);
    files.extend(
        cruller_libocl_gen::generate(root)?
            .into_iter()
            .map(|file| (file.path, file.text)),
    );
    let overview = reference::platform_overview(&tables);
    let page = with_piece(&root.join(PLATFORMS_PAGE), &overview)
        .with_context(|| format!("cannot fill in {PLATFORMS_PAGE}"))?;
    files.insert(PLATFORMS_PAGE.into(), page);
    let mut editor_rules =
        "# Tells editors which schema each table has. Made by `cargo xtask regen` from isa-model/src/schemas.rs.\n"
            .to_owned();
    for schema in schemas::all() {
        let path = format!("{SCHEMA_DIR}/{}.json", schema.name);
        editor_rules += "\n[[rule]]\n";
        for (key, patterns) in [("include", schema.files), ("exclude", schema.except)] {
            if !patterns.is_empty() {
                let patterns: Vec<_> = patterns
                    .iter()
                    .map(|pattern| format!("isa/{pattern}"))
                    .collect();
                editor_rules += &format!("{key} = {patterns:?}\n");
            }
        }
        editor_rules += &format!("schema.path = \"./{path}\"\n");
        let mut json = schema.json;
        json["$comment"] =
            "Made by `cargo xtask regen` from the types in isa-model/. Do not edit.".into();
        json.sort_all_objects();
        files.insert(path.into(), format!("{json:#}\n"));
    }
    files.insert(".taplo.toml".into(), editor_rules);
    Ok(files)
}

/// The text of `page`, with `piece` between its markers.
fn with_piece(page: &Path, piece: &str) -> Result<String> {
    let text = fs::read_to_string(page)?.replace("\r\n", "\n");
    let [start, end] = MARKERS;
    let (before, rest) = text.split_once(start).context("it has no first marker")?;
    let (_, after) = rest.split_once(end).context("it has no second marker")?;
    Ok([before, start, piece, end, after].concat())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Change {
    Create,
    Update,
    Remove,
}

impl Change {
    /// What to call it once it is made, and when it is only found.
    fn words(self) -> [&'static str; 2] {
        match self {
            Self::Create => ["created", "missing"],
            Self::Update => ["updated", "stale"],
            Self::Remove => ["removed", "stray"],
        }
    }
}

/// What it takes to make the tree hold exactly `files`.
fn changes(root: &Path, files: &Files) -> Vec<(Change, PathBuf)> {
    let written = files
        .iter()
        .filter_map(|(path, text)| match fs::read(root.join(path)) {
            Err(_) => Some((Change::Create, path.clone())),
            // A checkout may have CRLF.
            Ok(old) if String::from_utf8_lossy(&old).replace("\r\n", "\n") != *text => {
                Some((Change::Update, path.clone()))
            }
            Ok(_) => None,
        });
    let present = GENERATED_DIRS
        .iter()
        .flat_map(|folder| files_under(root, Path::new(folder)));
    written
        .chain(
            present
                .filter(|path| !files.contains_key(path))
                .map(|path| (Change::Remove, path)),
        )
        .collect()
}

/// The files at any depth of `folder`, in order. All paths count from `root`.
pub fn files_under(root: &Path, folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(root.join(folder))
        .into_iter()
        .flatten()
        .flatten();
    let mut paths: Vec<_> = entries
        .map(|entry| folder.join(entry.file_name()))
        .collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| {
            if root.join(&path).is_dir() {
                files_under(root, &path)
            } else {
                vec![path]
            }
        })
        .collect()
}

fn apply(path: &Path, text: Option<&String>) -> std::io::Result<()> {
    let Some(text) = text else {
        return fs::remove_file(path);
    };
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_stale_and_stray_files_are_found_and_put_right() {
        let root = tempfile::tempdir().unwrap();
        let path = |name: &str| Path::new(SCHEMA_DIR).join(name);
        for (name, text) in [("crlf", "a\r\n"), ("stale", "b\n"), ("deep/stray", "a\n")] {
            apply(&root.path().join(path(name)), Some(&text.to_owned())).unwrap();
        }
        let files: Files = ["crlf", "missing", "stale"]
            .map(|name| (path(name), "a\n".to_owned()))
            .into();
        let found = changes(root.path(), &files);
        let wanted = [
            (Change::Create, "missing"),
            (Change::Update, "stale"),
            (Change::Remove, "deep/stray"),
        ];
        assert_eq!(found, wanted.map(|(change, name)| (change, path(name))));
        for (_, path) in found {
            apply(&root.path().join(&path), files.get(&path)).unwrap();
        }
        assert_eq!(changes(root.path(), &files), []);
    }
}
