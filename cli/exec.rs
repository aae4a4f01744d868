//! `cruller exec`: runs a program on Cruller.

use std::env;
use std::ffi::OsString;
use std::io::{self, ErrorKind};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};

use crate::explain::{self, ExplainOptions};
use crate::install;
use crate::target::{DEVICE_VARIABLE, DeviceOption, parse_model};

const VENDORS_VARIABLE: &str = "OCL_ICD_VENDORS";

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    device: DeviceOption,
    /// Show the program a simulated render node. OCL_ICD_VENDORS, if set, picks the driver
    #[arg(long, value_name = "PLATFORM", value_parser = parse_model, conflicts_with = "device")]
    shim: Option<String>,
    #[command(flatten)]
    explain: ExplainOptions,
    /// The program and its arguments
    #[arg(required = true, trailing_var_arg = true, value_hint = clap::ValueHint::CommandWithArguments)]
    command: Vec<OsString>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let mut command = Command::new(&args.command[0]);
    command
        .args(&args.command[1..])
        .env_remove(DEVICE_VARIABLE)
        .envs(args.explain.prepare()?);
    if args.shim.is_none() || env::var_os(VENDORS_VARIABLE).is_none_or(|vendors| vendors.is_empty())
    {
        // The first is for ocl-icd. Khronos's loader, which wheels bundle, finds no folder of that name and so
        // none of the system's drivers, and takes the second.
        let driver = install::library(install::DRIVER)?;
        command.envs([VENDORS_VARIABLE, "OCL_ICD_FILENAMES"].map(|name| (name, &driver)));
    } else if args.explain.needs_simulator() {
        let is_ours = env::var(VENDORS_VARIABLE).is_ok_and(|vendors| vendors.contains("cruller"));
        ensure!(
            is_ours,
            "--check and --profile need Cruller's driver, and {VENDORS_VARIABLE} picks another"
        );
    }
    if let Some(platform) = args.shim {
        preload(&mut command, &install::library(install::SHIM)?);
        command.env("CRULLER_SHIM", platform);
    } else if let Some(device) = args.device.choose(args.explain.needs_simulator())? {
        command.env(DEVICE_VARIABLE, device);
    }
    if args.explain.check {
        run_checked(&mut command)
    } else {
        Ok(cannot_run(command.exec(), &command))
    }
}

/// Outlives the program, to count the lines that the driver logged: one for each problem.
fn run_checked(command: &mut Command) -> Result<ExitCode> {
    let log = tempfile::NamedTempFile::with_prefix("cruller-check-")?;
    let mark = tempfile::NamedTempFile::with_prefix("cruller-check-")?;
    command.env("CRULLER_CHECK_MARK", mark.path());
    let status = match command.env("CRULLER_CHECK_LOG", log.path()).status() {
        Ok(status) => status,
        Err(error) => return Ok(cannot_run(error, command)),
    };
    if mark.as_file().metadata()?.len() == 0 {
        eprint!("{}", cruller_driver::diagnose::NOTHING_CHECKED);
    }
    let verdict = explain::verdict(
        std::fs::read(log.path())?
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count(),
    );
    Ok(
        match status.code().or(status.signal().map(|signal| 128 + signal)) {
            None | Some(0) => verdict,
            Some(code) => ExitCode::from(code as u8),
        },
    )
}

/// Gives the status that a shell would.
fn cannot_run(error: io::Error, command: &Command) -> ExitCode {
    eprintln!(
        "error: cannot run {}: {error}",
        command.get_program().display()
    );
    ExitCode::from(if error.kind() == ErrorKind::NotFound {
        127
    } else {
        126
    })
}

fn preload(command: &mut Command, library: &Path) {
    match (library.parent(), library.file_name()) {
        // A space ends a name in LD_PRELOAD, and nothing escapes it. The search path may have one.
        (Some(folder), Some(name)) if folder.as_os_str().as_bytes().contains(&b' ') => {
            prepend(command, "LD_LIBRARY_PATH", folder.into());
            prepend(command, "LD_PRELOAD", name.into());
        }
        _ => prepend(command, "LD_PRELOAD", library.into()),
    }
}

fn prepend(command: &mut Command, variable: &str, mut list: OsString) {
    if let Some(rest) = env::var_os(variable).filter(|rest| !rest.is_empty()) {
        list.push(":");
        list.push(rest);
    }
    command.env(variable, list);
}
