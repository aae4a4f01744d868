//! The ioctls that create, map, describe and wait for objects.

use std::sync::Arc;
use std::time::{Duration, Instant};

use cruller_i915::*;
use cruller_platforms::Feature;

use super::object::Object;
use super::user::User;
use super::{E2BIG, EFAULT, EINVAL, ENODEV, ENOENT, ENXIO, ETIME, File, Result};
use crate::surface::Tiling;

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
            object.probe()?;
        }
        request.handle = self.tables().objects.insert(Arc::new(object));
        Ok(())
    }

    pub(super) fn close(&self, request: &mut GemClose) -> Result {
        let object = self.tables().objects.remove(request.handle).ok_or(EINVAL)?;
        // Linux would hold up the application's `munmap` instead, which the simulator does not see.
        if object.userptr {
            self.wait_idle(&object);
        }
        Ok(())
    }

    fn wait_idle(&self, object: &Object) {
        let last_use = object.state().last_use;
        self.device.engine.wait(last_use, None);
    }

    /// An object that is not a userptr. Those refuse most operations, each with an error of its own.
    fn own_object(&self, handle: u32, refusal: Errno) -> Result<Arc<Object>> {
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
        object.state().flushed_contents = None;
        // SAFETY: the range is inside the object, which is idle.
        user.read_into(request.data_ptr, unsafe {
            std::slice::from_raw_parts_mut(start, request.size as usize)
        })
    }

    pub(super) fn legacy_mmap(&self, request: &mut GemMmap) -> Result {
        if request.flags & !mmap::WC != 0 {
            return Err(EINVAL);
        }
        let object = self.own_object(request.handle, ENXIO)?;
        // SAFETY: no fixed address is given.
        request.addr_ptr = unsafe { object.map(request.offset, request.size, None) }? as u64;
        note_mapping(
            &object,
            if request.flags == mmap::WC {
                mmap_offset::WC
            } else {
                mmap_offset::WB
            },
        );
        Ok(())
    }

    /// Offsets are opaque to the caller; here they spell out the handle and the kind of mapping.
    pub(super) fn mmap_offset(&self, request: &mut GemMmapOffset) -> Result {
        if request.extensions != 0 || request.flags > mmap_offset::FIXED {
            return Err(EINVAL);
        }
        let object = self.own_object(request.handle, ENODEV)?;
        if request.flags == mmap_offset::FIXED {
            return Err(ENODEV);
        }
        object.state().mapping_kinds |= 1 << request.flags;
        request.offset = (u64::from(request.handle) * MAPPING_KINDS + request.flags) * PAGE_SIZE;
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
        let (handle, kind) = (
            offset / PAGE_SIZE / MAPPING_KINDS,
            offset / PAGE_SIZE % MAPPING_KINDS,
        );
        let object = u32::try_from(handle)
            .ok()
            .and_then(|handle| self.object(handle).ok())
            .ok_or(EINVAL)?;
        if !offset.is_multiple_of(PAGE_SIZE) || object.state().mapping_kinds & 1 << kind == 0 {
            return Err(EINVAL);
        }
        if kind == mmap_offset::GTT && object.state().tiling != tiling::NONE {
            return Err(self.not_modelled("a GTT mapping of a tiled object"));
        }
        note_mapping(&object, kind);
        // SAFETY: passed on to the caller.
        unsafe { object.map(0, len as u64, fixed) }
    }

    pub(super) fn set_domain(&self, request: &mut GemSetDomain) -> Result {
        let (read, write) = (request.read_domains, request.write_domain);
        if (read | write) & !(domain::CPU | domain::GTT | domain::WC) != 0
            || write != 0 && read != write
        {
            return Err(EINVAL);
        }
        if read == 0 {
            return Ok(());
        }
        let object = self.object(request.handle)?;
        let batch = if write != 0 {
            object.state().last_use
        } else {
            object.state().last_write
        };
        self.device.engine.wait(batch, None);
        if write != 0 {
            object.state().flushed_contents = None;
        }
        if object.userptr { object.pin() } else { Ok(()) }
    }

    pub(super) fn set_tiling(&self, request: &mut GemSetTiling) -> Result {
        let object = self.own_object(request.handle, ENXIO)?;
        let layout = match request.tiling_mode {
            tiling::NONE => Tiling::LINEAR,
            tiling::X => Tiling::X,
            tiling::Y => Tiling::Y,
            _ => return Err(EINVAL),
        };
        if layout == Tiling::LINEAR {
            request.stride = 0;
        } else if !(1..=MAX_FENCE_STRIDE).contains(&request.stride)
            || !request.stride.is_multiple_of(layout.width())
        {
            return Err(EINVAL);
        }
        object.state().tiling = request.tiling_mode;
        request.swizzle_mode = swizzle::NONE;
        Ok(())
    }

    pub(super) fn get_tiling(&self, request: &mut GemGetTiling) -> Result {
        request.tiling_mode = self.object(request.handle)?.state().tiling;
        (request.swizzle_mode, request.phys_swizzle_mode) = (swizzle::NONE, swizzle::NONE);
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
        let mut state = object.state();
        (state.caching, state.flushed_contents) = (level, None);
        Ok(())
    }

    pub(super) fn get_caching(&self, request: &mut GemGetCaching) -> Result {
        request.caching = self.object(request.handle)?.state().caching;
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
        let (state, engine) = (object.state(), &self.device.engine);
        request.busy = u32::from(!engine.is_done(state.last_use)) << 16
            | u32::from(!engine.is_done(state.last_write));
        Ok(())
    }

    pub(super) fn wait(&self, request: &mut GemWait) -> Result {
        if request.flags != 0 {
            return Err(EINVAL);
        }
        let last_use = self.object(request.handle)?.state().last_use;
        let deadline = u64::try_from(request.timeout_ns)
            .ok()
            .map(|ns| Instant::now() + Duration::from_nanos(ns));
        let done = self.device.engine.wait(last_use, deadline);
        if let Some(deadline) = deadline {
            request.timeout_ns = deadline
                .saturating_duration_since(Instant::now())
                .as_nanos() as i64;
        }
        if done { Ok(()) } else { Err(ETIME) }
    }
}

fn note_mapping(object: &Object, kind: u64) {
    let mut state = object.state();
    state.mapped_write_back |= kind == mmap_offset::WB;
    state.coherence_unknown |= kind != mmap_offset::WB;
}
