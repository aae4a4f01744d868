//! PRIME: objects leave a file as dma-bufs, and enter one again.

use std::os::fd::AsRawFd;
use std::sync::Arc;

use cruller_i915::{PrimeFdToHandle, PrimeHandleToFd, prime};

use super::dma_buf::DmaBuf;
use super::object::Object;
use super::{EINVAL, File, Result, last_errno};
use crate::process::lock;

impl File {
    pub(super) fn export(&self, request: &mut PrimeHandleToFd) -> Result {
        if request.flags & !(prime::CLOEXEC | prime::RDWR) != 0 {
            return Err(EINVAL);
        }
        let object = self.own_object(request.handle, EINVAL)?;
        // The first export moves the pages, and only the batches after it tell other processes of themselves.
        if object.dma_buf().is_none() {
            self.wait_idle(&object);
        }
        object.merge_aperture()?;
        let mut shared = lock(&self.device.shared);
        let buffer = object.share()?;
        shared.retain(|_, object| object.strong_count() > 0);
        shared.insert(buffer.identity, Arc::downgrade(&object));
        self.tables().prime.insert(buffer.identity, request.handle);
        let command = match request.flags & prime::CLOEXEC {
            0 => libc::F_DUPFD,
            _ => libc::F_DUPFD_CLOEXEC,
        };
        // SAFETY: the command takes a number.
        request.fd = unsafe { libc::fcntl(buffer.file.as_raw_fd(), command, 0) };
        if request.fd < 0 {
            return Err(last_errno());
        }
        Ok(())
    }

    /// One buffer has one handle in a file, however often it is imported, and one `GEM_CLOSE` ends it.
    pub(super) fn import(&self, request: &mut PrimeFdToHandle) -> Result {
        let buffer = DmaBuf::open(request.fd)?;
        let identity = buffer.identity;
        let mut shared = lock(&self.device.shared);
        let mut tables = self.tables();
        if let Some(&handle) = tables.prime.get(&identity) {
            request.handle = handle;
            return Ok(());
        }
        shared.retain(|_, object| object.strong_count() > 0);
        let object = match shared.get(&identity).and_then(|known| known.upgrade()) {
            Some(object) => object,
            None => Arc::new(Object::of_dma_buf(buffer)?),
        };
        shared.insert(identity, Arc::downgrade(&object));
        request.handle = tables.objects.insert(object);
        tables.prime.insert(identity, request.handle);
        Ok(())
    }
}
