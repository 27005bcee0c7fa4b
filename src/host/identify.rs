//! A processor from a number that the driver, the runtime or a file knows it by.

use std::fmt;
use std::prelude::rust_2024::*;

use crate::abi::CodeObjectVersion;
use crate::object::ElfFlags;
use crate::{DeviceVersionError, GcIpVersion, GfxOverride, Gpu, KfdTargetVersion, TargetId};

/// A number that stands for a processor, as its source writes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GpuNumber<'a> {
    /// The kernel driver's `gfx_target_version`: `90010`.
    Kfd(&'a str),
    /// The graphics core's IP version: `9.4.2`.
    GcIp(&'a str),
    /// `HSA_OVERRIDE_GFX_VERSION`: `9.0.10`.
    Override(&'a str),
    /// An ELF header's `e_flags`, from code object version 4 on.
    EFlags(u32),
}

impl GpuNumber<'_> {
    /// The target that the number stands for.
    ///
    /// ```
    /// use amdgpu_target::Gpu;
    /// use amdgpu_target::host::{GpuNumber, IdentifyError};
    ///
    /// assert_eq!(GpuNumber::GcIp("9.4.2").identify(), Ok(Gpu::GFX90A.into()));
    /// assert_eq!(GpuNumber::Kfd("0").identify(), Err(IdentifyError::Cpu));
    /// ```
    ///
    /// # Errors
    ///
    /// If it is not written as its source writes it, or names no processor that this release knows.
    pub fn identify(self) -> Result<TargetId, IdentifyError> {
        let known = |gpu: Option<Gpu>, what, value: &str| {
            gpu.map(TargetId::new)
                .ok_or_else(|| IdentifyError::Unknown { what, value: value.to_owned() })
        };
        match self {
            GpuNumber::Kfd(text) => {
                match KfdTargetVersion::parse(text).map_err(IdentifyError::Malformed)? {
                    version if version.number() == 0 => Err(IdentifyError::Cpu),
                    version => known(version.gpu(), "gfx_target_version", text),
                }
            }
            GpuNumber::GcIp(text) => {
                let version = GcIpVersion::parse(text).map_err(IdentifyError::Malformed)?;
                known(version.gpu(), "graphics core version", text)
            }
            GpuNumber::Override(text) => {
                let version = GfxOverride::parse(text).map_err(IdentifyError::Malformed)?;
                known(version.ok_or(IdentifyError::EmptyOverride)?.gpu(), "ISA version", text)
            }
            GpuNumber::EFlags(bits) => {
                let flags = ElfFlags::decode(bits, CodeObjectVersion::DEFAULT);
                flags.target_id().ok_or_else(|| IdentifyError::Unknown {
                    what: "machine number",
                    value: std::format!("{:#x}", flags.elf_mach()),
                })
            }
        }
    }
}

/// Why a [`GpuNumber`] gives no target.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IdentifyError {
    /// It is not written as its source writes it.
    Malformed(DeviceVersionError),
    /// It is the driver's number for a CPU.
    Cpu,
    /// It is an override that is set to nothing.
    EmptyOverride,
    /// No processor that this release knows has it.
    #[non_exhaustive]
    Unknown {
        /// What kind of number it is, in words.
        what: &'static str,
        /// The number.
        value: String,
    },
}

impl fmt::Display for IdentifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            IdentifyError::Malformed(error) => error.fmt(f),
            IdentifyError::Cpu => f.write_str("a gfx_target_version of 0 is a CPU's"),
            IdentifyError::EmptyOverride => f.write_str(
                "an empty HSA_OVERRIDE_GFX_VERSION is the same as none, \
                     but older runtimes fail on it: unset it",
            ),
            IdentifyError::Unknown { what, value } => {
                write!(f, "no known processor has the {what} {value}")
            }
        }
    }
}

impl std::error::Error for IdentifyError {}
