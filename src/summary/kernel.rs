//! What one kernel uses.

use alloc::vec::Vec;

use super::occupancy::{NextWave, compilers_waves, launched};
use super::warning::{self, Warning, uses_lds};
use crate::abi::InitialRegisters;
use crate::object::Kernel;
use crate::object::code::usage::Usage;
use crate::summary::launch::Launch;
use crate::{Limiter, Occupancy, Workgroups};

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
        let (descriptor, metadata, usage) =
            (kernel.descriptor(), kernel.metadata(), kernel.usage());
        let resources = usage.as_ref().map_or_else(|| kernel.resources(), |it| Some(it.used));
        let dynamic_lds = launch.dynamic_lds(kernel.name());
        let (vgpr_spills, sgpr_spills) = metadata.map(|it| it.stated_spills()).unwrap_or_default();
        let mut summary = KernelSummary {
            vgprs: resources.map(|it| it.vgprs()),
            agprs: resources.map(|it| it.agprs()),
            sgprs: resources.map(|it| it.sgprs()),
            lds: descriptor.lds_bytes(),
            wave_size: usage
                .as_ref()
                .map_or_else(|| kernel.wave_size(), |it| it.subtarget.wave_size())
                .lanes(),
            waves: None,
            limiter: None,
            next: None,
            workgroup: launch.workgroup_size(kernel).or_else(|| resources?.workgroup_size()),
            max_workgroup: metadata.and_then(|it| it.workgroup_size()),
            workgroups: None,
            scratch: descriptor.scratch_bytes(),
            vgpr_spills,
            sgpr_spills,
            allocated_vgprs: None,
            dynamic_lds,
            compiler_waves: None,
            older_compiler_waves: None,
            initial_registers: None,
            warnings: Vec::from_iter(kernel.is_hidden().then_some(Warning::NotExported)),
            has_metadata: metadata.is_some(),
            lds_may_grow: descriptor.lds_bytes() == 0 && dynamic_lds.is_none(),
            scratch_may_grow: metadata.is_some_and(|it| it.uses_dynamic_stack),
        };
        if let Some(usage) = &usage {
            summary.add_waves(kernel, usage, launch);
            summary.add_descriptor(kernel, usage);
        }
        summary
    }

    /// What fits on a processor that is known, and the warnings about that.
    fn add_waves(&mut self, kernel: &Kernel, usage: &Usage, launch: &Launch) {
        let Usage { subtarget, used, given, .. } = usage;
        let (launched, wrong_size) = launched(kernel, usage, launch);
        let occupancy = wrong_size.map_or_else(|| subtarget.occupancy(launched), Err);
        warning::add(kernel, usage, launched, occupancy.err(), &mut self.warnings);
        self.waves = Some(occupancy.map_or(0, Occupancy::waves));
        self.limiter = Some(occupancy.map_or_else(|it| it.limiter(), Occupancy::limiter));
        if wrong_size.is_some() {
            self.workgroups = Some(0);
            return;
        }

        let workgroups = subtarget.workgroups(launched);
        self.workgroup = workgroups.map(Workgroups::size).or(self.workgroup);
        self.workgroups = workgroups.map(Workgroups::count);
        if self.limiter != Some(Limiter::Hardware) {
            self.next = NextWave::new(subtarget, launched);
        }
        // A compiler counts the VGPRs that it has padded, and knows nothing of a launch's LDS.
        let [compiled, given] = [used.with_agprs(0).with_vgprs(given.vgprs()), *given]
            .map(|it| it.with_sizes(launched.workgroup_size(), launched.max_workgroup_size()));
        let unlaunched = workgroups.filter(|_| launched.lds_bytes() == given.lds_bytes());
        let waves = unlaunched.map_or_else(|| subtarget.waves_of(given), |it| it.waves);
        [self.compiler_waves, self.older_compiler_waves] =
            compilers_waves(subtarget, compiled, waves);
    }

    /// What the descriptor and the code say on a processor that is known.
    fn add_descriptor(&mut self, kernel: &Kernel, usage: &Usage) {
        let (subtarget, descriptor) = (&usage.subtarget, kernel.descriptor());
        // Hand-written metadata often has the whole allocation, which is more than a wave can name.
        self.sgprs = usage.stated_sgprs.or(self.sgprs);
        // Without metadata, nothing counts gfx908's AGPRs, or SGPRs from gfx10.
        if !self.has_metadata && kernel.kernel_code().is_none() {
            self.sgprs.take_if(|_| descriptor.sgprs(subtarget).is_none());
            self.agprs.take_if(|_| {
                subtarget.addressable_agprs() > 0 && descriptor.accum_offset(subtarget).is_none()
            });
        }
        self.allocated_vgprs = Some(usage.given.vgprs());
        self.initial_registers = descriptor.initial_registers(subtarget);
        self.scratch_may_grow |= descriptor.uses_dynamic_stack();

        let uses_undeclared_lds =
            if self.lds_may_grow { uses_lds(kernel, subtarget) } else { Some(false) };
        self.lds_may_grow = uses_undeclared_lds != Some(false);
        self.warnings.extend((uses_undeclared_lds == Some(true)).then_some(Warning::UndeclaredLds));
    }
}
