//! Objects that other drivers, files or processes use too, through dma-buf descriptors.
//!
//! The kernel gives one file the same handle each time that it imports the same memory, as for the two planes of a
//! frame, and one close ends it. So a client keeps one [`Object`] for each such handle.

use std::os::fd::{BorrowedFd, OwnedFd, RawFd};
use std::sync::Arc;
use std::sync::Weak;
use std::sync::atomic::Ordering::Relaxed;

use cruller_i915::{GemGetCaching, caching};
use rustix::mm::{MapFlags, ProtFlags};

use super::{Client, Object};
use crate::gpu::address::Zone;
use crate::gpu::node::{dma_buf_size, failure};
use crate::gpu::{Error, Result, lock};

impl Object {
    /// The memory of a dma-buf. The descriptor stays open, and is not needed afterwards.
    pub fn import(client: &Arc<Client>, descriptor: RawFd) -> Result<Arc<Self>> {
        let mut shared = lock(&client.shared);
        let handle = client.node.import(descriptor)?;
        // An object that is being dropped on another thread leaves its handle open once its entry is gone.
        let object = match shared.remove(&handle).as_ref().and_then(Weak::upgrade) {
            Some(object) => object,
            None => Arc::new(Self::adopt(client, handle, descriptor)?),
        };
        object.shared.store(true, Relaxed);
        shared.insert(handle, Arc::downgrade(&object));
        Ok(object)
    }

    fn adopt(client: &Arc<Client>, handle: u32, descriptor: RawFd) -> Result<Self> {
        let mut object = Self::empty(client, 1)?;
        object.handle = handle;
        object.size = super::pages(dma_buf_size(descriptor)?)?;
        // How it is cached is its owner's choice.
        let cached = client
            .node
            .call(GemGetCaching { handle, caching: 0 })
            .is_ok_and(|answer| answer.caching == caching::CACHED);
        object.cpu = match client.node.map(handle, object.size, cached) {
            Ok(pointer) => pointer,
            Err(_) => object.map_foreign(descriptor)?,
        };
        object.mapped = true;
        object.pin(Zone::Any)?;
        Ok(object)
    }

    /// i915 maps only its own pages. Those of a camera or a DMA heap are mapped by their exporter, with the cache on.
    fn map_foreign(&self, descriptor: RawFd) -> Result<*mut u8> {
        self.make_coherent();
        // SAFETY: The descriptor has just been imported, so it is open, and it is the caller's during this call.
        let descriptor = unsafe { BorrowedFd::borrow_raw(descriptor) };
        // SAFETY: The kernel picks the address, so nothing is replaced.
        let mapped = unsafe {
            rustix::mm::mmap(
                std::ptr::null_mut(),
                self.size as usize,
                ProtFlags::READ | ProtFlags::WRITE,
                MapFlags::SHARED,
                descriptor,
                0,
            )
        };
        mapped
            .map(|pointer| pointer.cast())
            .map_err(|errno| failure("mmap", cruller_i915::Errno(errno.raw_os_error())))
    }

    /// A new dma-buf of this memory.
    pub fn export(self: &Arc<Self>) -> Result<OwnedFd> {
        if self.host_pages {
            return Err(Error::Invalid(
                "memory that the host allocated cannot be exported".into(),
            ));
        }
        let mut shared = lock(&self.client.shared);
        let descriptor = self.client.node.export(self.handle)?;
        self.shared.store(true, Relaxed);
        shared.insert(self.handle, Arc::downgrade(self));
        Ok(descriptor)
    }

    /// Whether it has been imported or exported.
    pub fn is_shared(&self) -> bool {
        self.shared.load(Relaxed)
    }

    /// Closes a shared handle, unless an import has meanwhile given it to a new object.
    pub(super) fn close_shared(&self) {
        let mut shared = lock(&self.client.shared);
        let owner = shared.get(&self.handle);
        if owner.is_some_and(|owner| std::ptr::eq(owner.as_ptr(), self)) {
            shared.remove(&self.handle);
            self.close();
        }
    }
}
