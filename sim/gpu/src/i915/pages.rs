//! The host memory behind an object, and the further mappings of it.

use std::fs::File;
use std::hash::Hasher;
use std::os::fd::AsRawFd;
use std::os::unix::fs::FileExt;

use cruller_i915::PAGE_SIZE;

use super::{EFAULT, EINVAL, ENOMEM, Result, errno_of, last_errno};
use crate::memory::Span;

/// Whole pages of the host's.
pub(super) struct Pages {
    start: *mut u8,
    size: usize,
    /// False for the application's own pages.
    owned: bool,
}

// SAFETY: the pages are only reached through raw pointers, from any thread, as a GPU reaches them.
unsafe impl Send for Pages {}
// SAFETY: as above.
unsafe impl Sync for Pages {}

/// A line of `/proc/self/maps`.
pub(super) struct Mapping {
    pub start: usize,
    pub len: usize,
    /// Where in the pages it starts.
    pub offset: u64,
    protection: i32,
    /// The device and inode, as Linux prints them.
    file: (String, String),
}

impl Pages {
    /// Zeroed pages. They are shared memory, so that they can be mapped again with no descriptor.
    pub fn new(size: u64) -> Result<Self> {
        Self::map(size, libc::MAP_ANONYMOUS | libc::MAP_NORESERVE, -1)
    }

    pub fn of_file(file: &File, size: u64) -> Result<Self> {
        Self::map(size, 0, file.as_raw_fd())
    }

    fn map(size: u64, flags: i32, fd: i32) -> Result<Self> {
        let size = size as usize;
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let flags = flags | libc::MAP_SHARED;
        // SAFETY: a new mapping disturbs nothing.
        match unsafe { libc::mmap(std::ptr::null_mut(), size, access, flags, fd, 0) } {
            libc::MAP_FAILED => Err(ENOMEM),
            start => Ok(Self {
                start: start.cast(),
                size,
                owned: true,
            }),
        }
    }

    /// The application's pages, which the caller of the ioctl has promised to keep.
    pub fn borrowed(address: u64, size: u64) -> Self {
        Self {
            start: address as *mut u8,
            size: size as usize,
            owned: false,
        }
    }

    /// The pages as the GPU sees them at `address`. Whoever uses the span must keep them.
    pub fn span(&self, address: u64, writable: bool) -> Span {
        // SAFETY: the pages live as long as `self` does.
        unsafe { Span::new(address, self.start, self.size as u64, writable) }
    }

    /// Fails if the application has no pages there.
    pub fn probe(&self) -> Result {
        // SAFETY: an asynchronous `msync` changes nothing; it only fails on a hole.
        let mapped = unsafe { libc::msync(self.start.cast(), self.size, libc::MS_ASYNC) } == 0;
        if mapped { Ok(()) } else { Err(EFAULT) }
    }

    /// Fails if the pages cannot be written.
    pub fn probe_writable(&self) -> Result {
        // SAFETY: this only faults pages in. With no length it tells whether the host's kernel knows the advice.
        let populate =
            |len| unsafe { libc::madvise(self.start.cast(), len, libc::MADV_POPULATE_WRITE) } == 0;
        if populate(self.size) || !populate(0) {
            Ok(())
        } else {
            Err(EFAULT)
        }
    }

    /// Maps some of the pages again, at `fixed` if given. The mapping outlives them, as on Linux.
    ///
    /// # Safety
    /// Whatever is mapped at `fixed` is replaced.
    pub unsafe fn alias(&self, offset: u64, len: u64, fixed: Option<*mut u8>) -> Result<*mut u8> {
        let start = (self.span(0, true).at(offset, len))
            .filter(|_| len > 0 && offset.is_multiple_of(PAGE_SIZE))
            .ok_or(EINVAL)?;
        let flags = libc::MREMAP_MAYMOVE | fixed.map_or(0, |_| libc::MREMAP_FIXED);
        let place = fixed.unwrap_or_default();
        // SAFETY: an old size of zero duplicates a shared mapping and leaves it in place.
        match unsafe { libc::mremap(start.cast(), 0, len as usize, flags, place) } {
            libc::MAP_FAILED => Err(last_errno()),
            mapping => Ok(mapping.cast()),
        }
    }

    /// The mappings that the process has of these pages now. The simulator sees no `munmap`, so it asks the host.
    pub fn mappings(&self) -> Result<Vec<Mapping>> {
        let maps = std::fs::read("/proc/self/maps").map_err(errno_of)?;
        let mut all: Vec<_> = (String::from_utf8_lossy(&maps).lines())
            .filter_map(Mapping::parse)
            .collect();
        let own = all.iter().find(|each| each.contains(self.start.addr()));
        let file = own.ok_or(EFAULT)?.file.clone();
        all.retain(|each| each.file == file);
        Ok(all)
    }

    /// Makes `file` the home of the contents, for every mapping. Nothing may write or unmap the pages meanwhile.
    pub fn move_to(&self, file: &File) -> Result {
        let mappings = self.mappings()?;
        // SAFETY: the pages are readable for their size.
        let contents = unsafe { std::slice::from_raw_parts(self.start, self.size) };
        file.write_all_at(contents, 0).map_err(errno_of)?;
        for mapping in mappings {
            // SAFETY: this replaces a mapping of these pages by one with the same contents.
            let moved = unsafe {
                libc::mmap(
                    mapping.start as *mut _,
                    mapping.len,
                    mapping.protection,
                    libc::MAP_SHARED | libc::MAP_FIXED,
                    file.as_raw_fd(),
                    mapping.offset as i64,
                )
            };
            if moved == libc::MAP_FAILED {
                return Err(last_errno());
            }
        }
        Ok(())
    }

    /// A hash of the contents.
    pub fn hash(&self) -> u64 {
        let mut hasher = rustc_hash::FxHasher::default();
        for index in 0..self.size / size_of::<u64>() {
            // SAFETY: inside the pages, which are aligned.
            hasher.write_u64(unsafe { self.start.cast::<u64>().add(index).read_volatile() });
        }
        hasher.finish()
    }
}

/// A mapping that raises `SIGBUS` when it is touched, as one does whose pages Linux refuses to provide.
///
/// # Safety
/// Whatever is mapped at `fixed` is replaced.
pub(super) unsafe fn map_nothing(len: usize, fixed: Option<*mut u8>) -> Result<*mut u8> {
    let access = libc::PROT_READ | libc::PROT_WRITE;
    let flags = libc::MAP_SHARED | fixed.map_or(0, |_| libc::MAP_FIXED);
    // SAFETY: the name is a string, the descriptor is this function's own, and the caller vouches for the place.
    unsafe {
        let empty = libc::memfd_create(c"cruller-no-pages".as_ptr(), libc::MFD_CLOEXEC);
        let mapping = libc::mmap(
            fixed.unwrap_or_default().cast(),
            len,
            access,
            flags,
            empty,
            0,
        );
        let outcome = match mapping {
            libc::MAP_FAILED => Err(last_errno()),
            _ => Ok(mapping.cast()),
        };
        libc::close(empty);
        outcome
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        if self.owned {
            // SAFETY: `map` made this mapping, and no span of it outlives `self`.
            unsafe { libc::munmap(self.start.cast(), self.size) };
        }
    }
}

impl Mapping {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split_ascii_whitespace();
        let hex = |text| usize::from_str_radix(text, 16).ok();
        let (start, end) = fields.next()?.split_once('-')?;
        let access = fields.next()?;
        let allows = |letter, bit| if access.contains(letter) { bit } else { 0 };
        Some(Self {
            start: hex(start)?,
            len: hex(end)? - hex(start)?,
            protection: allows('r', libc::PROT_READ) | allows('w', libc::PROT_WRITE),
            offset: hex(fields.next()?)? as u64,
            file: (fields.next()?.to_owned(), fields.next()?.to_owned()),
        })
    }

    fn contains(&self, address: usize) -> bool {
        (self.start..self.start + self.len).contains(&address)
    }
}
