//! The kinds of instruction that the rules speak of, and which each opcode is of.

mod flags;
#[rustfmt::skip]
mod table;

pub(super) use flags::{Class, any};

use self::flags::Row;
use self::table::{FIRST_REAL, ROW_OF, ROWS};
use crate::isa::Opcode;

static_assertions::const_assert_eq!(FIRST_REAL + ROW_OF.len(), Opcode::COUNT);

/// A pseudo is never decoded, and is of no class.
#[inline]
fn row(opcode: Opcode) -> Option<&'static Row> {
    ROWS.get(usize::from(*ROW_OF.get(usize::from(opcode.index()).wrapping_sub(FIRST_REAL))?))
}

impl Class {
    /// The kinds that follow from the opcode alone.
    #[inline]
    pub(super) fn of(opcode: Opcode) -> Class {
        row(opcode).map_or(Class::empty(), |row| row.class)
    }
}

/// How long a matrix instruction takes: an MFMA's passes before gfx942 and from then on, or a WMMA's
/// cycles on gfx1250 and gfx1251. One that [has formats](Class::HAS_FORMATS) may take twice that.
pub(super) fn lengths(opcode: Opcode) -> [u8; 2] {
    row(opcode).map_or([0; 2], |row| row.lengths)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::isa::Category;

    #[test]
    fn the_table_is_in_step_with_the_opcodes() {
        let units = [
            (Category::Vector, Class::VALU),
            (Category::Matrix, Class::MATRIX),
            (Category::ScalarMemory, Class::SMEM),
            (Category::VectorMemory, Class::VMEM),
            (Category::Lds, Class::LDS),
            (Category::Export, Class::EXPORT),
            (Category::Branch, Class::BRANCH),
            (Category::Wait, Class::WAIT),
        ];
        for opcode in Opcode::all().filter(|it| !it.is_pseudo()) {
            assert!(Class::of(opcode).contains(Class::ANY), "{opcode:?}");
            for (category, class) in units {
                let is_of = Class::of(opcode).contains(class);
                assert_eq!(is_of, opcode.category() == category, "{opcode:?}");
            }
        }
    }
}
