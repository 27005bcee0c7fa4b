//! What a kernel's argument is.
//!
//! Source: `.value_kind` in AMDGPUUsage, "Code Object V3 Kernel Argument Metadata Map".

use super::ImplicitArgument;

/// What a kernel's argument is, and so who gives its value.
///
/// ```
/// use amdgpu_target::abi::{ArgumentKind, ImplicitArgument};
///
/// let kind = ArgumentKind::from_name("hidden_grid_dims");
/// assert_eq!(kind, Some(ArgumentKind::Hidden(ImplicitArgument::GridDims)));
/// assert_eq!(ArgumentKind::from_name("pointer"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ArgumentKind {
    /// `by_value`: a number or a structure.
    ByValue,
    /// `global_buffer`: an address in GPU memory.
    GlobalBuffer,
    /// `dynamic_shared_pointer`: an offset in the LDS, within the part that a launch adds.
    DynamicSharedPointer,
    /// `sampler`: the address of one.
    Sampler,
    /// `image`: the address of its descriptor.
    Image,
    /// `pipe`: the address of an OpenCL pipe.
    Pipe,
    /// `queue`: the address of an OpenCL device queue.
    Queue,
    /// `hidden_none`: room that the kernel does not read.
    HiddenNone,
    /// One that the runtime gives.
    Hidden(ImplicitArgument),
}

impl ArgumentKind {
    /// Every one that this crate knows.
    pub fn all() -> impl Iterator<Item = ArgumentKind> + Clone {
        use ArgumentKind::*;
        const PLAIN: &[ArgumentKind] =
            &[ByValue, GlobalBuffer, DynamicSharedPointer, Sampler, Image, Pipe, Queue, HiddenNone];
        PLAIN.iter().copied().chain(ImplicitArgument::all().map(Hidden))
    }

    /// The one with exactly this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<ArgumentKind> {
        ArgumentKind::all().find(|kind| kind.name() == name)
    }

    /// Its `.value_kind` in a code object's metadata.
    pub const fn name(self) -> &'static str {
        match self {
            ArgumentKind::ByValue => "by_value",
            ArgumentKind::GlobalBuffer => "global_buffer",
            ArgumentKind::DynamicSharedPointer => "dynamic_shared_pointer",
            ArgumentKind::Sampler => "sampler",
            ArgumentKind::Image => "image",
            ArgumentKind::Pipe => "pipe",
            ArgumentKind::Queue => "queue",
            ArgumentKind::HiddenNone => "hidden_none",
            ArgumentKind::Hidden(argument) => argument.name(),
        }
    }
}

crate::by_name::shown_by_name!(ArgumentKind);
