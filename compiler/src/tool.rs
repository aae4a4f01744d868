//! Runs the outside programs of a build: clang and the SPIR-V translator.

use cruller_binary::{Failure, FailureKind, limits};
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Command;

/// A file in memory that a tool inherits, so that a build needs no writable folder.
pub struct MemoryFile(File);

impl MemoryFile {
    pub fn new(contents: &[u8]) -> io::Result<Self> {
        // SAFETY: the name is a C string.
        let fd = unsafe { libc::memfd_create(c"cruller".as_ptr(), 0) };
        if fd < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the descriptor is new, and nothing else owns it.
        let mut file = unsafe { File::from_raw_fd(fd) };
        file.write_all(contents)?;
        file.rewind()?;
        Ok(Self(file))
    }

    /// The path by which a tool opens it.
    pub fn path(&self) -> String {
        format!("/proc/self/fd/{}", self.0.as_raw_fd())
    }

    /// Its first `limit` bytes.
    pub fn contents(mut self, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.rewind()?;
        self.0.take(limit as u64).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// What a tool that succeeded wrote.
pub struct Written {
    pub output: Vec<u8>,
    pub messages: String,
}

/// The failure of a build to which the system refused a file.
pub fn system_failure(error: io::Error) -> Failure {
    Failure::new(FailureKind::Program, format!("the compiler cannot keep its working files: {error}"))
}

/// Runs `command` on `input`. If the tool rejects it, the failure is of the kind `rejection`.
pub fn run(command: &mut Command, input: &[u8], rejection: FailureKind) -> Result<Written, Failure> {
    let name = Path::new(command.get_program()).display().to_string();
    let attach = |command: &mut Command| {
        let (output, messages) = (MemoryFile::new(&[])?, MemoryFile::new(&[])?);
        command.stdin(MemoryFile::new(input)?.0).stdout(output.0.try_clone()?).stderr(messages.0.try_clone()?);
        Ok((output, messages))
    };
    let (output, messages) = attach(command).map_err(system_failure)?;
    let status = command.env("LLVM_DISABLE_SYMBOLIZATION", "1").status().map_err(|error| {
        Failure::new(FailureKind::Missing, format!("a part of the compiler is missing: cannot start {name}: {error}"))
    })?;
    let messages = messages.contents(limits::LOG_BYTES).map_err(system_failure)?;
    let messages = String::from_utf8_lossy(&messages).into_owned();
    if status.success() {
        return Ok(Written { output: output.contents(usize::MAX).map_err(system_failure)?, messages });
    }
    let Some(signal) = status.signal() else {
        return Err(Failure { kind: rejection, log: messages });
    };
    if messages.contains("out of memory") || messages.contains("bad_alloc") {
        return Err(Failure::out_of_memory(crate::server::memory_limit()));
    }
    // What follows the dump's heading is a command line and addresses, of no use to a kernel's author.
    let said =
        messages.split("Stack dump:").next().unwrap_or_default().split("PLEASE submit").next().unwrap_or_default();
    let mut failure = Failure::new(FailureKind::Crashed, format!("the compiler crashed ({name}, signal {signal})"));
    failure.log += said;
    Err(failure)
}
