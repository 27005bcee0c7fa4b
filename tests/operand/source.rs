//! The instructions of an assembly file are found, with their lines, and nothing else is.

use amdgpu_target::AsmErrorKind;
use amdgpu_target::operand::statements;

const SOURCE: &str = r#"# 1 "kernel.S"
	.amdgcn_target "amdgcn-amd-amdhsa--gfx900" ; s_nop 1
kernel: .L0 : "a: b": 1: s_nop 2 // s_nop 3
	/* s_nop 4
	s_nop 5 */ s_nop 6 /* goes
	on */, 7
	.ascii "/* \" ; "
	.byte '"', '\''  /* a
	s_nop 8 */
s_nop = 9
done: # s_nop 10

	.amdgpu_metadata
  - .name: s_nop 11 /* it's "
	.end_amdgpu_metadata
	s_endpgm;
	.end
	s_nop 12"#;

fn found(source: &str) -> Vec<(usize, String)> {
    let words = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    statements(source).map(|it| (it.line(), words(it.text().unwrap()))).collect()
}

#[test]
fn only_instructions_are_found() {
    let expected = [(3, "s_nop 2"), (5, "s_nop 6 /* goes on */, 7"), (16, "s_endpgm")];
    assert_eq!(found(SOURCE), expected.map(|(line, text)| (line, text.to_owned())));
}

#[test]
fn a_file_saved_another_way_gives_the_same_instructions() {
    let variants = [
        SOURCE.replace('\n', "\r\n"),
        SOURCE.replace('\n', "\r"),
        SOURCE.replace('\n', " \t\n"),
        SOURCE.to_uppercase(),
        format!("\u{feff}{SOURCE}\n\n"),
    ];
    for variant in variants {
        assert_eq!(found(&variant), found(SOURCE), "{variant:?}");
    }
}

#[test]
fn a_block_that_never_ends_is_the_last_item_and_an_error() {
    for source in ["s_nop 0\n/* a\ns_nop 1", "s_nop 0\n.amdgpu_metadata\ns_nop 1\n"] {
        let all: Vec<_> = statements(source).map(|it| (it.line(), it.text())).collect();
        assert!(matches!(all[..], [(1, Ok("s_nop 0")), (2, Err(error))]
            if error.kind() == AsmErrorKind::Unterminated));
    }
}
