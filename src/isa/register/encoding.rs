//! A register's number in an instruction: the 9-bit source operand of AMD's ISA guides.

use super::named::Era;
use super::value::Register;
use crate::{Feature, Generation, RegisterFile, Subtarget};

const FIRST_VGPR: u16 = 256;
/// The trap temporaries end here in every generation; gfx9 added four at their start.
const AFTER_TTMPS: u16 = 124;

/// The SGPRs that have a code. On gfx8 and gfx9, `flat_scratch` has those of `s102` and `s103`.
#[inline(always)]
const fn sgprs(subtarget: &Subtarget) -> u16 {
    match Era::of(subtarget) {
        Era::Gfx6 | Era::Gfx7 => 104,
        Era::Gfx8 | Era::Gfx9 => 102,
        Era::Gfx10 | Era::SinceGfx11 => 106,
    }
}

#[inline(always)]
const fn ttmps(subtarget: &Subtarget) -> u16 {
    if subtarget.generation().at_least(Generation::Gfx9) { 16 } else { 12 }
}

impl Register {
    /// The register that LLVM's disassembler shows for a scalar code that is no constant.
    ///
    /// That is more than [`from_bits`](Self::from_bits) gives: a misaligned run starts where it
    /// would if aligned, and a code of another generation means what it does there.
    #[inline(never)]
    pub(in crate::isa) fn shown_for(
        code: u8,
        dwords: u8,
        subtarget: &Subtarget,
    ) -> Option<Register> {
        let (wide, first_ttmp) = (code as u16, AFTER_TTMPS - ttmps(subtarget));
        let (file, index) = match wide {
            _ if wide < sgprs(subtarget) => (RegisterFile::Sgpr, wide),
            ..AFTER_TTMPS if wide >= first_ttmp => (RegisterFile::Ttmp, wide - first_ttmp),
            _ => return Register::named_in_any_era(code, dwords, subtarget),
        };
        Some(Register { file, width: dwords, first: index & !(file.alignment(dwords) - 1) })
    }

    /// Its code as a source operand, or `None` if the processor does not have it.
    ///
    /// Scalar codes are below 256. A VGPR's is 256 plus the low eight bits of its number, and an
    /// AGPR's is the same: other bits of the instruction tell them apart, and pick a half.
    ///
    /// ```
    /// use amdgpu_target::isa::Register;
    /// use amdgpu_target::{Gpu, Subtarget, TargetId};
    ///
    /// let on = |gpu| Subtarget::new(TargetId::new(gpu)).unwrap();
    /// assert_eq!(Register::NULL.bits(&on(Gpu::GFX1030)), Some(125));
    /// assert_eq!(Register::NULL.bits(&on(Gpu::GFX1100)), Some(124));
    /// assert_eq!(Register::NULL.bits(&on(Gpu::GFX900)), None);
    /// ```
    #[doc(alias = "getMCReg")]
    #[inline]
    pub const fn bits(self, subtarget: &Subtarget) -> Option<u16> {
        let end = self.first as u32 + self.dwords() as u32;
        let (first_code, count) = match self.file {
            // Nearly every register is one that all processors have, and needs no look at this one.
            RegisterFile::Vgpr if end <= 256 => return Some(FIRST_VGPR.wrapping_add(self.first)),
            RegisterFile::Sgpr if end <= 102 => return Some(self.first),
            RegisterFile::Sgpr => (0, sgprs(subtarget)),
            RegisterFile::Ttmp => (AFTER_TTMPS - ttmps(subtarget), ttmps(subtarget)),
            RegisterFile::Vgpr if subtarget.has(Feature::ADDRESSABLE_VGPRS_1024) => {
                (FIRST_VGPR, 1024)
            }
            RegisterFile::Vgpr => (FIRST_VGPR, 256),
            RegisterFile::Agpr if subtarget.has(Feature::MAI_INSTS) => (FIRST_VGPR, 256),
            RegisterFile::Agpr => return None,
            RegisterFile::Named => {
                return Some(some!(some!(self.named_row()).code(subtarget)) as u16);
            }
        };
        if end <= count as u32 { Some(first_code + self.first % 256) } else { None }
    }

    /// The register that `code` means in a source operand of this many dwords.
    ///
    /// It is `None` for a constant, a reserved code or a misaligned run. A vector code gives a
    /// VGPR below `v256`: see [`with_vgpr_msbs`](Self::with_vgpr_msbs).
    #[doc(alias = "mc2PseudoReg")]
    #[inline]
    pub const fn from_bits(code: u16, dwords: u8, subtarget: &Subtarget) -> Option<Register> {
        let first_ttmp = AFTER_TTMPS - ttmps(subtarget);
        let register = some!(match code {
            512.. => None,
            FIRST_VGPR.. => Register::new(RegisterFile::Vgpr, code - FIRST_VGPR, dwords),
            _ if code < sgprs(subtarget) => Register::new(RegisterFile::Sgpr, code, dwords),
            ..AFTER_TTMPS if code >= first_ttmp => {
                Register::new(RegisterFile::Ttmp, code - first_ttmp, dwords)
            }
            _ => return Register::named_by(code as u8, dwords, subtarget),
        });
        if register.bits(subtarget).is_some() { Some(register) } else { None }
    }
}
