//! Integer attributes, shader attributes and range metadata.

use amdgpu_target::abi::{
    AttributeError, AttributeErrorKind, CallingConvention, ShaderAttributes, parse_integer_or_pair,
    parse_integer_pair, parse_integers, ranges_contain,
};
use llvm_oracle::{Topic, Words};

use crate::tools::*;

const LISTS: &[&str] = &[
    "",
    " ",
    "1",
    "1,",
    "1, ",
    ",1",
    "1,2",
    " 1 , 2 ",
    "1,2,",
    "1,2, ",
    "1,2,3",
    "1,2,3,",
    "1,2,3, ",
    "1,2,3,,",
    "1,,3",
    "1,2,3,4",
    "0x10,0b11,017",
    "0X1f,0B1,0o7",
    "0O7,1",
    "08,1",
    "0x,1",
    "0,00,0x0",
    "-1,2,3",
    "+1,2",
    "1.0,2,3",
    "1 2,3",
    "4294967295,4294967295",
    "4294967296,1",
    "1,18446744073709551617,3",
    "a,b,c",
];

const PIECES: &[&str] = &[
    "0",
    "1",
    "7",
    "9",
    "32",
    ",",
    ",",
    ",",
    "1,",
    "2,",
    " ",
    "\t",
    "\x0b",
    "\x0c",
    "\r",
    "0x",
    "0b",
    "0o",
    "X",
    "f",
    "g",
    "-",
    "429496729",
    "é",
];

mod lists {
    use super::*;

    const TOPIC: Topic = Topic {
        name: "abi/integer_attributes",
        sample: || for_each_form(LISTS),
        sweep: || [for_each_form(LISTS), for_each_form(&jumbles(PIECES, 7, 20_000))].concat(),
        llvm: oracle,
        expected: Topic::same,
        ours,
    };
    llvm_oracle::tiers!(TOPIC);

    fn for_each_form(texts: &[impl std::fmt::Display]) -> Vec<String> {
        ["pair", "one_or_pair", "three"].iter().flat_map(|form| quoted(form, texts)).collect()
    }

    fn ours(question: &str) -> String {
        let (form, text) = question.split_once(' ').unwrap();
        let text = unquote(text);
        let values = match form {
            "pair" => parse_integer_pair(text).map(|(first, second)| vec![first, second]),
            "three" => parse_integers::<3>(text).map(Vec::from),
            _ => parse_integer_or_pair(text)
                .map(|(first, second)| [first].into_iter().chain(second).collect()),
        };
        let blamed = |error: AttributeError| {
            let miscounted =
                matches!(error.kind(), AttributeErrorKind::TooFew | AttributeErrorKind::TooMany);
            match form {
                "three" if miscounted => "count",
                "three" => "integer",
                _ if miscounted || text[..error.offset()].contains(',') => "second",
                _ => "first",
            }
        };
        match values {
            Ok(values) => values.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
            Err(error) => format!("error in {}", blamed(error)),
        }
    }

    #[test]
    fn an_error_says_what_was_expected_and_where() {
        let message = |text| parse_integers::<3>(text).unwrap_err().to_string();
        assert_eq!(message("1, x,3"), "expected an unsigned integer such as 64 or 0x40 at byte 3");
        assert_eq!(
            message("1,4294967296"),
            "expected an integer no larger than 4294967295 at byte 2"
        );
        assert_eq!(message("1,2"), "too few integers: expected a comma and another at byte 3");
        assert_eq!(
            message("1,2,3,4"),
            "too many integers: expected the end of the value at byte 6"
        );
    }
}

mod shaders {
    use super::*;

    const NAMES: [&str; 5] = [
        "InitialPSInputAddr",
        "amdgpu-color-export",
        "amdgpu-depth-export",
        "amdgpu-dynamic-vgpr-block-size",
        "amdgpu-ieee",
    ];
    const VALUES: [&str; 9] = ["0", "1", "16", "0x20", "24", " 1", "true", "", "4294967312"];

    const TOPIC: Topic = Topic {
        name: "abi/shader_attributes",
        sample: || for_each_name(&["amdgpu_ps", "amdgpu_cs"], &VALUES),
        sweep: || {
            let conventions: Vec<_> =
                CallingConvention::all().map(CallingConvention::name).collect();
            [
                for_each_name(&conventions, &VALUES),
                for_each_name(&["ccc"], &jumbles(&PIECES[..22], 3, 1000)),
            ]
            .concat()
        },
        llvm: oracle,
        // LLVM reads 64 bits and keeps the low 32.
        expected: |question, llvm| {
            let too_large = question.ends_with("\"4294967312\"") && !question.contains(NAMES[4]);
            if too_large { "error" } else { llvm }.to_owned()
        },
        ours,
    };
    llvm_oracle::tiers!(TOPIC);

    fn for_each_name(conventions: &[&str], values: &[impl std::fmt::Display]) -> Vec<String> {
        let heads = conventions
            .iter()
            .flat_map(|convention| NAMES.map(|name| format!("shader {convention} {name}")));
        heads.flat_map(|head| quoted(&head, values)).collect()
    }

    fn ours(question: &str) -> String {
        let mut words = Words(&question[7..]);
        let plain = ShaderAttributes::new(CallingConvention::from_name(words.word()).unwrap());
        plain.with_attribute(words.word(), unquote(words.rest())).map_or(
            "error".to_owned(),
            |shader| {
                format!(
                    "input={} color={} depth={} block={}",
                    shader.initial_ps_input_addr(),
                    u8::from(shader.has_color_export()),
                    u8::from(shader.has_depth_export()),
                    shader.dynamic_vgprs().block_size().unwrap_or(0),
                )
            },
        )
    }
}

mod ranges {
    use super::*;

    const TOPIC: Topic = Topic {
        name: "abi/ranges",
        sample: || {
            questions(
                "ranges",
                [
                    "5 6",
                    "0 16",
                    "1 3 5 6",
                    "5 4",
                    "12 3",
                    "3 0",
                    "4 6 14 2",
                    "2 18446744073709551615",
                ],
            )
        },
        sweep: || {
            let pairs = (0..18).flat_map(|start| (0..18).map(move |end| (start, end)));
            let pairs = pairs.filter(|(start, end)| start != end);
            questions(
                "ranges",
                pairs.flat_map(|(a, b)| [format!("{a} {b}"), format!("7 9 {a} {b}")]),
            )
        },
        llvm: oracle,
        // The back end's helper gets a range that wraps around inside out; `ConstantRange` does not.
        expected: |question, llvm| {
            let (back_end, constant_range) = llvm.split_once(' ').unwrap();
            let wraps = pairs(question).iter().any(|(start, end)| start > end);
            if wraps { constant_range } else { back_end }.to_owned()
        },
        ours: |question| {
            (0..16)
                .map(|value| if ranges_contain(&pairs(question), value) { '1' } else { '0' })
                .collect()
        },
    };
    llvm_oracle::tiers!(TOPIC);

    fn pairs(question: &str) -> Vec<(u64, u64)> {
        let bounds: Vec<u64> =
            question.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
        bounds.chunks(2).map(|pair| (pair[0], pair[1])).collect()
    }
}
