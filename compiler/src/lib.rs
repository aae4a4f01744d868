//! The compiler's front end and process: from OpenCL C to Cruller's IR.
