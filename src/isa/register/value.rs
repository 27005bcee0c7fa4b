//! A register as a value.

use crate::RegisterFile;

/// A register, a run of registers or half of one: `v3`, `s[4:7]`, `v1.h`, `vcc`.
///
/// It is the same value on every processor. [`bits`](Self::bits) tells whether one has
/// it, and by what number.
///
/// ```
/// use amdgpu_target::{RegisterFile, isa::Register};
///
/// let resource = Register::parse("s[4:7]").unwrap();
/// assert_eq!(Some(resource), Register::new(RegisterFile::Sgpr, 4, 4));
/// assert_eq!((resource.index(), resource.bit_width()), (Some(4), 128));
///
/// // Four SGPRs start on a multiple of four.
/// assert!(Register::parse("s[2:5]").is_err());
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Register {
    pub(in crate::isa) file: RegisterFile,
    /// A number of dwords, or [`LOW`] or [`HIGH`].
    pub(in crate::isa) width: u8,
    /// The number of its first register. For a named register, its row in `named.rs`.
    pub(in crate::isa) first: u16,
}

/// The bits of a width that count dwords. A half touches one dword, and sets a bit above these.
const DWORDS: u8 = 0x3f;
/// The width of a register's low half.
pub(crate) const LOW: u8 = 0x40 | 1;
/// The width of its high half.
pub(crate) const HIGH: u8 = 0x80 | 1;

/// Sixteen bits of a register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Half {
    /// `.l`
    Low,
    /// `.h`
    High,
}

impl RegisterFile {
    /// The most that any processor has.
    #[inline]
    pub(super) const fn size(self) -> u16 {
        match self {
            RegisterFile::Sgpr => 106,
            RegisterFile::Vgpr => 1024,
            RegisterFile::Agpr => 256,
            RegisterFile::Ttmp => 16,
            RegisterFile::Named => 0,
        }
    }

    /// What the first of a run must be a multiple of, on every processor.
    #[inline]
    pub(super) const fn alignment(self, dwords: u8) -> u16 {
        match (self, dwords) {
            (RegisterFile::Sgpr | RegisterFile::Ttmp, 2) => 2,
            (RegisterFile::Sgpr | RegisterFile::Ttmp, 3..) => 4,
            _ => 1,
        }
    }
}

#[inline]
pub(super) const fn is_run_length(dwords: u8) -> bool {
    matches!(dwords, 1..=12 | 16 | 32)
}

impl Register {
    /// The run of `dwords` registers from `index`.
    ///
    /// A run has 1 to 12, 16 or 32 registers and lies inside its file. A scalar pair starts on an
    /// even number, and a longer scalar run on a multiple of four. Named registers are constants.
    #[inline]
    pub const fn new(file: RegisterFile, index: u16, dwords: u8) -> Option<Register> {
        let fits = index as u32 + dwords as u32 <= file.size() as u32;
        if is_run_length(dwords) && fits && index & (file.alignment(dwords) - 1) == 0 {
            Some(Register { file, width: dwords, first: index })
        } else {
            None
        }
    }

    /// One SGPR.
    #[inline]
    pub const fn sgpr(index: u16) -> Option<Register> {
        Register::new(RegisterFile::Sgpr, index, 1)
    }

    /// One VGPR.
    #[inline]
    pub const fn vgpr(index: u16) -> Option<Register> {
        Register::new(RegisterFile::Vgpr, index, 1)
    }

    /// One AGPR.
    #[inline]
    pub const fn agpr(index: u16) -> Option<Register> {
        Register::new(RegisterFile::Agpr, index, 1)
    }

    /// Half of one numbered register.
    #[inline]
    pub const fn with_half(self, half: Half) -> Option<Register> {
        if self.dwords() != 1 || matches!(self.file, RegisterFile::Named) {
            return None;
        }
        Some(Register { width: [LOW, HIGH][half as usize], ..self })
    }

    /// `==` for `const`.
    #[inline]
    pub const fn is(self, other: Register) -> bool {
        self.file as u8 == other.file as u8
            && self.width == other.width
            && self.first == other.first
    }

    /// Its file.
    #[inline]
    pub const fn file(self) -> RegisterFile {
        self.file
    }

    /// The number of its first register. `None` for a named one.
    #[inline]
    pub const fn index(self) -> Option<u16> {
        if matches!(self.file, RegisterFile::Named) { None } else { Some(self.first) }
    }

    /// How many 32-bit registers it touches.
    #[inline]
    pub const fn dwords(self) -> u8 {
        self.width & DWORDS
    }

    /// Its width. `null` and the `src_` apertures also stand in operands of other widths.
    #[inline]
    pub const fn bit_width(self) -> u16 {
        if self.half().is_some() { 16 } else { self.width as u16 * 32 }
    }

    /// Which half of a register it is, if it is only half.
    #[doc(alias = "isHi16Reg")]
    #[inline]
    pub const fn half(self) -> Option<Half> {
        match self.width {
            LOW => Some(Half::Low),
            HIGH => Some(Half::High),
            _ => None,
        }
    }

    /// Whether it is one or more whole registers of the scalar unit: SGPRs, trap temporaries, and
    /// every named one but `src_lds_direct`.
    #[doc(alias = "isSGPR")]
    #[inline]
    pub const fn is_scalar(self) -> bool {
        match self.file {
            RegisterFile::Sgpr | RegisterFile::Ttmp => self.half().is_none(),
            RegisterFile::Named => !self.is(Register::SRC_LDS_DIRECT),
            _ => false,
        }
    }

    /// Whether the two share any bit. Registers of different files never do, even where a
    /// processor keeps `vcc` or `flat_scratch` in its last SGPRs.
    #[inline]
    pub const fn overlaps(self, other: Register) -> bool {
        let (a, b) = (self.halves(), other.halves());
        self.file as u8 == other.file as u8 && a.0 < b.1 && b.0 < a.1
    }

    /// Where it starts and ends in its file, counted in halves.
    #[inline]
    pub(crate) const fn halves(self) -> (u32, u32) {
        let first = match self.named_row() {
            Some(row) => row.place as u32,
            None => self.first as u32,
        };
        let start = 2 * first + (self.width == HIGH) as u32;
        (start, start + self.bit_width() as u32 / 16)
    }

    /// The bits of a VGPR's number above the eight that an instruction holds. On gfx1250 they come
    /// from `s_set_vgpr_msb`.
    #[doc(alias = "getVGPREncodingMSBs")]
    #[inline]
    pub const fn vgpr_msbs(self) -> Option<u8> {
        if matches!(self.file, RegisterFile::Vgpr) { Some((self.first >> 8) as u8) } else { None }
    }

    /// The VGPR that this one, below `v256`, means while `s_set_vgpr_msb` has set these two bits.
    ///
    /// ```
    /// use amdgpu_target::isa::Register;
    ///
    /// let pair = Register::parse("v[254:255]").unwrap();
    /// assert_eq!(pair.with_vgpr_msbs(3).unwrap().to_string(), "v[1022:1023]");
    /// assert_eq!(pair.with_vgpr_msbs(4), None);
    /// ```
    #[doc(alias = "getVGPRWithMSBs")]
    #[inline]
    pub const fn with_vgpr_msbs(self, msbs: u8) -> Option<Register> {
        let first = self.first as u32 + 256 * msbs as u32;
        let fits = first + self.dwords() as u32 <= RegisterFile::Vgpr.size() as u32;
        if matches!(self.vgpr_msbs(), Some(0)) && fits {
            Some(Register { first: first as u16, ..self })
        } else {
            None
        }
    }
}
