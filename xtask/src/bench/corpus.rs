//! Saves the launches of installed applications, for `replay.py`.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use cruller_harness::{Artefacts, root};

use super::folder;
use crate::build::execute;
use crate::conformance::programs;

/// Applications choose their kernels by the device, so every driver is given those that this one gets.
const PLATFORM: &str = "skl";

/// The folder that has a folder of launches for each application. Those that are there already are kept.
pub fn capture(artefacts: &Artefacts) -> Result<PathBuf> {
    let corpus = folder().join("corpus");
    let all = programs::CHECKED.iter().chain(&programs::UNCHECKED);
    let missing = Vec::from_iter(all.filter(|program| !corpus.join(program.name).exists()));
    if missing.is_empty() {
        return Ok(corpus);
    }
    programs::install()?;
    let layer = folder().join("capture.so");
    execute(
        Command::new("cc")
            .args(["-O2", "-Wall", "-Werror", "-shared", "-fPIC", "-o"])
            .args([&layer, &root().join("xtask/src/bench/capture.c")]),
    )?;
    fs::create_dir_all(&corpus)?;
    for program in missing {
        eprintln!("capturing {}", program.name);
        let launches = tempfile::tempdir_in(folder())?;
        let with_layer = |command: &mut Command| {
            command
                // The loader in PyOpenCL's wheel does not take the layer.
                .env("LD_PRELOAD", "libOpenCL.so.1")
                .env("OPENCL_LAYERS", &layer)
                .env("CAPTURE_FOLDER", launches.path())
                .env_remove("CRULLER_SIM_STRICT");
        };
        program
            .run(artefacts, PLATFORM, with_layer)
            .context(program.name)?;
        ensure!(
            fs::read_dir(&launches)?.count() > 0,
            "the layer saw no launch of {}",
            program.name
        );
        fs::rename(launches.keep(), corpus.join(program.name))?;
    }
    Ok(corpus)
}
