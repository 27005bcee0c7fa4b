//! Processors: one row each, and the questions that a row answers.

mod device;
pub(crate) mod encodings;
mod generations;
mod kinds;
mod lookup;
mod product;
mod row;
mod rows;
mod version_text;

pub use device::{GcIpVersion, GfxOverride, KfdTargetVersion};
pub use generations::Generation;
pub use kinds::{Arch, ArchFeatureKind, IsaVersion, RegisterFile, WaveSize};
pub(crate) use lookup::find;
pub use product::{PciId, Product};
pub use version_text::{DeviceVersionError, DeviceVersionErrorKind};

use crate::by_name::shown_by_name;
use crate::table::{at, column};

/// A processor, or a generic that stands for a family of them.
///
/// Processors are ordered as [`Gpu::all`] lists them.
///
/// ```
/// use amdgpu_target::Gpu;
///
/// const FIJI: Gpu = Gpu::from_name("fiji").unwrap();
/// assert_eq!(FIJI, Gpu::GFX803);
/// assert_eq!(Gpu::GFX1100.generic(), Some(Gpu::GFX11_GENERIC));
/// assert_eq!(Gpu::from_name("gfx9010"), None);
/// ```
#[doc(alias = "GPUKind")]
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Gpu(rows::Index);

shown_by_name!(Gpu, "an AMD GPU processor");

/// One field of a processor's row. Each use makes an array of just that field, so a program links
/// only the fields that it reads.
macro_rules! read {
    ($gpu:expr, $type:ty, |$row:ident| $value:expr) => {{
        static COLUMN: [$type; Gpu::COUNT] = column!(Gpu::ROWS, |$row| $value);
        *at(&COLUMN, $gpu.index())
    }};
}

impl Gpu {
    pub(crate) const COUNT: usize = Gpu::ALL.len();

    /// The row's number, below [`Gpu::COUNT`].
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every processor: R600, then amdgcn by ISA version, then the generics.
    #[doc(alias("fillValidArchListAMDGCN", "fillValidArchListR600"))]
    pub fn all() -> impl ExactSizeIterator<Item = Gpu> + DoubleEndedIterator + Clone {
        Gpu::ALL.iter().copied()
    }

    /// The processor with exactly this name or alias.
    #[doc(alias("parseArchAMDGCN", "parseArchR600", "getCanonicalArchName"))]
    #[inline(always)]
    pub const fn from_name(name: &str) -> Option<Gpu> {
        find(name.as_bytes())
    }

    /// The processor that the low byte of an ELF header's `e_flags` names.
    pub const fn from_elf_mach(mach: u8) -> Option<Gpu> {
        static BY_MACH: [Option<Gpu>; 256] = {
            let mut table = [None; 256];
            let mut index = 0;
            while index < Gpu::COUNT {
                let entry = &mut table[Gpu::ROWS[index].elf_mach as usize];
                assert!(entry.replace(Gpu::ALL[index]).is_none(), "a machine number is repeated");
                index += 1;
            }
            table
        };
        *at(&BY_MACH, mach as usize)
    }

    /// The processor of this version. It is never a generic or gfx1250-strict, though those have
    /// another processor's version.
    pub const fn from_isa_version(version: IsaVersion) -> Option<Gpu> {
        let mut rest = Gpu::ALL;
        while let [gpu, others @ ..] = rest {
            if let Some(own) = gpu.isa_version()
                && (own.major == version.major && own.minor == version.minor)
                && (own.stepping == version.stepping && !gpu.is_generic())
            {
                return Some(*gpu);
            }
            rest = others;
        }
        None
    }

    /// `self == other`, for `const`.
    #[inline]
    pub const fn is(self, other: Gpu) -> bool {
        self.index() == other.index()
    }

    /// The canonical name.
    #[doc(alias("getArchNameAMDGCN", "getArchNameR600"))]
    #[inline]
    pub const fn name(self) -> &'static str {
        read!(self, &str, |row| row.name)
    }

    /// The other names that [`Gpu::from_name`] accepts.
    pub const fn aliases(self) -> &'static [&'static str] {
        read!(self, &[&str], |row| row.aliases)
    }

    /// [`Arch::R600`] or [`Arch::Amdgcn`].
    #[inline]
    pub const fn arch(self) -> Arch {
        if self.generation().is_some() { Arch::Amdgcn } else { Arch::R600 }
    }

    /// `None` for R600. A generic has the version of its least capable member.
    #[doc(alias = "getIsaVersion")]
    #[inline]
    pub const fn isa_version(self) -> Option<IsaVersion> {
        read!(self, Option<IsaVersion>, |row| row.isa_version)
    }

    /// `None` for R600.
    #[inline]
    pub const fn generation(self) -> Option<Generation> {
        read!(self, Option<Generation>, |row| match row.isa_version {
            Some(version) => Some(Generation::of(version)),
            None => None,
        })
    }

    /// What a compiler's front end knows of the processor.
    #[doc(alias("getArchAttrAMDGCN", "getArchAttrR600"))]
    #[inline]
    pub const fn arch_features(self) -> ArchFeatureKind {
        const { assert!(ArchFeatureKind::all().bits() <= u16::MAX as u32) };
        ArchFeatureKind::from_bits_retain(
            read!(self, u16, |row| row.arch_features.bits() as u16) as u32
        )
    }

    /// The `EF_AMDGPU_MACH` number.
    #[inline]
    pub const fn elf_mach(self) -> u8 {
        read!(self, u8, |row| row.elf_mach)
    }

    /// Whether this stands for a family, as gfx11-generic does, and so is no device.
    #[inline]
    pub const fn is_generic(self) -> bool {
        read!(self, bool, |row| row.is_generic)
    }

    /// The generic whose code runs on this processor. gfx908, gfx90a, gfx1250-strict and all before
    /// gfx9 have none.
    #[inline]
    pub const fn generic(self) -> Option<Gpu> {
        read!(self, Option<Gpu>, |row| row.generic)
    }

    /// The processors that run this generic's code. Nothing, if it is not a generic.
    pub fn members(self) -> impl Iterator<Item = Gpu> + Clone {
        Gpu::all().filter(move |gpu| gpu.generic() == Some(self))
    }

    /// Whether an amdgcn processor runs waves of this size. It is `false` for R600.
    #[inline]
    pub const fn supports_wave_size(self, size: WaveSize) -> bool {
        match (size, self.isa_version()) {
            (WaveSize::Wave32, _) => self.arch_features().contains(ArchFeatureKind::WAVE32),
            (WaveSize::Wave64, None | Some(IsaVersion { major: 12, minor: 5, .. })) => false,
            (WaveSize::Wave64, Some(_)) => true,
        }
    }

    /// Whether the answers for this processor are checked against a real LLVM, 22 or 24. They are
    /// not for gfx940 and gfx941, which LLVM has retired; those follow its earlier source.
    pub const fn is_checked_against_llvm(self) -> bool {
        read!(self, bool, |row| !row.is_retired)
    }

    pub(crate) const fn is_newer_than_llvm_22(self) -> bool {
        read!(self, bool, |row| row.like.is_some() && !row.is_retired)
    }
}
