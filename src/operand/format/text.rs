//! A buffer format as assembler text.

use super::parts::{DATA_FORMATS, NUMBER_FORMATS, WANTED};
use super::{BufferFormat, Pair, UNIFIED_FORMATS};
use crate::Subtarget;
use crate::constant::or;
use crate::operand::dialect::{ALL, Dialect, GFX125, TO_GFX9};
use crate::syntax::{
    AsmError, AsmErrorKind, AsmText, Case, Cursor, FieldList, NamedField, Notation, Repeat, Word,
};

/// What a half that is left out stands for.
const DEFAULT: Pair = Pair(BufferFormat::DEFAULT.0);

const NUMERIC_HALVES: FieldList<2> = FieldList {
    fields: [NamedField::number("dfmt", 0), NamedField::number("nfmt", 0)],
    notation: Notation::Modifiers,
    repeat: Repeat::Refuse,
    wanted: "format:, dfmt: or nfmt:",
};

impl BufferFormat {
    /// Reads the format modifier of a `tbuffer_` instruction. Empty text is the default format.
    ///
    /// | Form | Where |
    /// |---|---|
    /// | `format:22` | everywhere |
    /// | `format:[BUF_DATA_FORMAT_32,BUF_NUM_FORMAT_FLOAT]`, or either half | everywhere |
    /// | `format:[BUF_FMT_32_FLOAT]` | from gfx10 |
    /// | `dfmt:4, nfmt:7`, or either half | before gfx10 |
    ///
    /// gfx12.5 has no such instruction, and refuses them all.
    ///
    /// # Errors
    ///
    /// The processor lacks the form or the format, or a part is given twice.
    pub const fn parse(text: &str, subtarget: &Subtarget) -> Result<BufferFormat, AsmError> {
        let (mut cursor, dialect) = (Cursor::new(text, Case::Exact), Dialect::of(subtarget));
        attempt!(dialect.require(ALL & !GFX125, "typed buffer instructions"));
        let format = if cursor.at_end() {
            BufferFormat::DEFAULT
        } else if cursor.eat_keyword("format", b':') {
            attempt!(BufferFormat::read(&mut cursor, subtarget))
        } else if dialect.is_in(TO_GFX9) {
            let maxima = [Pair::DATA.max() as u8, Pair::NUMBER.max() as u8];
            BufferFormat(with_defaults(attempt!(NUMERIC_HALVES.read(&mut cursor, maxima))).0)
        } else {
            return Err(cursor.unexpected("`format:`"));
        };
        cursor.finish(format)
    }

    /// Takes what follows `format:`.
    pub(crate) const fn read(cursor: &mut Cursor, subtarget: &Subtarget) -> Result<Self, AsmError> {
        if cursor.eat(b'[') {
            return read_names(cursor, subtarget);
        }
        Ok(BufferFormat(attempt!(cursor.byte_in("the format", 0, (Pair::COUNT - 1) as u8))))
    }

    /// Takes `dfmt:` and `nfmt:` in the middle of a statement, if either is next.
    #[cfg(feature = "encode")]
    pub(crate) const fn read_halves(cursor: &mut Cursor) -> Result<Option<Self>, AsmError> {
        let mut halves = [None; 2];
        loop {
            if halves[0].is_none() && cursor.eat_keyword("dfmt", b':') {
                halves[0] = Some(attempt!(cursor.byte_in("dfmt", 0, Pair::DATA.max() as u8)));
            } else if halves[1].is_none() && cursor.eat_keyword("nfmt", b':') {
                halves[1] = Some(attempt!(cursor.byte_in("nfmt", 0, Pair::NUMBER.max() as u8)));
            } else if let [None, None] = halves {
                return Ok(None);
            } else {
                return Ok(Some(BufferFormat(with_defaults(halves).0)));
            }
            cursor.eat(b',');
        }
    }

    /// `format:[...]` with names, or else `format:` and a number. The default prints as nothing.
    pub const fn display(self, subtarget: &Subtarget) -> AsmText {
        let (mut text, dialect) = (AsmText::EMPTY, Dialect::of(subtarget));
        if self.0 == BufferFormat::DEFAULT.0 {
            return text;
        }
        let Some(pair) = self.pair(subtarget) else {
            text.push("format:");
            text.push_decimal(self.0 as u16);
            return text;
        };
        text.push("format:[");
        if let Some(name) = self.name(subtarget) {
            text.push(name);
        } else {
            let has_data = pair.data() as u8 != DEFAULT.data() as u8;
            if has_data {
                text.push(pair.data().name());
            }
            if pair.number() as u8 != DEFAULT.number() as u8 {
                if has_data {
                    text.push(",");
                }
                text.push(or(NUMBER_FORMATS.name(pair.number() as u8, dialect), ""));
            }
        }
        text.push("]");
        text
    }
}

/// Takes what follows `format:[`.
const fn read_names(cursor: &mut Cursor, subtarget: &Subtarget) -> Result<BufferFormat, AsmError> {
    let dialect = Dialect::of(subtarget);
    let first = attempt!(cursor.expect_word(WANTED));
    let pair = if first.strip_prefix("BUF_FMT_").is_some() {
        Pair(attempt!(UNIFIED_FORMATS.resolve(first, dialect)))
    } else {
        let mut halves = attempt!(with_half([None; 2], first, dialect));
        if cursor.eat(b',') {
            halves = attempt!(with_half(halves, attempt!(cursor.expect_word(WANTED)), dialect));
        }
        with_defaults(halves)
    };
    attempt!(cursor.expect(b']', "`]`"));
    match BufferFormat::from_pair(pair, subtarget) {
        Some(format) => Ok(format),
        None => Err(dialect.lacks("this pair of data format and number format", first.offset)),
    }
}

const fn with_half(
    halves: [Option<u8>; 2],
    word: Word,
    dialect: Dialect,
) -> Result<[Option<u8>; 2], AsmError> {
    match (DATA_FORMATS.value(word, dialect), halves) {
        (Some(data), [None, number]) => Ok([Some(data), number]),
        (Some(_), _) => Err(word.error(AsmErrorKind::Repeated, "the data format")),
        (None, [data, earlier]) => match attempt!(NUMBER_FORMATS.resolve(word, dialect)) {
            _ if earlier.is_some() => Err(word.error(AsmErrorKind::Repeated, "the number format")),
            number => Ok([data, Some(number)]),
        },
    }
}

const fn with_defaults([data, number]: [Option<u8>; 2]) -> Pair {
    Pair::pack(or(data, DEFAULT.data() as u8), or(number, DEFAULT.number() as u8))
}
