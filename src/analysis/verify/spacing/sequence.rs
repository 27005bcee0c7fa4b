//! The form of a hazard that stays open, however far, until a guard ends it.
//!
//! Some take three instructions. On gfx12 a vector instruction's read of `s4` *primes* it, a later
//! write of `s4` is then a first, and a read after that a second. Rows that share a primer, or have
//! none, are followed together.

use super::code::{Chips, Code};
use crate::RegisterFile;
use crate::analysis::verify::check::Check;
use crate::analysis::verify::class::Class;
use crate::analysis::verify::cure::Cure;
use crate::isa::Register;

/// A set of scalar registers: `vcc`, `exec` and `m0`, and then the numbered ones in their pairs.
pub(super) type Scalars = u128;

pub(super) const VCC: Scalars = 0b11;
pub(super) const EXEC: Scalars = 0b1100;
const M0: Scalars = 1 << 4;
const FIRST_SGPR: u32 = 6;
const FIRST_TTMP: u32 = 112;
pub(super) const NUMBERED: Scalars = Scalars::MAX << FIRST_SGPR;
/// Only a trap handler writes these.
pub(super) const TTMPS: Scalars = Scalars::MAX << FIRST_TTMP;

pub(super) const fn sgpr(number: u32) -> Scalars {
    1 << (FIRST_SGPR + number)
}

#[inline]
pub(super) fn scalars(register: Register) -> Scalars {
    let (start, end) = register.halves();
    let first = match register.file() {
        RegisterFile::Sgpr => FIRST_SGPR,
        RegisterFile::Ttmp => FIRST_TTMP,
        // `vcc` and `exec` have the first places among the named registers.
        RegisterFile::Named if end <= 8 => 0,
        _ if register == Register::M0 => return M0,
        _ => return 0,
    };
    Scalars::from((1_u64 << (end.div_ceil(2) - start / 2)) - 1).unbounded_shl(first + start / 2)
}

/// Which of its registers an instruction brings to its part.
#[derive(Clone, Copy)]
pub(super) enum Uses {
    /// The hazard is not about a register.
    Nothing,
    Reads,
    /// Without the `exec` that `s_and_saveexec` and its kin imply.
    Writes,
    Own(fn(&Code, usize) -> Scalars),
}

/// The instructions that can have a part.
#[derive(Clone, Copy)]
pub(super) struct Role {
    pub(super) class: Class,
    pub(super) unless: Class,
    pub(super) uses: Uses,
}

impl Role {
    pub(super) const fn of(class: Class, uses: Uses) -> Role {
        Role { class, unless: Class::empty(), uses }
    }

    pub(super) const fn unless(self, unless: Class) -> Role {
        Role { unless, ..self }
    }
}

pub(super) struct Primer {
    pub(super) role: Role,
    pub(super) ended_by: Class,
    /// Whether a write of a register takes its priming away.
    pub(super) is_used_up: bool,
    /// Whether it primes aligned pairs, and another function may have primed any.
    pub(super) is_sticky: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Lasting {
    pub(super) check: Check,
    pub(super) first: Role,
    pub(super) second: Role,
    pub(super) registers: Scalars,
    pub(super) ended_by: Class,
    /// It must end the hazard.
    pub(super) cure: &'static [Cure],
    pub(super) fade: Option<Fade>,
}

/// After `count` instructions of `class` a hazard is gone, or at most a note.
#[derive(Clone, Copy)]
pub(super) struct Fade {
    pub(super) class: Class,
    pub(super) count: u8,
    pub(super) note: Option<Check>,
}

impl Lasting {
    pub(super) const fn new(
        check: Check,
        first: Role,
        second: Role,
        ended_by: Class,
        cure: &'static [Cure],
    ) -> Lasting {
        Lasting { check, first, second, registers: Scalars::MAX, ended_by, cure, fade: None }
    }

    pub(super) const fn among(self, registers: Scalars) -> Lasting {
        Lasting { registers, ..self }
    }

    pub(super) const fn fading(self, class: Class, count: u8, note: Option<Check>) -> Lasting {
        Lasting { fade: Some(Fade { class, count, note }), ..self }
    }
}

pub(super) const MOST_ROWS: usize = 4;

pub(super) struct Sequence {
    pub(super) chips: Chips,
    pub(super) primer: Option<Primer>,
    pub(super) rows: &'static [Lasting],
    /// Whether LLVM's calling convention has each row ended before a call or a return.
    pub(super) ends_with_function: bool,
}

impl Sequence {
    pub(super) const fn new(chips: Chips, rows: &'static [Lasting]) -> Sequence {
        assert!(rows.len() <= MOST_ROWS);
        Sequence { chips, primer: None, rows, ends_with_function: false }
    }

    /// The classes of its firsts, of its seconds, and of what ends any row.
    pub(super) fn parts(&self) -> [Class; 3] {
        let each = self.rows.iter().map(|row| [row.first.class, row.second.class, row.ended_by]);
        each.fold([Class::empty(); 3], |all, row| [0, 1, 2].map(|it| all[it] | row[it]))
    }

    pub(super) const fn primed_by(self, primer: Primer) -> Sequence {
        Sequence { primer: Some(primer), ..self }
    }

    pub(super) const fn ending_with_function(self) -> Sequence {
        Sequence { ends_with_function: true, ..self }
    }
}
