//! Which kernel `diff` compares with which, and what it says when it cannot tell.

use amdgpu_target::object::CodeObject;
use llvm_oracle::zip;
use serde_json::json;

use crate::diff::diff;
use crate::{Run, replaced, sample};

type Files = Vec<(String, Vec<u8>)>;

/// A kernel `matmul` with no spills, and one with 112.
fn builds() -> [Vec<u8>; 2] {
    ["matmul-4.hsaco", "matmul-16.hsaco"].map(sample)
}

fn gate(old: &Files, new: &Files, list: &str) -> Run {
    let [old, new] = [old, new].map(|it| Vec::from_iter(it.iter().map(|(a, b)| (&**a, &**b))));
    diff(&old, &new, &["--json", "--fail-on", list])
}

fn files(all: &[(&str, &[u8])]) -> Files {
    all.iter().map(|(name, bytes)| (name.to_string(), bytes.to_vec())).collect()
}

/// A cache as Triton lays it out, from each entry's hash, warps and code.
fn cache(entries: &[(char, u32, &[u8])]) -> Files {
    let entry = |&(hash, warps, code): &(char, u32, &[u8])| {
        let hash = hash.to_string().repeat(52);
        let record = json!({"hash": hash, "name": "matmul", "num_warps": warps, "shared": 0});
        let path = |ending| format!("{hash}/matmul.{ending}");
        [(path("hsaco"), code.to_vec()), (path("json"), record.to_string().into())]
    };
    entries.iter().flat_map(entry).collect()
}

#[test]
fn the_kernels_of_triton_s_caches_are_paired_by_their_options() {
    let [small, large] = builds();
    let old = cache(&[('A', 4, &small), ('B', 8, &large)]);
    assert_eq!(gate(&old, &cache(&[('C', 8, &small), ('D', 4, &large)]), "spills").status, 1);
    assert_eq!(gate(&old, &cache(&[('C', 8, &small), ('D', 4, &small)]), "spills").status, 0);

    // Another version of Triton has other options.
    let mut new = cache(&[('C', 8, &small), ('D', 4, &large)]);
    for (_, record) in new.iter_mut().filter(|(name, _)| name.ends_with("json")) {
        record.splice(1..1, *br#""sanitize_overflow": true, "#);
    }
    assert_eq!(gate(&old, &new, "spills").status, 1);
}

#[test]
fn what_cannot_be_paired_without_doubt_is_not_known() {
    let [small, large] = builds();
    let edited = |file: &[u8]| replaced(file, b"\0\0\x81\xbf", b"\x01\0\x81\xbf");
    let old = cache(&[('A', 4, &small), ('B', 4, &large)]);
    for new in [
        cache(&[('C', 4, &edited(&small)), ('D', 4, &edited(&large))]),
        cache(&[('A', 4, &small), ('D', 16, &edited(&large))]),
        // The new build was compiled into the old cache.
        cache(&[('A', 4, &small), ('B', 4, &large), ('C', 4, &edited(&large))]),
    ] {
        let ran = gate(&old, &new, "spills");
        assert!(ran.status == 2 && ran.stderr.contains("cannot be paired"), "{ran:?}");
        assert!(ran.records().iter().all(|it| it["change"] == "unpaired"));
    }
}

#[test]
fn a_record_that_is_cut_or_missing_passes_no_gate_that_needs_it() {
    let [small, _] = builds();
    let whole = cache(&[('A', 4, &small)]);
    let (mut cut, mut missing) = (whole.clone(), whole.clone());
    cut[1].1.truncate(20);
    missing.pop();
    assert_eq!(gate(&whole, &cut, "spills").status, 2);
    assert_eq!(["lds", "waves", "spills"].map(|it| gate(&whole, &missing, it).status), [2, 2, 0]);
}

#[test]
fn changed_code_whose_launch_gives_it_all_its_lds_passes_no_gate_on_that() {
    // `tiled` declares its LDS in the descriptor's first word.
    let declared = sample("v5.hsaco");
    let object = CodeObject::parse(&declared).unwrap();
    let descriptor = object.kernel("tiled").unwrap().unwrap().descriptor().to_bytes();
    let undeclared = replaced(&declared, &descriptor, &[0; 4]);
    let status = |old: &[u8]| {
        let new = replaced(old, b"\x7f\xc0\x8c\xbf", b"\0\0\x80\xbf");
        gate(&files(&[("a", old)]), &files(&[("a", &new)]), "lds").status
    };
    assert_eq!([status(&declared), status(&undeclared)], [0, 2]);
}

#[test]
fn wheels_in_folders_are_paired_whatever_their_versions() {
    let [small, large] = builds();
    let wheel = |name, a: &[u8], b: &[u8]| files(&[(name, &zip(&[("p/a", a), ("p/b", b)]))]);
    let old = wheel("pkg-1.0.whl", &small, &large);
    assert_eq!(gate(&old, &wheel("pkg-1.1.whl", &large, &small), "spills").status, 1);
    assert_eq!(gate(&old, &wheel("pkg-1.1.whl", &small, &large), "spills,removed").status, 0);
}

#[test]
fn a_target_is_paired_with_those_that_take_its_place() {
    // The bits of `e_flags` for xnack, from `AMDGPUUsage`: 1 is any, 2 off and 3 on.
    let with = |file: &[u8], xnack: u8| {
        let mut file = file.to_vec();
        file[49] = file[49] & !3 | xnack;
        (xnack.to_string(), file)
    };
    let [small, large] = builds();
    let old = vec![with(&small, 1)];
    let narrowed = gate(&old, &vec![with(&large, 2)], "spills");
    let record = &narrowed.records()[0];
    assert_eq!(
        json!([narrowed.status, record["old_target"], record["target"]]),
        json!([1, "gfx942", "gfx942:xnack-"])
    );
    assert_eq!(gate(&old, &vec![with(&small, 2), with(&large, 3)], "spills").status, 1);
    assert_eq!(gate(&old, &vec![with(&small, 2), with(&small, 3)], "spills,removed").status, 0);
    assert_eq!(gate(&old, &vec![with(&small, 2)], "removed").status, 1);
}

#[test]
fn a_gate_needs_a_kernel_in_both_builds_and_can_ask_that_none_is_removed() {
    let ([small, _], other) = (builds(), sample("v5.hsaco"));
    let (one, both) = (files(&[("a", &small)]), files(&[("a", &small), ("b", &other)]));
    assert_eq!(gate(&Files::new(), &one, "spills").status, 2);
    assert_eq!(gate(&files(&[("b", &other)]), &one, "spills").status, 2);
    assert_eq!(["spills", "removed"].map(|it| gate(&both, &one, it).status), [0, 1]);
    assert_eq!(gate(&one, &both, "removed").status, 0);
}

#[test]
fn a_figure_that_is_not_known_passes_no_gate_on_its_measure() {
    let statuses = |file: &[u8], lists: [&str; 3]| {
        let build = files(&[("a", file), ("b", &builds()[0])]);
        lists.map(|list| gate(&build, &build, list).status)
    };
    assert_eq!(statuses(&sample("no_metadata.hsaco"), ["spills", "registers", "lds"]), [2, 2, 0]);
    let mut unknown_processor = sample("v5.hsaco");
    unknown_processor[48] = 0xfe;
    assert_eq!(statuses(&unknown_processor, ["waves", "loops", "scratch"]), [2, 2, 0]);
    assert_eq!(statuses(&sample("spirv.hipfb"), ["waves", "size", "removed"]), [2, 2, 2]);
}
