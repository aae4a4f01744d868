//! The driver as a guest in another's process.

mod builds;
mod company;
mod endurance;
mod faults;

use std::path::Path;
use std::process::Command;

use cruller_platforms::Platform;
use cruller_utests::{Finished, Gpu, artefacts, in_child};

const DOUBLE: &str = "kernel void k(global uint *p) { p[get_global_id(0)] *= 2; }";

fn open() -> Gpu {
    Gpu::open(Platform::by_name("skl").unwrap())
}

/// Runs `body` in a process of its own on the simulator, with these variables set as well.
#[track_caller]
fn with(variables: &[(&str, &str)], body: impl FnOnce()) -> Option<Finished> {
    let command = |program: &Path| -> Command {
        let mut command = artefacts().on_sim("skl", program);
        command.envs(variables.iter().copied());
        command
    };
    in_child(command, body)
}

#[track_caller]
fn builds_and_runs(gpu: &Gpu) {
    let buffer = gpu.buffer(&[1u32, 2, 3]);
    gpu.kernel(DOUBLE, "k").run([3], &[&buffer]);
    assert_eq!(buffer.read(), [2, 4, 6]);
}

fn entries(folder: impl AsRef<Path>) -> Vec<std::path::PathBuf> {
    std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect()
}

/// The processes whose parent this one is.
fn children() -> Vec<u32> {
    let own = std::process::id().to_string();
    let child = |folder: &Path| {
        let status = std::fs::read_to_string(folder.join("status")).ok()?;
        let parent = status.lines().find_map(|line| line.strip_prefix("PPid:"))?;
        folder
            .file_name()?
            .to_str()?
            .parse()
            .ok()
            .filter(|_| parent.trim() == own)
    };
    entries("/proc")
        .iter()
        .filter_map(|folder| child(folder))
        .collect()
}

/// Waits for something that another thread or process is about to do.
#[track_caller]
fn eventually(what: &str, done: impl Fn() -> bool) {
    for _ in 0..6000 {
        if done() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    panic!("it never happened that {what}");
}
