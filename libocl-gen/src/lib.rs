//! Expands the overload tables into the builtin library.
