//! LLVM's libraries number the operand names, and the spellings are ours to supply. These tests
//! hold the spellings to what LLVM's printer says of the operands at those positions.

use amdgpu_target::isa::{Opcode, OperandKind, OperandName};

use crate::ask_about_opcodes;

/// What the printer calls a modifier, where that is not its operand's name. An empty word is an
/// operand that prints as a bare value, or that is not printed from its own position.
const PRINTED_AS: &[(&str, &str)] = &[
    ("attr", "attr1"),
    ("attrchan", ".y"),
    ("bitop3", "bitop3:1"),
    ("cpol", "glc"),
    ("dpp_ctrl", "quad_perm:[1"),
    ("en", "off"),
    ("index_key_16bit", "index_key"),
    ("index_key_32bit", "index_key"),
    ("index_key_8bit", "index_key"),
    ("omod", "mul:2"),
    ("tgt", "mrt1"),
    ("waitexp", "wait_exp:1"),
    ("waitvdst", "vdst:1"),
    ("waitvsrc", "wait_vm_vsrc:1"),
    ("dst_sel", "dst_sel:BYTE_1"),
    ("dst_unused", "dst_unused:UNUSED_SEXT"),
    ("src0_sel", "src0_sel:BYTE_1"),
    ("src1_sel", "src1_sel:BYTE_1"),
    ("row_mask", "row_mask:0x1"),
    ("bank_mask", "bank_mask:0x1"),
    ("op_sel", ""),
    ("op_sel_hi", ""),
    ("neg_lo", ""),
    ("neg_hi", ""),
    ("imm", ""),
    ("simm16", ""),
    ("swz", ""),
];

#[test]
#[ignore = "needs LLVM"]
fn setting_a_named_modifier_makes_llvm_print_that_modifier() {
    let (mut checked, mut wrong) = (0, Vec::new());
    for name in OperandName::all() {
        let word = PRINTED_AS.iter().find(|it| it.0 == name.name()).map_or(name.name(), |it| it.1);
        let users = Opcode::all().filter(|op| !op.is_pseudo()).filter_map(|op| {
            let operand =
                op.operand_named(name).filter(|it| it.kind() == OperandKind::Immediate)?;
            Some(format!("printed {op} {}", operand.position()))
        });
        let questions: Vec<String> = users.take(60).collect();
        let is_also_a_register = ["sdata", "src0", "src1", "soffset"].contains(&name.name());
        let prints_with_its_source = name.name().ends_with("_modifiers");
        if word.is_empty() || prints_with_its_source || questions.is_empty() || is_also_a_register {
            continue;
        }
        let answers = ask_about_opcodes(&questions);
        let changed_to_show = |answer: &String| {
            let (before, after) = answer.split_once(" -> ").expect(answer);
            before != after
                && after.contains(word)
                && (!before.contains(word) || !differs_elsewhere(before, after, word))
        };
        if !answers.iter().any(changed_to_show) {
            wrong.push(format!("{name}: {}", answers[0]));
        }
        checked += 1;
    }
    assert!(checked > 50 && wrong.is_empty(), "{checked} checked: {wrong:#?}");
}

/// Whether the texts differ in a word that does not hold `word`.
fn differs_elsewhere(before: &str, after: &str, word: &str) -> bool {
    let pairs = before.split(' ').zip(after.split(' '));
    pairs.filter(|(a, b)| a != b).any(|(a, b)| !a.contains(word) && !b.contains(word))
}

#[test]
fn the_source_after_each_modifiers_operand_has_the_matching_name() {
    for op in Opcode::all().filter(|op| op.matrix().is_none()) {
        for (operand, next) in op.operands().zip(op.operands().skip(1)) {
            let source = operand.name().and_then(|it| it.name().strip_suffix("_modifiers"));
            if let (Some(source), OperandKind::Modifiers) = (source, operand.kind()) {
                assert_eq!(next.name().map(OperandName::name), Some(source), "{op}");
            }
        }
    }
}
