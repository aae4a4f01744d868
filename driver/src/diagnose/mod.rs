//! Explains a kernel with the help of the simulator.
