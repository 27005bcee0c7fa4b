//! The format of a typed buffer (MTBUF) instruction.

mod parts;
mod text;
mod unified;

pub use parts::{DataFormat, NumberFormat};
use unified::{Numbering, UNIFIED_FORMATS, is_convertible};

use super::dialect::Dialect;
use crate::Subtarget;
use crate::bits::Field;
use crate::constant::or;
use crate::syntax::Word;

/// A data format and a number format, packed as the field is before gfx10.
#[derive(Clone, Copy)]
struct Pair(u8);

impl Pair {
    const DATA: Field = Field::bits(3, 0);
    const NUMBER: Field = Field::bits(6, 4);
    const COUNT: usize = (Pair::DATA.mask() | Pair::NUMBER.mask()) as usize + 1;

    #[inline]
    const fn new(data: DataFormat, number: NumberFormat) -> Pair {
        Pair::pack(data as u8, number as u8)
    }

    #[inline]
    const fn pack(data: u8, number: u8) -> Pair {
        Pair((Pair::DATA.set(0, data as u32) | Pair::NUMBER.set(0, number as u32)) as u8)
    }

    #[inline]
    const fn data(self) -> DataFormat {
        or(DataFormat::from_bits(Pair::DATA.get(self.0 as u32) as u8), DataFormat::Invalid)
    }

    #[inline]
    const fn number(self) -> NumberFormat {
        or(NumberFormat::from_bits(Pair::NUMBER.get(self.0 as u32) as u8), NumberFormat::Unorm)
    }
}

/// The seven-bit format field of a typed buffer instruction.
///
/// Before gfx10 it is a [`DataFormat`] beside a [`NumberFormat`]. From gfx10 it is one unified
/// number for the pair, and gfx11 numbers the pairs anew. The methods hide the difference.
///
/// ```
/// use amdgpu_target::operand::{BufferFormat, DataFormat, NumberFormat};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx900 = Subtarget::new(TargetId::new(Gpu::GFX900)).unwrap();
/// let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
/// let old = BufferFormat::new(DataFormat::Bits32, NumberFormat::Float, &gfx900).unwrap();
/// let new = BufferFormat::new(DataFormat::Bits32, NumberFormat::Float, &gfx1100).unwrap();
/// assert_eq!((old.bits(), new.bits()), (116, 22));
/// assert_eq!(new.display(&gfx1100).as_str(), "format:[BUF_FMT_32_FLOAT]");
/// assert_eq!(BufferFormat::new(DataFormat::Bits8, NumberFormat::Float, &gfx1100), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BufferFormat(u8);

serde_as_bits!(BufferFormat, "a buffer format from 0 to 127");

/// A format whose components all have one width. See [`BufferFormat::components`].
#[doc(alias = "GcnBufferFormatInfo")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct BufferComponents {
    /// The width of each component in bits.
    pub bit_width: u8,
    /// The number of components.
    pub count: u8,
    /// What each component's bits mean.
    pub number: NumberFormat,
}

impl BufferFormat {
    /// The format of an instruction that names none: one 8-bit `Unorm`, on every processor.
    #[doc(alias = "getDefaultFormatEncoding")]
    pub const DEFAULT: BufferFormat = BufferFormat(1);

    /// The processor's encoding of a pair. `None` if it has no number for it.
    #[doc(alias = "encodeDfmtNfmt", alias = "convertDfmtNfmt2Ufmt")]
    #[inline]
    pub const fn new(
        data: DataFormat,
        number: NumberFormat,
        subtarget: &Subtarget,
    ) -> Option<Self> {
        BufferFormat::from_pair(Pair::new(data, number), subtarget)
    }

    /// Any value of the field, named or not. `None` above 127.
    #[doc(alias = "isValidFormatEncoding")]
    #[inline]
    pub const fn from_bits(bits: u8) -> Option<BufferFormat> {
        if (bits as usize) < Pair::COUNT { Some(BufferFormat(bits)) } else { None }
    }

    /// The field's value.
    #[inline]
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// The pair that the value stands for on this processor, if any.
    #[doc(alias = "decodeDfmtNfmt", alias = "isValidDfmtNfmt", alias = "isValidUnifiedFormat")]
    #[inline]
    pub const fn split(self, subtarget: &Subtarget) -> Option<(DataFormat, NumberFormat)> {
        match self.pair(subtarget) {
            Some(pair) => Some((pair.data(), pair.number())),
            None => None,
        }
    }

    /// The unified format that the processor calls `name`, such as `BUF_FMT_32_FLOAT`.
    #[doc(alias = "getUnifiedFormat")]
    #[inline]
    pub const fn from_name(name: &str, subtarget: &Subtarget) -> Option<BufferFormat> {
        match UNIFIED_FORMATS.value(Word::exact(name), Dialect::of(subtarget)) {
            Some(pair) => BufferFormat::from_pair(Pair(pair), subtarget),
            None => None,
        }
    }

    /// The unified format's name. `None` before gfx10, and for a number that is not in use.
    #[doc(alias = "getUnifiedFormatName")]
    #[inline]
    pub const fn name(self, subtarget: &Subtarget) -> Option<&'static str> {
        Numbering::of(subtarget).name(self.0)
    }

    /// The format with these components, if the hardware converts it.
    #[doc(alias = "getGcnBufferFormatInfo")]
    #[inline]
    pub const fn from_components(wanted: BufferComponents, subtarget: &Subtarget) -> Option<Self> {
        match DataFormat::uniform(wanted.bit_width, wanted.count) {
            Some(data) if is_convertible(Pair::new(data, wanted.number)) => {
                BufferFormat::new(data, wanted.number, subtarget)
            }
            _ => None,
        }
    }

    /// The components, if they all have one width and the hardware converts them.
    #[doc(alias = "getGcnBufferFormatInfo")]
    #[inline]
    pub const fn components(self, subtarget: &Subtarget) -> Option<BufferComponents> {
        if let Some(pair) = self.pair(subtarget)
            && let Some((bit_width, count)) = pair.data().shape()
            && is_convertible(pair)
        {
            return Some(BufferComponents { bit_width, count, number: pair.number() });
        }
        None
    }

    #[inline]
    const fn from_pair(pair: Pair, subtarget: &Subtarget) -> Option<BufferFormat> {
        match Numbering::of(subtarget).number(pair) {
            Some(bits) => Some(BufferFormat(bits)),
            None => None,
        }
    }

    #[inline]
    const fn pair(self, subtarget: &Subtarget) -> Option<Pair> {
        Numbering::of(subtarget).pair(self.0)
    }
}

impl Default for BufferFormat {
    fn default() -> BufferFormat {
        BufferFormat::DEFAULT
    }
}
