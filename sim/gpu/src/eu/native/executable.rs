//! Memory for the host code of a kernel.

/// Memory that is first writable and then executable, and never both.
pub(super) struct Mapping {
    start: *mut u8,
    len: usize,
}

// SAFETY: the memory is only written before the mapping is shared.
unsafe impl Send for Mapping {}
// SAFETY: as above.
unsafe impl Sync for Mapping {}

impl Mapping {
    /// `None` where the host forbids executable memory.
    pub fn of(code: &[u8]) -> Option<Self> {
        Self::new(code.len()).filter(|mapping| mapping.fill_and_seal(code))
    }

    pub fn at(&self, offset: u32) -> *const u8 {
        self.start.wrapping_add(offset as usize)
    }

    fn new(len: usize) -> Option<Self> {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: the kernel picks the address, so nothing is replaced.
        let start = unsafe { libc::mmap(std::ptr::null_mut(), len, access, flags, -1, 0) };
        (start != libc::MAP_FAILED).then(|| Self {
            start: start.cast(),
            len,
        })
    }

    fn fill_and_seal(&self, code: &[u8]) -> bool {
        // SAFETY: the mapping is this value's own, and still writable for its whole length.
        unsafe {
            std::slice::from_raw_parts_mut(self.start, self.len)[..code.len()]
                .copy_from_slice(code);
            libc::mprotect(
                self.start.cast(),
                self.len,
                libc::PROT_READ | libc::PROT_EXEC,
            ) == 0
        }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: the mapping is this value's own, and nothing runs in it while that is not borrowed.
        unsafe { libc::munmap(self.start.cast(), self.len) };
    }
}
