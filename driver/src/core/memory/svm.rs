//! Coarse-grained shared virtual memory: buffers that have one address for the CPU and the GPU.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::{Rect, Storage};
use crate::cl::*;
use crate::core::work::{DeviceRect, HostRect};
use crate::core::{Context, HostMemory, HostPointer, Work};
use crate::sync::lock;
use crate::{Result, gpu};

/// A context's allocations.
#[derive(Default)]
pub struct Svm(Mutex<Allocations>);

struct Allocation {
    storage: Storage,
    size: usize,
    unified: Option<Unified>,
}

/// What an allocation of Intel's unified shared memory was asked to be.
#[derive(Clone, Copy)]
pub struct Unified {
    pub kind: cl_unified_shared_memory_type_intel,
    pub flags: cl_mem_alloc_flags_intel,
    pub has_device: bool,
}

/// The unified allocation that a pointer is in.
pub struct Description {
    pub start: HostPointer,
    pub size: usize,
    pub unified: Unified,
}

#[derive(Default)]
struct Allocations {
    by_address: BTreeMap<usize, Allocation>,
    /// The memory that they lie in, which small ones may share, each with their number. By address.
    backing: BTreeMap<usize, (Arc<gpu::Buffer>, usize)>,
}

impl Allocations {
    fn insert(&mut self, allocation: Allocation) {
        let storage = &allocation.storage;
        let backing = storage.buffer.backing();
        let entry = self.backing.entry(backing.as_ptr().addr());
        entry.or_insert((backing, 0)).1 += 1;
        let address = storage.bytes().pointer().address();
        self.by_address.insert(address, allocation);
    }

    fn remove(&mut self, address: usize) -> Option<Storage> {
        let storage = self.by_address.remove(&address)?.storage;
        let start = storage.buffer.backing().as_ptr().addr();
        let (_, users) = self.backing.get_mut(&start)?;
        *users -= 1;
        if *users == 0 {
            self.backing.remove(&start);
        }
        Some(storage)
    }
}

impl Context {
    pub fn check_svm(&self) -> Result<()> {
        ensure!(
            self.device.has_svm(),
            CL_INVALID_OPERATION,
            "the device has no shared virtual memory"
        );
        Ok(())
    }

    pub fn allocate_shared(
        &self,
        size: usize,
        alignment: u32,
        unified: Option<Unified>,
    ) -> Result<HostPointer> {
        self.check_svm()?;
        let limit = self.device.max_allocation();
        ensure!(
            (1..=limit).contains(&size),
            CL_INVALID_BUFFER_SIZE,
            "an allocation has 1 to {limit} bytes, not {size}"
        );
        let alignment = alignment.max(1) as usize;
        ensure!(
            alignment.is_power_of_two(),
            CL_INVALID_VALUE,
            "the alignment {alignment} is no power of two"
        );
        let buffer = self.allocate(size, |gpu, size| gpu.allocate_shared(size, alignment))?;
        let storage = Storage::of(buffer);
        let pointer = storage.bytes().pointer();
        lock(&self.svm.0).insert(Allocation {
            storage,
            size,
            unified,
        });
        Ok(pointer)
    }
}

impl Svm {
    /// Commands that use the allocation keep it until they finish.
    pub fn free(&self, pointer: HostPointer) -> Result<()> {
        let known = pointer.is_null() || lock(&self.0).remove(pointer.address()).is_some();
        ensure!(
            known,
            CL_INVALID_VALUE,
            "{:#x} is no shared allocation of this context",
            pointer.address()
        );
        Ok(())
    }

    /// The `size` bytes at `pointer`, if one allocation holds them.
    pub fn find(&self, pointer: HostPointer, size: usize) -> Option<Storage> {
        self.find_rest(pointer)
            .filter(|&(_, rest)| size <= rest)
            .map(|(storage, _)| storage)
    }

    /// The bytes from `pointer` to the end of its allocation, and their number.
    pub fn find_rest(&self, pointer: HostPointer) -> Option<(Storage, usize)> {
        let allocations = lock(&self.0);
        let (start, Allocation { storage, size, .. }) = allocations
            .by_address
            .range(..=pointer.address())
            .next_back()?;
        let offset = pointer.address() - start;
        Some((storage.advance(offset), size.checked_sub(offset)?))
    }

    pub fn describe(&self, pointer: HostPointer) -> Description {
        let allocations = lock(&self.0);
        let nearest = allocations
            .by_address
            .range(..=pointer.address())
            .next_back();
        match nearest {
            Some((
                start,
                &Allocation {
                    ref storage,
                    size,
                    unified: Some(unified),
                },
            )) if pointer.address() - start < size => Description {
                start: storage.bytes().pointer(),
                size,
                unified,
            },
            _ => Description {
                start: HostPointer::NULL,
                size: 0,
                unified: Unified {
                    kind: CL_MEM_TYPE_UNKNOWN_INTEL,
                    flags: 0,
                    has_device: false,
                },
            },
        }
    }

    /// A range for the GPU; `None` if it starts in no allocation.
    pub fn range(&self, pointer: HostPointer, size: usize) -> Result<Option<DeviceRect>> {
        let Some((storage, rest)) = self.find_rest(pointer).filter(|&(_, rest)| rest > 0) else {
            return Ok(None);
        };
        ensure!(
            size <= rest,
            CL_INVALID_VALUE,
            "{size} bytes pass the end of the shared allocation"
        );
        Ok(Some(storage.rect(Rect::range(0, size)?, None)))
    }

    /// A copy between any two pointers, on the GPU if it reaches both.
    pub fn copy(&self, from: HostMemory, to: HostMemory, size: usize) -> Result<Work> {
        let apart = from.pointer().address().abs_diff(to.pointer().address()) >= size;
        ensure!(
            apart,
            CL_MEM_COPY_OVERLAP,
            "the source and the destination overlap"
        );
        let range = Rect::range(0, size)?;
        Ok(
            match (
                self.range(from.pointer(), size)?,
                self.range(to.pointer(), size)?,
            ) {
                (Some(from), Some(to)) => Work::Copy { from, to },
                kept => Work::Call(Box::new(move || {
                    HostRect::new(to, range).copy_from(&HostRect::new(from, range));
                    drop(kept);
                })),
            },
        )
    }

    /// A fill at any pointer, on the GPU if it reaches there.
    pub fn fill(&self, to: HostMemory, size: usize, pattern: Vec<u8>) -> Result<Work> {
        Ok(match self.range(to.pointer(), size)? {
            Some(to) => Work::Fill { to, pattern },
            None => Work::Call(Box::new(move || {
                (0..size)
                    .step_by(pattern.len())
                    .for_each(|offset| to.advance(offset).write(&pattern));
            })),
        })
    }

    /// The memory of every allocation, since a kernel may follow pointers from one to another.
    pub(in crate::core) fn buffers(&self) -> Vec<Arc<gpu::Buffer>> {
        lock(&self.0)
            .backing
            .values()
            .map(|(buffer, _)| buffer.clone())
            .collect()
    }
}
