//! The overload tables of the builtin library.
