//! Which intrinsics give the same result in every lane, and which never promise to.

mod row;
#[rustfmt::skip]
mod table;

use crate::table::{NameIndex, at, column};
use row::Suffix;
pub use row::Uniformity;
use table::INTRINSICS;

impl Uniformity {
    /// That of the intrinsic with this name in IR, with or without the types that follow an
    /// overloaded name. The types are not checked.
    ///
    /// As in LLVM, a name that is not known to be one of the other two is
    /// [`AsOperands`](Self::AsOperands). That includes intrinsics added after LLVM 22.
    pub const fn for_intrinsic(name: &str) -> Self {
        let [b'l', b'l', b'v', b'm', b'.', whole @ ..] = name.as_bytes() else {
            return Self::AsOperands;
        };
        let mut stem = match whole.split_at_checked(LONGEST + 1) {
            Some((head, _)) => head,
            None => whole,
        };
        // The longest row that the name starts with wins, so parts come off from the end.
        while !stem.is_empty() {
            if let Some(position) = INDEX.find(&NAMES, stem) {
                return match at(&FACTS, position) {
                    (Suffix::Never, _) if stem.len() != whole.len() => Self::AsOperands,
                    (_, uniformity) => *uniformity,
                };
            }
            stem = without_last_part(stem);
        }
        Self::AsOperands
    }
}

#[inline]
const fn without_last_part(mut name: &[u8]) -> &[u8] {
    while let [rest @ .., last] = name {
        name = rest;
        if *last == b'.' {
            break;
        }
    }
    name
}

static NAMES: [&str; INTRINSICS.len()] = column!(INTRINSICS, |row| row.0);
static FACTS: [(Suffix, Uniformity); INTRINSICS.len()] = column!(INTRINSICS, |row| (row.1, row.2));
static INDEX: NameIndex<256, 1024> = NameIndex::new(&NAMES);

const LONGEST: usize = {
    let (mut longest, mut rows) = (0, INTRINSICS);
    while let [(name, ..), rest @ ..] = rows {
        if name.len() > longest {
            longest = name.len();
        }
        rows = rest;
    }
    longest
};
