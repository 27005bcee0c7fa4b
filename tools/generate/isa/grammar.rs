//! A record's pieces as what a person writes: operands in order, and modifiers by name.

use super::code::Wire;
use super::field::{Field, Form, Policy, row_named};
use super::model::{Extension, Kind, Piece, Record, Source};
use super::modifier::{HINTS, Id, MODIFIERS, Syntax};

#[derive(Clone)]
pub struct Item {
    /// The number of the piece that it comes from.
    pub piece: usize,
    /// LLVM's name for the operand, or `-`.
    pub name: String,
    pub wires: Vec<Wire>,
    pub base: u32,
    pub role: Role,
}

#[derive(Clone)]
pub enum Role {
    Source(Source),
    /// `off` or `m0`, where the opcode says so.
    Word(String),
    /// A number, in a variant of the library's `Notation`.
    Number(String),
    /// The literal that the opcode always has, of a type that the oracle names.
    Literal(String),
    Modifier(Modifier),
    /// `[`, `]`, or `::` and a mnemonic.
    Mark(String),
}

#[derive(Clone, Copy)]
pub struct Modifier {
    /// The row of its field in `MODIFIERS`.
    pub row: usize,
    /// The value that is written even where nothing is asked for.
    pub shown: Option<u32>,
    /// A hint's row of `HINTS`, or 1 for the offset that is a swizzle.
    pub kind: usize,
}

impl Modifier {
    /// The text that gives modifier `row`, of this field, a value. Empty if no text does.
    pub fn spell(&self, row: usize, value: i64) -> String {
        let name = MODIFIERS[row].name;
        match MODIFIERS[row].syntax {
            Syntax::Flag if value == 0 => String::new(),
            Syntax::Flag => name.to_owned(),
            Syntax::List(bits, entries) => {
                let entry = |at: u8| (value >> (at * bits) & ((1 << bits) - 1)).to_string();
                format!("{name}:[{}]", Vec::from_iter((0..entries).map(entry)).join(","))
            }
            Syntax::Choice(names) if (value as usize) < names.len() => {
                format!("{name}:{}", names[value as usize])
            }
            Syntax::Hint => {
                let (start, ends) = HINTS[self.kind];
                let end = ends.iter().find(|end| i64::from(end.1) == value);
                format!("{name}:{start}{}", end.map_or("", |end| end.0))
            }
            _ => format!("{name}:{value}"),
        }
    }
}

/// Where DPP8's marker starts, if this piece is its `fi`. The marker is 0xe9, or with `fi` 0xea.
pub fn dpp8_marker(record: &Record, piece: &Piece) -> Option<u32> {
    (piece.name == "fi" && record.extension == Some(Extension::Dpp8)).then(|| piece.wires[0].0 - 1)
}

pub fn items(record: &Record) -> Vec<Item> {
    let mut all: Vec<Item> = Vec::new();
    for piece in &record.pieces {
        all.extend(fixed_words(piece));
        let item = |role| Item {
            piece: piece.number,
            name: piece.name.clone(),
            wires: piece.wires.clone(),
            base: piece.base,
            role,
        };
        let Field { form, hidden, .. } = match &piece.kind {
            Kind::Field(field) => field,
            Kind::Text => continue,
            Kind::Source(source) => {
                all.push(item(Role::Source(source.clone())));
                continue;
            }
            Kind::Literal { value, .. } => {
                all.push(item(Role::Literal(value.clone())));
                continue;
            }
        };
        let modifier = |row: usize, kind: bool| {
            let shown = hidden.is_none().then_some(0);
            item(Role::Modifier(Modifier { row, shown, kind: kind.into() }))
        };
        let number = |notation: &str| item(Role::Number(notation.to_owned()));
        match form {
            Form::CachePolicy(policy) => all.extend(cache_policy(piece, *policy)),
            // `attr3.y` is one operand, with the channel in its low two bits.
            Form::Operand(style) if style == "Channel" => {
                let wires = &mut all.last_mut().expect("an attribute").wires;
                wires.iter_mut().for_each(|wire| wire.1 += 2);
                wires.extend(&piece.wires);
            }
            Form::Operand(style) => all.push(number(match style.as_str() {
                _ if record.branches => "Branch",
                "Decimal" | "Hex" | "Constant" => "Integer",
                style => style,
            })),
            Form::Number(row, _) if dpp8_marker(record, piece).is_some() => {
                let wires = vec![(piece.wires[0].0 - 1, 0), piece.wires[0]];
                all.push(Item { wires, base: 1, ..modifier(*row, false) });
            }
            Form::Number(row, style) => all.push(modifier(*row, style == "Swizzle")),
            Form::Flag(row) | Form::Choice(row) | Form::List(row, _) => {
                all.push(modifier(*row, false))
            }
            Form::Format => all.push(modifier(Id::FORMAT as usize, false)),
            Form::Scale => all.push(modifier(Id::MUL as usize, false)),
            Form::Lanes(_) => all.push(modifier(Id::QUAD_PERM as usize, false)),
        }
    }
    all
}

fn without_bits(piece: &Piece, name: &str, role: Role) -> Item {
    Item { piece: piece.number, name: name.to_owned(), wires: Vec::new(), base: 0, role }
}

/// A flag that the opcode stands for.
fn fixed_flag(piece: &Piece, row: usize) -> Item {
    let role = Role::Modifier(Modifier { row, shown: Some(1), kind: 0 });
    Item { base: 1, ..without_bits(piece, "-", role) }
}

/// What the text before a piece holds besides commas.
fn fixed_words(piece: &Piece) -> Vec<Item> {
    let before = piece.before.trim();
    if before.starts_with("::") {
        return vec![without_bits(piece, "-", Role::Mark(before.to_owned()))];
    }
    let words = before.split([' ', ',']).filter(|it| !it.is_empty());
    let item = |word: &str| match word {
        "off" | "m0" => without_bits(piece, "-", Role::Word(word.to_owned())),
        "[" | "]" => without_bits(piece, "-", Role::Mark(word.to_owned())),
        _ => fixed_flag(piece, row_named(word).expect(before)),
    };
    words.map(item).collect()
}

/// LLVM's one operand is several modifiers.
fn cache_policy(piece: &Piece, policy: Policy) -> Vec<Item> {
    let part = |id: Id, low: u32, width: u32, kind: usize| {
        let row = id as usize;
        let own = piece.wires.iter().filter(|wire| (low..low + width).contains(&wire.1));
        let base = piece.base >> low & ((1 << width) - 1);
        Item {
            wires: own.map(|wire| (wire.0, wire.1 - low)).collect(),
            base,
            ..without_bits(piece, &piece.name, {
                Role::Modifier(Modifier { row, shown: (base != 0).then_some(base), kind })
            })
        }
    };
    let flags =
        |flags: &[(Id, u32)]| Vec::from_iter(flags.iter().map(|&(id, bit)| part(id, bit, 1, 0)));
    let mut parts = match policy {
        Policy::Coherence => flags(&[(Id::GLC, 0), (Id::SLC, 1), (Id::DLC, 2), (Id::SCC, 4)]),
        Policy::Scope => flags(&[(Id::SC0, 0), (Id::NT, 1), (Id::SC1, 4)]),
        Policy::Hint { kind, .. } => vec![
            part(Id::SCALE_OFFSET, 6, 1, 0),
            part(Id::TH, 0, 3, kind),
            part(Id::SCOPE, 3, 2, 0),
            part(Id::NV, 5, 1, 0),
        ],
    };
    // An atomic that returns nothing has no bit for the first flag, but may say `noglc`.
    let mut is_kept = !matches!(policy, Policy::Hint { .. });
    parts.retain(|part| std::mem::take(&mut is_kept) || !part.wires.is_empty() || part.base != 0);
    parts
}
