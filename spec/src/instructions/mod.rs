//! Instruction formats, opcodes, types, compaction and restrictions.
