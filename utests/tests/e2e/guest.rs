//! The driver as a guest in another's process.

mod builds;
mod callbacks;
mod company;
mod crowds;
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

/// The compiler processes that work for this one.
fn compilers() -> Vec<u32> {
    let arguments = format!("\0--serve\0{}\0", std::process::id());
    let compiler = |folder: &Path| {
        let line = std::fs::read_to_string(folder.join("cmdline")).ok()?;
        let id = folder.file_name()?.to_str()?.parse().ok();
        id.filter(|_| line.ends_with(&arguments))
    };
    let folders = entries("/proc");
    folders.iter().filter_map(|each| compiler(each)).collect()
}

/// Runs `body` in a forked child, and gives the status that `waitpid` has for that.
fn in_fork(body: impl FnOnce()) -> i32 {
    let mut status = -1;
    // SAFETY: the driver's threads are idle, and the child leaves without returning to the harness.
    unsafe {
        let child = libc::fork();
        if child == 0 {
            let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(body));
            libc::_exit(outcome.is_err().into());
        }
        assert_eq!(libc::waitpid(child, &mut status, 0), child);
    }
    status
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
