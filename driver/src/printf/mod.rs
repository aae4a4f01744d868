//! Turns the records that kernels write into text.
