//! Product code asks for features, never for a platform or a generation.

use std::fs;
use std::path::{Path, PathBuf};

use cruller_spec::platforms::Platforms;
use cruller_spec::source::isa_dir;

/// Folders and files that are no part of the product.
const NOT_PRODUCT: [&str; 7] = ["target", "tests", "tests.rs", "utests", "xtask", "workloads", "examples"];

/// The command may name the platform that it takes when it is given none.
const DEFAULTS: [&str; 2] = ["const DEFAULT_", "default_value = "];

fn sources(path: &Path) -> Vec<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if NOT_PRODUCT.contains(&&*name) || name.starts_with('.') {
        Vec::new()
    } else if path.is_dir() {
        fs::read_dir(path).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect()
    } else {
        Vec::from_iter([".rs", ".cl", ".h"].iter().any(|end| name.ends_with(end)).then(|| path.to_owned()))
    }
}

/// The lines of `text`, up to its tests, that have one of `names` outside a comment.
fn naming<'a>(text: &'a str, names: &[String]) -> Vec<(usize, &'a str)> {
    let lines: Vec<_> = text.lines().collect();
    let tests = lines.windows(2).position(|pair| pair[0] == "#[cfg(test)]" && pair[1].ends_with('{'));
    let product = (1..).zip(lines[..tests.unwrap_or(lines.len())].iter().copied());
    let names_one = |line: &str| names.iter().any(|name| line.split("//").next().unwrap_or_default().contains(name));
    product.filter(|(_, line)| names_one(line) && !DEFAULTS.iter().any(|mark| line.contains(mark))).collect()
}

fn names() -> Vec<String> {
    let table = Platforms::load(&isa_dir()).unwrap();
    let platforms =
        table.platforms.iter().flat_map(|(name, row)| [format!("\"{name}\""), format!("\"{}\"", row.title)]);
    let generations =
        table.generations.keys().flat_map(|name| [format!("\"{name}\""), format!("Generation::G{}", &name[1..])]);
    platforms.chain(generations).collect()
}

#[test]
fn no_product_code_names_a_platform_or_a_generation() {
    let (names, root) = (names(), isa_dir().with_file_name(""));
    let files: Vec<_> = fs::read_dir(root).unwrap().flat_map(|entry| sources(&entry.unwrap().path())).collect();
    assert!(files.len() > 100);
    let mut found = Vec::new();
    for file in files {
        let text = fs::read_to_string(&file).unwrap();
        found.extend(naming(&text, &names).iter().map(|(number, line)| format!("{}:{number}: {line}", file.display())));
    }
    assert!(found.is_empty(), "ask for a feature or a value of isa/platforms.toml instead:\n{}", found.join("\n"));
}

#[test]
fn the_search_sees_code_but_not_comments_or_tests() {
    let text = "if p.name == \"hsw\" {}\n// \"hsw\"\ng >= Generation::Gen8\n#[cfg(test)]\nmod tests {\n\"hsw\"";
    assert_eq!(naming(text, &names()).iter().map(|line| line.0).collect::<Vec<_>>(), [1, 3]);
}
