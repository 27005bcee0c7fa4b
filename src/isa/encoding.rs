//! An opcode's format and length.

use super::kinds::encoding::{Encoding, Extension};
use super::opcode::Opcode;

impl Opcode {
    /// Its format. `None` for a pseudo that stands for no one instruction.
    ///
    /// A few instructions move between formats, as `v_readlane_b32` does after gfx7. Ask the
    /// [`real`](Self::real) opcode for the format on a given processor.
    #[inline]
    pub const fn encoding(self) -> Option<Encoding> {
        fact!(self, |row| -> Option<Encoding> { row.encoding })
    }

    /// The DPP or SDWA word that follows it, if any.
    #[inline]
    pub const fn extension(self) -> Option<Extension> {
        fact!(self, |row| -> Option<Extension> { row.extension })
    }

    /// Its length in bytes, not counting a literal that replaces a source. `None` for a pseudo.
    #[inline]
    pub const fn size(self) -> Option<u8> {
        match fact!(self, |row| -> u8 { row.size }) {
            0 => None,
            size => Some(size),
        }
    }
}
