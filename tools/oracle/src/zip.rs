//! Small wheels for tests, laid out as PKWARE's `APPNOTE.TXT` says.

fn crc32(bytes: &[u8]) -> u32 {
    let step = |crc: u32, _| (crc >> 1) ^ (0xedb8_8320 * (crc & 1));
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step))
}

/// A zip whose members are stored with no compression.
pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let (mut file, mut directory) = (Vec::new(), Vec::new());
    let words =
        |words: &[usize]| Vec::from_iter(words.iter().flat_map(|&it| (it as u32).to_le_bytes()));
    for &(name, bytes) in members {
        // The version, flags, method, time and date; then the checksum, both sizes and the name's.
        let sizes = words(&[crc32(bytes) as usize, bytes.len(), bytes.len(), name.len()]);
        let shared = [&b"\x14\0\0\0\0\0\0\0\x21\0"[..], &sizes].concat();
        let place = words(&[file.len()]);
        directory
            .extend([b"PK\x01\x02\x14\0", &shared[..], &[0; 10], &place, name.as_bytes()].concat());
        file.extend([b"PK\x03\x04", &shared[..], name.as_bytes(), bytes].concat());
    }
    let end = words(&[0, members.len() * 0x1_0001, directory.len(), file.len()]);
    [&file[..], &directory, b"PK\x05\x06", &end, &[0; 2]].concat()
}
