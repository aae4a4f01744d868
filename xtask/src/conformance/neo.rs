//! Intel's own driver on the shim. It was proven on silicon, so its right answers vouch for the simulator.

use anyhow::Result;
use cruller_isa_model::rules::OutsideDriver;

use super::driver::Known;
use super::outside::{self, Group};
use super::{Runner, beignet, piglit_cl, variety, workloads};

/// Tests that fail through no fault of the simulator, each with its cause.
const KNOWN: &[Known] = &[
    Known {
        jobs: &["amdgcn-f16-inline-immediates"],
        symptom: "Error at",
        cause: "expects a denormal half under -cl-denorms-are-zero, for which Intel's compiler has cr0 flush halves",
    },
    Known {
        jobs: &["calls-struct"],
        symptom: "Error at",
        cause: "Intel's compiler lets a function change its caller's copy of a struct passed by value",
    },
    Known {
        jobs: &["global-offset"],
        symptom: "Error at",
        cause: "Intel's compiler does not check the index of get_global_offset, and reads another register",
    },
];

pub fn run(runner: &mut Runner) -> Result<()> {
    outside::run(runner, groups()?)
}

pub fn groups() -> Result<Vec<Group>> {
    let group = |title, platforms, jobs, witness_step| Group {
        driver: Some(OutsideDriver::Neo),
        title,
        platforms,
        jobs,
        known: KNOWN,
        witness_step,
    };
    let large = &["bdw", "skl"][..];
    Ok(vec![
        group(
            "workloads",
            &["bdw", "skl", "bxt", "glk"],
            workloads::jobs()?,
            1,
        ),
        group("generated kernels", large, variety::for_neo(), 1),
        group("Beignet's tests", large, beignet::utests()?, 1),
        group(
            "piglit program/execute",
            large,
            piglit_cl::jobs()?,
            piglit_cl::WITNESS_STEP,
        ),
    ])
}
