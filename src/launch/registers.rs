//! A launch as register values, for a driver with no AQL queue. These are what the command processor
//! works out from a packet and a descriptor.
//!
//! The address registers are as in Mesa's `si_switch_compute_shader` and ROCr's `kfdtest`. `LDS_SIZE` is as
//! in that function and in the Linux driver's `gfx_v9_0.c`, and gfx950's larger block as in AMDGPUUsage and
//! the driver's `cwsr_trap_handler_gfx9.asm`.

use super::dispatch::Dispatch;
use super::error::LaunchError;
use super::launcher::Launcher;
use super::scratch::{Scratch, address_registers, require_known};
use crate::abi::{DescriptorField, KernelDescriptor};
use crate::{Feature, Generation};

/// What to write to start a kernel, besides its grid and its
/// [user SGPRs](KernelDescriptor::initial_registers).
///
/// The bits that belong to a trap handler, `PRIV` and `TRAP_PRESENT`, are left to the driver that has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct ComputeRegisters {
    /// The GPU address of the first instruction. A kernel with preloaded arguments starts 256 bytes
    /// after its entry, so the driver must put those in the user SGPRs.
    pub program_address: u64,
    /// That as `COMPUTE_PGM_LO` and `COMPUTE_PGM_HI`.
    pub pgm: [u32; 2],
    /// `COMPUTE_PGM_RSRC1`.
    pub pgm_rsrc1: u32,
    /// `COMPUTE_PGM_RSRC2`, with the launch's LDS.
    pub pgm_rsrc2: u32,
    /// `COMPUTE_PGM_RSRC3`, on a processor that has it.
    pub pgm_rsrc3: Option<u32>,
    /// `COMPUTE_TMPRING_SIZE`, which is 0 with no scratch memory.
    pub tmpring_size: u32,
    /// `COMPUTE_DISPATCH_SCRATCH_BASE_LO` and `_HI`, where the hardware sets up scratch memory.
    pub scratch_base: Option<[u32; 2]>,
    /// The input `private_segment_buffer`, where the kernel sets it up.
    pub scratch_descriptor: Option<[u32; 4]>,
}

impl Launcher {
    /// The registers for `dispatch`. `scratch` is a buffer's layout and its GPU address, and a kernel
    /// that has [no scratch memory](Self::wave_scratch_bytes) needs none. The argument block, and the
    /// packet that a kernel may read, come from [`dispatch`](Self::dispatch).
    ///
    /// # Errors
    ///
    /// If the kernel cannot start with these sizes or this scratch memory, and on gfx6 and from gfx12.5.
    pub fn registers(
        &self,
        dispatch: &Dispatch,
        scratch: Option<(&Scratch, u64)>,
    ) -> Result<ComputeRegisters, LaunchError> {
        let (device, wave_bytes) = (&self.device, self.wave_scratch_bytes());
        require_known(device)?;
        self.check(dispatch)?;
        let suits = |it: &Scratch| it.gpu == device.gpu() && it.wave_bytes() >= wave_bytes;
        if scratch.map_or(wave_bytes > 0, |(it, _)| !suits(it)) {
            return Err(LaunchError::MissingScratch { wave_bytes });
        }
        let scratch = scratch.filter(|(it, _)| it.size() > 0);
        let (mut scratch_base, mut scratch_descriptor) = (None, None);
        match scratch {
            Some((_, address)) if device.has(Feature::ARCHITECTED_FLAT_SCRATCH) => {
                scratch_base = Some(address_registers(address)?);
            }
            Some((it, address)) => {
                scratch_descriptor = Some(it.descriptor(address, device.wave_size())?)
            }
            None => {}
        }

        // `check` has held the LDS to what a workgroup can address, which fits the field.
        let blocks = self.lds_bytes(dispatch).div_ceil(device.lds_granule().max(1));
        let descriptor =
            self.descriptor.with_field(device, DescriptorField::GranulatedLdsSize, blocks);
        let descriptor = descriptor.or(Err(LaunchError::UnknownRegisters(device.gpu())))?;
        let skipped = match descriptor.field(device, DescriptorField::KernargPreloadSpecLength) {
            Some(1..) => KernelDescriptor::ENTRY_ALIGNMENT,
            _ => 0,
        };
        let entry = self.descriptor_address.wrapping_add_signed(descriptor.entry_offset());
        let program_address = entry.wrapping_add(skipped);
        let has_third =
            device.has(Feature::GFX90A_INSTS) || device.generation().at_least(Generation::Gfx10);
        Ok(ComputeRegisters {
            program_address,
            pgm: address_registers(program_address)?,
            pgm_rsrc1: descriptor.compute_pgm_rsrc1(),
            pgm_rsrc2: descriptor.compute_pgm_rsrc2(),
            pgm_rsrc3: has_third.then_some(descriptor.compute_pgm_rsrc3()),
            tmpring_size: scratch.map_or(0, |(it, _)| it.tmpring_size()),
            scratch_base,
            scratch_descriptor,
        })
    }
}
