//! End-to-end tests: diagnose.
