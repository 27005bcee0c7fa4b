//! Which set of fused opcodes a processor has.

use super::VopdFormat;
use crate::isa::lowering::EncodingFamily;
use crate::isa::rows::pair::Variant;
use crate::table::{at, column};
use crate::{Feature, Gpu, Subtarget, TargetId, WaveSize};

impl Variant {
    /// `None` where the format cannot be issued, which includes every wave of 64.
    #[inline(always)]
    pub(super) const fn of(subtarget: &Subtarget, format: VopdFormat) -> Option<Variant> {
        static OF_GPU: [[Option<Variant>; 2]; Gpu::COUNT] =
            column!(Gpu::ALL, |gpu| Variant::all_of(*gpu));
        if subtarget.has(Feature::VOPD) && matches!(subtarget.wave_size(), WaveSize::Wave32) {
            at(&OF_GPU, subtarget.gpu().index())[format as usize]
        } else {
            None
        }
    }

    /// A processor's variant in each format.
    const fn all_of(gpu: Gpu) -> [Option<Variant>; 2] {
        let Some(subtarget) = Subtarget::new(TargetId::new(gpu)) else { return [None; 2] };
        match subtarget.vopd_family() {
            Some(EncodingFamily::Gfx11) => [Some(Variant::Gfx11), None],
            Some(EncodingFamily::Gfx12) => [Some(Variant::Gfx12), None],
            Some(EncodingFamily::Gfx1250) => [Some(Variant::Gfx1250), Some(Variant::Gfx1250Wide)],
            _ => [None; 2],
        }
    }
}
