//! Reading inputs and writing outputs. `-` is standard input or output.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The most that a file or a buffer may hold. No surface of these GPUs is larger.
pub const MOST_BYTES: usize = 2 << 30;

fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let source: io::Result<Box<dyn Read>> = if is_standard(path) {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    source
        .and_then(|source| source.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= limit,
        "{} is over the limit of {} MiB",
        path.display(),
        limit >> 20
    );
    Ok(bytes)
}

/// Reads a source, some assembly or a program binary.
pub fn read_program(path: &Path) -> Result<Vec<u8>> {
    let bytes = read(path, cruller_client::limits::BINARY_BYTES)?;
    let is_utf16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    ensure!(
        !is_utf16,
        "{} is UTF-16 text: save it as UTF-8",
        path.display()
    );
    Ok(bytes)
}

pub fn write_text(path: &Path, text: impl AsRef<[u8]>) -> Result<()> {
    let written = if is_standard(path) {
        io::stdout().write_all(text.as_ref())
    } else {
        std::fs::write(path, text)
    };
    written
        .and_then(|()| io::stdout().flush())
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn write_binary(path: &Path, bytes: &[u8]) -> Result<()> {
    ensure!(
        !(is_standard(path) && io::stdout().is_terminal()),
        "the output is not text: name a file with -o"
    );
    write_text(path, bytes)
}
