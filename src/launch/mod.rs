//! From a loaded kernel to the values that start it. Nothing here touches a device.
//!
//! | Step | Use |
//! |---|---|
//! | Put the code object in GPU memory | [`Image::load`](crate::object::Image::load) |
//! | Check a kernel against the device, once | [`Launcher::new`], with what the [`Runtime`] has |
//! | Write its own arguments | [`Kernel::write_arguments`](crate::object::Kernel::write_arguments), or at [their offsets](crate::object::Kernel::arguments) |
//! | Write the hidden ones, and get the AQL packet | [`Launcher::dispatch`], for a [`Dispatch`] |
//! | Or start it by writing registers | [`Launcher::registers`], with [`Scratch`] memory |
//! | Find a fault's function | [`CodeObject::site`](crate::object::CodeObject::site) |

mod error;

mod dispatch;
mod runtime;

mod arguments;
mod hidden;
mod packet;
mod scratch;

mod launcher;
mod registers;

pub use dispatch::{Dispatch, FenceScope};
pub use error::LaunchError;
pub use launcher::Launcher;
pub use packet::Packet;
pub use registers::ComputeRegisters;
pub use runtime::Runtime;
pub use scratch::{Chip, Scratch};
