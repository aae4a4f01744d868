//! One compiler process, as seen from an application that may do anything to its own.
//!
//! The application may ignore `SIGCHLD` or reap every child, so no exit status is relied on. It may
//! have closed its standard streams, or may close ours and reuse the numbers, so our descriptors
//! stay above 2 and are identified before each use. It may not expect `SIGPIPE`. And it may wait for all
//! its children, so the process that we start hands over to one that is not its child, which ends when
//! the socket is shut.

use crate::limits::Budget;
use crate::wire::{self, Job, Reply};
use crate::{Failure, FailureKind};
use std::ffi::{CStr, CString, c_char, c_int};
use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::{ManuallyDrop, MaybeUninit};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// How much of what a failed process printed goes into the log.
const LAST_WORDS_BYTES: usize = 4096;
/// How long a process that has closed its socket is given to finish dying.
const GRACE: Duration = Duration::from_secs(1);
/// What Rust, LLVM and the C++ library print when an allocation fails.
const OUT_OF_MEMORY: &[&str] = &["memory allocation of", "out of memory", "bad_alloc"];
/// The dynamic loader's status when a library is missing.
const CANNOT_LOAD: c_int = 127;

/// A descriptor of ours in the application's table.
struct Descriptor {
    file: ManuallyDrop<File>,
    identity: (u64, u64),
}

fn identity(file: &File) -> io::Result<(u64, u64)> {
    file.metadata()
        .map(|metadata| (metadata.dev(), metadata.ino()))
}

impl Descriptor {
    fn new(fd: OwnedFd) -> io::Result<Self> {
        // A clone is numbered from 3 up, and is closed on exec.
        let file = File::from(fd.try_clone()?);
        Ok(Self {
            identity: identity(&file)?,
            file: ManuallyDrop::new(file),
        })
    }

    fn is_ours(&self) -> bool {
        identity(&self.file).is_ok_and(|identity| identity == self.identity)
    }

    fn raw(&self) -> c_int {
        self.file.as_raw_fd()
    }

    /// Waits for `events`, a hang-up or the timeout, and says whether it was one of the first two.
    fn poll(&self, events: i16, timeout: Duration) -> bool {
        let mut entry = libc::pollfd {
            fd: self.raw(),
            events,
            revents: 0,
        };
        // SAFETY: the pointer is to one valid entry.
        unsafe {
            libc::poll(
                &mut entry,
                1,
                timeout.as_millis().try_into().unwrap_or(c_int::MAX),
            ) > 0
        }
    }
}

impl Drop for Descriptor {
    fn drop(&mut self) {
        if self.is_ours() {
            // SAFETY: the file is not used again.
            unsafe { ManuallyDrop::drop(&mut self.file) }
        }
    }
}

/// The socket, for the length of one build.
struct Channel<'a> {
    socket: &'a Descriptor,
    deadline: Instant,
}

impl Channel<'_> {
    fn transfer(&self, events: i16, mut call: impl FnMut(c_int) -> isize) -> io::Result<usize> {
        loop {
            let left = self
                .deadline
                .checked_duration_since(Instant::now())
                .ok_or(io::ErrorKind::TimedOut)?;
            if self.socket.poll(events, left + Duration::from_millis(1)) {
                match usize::try_from(call(self.socket.raw()))
                    .map_err(|_| io::Error::last_os_error())
                {
                    Err(error)
                        if matches!(
                            error.kind(),
                            io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted
                        ) => {}
                    result => return result,
                }
            }
        }
    }
}

impl Read for Channel<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // SAFETY: the pointer and length are those of the buffer.
        let receive = |fd| unsafe {
            libc::recv(
                fd,
                buffer.as_mut_ptr().cast(),
                buffer.len(),
                libc::MSG_DONTWAIT,
            )
        };
        self.transfer(libc::POLLIN, receive)
    }
}

impl Write for Channel<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let flags = libc::MSG_DONTWAIT | libc::MSG_NOSIGNAL;
        // SAFETY: the pointer and length are those of the slice.
        self.transfer(libc::POLLOUT, |fd| unsafe {
            libc::send(fd, bytes.as_ptr().cast(), bytes.len(), flags)
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(crate) struct Process {
    /// The process that was started. `None` once it has been reaped, by us or by the application.
    pid: Option<libc::pid_t>,
    executable: PathBuf,
    socket: Descriptor,
    /// A file in memory that takes its standard output and error.
    printed: Descriptor,
}

impl Process {
    pub(crate) fn start(executable: &Path) -> Result<Self, Failure> {
        Self::try_start(executable).map_err(|error| {
            let path = executable.display();
            let message = match error.raw_os_error() {
                Some(libc::EMFILE | libc::ENFILE | libc::ENOMEM | libc::EAGAIN) => {
                    format!("{}: {error}", wire::NO_RESOURCES)
                }
                _ => format!("the compiler is missing: cannot start {path}: {error}"),
            };
            Failure::new(FailureKind::Missing, message)
        })
    }

    fn try_start(executable: &Path) -> io::Result<Self> {
        let (ours, theirs) = UnixStream::pair()?;
        let socket = Descriptor::new(ours.into())?;
        let theirs = Descriptor::new(theirs.into())?;
        // SAFETY: the name is a C string.
        let memory = unsafe { libc::memfd_create(c"cruller-compiler".as_ptr(), libc::MFD_CLOEXEC) };
        if memory < 0 {
            return Err(io::Error::last_os_error());
        }
        // SAFETY: the descriptor is new, and nothing else owns it.
        let printed = Descriptor::new(unsafe { OwnedFd::from_raw_fd(memory) })?;
        let path = CString::new(executable.as_os_str().as_bytes())?;
        let pid = spawn(&path, [theirs.raw(), printed.raw(), printed.raw()])?;
        Ok(Self {
            pid: Some(pid),
            executable: executable.to_owned(),
            socket,
            printed,
        })
    }

    /// Whether this is a live, idle instance of `executable`.
    pub(crate) fn is_ready(&self, executable: &Path) -> bool {
        self.executable == executable
            && self.socket.is_ours()
            && self.printed.is_ours()
            && !self.socket.poll(libc::POLLIN, Duration::ZERO)
    }

    /// Runs a job, and gives the process back if it survived.
    pub(crate) fn run(mut self, job: &Job, budget: Budget) -> Result<(Reply, Self), Failure> {
        let mut channel = Channel {
            socket: &self.socket,
            deadline: Instant::now() + budget.time,
        };
        match wire::send(&mut channel, job).and_then(|()| wire::receive(&mut channel)) {
            Ok(reply) => {
                self.wait(GRACE);
                Ok((reply, self))
            }
            Err(error) => Err(self.explain(&error, budget)),
        }
    }

    fn explain(&mut self, error: &io::Error, budget: Budget) -> Failure {
        match error.kind() {
            io::ErrorKind::TimedOut => return Failure::timed_out(budget.time),
            io::ErrorKind::InvalidData => {
                let message = format!(
                    "{} is not this release's compiler",
                    self.executable.display()
                );
                return Failure::new(FailureKind::Missing, message);
            }
            _ => {}
        }
        let status = self.wait(GRACE);
        let mut printed = vec![0; LAST_WORDS_BYTES];
        let length = self.printed.file.read_at(&mut printed, 0).unwrap_or(0);
        let printed = String::from_utf8_lossy(&printed[..length]);
        let mut failure = match status {
            _ if OUT_OF_MEMORY.iter().any(|sign| printed.contains(sign)) => {
                Failure::out_of_memory(budget.memory)
            }
            Some(status) if libc::WIFEXITED(status) && libc::WEXITSTATUS(status) == CANNOT_LOAD => {
                Failure::new(
                    FailureKind::Missing,
                    "the compiler cannot start: a file that it needs is missing",
                )
            }
            _ if printed.starts_with(wire::NO_RESOURCES) => {
                return Failure::new(FailureKind::Missing, printed.trim_end());
            }
            _ => Failure::new(FailureKind::Crashed, "the compiler crashed"),
        };
        failure.log += &printed;
        if let Some(status) = status.filter(|&status| status != 0) {
            failure.log += &format!("{}\n", wire::describe_end(status));
        }
        failure
    }

    /// Reaps the process if it ends in time. Its status is lost if the application reaped it first.
    fn wait(&mut self, patience: Duration) -> Option<c_int> {
        let pid = self.pid?;
        let start = Instant::now();
        loop {
            let mut status = 0;
            // SAFETY: the pointer is to a local integer.
            let reaped = unsafe { libc::waitpid(pid, &mut status, libc::WNOHANG) };
            if reaped != 0 {
                self.pid = None;
                return (reaped == pid).then_some(status);
            }
            if start.elapsed() >= patience {
                return None;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.socket.is_ours() {
            // SAFETY: no memory is involved. Closing would not do, as a forked copy may hold the socket too.
            unsafe { libc::shutdown(self.socket.raw(), libc::SHUT_RDWR) };
        }
        // Only while it is still our child is its id sure not to be another process's.
        self.wait(Duration::ZERO);
        if let Some(pid) = self.pid {
            // SAFETY: no memory is involved. The group is the process and the tools that it runs.
            unsafe { libc::kill(-pid, libc::SIGKILL) };
            self.wait(10 * GRACE);
        }
    }
}

/// Starts the compiler in a process group of its own, with default signal handling, the given
/// standard streams and no other file. `std::process::Command` cannot close inherited files
/// without a `fork`, which is slow in a large application and runs its `atfork` handlers.
fn spawn(path: &CStr, streams: [c_int; 3]) -> io::Result<libc::pid_t> {
    // What the application preloads is meant for the application.
    let environment: Vec<CString> = std::env::vars_os()
        .filter(|(name, _)| name != "LD_PRELOAD")
        .filter_map(|(name, value)| {
            CString::new([name.as_bytes(), b"=", value.as_bytes()].concat()).ok()
        })
        .collect();
    let arguments = [
        path.to_owned(),
        CString::new(wire::SERVE)?,
        CString::new(std::process::id().to_string())?,
    ];
    let pointers = |strings: &[CString]| -> Vec<*mut c_char> {
        strings
            .iter()
            .map(|string| string.as_ptr().cast_mut())
            .chain([std::ptr::null_mut()])
            .collect()
    };
    let argv = pointers(&arguments);
    let envp = pointers(&environment);
    let mut actions = MaybeUninit::uninit();
    let mut attributes = MaybeUninit::uninit();
    let mut signals = MaybeUninit::uninit();
    let mut pid = 0;
    let flags =
        libc::POSIX_SPAWN_SETPGROUP | libc::POSIX_SPAWN_SETSIGDEF | libc::POSIX_SPAWN_SETSIGMASK;
    // SAFETY: each object is initialised by the first call that gets it and destroyed by the last,
    // and both lists of strings end with a null pointer and outlive the call.
    let error = unsafe {
        let actions = actions.as_mut_ptr();
        let attributes = attributes.as_mut_ptr();
        let signals = signals.as_mut_ptr();
        libc::posix_spawn_file_actions_init(actions);
        libc::posix_spawnattr_init(attributes);
        let mut error = 0;
        for (number, fd) in (0..).zip(streams) {
            error = error.max(libc::posix_spawn_file_actions_adddup2(actions, fd, number));
        }
        error = error.max(libc::posix_spawn_file_actions_addclosefrom_np(actions, 3));
        libc::sigemptyset(signals);
        libc::posix_spawnattr_setsigmask(attributes, signals);
        libc::sigfillset(signals);
        libc::posix_spawnattr_setsigdefault(attributes, signals);
        libc::posix_spawnattr_setflags(attributes, flags as i16);
        if error == 0 {
            error = libc::posix_spawn(
                &mut pid,
                path.as_ptr(),
                actions,
                attributes,
                argv.as_ptr(),
                envp.as_ptr(),
            );
        }
        libc::posix_spawn_file_actions_destroy(actions);
        libc::posix_spawnattr_destroy(attributes);
        error
    };
    if error == 0 {
        Ok(pid)
    } else {
        Err(io::Error::from_raw_os_error(error))
    }
}
