//! What an image instruction does, apart from its encoding and sizes.

use super::dim::ImageDim;
use crate::by_name::shown_by_name;
use crate::isa::kinds::encoding::ImageEncoding;
use crate::isa::opcode::Opcode;
use crate::isa::rows::image::{Row, Simpler, flag};
use crate::isa::tables::images::{BLOCKS, GRIDS, OPERATIONS};
use crate::table::{at, same};
use crate::{Feature, Subtarget};

/// An image operation, such as `IMAGE_SAMPLE_L`: LLVM's base opcode.
///
/// ```
/// use amdgpu_target::isa::{AddressWidth, ImageDim, ImageEncoding, ImageOperation};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx1100 = Subtarget::new(TargetId::new(Gpu::GFX1100)).unwrap();
/// let sample = ImageOperation::from_name("IMAGE_SAMPLE_L").unwrap();
/// let address = sample.address_dwords(ImageDim::D2, AddressWidth::Bits32, &gfx1100);
/// let opcode = sample.opcode(ImageEncoding::Gfx11, 4, address).unwrap();
/// assert_eq!(opcode.name(), "IMAGE_SAMPLE_L_V4_V3_gfx11");
///
/// // It has no bias to drop.
/// assert_eq!(sample.without_bias(), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[doc(alias = "MIMGBaseOpcodeInfo")]
pub struct ImageOperation(pub(super) u8);

/// The width of each coordinate: 16 bits with the `a16` modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum AddressWidth {
    /// A dword each.
    Bits32,
    /// Two to a dword.
    Bits16,
}

impl ImageOperation {
    #[inline(always)]
    const fn row(self) -> &'static Row {
        at(&OPERATIONS, self.0 as usize)
    }

    #[inline(always)]
    const fn has(self, flag: u16) -> bool {
        field!(OPERATIONS[self.0], |row| -> u16 { row.flags }) & flag != 0
    }

    #[inline(always)]
    const fn simpler(self, which: Simpler) -> Option<ImageOperation> {
        Some(ImageOperation(some!(self.row().forms[which as usize])))
    }

    /// Every operation.
    pub fn all() -> impl ExactSizeIterator<Item = ImageOperation> + Clone {
        (0..OPERATIONS.len() as u8).map(ImageOperation)
    }

    /// The operation with exactly this [`name`](Self::name).
    pub const fn from_name(name: &str) -> Option<ImageOperation> {
        let mut index = 0;
        while index < OPERATIONS.len() {
            if same(OPERATIONS[index].name.as_bytes(), name.as_bytes()) {
                return Some(ImageOperation(index as u8));
            }
            index += 1;
        }
        None
    }

    /// What LLVM's names for its opcodes start with. Like them, it can change between releases.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    flag_tests! {
        /// Whether it writes texels.
        is_store = STORE;
        /// Whether it is an atomic.
        is_atomic = ATOMIC;
        /// Whether it is an atomic with two data values: a compare and swap.
        is_atomic_pair = ATOMIC_PAIR;
        /// Whether it takes a sampler.
        has_sampler = SAMPLER;
        /// Whether it gathers one channel of four texels.
        is_gather4 = GATHER;
        /// Whether its address holds derivatives.
        has_gradients = GRADIENTS;
        /// Whether those derivatives have 16 bits.
        has_16_bit_gradients = G16;
        /// Whether its address holds coordinates.
        has_coordinates = COORDINATES;
        /// Whether its address ends in a level of detail, a clamp or a mip level.
        has_lod_clamp_or_mip = LOD;
        /// Whether it takes the `d16` modifier.
        supports_d16 = D16;
        /// Whether it loads several samples of one pixel.
        is_msaa = MSAA;
        /// Whether it intersects a ray with a bounding volume hierarchy.
        is_bvh = BVH;
        /// Whether it is a ray intersection with 16-bit directions.
        is_a16 = A16;
        /// Whether it writes no register.
        returns_nothing = NO_RETURN;
        /// Whether gfx11.5 may run it as a load when the sampler does no filtering.
        may_accelerate_point_sampling = POINT_SAMPLE;
    }

    /// The dwords of offset, bias and depth reference that lead its address.
    #[inline]
    pub const fn extra_address_dwords(self) -> u8 {
        self.row().extra
    }

    /// The operation that does the same when the level of detail is zero, without taking one.
    #[doc(alias = "getMIMGLZMappingInfo")]
    #[inline]
    pub const fn with_zero_lod(self) -> Option<ImageOperation> {
        self.simpler(Simpler::ZeroLod)
    }

    /// The operation without the mip level.
    #[doc(alias = "getMIMGMIPMappingInfo")]
    #[inline]
    pub const fn without_mip(self) -> Option<ImageOperation> {
        self.simpler(Simpler::NoMip)
    }

    /// The operation without the bias.
    #[doc(alias = "getMIMGBiasMappingInfo")]
    #[inline]
    pub const fn without_bias(self) -> Option<ImageOperation> {
        self.simpler(Simpler::NoBias)
    }

    /// The operation without the texel offset.
    #[doc(alias = "getMIMGOffsetMappingInfo")]
    #[inline]
    pub const fn without_offset(self) -> Option<ImageOperation> {
        self.simpler(Simpler::NoOffset)
    }

    /// The operation with 16-bit derivatives.
    #[doc(alias = "getMIMGG16MappingInfo")]
    #[inline]
    pub const fn with_16_bit_gradients(self) -> Option<ImageOperation> {
        self.simpler(Simpler::Gradients16)
    }

    /// The dwords of its address for an image of this dimension. A ray intersection has no
    /// dimension: ask its opcode instead.
    #[doc(alias = "getAddrSizeMIMGOp")]
    #[inline]
    pub const fn address_dwords(
        self,
        dim: ImageDim,
        width: AddressWidth,
        subtarget: &Subtarget,
    ) -> u8 {
        let halved = matches!(width, AddressWidth::Bits16);
        let coordinates = if self.has_coordinates() { dim.coordinates() } else { 0 };
        let values = coordinates.wrapping_add(self.has_lod_clamp_or_mip() as u8);
        let position = if halved { values.div_ceil(2) } else { values };

        // Without `_g16` opcodes, `a16` narrows the derivatives too. The horizontal and the
        // vertical ones each start on a dword.
        let packed = self.has_16_bit_gradients() || halved && !subtarget.has(Feature::G16);
        let gradients = match (self.has_gradients(), packed) {
            (false, _) => 0,
            (true, false) => dim.gradients(),
            (true, true) => 2 * dim.gradients().div_ceil(4),
        };
        self.extra_address_dwords().wrapping_add(position).wrapping_add(gradients)
    }

    /// Its opcode in an encoding, for data and an address of these sizes.
    #[doc(alias = "getMIMGOpcode")]
    #[inline]
    pub const fn opcode(
        self,
        encoding: ImageEncoding,
        data_dwords: u8,
        address_dwords: u8,
    ) -> Option<Opcode> {
        // The opcodes of one operation and size of data are neighbours. `BLOCKS` has the number
        // before the first, and a grid with the step from there for each encoding and address.
        let (blocks, data) = (at(&BLOCKS, self.0 as usize), data_dwords as usize);
        let [origin, grid] = if data < blocks.len() { blocks[data] } else { return None };
        let (steps, address) =
            (&at(&GRIDS, grid as usize)[encoding as usize], address_dwords as usize);
        if address < steps.len() && steps[address] != 0 {
            Some(Opcode::from_index(origin.wrapping_add(steps[address] as u16)))
        } else {
            None
        }
    }
}

shown_by_name!(ImageOperation);
