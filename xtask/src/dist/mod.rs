//! `cargo xtask dist`: the Debian package and the tarball. The same commit gives the same bytes, from any folder.

mod debian;
pub mod licences;
mod tree;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use cruller_harness::{Artefacts, root};

use crate::build::{PRODUCT, capture, cargo_with_llvm, execute, target_dir};
use crate::packages::{self, Purpose};
use tree::Tree;

const VERSION: &str = env!("CARGO_PKG_VERSION");

#[derive(clap::Args)]
pub struct Args {
    /// Where to put the two files [default: target/dist]
    #[arg(long, short)]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    packages::install(Purpose::Build)?;
    packages::install_named(&["dpkg-dev", "xz-utils"])?;
    let artefacts = Artefacts::from_environment().map_or_else(build, Ok)?;
    let output = std::path::absolute(args.output.unwrap_or_else(|| target_dir().join("dist")))?;
    fs::create_dir_all(&output)?;
    let staging = tempfile::tempdir()?;
    let time = source_time();
    let notices = licences::notices()?;

    let name = format!("cruller-{VERSION}-{}-linux", std::env::consts::ARCH);
    let portable = Tree::new(staging.path().join(&name));
    portable.install(&artefacts, &notices)?;
    portable.normalise(time)?;
    let tarball = output.join(format!("{name}.tar.xz"));
    archive(staging.path(), &name, &tarball)?;

    let package = debian::package(staging.path(), &artefacts, &notices, time, &output)?;
    println!("{}\n{}", package.display(), tarball.display());
    Ok(())
}

/// Builds in a folder of its own, since its flags differ from those of other builds.
fn build() -> Result<Artefacts> {
    let folder = target_dir().join("dist-build");
    let home = || std::env::home_dir().unwrap_or_default().join(".cargo");
    let cargo_home = std::env::var_os("CARGO_HOME").map_or_else(home, PathBuf::from);
    // Panic messages hold the paths of sources. Of these prefixes, the last that matches counts.
    let flags = [
        (root(), "cruller"),
        (&*cargo_home, "cargo"),
        (&*folder, "target"),
    ]
    .map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
    let mut build = cargo_with_llvm("build");
    build
        .args(["--release", "--locked"])
        .args(PRODUCT)
        .env("CARGO_INCREMENTAL", "0")
        .arg("--target-dir")
        .arg(&folder);
    execute(build.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")))?;
    Ok(Artefacts::in_folder(folder.join("release")))
}

/// The time of every file: `SOURCE_DATE_EPOCH`, or else that of the last commit.
fn source_time() -> u64 {
    let last_commit = || {
        capture(
            Command::new("git")
                .args(["log", "-1", "--format=%ct"])
                .current_dir(root()),
        )
        .ok()
    };
    std::env::var("SOURCE_DATE_EPOCH")
        .ok()
        .or_else(last_commit)
        .and_then(|time| time.trim().parse().ok())
        .unwrap_or(0)
}

fn archive(parent: &Path, name: &str, tarball: &Path) -> Result<()> {
    let mut tar = Command::new("tar");
    tar.args([
        "--create",
        "--format=gnu",
        "--sort=name",
        "--owner=0",
        "--group=0",
        "--numeric-owner",
    ]);
    // The output of xz depends on whether it uses threads.
    tar.arg("--xz")
        .env("XZ_OPT", "--threads=1")
        .env_remove("XZ_DEFAULTS")
        .env_remove("TAR_OPTIONS");
    execute(tar.arg("--file").arg(tarball).arg(name).current_dir(parent))
}
