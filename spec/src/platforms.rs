//! The parts, their features and their workarounds.
