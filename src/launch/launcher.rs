//! A kernel that has been checked against its device, and is ready for any number of launches.

use core::num::NonZeroU32;

use super::dispatch::Dispatch;
use super::error::LaunchError;
use super::hidden::{Division, Hidden};
use super::packet::{Fields, Packet};
use super::runtime::Runtime;
use crate::abi::{DescriptorFlaw, KernelDescriptor, UserSgprs};
use crate::object::{Kernel, KernelFlaw};
use crate::{Subtarget, TargetId};

/// "Kernel Dispatch" in AMDGPUUsage asks this of every argument block.
const LEAST_ALIGNMENT: u32 = 16;

/// A [`LaunchError`] without its figures, which keeps them off the path of a launch that starts.
#[derive(Clone, Copy)]
enum Refusal {
    WorkgroupSize,
    RequiredWorkgroup,
    SmallGrid,
    PartialWorkgroup,
    TooManyWorkgroups,
    Lds,
    ShortBuffer,
    BadAddress,
}

/// All that a launch needs of one kernel on one device. It borrows nothing, so the file may go.
///
/// ```
/// use amdgpu_target::launch::{Dispatch, LaunchError, Launcher, Runtime};
/// use amdgpu_target::object::CodeObject;
///
/// # let bytes = &std::fs::read("tests/object/files/launch.hsaco")?;
/// let kernel = CodeObject::parse(bytes)?.kernel("scale")?.unwrap();
/// let launcher = Launcher::new(&kernel, "gfx942".parse()?, 0x10_0000, &Runtime::new())?;
///
/// let mut block = vec![0; launcher.argument_bytes() as usize];
/// let packet = launcher.dispatch(&Dispatch::new([4096], [256]), &mut block, 0x20_0000)?;
/// assert_eq!(packet.to_bytes()[12..16], 4096_u32.to_le_bytes());
///
/// let refusal = launcher.dispatch(&Dispatch::new([4096], [512]), &mut block, 0x20_0000);
/// assert_eq!(refusal, Err(LaunchError::WorkgroupSize { most: 256 }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Launcher {
    /// In the kernel's wave size and mode.
    pub(super) device: Subtarget,
    pub(super) descriptor: KernelDescriptor,
    pub(super) descriptor_address: u64,
    /// For a work-item, with any stack.
    pub(super) scratch_bytes: u32,
    most_dynamic_lds: u32,
    most_work_items: u32,
    required_workgroup: Option<[u32; 3]>,
    most_workgroups: Option<[u32; 3]>,
    /// All ones if the workgroups must be whole, and else zero.
    forbidden_rest: u32,
    argument_bytes: u32,
    argument_alignment: u32,
    /// 1 if there are arguments, which cannot lie at 0.
    least_address: u64,
    hidden: Hidden,
}

impl Launcher {
    /// For `kernel` on `device`, once its code object is [loaded](crate::object::Image::load) at the GPU
    /// address `base`. Give the device's own processor and settings, and not a generic.
    ///
    /// # Errors
    ///
    /// If the device cannot start the kernel, or the kernel needs something that `runtime` lacks.
    #[inline(never)]
    pub fn new(
        kernel: &Kernel<'_>,
        device: TargetId,
        base: u64,
        runtime: &Runtime,
    ) -> Result<Launcher, LaunchError> {
        let code = kernel.loadable_target().ok_or(LaunchError::NotLoadable)?;
        code.runs_on(device).map_err(LaunchError::Mismatch)?;
        let device = kernel.in_its_mode(&Subtarget::new(device).ok_or(LaunchError::NotLoadable)?);
        let most_work_items =
            kernel.largest_workgroup(&device, 0).map_err(LaunchError::CannotStart)?;
        let descriptor_address = base.checked_add(kernel.descriptor_address());
        let alignment = KernelDescriptor::ENTRY_ALIGNMENT;
        let descriptor_address = descriptor_address
            .filter(|_| base.is_multiple_of(alignment))
            .ok_or(LaunchError::BadAddress { address: base, alignment: alignment as u32 })?;

        let (descriptor, stated) = (kernel.descriptor(), kernel.metadata().unwrap_or_default());
        if stated.cluster_size.is_some() {
            return Err(LaunchError::Clusters);
        }
        let stack = match descriptor.uses_dynamic_stack() || stated.uses_dynamic_stack {
            true => runtime.stack_bytes.ok_or(LaunchError::MissingStack)?,
            false => 0,
        };
        let bytes = descriptor.scratch_bytes().saturating_add(stack);
        let most = device.max_scratch_bytes(device.wave_size());
        let too_much = (bytes > most).then_some(DescriptorFlaw::TooMuchScratch { bytes, most });
        if let Some(flaw) = too_much.or(descriptor.foreign_bit(&device)) {
            return Err(LaunchError::CannotStart(KernelFlaw::Descriptor(flaw)));
        } else if let Some(flaw) = kernel.flaw_in_image()? {
            return Err(LaunchError::CannotStart(flaw));
        }

        let argument_bytes = kernel.argument_bytes();
        let takes_arguments = descriptor.user_sgprs().contains(UserSgprs::KERNARG_SEGMENT_PTR);
        let mut hidden = Hidden::NONE;
        match kernel.arguments() {
            Some(arguments) => hidden.read(arguments, argument_bytes, runtime)?,
            None if takes_arguments && !runtime.lays_out_arguments => {
                return Err(LaunchError::NoMetadata);
            }
            None => {}
        }
        let most_workgroups = stated.max_workgroups.map(|it| it.unwrap_or(u32::MAX));
        let alignment = stated.kernarg_alignment.max(LEAST_ALIGNMENT);
        Ok(Launcher {
            device,
            descriptor,
            descriptor_address,
            scratch_bytes: bytes,
            most_dynamic_lds: device.addressable_lds().saturating_sub(descriptor.lds_bytes()),
            most_work_items: most_work_items.min(stated.max_workgroup_size.unwrap_or(u32::MAX)),
            required_workgroup: stated.required_workgroup_size,
            most_workgroups: Some(most_workgroups).filter(|it| *it != [u32::MAX; 3]),
            forbidden_rest: if stated.uniform_workgroups { u32::MAX } else { 0 },
            argument_bytes,
            argument_alignment: alignment.checked_next_power_of_two().unwrap_or(1 << 31),
            least_address: (argument_bytes > 0).into(),
            hidden,
        })
    }

    /// The size of the argument block in bytes.
    pub const fn argument_bytes(&self) -> u32 {
        self.argument_bytes
    }

    /// What the block's GPU address must be a multiple of.
    pub const fn argument_alignment(&self) -> u32 {
        self.argument_alignment
    }

    /// The most work-items that a workgroup can have: what the kernel allows, if that many fit.
    pub const fn max_workgroup_size(&self) -> u32 {
        self.most_work_items
    }

    /// The bytes of scratch memory for a wave, with any stack. See [`Scratch`](super::Scratch).
    pub const fn wave_scratch_bytes(&self) -> u32 {
        self.scratch_bytes.saturating_mul(self.device.wave_size().lanes())
    }

    /// Writes the hidden arguments into `block`, which the GPU sees at `block_address`, and gives the packet.
    /// The kernel's own arguments are left as they are.
    ///
    /// # Errors
    ///
    /// If the kernel cannot start with these sizes, or the block is too short or not aligned.
    #[inline]
    pub fn dispatch(
        &self,
        dispatch: &Dispatch,
        block: &mut [u8],
        block_address: u64,
    ) -> Result<Packet, LaunchError> {
        if let Err(refusal) = self.fill(dispatch, block, block_address) {
            return Err(self.explain(refusal, dispatch, block_address));
        }
        let fields = Fields {
            scratch_bytes: self.scratch_bytes,
            lds_bytes: self.lds_bytes(dispatch),
            descriptor: self.descriptor_address,
            arguments: block_address,
        };
        Ok(Packet::new(dispatch, fields))
    }

    #[inline(always)]
    pub(super) fn lds_bytes(&self, dispatch: &Dispatch) -> u32 {
        self.descriptor.lds_bytes().wrapping_add(dispatch.dynamic_lds)
    }

    /// Whether the kernel starts with these sizes.
    pub(super) fn check(&self, dispatch: &Dispatch) -> Result<(), LaunchError> {
        self.divide(dispatch).map(drop).map_err(|refusal| self.explain(refusal, dispatch, 0))
    }

    #[inline(always)]
    fn fill(&self, dispatch: &Dispatch, block: &mut [u8], address: u64) -> Result<(), Refusal> {
        let block = block.get_mut(..self.argument_bytes as usize).ok_or(Refusal::ShortBuffer)?;
        if address as u32 & self.argument_alignment.wrapping_sub(1) != 0
            || address < self.least_address
        {
            return Err(Refusal::BadAddress);
        }
        self.hidden.fill(block, dispatch, self.divide(dispatch)?);
        Ok(())
    }

    #[inline(always)]
    fn divide(&self, dispatch: &Dispatch) -> Result<Division, Refusal> {
        let Dispatch { grid, workgroup: [x, y, z], dynamic_lds, .. } = *dispatch;
        if dynamic_lds > self.most_dynamic_lds {
            return Err(Refusal::Lds);
        }
        // With each size from 1 to 1,024, the product does not overflow.
        if x.wrapping_sub(1) | y.wrapping_sub(1) | z.wrapping_sub(1) >= 1024
            || x.wrapping_mul(y).wrapping_mul(z) > self.most_work_items
        {
            return Err(Refusal::WorkgroupSize);
        }
        if self.required_workgroup.as_ref().is_some_and(|it| it[0] != x || it[1] != y || it[2] != z)
        {
            return Err(Refusal::RequiredWorkgroup);
        }
        let divide = |all: u32, each| {
            let each =
                NonZeroU32::new(each).filter(|it| it.get() <= all).ok_or(Refusal::SmallGrid)?;
            let whole = all / each;
            Ok((whole, all.wrapping_sub(whole.wrapping_mul(each.get()))))
        };
        let (x, y, z) = (divide(grid[0], x)?, divide(grid[1], y)?, divide(grid[2], z)?);
        if (x.1 | y.1 | z.1) & self.forbidden_rest != 0 {
            return Err(Refusal::PartialWorkgroup);
        }
        let is_past =
            |(whole, rest): (u32, u32), most| whole.wrapping_add(u32::from(rest > 0)) > most;
        if self
            .most_workgroups
            .as_ref()
            .is_some_and(|it| is_past(x, it[0]) || is_past(y, it[1]) || is_past(z, it[2]))
        {
            return Err(Refusal::TooManyWorkgroups);
        }
        Ok(Division { whole: [x.0, y.0, z.0], rest: [x.1, y.1, z.1] })
    }

    #[cold]
    #[inline(never)]
    fn explain(&self, refusal: Refusal, dispatch: &Dispatch, address: u64) -> LaunchError {
        match refusal {
            Refusal::WorkgroupSize => LaunchError::WorkgroupSize { most: self.most_work_items },
            Refusal::RequiredWorkgroup => {
                LaunchError::RequiredWorkgroup(self.required_workgroup.unwrap_or_default())
            }
            Refusal::SmallGrid => LaunchError::SmallGrid,
            Refusal::PartialWorkgroup => LaunchError::PartialWorkgroup,
            Refusal::TooManyWorkgroups => {
                LaunchError::TooManyWorkgroups(self.most_workgroups.unwrap_or_default())
            }
            Refusal::Lds => {
                let asked = self.descriptor.lds_bytes().saturating_add(dispatch.dynamic_lds);
                LaunchError::CannotStart(KernelFlaw::Excess(self.device.excess_of_lds(asked)))
            }
            Refusal::ShortBuffer => LaunchError::ShortBuffer { needed: self.argument_bytes },
            Refusal::BadAddress => {
                LaunchError::BadAddress { address, alignment: self.argument_alignment }
            }
        }
    }
}
