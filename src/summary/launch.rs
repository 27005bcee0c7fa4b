//! What a launch adds to a kernel, which its code object cannot know.

use alloc::string::String;

use crate::object::{Kernel, Name};

/// What is known of how a file's kernels are launched.
///
/// ```
/// use amdgpu_target::object::Name;
/// use amdgpu_target::summary::Launch;
///
/// assert_eq!(Launch::new().dynamic_lds(Name::new(b"matmul")), None);
/// assert_eq!(Launch::new().with_dynamic_lds(1024).dynamic_lds(Name::new(b"matmul")), Some(1024));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Launch {
    /// What the caller says of every kernel, which outweighs Triton's record.
    dynamic_lds: Option<u32>,
    workgroup_size: Option<u32>,
    triton: Option<TritonRecord>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct TritonRecord {
    /// The one kernel that this is about, if it is not about all.
    name: Option<String>,
    shared: Option<u32>,
    num_warps: Option<u32>,
}

impl Launch {
    /// Nothing is known.
    pub const fn new() -> Launch {
        Launch { dynamic_lds: None, workgroup_size: None, triton: None }
    }

    /// Every kernel is launched with this many more bytes of LDS.
    #[must_use]
    pub fn with_dynamic_lds(self, bytes: u32) -> Launch {
        Launch { dynamic_lds: Some(bytes), ..self }
    }

    /// Every kernel is launched in workgroups of this many work-items.
    #[must_use]
    pub fn with_workgroup_size(self, size: u32) -> Launch {
        Launch { workgroup_size: Some(size), ..self }
    }

    /// What Triton's record says of the kernel `name`, or with none of every kernel.
    #[cfg(feature = "host")]
    pub(crate) fn of_triton(
        name: Option<String>,
        shared: Option<u32>,
        num_warps: Option<u32>,
    ) -> Launch {
        let triton = shared.or(num_warps).map(|_| TritonRecord { name, shared, num_warps });
        Launch { triton, ..Launch::new() }
    }

    /// The bytes of LDS that a launch adds to the kernel of this name, if that is known.
    pub fn dynamic_lds(&self, kernel: Name) -> Option<u32> {
        self.dynamic_lds.or_else(|| self.record_of(kernel)?.shared)
    }

    /// The work-items in a workgroup of this kernel, if the launch says.
    pub fn workgroup_size(&self, kernel: &Kernel) -> Option<u32> {
        self.workgroup_size.or_else(|| {
            let waves = self.record_of(kernel.name())?.num_warps?;
            Some(waves.saturating_mul(kernel.wave_size().lanes()))
        })
    }

    fn record_of(&self, kernel: Name) -> Option<&TritonRecord> {
        self.triton.as_ref().filter(|it| it.name.as_deref().is_none_or(|name| kernel == name))
    }
}
