//! Dispatch slots, info queries and extensions.
