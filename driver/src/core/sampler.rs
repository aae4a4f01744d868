//! Samplers.

use std::sync::Arc;

use super::Context;
use crate::Result;
use crate::cl::*;
use crate::handle::Handle;

pub struct Sampler {
    pub(crate) handle: Handle,
    pub context: Arc<Context>,
    pub mode: SamplerMode,
    /// The list that it was created with.
    pub properties: Vec<cl_sampler_properties>,
    /// The mode as the `CLK_*` bits of OpenCL C.
    pub(super) bits: u32,
}

#[derive(Clone, Copy)]
pub struct SamplerMode {
    pub normalized: bool,
    pub addressing: cl_addressing_mode,
    pub filter: cl_filter_mode,
}

impl Sampler {
    pub fn new(context: Arc<Context>, mode: SamplerMode, properties: Vec<cl_sampler_properties>) -> Result<Arc<Self>> {
        let addressing = match mode.addressing {
            CL_ADDRESS_NONE => 0,
            CL_ADDRESS_CLAMP_TO_EDGE => 2,
            CL_ADDRESS_CLAMP => 4,
            CL_ADDRESS_REPEAT => 6,
            CL_ADDRESS_MIRRORED_REPEAT => 8,
            other => bail!(CL_INVALID_VALUE, "{other:#x} is no addressing mode"),
        };
        let filter = match mode.filter {
            CL_FILTER_NEAREST => 0x10,
            CL_FILTER_LINEAR => 0x20,
            other => bail!(CL_INVALID_VALUE, "{other:#x} is no filter mode"),
        };
        let bits = u32::from(mode.normalized) | addressing | filter;
        Ok(Arc::new(Self { handle: Handle::default(), context, mode, properties, bits }))
    }
}
