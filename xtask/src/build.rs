//! Running Cargo and other tools from the top of the tree.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cruller_harness::{Artefacts, root};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    Dev,
    Release,
}

/// Cargo, at the top of the tree.
pub fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
    command.current_dir(root());
    // `cargo run` describes xtask in these. Build scripts that watch them would run again on every other build.
    for (name, _) in std::env::vars_os() {
        if name.to_str().is_some_and(|name| {
            name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
        }) {
            command.env_remove(name);
        }
    }
    command
}

/// The version of LLVM that `CRULLER_LLVM` asks for in place of the default.
pub fn other_llvm() -> Option<String> {
    std::env::var("CRULLER_LLVM")
        .ok()
        .filter(|version| !version.is_empty())
}

/// Cargo's `subcommand`, for packages that include the command, with the features that choose LLVM.
pub fn cargo_with_llvm(subcommand: &str) -> Command {
    let mut command = cargo();
    command.arg(subcommand);
    if let Some(version) = other_llvm() {
        command.args([
            "--no-default-features",
            &format!("--features=cruller/llvm{version}"),
        ]);
    }
    command
}

/// Cargo's output folder.
pub fn target_dir() -> PathBuf {
    std::env::var_os("CARGO_TARGET_DIR")
        .map_or_else(|| root().join("target"), |folder| root().join(folder))
}

/// Runs `command` on this terminal. A failure is an error that names it.
pub fn execute(command: &mut Command) -> Result<()> {
    let status = command
        .status()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    ensure!(
        status.success(),
        "`{}` failed ({status})",
        describe(command)
    );
    Ok(())
}

/// Runs `command` and returns what it printed.
pub fn capture(command: &mut Command) -> Result<String> {
    let output = command
        .output()
        .with_context(|| format!("cannot start {}", command.get_program().display()))?;
    ensure!(
        output.status.success(),
        "`{}` failed: {}",
        describe(command),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words
        .map(|word| word.to_string_lossy())
        .collect::<Vec<_>>()
        .join(" ")
}

/// Builds the command, the compiler, the driver and the shim, unless `CRULLER_ARTEFACTS` says where they are.
pub fn artefacts(profile: Profile) -> Result<Artefacts> {
    if let Some(given) = Artefacts::from_environment() {
        return Ok(given);
    }
    let (name, folder) = match profile {
        Profile::Dev => ("dev", "debug"),
        Profile::Release => ("release", "release"),
    };
    let mut build = cargo_with_llvm("build");
    build.args(["--profile", name]);
    match profile {
        // The same features as the tests get, so that nothing is compiled twice.
        Profile::Dev => build.arg("--workspace"),
        Profile::Release => build.args(PRODUCT),
    };
    execute(&mut build)?;
    Ok(Artefacts::in_folder(target_dir().join(folder)))
}

/// Cargo's arguments that select what is shipped.
pub const PRODUCT: [&str; 3] = [
    "--package=cruller",
    "--package=cruller-driver",
    "--package=cruller-shim",
];

/// Builds the one test program that `test`, a `cargo test` command, selects, and returns its path.
pub fn test_program(test: &mut Command) -> Result<PathBuf> {
    let messages = capture(test.args(["--no-run", "--message-format=json-render-diagnostics"]))?;
    let messages = messages
        .lines()
        .filter_map(|line| serde_json::from_str::<serde_json::Value>(line).ok());
    let mut programs =
        messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from));
    programs.next_back().context("Cargo built no test program")
}
