//! The kernel descriptor's layout, which the reader, the builder and the v2 header all use.
//!
//! Source: AMDGPUUsage, "Code Object V3 Kernel Descriptor", and `AMDHSAKernelDescriptor.h`.

use super::scope::Scope::{self, *};
use crate::Subtarget;
use crate::abi::named::named_enum;
use crate::abi::place::Place;

// Byte offsets. All but the third register are the same in `amd_kernel_code_t`.
pub(in crate::abi) const RSRC3: u8 = 44;
pub(in crate::abi) const RSRC1: u8 = 48;
pub(in crate::abi) const RSRC2: u8 = 52;
pub(in crate::abi) const PROPERTIES: u8 = 56;
const PRELOAD: u8 = 58;

/// The low half of the 64-bit distance from the descriptor to the kernel's first instruction.
pub(in crate::abi) const ENTRY_OFFSET: Place = Place::bytes(16, 4);

/// Where a field lies on which processors. The first entry whose scope includes the processor is used.
type Places = &'static [(Scope, Place)];

named_enum! {
    /// A field of a [`KernelDescriptor`](super::KernelDescriptor), named as in AMDGPUUsage.
    ///
    /// Which fields exist, and for a few of them where they lie, depends on the processor.
    pub enum DescriptorField ("a kernel descriptor field"): Places {
        /// Bytes of LDS for a workgroup, without what a dispatch adds.
        GroupSegmentFixedSize "GROUP_SEGMENT_FIXED_SIZE" => &[(All, Place::bytes(0, 4))];
        /// Bytes of scratch memory for a work-item, without a dynamic stack.
        PrivateSegmentFixedSize "PRIVATE_SEGMENT_FIXED_SIZE" => &[(All, Place::bytes(4, 4))];
        /// Bytes of kernel arguments, or 0 if they are not stated.
        KernargSize "KERNARG_SIZE" => &[(All, Place::bytes(8, 4))];

        /// The first AGPR's place in the register file, in fours, less one.
        AccumOffset "ACCUM_OFFSET" => &[(Gfx90a, Place::bits(RSRC3, 5, 0))];
        /// A workgroup's waves may run on different compute units.
        TgSplit "TG_SPLIT" => &[(Gfx90a, Place::bit(RSRC3, 16))];
        /// Blocks of 8 VGPRs that the halves of a wave64 share.
        SharedVgprCount "SHARED_VGPR_COUNT" => &[(Gfx10To11, Place::bits(RSRC3, 3, 0))];
        /// Code to prefetch, in units of 128 bytes.
        InstPrefSize "INST_PREF_SIZE" =>
            &[(Gfx11, Place::bits(RSRC3, 9, 4)), (Gfx12Plus, Place::bits(RSRC3, 11, 4))];
        /// Set by the command processor.
        TrapOnStart "TRAP_ON_START" => &[(Gfx11, Place::bit(RSRC3, 10))];
        /// Set by the command processor.
        TrapOnEnd "TRAP_ON_END" => &[(Gfx11, Place::bit(RSRC3, 11))];
        /// Turns on the group launch guarantee.
        GlgEn "GLG_EN" => &[(Gfx12Plus, Place::bit(RSRC3, 13))];
        /// Named barriers for a workgroup, in fours.
        NamedBarCnt "NAMED_BAR_CNT" => &[(Gfx125Plus, Place::bits(RSRC3, 16, 14))];
        /// How the kernel would like memory divided between LDS and the vector cache.
        TcpSplit "TCP_SPLIT" => &[(Gfx125, Place::bits(RSRC3, 20, 18))];
        /// Throttles sudden changes of current.
        EnableDidtThrottle "ENABLE_DIDT_THROTTLE" => &[(Gfx125, Place::bit(RSRC3, 21))];
        /// The kernel has image instructions and is part of a graphics pipeline.
        ImageOp "IMAGE_OP" => &[(Gfx11Plus, Place::bit(RSRC3, 31))];

        /// Blocks of VGPRs, less one.
        GranulatedWorkitemVgprCount "GRANULATED_WORKITEM_VGPR_COUNT" => &[(All, Place::bits(RSRC1, 5, 0))];
        /// Blocks of 8 SGPRs, less one. From gfx10 it is ignored and should be 0.
        GranulatedWavefrontSgprCount "GRANULATED_WAVEFRONT_SGPR_COUNT" => &[(All, Place::bits(RSRC1, 9, 6))];
        /// Set by the command processor.
        Priority "PRIORITY" => &[(All, Place::bits(RSRC1, 11, 10))];
        /// Rounding of 32-bit floats: 0 to nearest even, 1 up, 2 down, 3 toward zero.
        FloatRoundMode32 "FLOAT_ROUND_MODE_32" => &[(All, Place::bits(RSRC1, 13, 12))];
        /// The same for 16-bit and 64-bit floats.
        FloatRoundMode16And64 "FLOAT_ROUND_MODE_16_64" => &[(All, Place::bits(RSRC1, 15, 14))];
        /// 32-bit denormals: 0 flushes all, 1 results, 2 sources, 3 none.
        FloatDenormMode32 "FLOAT_DENORM_MODE_32" => &[(All, Place::bits(RSRC1, 17, 16))];
        /// The same for 16-bit and 64-bit floats.
        FloatDenormMode16And64 "FLOAT_DENORM_MODE_16_64" => &[(All, Place::bits(RSRC1, 19, 18))];
        /// Set by the command processor.
        Priv "PRIV" => &[(All, Place::bit(RSRC1, 20))];
        /// Clamping turns NaN into 0.
        EnableDx10Clamp "ENABLE_DX10_CLAMP" => &[(NanModes, Place::bit(RSRC1, 21))];
        /// Waves take turns, instead of the oldest going first.
        WgRrEn "WG_RR_EN" => &[(Gfx12Plus, Place::bit(RSRC1, 21))];
        /// Set by the command processor.
        DebugMode "DEBUG_MODE" => &[(All, Place::bit(RSRC1, 22))];
        /// Signalling NaNs are treated as IEEE 754 says.
        EnableIeeeMode "ENABLE_IEEE_MODE" => &[(NanModes, Place::bit(RSRC1, 23))];
        /// Must be 0.
        DisablePerf "DISABLE_PERF" => &[(Gfx12Plus, Place::bit(RSRC1, 23))];
        /// Set by the command processor.
        Bulky "BULKY" => &[(All, Place::bit(RSRC1, 24))];
        /// Set by the command processor.
        CdbgUser "CDBG_USER" => &[(All, Place::bit(RSRC1, 25))];
        /// A 16-bit float that overflows becomes the largest finite one.
        Fp16Ovfl "FP16_OVFL" => &[(Gfx9Plus, Place::bit(RSRC1, 26))];
        /// Flat accesses that fall in scratch memory are non-volatile.
        FlatScratchIsNv "FLAT_SCRATCH_IS_NV" => &[(Gfx125, Place::bit(RSRC1, 27))];
        /// A workgroup runs on a workgroup processor, not on one compute unit.
        WgpMode "WGP_MODE" => &[(Wgp, Place::bit(RSRC1, 29))];
        /// Loads and samples are counted off in order.
        MemOrdered "MEM_ORDERED" => &[(Gfx10Plus, Place::bit(RSRC1, 30))];
        /// Every wave makes progress.
        FwdProgress "FWD_PROGRESS" => &[(Gfx10Plus, Place::bit(RSRC1, 31))];

        /// The kernel uses scratch memory.
        EnablePrivateSegment "ENABLE_PRIVATE_SEGMENT" => &[(All, Place::bit(RSRC2, 0))];
        /// SGPRs that the command processor fills.
        UserSgprCount "USER_SGPR_COUNT" =>
            &[(UpToGfx120, Place::bits(RSRC2, 5, 1)), (Gfx125Plus, Place::bits(RSRC2, 6, 1))];
        /// Set by the command processor.
        EnableTrapHandler "ENABLE_TRAP_HANDLER" => &[(UpToGfx11, Place::bit(RSRC2, 6))];
        /// A wave starts with one block of VGPRs and asks for more as it runs.
        EnableDynamicVgpr "ENABLE_DYNAMIC_VGPR" =>
            &[(Gfx120, Place::bit(RSRC2, 6)), (Gfx125, Place::bit(RSRC3, 17))];
        /// An SGPR gets the workgroup's X.
        EnableSgprWorkgroupIdX "ENABLE_SGPR_WORKGROUP_ID_X" => &[(All, Place::bit(RSRC2, 7))];
        /// An SGPR gets the workgroup's Y.
        EnableSgprWorkgroupIdY "ENABLE_SGPR_WORKGROUP_ID_Y" => &[(All, Place::bit(RSRC2, 8))];
        /// An SGPR gets the workgroup's Z.
        EnableSgprWorkgroupIdZ "ENABLE_SGPR_WORKGROUP_ID_Z" => &[(All, Place::bit(RSRC2, 9))];
        /// An SGPR gets the workgroup's size in waves, and whether this wave is its first.
        EnableSgprWorkgroupInfo "ENABLE_SGPR_WORKGROUP_INFO" => &[(All, Place::bit(RSRC2, 10))];
        /// The work-item IDs in VGPRs: 0 for X, 1 for X and Y, 2 for all three.
        EnableVgprWorkitemId "ENABLE_VGPR_WORKITEM_ID" => &[(All, Place::bits(RSRC2, 12, 11))];
        /// Set by the command processor.
        EnableExceptionAddressWatch "ENABLE_EXCEPTION_ADDRESS_WATCH" => &[(All, Place::bit(RSRC2, 13))];
        /// Set by the command processor.
        EnableExceptionMemory "ENABLE_EXCEPTION_MEMORY" => &[(All, Place::bit(RSRC2, 14))];
        /// Set by the command processor.
        GranulatedLdsSize "GRANULATED_LDS_SIZE" => &[(All, Place::bits(RSRC2, 23, 15))];
        EnableExceptionInvalidOperation "ENABLE_EXCEPTION_IEEE_754_FP_INVALID_OPERATION" => &[(All, Place::bit(RSRC2, 24))];
        EnableExceptionDenormalSource "ENABLE_EXCEPTION_FP_DENORMAL_SOURCE" => &[(All, Place::bit(RSRC2, 25))];
        EnableExceptionDivisionByZero "ENABLE_EXCEPTION_IEEE_754_FP_DIVISION_BY_ZERO" => &[(All, Place::bit(RSRC2, 26))];
        EnableExceptionOverflow "ENABLE_EXCEPTION_IEEE_754_FP_OVERFLOW" => &[(All, Place::bit(RSRC2, 27))];
        EnableExceptionUnderflow "ENABLE_EXCEPTION_IEEE_754_FP_UNDERFLOW" => &[(All, Place::bit(RSRC2, 28))];
        EnableExceptionInexact "ENABLE_EXCEPTION_IEEE_754_FP_INEXACT" => &[(All, Place::bit(RSRC2, 29))];
        EnableExceptionIntDivideByZero "ENABLE_EXCEPTION_INT_DIVIDE_BY_ZERO" => &[(All, Place::bit(RSRC2, 30))];

        /// Four user SGPRs get the scratch buffer's resource.
        EnableSgprPrivateSegmentBuffer "ENABLE_SGPR_PRIVATE_SEGMENT_BUFFER" => &[(ManualScratch, Place::bit(PROPERTIES, 0))];
        /// Two user SGPRs get the dispatch packet's address.
        EnableSgprDispatchPtr "ENABLE_SGPR_DISPATCH_PTR" => &[(All, Place::bit(PROPERTIES, 1))];
        /// Two user SGPRs get the queue's address.
        EnableSgprQueuePtr "ENABLE_SGPR_QUEUE_PTR" => &[(All, Place::bit(PROPERTIES, 2))];
        /// Two user SGPRs get the kernel arguments' address.
        EnableSgprKernargSegmentPtr "ENABLE_SGPR_KERNARG_SEGMENT_PTR" => &[(All, Place::bit(PROPERTIES, 3))];
        /// Two user SGPRs get the dispatch's number.
        EnableSgprDispatchId "ENABLE_SGPR_DISPATCH_ID" => &[(All, Place::bit(PROPERTIES, 4))];
        /// Two user SGPRs get what sets up flat scratch.
        EnableSgprFlatScratchInit "ENABLE_SGPR_FLAT_SCRATCH_INIT" => &[(ManualScratch, Place::bit(PROPERTIES, 5))];
        /// One user SGPR gets a work-item's bytes of scratch memory.
        EnableSgprPrivateSegmentSize "ENABLE_SGPR_PRIVATE_SEGMENT_SIZE" => &[(All, Place::bit(PROPERTIES, 6))];
        /// Waves have 32 lanes, not 64.
        EnableWavefrontSize32 "ENABLE_WAVEFRONT_SIZE32" => &[(Gfx10Plus, Place::bit(PROPERTIES, 10))];
        /// The stack's size is not known when compiling.
        UsesDynamicStack "USES_DYNAMIC_STACK" => &[(All, Place::bit(PROPERTIES, 11))];

        /// Dwords of kernel arguments that are loaded into user SGPRs.
        KernargPreloadSpecLength "KERNARG_PRELOAD_SPEC_LENGTH" => &[(KernargPreload, Place::bits(PRELOAD, 6, 0))];
        /// The first of those dwords.
        KernargPreloadSpecOffset "KERNARG_PRELOAD_SPEC_OFFSET" => &[(KernargPreload, Place::bits(PRELOAD, 15, 7))];
    }
}

impl DescriptorField {
    /// The largest value that fits, or `None` if the processor lacks the field.
    #[inline]
    pub const fn max(self, subtarget: &Subtarget) -> Option<u32> {
        match self.place(subtarget) {
            Some(place) => Some(place.bits.max()),
            None => None,
        }
    }

    #[inline]
    pub(super) const fn place(self, subtarget: &Subtarget) -> Option<Place> {
        let mut places = self.row();
        // Most are such, and the loop first works out every scope. Firmware would rather have the flash.
        #[cfg(feature = "analysis")]
        if let [(All, place)] = places {
            return Some(*place);
        }
        while let [(scope, place), rest @ ..] = places {
            if scope.holds(subtarget) {
                return Some(*place);
            }
            places = rest;
        }
        None
    }

    /// The place on the oldest processors that have the field. Most fields have no other.
    #[inline]
    pub(in crate::abi) const fn first_place(self) -> Place {
        match self.row() {
            [(_, place), ..] => *place,
            [] => Place::NOWHERE,
        }
    }
}
