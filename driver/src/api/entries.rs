//! The generated wrappers, the dispatch table, and the three symbols that the library exports.

use std::ffi::{CStr, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Once;

use super::edge::{Answer, read, text};
use super::prelude::*;
use super::sharing::{dma_buf::*, gl::*, va::*};
use super::{
    accelerator::*, buffer::*, context::*, event::*, image::*, kernel::*, platform::*, program::*,
    queries::*,
};
use super::{queue::*, sampler::*, svm::*, usm::*};
use crate::{Error, guest, log};

/// A pointer to an entry point of any signature.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(crate) struct Entry(*const ());

// SAFETY: it points to code.
unsafe impl Sync for Entry {}

cruller_gen_macros::api_tables!(entries);

/// What a function that makes something gives back.
trait Made<T> {
    fn split(self) -> (T, Result<()>);
}

impl<T> Made<T> for T {
    fn split(self) -> (T, Result<()>) {
        (self, Ok(()))
    }
}

/// A failed link still gives a program, for its log.
impl Made<cl_program> for (cl_program, Result<()>) {
    fn split(self) -> Self {
        self
    }
}

fn status(name: &str, body: impl FnOnce() -> Result<()>) -> cl_int {
    report(name, enter(body))
}

/// Runs the driver's side of a call.
fn enter<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    guest::in_standard_mode(|| catch_unwind(AssertUnwindSafe(body)))
        .unwrap_or_else(|_| Err(panicked()))
}

fn create<T: Default, M: Made<T>>(
    name: &str,
    code: Out<cl_int>,
    body: impl FnOnce() -> Result<M>,
) -> T {
    let (made, outcome) = enter(body).map_or_else(|error| (T::default(), Err(error)), Made::split);
    code.set(report(name, outcome));
    made
}

fn report(name: &str, outcome: Result<()>) -> cl_int {
    let Err(error) = outcome else {
        return CL_SUCCESS;
    };
    log::write(format_args!("{name}: {}: {error}", error_name(error.code)));
    crate::diagnose::failed_call(name, error_name(error.code), &error);
    error.code
}

fn panicked() -> Error {
    error!(
        CL_OUT_OF_RESOURCES,
        "the driver panicked, which is a bug in it"
    )
}

fn not_offered(code: cl_int) -> Error {
    error!(code, "this function is not offered")
}

fn retain<T: Object>(object: Arc<T>) -> Result<()> {
    object.retain();
    Ok(())
}

fn release<T: Object>(object: Arc<T>) -> Result<()> {
    object.release()
}

fn get_extension_function_address(name: Option<&CStr>) -> Result<HostPointer> {
    let found = EXTENSION_FUNCTIONS
        .iter()
        .find(|(known, _)| name.is_some_and(|name| name.to_bytes() == known.as_bytes()));
    Ok(found.map_or(HostPointer::NULL, |(_, entry)| {
        entry.0.cast::<std::ffi::c_void>().into()
    }))
}

fn get_extension_function_address_for_platform(
    _: Arc<Platform>,
    name: Option<&CStr>,
) -> Result<HostPointer> {
    get_extension_function_address(name)
}

/// What the ICD loader looks up. The dispatch table holds other functions than these, whose names the loader's own
/// would take over.
mod exports {
    use super::*;

    /// Sends the message of a panic to the log. The library has its own copy of Rust's runtime, so this leaves the
    /// hook of an application in Rust alone.
    fn silence_panics() {
        static ONCE: Once = Once::new();
        ONCE.call_once(|| {
            std::panic::set_hook(Box::new(|panic| log::write(format_args!("{panic}"))))
        });
    }

    #[unsafe(export_name = "clGetExtensionFunctionAddress")]
    unsafe extern "C" fn function_address(name: *const c_char) -> HostPointer {
        silence_panics();
        // SAFETY: the two functions have one contract.
        unsafe { clGetExtensionFunctionAddress(name) }
    }

    #[unsafe(export_name = "clIcdGetPlatformIDsKHR")]
    unsafe extern "C" fn platform_ids(
        entries: cl_uint,
        platforms: *mut cl_platform_id,
        count: *mut cl_uint,
    ) -> cl_int {
        silence_panics();
        // SAFETY: the two functions have one contract.
        unsafe { clIcdGetPlatformIDsKHR(entries, platforms, count) }
    }

    #[unsafe(export_name = "clGetPlatformInfo")]
    unsafe extern "C" fn platform_info(
        platform: cl_platform_id,
        name: cl_uint,
        room: usize,
        value: *mut u8,
        size: *mut usize,
    ) -> cl_int {
        // SAFETY: the two functions have one contract.
        unsafe { clGetPlatformInfo(platform, name, room, value, size) }
    }
}
