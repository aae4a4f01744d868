//! Buffers that processes share.
//!
//! A dma-buf is a sealed memory file of the buffer's size, so it can be passed on, measured and mapped with no help.
//! What Linux keeps beside the pages is kept in locks on single bytes of the file. These may lie beyond its end, every
//! holder can read them, and they go when their owner does:
//!
//! - The descriptors that are handed out share one lock, whose position spells the buffer's [`Attributes`].
//! - Unfinished work holds a lock at the time of its submission, and a second one if it writes. Work waits only for
//!   earlier work, so two simulators cannot wait for each other.

use std::fs::File;
use std::ops::Range;
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::os::unix::fs::MetadataExt;

use super::object::Attributes;
use super::{EINVAL, Result, duplicate, errno_of, last_errno, monotonic_nanoseconds};
use crate::process::PerProcess;

/// Where the three kinds of lock start.
const USES: i64 = 0;
const WRITES: i64 = 1 << 61;
const ATTRIBUTES: i64 = 1 << 62;
const SEALS: i32 = libc::F_SEAL_SHRINK | libc::F_SEAL_GROW | libc::F_SEAL_SEAL;

/// The device and inode of a dma-buf.
pub(super) type Identity = (u64, u64);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Access {
    Read,
    Write,
}

/// A place in the order of all work on the machine.
#[derive(Clone, Copy)]
pub(super) struct Ticket(i64);

impl Ticket {
    pub fn now() -> Self {
        Self(monotonic_nanoseconds())
    }
}

/// One holder's view of a dma-buf.
pub(super) struct DmaBuf {
    pub file: File,
    pub identity: Identity,
    pub size: u64,
    /// The same file opened again, so that this holder's locks differ from all others.
    own: PerProcess<Option<File>>,
}

impl DmaBuf {
    pub fn create(size: u64, attributes: Attributes) -> Result<Self> {
        let flags = libc::MFD_CLOEXEC | libc::MFD_ALLOW_SEALING;
        // SAFETY: the name is a C string.
        let file = match unsafe { libc::memfd_create(c"cruller-dma-buf".as_ptr(), flags) } {
            // SAFETY: the descriptor is new.
            fd @ 0.. => unsafe { File::from_raw_fd(fd) },
            _ => return Err(last_errno()),
        };
        file.set_len(size).map_err(errno_of)?;
        // SAFETY: the command takes a number.
        if unsafe { libc::fcntl(file.as_raw_fd(), libc::F_ADD_SEALS, SEALS) } < 0 {
            return Err(last_errno());
        }
        set_attributes(&file, attributes)?;
        Self::open(file.as_raw_fd())
    }

    /// Fails as `dma_buf_get` does, on a descriptor that is closed or of another kind.
    pub fn open(fd: RawFd) -> Result<Self> {
        let file = File::from(duplicate(fd)?);
        // SAFETY: the command takes no argument.
        let seals = unsafe { libc::fcntl(file.as_raw_fd(), libc::F_GET_SEALS) };
        if seals < 0 || seals & SEALS != SEALS || attributes(&file).is_none() {
            return Err(EINVAL);
        }
        let status = file.metadata().map_err(errno_of)?;
        let buffer = Self {
            file,
            identity: (status.dev(), status.ino()),
            size: status.len(),
            own: PerProcess::new(),
        };
        buffer.own().ok_or(super::EMFILE)?;
        Ok(buffer)
    }

    fn own(&self) -> Option<&File> {
        let path = || format!("/proc/self/fd/{}", self.file.as_raw_fd());
        Option::as_ref(self.own.get(|| File::open(path()).ok()))
    }

    pub fn attributes(&self) -> Option<Attributes> {
        attributes(&self.file)
    }

    pub fn set_attributes(&self, attributes: Attributes) -> Result {
        set_attributes(&self.file, attributes)
    }

    /// Tells the other holders of unfinished work.
    pub fn begin(&self, ticket: Ticket, access: Access) {
        self.mark(USES, ticket, libc::F_RDLCK);
        if access == Access::Write {
            self.mark(WRITES, ticket, libc::F_RDLCK);
        }
    }

    pub fn end(&self, ticket: Ticket) {
        self.mark(WRITES, ticket, libc::F_UNLCK);
        self.mark(USES, ticket, libc::F_UNLCK);
    }

    fn mark(&self, base: i64, Ticket(time): Ticket, kind: i32) {
        if let Some(own) = self.own() {
            // Shared locks never conflict, so this fails only if the application has closed the descriptor.
            let _ = lock(own, libc::F_OFD_SETLK, kind, base + time..base + time + 1);
        }
    }

    /// Whether another holder has unfinished work from before `ticket` that `access` must wait for.
    pub fn is_busy(&self, Ticket(time): Ticket, access: Access) -> bool {
        let base = match access {
            Access::Read => WRITES,
            Access::Write => USES,
        };
        let range = base..base + time;
        let found = |own| lock(own, libc::F_OFD_GETLK, libc::F_WRLCK, range).ok();
        (self.own().and_then(found)).is_some_and(|lock| i32::from(lock.l_type) != libc::F_UNLCK)
    }
}

fn attributes(file: &File) -> Option<Attributes> {
    // Unlike `F_OFD_GETLK`, this also finds the locks of `file` itself.
    let found = lock(file, libc::F_GETLK, libc::F_WRLCK, ATTRIBUTES..i64::MAX).ok()?;
    (i32::from(found.l_type) != libc::F_UNLCK && found.l_start >= ATTRIBUTES)
        .then(|| Attributes::from_bits((found.l_start - ATTRIBUTES) as u64))
}

fn set_attributes(file: &File, attributes: Attributes) -> Result {
    let at = ATTRIBUTES + attributes.to_bits() as i64;
    lock(file, libc::F_OFD_SETLK, libc::F_RDLCK, at..at + 1)?;
    lock(file, libc::F_OFD_SETLK, libc::F_UNLCK, ATTRIBUTES - 1..at)?;
    lock(file, libc::F_OFD_SETLK, libc::F_UNLCK, at + 1..i64::MAX).map(drop)
}

fn lock(file: &File, command: i32, kind: i32, range: Range<i64>) -> Result<libc::flock> {
    let mut lock = libc::flock {
        l_type: kind as i16,
        l_whence: libc::SEEK_SET as i16,
        l_start: range.start,
        l_len: range.end - range.start,
        l_pid: 0,
    };
    // SAFETY: every command on locks takes this structure.
    match unsafe { libc::fcntl(file.as_raw_fd(), command, &raw mut lock) } {
        0 => Ok(lock),
        _ => Err(last_errno()),
    }
}
