//! The immediate offsets of scalar memory (SMEM) and flat instructions.
//!
//! The widths are those that LLVM 22's code generator uses.

use crate::Subtarget;
use crate::gpu::encodings::SmemField;

/// What a scalar memory instruction adds its immediate offset to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SmemBase {
    /// An address alone, as in `s_load_dword`. The hardware forbids a negative total offset.
    Address,
    /// An address and an offset register, which may make up for a negative immediate.
    AddressAndRegister,
    /// A buffer descriptor, as in `s_buffer_load_dword`.
    Buffer,
}

/// How one generation encodes the immediate offset of scalar memory instructions.
///
/// ```
/// use amdgpu_target::operand::SmemBase;
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx700 = Subtarget::new(TargetId::new(Gpu::GFX700)).unwrap().smem_offsets().unwrap();
/// assert_eq!(gfx700.encode(64, SmemBase::Address), Some(16)); // It counts dwords.
/// assert_eq!(gfx700.encode(4096, SmemBase::Address), None);
/// assert_eq!(gfx700.encode_literal(4096), Some(1024));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct SmemOffsets {
    unsigned_max: i32,
    /// The field holds `-signed_limit..signed_limit`. It is 0 where no offset is signed.
    signed_limit: i32,
    /// The same for the offsets that LLVM generates, which on gfx9 to gfx11 leave a bit unused.
    generated_limit: i32,
    /// The unit is `1 << unit_shift` bytes.
    unit_shift: u8,
    has_literal: bool,
    /// Whether buffer instructions have the signed field too, although they may not go negative.
    signed_buffers: bool,
}

impl SmemOffsets {
    const GFX6: Self = Self {
        unsigned_max: (1 << 8) - 1,
        signed_limit: 0,
        generated_limit: 0,
        unit_shift: 2,
        has_literal: false,
        signed_buffers: false,
    };
    const GFX7: Self = Self { has_literal: true, ..Self::GFX6 };
    const GFX8: Self = Self { unsigned_max: (1 << 20) - 1, unit_shift: 0, ..Self::GFX6 };
    const GFX9: Self = Self { signed_limit: 1 << 20, generated_limit: 1 << 19, ..Self::GFX8 };
    const GFX12: Self = Self {
        unsigned_max: (1 << 23) - 1,
        signed_limit: 1 << 23,
        generated_limit: 1 << 23,
        signed_buffers: true,
        ..Self::GFX8
    };

    /// Whether the immediate can be negative, which it can from gfx9.
    #[doc(alias = "hasSMRDSignedImmOffset")]
    #[inline]
    pub const fn is_signed(&self) -> bool {
        self.signed_limit != 0
    }

    /// A byte offset in the field's unit: dwords on gfx6 and gfx7, and bytes later. `None` if it
    /// is not a whole number of them.
    #[doc(alias = "convertSMRDOffsetUnits")]
    #[inline]
    pub const fn to_units(&self, bytes: i64) -> Option<i64> {
        let units = bytes.wrapping_shr(self.unit_shift as u32);
        if units.wrapping_shl(self.unit_shift as u32) == bytes { Some(units) } else { None }
    }

    /// Whether an offset, already in the field's unit, fits the field when it is read as unsigned.
    #[doc(alias = "isLegalSMRDEncodedUnsignedOffset")]
    #[inline]
    pub const fn fits_unsigned(&self, units: i64) -> bool {
        units as u64 <= self.unsigned_max as u64
    }

    /// Whether `base` takes a signed offset and this one, already in the field's unit, fits.
    #[doc(alias = "isLegalSMRDEncodedSignedOffset")]
    #[inline]
    pub const fn fits_signed(&self, units: i64, base: SmemBase) -> bool {
        let allowed = !matches!(base, SmemBase::Buffer) || self.signed_buffers && units >= 0;
        allowed && within(units, self.signed_limit)
    }

    /// The immediate for a byte offset, or `None` if a code generator must add it another way.
    #[doc(alias = "getSMRDEncodedOffset")]
    #[inline]
    pub const fn encode(&self, bytes: i64, base: SmemBase) -> Option<i32> {
        if self.is_signed() && !matches!(base, SmemBase::Buffer) {
            let allowed = bytes >= 0 || matches!(base, SmemBase::AddressAndRegister);
            let fits = allowed && within(bytes, self.generated_limit);
            return if fits { Some(bytes as i32) } else { None };
        }
        match self.to_units(bytes) {
            Some(units) if self.fits_unsigned(units) => Some(units as i32),
            _ => None,
        }
    }

    /// The 32-bit literal for a byte offset. Only gfx7 has that form.
    #[doc(alias = "getSMRDEncodedLiteralOffset32")]
    #[inline]
    pub const fn encode_literal(&self, bytes: i64) -> Option<u32> {
        match self.to_units(bytes) {
            Some(units @ 0..=0xffff_ffff) if self.has_literal => Some(units as u32),
            _ => None,
        }
    }
}

#[inline]
const fn within(value: i64, limit: i32) -> bool {
    -(limit as i64) <= value && value < limit as i64
}

impl Subtarget {
    /// How scalar memory instructions encode their offset. `None` from gfx13: it is not known.
    #[inline]
    pub const fn smem_offsets(&self) -> Option<SmemOffsets> {
        match self.generation().encodings().smem_offset {
            Some(SmemField::Gfx6) => Some(SmemOffsets::GFX6),
            Some(SmemField::Gfx7) => Some(SmemOffsets::GFX7),
            Some(SmemField::Gfx8) => Some(SmemOffsets::GFX8),
            Some(SmemField::Gfx9) => Some(SmemOffsets::GFX9),
            Some(SmemField::Gfx12) => Some(SmemOffsets::GFX12),
            None => None,
        }
    }

    /// The width of the offset of flat, global and scratch instructions, with its sign bit.
    ///
    /// Before gfx12, plain flat instructions may not go negative, so they have one bit less.
    /// `None` before gfx9, where there is no offset, and from gfx13, where it is not known.
    #[doc(alias = "getNumFlatOffsetBits")]
    #[inline]
    pub const fn flat_offset_bit_width(&self) -> Option<u8> {
        self.generation().encodings().flat_offset_bits
    }
}
