//! The generations, and one row for each that says which encodings it uses.
//!
//! The codecs in `wait`, `operand` and `abi` ask a row which layout to use, so a new generation
//! that keeps a layout needs no change there. The rows follow LLVM 22's assembler and code generator.

use super::IsaVersion;
use super::encodings::{BufferFormats, ControlOpcodes, Encodings, SmemField, WaitcntBits};

/// An amdgcn generation: the major number of the ISA version. gfx1250 is of [`Generation::Gfx12`].
///
/// ```
/// use amdgpu_target::{Generation, Gpu};
///
/// const RDNA: bool = Gpu::GFX1100.generation().unwrap().at_least(Generation::Gfx10);
/// assert!(RDNA);
/// assert_eq!(Gpu::CAYMAN.generation(), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Generation {
    /// Southern Islands.
    #[doc(alias = "isSI")]
    Gfx6 = 6,
    /// Sea Islands.
    #[doc(alias = "isCI")]
    Gfx7,
    /// Volcanic Islands.
    #[doc(alias = "isVI")]
    Gfx8,
    /// Vega, and CDNA 1 to 4.
    #[doc(alias = "isGFX9")]
    Gfx9,
    /// RDNA 1 and 2.
    #[doc(alias = "isGFX10")]
    Gfx10,
    /// RDNA 3 and 3.5.
    #[doc(alias = "isGFX11")]
    Gfx11,
    /// RDNA 4, and gfx1250.
    #[doc(alias = "isGFX12")]
    Gfx12,
    /// gfx1310.
    Gfx13,
}

impl Generation {
    /// For the processor table, where a major number with no generation is a build error.
    pub(super) const fn of(version: IsaVersion) -> Generation {
        use Generation::*;
        [Gfx6, Gfx7, Gfx8, Gfx9, Gfx10, Gfx11, Gfx12, Gfx13][version.major as usize - 6]
    }

    /// `self >= other`, for `const`.
    #[doc(alias("isGFX8Plus", "isGFX9Plus", "isGFX10Plus", "isGFX11Plus", "isGFX12Plus"))]
    #[doc(alias("isNotGFX9Plus", "isNotGFX10Plus", "isNotGFX11Plus", "isNotGFX12Plus"))]
    #[inline]
    pub const fn at_least(self, other: Generation) -> bool {
        self as u8 >= other as u8
    }

    /// Whether this is `first`, `last` or one between them.
    #[doc(alias("isGFX9_GFX10", "isGFX9_GFX10_GFX11", "isGFX8_GFX9_GFX10", "isGFX10_GFX11"))]
    #[inline]
    pub const fn within(self, first: Generation, last: Generation) -> bool {
        self.at_least(first) && last.at_least(self)
    }

    /// LLVM's name for the family: `gfx9`.
    #[doc(alias = "getArchFamilyNameAMDGCN")]
    pub const fn name(self) -> &'static str {
        self.encodings().name
    }

    /// How this generation encodes things. The row is returned by value and always inlined, so a
    /// program links only the fields that it reads.
    #[inline(always)]
    pub(crate) const fn encodings(self) -> Encodings {
        match self {
            Generation::Gfx6 => GFX6,
            Generation::Gfx7 => GFX7,
            Generation::Gfx8 => GFX8,
            Generation::Gfx9 => GFX9,
            Generation::Gfx10 => GFX10,
            Generation::Gfx11 => GFX11,
            Generation::Gfx12 => GFX12,
            Generation::Gfx13 => GFX13,
        }
    }
}

crate::by_name::display_name!(Generation);

const GFX6: Encodings = Encodings {
    name: "gfx6",
    waitcnt: Some(WaitcntBits::Gfx6),
    control_opcodes: ControlOpcodes::Gfx6,
    smem_offset: Some(SmemField::Gfx6),
    flat_offset_bits: None,
    buffer_formats: Some(BufferFormats::Split),
    max_wave_scratch_bytes: 1024 * ((1 << 13) - 1),
    descriptor_is_known: true,
};

// Each later row states what changed.
const GFX7: Encodings = Encodings { name: "gfx7", smem_offset: Some(SmemField::Gfx7), ..GFX6 };

const GFX8: Encodings = Encodings {
    name: "gfx8",
    control_opcodes: ControlOpcodes::Gfx8,
    smem_offset: Some(SmemField::Gfx8),
    ..GFX7
};

const GFX9: Encodings = Encodings {
    name: "gfx9",
    waitcnt: Some(WaitcntBits::Gfx9),
    smem_offset: Some(SmemField::Gfx9),
    flat_offset_bits: Some(13),
    ..GFX8
};

const GFX10: Encodings = Encodings {
    name: "gfx10",
    waitcnt: Some(WaitcntBits::Gfx10),
    control_opcodes: ControlOpcodes::Gfx10,
    flat_offset_bits: Some(12),
    buffer_formats: Some(BufferFormats::UnifiedGfx10),
    ..GFX9
};

const GFX11: Encodings = Encodings {
    name: "gfx11",
    waitcnt: Some(WaitcntBits::Gfx11),
    control_opcodes: ControlOpcodes::Gfx11,
    flat_offset_bits: Some(13),
    buffer_formats: Some(BufferFormats::UnifiedGfx11),
    max_wave_scratch_bytes: 256 * ((1 << 15) - 1),
    ..GFX10
};

const GFX12: Encodings = Encodings {
    name: "gfx12",
    smem_offset: Some(SmemField::Gfx12),
    flat_offset_bits: Some(24),
    max_wave_scratch_bytes: 256 * ((1 << 18) - 1),
    ..GFX11
};

/// It has no `s_waitcnt`. Its operands are not known, because their tables come from LLVM 22.
const GFX13: Encodings = Encodings {
    name: "gfx13",
    waitcnt: None,
    smem_offset: None,
    flat_offset_bits: None,
    buffer_formats: None,
    ..GFX12
};
