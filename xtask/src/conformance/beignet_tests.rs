//! Beignet's own tests, on Cruller. They are Debian 11's, or those that the user has built in Beignet's source.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cruller_harness::{Artefacts, Finished};

use super::beignet::Beignet;
use super::piglit_cl::files;
use super::{Case, Outcome, Runner};

const TIME_LIMIT: Duration = Duration::from_secs(1800);
const KERNELS: &str = "OCL_KERNEL_PATH";

/// A function of Beignet's own that some kernels call, with the standard one that means the same.
const SIMD_SIZE: [&str; 2] = ["get_simd_size(", "get_max_sub_group_size("];

/// Tests that are not valid OpenCL: the start of the name, a part of what is printed, and the cause.
const KNOWN: &[(&str, &str, &str)] = &[
    (
        "",
        "unknown build option '-dump-",
        "it passes an option of Beignet's own",
    ),
    (
        "",
        "unknown link option '-dump-",
        "it passes an option of Beignet's own",
    ),
    (
        "get_program_build_info",
        "'-emit-llvm'",
        "it passes an option of clang's own",
    ),
    (
        "compiler_subgroup_image_block_write",
        "no matching function",
        "its kernel writes a read-only image",
    ),
    (
        "image_1D_buffer",
        "forbid the access",
        "its kernel writes an image that was made read-only",
    ),
    (
        "compiler_half_to_ushort_sat",
        "== dst[i]",
        "its kernel converts negative numbers without saturation",
    ),
    (
        "compiler_double_to_half",
        "convert_half",
        "it computes in halves on a device without them",
    ),
    (
        "compiler_half_to_double",
        "convert_half",
        "it computes in halves on a device without them",
    ),
    (
        "get_mem_info",
        "check_result",
        "it wants a host pointer for a buffer that has none",
    ),
    (
        "builtin_kernel_max_global_size",
        "256 * 1024",
        "it wants the limit of one of Beignet's built-in kernels",
    ),
];

struct Tests {
    program: PathBuf,
    variables: Vec<(&'static str, OsString)>,
}

pub fn run(runner: &mut Runner) -> Result<()> {
    let mut tests = Tests::find(runner.path())?;
    let kernels = tempfile::tempdir()?;
    tests.take_portable_kernels(kernels.path())?;
    let tests = &tests;
    let artefacts = &runner.artefacts();
    for platform in &runner.platforms(&["hsw", "skl"]) {
        let listing =
            cruller_harness::run(tests.command(artefacts, platform).arg("-l"), TIME_LIMIT)?;
        let is_name = |line: &&str| {
            !line.is_empty() && line.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
        };
        let names: Vec<_> = listing.stdout.lines().filter(is_name).collect();
        ensure!(!names.is_empty(), "it lists no test: {listing}");
        let cases = names.into_iter().map(|name| {
            Case::new(name, move || {
                // Some leave a picture behind.
                let folder = tempfile::tempdir()?;
                let mut command = tests.command(artefacts, platform);
                command.args(["-c", name]).current_dir(&folder);
                Ok(judge(
                    name,
                    &cruller_harness::run(&mut command, TIME_LIMIT)?,
                ))
            })
        });
        runner.group("Beignet's tests", platform, cases);
    }
    Ok(())
}

impl Tests {
    fn find(source: Option<PathBuf>) -> Result<Self> {
        let Some(source) = source else {
            let beignet = Beignet::unpack()?;
            return Ok(Self {
                program: beignet.utests(),
                variables: beignet.utest_variables(),
            });
        };
        let source = std::path::absolute(source)?;
        let program = source.join("utests/utest_run");
        ensure!(program.exists(), "build {} first", program.display());
        Ok(Self {
            program,
            variables: vec![(KERNELS, source.join("kernels").into())],
        })
    }

    /// Goes over to copies of the kernels in `folder`, which do without [`SIMD_SIZE`].
    fn take_portable_kernels(&mut self, folder: &Path) -> Result<()> {
        let variable = self.variables.iter_mut().find(|(name, _)| *name == KERNELS);
        let (_, path) = variable.context("the kernels have no folder")?;
        let originals = PathBuf::from(std::mem::replace(path, folder.into()));
        for original in files(&originals)? {
            let copy = folder.join(original.strip_prefix(&originals)?);
            fs::create_dir_all(copy.parent().unwrap_or(folder))?;
            match String::from_utf8(fs::read(&original)?) {
                Ok(text) => fs::write(copy, text.replace(SIMD_SIZE[0], SIMD_SIZE[1]))?,
                Err(binary) => fs::write(copy, binary.as_bytes())?,
            }
        }
        Ok(())
    }

    fn command(&self, artefacts: &Artefacts, platform: &str) -> Command {
        let mut command = artefacts.on_sim(platform, &self.program);
        command
            .envs(self.variables.iter().cloned())
            .env("CRULLER_LOG", "1");
        command
    }
}

/// The program's status is 0 whatever happened, and it counts a test that skips as passed.
fn judge(name: &str, finished: &Finished) -> Outcome {
    if finished.success() && finished.stdout.contains("\n  pass: 1\n") {
        let skip = finished.stdout.lines().find(|line| line.contains("Skip"));
        return skip.map_or(Outcome::Passed, |line| Outcome::Skipped(line.trim().into()));
    }
    let evidence = finished.to_string();
    let known = (KNOWN.iter())
        .find(|(start, symptom, _)| name.starts_with(start) && evidence.contains(symptom));
    Outcome::Failed(evidence).excused(known.map(|&(.., cause)| cause))
}
