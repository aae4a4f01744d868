//! The programs of `workloads/`, as jobs for any OpenCL driver.

use std::time::Duration;

use anyhow::Result;
use cruller_harness::root;

use super::Outcome;
use super::driver::Job;
use super::piglit_cl::{files, stem};

const TIME_LIMIT: Duration = Duration::from_secs(600);

pub fn jobs() -> Result<Vec<Job>> {
    let kernels = files(&root().join("workloads/kernels"))?;
    Ok(kernels.iter().map(|kernel| job(stem(kernel))).collect())
}

fn job(name: String) -> Job {
    Job::new(name.clone(), move |launcher| {
        let mut command = launcher.command(root().join("workloads/run.py"));
        let finished = cruller_harness::run(command.arg(&name), TIME_LIMIT)?;
        Ok(match finished.stdout.lines().last() {
            Some("1 passed, 0 failed, 0 skipped") => Outcome::on_shim(&finished),
            Some("0 passed, 0 failed, 1 skipped") => {
                Outcome::Skipped("the driver lacks an extension that it needs".into())
            }
            _ => Outcome::Failed(finished.to_string()),
        })
    })
}
