//! Lists of named fields, such as `vmcnt(0) lgkmcnt(1)`. One description serves to read and print.

use super::{AsmError, AsmErrorKind, AsmText, Cursor, Word};
use crate::constant::item;

/// How a list is punctuated.
#[derive(Clone, Copy)]
pub(crate) enum Notation {
    /// `a(1) b(2)`, `a(1) & b(2)` or `a(1), b(2)`, to the end of the statement.
    Counters,
    /// `a(X) | b(Y)`.
    Piped,
    /// `a:1 b:2` or `a:1, b:2`, to the end of the statement.
    Modifiers,
    /// `a: 1, b: 2}`, after a `{`.
    Braced,
}

/// What a field means when it is given again.
#[derive(Clone, Copy)]
pub(crate) enum Repeat {
    Refuse,
    Replace,
    BitwiseOr,
}

/// What may follow a field's name.
#[derive(Clone, Copy)]
enum Values {
    /// A number from `min` to the processor's maximum.
    Numbers { min: u8 },
    /// Numbers from 0. With `_sat` after the field's name, one that does not fit is the maximum.
    Saturating,
    /// One of `names`, whose index is the value. `wanted` describes them in an error, and `unnamed`
    /// is printed for a value that has no name.
    Names { names: &'static [&'static str], wanted: &'static str, unnamed: &'static str },
}

/// One field of a [`FieldList`].
#[derive(Clone, Copy)]
pub(crate) struct NamedField {
    name: &'static str,
    values: Values,
}

impl NamedField {
    pub(crate) const fn number(name: &'static str, min: u8) -> NamedField {
        NamedField { name, values: Values::Numbers { min } }
    }

    pub(crate) const fn saturating(name: &'static str) -> NamedField {
        NamedField { name, values: Values::Saturating }
    }

    pub(crate) const fn symbolic(
        name: &'static str,
        names: &'static [&'static str],
        wanted: &'static str,
        unnamed: &'static str,
    ) -> NamedField {
        NamedField { name, values: Values::Names { names, wanted, unnamed } }
    }

    /// Takes this field's value. `spelled` is its name as the text has it, perhaps with `_sat`.
    #[inline(always)]
    const fn read(&self, cursor: &mut Cursor, spelled: Word, max: u8) -> Result<u8, AsmError> {
        let min = match self.values {
            Values::Numbers { min } => min,
            Values::Saturating if spelled.bytes.len() == self.name.len() => 0,
            Values::Saturating => {
                let value = attempt!(cursor.number()) as u64;
                return Ok(if value < max as u64 { value as u8 } else { max });
            }
            Values::Names { names, wanted, .. } => {
                let word = attempt!(cursor.expect_word(wanted));
                let mut value = 0;
                while let Some(name) = item(names, value) {
                    if word.is(name) {
                        return Ok(value as u8);
                    }
                    value += 1;
                }
                return Err(word.error(AsmErrorKind::UnknownName, wanted));
            }
        };
        cursor.byte_in(self.name, min, max)
    }

    #[inline(always)]
    const fn is_spelled(&self, word: Word) -> bool {
        word.is(self.name)
            || matches!(self.values, Values::Saturating)
                && matches!(word.strip_suffix("_sat"), Some(stem) if stem.is(self.name))
    }
}

/// An operand made of named fields, each of which may be left out.
pub(crate) struct FieldList<const N: usize> {
    /// In the order that they are printed.
    pub(crate) fields: [NamedField; N],
    pub(crate) notation: Notation,
    pub(crate) repeat: Repeat,
    /// The fields' names, for an error.
    pub(crate) wanted: &'static str,
}

impl<const N: usize> FieldList<N> {
    /// Takes one or more fields. `maxima` has each one's limit, or 0 if the processor lacks it.
    #[inline(always)]
    pub(crate) const fn read(
        &self,
        cursor: &mut Cursor,
        maxima: [u8; N],
    ) -> Result<[Option<u8>; N], AsmError> {
        let mut values: [Option<u8>; N] = [None; N];
        let bracketed = matches!(self.notation, Notation::Counters | Notation::Piped);
        let (opener, wanted) = if bracketed { (b'(', "`(`") } else { (b':', "`:`") };
        loop {
            let word = attempt!(cursor.expect_word(self.wanted));
            let mut index = 0;
            while index < N && !self.fields[index].is_spelled(word) {
                index += 1;
            }
            if index >= N {
                return Err(if bracketed {
                    cursor.unknown_call(word, self.wanted)
                } else {
                    word.error(AsmErrorKind::UnknownName, self.wanted)
                });
            }
            let field = &self.fields[index];
            if maxima[index] == 0 {
                return Err(word.error(AsmErrorKind::Unsupported, field.name));
            }
            attempt!(cursor.expect(opener, wanted));
            let value = attempt!(field.read(cursor, word, maxima[index]));
            if bracketed {
                attempt!(cursor.expect(b')', "`)`"));
            }
            values[index] = Some(match (values[index], self.repeat) {
                (None, _) | (_, Repeat::Replace) => value,
                (Some(earlier), Repeat::BitwiseOr) => earlier | value,
                (Some(_), Repeat::Refuse) => {
                    return Err(word.error(AsmErrorKind::Repeated, field.name));
                }
            });
            if !attempt!(self.notation.continues(cursor)) {
                return Ok(values);
            }
        }
    }

    /// Prints the fields that have a value, as `name(value)`. Inlined, each name's length is a constant.
    #[inline(always)]
    pub(crate) const fn print(&self, text: &mut AsmText, values: [Option<u8>; N]) {
        let (mut index, mut first) = (0, true);
        while index < N {
            if let Some(value) = values[index] {
                match self.notation {
                    _ if first => first = false,
                    Notation::Piped => text.push(" | "),
                    _ => text.push(" "),
                }
                text.push(self.fields[index].name);
                text.push("(");
                match self.fields[index].values {
                    Values::Names { names, unnamed, .. } => match item(names, value as usize) {
                        Some(name) => text.push(name),
                        None => text.push(unnamed),
                    },
                    _ => text.push_decimal(value as u16),
                }
                text.push(")");
            }
            index += 1;
        }
    }
}

impl Notation {
    /// Takes what stands between two fields, or what closes the list, and says if a field follows.
    #[inline]
    const fn continues(self, cursor: &mut Cursor) -> Result<bool, AsmError> {
        Ok(match self {
            Notation::Counters => cursor.eat(b'&') || cursor.eat(b',') || !cursor.at_end(),
            Notation::Piped => cursor.eat(b'|'),
            Notation::Modifiers => cursor.eat(b',') || !cursor.at_end(),
            Notation::Braced if cursor.eat(b',') => true,
            Notation::Braced => {
                attempt!(cursor.expect(b'}', "`,` or `}`"));
                false
            }
        })
    }
}

/// The counters that `llvm-mc` prints: those below their maximum, which means "do not wait". If none
/// is, it prints all that the processor has. A maximum of 0 marks a counter that it lacks.
#[inline]
pub(crate) const fn below_maximum<const N: usize>(
    counts: [u8; N],
    maxima: [u8; N],
) -> [Option<u8>; N] {
    let (mut waiting, mut present, mut any) = ([None; N], [None; N], false);
    let mut index = 0;
    while index < N {
        if maxima[index] != 0 {
            present[index] = Some(counts[index]);
        }
        if counts[index] < maxima[index] {
            (waiting[index], any) = (Some(counts[index]), true);
        }
        index += 1;
    }
    if any { waiting } else { present }
}
