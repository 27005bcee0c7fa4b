//! LDS: how much there is, and in what blocks it is handed out.
//!
//! The sizes are those of LLVM 24, but for two on which AMD's guides correct it: a gfx6 compute unit
//! has 64 KiB, and from gfx10.3 the block is at least 1,024 bytes ("LDS" in the RDNA 3, 3.5 and 4
//! guides, and `lds_alloc_granule` in Mesa).

use super::Subtarget;
use crate::{Feature, Generation};

impl Subtarget {
    /// The bytes of LDS that a workgroup can address, and the bytes in one block of its encoded size.
    #[inline]
    const fn lds(&self) -> (u32, u32) {
        if self.generation().at_least(Generation::Gfx13) {
            // Here a workgroup can use all that its compute units have.
            (self.cus_per_workgroup().wrapping_mul(96 * 1024), 1024)
        } else if self.has(Feature::ADDRESSABLELOCALMEMORYSIZE327680) {
            (320 * 1024, 2048)
        } else if self.has(Feature::ADDRESSABLELOCALMEMORYSIZE163840) {
            (160 * 1024, 1280)
        } else if self.has(Feature::ADDRESSABLELOCALMEMORYSIZE65536) {
            (64 * 1024, 512)
        } else {
            (32 * 1024, 256)
        }
    }

    /// The most bytes of LDS that one workgroup can have.
    #[doc(alias = "getAddressableLocalMemorySize")]
    #[inline]
    pub const fn addressable_lds(&self) -> u32 {
        self.lds().0
    }

    /// The bytes of LDS that the workgroups on a compute unit share.
    #[doc(alias = "getLocalMemorySize")]
    #[inline]
    pub const fn lds_per_cu(&self) -> u32 {
        match self.generation() {
            Generation::Gfx6 => 64 * 1024,
            generation if generation.at_least(Generation::Gfx13) => self.addressable_lds(),
            _ => self.addressable_lds().wrapping_mul(self.cus_per_workgroup()),
        }
    }

    /// A workgroup's LDS is encoded in blocks of this many bytes. LLVM gives it in dwords.
    #[doc(alias = "getLdsDwGranularity")]
    #[inline]
    pub const fn lds_granule(&self) -> u32 {
        self.lds().1
    }

    /// A workgroup is given LDS in multiples of this many bytes. From gfx10.3 to gfx12.0 it is twice
    /// [the block that is encoded](Self::lds_granule).
    ///
    /// ```
    /// use amdgpu_target::{Gpu, Resources, Subtarget};
    ///
    /// let mi350 = Subtarget::try_from(Gpu::GFX950).unwrap();
    /// assert_eq!(mi350.lds_allocation_granule(), 1280);
    ///
    /// // 32 KiB takes 26 blocks of the 128, so four workgroups fit and not five.
    /// let kernel = Resources::new().with_lds_bytes(32768).with_workgroup_size(256);
    /// assert_eq!(mi350.occupancy(kernel).unwrap().waves(), 4);
    /// ```
    #[inline]
    pub const fn lds_allocation_granule(&self) -> u32 {
        let encoded = self.lds_granule();
        if encoded < 1024 && self.has(Feature::GFX10_3_INSTS) { 1024 } else { encoded }
    }

    /// How many workgroups with `bytes` of LDS each a compute unit has room for. `None` for 0 bytes.
    #[inline]
    pub(super) const fn workgroups_with_lds(&self, bytes: u32) -> Option<u32> {
        match bytes.checked_next_multiple_of(self.lds_allocation_granule()) {
            Some(allocated) => self.lds_per_cu().checked_div(allocated),
            None => Some(0),
        }
    }
}
