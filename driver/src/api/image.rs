//! Images.

use super::buffer::{host, mapped, optional_host};
use super::prelude::*;
use super::sharing::dma_buf::External;
use crate::core::memory::{
    Flags, Format, Image, MapAccess, NewImage, Pitches, Pixels, Rect, Shape,
};

pub(super) fn create_image_with_properties(
    context: Arc<Context>,
    properties: Properties<cl_mem_properties>,
    flags: cl_mem_flags,
    format: Option<cl_image_format>,
    description: Option<cl_image_desc>,
    pointer: HostPointer,
) -> Result<cl_mem> {
    let flags = Flags::new(flags)?;
    let external = External::of(&context, &properties, flags, pointer)?;
    let format = Format::new(
        format.ok_or_else(|| error!(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, "the format is null"))?,
    )?;
    let description = description
        .ok_or_else(|| error!(CL_INVALID_IMAGE_DESCRIPTOR, "the description is null"))?;
    let pixels = match external {
        Some(_) => Pixels::Import,
        None if pointer.is_null() => Pixels::None,
        None => Pixels::HostPointer,
    };
    let image = NewImage::check(context.clone(), flags, format, &description, pixels)?;
    let host = optional_host(pointer, image.host_bytes()?);
    let image = match external {
        Some(external) => external.image(&context, image)?,
        None => image.create(host)?,
    };
    Ok(Arc::new(image.with_properties(properties.0)).retain())
}

pub(super) fn create_image(
    context: Arc<Context>,
    flags: cl_mem_flags,
    format: Option<cl_image_format>,
    description: Option<cl_image_desc>,
    pointer: HostPointer,
) -> Result<cl_mem> {
    create_image_with_properties(
        context,
        Properties(Vec::new()),
        flags,
        format,
        description,
        pointer,
    )
}

/// The functions of OpenCL 1.1 have no descriptor to blame.
fn as_size_error(error: crate::Error) -> crate::Error {
    if error.code == CL_INVALID_IMAGE_DESCRIPTOR {
        error.with_code(CL_INVALID_IMAGE_SIZE)
    } else {
        error
    }
}

pub(super) fn create_image_2d(
    context: Arc<Context>,
    flags: cl_mem_flags,
    format: Option<cl_image_format>,
    width: usize,
    height: usize,
    row_pitch: usize,
    pointer: HostPointer,
) -> Result<cl_mem> {
    let description = Shape::describe(
        CL_MEM_OBJECT_IMAGE2D,
        [width, height, 1],
        Pitches {
            row: row_pitch,
            slice: 0,
        },
    );
    create_image(context, flags, format, Some(description), pointer).map_err(as_size_error)
}

#[expect(clippy::too_many_arguments, reason = "the API's")]
pub(super) fn create_image_3d(
    context: Arc<Context>,
    flags: cl_mem_flags,
    format: Option<cl_image_format>,
    width: usize,
    height: usize,
    depth: usize,
    row: usize,
    slice: usize,
    pointer: HostPointer,
) -> Result<cl_mem> {
    ensure!(
        depth > 1,
        CL_INVALID_IMAGE_SIZE,
        "clCreateImage3D needs a depth above 1"
    );
    let description = Shape::describe(
        CL_MEM_OBJECT_IMAGE3D,
        [width, height, depth],
        Pitches { row, slice },
    );
    create_image(context, flags, format, Some(description), pointer).map_err(as_size_error)
}

pub(super) fn get_supported_image_formats(
    context: Arc<Context>,
    flags: cl_mem_flags,
    kind: cl_mem_object_type,
    formats: OutList<cl_image_format>,
    count: Out<cl_uint>,
) -> Result<()> {
    let flags = Flags::new(flags)?;
    Shape::check_type(kind)?;
    formats.enumerate(
        &count,
        &Format::offered(&context.device, flags, kind)
            .map(Format::api)
            .collect::<Vec<_>>(),
    )
}

/// A region of an image, and where the application has its pixels.
fn rects(
    image: &Image,
    origin: List<usize>,
    region: List<usize>,
    row: usize,
    slice: usize,
) -> Result<(Rect, Rect)> {
    let stored = image.rect(origin.triple()?, region.triple()?)?;
    // The specification wants zero for an image without slices, but applications pass anything.
    let slice = if image.shape.has_slices() { slice } else { 0 };
    Ok((
        stored,
        Rect::new(
            [0; 3],
            Pitches::given(row, slice, stored.extent)?,
            stored.extent,
        )?,
    ))
}

#[expect(clippy::too_many_arguments, reason = "the API's")]
pub(super) fn enqueue_read_image(
    queue: Arc<Queue>,
    image: Arc<Memory>,
    blocking: cl_bool,
    origin: List<usize>,
    region: List<usize>,
    row_pitch: usize,
    slice_pitch: usize,
    pointer: HostPointer,
    events: Events,
) -> Result<()> {
    let ticket = events.check(&queue, &[&image])?;
    let (stored, given) = rects(image.image()?, origin, region, row_pitch, slice_pitch)?;
    ticket.enqueue_blocking(
        CL_COMMAND_READ_IMAGE,
        Work::read(&image, stored, host(pointer, given.end())?, given)?,
        blocking,
    )
}

#[expect(clippy::too_many_arguments, reason = "the API's")]
pub(super) fn enqueue_write_image(
    queue: Arc<Queue>,
    image: Arc<Memory>,
    blocking: cl_bool,
    origin: List<usize>,
    region: List<usize>,
    row_pitch: usize,
    slice_pitch: usize,
    pointer: HostPointer,
    events: Events,
) -> Result<()> {
    let ticket = events.check(&queue, &[&image])?;
    let (stored, given) = rects(image.image()?, origin, region, row_pitch, slice_pitch)?;
    ticket.enqueue_blocking(
        CL_COMMAND_WRITE_IMAGE,
        Work::write(&image, stored, host(pointer, given.end())?, given)?,
        blocking,
    )
}

pub(super) fn enqueue_copy_image(
    queue: Arc<Queue>,
    from: Arc<Memory>,
    to: Arc<Memory>,
    from_origin: List<usize>,
    to_origin: List<usize>,
    region: List<usize>,
    events: Events,
) -> Result<()> {
    let ticket = events.check(&queue, &[&from, &to])?;
    let source = from.image()?;
    let destination = to.image()?;
    ensure!(
        source.format.api() == destination.format.api(),
        CL_IMAGE_FORMAT_MISMATCH,
        "the images' formats differ"
    );
    let region = region.triple()?;
    let source = source.rect(from_origin.triple()?, region)?;
    let destination = destination.rect(to_origin.triple()?, region)?;
    // The layers of a 1D array are the rows of any other image.
    let (source, destination) = match source.extent == destination.extent {
        true => (source, destination),
        false => (source.slices_as_rows(), destination.slices_as_rows()),
    };
    ticket.enqueue(
        CL_COMMAND_COPY_IMAGE,
        Work::copy(&from, source, &to, destination)?,
    )
}

/// A region of an image, and the same pixels packed in a buffer from `offset` on.
fn packed(
    image: &Memory,
    origin: List<usize>,
    region: List<usize>,
    buffer: &Arc<Memory>,
    offset: usize,
) -> Result<(Rect, Rect)> {
    buffer.check_buffer()?;
    let own = image.object_type() == CL_MEM_OBJECT_IMAGE1D_BUFFER
        && image
            .parent
            .as_ref()
            .is_some_and(|p| Arc::ptr_eq(p, buffer));
    ensure!(
        !own,
        CL_INVALID_MEM_OBJECT,
        "the image was made from this buffer"
    );
    let (stored, packed) = rects(image.image()?, origin, region, 0, 0)?;
    Ok((
        stored,
        buffer.check_rect(Rect::new([offset, 0, 0], packed.pitches, packed.extent)?)?,
    ))
}

pub(super) fn enqueue_copy_image_to_buffer(
    queue: Arc<Queue>,
    image: Arc<Memory>,
    buffer: Arc<Memory>,
    origin: List<usize>,
    region: List<usize>,
    offset: usize,
    events: Events,
) -> Result<()> {
    let ticket = events.check(&queue, &[&image, &buffer])?;
    let (pixels, bytes) = packed(&image, origin, region, &buffer, offset)?;
    ticket.enqueue(
        CL_COMMAND_COPY_IMAGE_TO_BUFFER,
        Work::copy(&image, pixels, &buffer, bytes)?,
    )
}

pub(super) fn enqueue_copy_buffer_to_image(
    queue: Arc<Queue>,
    buffer: Arc<Memory>,
    image: Arc<Memory>,
    offset: usize,
    origin: List<usize>,
    region: List<usize>,
    events: Events,
) -> Result<()> {
    let ticket = events.check(&queue, &[&buffer, &image])?;
    let (pixels, bytes) = packed(&image, origin, region, &buffer, offset)?;
    ticket.enqueue(
        CL_COMMAND_COPY_BUFFER_TO_IMAGE,
        Work::copy(&buffer, bytes, &image, pixels)?,
    )
}

pub(super) fn enqueue_fill_image(
    queue: Arc<Queue>,
    memory: Arc<Memory>,
    colour: HostPointer,
    origin: List<usize>,
    region: List<usize>,
    events: Events,
) -> Result<()> {
    let ticket = events.check(&queue, &[&memory])?;
    let image = memory.image()?;
    let to = memory.on_device(image.rect(origin.triple()?, region.triple()?)?);
    let bytes = if image.format.is_depth() { 4 } else { 16 };
    // SAFETY: the colour is null, one float for a depth image, or four components.
    let colour =
        unsafe { List::<u8>::new(std::ptr::with_exposed_provenance(colour.address()), bytes) };
    let mut components = [0; 4];
    bytemuck::bytes_of_mut(&mut components)[..bytes]
        .copy_from_slice(colour.required("the colour")?);
    ticket.enqueue(
        CL_COMMAND_FILL_IMAGE,
        Work::Fill {
            to,
            pattern: image.format.pack(components),
        },
    )
}

#[expect(clippy::too_many_arguments, reason = "the API's")]
pub(super) fn enqueue_map_image(
    queue: Arc<Queue>,
    memory: Arc<Memory>,
    blocking: cl_bool,
    flags: cl_map_flags,
    origin: List<usize>,
    region: List<usize>,
    row_pitch: Out<usize>,
    slice_pitch: Out<usize>,
    events: Events,
) -> Result<HostPointer> {
    let ticket = events.check(&queue, &[&memory])?;
    let image = memory.image()?;
    let answerable = !(row_pitch.is_null() || image.shape.has_slices() && slice_pitch.is_null());
    ensure!(
        answerable,
        CL_INVALID_VALUE,
        "there is no place for a pitch"
    );
    let (pointer, work) =
        memory.map_image(MapAccess::new(flags)?, origin.triple()?, region.triple()?)?;
    let pitches = memory.mapped_pitches(image);
    row_pitch.set(pitches.row);
    slice_pitch.set(image.slice_pitch(pitches));
    mapped(
        &memory,
        pointer,
        ticket.enqueue_blocking(CL_COMMAND_MAP_IMAGE, work, blocking),
    )
}
