//! Development tasks. This crate builds without LLVM and without anything generated, so it can set both up.

#![forbid(unsafe_code)]

mod bench;
mod build;
mod checks;
mod conformance;
mod dist;
mod docs;
mod packages;
mod reference;
mod regen;

use std::ffi::OsString;
use std::os::unix::process::CommandExt;
use std::process::Command;

use anyhow::{Context, Result};
use clap::Parser;

use build::Profile;
use packages::Purpose;

/// Development tasks for Cruller.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what the build needs, build in release, and run `cruller`
    #[command(disable_help_flag = true)]
    Run {
        /// Arguments for `cruller`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Install what the tests need, and run every check
    Test(checks::Args),
    /// Rewrite the checked-in files that are generated from the tables
    Regen(regen::Args),
    /// Build the manual
    Docs(docs::Args),
    /// Measure Cruller beside its peers
    Bench(bench::Args),
    /// Run the long suites: outside drivers, outside tests and real applications
    Conformance(conformance::Args),
    /// Make the Debian package and the tarball
    Dist(dist::Args),
}

fn main() -> Result<()> {
    match Task::parse() {
        Task::Run { arguments } => {
            packages::install(Purpose::Build)?;
            let cruller = build::artefacts(Profile::Release)?.command();
            Err(Command::new(&cruller).args(arguments).exec())
                .context(format!("cannot start {}", cruller.display()))
        }
        Task::Test(args) => checks::run(args),
        Task::Regen(args) => regen::run(args),
        Task::Docs(args) => docs::run(args),
        Task::Bench(args) => bench::run(args),
        Task::Conformance(args) => conformance::run(args),
        Task::Dist(args) => dist::run(args),
    }
}
