//! The binary interface.
