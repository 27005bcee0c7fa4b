//! Changes to a finished code object: it is taken apart, edited, mended and written again.

mod editor;
mod error;
mod finish;
mod fix;
mod free;
mod growth;
mod routines;

pub use editor::{Edited, Editor};
pub use error::{EditError, FixError};
pub use fix::{Fixed, fix};
pub use free::FreeRegisters;
pub use growth::{Allocation, Growth};
