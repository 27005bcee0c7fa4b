//! What needs an operating system and an allocator.

mod cause;
mod devices;
mod doctor;
mod files;
mod fix;
mod source;
mod verify;

pub use files::select;
