//! `cruller selftest`: checks that a device computes correctly, and writes a report to attach to a bug.

mod checks;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Context, Result};
use cruller_client::Input;
use cruller_driver::Session;
use cruller_driver::gpu::Device;
use cruller_platforms::Rule;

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
}

/// Goes to the terminal and to the file line by line, so that it survives a machine that locks up.
struct Report(File);

impl Report {
    fn write(&mut self, text: &str) -> Result<()> {
        print!("{text}");
        std::io::stdout().flush()?;
        self.0.write_all(text.as_bytes())?;
        // Not every kind of file can be synchronised.
        let _ = self.0.sync_data();
        Ok(())
    }
}

pub fn run(args: Args) -> Result<ExitCode> {
    let device = args.device.open(false)?;
    let file = File::create(&args.report)
        .with_context(|| format!("cannot write {}", args.report.display()))?;
    let mut report = Report(file);
    report.write(&heading(&device))?;

    let mut failed = 0;
    for check in CHECKS {
        report.write(&format!("{:16}", check.name))?;
        let start = Instant::now();
        let outcome = attempt(&device, check);
        let seconds = start.elapsed().as_secs_f32();
        failed += usize::from(outcome.is_err());
        report.write(&match outcome {
            Ok(()) => format!("ok      {seconds:5.2} s\n"),
            Err(error) => format!("FAILED  {seconds:5.2} s  {error:#}\n"),
        })?;
    }
    report.write(&format!(
        "\n{} of {} checks passed\n",
        CHECKS.len() - failed,
        CHECKS.len()
    ))?;
    println!("The report is in {}", args.report.display());
    Ok(if failed == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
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
