//! "Yes" means that the runtime would load the code, and "no" that it would not.

use amdgpu_target::host::{Binary, Choice, KernelSummary, Launch, Verdict, Warning};
use amdgpu_target::object::{Advice, CodeObject, Rejection};

use crate::support::{bundle_of, compressed, sample, targets};

const DEVICE: &str = "gfx90a:sramecc+:xnack-";

fn verdict(file: Vec<u8>, device: &str) -> Verdict {
    Binary::from_bytes("file", file).coverage(device.parse().unwrap()).unwrap().verdict()
}

fn choice(file: Vec<u8>) -> Choice {
    let binary = Binary::from_bytes("file", file);
    Choice::new(&binary.bundles().next().unwrap().unwrap().select(DEVICE.parse().unwrap()).unwrap())
}

#[test]
fn code_for_the_device_that_would_not_load_is_refused_with_the_reason() {
    for (name, reason, symbol, advice) in [
        ("undefined.hsaco", Rejection::UndefinedSymbol, Some("missing"), Advice::DefineSymbols),
        ("hidden.hsaco", Rejection::NotExported, Some("k.kd"), Advice::ExportKernels),
        ("debug.hsaco", Rejection::DebugOnly, None, Advice::UseUnstripped),
        ("no_sections.hsaco", Rejection::NoSectionTable, None, Advice::UseUnstripped),
    ] {
        let choice = choice(sample(name));
        let found =
            (choice.rejected[0].reason, choice.rejected[0].symbol.as_deref(), choice.advice);
        assert_eq!(found, (reason, symbol, Some(advice)), "{name}");
    }
}

#[test]
fn an_entry_for_another_vendors_triple_is_not_loaded() {
    let code = sample("v5.hsaco");
    for (triple, runs) in [
        ("amdgcn-amd-amdhsa", true),
        ("amdgpu9.0a-amd-amdhsa", true),
        ("nvptx64-nvidia-cuda", false),
        ("amdgcn-amd-amdpal", false),
    ] {
        let choice = choice(bundle_of(&[(&format!("hipv4-{triple}--gfx90a:xnack-"), &code)]));
        assert_eq!(choice.selected.is_some(), runs, "{triple}");
    }
}

#[test]
fn a_hosts_own_bitcode_in_an_archive_needs_no_gpu() {
    assert_eq!(verdict(sample("lto.a"), DEVICE), Verdict::Yes);
}

#[test]
fn bare_code_objects_in_a_librarys_data_are_alternatives() {
    let library = sample("embedded.so");
    assert_eq!(
        targets(&library),
        (vec!["0 gfx90a:xnack-".to_owned(), "1 gfx1030".to_owned()], None)
    );
    for (device, expected) in
        [(DEVICE, Verdict::Yes), ("gfx1030", Verdict::Yes), ("gfx1100", Verdict::No)]
    {
        assert_eq!(verdict(library.clone(), device), expected, "{device}");
    }
}

#[test]
fn kernels_are_found_with_no_section_table_or_export() {
    let kernels = |name| {
        let file = sample(name);
        let all = CodeObject::parse(&file).unwrap().kernels().map(Result::unwrap);
        let each = all
            .map(|it| (it.code().unwrap().bytes.to_vec(), KernelSummary::new(&it, &Launch::new())));
        each.collect::<Vec<_>>()
    };
    assert_eq!(kernels("no_sections.hsaco"), kernels("v5.hsaco"));
    assert_eq!(kernels("hidden.hsaco")[0].1.warnings, [Warning::NotExported]);
}

/// The layout is that of `OffloadBinary.h` after LLVM 22.
#[test]
fn an_offload_binary_of_version_2_has_several_images() {
    let words = |words: &[u64]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
    let (text, code) = (b"triple\0arch\0amdgcn-amd-amdhsagfx90agfx908", sample("v5.hsaco"));
    // The header, three entries and four strings, then the text. No value ends with a NUL.
    let (strings, at) = (32 + 3 * 40, 32 + 3 * 40 + 4 * 24);
    let (image, size) = (at + text.len() as u64, code.len() as u64);
    let hip = 4 << 16;
    let file = [
        &b"\x10\xff\x10\xad\x02\0\0\0"[..],
        &words(&[image + size, 32, 3]),
        &words(&[hip | 1 << 32, strings, 0, 0, 0]),
        &words(&[hip, strings, 2, image, size, hip, strings + 48, 2, image, size]),
        &words(&[at, at + 12, 17, at + 7, at + 29, 6, at, at + 12, 17, at + 7, at + 35, 6]),
        text,
        &code,
    ]
    .concat();
    assert_eq!(targets(&file), (vec!["0 gfx90a".to_owned(), "0 gfx908".to_owned()], None));
    assert_eq!(verdict(file, DEVICE), Verdict::Yes);
}

/// The frames are laid out as RFC 8878 says, with raw blocks.
#[test]
fn zstd_may_have_several_frames_skippable_ones_and_a_large_window() {
    let plain = sample("plain.hipfb");
    let frame = |window_log: u8, data: &[u8]| {
        let block = ((data.len() as u32) << 3 | 1).to_le_bytes();
        [&[0x28, 0xb5, 0x2f, 0xfd, 0, (window_log - 10) << 3][..], &block[..3], data].concat()
    };
    let (skippable, (first, second)) =
        (b"\x53\x2a\x4d\x18\x02\0\0\0hi".to_vec(), plain.split_at(5000));
    for frames in [
        vec![frame(17, first), frame(17, second)],
        vec![skippable.clone(), frame(17, &plain), skippable],
        vec![frame(28, &plain)],
    ] {
        for version in 1..=3 {
            let file = compressed(version, 1, plain.len() as u64, &frames.concat());
            assert_eq!(verdict(file.repeat(2), DEVICE), Verdict::Yes, "{version}");
        }
    }
}
