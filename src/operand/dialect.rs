//! A *dialect* is a group of processors that spell and number their operands alike. It is finer than
//! a generation: gfx1030 has registers and messages that gfx1010 lacks. Each row in a table of names
//! has the set of dialects in which it holds, such as `GFX103 | FROM_GFX11`.

use crate::syntax::{AsmError, AsmErrorKind};
use crate::{Feature, Generation, Subtarget};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) enum Dialect {
    Gfx6,
    Gfx7,
    Gfx8,
    Gfx9,
    Gfx94,
    Gfx101,
    Gfx103,
    Gfx11,
    Gfx120,
    Gfx125,
    /// Newer than the tables. It is in no set, so it has no name and no instruction.
    Unknown,
}

impl Dialect {
    pub(super) const COUNT: usize = Dialect::Unknown as usize + 1;

    #[inline]
    pub(crate) const fn of(subtarget: &Subtarget) -> Dialect {
        match subtarget.generation() {
            Generation::Gfx6 => Dialect::Gfx6,
            Generation::Gfx7 => Dialect::Gfx7,
            Generation::Gfx8 => Dialect::Gfx8,
            Generation::Gfx9 if subtarget.has(Feature::GFX940_INSTS) => Dialect::Gfx94,
            Generation::Gfx9 => Dialect::Gfx9,
            Generation::Gfx10 if subtarget.has(Feature::GFX10_3_INSTS) => Dialect::Gfx103,
            Generation::Gfx10 => Dialect::Gfx101,
            Generation::Gfx11 => Dialect::Gfx11,
            Generation::Gfx12 if subtarget.has(Feature::GFX1250_INSTS) => Dialect::Gfx125,
            Generation::Gfx12 => Dialect::Gfx120,
            _ => Dialect::Unknown,
        }
    }

    #[inline]
    pub(super) const fn is_in(self, set: Dialects) -> bool {
        set >> self as u8 & 1 != 0
    }

    /// The error for text at `offset` that names something that this dialect lacks.
    #[cold]
    pub(super) const fn lacks(self, subject: &'static str, offset: usize) -> AsmError {
        match self {
            Dialect::Unknown => AsmError::new(AsmErrorKind::NewerProcessor, offset, ""),
            _ => AsmError::new(AsmErrorKind::Unsupported, offset, subject),
        }
    }

    /// Refuses a whole operand on a processor that has no instruction to take it.
    #[inline]
    pub(super) const fn require(self, set: Dialects, what: &'static str) -> Result<(), AsmError> {
        if self.is_in(set) { Ok(()) } else { Err(self.lacks(what, 0)) }
    }
}

/// A set of dialects, one bit each.
pub(super) type Dialects = u16;

pub(super) const GFX6: Dialects = 1 << Dialect::Gfx6 as u8;
pub(super) const GFX7: Dialects = 1 << Dialect::Gfx7 as u8;
pub(super) const GFX8: Dialects = 1 << Dialect::Gfx8 as u8;
pub(super) const GFX94: Dialects = 1 << Dialect::Gfx94 as u8;
pub(super) const GFX9: Dialects = 1 << Dialect::Gfx9 as u8 | GFX94;
pub(super) const GFX101: Dialects = 1 << Dialect::Gfx101 as u8;
pub(super) const GFX103: Dialects = 1 << Dialect::Gfx103 as u8;
pub(super) const GFX10: Dialects = GFX101 | GFX103;
pub(super) const GFX11: Dialects = 1 << Dialect::Gfx11 as u8;
pub(super) const GFX120: Dialects = 1 << Dialect::Gfx120 as u8;
pub(super) const GFX125: Dialects = 1 << Dialect::Gfx125 as u8;
pub(super) const GFX12: Dialects = GFX120 | GFX125;

pub(super) const TO_GFX8: Dialects = GFX6 | GFX7 | GFX8;
pub(super) const TO_GFX9: Dialects = TO_GFX8 | GFX9;
pub(super) const TO_GFX10: Dialects = TO_GFX9 | GFX10;
pub(super) const FROM_GFX11: Dialects = GFX11 | GFX12;
pub(super) const FROM_GFX10: Dialects = GFX10 | FROM_GFX11;
pub(super) const ALL: Dialects = TO_GFX9 | FROM_GFX10;
