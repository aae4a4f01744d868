//! PyOpenCL's own tests, from Debian's python-pyopencl-doc.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, ensure};
use cruller_harness::{Artefacts, Finished};

use super::{Case, Outcome, Runner};

const FOLDER: &str = "/usr/share/doc/python-pyopencl-doc/examples";
const TIME_LIMIT: Duration = Duration::from_secs(3600);

/// Tests that fail because they are wrong, each with the reason.
const KNOWN: &[(&str, &str)] = &[];

pub fn run(runner: &mut Runner) -> Result<()> {
    let artefacts = runner.artefacts();
    for platform in runner.platforms(&["hsw", "skl"]) {
        let artefacts = &artefacts;
        let platform = platform.as_str();
        let listing = cruller_harness::run(
            pytest(artefacts, platform).arg("--collect-only"),
            TIME_LIMIT,
        )?;
        ensure!(listing.success(), "pytest cannot list the tests: {listing}");
        // One process for each function, with all its parameters: Python takes a second to start.
        let mut functions: Vec<_> = listing.stdout.lines().filter_map(function).collect();
        functions.dedup();
        let cases = functions.into_iter().map(|name| {
            Case::new(name, move || {
                Ok(outcome(
                    name,
                    &cruller_harness::run(pytest(artefacts, platform).arg(name), TIME_LIMIT)?,
                ))
            })
        });
        runner.group("PyOpenCL", platform, cases);
    }
    Ok(())
}

fn pytest(artefacts: &Artefacts, platform: &str) -> Command {
    let mut command = artefacts.on_sim(platform, "/usr/bin/python3");
    command
        .current_dir(Path::new(FOLDER))
        .env("PYOPENCL_NO_CACHE", "1")
        .env("PYTHONDONTWRITEBYTECODE", "1");
    command.args([
        "-m",
        "pytest",
        "-q",
        "-rs",
        "-p",
        "no:cacheprovider",
        "--rootdir=.",
        "--disable-warnings",
    ]);
    command
}

/// `test_array.py::test_pow` of `test_array.py::test_pow[<context factory ...>]`.
fn function(line: &str) -> Option<&str> {
    line.split('[').next().filter(|name| name.contains(".py::"))
}

fn outcome(name: &str, finished: &Finished) -> Outcome {
    let summary = finished.stdout.lines().last().unwrap_or_default();
    match KNOWN.iter().find(|(known, _)| *known == name) {
        Some((_, cause)) if !finished.success() => Outcome::Known((*cause).into()),
        _ if finished.success() && !summary.contains(" passed") => Outcome::Skipped(
            finished
                .stdout
                .lines()
                .find(|line| line.starts_with("SKIPPED"))
                .unwrap_or(summary)
                .into(),
        ),
        _ => Outcome::of(finished),
    }
}
