//! Intel's own driver on the shim. It was proven on silicon, so its right answers vouch for the simulator.

use anyhow::Result;
use cruller_isa_model::rules::OutsideDriver;

use super::driver::{Driver, Known};
use super::{Runner, piglit_cl, variety, workloads};

/// Tests that fail through no fault of the simulator, each with its cause.
pub const KNOWN: &[Known] = &[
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
    let driver = Driver::outside(runner.artefacts(), OutsideDriver::Neo)?;
    for (title, jobs, platforms) in [
        (
            "workloads",
            workloads::jobs()?,
            &["bdw", "skl", "bxt", "glk"][..],
        ),
        ("generated kernels", variety::for_neo(), &["bdw", "skl"]),
        ("piglit program/execute", piglit_cl::jobs()?, &["skl"]),
    ] {
        runner.jobs(&driver, title, platforms, &jobs, KNOWN);
    }
    Ok(())
}
