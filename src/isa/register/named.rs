//! The registers that have a name and no number. Their codes are the scalar source operands of
//! AMD's ISA guides, and which processor has each is as `llvm-mc` accepts it.

use super::value::Register;
use crate::table::at;
use crate::{Feature, Generation, RegisterFile, Subtarget};

pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) dwords: u8,
    /// Rows that share storage, as `vcc` and `vcc_hi` do, overlap in this numbering.
    pub(super) place: u8,
    /// Its code as an operand in each [`Era`], or [`NO`].
    codes: [u8; ERAS],
    needs: Needs,
}

/// What a processor must have besides a code in its generation.
enum Needs {
    Nothing,
    Xnack,
    LdsDirect,
    GlobalScratch,
}

/// In place of a code: the era does not have the register. Code 0 is always `s0`.
const NO: u8 = 0;

macro_rules! named_registers {
    ($($(#[$doc:meta])* $constant:ident $name:literal $dwords:literal @ $place:literal
        $codes:tt $needs:ident;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Number { $($constant),* }

        pub(super) static ROWS: [Row; [$($place),*].len()] = [$(
            Row { name: $name, dwords: $dwords, place: $place, codes: $codes, needs: Needs::$needs }
        ),*];

        impl Register {$(
            #[doc = concat!("`", $name, "`:")]
            $(#[$doc])*
            pub const $constant: Register = Register {
                file: RegisterFile::Named,
                width: $dwords,
                first: Number::$constant as u16,
            };
        )*}
    };
}

named_registers! {
    /// the lane mask that comparisons and carries write.
    VCC "vcc" 2 @ 0 [106, 106, 106, 106, 106, 106] Nothing;
    /// its low dword, which is all of it in a wave of 32.
    VCC_LO "vcc_lo" 1 @ 0 [106, 106, 106, 106, 106, 106] Nothing;
    /// its high dword.
    VCC_HI "vcc_hi" 1 @ 1 [107, 107, 107, 107, 107, 107] Nothing;
    /// the lanes that run.
    EXEC "exec" 2 @ 2 [126, 126, 126, 126, 126, 126] Nothing;
    /// its low dword, which is all of it in a wave of 32.
    EXEC_LO "exec_lo" 1 @ 2 [126, 126, 126, 126, 126, 126] Nothing;
    /// its high dword.
    EXEC_HI "exec_hi" 1 @ 3 [127, 127, 127, 127, 127, 127] Nothing;
    /// the base of the wave's private memory, on gfx7 to gfx9.
    FLAT_SCRATCH "flat_scratch" 2 @ 4 [NO, 104, 102, 102, NO, NO] Nothing;
    /// its low dword.
    FLAT_SCRATCH_LO "flat_scratch_lo" 1 @ 4 [NO, 104, 102, 102, NO, NO] Nothing;
    /// its high dword.
    FLAT_SCRATCH_HI "flat_scratch_hi" 1 @ 5 [NO, 105, 103, 103, NO, NO] Nothing;
    /// the lanes whose access must be replayed, on gfx8 and gfx9 with xnack.
    XNACK_MASK "xnack_mask" 2 @ 6 [NO, NO, 104, 104, NO, NO] Xnack;
    /// its low dword.
    XNACK_MASK_LO "xnack_mask_lo" 1 @ 6 [NO, NO, 104, 104, NO, NO] Xnack;
    /// its high dword.
    XNACK_MASK_HI "xnack_mask_hi" 1 @ 7 [NO, NO, 105, 105, NO, NO] Xnack;
    /// the trap handler's address, before gfx9.
    TBA "tba" 2 @ 8 [108, 108, 108, NO, NO, NO] Nothing;
    /// its low dword.
    TBA_LO "tba_lo" 1 @ 8 [108, 108, 108, NO, NO, NO] Nothing;
    /// its high dword.
    TBA_HI "tba_hi" 1 @ 9 [109, 109, 109, NO, NO, NO] Nothing;
    /// the address of the trap handler's memory, before gfx9.
    TMA "tma" 2 @ 10 [110, 110, 110, NO, NO, NO] Nothing;
    /// its low dword.
    TMA_LO "tma_lo" 1 @ 10 [110, 110, 110, NO, NO, NO] Nothing;
    /// its high dword.
    TMA_HI "tma_hi" 1 @ 11 [111, 111, 111, NO, NO, NO] Nothing;
    /// the index for LDS access, messages and relative moves.
    M0 "m0" 1 @ 12 [124, 124, 124, 124, 124, 125] Nothing;
    /// a dword of the LDS, at the address in `m0`.
    SRC_LDS_DIRECT "src_lds_direct" 1 @ 13 [254, 254, 254, 254, 254, NO] LdsDirect;

    // The inline values come last.
    /// reads as zero and drops what is written, from gfx10.
    NULL "null" 1 @ 14 [NO, NO, NO, NO, 125, 124] Nothing;
    /// the start of the LDS among flat addresses, from gfx9.
    SRC_SHARED_BASE "src_shared_base" 2 @ 15 [NO, NO, NO, 235, 235, 235] Nothing;
    /// its end.
    SRC_SHARED_LIMIT "src_shared_limit" 2 @ 17 [NO, NO, NO, 236, 236, 236] Nothing;
    /// the start of private memory among flat addresses, from gfx9.
    SRC_PRIVATE_BASE "src_private_base" 2 @ 19 [NO, NO, NO, 237, 237, 237] Nothing;
    /// its end.
    SRC_PRIVATE_LIMIT "src_private_limit" 2 @ 21 [NO, NO, NO, 238, 238, 238] Nothing;
    /// the wave that is leaving an ordered section of a pixel shader, on gfx9 and gfx10.
    SRC_POPS_EXITING_WAVE_ID "src_pops_exiting_wave_id" 1 @ 23 [NO, NO, NO, 239, 239, NO] Nothing;
    /// whether `vcc` is zero, before gfx11.
    SRC_VCCZ "src_vccz" 1 @ 24 [251, 251, 251, 251, 251, NO] Nothing;
    /// whether `exec` is zero, before gfx11.
    SRC_EXECZ "src_execz" 1 @ 25 [252, 252, 252, 252, 252, NO] Nothing;
    /// the scalar condition code.
    SRC_SCC "src_scc" 1 @ 26 [253, 253, 253, 253, 253, 253] Nothing;
    /// the base of private memory on gfx1250: its low dword, or all of it in a 64-bit operand.
    SRC_FLAT_SCRATCH_BASE_LO "src_flat_scratch_base_lo" 1 @ 27 [NO, NO, NO, NO, NO, 230] GlobalScratch;
    /// its high dword.
    SRC_FLAT_SCRATCH_BASE_HI "src_flat_scratch_base_hi" 1 @ 28 [NO, NO, NO, NO, NO, 231] GlobalScratch;
}

/// Generations that number their registers alike. Each has a column of `codes`.
#[derive(Clone, Copy)]
pub(super) enum Era {
    Gfx6,
    Gfx7,
    Gfx8,
    Gfx9,
    Gfx10,
    SinceGfx11,
}

const ERAS: usize = Era::SinceGfx11 as usize + 1;

impl Era {
    #[inline(always)]
    pub(super) const fn of(subtarget: &Subtarget) -> Era {
        match subtarget.generation() {
            Generation::Gfx6 => Era::Gfx6,
            Generation::Gfx7 => Era::Gfx7,
            Generation::Gfx8 => Era::Gfx8,
            Generation::Gfx9 => Era::Gfx9,
            Generation::Gfx10 => Era::Gfx10,
            _ => Era::SinceGfx11,
        }
    }
}

/// For each era and code, the row with that code. A pair shares its code with its low dword, whose
/// row is the next one and is the one given here.
static BY_CODE: [[Option<u8>; 256]; ERAS] = {
    let mut table = [[None; 256]; ERAS];
    let mut cell = 0;
    while cell < ERAS * ROWS.len() {
        let (row, era) = (cell / ERAS, cell % ERAS);
        if ROWS[row].codes[era] != NO {
            table[era][ROWS[row].codes[era] as usize] = Some(row as u8);
        }
        cell += 1;
    }
    table
};

impl Row {
    #[inline]
    pub(super) const fn code(&self, subtarget: &Subtarget) -> Option<u8> {
        let present = match self.needs {
            Needs::Nothing => true,
            Needs::Xnack => subtarget.has(Feature::XNACK_SUPPORT),
            Needs::LdsDirect => !subtarget.has(Feature::GFX90A_INSTS),
            Needs::GlobalScratch => subtarget.has(Feature::GLOBALLY_ADDRESSABLE_SCRATCH),
        };
        match self.codes[Era::of(subtarget) as usize] {
            code if code != NO && present => Some(code),
            _ => None,
        }
    }
}

impl Register {
    /// Every register that has a name and no number.
    pub fn named() -> impl ExactSizeIterator<Item = Register> + Clone {
        (0..ROWS.len()).map(Register::in_row)
    }

    #[inline(always)]
    pub(in crate::isa) const fn in_row(row: usize) -> Register {
        Register { file: RegisterFile::Named, width: at(&ROWS, row).dwords, first: row as u16 }
    }

    #[inline(always)]
    pub(super) const fn named_row(self) -> Option<&'static Row> {
        match self.file {
            RegisterFile::Named => Some(at(&ROWS, self.first as usize)),
            _ => None,
        }
    }

    /// Its name, if it has one and no number.
    #[cfg(feature = "encode")]
    pub(in crate::isa) const fn name(self) -> Option<&'static str> {
        Some(some!(self.named_row()).name)
    }

    /// The pair whose low dword this named register is.
    #[inline]
    pub(super) const fn named_pair(self) -> Option<Register> {
        some!(self.named_row());
        let pair = Register::in_row((self.first as usize).saturating_sub(1));
        if pair.width == 2 && self.width == 1 && pair.overlaps(self) { Some(pair) } else { None }
    }

    /// The named register that a code means in an operand of this many dwords.
    #[inline]
    pub(super) const fn named_by(code: u8, dwords: u8, subtarget: &Subtarget) -> Option<Register> {
        let row = some!(BY_CODE[Era::of(subtarget) as usize][code as usize]);
        let register = Register::in_row(row as usize);
        some!(at(&ROWS, row as usize).code(subtarget));
        match dwords {
            1 => Some(register),
            2 if register.is(Register::SRC_FLAT_SCRATCH_BASE_HI) => None,
            2 if register.is_inline_value() => Some(register),
            2 => register.named_pair(),
            4 | 8 if register.is(Register::NULL) => Some(register),
            _ => None,
        }
    }

    /// The named register with a code in the subtarget's era, or else in the first that has it.
    #[inline]
    pub(super) fn named_in_any_era(
        code: u8,
        dwords: u8,
        subtarget: &Subtarget,
    ) -> Option<Register> {
        let own = BY_CODE[Era::of(subtarget) as usize][code as usize];
        let row = own.or_else(|| BY_CODE.iter().find_map(|era| era[code as usize]))?;
        let register = Register::in_row(row as usize);
        Some(if dwords == 2 { register.named_pair().unwrap_or(register) } else { register })
    }

    /// Whether it is a value that an instruction can read but not change: `null`, or a `src_`
    /// register other than `src_lds_direct`.
    #[doc(alias = "isInlineValue")]
    #[inline]
    pub const fn is_inline_value(self) -> bool {
        matches!(self.file, RegisterFile::Named) && self.first >= Register::NULL.first
    }
}
