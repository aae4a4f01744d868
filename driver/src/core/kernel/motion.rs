//! The built-in kernel of `cl_intel_motion_estimation`: its arguments and its range.
//!
//! It is an ordinary kernel with a full search. The hardware's search is not documented well enough to be modelled.

use std::sync::Arc;

use super::{Kernel, Value};
use crate::cl::*;
use crate::core::accelerator::vectors_per_macroblock;
use crate::core::{Accelerator, Memory};
use crate::sync::lock;
use crate::{Result, gpu};

pub const NAME: &str = "block_motion_estimate_intel";
pub const SOURCE: &str = include_str!("../../../../libocl-gen/kernels/block_motion_estimate.cl");

/// The side of a macroblock in pixels, and the work-items that search for one.
const MACROBLOCK: usize = 16;
const VECTOR_BYTES: usize = size_of::<[i16; 2]>();
const RESIDUAL_BYTES: usize = size_of::<u16>();

const ACCELERATOR: usize = 0;
const IMAGES: [usize; 2] = [1, 2];
const PREDICTIONS: usize = 3;
const VECTORS: usize = 4;
const RESIDUALS: usize = 5;

impl Kernel {
    pub fn takes_accelerator(&self, index: u32) -> bool {
        self.program.is_built_in() && index as usize == ACCELERATOR
    }

    /// The settings are copied, so the accelerator may be released at once.
    pub fn set_accelerator(&self, index: u32, accelerator: &Accelerator) -> Result<()> {
        self.program
            .context
            .check_owns(&accelerator.context)
            .map_err(|error| error.with_code(CL_INVALID_ACCELERATOR_INTEL))?;
        self.set_bytes(index, bytemuck::bytes_of(&accelerator.words()))
    }

    /// The largest global size, which only a built-in kernel has.
    pub fn max_global_size(&self) -> Result<[usize; 3]> {
        ensure!(
            self.program.is_built_in(),
            CL_INVALID_VALUE,
            "only a built-in kernel has a largest global size"
        );
        let side = self.program.context.device.image_limits().side_2d;
        Ok([side, side, 1])
    }

    /// The work-items that search the `region` of pixels at `origin`, once the arguments are seen to fit it.
    pub(super) fn motion_range(
        &self,
        origin: &[usize],
        region: &[usize],
        local: Option<&[usize]>,
    ) -> Result<gpu::Range> {
        let &[width, height] = region else {
            bail!(CL_INVALID_WORK_DIMENSION, "`{NAME}` has two dimensions");
        };
        ensure!(
            local.is_none(),
            CL_INVALID_WORK_GROUP_SIZE,
            "`{NAME}` takes no local size"
        );
        let [left, top] = origin.try_into().unwrap_or([0; 2]);
        let values = lock(&self.values).clone();
        let memory = |index: usize| match &values[index] {
            Some(Value::Memory(memory)) => memory.upgrade(),
            _ => None,
        };
        let missing = |index: usize| {
            let name = &self.info().signature.args[index].name;
            error!(
                CL_INVALID_KERNEL_ARGS,
                "argument `{name}` of `{NAME}` is missing"
            )
        };
        for index in IMAGES {
            let image = memory(index).ok_or_else(|| missing(index))?;
            check_frame(
                &image,
                [left.saturating_add(width), top.saturating_add(height)],
            )?;
        }
        let vectors_each = match &values[ACCELERATOR] {
            Some(Value::Bytes(bytes)) => bytes
                .first_chunk()
                .and_then(|&block_type| vectors_per_macroblock(u32::from_ne_bytes(block_type))),
            _ => None,
        };
        let vectors_each = vectors_each.ok_or_else(|| missing(ACCELERATOR))?;
        memory(VECTORS).ok_or_else(|| missing(VECTORS))?;

        let [columns, rows] = [width, height].map(|side| side.div_ceil(MACROBLOCK));
        for (index, bytes_each) in [
            (PREDICTIONS, VECTOR_BYTES),
            (VECTORS, vectors_each * VECTOR_BYTES),
            (RESIDUALS, vectors_each * RESIDUAL_BYTES),
        ] {
            let needed = columns * rows * bytes_each;
            ensure!(
                memory(index).is_none_or(|buffer| buffer.size >= needed),
                CL_INVALID_BUFFER_SIZE,
                "argument {index} of `{NAME}` needs {needed} bytes for this region"
            );
        }
        self.groups.range(
            &[left, top],
            &[columns * MACROBLOCK, rows],
            Some(&[MACROBLOCK, 1]),
        )
    }
}

/// Checks that an image is luma, and reaches to the `end` of the region.
fn check_frame(memory: &Arc<Memory>, end: [usize; 2]) -> Result<()> {
    let image = memory.image()?;
    let format = image.format.api();
    ensure!(
        format.image_channel_order == CL_R && format.image_channel_data_type == CL_UNORM_INT8,
        CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
        "`{NAME}` takes images of CL_R and CL_UNORM_INT8"
    );
    let size = [image.shape.width, image.shape.height];
    ensure!(
        end[0] <= size[0] && end[1] <= size[1],
        CL_INVALID_IMAGE_SIZE,
        "the region ends at {end:?} in an image of {size:?}"
    );
    Ok(())
}
