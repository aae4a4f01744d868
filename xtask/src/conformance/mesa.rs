//! Mesa's OpenGL driver for Gen7 on the shim, crocus, with piglit's compute shaders and generated ones.
//!
//! A test of piglit's counts only if it fails when the simulator executes nothing. That also rules out Mesa's CPU
//! renderer, with which it would pass either way.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use cruller_harness::Finished;
use cruller_isa_model::rules::OutsideDriver;

use super::driver::{Job, Launcher};
use super::outside::{self, GEN7, Group};
use super::piglit_cl::{PIGLIT, files, stem};
use super::{Outcome, Runner, variety};

const TIME_LIMIT: Duration = Duration::from_secs(600);

/// Tests with no `draw` in their script, whose textures Mesa fills by drawing.
const DRAW_UNSEEN: [&str; 2] = ["basic-texelFetch", "multiple-texture-reading"];

/// Of the generated tests, which differ little, every so many bear witness.
const WITNESS_STEP: usize = 64;

pub fn run(runner: &mut Runner) -> Result<()> {
    outside::run(runner, groups()?)
}

pub fn groups() -> Result<Vec<Group>> {
    let group = |title, platforms, jobs, witness_step| Group {
        driver: Some(OutsideDriver::Mesa),
        title,
        platforms,
        jobs,
        known: &[],
        witness_step,
    };
    let generated = jobs("generated_tests/spec/glsl-4.30/execution")?;
    Ok(vec![
        group("hand-written compute shaders", GEN7, jobs("tests/spec")?, 1),
        group(
            "generated GLSL 4.30 compute shaders",
            GEN7,
            generated,
            WITNESS_STEP,
        ),
        group("generated kernels", GEN7, variety::for_opengl(), 1),
    ])
}

fn jobs(folder: &str) -> Result<Vec<Job>> {
    let tests = compute_tests(&Path::new(PIGLIT).join(folder))?;
    ensure!(!tests.is_empty(), "{PIGLIT}/{folder} has no compute test");
    let job = |test: PathBuf| Job::new(name(&test), move |launcher| judge(launcher, &test));
    Ok(tests.into_iter().map(job).collect())
}

/// The tests under `folder` that dispatch a compute shader and draw nothing.
fn compute_tests(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut tests = Vec::new();
    for file in files(folder)?
        .into_iter()
        .filter(|file| file.extension().is_some_and(|end| end == "shader_test"))
    {
        let text = String::from_utf8_lossy(&std::fs::read(&file)?).into_owned();
        let script = text.split_once("[test]").map_or("", |(_, script)| script);
        let does = |command| {
            script
                .lines()
                .any(|line| line.trim_start().starts_with(command))
        };
        if does("compute") && !does("draw") && !DRAW_UNSEEN.contains(&stem(&file).as_str()) {
            tests.push(file);
        }
    }
    Ok(tests)
}

/// Stems repeat between extensions, so the name starts with the extension's folder.
fn name(test: &Path) -> String {
    let extension = test
        .iter()
        .skip_while(|folder| *folder != "spec")
        .nth(1)
        .unwrap_or_default();
    format!("{}/{}", extension.display(), stem(test))
}

/// Whether the test is of a function that Mesa builds on the `math` instruction's sine and cosine.
fn is_approximate(test: &Path) -> bool {
    matches!(stem(test).split('-').nth(1), Some("sin" | "cos" | "tan"))
}

fn judge(launcher: &Launcher, test: &Path) -> Result<Outcome> {
    let run = |variables: &[(&str, &str)]| {
        let mut command = launcher.command(Path::new(PIGLIT).join("bin/shader_runner"));
        command
            .arg(test)
            .args(["-auto", "-fbo"])
            .envs(variables.iter().copied());
        cruller_harness::run(&mut command, TIME_LIMIT)
    };
    let reports = |finished: &Finished, result| {
        finished
            .stdout
            .contains(&format!(r#"{{"result": "{result}" }}"#))
    };
    let finished = run(&[])?;
    Ok(if reports(&finished, "skip") {
        Outcome::Skipped("needs what Mesa does not offer on this part".into())
    } else if finished.stderr.contains("cruller shim:") {
        Outcome::Failed(finished.to_string())
    } else if !reports(&finished, "pass")
        && is_approximate(test)
        && reports(&run(&[("CRULLER_SIM_STRICT", "0")])?, "pass")
    {
        Outcome::Known(
            "passes outside strict mode, whose math instruction errs by more than the test allows"
                .into(),
        )
    } else if !reports(&finished, "pass") {
        Outcome::Failed(finished.to_string())
    } else if reports(&run(&[("CRULLER_SIM_EXECUTE", "off")])?, "pass") {
        Outcome::Skipped("passes with nothing executed".into())
    } else {
        Outcome::Passed
    })
}
