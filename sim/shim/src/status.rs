//! The `stat` family.

use std::ffi::{c_char, c_int, c_uint};

use crate::node;
use crate::paths::answer;
use crate::tree::{MAJOR, Node, RENDER_MINOR};

/// One of the structures that the family fills.
trait Status: Sized {
    fn of(node: &Node) -> Self;
}

fn mode_and_size(node: &Node) -> (u32, usize) {
    match node {
        Node::Directory => (libc::S_IFDIR | 0o755, 0),
        Node::Text(text) => (libc::S_IFREG | 0o444, text.len()),
        Node::Link(target) => (libc::S_IFLNK | 0o777, target.len()),
        Node::Render => (libc::S_IFCHR | 0o666, 0),
    }
}

impl Status for libc::stat {
    fn of(node: &Node) -> Self {
        // SAFETY: the structure holds only integers.
        let mut status: Self = unsafe { std::mem::zeroed() };
        let (mode, size) = mode_and_size(node);
        (
            status.st_mode,
            status.st_size,
            status.st_nlink,
            status.st_blksize,
        ) = (mode, size as i64, 1, 4096);
        if let Node::Render = node {
            status.st_rdev = libc::makedev(MAJOR, RENDER_MINOR);
        }
        status
    }
}

impl Status for libc::statx {
    fn of(node: &Node) -> Self {
        // SAFETY: the structure holds only integers.
        let mut status: Self = unsafe { std::mem::zeroed() };
        let (mode, size) = mode_and_size(node);
        (
            status.stx_mode,
            status.stx_size,
            status.stx_nlink,
            status.stx_blksize,
        ) = (mode as u16, size as u64, 1, 4096);
        status.stx_mask = libc::STATX_BASIC_STATS;
        if let Node::Render = node {
            (status.stx_rdev_major, status.stx_rdev_minor) = (MAJOR, RENDER_MINOR);
        }
        status
    }
}

/// Answers as `fstatat` does, if the path or the descriptor is the GPU's.
///
/// # Safety
/// `path` is null or a C string, and `out` may be written.
unsafe fn status_at<S: Status>(
    at: c_int,
    path: *const c_char,
    flags: c_int,
    out: *mut S,
) -> Option<c_int> {
    // SAFETY: the caller's promise.
    unsafe {
        let fill = |node: &Node| {
            out.write(S::of(node));
            0
        };
        if flags & libc::AT_EMPTY_PATH != 0 && (path.is_null() || *path == 0) {
            return node::file(at).map(|_| fill(&Node::Render));
        }
        answer(path, flags & libc::AT_SYMLINK_NOFOLLOW == 0, -1, |found| {
            fill(found.node)
        })
    }
}

interpose! {
    fn [stat, stat64](path: *const c_char, out: *mut libc::stat) -> c_int, |next| {
        // SAFETY: the contract of `stat`.
        unsafe { status_at(libc::AT_FDCWD, path, 0, out) }.unwrap_or_else(next)
    }

    fn [lstat, lstat64](path: *const c_char, out: *mut libc::stat) -> c_int, |next| {
        // SAFETY: the contract of `lstat`.
        unsafe { status_at(libc::AT_FDCWD, path, libc::AT_SYMLINK_NOFOLLOW, out) }.unwrap_or_else(next)
    }

    fn [fstat, fstat64](fd: c_int, out: *mut libc::stat) -> c_int, |next| {
        // SAFETY: the contract of `fstat`.
        unsafe { status_at(fd, std::ptr::null(), libc::AT_EMPTY_PATH, out) }.unwrap_or_else(next)
    }

    fn [fstatat, fstatat64](at: c_int, path: *const c_char, out: *mut libc::stat, flags: c_int) -> c_int, |next| {
        // SAFETY: the contract of `fstatat`.
        unsafe { status_at(at, path, flags, out) }.unwrap_or_else(next)
    }

    fn [statx](at: c_int, path: *const c_char, flags: c_int, mask: c_uint, out: *mut libc::statx) -> c_int, |next| {
        // SAFETY: the contract of `statx`.
        unsafe { status_at(at, path, flags, out) }.unwrap_or_else(next)
    }
}
