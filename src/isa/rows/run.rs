//! Where a part of an operand's value lies in machine code.

/// Neighbouring bits of one word of the code, which stay neighbours in the value.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(super) word: u8,
    /// Rotating the word right by this moves the bits to their place in the value. For the first
    /// two words, so does rotating both together.
    pub(super) rotation: u8,
    /// That place.
    pub(super) mask: u32,
}

/// `width` bits from bit `from` of the code, which go to bit `to` of the value.
pub(crate) const fn run(from: u8, width: u8, to: u8) -> Run {
    let mask = ((1u64 << width) - 1) as u32;
    Run { word: from / 32, rotation: from.wrapping_sub(to) % 64, mask: mask << to }
}

impl Run {
    /// Where these `bits` of the value lie among the code's first 64, if the run is there.
    pub(super) const fn in_head(self, bits: u32) -> u64 {
        (bits as u64).rotate_left(self.rotation as u32)
    }

    #[inline(always)]
    pub(super) fn gather(self, code: &[u8]) -> u32 {
        let word = code.as_chunks().0.get(self.word as usize);
        debug_assert!(word.is_some(), "an operand is past the end of its instruction");
        word.map_or(0, |word| {
            u32::from_le_bytes(*word).rotate_right(self.rotation as u32) & self.mask
        })
    }
}
