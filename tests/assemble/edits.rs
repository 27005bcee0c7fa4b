//! A batch of edits gives the program that editing its source would.

use amdgpu_target::assemble::{Assembler, Edits, Item, ItemId, Linking, Program, ProgramErrorKind};
use amdgpu_target::isa::Encoder;

use crate::compare::differences;
use crate::lift::{assembled, kernel};

fn program(code: &str) -> Program {
    Assembler::new().read("k.s", kernel("gfx900", code, "").as_bytes()).unwrap().into_program()
}

/// The first item whose text starts with `start`.
fn find(program: &Program, start: &str) -> ItemId {
    let text = program.sections().next().unwrap().0;
    let is_it =
        |item: &Item| item.instruction().is_some_and(|it| it.to_string().starts_with(start));
    ItemId::new(text, program.items(text).iter().position(is_it).expect(start))
}

fn nop(program: &Program) -> Item {
    Encoder::new(program.subtarget()).unwrap().parse("s_nop 3").unwrap().into()
}

#[test]
fn an_insertion_keeps_distances_that_have_no_label_of_their_own() {
    let far = "s_add_u32 s4, s4, (2f-1b)&0xffffffff | s_addc_u32 s5, s5, (2f-1b)>>32 | s_setpc_b64 s[4:5] | 2: s_endpgm";
    for (before, place, past, after) in [
        (
            "s_cbranch_scc1 1 | s_sleep 7 | s_endpgm",
            "s_sleep",
            0,
            "s_cbranch_scc1 2 | s_nop 3 | s_sleep 7 | s_endpgm",
        ),
        ("s_sleep 7 | s_branch -2", "s_sleep", 0, "s_nop 3 | s_sleep 7 | s_branch -3"),
        (
            "s_getpc_b64 s[4:5] | s_add_u32 s4, s4, k.kd@rel32@lo+4 | s_addc_u32 s5, s5, k.kd@rel32@hi+12",
            "s_addc",
            0,
            "s_getpc_b64 s[4:5] | s_add_u32 s4, s4, k.kd@rel32@lo+4 | s_nop 3 | s_addc_u32 s5, s5, k.kd@rel32@hi+16",
        ),
        (
            &format!("s_getpc_b64 s[4:5] | 1: {far}"),
            "s_getpc",
            1,
            &format!("s_getpc_b64 s[4:5] | 1: s_nop 3 | {far}"),
        ),
        (
            "s_getpc_b64 s[4:5] | s_getpc_b64 s[6:7] | s_add_u32 s4, s4, k.kd@rel32@lo+8",
            "s_getpc_b64 s[6",
            0,
            "s_getpc_b64 s[4:5] | s_nop 3 | s_getpc_b64 s[6:7] | s_add_u32 s4, s4, k.kd@rel32@lo+12",
        ),
        (
            ".long 0xbf850000 | s_sleep 7 | s_endpgm",
            "s_endpgm",
            0,
            ".long 0xbf850000 | s_sleep 7 | s_nop 3 | s_endpgm",
        ),
    ] {
        let (mut program, mut edits) = (program(before), Edits::new());
        let place = find(&program, place);
        edits.insert(ItemId::new(place.section(), place.index() + past), nop(&program));
        program.apply(edits).unwrap();
        let (ours, expected) = (
            program.write(Linking::Linked).unwrap(),
            assembled(&kernel("gfx900", after, ""), Linking::Linked),
        );
        assert_eq!(differences(ours.bytes(), &expected), [""; 0], "{before}");
    }
}

#[test]
fn an_edit_that_would_break_a_plain_number_is_refused_and_changes_nothing() {
    for (code, from) in [
        (".long 0xbf850001 | s_sleep 7 | s_endpgm", 4),
        (
            "s_getpc_b64 s[4:5] | s_add_u32 s4, s4, 16 | s_addc_u32 s5, s5, 0 | s_setpc_b64 s[4:5] | s_sleep 7 | s_endpgm",
            16,
        ),
    ] {
        let (mut program, mut edits) = (program(code), Edits::new());
        let before = program.write(Linking::Linked).unwrap().into_bytes();
        edits.insert(find(&program, "s_sleep"), nop(&program));
        assert_eq!(
            program.apply(edits).unwrap_err()[0].kind(),
            &ProgramErrorKind::Moved { from, to: from + 4 }
        );
        assert_eq!(program.write(Linking::Linked).unwrap().bytes(), before);
    }
}

#[test]
fn moves_lead_from_old_items_to_new_and_back() {
    let (mut program, mut edits) =
        (program("s_sleep 1 | s_sleep 2 | s_sleep 3 | s_endpgm"), Edits::new());
    let [one, two, three] = ["s_sleep 1", "s_sleep 2", "s_sleep 3"].map(|it| find(&program, it));
    edits.insert(three, nop(&program));
    edits.remove(two);
    edits.insert(one, Item::align(4));
    let origin = program.origin(three);
    let moves = program.apply(edits).unwrap();

    let [new_one, inserted, new_three] =
        ["s_sleep 1", "s_nop 3", "s_sleep 3"].map(|it| find(&program, it));
    assert_eq!([one, two, three].map(|it| moves.after(it)), [Some(new_one), None, Some(new_three)]);
    assert_eq!(
        [new_one, inserted, new_three].map(|it| moves.before(it)),
        [Some(one), None, Some(three)]
    );
    assert_eq!(program.origin(inserted), origin);

    let mut stray = Edits::new();
    stray.remove(ItemId::new(one.section(), 1000));
    assert_eq!(program.apply(stray).unwrap_err()[0].kind(), &ProgramErrorKind::OtherProgram);
}
