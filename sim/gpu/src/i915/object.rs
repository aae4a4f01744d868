//! GEM objects and the host memory behind them.

use std::hash::Hasher;
use std::sync::{Mutex, MutexGuard};

use cruller_i915::{Errno, PAGE_SIZE};

use super::{EFAULT, EINVAL, ENOMEM, Result};
use crate::memory::Span;
use crate::process::lock;

/// A GEM object. Handles and queued batches keep it alive.
pub(super) struct Object {
    host: *mut u8,
    pub size: u64,
    /// The pages are the application's own.
    pub userptr: bool,
    pub read_only: bool,
    state: Mutex<State>,
}

// SAFETY: the pages are only reached through raw pointers, from any thread, as a GPU reaches them.
unsafe impl Send for Object {}
// SAFETY: as above.
unsafe impl Sync for Object {}

/// What ioctls change about an object.
#[derive(Default)]
pub(super) struct State {
    pub tiling: u32,
    /// One of `caching::*`. Anything but `NONE` is coherent with the CPU's caches.
    pub caching: u32,
    pub purgeable: bool,
    /// Where the GPU last saw it.
    pub address: Option<u64>,
    /// The last batch that uses it, and the last that declared a write.
    pub last_use: u64,
    pub last_write: u64,
    /// A bit for each kind of mapping that an offset was handed out for.
    pub mapping_kinds: u8,
    pub mapped_write_back: bool,
    /// The contents when the GPU last finished with it, kept while it is outside the CPU's write
    /// domain and [`bypasses_cpu_caches`](Self::bypasses_cpu_caches).
    pub flushed_contents: Option<u64>,
    /// The CPU may have a way to it that needs no flush, so a change of contents proves nothing.
    pub coherence_unknown: bool,
}

impl State {
    /// Whether all that the CPU writes goes to caches that the GPU does not see.
    pub fn bypasses_cpu_caches(&self) -> bool {
        self.caching == cruller_i915::caching::NONE
            && self.mapped_write_back
            && !self.coherence_unknown
    }
}

impl Object {
    /// A zeroed object. Its pages are shared memory, so that they can be mapped again with no descriptor.
    pub fn allocate(size: u64, caching: u32) -> Result<Self> {
        let flags = libc::MAP_SHARED | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE;
        // SAFETY: a new anonymous mapping disturbs nothing.
        let host = unsafe {
            libc::mmap(
                std::ptr::null_mut(),
                size as usize,
                libc::PROT_READ | libc::PROT_WRITE,
                flags,
                -1,
                0,
            )
        };
        if host == libc::MAP_FAILED {
            return Err(ENOMEM);
        }
        let state = Mutex::new(State {
            caching,
            ..State::default()
        });
        Ok(Self {
            host: host.cast(),
            size,
            userptr: false,
            read_only: false,
            state,
        })
    }

    /// An object over the application's pages, which the caller of the ioctl has promised to keep.
    pub fn over(address: u64, size: u64, read_only: bool) -> Self {
        let state = Mutex::new(State {
            caching: cruller_i915::caching::CACHED,
            ..State::default()
        });
        Self {
            host: address as *mut u8,
            size,
            userptr: true,
            read_only,
            state,
        }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    /// The object as the GPU sees it at `address`. Whoever uses the span must keep the object.
    pub fn span(&self, address: u64) -> Span {
        // SAFETY: the pages live as long as the object does.
        unsafe { Span::new(address, self.host, self.size, !self.read_only) }
    }

    /// Fails as pinning the pages would. Linux pins them for writing, unless the object is read-only.
    pub fn pin(&self) -> Result {
        self.probe()?;
        // SAFETY: this only faults pages in. With no length it tells whether the host's kernel knows the advice.
        let populate =
            |len| unsafe { libc::madvise(self.host.cast(), len, libc::MADV_POPULATE_WRITE) } == 0;
        if self.read_only || populate(self.size as usize) || !populate(0) {
            Ok(())
        } else {
            Err(EFAULT)
        }
    }

    /// Fails if the application has no pages there.
    pub fn probe(&self) -> Result {
        // SAFETY: an asynchronous `msync` changes nothing; it only fails on a hole.
        let mapped =
            unsafe { libc::msync(self.host.cast(), self.size as usize, libc::MS_ASYNC) } == 0;
        if mapped { Ok(()) } else { Err(EFAULT) }
    }

    /// Maps part of the object again, at `fixed` if given. The mapping outlives the object, as on Linux.
    ///
    /// # Safety
    /// Whatever is mapped at `fixed` is replaced.
    pub unsafe fn map(&self, offset: u64, len: u64, fixed: Option<*mut u8>) -> Result<*mut u8> {
        let start = self
            .span(0)
            .at(offset, len)
            .filter(|_| len > 0 && offset.is_multiple_of(PAGE_SIZE))
            .ok_or(EINVAL)?;
        let flags = libc::MREMAP_MAYMOVE
            | if fixed.is_some() {
                libc::MREMAP_FIXED
            } else {
                0
            };
        // SAFETY: an old size of zero duplicates a shared mapping and leaves it in place.
        let mapping = unsafe {
            libc::mremap(
                start.cast(),
                0,
                len as usize,
                flags,
                fixed.unwrap_or_default(),
            )
        };
        if mapping == libc::MAP_FAILED {
            return Err(Errno(
                std::io::Error::last_os_error()
                    .raw_os_error()
                    .unwrap_or(libc::ENOMEM),
            ));
        }
        Ok(mapping.cast())
    }

    /// A hash of the contents.
    pub fn contents(&self) -> u64 {
        let mut hasher = rustc_hash::FxHasher::default();
        for index in 0..self.size as usize / size_of::<u64>() {
            // SAFETY: inside the object, whose pages are aligned.
            hasher.write_u64(unsafe { self.host.cast::<u64>().add(index).read_volatile() });
        }
        hasher.finish()
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        if !self.userptr {
            // SAFETY: `allocate` made this mapping, and no span of it outlives the object.
            unsafe { libc::munmap(self.host.cast(), self.size as usize) };
        }
    }
}
