//! The rows of `tables/images.rs`.

use crate::isa::kinds::encoding::ImageEncoding;

/// An image operation.
pub(crate) struct Row {
    pub(crate) name: &'static str,
    /// The dwords of offset, bias and depth reference that lead its address.
    pub(crate) extra: u8,
    /// A union of the constants in [`flag`].
    pub(crate) flags: u16,
    /// The row of each [`Simpler`] operation.
    pub(crate) forms: [Option<u8>; 5],
}

/// An operation that does the same as another with a shorter address.
#[derive(Clone, Copy)]
pub(crate) enum Simpler {
    ZeroLod,
    NoMip,
    NoBias,
    NoOffset,
    Gradients16,
}

/// The bits of [`Row::flags`]. The method that tests each one says what it means.
pub(crate) mod flag {
    bit_constants!(u16:
        STORE ATOMIC ATOMIC_PAIR SAMPLER GATHER GRADIENTS G16 COORDINATES LOD D16 MSAA BVH A16
        NO_RETURN POINT_SAMPLE
    );
}

/// What tells the opcodes of one operation apart.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    pub(crate) encoding: ImageEncoding,
    pub(crate) data_dwords: u8,
    pub(crate) address_dwords: u8,
    pub(crate) address_operands: u8,
}

pub(crate) const fn shape(
    encoding: ImageEncoding,
    data_dwords: u8,
    address_dwords: u8,
    address_operands: u8,
) -> Shape {
    Shape { encoding, data_dwords, address_dwords, address_operands }
}
