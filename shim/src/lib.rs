//! A preloaded library that offers the simulator as a render node.
