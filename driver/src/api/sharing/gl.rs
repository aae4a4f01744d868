//! `cl_khr_gl_sharing`, with its part of `cl_intel_sharing_format_query`.

use std::os::fd::AsRawFd;

use super::{Rows, Turn, access_flags, format_question};
use crate::api::context::ContextProperties;
use crate::api::prelude::*;
use crate::core::memory::{Format, Import, Source};
use crate::log;
use crate::sharing::{Partner, gl};

fn gl_context(context: &Context) -> Result<&gl::Context> {
    let Partner::Gl(gl) = &context.interop.partner else {
        bail!(
            CL_INVALID_CONTEXT,
            "the context was not made with an OpenGL context"
        );
    };
    Ok(gl)
}

/// The device, if it can share with the OpenGL context that the properties name.
pub(in crate::api) fn gl_devices(
    properties: &Properties<cl_context_properties>,
) -> Result<Vec<cl_device_id>> {
    let as_value_error = |error: crate::Error| match error.code {
        CL_INVALID_PROPERTY => error.with_code(CL_INVALID_VALUE),
        _ => error,
    };
    let Some(handles) = ContextProperties::new(properties)
        .map_err(as_value_error)?
        .gl
    else {
        bail!(
            CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR,
            "the properties name no OpenGL context"
        );
    };
    let Some(device) = Platform::get().device() else {
        return Ok(Vec::new());
    };
    // SAFETY: the specification makes these properties a display and a context.
    match unsafe { gl::Context::new(&device.gpu, handles) } {
        Ok(_) => Ok(vec![device.raw()]),
        Err(error) if error.code == CL_INVALID_OPERATION => {
            log::write(format_args!("clGetGLContextInfoKHR: {error}"));
            Ok(Vec::new())
        }
        Err(error) => Err(error),
    }
}

/// The type of the image for a target whose memory Mesa describes, which it does for one layer alone.
fn image_type(target: u32) -> Option<cl_mem_object_type> {
    match target {
        gl::TEXTURE_2D | gl::TEXTURE_RECTANGLE | gl::RENDERBUFFER => Some(CL_MEM_OBJECT_IMAGE2D),
        gl::TEXTURE_1D => Some(CL_MEM_OBJECT_IMAGE1D),
        gl::TEXTURE_BUFFER => Some(CL_MEM_OBJECT_IMAGE1D_BUFFER),
        _ => None,
    }
}

fn create(context: Arc<Context>, flags: cl_mem_flags, target: u32, name: u32) -> Result<cl_mem> {
    let gl = gl_context(&context)?;
    let flags = access_flags(flags)?;
    let object = gl::Object {
        target,
        name,
        writable: flags.kernel_writes(),
    };
    let export = gl.export(object)?;
    let import = Import::new(&context, export.descriptor.as_raw_fd(), CL_OUT_OF_RESOURCES)?;
    let memory = match (image_type(target), &export.contents) {
        (Some(kind), _) => rows(kind, &export)?
            .import(context, flags, import)
            .map_err(|error| match error.code {
                CL_IMAGE_FORMAT_NOT_SUPPORTED => {
                    error.with_code(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR)
                }
                _ => error,
            })?,
        (None, &gl::Contents::Bytes(size)) => import.buffer(context, flags, export.offset, size)?,
        (None, gl::Contents::Rows(_)) => bail!(CL_INVALID_GL_OBJECT, "{name} is no buffer"),
    };
    Ok(Arc::new(memory.lent_by(Source::GlObject(object))).retain())
}

fn rows(kind: cl_mem_object_type, export: &gl::Export) -> Result<Rows> {
    let code = export.internal_format;
    let Some((_, format)) = Format::gl_formats().find(|&(known, _)| known == code) else {
        bail!(
            CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
            "the internal format {code:#x} cannot be shared"
        );
    };
    Ok(match &export.contents {
        gl::Contents::Bytes(size) => Rows {
            kind,
            format,
            width: size / format.pixel_bytes(),
            height: 1,
            offset: export.offset,
            pitch: 0,
            modifier: Some(cruller_i915::modifier::LINEAR),
        },
        gl::Contents::Rows(rows) => Rows {
            kind,
            format: if rows.blue_first {
                format.blue_first()?
            } else {
                format
            },
            width: rows.width,
            height: rows.height,
            offset: export.offset,
            pitch: rows.pitch,
            modifier: Some(rows.modifier),
        },
    })
}

pub(in crate::api) fn create_from_gl_buffer(
    context: Arc<Context>,
    flags: cl_mem_flags,
    name: cl_uint,
) -> Result<cl_mem> {
    create(context, flags, gl::ARRAY_BUFFER, name)
}

pub(in crate::api) fn create_from_gl_renderbuffer(
    context: Arc<Context>,
    flags: cl_mem_flags,
    name: cl_uint,
) -> Result<cl_mem> {
    create(context, flags, gl::RENDERBUFFER, name)
}

pub(in crate::api) fn create_from_gl_texture(
    context: Arc<Context>,
    flags: cl_mem_flags,
    target: cl_uint,
    level: cl_int,
    name: cl_uint,
) -> Result<cl_mem> {
    gl_context(&context)?;
    let layered = matches!(
        target,
        gl::TEXTURE_3D | gl::TEXTURE_1D_ARRAY | gl::TEXTURE_2D_ARRAY
    ) || gl::TEXTURE_CUBE_MAP_FACES.contains(&target);
    ensure!(
        !layered,
        CL_INVALID_OPERATION,
        "Mesa does not tell where the layers of a texture of target {target:#x} lie"
    );
    ensure!(
        target != gl::RENDERBUFFER && image_type(target).is_some(),
        CL_INVALID_VALUE,
        "{target:#x} is no target of a texture"
    );
    ensure!(
        level == 0,
        CL_INVALID_MIP_LEVEL,
        "only level 0 can be shared, as Mesa does not tell where level {level} lies"
    );
    create(context, flags, target, name)
}

pub(in crate::api) fn create_from_gl_texture_2d(
    context: Arc<Context>,
    flags: cl_mem_flags,
    target: cl_uint,
    level: cl_int,
    name: cl_uint,
) -> Result<cl_mem> {
    gl_context(&context)?;
    ensure!(
        matches!(target, gl::TEXTURE_2D | gl::TEXTURE_RECTANGLE)
            || gl::TEXTURE_CUBE_MAP_FACES.contains(&target),
        CL_INVALID_VALUE,
        "{target:#x} is no target of a 2D texture"
    );
    create_from_gl_texture(context, flags, target, level, name)
}

pub(in crate::api) fn create_from_gl_texture_3d(
    context: Arc<Context>,
    flags: cl_mem_flags,
    target: cl_uint,
    level: cl_int,
    name: cl_uint,
) -> Result<cl_mem> {
    gl_context(&context)?;
    ensure!(
        target == gl::TEXTURE_3D,
        CL_INVALID_VALUE,
        "{target:#x} is no target of a 3D texture"
    );
    create_from_gl_texture(context, flags, target, level, name)
}

pub(in crate::api) fn get_gl_object_info(
    memory: Arc<Memory>,
    kind: Out<cl_gl_object_type>,
    name: Out<cl_uint>,
) -> Result<()> {
    let object = memory.gl_object()?;
    kind.set(match object.target {
        gl::ARRAY_BUFFER => CL_GL_OBJECT_BUFFER,
        gl::RENDERBUFFER => CL_GL_OBJECT_RENDERBUFFER,
        gl::TEXTURE_1D => CL_GL_OBJECT_TEXTURE1D,
        gl::TEXTURE_BUFFER => CL_GL_OBJECT_TEXTURE_BUFFER,
        _ => CL_GL_OBJECT_TEXTURE2D,
    });
    name.set(object.name);
    Ok(())
}

pub(in crate::api) fn gl_texture(memory: &Memory) -> Result<gl::Object> {
    let object = memory.gl_object()?;
    ensure!(
        object.is_texture(),
        CL_INVALID_GL_OBJECT,
        "the memory object was not made from a texture"
    );
    Ok(object)
}

fn gl_objects(turn: &Turn) -> Result<Vec<gl::Object>> {
    turn.objects
        .iter()
        .map(|memory| memory.gl_object())
        .collect()
}

pub(in crate::api) fn enqueue_acquire_gl_objects(
    queue: Arc<Queue>,
    list: List<cl_mem>,
    events: Events,
) -> Result<()> {
    let turn = Turn::check(&queue, &list, events)?;
    gl_context(&queue.context)?.flush(&gl_objects(&turn)?)?;
    turn.enqueue(CL_COMMAND_ACQUIRE_GL_OBJECTS, true, false)
}

pub(in crate::api) fn enqueue_release_gl_objects(
    queue: Arc<Queue>,
    list: List<cl_mem>,
    events: Events,
) -> Result<()> {
    let turn = Turn::check(&queue, &list, events)?;
    gl_context(&queue.context)?;
    gl_objects(&turn)?;
    turn.enqueue(CL_COMMAND_RELEASE_GL_OBJECTS, false, false)
}

pub(in crate::api) fn get_gl_formats(
    context: Arc<Context>,
    flags: cl_mem_flags,
    kind: cl_mem_object_type,
    list: OutList<cl_uint>,
    count: Out<cl_uint>,
) -> Result<()> {
    let gl = gl_context(&context)?;
    let offered = format_question(&context.device, flags, kind, &list, &count)?;
    let target = [gl::TEXTURE_1D, gl::TEXTURE_2D, gl::TEXTURE_BUFFER]
        .into_iter()
        .find(|&target| image_type(target) == Some(kind));
    let formats: Vec<_> = Format::gl_formats()
        .filter(|&(code, _)| target.is_some_and(|target| gl.exports(target, code)))
        .filter(|&(_, format)| offered(format))
        .map(|(code, _)| code)
        .collect();
    list.enumerate(&count, &formats)
}
