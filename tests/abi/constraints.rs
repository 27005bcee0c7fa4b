//! Inline assembly constraints.

use amdgpu_target::RegisterFile;
use amdgpu_target::abi::{ConstraintErrorKind, RegisterConstraint};
use llvm_oracle::{Topic, Words};

use crate::tools::*;

const TEXTS: &[&str] = &[
    "{v0}",
    "{s101}",
    "{a255}",
    "{v007}",
    "{v[0:1]}",
    "{s[4:7]}",
    "{a[0:31]}",
    "{v4294967295}",
    "{v4294967296}",
    "{v[1:4294967295]}",
    "{v[0:4294967295]}",
    "{v[3:3]}",
    "{v[3:2]}",
    "{v[5:3]}",
    "{v[0:3x]}",
    "{v[3]}",
    "{v[0:3}",
    "{v[0: 3]}",
    "{v0x1}",
    "{vcc}",
    "{V0}",
    "{m0}",
    "{v}",
    "{}",
    "{",
    "",
    "v",
    "v0",
    "{v0",
    "~{v0}",
    "{v0} ",
    "{v-1}",
];

const TOPIC: Topic = Topic {
    name: "abi/constraints",
    sample: || quoted("constraint", TEXTS),
    sweep: || {
        let pieces =
            ["0", "1", "5", "12", "429496729", ":", ":", "[", "]", "}", "x", " ", "-", "a", "é"];
        let middles = jumbles(&pieces, 4, 20_000);
        let shapes = middles
            .iter()
            .flat_map(|it| [format!("{{v{it}}}"), format!("{{s[{it}]}}"), format!("{{a{it}")]);
        quoted("constraint", shapes.chain(TEXTS.iter().map(|text| text.to_string())))
    },
    llvm: oracle,
    expected,
    ours: |question| {
        RegisterConstraint::parse(text_of(question)).map_or("error".to_owned(), |constraint| {
            assert_eq!(constraint.to_string().parse(), Ok(constraint));
            let letter = match constraint.file() {
                RegisterFile::Sgpr => 's',
                RegisterFile::Vgpr => 'v',
                _ => 'a',
            };
            format!("{letter} {} {}", constraint.first(), constraint.count())
        })
    },
};
llvm_oracle::tiers!(TOPIC);

fn text_of(question: &str) -> &str {
    unquote(question.strip_prefix("constraint ").unwrap())
}

/// LLVM overlooks text after a range's last number, and lets a backward range's count wrap around.
fn expected(question: &str, llvm: &str) -> String {
    let range = text_of(question).strip_suffix("]}").and_then(|text| text.split_once(':'));
    let slipped = llvm != "error"
        && range.is_some_and(|(_, last)| {
            let first: u32 = Words(&llvm[2..]).number();
            !last.parse().is_ok_and(|last: u32| last > first)
        });
    if slipped { "error" } else { llvm }.to_owned()
}

#[test]
fn an_error_gives_its_cause_and_offset() {
    use ConstraintErrorKind::*;

    let cases = [
        ("v0", Malformed, 0),
        ("{m0}", UnknownFile, 1),
        ("{vcc}", MalformedNumber, 2),
        ("{v[0:3x]}", Malformed, 6),
        ("{v[3:3]}", BadRange, 5),
        ("{v4294967296}", TooLarge, 2),
    ];
    for (text, kind, offset) in cases {
        let error = RegisterConstraint::parse(text).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, offset), "{text}");
    }
}

#[test]
fn a_constraint_has_at_least_one_register_and_a_number_for_the_last() {
    let shown = |first, count| {
        RegisterConstraint::new(RegisterFile::Agpr, first, count).map(|it| it.to_string())
    };
    assert_eq!(shown(4, 2).as_deref(), Some("{a[4:5]}"));
    assert_eq!(shown(u32::MAX, 1).as_deref(), Some("{a4294967295}"));
    assert_eq!((shown(4, 0), shown(u32::MAX, 2)), (None, None));
}
