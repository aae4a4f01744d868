//! The simulated GPU, and the simulated i915 in front of it.
//!
//! The only way in is the kernel's: ioctls and mappings on a [`File`]. A batch goes from `i915` to the
//! command `streamer`, whose walkers become a `dispatch` of work-groups on the execution units (`eu`).
//! Those reach `memory` through the `dataport` and the `sampler`. Nothing here knows of OpenCL.
//!
//! ```
//! use cruller_i915::{GemCreate, Ioctl};
//! use cruller_sim::{Config, Device};
//!
//! let file = Device::new(Config::new("skl")?).open();
//! let mut object = GemCreate { size: 100, ..Default::default() };
//! // SAFETY: the argument is the one that the request takes.
//! unsafe { file.ioctl(GemCreate::REQUEST, (&raw mut object).cast()) }?;
//! assert_eq!(object.size, 4096);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod config;
mod dataport;
mod dispatch;
mod eu;
mod fault;
mod garbage;
mod gpu;
mod i915;
mod log;
mod memory;
mod pool;
mod process;
mod sampler;
mod statistics;
mod streamer;
mod surface;
mod watch;
mod witness;

pub use config::{Config, ConfigError, Failure};
pub use eu::Options;
pub use fault::Fault;
use gpu::Gpu;
pub use i915::{Device, File, Linux, shared_ioctl};
pub use log::Log;

/// The PCI revision of every simulated part: late enough that drivers use no workaround for early steppings.
pub const PCI_REVISION: u8 = 0x0b;
