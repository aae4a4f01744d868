//! The simulated GPU, and the simulated i915 in front of it.
