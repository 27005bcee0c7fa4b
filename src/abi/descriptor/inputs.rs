//! What a wave finds in its registers when it starts.
//!
//! Source: AMDGPUUsage, "Initial Kernel Execution State".

use super::DescriptorField::{self, *};
use super::Directive;

const fn flag(field: DescriptorField) -> u16 {
    field.first_place().bits.mask() as u16
}

bitflags::bitflags! {
    /// The values that the command processor puts in a wave's first SGPRs, packed in this order.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
    pub struct UserSgprs: u16 {
        /// The scratch buffer's resource, in four SGPRs. Not with architected flat scratch.
        const PRIVATE_SEGMENT_BUFFER = flag(EnableSgprPrivateSegmentBuffer);
        /// The dispatch packet's address, in two.
        const DISPATCH_PTR = flag(EnableSgprDispatchPtr);
        /// The queue's address, in two.
        const QUEUE_PTR = flag(EnableSgprQueuePtr);
        /// The kernel arguments' address, in two.
        const KERNARG_SEGMENT_PTR = flag(EnableSgprKernargSegmentPtr);
        /// The dispatch's number, in two.
        const DISPATCH_ID = flag(EnableSgprDispatchId);
        /// What sets up flat scratch, in two. Not with architected flat scratch.
        const FLAT_SCRATCH_INIT = flag(EnableSgprFlatScratchInit);
        /// A work-item's bytes of scratch memory, in one.
        const PRIVATE_SEGMENT_SIZE = flag(EnableSgprPrivateSegmentSize);
    }
}

impl UserSgprs {
    /// Those that not every processor has, with their directives.
    pub(super) const FOR_MANUAL_SCRATCH: [(Self, Directive); 2] = [
        (Self::PRIVATE_SEGMENT_BUFFER, Directive::UserSgprPrivateSegmentBuffer),
        (Self::FLAT_SCRATCH_INIT, Directive::UserSgprFlatScratchInit),
    ];

    /// The SGPRs that they fill.
    #[inline]
    pub const fn sgprs(self) -> u8 {
        let values = self.intersection(Self::all()).bits().count_ones() as u8;
        let pairs = values + self.contains(Self::PRIVATE_SEGMENT_BUFFER) as u8;
        (2 * pairs).saturating_sub(self.contains(Self::PRIVATE_SEGMENT_SIZE) as u8)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for UserSgprs {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        defmt::write!(formatter, "UserSgprs({=u16:#b})", self.bits());
    }
}

/// The dimensions of the grid in which a kernel is told its position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Dimensions {
    /// X alone.
    #[default]
    X,
    /// X and Y.
    Xy,
    /// All three.
    Xyz,
}
