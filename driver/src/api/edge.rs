//! The application's pointers, wrapped so that using them is safe.
//!
//! Each constructor is unsafe, and only the generated wrappers call them: what they need of a pointer is what the
//! specification asks of the application.

use std::ffi::{CStr, c_char};
use std::sync::Arc;

use smallvec::SmallVec;

use crate::Result;
use crate::cl::*;
use crate::handle::{Object, Raw};

/// An array to read. Its length is only the application's claim, so nothing is touched before it is asked for.
#[derive(Clone, Copy)]
pub struct List<T> {
    start: *const T,
    length: usize,
}

impl<T: Copy> List<T> {
    pub const EMPTY: Self = Self {
        start: std::ptr::null(),
        length: 0,
    };

    /// # Safety
    ///
    /// `start` is null, or points to `length` values that stay as they are while the list lives.
    pub unsafe fn new(start: *const T, length: usize) -> Self {
        Self { start, length }
    }

    pub fn is_null(&self) -> bool {
        self.start.is_null()
    }

    pub fn len(&self) -> usize {
        self.length
    }

    /// `None` if the pointer is null, or no array can be so long or so placed.
    pub fn get(&self) -> Option<&[T]> {
        let possible =
            self.start.is_aligned() && self.length <= isize::MAX as usize / size_of::<T>();
        // SAFETY: the constructor's contract, and the checks here.
        (!self.is_null() && possible)
            .then(|| unsafe { std::slice::from_raw_parts(self.start, self.length) })
    }

    /// The values of a list that must have some. `what` names it.
    pub fn required(&self, what: &str) -> Result<&[T]> {
        self.get()
            .filter(|values| !values.is_empty())
            .ok_or_else(|| error!(CL_INVALID_VALUE, "{what} is null or empty"))
    }

    /// The values of a list whose pointer is null exactly when its length is zero.
    pub fn optional(&self, what: &str) -> Result<&[T]> {
        if self.is_null() && self.length == 0 {
            Ok(&[])
        } else {
            self.required(what)
        }
    }
}

impl List<usize> {
    /// An origin or a region.
    pub fn triple(&self) -> Result<[usize; 3]> {
        let triple = self.get().and_then(|values| values.try_into().ok());
        triple.ok_or_else(|| error!(CL_INVALID_VALUE, "an origin or a region is null"))
    }
}

impl List<u8> {
    /// The bytes as a `T`, if there are that many.
    pub fn value<T: bytemuck::Pod>(&self) -> Option<T> {
        bytemuck::try_pod_read_unaligned(self.get()?).ok()
    }
}

pub fn objects<T: Object>(handles: &[Raw<T>]) -> Result<SmallVec<[Arc<T>; 2]>> {
    handles.iter().map(|handle| handle.object()).collect()
}

/// A place for a result that the application may not want.
pub struct Out<T>(*mut T);

impl<T: Copy> Out<T> {
    pub const NULL: Self = Self(std::ptr::null_mut());

    /// # Safety
    ///
    /// `place` is null, or may be written while this value lives.
    pub unsafe fn new(place: *mut T) -> Self {
        Self(place)
    }

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    pub fn address(&self) -> usize {
        self.0.expose_provenance()
    }

    /// What the application put there, for a parameter that is an input although it is not `const`.
    pub fn given(&self) -> Option<T> {
        // SAFETY: what may be written may be read.
        unsafe { read(self.0) }
    }

    pub fn set(&self, value: T) {
        if !self.is_null() {
            // SAFETY: the constructor's contract.
            unsafe { self.0.write_unaligned(value) }
        }
    }
}

/// An array for results that the application may not want.
pub struct OutList<T> {
    start: *mut T,
    capacity: usize,
}

impl<T: Copy> OutList<T> {
    /// # Safety
    ///
    /// `start` is null, or `capacity` values there may be written while the list lives.
    pub unsafe fn new(start: *mut T, capacity: usize) -> Self {
        Self { start, capacity }
    }

    pub fn is_null(&self) -> bool {
        self.start.is_null()
    }

    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// Writes as many of the values as fit.
    pub fn fill(&self, values: impl IntoIterator<Item = T>) {
        for (index, value) in values
            .into_iter()
            .take(if self.is_null() { 0 } else { self.capacity })
            .enumerate()
        {
            // SAFETY: the constructor's contract; `index` is below the capacity.
            unsafe { self.start.add(index).write_unaligned(value) }
        }
    }

    /// Answers a call that lists things, and counts them in `count`.
    pub fn enumerate(&self, count: &Out<cl_uint>, values: &[T]) -> Result<()> {
        ensure!(
            self.is_null() || self.capacity > 0,
            CL_INVALID_VALUE,
            "there is a list, but `num_entries` is zero"
        );
        self.fill(values.iter().copied());
        count.set(values.len() as cl_uint);
        Ok(())
    }
}

/// Where a query's answer goes. Every getter ends here, so this alone knows the rules for sizes and null pointers.
pub struct Answer {
    pub param_value: OutList<u8>,
    pub param_value_size_ret: Out<usize>,
}

impl Answer {
    pub fn list<T: Copy>(&self, values: &[T]) -> Result<()> {
        // SAFETY: the API's types have no padding.
        self.bytes(unsafe {
            std::slice::from_raw_parts(values.as_ptr().cast(), size_of_val(values))
        })
    }

    /// The most bytes that an answer may have.
    pub fn room(&self) -> usize {
        if self.param_value.is_null() {
            usize::MAX
        } else {
            self.param_value.capacity()
        }
    }

    pub fn text(&self, text: &[u8]) -> Result<()> {
        self.bytes(&[text, b"\0"].concat())
    }

    fn bytes(&self, bytes: &[u8]) -> Result<()> {
        let size = bytes.len();
        let room = self.room();
        ensure!(
            size <= room,
            CL_INVALID_VALUE,
            "the answer has {size} bytes, not {room}"
        );
        self.param_value.fill(bytes.iter().copied());
        self.param_value_size_ret.set(size);
        Ok(())
    }

    /// What the application put where the answer goes. Only `CL_PROGRAM_BINARIES` has anything there.
    pub fn given(&self) -> List<u8> {
        // SAFETY: what may be written may be read.
        unsafe {
            List::new(
                self.param_value.start,
                self.param_value.capacity.min(size_of::<usize>()),
            )
        }
    }
}

/// A copy of a list of properties, with the zero that ends it. It is empty for a null pointer.
pub struct Properties<T>(pub Vec<T>);

impl<T: Copy + Default + PartialEq + TryFrom<u64> + std::fmt::LowerHex> Properties<T> {
    /// # Safety
    ///
    /// `list` is null, or points to pairs of a name and a value that a name of zero ends. In place of a value,
    /// `CL_MEM_DEVICE_HANDLE_LIST_KHR` has a list that a zero ends.
    pub unsafe fn read(list: *const T) -> Self {
        let mut values = Vec::new();
        let mut next = || {
            // SAFETY: the name that ends the list has not been seen.
            let value = unsafe { list.add(values.len()).read_unaligned() };
            values.push(value);
            Some(value).filter(|&value| value != T::default())
        };
        let device_list = T::try_from(CL_MEM_DEVICE_HANDLE_LIST_KHR).ok();
        while !list.is_null()
            && let Some(name) = next()
        {
            while next().is_some() && Some(name) == device_list {}
        }
        Self(values)
    }

    /// The values of the `known` names. Any other name, or one that comes twice, earns the error `code`.
    pub fn take<const N: usize>(&self, known: [T; N], code: cl_int) -> Result<[Option<T>; N]> {
        let mut values = [None; N];
        for pair in self.0.chunks_exact(2) {
            let name = pair[0];
            let index = known.iter().position(|&each| each == name);
            let index =
                index.ok_or_else(|| error!(code, "the property {name:#x} is not known here"))?;
            ensure!(
                values[index].replace(pair[1]).is_none(),
                code,
                "the property {name:#x} is given twice"
            );
        }
        Ok(values)
    }
}

impl Properties<cl_mem_properties> {
    /// The plain pairs, and the devices of `CL_MEM_DEVICE_HANDLE_LIST_KHR`.
    pub fn without_device_list(&self) -> Result<(Self, Option<&[cl_mem_properties]>)> {
        let mut pairs = Vec::new();
        let mut devices = None;
        let mut rest = self.0.as_slice();
        while let [name, value, after @ ..] = rest {
            if *name == CL_MEM_DEVICE_HANDLE_LIST_KHR {
                let count = rest[1..].iter().take_while(|&&device| device != 0).count();
                ensure!(
                    devices.replace(&rest[1..][..count]).is_none(),
                    CL_INVALID_PROPERTY,
                    "the list of devices is given twice"
                );
                rest = &after[count..];
            } else {
                pairs.extend([*name, *value]);
                rest = after;
            }
        }
        Ok((Self(pairs), devices))
    }
}

/// # Safety
///
/// `pointer` is null, or points to a `T`.
pub unsafe fn read<T>(pointer: *const T) -> Option<T> {
    // SAFETY: this function's contract.
    (!pointer.is_null()).then(|| unsafe { pointer.read_unaligned() })
}

/// # Safety
///
/// `pointer` is null, or points to a string that stays as it is for `'a`.
pub unsafe fn text<'a>(pointer: *const c_char) -> Option<&'a CStr> {
    // SAFETY: this function's contract.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) })
}
