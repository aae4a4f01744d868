//! A preloaded library that offers the simulator to any program as a render node.
//!
//! `CRULLER_SHIM` names the part, as [`cruller_sim::Config::from_env`] takes it. The library stands
//! in for the C library's functions on paths, directories and descriptors, answers for the GPU's
//! own, and passes all others on. Nothing is written to the file system.
//!
//! Each exported function has the contract of the C function of its name. `open` and `ioctl` are
//! variadic in C; the x86-64 calling convention lets them be defined with fixed arguments.

/// Defines C functions, each under one or more names. In the body, `$next()` calls the function
/// that it stands in for with the same arguments. The body may rely on that function's contract.
macro_rules! interpose {
    ($(fn [$($name:ident),+] $arguments:tt -> $result:ty, |$next:ident| $body:block)*) => {
        $($(interpose!(@one $name $arguments $result, $next $body);)+)*
    };
    (@one $name:ident ($($argument:ident: $ty:ty),*) $result:ty, $next:ident $body:block) => {
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $ty),*) -> $result {
            let $next = || {
                static NEXT: crate::Next = crate::Next::new(concat!(stringify!($name), "\0"));
                type Function = unsafe extern "C" fn($($ty),*) -> $result;
                // SAFETY: the next library's function has this signature, and the caller met its contract.
                unsafe { std::mem::transmute::<*mut libc::c_void, Function>(NEXT.address())($($argument),*) }
            };
            $body
        }
    };
}

mod directories;
mod machine;
mod node;
mod paths;
mod status;
mod tree;

use std::ffi::{c_int, c_void};
use std::io::Write;
use std::sync::atomic::{AtomicPtr, Ordering};

/// The definition that comes after this library's. Looking it up takes no lock of ours, as allocators call `mmap`.
struct Next {
    name: &'static str,
    address: AtomicPtr<c_void>,
}

impl Next {
    const fn new(name_with_nul: &'static str) -> Self {
        Self {
            name: name_with_nul,
            address: AtomicPtr::new(std::ptr::null_mut()),
        }
    }

    fn address(&self) -> *mut c_void {
        let mut address = self.address.load(Ordering::Relaxed);
        if address.is_null() {
            // SAFETY: the name ends in a NUL.
            address = unsafe { libc::dlsym(libc::RTLD_NEXT, self.name.as_ptr().cast()) };
            self.address.store(address, Ordering::Relaxed);
        }
        address
    }
}

/// Sets `errno`, and returns the value that goes with it.
fn fail<T>(errno: c_int, value: T) -> T {
    // SAFETY: this is the calling thread's own `errno`.
    unsafe { *libc::__errno_location() = errno };
    value
}

/// Says what went wrong on standard error, if that is open.
fn complain(text: &str) {
    let _ = std::io::stderr().write_all(format!("cruller shim: {text}\n").as_bytes());
}
