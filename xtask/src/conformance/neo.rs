//! Intel's own driver on the shim. It was proven on silicon, so its right answers vouch for the simulator.

use std::time::Duration;

use anyhow::Result;
use cruller_harness::root;

use super::piglit_cl::{self, Group};
use super::{Case, Outcome, Runner};

const TIME_LIMIT: Duration = Duration::from_secs(600);

/// piglit tests that fail through no fault of the simulator, each with its cause.
const KNOWN: &[(&str, &str)] = &[
    (
        "amdgcn-f16-inline-immediates",
        "expects a denormal half under -cl-denorms-are-zero, for which Intel's compiler has cr0 flush halves",
    ),
    (
        "calls-struct",
        "Intel's compiler lets a function change its caller's copy of a struct passed by value",
    ),
    (
        "global-offset",
        "Intel's compiler does not check the index of get_global_offset, and reads another register",
    ),
];

pub fn run(runner: &mut Runner) -> Result<()> {
    let artefacts = &runner.artefacts();
    let workloads = root().join("workloads");
    let mut names = Vec::new();
    for entry in workloads.join("kernels").read_dir()? {
        names.extend(
            entry?
                .path()
                .file_stem()
                .map(|stem| stem.to_string_lossy().into_owned()),
        );
    }
    names.sort();

    for platform in &runner.platforms(&["bdw", "skl", "bxt", "glk"]) {
        let cases = names.iter().map(|name| {
            let mut command = artefacts.outside_on_shim(platform, workloads.join("run.py"));
            command.arg(name);
            Case::new(name, move || {
                let finished = cruller_harness::run(&mut command, TIME_LIMIT)?;
                // The script also succeeds when it skips a workload.
                let passed = finished.success() && finished.stdout.contains("1 passed");
                Ok(if passed {
                    Outcome::Passed
                } else {
                    Outcome::Failed(finished.to_string())
                })
            })
        });
        runner.group("Intel's driver: workloads", platform, cases);
    }

    for platform in &runner.platforms(&["skl"]) {
        let cases = piglit_cl::tests(Group::Execute)?.into_iter().map(|test| {
            Case::new(test.name.clone(), move || {
                let outcome = test.run(|program| artefacts.outside_on_shim(platform, program))?;
                Ok(
                    match (outcome, KNOWN.iter().find(|(name, _)| *name == test.name)) {
                        (Outcome::Failed(_), Some((_, cause))) => Outcome::Known((*cause).into()),
                        (outcome, _) => outcome,
                    },
                )
            })
        });
        runner.group("Intel's driver: piglit program/execute", platform, cases);
    }
    Ok(())
}
