//! Runs an outside driver's jobs in strict mode, and keeps a record of the forms that each executed.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use cruller_isa_model::rules::OutsideDriver;

use super::driver::{Driver, Job, Known, Launcher};
use super::{Case, Outcome, Runner};
use crate::build::target_dir;

/// One platform of each generation.
pub const EACH_GENERATION: &[&str] = &["ivb", "hsw", "bdw", "skl"];
pub const GEN7: &[&str] = &["ivb", "hsw"];

/// Jobs that one driver is given.
pub struct Group {
    /// `None` for Cruller.
    pub driver: Option<OutsideDriver>,
    pub title: &'static str,
    pub platforms: &'static [&'static str],
    pub jobs: Vec<Job>,
    pub known: &'static [Known],
    /// The suite `witness` counts on every so many of the jobs.
    pub witness_step: usize,
}

/// Runs each of `groups` on its platforms.
pub fn run(runner: &mut Runner, groups: Vec<Group>) -> Result<()> {
    for group in groups {
        for platform in runner.platforms(group.platforms) {
            group.run(runner, &platform, group.jobs.iter(), runner.resumes())?;
        }
    }
    Ok(())
}

impl Group {
    pub fn witnesses(&self) -> impl Iterator<Item = &Job> {
        self.jobs.iter().step_by(self.witness_step)
    }

    /// With `resume`, a job that has a record is not run again, and counts as it did then.
    pub fn run<'a>(
        &self,
        runner: &mut Runner,
        platform: &str,
        jobs: impl Iterator<Item = &'a Job>,
        resume: bool,
    ) -> Result<()> {
        let driver = match self.driver {
            Some(outside) => Driver::outside(runner.artefacts(), outside)?,
            None => Driver::cruller(runner.artefacts()),
        };
        let launcher = &driver.on(platform);
        let cases = jobs.map(|job| {
            Case::new(&job.name, move || {
                let record = self.record(platform, job);
                match record.outcome().filter(|_| resume) {
                    Some(earlier) => Ok(earlier),
                    None => record.make(launcher, |launcher| job.run(launcher, self.known)),
                }
            })
        });
        let title = format!("{}: {}", driver.title(), self.title);
        runner.group(&title, platform, cases);
        Ok(())
    }

    pub fn record(&self, platform: &str, job: &Job) -> JobRecord {
        let driver = self.driver.map_or("Cruller", OutsideDriver::title);
        let mut folder = target_dir().join("witness");
        for name in [platform, driver, self.title, &job.name] {
            folder.push(name.replace([' ', '/', '\''], "-").to_lowercase());
        }
        JobRecord(folder)
    }
}

/// The folder that says how a job last ended. It has one file, or none after a failure.
pub struct JobRecord(PathBuf);

impl JobRecord {
    const FORMS: &str = "forms.tsv";
    const KNOWN: &str = "known.txt";
    const SKIPPED: &str = "skipped.txt";

    /// What the simulator's recorder wrote. Only a run that computed the right answers has it.
    pub fn forms(&self) -> PathBuf {
        self.0.join(Self::FORMS)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let read = |name| fs::read_to_string(self.0.join(name)).ok();
        (self.forms().exists().then_some(Outcome::Passed))
            .or_else(|| read(Self::KNOWN).map(Outcome::Known))
            .or_else(|| read(Self::SKIPPED).map(Outcome::Skipped))
    }

    fn make(
        &self,
        launcher: &Launcher,
        job: impl FnOnce(&Launcher) -> Result<Outcome>,
    ) -> Result<Outcome> {
        self.keep(|forms| job(&launcher.clone().with("CRULLER_SIM_WITNESS", forms)))
    }

    /// Replaces the record by that of `job`, which is told where to write its forms.
    fn keep(&self, job: impl FnOnce(&Path) -> Result<Outcome>) -> Result<Outcome> {
        if self.0.exists() {
            fs::remove_dir_all(&self.0)?;
        }
        fs::create_dir_all(&self.0)?;
        let forms = tempfile::NamedTempFile::new_in(&self.0)?;
        let outcome = job(forms.path())?;
        match &outcome {
            Outcome::Passed => drop(forms.persist(self.forms())?),
            Outcome::Known(cause) => fs::write(self.0.join(Self::KNOWN), cause)?,
            Outcome::Skipped(reason) => fs::write(self.0.join(Self::SKIPPED), reason)?,
            Outcome::Failed(_) => {}
        }
        Ok(outcome)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_job_that_passed_last_time_bears_witness() {
        let folder = tempfile::tempdir().unwrap();
        let record = JobRecord(folder.path().join("job"));
        let end = |outcome| {
            let job = |forms: &Path| Ok(fs::write(forms, "form").map(|()| outcome)?);
            record.keep(job).unwrap();
            (record.outcome(), fs::read_to_string(record.forms()).ok())
        };
        assert!(
            matches!(end(Outcome::Passed), (Some(Outcome::Passed), Some(text)) if text == "form")
        );
        assert!(matches!(end(Outcome::Failed("wrong".into())), (None, None)));
        let known = end(Outcome::Known("its own".into()));
        assert!(matches!(known, (Some(Outcome::Known(cause)), None) if cause == "its own"));
    }
}
