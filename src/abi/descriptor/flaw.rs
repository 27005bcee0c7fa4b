//! What is wrong with a descriptor that was read, and not built.
//!
//! Source: AMDGPUUsage, "Code Object V3 Kernel Descriptor".

use core::fmt;

use super::field::ENTRY_OFFSET;
use super::scope::layout_is_known;
use super::{DescriptorField, KernelDescriptor};
use crate::constant::or;
use crate::{Subtarget, WaveSize};

/// Something in a [`KernelDescriptor`] that breaks a rule of the hardware.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DescriptorFlaw {
    /// A bit is set that belongs to no field of any processor.
    ReservedBit {
        /// The first such, counted from the descriptor's start as AMDGPUUsage does.
        bit: u16,
    },
    /// A bit is set that belongs to a field which only other processors have, such as that for wave32. The
    /// kernel may start, but not in the state that it expects.
    ForeignBit {
        /// The first such.
        bit: u16,
    },
    /// It counts fewer user SGPRs than it enables, so the last inputs do not arrive.
    TooFewUserSgprs {
        /// What it counts.
        count: u8,
        /// What it enables, with the preloaded arguments.
        needed: u8,
    },
    /// It counts more user SGPRs than can be filled.
    TooManyUserSgprs {
        /// What it counts.
        count: u8,
        /// The most that the processor fills.
        most: u8,
    },
    /// It asks for more scratch memory than a wave can be given.
    TooMuchScratch {
        /// The bytes for a work-item.
        bytes: u32,
        /// The most for a work-item.
        most: u32,
    },
}

impl fmt::Display for DescriptorFlaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            DescriptorFlaw::ReservedBit { bit } => {
                write!(f, "bit {bit} of the descriptor is set, and is reserved")
            }
            DescriptorFlaw::ForeignBit { bit } => {
                write!(f, "bit {bit} of the descriptor is set, and is for other processors")
            }
            DescriptorFlaw::TooFewUserSgprs { count, needed } => {
                write!(f, "the descriptor counts {count} user SGPRs, and enables {needed}")
            }
            DescriptorFlaw::TooManyUserSgprs { count, most } => {
                write!(f, "the descriptor counts {count} user SGPRs, and only {most} are filled")
            }
            DescriptorFlaw::TooMuchScratch { bytes, most } => {
                write!(f, "a work-item has {bytes} bytes of scratch memory, and can have {most}")
            }
        }
    }
}

impl core::error::Error for DescriptorFlaw {}

impl Subtarget {
    /// A work-item's share of the most scratch memory that a wave can be given.
    #[inline]
    pub(crate) const fn max_scratch_bytes(&self, wave_size: WaveSize) -> u32 {
        let for_wave = self.generation().encodings().max_wave_scratch_bytes;
        if matches!(wave_size, WaveSize::Wave32) { for_wave / 32 } else { for_wave / 64 }
    }
}

impl KernelDescriptor {
    /// What a kernel's first instruction's address must be a multiple of.
    pub const ENTRY_ALIGNMENT: u64 = 256;

    /// What is wrong with it for `subtarget`. Whether its registers and LDS fit is a question for
    /// [`Subtarget::occupancy`]. A descriptor from the [`builder`](Self::builder) has no flaw.
    ///
    /// ```
    /// use amdgpu_target::abi::{DescriptorFlaw, KernelDescriptor};
    /// use amdgpu_target::{Gpu, Subtarget};
    ///
    /// let mut bytes = [0; KernelDescriptor::SIZE];
    /// bytes[56] = 8; // Enables the arguments' address, and counts no user SGPR.
    /// let flaw = KernelDescriptor::from_bytes(&bytes).flaws(&Subtarget::try_from(Gpu::GFX942)?).next();
    /// assert_eq!(flaw, Some(DescriptorFlaw::TooFewUserSgprs { count: 0, needed: 2 }));
    /// # Ok::<(), amdgpu_target::FeatureError>(())
    /// ```
    pub fn flaws(&self, subtarget: &Subtarget) -> impl Iterator<Item = DescriptorFlaw> + use<> {
        let (bytes, most) =
            (self.scratch_bytes(), subtarget.max_scratch_bytes(self.wave_size(subtarget)));
        let scratch = (bytes > most).then_some(DescriptorFlaw::TooMuchScratch { bytes, most });
        let [reserved, foreign] = self.stray_bits(subtarget);
        [reserved, self.user_sgpr_flaw(subtarget), scratch, foreign].into_iter().flatten()
    }

    /// The first bit that is in no field at all, and the first that is in one of other processors only.
    fn stray_bits(&self, subtarget: &Subtarget) -> [Option<DescriptorFlaw>; 2] {
        let mut reserved = self.words;
        ENTRY_OFFSET.set_wide(&mut reserved, 0);
        let mut foreign = reserved;
        for (scope, place) in DescriptorField::all().flat_map(DescriptorField::row) {
            if place.get(&self.words) != 0 {
                place.set(&mut reserved, 0);
                if scope.holds(subtarget) {
                    place.set(&mut foreign, 0);
                }
            }
        }
        foreign.iter_mut().zip(&reserved).for_each(|(word, reserved)| *word &= !reserved);
        let first = |words: &[u32; 16]| {
            let index =
                words.iter().position(|&word| word != 0).filter(|_| layout_is_known(subtarget))?;
            Some((index as u16) << 5 | words.get(index)?.trailing_zeros() as u16)
        };
        [
            first(&reserved).map(|bit| DescriptorFlaw::ReservedBit { bit }),
            first(&foreign).map(|bit| DescriptorFlaw::ForeignBit { bit }),
        ]
    }

    fn user_sgpr_flaw(&self, subtarget: &Subtarget) -> Option<DescriptorFlaw> {
        let count = self.field(subtarget, DescriptorField::UserSgprCount)? as u8;
        let preloaded = or(self.field(subtarget, DescriptorField::KernargPreloadSpecLength), 0);
        let needed = self.user_sgprs().sgprs().saturating_add(preloaded as u8);
        match subtarget.max_user_sgprs() as u8 {
            most if count > most => Some(DescriptorFlaw::TooManyUserSgprs { count, most }),
            _ => (count < needed).then_some(DescriptorFlaw::TooFewUserSgprs { count, needed }),
        }
    }
}
