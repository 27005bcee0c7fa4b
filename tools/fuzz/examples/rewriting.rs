//! A code object, which is taken back to source, fixed and edited.

#![no_main]

use fuzz::rewriting::{comes_back, is_edited, is_fixed};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // No reader looks at the last byte of an ELF file's identification.
    let Some(&choice) = data.get(15).filter(|_| data.starts_with(b"\x7fELF")) else { return };
    comes_back(data);
    is_fixed(data);
    is_edited(data, choice.into());
});
