//! A record's pieces as what a person writes: operands in order, and modifiers by name.

use super::code::Wire;
use super::model::{Kind, Piece, Record, Source};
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

/// The row of the modifier that `text` starts with.
pub fn row_named(text: &str) -> Option<usize> {
    let name = text.trim_start().split([':', ' ']).next()?;
    MODIFIERS.iter().position(|row| row.name == name)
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
        let modifier = |row: usize, hidden: &Option<u32>, kind| {
            let row = MODIFIERS[row].field.into();
            item(Role::Modifier(Modifier { row, shown: hidden.is_none().then_some(0), kind }))
        };
        let number = |notation: &str| item(Role::Number(notation.to_owned()));
        match (&piece.kind, piece.name.as_str()) {
            (Kind::Text, _) => {}
            (Kind::Source(source), _) => all.push(item(Role::Source(source.clone()))),
            (Kind::Literal { value, .. }, _) => all.push(item(Role::Literal(value.clone()))),
            (Kind::Narrow { texts, .. }, "cpol") => all.extend(cache_policy(piece, texts)),
            (Kind::Narrow { hidden, .. }, "dpp_ctrl") => {
                all.push(modifier(Id::QUAD_PERM as usize, hidden, 0));
            }
            // DPP8's marker is 0xe9, and with `fi` it is 0xea.
            (Kind::Narrow { hidden, .. }, "fi") if record.name.contains("_dpp8") => {
                let wires = vec![(piece.wires[0].0 - 1, 0), piece.wires[0]];
                all.push(Item { wires, base: 1, ..modifier(Id::FI as usize, hidden, 0) });
            }
            // `attr3.y` is one operand, with the channel in its low two bits.
            (Kind::Narrow { .. }, "attr") => all.push(number("Attribute")),
            (Kind::Narrow { .. }, "attrchan") => {
                let wires = &mut all.last_mut().expect("an attribute").wires;
                wires.iter_mut().for_each(|wire| wire.1 += 2);
                wires.extend(&piece.wires);
            }
            (Kind::Narrow { hidden, texts, .. }, _) => {
                all.push(match texts.iter().find_map(|text| row_named(text)) {
                    Some(row) => modifier(row, hidden, 0),
                    None => number(if texts[0] == " p10" { "Parameter" } else { "Integer" }),
                });
            }
            (Kind::Wide { hidden, style, prefix, .. }, _) => {
                all.push(match (row_named(prefix), style.as_str()) {
                    (Some(row), _) => modifier(row, hidden, (style == "Swizzle").into()),
                    (_, "BufferFormat") => modifier(Id::FORMAT as usize, hidden, 0),
                    _ if record.branches => number("Branch"),
                    (_, "Decimal" | "Hex" | "Constant") => number("Integer"),
                    _ => number(style),
                });
            }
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
    // The scaled MFMA's `op_sel_hi` ends in an entry that is always zero.
    let words = before.trim_start_matches(",0]").split([' ', ',']).filter(|it| !it.is_empty());
    let item = |word: &str| match word {
        "off" | "m0" => without_bits(piece, "-", Role::Word(word.to_owned())),
        "[" | "]" => without_bits(piece, "-", Role::Mark(word.to_owned())),
        _ => fixed_flag(piece, row_named(word).expect(before)),
    };
    words.map(item).collect()
}

/// LLVM's one operand is several modifiers.
fn cache_policy(piece: &Piece, texts: &[String]) -> Vec<Item> {
    let part = |row: usize, low: u32, width: u32, kind: usize| {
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
    let hint = HINTS.iter().position(|hint| texts.iter().any(|text| text.contains(hint.0)));
    let mut parts = match hint {
        Some(hint) => vec![
            part(Id::SCALE_OFFSET as usize, 6, 1, 0),
            part(Id::TH as usize, 0, 3, hint),
            part(Id::SCOPE as usize, 3, 2, 0),
            part(Id::NV as usize, 5, 1, 0),
        ],
        // A flag is the last word of the text with its bit and no later one.
        None => Vec::from_iter((0..5).filter_map(|bit| {
            let text = texts.get((1 << bit | piece.base) as usize)?;
            Some(part(row_named(text.rsplit(' ').next()?)?, bit, 1, 0))
        })),
    };
    parts.retain(|part| !part.wires.is_empty() || part.base != 0);
    // An atomic that returns nothing has no bit for this, but may say `noglc`.
    if hint.is_none() && piece.base == 0 && piece.wires.iter().all(|wire| wire.1 != 0) {
        let is_scope = texts.iter().any(|text| text.contains("nt"));
        parts.push(part(if is_scope { Id::SC0 } else { Id::GLC } as usize, 0, 1, 0));
    }
    parts
}
