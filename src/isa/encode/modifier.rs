//! Modifiers as values.

use super::arg::{Arg, What};
use crate::by_name::shown_by_name;
use crate::isa::rows::modifier::{Bits, Id, MODIFIERS, Row, with_modifiers};
use crate::isa::rows::sort::RARE;
use crate::syntax::{Case, Word};
use crate::table::{NameIndex, at, column};

/// A word that follows an instruction's operands: a flag such as `glc`, or a name with a value such
/// as `offset:16`.
///
/// ```
/// use amdgpu_target::isa::{Arg, Encoder, Modifier};
/// use amdgpu_target::{Gpu, Subtarget};
///
/// let gfx900 = Encoder::new(&Subtarget::new(Gpu::GFX900.into()).unwrap()).unwrap();
/// let load = gfx900.form("global_load_dword")?;
/// let at = |offset| [Arg::v(0), Arg::vs(2, 2), Arg::OFF, Modifier::OFFSET.of(offset), Modifier::GLC.set()];
/// assert_eq!(load.encode(&at(-8))?.to_string(), "global_load_dword v0, v[2:3], off offset:-8 glc");
/// assert_eq!(load.encode(&at(4096)).unwrap_err().to_string(), "offset must be from -4096 to 4095");
/// # Ok::<(), amdgpu_target::isa::EncodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Modifier {
    pub(super) row: u8,
    /// Whether its field is its own and holds its value as written. Then no table is needed.
    is_plain: bool,
}

macro_rules! constants {
    ($($constant:ident $name:literal $syntax:expr $(=> $field:ident $bits:expr)?, $about:literal;)*) => {
        impl Modifier {$(
            #[doc = concat!("`", $name, "`: ", $about)]
            pub const $constant: Modifier = Modifier::in_row(Id::$constant as usize);
        )*}
    };
}
with_modifiers!(constants);

static NAMES: [&str; MODIFIERS.len()] = column!(MODIFIERS, |row| row.name);
static INDEX: NameIndex<64, 128> = NameIndex::new(&NAMES);

impl Modifier {
    #[inline(always)]
    pub(super) const fn in_row(row: usize) -> Modifier {
        Modifier { row: row as u8, is_plain: matches!(at(&MODIFIERS, row).bits, Bits::Same) }
    }

    #[inline(always)]
    pub(super) const fn row(self) -> &'static Row {
        at(&MODIFIERS, self.row as usize)
    }

    /// Every modifier.
    pub fn all() -> impl ExactSizeIterator<Item = Modifier> + Clone {
        (0..MODIFIERS.len()).map(Modifier::in_row)
    }

    /// The modifier with exactly this [`name`](Self::name).
    pub const fn from_name(name: &str) -> Option<Modifier> {
        Modifier::spelled(Word::exact(name))
    }

    #[inline]
    pub(super) const fn spelled(word: Word) -> Option<Modifier> {
        if let Some(row) = INDEX.find(&NAMES, word.bytes) {
            return Some(Modifier::in_row(row));
        }
        let mut row = 0;
        while matches!(word.case, Case::Any) && row < NAMES.len() {
            if word.is(NAMES[row]) {
                return Some(Modifier::in_row(row));
            }
            row += 1;
        }
        None
    }

    /// Its name in assembly.
    #[inline]
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The flag, set.
    #[inline(always)]
    pub const fn set(self) -> Arg {
        self.of(1)
    }

    /// The modifier with a value. A flag's is 0 or 1. A list's entries lie side by side, the first in
    /// the lowest bits. A name such as `WORD_1` or `TH_LOAD_NT` is its number in AMD's ISA guides.
    #[inline(always)]
    pub const fn of(self, value: i32) -> Arg {
        self.of_kind(value as i64, 0)
    }

    /// `kind` tells apart the spellings of one modifier that slots may refuse, such as a load's hint
    /// and a store's.
    #[inline(always)]
    pub(super) const fn of_kind(self, value: i64, kind: u8) -> Arg {
        let row = self.row;
        let (field, bits) = if self.is_plain {
            (row, Some(value))
        } else {
            (self.row().field, self.row().bits.of(value))
        };
        let sort = 1u32.wrapping_shl(row.wrapping_sub(field).wrapping_add(kind) as u32);
        // No field takes the least number.
        let bits = if let Some(bits) = bits { bits } else { i64::MIN };
        Arg { sorts: RARE | sort, ..Arg::rare(What::Modifier { row, field, bits }) }
    }
}

impl From<Modifier> for Arg {
    /// The flag, set.
    #[inline(always)]
    fn from(flag: Modifier) -> Arg {
        flag.set()
    }
}

shown_by_name!(Modifier);
