//! What a field means, from the texts that LLVM prints for its values.

use super::code::Set;
use super::modifier::{HINTS, Id, MODIFIERS, Syntax};

pub struct Field {
    pub form: Form,
    /// The value that the text leaves out.
    pub hidden: Option<u32>,
    pub refused: Refused,
    pub is_signed: bool,
}

/// A number is a row of `MODIFIERS`, and a word is a variant of the library's `Style` or `Lanes`.
pub enum Form {
    Operand(String),
    Number(usize, String),
    Flag(usize),
    Choice(usize),
    /// With its count of entries.
    List(usize, usize),
    Format,
    Scale,
    Lanes(&'static str),
    CachePolicy(Policy),
}

/// As in `src/isa/rows/piece.rs`.
#[derive(Clone, Copy, Debug)]
pub enum Policy {
    Coherence,
    Scope,
    Hint {
        kind: usize,
        #[allow(dead_code)]
        is_spaced: bool,
    },
}

/// The values that make the bytes no instruction.
pub enum Refused {
    Nothing,
    Values(Set),
    TopBit,
}

/// The row of the modifier that `text` starts with.
pub fn row_named(text: &str) -> Option<usize> {
    let name = text.trim_start().split([':', ' ']).next()?;
    MODIFIERS.iter().position(|row| row.name == name)
}

impl Field {
    /// A field for which the oracle has found a style.
    pub fn wide(sign: &str, hidden: &str, style: &str, prefix: &str) -> Field {
        let form = match (row_named(prefix), style) {
            (_, "Dpp8") => Form::List(Id::DPP8 as usize, 8),
            (_, "BufferFormat") => Form::Format,
            (Some(row), _) => Form::Number(row, style.to_owned()),
            (None, _) => Form::Operand(style.to_owned()),
        };
        let refused = if sign == "refused" { Refused::TopBit } else { Refused::Nothing };
        Field { form, hidden: hidden.parse().ok(), refused, is_signed: sign == "signed" }
    }

    /// A field for which it has given the text of every value.
    pub fn narrow(name: &str, hidden: &str, refused: Set, texts: &[&str]) -> Field {
        let has = |part: &str| texts.iter().any(|text| text.contains(part));
        let form = match (name, texts.iter().find_map(|text| row_named(text))) {
            ("cpol", _) => Form::CachePolicy(match HINTS.iter().position(|hint| has(hint.0)) {
                Some(kind) => Policy::Hint { kind, is_spaced: has("  ") },
                None if has(" sc0") || has(" nt") => Policy::Scope,
                None => Policy::Coherence,
            }),
            ("dpp_ctrl", _) => {
                Form::Lanes(match (has("DP ALU"), has("row_share:"), has("newbcast:")) {
                    (true, true, _) => "DoubleGfx12",
                    (true, false, _) => "DoubleGfx90a",
                    (_, true, _) => "Gfx10",
                    (_, _, true) => "Gfx90a",
                    _ => "Gfx8",
                })
            }
            ("omod", _) => Form::Scale,
            ("attr", _) => Form::Operand("Attribute".to_owned()),
            ("attrchan", _) => Form::Operand("Channel".to_owned()),
            (_, None) if has(" p10") => Form::Operand("Parameter".to_owned()),
            (_, None) => Form::Operand(style(texts)),
            (_, Some(row)) => modifier(row, texts),
        };
        let refused = if refused.is_empty() { Refused::Nothing } else { Refused::Values(refused) };
        Field { form, hidden: hidden.parse().ok(), refused, is_signed: false }
    }
}

/// Whether each text that is not empty is what `spell` makes of its value.
fn are_all(texts: &[&str], spell: impl Fn(usize) -> Option<String>) -> bool {
    let mut shown = texts.iter().enumerate().filter(|(_, text)| !text.is_empty());
    shown.all(|(value, text)| spell(value).is_none_or(|own| text.ends_with(&own)))
}

/// The style that writes every value as LLVM does.
fn style(texts: &[&str]) -> String {
    let styles = [("Decimal", usize::MAX), ("Hex", 0), ("TruthTable", 11), ("Constant", 65)];
    let digits =
        Vec::from_iter(texts.iter().map(|it| it.rsplit([' ', ':']).next().expect("a word")));
    let fits = |(_, first_hex): &(&str, usize)| {
        let spell =
            |value| if value < *first_hex { format!("{value}") } else { format!("{value:#x}") };
        digits.iter().enumerate().all(|(value, text)| text.is_empty() || *text == spell(value))
    };
    styles.into_iter().find(fits).unwrap_or_else(|| panic!("no style gives {texts:?}")).0.to_owned()
}

/// The modifier in `row`, which must be written as that says.
fn modifier(row: usize, texts: &[&str]) -> Form {
    let (form, is_right) = match MODIFIERS[row].syntax {
        Syntax::Flag => (Form::Flag(row), texts.len() == 2),
        Syntax::Number => (Form::Number(row, style(texts)), true),
        Syntax::Choice(names) => {
            (Form::Choice(row), are_all(texts, |value| names.get(value).map(|it| format!(":{it}"))))
        }
        Syntax::List(..) => {
            let last = texts.iter().rfind(|text| !text.is_empty()).expect("a text");
            let (shown, end) =
                (last.split(',').count(), if last.ends_with(']') { "]" } else { "" });
            let list = |value: usize| {
                let entries =
                    Vec::from_iter((0..shown).map(|entry| (value >> entry & 1).to_string()));
                Some(format!("[{}{end}", entries.join(",")))
            };
            // One that does not end has a last entry with no bit.
            (Form::List(row, shown + usize::from(end.is_empty())), are_all(texts, list))
        }
        Syntax::Hint | Syntax::Format => (Form::Format, false),
    };
    assert!(is_right, "{} is not written as {texts:?}", MODIFIERS[row].name);
    form
}
