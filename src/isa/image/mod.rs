//! Questions about image instructions. They have no pseudos: an operation has a real opcode for
//! each encoding and each size of its data and address.

mod dim;
mod operation;

pub use dim::ImageDim;
pub use operation::{AddressWidth, ImageOperation};

use super::kinds::encoding::ImageEncoding;
use super::opcode::Opcode;
use super::rows::image::Shape;
use super::tables::images::{FIRST, OPERATION_OF, SHAPE_OF, SHAPES};
use crate::table::at;

/// An image instruction. See [`Opcode::image`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Image(Opcode);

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
    /// Its position among the image opcodes.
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
        self.shape().encoding
    }

    /// The VGPRs of its data.
    #[inline]
    pub const fn data_dwords(self) -> u8 {
        self.shape().data_dwords
    }

    /// The VGPRs of its address.
    #[inline]
    pub const fn address_dwords(self) -> u8 {
        self.shape().address_dwords
    }

    /// The operands that its address is spread over.
    #[inline]
    pub const fn address_operands(self) -> u8 {
        self.shape().address_operands
    }

    /// The same instruction with other data, as when `dmask` drops a channel.
    #[doc(alias = "getMaskedMIMGOp")]
    #[inline]
    pub const fn with_data_dwords(self, dwords: u8) -> Option<Opcode> {
        self.operation().opcode(self.encoding(), dwords, self.address_dwords())
    }
}
