//! Cut, corrupt and foreign files.

use amdgpu_target::TargetId;
use amdgpu_target::object::ObjectErrorKind::{CutShort, Foreign, Malformed};
use amdgpu_target::object::{self, Bundle, CodeObject, Found, ObjectError};
use llvm_oracle::Rng;

use crate::support::{bundle_of, patched, position, sample, sample_path, targets};

/// Calls everything that reads the file.
fn read_all(file: &[u8]) -> Result<(), ObjectError> {
    for found in object::bundles(file) {
        let Found::Bundle(bundle) = found? else { continue };
        for entry in bundle.entries() {
            for kernel in entry?.code_object()?.iter().flat_map(CodeObject::kernels) {
                let kernel = kernel?;
                std::hint::black_box((kernel.code()?, kernel.occupancy()));
            }
            entry?.code_object()?.map(|object| object.kernel_count()).transpose()?;
        }
        bundle.select(TargetId::parse("gfx90a:xnack-").unwrap())?.rejected().for_each(drop);
    }
    Ok(())
}

fn all_samples() -> impl Iterator<Item = (String, Vec<u8>)> {
    let names = std::fs::read_dir(sample_path("")).unwrap();
    names
        .map(|name| name.unwrap().file_name().into_string().unwrap())
        .map(|n| (n.clone(), sample(&n)))
}

#[test]
fn a_cut_file_gives_the_entries_before_the_cut_and_then_an_error() {
    // A Windows file ends with parts that device code does not need. Bitcode that is cut before its
    // triple may be a GPU's, and a file with no section table states no end.
    let is_unclear =
        |name: &str| name.starts_with("windows") || ["lto.a", "no_sections.hsaco"].contains(&name);
    for (name, file) in all_samples().filter(|(name, _)| !is_unclear(name)) {
        let (whole, _) = targets(&file);
        for end in (0..file.len()).rev().step_by(397).chain(0..70) {
            let (listed, error) = targets(&file[..end]);
            assert!(whole.starts_with(&listed), "{name} cut at {end}: {listed:?}");
            assert!(error.is_some_and(|error| error.offset() <= end), "{name} cut at {end}");
        }
    }
}

#[test]
fn a_library_that_lost_its_section_table_is_searched() {
    let file = sample("library.so");
    let (whole, _) = targets(&file);
    let first = position(&file, b"__CLANG_OFFLOAD_BUNDLE__");
    let second = first + 1 + position(&file[first + 1..], b"__CLANG_OFFLOAD_BUNDLE__");
    for (end, kept) in [(file.len() - 1, 3), (second + 5000, 2), (second - 4096, 1), (first, 0)] {
        let (listed, error) = targets(&file[..end]);
        assert_eq!((&listed[..], error.unwrap().kind()), (&whole[..kept], CutShort));
    }
    // With no table at all, as `sstrip` leaves it, nothing is wrong.
    assert_eq!(targets(&patched(&file, 0x28, &[0; 8])), (whole, None));
}

#[test]
fn a_magic_in_host_data_is_not_a_bundle() {
    let file = patched(&sample("library.so"), 0x28, &[0; 8]);
    let (whole, _) = targets(&file);
    let strings = b"CCOB\x01\0\0\0__CLANG_OFFLOAD_BUNDLE__\0\0\x10\xff\x10\xad";
    assert_eq!(targets(&patched(&file, 3000, strings)), (whole, None));
}

#[test]
fn a_wrong_count_offset_or_size_is_refused_at_its_row() {
    let ids = ["hip-amdgcn-amd-amdhsa--gfx900", "hip-amdgcn-amd-amdhsa--gfx906"];
    let file = bundle_of(&ids.map(|id| (id, &[0; 64][..])));
    let second = 32 + 24 + ids[0].len();
    let end = second + 24 + ids[1].len();
    for (field, value, kept, kind, offset) in [
        (24, u64::MAX, 2, Malformed, end),
        (second, u64::MAX, 1, CutShort, second),
        (second, 8, 1, Malformed, second),
        (second + 8, u64::MAX, 1, CutShort, second),
        (second + 8, 65, 1, CutShort, second),
        (second + 16, u64::MAX, 1, Malformed, second),
    ] {
        let (listed, error) = targets(&patched(&file, field, &value.to_le_bytes()));
        let error = error.unwrap();
        assert_eq!((listed.len(), error.kind(), error.offset()), (kept, kind, offset));
    }
}

#[test]
fn stray_bytes_after_a_bundle_are_an_error() {
    let bundle = sample("plain.hipfb");
    let (listed, error) = targets(&[&bundle[..], b"\0\0junk"].concat());
    let error = error.unwrap();
    assert_eq!((listed.len(), error.kind(), error.offset()), (3, Malformed, bundle.len() + 2));
}

#[test]
fn an_error_inside_an_entry_counts_from_the_start_of_the_file() {
    let file = sample("library.so");
    let metadata = position(&file, b"\xaeamdhsa.kernels") - 1;
    let error = read_all(&patched(&file, metadata, &[0xc1])).unwrap_err();
    assert_eq!(error.to_string(), format!("at offset {metadata}: the kernel metadata is corrupt"));
}

#[test]
fn foreign_bytes_are_refused() {
    for bytes in [&b""[..], b"\0\0\0\0", b"gfx90a\n", b"MZ", b"\x89PNG\r\n"] {
        assert_eq!(read_all(bytes).unwrap_err().kind(), Foreign);
        assert_eq!(Bundle::parse(bytes).unwrap_err().kind(), Foreign);
        assert_eq!(CodeObject::parse(bytes).unwrap_err().kind(), Foreign);
    }
    assert_eq!(CodeObject::parse(&sample("library.so")).unwrap_err().kind(), Foreign);
}

#[test]
fn changed_bytes_never_panic_and_errors_stay_inside_the_file() {
    for (name, mut file) in all_samples() {
        assert_eq!(read_all(&file).is_ok(), name != "debug.hsaco", "{name}");
        let mut rng = Rng::with_seed(file.len() as u64);
        // Most of a bundle is padding, so stay near bytes that say something.
        let places: Vec<usize> = (0..file.len() - 3).filter(|&at| file[at] != 0).collect();
        for _ in 0..1000 {
            let at = places[rng.usize(..places.len())] + rng.usize(..4);
            let byte = [0, 0xff, 0x7f, rng.u8(..)][rng.usize(..4)];
            let original = std::mem::replace(&mut file[at], byte);
            assert!(read_all(&file).err().is_none_or(|error| error.offset() <= file.len()));
            file[at] = original;
        }
    }
}

#[test]
fn an_id_past_the_limit_is_refused_with_the_limit() {
    let bundle =
        |size| bundle_of(&[(&*format!("{:x<size$}", "hip-amdgcn-amd-amdhsa--gfx"), &[0; 4][..])]);
    assert_eq!(targets(&bundle(1024)).1, None);
    let error = targets(&bundle(1025)).1.unwrap().to_string();
    assert_eq!(error, "at offset 32: a bundle entry's ID is longer than the limit of 1024 bytes");
}
