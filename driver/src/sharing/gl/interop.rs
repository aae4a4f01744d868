//! Mesa's interop functions, which are the same for EGL and GLX. The structures are those of `GL/mesa_glinterop.h`.

use std::ffi::{CStr, c_int};
use std::os::fd::AsRawFd;
use std::ptr::null_mut;

use bytemuck::Zeroable;

use super::{Contents, Export, Handles, Object, Rows};
use crate::Result;
use crate::cl::*;
use crate::sharing::{Address, exported};

/// The version of the structures that has the size, the pitch and the modifier of a texture.
const VERSION_WITH_ROWS: u32 = 2;
const ACCESS_READ_WRITE: u32 = 0;
const ACCESS_READ_ONLY: u32 = 1;

/// The errors of OpenCL for those of `MESA_GLINTEROP_*`, from 1 on.
const ERRORS: [(cl_int, &str); 10] = [
    (CL_OUT_OF_RESOURCES, "it is out of resources"),
    (CL_OUT_OF_HOST_MEMORY, "it cannot export the memory"),
    (CL_INVALID_OPERATION, "the object is multisampled"),
    (CL_INVALID_OPERATION, "its version is another"),
    (CL_INVALID_CONTEXT, "the display is not valid"),
    (CL_INVALID_CONTEXT, "the context is not valid"),
    (CL_INVALID_VALUE, "the target is not valid"),
    (
        CL_INVALID_GL_OBJECT,
        "the name is no complete object of that target",
    ),
    (CL_INVALID_MIP_LEVEL, "the texture has no such level"),
    (CL_INVALID_OPERATION, "its driver shares nothing"),
];

functions! {
    struct Exporting {
        query_device = c"QueryDeviceInfo" (Address, Address, *mut DeviceInfo) -> c_int;
        export_object = c"ExportObject" (Address, Address, *mut ExportIn, *mut ExportOut) -> c_int;
    }
}

functions! {
    struct Flushing {
        flush_objects = c"FlushObjects" (Address, Address, u32, *mut ExportIn, *mut FlushOut) -> c_int;
    }
}

/// Version 1.
#[derive(Zeroable)]
#[repr(C)]
struct DeviceInfo {
    version: u32,
    pci_location: [u32; 4],
    vendor_id: u32,
    device_id: u32,
}

#[derive(Zeroable)]
#[repr(C)]
struct ExportIn {
    version: u32,
    target: u32,
    name: u32,
    level: u32,
    access: u32,
    driver_data_size: u32,
    driver_data: usize,
}

#[derive(Zeroable)]
#[repr(C)]
struct ExportOut {
    version: u32,
    descriptor: c_int,
    internal_format: u32,
    buffer_offset: isize,
    buffer_size: isize,
    first_level: u32,
    levels: u32,
    first_layer: u32,
    layers: u32,
    driver_data_written: u32,
    width: u32,
    height: u32,
    depth: u32,
    pitch: u32,
    modifier: u64,
}

#[repr(C)]
struct FlushOut {
    version: u32,
    sync: Address,
    fence: *mut c_int,
}

pub(super) struct Interop {
    exporting: Exporting,
    /// Older versions of Mesa lack it, and flush an object as they export it.
    flushing: Option<Flushing>,
}

impl ExportIn {
    fn of(object: Object) -> Self {
        Self {
            version: VERSION_WITH_ROWS,
            target: object.target,
            name: object.name,
            access: if object.writable {
                ACCESS_READ_WRITE
            } else {
                ACCESS_READ_ONLY
            },
            ..Self::zeroed()
        }
    }
}

fn check(status: c_int) -> Result<()> {
    let Some(index) = (status as usize).checked_sub(1) else {
        return Ok(());
    };
    let (code, why) = *ERRORS
        .get(index)
        .unwrap_or(&(CL_OUT_OF_RESOURCES, "it gives no known reason"));
    bail!(code, "Mesa refuses: {why}")
}

// Every `Handles` that comes here is that of a `Context`, whose maker vouched for them.
impl Interop {
    /// # Safety
    ///
    /// `find` gives null, or the window system's interop function whose name has that in the middle.
    pub unsafe fn load(find: impl Fn(&str) -> Address) -> Option<Self> {
        let find = |name: &CStr| find(&name.to_string_lossy());
        // SAFETY: this function's contract.
        unsafe {
            Some(Self {
                exporting: Exporting::load(find).ok()?,
                flushing: Flushing::load(find).ok(),
            })
        }
    }

    /// The PCI vendor and device of a context's GPU.
    pub fn pci_ids(&self, handles: Handles) -> Option<[u16; 2]> {
        let mut info = DeviceInfo {
            version: 1,
            ..DeviceInfo::zeroed()
        };
        // SAFETY: the handles are valid, and the structure is whole for its version.
        let status = unsafe {
            (self.exporting.query_device)(handles.display(), handles.context(), &mut info)
        };
        check(status).ok()?;
        Some([
            info.vendor_id.try_into().ok()?,
            info.device_id.try_into().ok()?,
        ])
    }

    /// Whether it tells a texture's size and pitch, which Mesa learnt when it learnt to flush.
    pub fn describes_rows(&self) -> bool {
        self.flushing.is_some()
    }

    /// `None` if Mesa is too old to describe the object.
    pub fn export(&self, handles: Handles, object: Object) -> Result<Option<Export>> {
        // This also gives an object memory of its own, and ends its compression.
        self.flush(handles, &[object])?;
        let mut out = ExportOut {
            version: VERSION_WITH_ROWS,
            descriptor: -1,
            ..ExportOut::zeroed()
        };
        // SAFETY: the handles are valid, and both structures are whole for their versions.
        check(unsafe {
            (self.exporting.export_object)(
                handles.display(),
                handles.context(),
                &mut ExportIn::of(object),
                &mut out,
            )
        })?;
        // SAFETY: the descriptor of an export is the caller's.
        let Some(descriptor) = (unsafe { exported(out.descriptor) }) else {
            bail!(CL_OUT_OF_RESOURCES, "Mesa exported no dma-buf");
        };
        let contents = if object.is_bytes() {
            Contents::Bytes(out.buffer_size as usize)
        } else if out.version >= VERSION_WITH_ROWS {
            ensure!(
                out.first_level == 0 && out.first_layer == 0,
                CL_INVALID_OPERATION,
                "Mesa does not tell where a view of a later level or layer lies"
            );
            Contents::Rows(Rows {
                width: out.width as usize,
                height: out.height as usize,
                pitch: out.pitch as usize,
                modifier: out.modifier,
                blue_first: false,
            })
        } else {
            return Ok(None);
        };
        Ok(Some(Export {
            descriptor,
            offset: out.buffer_offset as usize,
            internal_format: out.internal_format,
            contents,
        }))
    }

    /// Submits what OpenGL has queued for the objects, and waits for it.
    pub fn flush(&self, handles: Handles, objects: &[Object]) -> Result<()> {
        let Some(flushing) = &self.flushing else {
            return Ok(());
        };
        let mut objects: Vec<_> = objects.iter().copied().map(ExportIn::of).collect();
        let mut fence = -1;
        let mut out = FlushOut {
            version: 1,
            sync: null_mut(),
            fence: &mut fence,
        };
        // SAFETY: the handles are valid, the list has that length, and its version makes the last parameter this type.
        check(unsafe {
            (flushing.flush_objects)(
                handles.display(),
                handles.context(),
                objects.len() as u32,
                objects.as_mut_ptr(),
                &mut out,
            )
        })?;
        // SAFETY: the sync file is the caller's.
        if let Some(fence) = unsafe { exported(fence) } {
            let mut signalled = libc::pollfd {
                fd: fence.as_raw_fd(),
                events: libc::POLLIN,
                revents: 0,
            };
            let interrupted =
                || std::io::Error::last_os_error().kind() == std::io::ErrorKind::Interrupted;
            // SAFETY: the list has one entry.
            while unsafe { libc::poll(&mut signalled, 1, -1) } < 0 && interrupted() {}
        }
        Ok(())
    }
}
