//! `scan`: what each kernel's machine code is made of.

pub(super) mod figures;
pub(super) mod loops;
pub(super) mod parts;
pub(super) mod steps;
mod twins;
pub(super) mod walk;
