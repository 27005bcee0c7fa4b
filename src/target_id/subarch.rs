//! The first part of a triple in newer LLVMs, which names the processor: `amdgpu9.42`.
//!
//! | Spelling | Stands for |
//! |---|---|
//! | `amdgpu9.42`, `amdgpu9.0a`, `amdgpu12.50s` | gfx942, gfx90a, gfx1250-strict |
//! | `amdgpu9`, `amdgpu9.4` | gfx9-generic, gfx9-4-generic |
//! | `amdgpu6`, `amdgpu7`, `amdgpu8` | A generation that has no generic. gfx810 is not of `amdgpu8` |
//! | `amdgpu` | Any processor, as `amdgcn` does |

use core::fmt;

use crate::table::{at, column, same};
use crate::{Generation, Gpu};

/// What follows `amdgpu`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(super) enum Subarch {
    Any,
    Family(Generation),
    /// A processor or a generic.
    Gpu(Gpu),
}

/// A processor's spelling, padded with zeros. R600 has none, and nor have those that LLVM retired.
const fn spelling(gpu: Gpu) -> [u8; 8] {
    let mut text = [0; 8];
    let Some(version) = gpu.isa_version() else { return text };
    let major_digits = if version.major < 10 { 1 } else { 2 };
    let (mut name, mut length) = (gpu.name().as_bytes().split_at(3).1, 0);
    while gpu.is_checked_against_llvm() {
        (text[length], name) = match name {
            [] | b"-generic" => break,
            b"-strict" => (b's', [].as_slice()),
            [b'-', rest @ ..] => (b'.', rest),
            _ if length == major_digits => (b'.', name),
            [digit, rest @ ..] => (*digit, rest),
        };
        length += 1;
    }
    text
}

static SPELLINGS: [[u8; 8]; Gpu::COUNT] = column!(Gpu::ALL, |gpu| spelling(*gpu));

const fn spelled(gpu: Gpu) -> &'static [u8] {
    let mut text = at(&SPELLINGS, gpu.index()).as_slice();
    while let [start @ .., 0] = text {
        text = start;
    }
    text
}

impl Subarch {
    pub(super) const PREFIX: &str = "amdgpu";

    /// Reads a triple's whole first part.
    pub(super) const fn find(part: &[u8]) -> Option<Subarch> {
        let [b'a', b'm', b'd', b'g', b'p', b'u', version @ ..] = part else { return None };
        match version {
            b"" => return Some(Subarch::Any),
            b"6" => return Some(Subarch::Family(Generation::Gfx6)),
            b"7" => return Some(Subarch::Family(Generation::Gfx7)),
            b"8" => return Some(Subarch::Family(Generation::Gfx8)),
            _ => {}
        }
        let mut gpus = Gpu::ALL;
        while let [gpu, rest @ ..] = gpus {
            if same(spelled(*gpu), version) {
                return Some(Subarch::Gpu(*gpu));
            }
            gpus = rest;
        }
        None
    }

    /// Whether an amdgcn processor may follow it. A generic's members may follow it too.
    pub(super) const fn accepts(self, gpu: Gpu) -> bool {
        match self {
            Subarch::Any => true,
            Subarch::Family(family) => {
                matches!(gpu.generation(), Some(own) if own.within(family, family))
                    && !gpu.is(Gpu::GFX810)
            }
            Subarch::Gpu(own) => {
                own.is(gpu) || matches!(gpu.generic(), Some(generic) if generic.is(own))
            }
        }
    }
}

impl fmt::Display for Subarch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(Subarch::PREFIX)?;
        match *self {
            Subarch::Any => Ok(()),
            Subarch::Family(family) => write!(formatter, "{}", family as u8),
            Subarch::Gpu(gpu) => formatter.write_str(str::from_utf8(spelled(gpu)).unwrap_or("")),
        }
    }
}
