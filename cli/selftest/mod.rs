//! `cruller selftest`: checks that a device computes correctly, and writes a report to attach to a bug.

mod checks;
mod instructions;
mod kernels;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use cruller_client::Input;
use cruller_driver::gpu::{self, Device};
use cruller_driver::{Program, Session};
use cruller_instructions::{Restriction, restricts};
use cruller_platforms::{DISPUTED, RULES_VARIABLE, Rule};

use self::checks::{CHECKS, Check, Trial};
use crate::devices::describe;
use crate::target::DeviceOption;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    device: DeviceOption,
    /// Where to write the report
    #[arg(long, short = 'o', default_value = "cruller-selftest.txt")]
    report: PathBuf,
    /// Run only these parts [default: all]
    #[arg(long, value_enum, value_delimiter = ',')]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// Ordinary kernels, against the CPU
    Checks,
    /// Messages and state that no other driver uses, against the simulator
    Kernels,
    /// Forms of instructions that no other driver uses, against the simulator
    Instructions,
    /// The first two again, without each workaround that the sources disagree about
    Rules,
}

/// Goes to the terminal and to the file line by line, so that it survives a machine that locks up.
struct Report {
    file: File,
    passed: usize,
    failed: usize,
}

impl Report {
    fn write(&mut self, text: &str) -> Result<()> {
        print!("{text}");
        std::io::stdout().flush()?;
        Ok(self.file.write_all(text.as_bytes())?)
    }

    /// Names something before it runs.
    fn announce(&mut self, name: &str) -> Result<()> {
        self.write(&format!("{name:48}"))?;
        // Not every kind of file can be synchronised.
        let _ = self.file.sync_data();
        Ok(())
    }

    /// Says whether the check passed.
    fn check(&mut self, name: &str, check: impl FnOnce() -> Result<()>) -> Result<bool> {
        self.announce(name)?;
        let start = Instant::now();
        let outcome = check();
        let seconds = start.elapsed().as_secs_f32();
        self.passed += usize::from(outcome.is_ok());
        self.failed += usize::from(outcome.is_err());
        self.write(&match &outcome {
            Ok(()) => format!("ok      {seconds:5.2} s\n"),
            Err(error) => format!("{FAILED}  {seconds:5.2} s  {error:#}\n"),
        })?;
        Ok(outcome.is_ok())
    }
}

const FAILED: &str = "FAILED";

/// The device, and a simulator of the same part.
struct Pair<'a> {
    device: &'a Arc<Device>,
    reference: Session,
    report: &'a mut Report,
}

impl Pair<'_> {
    /// Runs each kernel of a binary on both, by its index.
    fn compare(
        &mut self,
        binary: &[u8],
        title: impl Fn(&str) -> String,
        run: impl Fn(&Session, &Program, usize) -> Result<Vec<u8>>,
        judge: impl Fn(usize, &[u8], &[u8]) -> Result<()>,
    ) -> Result<()> {
        let simulated = self.reference.load(binary)?;
        let mut loaded = None;
        for (index, kernel) in simulated.kernels().iter().enumerate() {
            let passed = self.report.check(&title(&kernel.name), || {
                let (session, program) = match &mut loaded {
                    Some(loaded) => loaded,
                    empty => {
                        let session = Session::new(self.device.clone())?;
                        let program = session.load(binary)?;
                        empty.insert((session, program))
                    }
                };
                let expected =
                    run(&self.reference, &simulated, index).context("on the simulator")?;
                judge(index, &run(session, program, index)?, &expected)
            })?;
            // One that hung the GPU must not fail the rest.
            loaded.take_if(|_| !passed);
        }
        Ok(())
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let device = args.device.open(false)?;
    let file = File::create(&args.report)
        .with_context(|| format!("cannot write {}", args.report.display()))?;
    let mut report = Report {
        file,
        passed: 0,
        failed: 0,
    };
    report.write(&heading(&device))?;
    let wants = |part| args.only.is_empty() || args.only.contains(&part);
    for check in CHECKS.iter().filter(|_| wants(Part::Checks)) {
        report.check(check.name, || attempt(&device, check))?;
    }
    let simulator = format!("sim:{:#06x}", device.model().pci_id);
    let pair = &mut Pair {
        device: &device,
        reference: Session::new(gpu::open(&simulator)?)?,
        report: &mut report,
    };
    if wants(Part::Kernels) {
        kernels::run(pair)?;
    }
    if wants(Part::Instructions) {
        instructions::run(pair)?;
    }
    if wants(Part::Rules) {
        let name = device
            .path()
            .map_or(simulator, |path| path.display().to_string());
        try_without_disputed_rules(&device, &name, &mut report)?;
    }
    let Report { passed, failed, .. } = report;
    if passed + failed > 0 {
        report.write(&format!(
            "\n{passed} of {} checks passed\n",
            passed + failed
        ))?;
    }
    println!("The report is in {}", args.report.display());
    Ok(if failed == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Either answer is right, so these count as no checks.
fn try_without_disputed_rules(device: &Device, name: &str, report: &mut Report) -> Result<()> {
    let platform = device.platform();
    let holds = |rule: &&&str| {
        Rule::by_name(rule).is_some_and(|rule| platform.imposes(rule))
            || Restriction::ALL
                .iter()
                .copied()
                .any(|each| each.name() == **rule && restricts(platform, each))
    };
    for rule in DISPUTED.iter().filter(holds) {
        report.announce(&format!("without {rule}"))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args([
            "selftest",
            "--only=checks,kernels",
            "--report=/dev/null",
            "--device",
            name,
        ]);
        let output = command
            .env(RULES_VARIABLE, format!("{},-{rule}", platform.switches()))
            .output()?;
        let text = String::from_utf8_lossy(&output.stdout);
        let failures = Vec::from_iter(
            text.lines()
                .filter_map(|line| Some(line.split_once(FAILED)?.0.trim())),
        );
        report.write(&match (output.status.success(), &failures[..]) {
            (true, _) => "all is still right\n".into(),
            (false, [first, ..]) => format!("needed: {} fail, first {first}\n", failures.len()),
            (false, []) => format!(
                "no answer: {}\n",
                String::from_utf8_lossy(&output.stderr).trim()
            ),
        })?;
    }
    Ok(())
}

/// Each check has a context of its own, so that one which hangs the GPU does not fail the rest.
fn attempt(device: &Arc<Device>, check: &Check) -> Result<()> {
    let session = Session::new(device.clone())?;
    let source = Input::Source {
        name: "selftest.cl".into(),
        text: include_bytes!("kernels.cl").into(),
        headers: Vec::new(),
    };
    let program = session.build(
        source,
        &format!("-D{}", check.name.replace(' ', "_").to_uppercase()),
    )?;
    (check.run)(&Trial {
        device,
        session,
        program,
    })
}

fn heading(device: &Device) -> String {
    let linux =
        std::fs::read_to_string("/proc/sys/kernel/osrelease").unwrap_or_else(|_| "unknown".into());
    let node = match (device.path(), std::env::var_os("CRULLER_SHIM")) {
        (None, _) => "the built-in simulator".into(),
        (Some(_), Some(_)) => "the simulator, through the shim".into(),
        (Some(path), None) => path.display().to_string(),
    };
    let workarounds = Rule::ALL
        .into_iter()
        .filter(|&each| device.platform().imposes(each));
    let workarounds: Vec<_> = workarounds.map(Rule::name).collect();
    format!(
        "Cruller {} self-test\nLinux {}\nOn {node}: {}\n  workarounds {}\n\n",
        env!("CARGO_PKG_VERSION"),
        linux.trim(),
        describe(device),
        workarounds.join(", ")
    )
}
