//! What it takes to keep threads inside somebody else's process.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Fault;

/// Locks a mutex, even if a thread panicked under it: panics are reported as faults, and life goes on.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs simulated work, and turns a bug in the simulator into a fault of that work.
pub(crate) fn contain<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|panic| {
        let text = panic
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(panic.downcast_ref::<&str>().copied());
        Err(Fault::Internal(text.unwrap_or("panic").to_owned()))
    })
}

/// Starts a thread that none of the application's signals are delivered to. False if there is none to be had.
pub(crate) fn spawn(name: &str, body: impl FnOnce() + Send + 'static) -> bool {
    // SAFETY: an all-zero signal set is valid, and both sets outlive the calls that take them.
    unsafe {
        let mut blocked = std::mem::zeroed();
        let mut before = std::mem::zeroed();
        libc::sigfillset(&mut blocked);
        for signal in [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL] {
            libc::sigdelset(&mut blocked, signal);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &blocked, &mut before);
        let started = std::thread::Builder::new()
            .name(name.to_owned())
            .spawn(body)
            .is_ok();
        libc::pthread_sigmask(libc::SIG_SETMASK, &before, std::ptr::null_mut());
        started
    }
}

/// A value that is made anew in a forked child, where its threads are gone and its locks may be held for ever.
pub(crate) struct PerProcess<T: Send + Sync> {
    /// Null, or a leaked box. A parent's box is never freed in the child.
    current: AtomicPtr<(u32, Arc<T>)>,
}

impl<T: Send + Sync> PerProcess<T> {
    pub const fn new() -> Self {
        Self {
            current: AtomicPtr::new(std::ptr::null_mut()),
        }
    }

    /// This process's value, which `make` provides on first use.
    pub fn get(&self, make: impl Fn() -> T) -> &Arc<T> {
        let process = std::process::id();
        loop {
            let seen = self.current.load(Ordering::Acquire);
            // SAFETY: a published box is only freed by `drop`.
            let published = unsafe { seen.as_ref() };
            if let Some((_, value)) = published.filter(|(owner, _)| *owner == process) {
                return value;
            }
            let fresh = Box::into_raw(Box::new((process, Arc::new(make()))));
            if self
                .current
                .compare_exchange(seen, fresh, Ordering::AcqRel, Ordering::Acquire)
                .is_err()
            {
                // SAFETY: it was never published.
                drop(unsafe { Box::from_raw(fresh) });
            }
        }
    }
}

impl<T: Send + Sync> Drop for PerProcess<T> {
    fn drop(&mut self) {
        let current = *self.current.get_mut();
        // SAFETY: it is null or a box, and nothing borrows `self` any more.
        unsafe {
            if current
                .as_ref()
                .is_some_and(|(owner, _)| *owner == std::process::id())
            {
                drop(Box::from_raw(current));
            }
        }
    }
}

/// Gives the host's floating-point unit its standard mode while it lives. An application may have changed that
/// mode, to flush denormals for instance, and the threads that it starts inherit it.
pub(crate) struct HostFloats {
    #[cfg(target_arch = "x86_64")]
    saved: u32,
}

#[cfg(target_arch = "x86_64")]
impl HostFloats {
    const STANDARD: u32 = 0x1f80;
    const STICKY_FLAGS: u32 = 0x3f;

    pub fn standard() -> Self {
        let mut saved = 0u32;
        // SAFETY: this writes four bytes to `saved`.
        unsafe {
            std::arch::asm!("stmxcsr [{}]", in(reg) &raw mut saved, options(nostack, preserves_flags))
        };
        let this = Self { saved };
        this.switch_to(Self::STANDARD);
        this
    }

    fn switch_to(&self, mode: u32) {
        if self.saved & !Self::STICKY_FLAGS != Self::STANDARD {
            // SAFETY: the mode is either the one that Rust expects or the one that the thread came with.
            unsafe {
                std::arch::asm!("ldmxcsr [{}]", in(reg) &raw const mode, options(nostack, readonly))
            };
        }
    }
}

#[cfg(target_arch = "x86_64")]
impl Drop for HostFloats {
    fn drop(&mut self) {
        self.switch_to(self.saved);
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl HostFloats {
    pub fn standard() -> Self {
        Self {}
    }
}
