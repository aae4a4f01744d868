//! Stops the build on a broken table, records the tables' hash for `--version`, and has two of the
//! programs linked as shared libraries.

#![forbid(unsafe_code)]

use cruller_isa_model::source::isa_dir;
use cruller_isa_model::{Tables, hash};

fn main() {
    let exports = concat!(env!("CARGO_MANIFEST_DIR"), "/cli/bin/exports.map");
    for library in ["cruller-driver-so", "cruller-shim-so"] {
        for argument in [
            "-shared",
            "-Xlinker",
            &format!("--version-script={exports}"),
        ] {
            println!("cargo::rustc-link-arg-bin={library}={argument}");
        }
    }
    let isa = isa_dir();
    println!("cargo::rerun-if-changed={}", isa.display());
    match Tables::load(&isa).and_then(|_| hash(&isa)) {
        Ok(hash) => println!("cargo::rustc-env=CRULLER_TABLES_HASH={hash:.16}"),
        Err(error) => error
            .to_string()
            .lines()
            .for_each(|line| println!("cargo::error={line}")),
    }
}
