//! `select`.
