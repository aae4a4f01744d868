//! Memory objects. Buffers, images and pipes are all bytes that the CPU and the GPU both reach.

mod flags;
mod format;
mod image;
mod map;
mod new_image;
mod pipe;
mod rect;
mod shape;
mod shared;
mod svm;

use std::sync::{Arc, Mutex};

pub use flags::Flags;
pub use format::Format;
pub use image::Image;
pub use map::MapAccess;
pub use new_image::{NewImage, Pixels};
pub use pipe::Pipe;
pub use rect::{Extent, Pitches, Rect};
pub use shape::Shape;
pub use shared::{Import, Source, VaPlane};
pub use svm::{Svm, Unified};

use super::destructors::Destructors;
use super::work::{DeviceRect, HostRect};
use super::{Context, HostMemory, HostPointer};
use crate::cl::*;
use crate::handle::Handle;
use crate::{Result, gpu, limits};

pub struct Memory {
    pub(crate) handle: Handle,
    pub flags: Flags,
    pub size: usize,
    pub kind: Kind,
    /// The pointer of `CL_MEM_USE_HOST_PTR`.
    pub host: HostPointer,
    /// The list that it was created with.
    pub properties: Vec<cl_mem_properties>,
    pub(super) storage: Storage,
    mappings: Mutex<map::Mappings>,
    loan: Option<shared::Loan>,
    // Fields are dropped in this order. The GPU has let go of a host pointer before the application hears that it
    // may free it, and it hears of this object before it does of those that this one kept alive.
    pub destructors: Destructors,
    /// The object whose memory this one shares.
    pub parent: Option<Arc<Memory>>,
    pub context: Arc<Context>,
}

pub enum Kind {
    Buffer,
    Image(Image),
    Pipe(Pipe),
}

/// Where an object's bytes are.
#[derive(Clone)]
pub struct Storage {
    pub buffer: Arc<gpu::Buffer>,
    pub offset: usize,
    /// A host pointer that the GPU cannot use. Mapping and unmapping copy to and from it.
    shadow: Option<HostMemory>,
}

impl Storage {
    /// All of a buffer.
    fn of(buffer: Arc<gpu::Buffer>) -> Self {
        Self {
            buffer,
            offset: 0,
            shadow: None,
        }
    }

    fn allocate(context: &Context, size: usize) -> Result<Self> {
        context.allocate(size, gpu::Context::allocate).map(Self::of)
    }

    /// The application's own bytes, if the GPU can use them where they are.
    fn adopt(context: &Context, host: HostMemory, size: usize) -> Option<Self> {
        context.svm.find(host.pointer(), size).or_else(|| {
            // SAFETY: whoever made `host` vouched for these bytes until the object is destroyed.
            let buffer = unsafe { context.gpu.wrap_host(host.first(size), size) }?;
            Some(Self::of(Arc::new(buffer)))
        })
    }

    /// Marks its first bytes as never written, for the checker.
    fn poison(&self, bytes: usize) {
        let page = [cruller_sim_protocol::POISON; 1024];
        let page = bytemuck::bytes_of(&page);
        for start in (0..bytes).step_by(page.len()) {
            self.bytes()
                .advance(start)
                .write(&page[..page.len().min(bytes - start)]);
        }
    }

    fn advance(&self, bytes: usize) -> Self {
        let shadow = self.shadow.map(|host| host.advance(bytes));
        Self {
            buffer: self.buffer.clone(),
            offset: self.offset + bytes,
            shadow,
        }
    }

    /// The bytes as the CPU sees them, which are valid while this value lives.
    pub(super) fn bytes(&self) -> HostMemory {
        // SAFETY: a buffer stays mapped while it lives.
        unsafe { HostMemory::from_ptr(self.buffer.as_ptr(), self.buffer.size()) }
            .advance(self.offset)
    }

    /// A box in it, which `owner` will be kept for.
    pub(super) fn rect(&self, rect: Rect, owner: Option<Arc<Memory>>) -> DeviceRect {
        DeviceRect {
            buffer: self.buffer.clone(),
            rect: rect.moved(self.offset),
            tiled: owner.as_ref().and_then(|owner| owner.tiled_layout()),
            _owner: owner,
        }
    }
}

impl Memory {
    fn new(context: Arc<Context>, flags: Flags, size: usize, kind: Kind, storage: Storage) -> Self {
        Self {
            handle: Handle::default(),
            context,
            flags,
            size,
            kind,
            host: HostPointer::NULL,
            parent: None,
            properties: Vec::new(),
            storage,
            mappings: Mutex::default(),
            loan: None,
            destructors: Destructors::default(),
        }
    }

    /// The same object, which remembers the list that it was created with.
    pub fn with_properties(self, properties: Vec<cl_mem_properties>) -> Self {
        Self { properties, ..self }
    }

    pub fn buffer(
        context: Arc<Context>,
        flags: Flags,
        size: usize,
        host: Option<HostMemory>,
    ) -> Result<Self> {
        let limit = context.device.max_allocation();
        ensure!(
            (1..=limit).contains(&size),
            CL_INVALID_BUFFER_SIZE,
            "a buffer has 1 to {limit} bytes, not {size}"
        );
        flags.check_host_pointer(host.is_some())?;
        let used = host.filter(|_| flags.has(CL_MEM_USE_HOST_PTR));
        if let Some(host) = used.filter(|host| context.svm.find(host.pointer(), 1).is_some()) {
            let fits = context.svm.find(host.pointer(), size).is_some();
            ensure!(
                fits,
                CL_INVALID_BUFFER_SIZE,
                "the buffer is larger than its shared allocation"
            );
        }
        let storage = match used.and_then(|host| Storage::adopt(&context, host, size)) {
            Some(storage) => storage,
            None => {
                let storage = Storage {
                    shadow: used,
                    ..Storage::allocate(&context, size)?
                };
                match host {
                    Some(host) => storage.bytes().copy_from(host, size),
                    None if crate::diagnose::checks() => storage.poison(size),
                    None => {}
                }
                storage
            }
        };
        let host = used.map_or(HostPointer::NULL, HostMemory::pointer);
        Ok(Self {
            host,
            ..Self::new(context, flags, size, Kind::Buffer, storage)
        })
    }

    pub fn sub_buffer(
        self: Arc<Self>,
        flags: Flags,
        cl_buffer_region { origin, size }: cl_buffer_region,
    ) -> Result<Arc<Self>> {
        self.check_buffer()?;
        ensure!(
            self.parent.is_none(),
            CL_INVALID_MEM_OBJECT,
            "a sub-buffer cannot have sub-buffers"
        );
        let flags = flags.within(self.flags)?;
        ensure!(size > 0, CL_INVALID_BUFFER_SIZE, "the sub-buffer is empty");
        self.range(origin, size)?;
        let alignment = limits::BUFFER_ALIGNMENT;
        ensure!(
            origin % alignment == 0,
            CL_MISALIGNED_SUB_BUFFER_OFFSET,
            "{origin} is no multiple of {alignment}"
        );
        let child = Self::new(
            self.context.clone(),
            flags,
            size,
            Kind::Buffer,
            self.storage.advance(origin),
        );
        Ok(Arc::new(Self {
            host: self.host.advance(origin),
            parent: Some(self),
            ..child
        }))
    }

    pub fn check_buffer(&self) -> Result<()> {
        ensure!(
            matches!(self.kind, Kind::Buffer),
            CL_INVALID_MEM_OBJECT,
            "the memory object is no buffer"
        );
        Ok(())
    }

    pub fn image(&self) -> Result<&Image> {
        let Kind::Image(image) = &self.kind else {
            bail!(CL_INVALID_MEM_OBJECT, "the memory object is no image")
        };
        Ok(image)
    }

    pub fn object_type(&self) -> cl_mem_object_type {
        match &self.kind {
            Kind::Buffer => CL_MEM_OBJECT_BUFFER,
            Kind::Image(image) => image.shape.kind,
            Kind::Pipe(_) => CL_MEM_OBJECT_PIPE,
        }
    }

    /// Where a sub-buffer starts in its parent.
    pub fn origin(&self) -> usize {
        self.parent
            .as_ref()
            .map_or(0, |parent| self.storage.offset - parent.storage.offset)
    }

    /// The object that owns the memory.
    pub fn root(&self) -> &Self {
        self.parent.as_ref().map_or(self, |parent| parent.root())
    }

    pub fn uses_svm(&self) -> bool {
        self.context.svm.find(self.host, 1).is_some()
    }

    /// Checks that this is a buffer, and that the box lies in it.
    pub fn check_rect(&self, rect: Rect) -> Result<Rect> {
        self.check_buffer()?;
        let end = rect.end();
        ensure!(
            end <= self.size,
            CL_INVALID_VALUE,
            "the region ends at byte {end} of a buffer of {}",
            self.size
        );
        Ok(rect)
    }

    pub fn range(&self, offset: usize, size: usize) -> Result<Rect> {
        self.check_buffer()?;
        self.check_rect(Rect::range(offset, size)?)
    }

    /// A checked box of this object, for the GPU.
    pub fn on_device(self: &Arc<Self>, rect: Rect) -> DeviceRect {
        self.storage.rect(rect, Some(self.clone()))
    }

    /// A checked box of this object, for the CPU.
    pub fn on_host(self: &Arc<Self>, rect: Rect) -> HostRect {
        HostRect {
            base: self.storage.bytes(),
            rect,
            tiled: self.tiled_layout(),
            owner: Some(self.clone()),
        }
    }

    /// The layout of a tiled image. Its storage starts with its buffer, as only linear images are made from parts.
    pub(super) fn tiled_layout(&self) -> Option<gpu::Layout> {
        match &self.kind {
            Kind::Image(image) => Some(image.layout).filter(gpu::Layout::is_tiled),
            _ => None,
        }
    }
}
