//! piglit's OpenCL tests, from Debian's package.

mod known;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cruller_harness::Finished;

use super::driver::Job;
use super::{Case, Outcome, Runner};
use crate::build::capture;

pub const PIGLIT: &str = "/usr/lib/x86_64-linux-gnu/piglit";
/// Every so many of the tests that execute kernels are among the programs whose forms are compared.
pub const WITNESS_STEP: usize = 16;
const TIME_LIMIT: Duration = Duration::from_secs(600);

#[derive(Clone, Copy)]
pub enum Group {
    Api,
    Custom,
    Build,
    Execute,
}

/// A program of piglit's, and for its generic tester the file that describes the test.
pub struct Test {
    /// The stem of that file, or else the program's name.
    pub name: String,
    program: PathBuf,
    file: Option<PathBuf>,
}

pub fn run(runner: &mut Runner) -> Result<()> {
    let artefacts = &runner.artefacts();
    for (title, group, platforms) in [
        ("piglit api", Group::Api, &["skl", "hsw"][..]),
        ("piglit custom", Group::Custom, &["skl", "hsw"]),
        ("piglit program/build", Group::Build, &["skl", "hsw"]),
        (
            "piglit program/execute",
            Group::Execute,
            &["skl", "hsw", "ivb", "chv"],
        ),
    ] {
        for platform in &runner.platforms(platforms) {
            let device = capture(&mut artefacts.on_sim(platform, "clinfo"))?;
            let has_generic = device.contains("__opencl_c_generic_address_space");
            let cases = tests(group)?.into_iter().map(|test| {
                Case::new(test.name.clone(), move || {
                    let command = |program: &Path| artefacts.on_sim(platform, program);
                    let outcome = if has_generic && test.name.ends_with("-generic") {
                        let folder = tempfile::tempdir()?;
                        test.for_opencl_3(folder.path())?.run(command)?
                    } else {
                        test.run(command)?
                    };
                    Ok(outcome.excused(known::cause(&test.name)))
                })
            });
            runner.group(title, platform, cases);
        }
    }
    Ok(())
}

/// The tests that execute kernels, as jobs for any driver.
pub fn jobs() -> Result<Vec<Job>> {
    let job = |test: Test| {
        Job::new(test.name.clone(), move |launcher| {
            test.run(|program| launcher.command(program))
        })
    };
    Ok(tests(Group::Execute)?.into_iter().map(job).collect())
}

/// The tests of a group, in the order of their paths.
pub fn tests(group: Group) -> Result<Vec<Test>> {
    let tests = match group {
        Group::Api => programs(&["cl-api-"])?,
        Group::Custom => programs(&["cl-custom-", "cl-program-"])?,
        Group::Build => described(&["tests/cl/program/build"])?,
        Group::Execute => described(&["tests/cl/program/execute", "generated_tests/cl"])?,
    };
    ensure!(!tests.is_empty(), "{PIGLIT} has none of these tests");
    Ok(tests)
}

impl Test {
    /// Runs the test in the environment that `command` gives a program.
    pub fn run(&self, command: impl FnOnce(&Path) -> Command) -> Result<Outcome> {
        let mut command = command(&self.program);
        command
            .args(&self.file)
            .current_dir(PIGLIT)
            .env("PIGLIT_SOURCE_DIR", PIGLIT);
        Ok(outcome(&cruller_harness::run(&mut command, TIME_LIMIT)?))
    }

    /// piglit skips a test of OpenCL C 2.0 unless the device has all of that language, and these tests use only its
    /// generic address space. So a device that has that gets a copy in `folder`, which asks for OpenCL C 3.0.
    fn for_opencl_3(&self, folder: &Path) -> Result<Self> {
        const NEEDS_2: &str = "clc_version_min: 20";
        let source = std::fs::read_to_string(self.file.as_ref().context("it has no file")?)?;
        let copy = folder.join(format!("{}.cl", self.name));
        std::fs::write(
            &copy,
            source.replace(NEEDS_2, "build_options: -cl-std=CL3.0"),
        )?;
        Ok(Self {
            name: self.name.clone(),
            program: self.program.clone(),
            file: Some(copy),
        })
    }
}

/// piglit exits with success after a skip too, so its report decides.
fn outcome(finished: &Finished) -> Outcome {
    let reported = |result| {
        finished
            .stdout
            .lines()
            .any(|line| line == format!(r#"PIGLIT: {{"result": "{result}" }}"#))
    };
    if let Outcome::Failed(_) = Outcome::on_shim(finished) {
        Outcome::Failed(evidence(finished))
    } else if reported("pass") {
        Outcome::Passed
    } else if reported("skip") {
        let reasons = finished
            .stdout
            .lines()
            .filter(|line| line.contains("Skipping") || line.contains("skipping"));
        Outcome::Skipped(reasons.collect::<Vec<_>>().join("\n"))
    } else {
        Outcome::Failed(evidence(finished))
    }
}

/// The output, without the many lines of the subtests that passed.
fn evidence(finished: &Finished) -> String {
    let routine = [
        "> Running",
        "Using kernel",
        "Setting kernel",
        "Running the kernel",
        "Validating",
        " Argument",
        "#",
    ];
    let telling = |line: &&str| {
        !line.is_empty()
            && !line.ends_with(r#""pass"}}"#)
            && !routine.iter().any(|start| line.starts_with(start))
    };
    let lines: Vec<_> = finished
        .stderr
        .lines()
        .chain(finished.stdout.lines())
        .filter(telling)
        .take(40)
        .collect();
    let status = finished
        .status
        .map_or("out of time".into(), |status| status.to_string());
    format!("{status}\n{}", lines.join("\n"))
}

fn tester() -> PathBuf {
    Path::new(PIGLIT).join("bin/cl-program-tester")
}

fn programs(prefixes: &[&str]) -> Result<Vec<Test>> {
    let programs = files(&Path::new(PIGLIT).join("bin"))?
        .into_iter()
        .filter(|program| *program != tester());
    let tests = programs.map(|program| Test {
        name: stem(&program),
        program,
        file: None,
    });
    Ok(tests
        .filter(|test| prefixes.iter().any(|prefix| test.name.starts_with(prefix)))
        .collect())
}

fn described(folders: &[&str]) -> Result<Vec<Test>> {
    let mut tests = Vec::new();
    for folder in folders {
        for file in files(&Path::new(PIGLIT).join(folder))? {
            if matches!(
                file.extension().and_then(OsStr::to_str),
                Some("cl" | "program_test")
            ) {
                tests.push(Test {
                    name: stem(&file),
                    program: tester(),
                    file: Some(file),
                });
            }
        }
    }
    Ok(tests)
}

pub fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// Every file under `folder`, sorted.
pub fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in folder
        .read_dir()
        .with_context(|| format!("cannot read {}", folder.display()))?
    {
        let path = entry?.path();
        if path.is_dir() {
            found.extend(files(&path)?)
        } else {
            found.push(path)
        }
    }
    found.sort();
    Ok(found)
}
