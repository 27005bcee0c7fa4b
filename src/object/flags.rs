//! The `e_flags` word of a code object, from "ELF Code Object: Header" in `AMDGPUUsage`.

use core::fmt;

use crate::abi::CodeObjectVersion;
use crate::bits::Field;
use crate::{Gpu, Setting, TargetId};

const MACH: Field = Field::bits(7, 0);
/// The HSAIL finalizer's version 2 files use only bits below the first amdgcn processor.
const FIRST_AMDGCN_MACH: u32 = 0x20;

/// Where a version keeps each thing. A setting of one bit is off or on.
struct Layout {
    mach: Field,
    xnack: Field,
    sramecc: Field,
    generic_version: Field,
}

impl Layout {
    const V2: Layout = Layout { mach: Field::ABSENT, xnack: Field::bit(0), ..Layout::NOTHING };
    const V3: Layout = Layout { xnack: Field::bit(8), sramecc: Field::bit(9), ..Layout::NOTHING };
    const V4: Layout =
        Layout { xnack: Field::bits(9, 8), sramecc: Field::bits(11, 10), ..Layout::NOTHING };
    const V6: Layout = Layout { generic_version: Field::bits(31, 24), ..Layout::V4 };
    const NOTHING: Layout = Layout {
        mach: MACH,
        xnack: Field::ABSENT,
        sramecc: Field::ABSENT,
        generic_version: Field::ABSENT,
    };

    /// LLVM gave its version 2 files the flags of version 3.
    const fn of(version: CodeObjectVersion) -> Layout {
        match version {
            CodeObjectVersion::V2 | CodeObjectVersion::V3 => Layout::V3,
            CodeObjectVersion::V4 | CodeObjectVersion::V5 => Layout::V4,
            _ => Layout::V6,
        }
    }

    const fn mask(&self) -> u32 {
        self.mach.mask() | self.xnack.mask() | self.sramecc.mask() | self.generic_version.mask()
    }
}

/// What a code object's `e_flags` say: a processor, its settings and a generic version.
///
/// A processor that this release does not know is kept as its number, and so are unknown bits.
///
/// ```
/// use amdgpu_target::TargetId;
/// use amdgpu_target::abi::CodeObjectVersion;
/// use amdgpu_target::object::{ElfFlags, ElfFlagsError};
///
/// let flags = ElfFlags::decode(0x63f, CodeObjectVersion::V5);
/// assert_eq!(flags.target_id(), TargetId::from_name("gfx90a:xnack-"));
///
/// let generic = ElfFlags::new(TargetId::parse("gfx11-generic")?);
/// assert_eq!(generic.encode(CodeObjectVersion::V6), Ok(0x0100_0054));
/// assert_eq!(generic.encode(CodeObjectVersion::V5), Err(ElfFlagsError::GenericBeforeV6));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct ElfFlags {
    elf_mach: u8,
    sramecc: Setting,
    xnack: Setting,
    generic_version: u8,
    unknown_bits: u32,
}

impl ElfFlags {
    /// The flags of code for `id`. A generic processor gets generic version 1, as from LLVM 22.
    ///
    /// gfx1250 has no xnack setting, as in LLVM 24. LLVM 22 writes "any" there.
    pub const fn new(id: TargetId) -> ElfFlags {
        ElfFlags {
            elf_mach: id.gpu().elf_mach(),
            sramecc: id.sramecc(),
            xnack: id.xnack(),
            generic_version: id.gpu().is_generic() as u8,
            unknown_bits: 0,
        }
    }

    /// Reads `e_flags` from a code object of `version`. Before version 4 a clear bit means off.
    ///
    /// A version 2 file may name its processor only in a note, which
    /// [`CodeObject`](super::CodeObject) reads.
    pub const fn decode(bits: u32, version: CodeObjectVersion) -> ElfFlags {
        let layout = match version {
            CodeObjectVersion::V2 if MACH.get(bits) < FIRST_AMDGCN_MACH => Layout::V2,
            _ => Layout::of(version),
        };
        let elf_mach = layout.mach.get(bits) as u8;
        let (sramecc, xnack) = match Gpu::from_elf_mach(elf_mach) {
            Some(gpu) => (TargetId::new(gpu).sramecc(), TargetId::new(gpu).xnack()),
            None => (Setting::Any, Setting::Any),
        };
        ElfFlags {
            elf_mach,
            sramecc: decode_setting(layout.sramecc, bits, sramecc),
            xnack: decode_setting(layout.xnack, bits, xnack),
            generic_version: layout.generic_version.get(bits) as u8,
            unknown_bits: bits & !layout.mask(),
        }
    }

    /// The `e_flags` for a code object of `version`.
    ///
    /// # Errors
    ///
    /// If that version cannot say what these flags do.
    pub const fn encode(self, version: CodeObjectVersion) -> Result<u32, ElfFlagsError> {
        let layout = match version {
            CodeObjectVersion::V2 if self.elf_mach == 0 => Layout::V2,
            _ => Layout::of(version),
        };
        let is_generic = matches!(self.gpu(), Some(gpu) if gpu.is_generic());
        if (is_generic || self.generic_version > 0) && layout.generic_version.width() == 0 {
            return Err(ElfFlagsError::GenericBeforeV6);
        }
        let (Some(sramecc), Some(xnack)) = (
            encode_setting(layout.sramecc, self.sramecc),
            encode_setting(layout.xnack, self.xnack),
        ) else {
            return Err(ElfFlagsError::AnyBeforeV4);
        };
        let bits = layout.mach.set(self.unknown_bits, self.elf_mach as u32);
        let bits = layout.xnack.set(layout.sramecc.set(bits, sramecc), xnack);
        Ok(layout.generic_version.set(bits, self.generic_version as u32))
    }

    /// The processor's `EF_AMDGPU_MACH` number. 0 names none.
    pub const fn elf_mach(self) -> u8 {
        self.elf_mach
    }

    /// The processor, if this release knows its number.
    pub const fn gpu(self) -> Option<Gpu> {
        Gpu::from_elf_mach(self.elf_mach)
    }

    /// The target with the settings as they stand, if this release knows the processor.
    pub const fn target_id(self) -> Option<TargetId> {
        match self.gpu() {
            Some(gpu) => Some(TargetId::as_stated(gpu, self.sramecc, self.xnack)),
            None => None,
        }
    }

    /// The sramecc setting.
    pub const fn sramecc(self) -> Setting {
        self.sramecc
    }

    /// The xnack setting.
    pub const fn xnack(self) -> Setting {
        self.xnack
    }

    /// The version of the generic processor, from 1. Other code has 0.
    pub const fn generic_version(self) -> u8 {
        self.generic_version
    }

    /// The same flags with another generic version.
    #[must_use]
    pub const fn with_generic_version(self, generic_version: u8) -> ElfFlags {
        ElfFlags { generic_version, ..self }
    }
}

/// `default` says whether the processor has the setting, which a single clear bit does not.
const fn decode_setting(field: Field, bits: u32, default: Setting) -> Setting {
    match (field.width(), field.get(bits), default) {
        (1, 1, _) | (2, 3, _) => Setting::On,
        (1, _, Setting::Any) | (2, 2, _) => Setting::Off,
        (2, 1, _) => Setting::Any,
        _ => Setting::Unsupported,
    }
}

const fn encode_setting(field: Field, setting: Setting) -> Option<u32> {
    match (setting, field.width()) {
        (Setting::On, _) => Some(field.max()),
        (Setting::Off, 2) => Some(2),
        (Setting::Any, 2) => Some(1),
        (Setting::Any, _) => None,
        _ => Some(0),
    }
}

/// The target ID, with a name such as `unknown-0x7f` for a processor that is not known.
impl fmt::Display for ElfFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(id) = self.target_id() {
            return id.fmt(f);
        }
        write!(f, "unknown-{:#04x}", self.elf_mach)?;
        [("sramecc", self.sramecc), ("xnack", self.xnack)].into_iter().try_for_each(|pair| {
            match pair {
                (name, Setting::On) => write!(f, ":{name}+"),
                (name, Setting::Off) => write!(f, ":{name}-"),
                _ => Ok(()),
            }
        })
    }
}

/// Flags that a code object version has no way to state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ElfFlagsError {
    /// Before version 4, xnack and sramecc are each on or off.
    AnyBeforeV4,
    /// Generic processors came with version 6.
    GenericBeforeV6,
}

impl fmt::Display for ElfFlagsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            ElfFlagsError::AnyBeforeV4 => {
                "a setting of \"any\" needs code object version 4; turn it on or off"
            }
            ElfFlagsError::GenericBeforeV6 => "a generic processor needs code object version 6",
        })
    }
}

impl core::error::Error for ElfFlagsError {}
