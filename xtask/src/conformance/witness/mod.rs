//! Counts how much of what Cruller executes has a witness.

mod gather;
mod record;

use anyhow::Result;
use cruller_harness::root;
use cruller_isa_model::Tables;

use super::Runner;

pub fn run(runner: &mut Runner) -> Result<()> {
    let tables = Tables::load(&root().join("isa"))?;
    for platform in &runner.platforms(&["ivb", "hsw", "bdw", "skl"]) {
        let generation = &tables.platforms.platforms[platform].generation;
        gather::theirs(runner, platform, generation)?;
        if std::env::var_os("OURS").is_some() {
            gather::ours(runner, platform)?;
        }
    }
    Ok(())
}
