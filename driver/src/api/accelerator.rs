//! `cl_intel_accelerator`.

use super::prelude::*;

pub(super) fn create_accelerator(
    context: Arc<Context>,
    kind: cl_accelerator_type_intel,
    descriptor: List<u8>,
) -> Result<cl_accelerator_intel> {
    ensure!(
        kind == CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL,
        CL_INVALID_ACCELERATOR_TYPE_INTEL,
        "{kind:#x} is no type of accelerator"
    );
    let Some(words) = descriptor.value() else {
        bail!(
            CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL,
            "the descriptor is no cl_motion_estimation_desc_intel"
        );
    };
    Ok(Accelerator::new(context, words)?.retain())
}
