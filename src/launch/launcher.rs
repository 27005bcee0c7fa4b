//! A kernel that has been checked against its device, and is ready for any number of launches.

use super::dispatch::Dispatch;
use super::error::LaunchError;
use super::hidden::{Division, Hidden};
use super::packet::{Fields, Packet};
use super::runtime::Runtime;
use crate::abi::{DescriptorFlaw, KernelDescriptor, UserSgprs};
use crate::object::{Kernel, Obstacle};
use crate::{Subtarget, TargetId};

/// "Kernel Dispatch" in AMDGPUUsage asks this of every argument block.
const LEAST_ALIGNMENT: u32 = 16;

/// What the metadata says of the grid, which most kernels leave free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shape {
    required: Option<[u32; 3]>,
    most_workgroups: [u32; 3],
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
    shape: Option<Shape>,
    /// All ones if the workgroups must be whole, and else zero.
    forbidden_rest: u32,
    argument_bytes: u32,
    argument_alignment: u32,
    hidden: Hidden,
}

impl Launcher {
    /// For `kernel` on `device`, once its code object is [loaded](crate::object::Image::load) at the GPU
    /// address `base`. Give the device's own processor and settings, and not a generic.
    ///
    /// # Errors
    ///
    /// If the device cannot start the kernel, or the kernel needs something that `runtime` lacks.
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
        if let Some(flaw) = too_much.or(descriptor.flaws(&device).next()) {
            return Err(LaunchError::CannotStart(Obstacle::Descriptor(flaw)));
        }

        let argument_bytes = kernel.argument_bytes();
        let takes_arguments = descriptor.user_sgprs().contains(UserSgprs::KERNARG_SEGMENT_PTR);
        let hidden = match kernel.arguments() {
            Some(arguments) => Hidden::new(arguments, argument_bytes, runtime)?,
            None if takes_arguments && !runtime.lays_out_arguments => {
                return Err(LaunchError::NoMetadata);
            }
            None => Hidden::NONE,
        };
        let shape = Shape {
            required: stated.required_workgroup_size,
            most_workgroups: stated.max_workgroups.map(|it| it.unwrap_or(u32::MAX)),
        };
        let alignment = stated.kernarg_alignment.max(LEAST_ALIGNMENT);
        Ok(Launcher {
            device,
            descriptor,
            descriptor_address,
            scratch_bytes: bytes,
            most_dynamic_lds: device.addressable_lds().saturating_sub(descriptor.lds_bytes()),
            most_work_items: most_work_items.min(stated.max_workgroup_size.unwrap_or(u32::MAX)),
            shape: Some(shape)
                .filter(|it| it.required.is_some() || it.most_workgroups != [u32::MAX; 3]),
            forbidden_rest: if stated.uniform_workgroups { u32::MAX } else { 0 },
            argument_bytes,
            argument_alignment: alignment.checked_next_power_of_two().unwrap_or(1 << 31),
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
        let division = self.check(dispatch)?;
        let (needed, alignment) = (self.argument_bytes, self.argument_alignment);
        let block = block.get_mut(..needed as usize).ok_or(LaunchError::ShortBuffer { needed })?;
        if block_address as u32 & alignment.wrapping_sub(1) != 0 || block_address == 0 && needed > 0
        {
            return Err(LaunchError::BadAddress { address: block_address, alignment });
        }
        self.hidden.fill(block, dispatch, division);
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
    #[inline(always)]
    pub(super) fn check(&self, dispatch: &Dispatch) -> Result<Division, LaunchError> {
        let (Dispatch { grid, workgroup: [x, y, z], .. }, most) = (*dispatch, self.most_work_items);
        // With each size from 1 to 1,024, the product does not overflow.
        if x.wrapping_sub(1) | y.wrapping_sub(1) | z.wrapping_sub(1) >= 1024
            || x.wrapping_mul(y).wrapping_mul(z) > most
        {
            return Err(LaunchError::WorkgroupSize { most });
        }
        let divide = |all: u32, each| match (all.checked_div(each), all.checked_rem(each)) {
            (Some(whole @ 1..), Some(rest)) => Ok((whole, rest)),
            _ => Err(LaunchError::SmallGrid),
        };
        let (x, y, z) = (divide(grid[0], x)?, divide(grid[1], y)?, divide(grid[2], z)?);
        if (x.1 | y.1 | z.1) & self.forbidden_rest != 0 {
            return Err(LaunchError::PartialWorkgroup);
        }
        if dispatch.dynamic_lds > self.most_dynamic_lds {
            return Err(self.too_much_lds(dispatch.dynamic_lds));
        }
        if let Some(Shape { required, most_workgroups: most }) = &self.shape {
            if let Some(required) = required.filter(|it| *it != dispatch.workgroup) {
                return Err(LaunchError::RequiredWorkgroup(required));
            }
            let is_past =
                |(whole, rest): (u32, u32), most| whole.wrapping_add(u32::from(rest > 0)) > most;
            if is_past(x, most[0]) || is_past(y, most[1]) || is_past(z, most[2]) {
                return Err(LaunchError::TooManyWorkgroups(*most));
            }
        }
        Ok(Division { whole: [x.0, y.0, z.0], rest: [x.1, y.1, z.1] })
    }

    #[cold]
    fn too_much_lds(&self, dynamic_lds: u32) -> LaunchError {
        let asked = self.descriptor.lds_bytes().saturating_add(dynamic_lds);
        LaunchError::CannotStart(Obstacle::Excess(self.device.excess_of_lds(asked)))
    }
}
