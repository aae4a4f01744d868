//! The floating-point mode. An application may trap exceptions, flush denormals or round upwards, and may look at the
//! exception flags, while Rust code expects the standard mode and raises flags as it likes.

use std::cell::Cell;

/// All exceptions masked, no flag raised, rounding to nearest.
const STANDARD: u32 = 0x1f80;

thread_local! {
    /// The mode in which this thread entered the driver.
    static HOST: Cell<u32> = const { Cell::new(STANDARD) };
}

/// Runs the driver's side of a call, and leaves the mode and the flags as the application had them.
pub(crate) fn in_standard_mode<T>(body: impl FnOnce() -> T) -> T {
    let outer = HOST.replace(switch_to(STANDARD));
    let result = body();
    switch_to(HOST.replace(outer));
    result
}

/// Runs the application's own code, from within a call.
pub(super) fn in_host_mode(body: impl FnOnce()) {
    let ours = switch_to(HOST.get());
    body();
    HOST.set(switch_to(ours));
}

/// Returns the mode that held until now.
#[cfg(target_arch = "x86_64")]
fn switch_to(mode: u32) -> u32 {
    let mut before = 0u32;
    // SAFETY: This writes four bytes to `before`. The mode is the one that Rust expects, or one that the thread came with.
    unsafe {
        std::arch::asm!("stmxcsr [{}]", in(reg) &raw mut before, options(nostack));
        if before != mode {
            std::arch::asm!("ldmxcsr [{}]", in(reg) &raw const mode, options(nostack));
        }
    }
    before
}

#[cfg(not(target_arch = "x86_64"))]
fn switch_to(mode: u32) -> u32 {
    mode
}
