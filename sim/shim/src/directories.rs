//! Listing the GPU's directories.
//!
//! The caller gets a real stream, of `/`, so that every function on streams accepts it. Only its
//! entries are replaced.

use std::ffi::{c_char, c_int};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::fail;
use crate::paths::{Found, answer};
use crate::tree::Node;

struct Listing {
    stream: usize,
    entries: Vec<libc::dirent64>,
    position: usize,
}

static LISTINGS: Mutex<Vec<Listing>> = Mutex::new(Vec::new());
/// Lets other streams be read without the lock, which a forked child may find held.
static COUNT: AtomicUsize = AtomicUsize::new(0);

fn listings() -> MutexGuard<'static, Vec<Listing>> {
    LISTINGS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn with_listing<T>(
    stream: *mut libc::DIR,
    act: impl FnOnce(&mut Vec<Listing>, usize) -> T,
) -> Option<T> {
    let mut listings = (COUNT.load(Ordering::Acquire) > 0).then(listings)?;
    let index = listings
        .iter()
        .position(|listing| listing.stream == stream as usize)?;
    Some(act(&mut listings, index))
}

fn entry((name, node): (&str, &Node)) -> libc::dirent64 {
    let d_type = match node {
        Node::Directory => libc::DT_DIR,
        Node::Text(_) => libc::DT_REG,
        Node::Link(_) => libc::DT_LNK,
        Node::Render => libc::DT_CHR,
    };
    let mut d_name = [0; 256];
    d_name[..255]
        .iter_mut()
        .zip(name.bytes())
        .for_each(|(slot, byte)| *slot = byte as c_char);
    libc::dirent64 {
        d_ino: 1,
        d_off: 0,
        d_reclen: size_of::<libc::dirent64>() as u16,
        d_type,
        d_name,
    }
}

fn list(found: Found) -> *mut libc::DIR {
    let Node::Directory = found.node else {
        return fail(libc::ENOTDIR, std::ptr::null_mut());
    };
    // SAFETY: the path is a C string.
    let stream = unsafe { libc::opendir(c"/".as_ptr()) };
    if !stream.is_null() {
        let entries = found
            .machine
            .tree
            .children(found.canonical)
            .map(entry)
            .collect();
        listings().push(Listing {
            stream: stream as usize,
            entries,
            position: 0,
        });
        COUNT.fetch_add(1, Ordering::AcqRel);
    }
    stream
}

interpose! {
    fn [opendir](path: *const c_char) -> *mut libc::DIR, |next| {
        // SAFETY: the contract of `opendir`.
        unsafe { answer(path, true, std::ptr::null_mut(), list) }.unwrap_or_else(next)
    }

    fn [readdir, readdir64](stream: *mut libc::DIR) -> *mut libc::dirent64, |next| {
        with_listing(stream, |listings, index| {
            let listing = &mut listings[index];
            listing.position += 1;
            listing.entries.get_mut(listing.position - 1).map_or(std::ptr::null_mut(), std::ptr::from_mut)
        })
        .unwrap_or_else(next)
    }

    fn [rewinddir](stream: *mut libc::DIR) -> (), |next| {
        with_listing(stream, |listings, index| listings[index].position = 0).unwrap_or_else(next)
    }

    fn [closedir](stream: *mut libc::DIR) -> c_int, |next| {
        if with_listing(stream, Vec::swap_remove).is_some() {
            COUNT.fetch_sub(1, Ordering::AcqRel);
        }
        next()
    }
}
