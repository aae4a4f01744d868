//! Debian 11's Beignet, which later releases dropped. It is unpacked under the target folder, and never installed.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::build::{capture, execute, target_dir};
use crate::conformance::piglit_cl::files;

const SUITE: &str = "bullseye";
const PACKAGES: [&str; 2] = ["beignet-opencl-icd", "beignet-dev"];

#[derive(Clone)]
pub struct Beignet {
    root: PathBuf,
}

impl Beignet {
    /// Fetches and unpacks the packages, unless an earlier run did.
    pub fn unpack() -> Result<Self> {
        let root = target_dir().join("beignet");
        if !root.exists() {
            fs::create_dir_all(target_dir())?;
            let work = tempfile::tempdir_in(target_dir())?;
            let tree = work.path().join("tree");
            let packages = download(work.path())
                .with_context(|| format!("cannot fetch Beignet from Debian's {SUITE}"))?;
            for package in packages {
                execute(Command::new("dpkg").arg("-x").args([&package, &tree]))?;
            }
            fs::rename(tree, &root)?;
        }
        Ok(Self { root })
    }

    fn library(&self, name: &str) -> PathBuf {
        (self.root.join("usr/lib/x86_64-linux-gnu/beignet")).join(name)
    }

    /// What makes Beignet the only OpenCL driver, and lets it find its own files.
    pub fn driver_variables(&self) -> Vec<(&'static str, OsString)> {
        let files = [
            ("OCL_ICD_VENDORS", "libcl.so"),
            ("OCL_GBE_PATH", "libgbe.so"),
            ("OCL_INTERP_PATH", "libgbeinterp.so"),
            ("OCL_BITCODE_LIB_PATH", "beignet.bc"),
            ("OCL_BITCODE_LIB_20_PATH", "beignet_20.bc"),
            ("OCL_HEADER_FILE_DIR", "include/"),
            // Its precompiled headers work only where the package installs them.
            ("OCL_PCH_PATH", "absent"),
            ("OCL_PCH_20_PATH", "absent"),
        ];
        (files.map(|(variable, name)| (variable, self.library(name).into()))).into()
    }

    /// Beignet's own test program, which runs on any driver.
    pub fn utests(&self) -> PathBuf {
        self.library("utest_run")
    }

    /// What that program needs to find its library and its kernels.
    pub fn utest_variables(&self) -> Vec<(&'static str, OsString)> {
        let kernels = self.root.join("usr/share/beignet/test_kernels");
        vec![
            ("LD_LIBRARY_PATH", self.library("").into()),
            ("OCL_KERNEL_PATH", kernels.into()),
        ]
    }
}

/// Takes the packages from the archive that this machine takes Debian from, with lists that only `work` has.
fn download(work: &Path) -> Result<Vec<PathBuf>> {
    let archives = capture(Command::new("apt-get").args([
        "indextargets",
        "--format=$(REPO_URI)",
        "Label: Debian",
    ]))?;
    let archive = archives.lines().next();
    let archive = archive.context("apt knows no archive of Debian's: run `apt-get update`")?;
    fs::write(
        work.join("sources.list"),
        format!("deb {archive} {SUITE} main\n"),
    )?;
    for folder in ["parts", "lists/partial", "cache", "packages"] {
        fs::create_dir_all(work.join(folder))?;
    }
    let apt_get = || {
        let mut command = Command::new("apt-get");
        for (setting, name) in [
            ("Dir::Etc::SourceList", "sources.list"),
            ("Dir::Etc::SourceParts", "parts"),
            ("Dir::State::Lists", "lists"),
            ("Dir::Cache", "cache"),
        ] {
            command.arg(format!("--option={setting}={}", work.join(name).display()));
        }
        command.arg("--quiet").current_dir(work.join("packages"));
        command
    };
    capture(apt_get().arg("update"))?;
    capture(apt_get().arg("download").args(PACKAGES))?;
    files(&work.join("packages"))
}
