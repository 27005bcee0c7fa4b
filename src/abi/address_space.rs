//! Address spaces, and what is known of a pointer from its address space.
//!
//! Numbers and null values: AMDGPUUsage, "Address Spaces", and LLVM's `AMDGPUAddrSpace.h`.

use core::fmt;

/// An address space, by its number in LLVM IR and in mangled names.
///
/// Any number is allowed. Those past 9 have no meaning of their own and act as global memory.
///
/// ```
/// use amdgpu_target::abi::AddressSpace;
///
/// assert_eq!(AddressSpace::new(3), AddressSpace::LOCAL);
/// assert_eq!(AddressSpace::LOCAL.null_value(), -1);
/// assert!(AddressSpace::GLOBAL.cast_is_noop(AddressSpace::FLAT));
/// assert!(!AddressSpace::LOCAL.cast_is_noop(AddressSpace::FLAT));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct AddressSpace(u32);

impl AddressSpace {
    /// Global, local or private memory, told apart by address. OpenCL calls it generic.
    pub const FLAT: Self = Self(0);
    /// Memory that every work-item and the host share.
    pub const GLOBAL: Self = Self(1);
    /// The global data share (GDS).
    pub const REGION: Self = Self(2);
    /// A workgroup's local data share (LDS). HSA calls it the group segment.
    pub const LOCAL: Self = Self(3);
    /// Global memory that does not change while a kernel runs.
    pub const CONSTANT: Self = Self(4);
    /// A work-item's scratch memory.
    pub const PRIVATE: Self = Self(5);
    /// Constant memory through a 32-bit pointer.
    pub const CONSTANT_32BIT: Self = Self(6);
    /// A buffer resource with a 32-bit offset.
    pub const BUFFER_FAT_POINTER: Self = Self(7);
    /// A buffer resource (V#).
    pub const BUFFER_RESOURCE: Self = Self(8);
    /// A buffer resource with a 32-bit index and a 32-bit offset.
    pub const BUFFER_STRIDED_POINTER: Self = Self(9);
    /// The streamout registers of geometry shaders.
    pub const STREAMOUT_REGISTER: Self = Self(128);

    /// R600's directly addressed kernel parameters.
    pub const R600_DIRECT_PARAMETERS: Self = Self(6);
    /// R600's indirectly addressed kernel parameters.
    pub const R600_INDIRECT_PARAMETERS: Self = Self(7);

    /// One of R600's 16 constant buffers.
    #[inline]
    pub const fn r600_constant_buffer(index: u8) -> Option<Self> {
        if index < 16 { Some(Self(8 + index as u32)) } else { None }
    }

    /// The address space that IR writes as `addrspace(number)`.
    #[inline]
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// Its number in IR.
    #[inline]
    pub const fn number(self) -> u32 {
        self.0
    }

    /// Its name on amdgcn, such as `local`. `None` for a number with no meaning there.
    pub const fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::FLAT => "flat",
            Self::GLOBAL => "global",
            Self::REGION => "region",
            Self::LOCAL => "local",
            Self::CONSTANT => "constant",
            Self::PRIVATE => "private",
            Self::CONSTANT_32BIT => "constant-32bit",
            Self::BUFFER_FAT_POINTER => "buffer-fat-pointer",
            Self::BUFFER_RESOURCE => "buffer-resource",
            Self::BUFFER_STRIDED_POINTER => "buffer-strided-pointer",
            Self::STREAMOUT_REGISTER => "streamout-register",
            _ => return None,
        })
    }

    /// Whether a variable here belongs to HSA's group segment.
    #[doc(alias = "isGroupSegment")]
    #[inline]
    pub const fn is_group_segment(self) -> bool {
        matches!(self, Self::LOCAL)
    }

    /// Whether a variable here belongs to HSA's global segment.
    #[doc(alias = "isGlobalSegment")]
    #[inline]
    pub const fn is_global_segment(self) -> bool {
        matches!(self, Self::GLOBAL)
    }

    /// Whether a variable here belongs to HSA's read-only segment.
    #[doc(alias = "isReadOnlySegment")]
    #[inline]
    pub const fn is_read_only_segment(self) -> bool {
        matches!(self, Self::CONSTANT | Self::CONSTANT_32BIT)
    }

    /// Whether a pointer here is, bit for bit, a flat pointer.
    #[doc(alias = "isFlatGlobalAddrSpace")]
    #[inline]
    pub const fn is_flat_compatible(self) -> bool {
        matches!(self, Self::FLAT | Self::GLOBAL | Self::CONSTANT | Self(10..))
    }

    /// Whether a pointer here, of any width, points to global memory and nothing else.
    #[doc(alias = "isExtendedGlobalAddrSpace")]
    #[inline]
    pub const fn is_global_memory(self) -> bool {
        matches!(self, Self::GLOBAL | Self::CONSTANT | Self::CONSTANT_32BIT | Self(10..))
    }

    /// Whether `addrspacecast` from here to `target` leaves a pointer's bits as they are.
    #[doc(alias = "isNoopAddrSpaceCast")]
    #[inline]
    pub const fn cast_is_noop(self, target: Self) -> bool {
        self.is_flat_compatible() && target.is_flat_compatible()
    }

    /// The null pointer, sign-extended: all ones where address 0 holds data, otherwise 0.
    #[doc(alias = "getNullPointerValue")]
    #[inline]
    pub const fn null_value(self) -> i64 {
        match self {
            Self::REGION | Self::LOCAL | Self::PRIVATE => -1,
            _ => 0,
        }
    }

    /// Whether a pointer here cannot be null, so that a cast needs no test for null.
    #[doc(alias = "isKnownNonNull")]
    #[inline]
    pub const fn is_known_non_null(self, origin: PointerOrigin) -> bool {
        match origin {
            PointerOrigin::StackSlot | PointerOrigin::Global | PointerOrigin::Block => true,
            // Every space whose null is all ones has 32-bit pointers.
            PointerOrigin::Constant(bits) if self.null_value() != 0 => bits as u32 != u32::MAX,
            PointerOrigin::Constant(bits) if matches!(self, Self::CONSTANT_32BIT) => {
                bits as u32 != 0
            }
            PointerOrigin::Constant(bits) => bits != 0,
            PointerOrigin::Unknown => false,
        }
    }

    /// Where a flat pointer points, given the results of `llvm.amdgcn.is.shared` and
    /// `llvm.amdgcn.is.private` on it, as far as they are known.
    ///
    /// `None` if they do not settle it, or contradict each other.
    ///
    /// ```
    /// use amdgpu_target::abi::{AddressSpace, ApertureTest::*};
    ///
    /// assert_eq!(AddressSpace::implied_by(&[IsShared]), Some(AddressSpace::LOCAL));
    /// assert_eq!(AddressSpace::implied_by(&[NotPrivate, NotShared]), Some(AddressSpace::GLOBAL));
    /// assert_eq!(AddressSpace::implied_by(&[NotShared]), None);
    /// ```
    #[doc(alias = "getPredicatedAddrSpace")]
    #[inline]
    pub const fn implied_by(mut tests: &[ApertureTest]) -> Option<Self> {
        const GLOBAL: u8 = 1;
        const LOCAL: u8 = 2;
        const PRIVATE: u8 = 4;
        let mut possible = GLOBAL | LOCAL | PRIVATE;
        while let [test, rest @ ..] = tests {
            possible &= match test {
                ApertureTest::IsShared => LOCAL,
                ApertureTest::IsPrivate => PRIVATE,
                ApertureTest::NotShared => !LOCAL,
                ApertureTest::NotPrivate => !PRIVATE,
            };
            tests = rest;
        }
        match possible {
            GLOBAL => Some(Self::GLOBAL),
            LOCAL => Some(Self::LOCAL),
            PRIVATE => Some(Self::PRIVATE),
            _ => None,
        }
    }
}

/// As IR writes it: `addrspace(3)`.
impl fmt::Display for AddressSpace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "addrspace({})", self.0)
    }
}

/// What made a pointer, for [`AddressSpace::is_known_non_null`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PointerOrigin {
    /// The address of a slot in the stack frame.
    StackSlot,
    /// The address of a global variable or a function.
    Global,
    /// The address of a basic block.
    Block,
    /// A number. Bits past the pointer's width are ignored.
    Constant(u64),
    /// Anything else, such as an argument or a loaded value.
    Unknown,
}

/// A fact about a flat pointer, for [`AddressSpace::implied_by`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ApertureTest {
    /// `llvm.amdgcn.is.shared` is true.
    IsShared,
    /// `llvm.amdgcn.is.private` is true.
    IsPrivate,
    /// `llvm.amdgcn.is.shared` is false.
    NotShared,
    /// `llvm.amdgcn.is.private` is false.
    NotPrivate,
}
