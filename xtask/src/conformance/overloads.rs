//! Every overload of the builtin library on every platform. The tests run only a sample of each row.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use cruller_harness::ARTEFACTS_VARIABLE;
use cruller_isa_model::platforms::Platforms;
use cruller_isa_model::source::isa_dir;

use super::{Case, Outcome, Runner};
use crate::build::{cargo, test_program};

const EXHAUSTIVE_VARIABLE: &str = "CRULLER_TEST_EVERY_OVERLOAD";
const TIME_LIMIT: Duration = Duration::from_secs(3600);

pub fn run(runner: &mut Runner) -> Result<()> {
    let program = test_program(cargo().args(["test", "--package=cruller-utests", "--test=e2e"]))?;
    let listing = cruller_harness::run(
        Command::new(&program).args(["builtins::", "--list"]),
        TIME_LIMIT,
    )?;
    let tests: Vec<_> = listing
        .stdout
        .lines()
        .filter_map(|line| line.strip_suffix(": test"))
        .collect();
    ensure!(
        !tests.is_empty(),
        "no test of the builtins was found: {listing}"
    );
    let folders = runner.artefacts().folder_list();

    let table = Platforms::load(&isa_dir())?;
    let all: Vec<_> = table.platforms.keys().map(String::as_str).collect();
    for platform in &runner.platforms(&all) {
        let ran = AtomicUsize::new(0);
        let cases = tests.iter().map(|name| {
            let mut test = Command::new(&program);
            test.args([name, "--exact", "--nocapture"])
                .env(ARTEFACTS_VARIABLE, &folders)
                .env("CRULLER_TEST_PLATFORMS", platform)
                .env(EXHAUSTIVE_VARIABLE, "1");
            let ran = &ran;
            Case::new(*name, move || {
                let finished = cruller_harness::run(&mut test, TIME_LIMIT)?;
                ran.fetch_add(overloads_run(&finished.stdout), Ordering::Relaxed);
                Ok(Outcome::of(&finished))
            })
        });
        runner.group("builtin overloads", platform, cases);
        eprintln!("{} overloads ran on {platform}", ran.into_inner());
    }
    Ok(())
}

/// The sum of a test's lines `ran N overloads`.
fn overloads_run(output: &str) -> usize {
    let count = |line: &str| {
        line.rsplit_once("ran ")?
            .1
            .strip_suffix(" overloads")?
            .parse::<usize>()
            .ok()
    };
    output.lines().filter_map(count).sum()
}
