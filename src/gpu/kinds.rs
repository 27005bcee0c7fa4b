//! The small values that describe a processor.

use core::fmt;

/// The architecture part of a triple.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Arch {
    /// The Radeon HD 2000 to HD 6000 series.
    R600,
    /// GCN and all that followed it: gfx6 onwards.
    Amdgcn,
    /// SPIR-V that is compiled for an amdgcn processor when it is loaded. No [`Gpu`](crate::Gpu)
    /// has this architecture.
    Spirv64,
}

impl Arch {
    /// The spelling in a triple.
    pub const fn name(self) -> &'static str {
        match self {
            Arch::R600 => "r600",
            Arch::Amdgcn => "amdgcn",
            Arch::Spirv64 => "spirv64",
        }
    }
}

/// An instruction set version: 9.0.10 for gfx90a. It prints with dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct IsaVersion {
    /// The generation's number.
    pub major: u8,
    /// The second last digit of the processor's name.
    pub minor: u8,
    /// The last digit of the processor's name, which is hexadecimal there.
    pub stepping: u8,
}

impl fmt::Display for IsaVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.major, self.minor, self.stepping)
    }
}

/// The number of work-items in a wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WaveSize {
    /// The default from gfx10.
    Wave32 = 32,
    /// The only size before gfx10.
    Wave64 = 64,
}

impl WaveSize {
    /// The size with this many lanes, if there is one.
    #[inline]
    pub const fn from_lanes(lanes: u32) -> Option<WaveSize> {
        match lanes {
            32 => Some(WaveSize::Wave32),
            64 => Some(WaveSize::Wave64),
            _ => None,
        }
    }

    /// `wave32` or `wave64`.
    pub const fn name(self) -> &'static str {
        match self {
            WaveSize::Wave32 => "wave32",
            WaveSize::Wave64 => "wave64",
        }
    }

    /// 32 or 64.
    #[inline]
    pub const fn lanes(self) -> u32 {
        self as u32
    }
}

bitflags::bitflags! {
    /// What a compiler's front end knows of a processor, with LLVM's bit values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(transparent))]
    pub struct ArchFeatureKind: u32 {
        /// Fused multiply-add. Set only for R600: every amdgcn processor has it.
        const FMA = 1 << 1;
        /// `ldexp`. Set only for R600: every amdgcn processor has it.
        const LDEXP = 1 << 2;
        /// Double precision. Set only for R600: every amdgcn processor has it.
        const FP64 = 1 << 3;
        /// Single-precision fused multiply-add runs at full rate.
        const FAST_FMA_F32 = 1 << 4;
        /// Single-precision denormals run at full rate.
        const FAST_DENORMAL_F32 = 1 << 5;
        /// Waves can have 32 lanes.
        const WAVE32 = 1 << 6;
        /// A target ID can turn xnack on or off.
        const XNACK = 1 << 7;
        /// A target ID can turn sramecc on or off.
        const SRAMECC = 1 << 8;
        /// A workgroup can span the two compute units of a workgroup processor.
        const WGP = 1 << 9;
        /// Xnack is on, and a target ID cannot name it.
        const XNACK_ALWAYS = 1 << 10;
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for ArchFeatureKind {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        defmt::write!(formatter, "ArchFeatureKind({=u32:#x})", self.bits())
    }
}

/// A set of registers that are numbered together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum RegisterFile {
    /// `s0` to `s105`.
    Sgpr,
    /// `v0` to `v1023`.
    Vgpr,
    /// The accumulation registers, `a0` to `a255`.
    Agpr,
    /// The trap handler's `ttmp0` to `ttmp15`.
    Ttmp,
    /// Those with a name and no number, such as `vcc`.
    Named,
}

crate::by_name::display_name!(Arch, WaveSize);
