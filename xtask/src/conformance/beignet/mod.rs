//! Beignet on the shim. It is the only OpenCL driver that ran on Gen7, so there its right answers vouch for the simulator.

mod package;

use std::time::Duration;

use anyhow::Result;
use cruller_isa_model::rules::OutsideDriver;

pub use self::package::Beignet;
use super::driver::{Job, Known};
use super::outside::{self, EACH_GENERATION, GEN7, Group};
use super::{Outcome, Runner, piglit_cl, variety, workloads};

const TIME_LIMIT: Duration = Duration::from_secs(600);

/// Tests that fail through no fault of the simulator, each with its cause.
const KNOWN: &[Known] = &[
    Known {
        jobs: &[],
        symptom: "ASSERTION FAILED",
        cause: "an assertion fails in Beignet's compiler",
    },
    Known {
        jobs: &[],
        symptom: "only a0.0 can hold the descriptor",
        cause: "from Gen8 on, Beignet's fence does not mark its descriptor as an immediate",
    },
    Known {
        jobs: &[],
        symptom: "error: failed in Gen backend",
        cause: "Beignet's compiler gives up",
    },
    Known {
        jobs: &["vload-char-global", "vload-uchar-global"],
        symptom: "char3\" : \"fail",
        cause: "for three bytes Beignet reads four, which pass the end of the surface and so read as zero",
    },
    Known {
        jobs: &["builtin-float-rsqrt-1.0.generated"],
        symptom: "(2 ulps)",
        cause: "Beignet uses the bare instruction, which the manual lets err by 3 ULP",
    },
];

/// Those of Beignet's own tests that reach what the other programs do not: images, sub-groups, printf and odd branches.
const UTESTS: &[&str] = &[
    "compiler_array2",
    "compiler_atomic_functions",
    "compiler_box_blur_image",
    "compiler_bswap",
    "compiler_copy_image",
    "compiler_copy_image1",
    "compiler_copy_image_1d",
    "compiler_copy_image_3d",
    "compiler_fill_image_1d_array",
    "compiler_fill_image_2d_array",
    "compiler_global_constant",
    "compiler_global_memory_barrier",
    "compiler_local_slm1",
    "compiler_long_div",
    "compiler_mixed_pointer",
    "compiler_sub_group_shuffle_int",
    "compiler_subgroup_buffer_block_read_ui4",
    "compiler_subgroup_buffer_block_write_ui4",
    "compiler_subgroup_reduce_add_int",
    "compiler_subgroup_scan_inclusive_max_float",
    "compiler_switch",
    "compiler_unstructured_branch3",
    "test_printf",
];

/// Those whose kernels call a function that only Beignet has.
const OWN_DIALECT: &[&str] = &[
    "compiler_subgroup_image_block_read_ui2",
    "compiler_subgroup_image_block_write_ui2",
];

pub fn run(runner: &mut Runner) -> Result<()> {
    outside::run(runner, groups()?)
}

pub fn groups() -> Result<Vec<Group>> {
    let group = |title, platforms, jobs, witness_step| Group {
        driver: Some(OutsideDriver::Beignet),
        title,
        platforms,
        jobs,
        known: KNOWN,
        witness_step,
    };
    Ok(vec![
        group("workloads", GEN7, workloads::jobs()?, 1),
        group(
            "generated kernels",
            EACH_GENERATION,
            variety::for_beignet(),
            1,
        ),
        group(
            "its own tests",
            GEN7,
            named_utests(&[UTESTS, OWN_DIALECT].concat())?,
            1,
        ),
        group(
            "piglit program/execute",
            GEN7,
            piglit_cl::jobs()?,
            piglit_cl::WITNESS_STEP,
        ),
    ])
}

/// Some of Beignet's own tests, as jobs for any OpenCL driver.
pub fn utests() -> Result<Vec<Job>> {
    named_utests(UTESTS)
}

fn named_utests(names: &[&'static str]) -> Result<Vec<Job>> {
    let beignet = Beignet::unpack()?;
    let job = |name: &'static str| {
        let beignet = beignet.clone();
        Job::new(name, move |launcher| {
            let mut command = launcher.command(beignet.utests());
            // Some leave a picture behind.
            let folder = tempfile::tempdir()?;
            command
                .args(["-c", name])
                .envs(beignet.utest_variables())
                .current_dir(&folder);
            let finished = cruller_harness::run(&mut command, TIME_LIMIT)?;
            // The program's status is 0 whatever happened, and a test that skips counts as passed.
            Ok(if !finished.stdout.contains("\n  pass: 1\n") {
                Outcome::Failed(finished.to_string())
            } else if finished.stdout.contains("Skip!") {
                Outcome::Skipped("the driver lacks an extension that it needs".into())
            } else {
                Outcome::on_shim(&finished)
            })
        })
    };
    Ok(names.iter().copied().map(job).collect())
}
