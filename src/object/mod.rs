//! Code objects and the bundles that hold them, read in place from `&[u8]` at any alignment.
//!
//! | To | Use |
//! |---|---|
//! | find the device code in a program or library | [`bundles`], then [`Bundle::entries`] |
//! | choose what to load on a device, or learn why nothing fits | [`Bundle::select`] |
//! | list kernels with their registers, code and occupancy | [`CodeObject::kernels`] |
//! | turn `e_flags` into a target ID and back | [`ElfFlags`] |
//!
//! No size or count in a file is trusted. Every [`ObjectError`] has an offset and a cause, and
//! iterators give what lies before the damage first.

mod bundle;
mod code;
mod elf;
mod error;
mod file;
mod flags;
mod name;
mod select;
mod span;

pub use bundle::{
    Bundle, BundleFormat, CompressedBundle, Compression, Content, Entries, Entry, EntryTarget,
    OffloadKind,
};
pub use code::{CodeObject, Kernel, KernelMetadata, Kernels, MachineCode};
pub use error::{ObjectError, ObjectErrorKind};
pub use file::{Bundles, Found, bundles};
pub use flags::{ElfFlags, ElfFlagsError};
pub use name::Name;
pub use select::{Fit, Rejection, Selection};
