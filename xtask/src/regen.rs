//! Rewrites generated files.

#[derive(clap::Args)]
pub struct Args {
    #[arg(long)]
    pub check: bool,
}

pub fn run(_: Args) -> anyhow::Result<()> {
    anyhow::bail!("not written yet")
}
