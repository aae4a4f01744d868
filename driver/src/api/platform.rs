//! The platform and its device.

use super::prelude::*;

pub(super) fn get_platform_ids(
    platforms: OutList<cl_platform_id>,
    count: Out<cl_uint>,
) -> Result<()> {
    ensure!(
        !platforms.is_null() || !count.is_null(),
        CL_INVALID_VALUE,
        "there is no place for an answer"
    );
    platforms.enumerate(&count, &[Platform::get().raw()])
}

pub(super) fn get_device_ids(
    _: Option<Arc<Platform>>,
    kind: cl_device_type,
    devices: OutList<cl_device_id>,
    count: Out<cl_uint>,
) -> Result<()> {
    ensure!(
        !devices.is_null() || !count.is_null(),
        CL_INVALID_VALUE,
        "there is no place for an answer"
    );
    let found = devices_of_type(kind)?;
    devices.enumerate(&count, &found.iter().map(Object::raw).collect::<Vec<_>>())?;
    first_device(found).map(drop)
}

pub(super) fn devices_of_type(kind: cl_device_type) -> Result<&'static [Arc<Device>]> {
    let ours = CL_DEVICE_TYPE_DEFAULT | CL_DEVICE_TYPE_GPU;
    let known = ours | CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_ACCELERATOR | CL_DEVICE_TYPE_CUSTOM;
    let valid = kind == CL_DEVICE_TYPE_ALL || (kind != 0 && kind & !known == 0);
    ensure!(
        valid,
        CL_INVALID_DEVICE_TYPE,
        "{kind:#x} is no type of device"
    );
    Ok(if kind & ours == 0 {
        &[]
    } else {
        Platform::get().device().as_slice()
    })
}

pub(super) fn first_device(devices: &[Arc<Device>]) -> Result<Arc<Device>> {
    let device = devices.first().cloned();
    device.ok_or_else(|| {
        error!(
            CL_DEVICE_NOT_FOUND,
            "there is no such device; `cruller devices` can say why"
        )
    })
}

/// A root device has no reference count.
pub(super) fn keep_device(_: Arc<Device>) -> Result<()> {
    Ok(())
}

pub(super) fn unload_compiler() -> Result<()> {
    cruller_client::unload_compiler();
    Ok(())
}

pub(super) fn unload_platform_compiler(_: Arc<Platform>) -> Result<()> {
    unload_compiler()
}

pub(super) fn get_host_timer(_: Arc<Device>, host: Out<cl_ulong>) -> Result<()> {
    ensure!(
        !host.is_null(),
        CL_INVALID_VALUE,
        "there is no place for the time"
    );
    host.set(host_time());
    Ok(())
}

/// Events give their times on the host's timer, which makes it the device's too.
pub(super) fn get_device_and_host_timer(
    _: Arc<Device>,
    device: Out<cl_ulong>,
    host: Out<cl_ulong>,
) -> Result<()> {
    ensure!(
        !device.is_null() && !host.is_null(),
        CL_INVALID_VALUE,
        "there is no place for a time"
    );
    let now = host_time();
    device.set(now);
    host.set(now);
    Ok(())
}
