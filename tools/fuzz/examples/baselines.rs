//! The baselines of `verify`.

#![no_main]

use amdgpu_target::analysis::Baseline;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let read = Baseline::parse(text);
    let saved_on_windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    assert_eq!(Baseline::parse(&saved_on_windows), read);
    if let Ok(baseline) = read {
        assert_eq!(Baseline::parse(&baseline.to_string()).as_ref(), Ok(&baseline));
        let _ = baseline.into_gate().unused();
    }
});
