//! Contexts.

use std::ffi::CString;

use super::edge::objects;
use super::platform::{devices_of_type, first_device};
use super::prelude::*;
use crate::sharing::{Partner, gl, va};

pub(super) fn create_context(
    properties: Properties<cl_context_properties>,
    devices: List<cl_device_id>,
    notify: context_notify,
    user_data: HostPointer,
) -> Result<cl_context> {
    let asked = ContextProperties::new(&properties)?;
    check_callback(notify.is_some(), user_data)?;
    // There is one device, so a longer list only repeats it.
    let device = first_device(&objects(devices.required("the list of devices")?)?)?;
    create(device, properties, asked, notify, user_data)
}

pub(super) fn create_context_from_type(
    properties: Properties<cl_context_properties>,
    kind: cl_device_type,
    notify: context_notify,
    user_data: HostPointer,
) -> Result<cl_context> {
    let asked = ContextProperties::new(&properties)?;
    check_callback(notify.is_some(), user_data)?;
    create(
        first_device(devices_of_type(kind)?)?,
        properties,
        asked,
        notify,
        user_data,
    )
}

/// What the properties of a context ask for.
pub(super) struct ContextProperties {
    pub gl: Option<gl::Handles>,
    va_display: Option<usize>,
    user_sync: bool,
}

impl ContextProperties {
    pub fn new(properties: &Properties<cl_context_properties>) -> Result<Self> {
        let [platform, user_sync, handles @ ..] = properties.take(
            [
                CL_CONTEXT_PLATFORM,
                CL_CONTEXT_INTEROP_USER_SYNC,
                CL_CONTEXT_VA_API_DISPLAY_INTEL,
                CL_GL_CONTEXT_KHR,
                CL_EGL_DISPLAY_KHR,
                CL_GLX_DISPLAY_KHR,
                CL_WGL_HDC_KHR,
                CL_CGL_SHAREGROUP_KHR,
            ],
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
        // Null is the default of each of these.
        let [va_display, gl_context, egl, glx, wgl, cgl] = handles.map(|handle| {
            handle
                .map(isize::cast_unsigned)
                .filter(|&handle| handle != 0)
        });
        ensure!(
            wgl.or(cgl).is_none(),
            CL_INVALID_OPERATION,
            "there is neither WGL nor CGL here"
        );
        ensure!(
            va_display.and(gl_context).is_none(),
            CL_INVALID_OPERATION,
            "a context shares with one API, not with both VA-API and OpenGL"
        );
        let (system, display) = match (egl, glx) {
            (Some(_), Some(_)) => bail!(
                CL_INVALID_OPERATION,
                "there are displays of both EGL and GLX"
            ),
            (Some(_), None) => (gl::WindowSystem::Egl, egl),
            (None, _) => (gl::WindowSystem::Glx, glx),
        };
        ensure!(
            gl_context.is_none() || display.is_some(),
            CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR,
            "there is an OpenGL context, but no display"
        );
        Ok(Self {
            gl: gl_context
                .zip(display)
                .map(|(context, display)| gl::Handles {
                    system,
                    display,
                    context,
                }),
            va_display,
            user_sync: user_sync == Some(1),
        })
    }

    fn interop(&self, device: &Device) -> Result<Interop> {
        // SAFETY: the specification makes the application keep the objects that these properties name.
        let partner = unsafe {
            match (self.va_display, self.gl) {
                (Some(display), _) => Partner::Va(va::Display::new(&device.gpu, display)?),
                (_, Some(handles)) => Partner::Gl(gl::Context::new(&device.gpu, handles)?),
                _ => Partner::None,
            }
        };
        Ok(Interop {
            partner,
            user_sync: self.user_sync,
        })
    }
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
    asked: ContextProperties,
    notify: context_notify,
    user_data: HostPointer,
) -> Result<cl_context> {
    let interop = asked.interop(&device)?;
    let listener = move |message: &str| {
        if let (Some(notify), Ok(message)) = (notify, CString::new(message)) {
            // SAFETY: the application gave this function for this call.
            let tell = move || unsafe { notify(message.as_ptr(), HostPointer::NULL, 0, user_data) };
            crate::guest::call(tell);
        }
    };
    Ok(Context::new(device, properties.0, interop, Box::new(listener))?.retain())
}

pub(super) fn set_context_destructor_callback(
    context: Arc<Context>,
    notify: context_destructor,
    user_data: HostPointer,
) -> Result<()> {
    let notify = required_callback(notify)?;
    let handle = context.raw();
    // SAFETY: the application gave this function for this call.
    context
        .destructors
        .add(move || unsafe { notify(handle, user_data) });
    Ok(())
}
