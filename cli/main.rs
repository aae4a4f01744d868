//! The `cruller` command.

mod assembly;
mod compile;
mod devices;
mod exec;
mod explain;
mod files;
mod inspect;
mod install;
mod run;
mod selftest;
mod target;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser};

const VERSION: &str = concat!(
    env!("CARGO_PKG_VERSION"),
    " (tables ",
    env!("CRULLER_TABLES_HASH"),
    ")"
);

/// OpenCL for Intel's Gen7 to Gen9 GPUs: driver, compiler and simulator
#[derive(Parser)]
#[command(name = "cruller", version = VERSION)]
enum Cli {
    /// Run a program with Cruller as its only OpenCL platform
    Exec(exec::Args),
    /// Build one kernel, run it, and print or save its results
    Run(run::Args),
    /// Compile OpenCL C, SPIR or SPIR-V for a platform
    Compile(compile::Args),
    /// Assemble text in the syntax of Intel's iga64
    As(assembly::AssembleArgs),
    /// Disassemble machine code or a program binary
    Dis(assembly::DisassembleArgs),
    /// Describe a program binary
    Inspect(inspect::Args),
    /// List the GPUs, and say why one cannot be used
    Devices(devices::Args),
    /// Check that a device computes correctly, and write a report
    Selftest(selftest::Args),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    ManPages { folder: PathBuf },
}

impl Cli {
    fn run(self) -> Result<ExitCode> {
        match self {
            Self::Exec(args) => return exec::run(args),
            Self::Run(args) => return run::run(args),
            Self::Devices(args) => return devices::run(args),
            Self::Selftest(args) => return selftest::run(args),
            Self::Compile(args) => compile::run(args)?,
            Self::As(args) => assembly::assemble(args)?,
            Self::Dis(args) => assembly::disassemble(args)?,
            Self::Inspect(args) => inspect::run(args)?,
            Self::Completions { shell } => {
                clap_complete::generate(
                    shell,
                    &mut Self::command(),
                    "cruller",
                    &mut std::io::stdout(),
                );
            }
            Self::ManPages { folder } => clap_mangen::generate_to(Self::command(), folder)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

fn main() -> ExitCode {
    // Rust ignores this signal, which would make `cruller dis ... | head` end in a panic.
    // SAFETY: the default action runs no code of ours.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_DFL) };
    let mut words = Vec::from_iter(std::env::args_os());
    if words.get(1).is_some_and(|command| command == "run") {
        words = words.into_iter().map(run::shield_negative).collect();
    }
    Cli::parse_from(words).run().unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
