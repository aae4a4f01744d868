//! The new_platform suite.

pub fn run(_: &mut super::Runner) -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
