//! What a kernel uses, apart from any processor.

/// What a kernel uses. A resource that is left out sets no limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Resources {
    pub(super) vgprs: u16,
    pub(super) agprs: u16,
    pub(super) sgprs: u16,
    pub(super) lds_bytes: u32,
    pub(super) workgroup_size: Option<u32>,
    pub(super) max_workgroup_size: Option<u32>,
}

/// A getter and a builder method for each field.
macro_rules! accessors {
    ($($(#[$doc:meta])* $field:ident $with:ident $type:ty;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub const fn $field(self) -> $type {
            self.$field
        }

        #[doc = concat!("Sets [`", stringify!($field), "`](Self::", stringify!($field), ").")]
        #[must_use]
        #[inline]
        pub const fn $with(self, $field: $type) -> Resources {
            Resources { $field, ..self }
        }
    )*};
}

impl Resources {
    /// A kernel that uses nothing, in workgroups of any size.
    #[inline]
    pub const fn new() -> Resources {
        Resources {
            vgprs: 0,
            agprs: 0,
            sgprs: 0,
            lds_bytes: 0,
            workgroup_size: None,
            max_workgroup_size: None,
        }
    }

    accessors! {
        /// The architectural VGPRs. With no [`agprs`](Self::agprs) it may instead be
        /// [the total](super::Subtarget::total_vgprs), as in a code object's `.vgpr_count`.
        vgprs with_vgprs u16;
        /// The accumulation VGPRs.
        agprs with_agprs u16;
        /// The SGPRs, with [the extra ones](super::Subtarget::extra_sgprs).
        sgprs with_sgprs u16;
        /// The bytes of LDS for each workgroup.
        lds_bytes with_lds_bytes u32;
    }

    /// The work-items in a workgroup. With none, occupancy is that of the best size that is allowed.
    #[inline]
    pub const fn workgroup_size(self) -> Option<u32> {
        self.workgroup_size
    }

    /// Sets [`workgroup_size`](Self::workgroup_size).
    #[must_use]
    #[inline]
    pub const fn with_workgroup_size(self, size: u32) -> Resources {
        Resources { workgroup_size: Some(size), ..self }
    }

    /// The most work-items that the kernel allows in a workgroup, as `__launch_bounds__` sets it.
    #[inline]
    pub const fn max_workgroup_size(self) -> Option<u32> {
        self.max_workgroup_size
    }

    /// Sets [`max_workgroup_size`](Self::max_workgroup_size).
    #[must_use]
    #[inline]
    pub const fn with_max_workgroup_size(self, size: u32) -> Resources {
        Resources { max_workgroup_size: Some(size), ..self }
    }

    /// Its size, or else the most that it allows.
    #[inline]
    pub(crate) const fn largest_size(self) -> Option<u32> {
        if self.workgroup_size.is_some() { self.workgroup_size } else { self.max_workgroup_size }
    }

    /// The same registers and LDS, with this size and this maximum.
    #[inline]
    pub(crate) const fn with_sizes(self, size: Option<u32>, max: Option<u32>) -> Resources {
        Resources { workgroup_size: size, max_workgroup_size: max, ..self }
    }
}
