//! Runs the outside programs of a build: clang and the SPIR-V translator.
//!
//! Loading clang takes longer than compiling most kernels. So a tool is started first and told what
//! to do later: its one argument names a pipe as a response file, which it blocks on. The compiler
//! process keeps one clang waiting so.

use crate::server;
use cruller_client::{Failure, FailureKind, limits};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::io::{FdFlags, fcntl_setfd};
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufRead, PipeWriter, Read, Seek, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

/// A file in memory, so that a build needs no writable folder.
fn memory_file() -> io::Result<File> {
    Ok(memfd_create(c"cruller", MemfdFlags::CLOEXEC)?.into())
}

fn contents(mut file: &File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A tool's messages, within the limit of a log. Of a longer one, the start and the errors are kept.
fn abridged(mut file: &File) -> io::Result<String> {
    /// An error, its line of source and the caret.
    const ERROR_LINES: usize = 3;
    const LINE_BYTES: usize = 4096;
    if file.metadata()?.len() <= limits::LOG_BYTES as u64 {
        return Ok(String::from_utf8_lossy(&contents(file)?).into_owned());
    }
    file.rewind()?;
    let mut log = String::new();
    let mut wanted = 0;
    for line in io::BufReader::new(file).split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line[..line.len().min(LINE_BYTES)]);
        if line.contains("error:") || line.contains("out of memory") {
            wanted = ERROR_LINES;
        }
        let room = if wanted > 0 {
            limits::LOG_BYTES - 2 * LINE_BYTES
        } else {
            limits::LOG_BYTES / 2
        };
        if log.len() + line.len() < room {
            log.extend([&line, "\n"]);
        }
        wanted = wanted.saturating_sub(1);
    }
    Ok(log + "note: the log was too long, and only its start and its errors are kept\n")
}

/// Lets the next child inherit a file, and gives the path by which it opens it.
fn let_child_inherit(file: impl AsFd) -> io::Result<String> {
    fcntl_setfd(&file, FdFlags::empty())?;
    Ok(format!("/proc/self/fd/{}", file.as_fd().as_raw_fd()))
}

/// The failure of a build to which the system refused a file.
pub fn system_failure(error: io::Error) -> Failure {
    Failure::new(
        FailureKind::Program,
        format!("the compiler cannot keep its working files: {error}"),
    )
}

/// What a tool that succeeded wrote.
pub struct Written {
    pub output: Vec<u8>,
    pub messages: String,
    /// What it wrote to [`Tool::side_path`].
    pub side: Vec<u8>,
}

/// A program of LLVM's that is waiting for its arguments.
pub struct Tool {
    program: PathBuf,
    child: Child,
    arguments: Option<PipeWriter>,
    /// Its standard streams, then one more file to write.
    files: [File; 4],
    /// The path of that file.
    pub side_path: String,
    /// The limit that it inherited.
    memory: u64,
}

impl Drop for Tool {
    fn drop(&mut self) {
        // Both do nothing to a child that has been waited for.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Tool {
    pub fn start(program: &Path) -> Result<Self, Failure> {
        Self::try_start(program).map_err(|error| {
            let message = format!(
                "a part of the compiler is missing: cannot start {}: {error}",
                program.display()
            );
            Failure::new(FailureKind::Missing, message)
        })
    }

    fn try_start(program: &Path) -> io::Result<Self> {
        let files = [
            memory_file()?,
            memory_file()?,
            memory_file()?,
            memory_file()?,
        ];
        let (response_file, arguments) = io::pipe()?;
        let side_path = let_child_inherit(&files[3])?;
        let child = Command::new(program)
            .arg(format!("@{}", let_child_inherit(&response_file)?))
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .stdin(files[0].try_clone()?)
            .stdout(files[1].try_clone()?)
            .stderr(files[2].try_clone()?)
            .spawn()?;
        let memory = server::memory_limit();
        Ok(Self {
            program: program.into(),
            child,
            arguments: Some(arguments),
            files,
            side_path,
            memory,
        })
    }

    /// Whether it is as good as one started now.
    pub fn is_fresh(&mut self) -> bool {
        self.memory == server::memory_limit() && matches!(self.child.try_wait(), Ok(None))
    }

    /// Runs it on `input`. If it rejects that, the failure is of the kind `rejection`.
    pub fn run(
        mut self,
        arguments: &[OsString],
        input: &[u8],
        rejection: FailureKind,
    ) -> Result<Written, Failure> {
        let [stdin, stdout, stderr, side] = &self.files;
        stdin.write_all_at(input, 0).map_err(system_failure)?;
        if let Some(mut pipe) = self.arguments.take() {
            // If it has died, its status says why.
            let _ = pipe.write_all(&response_file(arguments));
        }
        let status = self.child.wait().map_err(system_failure)?;
        let read = |file| contents(file).map_err(system_failure);
        let messages = abridged(stderr).map_err(system_failure)?;
        let Some(signal) = status.signal() else {
            return match status.success() {
                true => Ok(Written {
                    output: read(stdout)?,
                    messages,
                    side: read(side)?,
                }),
                false if messages.contains("failed to map segment") => {
                    Err(Failure::out_of_memory(self.memory))
                }
                false => Err(Failure {
                    kind: rejection,
                    log: messages,
                }),
            };
        };
        if messages.contains("out of memory") || messages.contains("bad_alloc") {
            return Err(Failure::out_of_memory(self.memory));
        }
        let message = format!(
            "the compiler crashed ({}, signal {signal})",
            self.program.display()
        );
        let mut failure = Failure::new(FailureKind::Crashed, message);
        // What follows is a command line and addresses, of no use to a kernel's author.
        failure.log.extend(
            messages
                .split_inclusive('\n')
                .take_while(|line| !line.starts_with("PLEASE submit")),
        );
        Err(failure)
    }
}

/// Each argument in quotes, within which LLVM takes whatever follows a backslash as it is.
fn response_file(arguments: &[OsString]) -> Vec<u8> {
    let mut file = Vec::new();
    for argument in arguments {
        file.push(b'"');
        for &byte in argument.as_bytes() {
            file.extend(
                b"\"\\"
                    .contains(&byte)
                    .then_some(b'\\')
                    .into_iter()
                    .chain([byte]),
            );
        }
        file.extend(b"\"\n");
    }
    file
}
