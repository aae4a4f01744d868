//! The types and constants of the OpenCL API, from `isa/api/`.

use crate::core::{
    Accelerator, Context, Device, Event, HostPointer, Kernel, Memory, Platform, Program, Queue,
    Sampler,
};
use crate::handle::{Handle, Object, Raw};

cruller_gen_macros::api_tables!(types);

/// The name of an error code, such as `CL_INVALID_VALUE`.
pub fn error_name(code: cl_int) -> &'static str {
    ERROR_NAMES
        .iter()
        .find(|(known, _)| *known == code)
        .map_or("an unknown error", |(_, name)| name)
}
