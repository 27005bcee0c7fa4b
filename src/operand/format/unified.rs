//! The unified formats. Before gfx10 a buffer format is a *pair* of a data format and a number format.
//! From gfx10 it is one number, which counts through the pairs that the hardware can convert.
//!
//! The pairs are those of LLVM's `AMDGPUModifierSyntax`, under "ufmt".

use super::parts::WANTED;
use super::{DataFormat, NumberFormat, Pair};
use crate::Subtarget;
use crate::constant::item;
use crate::gpu::encodings::BufferFormats;
use crate::operand::dialect::*;
use crate::operand::names::{Names, Row};
use crate::table::at;

const UNORM: NumberFormat = NumberFormat::Unorm;
const SNORM: NumberFormat = NumberFormat::Snorm;
const USCALED: NumberFormat = NumberFormat::Uscaled;
const SSCALED: NumberFormat = NumberFormat::Sscaled;
const UINT: NumberFormat = NumberFormat::Uint;
const SINT: NumberFormat = NumberFormat::Sint;
const FLOAT: NumberFormat = NumberFormat::Float;

macro_rules! rows {
    ($($data:ident $name:literal $dialects:ident: $($number:ident)*;)*) => {
        &[
            ("BUF_FMT_INVALID", Pair::new(DataFormat::Invalid, UNORM).0, FROM_GFX10),
            $($((
                concat!("BUF_FMT_", $name, "_", stringify!($number)),
                Pair::new(DataFormat::$data, $number).0,
                $dialects,
            ),)*)*
        ]
    };
}

/// Each row's value is its [`Pair`]. Its unified number is its place among its dialect's rows.
const ROWS: &[Row] = rows! {
    Bits8          "8"           FROM_GFX10: UNORM SNORM USCALED SSCALED UINT SINT;
    Bits16         "16"          FROM_GFX10: UNORM SNORM USCALED SSCALED UINT SINT FLOAT;
    Bits8x2        "8_8"         FROM_GFX10: UNORM SNORM USCALED SSCALED UINT SINT;
    Bits32         "32"          FROM_GFX10:                             UINT SINT FLOAT;
    Bits16x2       "16_16"       FROM_GFX10: UNORM SNORM USCALED SSCALED UINT SINT FLOAT;
    Bits10_11_11   "10_11_11"    GFX10:      UNORM SNORM USCALED SSCALED UINT SINT;
    Bits10_11_11   "10_11_11"    FROM_GFX10:                                       FLOAT;
    Bits11_11_10   "11_11_10"    GFX10:      UNORM SNORM USCALED SSCALED UINT SINT;
    Bits11_11_10   "11_11_10"    FROM_GFX10:                                       FLOAT;
    Bits10_10_10_2 "10_10_10_2"  FROM_GFX10: UNORM SNORM;
    Bits10_10_10_2 "10_10_10_2"  GFX10:                  USCALED SSCALED;
    Bits10_10_10_2 "10_10_10_2"  FROM_GFX10:                             UINT SINT;
    Bits2_10_10_10 "2_10_10_10"  FROM_GFX10: UNORM SNORM USCALED SSCALED UINT SINT;
    Bits8x4        "8_8_8_8"     FROM_GFX10: UNORM SNORM USCALED SSCALED UINT SINT;
    Bits32x2       "32_32"       FROM_GFX10:                             UINT SINT FLOAT;
    Bits16x4       "16_16_16_16" FROM_GFX10: UNORM SNORM USCALED SSCALED UINT SINT FLOAT;
    Bits32x3       "32_32_32"    FROM_GFX10:                             UINT SINT FLOAT;
    Bits32x4       "32_32_32_32" FROM_GFX10:                             UINT SINT FLOAT;
};

pub(super) static UNIFIED_FORMATS: Names<{ Pair::COUNT }> = Names::new(WANTED, ROWS);

/// How one generation numbers the pairs in the instruction's field.
pub(super) struct Numbering {
    /// Each number's pair.
    pairs: [u8; Pair::COUNT],
    /// Each pair's number.
    numbers: [u8; Pair::COUNT],
    /// Each number's place in [`ROWS`].
    rows: [u8; Pair::COUNT],
}

const NONE: u8 = u8::MAX;

/// Before gfx10 the field is the pair itself.
static SPLIT: Numbering = {
    let (mut same, mut index) = ([0; Pair::COUNT], 0);
    while index < Pair::COUNT {
        same[index] = index as u8;
        index += 1;
    }
    Numbering { pairs: same, numbers: same, rows: [NONE; Pair::COUNT] }
};
static UNIFIED_GFX10: Numbering = Numbering::unified(GFX10);
static UNIFIED_GFX11: Numbering = Numbering::unified(FROM_GFX11);
static UNKNOWN: Numbering = Numbering::unified(0);

impl Numbering {
    const fn unified(dialects: Dialects) -> Numbering {
        let none = [NONE; Pair::COUNT];
        let mut numbering = Numbering { pairs: none, numbers: none, rows: none };
        let (mut row, mut number) = (0, 0);
        while let Some((_, pair, has)) = item(ROWS, row) {
            if has & dialects != 0 {
                numbering.pairs[number as usize] = pair;
                numbering.numbers[pair as usize] = number;
                numbering.rows[number as usize] = row as u8;
                number += 1;
            }
            row += 1;
        }
        numbering
    }

    #[inline]
    pub(super) const fn of(subtarget: &Subtarget) -> &'static Numbering {
        match subtarget.generation().encodings().buffer_formats {
            Some(BufferFormats::Split) => &SPLIT,
            Some(BufferFormats::UnifiedGfx10) => &UNIFIED_GFX10,
            Some(BufferFormats::UnifiedGfx11) => &UNIFIED_GFX11,
            None => &UNKNOWN,
        }
    }

    /// The name of a unified format.
    #[inline]
    pub(super) const fn name(&self, number: u8) -> Option<&'static str> {
        match item(ROWS, *at(&self.rows, number as usize) as usize) {
            Some((name, ..)) => Some(name),
            None => None,
        }
    }

    #[inline]
    pub(super) const fn pair(&self, number: u8) -> Option<Pair> {
        match item(&self.pairs, number as usize) {
            None | Some(NONE) => None,
            Some(pair) => Some(Pair(pair)),
        }
    }

    #[inline]
    pub(super) const fn number(&self, pair: Pair) -> Option<u8> {
        match item(&self.numbers, pair.0 as usize) {
            Some(NONE) => None,
            number => number,
        }
    }
}

/// Whether the hardware converts this pair. gfx10 gave a number to exactly those.
#[inline]
pub(super) const fn is_convertible(pair: Pair) -> bool {
    UNIFIED_GFX10.number(pair).is_some()
}
