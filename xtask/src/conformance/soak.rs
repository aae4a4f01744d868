//! The long forms of the driver's endurance tests.

use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use cruller_harness::{ARTEFACTS_VARIABLE, root};

use super::{Case, Outcome, Runner};

const TESTS: [&str; 2] = [
    "eight_threads_last_a_minute",
    "memory_is_flat_over_100_000_launches",
];
/// Includes building the tests.
const TIME_LIMIT: Duration = Duration::from_secs(3600);

pub fn run(runner: &mut Runner) -> Result<()> {
    let artefacts = runner.artefacts();
    let folders = [artefacts.driver(), artefacts.compiler()].map(|file| file.with_file_name(""));
    let folders = std::env::join_paths(folders)?;
    let cases = TESTS.map(|name| {
        let mut command = Command::new(env!("CARGO"));
        command
            .current_dir(root())
            .env(ARTEFACTS_VARIABLE, &folders);
        command.args([
            "test",
            "--package",
            "cruller-utests",
            "--test",
            "e2e",
            "--",
            "--ignored",
            name,
        ]);
        Case::new(name, move || {
            let finished = cruller_harness::run(&mut command, TIME_LIMIT)?;
            // A name that matches no test is a success to Cargo.
            let ran = finished.stdout.contains("1 passed");
            Ok(if ran {
                Outcome::of(&finished)
            } else {
                Outcome::Failed(finished.to_string())
            })
        })
    });
    runner.group("soak", "skl", cases);
    Ok(())
}
