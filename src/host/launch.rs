//! What a launch adds to a kernel, which its code object cannot know.

use std::prelude::rust_2024::*;

use serde_json::Value;

use crate::object::{Kernel, Name};

/// Triton's records are a kilobyte or two.
pub(super) const LARGEST_RECORD: u64 = 1 << 20;

/// What is known of how a file's kernels are launched.
///
/// ```
/// use amdgpu_target::host::Launch;
/// use amdgpu_target::object::Name;
///
/// let launch = Launch::from_triton_json(br#"{"name": "matmul", "shared": 32768}"#);
/// assert_eq!(launch.dynamic_lds(Name::new(b"matmul")), Some(32768));
/// assert_eq!(launch.dynamic_lds(Name::new(b"softmax")), None);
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

    /// Reads the `.json` file that Triton writes beside a code object. It launches the kernel `name`
    /// with `shared` bytes of LDS, in workgroups of `num_warps` waves. Any other file says nothing.
    pub fn from_triton_json(json: &[u8]) -> Launch {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let record = serde_json::from_slice(json).unwrap_or(Value::Null);
        let [shared, num_warps] = ["shared", "num_warps"]
            .map(|key| record[key].as_u64().map(|it| it.try_into().unwrap_or(u32::MAX)));
        let name = record["name"].as_str().map(str::to_owned);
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
