//! Mesa's Vulkan drivers on the shim: hasvk up to Gen8, and anv on Gen9.

use anyhow::Result;
use cruller_isa_model::rules::OutsideDriver;

use super::outside::{self, Group};
use super::{Runner, variety};

pub fn run(runner: &mut Runner) -> Result<()> {
    outside::run(runner, groups()?)
}

pub fn groups() -> Result<Vec<Group>> {
    Ok(vec![Group {
        driver: Some(OutsideDriver::Mesa),
        title: "generated Vulkan shaders",
        platforms: outside::EACH_GENERATION,
        jobs: variety::for_vulkan()?,
        known: &[],
        witness_step: 1,
    }])
}
