//! Contexts of EGL, and exports through `EGL_MESA_image_dma_buf_export`.

use std::ffi::{CStr, CString, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::ptr::{null_mut, without_provenance_mut};
use std::sync::{LazyLock, OnceLock};

use super::interop::Interop;
use super::{
    Contents, Export, Handles, Object, RENDERBUFFER, Rows, TEXTURE_2D, foreign_context,
    invalid_context,
};
use crate::cl::*;
use crate::sharing::{Address, Library, check_same_gpu, exported, pci_ids};
use crate::{Result, gpu};

const LIBRARY: &str = "libEGL.so.1";
const EGL_CONFIG_ID: c_int = 0x3028;
const EGL_NONE: isize = 0x3038;
const EGL_EXTENSIONS: c_int = 0x3055;
const EGL_GL_TEXTURE_2D: u32 = 0x30b1;
const EGL_GL_RENDERBUFFER: u32 = 0x30b9;
const EGL_IMAGE_PRESERVED: isize = 0x30d2;
const EGL_DEVICE: c_int = 0x322c;
/// The names of a device's render node and of its primary one, either of which it may lack.
const EGL_NODE_FILES: [c_int; 2] = [0x3377, 0x3233];
const GL_TEXTURE_BINDING_2D: u32 = 0x8069;
const GL_RENDERBUFFER_BINDING: u32 = 0x8ca7;
/// The queries of the width, the height and the internal format.
const GL_TEXTURE_FACTS: [u32; 3] = [0x1000, 0x1001, 0x1003];
const GL_RENDERBUFFER_FACTS: [u32; 3] = [0x8d42, 0x8d43, 0x8d44];
/// DRM's name for the bytes B, G, R and A.
const DRM_FORMAT_ARGB8888: [u8; 4] = *b"AR24";
/// The internal formats that every Mesa has a DRM format for, without which it exports no image: `GL_R8`, `GL_R16`,
/// `GL_RG8`, `GL_RG16`, `GL_RGBA`, `GL_RGBA8`, `GL_RGBA16` and `GL_RGBA16F`.
pub(super) const IMAGE_FORMATS: [u32; 8] = [
    0x8229, 0x822a, 0x822b, 0x822c, 0x1908, 0x8058, 0x805b, 0x881a,
];
/// The most planes that an export has.
const PLANES: usize = 4;

functions! {
    struct Loader {
        get_proc_address = c"eglGetProcAddress" (*const c_char) -> Address;
    }
}

functions! {
    struct Core {
        query_context = c"eglQueryContext" (Address, Address, c_int, *mut c_int) -> u32;
        query_string = c"eglQueryString" (Address, c_int) -> *const c_char;
        current_context = c"eglGetCurrentContext" () -> Address;
        create_image = c"eglCreateImage" (Address, Address, u32, Address, *const isize) -> Address;
        destroy_image = c"eglDestroyImage" (Address, Address) -> u32;
    }
}

functions! {
    struct Extensions {
        query_display = c"eglQueryDisplayAttribEXT" (Address, c_int, *mut Address) -> u32;
        query_device = c"eglQueryDeviceStringEXT" (Address, c_int) -> *const c_char;
        describe_image = c"eglExportDMABUFImageQueryMESA" (Address, Address, *mut [u8; 4], *mut c_int, *mut u64) -> u32;
        export_image = c"eglExportDMABUFImageMESA" (Address, Address, *mut c_int, *mut c_int, *mut c_int) -> u32;
        get_integer = c"glGetIntegerv" (u32, *mut c_int);
        bind_texture = c"glBindTexture" (u32, u32);
        get_texture_level = c"glGetTexLevelParameteriv" (u32, c_int, u32, *mut c_int);
        bind_renderbuffer = c"glBindRenderbuffer" (u32, u32);
        get_renderbuffer = c"glGetRenderbufferParameteriv" (u32, u32, *mut c_int);
    }
}

/// EGL checks the handles that it is given against its lists, so any are safe to pass.
pub(super) struct Egl {
    loader: Loader,
    core: Core,
    extensions: Extensions,
    interop: OnceLock<Option<Interop>>,
}

static EGL: LazyLock<std::result::Result<Egl, String>> = LazyLock::new(|| {
    let library = Library::open(LIBRARY, libc::RTLD_NOW)?;
    // SAFETY: the tables' types are those of `EGL/egl.h`, `EGL/eglext.h` and `GL/glext.h`.
    unsafe {
        let loader = Loader::load(|name| library.find(name))?;
        Ok(Egl {
            core: Core::load(|name| library.find(name))?,
            extensions: Extensions::load(|name| (loader.get_proc_address)(name.as_ptr()))?,
            interop: OnceLock::new(),
            loader,
        })
    }
});

impl Egl {
    /// The functions for a context that Mesa runs on `device`.
    pub fn for_context(device: &gpu::Device, handles: Handles) -> Result<&'static Self> {
        let egl = EGL.as_ref().map_err(|why| foreign_context(why))?;
        let mut config = 0;
        // SAFETY: the answer is one integer.
        let known = unsafe {
            (egl.core.query_context)(
                handles.display(),
                handles.context(),
                EGL_CONFIG_ID,
                &mut config,
            )
        };
        if known == 0 {
            return Err(invalid_context("EGL does not know it or its display"));
        }
        if !egl.offers(handles, "EGL_MESA_image_dma_buf_export") {
            return Err(foreign_context("its driver exports no dma-bufs"));
        }
        check_same_gpu(device, egl.pci_ids(handles)).map_err(|why| foreign_context(&why))?;
        Ok(egl)
    }

    fn offers(&self, handles: Handles, extension: &str) -> bool {
        // SAFETY: the text is null, or lasts as long as the display.
        let list = unsafe {
            let text = (self.core.query_string)(handles.display(), EGL_EXTENSIONS);
            (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy())
        };
        list.is_some_and(|list| list.split(' ').any(|name| name == extension))
    }

    fn pci_ids(&self, handles: Handles) -> Option<[u16; 2]> {
        let mut device = null_mut();
        // SAFETY: the answer is one handle.
        unsafe { (self.extensions.query_display)(handles.display(), EGL_DEVICE, &mut device) };
        EGL_NODE_FILES.into_iter().find_map(|name| {
            // SAFETY: the text is null, or lasts as long as the device.
            let path = unsafe {
                let text = (self.extensions.query_device)(device, name);
                (!text.is_null()).then(|| CStr::from_ptr(text))?
            };
            let node = std::fs::metadata(OsStr::from_bytes(path.to_bytes())).ok()?;
            pci_ids(node.rdev())
        })
    }

    /// Mesa's interop functions, if the display offers them.
    pub fn interop(&self, handles: Handles) -> Option<&Interop> {
        let find = |name: &str| {
            let name = CString::new(format!("eglGLInterop{name}MESA")).unwrap_or_default();
            // SAFETY: the name ends in NUL.
            unsafe { (self.loader.get_proc_address)(name.as_ptr()) }
        };
        // SAFETY: those are the names of the functions for EGL.
        let load = || unsafe { Interop::load(find) };
        self.offers(handles, "EGL_MESA_gl_interop")
            .then(|| self.interop.get_or_init(load).as_ref())
            .flatten()
    }

    /// Exports a 2D texture or a renderbuffer.
    pub fn export(&self, handles: Handles, object: Object) -> Result<Export> {
        // SAFETY: it takes nothing.
        let current = unsafe { (self.core.current_context)() };
        ensure!(
            current == handles.context(),
            CL_INVALID_OPERATION,
            "this Mesa tells an object's size only to the thread whose current context it is in"
        );
        let target = match object.target {
            RENDERBUFFER => EGL_GL_RENDERBUFFER,
            _ => EGL_GL_TEXTURE_2D,
        };
        let attributes = [EGL_IMAGE_PRESERVED, 1, EGL_NONE];
        // SAFETY: EGL checks the name, and the list has its end.
        let image = unsafe {
            (self.core.create_image)(
                handles.display(),
                handles.context(),
                target,
                without_provenance_mut(object.name as usize),
                attributes.as_ptr(),
            )
        };
        ensure!(
            !image.is_null(),
            CL_INVALID_GL_OBJECT,
            "{} is no complete object of target {:#x} with one sample",
            object.name,
            object.target
        );
        let export = self.export_image(handles, image, self.facts(object));
        // SAFETY: the image is not used again. Its dma-buf outlives it.
        unsafe { (self.core.destroy_image)(handles.display(), image) };
        export
    }

    /// The width, the height and the internal format of an object that exists, so that binding it is no error.
    fn facts(&self, object: Object) -> [u32; 3] {
        let gl = &self.extensions;
        let (binding, bind, queries) = match object.target {
            RENDERBUFFER => (
                GL_RENDERBUFFER_BINDING,
                gl.bind_renderbuffer,
                GL_RENDERBUFFER_FACTS,
            ),
            _ => (GL_TEXTURE_BINDING_2D, gl.bind_texture, GL_TEXTURE_FACTS),
        };
        let mut bound = 0;
        // SAFETY: a context is current, and each answer is one integer. The application's binding is put back.
        unsafe {
            (gl.get_integer)(binding, &mut bound);
            bind(object.target, object.name);
            let facts = queries.map(|query| {
                let mut fact = 0;
                match object.target {
                    RENDERBUFFER => (gl.get_renderbuffer)(RENDERBUFFER, query, &mut fact),
                    _ => (gl.get_texture_level)(TEXTURE_2D, 0, query, &mut fact),
                }
                fact as u32
            });
            bind(object.target, bound as u32);
            facts
        }
    }

    fn export_image(
        &self,
        handles: Handles,
        image: Address,
        [width, height, internal_format]: [u32; 3],
    ) -> Result<Export> {
        let mut fourcc = [0; 4];
        let mut planes = 0;
        let mut modifiers = [0; PLANES];
        let mut descriptors = [-1; PLANES];
        let mut pitches = [0; PLANES];
        let mut offsets = [0; PLANES];
        // SAFETY: the image is valid, and the list has room for all planes.
        let described = unsafe {
            (self.extensions.describe_image)(
                handles.display(),
                image,
                &mut fourcc,
                &mut planes,
                modifiers.as_mut_ptr(),
            )
        };
        // Asked to export such an image all the same, Mesa 22.3 keeps its display locked for ever.
        ensure!(
            described != 0,
            CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "this Mesa cannot export the internal format {internal_format:#x}; a newer one can"
        );
        // SAFETY: the image is valid, and each list has room for all planes.
        unsafe {
            (self.extensions.export_image)(
                handles.display(),
                image,
                descriptors.as_mut_ptr(),
                pitches.as_mut_ptr(),
                offsets.as_mut_ptr(),
            );
        }
        // SAFETY: the descriptors of an export are the caller's. Mesa may report success and give none.
        let [descriptor, ..] = descriptors.map(|descriptor| unsafe { exported(descriptor) });
        let descriptor =
            descriptor.ok_or_else(|| error!(CL_OUT_OF_RESOURCES, "Mesa exported no dma-buf"))?;
        Ok(Export {
            descriptor,
            offset: offsets[0] as usize,
            internal_format,
            contents: Contents::Rows(Rows {
                width: width as usize,
                height: height as usize,
                pitch: pitches[0] as usize,
                modifier: modifiers[0],
                blue_first: fourcc == DRM_FORMAT_ARGB8888,
            }),
        })
    }
}
