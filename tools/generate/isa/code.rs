//! Machine code, and the wires that tie its bits to an operand's value.

/// Bit `.0` of the code is bit `.1` of a value.
pub type Wire = (u32, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub words: [u32; 6],
    /// In bytes.
    pub size: usize,
}

impl Code {
    pub fn parse(hex: &str) -> Code {
        let mut words = [0; 6];
        for (word, at) in words.iter_mut().zip((0..hex.len()).step_by(8)) {
            *word = u32::from_str_radix(&hex[at..at + 8], 16).expect(hex).swap_bytes();
        }
        Code { words, size: hex.len() / 2 }
    }

    fn bit(&self, place: u32) -> u32 {
        self.words[place as usize / 32] >> (place % 32) & 1
    }

    /// Of several wires to one bit, the first counts.
    pub fn gather(&self, wires: &[Wire]) -> u32 {
        wires.iter().rfold(0, |value, &(from, to)| value & !(1 << to) | self.bit(from) << to)
    }

    pub fn scattered(mut self, wires: &[Wire], value: u32) -> Code {
        for &(from, to) in wires {
            self.words[from as usize / 32] ^= (self.bit(from) ^ value >> to & 1) << (from % 32);
        }
        self
    }

    /// The bits in which the two differ, as far as both reach, apart from those of `wires`.
    pub fn differences(&self, other: &Code, wires: &[Wire]) -> Vec<u32> {
        let (own, other) = (self.scattered(wires, 0), other.scattered(wires, 0));
        let all = 0..8 * self.size.min(other.size) as u32;
        all.filter(|&place| own.bit(place) != other.bit(place)).collect()
    }
}

/// Each run of neighbouring wires within one word, as a call of `run`. The widest comes first,
/// since only the others can be passed over.
pub fn runs(wires: &[Wire]) -> Vec<String> {
    let mut wires = wires.to_vec();
    wires.sort_by_key(|wire| wire.1);
    let follows = |a: &Wire, b: &Wire| (a.0 + 1, a.1 + 1) == *b && !b.0.is_multiple_of(32);
    let mut runs: Vec<&[Wire]> = wires.chunk_by(follows).collect();
    runs.sort_by_key(|run| std::cmp::Reverse(run.len()));
    runs.iter().map(|run| format!("run({}, {}, {})", run[0].0, run.len(), run[0].1)).collect()
}
