//! The directives of an `.amdhsa_kernel` block. Source: AMDGPUUsage, ".amdhsa_kernel".

use super::DescriptorField as Field;
use super::scope::Scope::{self, *};
use crate::Subtarget;
use crate::abi::named::named_enum;

#[derive(Clone, Copy)]
pub(in crate::abi) enum Effect {
    /// Stores its value in a field, on every processor that has it.
    Sets(Field),
    /// The same, on some of those processors.
    SetsOn(Scope, Field),
    /// Goes into a field that is worked out from several directives.
    Counts(Scope),
}

use Effect::*;

named_enum! {
    /// A directive of an `.amdhsa_kernel` block, for
    /// [`KernelDescriptorBuilder::directive`](super::KernelDescriptorBuilder::directive).
    ///
    /// Most store their value in one [`DescriptorField`](super::DescriptorField), which says what
    /// it means.
    pub enum Directive ("an .amdhsa_kernel directive"): Effect {
        GroupSegmentFixedSize ".amdhsa_group_segment_fixed_size" => Sets(Field::GroupSegmentFixedSize);
        PrivateSegmentFixedSize ".amdhsa_private_segment_fixed_size" => Sets(Field::PrivateSegmentFixedSize);
        KernargSize ".amdhsa_kernarg_size" => Sets(Field::KernargSize);
        /// Without it, the count is that of the user SGPRs that are enabled.
        UserSgprCount ".amdhsa_user_sgpr_count" => Counts(All);
        UserSgprPrivateSegmentBuffer ".amdhsa_user_sgpr_private_segment_buffer" => Sets(Field::EnableSgprPrivateSegmentBuffer);
        UserSgprDispatchPtr ".amdhsa_user_sgpr_dispatch_ptr" => Sets(Field::EnableSgprDispatchPtr);
        UserSgprQueuePtr ".amdhsa_user_sgpr_queue_ptr" => Sets(Field::EnableSgprQueuePtr);
        UserSgprKernargSegmentPtr ".amdhsa_user_sgpr_kernarg_segment_ptr" => Sets(Field::EnableSgprKernargSegmentPtr);
        UserSgprDispatchId ".amdhsa_user_sgpr_dispatch_id" => Sets(Field::EnableSgprDispatchId);
        UserSgprFlatScratchInit ".amdhsa_user_sgpr_flat_scratch_init" => Sets(Field::EnableSgprFlatScratchInit);
        UserSgprPrivateSegmentSize ".amdhsa_user_sgpr_private_segment_size" => Sets(Field::EnableSgprPrivateSegmentSize);
        UserSgprKernargPreloadLength ".amdhsa_user_sgpr_kernarg_preload_length" => Sets(Field::KernargPreloadSpecLength);
        UserSgprKernargPreloadOffset ".amdhsa_user_sgpr_kernarg_preload_offset" => Sets(Field::KernargPreloadSpecOffset);
        /// Overrides the subtarget's wave size.
        WavefrontSize32 ".amdhsa_wavefront_size32" => Sets(Field::EnableWavefrontSize32);
        UsesDynamicStack ".amdhsa_uses_dynamic_stack" => Sets(Field::UsesDynamicStack);
        /// Its value is in fours, as the field's is.
        NamedBarrierCount ".amdhsa_named_barrier_count" => Sets(Field::NamedBarCnt);
        /// The older name of the next one.
        SystemSgprPrivateSegmentWavefrontOffset ".amdhsa_system_sgpr_private_segment_wavefront_offset" => SetsOn(ManualScratch, Field::EnablePrivateSegment);
        EnablePrivateSegment ".amdhsa_enable_private_segment" => SetsOn(ArchitectedScratch, Field::EnablePrivateSegment);
        /// 1 by default.
        SystemSgprWorkgroupIdX ".amdhsa_system_sgpr_workgroup_id_x" => Sets(Field::EnableSgprWorkgroupIdX);
        SystemSgprWorkgroupIdY ".amdhsa_system_sgpr_workgroup_id_y" => Sets(Field::EnableSgprWorkgroupIdY);
        SystemSgprWorkgroupIdZ ".amdhsa_system_sgpr_workgroup_id_z" => Sets(Field::EnableSgprWorkgroupIdZ);
        SystemSgprWorkgroupInfo ".amdhsa_system_sgpr_workgroup_info" => Sets(Field::EnableSgprWorkgroupInfo);
        SystemVgprWorkitemId ".amdhsa_system_vgpr_workitem_id" => Sets(Field::EnableVgprWorkitemId);
        /// Required: the VGPRs in use, AGPRs included.
        NextFreeVgpr ".amdhsa_next_free_vgpr" => Counts(All);
        /// Required: the numbered SGPRs in use.
        NextFreeSgpr ".amdhsa_next_free_sgpr" => Counts(All);
        /// Required where it exists: the VGPRs before the first AGPR, a multiple of 4.
        AccumOffset ".amdhsa_accum_offset" => Counts(Gfx90a);
        /// 1 by default: VCC is added to the SGPRs.
        ReserveVcc ".amdhsa_reserve_vcc" => Counts(All);
        /// 1 by default: the flat scratch registers are added to the SGPRs.
        ReserveFlatScratch ".amdhsa_reserve_flat_scratch" => Counts(ManualFlatScratch);
        /// Changes nothing, but must be 1 if xnack may be on, and otherwise 0.
        ReserveXnackMask ".amdhsa_reserve_xnack_mask" => Counts(Gfx8Plus);
        FloatRoundMode32 ".amdhsa_float_round_mode_32" => Sets(Field::FloatRoundMode32);
        FloatRoundMode16And64 ".amdhsa_float_round_mode_16_64" => Sets(Field::FloatRoundMode16And64);
        FloatDenormMode32 ".amdhsa_float_denorm_mode_32" => Sets(Field::FloatDenormMode32);
        /// 3 by default.
        FloatDenormMode16And64 ".amdhsa_float_denorm_mode_16_64" => Sets(Field::FloatDenormMode16And64);
        /// 1 by default.
        Dx10Clamp ".amdhsa_dx10_clamp" => Sets(Field::EnableDx10Clamp);
        /// 1 by default.
        IeeeMode ".amdhsa_ieee_mode" => Sets(Field::EnableIeeeMode);
        RoundRobinScheduling ".amdhsa_round_robin_scheduling" => Sets(Field::WgRrEn);
        Fp16Overflow ".amdhsa_fp16_overflow" => Sets(Field::Fp16Ovfl);
        /// By default, whether the subtarget has `tgsplit`.
        TgSplit ".amdhsa_tg_split" => Sets(Field::TgSplit);
        /// By default, 1 unless the subtarget is in CU mode.
        WorkgroupProcessorMode ".amdhsa_workgroup_processor_mode" => Sets(Field::WgpMode);
        /// 1 by default.
        MemoryOrdered ".amdhsa_memory_ordered" => Sets(Field::MemOrdered);
        /// 1 by default.
        ForwardProgress ".amdhsa_forward_progress" => Sets(Field::FwdProgress);
        SharedVgprCount ".amdhsa_shared_vgpr_count" => Sets(Field::SharedVgprCount);
        InstPrefSize ".amdhsa_inst_pref_size" => Sets(Field::InstPrefSize);
        ExceptionFpIeeeInvalidOp ".amdhsa_exception_fp_ieee_invalid_op" => Sets(Field::EnableExceptionInvalidOperation);
        ExceptionFpDenormSrc ".amdhsa_exception_fp_denorm_src" => Sets(Field::EnableExceptionDenormalSource);
        ExceptionFpIeeeDivZero ".amdhsa_exception_fp_ieee_div_zero" => Sets(Field::EnableExceptionDivisionByZero);
        ExceptionFpIeeeOverflow ".amdhsa_exception_fp_ieee_overflow" => Sets(Field::EnableExceptionOverflow);
        ExceptionFpIeeeUnderflow ".amdhsa_exception_fp_ieee_underflow" => Sets(Field::EnableExceptionUnderflow);
        ExceptionFpIeeeInexact ".amdhsa_exception_fp_ieee_inexact" => Sets(Field::EnableExceptionInexact);
        ExceptionIntDivZero ".amdhsa_exception_int_div_zero" => Sets(Field::EnableExceptionIntDivideByZero);
    }
}

// The builder keeps one bit for each directive that it has been given.
static_assertions::const_assert!(Directive::ALL.len() <= 64);

impl Directive {
    /// Whether the assembler takes the directive for this processor.
    #[inline]
    pub const fn is_supported(self, subtarget: &Subtarget) -> bool {
        match self.row() {
            Sets(field) => field.place(subtarget).is_some(),
            SetsOn(scope, _) | Counts(scope) => scope.holds(subtarget),
        }
    }

    /// The field that takes the directive's value as it is, if there is one.
    #[inline]
    pub const fn field(self) -> Option<Field> {
        match self.row() {
            Sets(field) | SetsOn(_, field) => Some(field),
            Counts(_) => None,
        }
    }
}
