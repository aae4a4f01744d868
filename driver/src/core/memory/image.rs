//! Images: their shapes, and where their pixels lie.

use std::sync::Arc;

use cruller_program::ImageKind;

use super::rect::overflow;
use super::{Extent, Flags, Format, Kind, Memory, Pitches, Rect, Storage};
use crate::cl::*;
use crate::core::work::HostRect;
use crate::core::{Context, Device, HostMemory, HostPointer};
use crate::{Result, gpu, limits};

/// An image's type and size. As in the API, a dimension that the type lacks is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub kind: cl_mem_object_type,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub layers: usize,
}

pub struct Image {
    pub format: Format,
    pub shape: Shape,
    /// The pitches that the application described it with, which are those of its host pointer.
    pub pitches: Pitches,
    /// The pitches of the storage.
    pub(super) layout: Pitches,
    surface: &'static cruller_commands::Format,
}

impl Shape {
    pub fn new(description: &cl_image_desc) -> Result<Self> {
        let &cl_image_desc {
            image_type: kind,
            image_width: width,
            ..
        } = description;
        let (rows, deep, layered) = match kind {
            CL_MEM_OBJECT_IMAGE1D | CL_MEM_OBJECT_IMAGE1D_BUFFER => (false, false, false),
            CL_MEM_OBJECT_IMAGE1D_ARRAY => (false, false, true),
            CL_MEM_OBJECT_IMAGE2D => (true, false, false),
            CL_MEM_OBJECT_IMAGE2D_ARRAY => (true, false, true),
            CL_MEM_OBJECT_IMAGE3D => (true, true, false),
            _ => bail!(CL_INVALID_IMAGE_DESCRIPTOR, "{kind:#x} is no type of image"),
        };
        let plain = description.num_mip_levels == 0 && description.num_samples == 0;
        ensure!(
            plain,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "images have neither mipmaps nor samples"
        );
        let side = |used: bool, size: usize| {
            ensure!(
                !used || size > 0,
                CL_INVALID_IMAGE_SIZE,
                "a dimension of the image is zero"
            );
            Ok(if used { size } else { 0 })
        };
        Ok(Self {
            kind,
            width: side(true, width)?,
            height: side(rows, description.image_height)?,
            depth: side(deep, description.image_depth)?,
            layers: side(layered, description.image_array_size)?,
        })
    }

    /// The description of an image that is no array and shares no memory.
    pub fn describe(
        kind: cl_mem_object_type,
        [width, height, depth]: [usize; 3],
        pitches: Pitches,
    ) -> cl_image_desc {
        cl_image_desc {
            image_type: kind,
            image_width: width,
            image_height: height,
            image_depth: depth,
            image_array_size: 1,
            image_row_pitch: pitches.row,
            image_slice_pitch: pitches.slice,
            num_mip_levels: 0,
            num_samples: 0,
            mem_object: cl_mem::NULL,
        }
    }

    /// Pixels in a row, rows, and slices or layers.
    pub fn pixels(&self) -> [usize; 3] {
        [
            self.width,
            self.height.max(1),
            self.depth.max(self.layers).max(1),
        ]
    }

    pub fn has_slices(&self) -> bool {
        self.depth > 0 || self.layers > 0
    }

    /// A depth image is told from the others by its format alone.
    pub(in crate::core) fn gpu_kind(&self) -> ImageKind {
        match self.kind {
            CL_MEM_OBJECT_IMAGE1D => ImageKind::D1,
            CL_MEM_OBJECT_IMAGE1D_BUFFER => ImageKind::D1Buffer,
            CL_MEM_OBJECT_IMAGE1D_ARRAY => ImageKind::D1Array,
            CL_MEM_OBJECT_IMAGE2D => ImageKind::D2,
            CL_MEM_OBJECT_IMAGE2D_ARRAY => ImageKind::D2Array,
            _ => ImageKind::D3,
        }
    }

    fn gpu_size(&self) -> [u32; 3] {
        self.pixels().map(|side| side as u32)
    }

    fn check_limits(&self, device: &Device) -> Result<()> {
        let limits = device.image_limits();
        let side = match self.kind {
            CL_MEM_OBJECT_IMAGE1D_BUFFER => limits.buffer_pixels,
            CL_MEM_OBJECT_IMAGE3D => limits.side_3d,
            _ => limits.side_2d,
        };
        let fits =
            self.width.max(self.height).max(self.depth) <= side && self.layers <= limits.layers;
        ensure!(
            fits,
            CL_INVALID_IMAGE_SIZE,
            "the limits are {side} pixels a side and {} layers",
            limits.layers
        );
        Ok(())
    }
}

impl Image {
    fn new(device: &Device, shape: Shape, format: Format) -> Result<Self> {
        let surface =
            (format.surface().and_then(cruller_commands::Format::by_name)).ok_or_else(|| {
                error!(
                    CL_IMAGE_FORMAT_NOT_SUPPORTED,
                    "the hardware has no such format"
                )
            })?;
        let layout = gpu::ImageLayout::new(
            device.platform(),
            shape.gpu_kind(),
            surface,
            shape.gpu_size(),
        );
        let layout = Pitches {
            row: layout.row_pitch,
            slice: layout.slice_pitch,
        };
        Ok(Self {
            format,
            shape,
            pitches: layout,
            layout,
            surface,
        })
    }

    pub(in crate::core) fn for_gpu(&self) -> gpu::Image {
        let api = self.format.api();
        gpu::Image {
            kind: self.shape.gpu_kind(),
            format: self.surface,
            size: self.shape.gpu_size(),
            row_pitch: self.layout.row,
            slice_pitch: self.layout.slice,
            channel_order: api.image_channel_order,
            channel_type: api.image_channel_data_type,
        }
    }

    /// The slice pitch as the API gives it: zero for an image without slices.
    pub fn slice_pitch(&self, pitches: Pitches) -> usize {
        if self.shape.has_slices() {
            pitches.slice
        } else {
            0
        }
    }

    fn extent(&self) -> Extent {
        let [width, rows, slices] = self.shape.pixels();
        [width * self.format.pixel_bytes(), rows, slices]
    }

    /// Checks an origin and a region in the API's terms, and gives them in bytes, rows and slices.
    pub(super) fn locate(
        &self,
        mut origin: [usize; 3],
        mut region: [usize; 3],
    ) -> Result<([usize; 3], Extent)> {
        let pixels = self.shape.pixels();
        let (asked_origin, asked_region) = (origin, region);
        if self.shape.kind == CL_MEM_OBJECT_IMAGE1D_ARRAY {
            origin.swap(1, 2);
            region.swap(1, 2);
        }
        let inside = (0..3).all(|i| {
            region[i] > 0
                && origin[i]
                    .checked_add(region[i])
                    .is_some_and(|end| end <= pixels[i])
        });
        ensure!(
            inside,
            CL_INVALID_VALUE,
            "the region {asked_region:?} at {asked_origin:?} is empty or leaves the image"
        );
        origin[0] *= self.format.pixel_bytes();
        region[0] *= self.format.pixel_bytes();
        Ok((origin, region))
    }

    /// Where a region lies in the storage.
    pub fn rect(&self, origin: [usize; 3], region: [usize; 3]) -> Result<Rect> {
        let (origin, extent) = self.locate(origin, region)?;
        Rect::new(origin, self.layout, extent)
    }

    /// Takes the pitches that the application describes its own pixels with.
    fn set_pitches(&mut self, description: &cl_image_desc) -> Result<()> {
        let slice = if self.shape.has_slices() {
            description.image_slice_pitch
        } else {
            0
        };
        let pitches = Pitches::given(description.image_row_pitch, slice, self.extent())
            .map_err(|error| error.with_code(CL_INVALID_IMAGE_DESCRIPTOR))?;
        let whole = pitches.row.is_multiple_of(self.format.pixel_bytes())
            && pitches.slice.is_multiple_of(pitches.row);
        ensure!(
            whole,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "{pitches:?} are not whole pixels and rows"
        );
        self.pitches = pitches;
        Ok(())
    }

    fn bytes(&self, pitches: Pitches) -> Result<usize> {
        pitches
            .slice
            .checked_mul(self.extent()[2])
            .ok_or_else(|| overflow().with_code(CL_INVALID_IMAGE_DESCRIPTOR))
    }

    /// Whether the hardware can use the application's pitches.
    fn pitches_suit(&self, device: &Device) -> bool {
        let alignment = limits::IMAGE_ALIGNMENT_PIXELS * self.format.pixel_bytes();
        match self.shape.kind {
            CL_MEM_OBJECT_IMAGE1D_BUFFER => true,
            CL_MEM_OBJECT_IMAGE2D => {
                self.pitches.row.is_multiple_of(alignment)
                    && self.pitches.row <= device.image_limits().row_pitch
            }
            _ => self.pitches == self.layout,
        }
    }
}

impl Memory {
    pub fn new_image(
        context: Arc<Context>,
        properties: Vec<cl_mem_properties>,
        flags: Flags,
        format: Format,
        description: &cl_image_desc,
        host: Option<HostMemory>,
    ) -> Result<Arc<Self>> {
        let shape = Shape::new(description)?;
        let parent = description
            .mem_object
            .optional()
            .map_err(|error| error.with_code(CL_INVALID_IMAGE_DESCRIPTOR))?;
        let may_share = matches!(
            shape.kind,
            CL_MEM_OBJECT_IMAGE1D_BUFFER | CL_MEM_OBJECT_IMAGE2D
        );
        let valid = if parent.is_some() {
            may_share
        } else {
            shape.kind != CL_MEM_OBJECT_IMAGE1D_BUFFER
        };
        ensure!(
            valid,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "a 1D buffer image needs a `mem_object`, and only a 2D image may have one"
        );
        let own_flags = flags;
        let flags = parent
            .as_ref()
            .map_or(Ok(flags), |parent| flags.within(parent.flags))?;
        own_flags.check_host_pointer(host.is_some())?;
        shape.check_limits(&context.device)?;
        // A kernel's access is checked against the flags; without one, reading is all that is asked for.
        let asked = if flags.has(CL_MEM_READ_WRITE | CL_MEM_WRITE_ONLY) {
            flags
        } else {
            Flags::new(CL_MEM_READ_ONLY)?
        };
        let offered = format.is_offered(&context.device, asked, shape.kind);
        ensure!(
            offered,
            CL_IMAGE_FORMAT_NOT_SUPPORTED,
            "{:x?} is not offered with these flags",
            format.api()
        );

        let mut image = Image::new(&context.device, shape, format)?;
        let unpitched = description.image_row_pitch == 0 && description.image_slice_pitch == 0;
        let valid = unpitched || host.is_some() || parent.is_some();
        ensure!(
            valid,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "there are pitches, but no host pointer"
        );
        image.set_pitches(description)?;
        let memory = match parent {
            Some(parent) => {
                context
                    .check_owns(&parent.context)
                    .map_err(|error| error.with_code(CL_INVALID_IMAGE_DESCRIPTOR))?;
                parent.view(flags, image)?
            }
            None => Self::own_image(context, flags, image, host)?,
        };
        Ok(Arc::new(Self {
            properties,
            ..memory
        }))
    }

    fn own_image(
        context: Arc<Context>,
        flags: Flags,
        mut image: Image,
        host: Option<HostMemory>,
    ) -> Result<Self> {
        let size = image.bytes(image.pitches)?;
        let given = Rect::new([0; 3], image.pitches, image.extent())?;
        let used = host.filter(|_| flags.has(CL_MEM_USE_HOST_PTR));
        let adopted = used
            .filter(|_| image.pitches_suit(&context.device))
            .and_then(|host| Storage::adopt(&context, host, size));
        let storage = match adopted {
            Some(storage) => {
                image.layout = image.pitches;
                storage
            }
            None => {
                let storage = Storage {
                    shadow: used,
                    ..Storage::allocate(&context, image.bytes(image.layout)?)?
                };
                if let Some(host) = host {
                    let stored = Rect::new([0; 3], image.layout, image.extent())?;
                    HostRect::new(storage.bytes(), stored).copy_from(&HostRect::new(host, given));
                }
                storage
            }
        };
        let host = used.map_or(HostPointer::NULL, HostMemory::pointer);
        Ok(Self {
            host,
            ..Self::new(context, flags, size, Kind::Image(image), storage)
        })
    }

    /// An image that shares this buffer's or image's memory.
    fn view(self: Arc<Self>, flags: Flags, mut image: Image) -> Result<Self> {
        match &self.kind {
            Kind::Buffer => {
                let size = image.bytes(image.pitches)?;
                ensure!(
                    size <= self.size,
                    CL_INVALID_IMAGE_SIZE,
                    "an image of {size} bytes in a buffer of {}",
                    self.size
                );
                let pixels = limits::IMAGE_ALIGNMENT_PIXELS;
                let aligned = image.shape.height == 0
                    || self
                        .host
                        .address()
                        .is_multiple_of(pixels * image.format.pixel_bytes());
                ensure!(
                    aligned && image.pitches_suit(&self.context.device),
                    CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                    "the row pitch and the host pointer must be multiples of {pixels} pixels"
                );
                image.layout = image.pitches;
            }
            Kind::Image(other)
                if other.shape == image.shape && image.shape.kind == CL_MEM_OBJECT_IMAGE2D =>
            {
                let viewable = image.format.can_view(other.format);
                ensure!(
                    viewable,
                    CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
                    "the formats differ in more than their encoding"
                );
                (image.pitches, image.layout) = (other.pitches, other.layout);
            }
            _ => bail!(
                CL_INVALID_IMAGE_DESCRIPTOR,
                "`mem_object` is neither a buffer nor a 2D image of this size"
            ),
        }
        let size = image.bytes(image.pitches)?;
        let view = Self::new(
            self.context.clone(),
            flags,
            size,
            Kind::Image(image),
            self.storage.clone(),
        );
        Ok(Self {
            host: self.host,
            parent: Some(self),
            ..view
        })
    }
}
