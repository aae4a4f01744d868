//! The calls that open a path or follow its links.

use std::ffi::{CStr, c_char, c_int, c_uint};

use crate::machine::{self, Machine};
use crate::tree::{self, Node};
use crate::{fail, node};

/// A path of the GPU's that exists.
pub struct Found {
    pub machine: &'static Machine,
    pub canonical: &'static str,
    pub node: &'static Node,
}

/// Answers a call on one of the GPU's paths with `found`, or with `failure` and `ENOENT`. `None` for any other path.
///
/// # Safety
/// `path` is null or a C string.
pub unsafe fn answer<T>(
    path: *const c_char,
    follow: bool,
    failure: T,
    found: impl FnOnce(Found) -> T,
) -> Option<T> {
    // SAFETY: the caller's promise.
    let path = (!path.is_null()).then(|| unsafe { CStr::from_ptr(path) })?;
    let path = path.to_str().ok().filter(|path| tree::owns(path))?;
    let machine = machine::get()?;
    Some(match machine.tree.resolve(path, follow) {
        Some((canonical, node)) => found(Found {
            machine,
            canonical,
            node,
        }),
        None => fail(libc::ENOENT, failure),
    })
}

impl Found {
    fn open(self, flags: c_int) -> c_int {
        match self.node {
            Node::Render => node::open(self.machine, flags),
            Node::Text(text) if flags & libc::O_ACCMODE == libc::O_RDONLY => {
                let fd = node::memory_file(c"cruller-sysfs", flags);
                if fd >= 0 {
                    // SAFETY: the text is readable for its length.
                    unsafe { libc::pwrite(fd, text.as_ptr().cast(), text.len(), 0) };
                }
                fd
            }
            _ => fail(libc::EACCES, -1),
        }
    }

    fn access(self, mode: c_int) -> c_int {
        let refused = match self.node {
            Node::Render if self.machine.denied => libc::R_OK | libc::W_OK | libc::X_OK,
            Node::Render => libc::X_OK,
            Node::Text(_) => libc::W_OK | libc::X_OK,
            Node::Directory | Node::Link(_) => libc::W_OK,
        };
        if mode & refused == 0 {
            0
        } else {
            fail(libc::EACCES, -1)
        }
    }

    /// # Safety
    /// `buffer` has room for `size` bytes.
    unsafe fn read_link(self, buffer: *mut c_char, size: usize) -> isize {
        let Node::Link(target) = self.node else {
            return fail(libc::EINVAL, -1);
        };
        let len = target.len().min(size);
        // SAFETY: the caller's promise.
        unsafe { std::ptr::copy_nonoverlapping(target.as_ptr().cast(), buffer, len) };
        len as isize
    }

    /// # Safety
    /// `buffer` is null, or has room for `PATH_MAX` bytes.
    unsafe fn real_path(self, buffer: *mut c_char) -> *mut c_char {
        let text = self.canonical.as_ptr().cast();
        let len = self.canonical.len();
        // SAFETY: the text is readable for its length, and far shorter than the buffer.
        unsafe {
            if buffer.is_null() {
                return libc::strndup(text, len);
            }
            std::ptr::copy_nonoverlapping(text, buffer, len);
            buffer.add(len).write(0);
        }
        buffer
    }
}

interpose! {
    fn [open, open64, __open_2, __open64_2](path: *const c_char, flags: c_int, mode: c_uint) -> c_int, |next| {
        // SAFETY: the contract of `open`.
        unsafe { answer(path, true, -1, |found| found.open(flags)) }.unwrap_or_else(next)
    }

    fn [openat, openat64, __openat_2, __openat64_2](at: c_int, path: *const c_char, flags: c_int, mode: c_uint)
        -> c_int, |next| {
        // SAFETY: the contract of `openat`.
        unsafe { answer(path, true, -1, |found| found.open(flags)) }.unwrap_or_else(next)
    }

    fn [fopen, fopen64](path: *const c_char, mode: *const c_char) -> *mut libc::FILE, |next| {
        // SAFETY: the contract of `fopen`.
        unsafe {
            answer(path, true, std::ptr::null_mut(), |found| {
                let reads = CStr::from_ptr(mode).to_bytes().iter().all(|letter| !b"wa+".contains(letter));
                match found.open(if reads { libc::O_RDONLY } else { libc::O_RDWR }) {
                    fd @ 0.. => libc::fdopen(fd, mode),
                    _ => std::ptr::null_mut(),
                }
            })
        }
        .unwrap_or_else(next)
    }

    fn [access, eaccess, euidaccess](path: *const c_char, mode: c_int) -> c_int, |next| {
        // SAFETY: the contract of `access`.
        unsafe { answer(path, true, -1, |found| found.access(mode)) }.unwrap_or_else(next)
    }

    fn [faccessat](at: c_int, path: *const c_char, mode: c_int, flags: c_int) -> c_int, |next| {
        // SAFETY: the contract of `faccessat`.
        unsafe { answer(path, true, -1, |found| found.access(mode)) }.unwrap_or_else(next)
    }

    fn [readlink, __readlink_chk](path: *const c_char, buffer: *mut c_char, size: usize, room: usize) -> isize, |next| {
        // SAFETY: the contract of `readlink`.
        unsafe { answer(path, false, -1, |found| found.read_link(buffer, size)) }.unwrap_or_else(next)
    }

    fn [readlinkat](at: c_int, path: *const c_char, buffer: *mut c_char, size: usize) -> isize, |next| {
        // SAFETY: the contract of `readlinkat`.
        unsafe { answer(path, false, -1, |found| found.read_link(buffer, size)) }.unwrap_or_else(next)
    }

    fn [realpath, __realpath_chk](path: *const c_char, buffer: *mut c_char, room: usize) -> *mut c_char, |next| {
        // SAFETY: the contract of `realpath`.
        unsafe { answer(path, true, std::ptr::null_mut(), |found| found.real_path(buffer)) }.unwrap_or_else(next)
    }
}
