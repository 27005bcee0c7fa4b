//! Wait instructions as assembler text.
