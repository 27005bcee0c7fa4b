//! Which intrinsics give the same result in every lane, and which never promise to.

#[rustfmt::skip]
mod table;

use table::INTRINSICS;

/// Whether the lanes of a wave get the same result from an intrinsic.
///
/// ```
/// use amdgpu_target::abi::Uniformity;
///
/// assert_eq!(Uniformity::of_intrinsic("llvm.amdgcn.workitem.id.x"), Uniformity::Divergent);
/// assert_eq!(Uniformity::of_intrinsic("llvm.amdgcn.readfirstlane.i32"), Uniformity::AlwaysUniform);
/// assert_eq!(Uniformity::of_intrinsic("llvm.sqrt.f32"), Uniformity::AsOperands);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Uniformity {
    /// They do if they pass the same operands.
    AsOperands,
    /// They may not, even with the same operands.
    #[doc(alias = "isIntrinsicSourceOfDivergence")]
    Divergent,
    /// They do, whatever the operands.
    #[doc(alias = "isIntrinsicAlwaysUniform")]
    AlwaysUniform,
}

/// Whether the types of a call follow an intrinsic's name.
#[derive(Clone, Copy)]
enum Suffix {
    Types,
    Never,
}

/// A name without its `llvm.`.
type Row = (&'static str, Suffix, Uniformity);

impl Uniformity {
    /// That of the intrinsic with this name in IR, with or without the types that follow an
    /// overloaded name.
    ///
    /// As in LLVM, a name that is not known to be one of the other two is
    /// [`AsOperands`](Self::AsOperands). That includes intrinsics added after LLVM 22.
    pub const fn of_intrinsic(name: &str) -> Self {
        let [b'l', b'l', b'v', b'm', b'.', whole @ ..] = name.as_bytes() else {
            return Self::AsOperands;
        };
        let mut stem = match whole.split_at_checked(LONGEST + 1) {
            Some((head, _)) => head,
            None => whole,
        };
        // The longest row that the name starts with wins, so parts come off from the end.
        while !stem.is_empty() {
            match find(stem) {
                Some((_, Suffix::Never, _)) if stem.len() != whole.len() => break,
                Some((_, _, uniformity)) => return *uniformity,
                None => stem = without_last_part(stem),
            }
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

const SLOT_BITS: u32 = 11;
const SLOT_COUNT: usize = 1 << SLOT_BITS;

/// An open-addressed index of the rows. An empty slot holds a number past the last row.
static SLOTS: [u16; SLOT_COUNT] = {
    assert!(INTRINSICS.len() <= SLOT_COUNT / 2);
    let (mut slots, mut row) = ([u16::MAX; SLOT_COUNT], 0);
    while row < INTRINSICS.len() {
        let mut slot = home_slot(INTRINSICS[row].0.as_bytes());
        while slots[slot] != u16::MAX {
            slot = (slot + 1) % SLOT_COUNT;
        }
        slots[slot] = row as u16;
        row += 1;
    }
    slots
};

const LONGEST: usize = {
    let (mut longest, mut rows) = (0, INTRINSICS);
    while let [(name, ..), rest @ ..] = rows {
        assert!(name.len() >= 8, "names are hashed and compared eight bytes at a time");
        if name.len() > longest {
            longest = name.len();
        }
        rows = rest;
    }
    longest
};

/// These names differ anywhere along their length, so all of it is hashed.
#[inline]
const fn home_slot(mut name: &[u8]) -> usize {
    const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash = last_word(name).wrapping_mul(MULTIPLIER);
    while let Some((word, rest)) = name.split_first_chunk() {
        hash = (hash.rotate_left(29) ^ u64::from_le_bytes(*word)).wrapping_mul(MULTIPLIER);
        name = rest;
    }
    (hash >> (64 - SLOT_BITS)) as usize
}

#[inline]
const fn last_word(name: &[u8]) -> u64 {
    match name.last_chunk() {
        Some(word) => u64::from_le_bytes(*word),
        None => 0,
    }
}

#[inline]
const fn is_row_name(mut row: &[u8], mut name: &[u8]) -> bool {
    if row.len() != name.len() || last_word(row) != last_word(name) {
        return false;
    }
    while let (Some((a, row_rest)), Some((b, name_rest))) =
        (row.split_first_chunk(), name.split_first_chunk())
    {
        if u64::from_le_bytes(*a) != u64::from_le_bytes(*b) {
            return false;
        }
        (row, name) = (row_rest, name_rest);
    }
    true
}

#[inline]
const fn find(name: &[u8]) -> Option<&'static Row> {
    let mut slot = home_slot(name);
    loop {
        let index = SLOTS[slot] as usize;
        if index >= INTRINSICS.len() {
            return None;
        }
        if is_row_name(INTRINSICS[index].0.as_bytes(), name) {
            return Some(&INTRINSICS[index]);
        }
        slot = (slot + 1) % SLOT_COUNT;
    }
}
