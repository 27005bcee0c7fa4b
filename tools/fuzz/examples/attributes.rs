//! Function attributes, register constraints and the names of intrinsics.

#![no_main]

use amdgpu_target::abi::*;
use fuzz::{points_into, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let refused = |error: AttributeError| points_into(text, error.offset(), error);
    let one_or_two = parse_integer_or_pair(text).map_err(refused);
    if let Ok((first, second)) = parse_integer_pair(text).map_err(refused) {
        assert_eq!(one_or_two, Ok((first, Some(second))));
    }
    if let Ok([x, y, z]) = parse_integers::<3>(text).map_err(refused) {
        assert_eq!(parse_integers(&format!("{x},{y},{z}")), Ok([x, y, z]));
    }
    round_trip::<RegisterConstraint>(text, |error| error.offset());

    let (name, value) = text.split_once('=').unwrap_or((text, ""));
    let shader = ShaderAttributes::new(CallingConvention::PixelShader);
    if let Err(error) = shader.with_attribute(name, value) {
        points_into(value, error.offset(), error);
    }
    std::hint::black_box(Uniformity::for_intrinsic(text));
    assert!(Directive::from_name(text).is_none_or(|found| found.name() == text));
});
