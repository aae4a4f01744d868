//! Gen instructions: encode, decode, compact, validate, assemble and print.
