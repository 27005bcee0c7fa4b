//! `assemble`, and assembly as the input of the other subcommands.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{Run, program, run_with_input};

const SCALE: &str = include_str!("../../examples/scale.s");

/// The example, whose multiplications no longer wait for their loads.
fn faulty() -> String {
    SCALE.replace("s_waitcnt vmcnt(ITEMS - 1)", "s_nop 0")
}

fn line_of(text: &str) -> usize {
    SCALE.lines().position(|line| line.contains(text)).unwrap() + 1
}

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn run_in(folder: &TempDir, line: &str) -> Run {
    llvm_oracle::run(program().current_dir(folder).args(line.split(' ')), b"").into()
}

#[test]
fn every_subcommand_reads_assembly_as_the_code_object_that_it_gives() {
    let folder = folder(&[("k.s", SCALE)]);
    assert_eq!(run_in(&folder, "assemble k.s -o k.hsaco").status, 0);
    for command in [
        "verify",
        "inspect --kernels",
        "scan",
        "disassemble --plain",
        "select gfx942",
        "supports",
        "diff k.hsaco",
    ] {
        let [source, binary] =
            ["k.s", "k.hsaco"].map(|it| run_in(&folder, &format!("{command} {it}")));
        assert_eq!((source.status, &source.stderr), (0, &binary.stderr), "{command}");
        assert_eq!(source.stdout.replace("k.s", "k.hsaco"), binary.stdout, "{command}");
    }
    assert_eq!(run_with_input(&["verify", "-"], faulty().as_bytes()).status, 1);
}

#[test]
fn a_finding_names_the_lines_of_the_source() {
    let verified = run_in(&folder(&[("k.s", &faulty())]), "verify --json k.s");
    let first = &verified.records()[0];
    assert_eq!(verified.status, 1);
    assert_eq!(first["source"], format!("k.s:{}", line_of("v_mul_f32")));
    assert_eq!(first["cause_source"], format!("k.s:{}", line_of("global_load_dword")));
}

#[test]
fn in_a_folder_only_verify_reads_assembly_and_only_that_for_an_amd_gpu() {
    let mention = "The line\n.amdgcn_target \"x\"\nnames the GPU.";
    let others = [("x86.s", "mov %rax, %rbx"), ("empty.s", ""), ("notes.md", mention)];
    let folder = folder(&[&[("k.amdgcn", SCALE)], &others[..]].concat());
    assert_eq!(run_in(&folder, "assemble k.amdgcn -o k.hsaco").status, 0);
    assert_eq!(run_in(&folder, "verify .").status, 0);
    assert_eq!(run_in(&folder, "inspect --kernels --json .").records().len(), 1);
    assert_eq!(run_in(&folder, "diff k.hsaco .").status, 0);

    fs::write(folder.path().join("other.s"), faulty()).unwrap();
    assert_eq!(run_in(&folder, "verify .").status, 1);
    fs::write(folder.path().join("other.s"), SCALE.replace("s_endpgm", "s_end")).unwrap();
    let broken = run_in(&folder, "verify .");
    assert_eq!(broken.status, 2);
    assert!(broken.stderr.contains(&format!("other.s:{}:5", line_of("s_endpgm"))), "{broken:?}");
    assert_eq!(run_in(&folder, "inspect .").status, 0);
}

/// The status of `verify` on a folder with a sound kernel and these files.
fn status_beside_a_sound_kernel(files: &[(&str, &str)]) -> i32 {
    run_in(&folder(&[&[("sound.s", SCALE)], files].concat()), "verify .").status
}

#[test]
fn verify_finds_assembly_however_it_is_named_or_saved() {
    for name in ["k.S", "K.ASM", "k.AmdGcn", "k.gcn", "kernel", "k.txt"] {
        assert_eq!(status_beside_a_sound_kernel(&[(name, &faulty())]), 1, "{name}");
    }
    let licensed = format!("/* {} */\nTILE = 4\n{}", "licence\n".repeat(100), faulty());
    assert_eq!(status_beside_a_sound_kernel(&[("k.isa", &licensed)]), 1);
    let wide = String::from_iter(faulty().chars().flat_map(|it| [it, '\0']));
    assert_eq!(status_beside_a_sound_kernel(&[("k.s", &wide)]), 2);
}

#[test]
fn verify_passes_over_a_program_that_only_holds_assembly() {
    let comment = "// licence\n".repeat(100);
    let files = [
        ("jit.py", format!("# A kernel.\nSOURCE = \"\"\"\n{}\"\"\"", faulty())),
        ("jit.cpp", format!("{comment}#include <string>\nauto source = R\"(\n{})\";", faulty())),
    ];
    assert_eq!(status_beside_a_sound_kernel(&files.each_ref().map(|it| (it.0, &*it.1))), 0);
}

#[test]
fn verify_finds_assembly_whose_target_is_in_an_included_file() {
    let target = SCALE.lines().find(|line| line.contains(".amdgcn_target")).unwrap();
    let rest = faulty().replace(target, ".include \"target.inc\"");
    assert_eq!(status_beside_a_sound_kernel(&[("k.s", &rest), ("target.inc", target)]), 1);
    assert_eq!(status_beside_a_sound_kernel(&[("k.s", &rest), ("target.inc", "")]), 2);
}

/// `source` without its `.amdgcn_target`.
fn untargeted(source: &str) -> String {
    source.replace(".amdgcn_target", "; .amdgcn_target")
}

#[test]
fn assembly_with_no_target_in_a_folder_is_checked_or_is_no_yes() {
    let whole = untargeted(&faulty());
    let bare = "k: DS_READ_B32 v1, v0\nv_mov_b32 v2, v1";
    let wrapper = ".include \"body.inc\"";
    for files in [
        &[("k.s", &*whole)][..],
        &[("k.gcn", &whole)],
        &[("deep/k.ASM", bare)],
        &[("k.s", wrapper), ("body.inc", &whole)],
    ] {
        let folder = folder(&[&[("sound.s", SCALE)], files].concat());
        let ran = run_in(&folder, "verify .");
        assert!(ran.status == 2 && ran.stderr.contains("with --target"), "{ran:?}");
        assert_eq!(run_in(&folder, "verify --write-baseline accepted .").status, 2);
        assert!(!folder.path().join("accepted").exists());
        assert_eq!(run_in(&folder, "verify --target gfx942 .").status, 1, "{files:?}");
    }
    let wide = String::from_iter(whole.chars().flat_map(|it| [it, '\0']));
    assert_eq!(status_beside_a_sound_kernel(&[("k.s", &wide)]), 2);
    // What is missing may be a kernel.
    assert_eq!(status_beside_a_sound_kernel(&[("k.s", wrapper)]), 2);
}

#[test]
fn assembly_for_a_cpu_is_passed_over() {
    let arm = ".include \"common.s\"\ns_box: v_sum x0, x1 // like v_add_f32\n.ascii \"s_endpgm\"";
    let files = [("arm.S", arm), ("common.s", ".include \"common.s\"\nadd x0, x0, 1")];
    assert_eq!(status_beside_a_sound_kernel(&files), 0);
}

#[test]
fn an_included_file_is_checked_as_a_part_and_not_by_itself() {
    let wait = "s_waitcnt vmcnt(ITEMS - 1)";
    let main = SCALE.replace(wait, ".include \"parts/outer.s\"");
    let with = |inner| {
        let outer = ("parts/outer.s", ".include \"inner.s\"");
        status_beside_a_sound_kernel(&[("z.s", &main), outer, ("parts/inner.s", inner)])
    };
    assert_eq!((with(wait), with("s_nop 0")), (0, 1));
    let circle = [("a.s", ".include \"b.s\"\ns_nop 0"), ("b.s", ".include \"a.s\"")];
    assert_eq!(status_beside_a_sound_kernel(&circle), 2);
}

#[test]
fn an_empty_source_is_called_empty() {
    let folder = folder(&[("k.s", "")]);
    for line in ["verify k.s", "inspect k.s", "disassemble k.s --target gfx90a"] {
        let refused = run_in(&folder, line);
        assert!(refused.status == 2 && refused.stderr.contains("the file is empty"), "{refused:?}");
    }
}

#[test]
fn errors_give_status_1_and_leave_the_old_file() {
    let folder = folder(&[("k.s", ".long 1/0\n  .nonsense"), ("k.hsaco", "old")]);
    let refused = run_in(&folder, "assemble k.s --target gfx90a -o k.hsaco --json");
    let places =
        refused.records().into_iter().map(|it| json!([it["file"], it["line"], it["column"]]));
    assert_eq!(Vec::from_iter(places), [json!(["k.s", 2, 3]), json!(["k.s", 1, 7])]);
    assert_eq!(refused.status, 1);
    assert_eq!(fs::read(folder.path().join("k.hsaco")).unwrap(), b"old");
    assert_eq!(run_in(&folder, "assemble none.s -o k.hsaco").status, 2);
}

#[test]
fn flags_give_what_the_file_leaves_unsaid() {
    let bare = SCALE.replace(".amdgcn_target", ".include \"size.inc\" ;").replace("ITEMS = 4", "");
    let bare = bare.replace("WORKGROUP = 64", "");
    let folder = folder(&[("k.s", SCALE), ("a/bare.s", &bare), ("b/size.inc", "WORKGROUP = 64")]);
    let flags = "a/bare.s --target gfx942 -I b -D ITEMS=0x4";
    for line in
        ["assemble k.s -o k", &format!("assemble {flags} -o bare"), &format!("verify {flags}")]
    {
        assert_eq!(run_in(&folder, line).status, 0, "{line}");
    }
    assert_eq!(run_in(&folder, "diff k bare --json").stdout, "");

    assert_eq!(run_in(&folder, "assemble k.s -c --code-object-version 5 -o k.o").status, 0);
    let object = fs::read(folder.path().join("k.o")).unwrap();
    // ELFABIVERSION_AMDGPU_HSA_V5 and ET_REL.
    assert_eq!((object[8], object[16]), (3, 1));
}

#[test]
fn an_include_reaches_only_the_files_own_folder_and_those_given() {
    let folder = folder(&[
        ("own/sub/a.inc", ".include \"b.inc\""),
        ("own/sub/b.inc", ""),
        ("other/c.inc", ""),
    ]);
    let outside = folder.path().join("other/c.inc");
    #[cfg(unix)]
    std::os::unix::fs::symlink(&outside, folder.path().join("own/link.inc")).unwrap();
    let status = |directive: &str, name: &str, flags: &str| {
        fs::write(folder.path().join("own/k.s"), format!("{directive} \"{name}\"")).unwrap();
        run_in(&folder, &format!("assemble own/k.s --target gfx90a -o k.hsaco{flags}")).status
    };
    assert_eq!(status(".include", "sub/a.inc", ""), 0);
    assert_eq!(status(".include", "sub", ""), 1);
    for name in ["../other/c.inc", "other/c.inc", "link.inc", outside.to_str().unwrap()] {
        assert_eq!([".include", ".incbin"].map(|it| status(it, name, "")), [1, 1], "{name}");
    }
    assert_eq!(status(".include", "../other/c.inc", " -I other"), 0);
}
