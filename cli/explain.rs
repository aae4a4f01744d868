//! The `--check` and `--profile` options. The driver does the work, and reports on standard error.

use std::process::ExitCode;

#[derive(clap::Args)]
pub struct ExplainOptions {
    /// Report out-of-bounds accesses, reads of unwritten memory, races and divergent barriers, and fail if there are any
    #[arg(long)]
    pub check: bool,
    /// List source lines and instructions by the issue slots that they executed
    #[arg(long)]
    profile: bool,
}

impl ExplainOptions {
    /// What to add to the driver's environment.
    pub fn variables(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        [
            ("CRULLER_CHECK", self.check),
            ("CRULLER_PROFILE", self.profile),
        ]
        .into_iter()
        .filter_map(|(variable, is_on)| is_on.then_some((variable, "1")))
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
