//! Whole files through the library, with no command line.

use std::io;

use amdgpu_target::host::{Binary, Package, ReadErrorKind, Verdict};
use amdgpu_target::object::{Advice, Compression, ObjectErrorKind};
use amdgpu_target::{Gpu, TargetId};

use crate::support::{compressed, sample, sample_path};

#[test]
fn a_file_has_each_of_the_four_verdicts() {
    let verdict =
        |binary: &Binary, device: &str| binary.coverage(device.parse().unwrap()).unwrap().verdict();
    // One bundle has gfx11-generic, and both have gfx90a:xnack-.
    let library = Binary::open(sample_path("library.so")).unwrap();
    assert_eq!(verdict(&library, "gfx90a:xnack-"), Verdict::Yes);
    assert_eq!(verdict(&library, "gfx1101"), Verdict::Partly);
    assert_eq!(verdict(&library, "gfx906"), Verdict::No);
    assert_eq!(verdict(&Binary::from_bytes("empty.a", b"!<arch>\n"), "gfx906"), Verdict::NoGpuCode);

    let coverage = library.coverage(Gpu::GFX906.into()).unwrap();
    assert_eq!(coverage.lacking(), [0, 1]);
    assert_eq!(coverage.advice(), [Advice::AddProcessor(Gpu::GFX906)]);
}

#[test]
fn a_corrupt_stream_is_an_error_in_its_place_and_the_next_bundle_is_read() {
    let file = [compressed(3, 1, 100, b"not zstd"), sample("zstd-v3.hipfb")].concat();
    let binary = Binary::from_bytes("two", file);
    let [first, second] = binary.bundles().collect::<Vec<_>>().try_into().unwrap();
    let error = first.unwrap_err();
    assert_eq!(error.kind(), ReadErrorKind::Compression);
    assert!(error.to_string().starts_with("two: bundle 0 at offset 0: the zstd stream is corrupt"));

    let second = second.unwrap();
    assert_eq!((second.index(), second.compression()), (1, Some(Compression::Zstd)));
    assert!(second.entries().any(|entry| entry.unwrap().code_object().unwrap().is_some()));
}

#[test]
fn an_error_has_its_kind_and_names_the_file() {
    let missing = Binary::open("missing.so").unwrap_err();
    assert_eq!(missing.kind(), ReadErrorKind::Io(io::ErrorKind::NotFound));
    assert!(missing.to_string().starts_with("cannot read missing.so: "));

    let foreign =
        Binary::from_bytes("run.sh", "#!/bin/sh").coverage(Gpu::GFX906.into()).unwrap_err();
    assert_eq!(foreign.kind(), ReadErrorKind::Object(ObjectErrorKind::Foreign));
    assert!(foreign.to_string().starts_with("run.sh: at offset 0: unknown format"));
}

#[test]
fn a_members_name_stays_text_in_an_error() {
    let cut = &sample("plain.hipfb")[..100];
    let package = Package::new().with_bytes("a.whl", llvm_oracle::zip(&[("b\n\x1b[2J.so", cut)]));
    let damaged = package.diagnose(&["gfx90a".parse::<TargetId>().unwrap().into()]).damaged;
    assert!(damaged[0].to_string().starts_with(r"a.whl!b\x0a\x1b[2J.so: "), "{damaged:?}");
}
