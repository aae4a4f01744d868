//! Memory that kernels and the host both use, and the pool that recycles it.

use std::collections::VecDeque;
use std::os::fd::{OwnedFd, RawFd};
use std::sync::{Arc, Mutex};

use cruller_i915::{PAGE_SIZE, modifier};

use super::address::Zone;
use super::object::{Client, Object, pages};
use super::{Context, Error, Layout, Result, Tiling, lock};

/// The GPU caches whole lines, so host memory that shares one with other data cannot be used in place.
const CACHE_LINE: usize = 64;
const POOL_OBJECTS: usize = 64;
const POOL_BYTES: u64 = 64 << 20;

/// Objects of released buffers, oldest first. Taking one saves three system calls and its page faults.
#[derive(Default)]
pub(super) struct Pool(Mutex<VecDeque<Arc<Object>>>);

impl Pool {
    fn take(&self, size: u64) -> Option<Arc<Object>> {
        let mut objects = lock(&self.0);
        let index = objects.iter().rposition(|object| object.size == size)?;
        objects.remove(index)
    }

    fn put(&self, object: &Arc<Object>) {
        if object.size > POOL_BYTES / 2 || object.is_shared() {
            return;
        }
        let mut objects = lock(&self.0);
        objects.push_back(object.clone());
        while objects.len() > POOL_OBJECTS
            || objects.iter().map(|object| object.size).sum::<u64>() > POOL_BYTES
        {
            objects.pop_front();
        }
    }
}

/// Bytes that the GPU and the CPU both reach, with no flush between them. It belongs to the context that made it.
pub struct Buffer {
    pub(super) object: Arc<Object>,
    /// Where in the object it starts.
    pub(super) start: u64,
    size: usize,
    pool: Option<Arc<Pool>>,
}

impl Buffer {
    pub(super) fn new(client: &Arc<Client>, pool: &Arc<Pool>, size: usize) -> Result<Self> {
        let object = match pool.take(pages(size as u64)?) {
            Some(object) => {
                // SAFETY: The mapping is that long, and nobody else uses it.
                unsafe { object.cpu().write_bytes(0, object.size as usize) };
                object
            }
            None => Arc::new(Object::new(client, size as u64, Zone::Any).or_else(|_| {
                lock(&pool.0).clear();
                Object::new(client, size as u64, Zone::Any)
            })?),
        };
        Ok(Self {
            object,
            start: 0,
            size,
            pool: Some(pool.clone()),
        })
    }

    /// # Safety
    /// The `size` bytes at `host` must stay valid for reading and writing while the buffer lives.
    pub(super) unsafe fn wrap(client: &Arc<Client>, host: *mut u8, size: usize) -> Option<Self> {
        if !host.addr().is_multiple_of(CACHE_LINE) || !size.is_multiple_of(CACHE_LINE) {
            return None;
        }
        let start = host.addr() % PAGE_SIZE as usize;
        // SAFETY: A page is mapped as a whole, so the caller's promise covers those that the bytes touch.
        let object = unsafe {
            Object::wrap(
                client,
                host.wrapping_sub(start),
                start.checked_add(size)? as u64,
            )
        }
        .ok()?;
        Some(Self {
            object: Arc::new(object),
            start: start as u64,
            size,
            pool: None,
        })
    }

    pub(super) fn shared(client: &Arc<Client>, size: usize, alignment: usize) -> Result<Self> {
        let alignment = alignment.max(PAGE_SIZE as usize);
        let padded = size
            .checked_add(alignment - PAGE_SIZE as usize)
            .ok_or(Error::OutOfMemory)?;
        let object = Object::shared(client, padded as u64)?;
        let start = object.address().next_multiple_of(alignment as u64) - object.address();
        Ok(Self {
            object: Arc::new(object),
            start,
            size,
            pool: None,
        })
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Its first byte. The host may use the bytes that no unfinished submission writes.
    pub fn as_ptr(&self) -> *mut u8 {
        self.object.cpu().wrapping_add(self.start as usize)
    }

    /// Whether others than this context may use it.
    pub fn is_shared(&self) -> bool {
        self.object.is_shared()
    }

    /// Whether the two are imports of the same memory, or one buffer.
    pub fn is_same_memory(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.object, &other.object)
    }

    /// Waits for the GPU work of whoever else uses it. The context's own is ordered by its queues.
    pub fn wait_for_other_users(&self) {
        if self.is_shared() {
            // After another's hang the bytes are what they are.
            let _ = self.object.wait();
        }
    }

    /// The tiling that its owner told the kernel of.
    pub fn tiling(&self) -> Result<Tiling> {
        self.object.tiling()
    }

    /// A new dma-buf of it, for which the kernel knows the tiling of `layout`.
    pub fn export(&self, layout: Option<&Layout>) -> Result<OwnedFd> {
        let descriptor = self.object.export()?;
        layout.map_or(Ok(()), |layout| self.object.note_layout(layout))?;
        Ok(descriptor)
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if let Some(pool) = &self.pool {
            pool.put(&self.object);
        }
    }
}

impl Context {
    /// All the memory of a dma-buf. The descriptor stays open, and is not needed afterwards.
    pub fn import(&self, descriptor: RawFd) -> Result<Buffer> {
        let object = Object::import(self.client(), descriptor)?;
        Ok(Buffer {
            size: object.size as usize,
            object,
            start: 0,
            pool: None,
        })
    }

    /// The tiling that a DRM format modifier names.
    pub fn tiling(&self, format_modifier: u64) -> Result<Tiling> {
        self.client().tiling(format_modifier)
    }

    /// The tiling for new images. A cache line of a Y tile is four rows high, which suits kernels that read around a
    /// pixel, and it is what Intel's driver, the VA drivers and Mesa choose.
    pub fn preferred_tiling(&self) -> Tiling {
        self.tiling(modifier::Y_TILED).unwrap_or(Tiling::Linear)
    }
}
