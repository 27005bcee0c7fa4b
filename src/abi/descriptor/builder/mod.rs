//! Makes a kernel descriptor from resource counts and directives.

use super::field::ENTRY_OFFSET;
use super::scope::{Scope, layout_is_known};
use super::{
    ACCUM_STEP, DescriptorError, DescriptorField, Dimensions, Directive, KernelDescriptor,
    UserSgprs,
};
use crate::abi::place::Place;
use crate::{
    DynamicVgprs, ExtraSgprs, Feature, Generation, Setting, Subtarget, WaveSize, WorkgroupMode,
};

mod finish;

/// Makes the [`KernelDescriptor`] that `llvm-mc` makes of the same `.amdhsa_kernel` block, or
/// refuses what the processor cannot hold.
///
/// The register counts are required, and all else has the assembler's default. The order of calls
/// does not matter, except that a later value replaces an earlier one. The first fault is kept
/// for [`build`](Self::build) to return.
///
/// ```
/// use amdgpu_target::abi::{DescriptorError, Directive, KernelDescriptor, UserSgprs};
/// use amdgpu_target::{Gpu, Subtarget, TargetId};
///
/// let gfx942 = Subtarget::new(TargetId::new(Gpu::GFX942)).unwrap();
/// let kernel = KernelDescriptor::builder(&gfx942)
///     .vgprs(70, 16)
///     .numbered_sgprs(24)
///     .kernarg_bytes(32)
///     .user_sgprs(UserSgprs::KERNARG_SEGMENT_PTR)
///     .directive(Directive::FloatDenormMode32, 3);
///
/// let descriptor = kernel.lds_bytes(4096).build()?;
/// assert_eq!((descriptor.vgprs(&gfx942), descriptor.accum_offset(&gfx942)), (88, Some(72)));
///
/// assert_eq!(
///     kernel.lds_bytes(70_000).build().unwrap_err().to_string(),
///     ".amdhsa_group_segment_fixed_size is 70000, but can be at most 65536",
/// );
/// # Ok::<(), DescriptorError>(())
/// ```
#[doc(alias = "amdhsa_kernel")]
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct KernelDescriptorBuilder {
    subtarget: Subtarget,
    /// Every field but those that `build` works out from the values below.
    descriptor: KernelDescriptor,
    /// A bit for each directive that `directive` has taken.
    given: u64,
    next_free_vgpr: Option<u32>,
    next_free_sgpr: Option<u32>,
    accum_offset: Option<u32>,
    user_sgpr_count: Option<u32>,
    reserved: ExtraSgprs,
    fault: Option<DescriptorError>,
}

impl KernelDescriptorBuilder {
    #[inline]
    pub(super) const fn new(subtarget: &Subtarget) -> Self {
        use DescriptorField::*;

        let mut descriptor = KernelDescriptor { words: [0; 16] };
        let nan_modes = Scope::NanModes.holds(subtarget) as u32;
        let gfx10 = subtarget.generation().at_least(Generation::Gfx10) as u32;
        let wgp = matches!(subtarget.workgroup_mode(), WorkgroupMode::Wgp);
        let split = Scope::Gfx90a.holds(subtarget) && subtarget.has(Feature::TGSPLIT);
        let wave32 = matches!(subtarget.wave_size(), WaveSize::Wave32);
        descriptor.store(FloatDenormMode16And64, 3);
        descriptor.store(EnableSgprWorkgroupIdX, 1);
        descriptor.store(EnableDx10Clamp, nan_modes);
        descriptor.store(EnableIeeeMode, nan_modes);
        descriptor.store(MemOrdered, gfx10);
        descriptor.store(FwdProgress, gfx10);
        descriptor.store(WgpMode, wgp as u32);
        descriptor.store(TgSplit, split as u32);
        descriptor.store(EnableWavefrontSize32, wave32 as u32);
        Self {
            subtarget: *subtarget,
            descriptor,
            given: 0,
            next_free_vgpr: None,
            next_free_sgpr: None,
            accum_offset: None,
            user_sgpr_count: None,
            reserved: match subtarget.target_id().xnack() {
                Setting::On | Setting::Any => ExtraSgprs::all(),
                // gfx125x has no setting, because replay is always on.
                Setting::Unsupported if subtarget.has(Feature::XNACK) => ExtraSgprs::all(),
                _ => ExtraSgprs::all().difference(ExtraSgprs::XNACK_MASK),
            },
            fault: match subtarget.dynamic_vgprs() {
                _ if !layout_is_known(subtarget) => Some(DescriptorError::UnknownLayout),
                DynamicVgprs::Off => None,
                _ => Some(DescriptorError::DynamicVgprs),
            },
        }
    }

    /// The VGPRs and AGPRs in use: for each, the highest number that the code names, plus one.
    ///
    /// This sets `.amdhsa_next_free_vgpr`, and `.amdhsa_accum_offset` where that exists.
    #[inline]
    pub const fn vgprs(mut self, architectural: u16, accumulation: u16) -> Self {
        let max = self.subtarget.addressable_architectural_vgprs();
        let max_agprs = self.subtarget.addressable_agprs();
        if architectural > max {
            self.fail(DescriptorError::TooManyVgprs { max });
        } else if accumulation > max_agprs {
            self.fail(DescriptorError::TooManyAgprs { max: max_agprs });
        } else {
            // v0 always holds the work-item's ID, so AGPRs never start at 0.
            let architectural = if architectural == 0 { 1 } else { architectural };
            self.next_free_vgpr =
                Some(self.subtarget.total_vgprs(architectural, accumulation) as u32);
            self.accum_offset = Some((architectural as u32).next_multiple_of(ACCUM_STEP as u32));
        }
        self
    }

    /// The highest SGPR that the code names, plus one: `.amdhsa_next_free_sgpr`. VCC, flat scratch
    /// and the XNACK mask are added to it.
    #[inline]
    pub const fn numbered_sgprs(mut self, count: u16) -> Self {
        self.next_free_sgpr = Some(count as u32);
        self
    }

    /// Bytes of LDS for a workgroup: `.amdhsa_group_segment_fixed_size`.
    #[inline]
    pub const fn lds_bytes(mut self, bytes: u32) -> Self {
        self.descriptor.store(DescriptorField::GroupSegmentFixedSize, bytes);
        self
    }

    /// Bytes of scratch memory for a work-item: `.amdhsa_private_segment_fixed_size`.
    ///
    /// Any but 0 also enables the private segment, without which the kernel gets none. Unless the
    /// subtarget has [`Feature::ARCHITECTED_FLAT_SCRATCH`], the code also needs a way to reach it:
    /// give [`user_sgprs`](Self::user_sgprs) [`PRIVATE_SEGMENT_BUFFER`](UserSgprs::PRIVATE_SEGMENT_BUFFER)
    /// if it uses buffer instructions for that, and [`FLAT_SCRATCH_INIT`](UserSgprs::FLAT_SCRATCH_INIT)
    /// if it uses flat or scratch ones.
    #[inline]
    pub const fn scratch_bytes(mut self, bytes: u32) -> Self {
        self.descriptor.store(DescriptorField::PrivateSegmentFixedSize, bytes);
        if bytes != 0 {
            self.descriptor.store(DescriptorField::EnablePrivateSegment, 1);
        }
        self
    }

    /// Bytes of kernel arguments, implicit ones included: `.amdhsa_kernarg_size`.
    #[inline]
    pub const fn kernarg_bytes(mut self, bytes: u32) -> Self {
        self.descriptor.store(DescriptorField::KernargSize, bytes);
        self
    }

    /// What the first SGPRs hold: these values and no others.
    #[inline]
    pub const fn user_sgprs(mut self, values: UserSgprs) -> Self {
        const FLAGS: Place =
            Place::bits(super::PROPERTIES, UserSgprs::all().bits().ilog2() as u8, 0);

        let mut optional: &[_] = &UserSgprs::FOR_MANUAL_SCRATCH;
        while let [(value, directive), rest @ ..] = optional {
            if values.contains(*value) && !directive.is_supported(&self.subtarget) {
                self.fail(DescriptorError::Unsupported(*directive));
            }
            optional = rest;
        }
        FLAGS.set(&mut self.descriptor.words, values.bits() as u32);
        self
    }

    /// The dimensions in which the kernel reads its workgroup's ID.
    #[inline]
    pub const fn workgroup_ids(mut self, dimensions: Dimensions) -> Self {
        let (y, z) = (!matches!(dimensions, Dimensions::X), matches!(dimensions, Dimensions::Xyz));
        self.descriptor.store(DescriptorField::EnableSgprWorkgroupIdX, 1);
        self.descriptor.store(DescriptorField::EnableSgprWorkgroupIdY, y as u32);
        self.descriptor.store(DescriptorField::EnableSgprWorkgroupIdZ, z as u32);
        self
    }

    /// The dimensions in which the kernel reads its work-item's ID.
    #[inline]
    pub const fn workitem_ids(mut self, dimensions: Dimensions) -> Self {
        self.descriptor.store(DescriptorField::EnableVgprWorkitemId, dimensions as u32);
        self
    }

    /// The kernel's first instruction's address less the descriptor's, which must be a multiple
    /// of 64. The assembler leaves it to the linker.
    #[inline]
    pub const fn entry_offset(mut self, offset: i64) -> Self {
        if offset % KernelDescriptor::SIZE as i64 != 0 {
            self.fail(DescriptorError::MisalignedEntry);
        }
        ENTRY_OFFSET.set_wide(&mut self.descriptor.words, offset as u64);
        self
    }

    /// One line of an `.amdhsa_kernel` block. As there, a directive may be given only once.
    #[inline]
    pub const fn directive(mut self, directive: Directive, value: u32) -> Self {
        if let Err(fault) = self.apply(directive, value) {
            self.fail(fault);
        }
        self
    }

    #[inline]
    const fn apply(&mut self, directive: Directive, value: u32) -> Result<(), DescriptorError> {
        let bit = 1 << directive as u32;
        if self.given & bit != 0 {
            return Err(DescriptorError::Repeated(directive));
        }
        self.given |= bit;
        if !directive.is_supported(&self.subtarget) {
            return Err(DescriptorError::Unsupported(directive));
        }

        if let Some(field) = directive.field()
            && let Some(place) = field.place(&self.subtarget)
        {
            place.set(&mut self.descriptor.words, value);
            if matches!(directive, Directive::WavefrontSize32) && value <= 1 {
                self.subtarget =
                    match self.subtarget.with_wave_size(self.descriptor.stated_wave_size()) {
                        Some(resized) => resized,
                        None => return Err(DescriptorError::UnsupportedWaveSize),
                    };
            }
            return at_most(directive, value, place.bits.max());
        }
        match directive {
            Directive::NextFreeVgpr => self.next_free_vgpr = Some(value),
            Directive::NextFreeSgpr => self.next_free_sgpr = Some(value),
            Directive::AccumOffset => self.accum_offset = Some(value),
            Directive::UserSgprCount => self.user_sgpr_count = Some(value),
            _ if value > 1 => return at_most(directive, value, 1),
            Directive::ReserveVcc if value == 0 => self.release(ExtraSgprs::VCC),
            Directive::ReserveFlatScratch if value == 0 => self.release(ExtraSgprs::FLAT_SCRATCH),
            Directive::ReserveXnackMask
                if (value == 1) != self.reserved.contains(ExtraSgprs::XNACK_MASK) =>
            {
                return Err(DescriptorError::XnackMismatch);
            }
            _ => {}
        }
        Ok(())
    }

    #[inline]
    const fn release(&mut self, registers: ExtraSgprs) {
        self.reserved = self.reserved.difference(registers);
    }

    #[inline]
    const fn fail(&mut self, fault: DescriptorError) {
        if self.fault.is_none() {
            self.fault = Some(fault);
        }
    }
}

#[inline]
const fn at_most(directive: Directive, value: u32, max: u32) -> Result<(), DescriptorError> {
    if value <= max { Ok(()) } else { Err(DescriptorError::TooLarge { directive, value, max }) }
}
