//! The libraries of ROCm that a program or library is linked to.

use std::collections::BTreeSet;
use std::prelude::rust_2024::*;

use elf::ElfBytes;
use elf::abi::DT_NEEDED;
use elf::endian::AnyEndian;

use crate::object::imported_libraries;

const HIP: &str = "amdhip64";

/// How their names start, after any `lib`.
#[rustfmt::skip]
const STARTS: [&str; 28] = [
    HIP, "amd_comgr", "amd_smi", "hsa-", "miopen", "migraphx", "rccl",
    "hipblas", "hipdnn", "hipfft", "hiprand", "hiprtc", "hipsolver", "hipsparse", "hiptensor",
    "rocalution", "rocblas", "rocdecode", "rocfft", "rocjpeg", "rocm-core", "rocm_smi", "rocprofiler",
    "rocrand", "rocsolver", "rocsparse", "roctracer", "roctx",
];

fn stem(library: &str) -> String {
    let name = library.to_ascii_lowercase();
    name.strip_prefix("lib").unwrap_or(&name).to_owned()
}

fn needed_by_elf(bytes: &[u8]) -> Option<impl Iterator<Item = &[u8]>> {
    let common = ElfBytes::<AnyEndian>::minimal_parse(bytes).ok()?.find_common_data().ok()?;
    let (rows, names) = (common.dynamic?.into_iter(), common.dynsyms_strs?);
    let needed = rows.filter(|it| it.d_tag == DT_NEEDED);
    Some(needed.filter_map(move |it| names.get_raw(usize::try_from(it.d_val()).ok()?).ok()))
}

/// Those of an ELF or Windows file.
pub(super) fn needed_by(bytes: &[u8]) -> BTreeSet<String> {
    let all = needed_by_elf(bytes).into_iter().flatten().chain(imported_libraries(bytes));
    let is_rocms = |name: &&str| {
        let stem = stem(name);
        STARTS.iter().any(|start| stem.starts_with(start))
    };
    all.filter_map(|name| str::from_utf8(name).ok()).filter(is_rocms).map(str::to_owned).collect()
}

pub(super) fn is_hip(library: &str) -> bool {
    stem(library).starts_with(HIP)
}

/// The major version of HIP that `libamdhip64.so.7` or `amdhip64_7.dll` is. Before 6, the name on
/// Windows had no number.
pub(super) fn hip_version(library: &str) -> Option<u32> {
    let stem = stem(library);
    let number = match stem.strip_prefix(HIP)? {
        ".dll" => "5",
        rest => rest.split_once(".so.").map(|(_, version)| version).or(rest.strip_prefix('_'))?,
    };
    number.split(['.', '-']).next()?.parse().ok()
}
