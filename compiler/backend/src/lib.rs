//! The compiler's back end: from Cruller's IR to Gen machine code.
