//! `fix` and the editor give the code object that the same change to its source does.

use amdgpu_target::analysis::ControlFlow;
use amdgpu_target::assemble::{
    DisassemblyError, EditError, Edited, Editor, FixError, FreeRegisters, Item, Linking, fix,
};
use amdgpu_target::isa::Disassembler;
use amdgpu_target::object::{CodeObject, Kernel};
use amdgpu_target::summary::LinkedVerifier;
use llvm_oracle::sample;

use crate::compare::differences;
use crate::lift::{DISTANCES, OBSTRUCTED, assembled, kernel};

fn linked(target: &str, code: &str, rest: &str) -> Vec<u8> {
    assembled(&kernel(target, code, rest), Linking::Linked)
}

fn first_kernel(file: &[u8]) -> Kernel<'_> {
    CodeObject::parse(file).unwrap().kernels().next().unwrap().unwrap()
}

/// The address and the text of each instruction of the file.
fn listing(file: &[u8]) -> Vec<(u64, String)> {
    let mut all = Vec::new();
    for function in CodeObject::parse(file).unwrap().functions().unwrap() {
        let disassembler = Disassembler::new(&function.subtarget().unwrap()).unwrap();
        let steps = disassembler
            .instructions(function.code.bytes, function.code.address)
            .map(Result::unwrap);
        all.extend(steps.map(|it| (it.address(), it.to_string())));
    }
    all
}

fn address_of(file: &[u8], start: &str) -> u64 {
    listing(file).into_iter().find(|it| it.1.starts_with(start)).expect(start).0
}

/// How many errors `verify` finds.
pub fn errors(file: &[u8]) -> usize {
    let functions = CodeObject::parse(file).unwrap().functions().unwrap();
    let linked = LinkedVerifier::new(&functions);
    functions.iter().map(|it| linked.verify(it, it.verifier()).unwrap().errors().count()).sum()
}

/// Puts `lines` before the first `s_sleep`.
fn inserted(file: &[u8], lines: &[&str]) -> Result<Edited, FixError> {
    let (mut editor, address) = (Editor::new(file).unwrap(), address_of(file, "s_sleep"));
    let encoder = editor.encoder_at(address).unwrap();
    editor.insert(address, lines.iter().map(|line| encoder.parse(line).unwrap())).unwrap();
    editor.finish()
}

#[test]
fn fix_keeps_every_kind_of_distance() {
    // The cures that gfx12 needs around `s_getpc_b64` would be the subject there.
    for (target, code, rest) in DISTANCES.into_iter().filter(|it| it.0 != "gfx1201") {
        let wait = if target == "gfx1250" { "s_wait_dscnt 0" } else { "s_waitcnt lgkmcnt(0)" };
        let rest = format!("{rest} | .text | .p2align 8 | .type last,@function | last: s_endpgm");
        let with = |wait| {
            let code = format!(
                "s_cmp_eq_u32 0, 0 | s_mov_b64 vcc, 0 | ds_read_b32 v1, v0 | {wait} | v_mov_b32 v2, v1 | {}",
                code.replace("MARK", "s_sleep 7")
            );
            kernel(target, &code, &rest)
        };
        for linking in [Linking::Linked, Linking::Relocatable] {
            let expected = assembled(
                str::from_utf8(&fix(with(wait).as_bytes()).unwrap().bytes).unwrap(),
                linking,
            );
            let fixed = fix(&assembled(&with(""), linking)).unwrap();
            assert_eq!(differences(&fixed.bytes, &expected), [""; 0], "{code}");
            assert_eq!(fix(&fixed.bytes).unwrap().bytes, fixed.bytes, "{code}");
        }
    }
}

#[test]
fn sections_of_data_stay_as_far_apart_when_code_grows() {
    let data = ".data | .globl first | first: .long 1, 2, 3 | .bss | .p2align 6 | .globl second | second: .zero 4";
    let gap = |file: &[u8]| {
        let elf = elf::ElfBytes::<elf::endian::LittleEndian>::minimal_parse(file).unwrap();
        let (symbols, names) = elf.dynamic_symbol_table().unwrap().unwrap();
        let address = |name| {
            symbols
                .iter()
                .find(|it| names.get(it.st_name as usize).unwrap() == name)
                .unwrap()
                .st_value
        };
        address("second") - address("first")
    };
    let file = linked("gfx900", "s_sleep 7 | s_endpgm", data);
    let longer = linked("gfx900", "s_nop 0 | s_nop 0 | s_sleep 7 | s_endpgm", data);
    assert_ne!(gap(&longer), gap(&file));
    assert_eq!(gap(&inserted(&file, &["s_nop 0"; 2]).unwrap().fixed.bytes), gap(&file));
}

#[test]
fn filling_of_two_kinds_is_not_taken_for_code() {
    let rest = ".fill 2, 4, 0xbf9f0000 | .p2align 8 | .type f,@function | f: s_endpgm | .size f, 4";
    assert!(fix(&linked("gfx1030", "s_endpgm", rest)).unwrap().answer().is_yes());
}

#[test]
fn a_change_names_the_addresses_and_lines_of_the_input() {
    let file = sample("lines.o");
    let fixed = fix(&file).unwrap();
    let [change] = &fixed.changes[..] else { panic!("{fixed:?}") };
    assert_eq!(
        (&*change.function, change.finding.address, change.finding.cause),
        ("sum", 0x14, Some(8))
    );
    assert!(
        fixed.dropped.contains(&".debug_line".into())
            && errors(&file) == 1
            && errors(&fixed.bytes) == 0
    );

    let source = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx900\"\nds_read_b32 v1, v0\nv_mov_b32 v2, v1\ns_endpgm\n";
    let change = &fix(source.as_bytes()).unwrap().changes[0];
    assert_eq!(
        [change.cause_source.as_deref(), change.source.as_deref()],
        [Some("<source>:2"), Some("<source>:3")]
    );
}

#[test]
fn a_file_that_lacks_nothing_is_given_back_as_it_is() {
    let file = sample("matmul-16.hsaco");
    let fixed = fix(&file).unwrap();
    assert!(
        fixed.bytes == file
            && fixed.changes.is_empty()
            && fixed.dropped.is_empty()
            && fixed.answer().is_yes()
    );
}

#[test]
fn what_cannot_be_followed_or_cured_is_refused() {
    for (code, ..) in OBSTRUCTED {
        let file = linked("gfx900", code, "");
        assert!(
            matches!(fix(&file), Err(FixError::Disassembly(DisassemblyError::Obstacles(_)))),
            "{code}"
        );
        assert!(matches!(Editor::new(&file), Err(DisassemblyError::Obstacles(_))), "{code}");
    }
    let error = fix(&linked("gfx900", "v_mov_b32 v100, 0 | s_endpgm", "")).unwrap_err();
    assert!(
        matches!(error, FixError::Remaining(_)) && error.to_string().contains("v100"),
        "{error}"
    );

    let file = linked("gfx900", "s_sleep 7 | s_endpgm", "");
    assert!(matches!(inserted(&file, &["s_setpc_b64 s[0:1]"]), Err(FixError::Disassembly(_))));
    assert!(Editor::new(&sample("lines.o")).is_err());
}

#[test]
fn a_branch_that_a_cure_puts_out_of_reach_becomes_a_jump_through_free_sgprs() {
    // The branch just reaches. Only s4 to s6 are dead, and SCC is read at its target.
    let code = "s_mov_b64 s[2:3], 0 | s_mov_b32 s7, 0 | s_mov_b64 s[8:9], 0 | s_cmp_eq_u32 s0, 0 | s_cbranch_execz 1f
        ds_read_b32 v1, v0 | v_mov_b32 v2, v1 | .fill 32764, 4, 0xbf800000
        1: s_cselect_b64 s[2:3], s[0:1], s[2:3] | s_lshl_b64 s[8:9], s[8:9], s7 | s_endpgm";
    let file = linked("gfx900:xnack-", code, "");
    let fixed = fix(&file).unwrap();
    assert!(fixed.answer().is_yes() && errors(&fixed.bytes) == 0);
    let (before, after) = (first_kernel(&file), first_kernel(&fixed.bytes));
    assert_eq!(before.descriptor().compute_pgm_rsrc1(), after.descriptor().compute_pgm_rsrc1());

    let (disassembler, code) =
        (Disassembler::new(&after.subtarget().unwrap()).unwrap(), after.code().unwrap());
    let flow = ControlFlow::new(&disassembler, code.bytes, code.address).unwrap();
    let jump = flow.blocks().iter().find(|it| {
        flow.instructions()[it.instructions().end - 1].to_string() == "s_setpc_b64 s[4:5]"
    });
    assert_eq!(jump.unwrap().flow().target(), Some(address_of(&fixed.bytes, "s_cselect_b64")));
    assert!(
        address_of(&fixed.bytes, "s_cselect_b32 s6") < address_of(&fixed.bytes, "s_cmp_lg_u32 s6")
    );
}

#[test]
fn edits_stand_where_their_methods_say() {
    let code = "s_sleep 1 | 1: s_sleep 2 | s_sleep 3 | s_cbranch_execz 2f | s_cbranch_execnz 1b | 2: s_sleep 4 | s_endpgm";
    let file = linked("gfx1030", code, "");
    let mut editor = Editor::new(&file).unwrap();
    let at = |number| address_of(&file, &format!("s_sleep {number}"));
    let encoder = editor.encoder_at(at(1)).unwrap();
    let sleep = |number| [encoder.parse(&format!("s_sleep {number}")).unwrap()];
    editor.insert(at(2), sleep(20)).unwrap();
    editor.insert_after(at(1), sleep(10)).unwrap();
    editor.replace(at(3), sleep(32)).unwrap();
    editor.insert(at(3), sleep(31)).unwrap();
    editor.insert_after(at(2), sleep(30)).unwrap();
    editor.remove(at(4)).unwrap();
    let end = editor.label_at(address_of(&file, "s_endpgm")).unwrap();
    editor.insert(at(1), [Item::Branch(encoder.parse("s_cbranch_execz 0").unwrap(), end)]).unwrap();
    assert_eq!(editor.remove(at(1) + 2), Err(EditError::NoInstruction(at(1) + 2)));

    let expected = "s_cbranch_execz 2f | s_sleep 1 | s_sleep 10 | 1: s_sleep 20 | s_sleep 2 | s_sleep 30 | s_sleep 31 | s_sleep 32
        s_cbranch_execz 2f | s_cbranch_execnz 1b | 2: s_endpgm";
    assert_eq!(
        differences(&editor.finish().unwrap().fixed.bytes, &linked("gfx1030", expected, "")),
        [""; 0]
    );
}

#[test]
fn new_code_gets_its_waits_and_ends_a_clause_that_it_parts() {
    let loads = "s_load_dword s4, s[0:1], 0 | s_load_dword s5, s[0:1], 4";
    let file = linked(
        "gfx1030",
        &format!(
            "s_clause 1 | {loads} | s_clause 1 | {} | s_endpgm",
            loads.replace(" s4", " s6").replace(" s5", " s7")
        ),
        "",
    );
    let (mut editor, address) = (Editor::new(&file).unwrap(), address_of(&file, "s_load_dword s5"));
    editor
        .insert(address, [editor.encoder_at(address).unwrap().parse("v_mov_b32 v1, s4").unwrap()])
        .unwrap();
    let mnemonics = listing(&editor.finish().unwrap().fixed.bytes)
        .into_iter()
        .map(|it| it.1.split(' ').next().unwrap().to_owned());
    let expected = "s_load_dword s_waitcnt v_mov_b32_e32 s_load_dword s_clause s_load_dword s_load_dword s_endpgm";
    assert_eq!(Vec::from_iter(mnemonics).join(" "), expected);
}

#[test]
fn code_that_a_gpu_may_skip_is_not_edited() {
    let source =
        kernel("gfx942", "s_sleep 1 | s_branch 1f | .p2align 8 | 1: s_sleep 2 | s_endpgm", "")
            .replace(
                ".amdhsa_next_free_vgpr",
                ".amdhsa_user_sgpr_kernarg_preload_length 2\n.amdhsa_next_free_vgpr",
            );
    let file = assembled(&source, Linking::Linked);
    let (mut editor, entry) = (Editor::new(&file).unwrap(), first_kernel(&file).entry_address());
    assert_eq!(
        (editor.remove(entry), editor.remove(entry + 256)),
        (Err(EditError::Prologue(entry)), Ok(()))
    );
}

/// What is not free at the first `s_sleep`, of the first 12 registers of each kind.
fn taken(target: &str, code: &str, rest: &str) -> String {
    let file = linked(target, code, rest);
    let free: FreeRegisters =
        Editor::new(&file).unwrap().free_at(address_of(&file, "s_sleep")).unwrap();
    let sgprs = (0..12).filter(|&it| !free.sgprs().any(|own| own == it)).map(|it| format!("s{it}"));
    let vgprs = (0..12).filter(|&it| !free.vgprs().any(|own| own == it)).map(|it| format!("v{it}"));
    let others = [("vcc", free.has_vcc()), ("scc", free.has_scc())]
        .into_iter()
        .filter(|it| !it.1)
        .map(|it| it.0.into());
    Vec::from_iter(sgprs.chain(vgprs).chain(others)).join(" ")
}

#[test]
fn a_register_is_free_unless_some_path_or_lane_reads_it() {
    let all_vgprs = "v0 v1 v2 v3 v4 v5 v6 v7 v8 v9 v10 v11";
    for (target, code, expected) in [
        (
            "gfx900",
            "s_sleep 7 | s_mov_b32 s2, s3 | v_add_f32 v1, s2, v4 | v_mov_b32 v2, v1",
            "s3 v4",
        ),
        (
            "gfx900",
            "1: v_mov_b32 v1, v2 | s_mov_b32 s2, s3 | s_sleep 7 | s_cbranch_scc1 1b",
            "s3 v2 scc",
        ),
        (
            "gfx900",
            "s_sleep 7 | s_cbranch_vccz 1f | s_mov_b32 s2, 0 | 1: s_mov_b32 s3, s2",
            "s2 vcc",
        ),
        (
            "gfx900",
            "s_sleep 7 | s_cmov_b32 s2, 0 | s_bitset1_b32 s4, 0 | s_add_u32 s3, s2, s4",
            "s2 s4 scc",
        ),
        // The lanes that are off keep their v1.
        (
            "gfx900",
            "s_sleep 7 | s_and_saveexec_b64 s[2:3], s[4:5] | v_mov_b32 v1, 0 | s_mov_b64 exec, s[2:3] | v_mov_b32 v2, v1",
            "s4 s5 v1",
        ),
        (
            "gfx900",
            "s_call_b64 s[4:5], 1f | s_mov_b32 s2, s6 | v_mov_b32 v2, 0 | s_endpgm | 1: s_sleep 7 | s_setpc_b64 s[4:5]",
            "s4 s5 s6 v0 v1 v2",
        ),
        (
            "gfx900",
            "s_sleep 7 | s_set_gpr_idx_on s2, gpr_idx(SRC0) | v_mov_b32 v1, v2 | s_set_gpr_idx_off",
            &format!("s2 {all_vgprs}"),
        ),
        ("gfx1250", "s_set_vgpr_msb 0x40 | s_sleep 7", all_vgprs),
        ("gfx1100", "s_sendmsg sendmsg(MSG_DEALLOC_VGPRS) | s_sleep 7", all_vgprs),
    ] {
        assert_eq!(taken(target, &format!("{code} | s_endpgm"), ""), expected, "{code}");
    }
    let callee = ".type f,@function | f: v_mov_b32 v1, s6 | s_setpc_b64 s[4:5]";
    assert_eq!(
        taken("gfx900", "s_sleep 7 | s_call_b64 s[4:5], f | s_endpgm", callee),
        "s0 s1 s2 s3 s6 v0 v1 vcc scc"
    );
    // A kernel's callees count through any depth, and other functions do not.
    let deeper = ".type g,@function | g: s_call_b64 s[8:9], f | s_setpc_b64 s[4:5] | .type h,@function | h: v_mov_b32 v9, 0 | s_endpgm";
    let rest = format!("{} | {deeper}", callee.replace("s[4:5]", "s[8:9]"));
    assert!(
        taken("gfx900", "s_sleep 7 | s_call_b64 s[4:5], g | s_endpgm", &rest)
            .ends_with("s9 v0 v1 vcc scc")
    );
    // A function cannot know what its callers keep.
    let caller = "s_call_b64 s[4:5], f | v_mov_b32 v3, s7 | s_endpgm";
    assert_eq!(
        taken("gfx900", caller, &callee.replace("f: ", "f: s_sleep 7 | ")),
        "s0 s1 s2 s3 s4 s5 s6 s7 v0 v1 v2 v3 vcc scc"
    );
}

#[test]
fn registers_are_taken_in_runs_that_an_operand_can_name() {
    let file =
        linked("gfx942", "s_sleep 7 | v_add_f32 v1, s0, v0 | s_mov_b32 s1, s5 | s_endpgm", "");
    let (editor, address) = (Editor::new(&file).unwrap(), address_of(&file, "s_sleep"));
    let mut free = editor.free_at(address).unwrap();
    assert_eq!(
        [2, 4, 1, 2, 200].map(|count| free.take_sgprs(count)),
        [Some(2), Some(8), Some(1), Some(6), None]
    );
    assert_eq!([2, 1, 1].map(|count| free.take_vgprs(count)), [Some(2), Some(1), Some(4)]);
    let mut kept = editor.free_throughout(address).unwrap();
    assert_eq!((kept.take_sgprs(1), kept.take_vgprs(1), kept.has_scc()), (Some(6), Some(2), false));
}

fn metadata(lanes: u32, workgroup: u32, vgprs: u32, sgprs: u32) -> String {
    format!(
        ".amdgpu_metadata
        {{amdhsa.version: [1, 2], amdhsa.kernels: [{{.name: k, .symbol: k.kd, .kernarg_segment_size: 8, .kernarg_segment_align: 8,
         .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: {lanes},
         .max_flat_workgroup_size: {workgroup}, .vgpr_count: {vgprs}, .sgpr_count: {sgprs}}}]}}
        .end_amdgpu_metadata"
    )
}

#[test]
fn a_descriptor_and_its_metadata_grow_as_their_directives_would_make_them() {
    let (vgprs, sgprs, split) =
        (".amdhsa_next_free_vgpr", ".amdhsa_next_free_sgpr", ".amdhsa_accum_offset");
    let function =
        ".type f,@function | f: s_waitcnt 0 | NEW | s_sleep 7 | s_setpc_b64 s[4:5] | .size f, .-f";
    // The old code, the new line, the directives that change, the counts in the metadata, and the waves.
    for (target, code, line, changes, counts, waves) in [
        (
            "gfx900:xnack-",
            "NEW | s_sleep 7",
            "v_mov_b32 v64, 0",
            &[(vgprs, 65)][..],
            (65, 10),
            (10, 3),
        ),
        (
            "gfx900:xnack-",
            "s_call_b64 s[4:5], f",
            "v_mov_b32 v64, 0",
            &[(vgprs, 65)],
            (65, 10),
            (10, 3),
        ),
        ("gfx900:xnack+", "NEW | s_sleep 7", "s_mov_b32 s93, 0", &[(sgprs, 94)], (8, 98), (10, 6)),
        ("gfx1100", "NEW | s_sleep 7", "v_mov_b32 v100, 0", &[(vgprs, 101)], (101, 10), (16, 12)),
        (
            "gfx942",
            "NEW | s_sleep 7",
            "v_mov_b32 v70, 0",
            &[(vgprs, 71), (split, 72)],
            (71, 10),
            (8, 7),
        ),
        (
            "gfx942",
            "v_accvgpr_write_b32 a3, 0 | NEW | s_sleep 7",
            "v_mov_b32 v70, 0",
            &[(vgprs, 76), (split, 72)],
            (76, 10),
            (8, 6),
        ),
    ] {
        let lanes = if target == "gfx1100" { 32 } else { 64 };
        let with = |line, (vgprs, sgprs)| {
            let rest = format!(
                "{} | {}",
                if code.contains("NEW") { "" } else { function },
                metadata(lanes, 256, vgprs, sgprs)
            );
            kernel(target, &format!("{code} | s_endpgm"), &rest).replace("NEW", line)
        };
        let change = |source: String, &(directive, value): &(&str, u32)| {
            source.replace(directive, &format!("{directive} {value} ;"))
        };
        let expected = assembled(&changes.iter().fold(with(line, counts), change), Linking::Linked);

        let edited = inserted(&assembled(&with("", (8, 10)), Linking::Linked), &[line]).unwrap();
        assert_eq!(differences(&edited.fixed.bytes, &expected), [""; 0], "{target}: {line}");
        let [growth] = &edited.growth[..] else { panic!("{edited:?}") };
        assert_eq!(
            (&*growth.kernel, growth.before.waves, growth.after.waves),
            ("k", Some(waves.0), Some(waves.1)),
            "{target}: {line}"
        );
    }
}

#[test]
fn growth_that_a_workgroup_has_no_room_for_is_refused() {
    let file = linked("gfx900", "s_sleep 7 | s_endpgm", &metadata(64, 1024, 8, 10));
    assert_eq!(inserted(&file, &["v_mov_b32 v7, 0"]).unwrap().growth, []);
    assert_eq!(inserted(&file, &["v_mov_b32 v63, 0"]).unwrap().growth[0].after.vgprs, 64);
    assert!(
        matches!(inserted(&file, &["v_mov_b32 v64, 0"]), Err(FixError::NoRoom(name)) if name == "k")
    );
}

#[path = "../../examples/count_loops.rs"]
#[allow(dead_code)]
pub mod example;

#[test]
fn the_example_counts_each_loop_and_leaves_the_rest() {
    let file = sample("matmul-16.hsaco");
    let (headers, edited) = example::count_loops(&file).unwrap();
    assert!(
        !headers.is_empty() && edited.fixed.answer().is_yes() && errors(&edited.fixed.bytes) == 0
    );

    let (old, new) = (listing(&file), listing(&edited.fixed.bytes));
    assert_eq!(
        new.iter().filter(|it| it.1.starts_with("global_atomic_add")).count(),
        headers.len()
    );
    let mut rest = new.iter();
    let may_change = |text: &str| text.contains("branch") || text.starts_with("s_wait");
    assert!(old.iter().filter(|it| !may_change(&it.1)).all(|old| rest.any(|it| it.1 == old.1)));

    let source = amdgpu_target::assemble::Disassembly::new(&edited.fixed.bytes).unwrap().source();
    assert_eq!(source.matches("turns@rel32@lo+4\n").count(), headers.len());
    assert!(source.contains(&format!(".size turns, {}\n", 4 * headers.len())));
}
