//! End-to-end tests: math.
