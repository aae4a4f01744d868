//! Samplers.

use super::prelude::*;

pub(super) fn create_sampler(
    context: Arc<Context>,
    normalized: cl_bool,
    addressing: cl_addressing_mode,
    filter: cl_filter_mode,
) -> Result<cl_sampler> {
    Ok(Sampler::new(context, mode(normalized, addressing, filter)?, Vec::new())?.retain())
}

pub(super) fn create_sampler_with_properties(
    context: Arc<Context>,
    properties: Properties<cl_sampler_properties>,
) -> Result<cl_sampler> {
    let names = [
        CL_SAMPLER_NORMALIZED_COORDS,
        CL_SAMPLER_ADDRESSING_MODE,
        CL_SAMPLER_FILTER_MODE,
    ];
    let values = properties.take(names.map(Into::into), CL_INVALID_VALUE)?;
    let [normalized, addressing, filter] =
        values.map(|value| value.map(|value| value.try_into().unwrap_or(u32::MAX)));
    let mode = mode(
        normalized.unwrap_or(CL_TRUE),
        addressing.unwrap_or(CL_ADDRESS_CLAMP),
        filter.unwrap_or(CL_FILTER_NEAREST),
    )?;
    Ok(Sampler::new(context, mode, properties.0)?.retain())
}

fn mode(
    normalized: cl_bool,
    addressing: cl_addressing_mode,
    filter: cl_filter_mode,
) -> Result<SamplerMode> {
    ensure!(
        normalized <= CL_TRUE,
        CL_INVALID_VALUE,
        "`normalized_coords` is no boolean"
    );
    Ok(SamplerMode {
        normalized: normalized == CL_TRUE,
        addressing,
        filter,
    })
}
