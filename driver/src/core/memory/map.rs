//! Mapping. The storage itself is handed out, unless it stands in for a host pointer.

use std::sync::Arc;

use super::{Image, Memory, Pitches, Rect};
use crate::Result;
use crate::cl::*;
use crate::core::work::HostRect;
use crate::core::{HostPointer, Work};
use crate::sync::lock;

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

pub(super) struct Mapping {
    pointer: HostPointer,
    access: MapAccess,
    stored: Rect,
    mapped: Rect,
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
        self.map(access, range, range)
    }

    /// As [`Memory::map_buffer`], for a region of an image.
    pub fn map_image(
        self: &Arc<Self>,
        access: MapAccess,
        origin: [usize; 3],
        region: [usize; 3],
    ) -> Result<(HostPointer, Work)> {
        let image = self.image()?;
        let (origin, extent) = image.locate(origin, region)?;
        self.map(
            access,
            Rect::new(origin, image.layout, extent)?,
            Rect::new(origin, self.mapped_pitches(image), extent)?,
        )
    }

    /// The pitches of what mapping this object, which is `image`, hands out.
    pub fn mapped_pitches(&self, image: &Image) -> Pitches {
        if self.storage.shadow.is_some() {
            image.pitches
        } else {
            image.layout
        }
    }

    fn map(
        self: &Arc<Self>,
        access: MapAccess,
        stored: Rect,
        mapped: Rect,
    ) -> Result<(HostPointer, Work)> {
        if access.0 & CL_MAP_READ != 0 {
            self.flags.check_host_read()?;
        }
        if access.0 & !CL_MAP_READ != 0 {
            self.flags.check_host_write()?;
        }
        let pointer = self.mapped_base().advance(mapped.offset).pointer();
        lock(&self.mappings).push(Mapping {
            pointer,
            access,
            stored,
            mapped,
        });
        let work = match self
            .storage
            .shadow
            .filter(|_| access.0 != CL_MAP_WRITE_INVALIDATE_REGION)
        {
            Some(host) => {
                // Applications pass pointers to read-only data for what no command changes.
                let (from, to) = (self.on_host(stored), HostRect::new(host, mapped));
                Work::Call(Box::new(move || to.update_from(&from)))
            }
            None => Work::Nothing,
        };
        Ok((pointer, work))
    }

    /// Forgets a mapping, and gives the work that makes its changes the object's.
    pub fn unmap(self: &Arc<Self>, pointer: HostPointer) -> Result<Work> {
        let mut mappings = lock(&self.mappings);
        let index = (mappings
            .iter()
            .position(|mapping| mapping.pointer == pointer))
        .ok_or_else(|| {
            error!(
                CL_INVALID_VALUE,
                "{:#x} is no mapping of this object",
                pointer.address()
            )
        })?;
        let Mapping {
            access,
            stored,
            mapped,
            ..
        } = mappings.remove(index);
        Ok(
            match self.storage.shadow.filter(|_| access.0 != CL_MAP_READ) {
                Some(host) => Work::Transfer {
                    from: HostRect::new(host, mapped),
                    to: self.on_host(stored),
                },
                None => Work::Nothing,
            },
        )
    }

    pub fn map_count(&self) -> u32 {
        lock(&self.mappings).len() as u32
    }
}
