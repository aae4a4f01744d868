//! Finds the files that were built or installed with this command.

use std::path::PathBuf;

use anyhow::{Context, Result};

/// A shared library, by its two names.
pub struct Library {
    name: &'static str,
    /// `cargo install` takes only programs, so each library is also linked as if it were one.
    as_program: &'static str,
}

pub const DRIVER: Library = Library {
    name: "libcruller_driver.so",
    as_program: "cruller-driver-so",
};
pub const SHIM: Library = Library {
    name: "libcruller_shim.so",
    as_program: "cruller-shim-so",
};

/// Cargo puts everything in one folder. The package and the tarball keep all but the command in `lib/cruller`.
pub fn library(Library { name, as_program }: Library) -> Result<PathBuf> {
    let command = std::env::current_exe().context("cannot tell where this command is")?;
    let folder = command.parent().unwrap_or(&command);
    let places = [
        folder.join(name),
        folder.join(as_program),
        folder.with_file_name("lib").join("cruller").join(name),
    ];
    let found = places.into_iter().find(|path| path.is_file());
    found.with_context(|| {
        format!("{name} is neither beside this command nor in ../lib/cruller: install Cruller again, with all its files")
    })
}
