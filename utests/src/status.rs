//! The C API's conventions for errors and for queries.

use std::ffi::c_void;
use std::ptr::null_mut;

use bytemuck::Pod;
use opencl_sys::{CL_SUCCESS, cl_int};

/// Panics unless `status` is `CL_SUCCESS`.
#[track_caller]
pub fn check(status: cl_int) {
    assert!(status == CL_SUCCESS, "OpenCL error {status}");
}

/// The object that `create` returns, or the error that it stores through its argument.
pub fn made<T>(create: impl FnOnce(*mut cl_int) -> T) -> Result<T, cl_int> {
    // Not a status, so that a call which stores nothing fails.
    let mut status = cl_int::MAX;
    let object = create(&mut status);
    if status == CL_SUCCESS {
        Ok(object)
    } else {
        Err(status)
    }
}

/// The answer to a `clGet*Info` call, of which `query` takes the last three arguments.
#[track_caller]
pub fn info_vec<T: Pod>(query: impl Fn(usize, *mut c_void, *mut usize) -> cl_int) -> Vec<T> {
    let mut size = 0;
    check(query(0, null_mut(), &mut size));
    assert!(
        size.is_multiple_of(size_of::<T>()),
        "an answer of {size} bytes is not of this type"
    );
    let mut values = vec![T::zeroed(); size / size_of::<T>()];
    if size > 0 {
        check(query(size, values.as_mut_ptr().cast(), null_mut()));
    }
    values
}

/// As [`info_vec`], for one value.
#[track_caller]
pub fn info<T: Pod>(query: impl Fn(usize, *mut c_void, *mut usize) -> cl_int) -> T {
    let values = info_vec(query);
    assert_eq!(values.len(), 1, "the answer is not one value of this type");
    values[0]
}

/// As [`info_vec`], for a string.
#[track_caller]
pub fn info_text(query: impl Fn(usize, *mut c_void, *mut usize) -> cl_int) -> String {
    let mut bytes = info_vec::<u8>(query);
    assert_eq!(bytes.pop(), Some(0), "the answer does not end in NUL");
    String::from_utf8_lossy(&bytes).into_owned()
}
