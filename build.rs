//! Stops the build on a broken table, and records the tables' hash for `--version`.

#![forbid(unsafe_code)]

use cruller_isa_model::source::isa_dir;
use cruller_isa_model::{Tables, hash};

fn main() {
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
