//! What only the runtime knows, and stays the same from one launch to the next.

use crate::abi::ImplicitArgument::{self, *};

/// The hidden arguments that do not follow from a launch's grid.
pub(super) const GIVEN: [ImplicitArgument; 9] = [
    PrintfBuffer,
    HostcallBuffer,
    MultigridSyncArg,
    HeapV1,
    DefaultQueue,
    CompletionAction,
    PrivateBase,
    SharedBase,
    QueuePtr,
];

/// What a runtime has for its kernels: pointers for their hidden arguments, and a size for their stacks.
///
/// A kernel that needs something which is not given here is refused. A compiler lists each pointer
/// that it could not prove unused, so where you know that a kernel has no use for one, give 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Runtime {
    /// In the order of [`GIVEN`].
    pub(super) values: [Option<u64>; GIVEN.len()],
    pub(super) stack_bytes: Option<u32>,
    pub(super) lays_out_arguments: bool,
}

impl Runtime {
    /// It has nothing, which is enough for most optimised kernels.
    pub const fn new() -> Runtime {
        Runtime { values: [None; _], stack_bytes: None, lays_out_arguments: false }
    }

    /// Gives a hidden argument that is a pointer, or the high half of an aperture's address. The others
    /// always come from the [`Dispatch`](super::Dispatch), and a value given here is not used.
    pub const fn with(mut self, argument: ImplicitArgument, value: u64) -> Runtime {
        let mut index = 0;
        while index < GIVEN.len() {
            if GIVEN[index] as u8 == argument as u8 {
                self.values[index] = Some(value);
            }
            index += 1;
        }
        self
    }

    /// Gives each work-item this much more scratch memory, if its kernel's stack has no known size.
    pub const fn with_stack(self, bytes: u32) -> Runtime {
        Runtime { stack_bytes: Some(bytes), ..self }
    }

    /// Takes kernels that have no metadata, as a JIT's may not. The caller writes their whole argument block.
    pub const fn without_metadata(self) -> Runtime {
        Runtime { lays_out_arguments: true, ..self }
    }
}
