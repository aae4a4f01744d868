//! Installs the Debian packages that `packages.txt` lists.

use std::collections::HashSet;
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::build::{capture, execute, other_llvm};

/// What the packages are for. Each purpose includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    Build,
    Test,
    Conformance,
}

fn listed(purpose: Purpose) -> Vec<&'static str> {
    let mut section = Purpose::Build;
    let mut packages = Vec::new();
    for line in include_str!("../packages.txt").lines().map(str::trim) {
        match line {
            "[build]" => section = Purpose::Build,
            "[test]" => section = Purpose::Test,
            "[conformance]" => section = Purpose::Conformance,
            _ if line.is_empty() || line.starts_with('#') || section > purpose => {}
            _ => packages.push(line),
        }
    }
    packages
}

/// Installs what `purpose` needs and the system lacks. Off Debian, it only names the packages.
pub fn install(purpose: Purpose) -> Result<()> {
    let mut wanted = listed(purpose);
    let llvm = other_llvm().map(|n| {
        [
            format!("clang-{n}"),
            format!("libpolly-{n}-dev"),
            format!("llvm-{n}-dev"),
        ]
    });
    wanted.extend(llvm.iter().flatten().map(String::as_str));
    install_named(&wanted)
}

/// Installs those of `wanted` that the system lacks.
pub fn install_named(wanted: &[&str]) -> Result<()> {
    if !Path::new("/etc/debian_version").exists() {
        eprintln!(
            "This is not Debian, so nothing is installed. You need the equivalents of: {}",
            wanted.join(" ")
        );
        return Ok(());
    }
    let known = capture(
        Command::new("dpkg-query")
            .args(["--show", "--showformat=${db:Status-Status} ${Package}\\n"]),
    )?;
    let installed: HashSet<_> = known
        .lines()
        .filter_map(|line| line.strip_prefix("installed "))
        .collect();
    let missing: Vec<_> = wanted
        .iter()
        .copied()
        .filter(|package| !installed.contains(package))
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    eprintln!("Installing Debian packages: {}", missing.join(" "));
    execute(apt_get().arg("update"))
        .and_then(|()| {
            execute(
                apt_get()
                    .args(["install", "--yes", "--no-install-recommends"])
                    .args(&missing),
            )
        })
        .with_context(|| {
            format!(
                "install these packages as root, then try again: {}",
                missing.join(" ")
            )
        })
}

fn apt_get() -> Command {
    let is_root = std::fs::metadata("/proc/self").is_ok_and(|process| process.uid() == 0);
    let mut command = Command::new(if is_root { "env" } else { "sudo" });
    if !is_root {
        command.arg("env");
    }
    command.args([
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "--quiet",
        "-o",
        "DPkg::Lock::Timeout=300",
    ]);
    // The task's own output, such as a kernel's results, may be going to a file.
    command.stdout(std::io::stderr());
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_purpose_takes_its_own_section_and_the_earlier_ones() {
        let test = listed(Purpose::Test);
        assert!(
            test.contains(&"clang-19") && test.contains(&"piglit") && !test.contains(&"ffmpeg")
        );
        assert!(!listed(Purpose::Build).contains(&"piglit"));
    }
}
