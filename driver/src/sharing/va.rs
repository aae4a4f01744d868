//! VA-API, through libva 2. The structures are those of `va/va.h`, `va/va_drmcommon.h` and `va/va_backend.h`.

use std::ffi::{CStr, c_char, c_int};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::sync::LazyLock;

use bytemuck::Zeroable;

use super::{Address, Library, check_same_gpu, exported, pci_ids};
use crate::cl::*;
use crate::{Result, gpu};

const LIBRARY: &str = "libva.so.2";
const SUCCESS: c_int = 0;
const MEMORY_TYPE_DRM_PRIME_2: u32 = 0x4000_0000;
const EXPORT_READ_WRITE: u32 = 3;
const EXPORT_SEPARATE_LAYERS: u32 = 4;
const EXPORT_COMPOSED_LAYERS: u32 = 8;

functions! {
    struct Libva {
        display_is_valid = c"vaDisplayIsValid" (Address) -> c_int;
        error_text = c"vaErrorStr" (c_int) -> *const c_char;
        sync_surface = c"vaSyncSurface" (Address, u32) -> c_int;
        export_surface = c"vaExportSurfaceHandle" (Address, u32, u32, u32, *mut Descriptor) -> c_int;
        derive_image = c"vaDeriveImage" (Address, u32, *mut DerivedImage) -> c_int;
        destroy_image = c"vaDestroyImage" (Address, u32) -> c_int;
        max_image_formats = c"vaMaxNumImageFormats" (Address) -> c_int;
        query_image_formats = c"vaQueryImageFormats" (Address, *mut VAImageFormat, *mut c_int) -> c_int;
    }
}

static LIBVA: LazyLock<std::result::Result<Libva, String>> = LazyLock::new(|| {
    let library = Library::open(LIBRARY, libc::RTLD_NOW)?;
    // SAFETY: the table's types are those of `va/va.h`.
    unsafe { Libva::load(|name| library.find(name)) }
});

/// `VADRMPRIMESurfaceDescriptor`.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
struct Descriptor {
    fourcc: [u8; 4],
    width: u32,
    height: u32,
    object_count: u32,
    objects: [DescribedObject; 4],
    layer_count: u32,
    layers: [DescribedLayer; 4],
}

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
struct DescribedObject {
    descriptor: c_int,
    size: u32,
    modifier: u64,
}

#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
struct DescribedLayer {
    drm_format: u32,
    plane_count: u32,
    objects: [u32; 4],
    offsets: [u32; 4],
    pitches: [u32; 4],
}

/// `VAImage`, of which only the id is wanted.
#[derive(Zeroable)]
#[repr(C)]
struct DerivedImage {
    id: u32,
    rest: [u32; 29],
}

/// The start of `VADisplayContext`. libva has no function that tells a display's GPU, but its drivers rely on these.
#[repr(C)]
struct DisplayContext {
    magic: c_int,
    next: Address,
    driver: *const DriverContext,
}

/// The start of `VADriverContext`.
#[repr(C)]
struct DriverContext {
    driver_data: Address,
    /// Null until `vaInitialize` has loaded a driver.
    functions: Address,
    other_functions_and_display: [Address; 4],
    versions_and_limits: [c_int; 9],
    vendor_and_library: [Address; 2],
    /// A `drm_state`, which starts with the descriptor of the DRM node.
    drm_state: *const c_int,
}

/// An initialised `VADisplay` on this driver's GPU.
pub struct Display {
    libva: &'static Libva,
    address: usize,
}

/// One plane of an exported surface.
pub struct Plane {
    pub descriptor: Option<OwnedFd>,
    pub modifier: u64,
    pub offset: usize,
    pub pitch: usize,
}

pub struct Surface {
    pub fourcc: [u8; 4],
    pub width: usize,
    pub height: usize,
    /// `None` if the surface has no plane of the index that was asked for.
    pub plane: Option<Plane>,
}

impl Display {
    /// # Safety
    ///
    /// `address` is null, or a `VADisplay` that is not terminated while this value is used.
    pub unsafe fn new(device: &gpu::Device, address: usize) -> Result<Self> {
        let refuse = |why: &str| {
            error!(
                CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL,
                "the VA display {address:#x} cannot be used: {why}"
            )
        };
        let libva = LIBVA.as_ref().map_err(|why| refuse(why))?;
        let display = Self { libva, address };
        // SAFETY: this function's contract. libva takes null.
        if unsafe { (libva.display_is_valid)(display.raw()) } == 0 {
            return Err(refuse("libva does not know it"));
        }
        // SAFETY: a valid display is such a context, whose pointers are null or valid.
        let node = unsafe {
            let driver = (*display.raw().cast::<DisplayContext>()).driver.as_ref();
            let initialised = driver.filter(|driver| !driver.functions.is_null());
            initialised.and_then(|driver| driver.drm_state.as_ref().copied())
        };
        let node = node
            .filter(|&node| node >= 0)
            .ok_or_else(|| refuse("it has not been initialised"))?;
        // SAFETY: the display keeps its node open.
        let status = rustix::fs::fstat(unsafe { BorrowedFd::borrow_raw(node) });
        check_same_gpu(device, status.ok().and_then(|node| pci_ids(node.st_rdev)))
            .map_err(|why| refuse(&why))?;
        Ok(display)
    }

    fn raw(&self) -> Address {
        std::ptr::with_exposed_provenance_mut(self.address)
    }

    fn check(&self, status: c_int, action: &str, surface: u32) -> Result<()> {
        ensure!(
            status == SUCCESS,
            CL_INVALID_VA_API_MEDIA_SURFACE_INTEL,
            "libva cannot {action} surface {surface}: {}",
            // SAFETY: libva has a constant text for any status.
            unsafe { CStr::from_ptr((self.libva.error_text)(status)) }.to_string_lossy()
        );
        Ok(())
    }

    /// Waits for the VA-API work on a surface.
    pub fn sync(&self, surface: u32) -> Result<()> {
        // SAFETY: the display is valid, and drivers check the id.
        let status = unsafe { (self.libva.sync_surface)(self.raw(), surface) };
        self.check(status, "wait for", surface)
    }

    pub fn export(&self, surface: u32, plane: usize) -> Result<Surface> {
        // i965 exports packed formats only as composed layers, and P010 only as separate ones.
        let describe = || {
            self.describe(surface, EXPORT_SEPARATE_LAYERS)
                .or_else(|_| self.describe(surface, EXPORT_COMPOSED_LAYERS))
        };
        let described = describe().or_else(|_| {
            self.allocate(surface);
            describe()
        })?;
        let objects = described.objects.iter();
        let mut objects: Vec<_> = objects
            .take(described.object_count as usize)
            // SAFETY: the descriptors of an export are the caller's. Those of other planes are closed here.
            .map(|object| (unsafe { exported(object.descriptor) }, object.modifier))
            .collect();
        let layers = described.layers.iter().take(described.layer_count as usize);
        let mut planes = layers.flat_map(|layer| {
            let indices = (0..layer.objects.len()).take(layer.plane_count as usize);
            indices.map(move |index| (layer, index))
        });
        let plane = planes.nth(plane).and_then(|(layer, index)| {
            let (descriptor, modifier) = objects.get_mut(layer.objects[index] as usize)?;
            Some(Plane {
                descriptor: descriptor.take(),
                modifier: *modifier,
                offset: layer.offsets[index] as usize,
                pitch: layer.pitches[index] as usize,
            })
        });
        Ok(Surface {
            fourcc: described.fourcc,
            width: described.width as usize,
            height: described.height as usize,
            plane,
        })
    }

    fn describe(&self, surface: u32, layers: u32) -> Result<Descriptor> {
        let mut described = Descriptor::zeroed();
        let flags = EXPORT_READ_WRITE | layers;
        // SAFETY: the display is valid, drivers check the id, and that type of memory fills this structure.
        let status = unsafe {
            (self.libva.export_surface)(
                self.raw(),
                surface,
                MEMORY_TYPE_DRM_PRIME_2,
                flags,
                &mut described,
            )
        };
        self.check(status, "export", surface).map(|()| described)
    }

    /// i965 gives a surface that was made without a pixel format no memory until it is first used.
    fn allocate(&self, surface: u32) {
        let mut image = DerivedImage::zeroed();
        // SAFETY: the display is valid, drivers check the id, and the image is destroyed only if it was made.
        unsafe {
            if (self.libva.derive_image)(self.raw(), surface, &mut image) == SUCCESS {
                (self.libva.destroy_image)(self.raw(), image.id);
            }
        }
    }

    /// The formats that the display's driver knows.
    pub fn image_formats(&self) -> Vec<VAImageFormat> {
        let mut count = 0;
        // SAFETY: the display is valid, and the list has the room that libva asks for.
        unsafe {
            let room = (self.libva.max_image_formats)(self.raw());
            let mut formats = vec![std::mem::zeroed(); room.max(0) as usize];
            let status =
                (self.libva.query_image_formats)(self.raw(), formats.as_mut_ptr(), &mut count);
            formats.truncate(if status == SUCCESS { count as usize } else { 0 });
            formats
        }
    }
}
