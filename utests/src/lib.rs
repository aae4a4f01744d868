//! End-to-end tests through the OpenCL API.
