//! Code objects and the bundles that hold them, read in place from `&[u8]` at any alignment.
//!
//! | To | Use |
//! |---|---|
//! | find the device code in a program or library | [`bundles`], then [`Bundle::entries`] |
//! | choose what to load on a device, or learn why nothing fits | [`Bundle::select`] |
//! | list kernels with their registers, code and occupancy | [`CodeObject::kernels`] |
//! | list a kernel's arguments | [`Kernel::arguments`] |
//! | lay a code object out in GPU memory, and find its variables | [`CodeObject::image`] |
//! | find the function at a program counter | [`CodeObject::site`] |
//! | find code that was moved to `.kpack` archives | [`KpackReference::find`], then [`Kpack`] |
//! | turn `e_flags` into a target ID and back | [`ElfFlags`] |
//!
//! No size or count in a file is trusted. Every [`ObjectError`] has an offset and a cause, and
//! iterators give what lies before the damage first.

// Each group uses only itself and those before it.

// Bytes, and what can be wrong with them.
mod error;
pub(crate) mod limits;
mod name;
mod span;

// ELF, COFF and archives.
mod container;
mod flags;

mod bundle;

pub(crate) mod code;
mod kpack;

// The walk over a whole file, and the choice for a device.
mod advice;
mod find;
mod fit;
mod select;

pub use advice::Advice;
pub use bundle::compressed::{CompressedBundle, Compression};
pub use bundle::entry::{Content, Entry, EntryTarget, OffloadKind};
pub use bundle::plain::{Bundle, BundleFormat, Entries};
pub use code::arguments::{Argument, Arguments};
pub use code::file::CodeObject;
pub use code::image::{Image, Segment, Variable};
pub use code::kernel::{Kernel, MachineCode};
pub use code::kernels::Kernels;
pub use code::load_error::LoadError;
pub use code::metadata::{KernelMetadata, KernelRole};
pub use code::site::Site;
#[cfg(feature = "host")]
pub(crate) use container::coff::imported_libraries;
pub use error::{ObjectError, ObjectErrorKind};
pub use find::{Bundles, Found, bundles};
#[cfg(feature = "host")]
pub(crate) use find::{DEB_MAGIC, ar_member};
pub use fit::{Fit, KernelFlaw, Rejection};
pub use flags::{ElfFlags, ElfFlagsError};
pub use kpack::archive::{Kpack, KpackEntry};
pub use kpack::reference::KpackReference;
pub use name::Name;
pub use select::Selection;
