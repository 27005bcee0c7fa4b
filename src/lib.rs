//! AMD GPU targets, instructions and code objects, without linking LLVM or copying its tables.
//!
//! The core is `no_std`, never allocates or panics, and works in `const`. It reaches from a processor's name
//! to the packet that launches a kernel. The [features](#cargo-features) that verify or assemble code need an
//! allocator, and those that open files need `std`. Search these docs for the name of an LLVM function to
//! find what answers it here. The manual, with an example for each task, starts at `docs/README.md`.
//!
//! ```
//! use amdgpu_target::{Subtarget, TargetId, Waitcnt};
//!
//! let device = TargetId::parse("gfx90a:sramecc+:xnack-")?;
//! TargetId::parse("gfx90a")?.runs_on(device)?;
//!
//! let subtarget = Subtarget::new(device).unwrap();
//! assert_eq!(subtarget.waves_with_vgprs(84), 5);
//! assert_eq!(subtarget.waitcnt().unwrap().encode(Waitcnt::NONE.with_lgkmcnt(0)), 0xc07f);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | Question | Start at |
//! |---|---|
//! | What is this processor, and what has it? | [`Gpu`], [`FeatureMap`], [`Subtarget`] |
//! | Does this code run on that device? | [`TargetId::runs_on`], `object` for bytes in memory, and `host` for files |
//! | Is this list of targets right? | [`TargetList`] |
//! | How many waves fit? | [`Subtarget::occupancy`] |
//! | Which instructions wait for these loads? | [`operand::PortableWait`] |
//! | How is this wait or operand encoded? | [`WaitcntLayout`], [`operand`], [`batch`] |
//! | What goes in the kernel descriptor? | [`abi`] |
//! | How is this kernel loaded and started? | `object`, then `launch` |
//! | What is this OpenCL symbol? | [`opencl`] |
//! | What is this instruction or register, and how is it encoded? | `isa` |
//! | Does this code lack a wait or an `s_nop`? | `analysis` |
//! | What does this kernel use, and what changed in it? | `summary` |
//! | How does this code get its waits, and become a file that loads? | `assemble` |
//!
//! # Cargo features
//!
//! None is on by default. Only `analysis`, `assemble`, `host` and `cli` link an allocator, and only
//! the last two link `std`.
//!
//! | Feature | Adds |
//! |---|---|
//! | `object` | The modules that read code objects and offload bundles, load them and launch their kernels |
//! | `isa` | The module of registers, instruction tables, the decoder and the disassembler |
//! | `encode` | The encoder in that module, from values or from text. It enables `isa` |
//! | `analysis` | The module that follows control flow and verifies code. It enables `encode` |
//! | `assemble` | The modules that make code objects, and that sum up and compare their kernels. It enables `object` and `analysis` |
//! | `host` | The module that opens files and archives, and finds this machine's GPUs. It enables `assemble` |
//! | `serde`, `defmt` | Their traits, by name rather than by table index. What is stored opens in every later release |
//! | `cli` | The `amdgpu-target` program |

#![cfg_attr(not(feature = "cli"), no_std)]
#![warn(missing_docs, unreachable_pub, unnameable_types)]
#![warn(clippy::missing_errors_doc, clippy::return_self_not_must_use)]

#[cfg(feature = "analysis")]
extern crate alloc;
#[cfg(feature = "host")]
extern crate std;

#[macro_use]
mod constant;

mod bits;
mod by_name;
mod syntax;
mod table;

mod answer;
mod feature;
mod gpu;
mod subtarget;
mod target_id;
mod wait;

pub mod abi;
#[cfg(feature = "analysis")]
pub mod analysis;
#[cfg(feature = "assemble")]
pub mod assemble;
pub mod batch;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "host")]
pub mod host;
#[cfg(feature = "isa")]
pub mod isa;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod job;
#[cfg(feature = "object")]
pub mod launch;
#[cfg(feature = "object")]
pub mod object;
pub mod opencl;
pub mod operand;
#[cfg(feature = "assemble")]
pub mod summary;

pub use answer::*;
pub use feature::*;
pub use gpu::*;
pub use subtarget::*;
pub use target_id::*;
pub use wait::*;

#[cfg(all(doctest, feature = "host"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library/targets.md")]
#[doc = include_str!("../docs/library/waits.md")]
#[doc = include_str!("../docs/library/instructions.md")]
#[doc = include_str!("../docs/library/binaries.md")]
#[doc = include_str!("../docs/library/launching.md")]
#[doc = include_str!("../docs/library/jit.md")]
struct Manual;
