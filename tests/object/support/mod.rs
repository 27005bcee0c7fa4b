//! What the tests of this folder share.

pub mod build;
pub mod llvm;

use amdgpu_target::object::{self, Bundle, Found, ObjectError, OffloadKind};
pub use llvm_oracle::{sample, sample_path};

pub fn uncompressed(found: Found<'_>) -> Bundle<'_> {
    match found {
        Found::Bundle(bundle) => bundle,
        other => panic!("{other:?} is not a plain bundle"),
    }
}

/// Each device entry as "bundle target", and the error that ended the list.
pub fn targets(file: &[u8]) -> (Vec<String>, Option<ObjectError>) {
    let mut listed = Vec::new();
    let result = object::bundles(file).enumerate().try_for_each(|(index, found)| {
        let Found::Bundle(bundle) = found? else {
            listed.push(format!("{index} compressed"));
            return Ok(());
        };
        for entry in bundle.entries() {
            let entry = entry?;
            if entry.kind() != Some(OffloadKind::Host) {
                listed.push(format!("{index} {}", entry.target()));
            }
        }
        Ok(())
    });
    (listed, result.err())
}

/// An offload bundle with no padding, laid out as the `ClangOffloadBundler` manual says.
pub fn bundle_of(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = b"__CLANG_OFFLOAD_BUNDLE__".to_vec();
    bytes.extend((entries.len() as u64).to_le_bytes());
    let mut offset = 32 + entries.iter().map(|(id, _)| 24 + id.len()).sum::<usize>();
    for (id, contents) in entries {
        bytes.extend([offset, contents.len(), id.len()].map(|n| (n as u64).to_le_bytes()).concat());
        bytes.extend(id.bytes());
        offset += contents.len();
    }
    bytes.extend(entries.iter().flat_map(|(_, contents)| *contents));
    bytes
}

pub fn position(haystack: &[u8], needle: &[u8]) -> usize {
    haystack.windows(needle.len()).position(|window| window == needle).expect("the bytes")
}

/// A copy of `file` with `bytes` written at `offset`.
pub fn patched(file: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let mut copy = file.to_vec();
    copy[offset..][..bytes.len()].copy_from_slice(bytes);
    copy
}

/// The exit status and the records of the command line program.
#[cfg(feature = "cli")]
pub fn records(arguments: &[&str], file: &std::path::Path) -> (i32, Vec<serde_json::Value>) {
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_amdgpu-target"));
    let output = llvm_oracle::run(program.args(arguments).arg("--json").arg(file), b"");
    let records = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    (output.status.code().expect("an exit status"), records.map(Result::unwrap).collect())
}

/// A compressed bundle around `payload`. `method` is 0 for zlib and 1 for zstd.
pub fn compressed(version: u16, method: u16, size: u64, payload: &[u8]) -> Vec<u8> {
    let total = |header: usize| (header + payload.len()) as u64;
    let sizes = match version {
        1 => (size as u32).to_le_bytes().to_vec(),
        2 => [total(24) as u32, size as u32].map(u32::to_le_bytes).concat(),
        _ => [total(32), size].map(u64::to_le_bytes).concat(),
    };
    [b"CCOB", &version.to_le_bytes()[..], &method.to_le_bytes(), &sizes, &[0; 8], payload].concat()
}
