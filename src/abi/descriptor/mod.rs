//! The 64-byte kernel descriptor of code objects from v3.

mod builder;
mod directive;
mod error;
pub(super) mod field;
mod flaw;
mod initial;
mod inputs;
mod scope;

pub use builder::KernelDescriptorBuilder;
pub use directive::Directive;
pub use error::DescriptorError;
pub use field::DescriptorField;
pub use flaw::DescriptorFlaw;
pub use initial::{InitialRegister, InitialRegisters, KernelInput};
pub use inputs::{Dimensions, UserSgprs};

use super::place::{Place, bytes_from, words_from};
use crate::{Generation, Subtarget, WaveSize};
use field::{ENTRY_OFFSET, PROPERTIES, RSRC1, RSRC2, RSRC3};

/// The first AGPR's place in the register file is a multiple of this.
const ACCUM_STEP: u16 = 4;

/// The registers that a descriptor's field stands for. It holds the number of blocks less one, in at
/// most 6 bits.
#[inline]
const fn registers_in(field: u32, block: u16) -> u16 {
    (field as u16).wrapping_add(1).wrapping_mul(block)
}

/// The 64 bytes that tell the command processor how to start a kernel: the data of a
/// `<kernel>.kd` symbol.
///
/// Any bytes can be read, and all of them are kept. [`builder`](Self::builder) makes new ones.
///
/// ```
/// use amdgpu_target::abi::{DescriptorField, KernelDescriptor};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let mut bytes = [0; KernelDescriptor::SIZE];
/// bytes[48] = 5;
/// let descriptor = KernelDescriptor::from_bytes(&bytes);
///
/// let gfx90a = Subtarget::new(TargetId::new(Gpu::GFX90A)).unwrap();
/// assert_eq!(descriptor.vgprs(&gfx90a), 48);
/// assert_eq!(descriptor.field(&gfx90a, DescriptorField::TgSplit), Some(0));
/// assert_eq!(descriptor.field(&gfx90a, DescriptorField::WgpMode), None);
/// ```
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

    /// Starts a descriptor with the assembler's defaults for `subtarget`.
    #[inline]
    pub const fn builder(subtarget: &Subtarget) -> KernelDescriptorBuilder {
        KernelDescriptorBuilder::new(subtarget)
    }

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

    /// A field as it stands, or `None` if the processor lacks it.
    #[inline]
    pub const fn field(&self, subtarget: &Subtarget, field: DescriptorField) -> Option<u32> {
        match field.place(subtarget) {
            Some(place) => Some(place.get(&self.words)),
            None => None,
        }
    }

    /// The descriptor with one field replaced, which also reaches those that no directive sets.
    ///
    /// Whether the field agrees with the others is not checked.
    ///
    /// # Errors
    ///
    /// The processor has no such field, or `value` does not fit it.
    #[inline]
    pub const fn with_field(
        mut self,
        subtarget: &Subtarget,
        field: DescriptorField,
        value: u32,
    ) -> Result<Self, DescriptorError> {
        match field.place(subtarget) {
            None => Err(DescriptorError::NoSuchField(field)),
            Some(place) if value > place.bits.max() => {
                Err(DescriptorError::FieldOverflow { field, value, max: place.bits.max() })
            }
            Some(place) => {
                place.set(&mut self.words, value);
                Ok(self)
            }
        }
    }

    /// The lanes in each of the kernel's waves. A processor that has only one size has that, whatever
    /// the descriptor says.
    #[inline]
    pub const fn wave_size(&self, subtarget: &Subtarget) -> WaveSize {
        let stated = self.stated_wave_size();
        if subtarget.gpu().supports_wave_size(stated) { stated } else { subtarget.wave_size() }
    }

    #[inline]
    pub(crate) const fn stated_wave_size(&self) -> WaveSize {
        match self.fixed(DescriptorField::EnableWavefrontSize32) {
            0 => WaveSize::Wave64,
            _ => WaveSize::Wave32,
        }
    }

    /// The VGPRs that the descriptor asks for, AGPRs included: the kernel's count rounded up to a
    /// block. The descriptor's wave size sets the block's size, if the processor has that one.
    #[inline]
    pub const fn vgprs(&self, subtarget: &Subtarget) -> u16 {
        let block = match subtarget.with_wave_size(self.stated_wave_size()) {
            Some(resized) => resized.vgpr_encoding_granule(),
            None => subtarget.vgpr_encoding_granule(),
        };
        registers_in(self.fixed(DescriptorField::GranulatedWorkitemVgprCount), block)
    }

    /// The SGPRs that the descriptor asks for, with VCC, flat scratch and the XNACK mask, rounded
    /// up to a block. `None` from gfx10, where every wave gets them all.
    #[inline]
    pub const fn sgprs(&self, subtarget: &Subtarget) -> Option<u16> {
        if subtarget.generation().at_least(Generation::Gfx10) {
            return None;
        }
        let blocks = self.fixed(DescriptorField::GranulatedWavefrontSgprCount);
        Some(registers_in(blocks, subtarget.sgpr_encoding_granule()))
    }

    /// How many of the [`vgprs`](Self::vgprs) come before the first AGPR. `None` unless the two
    /// share a register file, as on gfx90a.
    #[inline]
    pub const fn accum_offset(&self, subtarget: &Subtarget) -> Option<u16> {
        match self.field(subtarget, DescriptorField::AccumOffset) {
            Some(steps) => Some(registers_in(steps, ACCUM_STEP)),
            None => None,
        }
    }

    /// What the command processor puts in the first SGPRs.
    #[inline]
    pub const fn user_sgprs(&self) -> UserSgprs {
        UserSgprs::from_bits_truncate(self.kernel_code_properties())
    }

    /// Reads a field that lies in the same place on every processor that has it.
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
