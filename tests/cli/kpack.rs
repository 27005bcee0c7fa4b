//! `.kpack` archives, laid out as the writer in ROCm/rocm-kpack does.

use serde_json::json;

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
    let code = code_for(gpu);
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
