//! A code object becomes source that gives it again, and says where its code cannot be followed.

use amdgpu_target::assemble::{Assembler, Disassembly, DisassemblyError, Linking, ObstacleKind};
use llvm_oracle::{Rng, sample};

use crate::compare::differences;

fn disassemble(code_object: &[u8]) -> Result<String, DisassemblyError> {
    Ok(Disassembly::new(code_object)?.source())
}

pub fn assembled(source: &str, linking: Linking) -> Vec<u8> {
    let written = Assembler::new().read("k.s", source.as_bytes()).and_then(|it| it.write(linking));
    written.unwrap_or_else(|errors| panic!("{errors}\n{source}")).into_bytes()
}

/// A file with the kernel `k`, whose lines `|` may part, and then `rest`.
pub fn kernel(target: &str, code: &str, rest: &str) -> String {
    let split = if ["gfx90a", "gfx942", "gfx950"].iter().any(|it| target.starts_with(it)) {
        ".amdhsa_accum_offset 8"
    } else {
        ""
    };
    let whole = format!(
        ".amdgcn_target \"amdgcn-amd-amdhsa--{target}\"
        .globl k | .type k,@function | .p2align 8
        k: {code}
        .size k, .-k
        .rodata | .p2align 6
        .amdhsa_kernel k
            .amdhsa_user_sgpr_kernarg_segment_ptr 1 | .amdhsa_next_free_vgpr 8 | .amdhsa_next_free_sgpr 10 | {split}
        .end_amdhsa_kernel
        .text | {rest}\n"
    );
    whole.replace(" | ", "\n")
}

/// The source of what `source` assembles to, once it is seen to give the same file either way.
fn round_trip(source: &str) -> String {
    let [_, text] = [Linking::Relocatable, Linking::Linked].map(|linking| {
        let file = assembled(source, linking);
        let disassembly = Disassembly::new(&file).unwrap();
        let text = disassembly.source();
        assert_eq!(disassembly.obstacles(), [], "{text}");
        assert_eq!(differences(&assembled(&text, linking), &file), [""; 0], "{text}");
        let written = disassembly.into_program().unwrap().write(linking).unwrap();
        assert_eq!(differences(written.bytes(), &file), [""; 0], "{text}");
        text
    });
    text
}

#[test]
fn llvms_files_come_back_from_their_source() {
    for name in
        ["hand_written", "hidden", "launch", "matmul-4", "matmul-16", "no_metadata", "undefined"]
    {
        let file = sample(&format!("{name}.hsaco"));
        let text = disassemble(&file).unwrap();
        assert_eq!(differences(&assembled(&text, Linking::Linked), &file), [""; 0], "{name}");
        assert!(!text.contains("; No"), "{text}");
    }
    for name in ["relocatable.o", "lines.o"] {
        let (file, text) = (sample(name), disassemble(&sample(name)).unwrap());
        assert_eq!(differences(&assembled(&text, Linking::Relocatable), &file), [""; 0], "{name}");
    }
    assert!(
        Disassembly::new(&sample("lines.o")).unwrap().dropped().contains(&".debug_line".into())
    );
}

/// Code in which each kind of distance goes over `MARK`, and what follows the kernel.
pub const DISTANCES: [(&str, &str, &str); 11] = [
    ("gfx900", "1: s_cbranch_scc1 2f | MARK | s_cbranch_vccz 1b | 2: s_endpgm", ""),
    ("gfx942", "s_call_b64 s[4:5], 1f | s_endpgm | MARK | 1: s_setpc_b64 s[4:5]", ""),
    (
        "gfx1030",
        "s_getpc_b64 s[4:5] | 1: s_add_u32 s4, s4, (2f-1b)&0xffffffff | s_addc_u32 s5, s5, (2f-1b)>>32
        s_setpc_b64 s[4:5] | MARK | 2: s_endpgm",
        "",
    ),
    (
        "gfx942",
        "s_getpc_b64 s[4:5] | s_add_i32 s6, 2f, 4 | s_add_u32 s4, s4, s6 | s_addc_u32 s5, s5, 0
        s_branch 1f | 1: s_swappc_b64 s[8:9], s[4:5] | s_endpgm | MARK | 2: s_setpc_b64 s[8:9]",
        "",
    ),
    (
        "gfx942",
        "1: MARK | s_cbranch_execz 2f | s_getpc_b64 s[4:5] | s_add_i32 s6, 1b, 4 | s_abs_i32 s6, s6
        s_sub_u32 s4, s4, s6 | s_subb_u32 s5, s5, 0 | s_setpc_b64 s[4:5] | 2: s_endpgm",
        "",
    ),
    ("gfx1250", "s_add_pc_i64 2f-1f | 1: MARK | 2: s_endpgm", ""),
    (
        "gfx1201",
        "MARK | s_getpc_b64 s[4:5] | s_sext_i32_i16 s5, s5 | s_add_co_u32 s4, s4, table@rel32@lo+12
        s_add_co_ci_u32 s5, s5, table@rel32@hi+20 | s_load_b32 s6, s[4:5], 0 | s_endpgm",
        ".rodata | .type table,@object | table: .long 1, 2, 3 | .size table, 12",
    ),
    (
        "gfx1250",
        "s_get_pc_i64 s[4:5] | s_add_nc_u64 s[4:5], s[4:5], count@rel64+4 | MARK | s_load_b32 s6, s[4:5], 0 | s_endpgm",
        ".bss | .type count,@object | count: .zero 4 | .size count, 4",
    ),
    (
        "gfx900",
        "s_getpc_b64 s[4:5] | s_add_u32 s4, s4, f@rel32@lo+4 | s_addc_u32 s5, s5, f@rel32@hi+12
        v_writelane_b32 v1, s4, 0 | v_writelane_b32 v1, s5, 1 | s_branch 1f | s_nop 0
        1: v_readlane_b32 s6, v1, 0 | v_readlane_b32 s7, v1, 1
        s_swappc_b64 s[8:9], s[6:7] | MARK | s_endpgm",
        ".type f,@function | f: s_setpc_b64 s[8:9] | .size f, .-f",
    ),
    (
        "gfx900",
        "s_getpc_b64 s[4:5] | s_add_u32 s4, s4, f@gotpcrel32@lo+4 | s_addc_u32 s5, s5, f@gotpcrel32@hi+12
        s_load_dwordx2 s[4:5], s[4:5], 0 | s_waitcnt lgkmcnt(0) | s_swappc_b64 s[8:9], s[4:5] | MARK | s_endpgm",
        ".globl f | .type f,@function | f: s_setpc_b64 s[8:9] | .size f, .-f",
    ),
    ("gfx900", "s_endpgm | MARK | 1: s_endpgm", ".data | .globl other | pointers: .quad 1b, k, other+8, pointers+8"),
];

#[test]
fn an_edit_of_the_source_moves_every_kind_of_distance_as_an_edit_of_the_original_does() {
    for (target, code, rest) in DISTANCES {
        let with = |mark: &str| kernel(target, &code.replace("MARK", mark), rest);
        let text = round_trip(&with("s_sleep 7"));
        let longer = "s_sleep 7\n.fill 700, 4, 0xbf800000";
        let (edited, expected) =
            (text.replace("s_sleep 7", longer), assembled(&with(longer), Linking::Linked));
        assert_eq!(differences(&assembled(&edited, Linking::Linked), &expected), [""; 0], "{text}");
    }
}

#[test]
fn kernels_stay_aligned_and_padded_when_code_grows() {
    let with = |mark: &str| {
        let second = ".p2align 8 | .globl j | j: s_endpgm | .p2alignl 6, 0xbf9f0000 | .fill 48, 4, 0xbf9f0000
            .rodata | .amdhsa_kernel j | .amdhsa_next_free_vgpr 1 | .amdhsa_next_free_sgpr 1 | .end_amdhsa_kernel";
        kernel(
            "gfx1030",
            &format!("{mark} | s_endpgm"),
            &second.replace("j: ", &format!("j: {mark} | ")),
        )
    };
    // With 63 the first kernel ends just where the second starts.
    for (before, after) in [(1, 70), (63, 64), (70, 1)] {
        let mark = |count| "s_sleep 7\n".repeat(count);
        let text = round_trip(&with(&mark(before)))
            .replace(&mark(before).replace("s_", "\ts_"), &mark(after));
        let expected = assembled(&with(&mark(after)), Linking::Linked);
        assert_eq!(differences(&assembled(&text, Linking::Linked), &expected), [""; 0], "{text}");
    }
}

fn refusal(source: &str) -> String {
    let written =
        Assembler::new().read("k.s", source.as_bytes()).and_then(|it| it.write(Linking::Linked));
    written.expect_err(source).to_string()
}

#[test]
fn a_kernel_with_preloaded_arguments_keeps_its_second_entry() {
    let source = kernel("gfx942", "s_sleep 7 | s_branch 1f | .p2align 8 | 1: s_endpgm", "")
        .replace(
            ".amdhsa_next_free_vgpr",
            ".amdhsa_user_sgpr_kernarg_preload_length 2\n.amdhsa_next_free_vgpr",
        );
    let text = round_trip(&source);
    let grown = |text: &str, count| text.replace("s_sleep 7", &"s_sleep 7\n".repeat(count));
    let [ours, expected] = [&text, &source].map(|it| assembled(&grown(it, 60), Linking::Linked));
    assert_eq!(differences(&ours, &expected), [""; 0]);
    assert!(refusal(&grown(&text, 70)).contains("lies before this line"));
}

#[test]
fn a_distance_that_can_have_no_label_is_guarded() {
    let inline = "s_getpc_b64 s[4:5] | s_add_u32 s4, s4, 16 | s_addc_u32 s5, s5, 0 | s_setpc_b64 s[4:5] | s_sleep 7 | s_endpgm";
    let faulty = "s_cbranch_scc1 0x3f | s_sleep 7 | .fill 62, 4, 0xbf800000 | s_endpgm";
    for (target, code) in [("gfx900", inline), ("gfx1010", faulty)] {
        let text = round_trip(&kernel(target, code, ""));
        assert!(
            refusal(&text.replace("s_sleep 7", "s_sleep 7\ns_nop 0"))
                .contains("counts on this distance")
        );
    }
}

#[test]
fn what_has_no_exact_text_stays_exact() {
    // An unused source that is not 0, and a descriptor with a field that no directive sets.
    let odd = ".long 0xd72c0020, 0x02028207 | s_endpgm";
    let raw =
        ".p2align 8 | j: s_endpgm | .rodata | .globl j.kd | .type j.kd,@object | .size j.kd, 64
        j.kd: .zero 16 | .quad j-j.kd | .zero 24 | .long 0x100c00 | .zero 12";
    let text = round_trip(&kernel("gfx1100", odd, raw));
    assert!(
        text.contains("0x02028207 ; v_mul_lo_u32 v32, s7, v65") && text.contains(";   PRIORITY 3"),
        "{text}"
    );

    // Keys out of order, which YAML would sort.
    let note = ".section .note,\"a\",@note | .p2align 2 | .long 7, 7, 32 | .ascii \"AMDGPU\\0\\0\" | .byte 0x82, 0xa1, 'b', 1, 0xa1, 'a', 2, 0";
    assert!(round_trip(&kernel("gfx900", "s_endpgm", note)).contains("No YAML"));
}

#[test]
fn each_kernel_is_read_with_its_own_wave_size() {
    let wide = ".p2align 8 | .globl j | j: v_cmp_eq_u32 vcc, v0, v1 | s_endpgm | .rodata | .amdhsa_kernel j
        .amdhsa_wavefront_size32 0 | .amdhsa_next_free_vgpr 2 | .amdhsa_next_free_sgpr 1 | .end_amdhsa_kernel";
    let source = kernel("gfx1100", "v_cmp_eq_u32 vcc_lo, v0, v1 | s_endpgm", wide);
    let text = round_trip(&source.replacen(
        ".amdhsa_next_free_vgpr",
        ".amdhsa_wavefront_size32 1\n.amdhsa_next_free_vgpr",
        1,
    ));
    assert!(
        text.contains("\tv_cmp_eq_u32_e32 vcc_lo, v0")
            && text.contains("\tv_cmp_eq_u32_e32 vcc, v0"),
        "{text}"
    );
}

#[test]
fn names_and_strings_from_the_file_stay_text() {
    let code = r#"s_branch "v0" | "v0": s_branch "a; b" | "a; b": s_branch "vcc" | "vcc": "1f": "x /* y": s_endpgm"#;
    let rest = r#".rodata | .asciz "say \"it's\" \\ ; /* \n.end\n"
        .amdgpu_metadata
        {amdhsa.version: [1, 2], amdhsa.kernels: [], amdhsa.printf: ["1:1:4:%d; \"é\" /* \n.end_amdgpu_metadata\n", "y", "1.5", ""],
         other: [!str "true", !str "0x10", !str inf, !str .end_amdgpu_metadata, -3, 1.5, true, [], {}, [[a]], "a: b", "- c"]}
        .end_amdgpu_metadata"#;
    let text = round_trip(&kernel("gfx900", code, rest));
    assert!(
        text.contains("s_branch \"v0\"")
            && text.contains(".asciz \"say")
            && !text.contains("No YAML"),
        "{text}"
    );

    // A local name with a line end in it changes, and an exported one is refused.
    let file = assembled(
        &kernel("gfx900", "evil_name: s_endpgm", ".globl other_name | other_name:"),
        Linking::Relocatable,
    );
    let broken = |name: &[u8]| {
        let mut file = file.clone();
        let at = file.windows(name.len()).position(|it| it == name).unwrap();
        file[at + name.len() - 1] = b'\n';
        disassemble(&file)
    };
    assert!(broken(b"evil_").unwrap().contains("\nevil_name:"));
    assert!(broken(b"other_").unwrap_err().to_string().contains(r#"the symbol "other\nname""#));
}

/// Code that must not move, with the offset and the kind of its first obstacle.
pub const OBSTRUCTED: [(&str, u64, ObstacleKind); 11] = {
    use ObstacleKind::*;
    [
        ("s_getpc_b64 s[4:5] | s_add_u32 s4, s4, s2 | s_addc_u32 s5, s5, 0 | s_setpc_b64 s[4:5]", 4, AddressAsData),
        ("s_getpc_b64 s[4:5] | s_load_dword s6, s[4:5], 12 | s_endpgm | .long 1", 4, AddressAsData),
        ("s_getpc_b64 s[4:5] | s_mov_b64 s[6:7], s[4:5] | s_branch 1f | 1: v_mov_b32 v1, s6 | s_endpgm", 12, AddressAsData),
        ("s_getpc_b64 s[4:5] | 1: s_add_u32 s4, s4, 16 | s_addc_u32 s5, s5, 0 | s_cbranch_scc1 1b | s_endpgm", 4, AddressAsData),
        ("s_call_b64 s[4:5], 1f | s_nop 0 | s_endpgm | 1: s_add_u32 s4, s4, 4 | s_setpc_b64 s[4:5]", 12, AddressAsData),
        ("s_load_dwordx2 s[4:5], s[0:1], 0 | s_waitcnt lgkmcnt(0) | s_setpc_b64 s[4:5]", 12, ComputedJump),
        // A table of offsets.
        (
            "s_getpc_b64 s[4:5] | s_add_u32 s4, s4, k.kd@rel32@lo+4 | s_addc_u32 s5, s5, k.kd@rel32@hi+12 | s_load_dword s6, s[4:5], 0
            s_waitcnt lgkmcnt(0) | s_add_u32 s4, s4, s6 | s_addc_u32 s5, s5, 0 | s_setpc_b64 s[4:5]",
            40,
            ComputedJump,
        ),
        ("s_endpgm | .long 0xffffffff", 4, UnknownWord),
        ("s_branch 1 | s_mov_b32 s2, 0xbf810000 | s_endpgm", 0, StrayTarget),
        ("s_branch 2000 | s_endpgm", 0, StrayTarget),
        ("s_getpc_b64 s[4:5] | s_add_u32 s4, s4, 0x7000000 | s_addc_u32 s5, s5, 0 | s_endpgm", 4, StrayTarget),
    ]
};

#[test]
fn code_that_cannot_be_followed_is_given_as_source_but_may_not_move() {
    for (code, offset, kind) in OBSTRUCTED {
        let file =
            assembled(&kernel("gfx900", &format!("s_sleep 7 | {code}"), ""), Linking::Linked);
        let entry = amdgpu_target::object::CodeObject::parse(&file)
            .unwrap()
            .kernel("k")
            .unwrap()
            .unwrap()
            .entry_address();
        let disassembly = Disassembly::new(&file).unwrap();
        let (first, text) = (disassembly.obstacles().first().expect(code), disassembly.source());
        assert_eq!(
            (&*first.within, first.address - entry - 4, first.kind),
            ("k", offset, kind),
            "{code}"
        );

        assert!(text.contains("; Not followed: "), "{text}");
        assert_eq!(differences(&assembled(&text, Linking::Linked), &file), [""; 0], "{text}");
        assert!(refusal(&text.replace("s_sleep 7", "")).contains("counts on this distance"));
        assert!(matches!(disassembly.into_program(), Err(DisassemblyError::Obstacles(_))));
    }
}

#[test]
fn what_source_could_not_say_again_is_refused() {
    let rest = ".amdgpu_lds shared, 0x1234, 0x800 | .section .dynstx,\"a\" | .byte 1
        .bss | .zero 0x123456 | .data | .globl sized | sized: .size sized, 0x654321";
    let word = |number: u64| number.to_le_bytes().to_vec();
    for (linking, from, to, says) in [
        (Linking::Relocatable, word(0x1234), word(1 << 20), "\"shared\""),
        (Linking::Relocatable, [0x800, 0x1234].map(word).concat(), word(0x900), "\"shared\""),
        (Linking::Relocatable, word(0x654321), word(1 << 63), "\"sized\""),
        (Linking::Relocatable, word(0x123456), word(1 << 50), "\".bss\""),
        // Its size and, after two fields, its alignment.
        (
            Linking::Linked,
            [0x123456, 0, 1].map(word).concat(),
            [8, 0, 1 << 20].map(word).concat(),
            "\".bss\"",
        ),
        // In one of its two tables.
        (Linking::Linked, word(0x654321), word(8), "sizes for \"sized\""),
        // The flags of gfx900, as gfx803 with xnack off.
        (Linking::Linked, vec![0x2c, 1, 0, 0], vec![0x2a, 2], "flags 0x22a"),
        (Linking::Linked, b".dynstx".into(), b".dynstr".into(), "\".dynstr\""),
    ] {
        let mut file = assembled(&kernel("gfx900", "s_endpgm", rest), linking);
        let at = file.windows(from.len()).position(|it| it == from).unwrap();
        file[at..][..to.len()].copy_from_slice(&to);
        let error = disassemble(&file).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
}

#[test]
fn nothing_of_a_relocatable_file_is_lost_without_a_word() {
    let source = kernel("gfx900", "s_endpgm", ".section .got,\"aw\" | .long 0xabcd");
    let mut file = assembled(&source, Linking::Relocatable);
    assert!(disassemble(&file).unwrap().contains("0x0000abcd"));

    // The `sh_info` of the row for relocations, which is of type 4.
    let table = u64::from_le_bytes(file[40..48].try_into().unwrap()) as usize;
    file[table..].chunks_mut(64).find(|row| row[4] == 4).unwrap()[44] = 99;
    assert!(disassemble(&file).unwrap_err().to_string().contains("relocations for no section"));
}

#[test]
fn what_follows_the_metadata_does_not_come_to_hide_it() {
    let with = |last: u32| {
        let note =
            ".section .note,\"a\",@note | .p2align 2 | .long 7, 1, 32 | .ascii \"AMDGPU\\0\\0\"";
        let rest = format!("{note} | .long 0x80, {last}");
        disassemble(&assembled(&kernel("gfx900", "s_endpgm", &rest), Linking::Linked))
    };
    assert!(with(0).unwrap().contains("@note\n\t.long 0x00000007, 0x00000001, 0x00000020"));
    assert_eq!(with(0).unwrap().matches("@note").count(), 1);
    assert!(with(5).unwrap_err().to_string().contains("a note that is cut short"));
}

#[test]
fn a_damaged_file_is_refused_or_read_with_no_panic() {
    let (mut random, mut read) = (Rng::with_seed(26), 0);
    let made =
        DISTANCES.map(|(target, code, rest)| kernel(target, &code.replace("MARK", ""), rest));
    for source in made.iter().skip(5) {
        for file in
            [Linking::Linked, Linking::Relocatable].map(|linking| assembled(source, linking))
        {
            for _ in 0..60 {
                let mut file = file.clone();
                for _ in 0..3 {
                    let at = random.usize(..file.len());
                    file[at] = [0, 1, 0xff, random.u8(..)][random.usize(..4)];
                }
                read += usize::from(disassemble(&file).is_ok());
                _ = amdgpu_target::assemble::fix(&file);
            }
        }
    }
    assert!((200..700).contains(&read), "{read}");
}
