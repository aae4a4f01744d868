//! The checker beside Oclgrind, on the kernels of `utests/check/`.

use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use anyhow::Result;
use cruller_harness::root;

use super::{Case, Outcome, Runner};

const TIME_LIMIT: Duration = Duration::from_secs(120);
const FILES: [&str; 3] = ["bounds.cl", "races.cl", "unset.cl"];
/// Oclgrind ends in a crash on some kernels with all its checks on, so each is also tried alone.
const OCLGRIND_OPTIONS: [&str; 2] = ["--data-races", "--uninitialized"];

pub fn run(runner: &mut Runner) -> Result<()> {
    let folder = &root().join("utests/check");
    let mut kernels = Vec::new();
    for file in FILES {
        let source = std::fs::read_to_string(folder.join(file))?;
        let names =
            (source.lines()).filter_map(|line| line.strip_prefix("KERNEL(")?.split_once(')'));
        kernels.extend(names.map(|(name, _)| (file, name.to_owned())));
    }
    let artefacts = &runner.artefacts();
    for platform in &runner.platforms(&["skl"]) {
        let oclgrinds = &AtomicUsize::new(0);
        let cases = kernels.iter().map(|(file, name)| {
            Case::new(format!("{file} {name}"), move || {
                let launch = |command: &mut Command| {
                    cruller_harness::run(command.arg(folder.join(file)).arg(name), TIME_LIMIT)
                };
                let mut is_found = false;
                for option in OCLGRIND_OPTIONS {
                    let theirs = launch(
                        Command::new("oclgrind")
                            .arg(option)
                            .arg(folder.join("host.py")),
                    )?;
                    is_found |= theirs.stderr.contains(&format!("Kernel: {name}\n"));
                }
                oclgrinds.fetch_add(is_found.into(), Relaxed);
                let ours = launch(
                    artefacts
                        .on_sim(platform, folder.join("host.py"))
                        .env("CRULLER_CHECK", "1"),
                )?;
                Ok(match ours.stderr.contains(&format!("in kernel `{name}`")) {
                    true => Outcome::Passed,
                    false => Outcome::Failed(ours.to_string()),
                })
            })
        });
        runner.group("mistakes that are found", platform, cases);
        println!("Oclgrind finds {} of them", oclgrinds.load(Relaxed));
    }
    Ok(())
}
