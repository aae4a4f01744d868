//! The structures and constants of Linux's i915 interface.
