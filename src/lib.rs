//! Everything about an AMD GPU target, exact against LLVM, with no allocator and in `const`.

#![no_std]
#![warn(missing_docs, unreachable_pub)]

mod bits;
mod by_name;
mod syntax;
mod table;

mod feature;
mod gpu;
mod subtarget;
mod target_id;
mod wait;

pub mod abi;
pub mod batch;
#[cfg(feature = "isa")]
pub mod isa;
#[cfg(feature = "object")]
pub mod object;
pub mod opencl;
pub mod operand;

pub use feature::*;
pub use gpu::*;
pub use subtarget::*;
pub use target_id::*;
pub use wait::*;
