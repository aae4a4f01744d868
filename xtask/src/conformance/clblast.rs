//! CLBlast's own tests, from Debian's clblast-tests, which compare each routine with a BLAS on the CPU.

use std::time::Duration;

use anyhow::Result;

use super::{Case, Outcome, Runner};

const ROUTINES: [&str; 6] = ["axpy", "dot", "nrm2", "ger", "gemv", "gemm"];
const TIME_LIMIT: Duration = Duration::from_secs(3600);

pub fn run(runner: &mut Runner) -> Result<()> {
    for platform in runner.platforms(&["hsw", "skl"]) {
        let cases = ROUTINES.map(|routine| {
            let mut command = runner
                .artefacts()
                .on_sim(&platform, format!("clblast_test_x{routine}"));
            Case::new(routine, move || {
                let finished = cruller_harness::run(&mut command, TIME_LIMIT)?;
                // The program also succeeds when it has skipped everything.
                let ran = passed(&finished.stdout) > 0;
                Ok(if ran {
                    Outcome::of(&finished)
                } else {
                    Outcome::Failed(finished.to_string())
                })
            })
        });
        runner.group("CLBlast", &platform, cases);
    }
    Ok(())
}

/// The sum of the lines such as `   36 test(s) passed`.
fn passed(output: &str) -> u32 {
    output
        .lines()
        .filter_map(|line| {
            line.trim()
                .strip_suffix(" test(s) passed")?
                .parse::<u32>()
                .ok()
        })
        .sum()
}
