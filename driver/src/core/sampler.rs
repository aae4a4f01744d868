//! Samplers.

use std::sync::Arc;

use cruller_program::clk;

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
    pub fn new(
        context: Arc<Context>,
        mode: SamplerMode,
        properties: Vec<cl_sampler_properties>,
    ) -> Result<Arc<Self>> {
        let addressing = match mode.addressing {
            CL_ADDRESS_NONE => clk::ADDRESS_NONE,
            CL_ADDRESS_CLAMP_TO_EDGE => clk::ADDRESS_CLAMP_TO_EDGE,
            CL_ADDRESS_CLAMP => clk::ADDRESS_CLAMP,
            CL_ADDRESS_REPEAT => clk::ADDRESS_REPEAT,
            CL_ADDRESS_MIRRORED_REPEAT => clk::ADDRESS_MIRRORED_REPEAT,
            other => bail!(CL_INVALID_VALUE, "{other:#x} is no addressing mode"),
        };
        let filter = match mode.filter {
            CL_FILTER_NEAREST => clk::FILTER_NEAREST,
            CL_FILTER_LINEAR => clk::FILTER_LINEAR,
            other => bail!(CL_INVALID_VALUE, "{other:#x} is no filter mode"),
        };
        let bits = u32::from(mode.normalized) | addressing | filter;
        Ok(Arc::new(Self {
            handle: Handle::default(),
            context,
            mode,
            properties,
            bits,
        }))
    }
}
