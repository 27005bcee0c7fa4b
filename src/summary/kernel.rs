//! What one kernel uses.

use alloc::vec::Vec;

use super::occupancy::{NextWave, compilers_waves, launched};
use super::warning::{self, Warning, uses_lds};
use crate::abi::{DescriptorField, InitialRegisters};
use crate::object::Kernel;
use crate::summary::launch::Launch;
use crate::{Limiter, Workgroups};

/// What a kernel uses, and how many of its waves fit. A figure is missing where the processor is
/// unknown or the file has no metadata.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct KernelSummary {
    /// Architectural VGPRs.
    pub vgprs: Option<u16>,
    /// Accumulation VGPRs.
    pub agprs: Option<u16>,
    /// SGPRs, with VCC, flat scratch and the xnack mask.
    pub sgprs: Option<u16>,
    /// The bytes of LDS for a workgroup, before any that a launch adds.
    pub lds: u32,
    /// The lanes in a wave.
    pub wave_size: u32,
    /// The waves that fit on a SIMD: 0 for a kernel that uses too much to start.
    pub waves: Option<u8>,
    /// What keeps more off it.
    pub limiter: Option<Limiter>,
    /// The most that it may use for more waves to fit, with the LDS that a launch adds.
    pub next: Option<NextWave>,
    /// The work-items in the workgroup that `waves` is for: those of the launch, or those that the
    /// kernel requires, or else the largest of the allowed sizes that give the most waves.
    pub workgroup: Option<u32>,
    /// The most work-items that the kernel allows in a workgroup.
    pub max_workgroup: Option<u32>,
    /// How many workgroups of the size `workgroup` fit on a compute unit, or in WGP mode on a pair of them.
    pub workgroups: Option<u8>,
    /// The bytes of scratch memory for a work-item.
    pub scratch: u32,
    /// How many VGPRs the compiler spilled, if the metadata says.
    pub vgpr_spills: Option<u32>,
    /// How many SGPRs the compiler spilled, if the metadata says.
    pub sgpr_spills: Option<u32>,
    /// The VGPRs and AGPRs that the descriptor asks for, which decide `waves`.
    pub allocated_vgprs: Option<u16>,
    /// The bytes of LDS that a launch adds, if that is known. `waves` counts them.
    pub dynamic_lds: Option<u32>,
    /// What [LLVM 24 prints](crate::Subtarget::waves_in_llvm_24), where that is not what fits even
    /// before a launch adds LDS.
    pub compiler_waves: Option<u8>,
    /// The same for [LLVM 22](crate::Subtarget::waves_in_llvm_22).
    pub older_compiler_waves: Option<u8>,
    /// Where each of a wave's inputs arrives.
    pub initial_registers: Option<InitialRegisters>,
    /// What is wrong or doubtful, the gravest first.
    pub warnings: Vec<Warning>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) has_metadata: bool,
    /// Whether its code uses LDS that nothing declares, or cannot be read to find out.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) lds_may_grow: bool,
    /// Whether it has a stack whose size the compiler could not work out.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) scratch_may_grow: bool,
}

impl KernelSummary {
    /// Sums up `kernel`, launched as `launch` says. This may read its code, so for many kernels take
    /// them from [`indexed_kernels`](crate::object::CodeObject::indexed_kernels).
    pub fn new(kernel: &Kernel, launch: &Launch) -> KernelSummary {
        let (resources, metadata) = (kernel.resources(), kernel.metadata());
        let dynamic_lds = launch.dynamic_lds(kernel.name());
        let subtarget = kernel.subtarget();
        let (deciding, wrong_size) = launched(kernel, launch).unzip();
        let (deciding, wrong_size) = (subtarget.as_ref().zip(deciding), wrong_size.flatten());
        let possible = deciding.filter(|_| wrong_size.is_none());
        let occupancy = possible.map(|(subtarget, it)| subtarget.waves_and_limiter(it));
        let (waves, limiter) = occupancy.or(wrong_size.map(|it| (0, it.limiter()))).unzip();
        let (descriptor, allocation) = (kernel.descriptor(), kernel.allocation());

        let workgroups = possible.and_then(|(subtarget, it)| subtarget.workgroups(it));
        let [compiler_waves, older_compiler_waves] = match (possible, resources, allocation) {
            (Some((subtarget, launched)), Some(used), Some(given)) => {
                // A compiler counts the VGPRs that it has padded, and knows nothing of a launch's LDS.
                let [compiled, given] =
                    [used.with_agprs(0).with_vgprs(given.vgprs()), given].map(|it| {
                        it.with_sizes(launched.workgroup_size(), launched.max_workgroup_size())
                    });
                compilers_waves(subtarget, compiled, subtarget.waves_of(given))
            }
            _ => [None; 2],
        };

        // Without metadata, nothing counts gfx908's AGPRs, or SGPRs from gfx10.
        let bare = subtarget.filter(|_| metadata.is_none() && kernel.kernel_code().is_none());
        let lacks_sgprs = bare.is_some_and(|it| descriptor.sgprs(&it).is_none());
        let lacks_agprs = bare
            .is_some_and(|it| it.addressable_agprs() > 0 && descriptor.accum_offset(&it).is_none());
        // Hand-written metadata often has the whole allocation, which is more than a wave can name.
        let stated_sgprs = subtarget.and_then(|it| kernel.stated_sgprs(&it));

        let is_declared = descriptor.lds_bytes() > 0 || dynamic_lds.is_some();
        let uses_undeclared_lds = if is_declared { Some(false) } else { uses_lds(kernel) };
        let mut warnings = warning::of(kernel, deciding.map(|it| it.1), wrong_size);
        warnings.extend((uses_undeclared_lds == Some(true)).then_some(Warning::UndeclaredLds));
        let (vgpr_spills, sgpr_spills) = metadata.map(|it| it.stated_spills()).unwrap_or_default();
        KernelSummary {
            vgprs: resources.map(|it| it.vgprs()),
            agprs: resources.map(|it| it.agprs()).filter(|_| !lacks_agprs),
            sgprs: stated_sgprs.or(resources.map(|it| it.sgprs())).filter(|_| !lacks_sgprs),
            lds: descriptor.lds_bytes(),
            wave_size: kernel.wave_size().lanes(),
            waves,
            limiter,
            next: possible.and_then(|(subtarget, it)| NextWave::new(subtarget, it)),
            workgroup: workgroups
                .map(Workgroups::size)
                .or_else(|| launch.workgroup_size(kernel))
                .or_else(|| resources?.workgroup_size()),
            max_workgroup: metadata.and_then(|it| it.workgroup_size()),
            workgroups: workgroups.map(Workgroups::count).or(wrong_size.map(|_| 0)),
            scratch: descriptor.scratch_bytes(),
            vgpr_spills,
            sgpr_spills,
            allocated_vgprs: allocation.map(|it| it.vgprs()),
            dynamic_lds,
            compiler_waves,
            older_compiler_waves,
            initial_registers: subtarget.and_then(|it| descriptor.initial_registers(&it)),
            warnings,
            has_metadata: metadata.is_some(),
            lds_may_grow: uses_undeclared_lds != Some(false),
            scratch_may_grow: metadata.is_some_and(|it| it.uses_dynamic_stack)
                || subtarget.is_some_and(|it| {
                    descriptor.field(&it, DescriptorField::UsesDynamicStack) == Some(1)
                }),
        }
    }
}
