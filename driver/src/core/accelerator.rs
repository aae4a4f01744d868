//! The objects of `cl_intel_accelerator`. The one type is the settings of a search for motion.

use std::sync::Arc;

use super::Context;
use crate::Result;
use crate::cl::*;
use crate::handle::Handle;

pub struct Accelerator {
    pub(crate) handle: Handle,
    pub context: Arc<Context>,
    pub descriptor: cl_motion_estimation_desc_intel,
}

/// Each partition of a macroblock, with the blocks that it has.
const PARTITIONS: [(cl_uint, usize); 3] = [
    (CL_ME_MB_TYPE_16x16_INTEL, 1),
    (CL_ME_MB_TYPE_8x8_INTEL, 4),
    (CL_ME_MB_TYPE_4x4_INTEL, 16),
];

/// The vectors that a macroblock gets under a valid `mb_block_type`.
pub(super) fn vectors_per_macroblock(block_type: cl_uint) -> Option<usize> {
    let partition = PARTITIONS.iter().find(|(code, _)| *code == block_type);
    partition.map(|&(_, blocks)| blocks)
}

impl Accelerator {
    /// `words` are the members of a `cl_motion_estimation_desc_intel`.
    pub fn new(context: Arc<Context>, words: [cl_uint; 4]) -> Result<Arc<Self>> {
        let [
            mb_block_type,
            subpixel_mode,
            sad_adjust_mode,
            search_path_type,
        ] = words;
        let descriptor = cl_motion_estimation_desc_intel {
            mb_block_type,
            subpixel_mode,
            sad_adjust_mode,
            search_path_type,
        };
        let valid = vectors_per_macroblock(mb_block_type).is_some()
            && matches!(
                subpixel_mode,
                CL_ME_SUBPIXEL_MODE_INTEGER_INTEL
                    | CL_ME_SUBPIXEL_MODE_HPEL_INTEL
                    | CL_ME_SUBPIXEL_MODE_QPEL_INTEL
            )
            && matches!(
                sad_adjust_mode,
                CL_ME_SAD_ADJUST_MODE_NONE_INTEL | CL_ME_SAD_ADJUST_MODE_HAAR_INTEL
            )
            && matches!(
                search_path_type,
                CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL
                    | CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL
                    | CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL
            );
        ensure!(
            valid,
            CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL,
            "{descriptor:?} has a value that is not defined"
        );
        Ok(Arc::new(Self {
            handle: Handle::default(),
            context,
            descriptor,
        }))
    }

    /// The descriptor as the kernel takes it.
    pub(super) fn words(&self) -> [cl_uint; 4] {
        let descriptor = self.descriptor;
        [
            descriptor.mb_block_type,
            descriptor.subpixel_mode,
            descriptor.sad_adjust_mode,
            descriptor.search_path_type,
        ]
    }
}
