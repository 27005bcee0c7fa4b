//! The fields that follow from several settings, and the rules between settings.

use super::{KernelDescriptorBuilder, at_most};
use crate::abi::descriptor::scope::Scope;
use crate::abi::descriptor::{
    ACCUM_STEP, DescriptorError, DescriptorField, Directive, KernelDescriptor, registers_in,
};
use crate::constant::or;
use crate::{Resources, Subtarget, WaveSize};

/// AMDGPUUsage allows 16 named barriers, which is less than the field can say.
const MAX_NAMED_BARRIER_BLOCKS: u32 = 4;

impl KernelDescriptorBuilder {
    /// The descriptor.
    ///
    /// # Errors
    ///
    /// The first thing that `llvm-mc` would refuse, or that it would encode although the processor
    /// cannot run it: more VGPRs or SGPRs than a wave can address, more user SGPRs, LDS, scratch
    /// memory or named barriers than there are, shared VGPRs in wave32, and a wave size that the
    /// processor lacks.
    pub const fn build(&self) -> Result<KernelDescriptor, DescriptorError> {
        use DescriptorField::*;

        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let mut descriptor = self.descriptor;
        let subtarget = &self.subtarget;
        let vgprs = attempt!(required(Directive::NextFreeVgpr, self.next_free_vgpr));
        let sgprs = attempt!(required(Directive::NextFreeSgpr, self.next_free_sgpr));

        let vgpr_blocks = attempt!(vgpr_blocks(subtarget, vgprs));
        descriptor.store(GranulatedWorkitemVgprCount, vgpr_blocks);
        if Scope::Gfx90a.holds(subtarget) {
            descriptor.store(AccumOffset, attempt!(self.accum_steps(vgprs)));
        }
        let user_sgprs = attempt!(self.user_sgpr_total());
        if let Some(place) = UserSgprCount.place(subtarget) {
            place.set(&mut descriptor.words, user_sgprs);
        }
        let sgprs = self.with_preloads(sgprs, user_sgprs);
        descriptor.store(GranulatedWavefrontSgprCount, attempt!(self.sgpr_blocks(sgprs)));

        if let Some(shared @ 1..) = descriptor.field(subtarget, SharedVgprCount) {
            if matches!(descriptor.stated_wave_size(), WaveSize::Wave32) {
                return Err(DescriptorError::SharedVgprsInWave32);
            }
            // Shared and private VGPRs together must fit the private ones' field, and a block of
            // shared VGPRs counts as two private blocks.
            let spare =
                GranulatedWorkitemVgprCount.first_place().bits.max().saturating_sub(vgpr_blocks);
            attempt!(at_most(Directive::SharedVgprCount, shared, spare / 2));
        }
        if let Some(blocks) = descriptor.field(subtarget, NamedBarCnt) {
            attempt!(at_most(Directive::NamedBarrierCount, blocks, MAX_NAMED_BARRIER_BLOCKS));
        }
        let (lds, scratch) = (descriptor.lds_bytes(), descriptor.scratch_bytes());
        attempt!(at_most(Directive::GroupSegmentFixedSize, lds, subtarget.addressable_lds()));
        attempt!(at_most(
            Directive::PrivateSegmentFixedSize,
            scratch,
            subtarget.max_scratch_bytes(subtarget.wave_size())
        ));
        Ok(descriptor)
    }

    /// What the kernel uses, for [`Subtarget::occupancy`]: the total of its VGPRs and AGPRs, its
    /// SGPRs with the extra ones that it reserves, and its LDS. The descriptor has these only
    /// rounded up, and from gfx10 has no count of SGPRs.
    ///
    /// # Errors
    ///
    /// As for [`build`](Self::build).
    pub const fn resources(&self) -> Result<Resources, DescriptorError> {
        let lds_bytes = attempt!(self.build()).lds_bytes();
        let sgprs =
            self.with_preloads(or(self.next_free_sgpr, 0), attempt!(self.user_sgpr_total()));
        Ok(Resources::new()
            .with_vgprs(saturate(or(self.next_free_vgpr, 0)))
            .with_sgprs(saturate(sgprs).saturating_add(self.subtarget.extra_sgprs(self.reserved)))
            .with_lds_bytes(lds_bytes))
    }

    /// Preloaded arguments need their SGPRs even if the code never names them.
    #[inline]
    const fn with_preloads(&self, sgprs: u32, user_sgprs: u32) -> u32 {
        let preloads = self.descriptor.fixed(DescriptorField::KernargPreloadSpecLength) != 0;
        if preloads && user_sgprs > sgprs { user_sgprs } else { sgprs }
    }

    #[inline]
    const fn sgpr_blocks(&self, numbered: u32) -> Result<u32, DescriptorError> {
        let subtarget = &self.subtarget;
        let extra = subtarget.extra_sgprs(self.reserved);
        match subtarget.sgpr_blocks(saturate(numbered).saturating_add(extra)) {
            Some(blocks) if numbered <= subtarget.addressable_sgprs() as u32 => Ok(blocks as u32),
            _ => {
                let (named, room) = (
                    subtarget.addressable_sgprs(),
                    subtarget.sgprs_per_wave().saturating_sub(extra),
                );
                let max = if named < room { named } else { room } as u32;
                Err(DescriptorError::TooLarge {
                    directive: Directive::NextFreeSgpr,
                    value: numbered,
                    max,
                })
            }
        }
    }

    /// The `ACCUM_OFFSET` field.
    #[inline]
    const fn accum_steps(&self, vgprs: u32) -> Result<u32, DescriptorError> {
        const STEP: u32 = ACCUM_STEP as u32;

        let offset = attempt!(required(Directive::AccumOffset, self.accum_offset));
        if offset < STEP || !offset.is_multiple_of(STEP) {
            return Err(DescriptorError::MisalignedAccumOffset);
        }
        let (allocated, field) = (vgprs.saturating_sub(1) / STEP, DescriptorField::AccumOffset);
        let most = field.first_place().bits.max();
        let most = if allocated < most { allocated } else { most };
        attempt!(at_most(Directive::AccumOffset, offset, registers_in(most, ACCUM_STEP) as u32));
        Ok((offset - STEP) / STEP)
    }

    #[inline]
    const fn user_sgpr_total(&self) -> Result<u32, DescriptorError> {
        let preloaded = self.descriptor.fixed(DescriptorField::KernargPreloadSpecLength);
        let skipped = self.descriptor.fixed(DescriptorField::KernargPreloadSpecOffset);
        let stated = self.descriptor.kernarg_bytes();
        if preloaded != 0 && stated != 0 && skipped.saturating_add(preloaded) > stated / 4 {
            return Err(DescriptorError::PreloadPastArguments);
        }

        let max = self.subtarget.max_user_sgprs() as u32;
        let enabled = self.descriptor.user_sgprs().sgprs() as u32;
        attempt!(at_most(
            Directive::UserSgprKernargPreloadLength,
            preloaded,
            max.saturating_sub(enabled)
        ));
        let needed = enabled.saturating_add(preloaded);
        match self.user_sgpr_count {
            None => Ok(needed),
            Some(count) if count < needed => {
                Err(DescriptorError::TooFewUserSgprs { needed: needed as u8 })
            }
            Some(count) => {
                attempt!(at_most(Directive::UserSgprCount, count, max));
                Ok(count)
            }
        }
    }
}

#[inline]
const fn required(directive: Directive, value: Option<u32>) -> Result<u32, DescriptorError> {
    match value {
        Some(value) => Ok(value),
        None => Err(DescriptorError::Missing(directive)),
    }
}

#[inline]
const fn saturate(count: u32) -> u16 {
    if count > u16::MAX as u32 { u16::MAX } else { count as u16 }
}

#[inline]
const fn vgpr_blocks(subtarget: &Subtarget, vgprs: u32) -> Result<u32, DescriptorError> {
    match subtarget.vgpr_blocks(saturate(vgprs)) {
        Some(blocks) => Ok(blocks as u32),
        None => Err(DescriptorError::TooLarge {
            directive: Directive::NextFreeVgpr,
            value: vgprs,
            max: subtarget.addressable_vgprs() as u32,
        }),
    }
}
