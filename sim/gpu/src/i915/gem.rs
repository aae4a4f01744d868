//! The ioctls that create, map, describe and wait for objects.

use std::sync::Arc;
use std::time::{Duration, Instant};

use cruller_i915::*;
use cruller_platforms::Feature;

use super::aperture::tiles;
use super::dma_buf::{Access, Ticket};
use super::object::{Attributes, Object};
use super::pages::map_nothing;
use super::sync_file::poll_until;
use super::user::User;
use super::{E2BIG, EFAULT, EINVAL, ENODEV, ENOENT, ENXIO, ETIME, File, Linux, Result};

/// Linux counts an object's pages in an `int`.
const MAX_OBJECT_SIZE: u64 = i32::MAX as u64 * PAGE_SIZE;
/// The widest surface that a fence register describes.
const MAX_FENCE_STRIDE: u32 = 256 << 10;
const MAPPING_KINDS: u64 = mmap_offset::FIXED;

impl File {
    pub(super) fn object(&self, handle: u32) -> Result<Arc<Object>> {
        self.tables().objects.get(handle).cloned().ok_or(ENOENT)
    }

    pub(super) fn create(&self, size: &mut u64, handle: &mut u32) -> Result {
        *size = size
            .checked_next_multiple_of(PAGE_SIZE)
            .filter(|&size| size > 0)
            .ok_or(EINVAL)?;
        if *size > MAX_OBJECT_SIZE {
            return Err(E2BIG);
        }
        let object = Object::allocate(
            *size,
            if self.has(Feature::Llc) {
                caching::CACHED
            } else {
                caching::NONE
            },
        )?;
        *handle = self.tables().objects.insert(Arc::new(object));
        Ok(())
    }

    pub(super) fn create_ext(&self, user: User, create: &mut GemCreateExt) -> Result {
        if create.flags != 0 {
            return Err(EINVAL);
        }
        user.extensions(create.extensions, |name, pointer| match name {
            create_ext::MEMORY_REGIONS => {
                let list: CreateExtMemoryRegions = user.read(pointer)?;
                let system = list.num_regions == 1
                    && user.read::<ClassInstance>(list.regions)? == Default::default();
                if system { Ok(()) } else { Err(EINVAL) }
            }
            create_ext::PROTECTED_CONTENT => Err(ENODEV),
            _ => Err(EINVAL),
        })?;
        self.create(&mut create.size, &mut create.handle)?;
        // Intel's driver makes its objects this way and writes them through cached mappings, on parts
        // without an LLC too. A flush by the CPU would be invisible here, so they are given the benefit of the doubt.
        self.object(create.handle)?.state().coherence_unknown = true;
        Ok(())
    }

    pub(super) fn userptr(&self, request: &mut GemUserptr) -> Result {
        let GemUserptr {
            user_ptr,
            user_size,
            flags,
            ..
        } = *request;
        if flags & !(userptr::READ_ONLY | userptr::PROBE | userptr::UNSYNCHRONIZED) != 0 {
            return Err(EINVAL);
        }
        if user_size > MAX_OBJECT_SIZE {
            return Err(E2BIG);
        }
        if user_size == 0 || !(user_ptr | user_size).is_multiple_of(PAGE_SIZE) {
            return Err(EINVAL);
        }
        if user_ptr
            .checked_add(user_size)
            .is_none_or(|end| end > i64::MAX as u64)
        {
            return Err(EFAULT);
        }
        let read_only = flags & userptr::READ_ONLY != 0;
        if flags & userptr::UNSYNCHRONIZED != 0 || read_only && !self.has(Feature::ReadOnlyUserptr)
        {
            return Err(ENODEV);
        }
        let object = Object::over(user_ptr, user_size, read_only);
        if flags & userptr::PROBE != 0 {
            object.pages.probe()?;
        }
        request.handle = self.tables().objects.insert(Arc::new(object));
        Ok(())
    }

    pub(super) fn close(&self, request: &mut GemClose) -> Result {
        let mut tables = self.tables();
        let object = tables.objects.remove(request.handle).ok_or(EINVAL)?;
        if let Some(buffer) = object.dma_buf() {
            tables.prime.remove(&buffer.identity);
        }
        drop(tables);
        // Linux would hold up the application's `munmap` instead, which the simulator does not see.
        if object.userptr {
            self.wait_idle(&object);
        }
        object.merge_aperture()
    }

    pub(super) fn wait_idle(&self, object: &Object) {
        self.wait_for(object, Access::Write, None);
    }

    /// Waits for the work, in any process, that `access` must follow. False if the deadline came first.
    fn wait_for(&self, object: &Object, access: Access, deadline: Option<Instant>) -> bool {
        let batch = match access {
            Access::Read => object.state().last_write,
            Access::Write => object.state().last_use,
        };
        let others = object.dma_buf().map(|buffer| (buffer, Ticket::now()));
        let ended = self.device.engine.wait(batch, deadline);
        if ended {
            self.device.gpu.clock.note_wait(batch);
        }
        ended
            && others
                .is_none_or(|(buffer, now)| poll_until(deadline, || !buffer.is_busy(now, access)))
    }

    /// An object that is not a userptr. Those refuse most operations, each with an error of its own.
    pub(super) fn own_object(&self, handle: u32, refusal: Errno) -> Result<Arc<Object>> {
        Some(self.object(handle)?)
            .filter(|object| !object.userptr)
            .ok_or(refusal)
    }

    pub(super) fn pread(&self, user: User, request: &mut GemPread) -> Result {
        let object = self.own_object(request.handle, EINVAL)?;
        let start = object
            .span(0)
            .at(request.offset, request.size)
            .ok_or(EINVAL)?;
        self.wait_idle(&object);
        object.merge_aperture()?;
        // SAFETY: the range is inside the object, which is idle.
        user.write(request.data_ptr, unsafe {
            std::slice::from_raw_parts(start, request.size as usize)
        })
    }

    pub(super) fn pwrite(&self, user: User, request: &mut GemPwrite) -> Result {
        let object = self.own_object(request.handle, EINVAL)?;
        let start = object
            .span(0)
            .at(request.offset, request.size)
            .ok_or(EINVAL)?;
        self.wait_idle(&object);
        object.merge_aperture()?;
        object.state().flushed_contents = None;
        // SAFETY: the range is inside the object, which is idle.
        user.read_into(request.data_ptr, unsafe {
            std::slice::from_raw_parts_mut(start, request.size as usize)
        })?;
        object.merge_aperture()
    }

    pub(super) fn legacy_mmap(&self, request: &mut GemMmap) -> Result {
        if request.flags & !mmap::WC != 0 {
            return Err(EINVAL);
        }
        let object = self.own_object(request.handle, ENXIO)?;
        let kind = match request.flags {
            mmap::WC => mmap_offset::WC,
            _ => mmap_offset::WB,
        };
        // SAFETY: no fixed address is given.
        request.addr_ptr = unsafe { object.map(kind, request.offset, request.size, None) }? as u64;
        Ok(())
    }

    /// Offsets are opaque to the caller; here they spell out the handle and the kind of mapping.
    pub(super) fn mmap_offset(&self, request: &mut GemMmapOffset) -> Result {
        // MMAP_GTT had this number first, and an argument that ends before the flags.
        let kind = match request.flags {
            _ if self.config().linux < Linux::MMAP_OFFSET => mmap_offset::GTT,
            flags if request.extensions != 0 || flags > mmap_offset::FIXED => return Err(EINVAL),
            flags => flags,
        };
        let object = self.own_object(request.handle, ENODEV)?;
        if kind == mmap_offset::FIXED {
            return Err(ENODEV);
        }
        object.state().mapping_kinds |= 1 << kind;
        request.offset = (u64::from(request.handle) * MAPPING_KINDS + kind) * PAGE_SIZE;
        Ok(())
    }

    /// # Safety
    /// Whatever is mapped at `fixed` is replaced.
    pub(super) unsafe fn map(
        &self,
        offset: u64,
        len: usize,
        fixed: Option<*mut u8>,
    ) -> Result<*mut u8> {
        let handle = offset / PAGE_SIZE / MAPPING_KINDS;
        let kind = offset / PAGE_SIZE % MAPPING_KINDS;
        let object = u32::try_from(handle)
            .ok()
            .and_then(|handle| self.object(handle).ok())
            .ok_or(EINVAL)?;
        if !offset.is_multiple_of(PAGE_SIZE) || object.state().mapping_kinds & 1 << kind == 0 {
            return Err(EINVAL);
        }
        let is_snooped = !self.has(Feature::Llc) && object.attributes().caching != caching::NONE;
        if kind == mmap_offset::GTT && is_snooped {
            // SAFETY: passed on to the caller.
            return unsafe { map_nothing(len, fixed) };
        }
        // SAFETY: passed on to the caller.
        unsafe { object.map(kind, 0, len as u64, fixed) }
    }

    pub(super) fn set_domain(&self, request: &mut GemSetDomain) -> Result {
        let read = request.read_domains;
        let write = request.write_domain;
        if (read | write) & !(domain::CPU | domain::GTT | domain::WC) != 0
            || write != 0 && read != write
        {
            return Err(EINVAL);
        }
        if read == 0 {
            return Ok(());
        }
        let object = self.object(request.handle)?;
        let access = if write != 0 {
            Access::Write
        } else {
            Access::Read
        };
        self.wait_for(&object, access, None);
        object.merge_aperture()?;
        if write != 0 {
            object.state().flushed_contents = None;
        }
        if object.userptr { object.pin() } else { Ok(()) }
    }

    pub(super) fn set_tiling(&self, request: &mut GemSetTiling) -> Result {
        let object = self.own_object(request.handle, ENXIO)?;
        let layout = tiles(request.tiling_mode).ok_or(EINVAL)?;
        if request.tiling_mode == tiling::NONE {
            request.stride = 0;
        } else if !(1..=MAX_FENCE_STRIDE).contains(&request.stride)
            || !request.stride.is_multiple_of(layout.width())
        {
            return Err(EINVAL);
        }
        request.swizzle_mode = match request.tiling_mode {
            tiling::X if self.config().swizzles() => swizzle::BIT_9_10,
            tiling::Y if self.config().swizzles() => swizzle::BIT_9,
            _ => swizzle::NONE,
        };
        object.set_attributes(Attributes {
            tiling: request.tiling_mode,
            swizzle: request.swizzle_mode,
            stride: request.stride,
            ..object.attributes()
        })
    }

    pub(super) fn get_tiling(&self, request: &mut GemGetTiling) -> Result {
        let attributes = self.object(request.handle)?.attributes();
        request.tiling_mode = attributes.tiling;
        request.swizzle_mode = attributes.swizzle;
        request.phys_swizzle_mode = attributes.swizzle;
        Ok(())
    }

    pub(super) fn set_caching(&self, request: &mut GemSetCaching) -> Result {
        let level = match request.caching {
            caching::NONE | caching::DISPLAY => caching::NONE,
            caching::CACHED => caching::CACHED,
            _ => return Err(EINVAL),
        };
        let object = self.object(request.handle)?;
        if object.userptr && level != caching::CACHED {
            return Err(ENXIO);
        }
        self.wait_idle(&object);
        object.state().flushed_contents = None;
        object.set_attributes(Attributes {
            caching: level,
            ..object.attributes()
        })
    }

    pub(super) fn get_caching(&self, request: &mut GemGetCaching) -> Result {
        request.caching = self.object(request.handle)?.attributes().caching;
        Ok(())
    }

    /// The simulator is never short of memory, so it never takes a purgeable object's pages.
    pub(super) fn madvise(&self, request: &mut GemMadvise) -> Result {
        if request.madv > madvise::DONTNEED {
            return Err(EINVAL);
        }
        self.object(request.handle)?.state().purgeable = request.madv == madvise::DONTNEED;
        request.retained = 1;
        Ok(())
    }

    /// The high half has a bit for each class of engine that reads; the low half names the one that writes.
    pub(super) fn busy(&self, request: &mut GemBusy) -> Result {
        let object = self.object(request.handle)?;
        let blocks = |access| u32::from(!self.wait_for(&object, access, Some(Instant::now())));
        request.busy = blocks(Access::Write) << 16 | blocks(Access::Read);
        object.merge_aperture()
    }

    pub(super) fn wait(&self, request: &mut GemWait) -> Result {
        if request.flags != 0 {
            return Err(EINVAL);
        }
        let object = self.object(request.handle)?;
        let deadline = u64::try_from(request.timeout_ns)
            .ok()
            .map(|ns| Instant::now() + Duration::from_nanos(ns));
        let done = self.wait_for(&object, Access::Write, deadline);
        if let Some(deadline) = deadline {
            request.timeout_ns = deadline
                .saturating_duration_since(Instant::now())
                .as_nanos() as i64;
        }
        if done {
            object.merge_aperture()
        } else {
            Err(ETIME)
        }
    }
}
