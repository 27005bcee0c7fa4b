//! The hash by which `tables/forms.rs` finds a mnemonic. The generator includes this file.

/// The places in the index. At most half are used, and a name lies in the first free one from
/// where its hash points.
pub(crate) const PLACES: usize = 1 << 13;

/// Eight letters as a number that is the same in any letter case.
#[inline(always)]
pub(crate) const fn caseless(letters: [u8; 8]) -> u64 {
    u64::from_le_bytes(letters) | u64::from_le_bytes([0x20; 8])
}

/// Where the search for `name` starts.
#[inline(always)]
pub(crate) const fn place(name: &[u8]) -> usize {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let (mut key, mut rest) = (name.len() as u64, name);
    if let Some(last) = name.last_chunk() {
        // The last eight letters overlap those before them, which leaves no odd ones.
        while let Some((letters, after @ [_, ..])) = rest.split_first_chunk() {
            key = (key ^ caseless(*letters)).wrapping_mul(ODD).rotate_left(29);
            rest = after;
        }
        key ^= caseless(*last);
    } else {
        while let [letter, after @ ..] = rest {
            key = key.rotate_left(8) ^ (*letter | 0x20) as u64;
            rest = after;
        }
    }
    (key.wrapping_mul(ODD) >> (64 - PLACES.ilog2())) as usize
}
