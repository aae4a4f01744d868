//! The application's memory.

use std::ffi::c_void;

/// A `void*` of the application's. It is only a number until [`HostMemory`] vouches for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct HostPointer(usize);

impl HostPointer {
    pub const NULL: Self = Self(0);

    pub fn address(self) -> usize {
        self.0
    }

    pub fn is_null(self) -> bool {
        self == Self::NULL
    }

    /// The pointer `bytes` further on, or null for null.
    pub(super) fn advance(self, bytes: usize) -> Self {
        if self.is_null() {
            self
        } else {
            Self(self.0 + bytes)
        }
    }
}

impl From<*const c_void> for HostPointer {
    fn from(pointer: *const c_void) -> Self {
        Self(pointer.expose_provenance())
    }
}

/// Bytes that the CPU may use. Reaching past them is a panic, which fails the call or the command.
///
/// The GPU and the application may be using the same bytes, so no reference to them is ever made.
#[derive(Clone, Copy, Debug)]
pub struct HostMemory {
    address: usize,
    length: usize,
}

impl HostMemory {
    /// `None` for null.
    ///
    /// # Safety
    ///
    /// The `length` bytes at `pointer` must stay valid for what the receiving call does with them, until its command
    /// completes or its object is destroyed.
    pub unsafe fn new(pointer: HostPointer, length: usize) -> Option<Self> {
        let address = pointer.0;
        (!pointer.is_null()).then_some(Self { address, length })
    }

    /// # Safety
    ///
    /// As for [`HostMemory::new`].
    pub unsafe fn from_ptr(pointer: *const u8, length: usize) -> Self {
        let address = pointer.expose_provenance();
        Self { address, length }
    }

    pub fn pointer(self) -> HostPointer {
        HostPointer(self.address)
    }

    /// The start of its first `bytes`.
    #[track_caller]
    pub(super) fn first(self, bytes: usize) -> *mut u8 {
        assert!(bytes <= self.length, "{bytes} bytes of {self:?}");
        std::ptr::with_exposed_provenance_mut(self.address)
    }

    /// All but its first `bytes`.
    #[track_caller]
    pub(super) fn advance(self, bytes: usize) -> Self {
        Self {
            address: self.first(bytes).addr().wrapping_add(bytes),
            length: self.length - bytes,
        }
    }

    /// The two ranges may overlap, as when a buffer is read into its own host pointer.
    pub(super) fn copy_from(self, source: Self, bytes: usize) {
        if self.address != source.address {
            // SAFETY: both have that many bytes, for which whoever made them vouched.
            unsafe { std::ptr::copy(source.first(bytes), self.first(bytes), bytes) }
        }
    }

    /// Copies only if the two ranges differ.
    pub(super) fn update_from(self, source: Self, bytes: usize) {
        // SAFETY: as for the copy.
        if unsafe { libc::memcmp(self.first(bytes).cast(), source.first(bytes).cast(), bytes) } != 0
        {
            self.copy_from(source, bytes);
        }
    }

    pub(super) fn write(self, bytes: &[u8]) {
        // SAFETY: the slice is only read, and outlives the copy.
        let source = unsafe { Self::from_ptr(bytes.as_ptr(), bytes.len()) };
        self.copy_from(source, bytes.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "4 bytes of"]
    fn a_write_past_the_end_is_stopped() {
        let mut bytes = [0u8; 8];
        // SAFETY: the array is longer than is claimed.
        let memory = unsafe { HostMemory::from_ptr(bytes.as_mut_ptr(), 6) };
        memory.advance(3).write(&[1; 4]);
    }
}
