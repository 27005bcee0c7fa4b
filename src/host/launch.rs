//! What a launch adds to a kernel, which its code object cannot know.

use std::fs;
use std::path::Path;
use std::prelude::rust_2024::*;

use serde_json::Value;

use crate::object::Name;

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
    dynamic_lds: Option<u32>,
    /// The one kernel that this is about, if it is not about all.
    kernel: Option<String>,
}

impl Launch {
    /// Nothing is known.
    pub const fn new() -> Launch {
        Launch { dynamic_lds: None, kernel: None }
    }

    /// Every kernel is launched with this many more bytes of LDS.
    #[must_use]
    pub fn with_dynamic_lds(self, bytes: u32) -> Launch {
        Launch { dynamic_lds: Some(bytes), kernel: None }
    }

    /// Reads the `.json` file that Triton writes beside a code object, whose `shared` is the LDS
    /// that it launches the kernel `name` with. Any other file says nothing.
    pub fn from_triton_json(json: &[u8]) -> Launch {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let record = serde_json::from_slice(json).unwrap_or(Value::Null);
        Launch {
            dynamic_lds: record["shared"]
                .as_u64()
                .map(|bytes| bytes.try_into().unwrap_or(u32::MAX)),
            kernel: record["name"].as_str().map(str::to_owned),
        }
    }

    /// What Triton's record beside the code object at `path` says, if there is one.
    pub(super) fn beside(path: &Path) -> Launch {
        let path = path.with_extension("json");
        let is_record =
            fs::metadata(&path).is_ok_and(|it| it.is_file() && it.len() <= LARGEST_RECORD);
        let json = is_record.then(|| fs::read(path).ok()).flatten();
        json.map_or(Launch::new(), |json| Launch::from_triton_json(&json))
    }

    /// The bytes of LDS that a launch adds to the kernel of this name, if that is known.
    pub fn dynamic_lds(&self, kernel: Name) -> Option<u32> {
        self.dynamic_lds.filter(|_| self.kernel.as_deref().is_none_or(|name| kernel == name))
    }
}
