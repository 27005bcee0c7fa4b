//! Address spaces, aperture tests and null pointers.

use amdgpu_target::abi::{AddressSpace, ApertureTest, PointerOrigin};
use llvm_oracle::{Topic, Words, runs};

use crate::tools::*;

const TESTS: [(&str, ApertureTest); 4] = [
    ("shared", ApertureTest::IsShared),
    ("private", ApertureTest::IsPrivate),
    ("!shared", ApertureTest::NotShared),
    ("!private", ApertureTest::NotPrivate),
];

const TOPIC: Topic = Topic {
    name: "abi/address_spaces",
    sample: || [questions("space", (0..=10).chain([128, 0xff_ffff])), predicates()].concat(),
    sweep: || [questions("space", 0..=300), predicates()].concat(),
    llvm: oracle,
    expected: Topic::same,
    ours,
};
llvm_oracle::tiers!(TOPIC);

fn predicates() -> Vec<String> {
    let pairs = [
        "!shared !private",
        "!private !shared",
        "!shared !shared",
        "shared private",
        "shared !shared",
    ];
    questions("predicate", TESTS.map(|test| test.0).into_iter().chain(pairs))
}

fn ours(question: &str) -> String {
    let mut words = Words(question);
    if words.word() == "predicate" {
        let named = |name| TESTS.iter().find(|test| test.0 == name).unwrap().1;
        let tests: Vec<_> = words.rest().split(' ').map(named).collect();
        return AddressSpace::implied_by(&tests)
            .map_or("none".to_owned(), |it| it.number().to_string());
    }
    let space = AddressSpace::new(words.number());
    format!(
        "group={} global={} read_only={} flat={} global_memory={} null={} noop={}",
        u8::from(space.is_group_segment()),
        u8::from(space.is_global_segment()),
        u8::from(space.is_read_only_segment()),
        u8::from(space.is_flat_compatible()),
        u8::from(space.is_global_memory()),
        space.null_value(),
        runs(0, 300, |to| u8::from(space.cast_is_noop(AddressSpace::new(to)))),
    )
}

#[test]
fn named_spaces_have_the_numbers_in_llvms_header() {
    let buffer = |index| AddressSpace::r600_constant_buffer(index).map(AddressSpace::number);
    assert_eq!([buffer(0), buffer(15), buffer(16)], [Some(8), Some(23), None]);
    let named = (0..=300).filter(|number| AddressSpace::new(*number).name().is_some());
    assert!(named.eq((0..=9).chain([128])));
}

#[test]
fn a_true_test_still_holds_beside_one_that_agrees() {
    let both = [ApertureTest::NotPrivate, ApertureTest::IsShared];
    assert_eq!(AddressSpace::implied_by(&both), Some(AddressSpace::LOCAL));
}

/// LLVM keeps this question private, but a cast to a flat pointer shows its answer: the aperture
/// is used without a test for null.
mod non_null {
    use super::*;

    const TOPIC: Topic = Topic {
        name: "abi/non_null",
        sample: all,
        sweep: all,
        llvm: |questions| questions.iter().map(|question| llvm(question).to_string()).collect(),
        expected: Topic::same,
        ours: |question| {
            let mut words = Words(question);
            let space = AddressSpace::new(words.number());
            let origin = match words.word() {
                "stack" => PointerOrigin::StackSlot,
                "global" => PointerOrigin::Global,
                "argument" => PointerOrigin::Unknown,
                number => PointerOrigin::Constant(number.parse::<i64>().unwrap() as u64),
            };
            space.is_known_non_null(origin).to_string()
        },
    };
    llvm_oracle::tiers!(TOPIC);

    fn all() -> Vec<String> {
        let origins = ["argument", "0", "1", "-1", "-2", "4294967295"];
        [
            questions("3", origins),
            questions("5", origins),
            vec!["3 global".into(), "5 stack".into()],
        ]
        .concat()
    }

    fn llvm(question: &str) -> bool {
        let (space, origin) = question.split_once(' ').unwrap();
        let pointer = format!("ptr addrspace({space})");
        let source = match origin {
            "stack" => "%slot".to_owned(),
            "global" => "@global".to_owned(),
            "argument" => "%argument".to_owned(),
            number => format!("inttoptr (i64 {number} to {pointer})"),
        };
        let module = format!(
            "@global = addrspace(3) global i32 poison
            define amdgpu_kernel void @k({pointer} %argument, ptr addrspace(1) %out) {{
                %slot = alloca i32, addrspace(5)
                %flat = addrspacecast {pointer} {source} to ptr
                store volatile ptr %flat, ptr addrspace(1) %out
                ret void
            }}"
        );
        let code = text(&success(llc("gfx900", &[], &module)));
        let uses_aperture = code.contains("src_shared_base") || code.contains("src_private_base");
        uses_aperture && !code.contains("s_cselect") && !code.contains("v_cndmask")
    }

    #[test]
    fn zero_is_null_only_where_it_is_the_null_value() {
        assert!(!AddressSpace::GLOBAL.is_known_non_null(PointerOrigin::Constant(0)));
        assert!(AddressSpace::GLOBAL.is_known_non_null(PointerOrigin::Constant(1 << 32)));
        assert!(!AddressSpace::CONSTANT_32BIT.is_known_non_null(PointerOrigin::Constant(1 << 32)));
    }
}
