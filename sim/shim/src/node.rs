//! Descriptors of the render node, and the calls on them.
//!
//! Each open of the node is an empty memory file, known by its inode. So `dup`, `fcntl` and `fork`
//! need no help, and a descriptor number that is used again is never mistaken for the node.

use std::ffi::{CStr, c_int, c_ulong, c_void};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use cruller_i915::{Errno, Request};
use cruller_sim::File;

use crate::fail;
use crate::machine::Machine;

type Inode = (u64, u64);

struct Open {
    inode: Inode,
    process: u32,
    file: Arc<File>,
}

static OPEN: RwLock<Vec<Open>> = RwLock::new(Vec::new());
/// Spares a process that never opens the node all cost.
static EVER_OPENED: AtomicBool = AtomicBool::new(false);

/// A new memory file, with `O_CLOEXEC` as in `flags`. Negative, with `errno` set, if there is none to be had.
pub fn memory_file(name: &CStr, flags: c_int) -> c_int {
    // SAFETY: the name is a C string.
    unsafe {
        libc::memfd_create(
            name.as_ptr(),
            if flags & libc::O_CLOEXEC != 0 {
                libc::MFD_CLOEXEC
            } else {
                0
            },
        )
    }
}

/// Opens the render node.
pub fn open(machine: &Machine, flags: c_int) -> c_int {
    if machine.denied {
        return fail(libc::EACCES, -1);
    }
    let fd = memory_file(c"cruller-render-node", flags);
    if let Some(inode) = inode(fd) {
        let open = Open {
            inode,
            process: std::process::id(),
            file: Arc::new(machine.device.open()),
        };
        OPEN.write()
            .unwrap_or_else(PoisonError::into_inner)
            .push(open);
        EVER_OPENED.store(true, Ordering::Release);
    }
    fd
}

/// Asks the kernel directly, since `fstat` is one of the functions that this library replaces.
fn inode(fd: c_int) -> Option<Inode> {
    // SAFETY: zeros are a valid `stat`, which has the kernel's layout on x86-64.
    unsafe {
        let mut status: libc::stat = std::mem::zeroed();
        let found = fd >= 0 && libc::syscall(libc::SYS_fstat, fd, &raw mut status) == 0;
        // Other files are ruled out here, so that a forked child can close them without taking a lock.
        (found && status.st_nlink == 0 && status.st_size == 0)
            .then_some((status.st_dev, status.st_ino))
    }
}

fn find<T>(fd: c_int, read: impl FnOnce(&Open) -> T) -> Option<T> {
    let inode = EVER_OPENED.load(Ordering::Acquire).then(|| inode(fd))??;
    OPEN.read()
        .unwrap_or_else(PoisonError::into_inner)
        .iter()
        .find(|open| open.inode == inode)
        .map(read)
}

/// The simulated file behind a descriptor, if it is the render node.
pub fn file(fd: c_int) -> Option<Arc<File>> {
    find(fd, |open| Arc::clone(&open.file))
}

/// Closes the simulated file, unless the process has another descriptor of it.
fn release(closed: Inode) {
    let Ok(descriptors) = std::fs::read_dir("/proc/self/fd") else {
        return;
    };
    let mut numbers =
        descriptors.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    if numbers.any(|fd| inode(fd) == Some(closed)) {
        return;
    }
    let mut open = OPEN.write().unwrap_or_else(PoisonError::into_inner);
    let last = open
        .iter()
        .position(|open| open.inode == closed)
        .map(|index| open.swap_remove(index));
    // Dropping a file waits for its batches, which must not hold up calls on the others.
    drop(open);
    drop(last);
}

interpose! {
    fn [ioctl](fd: c_int, request: c_ulong, argument: *mut c_void) -> c_int, |next| {
        // The kernel ignores a request's upper half.
        let number = u64::from(request as u32);
        // SAFETY: the caller passes what the kernel would need.
        let result = unsafe {
            match Request::is_drm(number).then(|| file(fd)).flatten() {
                Some(file) => Some(file.ioctl(number, argument)),
                None => cruller_sim::shared_ioctl(fd, number, argument),
            }
        };
        match result {
            None => next(),
            Some(Ok(())) => 0,
            Some(Err(Errno(errno))) => fail(errno, -1),
        }
    }

    fn [mmap, mmap64](address: *mut c_void, len: usize, protection: c_int, flags: c_int, fd: c_int, offset: i64)
        -> *mut c_void, |next| {
        let Some(file) = (flags & libc::MAP_ANONYMOUS == 0).then(|| file(fd)).flatten() else { return next() };
        let mapping = match flags & libc::MAP_FIXED {
            0 => file.mmap(offset as u64, len),
            // SAFETY: the caller asked for what is there to be replaced.
            _ => unsafe { file.mmap_fixed(offset as u64, len, address.cast()) },
        };
        match mapping {
            Ok(mapping) => {
                // SAFETY: the mapping is new and the caller's.
                unsafe { libc::mprotect(mapping.cast(), len, protection) };
                mapping.cast()
            }
            Err(Errno(errno)) => fail(errno, libc::MAP_FAILED),
        }
    }

    fn [close](fd: c_int) -> c_int, |next| {
        // A child's copy of the descriptor is not the last one, and after `vfork` its memory is the parent's.
        let node = find(fd, |open| (open.process == std::process::id()).then_some(open.inode)).flatten();
        let result = next();
        if let Some(inode) = node {
            release(inode);
        }
        result
    }
}
