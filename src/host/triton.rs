//! The `.json` file that Triton writes beside a code object.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::prelude::rust_2024::*;
use std::{fs, io};

use serde_json::{Map, Value};

use crate::summary::Launch;
use crate::summary::compare::origin::Options;

/// Triton's records are a kilobyte or two.
pub(super) const LARGEST_RECORD: u64 = 1 << 20;

/// The keys of Triton's record that say what a compilation gave or where it ran, and not what was
/// asked for. From `compile` in its `compiler.py`, and the stages of its AMD back end.
const RESULTS: [&str; 12] = [
    "arch",
    "base_arch",
    "extern_libs",
    "global_scratch_align",
    "global_scratch_size",
    "hash",
    "profile_scratch_align",
    "profile_scratch_size",
    "shared",
    "target",
    "triton_version",
    "warp_size",
];

/// The options that a kernel is tuned by. The others come and go with Triton's version.
const TUNING: [&str; 6] =
    ["num_warps", "num_stages", "num_ctas", "waves_per_eu", "matrix_instr_nonkdim", "kpack"];

/// The file at `path`, if there is one that could be Triton's record. A link to nothing is an error.
pub(super) fn read_record(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match fs::metadata(path) {
        Ok(it) if it.is_file() && it.len() <= LARGEST_RECORD => fs::read(path).map(Some),
        Err(error) if path.is_symlink() => Err(error),
        _ => Ok(None),
    }
}

impl Launch {
    /// Reads the `.json` file that Triton writes beside a code object. It launches the kernel `name`
    /// with `shared` bytes of LDS, in workgroups of `num_warps` waves. Any other file says nothing.
    ///
    /// ```
    /// use amdgpu_target::host::Launch;
    /// use amdgpu_target::object::Name;
    ///
    /// let launch = Launch::from_triton_json(br#"{"name": "matmul", "shared": 32768}"#);
    /// assert_eq!(launch.dynamic_lds(Name::new(b"matmul")), Some(32768));
    /// assert_eq!(launch.dynamic_lds(Name::new(b"softmax")), None);
    /// ```
    pub fn from_triton_json(json: &[u8]) -> Launch {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let record = serde_json::from_slice(json).unwrap_or(Value::Null);
        let [shared, num_warps] = ["shared", "num_warps"]
            .map(|key| record[key].as_u64().map(|it| it.try_into().unwrap_or(u32::MAX)));
        Launch::of_triton(record["name"].as_str().map(str::to_owned), shared, num_warps)
    }
}

impl Options {
    /// `None` if `json` is not Triton's record.
    pub(super) fn read(json: &[u8]) -> Option<Options> {
        let record: Map<String, Value> = serde_json::from_slice(json).ok()?;
        let hash = |is_wanted: fn(&&str) -> bool| {
            let mut pairs = Vec::from_iter(record.iter().filter(|(key, _)| is_wanted(&&***key)));
            pairs.sort_unstable_by_key(|(key, _)| *key);
            let mut hasher = DefaultHasher::new();
            pairs.hash(&mut hasher);
            hasher.finish()
        };
        record.contains_key("num_warps").then(|| Options {
            all: hash(|key| !RESULTS.contains(key)),
            tuning: hash(|key| TUNING.contains(key)),
        })
    }
}
