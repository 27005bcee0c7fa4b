//! Tells a host's LLVM bitcode, as `-flto` writes it, from a GPU's.
//!
//! From "LLVM Bitcode File Format". A file is a stream of bits, the lowest of each byte first. It
//! holds blocks, which state their length, and in them records. The module's block has the triple in
//! a record near its start.

use crate::object::span::Span;

const WRAPPER_MAGIC: &[u8] = &[0xde, 0xc0, 0x17, 0x0b];

// What the next item of a block is.
const ENTER_BLOCK: u64 = 1;
const PLAIN_RECORD: u64 = 3;

const MODULE_BLOCK: u64 = 8;
const TRIPLE_RECORD: u64 = 2;

/// How the triples of AMD's GPUs start.
const GPU_TRIPLES: [&[u8]; 4] = [b"amdgcn", b"amdgpu", b"r600", b"spirv"];

/// The names of the variables in which clang puts device code. Symbols' names are stored as plain
/// bytes, but a variable's contents are not, so the code itself cannot be read.
const CARRIERS: [&[u8]; 3] =
    [b"__hip_fatbin", b"llvm.embedded.object", b".omp_offloading.device_image"];

/// Whether `file` is bitcode for some other processor, with no device code inside it.
pub(in crate::object) fn is_for_host_alone(file: Span<'_>) -> bool {
    let is_gpu = |start: [u8; 6]| GPU_TRIPLES.iter().any(|triple| start.starts_with(triple));
    let has = |name: &&[u8]| file.bytes.windows(name.len().max(1)).any(|window| window == *name);
    start_of_triple(file).is_some_and(|start| !is_gpu(start)) && !CARRIERS.iter().any(has)
}

fn start_of_triple(file: Span<'_>) -> Option<[u8; 6]> {
    let start = if file.starts_with(WRAPPER_MAGIC) { file.after(8).u32().ok()? } else { 0 };
    // The magic takes 32 bits, and outside any block an item's kind takes two.
    let (mut bits, mut kind_width) = (Bits { bytes: file.after(start.into()).bytes, at: 32 }, 2);
    loop {
        match bits.fixed(kind_width)? {
            ENTER_BLOCK => {
                let (block, inner_width) = (bits.variable(8)?, bits.variable(4)?);
                bits.at = bits.at.checked_next_multiple_of(32)?;
                let words = bits.fixed(32)?;
                if block == MODULE_BLOCK {
                    kind_width = inner_width;
                } else {
                    bits.at = bits.at.checked_add(words.checked_mul(32)?)?;
                }
            }
            PLAIN_RECORD => {
                let (code, count) = (bits.variable(6)?, bits.variable(6)?);
                let mut start = [0; 6];
                let mut slots = start.iter_mut();
                for _ in 0..count {
                    let value = bits.variable(6)?;
                    if let Some(slot) = slots.next() {
                        *slot = value as u8;
                    }
                }
                if code == TRIPLE_RECORD {
                    return Some(start);
                }
            }
            // LLVM writes the triple before any abbreviation of the module's own.
            _ => return None,
        }
    }
}

struct Bits<'a> {
    bytes: &'a [u8],
    at: u64,
}

impl Bits<'_> {
    fn fixed(&mut self, width: u64) -> Option<u64> {
        (0..u32::try_from(width).ok()?).try_fold(0, |value, place| {
            let byte = self.bytes.get(usize::try_from(self.at / 8).ok()?)?;
            let bit = u64::from(byte >> (self.at % 8) & 1);
            self.at = self.at.checked_add(1)?;
            Some(value | bit.checked_shl(place)?)
        })
    }

    /// A number in chunks of `width` bits. The highest bit of each says whether another follows.
    fn variable(&mut self, width: u32) -> Option<u64> {
        let (mut value, mut place, share) = (0, 0, width.checked_sub(1)?);
        loop {
            value |= self.fixed(share.into())?.checked_shl(place)?;
            if self.fixed(1)? == 0 {
                return Some(value);
            }
            place = place.checked_add(share)?;
        }
    }
}
