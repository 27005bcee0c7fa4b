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

/// The bits that are in no field of any processor.
const RESERVED: [u32; 16] = {
    let (mut words, mut index) = ([u32::MAX; 16], 0);
    ENTRY_OFFSET.set_wide(&mut words, 0);
    while index < DescriptorField::ALL.len() {
        let mut places = DescriptorField::ALL[index].row();
        while let [(_, place), rest @ ..] = places {
            place.set(&mut words, 0);
            places = rest;
        }
        index += 1;
    }
    words
};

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
        let [reserved, user_sgprs, scratch] = self.stopping_flaws(subtarget);
        [reserved, user_sgprs, scratch, self.foreign_bit(subtarget)].into_iter().flatten()
    }

    /// All but another processor's field. Nothing says that it stops a kernel, and an override runs such code.
    pub(crate) fn stopping_flaws(&self, subtarget: &Subtarget) -> [Option<DescriptorFlaw>; 3] {
        let (bytes, most) =
            (self.scratch_bytes(), subtarget.max_scratch_bytes(self.wave_size(subtarget)));
        [
            self.first_bit(subtarget, 0).map(|bit| DescriptorFlaw::ReservedBit { bit }),
            self.user_sgpr_flaw(subtarget),
            (bytes > most).then_some(DescriptorFlaw::TooMuchScratch { bytes, most }),
        ]
    }

    /// The flaw that [`stopping_flaws`](Self::stopping_flaws) leaves out.
    pub(crate) fn foreign_bit(&self, subtarget: &Subtarget) -> Option<DescriptorFlaw> {
        let mut others = *self;
        ENTRY_OFFSET.set_wide(&mut others.words, 0);
        for (scope, place) in DescriptorField::all().flat_map(DescriptorField::row) {
            if place.get(&self.words) != 0 && scope.holds(subtarget) {
                place.set(&mut others.words, 0);
            }
        }
        others.first_bit(subtarget, u32::MAX).map(|bit| DescriptorFlaw::ForeignBit { bit })
    }

    /// The first reserved bit that is set, if the processor's layout is known. With `flip` all ones, the first other.
    fn first_bit(&self, subtarget: &Subtarget, flip: u32) -> Option<u16> {
        let words =
            self.words.iter().zip(&RESERVED).map(|(word, reserved)| word & (reserved ^ flip));
        let (index, word) = words.enumerate().find(|&(_, word)| word != 0)?;
        layout_is_known(subtarget).then_some((index as u16) << 5 | word.trailing_zeros() as u16)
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
