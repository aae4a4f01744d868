//! The structures and constants of Linux's i915 interface (`drm.h` and `i915_drm.h`).
//!
//! The driver fills these structures and the simulated kernel reads them, so both sides share one
//! definition. Each argument type knows its request number through [`Ioctl`].

#![forbid(unsafe_code)]

mod constants;
pub mod request;
mod sharing;
mod structs;

pub use constants::*;
pub use request::{Ioctl, Request};
pub use structs::*;

/// An error number, as an ioctl leaves in `errno`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errno(pub i32);

impl std::fmt::Display for Errno {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::io::Error::from(*self).fmt(f)
    }
}

impl std::error::Error for Errno {}

impl From<Errno> for std::io::Error {
    fn from(errno: Errno) -> Self {
        Self::from_raw_os_error(errno.0)
    }
}

/// The size of a page in every address space of these GPUs.
pub const PAGE_SIZE: u64 = 4096;

/// Sign-extends a 48-bit GPU address, which is the form that the kernel wants pinned addresses in.
pub const fn canonical(address: u64) -> u64 {
    ((address << 16) as i64 >> 16) as u64
}

/// Undoes [`canonical`].
pub const fn non_canonical(address: u64) -> u64 {
    address << 16 >> 16
}
