//! The real tables as a whole: each check of the instruction tables on a broken copy, and rules for the tree.

#![forbid(unsafe_code)]

mod instructions;
mod names;
mod rules;

use std::fs;
use std::path::Path;
use std::process::Command;

use cruller_isa_model::source::{Source, isa_dir, table_files};
use cruller_isa_model::{Tables, hash, schemas};
use tempfile::TempDir;

/// A copy of `isa/`, with each file's text changed by `edit`, which also gets its path from there.
fn copy_of_tables(edit: impl Fn(&Path, String) -> Vec<u8>) -> TempDir {
    let copy = tempfile::Builder::new()
        .prefix("tablés with spaces")
        .tempdir()
        .unwrap();
    for file in table_files(&isa_dir()) {
        let name = file.strip_prefix(isa_dir()).unwrap();
        let path = copy.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, edit(name, fs::read_to_string(&file).unwrap())).unwrap();
    }
    copy
}

#[test]
fn a_byte_order_mark_and_crlf_change_not_even_the_hash() {
    let copy = copy_of_tables(|_, text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into());
    assert_eq!(hash(copy.path()), Ok(hash(&isa_dir()).unwrap()));
    Tables::load(copy.path()).unwrap();
}

#[test]
fn latin1_comments_tabs_and_no_final_newline_are_read() {
    let copy = copy_of_tables(|_, text| {
        [
            b"# caf\xe9\n",
            text.replace("\n    ", "\n\t").trim_end().as_bytes(),
        ]
        .concat()
    });
    let opcodes = |isa: &Path| {
        format!(
            "{:?}",
            Tables::load(isa)
                .unwrap()
                .instructions
                .union(|set| &set.opcodes)
        )
    };
    assert_eq!(opcodes(copy.path()), opcodes(&isa_dir()));
    assert_ne!(hash(copy.path()), hash(&isa_dir()));
}

#[test]
fn an_unknown_name_is_answered_with_the_nearest() {
    // A file, the text around a name in it, and the name.
    let names = [
        ("platforms.toml", "generation = \"gen75\"", "gen75"),
        ("platforms.toml", "features = [\"llc\"", "llc"),
        ("platforms.toml", "{ L3CNTLREG", "L3CNTLREG"),
        ("platforms.toml", "override.timestamp_hz", "timestamp_hz"),
        ("rules/state.toml", "\"gen75\"", "gen75"),
        ("commands/registers.toml", "\"gen75\"", "gen75"),
        ("api/extensions.toml", "needs = \"fp16\"", "fp16"),
        ("api/queries.toml", "type = \"cl_ulong\"", "cl_ulong"),
        ("api/slots.toml", "(cl_context context", "cl_context"),
        (
            "api/slots.toml",
            "\"CL_INVALID_OPERATION",
            "CL_INVALID_OPERATION",
        ),
    ];
    for (file, around, name) in names {
        let typo = format!("{name}x");
        let copy = copy_of_tables(|path, text| match path == Path::new(file) {
            true => text
                .replacen(around, &around.replace(name, &typo), 1)
                .into(),
            false => text.into(),
        });
        let error = Tables::load(copy.path()).err().expect(around);
        assert!(error.message.contains(&typo) && error.line > 0, "{error}");
        assert!(error.hint.contains(&format!("`{name}`?")), "{error}");
    }
}

/// Judged by Debian's python3-jsonschema, because a schema that is too strict breaks no build: it only annoys.
#[test]
fn each_schema_takes_its_tables_and_refuses_an_unknown_key() {
    const JUDGE: &str = "
import json, sys, jsonschema
for name, schema, table in json.load(open(sys.argv[1])):
    judge = jsonschema.Draft7Validator(schema)
    for error in judge.iter_errors(table):
        print(name, list(error.path), error.message)
    if judge.is_valid(table | {'unknown': 1}):
        print(name, 'may have an unknown key')
";
    let schemas = schemas::all();
    let mut cases = Vec::new();
    for file in table_files(&isa_dir()) {
        let name = file.strip_prefix(isa_dir()).unwrap().to_str().unwrap();
        let table: toml::Table = Source::read(&file).unwrap().parse().unwrap();
        let mut own = schemas.iter().filter(|schema| schema.covers(name));
        cases.push(serde_json::json!([
            name,
            own.next().expect(name).json,
            table
        ]));
        assert!(own.next().is_none(), "{name} has two schemas");
    }
    let input = tempfile::NamedTempFile::new().unwrap();
    fs::write(&input, serde_json::to_vec(&cases).unwrap()).unwrap();
    let output = Command::new("/usr/bin/python3")
        .args(["-c", JUDGE])
        .arg(input.path())
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    assert_eq!(String::from_utf8_lossy(&output.stdout), "");
}
