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
}

impl From<*const c_void> for HostPointer {
    fn from(pointer: *const c_void) -> Self {
        Self(pointer.expose_provenance())
    }
}

/// The start of memory that the CPU may use, as far as the call that brought it says.
///
/// The GPU and the application may be using the same bytes, so no reference to them is ever made.
#[derive(Clone, Copy, Debug)]
pub struct HostMemory(usize);

impl HostMemory {
    /// `None` for null.
    ///
    /// # Safety
    ///
    /// The bytes that the receiving call describes must stay valid for what it does with them, until its command
    /// completes or its object is destroyed.
    pub unsafe fn new(pointer: HostPointer) -> Option<Self> {
        (!pointer.is_null()).then_some(Self(pointer.0))
    }

    /// # Safety
    ///
    /// As for [`HostMemory::new`].
    pub unsafe fn from_ptr(pointer: *const u8) -> Self {
        Self(pointer.expose_provenance())
    }

    pub fn pointer(self) -> HostPointer {
        HostPointer(self.0)
    }

    pub(super) fn as_ptr(self) -> *mut u8 {
        std::ptr::with_exposed_provenance_mut(self.0)
    }

    pub(super) fn advance(self, bytes: usize) -> Self {
        Self(self.0.wrapping_add(bytes))
    }

    /// The two ranges may overlap, as when a buffer is read into its own host pointer.
    pub(super) fn copy_from(self, source: Self, bytes: usize) {
        if self.0 != source.0 {
            // SAFETY: whoever made the two values vouched for the ranges that the core computes from that call.
            unsafe { std::ptr::copy(source.as_ptr(), self.as_ptr(), bytes) }
        }
    }

    /// Copies only if the two ranges differ.
    pub(super) fn update_from(self, source: Self, bytes: usize) {
        // SAFETY: as for the copy.
        if unsafe { libc::memcmp(self.as_ptr().cast(), source.as_ptr().cast(), bytes) } != 0 {
            self.copy_from(source, bytes);
        }
    }

    pub(super) fn write(self, bytes: &[u8]) {
        self.copy_from(Self(bytes.as_ptr().expose_provenance()), bytes.len());
    }
}
