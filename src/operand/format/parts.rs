//! The two halves of a buffer format: how the bits are divided, and what they mean.
//!
//! The names and numbers are those of LLVM's `AMDGPUModifierSyntax`, under "fmt".

use crate::Subtarget;
use crate::constant::item;
use crate::operand::dialect::*;
use crate::operand::names::{Names, Row};
use crate::syntax::Word;

named_values! {
    /// The widths of an element's components: the `DFMT` field before gfx10.
    #[doc(alias = "getDfmtName")]
    DataFormat {
        /// No data.
        Invalid = "BUF_DATA_FORMAT_INVALID",
        /// One component of 8 bits.
        Bits8 = "BUF_DATA_FORMAT_8",
        /// One component of 16 bits.
        Bits16 = "BUF_DATA_FORMAT_16",
        /// Two components of 8 bits.
        Bits8x2 = "BUF_DATA_FORMAT_8_8",
        /// One component of 32 bits.
        Bits32 = "BUF_DATA_FORMAT_32",
        /// Two components of 16 bits.
        Bits16x2 = "BUF_DATA_FORMAT_16_16",
        /// Components of 10, 11 and 11 bits.
        Bits10_11_11 = "BUF_DATA_FORMAT_10_11_11",
        /// Components of 11, 11 and 10 bits.
        Bits11_11_10 = "BUF_DATA_FORMAT_11_11_10",
        /// Components of 10, 10, 10 and 2 bits.
        Bits10_10_10_2 = "BUF_DATA_FORMAT_10_10_10_2",
        /// Components of 2, 10, 10 and 10 bits.
        Bits2_10_10_10 = "BUF_DATA_FORMAT_2_10_10_10",
        /// Four components of 8 bits.
        Bits8x4 = "BUF_DATA_FORMAT_8_8_8_8",
        /// Two components of 32 bits.
        Bits32x2 = "BUF_DATA_FORMAT_32_32",
        /// Four components of 16 bits.
        Bits16x4 = "BUF_DATA_FORMAT_16_16_16_16",
        /// Three components of 32 bits.
        Bits32x3 = "BUF_DATA_FORMAT_32_32_32",
        /// Four components of 32 bits.
        Bits32x4 = "BUF_DATA_FORMAT_32_32_32_32",
        /// Reserved.
        Reserved15 = "BUF_DATA_FORMAT_RESERVED_15",
    }
}

const DATA_ROWS: [Row; 16] = {
    let (mut rows, mut index) = ([("", 0, 0); 16], 0);
    while index < rows.len() {
        rows[index] = (DataFormat::NAMES[index], index as u8, ALL);
        index += 1;
    }
    rows
};

pub(super) const WANTED: &str = "a format such as BUF_FMT_32_FLOAT or BUF_DATA_FORMAT_32";
pub(super) static DATA_FORMATS: Names<16> = Names::new(WANTED, &DATA_ROWS);

/// The formats whose components have one width, by that width (8, 16, 32) and their count.
const UNIFORM: [[Option<DataFormat>; 4]; 3] = {
    use DataFormat::*;
    [
        [Some(Bits8), Some(Bits8x2), None, Some(Bits8x4)],
        [Some(Bits16), Some(Bits16x2), None, Some(Bits16x4)],
        [Some(Bits32), Some(Bits32x2), Some(Bits32x3), Some(Bits32x4)],
    ]
};

/// [`UNIFORM`] the other way: each data format's width and count.
const SHAPES: [Option<(u8, u8)>; 16] = {
    let (mut shapes, mut index) = ([None; 16], 0);
    while index < 12 {
        if let Some(data) = UNIFORM[index / 4][index % 4] {
            shapes[data as usize] = Some((8 << (index / 4), index as u8 % 4 + 1));
        }
        index += 1;
    }
    shapes
};

impl DataFormat {
    /// The format called `name`, such as `BUF_DATA_FORMAT_32`.
    #[doc(alias = "getDfmt")]
    #[inline]
    pub const fn from_name(name: &str) -> Option<DataFormat> {
        match DATA_FORMATS.find(Word::exact(name), ALL) {
            Some((_, bits, _)) => DataFormat::from_bits(bits),
            None => None,
        }
    }

    #[inline]
    pub(super) const fn uniform(component_bits: u8, components: u8) -> Option<DataFormat> {
        let by_count = match component_bits {
            8 => &UNIFORM[0],
            16 => &UNIFORM[1],
            32 => &UNIFORM[2],
            _ => return None,
        };
        item(by_count, components.wrapping_sub(1) as usize).flatten()
    }

    /// The width and count of the components, if they have one width.
    #[inline]
    pub(super) const fn shape(self) -> Option<(u8, u8)> {
        SHAPES[self as usize]
    }
}

/// What a component's bits mean: the `NFMT` field before gfx10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum NumberFormat {
    /// Unsigned, scaled to 0.0 to 1.0.
    Unorm,
    /// Signed, scaled to -1.0 to 1.0.
    Snorm,
    /// Unsigned, converted to floating point.
    Uscaled,
    /// Signed, converted to floating point.
    Sscaled,
    /// An unsigned integer.
    Uint,
    /// A signed integer.
    Sint,
    /// OpenGL's signed scaling on gfx6 and gfx7. Reserved on gfx8 and gfx9, and gone from gfx10.
    SnormOgl,
    /// Floating point.
    Float,
}

#[rustfmt::skip]
pub(super) static NUMBER_FORMATS: Names<8> = Names::new(WANTED, &[
    ("BUF_NUM_FORMAT_UNORM",      NumberFormat::Unorm as u8,    ALL),
    ("BUF_NUM_FORMAT_SNORM",      NumberFormat::Snorm as u8,    ALL),
    ("BUF_NUM_FORMAT_USCALED",    NumberFormat::Uscaled as u8,  ALL),
    ("BUF_NUM_FORMAT_SSCALED",    NumberFormat::Sscaled as u8,  ALL),
    ("BUF_NUM_FORMAT_UINT",       NumberFormat::Uint as u8,     ALL),
    ("BUF_NUM_FORMAT_SINT",       NumberFormat::Sint as u8,     ALL),
    ("BUF_NUM_FORMAT_SNORM_OGL",  NumberFormat::SnormOgl as u8, GFX6 | GFX7),
    ("BUF_NUM_FORMAT_RESERVED_6", NumberFormat::SnormOgl as u8, GFX8 | GFX9),
    ("BUF_NUM_FORMAT_FLOAT",      NumberFormat::Float as u8,    ALL),
]);

impl NumberFormat {
    /// The format with this number. `None` above 7.
    #[inline]
    pub const fn from_bits(bits: u8) -> Option<NumberFormat> {
        use NumberFormat::*;
        item(&[Unorm, Snorm, Uscaled, Sscaled, Uint, Sint, SnormOgl, Float], bits as usize)
    }

    /// The format's number.
    #[inline]
    pub const fn bits(self) -> u8 {
        self as u8
    }

    /// The format that the processor calls `name`, such as `BUF_NUM_FORMAT_FLOAT`.
    #[doc(alias = "getNfmt")]
    #[inline]
    pub const fn from_name(name: &str, subtarget: &Subtarget) -> Option<NumberFormat> {
        match NUMBER_FORMATS.value(Word::exact(name), Dialect::of(subtarget)) {
            Some(bits) => NumberFormat::from_bits(bits),
            None => None,
        }
    }

    /// The assembler's name. `None` if the processor lacks this format.
    #[doc(alias = "getNfmtName", alias = "isValidNfmt")]
    #[inline]
    pub const fn name(self, subtarget: &Subtarget) -> Option<&'static str> {
        NUMBER_FORMATS.name(self as u8, Dialect::of(subtarget))
    }
}
