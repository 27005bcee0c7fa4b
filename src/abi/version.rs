//! Code object versions.

use core::fmt;

/// The version of the AMDHSA code object format, which fixes the metadata, the ELF flags and the
/// implicit kernel arguments.
///
/// A version from a file is kept even when it is newer than this crate. Versions order by age.
///
/// ```
/// use amdgpu_target::abi::CodeObjectVersion;
///
/// assert_eq!(CodeObjectVersion::from_elf_abi_version(3), CodeObjectVersion::V5);
/// assert_eq!(CodeObjectVersion::from_number(7), None);
///
/// let future = CodeObjectVersion::from_elf_abi_version(9);
/// assert_eq!((future.number(), future.elf_abi_version()), (None, 9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct CodeObjectVersion {
    elf_abi_version: u8,
}

impl CodeObjectVersion {
    /// Kernels start with a [`KernelCode`](super::KernelCode) header, and a note names the processor.
    pub const V2: Self = Self::from_elf_abi_version(0);
    /// Adds [`KernelDescriptor`](super::KernelDescriptor) and MessagePack metadata.
    pub const V3: Self = Self::from_elf_abi_version(1);
    /// Adds target IDs, whose settings may be "any".
    pub const V4: Self = Self::from_elf_abi_version(2);
    /// Rearranges and extends the implicit arguments.
    pub const V5: Self = Self::from_elf_abi_version(3);
    /// Adds generic processors.
    pub const V6: Self = Self::from_elf_abi_version(4);

    /// What LLVM 22 writes unless it is told otherwise.
    #[doc(alias = "getDefaultAMDHSACodeObjectVersion")]
    pub const DEFAULT: Self = Self::V6;

    /// ELF ABI versions count from the first code object version that had one.
    const FIRST_NUMBER: u8 = 2;

    /// The version that `e_ident[EI_ABIVERSION]` stands for in a file whose OS ABI is AMDHSA.
    #[doc(alias = "getAMDHSACodeObjectVersion")]
    #[inline]
    pub const fn from_elf_abi_version(elf_abi_version: u8) -> Self {
        Self { elf_abi_version }
    }

    /// The version with this number, as in `-mcode-object-version=5`. `None` outside 2 to 6.
    #[inline]
    pub const fn from_number(number: u8) -> Option<Self> {
        let version = Self::from_elf_abi_version(number.wrapping_sub(Self::FIRST_NUMBER));
        if version.is_known() { Some(version) } else { None }
    }

    /// The version that an IR module's `amdhsa_code_object_version` flag asks for: 500 is v5.
    ///
    /// A module without the flag gets [`DEFAULT`](Self::DEFAULT).
    #[doc(alias = "getAMDHSACodeObjectVersion")]
    #[inline]
    pub const fn from_module_flag(flag: u32) -> Option<Self> {
        match flag / 100 {
            number @ 0..=255 => Self::from_number(number as u8),
            _ => None,
        }
    }

    /// The value of `e_ident[EI_ABIVERSION]` in a file whose OS ABI is AMDHSA.
    #[inline]
    pub const fn elf_abi_version(self) -> u8 {
        self.elf_abi_version
    }

    /// 2 to 6, or `None` for a version that is newer than this crate.
    #[inline]
    pub const fn number(self) -> Option<u8> {
        if self.is_known() { Some(self.elf_abi_version + Self::FIRST_NUMBER) } else { None }
    }

    /// `self >= other`, for `const` code.
    #[inline]
    pub const fn at_least(self, other: Self) -> bool {
        self.elf_abi_version >= other.elf_abi_version
    }

    #[inline]
    pub(super) const fn is_known(self) -> bool {
        Self::V6.at_least(self)
    }
}

impl Default for CodeObjectVersion {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// `v5`, or `ELF ABI version 9` for a version that is newer than this crate.
impl fmt::Display for CodeObjectVersion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => write!(f, "v{number}"),
            None => write!(f, "ELF ABI version {}", self.elf_abi_version),
        }
    }
}
