//! The OpenCL driver.

pub mod diagnose;
pub mod gpu;
pub mod printf;
