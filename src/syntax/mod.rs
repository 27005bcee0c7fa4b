//! Assembler text: tokens, numbers and named fields.
