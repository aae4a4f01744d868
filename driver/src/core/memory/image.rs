//! Images: their regions, and the pitches that the application sees.

use super::rect::overflow;
use super::{Extent, Format, Pitches, Rect, Shape};
use crate::cl::*;
use crate::core::Device;
use crate::gpu::{Layout, Tiling};
use crate::{Result, gpu};

pub struct Image {
    pub format: Format,
    pub shape: Shape,
    /// The pitches that the application described it with, which are those of its host pointer.
    pub pitches: Pitches,
    /// Where the pixels lie in the storage.
    pub(super) layout: Layout,
    surface: &'static cruller_commands::Format,
}

impl Image {
    /// A linear image, with the pitches of `description` for the application's own pixels.
    pub(super) fn new(
        device: &Device,
        shape: Shape,
        format: Format,
        description: &cl_image_desc,
    ) -> Result<Self> {
        let Some(surface) = format.surface().and_then(cruller_commands::Format::by_name) else {
            bail!(
                CL_IMAGE_FORMAT_NOT_SUPPORTED,
                "the hardware has no such format"
            );
        };
        let slice = if shape.has_slices() {
            description.image_slice_pitch
        } else {
            0
        };
        let pitches = Pitches::given(description.image_row_pitch, slice, extent(shape, format))
            .map_err(|error| error.with_code(CL_INVALID_IMAGE_DESCRIPTOR))?;
        let whole = pitches.row.is_multiple_of(format.pixel_bytes())
            && pitches.slice.is_multiple_of(pitches.row);
        ensure!(
            whole,
            CL_INVALID_IMAGE_DESCRIPTOR,
            "{pitches:?} are not whole pixels and rows"
        );
        let layout = Layout::new(
            device.platform(),
            shape.gpu_kind(),
            surface,
            shape.gpu_size(),
            Tiling::Linear,
        );
        Ok(Self {
            format,
            shape,
            pitches,
            layout,
            surface,
        })
    }

    /// The layout that the driver would give it with this tiling.
    pub(super) fn layout_with(&self, device: &Device, tiling: Tiling) -> Layout {
        Layout::new(
            device.platform(),
            self.shape.gpu_kind(),
            self.surface,
            self.shape.gpu_size(),
            tiling,
        )
    }

    pub(in crate::core) fn for_gpu(&self) -> gpu::Image {
        let api = self.format.api();
        gpu::Image {
            kind: self.shape.gpu_kind(),
            format: self.surface,
            size: self.shape.gpu_size(),
            layout: self.layout,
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

    pub(super) fn stored_pitches(&self) -> Pitches {
        Pitches {
            row: self.layout.row_pitch,
            slice: self.layout.slice_pitch,
        }
    }

    /// All its pixels; of a planar image, the luma.
    pub(super) fn extent(&self) -> Extent {
        extent(self.shape, self.format)
    }

    /// The bytes of its pixels at the application's pitches.
    pub(super) fn bytes(&self) -> Result<usize> {
        let slice = self.pitches.slice;
        let bytes = if self.format.is_planar() {
            slice.checked_add(slice / 2)
        } else {
            slice.checked_mul(self.extent()[2])
        };
        bytes.ok_or_else(|| overflow().with_code(CL_INVALID_IMAGE_DESCRIPTOR))
    }

    /// Checks an origin and a region in the API's terms, and gives them in bytes, rows and slices.
    pub(super) fn locate(
        &self,
        mut origin: [usize; 3],
        mut region: [usize; 3],
    ) -> Result<([usize; 3], Extent)> {
        ensure!(
            !self.format.is_planar(),
            CL_INVALID_OPERATION,
            "only kernels reach a whole planar image: make images of its planes"
        );
        let asked_origin = origin;
        let asked_region = region;
        if self.shape.kind == CL_MEM_OBJECT_IMAGE1D_ARRAY {
            origin.swap(1, 2);
            region.swap(1, 2);
        }
        let pixels = self.shape.pixels();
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
        let [group, _] = self.format.size_unit();
        ensure!(
            origin[0].is_multiple_of(group) && region[0].is_multiple_of(group),
            CL_INVALID_VALUE,
            "the region {asked_region:?} at {asked_origin:?} parts pixels that share their chroma"
        );
        origin[0] *= self.format.pixel_bytes();
        region[0] *= self.format.pixel_bytes();
        Ok((origin, region))
    }

    /// Where a region lies in the storage, in the untiled offsets of its layout.
    pub fn rect(&self, origin: [usize; 3], region: [usize; 3]) -> Result<Rect> {
        let (origin, extent) = self.locate(origin, region)?;
        Ok(Rect::new(origin, self.stored_pitches(), extent)?.moved(self.layout.offset))
    }
}

fn extent(shape: Shape, format: Format) -> Extent {
    let [width, rows, slices] = shape.pixels();
    [width * format.pixel_bytes(), rows, slices]
}
