//! Mapping. The storage itself is handed out, unless it stands in for a host pointer or is tiled.

use std::collections::BTreeMap;
use std::sync::{Arc, Weak};

use super::{Image, Memory, Pitches, Rect, Storage};
use crate::cl::*;
use crate::core::work::HostRect;
use crate::core::{HostMemory, HostPointer, Work};
use crate::sync::lock;
use crate::{Result, gpu};

/// Checked `cl_map_flags`.
#[derive(Clone, Copy)]
pub struct MapAccess(cl_map_flags);

impl MapAccess {
    pub fn new(flags: cl_map_flags) -> Result<Self> {
        let valid =
            flags & !(CL_MAP_READ | CL_MAP_WRITE) == 0 || flags == CL_MAP_WRITE_INVALIDATE_REGION;
        ensure!(
            valid,
            CL_INVALID_VALUE,
            "the map flags {flags:#x} are not valid"
        );
        Ok(Self(flags))
    }
}

/// What of an object is mapped.
#[derive(Default)]
pub(super) struct Mappings {
    /// By address, and then by age.
    open: BTreeMap<(usize, u64), Mapping>,
    made: u64,
    /// The rows of a tiled image. All its mappings share them, and they last no longer than those.
    staging: Weak<gpu::Buffer>,
}

struct Mapping {
    access: MapAccess,
    stored: Rect,
    stand_in: Option<StandIn>,
}

/// A box that the application gets in place of one in the storage.
#[derive(Clone)]
struct StandIn {
    base: HostMemory,
    rect: Rect,
    /// What `base` lies in, unless that is the application's own memory.
    _staging: Option<Arc<gpu::Buffer>>,
}

impl StandIn {
    fn host_rect(&self) -> HostRect {
        HostRect::new(self.base, self.rect)
    }
}

impl Memory {
    /// The pointer to a range of a buffer, and the work after which it may be used.
    pub fn map_buffer(
        self: &Arc<Self>,
        access: MapAccess,
        offset: usize,
        size: usize,
    ) -> Result<(HostPointer, Work)> {
        let range = self.range(offset, size)?;
        self.map(access, range, self.shadow(range))
    }

    /// As [`Memory::map_buffer`], for a region of an image.
    pub fn map_image(
        self: &Arc<Self>,
        access: MapAccess,
        origin: [usize; 3],
        region: [usize; 3],
    ) -> Result<(HostPointer, Work)> {
        let image = self.image()?;
        let stored = image.rect(origin, region)?;
        let (origin, extent) = image.locate(origin, region)?;
        let rect = Rect::new(origin, self.mapped_pitches(image), extent)?;
        let stand_in = match self.shadow(rect) {
            None if image.layout.is_tiled() => Some(self.stage(image, rect)?),
            shadow => shadow,
        };
        self.map(access, stored, stand_in)
    }

    /// The pitches of what mapping this object, which is `image`, hands out.
    pub fn mapped_pitches(&self, image: &Image) -> Pitches {
        if self.storage.shadow.is_some() {
            image.pitches
        } else {
            image.stored_pitches()
        }
    }

    fn shadow(&self, rect: Rect) -> Option<StandIn> {
        self.storage.shadow.map(|base| StandIn {
            base,
            rect,
            _staging: None,
        })
    }

    fn stage(&self, image: &Image, rect: Rect) -> Result<StandIn> {
        let mut mappings = lock(&self.mappings);
        let buffer = match mappings.staging.upgrade() {
            Some(buffer) => buffer,
            None => {
                let size = image.layout.untiled().end(image.extent());
                self.context.allocate(size, gpu::Context::allocate)?
            }
        };
        mappings.staging = Arc::downgrade(&buffer);
        Ok(StandIn {
            base: Storage::of(buffer.clone()).bytes(),
            rect,
            _staging: Some(buffer),
        })
    }

    fn map(
        self: &Arc<Self>,
        access: MapAccess,
        stored: Rect,
        stand_in: Option<StandIn>,
    ) -> Result<(HostPointer, Work)> {
        if access.0 & CL_MAP_READ != 0 {
            self.flags.check_host_read()?;
        }
        if access.0 & !CL_MAP_READ != 0 {
            self.flags.check_host_write()?;
        }
        let start = match &stand_in {
            Some(stand_in) => stand_in.base.advance(stand_in.rect.offset),
            None => self.storage.bytes().advance(stored.offset),
        };
        let from = self.on_host(stored);
        let work = match stand_in.clone() {
            Some(_) if access.0 == CL_MAP_WRITE_INVALIDATE_REGION => Work::Nothing,
            // Applications pass pointers to read-only data for what no command changes.
            Some(to) => Work::Call(Box::new(move || to.host_rect().update_from(&from))),
            None if self.storage.buffer.is_shared() => {
                Work::Call(Box::new(move || from.wait_for_other_users()))
            }
            None => Work::Nothing,
        };
        let pointer = start.pointer();
        let mappings = &mut *lock(&self.mappings);
        mappings.made += 1;
        let mapping = Mapping {
            access,
            stored,
            stand_in,
        };
        (mappings.open).insert((pointer.address(), mappings.made), mapping);
        Ok((pointer, work))
    }

    /// Forgets a mapping, and gives the work that makes its changes the object's.
    pub fn unmap(self: &Arc<Self>, pointer: HostPointer) -> Result<Work> {
        let open = &mut lock(&self.mappings).open;
        let at_pointer = (pointer.address(), 0)..=(pointer.address(), u64::MAX);
        let Some((_, mapping)) = open.extract_if(at_pointer, |_, _| true).next() else {
            bail!(
                CL_INVALID_VALUE,
                "{:#x} is no mapping of this object",
                pointer.address()
            );
        };
        Ok(match mapping.stand_in {
            Some(from) if mapping.access.0 != CL_MAP_READ => {
                let to = self.on_host(mapping.stored);
                Work::Call(Box::new(move || to.copy_from(&from.host_rect())))
            }
            _ => Work::Nothing,
        })
    }

    /// What the checker must know of this object as argument `arg`.
    pub fn marks(&self, arg: u32) -> Vec<gpu::Mark> {
        use gpu::Condition::*;
        let whole = [
            (
                Poisoned,
                !self.flags.has(CL_MEM_COPY_HOST_PTR) && !self.flags.has(CL_MEM_USE_HOST_PTR),
            ),
            (ReadOnly, !self.flags.kernel_writes()),
            (WriteOnly, !self.flags.kernel_reads()),
        ];
        let whole = whole.into_iter().filter(|&(_, holds)| holds);
        let mut marks = Vec::from_iter(whole.map(|(condition, _)| gpu::Mark {
            arg,
            bytes: 0..self.size,
            condition,
        }));
        let parent = self.parent.as_deref().map(|parent| (parent, self.origin()));
        for (memory, origin) in parent.into_iter().chain([(self, 0)]) {
            for Mapping { access, stored, .. } in lock(&memory.mappings).open.values() {
                let [start, end] = [stored.offset, stored.end()]
                    .map(|at| at.saturating_sub(origin).min(self.size));
                let condition = if access.0 == CL_MAP_READ {
                    MappedForReading
                } else {
                    MappedForWriting
                };
                marks.extend((start < end).then_some(gpu::Mark {
                    arg,
                    bytes: start..end,
                    condition,
                }));
            }
        }
        marks
    }

    pub fn map_count(&self) -> u32 {
        lock(&self.mappings).open.len() as u32
    }
}
