//! Registers in assembly, as `llvm-mc` reads and prints them.

use core::fmt;
use core::str::FromStr;

use super::named::ROWS;
use super::value::{Half, Register, is_run_length};
use crate::RegisterFile;
use crate::by_name::serde_as_text;
use crate::isa::sink::{SHORT, Sink};
use crate::syntax::{AsmError, AsmErrorKind, Case, Cursor, Word};

const REGISTER: &str = "a register such as v0, s[4:7] or vcc";

/// `acc` comes before `a`, which it starts with.
const PREFIXES: [(&str, RegisterFile); 5] = [
    ("v", RegisterFile::Vgpr),
    ("s", RegisterFile::Sgpr),
    ("ttmp", RegisterFile::Ttmp),
    ("acc", RegisterFile::Agpr),
    ("a", RegisterFile::Agpr),
];

impl Register {
    /// Reads a register as the assembler does: `v0`, `v[0:3]`, `v1.l`, `acc2`, `vcc`, or a list
    /// of neighbours such as `[s0,s1]`. Symbols and arithmetic are refused.
    ///
    /// It accepts what any processor has. [`bits`](Self::bits) checks one processor.
    ///
    /// # Errors
    ///
    /// No processor has such a register, or a run has the wrong length or alignment.
    pub const fn parse(text: &str) -> Result<Register, AsmError> {
        let mut cursor = Cursor::new(text, Case::Exact);
        let register = attempt!(Register::read(&mut cursor));
        cursor.finish(register)
    }

    /// A word that is no register is an `UnknownName`.
    pub(in crate::isa) const fn read(cursor: &mut Cursor) -> Result<Register, AsmError> {
        if cursor.eat(b'[') { list(cursor) } else { single(cursor) }
    }
}

/// A name, or a file's prefix and its numbers.
const fn single(cursor: &mut Cursor) -> Result<Register, AsmError> {
    let word = attempt!(cursor.expect_word(REGISTER));
    let mut prefixes = PREFIXES.as_slice();
    while let [(prefix, file), others @ ..] = prefixes {
        match word.strip_prefix(prefix) {
            Some(Word { bytes: [], .. }) if cursor.eat(b'[') => {
                return bracketed(cursor, *file, word.offset);
            }
            Some(rest @ Word { bytes: [b'0'..=b'9', ..], .. }) => return numbered(rest, *file),
            _ => prefixes = others,
        }
    }
    named(word)
}

/// The `src_` that starts a name may be left out, except from gfx1250's two.
const fn named(word: Word) -> Result<Register, AsmError> {
    let mut row = 0;
    while row < ROWS.len() {
        let mut name = ROWS[row].name;
        // The lengths alone rule out most rows.
        if name.len() == word.bytes.len().wrapping_add("src_".len())
            && row < Register::SRC_FLAT_SCRATCH_BASE_LO.first as usize
            && let Some((head, rest)) = name.split_at_checked("src_".len())
            && Word::exact(head).is("src_")
        {
            name = rest;
        }
        if word.is(name) {
            return Ok(Register::in_row(row));
        }
        row += 1;
    }
    Err(word.error(AsmErrorKind::UnknownName, REGISTER))
}

/// The `12` or `12.h` that follows a prefix.
const fn numbered(word: Word, file: RegisterFile) -> Result<Register, AsmError> {
    let (mut index, mut rest) = (0i64, word.bytes);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        index = index.saturating_mul(10).saturating_add((*digit - b'0') as i64);
        rest = after;
    }
    let half = attempt!(half_named(Word { bytes: rest, ..word }));
    with_half(attempt!(run(file, index, index, word.offset)), half, word)
}

/// The `4]` or `4:7]` that follows a prefix and its bracket.
const fn bracketed(
    cursor: &mut Cursor,
    file: RegisterFile,
    offset: usize,
) -> Result<Register, AsmError> {
    let first = attempt!(cursor.number());
    let last = if cursor.eat(b':') { attempt!(cursor.number()) } else { first };
    attempt!(cursor.expect(b']', "`]`"));
    let register = attempt!(run(file, first, last, offset));
    if cursor.at(b'.')
        && let Some(suffix) = cursor.word()
    {
        return with_half(register, attempt!(half_named(suffix)), suffix);
    }
    Ok(register)
}

const fn half_named(suffix: Word) -> Result<Option<Half>, AsmError> {
    match suffix.bytes {
        [] => Ok(None),
        _ if suffix.is(".l") => Ok(Some(Half::Low)),
        _ if suffix.is(".h") => Ok(Some(Half::High)),
        _ => Err(suffix.error(AsmErrorKind::UnknownName, REGISTER)),
    }
}

const fn with_half(
    whole: Register,
    half: Option<Half>,
    suffix: Word,
) -> Result<Register, AsmError> {
    let Some(half) = half else { return Ok(whole) };
    match whole.with_half(half) {
        Some(half) => Ok(half),
        None => Err(suffix.error(AsmErrorKind::Conflict, "only a single register has halves")),
    }
}

/// The registers from `first` to `last`, or why there is no such run.
const fn run(
    file: RegisterFile,
    first: i64,
    last: i64,
    offset: usize,
) -> Result<Register, AsmError> {
    let size = file.size() as i64;
    if first < 0 || first >= size || last < 0 || last >= size {
        return Err(AsmError::range(offset, "a register's number", 0, file.size().wrapping_sub(1)));
    }
    let dwords = if first <= last && last - first < 32 { (last - first + 1) as u8 } else { 0 };
    let fault = match Register::new(file, first as u16, dwords) {
        Some(register) => return Ok(register),
        None if first > last => "a range of registers must start with the lower number",
        None if !is_run_length(dwords) => "a range must have 1 to 12, 16 or 32 registers",
        None if dwords == 2 => "a pair of scalar registers must start on an even number",
        None => "three or more scalar registers must start on a multiple of 4",
    };
    Err(AsmError::new(AsmErrorKind::Conflict, offset, fault))
}

/// The `s0,s1]` that follows a bracket.
const fn list(cursor: &mut Cursor) -> Result<Register, AsmError> {
    let start = cursor.offset();
    let first = attempt!(list_item(cursor));
    let mut last = first;
    while cursor.eat(b',') {
        let offset = cursor.offset();
        let next = attempt!(list_item(cursor));
        // A named register goes on only from a pair's low dword to its high one.
        let may_go_on = last.index().is_some() || last.named_pair().is_some();
        if !may_go_on || !next.is(Register { first: last.first.wrapping_add(1), ..last }) {
            let fault = "each register in a list must follow the one before it";
            return Err(AsmError::new(AsmErrorKind::Conflict, offset, fault));
        }
        last = next;
    }
    attempt!(cursor.expect(b']', "`,` or `]`"));
    match (first.file, first.named_pair()) {
        _ if first.is(last) => Ok(first),
        (RegisterFile::Named, Some(pair)) => Ok(pair),
        (file, _) => run(file, first.first as i64, last.first as i64, start),
    }
}

const fn list_item(cursor: &mut Cursor) -> Result<Register, AsmError> {
    let (offset, mut brackets) = (cursor.offset(), 0usize);
    // An item may itself be a list of one.
    while cursor.eat(b'[') {
        brackets = brackets.wrapping_add(1);
    }
    let register = attempt!(single(cursor));
    while brackets > 0 {
        attempt!(cursor.expect(b']', "`]`"));
        brackets -= 1;
    }
    if register.index().is_none() {
        Ok(register)
    } else if register.dwords() == 1 {
        // The assembler drops a `.l` or `.h` here.
        Ok(Register { width: 1, ..register })
    } else {
        Err(AsmError::new(AsmErrorKind::Conflict, offset, "a list holds single 32-bit registers"))
    }
}

impl FromStr for Register {
    type Err = AsmError;

    fn from_str(text: &str) -> Result<Register, AsmError> {
        Register::parse(text)
    }
}

impl Register {
    #[inline(always)]
    pub(in crate::isa) fn print<const N: usize>(self, sink: &mut Sink<N>) {
        match self.file {
            RegisterFile::Vgpr => sink.push("v"),
            RegisterFile::Sgpr => sink.push("s"),
            RegisterFile::Agpr => sink.push("a"),
            RegisterFile::Ttmp => sink.push("ttmp"),
            RegisterFile::Named => return sink.push(self.named_row().map_or("", |row| row.name)),
        }
        self.print_number(sink);
    }

    /// What follows its file's letters.
    #[inline(always)]
    pub(in crate::isa) fn print_number<const N: usize>(self, sink: &mut Sink<N>) {
        let first = self.first as u32;
        if self.width == 1 {
            sink.decimal(first);
        } else if self.width == self.dwords() {
            sink.push("[");
            sink.decimal(first);
            sink.push(":");
            sink.decimal((first + self.width as u32).wrapping_sub(1));
            sink.push("]");
        } else {
            sink.decimal(first);
            sink.push(if self.half() == Some(Half::High) { b".h" } else { b".l" });
        }
    }

    fn text(self, buffer: &mut [u8; SHORT]) -> &str {
        let mut sink = Sink::new(buffer);
        self.print(&mut sink);
        sink.text()
    }
}

impl fmt::Display for Register {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.text(&mut [0; SHORT]))
    }
}

impl fmt::Debug for Register {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

#[cfg(feature = "defmt")]
impl defmt::Format for Register {
    fn format(&self, formatter: defmt::Formatter<'_>) {
        defmt::write!(formatter, "{=str}", self.text(&mut [0; SHORT]))
    }
}

serde_as_text!(Register, "a register", |text| Register::parse(text).ok());
