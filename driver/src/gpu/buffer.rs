//! Memory that kernels and the host both use, and the pool that recycles it.

use std::collections::VecDeque;
use std::mem::ManuallyDrop;
use std::sync::{Arc, Mutex};

use cruller_i915::PAGE_SIZE;

use super::address::Zone;
use super::object::{Client, Object, pages};
use super::{Error, Result, lock};

/// The GPU caches whole lines, so host memory that shares one with other data cannot be used in place.
const CACHE_LINE: usize = 64;
const POOL_OBJECTS: usize = 64;
const POOL_BYTES: u64 = 64 << 20;

/// Objects of released buffers, oldest first. Taking one saves three system calls and its page faults.
#[derive(Default)]
pub(super) struct Pool(Mutex<VecDeque<Object>>);

impl Pool {
    fn take(&self, size: u64) -> Option<Object> {
        let mut objects = lock(&self.0);
        let index = objects.iter().rposition(|object| object.size == size)?;
        objects.remove(index)
    }

    fn put(&self, object: Object) {
        if object.size > POOL_BYTES / 2 {
            return;
        }
        let mut objects = lock(&self.0);
        objects.push_back(object);
        while objects.len() > POOL_OBJECTS
            || objects.iter().map(|object| object.size).sum::<u64>() > POOL_BYTES
        {
            objects.pop_front();
        }
    }
}

/// Bytes that the GPU and the CPU both reach, with no flush between them. It belongs to the context that made it.
pub struct Buffer {
    pub(super) object: ManuallyDrop<Object>,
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
            None => Object::new(client, size as u64, Zone::Any).or_else(|_| {
                lock(&pool.0).clear();
                Object::new(client, size as u64, Zone::Any)
            })?,
        };
        Ok(Self {
            object: ManuallyDrop::new(object),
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
            object: ManuallyDrop::new(object),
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
            object: ManuallyDrop::new(object),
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
}

impl Drop for Buffer {
    fn drop(&mut self) {
        // SAFETY: The field is not used again.
        let object = unsafe { ManuallyDrop::take(&mut self.object) };
        if let Some(pool) = &self.pool {
            pool.put(object);
        }
    }
}
