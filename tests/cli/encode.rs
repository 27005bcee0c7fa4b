//! `encode`.
