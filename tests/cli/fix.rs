//! `fix` and `disassemble --source`.

use std::fs;

use llvm_oracle::sample;

use crate::{Run, run, run_on, run_with_input};

const TARGET: &str = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900:xnack-\"\r\n";

/// Runs `line` on standard input with `-o` and a file that holds `old`, and gives what that then holds.
fn writing(line: &str, input: &[u8]) -> (Run, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out");
    fs::write(&out, "old").unwrap();
    let arguments = Vec::from_iter(line.split(' ').chain(["-", "-o", out.to_str().unwrap()]));
    (run_with_input(&arguments, input), fs::read(out).unwrap())
}

#[test]
fn source_gives_source_and_a_code_object_a_code_object() {
    let source =
        format!("{TARGET}  ds_read_b32 v1, v0 ; load\r\n  v_mov_b32 v2, v1\r\n  s_endpgm\r\n");
    let (ran, text) = writing("fix", source.as_bytes());
    assert_eq!(
        (ran.status, &*ran.stdout),
        (0, "-:3: added s_waitcnt lgkmcnt(0) [early_read]\n1 change\n")
    );
    assert_eq!(text, source.replace("  v_mov", "  s_waitcnt lgkmcnt(0)\r\n  v_mov").as_bytes());

    let (ran, file) = writing("fix --json", &writing("assemble", source.as_bytes()).1);
    assert_eq!((ran.status, file), (0, writing("assemble", &text).1));
}

#[test]
fn a_change_has_the_keys_and_values_of_its_finding() {
    let (ran, file) = writing("fix --json", &sample("lines.o"));
    let [change] = &ran.records()[..] else { panic!("{ran:?}") };
    let finding = &run_with_input(&["verify", "--json", "-"], &sample("lines.o")).records()[0];
    finding
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(&change[key], value, "{key}"));
    assert!(ran.status == 0 && ran.stderr.contains("left out: .debug_"), "{ran:?}");
    assert_eq!(run_on("verify", &file).status, 0);
}

#[test]
fn a_refusal_names_the_place_and_leaves_the_old_file() {
    let jumps = format!("{TARGET}s_nop 0\ns_setpc_b64 s[4:5]\n");
    let jumps = writing("assemble", jumps.as_bytes()).1;
    let kernel = ".p2align 8\nk: v_mov_b32 v9, 0\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n.amdhsa_next_free_vgpr 1\n\
        .amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel";
    for (input, status, words) in [
        (jumps, 2, ": s_setpc_b64 s[4:5]: it goes to an address"),
        (format!("{TARGET}{kernel}").into_bytes(), 1, "-:3: k at 0x"),
        (format!("{TARGET}s_nope").into_bytes(), 1, "-:2:1"),
        (sample("v3.hsaco"), 2, "only 4, 5 and 6"),
        (sample("v5.hsaco")[..900].to_vec(), 2, "cut short"),
        (sample("plain.hipfb"), 2, "one code object"),
        (sample("library.so"), 2, "one code object"),
    ] {
        let (ran, file) = writing("fix", &input);
        assert!(
            ran.status == status
                && ran.stderr.contains(words)
                && ran.stdout.is_empty()
                && file == b"old",
            "{ran:?}"
        );
    }
}

#[test]
fn code_that_is_not_checked_is_written_but_is_no_yes() {
    let source = format!("{TARGET}ds_read_b32 v1, v0\nv_mov_b32 v2, v1\ns_setpc_b64 s[4:5]\n");
    let (ran, text) = writing("fix", source.as_bytes());
    assert!(
        ran.status == 2 && ran.stderr.contains("-:4: ") && text.len() > source.len(),
        "{ran:?}"
    );
}

#[test]
fn source_is_of_one_code_object_and_assembles_with_no_flag() {
    let library = "tests/object/files/library.so";
    let ran = run(&["disassemble", "--source", library]);
    assert!(
        ran.status == 2 && ran.stdout.is_empty() && ran.stderr.contains("choose one with --target"),
        "{ran:?}"
    );
    assert_eq!(run(&["disassemble", "--source", library, "--target", "gfx803"]).status, 1);

    let ran =
        run(&["disassemble", "--source", "tests/object/files/plain.hipfb", "--target", "gfx90a"]);
    assert_eq!((ran.status, &*ran.stderr), (0, ""));
    let (_, file) = writing("assemble", ran.stdout.as_bytes());
    let original =
        run(&["disassemble", "--plain", "tests/object/files/plain.hipfb", "--target", "gfx90a"]);
    assert_eq!(run_on("disassemble --plain", &file).stdout, original.stdout);

    let ran = run_on("disassemble --source", format!("{TARGET}s_setpc_b64 s[4:5]\n").as_bytes());
    assert!(ran.status == 0 && ran.stderr.contains("an edit must not move this code"), "{ran:?}");
}

#[test]
fn a_refusal_is_said_once_and_with_what_to_do() {
    let cut = writing("fix", &sample("v5.hsaco")[..900]).0.stderr;
    assert_eq!(cut.lines().count(), 1, "{cut}");
    let library = writing("fix", &sample("library.so")).0.stderr;
    assert!(library.lines().count() == 1 && library.contains("disassemble --source"), "{library}");

    let kernel = ".p2align 8\nk: v_mov_b32 v9, 0\ns_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k\n\
        .amdhsa_next_free_vgpr 1\n.amdhsa_next_free_sgpr 1\n.end_amdhsa_kernel";
    let ran = writing("fix", format!("{TARGET}{kernel}").as_bytes()).0;
    assert!(ran.stderr.contains("declare .amdhsa_next_free_vgpr 10"), "{ran:?}");
}

#[test]
fn a_choice_of_code_object_names_the_targets() {
    let ran = run(&["disassemble", "--source", "tests/object/files/library.so"]);
    assert!(ran.stderr.contains("--target, from gfx11-generic, gfx90a:xnack-"), "{ran:?}");
}
