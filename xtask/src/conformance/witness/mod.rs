//! Counts how much of what Cruller executes has a witness: an outside driver that executes the same form.

mod passages;
mod record;

use std::time::Duration;

use anyhow::{Result, ensure};
use cruller_harness::root;
use cruller_isa_model::Tables;

use self::passages::Passages;
use self::record::{Kind, Record, Uses};
use super::driver::{Driver, Job};
use super::outside::{EACH_GENERATION, Group};
use super::{Case, Outcome, Runner, beignet, mesa, neo, piglit_cl, variety, vulkan, workloads};

/// The percentage of our instructions that must have a witness.
const GOAL: f64 = 97.0;
/// The forms without a witness, from which `cruller selftest` makes probes.
const LIST: &str = "cli/selftest/forms.tsv";
const TIME_LIMIT: Duration = Duration::from_secs(600);

pub fn run(runner: &mut Runner) -> Result<()> {
    let outside = [neo::groups, mesa::groups, vulkan::groups, beignet::groups];
    let outside = outside.iter().map(|groups| groups());
    let outside = outside.collect::<Result<Vec<_>>>()?;
    let programs = programs()?;
    // These are made to have rare forms, so they add to the list and do not count for the share.
    let generated = ours("generated kernels", variety::for_opencl(), 1);
    let passages = &Passages::load()?;
    for platform in &runner.platforms(EACH_GENERATION) {
        // What an outside driver executes does not change with our compiler, so its records are always kept.
        let theirs = gather(runner, platform, outside.iter().flatten(), true)?;
        let programs = gather(runner, platform, programs.iter(), runner.resumes())?;
        let mut ours = gather(runner, platform, [&generated].into_iter(), runner.resumes())?;
        ours.0.extend(programs.0.clone());
        let comparison = Comparison {
            ours,
            theirs: &theirs,
        };
        println!(
            "{platform}: {} forms have no witness",
            comparison.without_witness().count()
        );
        let programs = Comparison {
            ours: programs,
            theirs: &theirs,
        };
        println!("{platform}: {}", programs.summary());
        let kept = keep_list(platform, &comparison, passages)?;

        let probed = probed_forms(runner, platform);
        let forms = || comparison.without_witness().map(|(form, _)| form);
        let cases = [
            Case::new("share", || {
                let share = programs.share(Kind::Instruction);
                ensure!(share >= GOAL, "{share:.1}% have a witness, not {GOAL}%");
                Ok(Outcome::Passed)
            }),
            Case::new("message-types", || {
                Ok(none_of(comparison.unseen_message_types()))
            }),
            Case::new("sources", || {
                let uncited = forms().filter(|(_, form)| passages.allowing(form).is_none());
                Ok(none_of(uncited.map(|(_, form)| form.as_str())))
            }),
            Case::new("list", || {
                ensure!(
                    kept,
                    "{LIST} is out of date: run this with CRULLER_BLESS=1, and then again"
                );
                Ok(Outcome::Passed)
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

/// Says whether the list has the forms of `platform`'s generation, and writes them there if asked to.
fn keep_list(platform: &str, comparison: &Comparison, passages: &Passages) -> Result<bool> {
    let tables = Tables::load(&root().join("isa"))?;
    let generation = &tables.platforms.platforms[platform].generation;
    let start = &format!("{generation}\t");
    let own = comparison
        .without_witness()
        .map(|((kind, form), Uses { example, .. })| {
            let source = passages.allowing(form).unwrap_or_default();
            format!("{start}{}\t{form}\t{example}\t{source}", kind.name())
        });
    let old = std::fs::read_to_string(root().join(LIST))?;
    let mut lines = Vec::from_iter(
        old.lines()
            .filter(|line| !line.starts_with(start))
            .map(str::to_owned)
            .chain(own),
    );
    lines.sort();
    // The example is whichever instruction ran first.
    let without_example = |line: &str| {
        Vec::from_iter(
            line.split('\t')
                .enumerate()
                .filter(|&(column, _)| column != 3),
        )
        .iter()
        .map(|(_, text)| *text)
        .collect::<String>()
    };
    let is_kept = old
        .lines()
        .map(without_example)
        .eq(lines.iter().map(|line| without_example(line)));
    if !is_kept && std::env::var_os("CRULLER_BLESS").is_some() {
        std::fs::write(root().join(LIST), lines.join("\n") + "\n")?;
    }
    Ok(is_kept)
}

fn ours(title: &'static str, jobs: Vec<Job>, witness_step: usize) -> Group {
    Group {
        driver: None,
        title,
        platforms: EACH_GENERATION,
        jobs,
        known: &[],
        witness_step,
    }
}

/// The programs whose instructions are counted.
fn programs() -> Result<Vec<Group>> {
    Ok(vec![
        ours("workloads", workloads::jobs()?, 1),
        ours("Beignet's tests", beignet::utests()?, 1),
        ours(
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
    command
        .args(["selftest", "--only=checks,kernels,instructions"])
        .current_dir(&folder);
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

struct Comparison<'a> {
    ours: Record,
    theirs: &'a Record,
}

impl Comparison<'_> {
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
            theirs: &record("instruction\tadd (8) <1>:d\t9\te\nmessage\tfence - (1)\t1\tf"),
        };
        assert_eq!(comparison.share(Kind::Instruction), 75.0);
        assert_eq!(
            Vec::from_iter(comparison.unseen_message_types()),
            ["sample surface (8)"]
        );
        let left = comparison.without_witness().map(|((_, form), _)| form);
        assert_eq!(
            Vec::from_iter(left),
            ["add (4) <1>:d", "fence - (8)", "sample surface (8)"]
        );
    }
}
