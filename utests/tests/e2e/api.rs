//! The OpenCL API, through the ICD loader. Outside suites cover the breadth; these tests hold what they leave out.

mod device;
mod events;
mod handles;
mod memory;
mod programs;
