//! `cargo xtask test`: every check that a change must pass.

use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use cruller_harness::root;

use crate::build::{Profile, artefacts, cargo, cargo_with_llvm, execute, target_dir};
use crate::packages::{self, Purpose};

#[derive(clap::Args)]
pub struct Args {
    /// The checks to run [default: all]
    checks: Vec<Check>,
}

/// In the order they run: the quick ones first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Check {
    Format,
    Generated,
    Licences,
    Python,
    Tests,
    Clippy,
}

/// Debian 12 has no ruff, so both linters come from PyPI.
const PYTHON_LINTERS: [&str; 2] = ["ruff==0.14.0", "mypy==1.18.2"];

pub fn run(args: Args) -> Result<()> {
    packages::install(Purpose::Test)?;
    let chosen = Check::value_variants()
        .iter()
        .filter(|check| args.checks.is_empty() || args.checks.contains(check));
    let mut summary = String::new();
    let mut failures = 0;
    for check in chosen {
        eprintln!("== {check:?}");
        let start = Instant::now();
        let result = check
            .run()
            .inspect_err(|error| eprintln!("error: {error:#}"));
        failures += usize::from(result.is_err());
        let verdict = if result.is_ok() { "passed" } else { "FAILED" };
        summary += &format!(
            "{:10} {verdict} in {} s\n",
            format!("{check:?}"),
            start.elapsed().as_secs()
        );
    }
    print!("\n{summary}");
    ensure!(failures == 0, "{failures} of the checks failed");
    Ok(())
}

impl Check {
    fn run(self) -> Result<()> {
        match self {
            Self::Format => execute(cargo().args(["fmt", "--all", "--check"])),
            Self::Generated => {
                execute(Command::new(std::env::current_exe()?).args(["regen", "--check"]))
            }
            Self::Licences => crate::dist::licences::check(),
            Self::Python => {
                let tools = python_linters()?;
                execute(
                    Command::new(tools.join("ruff"))
                        .arg("check")
                        .current_dir(root()),
                )?;
                execute(Command::new(tools.join("mypy")).current_dir(root()))
            }
            Self::Tests => {
                // The end-to-end tests load the driver and the shim, which `cargo test` alone does not build.
                artefacts(Profile::Dev)?;
                execute(cargo_with_llvm("test").args(["--workspace", "--no-fail-fast"]))
            }
            Self::Clippy => execute(cargo_with_llvm("clippy").args([
                "--workspace",
                "--all-targets",
                "--",
                "-D",
                "warnings",
            ])),
        }
    }
}

/// The `bin` folder of a virtual environment that has the linters, and sees Debian's NumPy.
fn python_linters() -> Result<PathBuf> {
    let environment = target_dir().join("python-linters");
    let tools = environment.join("bin");
    if !tools.join("pip").exists() {
        execute(
            Command::new("/usr/bin/python3")
                .args(["-m", "venv", "--system-site-packages"])
                .arg(&environment),
        )?;
    }
    execute(
        Command::new(tools.join("pip"))
            .args(["install", "--quiet"])
            .args(PYTHON_LINTERS),
    )?;
    Ok(tools)
}
