//! Lists of targets as people type them.

#![no_main]

use amdgpu_target::{TargetId, TargetList};
use fuzz::points_into;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut accepted = Vec::new();
    for item in TargetList::new(text) {
        match item {
            Ok(id) => {
                assert!(!accepted.contains(&id));
                accepted.push(id);
            }
            Err(error) => {
                points_into(text, error.span().start, error);
                points_into(text, error.span().end, error);
            }
        }
    }
    assert_eq!(TargetId::find_conflict(&accepted), None);

    let read = |text: &str| -> Vec<_> {
        TargetList::new(text).map(|item| item.map_err(|error| error.kind())).collect()
    };
    let canonical: Vec<_> = accepted.iter().map(TargetId::to_string).collect();
    assert!(read(&canonical.join(",")).into_iter().eq(accepted.into_iter().map(Ok)));
    let saved_on_windows = format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"));
    assert_eq!(read(&saved_on_windows), read(text));
    assert_eq!(read(&text.to_ascii_uppercase()), read(text));
});
