//! End-to-end tests: hardware.
