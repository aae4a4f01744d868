//! Generated kernels that apply many operations to many types, for any driver. `main.py` checks them with NumPy.

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::Result;
use cruller_harness::root;

use super::Outcome;
use super::driver::Job;
use crate::build::{execute, target_dir};

const TIME_LIMIT: Duration = Duration::from_secs(180);

/// The families of kernels, most of them named for the type of their inputs, in as many groups as there are jobs for each width.
const GROUPS: [(&str, &[&str]); 7] = [
    ("8-bit", &["char", "uchar"]),
    ("16-bit", &["short", "ushort"]),
    ("32-bit", &["int", "uint"]),
    ("64-bit", &["long", "ulong"]),
    ("halves", &["half"]),
    ("floats", &["float", "double"]),
    ("regions", &["regions"]),
];

/// Those that only OpenCL has.
const MEMORY: [(&str, &[&str]); 2] = [("memory", &["memory"]), ("images", &["images"])];

/// What `INTEL_DEBUG` must be for Mesa to choose each width.
const MESA_WIDTHS: [(u32, &str); 3] = [(8, "no16,no32"), (16, "no8,no32"), (32, "do32")];

/// At the widths that the driver chooses.
pub fn for_opencl() -> Vec<Job> {
    jobs("opencl", "any", &[], None)
}

/// Its SIMD32 code is mostly pairs of the instructions of its SIMD16 code.
pub fn for_neo() -> Vec<Job> {
    let at = |width| jobs("opencl", width, &["--sub-group", width], None);
    ["8", "32"].into_iter().flat_map(at).collect()
}

/// Less what Beignet's own code gets wrong:
///
/// - In `ulong_mixed`, `add_sat` overwrites a flag that a later `sel` reads.
/// - Through a pointer into either of two buffers, it sends the wrong registers for qwords, and on Haswell sends
///   atomic operations to the wrong port.
pub fn for_beignet() -> Vec<Job> {
    let arguments = ["--without", "ulong_mixed", "--one-buffer"];
    let widths = [("any", None), ("8", Some(("OCL_SIMD_WIDTH", "8")))];
    (widths.into_iter())
        .flat_map(|(width, variable)| jobs("opencl", width, &arguments, variable))
        .collect()
}

pub fn for_opengl() -> Vec<Job> {
    for_mesa("opengl", &[])
}

pub fn for_vulkan() -> Result<Vec<Job>> {
    let library = target_dir().join("libvariety_vulkan.so");
    execute(
        Command::new("cc")
            .args(["-Wall", "-Werror", "-shared", "-fPIC", "-o"])
            .args([&library, &folder().join("vulkan.c")])
            .arg("-lvulkan"),
    )?;
    Ok(for_mesa(
        "vulkan",
        &["--library", &library.to_string_lossy()],
    ))
}

fn for_mesa(api: &'static str, arguments: &[&str]) -> Vec<Job> {
    let at = |(width, debug): (u32, &'static str)| {
        let variable = Some(("INTEL_DEBUG", debug));
        jobs(api, &width.to_string(), arguments, variable)
    };
    MESA_WIDTHS.into_iter().flat_map(at).collect()
}

fn folder() -> PathBuf {
    root().join("xtask/src/conformance/variety")
}

fn jobs(
    api: &'static str,
    width: &str,
    arguments: &[&str],
    variable: Option<(&'static str, &'static str)>,
) -> Vec<Job> {
    let job = |(group, types): (&str, &'static [&str])| {
        let arguments: Vec<_> = arguments.iter().map(|&word| word.to_owned()).collect();
        Job::new(format!("{api}-{group}-simd-{width}"), move |launcher| {
            // Only the simulator writes this, so it rules out a driver that computes on the CPU.
            let statistics = tempfile::NamedTempFile::new()?;
            let mut command = launcher.command(folder().join("main.py"));
            command
                .arg(api)
                .args(types)
                .args(&arguments)
                .envs(variable)
                .env("CRULLER_SIM_STATS", statistics.path());
            let finished = cruller_harness::run(&mut command, TIME_LIMIT)?;
            Ok(
                if finished.stdout.ends_with("\n0 of 0 results are wrong\n") {
                    Outcome::Skipped("the driver has none of these types".into())
                } else if statistics.as_file().metadata()?.len() == 0 {
                    Outcome::Failed(format!("nothing ran on the simulator: {finished}"))
                } else {
                    Outcome::on_shim(&finished)
                },
            )
        })
    };
    let memory = MEMORY.into_iter().filter(|_| api == "opencl");
    GROUPS.into_iter().chain(memory).map(job).collect()
}
