//! OpenGL on Mesa: through its interop functions, and through EGL images where those are missing or say too little.

mod egl;
mod glx;
mod interop;

use std::os::fd::OwnedFd;

use self::egl::Egl;
use self::interop::Interop;
use super::Address;
use crate::cl::*;
use crate::{Error, Result, gpu};

pub const ARRAY_BUFFER: u32 = 0x8892;
pub const RENDERBUFFER: u32 = 0x8d41;
pub const TEXTURE_1D: u32 = 0x0de0;
pub const TEXTURE_2D: u32 = 0x0de1;
pub const TEXTURE_3D: u32 = 0x806f;
pub const TEXTURE_1D_ARRAY: u32 = 0x8c18;
pub const TEXTURE_2D_ARRAY: u32 = 0x8c1a;
pub const TEXTURE_BUFFER: u32 = 0x8c2a;
pub const TEXTURE_RECTANGLE: u32 = 0x84f5;
pub const TEXTURE_CUBE_MAP_FACES: std::ops::RangeInclusive<u32> = 0x8515..=0x851a;
/// The internal format that leaves the order of the channels to Mesa.
const UNSIZED_RGBA: u32 = 0x1908;

/// The window system's handles of an OpenGL context.
#[derive(Clone, Copy)]
pub struct Handles {
    pub system: WindowSystem,
    pub display: usize,
    pub context: usize,
}

#[derive(Clone, Copy)]
pub enum WindowSystem {
    Egl,
    Glx,
}

/// An OpenGL context on this driver's GPU. It has at least one way to export.
pub struct Context {
    handles: Handles,
    interop: Option<&'static Interop>,
    egl: Option<&'static Egl>,
}

/// A buffer, a renderbuffer, or the first level of a texture.
#[derive(Clone, Copy)]
pub struct Object {
    pub target: u32,
    pub name: u32,
    /// Whether OpenCL may write it.
    pub writable: bool,
}

/// An object's memory.
pub struct Export {
    pub descriptor: OwnedFd,
    pub offset: usize,
    /// Zero for a buffer.
    pub internal_format: u32,
    pub contents: Contents,
}

pub enum Contents {
    Bytes(usize),
    Rows(Rows),
}

pub struct Rows {
    pub width: usize,
    pub height: usize,
    pub pitch: usize,
    pub modifier: u64,
    /// Whether Mesa keeps red, green, blue and alpha in the order BGRA.
    pub blue_first: bool,
}

impl Handles {
    fn display(self) -> Address {
        std::ptr::with_exposed_provenance_mut(self.display)
    }

    fn context(self) -> Address {
        std::ptr::with_exposed_provenance_mut(self.context)
    }
}

impl Object {
    pub fn is_texture(self) -> bool {
        !matches!(self.target, ARRAY_BUFFER | RENDERBUFFER)
    }

    fn is_bytes(self) -> bool {
        matches!(self.target, ARRAY_BUFFER | TEXTURE_BUFFER)
    }
}

fn invalid_context(why: &str) -> Error {
    error!(
        CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR,
        "the OpenGL context is not valid: {why}"
    )
}

/// The error for a context that is valid, and that this device cannot share with.
fn foreign_context(why: &str) -> Error {
    error!(
        CL_INVALID_OPERATION,
        "the OpenGL context cannot be shared with: {why}"
    )
}

impl Context {
    /// # Safety
    ///
    /// The handles are a display and a context of their window system, which last while this value is used.
    pub unsafe fn new(device: &gpu::Device, handles: Handles) -> Result<Self> {
        let (interop, egl) = match handles.system {
            WindowSystem::Egl => {
                let egl = Egl::for_context(device, handles)?;
                (egl.interop(handles), Some(egl))
            }
            // SAFETY: this function's contract.
            WindowSystem::Glx => (Some(unsafe { glx::interop(device, handles) }?), None),
        };
        Ok(Self {
            handles,
            interop,
            egl,
        })
    }

    pub fn export(&self, object: Object) -> Result<Export> {
        let through_interop = match self.interop {
            Some(interop) => interop.export(self.handles, object)?,
            None => None,
        };
        let through_image = || match self.egl {
            Some(egl) if matches!(object.target, TEXTURE_2D | RENDERBUFFER) => {
                egl.export(self.handles, object)
            }
            _ => bail!(
                CL_INVALID_OPERATION,
                "this Mesa cannot export an object of target {:#x}; a newer one can",
                object.target
            ),
        };
        match through_interop {
            // Only an EGL image tells which order Mesa chose.
            Some(export) if export.internal_format == UNSIZED_RGBA => {
                through_image().or(Ok(export))
            }
            Some(export) => Ok(export),
            None => through_image(),
        }
    }

    /// Whether Mesa can export a texture of this target and internal format.
    pub fn exports(&self, target: u32, internal_format: u32) -> bool {
        let through_interop = self
            .interop
            .is_some_and(|interop| target == TEXTURE_BUFFER || interop.describes_rows());
        let through_image = self.egl.is_some()
            && target == TEXTURE_2D
            && egl::IMAGE_FORMATS.contains(&internal_format);
        through_interop || through_image
    }

    /// Has Mesa put what was drawn into the objects' memory, where it has a function for that.
    pub fn flush(&self, objects: &[Object]) -> Result<()> {
        self.interop
            .map_or(Ok(()), |interop| interop.flush(self.handles, objects))
    }
}
