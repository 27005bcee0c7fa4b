//! `program`.
