//! Memory that another API or process owns, and the turns that OpenCL takes with it.
//!
//! Every kind of sharing comes down to one import of a dma-buf, so no pixel is ever copied. The kernel orders the
//! GPU's work on such memory among all its users, and the CPU waits for that work before it touches a byte.

use std::os::fd::{OwnedFd, RawFd};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use cruller_i915::modifier;

use super::{Flags, Kind, Memory, Storage};
use crate::cl::*;
use crate::core::Context;
use crate::gpu::Tiling;
use crate::sharing::gl;
use crate::{Result, gpu, log};

/// The memory of a dma-buf.
pub struct Import {
    pub(super) storage: Storage,
}

/// What an object was made from, where that must be acquired before use.
#[derive(Clone, Copy)]
pub enum Source {
    VaSurface(VaPlane),
    GlObject(gl::Object),
    /// A handle of `cl_khr_external_memory`.
    External,
}

#[derive(Clone, Copy)]
pub struct VaPlane {
    pub surface: u32,
    /// Where the application had that id. It is only ever given back.
    pub surface_address: usize,
    pub plane: u32,
}

pub(super) struct Loan {
    source: Source,
    /// As of the last command that was enqueued.
    acquired: AtomicBool,
}

impl Import {
    /// `invalid` is the error for a descriptor that cannot be imported. The descriptor stays open.
    pub fn new(context: &Context, descriptor: RawFd, invalid: cl_int) -> Result<Self> {
        let buffer = context
            .gpu
            .import(descriptor)
            .map_err(|error| match error {
                gpu::Error::OutOfMemory | gpu::Error::Limit(_) => {
                    error!(CL_MEM_OBJECT_ALLOCATION_FAILURE, "{error}")
                }
                _ => error!(
                    invalid,
                    "descriptor {descriptor} is no dma-buf that this GPU can use: {error}"
                ),
            })?;
        Ok(Self {
            storage: Storage::of(Arc::new(buffer)),
        })
    }

    pub fn size(&self) -> usize {
        self.storage.buffer.size()
    }

    /// The tiling of a DRM format modifier. Without one, it is what the owner told the kernel.
    pub fn tiling(&self, context: &Context, format_modifier: Option<u64>) -> Result<Tiling> {
        match format_modifier.filter(|&given| given != modifier::INVALID) {
            Some(given) => context.gpu.tiling(given),
            None => self.storage.buffer.tiling(),
        }
        .map_err(|error| error!(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "{error}"))
    }

    /// A buffer of the `size` bytes from `offset` on.
    pub fn buffer(
        self,
        context: Arc<Context>,
        flags: Flags,
        offset: usize,
        size: usize,
    ) -> Result<Memory> {
        let room = self.size().saturating_sub(offset);
        let limit = room.min(context.device.max_allocation());
        ensure!(
            (1..=limit).contains(&size),
            CL_INVALID_BUFFER_SIZE,
            "a buffer in this dma-buf has 1 to {limit} bytes, not {size}"
        );
        let storage = self.storage.advance(offset);
        Ok(Memory::new(context, flags, size, Kind::Buffer, storage))
    }
}

impl Memory {
    /// The same object, which must now be acquired before use.
    pub fn lent_by(self, source: Source) -> Self {
        let acquired = AtomicBool::new(false);
        Self {
            loan: Some(Loan { source, acquired }),
            ..self
        }
    }

    pub fn source(&self) -> Option<Source> {
        self.loan.as_ref().map(|loan| loan.source)
    }

    pub fn va_plane(&self) -> Result<VaPlane> {
        let Some(Source::VaSurface(plane)) = self.source() else {
            bail!(
                CL_INVALID_VA_API_MEDIA_SURFACE_INTEL,
                "the memory object was not made from a VA surface"
            );
        };
        Ok(plane)
    }

    pub fn gl_object(&self) -> Result<gl::Object> {
        let Some(Source::GlObject(object)) = self.source() else {
            bail!(
                CL_INVALID_GL_OBJECT,
                "the memory object was not made from an OpenGL object"
            );
        };
        Ok(object)
    }

    pub fn is_acquired(&self) -> bool {
        self.loan
            .as_ref()
            .is_some_and(|loan| loan.acquired.load(Relaxed))
    }

    pub fn set_acquired(&self, acquired: bool) {
        if let Some(loan) = &self.loan {
            loan.acquired.store(acquired, Relaxed);
        }
    }

    /// Checks that a command may use this object's memory now.
    pub fn check_acquired(&self) -> Result<()> {
        let root = self.root();
        match root.source().filter(|_| !root.is_acquired()) {
            None => {}
            Some(Source::VaSurface(VaPlane { surface, plane, .. })) => bail!(
                CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL,
                "plane {plane} of VA surface {surface} has not been acquired"
            ),
            // These have no error for it, and Khronos's own test of dma-bufs acquires nothing.
            Some(Source::GlObject(_) | Source::External) => log::write(format_args!(
                "a command uses a shared object that has not been acquired, which is undefined"
            )),
        }
        Ok(())
    }

    /// A new dma-buf that starts with this object. The kernel knows the tiling of an image in it.
    pub fn export(&self) -> Result<OwnedFd> {
        let layout = self.image().ok().map(|image| &image.layout);
        let offset = self.storage.offset + layout.map_or(0, |layout| layout.offset);
        ensure!(
            offset == 0,
            CL_INVALID_OPERATION,
            "the object starts at byte {offset} of its memory: export its parent"
        );
        self.storage
            .buffer
            .export(layout)
            .map_err(|error| error!(CL_INVALID_OPERATION, "{error}"))
    }
}
