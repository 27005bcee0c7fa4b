//! `scan`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use llvm_oracle::{corpus, repository, rocrand};
use serde_json::{Value, json};

use crate::{Run, run, sample_path};

/// The words of `tiled` in `v5.hsaco`, from `llvm-objdump`.
const S_WAITCNT_LGKMCNT_0: u32 = 0xbf8c_c07f;
const S_ENDPGM: u32 = 0xbf81_0000;

fn sample(name: &str) -> String {
    sample_path(name).display().to_string()
}

/// Scans `v5.hsaco` once `change` has been made to it.
fn scan_changed(flags: &[&str], change: impl FnOnce(&mut [u8])) -> Run {
    let mut bytes = fs::read(sample("v5.hsaco")).unwrap();
    change(&mut bytes);
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    run(&[&["scan", file.path().to_str().unwrap()], flags].concat())
}

fn replace_first(old: u32, new: u32) -> impl FnOnce(&mut [u8]) {
    move |bytes| {
        let word = bytes.chunks_mut(4).find(|word| **word == old.to_le_bytes());
        word.expect("the word").copy_from_slice(&new.to_le_bytes());
    }
}

#[test]
fn a_kernel_s_record_has_its_count_mix_and_waits() {
    let run = run(&["scan", "--json", &sample("v5.hsaco")]);
    assert_eq!((run.status, run.records().len()), (0, 3));
    let expected = json!({
        "file": sample("v5.hsaco"),
        "bundle": 0, "target": "gfx90a:xnack-", "kernel": "tiled", "demangled": "tiled",
        "address": 0x2400, "size": 40, "instructions": 7, "unknown_words": 0,
        "mix": {
            "scalar": 0, "vector": 2, "matrix": 0, "scalar_memory": 1, "vector_memory": 1,
            "lds": 1, "export": 0, "branch": 0, "wait": 1, "control": 1,
        },
        "waits": 1, "full_waits": 0, "draining_waits": 1,
        "allocated_vgprs": 176, "named_vgprs": 2, "named_agprs": 0, "live_vgprs": 2, "live_agprs": 0,
        "peak_address": 0x240c, "loops": 0, "loop_instructions": 0,
        "scratch_instructions": 0, "loop_scratch_instructions": 0,
        "distinct_waits": [{"times": 1, "full": false, "counters": {"lgkmcnt": 0}}],
    });
    assert_eq!(run.records()[0], expected);
}

#[test]
fn the_views_for_people_show_the_same_kernel() {
    let show = |flags: &[&str]| {
        run(&[&["scan", "--filter", "tiled", &sample("v5.hsaco")], flags].concat())
    };
    assert_eq!(
        show(&[]).stdout.lines().nth(1).unwrap().split_whitespace().collect::<Vec<_>>().join(" "),
        "gfx90a:xnack- 7 0 2 0 1 1 1 0 0 1 1 0 1 1 0 176 2 2 0x240c 0 0 0 tiled",
    );
    assert_eq!(
        show(&["--waits"]).stdout,
        "TARGET         TIMES  WAITS FOR   DRAINING  FULL  KERNEL\n\
         gfx90a:xnack-  1      lgkmcnt(0)  yes       no    tiled\n",
    );
    let listing = "\
gfx90a:xnack- tiled:
0000000000002400   8  s_load_dwordx2
0000000000002408   4  v_mov_b32_e32
000000000000240c   4  v_mov_b32_e32
0000000000002410   8  ds_write_b32
0000000000002418   4  s_waitcnt  lgkmcnt(0)
000000000000241c   8  global_store_dword
0000000000002424   4  s_endpgm

";
    assert_eq!(show(&["--instructions"]).stdout, listing);
}

#[test]
fn only_a_kernel_s_first_instruction_names_it() {
    let records = run(&["scan", "--json", "--instructions", &sample("v5.hsaco")]).records();
    let first = json!({
        "file": sample("v5.hsaco"), "bundle": 0, "target": "gfx90a:xnack-", "kernel": "tiled",
        "address": 0x2400, "size": 8, "mnemonic": "s_load_dwordx2", "category": "scalar_memory",
    });
    let wait = json!({
        "address": 0x2418, "size": 4, "mnemonic": "s_waitcnt", "category": "wait", "immediate": 0xc07f,
    });
    assert_eq!((&records[0], &records[4]), (&first, &wait));
}

#[test]
fn a_wait_with_every_counter_at_zero_is_full() {
    let run = scan_changed(&["--json"], replace_first(S_WAITCNT_LGKMCNT_0, 0xbf8c_0000));
    let record = &run.records()[0];
    assert_eq!(record["full_waits"], 1);
    assert_eq!(
        record["distinct_waits"][0]["counters"],
        json!({"vmcnt": 0, "expcnt": 0, "lgkmcnt": 0})
    );
}

#[test]
fn the_listing_shows_branch_targets_immediates_and_literals() {
    let line = |word: u32| {
        let run = scan_changed(&["--instructions"], replace_first(S_WAITCNT_LGKMCNT_0, word));
        run.stdout.lines().nth(5).unwrap().strip_prefix("0000000000002418").unwrap().to_owned()
    };
    assert_eq!(line(0xbf82_fffe), "   4  s_branch  to 0x2414");
    assert_eq!(line(0xb000_0abc), "   4  s_movk_i32  immediate 0xabc");
    assert_eq!(line(0xbf90_0001), "   4  s_sendmsg sendmsg(MSG_INTERRUPT)");
    assert_eq!(line(0xbf8c_0071), "   4  s_waitcnt  vmcnt(1) lgkmcnt(0)");
    // The store's first word becomes the literal.
    assert_eq!(line(0x7e00_02ff), "   8  v_mov_b32_e32  literal 0xdc708000");
    assert_eq!(line(u32::MAX), "   4  .long  0xffffffff");
}

#[test]
fn a_word_that_is_no_instruction_is_shown_and_the_scan_goes_on() {
    let summary = scan_changed(&["--json"], replace_first(S_WAITCNT_LGKMCNT_0, u32::MAX));
    let record = &summary.records()[0];
    assert_eq!(
        (summary.status, &record["instructions"], &record["unknown_words"]),
        (0, &json!(6), &json!(1))
    );

    let listed =
        scan_changed(&["--json", "--instructions"], replace_first(S_WAITCNT_LGKMCNT_0, u32::MAX));
    let records = listed.records();
    assert_eq!(
        (&records[4]["mnemonic"], &records[4]["literal"]),
        (&json!(".long"), &json!(u32::MAX))
    );
    assert_eq!(records[5]["mnemonic"], "global_store_dword");
}

#[test]
fn a_cut_instruction_is_an_error_that_stops_no_other_kernel() {
    // `v_mov_b32 v0` from a literal, with no room for it.
    let run = scan_changed(&["--json"], replace_first(S_ENDPGM, 0x7e00_02ff));
    assert_eq!((run.status, run.records().len()), (2, 3));
    assert_eq!(run.records()[0]["instructions"], 6);
    assert!(
        run.stderr.contains("kernel tiled: the instruction at 0x2424 is cut"),
        "{}",
        run.stderr
    );
}

#[test]
fn code_for_a_processor_whose_instructions_are_not_known_is_refused_by_name() {
    const E_FLAGS: usize = 48;
    const GFX1170: u8 = 0x5d;
    let run = scan_changed(&[], |bytes| bytes[E_FLAGS..][..2].copy_from_slice(&[GFX1170, 0]));
    assert_eq!((run.status, &*run.stdout), (2, ""));
    assert!(run.stderr.contains("the instructions of gfx1170 are not known"), "{}", run.stderr);
}

#[test]
fn every_kernel_that_inspect_finds_is_scanned_whole() {
    let files = fs::read_dir(repository().join("tests/object/files")).unwrap();
    for file in files.map(|file| file.unwrap().path().display().to_string()) {
        let (inspected, scanned) =
            (run(&["inspect", "--kernels", "--json", &file]), run(&["scan", "--json", &file]));
        let kernels = |run: &Run| -> Vec<_> {
            run.records().iter().map(|it| (it["target"].clone(), it["kernel"].clone())).collect()
        };
        assert_eq!(
            (scanned.status, kernels(&scanned)),
            (inspected.status, kernels(&inspected)),
            "{file}"
        );

        let listed = run(&["scan", "--json", "--instructions", &file]).records();
        let total = |records: &[Value], key: &str| {
            records.iter().map(|it| it[key].as_u64().unwrap()).sum::<u64>()
        };
        assert_eq!(total(&scanned.records(), "instructions"), listed.len() as u64, "{file}");
        assert_eq!(total(&scanned.records(), "size"), total(&listed, "size"), "{file}");
    }
}

#[test]
fn no_matching_kernel_is_a_no_and_a_bad_file_is_an_error() {
    let none = run(&["scan", "--target", "gfx1100", &sample("v5.hsaco")]);
    assert_eq!((none.status, &*none.stdout), (1, ""));
    assert!(none.stderr.contains("no compiled AMD GPU kernel that matches"), "{}", none.stderr);
    assert_eq!(run(&["scan", &sample("missing")]).status, 2);
    assert_eq!(run(&["scan", "--jobs", "0", &sample("v5.hsaco")]).status, 2);
}

/// Compares what `scan` says of `file` with the listing of its code object for `target`.
fn compare_with_objdump(file: &Path, target: &str, code_object: &Path) {
    let scan = |flags: &[&str]| {
        run(&[&["scan", "--json", "--target", target, file.to_str().unwrap()], flags].concat())
    };
    let listing: BTreeMap<u64, _> =
        corpus::listing(code_object).into_iter().map(|it| (it.address, it)).collect();
    let (kernels, instructions) = (scan(&[]), scan(&["--instructions"]));
    assert_eq!((kernels.status, instructions.status), (0, 0));
    assert!(instructions == scan(&["--instructions", "--jobs", "1"]), "threads changed the output");

    let mut ours = instructions.records().into_iter();
    for kernel in kernels.records() {
        let extent = |it: &Value| ["address", "size"].map(|key| it[key].as_u64().unwrap());
        let callees = Vec::from_iter(kernel["callees"].as_array().into_iter().flatten());
        let [start, size] = extent(&kernel);
        let own = [start, size - callees.iter().map(|it| extent(it)[1]).sum::<u64>()];
        let mut parts = vec![(own, &kernel["kernel"])];
        parts.extend(callees.iter().map(|it| (extent(it), &it["function"])));
        let mut lines = Vec::new();
        for ([start, size], name) in parts {
            for (_, line) in listing.range(start..start + size) {
                assert_eq!(*name, line.function);
                lines.push(line);
            }
        }
        for line in &lines {
            let record = ours.next().expect("as many instructions");
            for key in ["bundle", "target", "kernel"] {
                assert_eq!(record.get(key), (line.address == start).then(|| &kernel[key]));
            }
            assert_eq!(
                ["address", "size", "mnemonic", "branch_target"].map(|key| record[key].clone()),
                [
                    json!(line.address),
                    json!(line.bytes.len()),
                    json!(line.mnemonic()),
                    json!(line.branch_target)
                ],
            );
        }
        let is_wait = |mnemonic: &str| mnemonic.starts_with("s_wait") && mnemonic.ends_with("cnt");
        let waits = lines.iter().filter(|line| is_wait(line.mnemonic()));
        let full = waits.clone().filter(|line| {
            line.text.ends_with("vmcnt(0) expcnt(0) lgkmcnt(0)") || line.text.ends_with(" 0x0")
        });
        let has_zero = |line: &&&corpus::Listed| {
            let both = line.mnemonic().ends_with("cnt_dscnt") && line.bytes[..2].contains(&0);
            both || line.text.contains("(0)") || line.text.ends_with(" 0x0")
        };
        assert_eq!(kernel["draining_waits"], waits.clone().filter(has_zero).count(), "{kernel}");
        assert_eq!(
            ["instructions", "waits", "full_waits"].map(|key| kernel[key].clone()),
            [lines.len(), waits.count(), full.count()].map(|count| json!(count)),
            "{kernel}",
        );
    }
    assert_eq!(ours.next(), None);
}

#[test]
#[ignore = "needs LLVM"]
fn kernels_are_as_llvm_objdump_lists_them() {
    for target in corpus::ROCRAND_TARGETS {
        compare_with_objdump(&rocrand(), target, &corpus::rocrand_code_object(target));
    }
    for processor in ["gfx950", "gfx1100", "gfx1200", "gfx1250"] {
        let code_object = corpus::compiled(processor, &[]);
        compare_with_objdump(&code_object, processor, &code_object);
    }
}
