//! The readers and the printer on their own. `tests/operand/` compares whole lines with `llvm-mc`.

use super::AsmErrorKind::*;
use super::*;

fn cursor(text: &str) -> Cursor<'_> {
    Cursor::new(text, Case::Exact)
}

fn cause<T>(result: Result<T, AsmError>) -> Result<T, (AsmErrorKind, usize)> {
    result.map_err(|error| (error.kind(), error.offset()))
}

#[test]
fn a_cursor_passes_over_blanks_and_comments() {
    let mut line = cursor(" \ts_nop /* why */ ( ; the rest\n");
    let word = line.word().unwrap();
    assert_eq!((word.bytes, word.offset), (b"s_nop".as_slice(), 2));
    assert!(!line.eat(b')') && line.eat(b'(') && line.at_end());
    assert_eq!(line.finish(7), Ok(7));
    assert_eq!(cause(cursor("  /* no end").finish(())), Err((Unterminated, 2)));
    assert_eq!(cause(cursor("\n x").finish(())), Err((UnexpectedToken, 0)));
}

#[test]
fn a_keyword_is_taken_only_with_its_opener() {
    let mut line = cursor("format [");
    assert!(!line.eat_keyword("format", b':'));
    assert_eq!(line.offset(), 0);
    assert!(line.eat_keyword("format", b'[') && line.at_end());
}

#[test]
fn numbers_are_read_in_each_radix_with_signs_and_brackets() {
    let good = [("7", 7), ("42)", 42), ("017", 15), ("0x1F", 31), ("0b101", 5), ("10ULL", 10)];
    for (text, value) in good.into_iter().chain([("-(3)", -3), ("--3", 3), ("+ 4", 4)]) {
        assert_eq!(cursor(text).number(), Ok(value), "{text}");
    }
    assert_eq!(cursor("0xffffffffffffffff").number(), Ok(-1));
}

#[test]
fn a_refused_number_says_why_and_where() {
    for (text, refusal) in [
        ("08", (MalformedNumber, 0)),
        ("0x", (MalformedNumber, 0)),
        ("1 + 2", (Expression, 2)),
        ("-count", (Expression, 1)),
        ("(1", (UnexpectedToken, 2)),
        ("0x10000000000000000", (OutOfRange, 0)),
    ] {
        assert_eq!(cause(cursor(text).number()), Err(refusal), "{text}");
    }
    assert_eq!(cursor("-32768").immediate(), Ok(0x8000));
    assert_eq!(cause(cursor("65536").immediate()), Err((OutOfRange, 0)));
}

#[test]
fn a_word_differs_from_a_name_in_any_one_byte() {
    const NAME: &str = "abcdefghijklmnopqrstuvwxyz";
    for length in 0..=NAME.len() {
        assert!(Word::exact(&NAME[..length]).is(&NAME[..length]));
        for position in 0..length {
            let mut bytes: [u8; 26] = NAME.as_bytes().try_into().unwrap();
            bytes[position].make_ascii_uppercase();
            let word = |case| Word { bytes: &bytes[..length], offset: 0, case };
            assert!(!word(Case::Exact).is(&NAME[..length]), "{position} of {length}");
            assert!(word(Case::Any).is(&NAME[..length]));
        }
    }
}

fn list(notation: Notation, repeat: Repeat) -> FieldList<3> {
    let fields = [
        NamedField::number("a", 1),
        NamedField::saturating("b"),
        NamedField::symbolic("c", &["X", "Y"], "X or Y", "?"),
    ];
    FieldList { fields, notation, repeat, wanted: "a, b or c" }
}

#[test]
fn each_notation_reads_the_same_fields() {
    for (notation, text) in [
        (Notation::Counters, "c(Y) & a(2)"),
        (Notation::Piped, "c(Y) | a(2)"),
        (Notation::Modifiers, "c:Y a:2"),
        (Notation::Braced, "c: Y, a: 2}"),
    ] {
        let read = list(notation, Repeat::Refuse).read(&mut cursor(text), [3, 3, 1]);
        assert_eq!(read, Ok([Some(2), None, Some(1)]), "{text}");
    }
}

#[test]
fn fields_keep_to_their_limits_and_to_the_rule_on_repeats() {
    let read =
        |repeat, text| cause(list(Notation::Counters, repeat).read(&mut cursor(text), [3, 3, 0]));
    assert_eq!(read(Repeat::Refuse, "b_sat(9)"), Ok([None, Some(3), None]));
    assert_eq!(read(Repeat::Refuse, "b(9)"), Err((OutOfRange, 2)));
    assert_eq!(read(Repeat::Refuse, "a(0)"), Err((OutOfRange, 2)));
    assert_eq!(read(Repeat::Refuse, "c(X)"), Err((Unsupported, 0)));
    assert_eq!(read(Repeat::Refuse, "d(1)"), Err((UnknownName, 0)));
    assert_eq!(read(Repeat::Refuse, "a(1) a(2)"), Err((Repeated, 5)));
    assert_eq!(read(Repeat::Replace, "a(1) a(2)"), Ok([Some(2), None, None]));
    assert_eq!(read(Repeat::BitwiseOr, "a(1) a(2)"), Ok([Some(3), None, None]));
}

#[test]
fn printing_shows_the_counters_that_wait_or_else_all() {
    assert_eq!(below_maximum([1, 3, 0], [3, 3, 0]), [Some(1), None, None]);
    assert_eq!(below_maximum([3, 3, 0], [3, 3, 0]), [Some(3), Some(3), None]);
    let mut text = AsmText::EMPTY;
    list(Notation::Piped, Repeat::Refuse).print(&mut text, [Some(12), None, Some(2)]);
    assert_eq!(text.as_str(), "a(12) | c(?)");
}

#[test]
fn text_takes_numbers_and_drops_what_does_not_fit() {
    let mut text = AsmText::EMPTY;
    text.push_hex(0xbf8c_0070);
    text.push_argument(255);
    assert_eq!(text.as_str(), "0xbf8c0070, 255");
    (0..100).for_each(|_| text.push("ab"));
    assert_eq!(text.as_str().len(), 159);
}
