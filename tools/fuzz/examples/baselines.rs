//! What a gate is given: the baselines of `verify`, and the conditions of `inspect --require`.

#![no_main]

use amdgpu_target::analysis::Baseline;
use amdgpu_target::summary::Requirements;
use fuzz::print;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = Baseline::parse(text);
    let saved_on_windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    assert_eq!(Baseline::parse(&saved_on_windows), read);
    if let Ok(baseline) = read {
        assert_eq!(Baseline::parse(&baseline.to_string()).as_ref(), Ok(&baseline));
        let _ = baseline.into_gate().unused();
    }

    if let Ok(required) = text.parse::<Requirements>().map_err(print) {
        let conditions = Vec::from_iter(required.conditions().iter().map(print));
        assert_eq!(conditions.join(",").parse().as_ref(), Ok(&required));
        assert_eq!(text.to_ascii_uppercase().parse(), Ok(required));
    }
});
