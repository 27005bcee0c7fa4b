//! The layout of `amd_kernel_code_t`.
//!
//! Source: LLVM's `AMDKernelCodeT.h`. The names are those of the `.amd_kernel_code_t` directive.

use crate::abi::descriptor::DescriptorField as Shared;
use crate::abi::descriptor::field::{ENTRY_OFFSET, PROPERTIES, RSRC1, RSRC2};
use crate::abi::named::named_enum;
use crate::abi::place::Place;

#[derive(Clone, Copy)]
pub(in crate::abi) enum Extent {
    Narrow(Place),
    /// 64 bits, whose low half is at the place.
    Wide(Place),
}

use Extent::{Narrow, Wide};

const fn bytes(offset: u8, size: u8) -> Extent {
    if size == 8 { Wide(Place::bytes(offset, 4)) } else { Narrow(Place::bytes(offset, size)) }
}

const fn bits(offset: u8, high: u8, low: u8) -> Extent {
    Narrow(Place::bits(offset, high, low))
}

/// A field that the kernel descriptor kept in the same place.
const fn shared(field: Shared) -> Extent {
    Narrow(field.first_place())
}

named_enum! {
    /// A field of a [`KernelCode`](super::KernelCode), named as in the `.amd_kernel_code_t`
    /// directive.
    pub enum KernelCodeField ("an amd_kernel_code_t field"): Extent {
        AmdCodeVersionMajor "amd_code_version_major" => bytes(0, 4);
        AmdCodeVersionMinor "amd_code_version_minor" => bytes(4, 4);
        /// 1 for an AMD GPU.
        AmdMachineKind "amd_machine_kind" => bytes(8, 2);
        AmdMachineVersionMajor "amd_machine_version_major" => bytes(10, 2);
        AmdMachineVersionMinor "amd_machine_version_minor" => bytes(12, 2);
        AmdMachineVersionStepping "amd_machine_version_stepping" => bytes(14, 2);
        /// Signed.
        KernelCodeEntryByteOffset "kernel_code_entry_byte_offset" => Wide(ENTRY_OFFSET);
        KernelCodePrefetchByteSize "kernel_code_prefetch_byte_size" => bytes(32, 8);

        GranulatedWorkitemVgprCount "granulated_workitem_vgpr_count" => shared(Shared::GranulatedWorkitemVgprCount);
        GranulatedWavefrontSgprCount "granulated_wavefront_sgpr_count" => shared(Shared::GranulatedWavefrontSgprCount);
        Priority "priority" => shared(Shared::Priority);
        /// The descriptor's two rounding modes and two denormal modes together.
        FloatMode "float_mode" => bits(RSRC1, 19, 12);
        Priv "priv" => shared(Shared::Priv);
        EnableDx10Clamp "enable_dx10_clamp" => shared(Shared::EnableDx10Clamp);
        DebugMode "debug_mode" => shared(Shared::DebugMode);
        EnableIeeeMode "enable_ieee_mode" => shared(Shared::EnableIeeeMode);
        EnableWgpMode "enable_wgp_mode" => shared(Shared::WgpMode);
        EnableMemOrdered "enable_mem_ordered" => shared(Shared::MemOrdered);
        EnableFwdProgress "enable_fwd_progress" => shared(Shared::FwdProgress);

        EnableSgprPrivateSegmentWaveByteOffset "enable_sgpr_private_segment_wave_byte_offset" => shared(Shared::EnablePrivateSegment);
        UserSgprCount "user_sgpr_count" => shared(Shared::UserSgprCount);
        EnableTrapHandler "enable_trap_handler" => shared(Shared::EnableTrapHandler);
        EnableSgprWorkgroupIdX "enable_sgpr_workgroup_id_x" => shared(Shared::EnableSgprWorkgroupIdX);
        EnableSgprWorkgroupIdY "enable_sgpr_workgroup_id_y" => shared(Shared::EnableSgprWorkgroupIdY);
        EnableSgprWorkgroupIdZ "enable_sgpr_workgroup_id_z" => shared(Shared::EnableSgprWorkgroupIdZ);
        EnableSgprWorkgroupInfo "enable_sgpr_workgroup_info" => shared(Shared::EnableSgprWorkgroupInfo);
        EnableVgprWorkitemId "enable_vgpr_workitem_id" => shared(Shared::EnableVgprWorkitemId);
        /// The address watch and memory exceptions.
        EnableExceptionMsb "enable_exception_msb" => bits(RSRC2, 14, 13);
        GranulatedLdsSize "granulated_lds_size" => shared(Shared::GranulatedLdsSize);
        /// The seven arithmetic exceptions.
        EnableException "enable_exception" => bits(RSRC2, 30, 24);

        EnableSgprPrivateSegmentBuffer "enable_sgpr_private_segment_buffer" => shared(Shared::EnableSgprPrivateSegmentBuffer);
        EnableSgprDispatchPtr "enable_sgpr_dispatch_ptr" => shared(Shared::EnableSgprDispatchPtr);
        EnableSgprQueuePtr "enable_sgpr_queue_ptr" => shared(Shared::EnableSgprQueuePtr);
        EnableSgprKernargSegmentPtr "enable_sgpr_kernarg_segment_ptr" => shared(Shared::EnableSgprKernargSegmentPtr);
        EnableSgprDispatchId "enable_sgpr_dispatch_id" => shared(Shared::EnableSgprDispatchId);
        EnableSgprFlatScratchInit "enable_sgpr_flat_scratch_init" => shared(Shared::EnableSgprFlatScratchInit);
        EnableSgprPrivateSegmentSize "enable_sgpr_private_segment_size" => shared(Shared::EnableSgprPrivateSegmentSize);
        EnableSgprGridWorkgroupCountX "enable_sgpr_grid_workgroup_count_x" => bits(PROPERTIES, 7, 7);
        EnableSgprGridWorkgroupCountY "enable_sgpr_grid_workgroup_count_y" => bits(PROPERTIES, 8, 8);
        EnableSgprGridWorkgroupCountZ "enable_sgpr_grid_workgroup_count_z" => bits(PROPERTIES, 9, 9);
        EnableWavefrontSize32 "enable_wavefront_size32" => shared(Shared::EnableWavefrontSize32);
        EnableOrderedAppendGds "enable_ordered_append_gds" => bits(PROPERTIES, 16, 16);
        /// 0 to 3 for 2, 4, 8 or 16 bytes.
        PrivateElementSize "private_element_size" => bits(PROPERTIES, 18, 17);
        IsPtr64 "is_ptr64" => bits(PROPERTIES, 19, 19);
        IsDynamicCallstack "is_dynamic_callstack" => bits(PROPERTIES, 20, 20);
        IsDebugEnabled "is_debug_enabled" => bits(PROPERTIES, 21, 21);
        IsXnackEnabled "is_xnack_enabled" => bits(PROPERTIES, 22, 22);

        WorkitemPrivateSegmentByteSize "workitem_private_segment_byte_size" => bytes(60, 4);
        WorkgroupGroupSegmentByteSize "workgroup_group_segment_byte_size" => bytes(64, 4);
        GdsSegmentByteSize "gds_segment_byte_size" => bytes(68, 4);
        KernargSegmentByteSize "kernarg_segment_byte_size" => bytes(72, 8);
        WorkgroupFbarrierCount "workgroup_fbarrier_count" => bytes(80, 4);
        WavefrontSgprCount "wavefront_sgpr_count" => bytes(84, 2);
        WorkitemVgprCount "workitem_vgpr_count" => bytes(86, 2);
        ReservedVgprFirst "reserved_vgpr_first" => bytes(88, 2);
        ReservedVgprCount "reserved_vgpr_count" => bytes(90, 2);
        ReservedSgprFirst "reserved_sgpr_first" => bytes(92, 2);
        ReservedSgprCount "reserved_sgpr_count" => bytes(94, 2);
        DebugWavefrontPrivateSegmentOffsetSgpr "debug_wavefront_private_segment_offset_sgpr" => bytes(96, 2);
        DebugPrivateSegmentBufferSgpr "debug_private_segment_buffer_sgpr" => bytes(98, 2);
        /// As a power of two.
        KernargSegmentAlignment "kernarg_segment_alignment" => bytes(100, 1);
        /// As a power of two.
        GroupSegmentAlignment "group_segment_alignment" => bytes(101, 1);
        /// As a power of two.
        PrivateSegmentAlignment "private_segment_alignment" => bytes(102, 1);
        /// As a power of two.
        WavefrontSize "wavefront_size" => bytes(103, 1);
        /// Signed; -1 if the code makes no indirect calls.
        CallConvention "call_convention" => bytes(104, 4);
        RuntimeLoaderKernelSymbol "runtime_loader_kernel_symbol" => bytes(120, 8);
    }
}
