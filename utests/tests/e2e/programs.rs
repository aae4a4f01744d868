//! End-to-end tests: programs.
