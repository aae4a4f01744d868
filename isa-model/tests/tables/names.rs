//! Product code asks for features, never for a platform or a generation, and asks for every one.

use std::fs;
use std::path::{Path, PathBuf};

use cruller_isa_model::platforms::Platforms;
use cruller_isa_model::source::{isa_dir, table_files};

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

/// Whether `text` has `name`, and not as a part of a longer name.
fn mentions(text: &str, name: &str) -> bool {
    let continues = |c: char| c.is_ascii_alphanumeric() || c == '_';
    text.match_indices(name).any(|(start, _)| {
        let joins_before = name.starts_with(continues) && text[..start].ends_with(continues);
        !joins_before && !text[start + name.len()..].starts_with(continues)
    })
}

/// The code of the product and the expressions of the other tables, without comments and tests.
fn readers() -> String {
    let is_reader = |path: &PathBuf| !Platforms::files(&isa_dir()).contains(path);
    let tables = table_files(&isa_dir()).into_iter().filter(is_reader);
    let mut code = String::new();
    for file in product_files().into_iter().chain(tables) {
        let text = fs::read_to_string(file).unwrap();
        let lines = naming(&text, &[String::new()])
            .into_iter()
            .map(|(_, line)| line);
        for line in lines.filter(|line| !line.starts_with("# ")) {
            code += line.split("//").next().unwrap_or_default();
            code.push('\n');
        }
    }
    code
}

fn camel(name: &str) -> String {
    let words = name.split('_');
    words
        .map(|word| word[..1].to_uppercase() + &word[1..])
        .collect()
}

/// A fact that nothing reads could be edited with no effect.
#[test]
fn every_fact_of_a_platform_is_read() {
    let table = Platforms::load(&isa_dir()).unwrap();
    let code = readers();
    // Each fact as Rust, the builtin library and other tables spell it.
    let features = table.features.keys().map(|name| {
        vec![
            format!("Feature::{}", camel(name)),
            format!("__gen_has_{name}"),
            format!("with.{name}"),
            format!("\"{name}\""),
        ]
    });
    let enforced = table.rules.iter().filter(|(_, rule)| rule.is_enforced());
    let rules = enforced.map(|(name, _)| {
        vec![
            format!("Rule::{}", camel(name)),
            format!("__gen_needs_{name}"),
            format!("\"{name}\""),
        ]
    });
    let values = table.values.keys().map(|name| vec![format!(".{name}")]);
    let is_unread = |spellings: &Vec<String>| !spellings.iter().any(|name| mentions(&code, name));
    let unread: Vec<_> = features
        .chain(rules)
        .chain(values)
        .filter(is_unread)
        .collect();
    assert!(unread.is_empty(), "nothing reads {unread:?}");
}

#[test]
fn a_longer_name_is_no_mention() {
    assert!(
        mentions("has(Feature::A64)", "Feature::A64") && mentions("p.registers - 1", ".registers")
    );
    assert!(
        !mentions("Feature::A64Simd16", "Feature::A64") && !mentions("MyRule::Pow", "Rule::Pow")
    );
}
