//! The types and sizes of images.

use cruller_program::ImageKind;

use super::Pitches;
use crate::Result;
use crate::cl::*;
use crate::core::Device;

/// An image's type and size. As in the API, a dimension that the type lacks is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub kind: cl_mem_object_type,
    pub width: usize,
    pub height: usize,
    pub depth: usize,
    pub layers: usize,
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

    /// Checks the type that a query names.
    pub fn check_type(kind: cl_mem_object_type) -> Result<()> {
        Self::new(&Self::describe(kind, [1; 3], Pitches::default()))
            .map(drop)
            .map_err(|error| error.with_code(CL_INVALID_VALUE))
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

    pub(super) fn gpu_size(&self) -> [u32; 3] {
        self.pixels().map(|side| side as u32)
    }

    pub(super) fn check_limits(&self, device: &Device) -> Result<()> {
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
