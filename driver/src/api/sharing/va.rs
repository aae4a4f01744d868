//! `cl_intel_va_api_media_sharing`, with its part of `cl_intel_sharing_format_query`.

use std::os::fd::AsRawFd;

use super::{Rows, Turn, access_flags, format_question};
use crate::api::platform::first_device;
use crate::api::prelude::*;
use crate::core::memory::{Format, Import, Source, VaPlane};
use crate::sharing::Partner;
use crate::sharing::va::Display;

/// `invalid` is the error for a context without one.
fn display(context: &Context, invalid: cl_int) -> Result<&Display> {
    let Partner::Va(display) = &context.interop.partner else {
        bail!(invalid, "the context was not made with a VA display");
    };
    Ok(display)
}

pub(in crate::api) fn get_va_devices(
    _: Arc<Platform>,
    source: cl_va_api_device_source_intel,
    adapter: HostPointer,
    set: cl_va_api_device_set_intel,
    devices: OutList<cl_device_id>,
    count: Out<cl_uint>,
) -> Result<()> {
    ensure!(
        source == CL_VA_API_DISPLAY_INTEL,
        CL_INVALID_VALUE,
        "{source:#x} is no type of media adapter"
    );
    ensure!(
        matches!(
            set,
            CL_PREFERRED_DEVICES_FOR_VA_API_INTEL | CL_ALL_DEVICES_FOR_VA_API_INTEL
        ),
        CL_INVALID_VALUE,
        "{set:#x} is no set of devices"
    );
    ensure!(
        !devices.is_null() || !count.is_null(),
        CL_INVALID_VALUE,
        "there is no place for an answer"
    );
    devices.enumerate(&count, &[])?;
    let device = first_device(Platform::get().device().as_slice())?;
    // SAFETY: for this source, the adapter is a display.
    unsafe { Display::new(&device.gpu, adapter.address()) }
        .map_err(|error| error.with_code(CL_DEVICE_NOT_FOUND))?;
    devices.enumerate(&count, &[device.raw()])
}

pub(in crate::api) fn create_from_va_surface(
    context: Arc<Context>,
    flags: cl_mem_flags,
    surface: Out<cl_uint>,
    plane: cl_uint,
) -> Result<cl_mem> {
    let invalid = CL_INVALID_VA_API_MEDIA_SURFACE_INTEL;
    let flags = access_flags(flags)?;
    let display = display(&context, invalid)?;
    let id = surface
        .given()
        .ok_or_else(|| error!(invalid, "the surface is null"))?;
    let exported = display.export(id, plane as usize)?;
    let fourcc = exported.fourcc.escape_ascii();
    let Some(mut planes) = Format::va_planes(exported.fourcc) else {
        bail!(
            CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "surfaces of format {fourcc} cannot be shared"
        );
    };
    let (Some((format, step)), Some(memory)) = (planes.nth(plane as usize), exported.plane) else {
        bail!(
            CL_INVALID_VALUE,
            "the {fourcc} surface {id} has no plane {plane}"
        );
    };
    let rows = Rows {
        kind: CL_MEM_OBJECT_IMAGE2D,
        format,
        width: exported.width.div_ceil(step),
        height: exported.height.div_ceil(step),
        offset: memory.offset,
        pitch: memory.pitch,
        modifier: Some(memory.modifier),
    };
    let Some(descriptor) = memory.descriptor else {
        bail!(invalid, "libva gave no descriptor for surface {id}");
    };
    let import = Import::new(&context, descriptor.as_raw_fd(), invalid)?;
    // The application described nothing, so what does not add up is the surface's fault.
    let image = rows
        .import(context, flags, import)
        .map_err(|error| match error.code {
            CL_INVALID_IMAGE_DESCRIPTOR | CL_INVALID_IMAGE_SIZE => error.with_code(invalid),
            CL_IMAGE_FORMAT_NOT_SUPPORTED => error.with_code(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR),
            _ => error,
        })?;
    let source = Source::VaSurface(VaPlane {
        surface: id,
        surface_address: surface.address(),
        plane,
    });
    Ok(Arc::new(image.lent_by(source)).retain())
}

/// The surfaces of a command's objects, which must all be `acquired` or all not.
fn surfaces(turn: &Turn, acquired: bool) -> Result<Vec<u32>> {
    let surface = |memory: &Arc<Memory>| {
        let VaPlane { surface, plane, .. } = memory
            .va_plane()
            .map_err(|error| error.with_code(CL_INVALID_MEM_OBJECT))?;
        match memory.is_acquired() {
            true if !acquired => bail!(
                CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL,
                "plane {plane} of VA surface {surface} has been acquired already"
            ),
            false if acquired => memory.check_acquired().map(|()| surface),
            _ => Ok(surface),
        }
    };
    turn.objects.iter().map(surface).collect()
}

pub(in crate::api) fn acquire_va_surfaces(
    queue: Arc<Queue>,
    list: List<cl_mem>,
    events: Events,
) -> Result<()> {
    let turn = Turn::check(&queue, &list, events)?;
    let display = display(&queue.context, CL_INVALID_CONTEXT)?;
    let mut surfaces = surfaces(&turn, false)?;
    if !queue.context.interop.user_sync {
        surfaces.dedup();
        surfaces.into_iter().try_for_each(|id| display.sync(id))?;
    }
    turn.enqueue(CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL, true, false)
}

/// Unless the application synchronises, its next VA call must see the results. Only waiting here can promise that.
pub(in crate::api) fn release_va_surfaces(
    queue: Arc<Queue>,
    list: List<cl_mem>,
    events: Events,
) -> Result<()> {
    let turn = Turn::check(&queue, &list, events)?;
    display(&queue.context, CL_INVALID_CONTEXT)?;
    let blocking = !surfaces(&turn, true)?.is_empty() && !queue.context.interop.user_sync;
    turn.enqueue(
        CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL,
        false,
        blocking,
    )
}

pub(in crate::api) fn get_va_formats(
    context: Arc<Context>,
    flags: cl_mem_flags,
    kind: cl_mem_object_type,
    plane: cl_uint,
    list: OutList<VAImageFormat>,
    count: Out<cl_uint>,
) -> Result<()> {
    let mut formats = display(&context, CL_INVALID_CONTEXT)?.image_formats();
    let offered = format_question(&context.device, flags, kind, &list, &count)?;
    formats.retain(|format| {
        let planes = Format::va_planes(format.fourcc.to_le_bytes());
        let wanted = planes.and_then(|mut planes| planes.nth(plane as usize));
        kind == CL_MEM_OBJECT_IMAGE2D && wanted.is_some_and(|(format, _)| offered(format))
    });
    list.enumerate(&count, &formats)
}
