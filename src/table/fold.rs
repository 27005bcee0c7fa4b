//! From a name to a number that can be hashed. The generator includes this file.

pub(crate) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// Folds a name into a number, eight bytes at a time.
#[inline]
pub(crate) const fn fold_name(name: &[u8]) -> u64 {
    let mut key = name.len() as u64;
    let mut rest = name;
    while let Some((word, after)) = rest.split_first_chunk::<8>() {
        key = (key ^ u64::from_le_bytes(*word)).wrapping_mul(GOLDEN_RATIO).rotate_left(29);
        rest = after;
    }
    if let Some(last) = name.last_chunk() {
        return key ^ u64::from_le_bytes(*last);
    }
    while let [byte, after @ ..] = rest {
        key = key.rotate_left(8) ^ *byte as u64;
        rest = after;
    }
    key
}
