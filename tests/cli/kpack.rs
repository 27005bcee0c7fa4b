//! `.kpack` archives, laid out as the writer in ROCm/rocm-kpack does.

use serde_json::json;

use crate::archives::shell;
use crate::doctor::diagnosis;
use crate::package::{Package, code_for};
use crate::{Run, program, replaced, run, run_on, sample};

fn text(text: &str) -> Vec<u8> {
    [&[0xd9, text.len() as u8], text.as_bytes()].concat()
}

fn number(number: usize) -> Vec<u8> {
    [&[0xce][..], &(number as u32).to_be_bytes()].concat()
}

fn list(items: Vec<Vec<u8>>) -> Vec<u8> {
    [vec![0x90 + items.len() as u8], items.concat()].concat()
}

fn map(pairs: Vec<(&str, Vec<u8>)>) -> Vec<u8> {
    let header = vec![0x80 + pairs.len() as u8];
    pairs.into_iter().fold(header, |all, (key, value)| [all, text(key), value].concat())
}

/// One payload for `gpu` under each of `keys`, stored as it is or as a zstd frame of one raw block.
fn archive(gpu: &str, keys: &[&str], is_compressed: bool) -> Vec<u8> {
    let mut code = code_for(gpu);
    if gpu.ends_with("generic") {
        // Code object v6, and the generic's version.
        (code[8], code[51]) = (4, 1);
    }
    let frame = [b"\x28\xb5\x2f\xfd\0\x50", &(code.len() as u32 * 8 + 1).to_le_bytes()[..3], &code]
        .concat();
    let frames = [&1_u32.to_le_bytes()[..], &(frame.len() as u32).to_le_bytes(), &frame].concat();
    let entry = map(vec![(
        gpu,
        map(vec![
            ("type", text("hsaco")),
            ("ordinal", number(0)),
            ("original_size", number(code.len())),
        ]),
    )]);
    let mut table = vec![
        ("gfx_arches", list(vec![text(gpu)])),
        ("toc", map(keys.iter().map(|key| (*key, entry.clone())).collect())),
    ];
    table.extend(match is_compressed {
        true => vec![
            ("compression_scheme", text("zstd-per-kernel")),
            ("zstd_offset", number(16)),
            ("zstd_size", number(frames.len())),
        ],
        false => vec![
            ("compression_scheme", text("none")),
            ("blobs", list(vec![map(vec![("offset", number(16)), ("size", number(code.len()))])])),
        ],
    });
    let payloads = if is_compressed { frames } else { code };
    [&b"KPAK\x01\0\0\0"[..], &(16 + payloads.len() as u64).to_le_bytes(), &payloads, &map(table)]
        .concat()
}

/// `library.so`, with a reference in place of its bundles.
fn library() -> Vec<u8> {
    let paths = list(vec![text("../.kpack/blas_@GFXARCH@.kpack")]);
    let reference = map(vec![("kernel_name", text("lib/blas.so")), ("kpack_search_paths", paths)]);
    replaced(
        &replaced(&sample("library.so"), b".hip_fatbin", b".kpackrf\0"),
        b"__CLANG_OFFLOAD_BUNDLE__",
        &reference,
    )
}

const KEYS: [&str; 2] = ["lib/blas.so#0", "lib/blas.so#1"];

#[test]
fn an_archive_is_read_alone() {
    for is_compressed in [false, true] {
        let file = archive("gfx942", &KEYS, is_compressed);
        let rows = run_on("inspect --json", &file).records();
        let kernels = &run_on("inspect --json", &code_for("gfx942")).records()[0]["kernels"];
        let rows = Vec::from_iter(
            rows.iter().map(|it| json!([it["bundle"], it["target"], it["kernels"]])),
        );
        assert_eq!(rows, [json!([0, "gfx942", kernels]), json!([1, "gfx942", kernels])]);
        for cut in [10, 100, file.len() - 1] {
            let refused = run_on("inspect", &file[..cut]);
            assert!(
                refused.status == 2 && refused.stderr.contains(".kpack archive runs past the end"),
                "{refused:?}"
            );
        }
    }
}

#[test]
fn a_library_is_judged_by_the_archives_that_the_runtime_would_find() {
    let package = Package::new(&[
        ("lib/blas.so", &library()),
        (".kpack/blas_gfx942.kpack", &archive("gfx942", &KEYS, true)),
        (".kpack/blas_gfx1030.kpack", &archive("gfx1030", &KEYS[..1], false)),
        // No target ID gives this name.
        (".kpack/blas_gfx110X.kpack", &archive("gfx1100", &KEYS, false)),
    ]);
    for (path, separator) in package.forms() {
        let verdicts =
            ["gfx942", "gfx1030", "gfx1100"].map(|gpu| diagnosis(&path, gpu)["verdict"].clone());
        assert_eq!(verdicts, ["yes", "partly", "no"]);
        let lacking = diagnosis(&path, "gfx1201");
        assert_eq!(lacking["lacking"], json!([format!("{path}{separator}lib/blas.so")]));
        assert!(lacking["advice"][0].as_str().unwrap().ends_with("../.kpack/blas_gfx1201.kpack"));
    }

    let select = |variable: &str, value: &str| -> Run {
        let mut command = program();
        command.env(variable, value).args(["select", "gfx1100", &package.path("tree/lib/blas.so")]);
        llvm_oracle::run(&mut command, b"").into()
    };
    let other = package.path("tree/.kpack/blas_gfx110X.kpack");
    assert_eq!(
        ["UNRELATED", "ROCM_KPACK_PATH", "ROCM_KPACK_PATH_PREFIX"]
            .map(|it| select(it, &other).status),
        [1, 0, 0]
    );
    assert!(select("ROCM_KPACK_DISABLE", "1").stderr.contains("moved to .kpack archives"));
}

#[test]
fn archives_may_come_in_a_wheel_of_their_own() {
    let host = Package::new(&[("lib/blas.so", &library())]);
    let device = Package::new(&[(".kpack/blas_gfx942.kpack", &archive("gfx942", &KEYS, true))]);
    assert_eq!(diagnosis(&host.path("tree.whl"), "gfx942")["verdict"], "no");
    let both =
        |name| run(&["doctor", "--device", "MI300X", &host.path(name), &device.path(name)]).status;
    assert_eq!([both("tree.whl"), both("tree")], [0, 1]);
}

fn status(variables: &[(&str, &str)], arguments: &[&str]) -> i32 {
    program()
        .envs(variables.iter().copied())
        .args(arguments)
        .output()
        .unwrap()
        .status
        .code()
        .unwrap()
}

#[test]
fn code_that_a_library_takes_from_an_archive_counts_once() {
    let keys = [KEYS[0], KEYS[1], "lib/absent.so#0"];
    let package = Package::new(&[
        ("lib/blas.so", &library()),
        (".kpack/blas_gfx942.kpack", &archive("gfx942", &keys, true)),
        (".kpack/blas_gfx90a.kpack", &archive("gfx90a", &KEYS, true)),
    ]);
    shell(&package, "tar -C tree -cz . > tree.tar.gz");
    for form in ["tree", "tree.whl", "tree.tar.gz"] {
        let path = package.path(form);
        let rows = run(&["inspect", "--json", &path]).records();
        let files =
            Vec::from_iter(rows.iter().map(|it| &it["file"].as_str().unwrap()[path.len() + 1..]));
        assert_eq!(files, [&["lib/blas.so"; 4][..], &[".kpack/blas_gfx942.kpack"]].concat());
    }
}

/// As `kpack_load_code_object` in ROCm/rocm-kpack's `loader.cpp` decides.
#[test]
fn the_first_archive_for_a_gpu_decides_even_if_it_lacks_the_bundle() {
    let generic = archive("gfx11-generic", &KEYS, true);
    let package = Package::new(&[
        ("lib/blas.so", &library()),
        (".kpack/blas_gfx11-generic.kpack", &generic),
        (".kpack/blas_gfx1100.kpack", &archive("gfx1100", &KEYS[..1], true)),
        (".kpack/blas_gfx1102.kpack", &archive("gfx1102", &[], true)),
    ]);
    for (path, _) in package.forms() {
        let verdicts =
            ["gfx1100", "gfx1101", "gfx1102"].map(|gpu| diagnosis(&path, gpu)["verdict"].clone());
        assert_eq!(verdicts, ["partly", "yes", "no"]);
    }

    // Only a gfx1100 looks under this name.
    let package =
        Package::new(&[("lib/blas.so", &library()), (".kpack/blas_gfx1100.kpack", &generic)]);
    let select = |gpu| status(&[], &["select", gpu, &package.path("tree/lib/blas.so")]);
    assert_eq!(["gfx1100", "gfx1101"].map(select), [0, 1]);
}

#[test]
fn a_bundle_that_the_library_asks_for_and_no_archive_has_is_lacking() {
    // The two records of `.hipFatBinSegment`, as `rewrite_hipfatbin_magic` leaves them.
    let mut library = library();
    for number in 0..2 {
        let at = library.windows(8).position(|it| it == b"FPIH\x01\0\0\0").unwrap();
        library[at..][..4].copy_from_slice(b"HIPK");
        library[at + 16] = number;
    }
    for (keys, verdict) in [(&KEYS[..], "yes"), (&KEYS[..1], "partly")] {
        let archive = archive("gfx942", keys, true);
        let package =
            Package::new(&[("lib/blas.so", &library), (".kpack/blas_gfx942.kpack", &archive)]);
        assert_eq!(diagnosis(&package.path("tree"), "gfx942")["verdict"], verdict);
    }
}

#[test]
fn the_runtimes_variables_are_read_as_it_reads_them() {
    let archive = archive("gfx942", &KEYS, true);
    let package =
        Package::new(&[("lib/blas.so", &library()), (".kpack/blas_gfx942.kpack", &archive)]);
    let select = |name, value: &str| {
        status(&[(name, value)], &["select", "gfx942", &package.path("tree/lib/blas.so")])
    };
    assert_eq!(select("ROCM_KPACK_PATH", &package.path("tree/.kpack/blas_gfx942.kpack")), 0);
    assert_eq!(select("ROCM_KPACK_PATH", &package.path("tree/.kpack/blas_@GFXARCH@.kpack")), 2);
    assert_eq!(["00", "false"].map(|value| select("ROCM_KPACK_DISABLE", value)), [0, 2]);
}

#[test]
fn the_settings_in_an_archives_path_hold_for_its_code() {
    let archive = archive("gfx942", &KEYS, true);
    let package =
        Package::new(&[("lib/blas.so", &library()), (".kpack/blas_gfx942:xnack+.kpack", &archive)]);
    let select = |gpu| status(&[], &["select", gpu, &package.path("tree/lib/blas.so")]);
    assert_eq!(["gfx942:sramecc+:xnack+", "gfx942:sramecc+:xnack-"].map(select), [0, 1]);
}
