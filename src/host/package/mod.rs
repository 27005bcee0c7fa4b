//! Finds the files of GPU code in folders, wheels and other archives.

mod archive;
pub(super) mod assembly;
pub(super) mod files;
mod folder;
mod format;
mod limits;
mod member;
mod parallel;
mod parts;
mod progress;
mod promise;
mod source;
mod tar;
mod zip;

pub(super) use parallel::Met;
