//! Compiled programs: their ELF format, and how the compiler process is asked for one.
