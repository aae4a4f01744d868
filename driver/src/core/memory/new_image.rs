//! Making images: in memory of their own, in another object's, or in imported memory.

use std::sync::Arc;

use super::{Flags, Format, Image, Import, Kind, Memory, Pitches, Rect, Shape, Storage};
use crate::cl::*;
use crate::core::work::HostRect;
use crate::core::{Context, Device, HostMemory, HostPointer};
use crate::gpu::{Layout, Tiling};
use crate::{Result, limits};

/// Where a new image gets its pixels from, if not from its `mem_object`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pixels {
    None,
    HostPointer,
    Import,
}

/// An image that has passed the API's checks, and has no memory yet.
pub struct NewImage {
    context: Arc<Context>,
    flags: Flags,
    image: Image,
    parent: Option<Arc<Memory>>,
    /// Which plane of a planar parent it is.
    plane: Option<usize>,
    /// The pitches that were asked for, with zero for any.
    asked: Pitches,
}

impl NewImage {
    pub fn check(
        context: Arc<Context>,
        own_flags: Flags,
        format: Format,
        description: &cl_image_desc,
        pixels: Pixels,
    ) -> Result<Self> {
        let parent = description
            .mem_object
            .optional()
            .map_err(|error| error.with_code(CL_INVALID_IMAGE_DESCRIPTOR))?;
        let planar_parent = parent
            .as_ref()
            .and_then(|parent| parent.image().ok())
            .filter(|parent| parent.format.is_planar() && !format.is_planar());
        let shape = match planar_parent {
            Some(parent) => plane_shape(parent, format, description)?,
            None => Shape::new(description)?,
        };
        let plane = planar_parent.map(|_| description.image_depth);
        let valid = match shape.kind {
            _ if pixels == Pixels::Import => parent.is_none(),
            CL_MEM_OBJECT_IMAGE1D_BUFFER => parent.is_some(),
            CL_MEM_OBJECT_IMAGE2D => true,
            _ => parent.is_none(),
        };
        ensure!(
            valid,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "a 1D buffer image needs a `mem_object`, and only a 2D image may have one"
        );
        let flags = match &parent {
            Some(parent) if plane.is_some() => own_flags.within_planar(parent.flags)?,
            Some(parent) => own_flags.within(parent.flags)?,
            None => own_flags,
        };
        own_flags.check_host_pointer(pixels == Pixels::HostPointer)?;
        shape.check_limits(&context.device)?;
        check_format(&context.device, format, flags, shape)?;

        let asked = Pitches {
            row: description.image_row_pitch,
            slice: description.image_slice_pitch,
        };
        ensure!(
            asked == Pitches::default() || pixels != Pixels::None || parent.is_some(),
            CL_INVALID_IMAGE_DESCRIPTOR,
            "there are pitches, but no host pointer"
        );
        let image = Image::new(&context.device, shape, format, description)?;
        if let Some(parent) = &parent {
            context
                .check_owns(&parent.context)
                .map_err(|error| error.with_code(CL_INVALID_IMAGE_DESCRIPTOR))?;
        }
        Ok(Self {
            context,
            flags,
            image,
            parent,
            plane,
            asked,
        })
    }

    /// The bytes that a host pointer must have.
    pub fn host_bytes(&self) -> Result<usize> {
        self.image.bytes()
    }

    pub fn create(mut self, host: Option<HostMemory>) -> Result<Memory> {
        match self.parent.take() {
            Some(parent) => self.view(parent),
            None => self.allocate(host),
        }
    }

    fn finish(self, storage: Storage) -> Result<Memory> {
        let size = self.image.bytes()?;
        let kind = Kind::Image(self.image);
        Ok(Memory::new(self.context, self.flags, size, kind, storage))
    }

    fn allocate(mut self, host: Option<HostMemory>) -> Result<Memory> {
        let size = self.image.bytes()?;
        let used = host.filter(|_| self.flags.has(CL_MEM_USE_HOST_PTR));
        let in_place = used
            .zip(self.application_layout())
            .and_then(|(host, layout)| Some((Storage::adopt(&self.context, host, size)?, layout)));
        let storage = match in_place {
            Some((storage, layout)) => {
                self.image.layout = layout;
                storage
            }
            None => {
                self.image.layout = self.preferred_layout();
                let size = self.image.layout.padded_size(self.image.extent());
                let storage = Storage {
                    shadow: used,
                    ..Storage::allocate(&self.context, size)?
                };
                if let Some(host) = host {
                    upload(&self.image, host, &storage)?;
                }
                storage
            }
        };
        Ok(Memory {
            host: used.map_or(HostPointer::NULL, HostMemory::pointer),
            ..self.finish(storage)?
        })
    }

    /// Tiles keep the neighbours of a pixel in few cache lines, so an image that has rows gets them if it can.
    fn preferred_layout(&self) -> Layout {
        let device = &self.context.device;
        let image = &self.image;
        let has_rows = image.shape.height > 0;
        let tiling = has_rows.then(|| self.context.gpu.preferred_tiling());
        tiling
            .map(|tiling| image.layout_with(device, tiling))
            .filter(|layout| layout.padded_size(image.extent()) <= device.max_allocation())
            .unwrap_or(image.layout)
    }

    /// The application's pitches as a layout, if the hardware can use them.
    fn application_layout(&self) -> Option<Layout> {
        let Image {
            pitches, layout, ..
        } = self.image;
        let alignment = limits::IMAGE_ALIGNMENT_PIXELS * self.image.format.pixel_bytes();
        let suit = match self.image.shape.kind {
            CL_MEM_OBJECT_IMAGE1D_BUFFER => true,
            CL_MEM_OBJECT_IMAGE2D => {
                pitches.row.is_multiple_of(alignment)
                    && pitches.row <= self.context.device.image_limits().row_pitch
            }
            _ => pitches == self.image.stored_pitches(),
        };
        suit.then_some(Layout {
            row_pitch: pitches.row,
            slice_pitch: pitches.slice,
            ..layout
        })
    }

    /// An image that shares a buffer's or an image's memory.
    fn view(mut self, parent: Arc<Memory>) -> Result<Memory> {
        let mut storage = parent.storage.clone();
        let mut host = parent.host;
        match (&parent.kind, self.plane) {
            (Kind::Buffer, _) => self.image.layout = self.layout_in_buffer(&parent)?,
            (Kind::Image(whole), Some(plane)) => {
                let row = whole.pitches.row;
                let slice = row * self.image.shape.height;
                self.image.pitches = Pitches { row, slice };
                self.image.layout = whole.layout.plane(plane);
                let skipped = plane * whole.pitches.slice;
                storage.shadow = storage.shadow.map(|shadow| shadow.advance(skipped));
                host = host.advance(skipped);
            }
            (Kind::Image(other), None)
                if other.shape == self.image.shape && other.shape.kind == CL_MEM_OBJECT_IMAGE2D =>
            {
                ensure!(
                    self.image.format.can_view(other.format),
                    CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                    "the formats differ in more than their encoding"
                );
                self.image.pitches = other.pitches;
                self.image.layout = other.layout;
            }
            _ => bail!(
                CL_INVALID_IMAGE_DESCRIPTOR,
                "`mem_object` is neither a buffer nor a 2D image of this size"
            ),
        }
        Ok(Memory {
            host,
            parent: Some(parent),
            ..self.finish(storage)?
        })
    }

    fn layout_in_buffer(&self, buffer: &Memory) -> Result<Layout> {
        let size = self.image.bytes()?;
        ensure!(
            size <= buffer.size,
            CL_INVALID_IMAGE_SIZE,
            "an image of {size} bytes in a buffer of {}",
            buffer.size
        );
        let pixels = limits::IMAGE_ALIGNMENT_PIXELS;
        let alignment = pixels * self.image.format.pixel_bytes();
        let aligned =
            self.image.shape.height == 0 || buffer.host.address().is_multiple_of(alignment);
        self.application_layout()
            .filter(|_| aligned)
            .ok_or_else(|| {
                error!(
                    CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                    "the row pitch and the host pointer must be multiples of {pixels} pixels"
                )
            })
    }

    /// An image whose first pixel is at `offset` in imported memory.
    pub fn import(mut self, import: Import, offset: usize, tiling: Tiling) -> Result<Memory> {
        let layout = self.imported_layout(offset, tiling)?;
        let end = layout.end(self.image.extent());
        ensure!(
            end <= import.size(),
            CL_INVALID_IMAGE_SIZE,
            "the image ends at byte {end} of a dma-buf of {}",
            import.size()
        );
        self.image.layout = layout;
        self.image.pitches = Pitches {
            row: layout.row_pitch,
            slice: if self.image.shape.has_slices() {
                layout.slice_pitch
            } else {
                layout.row_pitch * self.image.extent()[1]
            },
        };
        self.finish(import.storage)
    }

    fn imported_layout(&self, offset: usize, tiling: Tiling) -> Result<Layout> {
        let device = &self.context.device;
        let image = &self.image;
        let natural = image.layout_with(device, tiling);
        let [group, _] = image.format.size_unit();
        let element = group * image.format.pixel_bytes();
        let unit = tiling.pitch_unit(element);
        let pitch = match self.asked.row {
            _ if image.shape.kind == CL_MEM_OBJECT_IMAGE1D_BUFFER => natural.row_pitch,
            0 => image.pitches.row.next_multiple_of(unit),
            asked => asked,
        };
        let greatest = device.image_limits().row_pitch.max(natural.row_pitch);
        ensure!(
            pitch.is_multiple_of(unit) && pitch <= greatest,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "the row pitch {pitch} must be a multiple of {unit}, and at most {greatest}"
        );
        let unit = tiling.offset_unit(element);
        ensure!(
            offset.is_multiple_of(unit),
            CL_INVALID_IMAGE_DESCRIPTOR,
            "the offset {offset} is no multiple of {unit}"
        );
        let layout = Layout {
            offset,
            ..natural.with_row_pitch(pitch)
        };
        // Before Gen8 the hardware itself decides where the slices are, so other pitches are refused everywhere.
        let slice = match self.asked.slice {
            0 => pitch * image.extent()[1],
            asked => asked,
        };
        let suits = match image.shape.kind {
            CL_MEM_OBJECT_IMAGE1D_ARRAY => {
                !layout.is_tiled() && pitch == natural.row_pitch && slice == natural.slice_pitch
            }
            _ => !image.shape.has_slices() || slice == layout.slice_pitch,
        };
        ensure!(
            suits,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "the hardware cannot use slices {slice} bytes apart; rows of {} and slices of {} would do",
            natural.row_pitch,
            natural.slice_pitch
        );
        Ok(layout)
    }
}

fn check_format(device: &Device, format: Format, flags: Flags, shape: Shape) -> Result<()> {
    // A kernel's access is checked against the flags; without one, reading is all that is asked for. What the flags of
    // a planar image allow, its planes may do.
    let asked = if flags.has(CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY) && !format.is_planar() {
        flags
    } else {
        Flags::new(CL_MEM_READ_ONLY)?
    };
    ensure!(
        format.is_offered(device, asked, shape.kind),
        CL_IMAGE_FORMAT_NOT_SUPPORTED,
        "{:x?} is not offered with these flags",
        format.api()
    );
    let [columns, rows] = format.size_unit();
    ensure!(
        shape.width.is_multiple_of(columns) && shape.height.is_multiple_of(rows),
        CL_INVALID_IMAGE_DESCRIPTOR,
        "an image of this format is a multiple of {columns} by {rows} pixels"
    );
    if format.is_planar() {
        ensure!(
            flags.has(CL_MEM_HOST_NO_ACCESS),
            CL_INVALID_VALUE,
            "a planar image needs CL_MEM_HOST_NO_ACCESS"
        );
        let greatest = device.image_limits().planar_height;
        ensure!(
            shape.height <= greatest,
            CL_INVALID_IMAGE_SIZE,
            "a planar image has at most {greatest} rows"
        );
    }
    Ok(())
}

/// The shape of the plane of `whole` that the description's depth names.
fn plane_shape(whole: &Image, format: Format, description: &cl_image_desc) -> Result<Shape> {
    let (order, step) = match description.image_depth {
        0 => (CL_R, 1),
        1 => (CL_RG, 2),
        plane => bail!(CL_INVALID_IMAGE_DESCRIPTOR, "there is no plane {plane}"),
    };
    ensure!(
        description.image_type == CL_MEM_OBJECT_IMAGE2D,
        CL_INVALID_IMAGE_DESCRIPTOR,
        "a plane is a 2D image"
    );
    let format = format.api();
    ensure!(
        format.image_channel_order == order
            && [CL_UNORM_INT8, CL_UNSIGNED_INT8].contains(&format.image_channel_data_type),
        CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
        "plane 0 is CL_R and plane 1 is CL_RG, of CL_UNORM_INT8 or CL_UNSIGNED_INT8"
    );
    Shape::new(&cl_image_desc {
        image_width: whole.shape.width / step,
        image_height: whole.shape.height / step,
        ..*description
    })
}

/// Copies the application's pixels to new storage.
fn upload(image: &Image, host: HostMemory, storage: &Storage) -> Result<()> {
    let [bytes, rows, slices] = image.extent();
    let planes = if image.format.is_planar() { 2 } else { 1 };
    for plane in 0..planes {
        let extent = [bytes, rows >> plane, slices];
        let layout = image.layout.plane(plane);
        let given = Rect::new([0, 0, plane], image.pitches, extent)?;
        let stored = Rect::new([0; 3], image.stored_pitches(), extent)?.moved(layout.offset);
        HostRect::laid_out(storage.bytes(), stored, layout).copy_from(&HostRect::new(host, given));
    }
    Ok(())
}
