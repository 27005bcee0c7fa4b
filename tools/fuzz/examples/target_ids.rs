//! Target IDs, triples, ISA names and the numbers that name a device.

#![no_main]

use amdgpu_target::*;
use fuzz::{points_into, print, round_trip};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let id = round_trip::<TargetId>(text, |error| error.offset());
    assert_eq!(TargetId::from_name(text), id);
    let name = round_trip::<IsaName>(text, |error| error.offset());
    round_trip::<Triple>(text, |error| error.offset());
    round_trip::<KfdTargetVersion>(text, |error| error.offset()).map(KfdTargetVersion::gpu);
    round_trip::<GcIpVersion>(text, |error| error.offset()).map(GcIpVersion::gpu);
    match GfxOverride::parse(text) {
        Ok(Some(found)) => assert_eq!(GfxOverride::parse(&print(found)), Ok(Some(found))),
        Ok(None) => {}
        Err(error) => points_into(text, error.offset(), error),
    }

    let lenient = TargetId::parse_lenient(text);
    assert_eq!(TargetId::parse_lenient(&text.to_ascii_uppercase()), lenient);
    if let Some(exact) = id.or(name.map(IsaName::target_id)) {
        assert_eq!(lenient, Ok(exact));
    }
    if let Err(error) = lenient {
        points_into(text, error.span().start, error);
        points_into(text, error.span().end, error);
    }
});
