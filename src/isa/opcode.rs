//! An opcode, and the two facts that a decoder needs of it.

use super::kinds::category::Category;
use super::rows::mnemonic::Mnemonic;
use super::sink::Sink;
use super::tables::mnemonics::{ROW_OF, ROWS, TEXT};
use super::tables::names;
use crate::table::{at, rarely, row_of, word};

/// One of LLVM's opcodes for amdgcn: an instruction with one list of operands.
///
/// A pseudo names an instruction apart from any processor, and a real opcode is its encoding in
/// some generations. [`real`](Self::real) and [`pseudo`](Self::pseudo) go from one to the other.
/// Every question answers for both.
///
/// The set of opcodes and their [names](Self::name) are LLVM 22's. They are data, and can change
/// when this crate follows a newer LLVM. Mnemonics are AMD's and stay.
///
/// ```
/// use amdgpu_target::isa::{Encoding, Opcode};
///
/// const ADD: Opcode = Opcode::from_name("V_ADD_F32_e32_gfx10").unwrap();
/// assert_eq!(ADD.mnemonic(), Some("v_add_f32_e32"));
/// assert_eq!((ADD.encoding(), ADD.size()), (Some(Encoding::Vop2), Some(4)));
///
/// // A mnemonic is not a name: many opcodes share it.
/// assert_eq!(Opcode::from_name("v_add_f32_e32"), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Opcode(u16);

/// The mnemonics, after one blank, and with blanks to as far as a row's two numbers can reach. The
/// compiler then sees that no word is at either end, and drops its checks of that, which would be a
/// third of a look-up.
static LETTERS: [u8; 1 + (1 << u16::BITS) + (1 << u8::BITS)] = {
    let mut letters = [b' '; _];
    letters.split_at_mut(1).1.split_at_mut(TEXT.len()).0.copy_from_slice(TEXT.as_bytes());
    letters
};

/// A view of a static, because a plain `const` would be copied into each crate that reads it.
#[allow(long_running_const_eval)]
const PADDED: &str = match str::from_utf8(&LETTERS) {
    Ok(text) => text,
    Err(_) => panic!("a mnemonic is not UTF-8"),
};

#[inline(always)]
const fn row(number: u16) -> Mnemonic {
    *at(&ROWS, number as usize)
}

#[inline(always)]
pub(super) const fn mnemonic_in(number: u16) -> Option<&'static str> {
    let Mnemonic { start, length, .. } = row(number);
    if length == 0 {
        rarely();
        return None;
    }
    word(PADDED, start.get() as usize, length as usize)
}

impl Opcode {
    #[cfg(feature = "analysis")]
    pub(crate) const COUNT: usize = names::COUNT as usize;

    /// The opcode that LLVM 22 numbers `index`.
    #[inline(always)]
    pub(crate) const fn from_index(index: u16) -> Opcode {
        Opcode(index)
    }

    #[inline(always)]
    pub(crate) const fn index(self) -> u16 {
        self.0
    }

    /// This opcode's entry in a table with one for each opcode from `first` on, or `None` if the
    /// opcode is outside that run.
    #[inline(always)]
    pub(super) const fn entry<T, const N: usize>(self, table: &[T; N], first: u16) -> Option<&T> {
        let index = (self.0 as usize).wrapping_sub(first as usize);
        if index < N { Some(&table[index]) } else { None }
    }

    /// This opcode's number in a column with one for every opcode.
    #[inline(always)]
    pub(super) const fn row_in(self, column: &[u16; names::COUNT as usize]) -> u16 {
        if let Some(row) = row_of(column, self.0 as usize) { *row } else { 0 }
    }

    /// Every opcode, the pseudos first.
    pub fn all() -> impl ExactSizeIterator<Item = Opcode> + DoubleEndedIterator + Clone {
        (0..names::COUNT).map(Opcode)
    }

    /// `==` for `const`.
    #[inline]
    pub const fn is(self, other: Opcode) -> bool {
        self.0 == other.0
    }

    /// Whether it has no encoding of its own.
    #[inline]
    pub const fn is_pseudo(self) -> bool {
        self.0 < names::FIRST_REAL
    }

    /// The first word that `llvm-objdump` prints, with any suffix such as `_e32` or `_dpp`.
    ///
    /// A pseudo has the mnemonic of its newest real opcode, and `None` if it has no real one.
    /// A fused pair has its first instruction's.
    #[inline]
    pub const fn mnemonic(self) -> Option<&'static str> {
        mnemonic_in(self.row_in(&ROW_OF))
    }

    /// Writes the mnemonic, with no `str` made of it.
    #[inline(always)]
    pub(super) fn print_mnemonic(self, sink: &mut Sink) {
        let Mnemonic { start, length, .. } = row(self.row_in(&ROW_OF));
        sink.part_of(&LETTERS, start.get().into(), length.into());
    }

    /// The kind of work that it does.
    #[inline]
    pub const fn category(self) -> Category {
        row(self.row_in(&ROW_OF)).category
    }
}
