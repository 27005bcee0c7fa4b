//! The arguments that the runtime appends to a kernel's own.
//!
//! Offsets: those in the metadata that LLVM 22 writes for code objects v4 and v5.

use super::CodeObjectVersion;
use super::named::named_enum;

#[derive(Clone, Copy)]
pub(in crate::abi) struct Slot {
    size: u8,
    up_to_v4: Option<u8>,
    from_v5: u8,
}

const fn moved(up_to_v4: u8, from_v5: u8) -> Slot {
    Slot { size: 8, up_to_v4: Some(up_to_v4), from_v5 }
}

const fn added(from_v5: u8, size: u8) -> Slot {
    Slot { size, up_to_v4: None, from_v5 }
}

named_enum! {
    /// A hidden kernel argument, named by its `.value_kind` in a code object's metadata.
    ///
    /// ```
    /// use amdgpu_target::abi::{CodeObjectVersion, ImplicitArgument};
    ///
    /// assert_eq!(ImplicitArgument::HostcallBuffer.offset(CodeObjectVersion::V4), Some(24));
    /// assert_eq!(ImplicitArgument::HostcallBuffer.offset(CodeObjectVersion::V5), Some(80));
    /// assert_eq!(ImplicitArgument::HeapV1.offset(CodeObjectVersion::V4), None);
    /// ```
    pub enum ImplicitArgument ("an implicit argument"): Slot {
        /// Whole workgroups in the grid along X.
        BlockCountX "hidden_block_count_x" => added(0, 4);
        BlockCountY "hidden_block_count_y" => added(4, 4);
        BlockCountZ "hidden_block_count_z" => added(8, 4);
        /// Work-items in a whole workgroup along X.
        GroupSizeX "hidden_group_size_x" => added(12, 2);
        GroupSizeY "hidden_group_size_y" => added(14, 2);
        GroupSizeZ "hidden_group_size_z" => added(16, 2);
        /// Work-items in the last, partial workgroup along X.
        RemainderX "hidden_remainder_x" => added(18, 2);
        RemainderY "hidden_remainder_y" => added(20, 2);
        RemainderZ "hidden_remainder_z" => added(22, 2);
        /// OpenCL's global offset along X.
        GlobalOffsetX "hidden_global_offset_x" => moved(0, 40);
        GlobalOffsetY "hidden_global_offset_y" => moved(8, 48);
        GlobalOffsetZ "hidden_global_offset_z" => moved(16, 56);
        /// 1, 2 or 3.
        GridDims "hidden_grid_dims" => added(64, 2);
        /// Up to v4 it shares its place with the hostcall buffer, so a kernel has only one of them.
        PrintfBuffer "hidden_printf_buffer" => moved(24, 72);
        #[doc(alias = "getHostcallImplicitArgPosition")]
        HostcallBuffer "hidden_hostcall_buffer" => moved(24, 80);
        #[doc(alias = "getMultigridSyncArgImplicitArgPosition")]
        MultigridSyncArg "hidden_multigrid_sync_arg" => moved(48, 88);
        /// The memory for `malloc` on the device.
        HeapV1 "hidden_heap_v1" => added(96, 8);
        /// OpenCL's default device queue.
        #[doc(alias = "getDefaultQueueImplicitArgPosition")]
        DefaultQueue "hidden_default_queue" => moved(32, 104);
        /// Links a kernel that the device enqueued to its parent.
        #[doc(alias = "getCompletionActionImplicitArgPosition")]
        CompletionAction "hidden_completion_action" => moved(40, 112);
        /// Bytes of LDS that the dispatch added.
        DynamicLdsSize "hidden_dynamic_lds_size" => added(120, 4);
        /// The high half of the private aperture's address, where no register holds it.
        PrivateBase "hidden_private_base" => added(192, 4);
        /// The same for the LDS aperture.
        SharedBase "hidden_shared_base" => added(196, 4);
        QueuePtr "hidden_queue_ptr" => added(200, 8);
    }
}

impl ImplicitArgument {
    #[cfg(feature = "object")]
    pub(crate) const COUNT: usize = Self::ALL.len();

    /// Bytes from the first implicit argument to this one. `None` if `version` lacks it or is
    /// newer than this crate.
    #[inline]
    pub const fn offset(self, version: CodeObjectVersion) -> Option<u32> {
        let slot = self.row();
        match (version, slot.up_to_v4) {
            (CodeObjectVersion::V5 | CodeObjectVersion::V6, _) => Some(slot.from_v5 as u32),
            (_, Some(offset)) if version.is_known() => Some(offset as u32),
            _ => None,
        }
    }

    /// Its size in bytes.
    #[inline]
    pub const fn size(self) -> u32 {
        self.row().size as u32
    }
}
