//! What a compiler, an assembler and a loader must agree on.

mod address_space;
mod descriptor;
mod kernel_code;
mod named;
mod place;
mod version;

pub use address_space::{AddressSpace, ApertureTest, PointerOrigin};
pub use descriptor::{DescriptorField, KernelDescriptor};
pub use kernel_code::{KernelCode, KernelCodeField};
pub use version::CodeObjectVersion;
