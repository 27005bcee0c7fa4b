//! `builtin`.
