//! Mesa's Vulkan drivers on the shim: hasvk up to Gen8, and anv on Gen9.

use anyhow::Result;
use cruller_isa_model::rules::OutsideDriver;

use super::driver::Driver;
use super::{Runner, variety};

pub fn run(runner: &mut Runner) -> Result<()> {
    let driver = Driver::outside(runner.artefacts(), OutsideDriver::Mesa)?;
    let platforms = ["ivb", "hsw", "bdw", "skl"];
    let jobs = variety::for_vulkan()?;
    runner.jobs(&driver, "generated Vulkan shaders", &platforms, &jobs, &[]);
    Ok(())
}
