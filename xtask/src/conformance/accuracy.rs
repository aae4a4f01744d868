//! The math functions against MPFR, on many more inputs than the tests take. A whole run updates the manual's table.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Context, Result};
use cruller_harness::{ARTEFACTS_VARIABLE, root};
use cruller_isa_model::builtins::Builtins;
use cruller_isa_model::source::isa_dir;

use super::{Case, Outcome, Runner};
use crate::build::{cargo, test_program};

const INPUTS_VARIABLE: &str = "CRULLER_MATH_INPUTS";
const INPUTS: &str = "100000";
const PLATFORMS: [&str; 1] = ["skl"];
const PAGE: &str = "docs/accuracy.md";
const HEADING: &str = "| Function | half | float | double |\n|---|---|---|---|\n";

/// The worst error and the specification's bound, by function and type.
type Errors = BTreeMap<String, BTreeMap<String, (f64, f64)>>;

pub fn run(runner: &mut Runner) -> Result<()> {
    let builtins = Builtins::load(&isa_dir())?;
    let math = builtins
        .families
        .iter()
        .filter(|family| family.name.starts_with("math_"));
    let names = math
        .flat_map(|family| family.overloads())
        .map(|overload| overload.signature.name.as_str())
        // These have no bound in units of the last place, and a test of their own.
        .filter(|name| !name.starts_with("native_"));
    let names: BTreeSet<_> = names.chain(["divide"]).collect();
    // Unoptimised, the comparing would take longer than MPFR and the simulator together.
    let optimise = "--config=profile.dev.package.cruller-utests.opt-level=1";
    let program =
        test_program(cargo().args(["test", "--package=cruller-utests", "--test=e2e", optimise]))?;
    let folders = runner.artefacts().folder_list();

    let inputs = std::env::var(INPUTS_VARIABLE).unwrap_or_else(|_| INPUTS.into());
    let errors = Mutex::new(Errors::new());
    let platforms = runner.platforms(&PLATFORMS);
    let mut passed = 0;
    for platform in &platforms {
        let cases = names.iter().map(|name| {
            let mut test = std::process::Command::new(&program);
            test.args([
                "math::every_function_is_within_its_bound",
                "--exact",
                "--nocapture",
            ]);
            test.env(ARTEFACTS_VARIABLE, &folders)
                .env("CRULLER_TEST_PLATFORMS", platform);
            test.env("CRULLER_MATH_ONLY", name)
                .env(INPUTS_VARIABLE, &inputs);
            let errors = &errors;
            Case::new(*name, move || {
                let finished = cruller_harness::run(&mut test, Duration::from_secs(1800))?;
                if finished.success() {
                    record(&mut errors.lock().unwrap(), &finished.stdout)?;
                }
                Ok(Outcome::of(&finished))
            })
        });
        passed += runner.group("math accuracy", platform, cases).passed;
    }
    if platforms == PLATFORMS && passed == names.len() * PLATFORMS.len() {
        update_page(&errors.into_inner().unwrap(), &inputs)?;
    }
    Ok(())
}

fn record(errors: &mut Errors, output: &str) -> Result<()> {
    let rows: Vec<_> = output
        .lines()
        .filter_map(|line| line.split_once("worst "))
        .collect();
    anyhow::ensure!(!rows.is_empty(), "the test measured nothing");
    for (_, row) in rows {
        let [name, real, error, bound] = row.split(' ').collect::<Vec<_>>()[..] else {
            anyhow::bail!("bad row: {row}")
        };
        let cell = errors
            .entry(name.into())
            .or_default()
            .entry(real.into())
            .or_insert((0.0, bound.parse()?));
        cell.0 = cell.0.max(error.parse()?);
    }
    Ok(())
}

/// The table ends the page.
fn update_page(errors: &Errors, inputs: &str) -> Result<()> {
    let path = root().join(PAGE);
    let old = fs::read_to_string(&path)?;
    let (prose, _) = old
        .split_once(HEADING)
        .with_context(|| format!("{PAGE} has lost its table"))?;
    let mut page = format!("{prose}{HEADING}");
    for (name, by_type) in errors {
        let cells = ["half", "float", "double"].map(|real| match by_type.get(real) {
            None => String::new(),
            Some((error, bound)) if bound.is_finite() => format!("{error:.2} ({bound})"),
            Some((error, _)) => format!("{error:.2}"),
        });
        page += &format!("| `{name}` | {} |\n", cells.join(" | "));
    }
    page += &format!("\nThis table is from {inputs} seeded inputs for each function and type.\n");
    eprintln!("updated {PAGE}");
    Ok(fs::write(path, page)?)
}
