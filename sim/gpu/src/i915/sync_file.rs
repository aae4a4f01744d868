//! Fences that processes share, and the ioctls on them and on dma-bufs.
//!
//! A sync file is one end of a socket pair. It becomes readable when the other end is shut, or its process ends.

use std::os::fd::{AsRawFd, IntoRawFd, OwnedFd, RawFd};
use std::os::unix::fs::FileTypeExt;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use cruller_i915::*;

use super::dma_buf::{Access, DmaBuf, Ticket};
use super::user::User;
use super::{EINVAL, ENOENT, ENOMEM, Result, duplicate, errno_of};
use crate::process::spawn;

/// How often a wait looks again at what cannot wake it.
pub(super) const POLL: Duration = Duration::from_micros(200);

pub(super) struct SyncFile(OwnedFd);

/// Signals its sync file when it is dropped.
pub(super) struct Signal(UnixStream);

impl Drop for Signal {
    fn drop(&mut self) {
        // Closing is not enough, as a forked child may have a copy.
        let _ = self.0.shutdown(std::net::Shutdown::Write);
    }
}

impl SyncFile {
    pub fn new() -> Result<(Self, Signal)> {
        let (file, signal) = UnixStream::pair().map_err(errno_of)?;
        Ok((Self(file.into()), Signal(signal)))
    }

    /// One that a thread signals once `is_done`.
    fn when(is_done: impl Fn() -> bool + Send + 'static) -> Result<Self> {
        let (file, signal) = Self::new()?;
        in_background(is_done, move || drop(signal))?;
        Ok(file)
    }

    /// Fails as `sync_file_get_fence` does, on a descriptor that is closed or of another kind.
    pub fn open(fd: RawFd) -> Result<Self> {
        let file = std::fs::File::from(duplicate(fd).map_err(|_| EINVAL)?);
        match file.metadata() {
            Ok(status) if status.file_type().is_socket() => Ok(Self(file.into())),
            _ => Err(EINVAL),
        }
    }

    pub fn try_clone(&self) -> Result<Self> {
        duplicate(self.0.as_raw_fd()).map(Self)
    }

    /// Gives the descriptor to the caller of an ioctl.
    pub fn hand_out(self) -> RawFd {
        self.0.into_raw_fd()
    }

    pub fn is_signalled(&self) -> bool {
        let mut asked = libc::pollfd {
            fd: self.0.as_raw_fd(),
            events: libc::POLLIN,
            revents: 0,
        };
        // SAFETY: there is one structure.
        unsafe { libc::poll(&raw mut asked, 1, 0) > 0 }
    }
}

/// Waits for what another process does. False if the deadline came first.
pub(super) fn poll_until(deadline: Option<Instant>, is_done: impl Fn() -> bool) -> bool {
    while !is_done() {
        if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return false;
        }
        std::thread::sleep(POLL);
    }
    true
}

fn in_background(
    is_done: impl Fn() -> bool + Send + 'static,
    then: impl FnOnce() + Send + 'static,
) -> Result {
    if is_done() {
        then();
        return Ok(());
    }
    let wait = move || {
        poll_until(None, is_done);
        then();
    };
    spawn("cruller-fence", wait).then_some(()).ok_or(ENOMEM)
}

/// As `ioctl(2)` on a dma-buf or a sync file of any simulator. `None` if the request or the descriptor is another's.
///
/// # Safety
/// `argument`, and the pointers in it, must be null or valid for the request.
pub unsafe fn shared_ioctl(fd: RawFd, request: u64, argument: *mut libc::c_void) -> Option<Result> {
    // SAFETY: the caller's promise.
    let user = unsafe { User::new() };
    macro_rules! with {
        ($kind:ty, $handler:expr) => {{
            let opened = <$kind>::open(fd).ok()?;
            user.with_argument(request, argument as u64, |asked| $handler(opened, asked))
        }};
    }
    Some(match request {
        DmaBufSync::REQUEST => with!(DmaBuf, begin_or_end_access),
        DmaBufExportSyncFile::REQUEST => with!(DmaBuf, export_fences),
        DmaBufImportSyncFile::REQUEST => with!(DmaBuf, import_fence),
        SyncMerge::REQUEST => with!(SyncFile, merge),
        SyncFileInfo::REQUEST => with!(SyncFile, |file, asked| describe(user, &file, asked)),
        _ => return None,
    })
}

fn access(flags: u64) -> Result<Access> {
    match flags {
        dma_buf::READ => Ok(Access::Read),
        dma_buf::WRITE | dma_buf::READ_WRITE => Ok(Access::Write),
        _ => Err(EINVAL),
    }
}

fn begin_or_end_access(buffer: DmaBuf, request: &mut DmaBufSync) -> Result {
    let access = access(request.flags & !dma_buf::END)?;
    if request.flags & dma_buf::END == 0 {
        let now = Ticket::now();
        poll_until(None, || !buffer.is_busy(now, access));
    }
    Ok(())
}

fn export_fences(buffer: DmaBuf, request: &mut DmaBufExportSyncFile) -> Result {
    let access = access(request.flags.into())?;
    let now = Ticket::now();
    request.fd = SyncFile::when(move || !buffer.is_busy(now, access))?.hand_out();
    Ok(())
}

fn import_fence(buffer: DmaBuf, request: &mut DmaBufImportSyncFile) -> Result {
    let access = access(request.flags.into())?;
    let fence = SyncFile::open(request.fd)?;
    let now = Ticket::now();
    buffer.begin(now, access);
    in_background(move || fence.is_signalled(), move || buffer.end(now))
}

fn merge(first: SyncFile, request: &mut SyncMerge) -> Result {
    if request.flags != 0 || request.pad != 0 {
        return Err(EINVAL);
    }
    let second = SyncFile::open(request.fd2).map_err(|_| ENOENT)?;
    let both = SyncFile::when(move || first.is_signalled() && second.is_signalled())?;
    request.fence = both.hand_out();
    Ok(())
}

/// Every sync file counts as one fence, with no name and no time.
fn describe(user: User, file: &SyncFile, request: &mut SyncFileInfo) -> Result {
    if request.flags != 0 || request.pad != 0 {
        return Err(EINVAL);
    }
    request.status = file.is_signalled().into();
    if std::mem::replace(&mut request.num_fences, 1) != 0 {
        let fence = SyncFenceInfo {
            status: request.status,
            ..Default::default()
        };
        user.write(request.sync_fence_info, &[fence])?;
    }
    Ok(())
}
