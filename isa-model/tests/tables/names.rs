//! Product code asks for features, never for a platform or a generation, and asks for every one.

use std::fs;
use std::path::{Path, PathBuf};

use cruller_isa_model::platforms::Platforms;
use cruller_isa_model::source::isa_dir;

/// Folders and files that are no part of the product.
const NOT_PRODUCT: [&str; 7] = [
    "target",
    "tests",
    "tests.rs",
    "utests",
    "xtask",
    "workloads",
    "examples",
];

/// The command may name the platform that it takes when it is given none.
const DEFAULTS: [&str; 2] = ["const DEFAULT_", "default_value = "];

fn sources(path: &Path) -> Vec<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if NOT_PRODUCT.contains(&&*name) || name.starts_with('.') {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect()
    } else {
        Vec::from_iter(
            [".rs", ".cl", ".h"]
                .iter()
                .any(|end| name.ends_with(end))
                .then(|| path.to_owned()),
        )
    }
}

fn product_files() -> Vec<PathBuf> {
    let entries = fs::read_dir(isa_dir().with_file_name("")).unwrap();
    let files: Vec<_> = entries
        .flat_map(|entry| sources(&entry.unwrap().path()))
        .collect();
    assert!(files.len() > 100);
    files
}

/// The lines of `text`, up to its tests, that have one of `names` outside a comment.
fn naming<'a>(text: &'a str, names: &[String]) -> Vec<(usize, &'a str)> {
    let lines: Vec<_> = text.lines().collect();
    let tests = lines
        .windows(2)
        .position(|pair| pair[0] == "#[cfg(test)]" && pair[1].ends_with('{'));
    let product = (1..).zip(lines[..tests.unwrap_or(lines.len())].iter().copied());
    let names_one = |line: &str| {
        names
            .iter()
            .any(|name| line.split("//").next().unwrap_or_default().contains(name))
    };
    product
        .filter(|(_, line)| names_one(line) && !DEFAULTS.iter().any(|mark| line.contains(mark)))
        .collect()
}

fn names() -> Vec<String> {
    let table = Platforms::load(&isa_dir()).unwrap();
    let platforms = table
        .platforms
        .iter()
        .flat_map(|(name, row)| [format!("\"{name}\""), format!("\"{}\"", row.title)]);
    let generations = table.generations.keys().flat_map(|name| {
        [
            format!("\"{name}\""),
            format!("Generation::G{}", &name[1..]),
        ]
    });
    platforms.chain(generations).collect()
}

#[test]
fn no_product_code_names_a_platform_or_a_generation() {
    let names = names();
    let mut found = Vec::new();
    for file in product_files() {
        let text = fs::read_to_string(&file).unwrap();
        found.extend(
            naming(&text, &names)
                .iter()
                .map(|(number, line)| format!("{}:{number}: {line}", file.display())),
        );
    }
    assert!(
        found.is_empty(),
        "ask for a feature or a value of isa/platforms.toml instead:\n{}",
        found.join("\n")
    );
}

#[test]
fn the_search_sees_code_but_not_comments_or_tests() {
    let text = "if p.name == \"hsw\" {}\n// \"hsw\"\ng >= Generation::Gen8\n#[cfg(test)]\nmod tests {\n\"hsw\"";
    assert_eq!(
        naming(text, &names())
            .iter()
            .map(|line| line.0)
            .collect::<Vec<_>>(),
        [1, 3]
    );
}

/// A fact that nothing reads could be edited with no effect.
#[test]
fn every_fact_of_a_platform_is_read() {
    let table = fs::read_to_string(isa_dir().join("platforms.toml"))
        .unwrap()
        .parse::<toml::Table>()
        .unwrap();
    let other_tables = [
        "api/queries.toml",
        "api/extensions.toml",
        "gen7.toml",
        "gen75.toml",
        "gen8.toml",
        "gen9.toml",
        "messages/gen7.toml",
    ];
    let files = product_files()
        .into_iter()
        .chain(other_tables.map(|name| isa_dir().join(name)));
    let text: String = files
        .map(|file| fs::read_to_string(file).unwrap())
        .collect();
    // `mixed_float` is `MixedFloat` in Rust, and `__gen_has_mixed_float` in the builtin library.
    let plain = |text: &str| text.to_lowercase().replace('_', "");
    let text = plain(&text);
    let facts = ["features", "values"].map(|kind| table[kind].as_table().unwrap().keys());
    let unread: Vec<_> = facts
        .into_iter()
        .flatten()
        .filter(|name| !text.contains(&plain(name)))
        .collect();
    assert!(unread.is_empty(), "nothing reads {unread:?}");
}
