//! The other APIs that lend memory: VA-API and OpenGL. Each is asked for a dma-buf, and what is in it.
//!
//! Their libraries are loaded when a context first names them, so the driver depends on none.

/// Declares a table of C functions, with a `load` that fills it by their names or tells which is missing.
macro_rules! functions {
    ($(#[$doc:meta])* struct $table:ident { $($field:ident = $name:literal ($($parameter:ty),*) $(-> $result:ty)?;)* }) => {
        $(#[$doc])*
        struct $table {
            $($field: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl $table {
            /// # Safety
            ///
            /// `find` gives null, or a function that has the declared type and stays loaded.
            unsafe fn load(find: impl Fn(&std::ffi::CStr) -> $crate::sharing::Address) -> std::result::Result<Self, String> {
                Ok(Self {
                    $($field: {
                        type Function = unsafe extern "C" fn($($parameter),*) $(-> $result)?;
                        // SAFETY: this function's contract.
                        let function = unsafe { std::mem::transmute::<$crate::sharing::Address, Option<Function>>(find($name)) };
                        function.ok_or_else(|| format!("the function {:?} is missing", $name))?
                    },)*
                })
            }
        }
    };
}

pub mod gl;
pub mod va;

use std::ffi::{CStr, c_void};
use std::os::fd::{FromRawFd, OwnedFd, RawFd};

use crate::gpu;

const INTEL: u16 = 0x8086;

/// A function, or an object of another library's.
type Address = *mut c_void;

/// The API that a context shares objects with.
#[derive(Default)]
pub enum Partner {
    #[default]
    None,
    Va(va::Display),
    Gl(gl::Context),
}

/// A shared library that stays loaded, since its objects and threads outlive any one context.
struct Library(&'static libloading::os::unix::Library);

impl Library {
    fn open(name: &str, flags: libc::c_int) -> Result<Self, String> {
        // SAFETY: these are the system's graphics libraries, whose objects the application has just handed over.
        let library = unsafe { libloading::os::unix::Library::open(Some(name), flags) };
        library
            .map(|library| Self(Box::leak(Box::new(library))))
            .map_err(|error| error.to_string())
    }

    /// Null for what it lacks.
    fn find(&self, name: &CStr) -> Address {
        // SAFETY: the symbol is taken only as an address.
        let symbol = unsafe { self.0.get::<Address>(name.to_bytes_with_nul()) };
        symbol.map_or(std::ptr::null_mut(), |symbol| symbol.into_raw())
    }
}

/// A descriptor that another library has just exported, unless it is negative.
///
/// # Safety
///
/// Nothing else may close it.
unsafe fn exported(descriptor: RawFd) -> Option<OwnedFd> {
    // SAFETY: this function's contract.
    (descriptor >= 0).then(|| unsafe { OwnedFd::from_raw_fd(descriptor) })
}

/// The PCI vendor and device behind a DRM node with this device number.
fn pci_ids(node: u64) -> Option<[u16; 2]> {
    let read = |name| {
        let major = rustix::fs::major(node);
        let minor = rustix::fs::minor(node);
        let text = std::fs::read_to_string(format!("/sys/dev/char/{major}:{minor}/device/{name}"));
        u16::from_str_radix(text.ok()?.trim().trim_start_matches("0x"), 16).ok()
    };
    Some([read("vendor")?, read("device")?])
}

/// Checks that these are the PCI ids of `device`. It is part of the processor, so a machine has no second one.
fn check_same_gpu(device: &gpu::Device, ids: Option<[u16; 2]>) -> Result<(), String> {
    let ours = device.model().pci_id;
    match ids {
        Some(ids) if ids == [INTEL, ours] => Ok(()),
        Some([vendor, id]) => Err(format!(
            "it is on the GPU {vendor:04x}:{id:04x}, and the device is {INTEL:04x}:{ours:04x}"
        )),
        None => Err("it is on no GPU".into()),
    }
}
