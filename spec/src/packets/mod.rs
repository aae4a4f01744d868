//! Batch commands, state and message descriptors.
