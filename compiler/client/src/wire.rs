//! The messages between the driver and the compiler process, which travel over its standard input.

use crate::{Failure, Output, Request, limits};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;

/// The argument with which the compiler process is started.
pub const SERVE: &str = "--serve";
/// What the compiler process prints, with the cause, if the system refuses it a process, a thread or a descriptor.
pub const NO_RESOURCES: &str = "the compiler cannot start";
/// Starts every message, so that parts of different releases refuse each other.
const MAGIC: &[u8] = concat!("cruller ", env!("CARGO_PKG_VERSION"), "\n").as_bytes();
const MESSAGE_BYTES: u64 = 2 * limits::BINARY_BYTES as u64;

/// A request, with what the compiler must know of the application.
#[derive(Debug, Serialize, Deserialize)]
pub struct Job {
    /// The request.
    pub request: Request,
    /// The application's working folder, from which relative paths start.
    pub folder: OsString,
    /// How many bytes the compiler may allocate.
    pub memory: u64,
}

/// The state of a file on which a build's result depends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileState {
    /// Its path, absolute or from the working folder.
    pub path: OsString,
    /// The hash of its contents, or `None` if the build relied on its absence.
    pub hash: Option<[u8; 32]>,
    /// A program may be too large to read for each build, so the hash is of its size and time.
    pub is_program: bool,
}

impl FileState {
    /// The present state of the file at `path`, seen from `folder`.
    pub fn read(folder: &Path, path: OsString) -> Self {
        let full = folder.join(&path);
        let contents = full.is_file().then(|| std::fs::read(full).ok()).flatten();
        Self {
            path,
            hash: contents.map(|bytes| Sha256::digest(bytes).into()),
            is_program: false,
        }
    }

    /// The present state of a program that the build runs.
    pub fn of_program(path: OsString) -> Self {
        let file = std::fs::metadata(&path).ok();
        let stamp = file.map(|file| format!("{} {:?}", file.len(), file.modified().ok()));
        Self {
            path,
            hash: stamp.map(|stamp| Sha256::digest(stamp).into()),
            is_program: true,
        }
    }

    /// Whether the file is still so.
    pub fn holds(&self, folder: &Path) -> bool {
        let path = self.path.clone();
        *self
            == if self.is_program {
                Self::of_program(path)
            } else {
                Self::read(folder, path)
            }
    }
}

/// The answer to a [`Job`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Reply {
    /// What became of the build.
    pub result: Result<Output, Failure>,
    /// The files that the result depends on, or `None` if it must not be cached.
    pub files: Option<Vec<FileState>>,
}

/// Writes one message.
pub fn send(stream: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let body = postcard::to_stdvec(message).map_err(io::Error::other)?;
    stream.write_all(&[MAGIC, &(body.len() as u64).to_le_bytes(), &body].concat())
}

/// Reads one message. Anything else is an error of the kind `InvalidData`.
pub fn receive<T: DeserializeOwned>(stream: &mut impl Read) -> io::Result<T> {
    let mut magic = [0; MAGIC.len()];
    let mut length = [0; 8];
    stream.read_exact(&mut magic)?;
    if magic != MAGIC {
        return Err(io::ErrorKind::InvalidData.into());
    }
    stream.read_exact(&mut length)?;
    let length = u64::from_le_bytes(length);
    if length > MESSAGE_BYTES {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let mut body = vec![0; length as usize];
    stream.read_exact(&mut body)?;
    postcard::from_bytes(&body).map_err(|_| io::ErrorKind::InvalidData.into())
}

/// How a process with this status from `waitpid` ended.
pub fn describe_end(status: i32) -> String {
    match libc::WTERMSIG(status) {
        _ if libc::WIFEXITED(status) => {
            format!("It ended with status {}.", libc::WEXITSTATUS(status))
        }
        libc::SIGKILL => "It was killed, perhaps because the system is short of memory.".into(),
        signal => format!("It ended with signal {signal}."),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_that_is_replaced_no_longer_holds() {
        let program = tempfile::NamedTempFile::new().unwrap();
        let state = FileState::of_program(program.path().into());
        assert!(state.holds(Path::new("/")));
        std::fs::write(&program, "another version").unwrap();
        assert!(!state.holds(Path::new("/")));
    }
}
