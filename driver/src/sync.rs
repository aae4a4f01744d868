//! Locks that outlive a caught panic, and threads that leave the application's signals alone.

use std::mem::MaybeUninit;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Locks even after a panic: that call has already failed, and the later ones deserve their chance.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn wait<'a, T>(changed: &Condvar, guard: MutexGuard<'a, T>) -> MutexGuard<'a, T> {
    changed.wait(guard).unwrap_or_else(PoisonError::into_inner)
}

/// As [`wait`], but for no longer than `time`.
pub(crate) fn doze<'a, T>(
    changed: &Condvar,
    guard: MutexGuard<'a, T>,
    time: Duration,
) -> MutexGuard<'a, T> {
    let woken = changed.wait_timeout(guard, time);
    woken.unwrap_or_else(PoisonError::into_inner).0
}

/// Starts a thread to which the kernel never delivers a signal meant for the process.
pub(crate) fn spawn(name: &str, body: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    let mut blocked = MaybeUninit::uninit();
    let mut previous = MaybeUninit::uninit();
    // SAFETY: `sigfillset` initialises `blocked`, and `pthread_sigmask` initialises `previous`.
    unsafe {
        libc::sigfillset(blocked.as_mut_ptr());
        // A thread's own faults must still reach the application's handlers.
        for fault in [
            libc::SIGSEGV,
            libc::SIGBUS,
            libc::SIGFPE,
            libc::SIGILL,
            libc::SIGTRAP,
            libc::SIGSYS,
        ] {
            libc::sigdelset(blocked.as_mut_ptr(), fault);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, blocked.as_ptr(), previous.as_mut_ptr());
    }
    let thread = std::thread::Builder::new().name(name.into()).spawn(body);
    // SAFETY: `previous` was initialised above.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, previous.as_ptr(), std::ptr::null_mut()) };
    thread.map(drop)
}
