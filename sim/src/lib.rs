//! The simulated GPU, and the simulated i915 in front of it.

mod fault;
pub mod memory;

use cruller_i915::Errno;
pub use fault::Fault;

/// Which part to simulate, and how.
#[derive(Clone, Debug)]
pub struct Config;

/// Why a [`Config`] could not be made.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ConfigError(String);

impl Config {
    /// The part that `name` means, with options from the environment.
    pub fn from_env(name: &str) -> Result<Self, ConfigError> {
        Err(ConfigError(format!("`{name}` is not simulated yet")))
    }
}

/// A simulated GPU.
#[derive(Clone)]
pub struct Device;

impl Device {
    /// Powers a GPU up.
    pub fn new(_config: Config) -> Self {
        Self
    }

    /// Opens its render node.
    pub fn open(&self) -> File {
        File
    }
}

/// An open render node.
pub struct File;

impl File {
    /// As `ioctl(2)`.
    ///
    /// # Safety
    /// `argument`, and the pointers in it, must be valid for the request.
    pub unsafe fn ioctl(&self, _request: u64, _argument: *mut libc::c_void) -> Result<(), Errno> {
        Err(Errno(libc::ENODEV))
    }

    /// As a shared `mmap(2)` of the node; `munmap(2)` undoes it.
    pub fn mmap(&self, _offset: u64, _len: usize) -> Result<*mut u8, Errno> {
        Err(Errno(libc::ENODEV))
    }
}
