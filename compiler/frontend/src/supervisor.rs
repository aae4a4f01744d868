//! Keeps the compiler out of its application's sight, and ends it with the application.
//!
//! An application may wait until it has no children left, so the process that it started forks and ends at once. What
//! remains forks again: into the worker, and a supervisor that can still learn how the worker ended.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd};

/// How often the application is looked for on kernels that cannot signal its end.
const CHECK_MS: libc::c_int = 500;

/// Returns only in the worker, which must keep the descriptor. The process must have one thread.
pub fn detach(application: libc::pid_t) -> io::Result<OwnedFd> {
    // SAFETY: the call takes no pointer. It fails before Linux 5.3, and `poll` ignores -1.
    let watch = unsafe { libc::syscall(libc::SYS_pidfd_open, application, 0) } as libc::c_int;
    if fork()? != 0 {
        // SAFETY: nothing is buffered.
        unsafe { libc::_exit(0) }
    }
    // SAFETY: no memory is involved.
    unsafe { libc::setpgid(0, 0) };
    let (hang_up, lifeline) = io::pipe()?;
    let worker = fork()?;
    if worker == 0 {
        return Ok(lifeline.into());
    }
    drop(lifeline);
    if wait_for_an_end(application, watch, hang_up.as_raw_fd()) {
        tell_of_end(worker);
    }
    // SAFETY: no memory is involved. The group is this process, the worker and its tools.
    unsafe {
        libc::kill(-libc::getpid(), libc::SIGKILL);
        libc::_exit(0)
    }
}

fn fork() -> io::Result<libc::pid_t> {
    // SAFETY: the process has one thread.
    match unsafe { libc::fork() } {
        -1 => Err(io::Error::last_os_error()),
        id => Ok(id),
    }
}

/// Returns when the application has ended or has closed the socket, or with true when the worker has ended.
///
/// The socket alone would not tell: a forked copy of the application may hold it open.
fn wait_for_an_end(application: libc::pid_t, watch: libc::c_int, worker: libc::c_int) -> bool {
    let mut entries =
        [(worker, 0), (watch, libc::POLLIN), (libc::STDIN_FILENO, 0)].map(|(fd, events)| {
            libc::pollfd {
                fd,
                events,
                revents: 0,
            }
        });
    let timeout = if watch < 0 { CHECK_MS } else { -1 };
    // SAFETY: signal 0 is not sent, and the pointer and count are those of the array.
    while unsafe {
        libc::kill(application, 0) == 0
            && libc::poll(entries.as_mut_ptr(), entries.len() as _, timeout) <= 0
    } {}
    entries[0].revents != 0
}

/// The driver puts what is printed in the build log.
fn tell_of_end(worker: libc::pid_t) {
    let mut status = 0;
    // SAFETY: the pointer is to a local integer.
    if unsafe { libc::waitpid(worker, &mut status, 0) } == worker && status != 0 {
        eprintln!("{}", cruller_client::wire::describe_end(status));
    }
}
