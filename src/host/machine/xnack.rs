//! Whether a process has xnack. The driver gives it one setting for all the GPUs that it may use, so
//! one GPU can deny it to the others. The rules are those of `kfd_process_xnack_mode`,
//! `amdgpu_gmc_noretry_set` and `amdgpu_sriov_xnack_support` in Linux.

use crate::{Gpu, PciId};

/// Those whose page faults are retried or not as each process asks.
const SWITCHED: [Gpu; 5] = [Gpu::GFX90A, Gpu::GFX940, Gpu::GFX941, Gpu::GFX942, Gpu::GFX950];

/// Those that retry unless the module's `noretry` parameter says otherwise.
const RETRYING: [Gpu; 4] = [Gpu::GFX902, Gpu::GFX904, Gpu::GFX909, Gpu::GFX90C];

/// The PCI device ID of gfx90a in a virtual machine that shares it, where it never retries.
const VIRTUAL_GFX90A: u16 = 0x7410;

/// What the driver does on one machine.
#[derive(Clone, Copy)]
pub(super) struct Xnack {
    /// Whether it is on for a process that does not ask.
    pub(super) is_default: bool,
    /// Whether a process may turn it on. Any may turn it off.
    pub(super) is_allowed: bool,
    /// The first known GPU that forbids it.
    pub(super) refused_by: Option<Gpu>,
}

impl Xnack {
    /// For these GPUs, and that value of `noretry`. One that is not known is taken to be a new one.
    pub(super) fn of(
        gpus: impl IntoIterator<Item = (Option<Gpu>, Option<PciId>)>,
        noretry: Option<bool>,
    ) -> Xnack {
        let mut all = Xnack { is_default: true, is_allowed: true, refused_by: None };
        for (gpu, pci) in gpus {
            let is_virtual = pci.is_some_and(|id| id.device() == VIRTUAL_GFX90A);
            let (is_default, is_allowed) = match gpu.zip(gpu.and_then(Gpu::isa_version)) {
                Some((_, version)) if version.major < 9 => continue,
                Some((gpu, version)) if version.major == 9 && !is_virtual => {
                    let retries = noretry.map_or(RETRYING.contains(&gpu), |noretry| !noretry);
                    (retries, retries || SWITCHED.contains(&gpu))
                }
                _ => (false, false),
            };
            all.is_default &= is_default;
            all.is_allowed &= is_allowed;
            all.refused_by = all.refused_by.or(gpu.filter(|_| !is_allowed));
        }
        all
    }
}
