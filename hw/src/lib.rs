//! Platforms, batch commands, state and message descriptors, expanded from the tables.
