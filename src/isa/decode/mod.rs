//! Finding instructions in machine code.
