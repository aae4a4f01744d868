//! The Debian package.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use cruller_harness::Artefacts;

use super::VERSION;
use super::tree::{COMMAND, COMPILER, DRIVER, SHIM, Tree};
use crate::build::capture;

const DESCRIPTION: &str = "OpenCL driver, compiler and simulator for Intel Gen7 to Gen9 GPUs
 Cruller is an OpenCL 3.1 driver for Intel's GPUs from Ivy Bridge to Coffee
 Lake. Its simulator runs kernels with no GPU, and finds their memory errors
 and races.";

/// Builds the package into `output`, and returns its path.
pub fn package(
    staging: &Path,
    artefacts: &Artefacts,
    notices: &str,
    time: u64,
    output: &Path,
) -> Result<PathBuf> {
    let package = Tree::new(staging.join("package"));
    let usr = Tree::new(package.top.join("usr"));
    usr.install(artefacts, notices)?;
    // It is not marked as a configuration file, so that removing the package removes it.
    package.write("etc/OpenCL/vendors/cruller.icd", format!("/usr/{DRIVER}\n"))?;

    let files: Vec<_> = package
        .paths()?
        .into_iter()
        .filter(|path| path.is_file())
        .collect();
    let kibibytes = files
        .iter()
        .map(|file| Ok(file.metadata()?.len().div_ceil(1024)))
        .sum::<Result<u64>>()?;
    let names = files.iter().map(|file| {
        file.strip_prefix(&package.top)
            .expect("it is in the package")
    });
    package.write(
        "DEBIAN/md5sums",
        capture(Command::new("md5sum").args(names).current_dir(&package.top))?,
    )?;

    let architecture = capture(Command::new("dpkg").arg("--print-architecture"))?
        .trim()
        .to_owned();
    let libraries = library_dependencies(staging, &usr)?;
    let llvm = libraries
        .split("libllvm")
        .nth(1)
        .and_then(|rest| rest.split([' ', ',']).next());
    let llvm = llvm.context("the compiler links no packaged LLVM")?;
    let control = format!(
        "Package: cruller\nVersion: {VERSION}\nArchitecture: {architecture}\nMaintainer: The Cruller project\n\
         Installed-Size: {kibibytes}\nDepends: {libraries}, clang-{llvm}, ocl-icd-libopencl1 | libopencl1\n\
         Recommends: llvm-spirv-15 | llvm-spirv-19\nSuggests: clinfo\nProvides: opencl-icd\nSection: libs\nPriority: optional\n\
         Description: {DESCRIPTION}\n"
    );
    package.write("DEBIAN/control", control)?;
    package.normalise(time)?;

    let path = output.join(format!("cruller_{VERSION}_{architecture}.deb"));
    let mut build = Command::new("dpkg-deb");
    build
        .args(["--root-owner-group", "-Zxz", "--threads-max=1", "--build"])
        .arg(&package.top)
        .arg(&path);
    capture(build.env("SOURCE_DATE_EPOCH", time.to_string()))?;
    Ok(path)
}

/// The packages, with their least versions, of the shared libraries that the files link.
fn library_dependencies(staging: &Path, usr: &Tree) -> Result<String> {
    // The tool insists on being in a source package.
    let source = Tree::new(staging.join("source"));
    source.write(
        "debian/control",
        "Source: cruller\n\nPackage: cruller\nArchitecture: any\n",
    )?;
    let files = [COMMAND, COMPILER, DRIVER, SHIM].map(|name| usr.top.join(name));
    let line = capture(
        Command::new("dpkg-shlibdeps")
            .arg("-O")
            .args(files)
            .current_dir(&source.top),
    )?;
    Ok(line
        .trim()
        .strip_prefix("shlibs:Depends=")
        .context("dpkg-shlibdeps named no dependencies")?
        .to_owned())
}
