//! What a launch costs the host, and what is sent for it, beside Intel's driver on the shim.

use std::fs;
use std::process::Command;

use anyhow::Result;
use cruller_harness::root;
use serde_json::json;

use super::rows::Rows;
use super::{Bench, folder};
use crate::build;

const TIMES: [&str; 3] = ["caller_us", "process_us", "switches"];
const COUNTS: [&str; 3] = ["commands", "flushes", "ioctls"];
const NAMES: [&str; 6] = [
    "calling thread",
    "all threads",
    "context switches",
    "commands",
    "PIPE_CONTROLs",
    "ioctls",
];

impl Bench {
    pub(super) fn enqueue(&mut self) -> Result<()> {
        let program = folder().join("enqueue");
        build::execute(
            Command::new("cc")
                .arg("-O2")
                .arg(root().join("xtask/src/bench/enqueue.c"))
                .arg("-o")
                .arg(&program)
                .args(["-lOpenCL", "-lm"]),
        )?;
        let idle = |mut command: Command| {
            command.env("CRULLER_SIM_EXECUTE", "off");
            command
        };
        let ours = || {
            idle(super::without_strict_mode(
                self.artefacts.on_shim(&self.args.platform, &program),
            ))
        };
        let theirs = || idle(self.on_intel(&program));

        let our_times = self.rows("enqueue-cruller", ours(), false)?;
        let their_times = self.rows("enqueue-intel", theirs(), false)?;
        let mut ratios = our_times.compare(&their_times, "Intel's driver", &TIMES)?;
        let our_counts = self.sent("stream-cruller", ours())?;
        let their_counts = self.sent("stream-intel", theirs())?;
        ratios.extend(our_counts.compare(&their_counts, "For each launch", &COUNTS)?);
        for (name, ratio) in NAMES.iter().zip(ratios) {
            self.note(&format!("enqueue, {name}"), ratio.mean, Some(1.0));
        }
        Ok(())
    }

    /// Counts in the simulator's logs what one stream of launches sends, start-up included.
    fn sent(&self, label: &str, mut command: Command) -> Result<Rows> {
        let scratch = tempfile::tempdir()?;
        let [batches, trace] = ["batches", "trace"].map(|name| scratch.path().join(name));
        command
            .arg("--one-stream")
            .env("CRULLER_SIM_BATCH_LOG", &batches)
            .env("CRULLER_SIM_TRACE", &trace)
            // On the host's clock, writing the logs would count as the kernel's own time.
            .env("CRULLER_SIM_CLOCK", "1000000000");
        let launches = self.rows(label, command, false)?;
        let launches = launches.figure("enqueue", "launches")?;
        let share = |log, is_counted: fn(&str) -> bool| -> Result<f64> {
            let text = fs::read_to_string(log)?;
            Ok(text.lines().filter(|line| is_counted(line)).count() as f64 / launches)
        };
        let is_command = |line: &str| {
            !line.starts_with(|first: char| first.is_lowercase()) && !line.starts_with("MI_NOOP")
        };
        let row = json!({
            "name": "stream",
            "result": "passed",
            "commands": share(&batches, is_command)?,
            "flushes": share(&batches, |line| line.starts_with("PIPE_CONTROL"))?,
            "ioctls": share(&trace, |line| line.starts_with("ioctl"))?,
        });
        Rows::parse(&row.to_string())
    }
}
