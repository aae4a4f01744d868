//! Mesa's crocus driver on the shim, with piglit's compute shaders: the outside check of Gen7.
//!
//! A test counts only if it fails when the simulator executes nothing. That also rules out Mesa's CPU
//! renderer, with which it would pass either way.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use cruller_harness::{Artefacts, Finished};

use super::piglit_cl::{PIGLIT, files, stem};
use super::{Case, Outcome, Runner};

const TIME_LIMIT: Duration = Duration::from_secs(600);

/// Tests with no `draw` in their script, whose textures Mesa fills by drawing.
const DRAW_UNSEEN: [&str; 2] = ["basic-texelFetch", "multiple-texture-reading"];

pub fn run(runner: &mut Runner) -> Result<()> {
    let artefacts = &runner.artefacts();
    let groups = [
        ("Mesa: hand-written compute shaders", "tests/spec"),
        (
            "Mesa: generated GLSL 4.30 compute shaders",
            "generated_tests/spec/glsl-4.30/execution",
        ),
    ];
    for (title, folder) in groups {
        let tests = compute_tests(&Path::new(PIGLIT).join(folder))?;
        for platform in &runner.platforms(&["ivb", "hsw"]) {
            let cases = tests
                .iter()
                .map(|test| Case::new(name(test), move || judge(artefacts, platform, test)));
            let tally = runner.group(title, platform, cases);
            ensure!(
                tally.total() == 0 || tally.total() > tally.skipped,
                "no test ran on the simulated {platform}"
            );
        }
    }
    Ok(())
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

fn judge(artefacts: &Artefacts, platform: &str, test: &Path) -> Result<Outcome> {
    let run = |execute, strict| {
        let mut command =
            artefacts.outside_on_shim(platform, Path::new(PIGLIT).join("bin/shader_runner"));
        command.arg(test).args(["-auto", "-fbo"]).envs([
            ("CRULLER_SIM_EXECUTE", execute),
            ("CRULLER_SIM_STRICT", strict),
            ("PIGLIT_PLATFORM", "surfaceless_egl"),
            ("MESA_SHADER_CACHE_DISABLE", "true"),
            // Ivy Bridge has compute shaders, but lacks other parts of OpenGL 4.3.
            ("MESA_GL_VERSION_OVERRIDE", "4.3"),
            ("MESA_GLSL_VERSION_OVERRIDE", "430"),
        ]);
        cruller_harness::run(&mut command, TIME_LIMIT)
    };
    let reports = |finished: &Finished, result| {
        finished
            .stdout
            .contains(&format!(r#"{{"result": "{result}" }}"#))
    };
    let finished = run("on", "1")?;
    Ok(if reports(&finished, "skip") {
        Outcome::Skipped("needs what Mesa does not offer on this part".into())
    } else if finished.stderr.contains("cruller shim:") {
        Outcome::Failed(finished.to_string())
    } else if !reports(&finished, "pass")
        && is_approximate(test)
        && reports(&run("on", "0")?, "pass")
    {
        Outcome::Known(
            "passes outside strict mode, whose math instruction errs by more than the test allows"
                .into(),
        )
    } else if !reports(&finished, "pass") {
        Outcome::Failed(finished.to_string())
    } else if reports(&run("off", "1")?, "pass") {
        Outcome::Skipped("passes with nothing executed".into())
    } else {
        Outcome::Passed
    })
}
