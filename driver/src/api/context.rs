//! Contexts.

use std::ffi::CString;

use super::edge::objects;
use super::platform::{devices_of_type, first_device};
use super::prelude::*;

pub(super) fn create_context(
    properties: Properties<cl_context_properties>,
    devices: List<cl_device_id>,
    notify: context_notify,
    user_data: HostPointer,
) -> Result<cl_context> {
    check(&properties, notify, user_data)?;
    // There is one device, so a longer list only repeats it.
    let device = first_device(&objects(devices.required("the list of devices")?)?)?;
    create(device, properties, notify, user_data)
}

pub(super) fn create_context_from_type(
    properties: Properties<cl_context_properties>,
    kind: cl_device_type,
    notify: context_notify,
    user_data: HostPointer,
) -> Result<cl_context> {
    check(&properties, notify, user_data)?;
    create(
        first_device(devices_of_type(kind)?)?,
        properties,
        notify,
        user_data,
    )
}

fn check(
    properties: &Properties<cl_context_properties>,
    notify: context_notify,
    user_data: HostPointer,
) -> Result<()> {
    let [platform, user_sync] = properties.take(
        [CL_CONTEXT_PLATFORM, CL_CONTEXT_INTEROP_USER_SYNC],
        CL_INVALID_PROPERTY,
    )?;
    if let Some(platform) = platform {
        cl_platform_id::from_address(platform.cast_unsigned()).object()?;
    }
    ensure!(
        matches!(user_sync, None | Some(0 | 1)),
        CL_INVALID_PROPERTY,
        "CL_CONTEXT_INTEROP_USER_SYNC is no boolean"
    );
    check_callback(notify.is_some(), user_data)
}

pub(super) fn check_callback(given: bool, user_data: HostPointer) -> Result<()> {
    ensure!(
        given || user_data.is_null(),
        CL_INVALID_VALUE,
        "there is user data, but no callback"
    );
    Ok(())
}

pub(super) fn required_callback<F>(callback: Option<F>) -> Result<F> {
    callback.ok_or_else(|| error!(CL_INVALID_VALUE, "the callback is null"))
}

fn create(
    device: Arc<Device>,
    properties: Properties<cl_context_properties>,
    notify: context_notify,
    user_data: HostPointer,
) -> Result<cl_context> {
    let listener = move |message: &str| {
        if let (Some(notify), Ok(message)) = (notify, CString::new(message)) {
            // SAFETY: the application gave this function for this call.
            unsafe { notify(message.as_ptr(), HostPointer::NULL, 0, user_data) }
        }
    };
    Ok(Context::new(device, properties.0, Box::new(listener))?.retain())
}

pub(super) fn set_context_destructor_callback(
    context: Arc<Context>,
    notify: context_destructor,
    user_data: HostPointer,
) -> Result<()> {
    let (notify, handle) = (required_callback(notify)?, context.raw());
    // SAFETY: the application gave this function for this call.
    context
        .destructors
        .add(move || unsafe { notify(handle, user_data) });
    Ok(())
}
