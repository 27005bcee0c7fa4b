//! `amd_kernel_code_t`, the 256-byte header that comes before each kernel in a v2 code object.

mod field;

pub use field::KernelCodeField;

use super::descriptor::field::{ENTRY_OFFSET, PROPERTIES, RSRC1, RSRC2};
use super::place::{Place, bytes_from, words_from};
use super::{DescriptorField, KernelDescriptor};
use crate::{Generation, Subtarget, WaveSize, WorkgroupMode};
use field::Extent;

/// The header that starts a kernel in a v2 code object, and in Mesa's compute kernels.
///
/// Any bytes can be read, and all of them are kept.
///
/// ```
/// use amdgpu_target::abi::{KernelCode, KernelCodeField};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let header = KernelCode::new(&Subtarget::new(TargetId::new(Gpu::GFX803)).unwrap());
/// assert_eq!(header.entry_offset(), 256);
/// assert_eq!(header.with_field(KernelCodeField::WorkitemVgprCount, 24).unwrap().vgprs(), 24);
/// assert_eq!(header.with_field(KernelCodeField::Priority, 4), None);
/// ```
#[doc(alias = "amd_kernel_code_t")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KernelCode {
    words: [u32; 64],
}

impl KernelCode {
    /// Its size in bytes.
    pub const SIZE: usize = 256;

    /// The header of an empty `.amd_kernel_code_t` block, for code that follows it directly.
    ///
    /// From gfx10, LLVM 22 also sets every bit of `COMPUTE_PGM_RSRC2`, by sign-extending the top
    /// bit of `COMPUTE_PGM_RSRC1`. Here that register is 0 on every processor.
    #[doc(alias = "initDefaultAMDKernelCodeT")]
    #[inline]
    pub const fn new(subtarget: &Subtarget) -> Self {
        use KernelCodeField::*;

        let mut header = const {
            let mut header = Self { words: [0; 64] };
            header.store(AmdCodeVersionMajor, 1);
            header.store(AmdCodeVersionMinor, 2);
            header.store(AmdMachineKind, 1);
            header.store(KernelCodeEntryByteOffset, Self::SIZE as u64);
            header.store(KernargSegmentAlignment, 4);
            header.store(GroupSegmentAlignment, 4);
            header.store(PrivateSegmentAlignment, 4);
            header.store(CallConvention, u32::MAX as u64);
            header
        };
        let version = subtarget.isa_version();
        header.store(AmdMachineVersionMajor, version.major as u64);
        header.store(AmdMachineVersionMinor, version.minor as u64);
        header.store(AmdMachineVersionStepping, version.stepping as u64);
        let wave32 = matches!(subtarget.wave_size(), WaveSize::Wave32);
        header.store(WavefrontSize, if wave32 { 5 } else { 6 });
        header.store(EnableWavefrontSize32, wave32 as u64);
        if subtarget.generation().at_least(Generation::Gfx10) {
            header.store(
                EnableWgpMode,
                matches!(subtarget.workgroup_mode(), WorkgroupMode::Wgp) as u64,
            );
            header.store(EnableMemOrdered, 1);
            header.store(EnableFwdProgress, 1);
        }
        header
    }

    /// Reads the bytes as they lie in a file.
    #[inline]
    pub const fn from_bytes(bytes: &[u8; Self::SIZE]) -> Self {
        Self { words: words_from(bytes) }
    }

    /// The bytes as they lie in a file.
    #[inline]
    pub const fn to_bytes(&self) -> [u8; Self::SIZE] {
        bytes_from(&self.words)
    }

    /// A field's bits. A signed field is not sign-extended.
    #[inline]
    pub const fn field(&self, field: KernelCodeField) -> u64 {
        match field.row() {
            Extent::Narrow(place) => place.get(&self.words) as u64,
            Extent::Wide(place) => place.get_wide(&self.words),
        }
    }

    /// The header with one field replaced, or `None` if `value` does not fit in it.
    #[inline]
    pub const fn with_field(mut self, field: KernelCodeField, value: u64) -> Option<Self> {
        self.store(field, value);
        if self.field(field) == value { Some(self) } else { None }
    }

    #[inline]
    const fn store(&mut self, field: KernelCodeField, value: u64) {
        match field.row() {
            Extent::Narrow(place) => place.set(&mut self.words, value as u32),
            Extent::Wide(place) => place.set_wide(&mut self.words, value),
        }
    }

    /// The VGPRs that a work-item uses.
    #[inline]
    pub const fn vgprs(&self) -> u16 {
        self.field(KernelCodeField::WorkitemVgprCount) as u16
    }

    /// The SGPRs that a wave uses, with VCC, flat scratch and the XNACK mask.
    #[inline]
    pub const fn sgprs(&self) -> u16 {
        self.field(KernelCodeField::WavefrontSgprCount) as u16
    }

    /// Bytes of LDS for a workgroup, without what a dispatch adds.
    #[inline]
    pub const fn lds_bytes(&self) -> u32 {
        self.field(KernelCodeField::WorkgroupGroupSegmentByteSize) as u32
    }

    /// Bytes of scratch memory for a work-item, without a dynamic stack.
    #[inline]
    pub const fn scratch_bytes(&self) -> u32 {
        self.field(KernelCodeField::WorkitemPrivateSegmentByteSize) as u32
    }

    /// Bytes of kernel arguments.
    #[inline]
    pub const fn kernarg_bytes(&self) -> u64 {
        self.field(KernelCodeField::KernargSegmentByteSize)
    }

    /// The kernel's first instruction's address less the header's.
    #[inline]
    pub const fn entry_offset(&self) -> i64 {
        self.field(KernelCodeField::KernelCodeEntryByteOffset) as i64
    }

    /// The same settings as a kernel descriptor, so that one piece of code can read both.
    ///
    /// What a descriptor cannot say is left out: the exact register counts, the grid workgroup
    /// count SGPRs, and a size of arguments past 32 bits, which becomes 0, "not stated".
    pub const fn to_descriptor(&self) -> KernelDescriptor {
        const REGISTERS: Place = Place::bytes(RSRC1, 4);
        const USER_SGPRS: Place = Place::bits(PROPERTIES, 6, 0);
        const WAVE32: Place = DescriptorField::EnableWavefrontSize32.first_place();
        const { assert!(RSRC2 == RSRC1 + 4) };

        let mut words = [0; 16];
        ENTRY_OFFSET.set_wide(&mut words, ENTRY_OFFSET.get_wide(&self.words));
        REGISTERS.set_wide(&mut words, REGISTERS.get_wide(&self.words));
        USER_SGPRS.set(&mut words, USER_SGPRS.get(&self.words));
        WAVE32.set(&mut words, WAVE32.get(&self.words));

        let kernarg_bytes = match self.kernarg_bytes() {
            bytes @ ..=0xffff_ffff => bytes as u32,
            _ => 0,
        };
        let dynamic_stack = self.field(KernelCodeField::IsDynamicCallstack) as u32;
        let mut descriptor = KernelDescriptor { words };
        descriptor.store(DescriptorField::GroupSegmentFixedSize, self.lds_bytes());
        descriptor.store(DescriptorField::PrivateSegmentFixedSize, self.scratch_bytes());
        descriptor.store(DescriptorField::KernargSize, kernarg_bytes);
        descriptor.store(DescriptorField::UsesDynamicStack, dynamic_stack);
        descriptor
    }
}

// Serde has no arrays past 32 items, so the words travel as four rows of 16.
#[cfg(feature = "serde")]
mod rows {
    use super::KernelCode;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    impl Serialize for KernelCode {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let mut rows = [[0; 16]; 4];
            rows.as_flattened_mut().copy_from_slice(&self.words);
            rows.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for KernelCode {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let mut words = [0; 64];
            words.copy_from_slice(<[[u32; 16]; 4]>::deserialize(deserializer)?.as_flattened());
            Ok(Self { words })
        }
    }
}
