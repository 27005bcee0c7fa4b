//! `inspect`. `tests/object` compares its figures with LLVM's; this is about what a user sees.

use std::fs;

use amdgpu_target::job::{self, Collected, Input, KernelOptions, Order, keep};
use serde_json::json;

use crate::{Run, replaced, run, run_on, sample};

fn column(run: &Run, key: &str) -> serde_json::Value {
    run.records().iter().map(|record| record[key].clone()).collect()
}

#[test]
fn a_small_file_gets_a_row_for_each_entry_or_kernel() {
    let entries = "\
BUNDLE  TARGET         CONTENT         BYTES  KERNELS
0       gfx11-generic  code_object v6  4856   2
0       gfx90a:xnack-  code_object v6  5248   2
1       gfx90a:xnack-  code_object v6  4688   2
";
    assert_eq!(run_on("inspect", &sample("library.so")).stdout, entries);
    let kernels = "\
TARGET         VGPRS  AGPRS  ALLOC  SGPRS  LDS    SCRATCH  SPILLS  GROUP  LANES  WAVES  LIMITER   KERNEL
gfx90a:xnack-  2      0      8      6      0      0        0       256    64     8      hardware  blas::scale<float>(float*, float)
gfx90a:xnack-  3      0      8      6      0      0        0       256    64     8      hardware  blas::scale<double>(double*, double)
gfx90a:xnack-  128    0      128    0      0      0        0       256    64     4      vgprs     unrolled
gfx90a:xnack-  3      0      264    6      16384  0        0       64     64     1      lds       reduce(int*)
";
    assert_eq!(run_on("inspect --kernels --target GFX90A", &sample("library.so")).stdout, kernels);
}

#[test]
fn code_that_is_not_loadable_is_named_and_has_no_kernels() {
    for (name, contents) in [
        ("rdc-new.o", json!(["bitcode", "bitcode"])),
        ("spirv.hipfb", json!(["spirv", "code_object"])),
        ("relocatable.o", json!(["relocatable"])),
    ] {
        assert_eq!(column(&run_on("inspect --json", &sample(name)), "content"), contents);
    }
    let run = run_on("inspect --kernels", &sample("rdc-new.o"));
    assert_eq!((run.status, &*run.stderr), (1, "error: FILE has no compiled AMD GPU kernel\n"));
}

#[test]
fn a_filter_matches_either_spelling_of_a_name() {
    let file = sample("library.so");
    for text in ["scale<double>", "5scaleId"] {
        let run = run_on(&format!("inspect --json --target gfx11-generic --filter {text}"), &file);
        assert_eq!(column(&run, "kernel"), json!(["_ZN4blas5scaleIdEEvPT_S1_"]));
        assert_eq!(column(&run, "demangled"), json!(["blas::scale<double>(double*, double)"]));
    }
    for flags in ["--filter gemm", "--target gfx90a:xnack+"] {
        let run = run_on(&format!("inspect {flags}"), &file);
        assert_eq!((run.status, &*run.stdout), (1, ""));
        assert!(run.stderr.ends_with("that matches\n"), "{run:?}");
    }
}

#[test]
fn a_long_table_is_summarised_unless_all_is_asked_for() {
    let file = [sample("plain.hipfb").repeat(20), sample("spirv.hipfb")].concat();
    let summary = "\
TARGET         CONTENT         BUNDLES   BYTES   KERNELS
amdgcnspirv    spirv           1 of 21   6412    -
gfx11-generic  code_object v6  20 of 21  97120   40
gfx1100        code_object v6  20 of 21  97120   40
gfx90a:xnack-  code_object v6  21 of 21  110208  42

62 entries; --all lists each one.
";
    assert_eq!(run_on("inspect", &file).stdout, summary);
    let kernels = run_on("inspect --kernels", &file).stdout;
    assert!(kernels.lines().count() < 20 && kernels.contains("\n122 kernels;"), "{kernels}");
    for (flags, lines) in [("--all", 63), ("--json", 62), ("--kernels --all", 123)] {
        assert_eq!(run_on(&format!("inspect {flags}"), &file).stdout.lines().count(), lines);
    }
}

/// `plain.hipfb` as a zlib bundle of version 1 that claims `size` bytes.
fn zlib(size: usize) -> Vec<u8> {
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(&sample("plain.hipfb"), 6);
    [b"CCOB\x01\0\0\0", &(size as u32).to_le_bytes()[..], &[0; 8], &stream].concat()
}

#[test]
fn compressed_bundles_hold_what_the_plain_one_does() {
    let plain = sample("plain.hipfb");
    let file = [zlib(plain.len()), sample("zstd-v2.hipfb"), sample("zstd-v3.hipfb")].concat();
    let line = "inspect --kernels --json";
    assert_eq!(run_on(line, &file), run_on(line, &plain.repeat(3)));
    let methods = column(&run_on("inspect --json --target gfx11-generic", &file), "compression");
    assert_eq!(methods, json!(["zlib", "zstd", "zstd"]));
}

#[test]
fn a_compressed_bundle_must_hold_what_it_claims() {
    let (size, zstd) = (sample("plain.hipfb").len(), sample("zstd-v3.hipfb"));
    let claiming = |size: u64| [&zstd[..16], &size.to_le_bytes(), &zstd[24..]].concat();
    for (file, cause) in [
        (claiming(100), "the stream holds more than the 100 bytes that it claims".to_owned()),
        (claiming(16 << 30), format!("the stream holds {size} bytes, not the 17179869184")),
        (claiming(1 << 40), "past the limit of 16 GiB".to_owned()),
        (zlib(100), "the stream holds more than the 100 bytes that it claims".to_owned()),
        (zlib(size + 1), format!("the stream holds {size} bytes, not the")),
        (replaced(&zstd, b"\x28\xb5\x2f\xfd", b"\0"), "the zstd stream is corrupt".to_owned()),
    ] {
        let run = run_on("inspect --json", &[&zstd[..], &file].concat());
        assert_eq!((run.status, run.records().len()), (2, 3));
        let place = format!("at offset {}", zstd.len());
        assert!(run.stderr.contains(&cause) && run.stderr.contains(&place), "{}", run.stderr);
    }
}

#[test]
fn a_cut_library_shows_the_entries_before_the_cut() {
    let file = sample("library.so");
    let last = run_on("inspect --json", &file).records()[2]["offset"].as_u64().unwrap() as usize;
    let run = run_on("inspect", &file[..last + 100]);
    assert_eq!((run.status, run.stdout.lines().count()), (2, 3));
    assert!(run.stderr.starts_with("error: FILE: bundle 1: at offset "), "{}", run.stderr);
    assert!(run.stderr.contains("cut short"), "{}", run.stderr);
}

#[test]
fn what_cannot_be_read_is_an_error_and_a_file_with_no_device_code_is_a_no() {
    for bytes in [&b""[..], b"#!/bin/sh\n"] {
        let run = run_on("inspect", bytes);
        assert_eq!((run.status, &*run.stdout), (2, ""));
        assert!(run.stderr.starts_with("error: FILE: at offset 0: unknown format"), "{run:?}");
    }
    for path in ["/dev/null", "no-such-file"] {
        let run = run(&["inspect", path]);
        assert!(run.status == 2 && run.stderr.contains(&format!("cannot read {path}")), "{run:?}");
    }
    let run = run_on("inspect", b"!<arch>\n");
    assert_eq!((run.status, &*run.stderr), (1, "error: FILE has no AMD GPU code\n"));
}

/// The program writes these by hand, for speed.
#[test]
fn kernels_in_json_are_the_librarys_records_letter_for_letter() {
    let folder = tempfile::tempdir().unwrap();
    for (index, name) in [&b"q\"\\/"[..], b"\x01\t\n", b"\x7f", b"\xc3\xa4\xff"].iter().enumerate()
    {
        let file = replaced(&sample("relocatable.o"), b"tiled", name);
        fs::write(folder.path().join(format!("\u{e4} {index}.o")), file).unwrap();
    }
    let mut unknown = sample("v5.hsaco");
    unknown[48] = 0xfe;
    fs::write(folder.path().join("unknown.hsaco"), unknown).unwrap();

    let paths = ["tests/object/files", folder.path().to_str().unwrap()];
    let (mut options, mut found) = (KernelOptions::default(), Collected::default());
    for flags in [&[][..], &["--dynamic-lds", "40000"]] {
        options.dynamic_lds = flags.last().map(|it| it.parse().unwrap());
        _ = job::kernels(&Input::new(paths), &options, &Order::default(), keep, &mut found);
        let printed = run(&[&["inspect", "--kernels", "--json"], flags, &paths].concat()).stdout;
        assert!(found.items.len() > 50 && found.items.len() == printed.lines().count());
        for (line, record) in printed.lines().zip(found.items.drain(..)) {
            let in_ascii = |unit| match u8::try_from(unit) {
                Ok(byte @ ..=b'~') => char::from(byte).to_string(),
                _ => format!("\\u{unit:04x}"),
            };
            let expected = serde_json::to_string(&record).unwrap();
            assert_eq!(line, String::from_iter(expected.encode_utf16().map(in_ascii)));
        }
    }
}

#[test]
fn control_characters_in_names_are_escaped() {
    let file = replaced(&sample("relocatable.o"), b"tiled", b"\x1b[J\t\n");
    assert!(run_on("inspect --kernels", &file).stdout.contains("\\x1b[J\\x09\\x0a\n"));
    assert_eq!(run_on("inspect --kernels --json", &file).records()[0]["kernel"], "\x1b[J\t\n");

    let file = replaced(&sample("plain.hipfb"), b"--gfx1100", b"--\x1b\xc2\x9b\xff");
    for line in ["inspect", "select gfx1100"] {
        assert!(run_on(line, &file).stdout.contains(r"\x1b\u{9b}\xff100"));
    }
}

#[test]
fn an_unknown_processor_has_its_counts_but_no_occupancy() {
    let mut file = sample("v5.hsaco");
    file[0x30] = 0xf0;
    let wide = &run_on("inspect --kernels --json", &file).records()[1];
    let figures = json!([wide["target"], wide["vgprs"], wide["waves"], wide["limiter"]]);
    assert_eq!(figures, json!(["unknown-0xf0:xnack-", 100, null, null]));
}

#[test]
fn a_kernel_that_uses_too_much_has_no_waves() {
    let file = sample("v5.hsaco");
    let file = replaced(&file, b"workgroup_size\xcd\x04\x00", b"workgroup_size\xcd\x08\x00");
    let last = &run_on("inspect --kernels --json", &file).records()[2];
    assert_eq!(json!([last["waves"], last["limiter"]]), json!([0, "workgroup"]));
}

#[test]
fn the_table_has_spills_launch_time_lds_and_warnings() {
    let file = sample("hand_written.hsaco");
    let table = run_on("inspect --kernels", &file).stdout;
    assert!(
        table.lines().any(|row| row.contains(" 192 v ") && row.ends_with(" spilling")),
        "{table}"
    );
    assert!(table.contains("warning: gfx942 too_wide: it cannot launch with a workgroup of 1024"));
    assert!(table.contains(" 6 (7) ") && table.contains("For 1 of these LLVM prints"), "{table}");
    let given = run_on("inspect --json --filter at_launch --dynamic-lds 0x8000", &file);
    assert_eq!(
        [column(&given, "dynamic_lds"), column(&given, "waves")],
        [json!([32768]), json!([2])]
    );
}
