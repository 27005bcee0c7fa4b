//! Machine code, and the wires that tie its bits to an operand's value.

use std::fmt;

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

    /// The first sixteen bytes. Any after them hold only an image's addresses.
    pub fn bits(&self) -> u128 {
        self.words[..4].iter().rfold(0, |bits, &word| bits << 32 | u128::from(word))
    }

    /// With the bits of `mask` taken from `value`.
    pub fn with(mut self, mask: u128, value: u128) -> Code {
        let bits = self.bits() & !mask | value & mask;
        self.words[..4].copy_from_slice(&[0, 32, 64, 96].map(|shift| (bits >> shift) as u32));
        self
    }

    /// Followed by zeros, which give a literal room.
    pub fn padded(self) -> Code {
        Code { size: size_of_val(&self.words), ..self }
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

/// As the oracle takes it.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.words[..self.size / 4]
            .iter()
            .try_for_each(|word| write!(f, "{:08x}", word.swap_bytes()))
    }
}

/// A set of an operand's values below 1024.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Set(pub Box<[u64; 16]>);

impl Set {
    pub fn parse(answer: &str) -> Set {
        let words = answer.split_terminator(',').map(|it| u64::from_str_radix(it, 16).expect(it));
        Set(Vec::from_iter(words).try_into().expect(answer))
    }

    pub fn only(value: u32) -> Set {
        let mut set = Set::default();
        set.0[value as usize / 64] = 1 << (value % 64);
        set
    }

    pub fn contains(&self, value: u32) -> bool {
        self.0[value as usize / 64] >> (value % 64) & 1 != 0
    }

    pub fn is_empty(&self) -> bool {
        *self == Set::default()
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
