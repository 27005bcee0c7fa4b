//! `list` and `info`: what a processor is and has.

use serde::Serialize;

use super::error::{JobError, Result, refuse};
use super::parse;
use super::sink::Refusal;
use crate::host::{Device, GpuNumber, IdentifyError};
use crate::{Arch, FeatureMap, Gpu, IsaVersion, PciId, Setting, Subtarget, TargetId, WaveSize};

/// A processor, as [`list`] has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ProcessorRecord {
    /// Its other names.
    pub aliases: &'static [&'static str],
    /// Its architecture.
    pub arch: Arch,
    /// Whether its facts are checked against a build of LLVM.
    pub checked: bool,
    /// Its number in an ELF header.
    pub elf_mach: u32,
    /// The generic target that it belongs to.
    pub generic: Option<Gpu>,
    /// The processor.
    pub gpu: Gpu,
    /// Its ISA version.
    #[serde(serialize_with = "crate::summary::as_text")]
    pub isa: Option<IsaVersion>,
}

impl ProcessorRecord {
    fn new(gpu: Gpu) -> ProcessorRecord {
        ProcessorRecord {
            aliases: gpu.aliases(),
            arch: gpu.arch(),
            checked: gpu.is_checked_against_llvm(),
            elf_mach: gpu.elf_mach().into(),
            generic: gpu.generic(),
            gpu,
            isa: gpu.isa_version(),
        }
    }
}

/// Every processor.
pub fn list() -> impl Iterator<Item = ProcessorRecord> {
    Gpu::all().map(ProcessorRecord::new)
}

/// What a target is and has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct InfoRecord {
    /// The target.
    pub target: TargetId,
    /// Its processor.
    #[serde(flatten)]
    pub processor: ProcessorRecord,
    /// The processors that a generic runs on.
    pub members: Vec<Gpu>,
    /// Its setting of ECC.
    pub sramecc: Setting,
    /// Its setting of xnack.
    pub xnack: Setting,
    /// The lanes that a wave may have.
    pub wave_sizes: Vec<u32>,
    /// What it is sold as.
    pub products: Vec<&'static str>,
    /// The names of its features.
    pub features: Vec<&'static str>,
    /// `None` before gfx6.
    pub limits: Option<Limits>,
}

/// The most that a kernel can have, in a processor's default mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Limits {
    /// The lanes in a wave, which the others are for.
    pub wave_size: u32,
    /// Waves on a SIMD.
    pub waves: u8,
    /// Architectural VGPRs.
    pub vgprs: u16,
    /// Accumulation VGPRs.
    pub agprs: u16,
    /// SGPRs.
    pub sgprs: u16,
    /// Bytes of LDS for a workgroup.
    pub lds: u32,
    /// Work-items in a workgroup.
    pub workgroup: u32,
}

/// Where a number that stands for a processor comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NumberSource {
    /// The kernel driver's `gfx_target_version`.
    Kfd,
    /// The graphics core's IP version.
    GcIp,
    /// `HSA_OVERRIDE_GFX_VERSION`.
    Override,
    /// An ELF header's `e_flags`.
    EFlags,
    /// A PCI ID.
    Pci,
}

impl NumberSource {
    /// Every source.
    pub fn all() -> impl Iterator<Item = NumberSource> + Clone {
        use NumberSource::*;
        [Kfd, GcIp, Override, EFlags, Pci].into_iter()
    }

    /// `kfd`, `gc-ip`, `override`, `e-flags` or `pci`.
    pub const fn name(self) -> &'static str {
        match self {
            NumberSource::Kfd => "kfd",
            NumberSource::GcIp => "gc-ip",
            NumberSource::Override => "override",
            NumberSource::EFlags => "e-flags",
            NumberSource::Pci => "pci",
        }
    }

    /// The source of this name, in any letter case.
    pub fn from_name(name: &str) -> Option<NumberSource> {
        NumberSource::all().find(|it| it.name().eq_ignore_ascii_case(name))
    }

    fn identify(self, value: &str) -> Result<Result<TargetId, Refusal>> {
        let number = match self {
            NumberSource::Kfd => GpuNumber::Kfd(value),
            NumberSource::GcIp => GpuNumber::GcIp(value),
            NumberSource::Override => GpuNumber::Override(value),
            NumberSource::EFlags => GpuNumber::EFlags(parse::number(value)?),
            NumberSource::Pci => {
                let Some(id) = PciId::parse(value) else {
                    refuse!("expected a PCI ID such as 1002:744c")
                };
                return Ok(match Device::from_pci(id) {
                    Some(found) => found.map(|it| it.target).map_err(Refusal::new),
                    None => Err(Refusal::new(format!("no known GPU has the PCI ID {id}"))),
                });
            }
        };
        match number.identify() {
            Err(error @ IdentifyError::Malformed(_)) => Err(JobError::new(error)),
            found => Ok(found.map_err(Refusal::new)),
        }
    }
}

/// Describes a [target](parse::target), or with a `source` the processor that a number stands for.
/// A number that is well formed and names none is a [`Refusal`].
///
/// # Errors
///
/// If `value` cannot be read.
pub fn info(value: &str, source: Option<NumberSource>) -> Result<Result<InfoRecord, Refusal>> {
    let found = match source {
        Some(source) => source.identify(value.trim()),
        None => parse::target(value).map(Ok),
    };
    Ok(found.or_else(|error| refuse!("cannot read '{value}': {error}"))?.map(InfoRecord::new))
}

impl InfoRecord {
    fn new(target: TargetId) -> InfoRecord {
        let (gpu, mut products) = (target.gpu(), Vec::new());
        for name in gpu.products().map(|it| it.name()) {
            products.extend((!products.contains(&name)).then_some(name));
        }
        let sizes = [WaveSize::Wave32, WaveSize::Wave64].into_iter();
        InfoRecord {
            target,
            processor: ProcessorRecord::new(gpu),
            members: gpu.members().collect(),
            sramecc: target.sramecc(),
            xnack: target.xnack(),
            wave_sizes: sizes
                .filter(|it| gpu.supports_wave_size(*it))
                .map(WaveSize::lanes)
                .collect(),
            products,
            features: FeatureMap::for_gpu(gpu).iter().map(|(feature, _)| feature.name()).collect(),
            limits: Subtarget::new(target).map(|it| Limits {
                wave_size: it.wave_size().lanes(),
                waves: it.max_waves_per_simd(),
                vgprs: it.addressable_vgprs(),
                agprs: it.addressable_agprs(),
                sgprs: it.addressable_sgprs(),
                lds: it.addressable_lds(),
                workgroup: it.max_workgroup_size(),
            }),
        }
    }
}
