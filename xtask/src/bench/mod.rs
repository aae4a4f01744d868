//! Measures Cruller beside its peers. Every ratio is ours over theirs, so lower is better.

mod chart;
mod enqueue;
mod rows;

use std::ffi::OsStr;
use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use cruller_harness::{Artefacts, OutsideDriver, POCL_ICD, root};

use self::rows::Rows;
use crate::build::{self, Profile};
use crate::packages::{self, Purpose};

const PYTHON: &str = "/usr/bin/python3";
const OCLGRIND_ICD: &str = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";
const COUNTS: [&str; 4] = ["slots", "sends", "lines", "cycles"];

#[derive(clap::Args)]
pub struct Args {
    /// What to measure [default: all]
    measures: Vec<Measure>,
    /// One that Intel's driver supports
    #[arg(long, default_value = "skl")]
    platform: String,
    #[arg(long, default_value = "all", value_parser = ["all", "workloads", "applications"])]
    set: String,
    /// Only the workloads whose name has this in it; may be repeated
    #[arg(long)]
    filter: Vec<String>,
    /// Multiplies the work-items for `speed`
    #[arg(long, default_value_t = 8)]
    scale: u32,
    /// Take the peers' figures from the last run with the same arguments, as while tuning
    #[arg(long)]
    reuse_peers: bool,
    /// Draw the ratios of `code` into this SVG file
    #[arg(long, value_name = "FILE")]
    chart: Option<std::path::PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Measure {
    /// What our machine code executes, over what Intel's does on the same simulator
    Code,
    /// What our code executes on Haswell, which has no peer, over what it does on the platform
    Haswell,
    /// Time to build with no cache, over Intel's driver
    Build,
    /// Time to run on the simulator, over Oclgrind and PoCL
    Speed,
    /// Time to run under `--check`, over Oclgrind with the same checks
    Check,
    /// Time to run in strict mode, over the fast mode
    Strict,
    /// Host time to set arguments and enqueue on the shim, over Intel's driver
    Enqueue,
}

struct Bench {
    args: Args,
    artefacts: Artefacts,
    /// Each figure's name and value, and its target if it has one.
    summary: Vec<(String, f64, Option<f64>)>,
}

pub fn run(args: Args) -> Result<()> {
    packages::install(Purpose::Conformance)?;
    let measures = if args.measures.is_empty() {
        Measure::value_variants().into()
    } else {
        args.measures.clone()
    };
    let mut bench = Bench {
        args,
        artefacts: build::artefacts(Profile::Release)?,
        summary: Vec::new(),
    };
    fs::create_dir_all(folder())?;
    for measure in measures {
        match measure {
            Measure::Code => bench.code(),
            Measure::Haswell => bench.haswell(),
            Measure::Build => bench.build(),
            Measure::Speed => bench.speed(),
            Measure::Check => bench.check(),
            Measure::Strict => bench.strict(),
            Measure::Enqueue => bench.enqueue(),
        }?;
    }
    println!("\n{:32}{:>10}{:>10}", "figure", "value", "target");
    for (name, value, target) in &bench.summary {
        let verdict = target.map(|target| {
            format!(
                "{target:10.4}  {}",
                if *value <= target { "met" } else { "MISSED" }
            )
        });
        println!("{name:32}{value:10.4}{}", verdict.unwrap_or_default());
    }
    Ok(())
}

/// Where each run's raw figures are left, as JSON lines.
fn folder() -> std::path::PathBuf {
    build::target_dir().join("bench")
}

fn without_strict_mode(mut command: Command) -> Command {
    command.env_remove("CRULLER_SIM_STRICT");
    command
}

impl Bench {
    fn code(&mut self) -> Result<()> {
        let ours = self.count("code-cruller", self.on_cruller(&self.args.platform), false)?;
        let theirs = self.count("code-intel", self.on_intel(PYTHON), true)?;
        for (key, ratios) in
            COUNTS
                .iter()
                .zip(ours.compare(&theirs, "Intel's compiler", &COUNTS)?)
        {
            self.note(key, ratios.mean, Some(1.0));
            self.note(
                &format!("{key}, worst kernel"),
                ratios.worst,
                (*key == "slots").then_some(1.3),
            );
        }
        if let Some(file) = &self.args.chart {
            fs::write(file, chart::draw(&ours, &theirs, &COUNTS)?)?;
        }
        let spills = ours.extra_spills(&theirs);
        spills
            .iter()
            .for_each(|name| println!("{name} uses scratch space, and Intel's code does not"));
        self.note("kernels with extra scratch", spills.len() as f64, Some(0.0));
        Ok(())
    }

    fn haswell(&mut self) -> Result<()> {
        let haswell = self.count("haswell-cruller", self.on_cruller("hsw"), false)?;
        let newer = self.count("code-cruller", self.on_cruller(&self.args.platform), false)?;
        let title = format!("hsw over {}", self.args.platform);
        for (key, ratios) in COUNTS.iter().zip(haswell.compare(&newer, &title, &COUNTS)?) {
            self.note(&format!("{key}, {title}"), ratios.mean, None);
        }
        Ok(())
    }

    fn build(&mut self) -> Result<()> {
        let ours = self.suite(
            "build-cruller",
            self.on_cruller(&self.args.platform),
            &[],
            false,
        )?;
        let theirs = self.suite("build-intel", self.on_intel(PYTHON), &[], true)?;
        self.note(
            "build time",
            ours.compare(&theirs, "Intel's driver", &["build_ms"])?[0].mean,
            Some(0.2),
        );
        Ok(())
    }

    fn speed(&mut self) -> Result<()> {
        let scale = self.args.scale.to_string();
        let flags = |repeat| ["--scale", &scale, "--repeat", repeat];
        let ours = self.suite(
            "speed-cruller",
            self.on_cruller(&self.args.platform),
            &flags("3"),
            false,
        )?;
        for (peer, icd, repeat, target) in [
            ("Oclgrind", OCLGRIND_ICD, "1", Some(1.0 / 150.0)),
            ("PoCL", POCL_ICD, "3", None),
        ] {
            let mut command = Command::new(PYTHON);
            command
                .env("OCL_ICD_VENDORS", icd)
                .env("POCL_KERNEL_CACHE", "0");
            let theirs = self.suite(
                &format!("speed{scale}-{peer}"),
                command,
                &flags(repeat),
                true,
            )?;
            self.note(
                &format!("run time, over {peer}"),
                ours.compare(&theirs, peer, &["run_ms"])?[0].mean,
                target,
            );
        }
        Ok(())
    }

    fn check(&mut self) -> Result<()> {
        let mut ours = self.on_cruller(&self.args.platform);
        ours.env("CRULLER_CHECK", "1");
        let ours = self.suite("check-cruller", ours, &[], false)?;
        let mut theirs = Command::new("oclgrind");
        theirs.args(["--data-races", "--uninitialized", PYTHON]);
        let theirs = self.suite("check-Oclgrind", theirs, &[], true)?;
        let ratios = &ours.compare(&theirs, "Oclgrind", &["run_ms"])?[0];
        self.note("checking, over Oclgrind", ratios.mean, Some(1.0 / 30.0));
        self.note("checking, worst kernel", ratios.worst, None);
        Ok(())
    }

    fn strict(&mut self) -> Result<()> {
        let flags = ["--scale", &self.args.scale.to_string(), "--repeat", "3"];
        let fast = self.suite(
            "speed-cruller",
            self.on_cruller(&self.args.platform),
            &flags,
            false,
        )?;
        let mut strict = self.on_cruller(&self.args.platform);
        strict.env("CRULLER_SIM_STRICT", "1");
        let strict = self.suite("speed-strict", strict, &flags, false)?;
        let ratios = &strict.compare(&fast, "the fast mode", &["run_ms"])?[0];
        self.note("strict mode, over fast", ratios.mean, Some(3.0));
        Ok(())
    }

    fn note(&mut self, name: &str, value: f64, target: Option<f64>) {
        self.summary.push((name.into(), value, target));
    }

    fn on_cruller(&self, platform: &str) -> Command {
        without_strict_mode(self.artefacts.on_sim(platform, PYTHON))
    }

    fn on_intel(&self, program: impl AsRef<OsStr>) -> Command {
        without_strict_mode(self.artefacts.outside_on_shim(
            OutsideDriver::Neo,
            &self.args.platform,
            program,
        ))
    }

    fn count(&self, label: &str, mut python: Command, is_peer: bool) -> Result<Rows> {
        let scratch = tempfile::tempdir()?;
        python.env("CRULLER_SIM_STATS", scratch.path().join("stats"));
        self.suite(label, python, &[], is_peer)
    }

    fn suite(
        &self,
        label: &str,
        mut python: Command,
        flags: &[&str],
        is_peer: bool,
    ) -> Result<Rows> {
        let Args {
            platform,
            set,
            filter,
            reuse_peers,
            ..
        } = &self.args;
        python
            .arg(root().join("xtask/src/bench/suite.py"))
            .args(["--set", set])
            .args(flags)
            .args(filter);
        let label = [label, platform, set]
            .into_iter()
            .chain(filter.iter().map(String::as_str))
            .collect::<Vec<_>>();
        self.rows(&label.join("-"), python, is_peer && *reuse_peers)
    }

    fn rows(&self, label: &str, mut command: Command, reuse: bool) -> Result<Rows> {
        let file = folder().join(format!("{label}.jsonl"));
        if let Some(rows) = fs::read_to_string(&file)
            .ok()
            .filter(|_| reuse)
            .and_then(|text| Rows::parse(&text).ok())
        {
            return Ok(rows);
        }
        eprintln!("measuring {label}");
        let output = command.stderr(Stdio::inherit()).output()?;
        ensure!(
            output.status.success(),
            "{label} failed ({})",
            output.status
        );
        fs::write(&file, &output.stdout)?;
        Rows::parse(&String::from_utf8_lossy(&output.stdout)).with_context(|| label.to_owned())
    }
}
