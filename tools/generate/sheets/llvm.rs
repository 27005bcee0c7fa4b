//! The questions of `cpp/decode.cpp`, with types.

use std::fmt;

use llvm_oracle::ask;

/// Machine code. Bytes past the sixteenth hold only addresses, and are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub bits: u128,
    pub size: usize,
}

impl Code {
    pub fn parse(hex: &str) -> Code {
        let first = &hex[..hex.len().min(32)];
        let bits = u128::from_str_radix(&format!("{first:0<32}"), 16).expect("code").swap_bytes();
        Code { bits, size: hex.len() / 2 }
    }

    /// With the bits of `mask` taken from `value`.
    pub fn with(self, mask: u128, value: u128) -> Code {
        Code { bits: self.bits & !mask | value & mask, ..self }
    }

    /// Followed by zeros, which give a literal room.
    pub fn padded(self) -> Code {
        Code { size: 24, ..self }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{:032x}{:016}", self.bits.swap_bytes(), 0)[..self.size * 2])
    }
}

#[derive(Debug)]
pub struct OpcodeFacts {
    /// `-` for a pseudo opcode.
    pub name: String,
    pub branches: bool,
    pub has_constant: bool,
}

impl OpcodeFacts {
    /// An image opcode's name without its register counts and generation.
    pub fn image_base(&self) -> Option<&str> {
        let counts = |(at, _): &(usize, &str)| {
            self.name[at + 2..].starts_with(|next: char| next.is_ascii_digit())
        };
        let (end, _) = self.name.match_indices("_V").find(counts)?;
        self.name.starts_with("IMAGE_").then(|| &self.name[..end])
    }
}

/// Every opcode, by number.
pub fn opcodes() -> Vec<OpcodeFacts> {
    let facts = |word: &str| OpcodeFacts {
        name: word.split(':').next().expect("a name").to_owned(),
        branches: word.contains(":b"),
        has_constant: word.contains(":k"),
    };
    ask("decode", &["opcodes".to_owned()]).concat().split(' ').map(facts).collect()
}

/// The opcode and size that the disassembler gives each code on its subtarget.
pub fn decode(codes: &[(&str, Code)]) -> Vec<Option<(usize, usize)>> {
    let question =
        |(subtarget, code): &(&str, Code)| format!("decode {subtarget} {}", code.padded());
    let answer = |text: String| {
        let (opcode, size) = text.split_once(':')?;
        Some((opcode.parse().expect("an opcode"), size.parse().expect("a size")))
    };
    ask("decode", &codes.iter().map(question).collect::<Vec<_>>()).into_iter().map(answer).collect()
}
