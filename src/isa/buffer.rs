//! Questions about buffer instructions.

use super::opcode::Opcode;
use super::rows::traits::flag;
use super::tables::traits::BUFFER_FORMS;
use crate::table::at;

/// A typed (MTBUF) or untyped (MUBUF) buffer instruction. See [`Opcode::buffer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Buffer(Opcode);

impl Opcode {
    /// Its facts as a buffer instruction, if it is one.
    ///
    /// ```
    /// use amdgpu_target::isa::Opcode;
    ///
    /// let load = Opcode::from_name("BUFFER_LOAD_DWORD_OFFEN_gfx11").unwrap().buffer().unwrap();
    /// assert_eq!(load.with_elements(4).unwrap().mnemonic(), Some("buffer_load_b128"));
    /// assert_eq!(load.with_elements(5), None);
    /// ```
    #[inline]
    pub const fn buffer(self) -> Option<Buffer> {
        if self.has(flag::BUFFER) { Some(Buffer(self)) } else { None }
    }
}

impl Buffer {
    #[inline(always)]
    const fn has(self, flag: u32) -> bool {
        self.0.has(flag)
    }

    flag_tests! {
        /// Whether the instruction gives the data format, as `tbuffer_load_format_x` does.
        is_typed = TYPED;
        /// Whether it takes an index or offset in VGPRs.
        #[doc(alias = "getMUBUFHasVAddr", alias = "getMTBUFHasVAddr")]
        has_vaddr = VADDR;
        /// Whether it takes a buffer resource.
        #[doc(alias = "getMUBUFHasSrsrc", alias = "getMTBUFHasSrsrc")]
        has_srsrc = SRSRC;
        /// Whether it takes a scalar offset.
        #[doc(alias = "getMUBUFHasSoffset", alias = "getMTBUFHasSoffset")]
        has_soffset = SOFFSET;
        /// Whether it is `buffer_inv`, the cache invalidation of gfx942 and gfx950.
        #[doc(alias = "getMUBUFIsBufferInv")]
        is_buffer_inv = INVALIDATE;
        /// Whether it has the extra VGPR for a texture fault's status.
        #[doc(alias = "getMUBUFTfe")]
        has_tfe = TFE;
    }

    /// How many elements it loads or stores: 0 for atomics and cache control.
    #[doc(alias = "getMUBUFElements", alias = "getMTBUFElements")]
    #[inline]
    pub const fn elements(self) -> u8 {
        fact!(self.0, |row| -> u8 { row.elements })
    }

    /// The one-element form of an instruction that comes in several widths; any other gives
    /// itself. A real opcode gives a real one of its own generation, if there is one.
    #[doc(alias = "getMUBUFBaseOpcode", alias = "getMTBUFBaseOpcode")]
    #[inline]
    pub const fn base(self) -> Option<Opcode> {
        self.0.relative(fact!(self.0, |row| -> i16 { BUFFER_FORMS[row.buffer_forms as usize][0] }))
    }

    /// The instruction with the same [`base`](Self::base) and this many elements.
    #[doc(alias = "getMUBUFOpcode", alias = "getMTBUFOpcode")]
    #[inline]
    pub const fn with_elements(self, elements: u8) -> Option<Opcode> {
        let [_, by_elements @ ..] =
            at(&BUFFER_FORMS, fact!(self.0, |row| -> u8 { row.buffer_forms }) as usize);
        if (elements as usize) < by_elements.len() {
            self.0.relative(by_elements[elements as usize])
        } else {
            None
        }
    }
}
