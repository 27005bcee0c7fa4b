//! Questions that take more than one feature or the generation to answer.

use super::Subtarget;
use crate::{Feature, Generation};

impl Subtarget {
    /// Whether this is gfx1250, gfx1250-strict, gfx1251 or their generic. gfx13 has
    /// [`Feature::GFX1250_INSTS`] too, but not their register file or compute unit.
    #[doc(alias = "isGFX1250")]
    #[inline]
    pub const fn is_gfx12_5(&self) -> bool {
        self.has(Feature::GFX1250_INSTS) && matches!(self.generation(), Generation::Gfx12)
    }

    /// Whether this is gfx10 from before gfx1030.
    #[doc(alias = "isGFX10Before1030")]
    #[inline]
    pub const fn is_gfx10_1(&self) -> bool {
        matches!(self.generation(), Generation::Gfx10) && !self.has(Feature::GFX10_B_ENCODING)
    }

    /// Whether this is gfx1030 or later, but before gfx12.
    #[doc(alias = "isGFX10_3_GFX11")]
    #[inline]
    pub const fn is_gfx10_3_or_gfx11(&self) -> bool {
        self.has(Feature::GFX10_B_ENCODING) && !self.generation().at_least(Generation::Gfx12)
    }

    /// Whether a workgroup can span two compute units.
    #[doc(alias = "supportsWGP")]
    #[inline]
    pub const fn supports_wgp(&self) -> bool {
        self.generation().at_least(Generation::Gfx10) && !self.is_gfx12_5()
    }

    /// Whether an image instruction's `r128` bit means a 128-bit resource. On gfx9 it means `a16`.
    #[doc(alias = "hasMIMG_R128")]
    #[inline]
    pub const fn has_mimg_r128(&self) -> bool {
        self.has(Feature::MIMG_R128) && !self.has(Feature::R128_A16)
    }

    /// Whether 16-bit image and buffer data are packed two to a register.
    #[doc(alias = "hasPackedD16")]
    #[inline]
    pub const fn has_packed_d16(&self) -> bool {
        self.generation().at_least(Generation::Gfx8) && !self.has(Feature::UNPACKED_D16_VMEM)
    }
}
