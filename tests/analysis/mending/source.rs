//! Source keeps its text, and a cure goes where it holds for every use.

use amdgpu_target::Answer;
use amdgpu_target::analysis::{Check, Rule};
use amdgpu_target::assemble::{
    Assembler, FixError, Fixed, Included, Includes, Leftover, LeftoverReason,
};

use crate::subtarget;

struct Files;

impl Includes for Files {
    fn read(&self, name: &str, _: &str) -> Result<Included, String> {
        assert_eq!(name, "library.s");
        Ok(Included { name: name.into(), bytes: LIBRARY.into() })
    }
}

const LIBRARY: &str = "\
.macro sum to, from
  v_mov_b32 \\to, 0
  v_add_f32 \\to, \\to, \\from
.endm
.macro fetch
  ds_read_b32 v1, v0
  v_mov_b32 v2, v1
.endm
";

fn fix(target: &str, source: &[u8]) -> Fixed {
    let assembler = Assembler::new().with_target(&subtarget(target));
    let fixed = assembler.fix_with("main.s", source, &Files).unwrap();
    let verified = assembler.read_with("main.s", &fixed.bytes, &Files).unwrap().program().verify();
    assert_eq!(fixed.answer(), verified.unwrap().answer());
    assert_eq!(assembler.fix_with("main.s", &fixed.bytes, &Files).unwrap().bytes, fixed.bytes);
    fixed
}

/// The lines of `marked` that start with `+` must be added to the others.
fn gets(target: &str, marked: &str) -> Fixed {
    let before = String::from_iter(marked.split_inclusive('\n').filter(|it| !it.starts_with('+')));
    let fixed = fix(target, before.as_bytes());
    let after = String::from_iter(
        marked.split_inclusive('\n').map(|it| it.strip_prefix('+').unwrap_or(it)),
    );
    assert_eq!(str::from_utf8(&fixed.bytes).unwrap(), after);
    fixed
}

/// The errors for which `source` is refused.
fn remaining(target: &str, source: &str) -> Vec<Leftover> {
    let assembler = Assembler::new().with_target(&subtarget(target));
    match assembler.fix_with("main.s", source.as_bytes(), &Files) {
        Err(FixError::Remaining(left)) => left,
        other => panic!("{source}: {other:?}"),
    }
}

fn left_in_program(target: &str, source: &str) -> Vec<Leftover> {
    let assembler = Assembler::new().with_target(&subtarget(target));
    assembler.read("k.s", source.as_bytes()).unwrap().into_program().fix().unwrap().left
}

fn reasons(left: &[Leftover]) -> Vec<LeftoverReason> {
    left.iter().map(|it| it.reason).collect()
}

#[test]
fn comments_line_ends_and_bytes_that_are_not_utf8_are_kept() {
    for end in ["\n", "\r\n", "\r"] {
        let file = |wait: &[&[u8]]| {
            let start: &[&[u8]] = &[
                b"\xef\xbb\xbf\tds_read_b32 v1, v0 ; caf\xe9",
                b"",
                b"/* one",
                b"two */",
                b" // \xc3\xa9",
            ];
            let rest: &[&[u8]] = &[b" \t V_MOV_B32  v2,v1\t// use", b"s_endpgm"];
            [start, wait, rest].concat().join(end.as_bytes())
        };
        assert_eq!(fix("gfx1030", &file(&[])).bytes, file(&[b" \t s_waitcnt lgkmcnt(0)"]));
    }
}

#[test]
fn a_cure_comes_between_a_statement_and_the_label_or_comment_on_its_line() {
    let around = |middle: &str| {
        format!("  ds_read_b32 v1, v0\n  s_cbranch_scc1 a\n{middle} ; use\n  s_endpgm\n")
    };
    for (before, after) in [
        ("a: b : v_mov_b32 v2, v1", "a: b :\n  s_waitcnt lgkmcnt(0)\n  v_mov_b32 v2, v1"),
        (
            "a:\n/* x\ny */ v_mov_b32 v2, v1",
            "a:\n/* x\ny */\n  s_waitcnt lgkmcnt(0)\n  v_mov_b32 v2, v1",
        ),
    ] {
        assert_eq!(
            String::from_utf8(fix("gfx1030", around(before).as_bytes()).bytes).unwrap(),
            around(after)
        );
    }
}

#[test]
fn a_wait_that_is_too_loose_gets_a_line_after_it() {
    gets(
        "gfx1030",
        "N = 1\nds_read_b32 v1, v0\ns_waitcnt lgkmcnt(N)\n+s_waitcnt lgkmcnt(0)\nv_mov_b32 v2, v1\ns_endpgm",
    );
}

#[test]
fn a_fault_within_a_macro_gets_the_strictest_cure_of_any_use() {
    let fixed = gets(
        "gfx1030",
        "\
.macro both first
  ds_read_b32 v1, v0
  ds_read_b32 v2, v0
+  s_waitcnt lgkmcnt(0)
  v_mov_b32 v3, \\first
.endm
  both v1
  both v2
  both v0
  s_endpgm
",
    );
    assert_eq!((fixed.changes.len(), fixed.answer()), (1, Answer::Yes));
}

#[test]
fn a_fault_from_outside_a_macro_is_cured_before_that_use_alone() {
    for library in [LIBRARY, ".include \"library.s\"\n"] {
        let code = "\
  ds_read_b32 v1, v0
  ds_read_b32 v2, v0
  sum v4, v0
+s_waitcnt lgkmcnt(1)
sum v4, v1
+  s_waitcnt lgkmcnt(0)
  sum v4, v2
  s_endpgm
";
        assert!(gets("gfx1030", &format!("{library}{code}")).answer().is_yes());
    }
}

#[test]
fn a_repeated_block_gets_a_cure_inside_only_if_later_turns_need_it() {
    gets(
        "gfx1030",
        "ds_read_b32 v1, v0\n+s_waitcnt lgkmcnt(0)\n.rept 3\n v_add_f32 v2, v2, v1\n.endr\ns_endpgm\n",
    );
    gets(
        "gfx1030",
        ".irp n, 1, 2\n ds_read_b32 v\\n, v0\n+ s_waitcnt lgkmcnt(0)\n v_mov_b32 v4, v\\n\n.endr\ns_endpgm\n",
    );
    gets("gfx900", ".rept 3\n+ s_nop 1\n v_mov_b32 v1, v1 row_shr:1\n.endr\ns_endpgm\n");
}

#[test]
fn a_cure_for_one_use_of_a_macro_shortens_the_clause_around_another() {
    let file = |count, wait| {
        format!(
            "\
.macro chase
  global_load_dword v1, v0, s[0:1]
{wait}  global_load_dword v2, v[FROM], s[0:1]
.endm
  FROM = 1
  chase
  FROM = 0
  s_clause {count} ; all
  global_load_dword v5, v0, s[0:1]
  chase
  s_endpgm
"
        )
    };
    let text = fix("gfx1030", file("2", "").as_bytes()).bytes;
    assert_eq!(String::from_utf8(text).unwrap(), file("0x1", "  s_waitcnt vmcnt(0)\n"));
}

#[test]
fn what_has_no_place_is_reported_with_its_reason_and_the_rest_is_cured() {
    let rest = "ds_read_b32 v8, v0\nv_mov_b32 v9, v8\ns_endpgm\n";
    for (code, reason) in [
        (".include \"library.s\"\nfetch\n", LeftoverReason::Included),
        // `ds_read_b32 v1, v0` and `v_mov_b32 v2, v1`
        (".long 0xd8d80000, 0x01000000, 0x7e040301\n", LeftoverReason::InsideData),
        // `s_cbranch_scc1 3`
        (".long 0xbf850003\nds_read_b32 v1, v0\nv_mov_b32 v2, v1\n", LeftoverReason::Distance),
        (
            "s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, 20\ns_addc_u32 s1, s1, 0\nds_read_b32 v1, v0\nv_mov_b32 v2, v1\n",
            LeftoverReason::Distance,
        ),
    ] {
        assert_eq!(reasons(&remaining("gfx1030", &format!("{code}{rest}"))), [reason], "{code}");
    }
}

#[test]
fn code_whose_length_a_condition_or_a_computed_jump_counts_on_is_not_lengthened() {
    let fault = "ds_read_b32 v1, v0\nv_mov_b32 v2, v1\n";
    let condition = format!("a:\n{fault}.if . - a == 12\nv_mov_b32 v3, 0\n.endif\ns_endpgm\n");
    assert_eq!(reasons(&remaining("gfx1030", &condition)), [LeftoverReason::Distance]);
    let jump = format!("s_getpc_b64 s[0:1]\n{fault}s_add_u32 s0, s0, s2\ns_setpc_b64 s[0:1]\n");
    assert_eq!(reasons(&remaining("gfx1030", &jump)), [LeftoverReason::Distance]);
    assert_eq!(
        reasons(&left_in_program("gfx1030", &jump)),
        [LeftoverReason::Distance, LeftoverReason::Unchecked]
    );
}

#[test]
fn a_branch_by_a_number_to_the_very_first_instruction_runs_its_cure() {
    let code = "v_mov_b32 v3, v1\nds_read_b32 v1, v0\ns_cbranch_scc1 -4\ns_endpgm\n";
    let expected = format!("s_waitcnt lgkmcnt(0)\n{}", code.replace("-4", "65531"));
    assert_eq!(fix("gfx1030", code.as_bytes()).bytes, expected.as_bytes());
}

#[test]
fn a_jump_back_by_a_plain_number_never_passes_the_cure_of_its_target() {
    let code = "ds_read_b32 v1, v0\nv_mov_b32 v2, v1\ns_getpc_b64 s[0:1]\ns_sub_u32 s0, s0, 8\ns_subb_u32 s1, s1, 0\ns_setpc_b64 s[0:1]\n";
    assert_eq!(reasons(&remaining("gfx1030", code)), [LeftoverReason::Distance]);
    assert_eq!(reasons(&left_in_program("gfx1030", code)), [LeftoverReason::Distance]);
}

#[test]
fn the_entry_for_preloaded_arguments_stays_256_bytes_in() {
    let file = |wait, padding| {
        format!(
            "\
.p2align 8
k:
  s_load_dword s2, s[0:1], 0
  s_nop 0
{wait}  s_mov_b32 s3, s2
  s_branch main
  {padding}
main:
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 8
  .amdhsa_accum_offset 4
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_user_sgpr_kernarg_preload_length 1
.end_amdhsa_kernel
"
        )
    };
    assert!(gets("gfx942", &file("+  s_waitcnt lgkmcnt(0)\n", ".p2align 8")).answer().is_yes());
    assert_eq!(
        reasons(&remaining("gfx942", &file("", ".fill 59, 4, 0xbf800000"))),
        [LeftoverReason::Distance]
    );
}

#[test]
fn what_no_instruction_cures_and_what_is_not_checked_is_never_a_yes() {
    let checks = |left: &[Leftover]| {
        Vec::from_iter(left.iter().map(|it| it.finding.as_ref().unwrap().check))
    };
    let left = remaining(
        "gfx1010",
        "flat_load_dword v2, v[0:1] offset:0\n.long 0xdc300004, 0x037d0000\ns_endpgm\n",
    );
    assert_eq!(
        (checks(&left), reasons(&left)),
        (vec![Check::FlatOffset], vec![LeftoverReason::NoCure])
    );

    let fixed = gets("gfx1030", "s_setpc_b64 s[0:1]\nds_read_b32 v1, v0\nv_mov_b32 v2, v1\n");
    assert!(checks(&fixed.unchecked).iter().all(|it| it.rule() == Rule::Unchecked));
    assert!(matches!(fixed.answer(), Answer::NotKnown(_)));
    assert!(matches!(gets("gfx1030", "; nothing\n").answer(), Answer::NotKnown(_)));
}

#[test]
fn a_function_that_is_called_waits_for_its_caller_though_it_never_returns() {
    let file = |wait, target| {
        format!(
            "\
.type k, @function
k:
  ds_read_b32 v1, v0
  s_call_b64 s[30:31], {target}
.type f, @function
f:
{wait}  v_mov_b32 v2, v1
inner:
  s_endpgm
"
        )
    };
    gets("gfx1030", &file("+  s_waitcnt vmcnt(0) expcnt(0) lgkmcnt(0)\n", "f"));
    let midway = Assembler::new()
        .with_target(&subtarget("gfx1030"))
        .fix("k.s", file("", "inner").as_bytes());
    assert_eq!(reasons(&midway.unwrap().unchecked), [LeftoverReason::Call]);
}

#[test]
fn a_kernel_is_held_to_its_metadata_whatever_its_code_is_called() {
    // `other` is the first function's symbol at the entry, so the code has that name.
    for alias in ["", ".type other, @function\nother:\n"] {
        let source = format!(
            "\
.p2align 8
{alias}.type k, @function
k:
  s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 8
  .amdhsa_kernarg_size 256
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {{.name: k, .symbol: k.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8, .wavefront_size: 64,
     .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .sgpr_count: 8, .vgpr_count: 1,
     .max_flat_workgroup_size: 64}}
.end_amdgpu_metadata
"
        );
        let left = remaining("gfx900", &source);
        assert_eq!(left[0].finding.as_ref().unwrap().check, Check::ArgumentSize, "{alias}");

        let assembler = Assembler::new().with_target(&subtarget("gfx900"));
        let verified =
            assembler.read("k.s", source.as_bytes()).unwrap().program().verify().unwrap();
        assert_eq!(Vec::from_iter(verified.findings().map(|it| it.0.check)), [Check::ArgumentSize]);
    }
}
