//! A short list of types.

use super::Type;

/// More than any function has parameters, and a power of two so that a mask bounds an index.
pub(super) const ROOM: usize = 8;

/// A parameter list. The unused slots hold [`Type::NONE`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct List {
    pub(super) types: [Type; ROOM],
    pub(super) count: u8,
}

impl List {
    pub(super) const EMPTY: List = List { types: [Type::NONE; ROOM], count: 0 };

    /// An index past the end of every function's list.
    pub(super) const UNUSED: u8 = ROOM as u8 - 1;

    /// As many of `types` as there is room for, which is more than any function takes.
    #[inline(always)]
    pub(super) const fn of(types: &[Type]) -> List {
        let (mut list, mut count) = (List::EMPTY, 0);
        while count < types.len() && count < ROOM {
            list.types[count] = types[count];
            count += 1;
        }
        list.count = count as u8;
        list
    }

    #[inline(always)]
    pub(super) const fn at(&self, index: u8) -> Type {
        self.types[index as usize % ROOM]
    }

    /// The types of a function's list, which is never full.
    #[inline(always)]
    pub(super) const fn as_slice(&self) -> &[Type] {
        match self.types.split_at_checked(self.count as usize % ROOM) {
            Some((used, _)) => used,
            None => &[],
        }
    }

    /// How many of `other`'s types this list starts with.
    #[inline(always)]
    pub(super) const fn agreeing(&self, other: &List) -> u8 {
        let mut index = 0;
        while index < other.count && self.at(index).is(other.at(index)) {
            index += 1;
        }
        index
    }

    #[inline(always)]
    pub(super) const fn is(&self, other: &List) -> bool {
        self.count == other.count && self.agreeing(other) == other.count
    }
}
