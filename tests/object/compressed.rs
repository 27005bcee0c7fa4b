//! Compressed bundles are recognised and bounded in every version.

use amdgpu_target::object::{self, CompressedBundle, Compression, Found, ObjectErrorKind};

use crate::support::{compressed, patched, sample, targets};

fn all(file: &[u8]) -> Vec<CompressedBundle<'_>> {
    let found = object::bundles(file).map(|found| match found.unwrap() {
        Found::Compressed(bundle) => bundle,
        other => panic!("{other:?} is not compressed"),
    });
    found.collect()
}

/// Two version 1 bundles in a row are told apart, and one cut anywhere is refused.
fn assert_bounded(method: u16, stream: &[u8]) {
    let one = compressed(1, method, 1, stream);
    let two = one.repeat(2);
    let payloads: Vec<_> = all(&two).iter().map(CompressedBundle::payload).collect();
    assert!(payloads == [stream, stream]);
    for end in (4..one.len()).rev().step_by(one.len() / 40 + 1) {
        assert_eq!(targets(&one[..end]).1.unwrap().kind(), ObjectErrorKind::CutShort, "{end}");
    }
}

#[test]
fn clangs_headers_are_read() {
    let size = sample("plain.hipfb").len() as u64;
    for (version, header) in [(2, 24), (3, 32)] {
        let file = sample(&format!("zstd-v{version}.hipfb"));
        let [bundle] = all(&file)[..] else { panic!("one bundle") };
        assert_eq!((bundle.version(), bundle.compression()), (version, Compression::Zstd));
        assert_eq!((bundle.decompressed_size(), bundle.payload_offset()), (size, header));
        assert_eq!(bundle.payload(), &file[header..]);
        assert_eq!(bundle.hash().to_le_bytes(), file[header - 8..header]);
    }
}

#[test]
fn a_version_1_bundle_ends_with_its_stream_whatever_that_holds() {
    let nested = sample("zstd-v3.hipfb");
    assert_bounded(1, &nested[32..]);

    // A raw block that holds a whole compressed bundle, a block of one repeated byte, a checksum.
    let raw = ((nested.len() as u32) << 3).to_le_bytes();
    let repeated = [100 << 3 | 0b011, 3].map(|byte: u32| byte as u8);
    let frame = [&nested[32..36], &[0x04, 0x50], &raw[..3], &nested, &repeated, b"\0x", b"sum!"];
    assert_bounded(1, &frame.concat());

    let size = nested.len() as u16;
    let stored = [&[0x78, 1, 1][..], &size.to_le_bytes(), &(!size).to_le_bytes(), &nested, b"sum!"];
    assert_bounded(0, &stored.concat());
}

#[cfg(feature = "cli")]
#[test]
fn zlib_streams_of_every_level_are_bounded() {
    let mut rng = llvm_oracle::Rng::with_seed(1);
    let noise: Vec<u8> = (0..20_000).map(|_| rng.u8(..) & rng.u8(..)).collect();
    let far_matches = [&noise[..], &[0; 9000], &noise].concat();
    for data in [&b""[..], b"abcabcabcabc", &sample("library.so"), &far_matches] {
        for level in [0, 1, 6, 9] {
            assert_bounded(0, &miniz_oxide::deflate::compress_to_vec_zlib(data, level));
        }
    }
}

#[test]
fn compressed_and_plain_bundles_mix() {
    let [zstd, plain] = ["zstd-v2.hipfb", "spirv.hipfb"].map(sample);
    let (listed, error) = targets(&[&zstd[..], &plain, &[0; 77], &zstd, &[0]].concat());
    assert_eq!(listed, ["0 compressed", "1 amdgcnspirv", "1 gfx90a:xnack-", "2 compressed"]);
    assert_eq!(error, None);
}

#[test]
fn a_bad_header_is_refused_with_its_cause() {
    use ObjectErrorKind::{CutShort, Malformed, TooLarge, Unsupported};
    let file = sample("zstd-v3.hipfb");
    let limit = 16u64 << 30;
    for (offset, value, expected) in [
        (4, &4u16.to_le_bytes()[..], Some((Unsupported, 0))),
        (6, &2u16.to_le_bytes(), Some((Unsupported, 6))),
        (8, &31u64.to_le_bytes(), Some((Malformed, 0))),
        (8, &u64::MAX.to_le_bytes(), Some((CutShort, 0))),
        (16, &limit.to_le_bytes(), None),
        (16, &(limit + 1).to_le_bytes(), Some((TooLarge, 0))),
    ] {
        let (_, error) = targets(&patched(&file, offset, value));
        assert_eq!(error.map(|error| (error.kind(), error.offset())), expected);
    }
}

/// No LLVM that is at hand writes version 1 or zlib, but LLVM 22 still reads them.
#[cfg(feature = "cli")]
#[test]
#[ignore = "needs LLVM"]
fn llvm_reads_the_headers_that_these_tests_make() {
    let folder = crate::support::build::Folder::new("headers");
    let (plain, zstd) = (sample("plain.hipfb"), sample("zstd-v3.hipfb"));
    let zlib = miniz_oxide::deflate::compress_to_vec_zlib(&plain, 6);
    for version in 1..=3 {
        for (method, payload) in [(0, &zlib[..]), (1, &zstd[32..])] {
            folder.write("made", compressed(version, method, plain.len() as u64, payload));
            let ids = folder.run("clang-offload-bundler --list --type=o --input=made");
            assert!(ids.contains("--gfx1100\n"), "{ids}");
        }
    }
}
