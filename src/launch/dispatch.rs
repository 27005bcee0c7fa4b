//! What differs from one launch of a kernel to the next.

use crate::bits::Field;

// From `hsa_packet_header_t`, and the field `setup` that follows it, in ROCr's `hsa.h`.
const KERNEL_DISPATCH: u32 = 2;
const BARRIER: Field = Field::bit(8);
const ACQUIRE: Field = Field::bits(10, 9);
const RELEASE: Field = Field::bits(12, 11);
pub(super) const DIMENSIONS: Field = Field::bits(31, 16);

/// How far a launch's fence makes memory agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[doc(alias = "hsa_fence_scope_t")]
#[non_exhaustive]
pub enum FenceScope {
    /// No fence.
    None = 0,
    /// Within the GPU.
    Agent = 1,
    /// With the host and other devices.
    System = 2,
}

/// One launch's grid, and its other settings.
///
/// By default it adds no LDS, signals nothing, waits for the packets before it in its queue, and has
/// fences of the whole system before and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Dispatch {
    pub(super) grid: [u32; 3],
    pub(super) workgroup: [u32; 3],
    pub(super) global_offset: [u64; 3],
    pub(super) dynamic_lds: u32,
    pub(super) completion_signal: u64,
    /// The packet's, which has the barrier, the fences and the count of dimensions.
    pub(super) first_word: u32,
}

impl Dispatch {
    /// A grid of one, two or three dimensions. Both sizes count work-items, so for HIP's `<<<blocks,
    /// threads>>>` the grid is their product.
    #[inline]
    pub const fn new<const N: usize>(grid: [u32; N], workgroup: [u32; N]) -> Dispatch {
        const { assert!(matches!(N, 1..=3), "a grid has 1 to 3 dimensions") };
        const fn padded<const N: usize>(sizes: [u32; N]) -> [u32; 3] {
            [sizes[0], if N > 1 { sizes[1] } else { 1 }, if N > 2 { sizes[2] } else { 1 }]
        }
        Dispatch {
            grid: padded(grid),
            workgroup: padded(workgroup),
            global_offset: [0; 3],
            dynamic_lds: 0,
            completion_signal: 0,
            first_word: DIMENSIONS.set(BARRIER.set(KERNEL_DISPATCH, 1), N as u32),
        }
        .with_fences(FenceScope::System, FenceScope::System)
    }

    /// Adds this many bytes to each workgroup's LDS, after the kernel's own.
    pub const fn with_dynamic_lds(self, bytes: u32) -> Dispatch {
        Dispatch { dynamic_lds: bytes, ..self }
    }

    /// Gives OpenCL's first global ID along X, Y and Z.
    pub const fn with_global_offset(self, global_offset: [u64; 3]) -> Dispatch {
        Dispatch { global_offset, ..self }
    }

    /// Has the signal with this handle count down when the kernel ends.
    pub const fn with_completion_signal(self, handle: u64) -> Dispatch {
        Dispatch { completion_signal: handle, ..self }
    }

    /// Lets it start before the packets ahead of it have finished.
    pub const fn without_barrier(self) -> Dispatch {
        Dispatch { first_word: BARRIER.set(self.first_word, 0), ..self }
    }

    /// Sets the fences before it starts and after it ends.
    pub const fn with_fences(self, acquire: FenceScope, release: FenceScope) -> Dispatch {
        let first_word = RELEASE.set(ACQUIRE.set(self.first_word, acquire as u32), release as u32);
        Dispatch { first_word, ..self }
    }
}
