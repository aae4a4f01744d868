//! The GPU behind i915: discovery, buffers, batches and completion.
