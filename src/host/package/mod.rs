//! Finds the files of GPU code in folders and wheels.

pub(super) mod files;
mod folder;
mod limits;
mod parallel;
mod source;
mod zip;
