//! Contexts of GLX, which share through Mesa's interop functions alone.

use std::ffi::{CStr, CString, c_char, c_int};
use std::sync::LazyLock;

use super::interop::Interop;
use super::{Handles, foreign_context};
use crate::sharing::{Address, Library, check_same_gpu};
use crate::{Result, gpu};

const GLX_VENDOR: c_int = 1;

functions! {
    struct Glx {
        client_string = c"glXGetClientString" (Address, c_int) -> *const c_char;
    }
}

/// Only libraries that the application has loaded can have made its context.
fn loaded(names: [&str; 2]) -> std::result::Result<Library, String> {
    let open = |name| Library::open(name, libc::RTLD_NOW | libc::RTLD_NOLOAD);
    open(names[0])
        .or_else(|_| open(names[1]))
        .map_err(|_| format!("{} is not loaded", names[0]))
}

static GLX: LazyLock<std::result::Result<Glx, String>> = LazyLock::new(|| {
    let library = loaded(["libGLX.so.0", "libGL.so.1"])?;
    // SAFETY: the table's types are those of `GL/glx.h`.
    unsafe { Glx::load(|name| library.find(name)) }
});

/// The vendor-neutral library makes up a function for any name that it is asked for, so Mesa's own is asked.
static INTEROP: LazyLock<Option<Interop>> = LazyLock::new(|| {
    let mesa = loaded(["libGLX_mesa.so.0", "libGL.so.1"]).ok()?;
    let find = |name: &str| {
        mesa.find(&CString::new(format!("MesaGLInteropGLX{name}")).unwrap_or_default())
    };
    // SAFETY: those are the names of the functions for GLX.
    unsafe { Interop::load(find) }
});

/// The functions for a context that Mesa runs on `device`.
///
/// # Safety
///
/// The handles are an X display and a context of GLX on it.
pub(super) unsafe fn interop(device: &gpu::Device, handles: Handles) -> Result<&'static Interop> {
    let glx = GLX.as_ref().map_err(|why| super::invalid_context(why))?;
    // SAFETY: this function's contract. The text is null or constant.
    let is_mesa = unsafe {
        let vendor = (glx.client_string)(handles.display(), GLX_VENDOR);
        !vendor.is_null() && CStr::from_ptr(vendor).to_bytes().starts_with(b"Mesa")
    };
    let interop = is_mesa.then(|| INTEROP.as_ref()).flatten();
    let interop = interop.ok_or_else(|| foreign_context("it is not Mesa's"))?;
    check_same_gpu(device, interop.pci_ids(handles)).map_err(|why| foreign_context(&why))?;
    Ok(interop)
}
