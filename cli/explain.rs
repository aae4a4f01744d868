//! The options that check, profile and time a run. The driver does the work, and reports on standard error.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("watch").multiple(true).args(["check", "profile"]))]
pub struct ExplainOptions {
    /// Report bad accesses, values that were never set, races, divergent barriers and failed calls, and fail if there are any
    #[arg(long)]
    pub check: bool,
    /// List kernels, source lines and instructions by the issue slots that they executed
    #[arg(long)]
    profile: bool,
    /// Check or profile only the kernels with these names, in which * stands for any text
    #[arg(long, value_name = "NAMES", requires = "watch")]
    only: Vec<String>,
    /// Leave out the reports whose first line matches a line of this file
    #[arg(long, value_name = "FILE", requires = "check")]
    suppress: Option<PathBuf>,
    /// Print so many reports, and only count the rest [default: 100]
    #[arg(long, value_name = "N", requires = "check")]
    max_reports: Option<usize>,
    /// Also write the problems and the profiles to this file
    #[arg(long, value_name = "FILE", requires = "watch")]
    json: Option<PathBuf>,
    /// Write the times of launches and transfers to this file, as a trace that Perfetto opens
    #[arg(long, value_name = "FILE")]
    timeline: Option<PathBuf>,
}

impl ExplainOptions {
    /// Starts the files that the driver adds to, and gives what its environment needs.
    pub fn prepare(&self) -> Result<Vec<(&'static str, OsString)>> {
        // The program may change its folder.
        let absolute = |path: &Path| std::path::absolute(path).map(OsString::from);
        let input = |path: &PathBuf| {
            let checked = std::fs::read_to_string(path).and_then(|_| absolute(path));
            checked.with_context(|| format!("cannot read {}", path.display()))
        };
        let output = |path: &PathBuf| {
            let started = cruller_driver::diagnose::start_json(path).and_then(|()| absolute(path));
            started.with_context(|| format!("cannot write {}", path.display()))
        };
        let variables = [
            ("CRULLER_CHECK", self.check.then(|| "1".into())),
            ("CRULLER_PROFILE", self.profile.then(|| "1".into())),
            (
                "CRULLER_ONLY",
                (!self.only.is_empty()).then(|| self.only.join(",").into()),
            ),
            (
                "CRULLER_CHECK_SUPPRESS",
                self.suppress.as_ref().map(input).transpose()?,
            ),
            (
                "CRULLER_CHECK_MAX",
                self.max_reports.map(|most| most.to_string().into()),
            ),
            ("CRULLER_JSON", self.json.as_ref().map(output).transpose()?),
            (
                "CRULLER_TIMELINE",
                self.timeline.as_ref().map(output).transpose()?,
            ),
        ];
        Ok((variables.into_iter())
            .filter_map(|(name, value)| Some((name, value?)))
            .collect())
    }

    pub fn needs_simulator(&self) -> bool {
        self.check || self.profile
    }
}

/// The status of a run that did not otherwise fail.
pub fn verdict(problems: usize) -> ExitCode {
    match problems {
        0 => return ExitCode::SUCCESS,
        1 => eprintln!("cruller: 1 problem found"),
        _ => eprintln!("cruller: {problems} problems found"),
    }
    ExitCode::FAILURE
}
