//! The oracle's pieces as rows of `src/isa/rows/piece.rs`.

use std::collections::BTreeSet;

use super::code::{Set, Wire, runs};
use super::field::{Field, Form, Refused};
use super::model::{Kind, Piece, Source};
use super::modifier::MODIFIERS;
use super::operands::constant;
use super::sheet::{Distinct, Sheet, array, joined, option};

/// The bits of a source's value that decide whether it is refused.
pub const CODE_BITS: u32 = 10;
/// The source codes that ask for a literal.
const LITERALS: [u32; 2] = [254, 255];
const SCREEN_BITS: u32 = 9;

/// The rows of all columns, each kept once.
pub struct Shared {
    pieces: Distinct<String>,
    checks: Distinct<String>,
    sets: Distinct<String>,
    remarks: Distinct<String>,
}

/// The call that makes a `Bits`. `flag` names a constant to add to the base.
fn bits(wires: &[Wire], base: u32, flag: &str) -> String {
    let mut runs = runs(wires).into_iter();
    let first = runs.next().unwrap_or("run(0, 0, 0)".to_owned());
    let base = format!("{base:#x}{flag}");
    format!("bits({first}, &[{}], {})", joined(runs, ", "), base.trim_start_matches("0x0 | "))
}

fn words(words: &[u64]) -> String {
    array(words.iter().map(|&word| if word == 0 { "0".to_owned() } else { format!("{word:#x}") }))
}

fn set(Set(own): &Set) -> String {
    format!("Set({})", words(&own[..]))
}

/// The call that makes a check's `Screen`: the nine bits that hold most of the operand, and those
/// of their values with which it may be refused or ask for a literal.
fn screen(wires: &[Wire], base: u32, refused: &Set) -> String {
    let places = Vec::from_iter(BTreeSet::from_iter(wires.iter().map(|wire| wire.0)));
    let window = |shift: u32, places: &[u32]| {
        let head = places.iter().filter(|&&it| it < 64).fold(0u64, |head, it| head | 1 << it);
        (head >> shift) as usize % (1 << SCREEN_BITS)
    };
    let shift = (0..64).max_by_key(|&shift| window(shift, &places).count_ones()).expect("a shift");

    let mut doubtful = BTreeSet::new();
    for choice in 0..1 << places.len() {
        let ones = (0..places.len()).filter(|index| choice >> index & 1 != 0);
        let ones = Vec::from_iter(ones.map(|index| places[index]));
        let live = wires.iter().filter(|wire| ones.contains(&wire.0));
        let value = live.fold(base, |value, wire| value ^ 1 << wire.1) % (1 << CODE_BITS);
        if refused.contains(value) || LITERALS.contains(&(value % 512)) {
            doubtful.insert(window(shift, &ones));
        }
    }
    let own = window(shift, &places);
    let mut bits = [0; (1 << SCREEN_BITS) / 64];
    for value in (0..1 << SCREEN_BITS).filter(|value| doubtful.contains(&(value & own))) {
        bits[value / 64] |= 1 << (value % 64);
    }
    format!("Screen({shift}, {})", words(&bits))
}

fn kind_of(form: &Form, sign: u32) -> String {
    let id = |row: &usize| format!("Id::{}", MODIFIERS[*row].name.to_uppercase());
    match form {
        Form::Operand(style) => format!("Kind::Number(None, Style::{style}, {sign:#x})"),
        Form::Number(row, style) => {
            format!("Kind::Number(Some({}), Style::{style}, {sign:#x})", id(row))
        }
        Form::Format => "Kind::Number(None, Style::BufferFormat, 0x0)".to_owned(),
        Form::Flag(row) => format!("Kind::Flag({})", id(row)),
        Form::Choice(row) => format!("Kind::Choice({})", id(row)),
        Form::List(row, entries) => format!("Kind::List({}, {entries})", id(row)),
        Form::Scale => "Kind::Scale".to_owned(),
        Form::Lanes(lanes) => format!("Kind::Lanes(Lanes::{lanes})"),
        Form::CachePolicy(policy) => format!("Kind::CachePolicy(Policy::{policy:?})"),
    }
}

impl Shared {
    pub fn new() -> Shared {
        let [pieces, checks, sets, remarks] = [(); 4].map(|()| Distinct::new());
        Shared { pieces, checks, sets, remarks }
    }

    fn place_check(&mut self, wires: &[Wire], base: u32, refused: &Set, name: &str) -> usize {
        let (screen, set) = (screen(wires, base, refused), self.sets.place(set(refused), name));
        self.checks.place(format!("Check({screen}, {}, &SETS[{set}])", bits(wires, base, "")), name)
    }

    /// The number of a piece's check, if it can be refused.
    pub fn check(&mut self, Piece { name, wires, base, kind, .. }: &Piece) -> Option<usize> {
        Some(match kind {
            Kind::Source(Source { refused, .. }) if !refused.is_empty() => {
                let code = Vec::from_iter(wires.iter().copied().filter(|wire| wire.1 < CODE_BITS));
                self.place_check(&code, *base, refused, name)
            }
            Kind::Field(Field { refused: Refused::Values(values), .. }) => {
                self.place_check(wires, *base, values, name)
            }
            Kind::Field(Field { refused: Refused::TopBit, .. }) => {
                let (from, _) = *wires.last().expect("a wire");
                self.place_check(&[(from, 0)], 0, &Set::only(1), name)
            }
            // Its wires are bits of which one must be set.
            Kind::Text if !wires.is_empty() => self.place_check(wires, 0, &Set::only(0), name),
            _ => return None,
        })
    }

    /// The number of a piece.
    pub fn piece(&mut self, piece: &Piece) -> usize {
        let Piece { name, before, wires, base, .. } = piece;
        let (mut flag, mut default) = ("", None);
        let kind = match &piece.kind {
            Kind::Source(source) => {
                let Source { is_output, takes, msb_field, dwords, remark, .. } = source;
                flag = match source.shape.as_str() {
                    "PackedHalf" => " | PACKED_HALF",
                    "OrVcc" => " | OR_VCC",
                    "Export" => " | EXPORT",
                    _ => "",
                };
                let remark = format!("Remark({}, {remark:?})", set(&source.remarked));
                let (remark, value) = (
                    self.remarks.place(remark, name),
                    option(Some(&source.value).filter(|it| *it != "-")),
                );
                format!(
                    "source({dwords}, {is_output}, (Takes::{takes}, {value}), {msb_field}, &REMARKS[{remark}])"
                )
            }
            Kind::Field(Field { form, hidden, is_signed, .. }) => {
                default = *hidden;
                let (_, top) = *wires.last().expect("a wire");
                kind_of(form, u32::from(*is_signed) << top)
            }
            Kind::Literal { style, .. } => format!("Kind::Literal(LiteralStyle::{style})"),
            Kind::Text => "Kind::Text".to_owned(),
        };
        let name =
            if name == "-" { "UNNAMED".to_owned() } else { format!("name::{}", constant(name)) };
        let hidden = default.map_or("ALWAYS".to_owned(), |value| value.to_string());
        let row =
            format!("piece({before:?}, {name}, {}, {hidden}, {kind})", bits(wires, *base, flag));
        self.pieces.place(row, "")
    }

    pub fn print(&self, sheet: &mut Sheet) {
        for (about, name, element, rows) in [
            ("Operands, each with the text before it.", "PIECES", "Piece", &self.pieces),
            ("Operands that can be refused.", "CHECKS", "Check", &self.checks),
            ("The values that are refused.", "SETS", "Set", &self.sets),
            ("The values that LLVM remarks on.", "REMARKS", "Remark", &self.remarks),
        ] {
            sheet.rows(about, name, element, &rows.rows);
        }
    }
}
