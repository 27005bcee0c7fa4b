//! Which processors have a field or take a directive.

use crate::{Feature, Generation, Subtarget};

/// A set of processors. `Gfx120` is gfx1200 and gfx1201, and `Gfx125` is gfx1250 and its kin.
#[derive(Clone, Copy, Debug)]
pub(in crate::abi) enum Scope {
    All,
    Gfx8Plus,
    Gfx9Plus,
    /// Those with one register file for VGPRs and AGPRs.
    Gfx90a,
    Gfx10Plus,
    Gfx10To11,
    UpToGfx11,
    Gfx11,
    Gfx11Plus,
    Gfx12Plus,
    Gfx120,
    UpToGfx120,
    Gfx125,
    Gfx125Plus,
    /// Those whose treatment of NaN can be switched: all before gfx1170.
    NanModes,
    /// Those that can spread a workgroup over a pair of compute units.
    Wgp,
    KernargPreload,
    /// Those whose kernels set up scratch memory themselves.
    ManualScratch,
    /// Those of them that reach it with flat instructions.
    ManualFlatScratch,
    /// Those whose hardware sets it up.
    ArchitectedScratch,
}

/// On a generation whose layout is not known, only the fields that have never moved are read.
#[inline]
pub(super) const fn layout_is_known(subtarget: &Subtarget) -> bool {
    subtarget.generation().encodings().descriptor_is_known
}

impl Scope {
    #[inline]
    pub(super) const fn holds(self, subtarget: &Subtarget) -> bool {
        use Generation::*;

        let generation = subtarget.generation();
        let gfx125 = subtarget.is_gfx12_5();
        let architected = subtarget.has(Feature::ARCHITECTED_FLAT_SCRATCH);
        match self {
            Scope::All => true,
            _ if !layout_is_known(subtarget) => false,
            Scope::Gfx8Plus => generation.at_least(Gfx8),
            Scope::Gfx9Plus => generation.at_least(Gfx9),
            Scope::Gfx90a => subtarget.has(Feature::GFX90A_INSTS),
            Scope::Gfx10Plus => generation.at_least(Gfx10),
            Scope::Gfx10To11 => matches!(generation, Gfx10 | Gfx11),
            Scope::UpToGfx11 => !generation.at_least(Gfx12),
            Scope::Gfx11 => matches!(generation, Gfx11),
            Scope::Gfx11Plus => generation.at_least(Gfx11),
            Scope::Gfx12Plus => generation.at_least(Gfx12),
            Scope::Gfx120 => matches!(generation, Gfx12) && !gfx125,
            Scope::UpToGfx120 => !gfx125 && !generation.at_least(Gfx13),
            Scope::Gfx125 => gfx125,
            Scope::Gfx125Plus => gfx125 || generation.at_least(Gfx13),
            Scope::NanModes => match generation {
                Gfx11 => subtarget.isa_version().minor < 7,
                _ => !generation.at_least(Gfx12),
            },
            Scope::Wgp => subtarget.supports_wgp(),
            Scope::KernargPreload => subtarget.has(Feature::KERNARG_PRELOAD),
            Scope::ManualScratch => !architected,
            Scope::ManualFlatScratch => !architected && generation.at_least(Gfx7),
            Scope::ArchitectedScratch => architected,
        }
    }
}
