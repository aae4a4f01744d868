//! Finds the files that were built or installed with this command.

use std::path::PathBuf;

use anyhow::{Context, Result};

pub const DRIVER: &str = "libcruller_driver.so";
pub const SHIM: &str = "libcruller_shim.so";

/// Cargo puts everything in one folder. The package and the tarball keep all but the command in `lib/cruller`.
fn find(name: &str) -> Option<PathBuf> {
    let command = std::env::current_exe().ok()?;
    let folder = command.parent()?;
    [
        folder.join(name),
        folder.with_file_name("lib").join("cruller").join(name),
    ]
    .into_iter()
    .find(|path| path.is_file())
}

/// The path of the driver or the shim.
pub fn library(name: &str) -> Result<PathBuf> {
    find(name).with_context(|| {
        format!(
            "{name} is neither beside this command nor in ../lib/cruller. `cargo install` installs no libraries: in a \
             checkout, run `cargo xtask dist` and install the package or unpack the tarball, or use `cargo xtask run`"
        )
    })
}
