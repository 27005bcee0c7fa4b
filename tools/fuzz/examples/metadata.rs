//! Metadata notes, in MessagePack and in version 2's YAML, inside code objects that are whole.

#![no_main]

use amdgpu_target::object::CodeObject;
use fuzz::{print, read_kernels};

libfuzzer_sys::fuzz_target!(|metadata: &[u8]| {
    for file in [
        with_note(
            include_bytes!("../../../tests/object/files/v5.hsaco"),
            b"AMDGPU\0",
            32,
            metadata,
        ),
        with_note(
            include_bytes!("../../../tests/object/files/relocatable.o"),
            b"AMDGPU\0",
            32,
            metadata,
        ),
        with_note(include_bytes!("../../../tests/object/files/v2.hsaco"), b"AMD\0", 10, metadata),
    ] {
        if let Err(error) = read_kernels(CodeObject::parse(&file).unwrap()) {
            print(error);
            assert!(error.offset() <= file.len());
        }
    }
});

/// The 64-bit ELF file with its note section moved to the end, and holding this note alone.
fn with_note(original: &[u8], owner: &[u8], kind: u32, contents: &[u8]) -> Vec<u8> {
    const SHT_NOTE: [u8; 4] = [7, 0, 0, 0];
    let mut file = original.to_vec();
    file.extend([owner.len() as u32, contents.len() as u32, kind].map(u32::to_le_bytes).concat());
    for field in [owner, contents] {
        file.extend(field);
        file.extend(&[0; 3][..field.len().wrapping_neg() % 4]);
    }
    let place = [original.len(), file.len() - original.len()].map(|it| (it as u64).to_le_bytes());
    let table = u64::from_le_bytes(*original[0x28..].first_chunk().unwrap()) as usize;
    let row = file[table..].chunks_mut(64).find(|row| row[4..8] == SHT_NOTE).unwrap();
    row[24..40].copy_from_slice(&place.concat());
    file
}
