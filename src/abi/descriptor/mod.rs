//! The 64-byte kernel descriptor of code objects from v3.

pub(super) mod field;

pub use field::DescriptorField;

use super::place::{Place, bytes_from, words_from};
use field::{ENTRY_OFFSET, PROPERTIES, RSRC1, RSRC2, RSRC3};

/// The 64 bytes that tell the command processor how to start a kernel: the data of a
/// `<kernel>.kd` symbol.
///
/// Any bytes can be read, and all of them are kept.
#[doc(alias = "kernel_descriptor_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KernelDescriptor {
    pub(super) words: [u32; 16],
}

impl KernelDescriptor {
    /// Its size in bytes, which is also the alignment that the GPU needs of it.
    pub const SIZE: usize = 64;

    /// Reads the bytes as they lie in a file or in GPU memory.
    #[inline]
    pub const fn from_bytes(bytes: &[u8; Self::SIZE]) -> Self {
        Self { words: words_from(bytes) }
    }

    /// The bytes as they lie in a file or in GPU memory.
    #[inline]
    pub const fn to_bytes(&self) -> [u8; Self::SIZE] {
        bytes_from(&self.words)
    }

    /// A field that lies in the same place wherever it exists.
    #[inline]
    const fn fixed(&self, field: DescriptorField) -> u32 {
        field.first_place().get(&self.words)
    }

    /// Writes such a field.
    #[inline]
    pub(super) const fn store(&mut self, field: DescriptorField, value: u32) {
        field.first_place().set(&mut self.words, value);
    }

    /// Bytes of LDS for a workgroup, without what a dispatch adds.
    #[doc(alias = "group_segment_fixed_size")]
    #[inline]
    pub const fn lds_bytes(&self) -> u32 {
        self.fixed(DescriptorField::GroupSegmentFixedSize)
    }

    /// Bytes of scratch memory for a work-item, without a dynamic stack.
    #[doc(alias = "private_segment_fixed_size")]
    #[inline]
    pub const fn scratch_bytes(&self) -> u32 {
        self.fixed(DescriptorField::PrivateSegmentFixedSize)
    }

    /// Bytes of kernel arguments, or 0 if the descriptor does not say.
    #[doc(alias = "kernarg_size")]
    #[inline]
    pub const fn kernarg_bytes(&self) -> u32 {
        self.fixed(DescriptorField::KernargSize)
    }

    /// Whether the kernel needs more scratch memory than [`scratch_bytes`](Self::scratch_bytes),
    /// by an amount that the compiler could not know.
    #[inline]
    pub const fn uses_dynamic_stack(&self) -> bool {
        self.fixed(DescriptorField::UsesDynamicStack) != 0
    }

    /// The kernel's first instruction's address less the descriptor's. It is 0 until the code
    /// object is linked.
    #[doc(alias = "kernel_code_entry_byte_offset")]
    #[inline]
    pub const fn entry_offset(&self) -> i64 {
        ENTRY_OFFSET.get_wide(&self.words) as i64
    }

    /// The value for the `COMPUTE_PGM_RSRC1` register.
    #[inline]
    pub const fn compute_pgm_rsrc1(&self) -> u32 {
        const { Place::bytes(RSRC1, 4) }.get(&self.words)
    }

    /// The value for the `COMPUTE_PGM_RSRC2` register, without the LDS size.
    #[inline]
    pub const fn compute_pgm_rsrc2(&self) -> u32 {
        const { Place::bytes(RSRC2, 4) }.get(&self.words)
    }

    /// The value for the `COMPUTE_PGM_RSRC3` register.
    #[inline]
    pub const fn compute_pgm_rsrc3(&self) -> u32 {
        const { Place::bytes(RSRC3, 4) }.get(&self.words)
    }

    /// The bits that enable user SGPRs, wave32 and a dynamic stack.
    #[inline]
    pub const fn kernel_code_properties(&self) -> u16 {
        const { Place::bytes(PROPERTIES, 2) }.get(&self.words) as u16
    }
}
