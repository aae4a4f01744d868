//! The installed files, under a prefix. Each finds the others by relative paths, so the prefix may be anywhere.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use cruller_harness::{Artefacts, root};

use crate::build::{capture, execute};

pub const COMMAND: &str = "bin/cruller";
pub const COMPILER: &str = "libexec/cruller/cruller-compiler";
pub const DRIVER: &str = "lib/cruller/libcruller_driver.so";
pub const SHIM: &str = "lib/cruller/libcruller_shim.so";

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "share/bash-completion/completions/cruller"),
    ("zsh", "share/zsh/vendor-completions/_cruller"),
    ("fish", "share/fish/vendor_completions.d/cruller.fish"),
];

pub struct Tree {
    pub top: PathBuf,
}

impl Tree {
    pub fn new(top: PathBuf) -> Self {
        Self { top }
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf> {
        let path = self.top.join(name);
        fs::create_dir_all(path.parent().expect("it is under the top"))?;
        fs::write(&path, contents)?;
        Ok(path)
    }

    fn copy(&self, name: &str, from: &Path) -> Result<PathBuf> {
        self.write(
            name,
            fs::read(from).with_context(|| format!("cannot read {}", from.display()))?,
        )
    }

    pub fn install(&self, artefacts: &Artefacts, notices: &str) -> Result<()> {
        for (name, from, mode) in [
            (COMMAND, artefacts.command(), 0o755),
            (COMPILER, artefacts.compiler(), 0o755),
            (DRIVER, artefacts.driver(), 0o644),
            (SHIM, artefacts.shim(), 0o644),
        ] {
            let path = self.copy(name, &from)?;
            // The build id is a hash of the symbols too, and LLVM numbers those by the folder of the build.
            let unwanted = [
                "--strip-unneeded",
                "--remove-section=.comment",
                "--remove-section=.note.gnu.build-id",
            ];
            execute(Command::new("strip").args(unwanted).arg(&path))?;
            fs::set_permissions(path, Permissions::from_mode(mode))?;
        }
        for (shell, name) in COMPLETIONS {
            self.write(
                name,
                capture(artefacts.cruller().args(["completions", shell]))?,
            )?;
        }
        let pages = self.top.join("share/man/man1");
        fs::create_dir_all(&pages)?;
        execute(artefacts.cruller().arg("man-pages").arg(&pages))?;
        execute(
            Command::new("gzip")
                .args(["--best", "--no-name", "--recursive"])
                .arg(&pages),
        )?;

        self.write("share/doc/cruller/copyright", notices)?;
        self.copy("share/doc/cruller/README.md", &root().join("README.md"))?;
        for example in fs::read_dir(root().join("examples"))? {
            let example = example?;
            self.copy(
                &format!(
                    "share/doc/cruller/examples/{}",
                    example.file_name().display()
                ),
                &example.path(),
            )?;
        }
        Ok(())
    }

    /// Every file and folder, the top too, in the order of their names.
    pub fn paths(&self) -> Result<Vec<PathBuf>> {
        let mut paths = vec![self.top.clone()];
        let mut next = 0;
        while let Some(path) = paths.get(next) {
            if path.is_dir() {
                paths.extend(
                    fs::read_dir(path)?
                        .map(|entry| Ok(entry?.path()))
                        .collect::<Result<Vec<_>>>()?,
                );
            }
            next += 1;
        }
        paths.sort();
        Ok(paths)
    }

    /// Removes what the builder's clock and umask left.
    pub fn normalise(&self, time: u64) -> Result<()> {
        for path in self.paths()? {
            let file = File::open(path)?;
            let is_executable = file.metadata()?.permissions().mode() & 0o100 != 0;
            file.set_permissions(Permissions::from_mode(if is_executable {
                0o755
            } else {
                0o644
            }))?;
            file.set_modified(UNIX_EPOCH + Duration::from_secs(time))?;
        }
        Ok(())
    }
}
