//! The numbers by which the kernel driver and the runtime identify a device.
//!
//! All three look like an ISA version, and a graphics core's is not one, so each has its own type.

use core::fmt;
use core::str::FromStr;

use super::version_text::{DeviceVersionError, decimal, dotted};
use super::{Gpu, IsaVersion};

/// `gfx_target_version` in the Linux compute driver's topology: 90010 for gfx90a.
///
/// ```
/// use amdgpu_target::{Gpu, KfdTargetVersion};
///
/// assert_eq!(KfdTargetVersion::new(90010).gpu(), Some(Gpu::GFX90A));
/// assert_eq!(KfdTargetVersion::new(0).gpu(), None); // A CPU's node.
/// ```
#[doc(alias = "gfx_target_version")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct KfdTargetVersion(u32);

impl KfdTargetVersion {
    /// The number as the driver gives it: major × 10000 + minor × 100 + stepping.
    pub const fn new(number: u32) -> KfdTargetVersion {
        KfdTargetVersion(number)
    }

    /// The number of a device with this processor. `None` for R600 or a generic.
    pub const fn for_gpu(gpu: Gpu) -> Option<KfdTargetVersion> {
        let Some(IsaVersion { major, minor, stepping }) = device_version(gpu) else { return None };
        Some(KfdTargetVersion(major as u32 * 10000 + minor as u32 * 100 + stepping as u32))
    }

    /// Reads a decimal number.
    ///
    /// # Errors
    ///
    /// Anything else.
    pub const fn parse(text: &str) -> Result<KfdTargetVersion, DeviceVersionError> {
        match decimal(text.as_bytes(), u32::MAX, 0) {
            Ok(number) => Ok(KfdTargetVersion(number)),
            Err(error) => Err(error),
        }
    }

    /// The number.
    pub const fn number(self) -> u32 {
        self.0
    }

    /// The processor, if it is a known one.
    pub const fn gpu(self) -> Option<Gpu> {
        let (major, minor, stepping) = (self.0 / 10000, self.0 / 100 % 100, self.0 % 100);
        if major > u8::MAX as u32 {
            return None;
        }
        Gpu::from_isa_version(IsaVersion {
            major: major as u8,
            minor: minor as u8,
            stepping: stepping as u8,
        })
    }
}

/// The version of a device's graphics core (GC) in its IP discovery table, from gfx9 on.
///
/// ```
/// use amdgpu_target::{GcIpVersion, Gpu};
///
/// assert_eq!(GcIpVersion::parse("9.4.2")?.gpu(), Some(Gpu::GFX90A)); // Not gfx942.
/// assert!(GcIpVersion::parse("9.4").is_err());
/// # Ok::<(), amdgpu_target::DeviceVersionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct GcIpVersion {
    /// The first number.
    pub major: u8,
    /// The second number.
    pub minor: u8,
    /// The third number.
    pub revision: u8,
}

impl GcIpVersion {
    /// Reads three decimal numbers between dots.
    ///
    /// # Errors
    ///
    /// Anything else.
    pub const fn parse(text: &str) -> Result<GcIpVersion, DeviceVersionError> {
        match dotted(text, u8::MAX) {
            Ok([major, minor, revision]) => Ok(GcIpVersion { major, minor, revision }),
            Err(error) => Err(error),
        }
    }

    /// The processor, if it is a known one. The table is that of `kgd2kfd_probe` in Linux's
    /// `kfd_device.c`. Early boards of 9.4.3 were gfx940 and gfx941, which only their revision ID shows,
    /// as it does gfx1250-strict.
    pub const fn gpu(self) -> Option<Gpu> {
        Some(match (self.major, self.minor, self.revision) {
            (9, 0, 1) => Gpu::GFX900,
            (9, 1, 0) | (9, 2, 2) => Gpu::GFX902,
            (9, 2, 1) => Gpu::GFX904,
            (9, 3, 0) => Gpu::GFX90C,
            (9, 4, 0) => Gpu::GFX906,
            (9, 4, 1) => Gpu::GFX908,
            (9, 4, 2) => Gpu::GFX90A,
            (9, 4, 3 | 4) => Gpu::GFX942,
            (9, 5, 0) => Gpu::GFX950,
            (10, 1, 10) => Gpu::GFX1010,
            (10, 1, 2) => Gpu::GFX1011,
            (10, 1, 1) => Gpu::GFX1012,
            (10, 1, 3 | 4) => Gpu::GFX1013,
            (10, 3, 0) => Gpu::GFX1030,
            (10, 3, 2) => Gpu::GFX1031,
            (10, 3, 4) => Gpu::GFX1032,
            (10, 3, 1) => Gpu::GFX1033,
            (10, 3, 5) => Gpu::GFX1034,
            (10, 3, 3) => Gpu::GFX1035,
            (10, 3, 6 | 7) => Gpu::GFX1036,
            (11, 0, 0) => Gpu::GFX1100,
            (11, 0, 3) => Gpu::GFX1101,
            (11, 0, 2) => Gpu::GFX1102,
            (11, 0, 1 | 4) => Gpu::GFX1103,
            (11, 5, 0) => Gpu::GFX1150,
            (11, 5, 1) => Gpu::GFX1151,
            (11, 5, 2) => Gpu::GFX1152,
            (11, 5, 3) => Gpu::GFX1153,
            (11, 5, 4 | 6) => Gpu::GFX1154,
            (11, 7, 0) => Gpu::GFX1170,
            (11, 7, 1) => Gpu::GFX1171,
            (12, 0, 0) => Gpu::GFX1200,
            (12, 0, 1) => Gpu::GFX1201,
            (12, 1, 0) => Gpu::GFX1250,
            (13, 0, 1 | 4) => Gpu::GFX1310,
            _ => return None,
        })
    }
}

/// A value of `HSA_OVERRIDE_GFX_VERSION`, with which ROCm treats a device as another processor.
///
/// ```
/// use amdgpu_target::{GfxOverride, Gpu};
///
/// assert_eq!(GfxOverride::parse("9.0.10")?.and_then(GfxOverride::gpu), Some(Gpu::GFX90A));
/// assert_eq!(GfxOverride::parse("")?, None);
/// assert!(GfxOverride::parse("9.0.a").is_err());
/// # Ok::<(), amdgpu_target::DeviceVersionError>(())
/// ```
#[doc(alias = "HSA_OVERRIDE_GFX_VERSION")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct GfxOverride(IsaVersion);

impl GfxOverride {
    /// The value that names this processor. `None` for R600, a generic, or gfx1250-strict, whose
    /// version names gfx1250.
    pub const fn for_gpu(gpu: Gpu) -> Option<GfxOverride> {
        match device_version(gpu) {
            Some(version) if !gpu.is(Gpu::GFX1250_STRICT) => Some(GfxOverride(version)),
            _ => None,
        }
    }

    /// Reads three decimal numbers between dots. Empty text is no override, as for current
    /// runtimes. Older ones fail on it, so unset the variable rather than empty it.
    ///
    /// # Errors
    ///
    /// Anything else, or a first number past the 63 that ROCm allows.
    pub const fn parse(text: &str) -> Result<Option<GfxOverride>, DeviceVersionError> {
        match dotted(text, 63) {
            Ok([major, minor, stepping]) => {
                Ok(Some(GfxOverride(IsaVersion { major, minor, stepping })))
            }
            Err(_) if text.is_empty() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// The version that it names, of a known processor or not.
    pub const fn isa_version(self) -> IsaVersion {
        self.0
    }

    /// The processor, if it is a known one.
    pub const fn gpu(self) -> Option<Gpu> {
        Gpu::from_isa_version(self.0)
    }
}

const fn device_version(gpu: Gpu) -> Option<IsaVersion> {
    if gpu.is_generic() { None } else { gpu.isa_version() }
}

impl FromStr for KfdTargetVersion {
    type Err = DeviceVersionError;

    fn from_str(text: &str) -> Result<KfdTargetVersion, DeviceVersionError> {
        KfdTargetVersion::parse(text)
    }
}

impl FromStr for GcIpVersion {
    type Err = DeviceVersionError;

    fn from_str(text: &str) -> Result<GcIpVersion, DeviceVersionError> {
        GcIpVersion::parse(text)
    }
}

impl fmt::Display for KfdTargetVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl fmt::Display for GcIpVersion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}.{}", self.major, self.minor, self.revision)
    }
}

impl fmt::Display for GfxOverride {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
