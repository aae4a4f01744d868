//! Runs the programs whose forms are compared, and keeps the records of the outside drivers.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cruller_isa_model::rules::OutsideDriver;

use super::record::Record;
use crate::build::target_dir;
use crate::conformance::driver::{Driver, Job, Known, Launcher};
use crate::conformance::{
    Case, Outcome, Runner, beignet, mesa, neo, piglit_cl, variety, workloads,
};

/// Every so many of piglit's kernel tests are run.
const PIGLIT_STEP: usize = 16;
/// Of piglit's hand-written compute shaders, those whose names have one of these are run.
const MESA_TESTS: [&str; 4] = ["atomic", "barrier", "large-group", "multiple-workgroups"];
/// Intel's driver has no older parts.
const NEO_GENERATIONS: [&str; 2] = ["gen8", "gen9"];

pub fn folder() -> PathBuf {
    target_dir().join("witness")
}

/// The OpenCL programs that others wrote, or that are measured.
fn programs() -> Result<Vec<Job>> {
    let mut jobs = workloads::jobs()?;
    jobs.extend(piglit_cl::jobs()?.into_iter().step_by(PIGLIT_STEP));
    jobs.extend(beignet::utests()?);
    Ok(jobs)
}

/// What the outside drivers execute on `platform`. Only the jobs that have no record yet are run.
pub fn theirs(runner: &mut Runner, platform: &str, generation: &str) -> Result<Record> {
    let mut shaders = mesa::hand_written()?;
    shaders.retain(|job| MESA_TESTS.iter().any(|part| job.name.contains(part)));
    shaders.extend(variety::for_opengl());
    shaders.extend(variety::for_vulkan()?);
    let mut drivers = vec![(OutsideDriver::Mesa, shaders, &[][..])];
    // The programs go to Intel's driver where it runs, and elsewhere to Beignet.
    let mut for_beignet = variety::for_beignet();
    if NEO_GENERATIONS.contains(&generation) {
        let jobs = programs()?.into_iter().chain(variety::for_neo()).collect();
        drivers.push((OutsideDriver::Neo, jobs, neo::KNOWN));
    } else {
        for_beignet.extend(programs()?);
    }
    drivers.push((OutsideDriver::Beignet, for_beignet, beignet::KNOWN));
    let mut record = Record::default();
    for (outside, jobs, known) in drivers {
        let driver = Driver::outside(runner.artefacts(), outside)?;
        // What a driver executes does not depend on the rules. Its own suite holds it to them.
        let launcher = driver.on(platform).with("CRULLER_SIM_STRICT", "0");
        let folder = folder()
            .join(platform)
            .join(format!("{outside:?}").to_lowercase());
        let title = format!("witness: {}", driver.title());
        gather(
            runner,
            &title,
            &launcher,
            &jobs,
            known,
            &folder,
            &mut record,
        )?;
    }
    Ok(record)
}

/// What Cruller executes on `platform`, which is gathered anew each time.
pub fn ours(runner: &mut Runner, platform: &str) -> Result<Record> {
    let folder = folder().join(platform).join("cruller");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let launcher = Driver::cruller(runner.artefacts()).on(platform);
    let mut record = Record::default();
    let title = "witness: Cruller";
    gather(
        runner,
        title,
        &launcher,
        &programs()?,
        &[],
        &folder,
        &mut record,
    )?;
    Ok(record)
}

/// Runs those of `jobs` that `folder` has no record of, and adds the records of all to `record`.
fn gather(
    runner: &mut Runner,
    title: &str,
    launcher: &Launcher,
    jobs: &[Job],
    known: &[Known],
    folder: &Path,
    record: &mut Record,
) -> Result<()> {
    fs::create_dir_all(folder)?;
    let file = |job: &Job| folder.join(format!("{}.tsv", job.name.replace('/', "-")));
    let cases = jobs.iter().filter(|job| !file(job).exists()).map(|job| {
        Case::new(&job.name, move || {
            let written = tempfile::NamedTempFile::new_in(folder)?;
            let launcher = launcher.clone().with("CRULLER_SIM_WITNESS", written.path());
            let outcome = job.run(&launcher, known)?;
            match outcome {
                Outcome::Passed => drop(written.persist(file(job))?),
                Outcome::Failed(_) => {}
                // Only a run that computed the right answers bears witness.
                Outcome::Known(_) | Outcome::Skipped(_) => fs::write(file(job), "")?,
            }
            Ok(outcome)
        })
    });
    runner.group(title, launcher.platform, cases);
    jobs.iter().try_for_each(|job| record.read(&file(job)))
}
