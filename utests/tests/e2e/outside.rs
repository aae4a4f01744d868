//! End-to-end tests: outside.
