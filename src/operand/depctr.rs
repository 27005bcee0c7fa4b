//! The dependency counters of `s_waitcnt_depctr`, which gfx12 calls `s_wait_alu`.
//!
//! The fields are those of LLVM 22's `DepCtrInfo`.

use super::dialect::{Dialect, FROM_GFX10, FROM_GFX11, GFX103};
use crate::Subtarget;
use crate::bits::Field;
use crate::syntax::{
    AsmError, AsmText, Case, Cursor, FieldList, NamedField, Notation, Repeat, below_maximum,
};
use crate::table::column;

/// One counter of a [`Depctr`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DepctrField {
    /// The hold counter, from gfx10.3.
    #[doc(alias = "decodeFieldHoldCnt", alias = "encodeFieldHoldCnt")]
    HoldCnt,
    /// Scalar ALU writes of SGPRs.
    #[doc(alias = "decodeFieldSaSdst", alias = "encodeFieldSaSdst")]
    SaSdst,
    /// Vector ALU writes of VGPRs.
    #[doc(alias = "decodeFieldVaVdst", alias = "encodeFieldVaVdst")]
    VaVdst,
    /// Vector ALU writes of SGPRs.
    #[doc(alias = "decodeFieldVaSdst", alias = "encodeFieldVaSdst")]
    VaSdst,
    /// Vector ALU reads of SGPRs.
    #[doc(alias = "decodeFieldVaSsrc", alias = "encodeFieldVaSsrc")]
    VaSsrc,
    /// Vector ALU writes of VCC.
    #[doc(alias = "decodeFieldVaVcc", alias = "encodeFieldVaVcc")]
    VaVcc,
    /// Vector memory instructions that have not yet read their sources.
    #[doc(alias = "decodeFieldVmVsrc", alias = "encodeFieldVmVsrc")]
    VmVsrc,
}

const COUNT: usize = 7;

/// In the order of [`DepctrField`], which is the order of printing.
const ROWS: [(DepctrField, &str, Field); COUNT] = [
    (DepctrField::HoldCnt, "depctr_hold_cnt", Field::bit(7)),
    (DepctrField::SaSdst, "depctr_sa_sdst", Field::bit(0)),
    (DepctrField::VaVdst, "depctr_va_vdst", Field::bits(15, 12)),
    (DepctrField::VaSdst, "depctr_va_sdst", Field::bits(11, 9)),
    (DepctrField::VaSsrc, "depctr_va_ssrc", Field::bit(8)),
    (DepctrField::VaVcc, "depctr_va_vcc", Field::bit(1)),
    (DepctrField::VmVsrc, "depctr_vm_vsrc", Field::bits(4, 2)),
];

/// The bits of every counter.
const MASK: u16 = {
    let (mut mask, mut index) = (0, 0);
    while index < COUNT {
        let (field, _, bits) = ROWS[index];
        assert!(field as usize == index && mask & bits.mask() == 0);
        mask |= bits.mask();
        index += 1;
    }
    mask as u16
};

const SYNTAX: FieldList<COUNT> = FieldList {
    fields: column!(ROWS, |row| NamedField::number(row.1, 0)),
    notation: Notation::Counters,
    repeat: Repeat::Refuse,
    wanted: "a counter such as depctr_va_vdst(0)",
};

impl DepctrField {
    /// The assembler's name, such as `depctr_va_vdst`.
    #[inline]
    pub const fn name(self) -> &'static str {
        ROWS[self as usize].1
    }

    /// The largest count, which means "do not wait".
    #[inline]
    pub const fn max(self) -> u8 {
        self.bits().max() as u8
    }

    /// Whether the processor has this counter.
    #[inline]
    pub const fn is_supported(self, subtarget: &Subtarget) -> bool {
        self.bits().mask() as u16 & mask(Dialect::of(subtarget)) != 0
    }

    #[inline]
    const fn bits(self) -> Field {
        ROWS[self as usize].2
    }
}

/// The bits of the counters that a dialect has.
#[inline]
const fn mask(dialect: Dialect) -> u16 {
    if dialect.is_in(GFX103 | FROM_GFX11) {
        MASK
    } else if dialect.is_in(FROM_GFX10) {
        MASK & !DepctrField::HoldCnt.bits().mask() as u16
    } else {
        0
    }
}

/// The immediate of `s_waitcnt_depctr` (gfx10 and gfx11) and `s_wait_alu` (gfx12).
///
/// Each counter has one place from gfx10 to gfx12.5. The methods that take no subtarget use that.
///
/// ```
/// use amdgpu_target::operand::{Depctr, DepctrField};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
/// let wait = Depctr::no_wait(&gfx1100).unwrap().with_count(DepctrField::VaVdst, 0).unwrap();
/// assert_eq!(wait.bits(), 0x0f9f);
/// assert_eq!(wait.display(&gfx1100).as_str(), "depctr_va_vdst(0)");
///
/// let gfx1010 = Subtarget::new(TargetId::new(Gpu::GFX1010)).unwrap();
/// let error = Depctr::parse("depctr_hold_cnt(0)", &gfx1010).unwrap_err();
/// assert_eq!(error.to_string(), "this processor does not have depctr_hold_cnt");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Depctr(u16);

impl Depctr {
    /// Every counter at its maximum. `None` where the instruction does not exist.
    #[doc(alias = "getDefaultDepCtrEncoding")]
    #[inline]
    pub const fn no_wait(subtarget: &Subtarget) -> Option<Depctr> {
        match mask(Dialect::of(subtarget)) {
            0 => None,
            bits => Some(Depctr(bits)),
        }
    }

    /// Any immediate. Bits outside the counters are kept.
    #[inline]
    pub const fn from_bits(bits: u16) -> Depctr {
        Depctr(bits)
    }

    /// The immediate.
    #[inline]
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// One counter's count.
    #[inline]
    pub const fn count(self, field: DepctrField) -> u8 {
        field.bits().get(self.0 as u32) as u8
    }

    /// The same wait with one count replaced. `None` above [`DepctrField::max`].
    #[inline]
    pub const fn with_count(self, field: DepctrField, count: u8) -> Option<Depctr> {
        if count > field.max() {
            return None;
        }
        Some(Depctr(field.bits().set(self.0 as u32, count as u32) as u16))
    }

    /// Each counter that the processor has, with its count.
    #[doc(alias = "decodeDepCtr")]
    #[inline]
    pub fn counts(self, subtarget: &Subtarget) -> impl Iterator<Item = (DepctrField, u8)> + use<> {
        let mask = u32::from(mask(Dialect::of(subtarget)));
        let present = ROWS.iter().filter(move |(.., bits)| bits.mask() & mask != 0);
        present.map(move |&(field, ..)| (field, self.count(field)))
    }

    /// Whether the processor's counters hold every set bit, so that names can spell the value.
    #[doc(alias = "isSymbolicDepCtrEncoding")]
    #[inline]
    pub const fn is_symbolic(self, subtarget: &Subtarget) -> bool {
        self.fits(mask(Dialect::of(subtarget)))
    }

    /// Reads counters joined by spaces, `&` or `,`, or a plain number.
    ///
    /// # Errors
    ///
    /// A counter is unknown on the processor, is repeated, or has a count that does not fit.
    #[doc(alias = "encodeDepCtr")]
    pub const fn parse(text: &str, subtarget: &Subtarget) -> Result<Depctr, AsmError> {
        let (mut cursor, dialect) = (Cursor::new(text, Case::Exact), Dialect::of(subtarget));
        attempt!(dialect.require(FROM_GFX10, "dependency counters"));
        let wait = attempt!(Depctr::read(&mut cursor, dialect));
        cursor.finish(wait)
    }

    /// The counters that wait, or a hexadecimal number if names cannot spell the value.
    pub const fn display(self, subtarget: &Subtarget) -> AsmText {
        let mut text = AsmText::EMPTY;
        self.print(&mut text, Dialect::of(subtarget));
        text
    }

    pub(crate) const fn read(cursor: &mut Cursor, dialect: Dialect) -> Result<Depctr, AsmError> {
        if !cursor.at_word() {
            return Ok(Depctr(attempt!(cursor.immediate())));
        }
        let no_wait = Depctr(mask(dialect));
        let counts = attempt!(SYNTAX.read(cursor, no_wait.all_counts()));
        let (mut bits, mut index) = (no_wait.0 as u32, 0);
        while index < COUNT {
            if let Some(count) = counts[index] {
                bits = ROWS[index].2.set(bits, count as u32);
            }
            index += 1;
        }
        Ok(Depctr(bits as u16))
    }

    pub(super) const fn print(self, text: &mut AsmText, dialect: Dialect) {
        let no_wait = Depctr(mask(dialect));
        if self.fits(no_wait.0) {
            SYNTAX.print(text, below_maximum(self.all_counts(), no_wait.all_counts()));
        } else {
            text.push_hex(self.0 as u32);
        }
    }

    #[inline]
    const fn fits(self, mask: u16) -> bool {
        mask != 0 && self.0 & !mask == 0
    }

    #[inline]
    const fn all_counts(self) -> [u8; COUNT] {
        let (mut counts, mut index) = ([0; COUNT], 0);
        while index < COUNT {
            counts[index] = self.count(ROWS[index].0);
            index += 1;
        }
        counts
    }
}

crate::by_name::display_name!(DepctrField);
