//! An open i915 device: a render node, or the built-in simulator.

use std::ffi::c_void;
use std::fs::File;
use std::io;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use cruller_i915::{
    Errno, GemMmap, GemMmapOffset, GetParam, Ioctl, PrimeFdToHandle, PrimeHandleToFd, Request,
    mmap, mmap_offset, param, prime,
};
use rustix::mm::{MapFlags, ProtFlags};

use super::{Error, Result};

/// What the driver needs of the kernel.
pub(super) trait Node: Send + Sync {
    /// # Safety
    /// `argument`, and the pointers in it, must be valid for the request.
    unsafe fn ioctl(&self, request: u64, argument: *mut c_void) -> std::result::Result<(), Errno>;

    /// A shared mapping, which `munmap` undoes.
    fn mmap(&self, offset: u64, len: usize) -> std::result::Result<*mut u8, Errno>;

    /// Opens the same device again.
    fn reopen(&self) -> io::Result<Box<dyn Node>>;

    /// Whether the kernel has `MMAP_OFFSET`, once that has been asked.
    fn has_mmap_offset(&self) -> &OnceLock<bool>;
}

impl dyn Node {
    /// Makes a request, and gives its argument back as the kernel left it.
    ///
    /// # Safety
    /// The pointers in `argument` must be valid for the request.
    pub unsafe fn call_with_pointers<T: Ioctl>(&self, mut argument: T) -> Result<T> {
        loop {
            // SAFETY: `T` is the request's structure, and the caller vouches for the pointers in it.
            match unsafe { self.ioctl(T::REQUEST, (&raw mut argument).cast()) } {
                Ok(()) => return Ok(argument),
                Err(Errno(libc::EINTR | libc::EAGAIN)) => {}
                Err(errno) => {
                    return Err(failure(
                        Request::decode(T::REQUEST).map_or("ioctl", Request::name),
                        errno,
                    ));
                }
            }
        }
    }

    /// Makes a request, and gives its argument back as the kernel left it.
    pub fn call<T: Plain>(&self, argument: T) -> Result<T> {
        // SAFETY: `Plain` requests follow no pointer.
        unsafe { self.call_with_pointers(argument) }
    }

    /// One of `I915_PARAM_*`, if the kernel knows it for this part.
    pub fn param(&self, param: i32) -> Result<i32> {
        let mut value = 0;
        // SAFETY: The kernel writes one `i32`.
        unsafe {
            self.call_with_pointers(GetParam {
                param,
                pad: 0,
                value: &raw mut value as u64,
            })
        }?;
        Ok(value)
    }

    /// Maps an object, write-back if `cached` and else write-combining. `munmap` undoes it.
    pub fn map(&self, handle: u32, size: u64, cached: bool) -> Result<*mut u8> {
        // Trying the request tells nothing: Linux 5.5 and earlier take it for MMAP_GTT, and the first access to a
        // snooped object through that mapping raises SIGBUS.
        let ask = || {
            matches!(
                self.param(param::MMAP_GTT_VERSION),
                Ok(mmap_offset::SINCE_GTT_VERSION..)
            )
        };
        if !self.has_mmap_offset().get_or_init(ask) {
            let flags = if cached { 0 } else { mmap::WC };
            let request = GemMmap {
                handle,
                size,
                flags,
                ..GemMmap::default()
            };
            return Ok(self.call(request)?.addr_ptr as *mut u8);
        }
        let flags = if cached {
            mmap_offset::WB
        } else {
            mmap_offset::WC
        };
        let request = GemMmapOffset {
            handle,
            flags,
            ..GemMmapOffset::default()
        };
        self.mmap(self.call(request)?.offset, size as usize)
            .map_err(|errno| failure("mmap", errno))
    }

    /// The handle of a dma-buf. It is the same for every import of one buffer, and one `GEM_CLOSE` ends it.
    pub fn import(&self, fd: RawFd) -> Result<u32> {
        Ok(self
            .call(PrimeFdToHandle {
                fd,
                ..PrimeFdToHandle::default()
            })?
            .handle)
    }

    /// A dma-buf of an object.
    pub fn export(&self, handle: u32) -> Result<OwnedFd> {
        let flags = prime::CLOEXEC | prime::RDWR;
        let fd = self
            .call(PrimeHandleToFd {
                handle,
                flags,
                fd: -1,
            })?
            .fd;
        // SAFETY: The kernel made the descriptor for this call.
        Ok(unsafe { OwnedFd::from_raw_fd(fd) })
    }
}

/// The size of a dma-buf, which no request tells.
pub(super) fn dma_buf_size(fd: RawFd) -> Result<u64> {
    // SAFETY: Seeking touches no memory, and fails if the descriptor is closed.
    u64::try_from(unsafe { libc::lseek(fd, 0, libc::SEEK_END) })
        .map_err(|_| failure("lseek", last_errno()))
}

fn last_errno() -> Errno {
    Errno(
        io::Error::last_os_error()
            .raw_os_error()
            .unwrap_or(libc::EINVAL),
    )
}

/// The error for a system call that failed.
pub(super) fn failure(request: &'static str, errno: Errno) -> Error {
    match errno.0 {
        libc::ENOMEM if request == "mmap" => Error::Limit(
            "the process is out of memory, of address space or of mappings (vm.max_map_count)"
                .into(),
        ),
        libc::ENOMEM | libc::E2BIG => Error::OutOfMemory,
        libc::ENOSPC => {
            Error::Limit("the GPU's address space has no room for all that is used".into())
        }
        libc::EIO => Error::Hang,
        _ => Error::Kernel { request, errno },
    }
}

/// A request whose argument holds no pointer, in the forms that this driver uses.
pub(super) trait Plain: Ioctl {}

macro_rules! plain {
    ($($request:ident),*) => { $(impl Plain for cruller_i915::$request {})* };
}

plain!(
    ContextCreate,
    ContextDestroy,
    ContextGetParam,
    ContextSetParam,
    RegRead
);
plain!(
    GemBusy,
    GemClose,
    GemGetCaching,
    GemGetTiling,
    GemSetTiling,
    PrimeFdToHandle,
    PrimeHandleToFd,
    GemCreate,
    GemMmap,
    GemMmapOffset,
    GemSetCaching,
    GemSetDomain,
    GemWait
);

/// A file under `/dev/dri`.
pub(super) struct RenderNode {
    file: File,
    path: PathBuf,
    has_mmap_offset: OnceLock<bool>,
}

impl RenderNode {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).write(true).open(path)?;
        // A host that has closed its standard streams must not end up printing to the GPU.
        let file = if file.as_raw_fd() <= libc::STDERR_FILENO {
            file.try_clone()?
        } else {
            file
        };
        Ok(Self {
            file,
            path: path.into(),
            has_mmap_offset: OnceLock::new(),
        })
    }

    /// The name of the kernel driver behind it.
    pub fn driver(&self) -> io::Result<String> {
        Ok(drm::Device::get_driver(self)?
            .name()
            .to_string_lossy()
            .into_owned())
    }
}

impl AsFd for RenderNode {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }
}

impl drm::Device for RenderNode {}

impl Node for RenderNode {
    unsafe fn ioctl(&self, request: u64, argument: *mut c_void) -> std::result::Result<(), Errno> {
        // SAFETY: The file is open, and the caller vouches for the argument.
        match unsafe { libc::ioctl(self.file.as_raw_fd(), request as _, argument) } {
            -1 => Err(last_errno()),
            _ => Ok(()),
        }
    }

    fn mmap(&self, offset: u64, len: usize) -> std::result::Result<*mut u8, Errno> {
        let access = ProtFlags::READ | ProtFlags::WRITE;
        // SAFETY: The kernel picks the address, so nothing is replaced.
        let mapped = unsafe {
            rustix::mm::mmap(
                std::ptr::null_mut(),
                len,
                access,
                MapFlags::SHARED,
                self,
                offset,
            )
        };
        mapped
            .map(<*mut c_void>::cast)
            .map_err(|errno| Errno(errno.raw_os_error()))
    }

    fn reopen(&self) -> io::Result<Box<dyn Node>> {
        Ok(Box::new(Self::open(&self.path)?))
    }

    fn has_mmap_offset(&self) -> &OnceLock<bool> {
        &self.has_mmap_offset
    }
}

#[cfg(feature = "sim")]
pub(super) struct Simulated {
    device: cruller_sim::Device,
    file: cruller_sim::File,
    has_mmap_offset: OnceLock<bool>,
}

#[cfg(feature = "sim")]
impl Simulated {
    pub fn open(device: cruller_sim::Device) -> Self {
        Self {
            file: device.open(),
            device,
            has_mmap_offset: OnceLock::new(),
        }
    }
}

#[cfg(feature = "sim")]
impl Node for Simulated {
    unsafe fn ioctl(&self, request: u64, argument: *mut c_void) -> std::result::Result<(), Errno> {
        // SAFETY: The caller vouches for the argument.
        unsafe { self.file.ioctl(request, argument) }
    }

    fn mmap(&self, offset: u64, len: usize) -> std::result::Result<*mut u8, Errno> {
        self.file.mmap(offset, len)
    }

    fn reopen(&self) -> io::Result<Box<dyn Node>> {
        Ok(Box::new(Self::open(self.device.clone())))
    }

    fn has_mmap_offset(&self) -> &OnceLock<bool> {
        &self.has_mmap_offset
    }
}
