//! The caller's memory, as the kernel's `copy_from_user` and `copy_to_user` reach it.

use bytemuck::Pod;
use cruller_i915::{Request, UserExtension};

use super::{E2BIG, EFAULT, EINVAL, Result};

/// The longest chain of extensions that Linux follows.
const MAX_EXTENSIONS: usize = 512;

/// The caller's promise that the pointers of one ioctl are valid. Null pointers give `EFAULT`.
#[derive(Clone, Copy)]
pub(super) struct User(());

impl User {
    /// # Safety
    /// Each pointer that is given to this value must be null, or valid for that access.
    pub unsafe fn new() -> Self {
        Self(())
    }

    pub fn read_into<T: Pod>(self, pointer: u64, values: &mut [T]) -> Result {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(values);
        if !bytes.is_empty() {
            // SAFETY: the promise of `new`.
            unsafe { std::ptr::copy(non_null(pointer)?, bytes.as_mut_ptr(), bytes.len()) };
        }
        Ok(())
    }

    pub fn read<T: Pod>(self, pointer: u64) -> Result<T> {
        let mut value = [T::zeroed()];
        self.read_into(pointer, &mut value)?;
        Ok(value[0])
    }

    pub fn read_array<T: Pod>(self, pointer: u64, count: u32) -> Result<Vec<T>> {
        let mut values = Vec::new();
        values
            .try_reserve_exact(count as usize)
            .map_err(|_| super::ENOMEM)?;
        values.resize(count as usize, T::zeroed());
        self.read_into(pointer, &mut values)?;
        Ok(values)
    }

    pub fn write<T: Pod>(self, pointer: u64, values: &[T]) -> Result {
        let bytes: &[u8] = bytemuck::cast_slice(values);
        if !bytes.is_empty() {
            // SAFETY: the promise of `new`.
            unsafe { std::ptr::copy(bytes.as_ptr(), non_null(pointer)?, bytes.len()) };
        }
        Ok(())
    }

    /// Hands an ioctl's argument to `handler` as DRM does: an older, shorter structure is padded with
    /// zeros, and the result is copied back even after an error.
    pub fn with_argument<T: Pod>(
        self,
        request: u64,
        pointer: u64,
        handler: impl FnOnce(&mut T) -> Result,
    ) -> Result {
        let size = Request::argument_size(request).min(size_of::<T>());
        let mut argument = T::zeroed();
        self.read_into(pointer, &mut bytemuck::bytes_of_mut(&mut argument)[..size])?;
        let result = handler(&mut argument);
        if Request::returns_argument(request) {
            self.write(pointer, &bytemuck::bytes_of(&argument)[..size])?;
        }
        result
    }

    /// Calls `each` with the name and the address of every extension in a chain.
    pub fn extensions(self, mut pointer: u64, mut each: impl FnMut(u32, u64) -> Result) -> Result {
        for _ in 0..MAX_EXTENSIONS {
            if pointer == 0 {
                return Ok(());
            }
            let extension: UserExtension = self.read(pointer)?;
            if extension.flags != 0 || extension.rsvd != [0; 4] {
                return Err(EINVAL);
            }
            each(extension.name, pointer)?;
            pointer = extension.next_extension;
        }
        Err(E2BIG)
    }
}

fn non_null(pointer: u64) -> Result<*mut u8> {
    if pointer == 0 {
        Err(EFAULT)
    } else {
        Ok(pointer as *mut u8)
    }
}
