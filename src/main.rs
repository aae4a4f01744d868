//! The `cruller` command.

mod exec;
mod install;
mod target;

use std::process::ExitCode;

use clap::Parser;

/// OpenCL for Intel's Gen7 to Gen9 GPUs: driver, compiler and simulator.
#[derive(Parser)]
#[command(name = "cruller", version)]
enum Cli {
    /// Run a program with Cruller as its only OpenCL platform
    Exec(exec::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse() {
        Cli::Exec(args) => exec::run(args),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}
