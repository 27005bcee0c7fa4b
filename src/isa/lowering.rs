//! From a pseudo to its real opcodes, and back.
//!
//! A pseudo's real opcodes have nearby numbers, and many pseudos have them in the same pattern. So
//! each pseudo stores an *origin*, the number before its first real opcode, and a row of `STEPS`:
//! how far from there the real opcode is, with a column for each [`EncodingFamily`] and then one
//! for each [`Lowering`].

use super::opcode::Opcode;
use super::tables::links::{ORIGIN_OF, PSEUDO_OF, STEPS, STEPS_OF};
use super::tables::names::FIRST_REAL;
use crate::table::at;
use crate::{Feature, Generation, Subtarget};

/// A set of encodings, as LLVM groups them. A processor draws on several; a later family holds
/// only the instructions that it adds or changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[doc(alias = "SIEncodingFamily")]
pub enum EncodingFamily {
    /// gfx6 and gfx7.
    Gfx6,
    /// gfx8 and gfx9.
    Gfx8,
    /// SDWA on gfx8.
    Gfx8Sdwa,
    /// SDWA on gfx9.
    Gfx9Sdwa,
    /// Buffer formats with a dword for each 16-bit value, on gfx801 to gfx805.
    Gfx80,
    /// What gfx9 renames.
    Gfx9,
    /// gfx10.
    Gfx10,
    /// SDWA on gfx10.
    Gfx10Sdwa,
    /// What gfx90a changes.
    Gfx90a,
    /// What gfx942 and gfx950 change.
    Gfx940,
    /// gfx11.
    Gfx11,
    /// gfx12.
    Gfx12,
    /// What gfx1250 changes.
    Gfx1250,
}

const FAMILIES: usize = EncodingFamily::Gfx1250 as usize + 1;

/// Processors that take the same real opcode for every pseudo. Their columns in the table of
/// steps follow the families'.
#[derive(Clone, Copy)]
pub(super) enum Lowering {
    Gfx6 = FAMILIES as isize,
    Gfx80,
    Gfx81,
    Gfx9,
    Gfx90a,
    Gfx940,
    Gfx10,
    Gfx11,
    Gfx12,
    Gfx1250,
}

impl Lowering {
    /// `None` for gfx11.7 and gfx13, whose encodings LLVM 22 does not have.
    #[inline]
    pub(super) const fn of(subtarget: &Subtarget) -> Option<Lowering> {
        Some(match subtarget.generation() {
            Generation::Gfx6 | Generation::Gfx7 => Lowering::Gfx6,
            Generation::Gfx8 if subtarget.has(Feature::UNPACKED_D16_VMEM) => Lowering::Gfx80,
            Generation::Gfx8 => Lowering::Gfx81,
            Generation::Gfx9 if subtarget.has(Feature::GFX940_INSTS) => Lowering::Gfx940,
            Generation::Gfx9 if subtarget.has(Feature::GFX90A_INSTS) => Lowering::Gfx90a,
            Generation::Gfx9 => Lowering::Gfx9,
            Generation::Gfx10 => Lowering::Gfx10,
            Generation::Gfx11 if subtarget.isa_version().minor < 7 => Lowering::Gfx11,
            Generation::Gfx12 if subtarget.has(Feature::GFX1250_INSTS) => Lowering::Gfx1250,
            Generation::Gfx12 => Lowering::Gfx12,
            _ => return None,
        })
    }
}

impl Opcode {
    /// The pseudo that this is a form of; a pseudo gives itself.
    ///
    /// Of several [`pseudos`](Self::pseudos) it is the plainest. A DPP8 form gives the DPP pseudo.
    /// Image instructions and fused pairs have none.
    #[inline]
    pub const fn pseudo(self) -> Option<Opcode> {
        match self.entry(&PSEUDO_OF, FIRST_REAL) {
            None => Some(self),
            Some(0) => None,
            Some(pseudo) => Some(Opcode::from_index(*pseudo)),
        }
    }

    /// Every pseudo that some family encodes as this opcode. It looks at each pseudo in turn.
    pub fn pseudos(self) -> impl Iterator<Item = Opcode> + Clone {
        (0..FIRST_REAL)
            .map(Opcode::from_index)
            .filter(move |pseudo| pseudo.reals().any(|(_, real)| real == self))
    }

    /// The real opcodes of its pseudo, each with its family.
    pub fn reals(self) -> impl Iterator<Item = (EncodingFamily, Opcode)> + Clone {
        EncodingFamily::all().filter_map(move |family| Some((family, self.real_in(family)?)))
    }

    /// The real opcode of its pseudo in one family.
    #[doc(alias = "getMCOpcode")]
    #[inline]
    pub const fn real_in(self, family: EncodingFamily) -> Option<Opcode> {
        self.real_at(family as usize)
    }

    /// The real opcode that LLVM's code generator emits for its pseudo on `subtarget`.
    ///
    /// This picks an encoding. It does not say that the processor has the instruction: gfx900 and
    /// gfx908 share an encoding family, and only one of them has MFMA. It is `None` for every
    /// opcode on processors whose encodings LLVM 22 lacks, gfx11.7 and gfx13.
    ///
    /// ```
    /// use amdgpu_target::isa::Opcode;
    /// use amdgpu_target::{Gpu, Subtarget, TargetId};
    ///
    /// let on = |gpu| Subtarget::new(TargetId::new(gpu)).unwrap();
    /// let mac = Opcode::from_name("V_MAC_F32_e32").unwrap();
    /// assert_eq!(mac.real(&on(Gpu::GFX900)).unwrap().name(), "V_MAC_F32_e32_vi");
    /// assert_eq!(mac.real(&on(Gpu::GFX1100)), None);
    /// ```
    #[doc(alias = "pseudoToMCOpcode")]
    #[inline]
    pub const fn real(self, subtarget: &Subtarget) -> Option<Opcode> {
        self.real_at(some!(Lowering::of(subtarget)) as usize)
    }

    /// The real opcode in a column of `STEPS`.
    #[inline(always)]
    const fn real_at(self, column: usize) -> Option<Opcode> {
        let pseudo = some!(self.pseudo());
        let (steps, origin) =
            (some!(pseudo.entry(&STEPS_OF, 0)), some!(pseudo.entry(&ORIGIN_OF, 0)));
        match *at(at(&STEPS, *steps as usize), column) {
            0 => None,
            step => Some(Opcode::from_index(origin.wrapping_add(step))),
        }
    }
}

impl EncodingFamily {
    /// Every family, the oldest first.
    pub fn all() -> impl ExactSizeIterator<Item = EncodingFamily> + Clone {
        EncodingFamily::ALL.iter().copied()
    }

    const ALL: &[EncodingFamily] = {
        use EncodingFamily::*;
        &[
            Gfx6, Gfx8, Gfx8Sdwa, Gfx9Sdwa, Gfx80, Gfx9, Gfx10, Gfx10Sdwa, Gfx90a, Gfx940, Gfx11,
            Gfx12, Gfx1250,
        ]
    };
}

const _: () = assert!(STEPS[0].len() == Lowering::Gfx1250 as usize + 1);
