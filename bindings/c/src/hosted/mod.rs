//! What needs an operating system and an allocator.

mod cause;
mod doctor;
mod files;
mod verify;

pub use files::select;
