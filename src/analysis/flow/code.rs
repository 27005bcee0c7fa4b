//! The instructions of a function, and of any others that are followed with it.

use super::block::Gap;
use crate::isa::Disassembled;

/// The bytes of one function, and the address of the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece<'a> {
    pub(crate) bytes: &'a [u8],
    pub(crate) address: u64,
}

/// Pieces as one list of instructions. Those after the first are in the order of their addresses.
#[derive(Clone, Copy)]
pub(super) struct Code<'a> {
    pub(super) all: &'a [Disassembled<'a>],
    /// Where each piece ends. None is empty.
    pub(super) ends: &'a [usize],
}

impl Code<'_> {
    /// The place of what starts at `address`.
    pub(super) fn find(self, address: u64) -> Result<usize, Gap> {
        let index = self.around(address).ok_or(Gap::JumpOutside)?;
        if self.all[index].address() == address { Ok(index) } else { Err(Gap::JumpIntoInstruction) }
    }

    /// The place of what has the byte at `address`.
    pub(super) fn around(self, address: u64) -> Option<usize> {
        let (own, others) = self.all.split_at(*self.ends.first()?);
        // Addresses may wrap, and offsets do not.
        let among = |part: &[Disassembled]| {
            let start = part.first()?.address();
            let offset = address.wrapping_sub(start);
            let index = part
                .partition_point(|it| it.address().wrapping_sub(start) <= offset)
                .checked_sub(1)?;
            (address.wrapping_sub(part[index].address()) < part[index].size() as u64)
                .then_some(index)
        };
        among(own).or_else(|| Some(own.len() + among(others)?))
    }

    /// Whether nothing follows the instruction at `index` in its piece.
    pub(super) fn is_last(self, index: usize) -> bool {
        self.ends.binary_search(&(index + 1)).is_ok()
    }
}
