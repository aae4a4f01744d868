//! Counts how much of what Cruller executes has a witness.

mod record;

use anyhow::Result;

use super::outside::{EACH_GENERATION, Group};
use super::{Runner, beignet, piglit_cl, variety, workloads};

pub fn run(runner: &mut Runner) -> Result<()> {
    for platform in &runner.platforms(EACH_GENERATION) {
        for group in ours()? {
            group.run(runner, platform, group.witnesses(), runner.resumes())?;
        }
    }
    Ok(())
}

/// The programs whose forms are counted.
fn ours() -> Result<Vec<Group>> {
    let group = |title, jobs, witness_step| Group {
        driver: None,
        title,
        platforms: EACH_GENERATION,
        jobs,
        known: &[],
        witness_step,
    };
    Ok(vec![
        group("workloads", workloads::jobs()?, 1),
        group("generated kernels", variety::for_opencl(), 1),
        group("Beignet's tests", beignet::utests()?, 1),
        group(
            "piglit program/execute",
            piglit_cl::jobs()?,
            piglit_cl::WITNESS_STEP,
        ),
    ])
}
