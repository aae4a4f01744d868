//! Counts how much of what Cruller executes has a witness: an outside driver that executes the same form.

mod record;

use std::fmt::Write;
use std::time::Duration;

use anyhow::{Result, ensure};

use self::record::{Kind, Record, Uses};
use super::driver::Driver;
use super::outside::{EACH_GENERATION, Group};
use super::{Case, Outcome, Runner, beignet, mesa, neo, piglit_cl, variety, vulkan, workloads};
use crate::build::target_dir;

/// The percentage of our instructions that must have a witness.
const GOAL: f64 = 97.0;
const TIME_LIMIT: Duration = Duration::from_secs(600);

pub fn run(runner: &mut Runner) -> Result<()> {
    let outside = [neo::groups, mesa::groups, vulkan::groups, beignet::groups];
    let outside = outside.iter().map(|groups| groups());
    let outside = outside.collect::<Result<Vec<_>>>()?;
    let ours = ours()?;
    for platform in &runner.platforms(EACH_GENERATION) {
        // What an outside driver executes does not change with our compiler, so its records are always kept.
        let theirs = gather(runner, platform, outside.iter().flatten(), true)?;
        let ours = gather(runner, platform, ours.iter(), runner.resumes())?;
        let comparison = Comparison { ours, theirs };
        let list = target_dir().join(format!("witness/{platform}.tsv"));
        std::fs::write(&list, comparison.list())?;
        println!("{platform}: {}", comparison.summary());
        println!("The forms without a witness are in {}", list.display());

        let probed = probed_forms(runner, platform);
        let forms = || comparison.without_witness().map(|(form, _)| form);
        let cases = [
            Case::new("share", || {
                let share = comparison.share(Kind::Instruction);
                ensure!(share >= GOAL, "{share:.1}% have a witness, not {GOAL}%");
                Ok(Outcome::Passed)
            }),
            Case::new("message-types", || {
                Ok(none_of(comparison.unseen_message_types()))
            }),
            Case::new("probes", || {
                let probed = probed?;
                let unprobed = forms().filter(|(kind, form)| !probed.has(*kind, form));
                Ok(none_of(unprobed.map(|(_, form)| form.as_str())))
            }),
        ];
        runner.group("witnesses", platform, cases);
    }
    Ok(())
}

/// The programs whose forms are counted.
fn ours() -> Result<Vec<Group>> {
    let group = |title, jobs, witness_step| Group {
        driver: None,
        title,
        platforms: EACH_GENERATION,
        jobs,
        known: &[],
        witness_step,
    };
    Ok(vec![
        group("workloads", workloads::jobs()?, 1),
        group("generated kernels", variety::for_opencl(), 1),
        group("Beignet's tests", beignet::utests()?, 1),
        group(
            "piglit program/execute",
            piglit_cl::jobs()?,
            piglit_cl::WITNESS_STEP,
        ),
    ])
}

/// Runs the witnesses of those `groups` that are for `platform`, and adds up the forms of those that passed.
fn gather<'a>(
    runner: &mut Runner,
    platform: &str,
    groups: impl Iterator<Item = &'a Group>,
    resume: bool,
) -> Result<Record> {
    let mut record = Record::default();
    for group in groups.filter(|group| group.platforms.contains(&platform)) {
        group.run(runner, platform, group.witnesses(), resume)?;
        for job in group.witnesses() {
            record.read(&group.record(platform, job).forms())?;
        }
    }
    Ok(record)
}

/// What `cruller selftest` executes.
fn probed_forms(runner: &Runner, platform: &str) -> Result<Record> {
    let folder = tempfile::tempdir()?;
    let forms = folder.path().join("forms");
    let launcher = Driver::cruller(runner.artefacts()).on(platform);
    let mut command = launcher.command(runner.artefacts().command());
    command.arg("selftest").current_dir(&folder);
    // The probes of disputed rules break them on purpose.
    command.env("CRULLER_SIM_STRICT", "0");
    let finished = cruller_harness::run(command.env("CRULLER_SIM_WITNESS", &forms), TIME_LIMIT)?;
    ensure!(finished.success(), "{finished}");
    let mut record = Record::default();
    record.read(&forms)?;
    Ok(record)
}

/// Fails with the `culprits`, if there are any.
fn none_of<'a>(culprits: impl Iterator<Item = &'a str>) -> Outcome {
    match Vec::from_iter(culprits) {
        culprits if culprits.is_empty() => Outcome::Passed,
        culprits => Outcome::Failed(culprits.join("\n")),
    }
}

struct Comparison {
    ours: Record,
    theirs: Record,
}

impl Comparison {
    fn without_witness(&self) -> impl Iterator<Item = (&(Kind, String), &Uses)> {
        (self.ours.0.iter()).filter(|((kind, form), _)| !self.theirs.has(*kind, form))
    }

    /// The percentage that has a witness: of the instructions or messages in our code, or of our state's values.
    fn share(&self, kind: Kind) -> f64 {
        let mut all = 0;
        let mut witnessed = 0;
        for (form, uses) in self.ours.of(kind) {
            let weight = if kind == Kind::State { 1 } else { uses.count };
            all += weight;
            witnessed += weight * usize::from(self.theirs.has(kind, form));
        }
        100.0 * witnessed as f64 / all.max(1) as f64
    }

    /// Our messages of a type that no outside driver sends in any form.
    fn unseen_message_types(&self) -> impl Iterator<Item = &str> {
        fn kind(form: &str) -> Option<&str> {
            form.split(' ').next()
        }
        let forms = self.ours.of(Kind::Message).map(|(form, _)| form);
        forms.filter(|ours| {
            let mut theirs = self.theirs.of(Kind::Message);
            !theirs.any(|(theirs, _)| kind(theirs) == kind(ours))
        })
    }

    fn summary(&self) -> String {
        let part = |kind: Kind| {
            let left = self.without_witness().filter(|((own, _), _)| *own == kind);
            format!(
                "{} {:.1}% ({} of {} forms have no witness)",
                kind.name(),
                self.share(kind),
                left.count(),
                self.ours.of(kind).count()
            )
        };
        Kind::ALL.map(part).join(", ")
    }

    /// In the columns of the simulator's record.
    fn list(&self) -> String {
        let mut text = String::new();
        for ((kind, form), Uses { count, example }) in self.without_witness() {
            _ = writeln!(text, "{}\t{form}\t{count}\t{example}", kind.name());
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_count_by_their_number_and_signs_do_not_count() {
        let record = |text| {
            let mut record = Record::default();
            record.add(text).unwrap();
            record
        };
        let comparison = Comparison {
            ours: record(
                "instruction\tadd (8) <1>:ud\t3\ta\ninstruction\tadd (4) <1>:d\t1\tb\n\
                 message\tfence - (8)\t1\tc\nmessage\tsample surface (8)\t1\td",
            ),
            theirs: record("instruction\tadd (8) <1>:d\t9\te\nmessage\tfence - (1)\t1\tf"),
        };
        assert_eq!(comparison.share(Kind::Instruction), 75.0);
        assert_eq!(
            Vec::from_iter(comparison.unseen_message_types()),
            ["sample surface (8)"]
        );
        assert!(
            comparison
                .list()
                .starts_with("instruction\tadd (4) <1>:d\t1\tb\nmessage")
        );
    }
}
