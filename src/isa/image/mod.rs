//! Questions about image instructions. They have no pseudos: an operation has a real opcode for
//! each encoding and each size of its data and address.

mod dim;
pub(crate) mod operation;

pub use dim::ImageDim;
pub use operation::{AddressWidth, ImageOperation};

use super::Opcode;
use super::tables::images::{FIRST, OPERATION_OF, SHAPE_OF, SHAPES};
use crate::table::at;

/// An image instruction. See [`Opcode::image`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Image(Opcode);

/// How a generation encodes image instructions. With NSA (non-sequential address) each part of
/// the address is in a register of its own choosing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ImageEncoding {
    /// gfx6 and gfx7; also gfx8 and gfx9, except for atomics.
    Gfx6,
    /// Atomics on gfx8 and gfx9.
    Gfx8,
    /// gfx90a.
    Gfx90a,
    /// gfx10.
    Gfx10,
    /// gfx10 with NSA.
    Gfx10Nsa,
    /// gfx11.
    Gfx11,
    /// gfx11 with NSA.
    Gfx11Nsa,
    /// gfx12, where every address is non-sequential.
    Gfx12,
}

/// Encoding, data dwords, address dwords and address operands.
#[derive(Clone, Copy)]
pub(crate) struct Shape(pub(crate) ImageEncoding, pub(crate) u8, pub(crate) u8, pub(crate) u8);

impl Opcode {
    /// Its facts as an image instruction, if it is one.
    ///
    /// ```
    /// use amdgpu_target::isa::Opcode;
    ///
    /// let sample = Opcode::from_name("IMAGE_SAMPLE_V4_V2_gfx11").unwrap().image().unwrap();
    /// assert!(sample.operation().has_sampler());
    /// assert_eq!(sample.with_data_dwords(1).unwrap().name(), "IMAGE_SAMPLE_V1_V2_gfx11");
    /// assert_eq!(sample.with_data_dwords(6), None);
    /// ```
    #[doc(alias = "getMIMGInfo")]
    #[inline]
    pub const fn image(self) -> Option<Image> {
        if self.entry(&SHAPE_OF, FIRST).is_some() { Some(Image(self)) } else { None }
    }
}

impl Image {
    #[inline(always)]
    const fn place(self) -> usize {
        (self.0.index() as usize).wrapping_sub(FIRST as usize)
    }

    #[inline(always)]
    const fn shape(self) -> Shape {
        field!(SHAPES[*at(&SHAPE_OF, self.place())], |row| -> Shape { *row })
    }

    /// What it does, whatever its encoding and sizes.
    #[doc(alias = "getMIMGBaseOpcode")]
    #[inline]
    pub const fn operation(self) -> ImageOperation {
        ImageOperation(*at(&OPERATION_OF, self.place()))
    }

    /// Its generation's encoding.
    #[inline]
    pub const fn encoding(self) -> ImageEncoding {
        self.shape().0
    }

    /// The VGPRs of its data.
    #[inline]
    pub const fn data_dwords(self) -> u8 {
        self.shape().1
    }

    /// The VGPRs of its address.
    #[inline]
    pub const fn address_dwords(self) -> u8 {
        self.shape().2
    }

    /// The operands that its address is spread over.
    #[inline]
    pub const fn address_operands(self) -> u8 {
        self.shape().3
    }

    /// The same instruction with other data, as when `dmask` drops a channel.
    #[doc(alias = "getMaskedMIMGOp")]
    #[inline]
    pub const fn with_data_dwords(self, dwords: u8) -> Option<Opcode> {
        self.operation().opcode(self.encoding(), dwords, self.address_dwords())
    }
}
