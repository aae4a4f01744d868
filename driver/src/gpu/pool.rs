//! Where a context's buffers get their memory: from the kernel, from released buffers or from arenas.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use cruller_i915::PAGE_SIZE;

use super::address::Zone;
use super::arena::{self, Arenas, Slot};
use super::object::{Client, Object, pages};
use super::{Error, Result, lock};
use crate::limits::BUFFER_ALIGNMENT;

const RELEASED_OBJECTS: usize = 64;
const RELEASED_BYTES: u64 = 64 << 20;
/// Buffers that get an object each, with a guard page and the right to be exported.
const OWN_OBJECTS: usize = 8192;
/// The same for shared virtual memory, all of whose objects go with each launch that follows pointers.
const OWN_SHARED_OBJECTS: usize = 64;

pub(super) struct Pool {
    client: Arc<Client>,
    /// Objects of released buffers, oldest first. Taking one saves three system calls and its page faults.
    released: Mutex<VecDeque<Arc<Object>>>,
    plain: Supply,
    shared: Supply,
}

/// One kind of memory.
struct Supply {
    /// The live buffers that have an object of their own.
    owners: AtomicUsize,
    most_owners: usize,
    below_a_page: Arc<Arenas>,
    whole_pages: Arc<Arenas>,
}

/// Zeroed bytes of an object.
pub(super) struct Grant {
    pub object: Arc<Object>,
    pub start: u64,
    pub lease: Lease,
}

/// What gives a buffer's memory back when it is dropped.
pub(super) enum Lease {
    Plain(Arc<Pool>, Arc<Object>),
    Shared(Arc<Pool>),
    Arena { _slot: Slot },
}

impl Supply {
    fn new(most_owners: usize) -> Self {
        Self {
            owners: AtomicUsize::new(0),
            most_owners,
            below_a_page: Arenas::new(BUFFER_ALIGNMENT as u64),
            whole_pages: Arenas::new(PAGE_SIZE),
        }
    }

    /// The arenas for such a buffer, unless it is to have an object of its own.
    fn arenas(&self, size: usize, alignment: usize) -> Option<&Arc<Arenas>> {
        const PAGE: usize = PAGE_SIZE as usize;
        if self.owners.load(Relaxed) < self.most_owners {
            return None;
        }
        match (size, alignment) {
            (..PAGE, ..=BUFFER_ALIGNMENT) => Some(&self.below_a_page),
            (..=arena::MAX_BYTES, ..=PAGE) => Some(&self.whole_pages),
            _ => None,
        }
    }
}

impl Pool {
    pub fn new(client: &Arc<Client>) -> Arc<Self> {
        Arc::new(Self {
            client: client.clone(),
            released: Mutex::default(),
            plain: Supply::new(OWN_OBJECTS),
            shared: Supply::new(OWN_SHARED_OBJECTS),
        })
    }

    /// Memory of the kernel's. It is aligned to a page if it is as large as one.
    pub fn plain(self: &Arc<Self>, size: usize) -> Result<Grant> {
        if let Some(arenas) = self.plain.arenas(size, 1) {
            return in_arena(arenas, size, |bytes| self.create(bytes));
        }
        let object = match self.reuse(pages(size as u64)?) {
            Some(object) => object,
            None => Arc::new(self.create(size as u64)?),
        };
        self.plain.owners.fetch_add(1, Relaxed);
        Ok(Grant {
            lease: Lease::Plain(self.clone(), object.clone()),
            object,
            start: 0,
        })
    }

    /// Memory that has one address for both processors. `alignment` is a power of two.
    pub fn shared(self: &Arc<Self>, size: usize, alignment: usize) -> Result<Grant> {
        if let Some(arenas) = self.shared.arenas(size, alignment) {
            return in_arena(arenas, size, |bytes| Object::shared(&self.client, bytes));
        }
        let alignment = PAGE_SIZE.max(alignment as u64);
        let padded = (size as u64).checked_add(alignment - PAGE_SIZE);
        let object = Object::shared(&self.client, padded.ok_or(Error::OutOfMemory)?)?;
        self.shared.owners.fetch_add(1, Relaxed);
        Ok(Grant {
            start: object.address().next_multiple_of(alignment) - object.address(),
            object: Arc::new(object),
            lease: Lease::Shared(self.clone()),
        })
    }

    fn create(&self, bytes: u64) -> Result<Object> {
        Object::new(&self.client, bytes, Zone::Any).or_else(|_| {
            lock(&self.released).clear();
            Object::new(&self.client, bytes, Zone::Any)
        })
    }

    fn reuse(&self, size: u64) -> Option<Arc<Object>> {
        let mut objects = lock(&self.released);
        let index = objects.iter().rposition(|object| object.size == size)?;
        let object = objects.remove(index)?;
        drop(objects);
        // SAFETY: The mapping is that long, and nobody else uses it.
        unsafe { object.cpu().write_bytes(0, size as usize) };
        Some(object)
    }

    fn keep(&self, object: &Arc<Object>) {
        if object.size > RELEASED_BYTES / 2 || object.is_shared() {
            return;
        }
        let mut objects = lock(&self.released);
        objects.push_back(object.clone());
        while objects.len() > RELEASED_OBJECTS
            || objects.iter().map(|object| object.size).sum::<u64>() > RELEASED_BYTES
        {
            objects.pop_front();
        }
    }
}

fn in_arena(
    arenas: &Arc<Arenas>,
    size: usize,
    make: impl FnOnce(u64) -> Result<Object>,
) -> Result<Grant> {
    let (object, slot) = arenas.take(size, make)?;
    let start = slot.offset();
    // SAFETY: The slot is that long and lies in the mapping, and nobody else uses it.
    unsafe { object.cpu().add(start as usize).write_bytes(0, size) };
    Ok(Grant {
        object,
        start,
        lease: Lease::Arena { _slot: slot },
    })
}

impl Drop for Lease {
    fn drop(&mut self) {
        match self {
            Self::Plain(pool, object) => {
                pool.plain.owners.fetch_sub(1, Relaxed);
                pool.keep(object);
            }
            Self::Shared(pool) => _ = pool.shared.owners.fetch_sub(1, Relaxed),
            Self::Arena { .. } => {}
        }
    }
}
