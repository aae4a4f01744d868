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

#[derive(Default)]
struct Allocations {
    /// With their sizes.
    by_address: BTreeMap<usize, (Storage, usize)>,
    /// The memory that they lie in, which small ones may share, each with their number. By address.
    backing: BTreeMap<usize, (Arc<gpu::Buffer>, usize)>,
}

impl Allocations {
    fn insert(&mut self, storage: Storage, size: usize) {
        let backing = storage.buffer.backing();
        let entry = self.backing.entry(backing.as_ptr().addr());
        entry.or_insert((backing, 0)).1 += 1;
        let address = storage.bytes().pointer().address();
        self.by_address.insert(address, (storage, size));
    }

    fn remove(&mut self, address: usize) -> Option<Storage> {
        let (storage, _) = self.by_address.remove(&address)?;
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

    pub fn allocate_svm(
        &self,
        flags: cl_svm_mem_flags,
        size: usize,
        alignment: u32,
    ) -> Result<HostPointer> {
        self.check_svm()?;
        let valid = matches!(
            flags,
            0 | CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY | CL_MEM_READ_ONLY
        );
        ensure!(
            valid,
            CL_INVALID_VALUE,
            "the flags {flags:#x} are not those of a coarse-grained allocation"
        );
        ensure!(size > 0, CL_INVALID_BUFFER_SIZE, "the allocation is empty");
        let alignment = alignment.max(1) as usize;
        ensure!(
            alignment.is_power_of_two(),
            CL_INVALID_VALUE,
            "the alignment {alignment} is no power of two"
        );
        let buffer = self.allocate(size, |gpu, size| gpu.allocate_shared(size, alignment))?;
        let storage = Storage::of(buffer);
        let pointer = storage.bytes().pointer();
        lock(&self.svm.0).insert(storage, size);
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
        let (start, (storage, size)) = allocations
            .by_address
            .range(..=pointer.address())
            .next_back()?;
        let offset = pointer.address() - start;
        Some((storage.advance(offset), size.checked_sub(offset)?))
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
