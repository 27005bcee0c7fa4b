//! Immediate operands.
