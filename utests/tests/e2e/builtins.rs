//! End-to-end tests: builtins.
