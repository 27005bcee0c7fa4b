//! Learns the values that a number or a modifier takes. A value that LLVM cuts to fit is not one.

use super::assembler::{Assembler, Verdict};
use super::line::{Example, number};
use super::slot::Slot;
use crate::isa::grammar::{Item, Modifier};
use crate::isa::modifier::{Bits, MODIFIERS, Syntax};

/// In a field of at most this many bits, every value is tried.
const NARROW: u32 = 5;
/// Only a field of at least this many bits can be signed.
const SIGNED: u32 = 12;
/// The last parameter and the last attribute, which end their ranges before a power of two.
const ODD_ENDS: [i64; 2] = [2, 131];

fn slot(item: &Item) -> Slot {
    Slot { name: item.name.clone(), wires: item.wires.clone(), base: item.base, ..Slot::default() }
}

fn bit_width(item: &Item) -> u32 {
    item.wires.iter().map(|wire| wire.1 + 1).max().unwrap_or(1)
}

/// Finds the range, from the ends that a field of this width may have.
fn ranged(
    example: &Example,
    place: usize,
    spell: impl Fn(i64) -> String,
    assembler: &mut Assembler,
) -> Slot {
    let item = &example.line.items[place];
    let width = bit_width(item);
    let values = match width {
        ..=NARROW => Vec::from_iter(0..1 << width),
        _ => {
            let ends = (0..=width).map(|bits| (1 << bits) - 1).chain(ODD_ENDS);
            let least = (width >= SIGNED).then(|| -1 << (width - 1));
            ends.filter(|end| *end < 1 << width).chain(least).collect()
        }
    };
    let texts = Vec::from_iter(values.iter().map(|&value| spell(value)));
    let verdicts = example.ask(&[place], &texts, assembler);
    let is_kept = |value: i64, verdict| match verdict {
        Verdict::Taken(_, code) => {
            i64::from(code.gather(&item.wires) ^ item.base) == value & ((1 << width) - 1)
        }
        _ => true,
    };
    let both = values.into_iter().zip(verdicts);
    let taken = both.filter(|&(value, it)| example.fits(it, &item.wires, 0) && is_kept(value, it));
    let taken = Vec::from_iter(taken.map(|(value, _)| value));
    let ends = taken.iter().min().zip(taken.iter().max());
    Slot {
        range: ends.map_or((0, 0), |(min, max)| (*min, *max)),
        members: match width {
            ..=NARROW => taken.iter().fold(0, |set, value| set | 1 << value),
            _ => u32::MAX,
        },
        ..slot(item)
    }
}

pub fn learn_number(
    example: &Example,
    place: usize,
    notation: &str,
    assembler: &mut Assembler,
) -> Slot {
    let slot = match notation {
        // The library knows each processor's targets.
        "ExportTarget" => {
            Slot { range: (0, 63), members: u32::MAX, ..slot(&example.line.items[place]) }
        }
        _ => ranged(example, place, |value| number(notation, value), assembler),
    };
    Slot { role: format!("Role::Number({notation})"), ..slot }
}

pub fn learn_literal(
    example: &Example,
    place: usize,
    value: &str,
    assembler: &mut Assembler,
) -> Slot {
    let verdict = example.ask(&[place], &["-17".to_owned()], assembler)[0];
    let is_signed = matches!(verdict, Verdict::Taken(opcode, _) if opcode == example.opcode);
    let value = if value == "-" { "I32".to_owned() } else { value.replace('I', "F") };
    Slot {
        role: format!("Role::Literal({value})"),
        range: (-i64::from(is_signed), 0),
        ..slot(&example.line.items[place])
    }
}

/// Returns the slot, and whether the modifier must be written.
pub fn learn_modifier(
    example: &Example,
    place: usize,
    modifier: &Modifier,
    assembler: &mut Assembler,
) -> (Slot, bool) {
    let (item, row) = (&example.line.items[place], &MODIFIERS[modifier.row]);
    let spell = |value| modifier.spell(modifier.row, value);
    let mut slot = match (row.syntax, row.bits) {
        (_, Bits::Counted(..) | Bits::Listed(_)) => family(example, place, modifier, assembler),
        (Syntax::List(1, _), _) => list(example, place, spell, assembler),
        _ => ranged(example, place, spell, assembler),
    };
    if slot.sorts.is_empty() {
        // A value that does not say what kind it is goes with any.
        let is_hint = matches!(row.syntax, Syntax::Hint);
        slot.sorts.push(format!("{:#b}", 1 | 1 << (modifier.kind + usize::from(is_hint))));
    }

    let without = example.ask(&[place], &[String::new()], assembler)[0];
    let is_required = !example.fits(without, &slot.wires, 0);
    let default = match without {
        Verdict::Taken(_, code) if !is_required => code.gather(&slot.wires),
        _ => 0,
    };
    if item.wires.is_empty() {
        (slot.range, slot.members) = ((item.base.into(), item.base.into()), 1 << item.base);
    } else if !is_required && default ^ slot.base == 0 {
        // `bound_ctrl:0` means 1, and `noglc` has no probe.
        (slot.range.0, slot.members) = (slot.range.0.min(0), slot.members | 1);
    }
    slot.default = default;
    slot.role = format!("modifier(Id::{}, {default:#x})", row.name.to_uppercase());
    (slot, is_required)
}

/// A field that several modifiers fill. Each is a sort of its own.
fn family(example: &Example, place: usize, modifier: &Modifier, assembler: &mut Assembler) -> Slot {
    let item = &example.line.items[place];
    let rows = (modifier.row..MODIFIERS.len())
        .take_while(|&row| usize::from(MODIFIERS[row].field) == modifier.row);
    let last =
        |row: usize| (0..256).rfind(|&it| MODIFIERS[row].bits.of(it).is_some()).expect("one");
    let texts = Vec::from_iter(rows.clone().map(|row| modifier.spell(row, last(row))));
    let mut sorts = 0;
    for (row, verdict) in rows.zip(example.ask(&[place], &texts, assembler)) {
        if let Verdict::Taken(_, code) = verdict
            && example.fits(verdict, &item.wires, 0)
        {
            let bits = i64::from(code.gather(&item.wires));
            assert_eq!(Some(bits), MODIFIERS[row].bits.of(last(row)), "{}", MODIFIERS[row].name);
            sorts |= 1 << (row - modifier.row);
        }
    }
    let range = (0, (1 << bit_width(item)) - 1);
    Slot { sorts: vec![format!("{sorts:#b}")], members: u32::MAX, range, ..slot(item) }
}

/// A list of bits. The assembler takes entries that the printer never shows, so it is asked for the
/// wires too.
fn list(
    example: &Example,
    place: usize,
    spell: impl Fn(i64) -> String,
    assembler: &mut Assembler,
) -> Slot {
    let item = &example.line.items[place];
    let verdicts = example.ask(&[place], &Vec::from_iter((0..16).map(spell)), assembler);
    let mut wires = Vec::new();
    for entry in 0..4 {
        match (verdicts[0], verdicts[1 << entry]) {
            (Verdict::Taken(plain, without), Verdict::Taken(opcode, with)) if opcode == plain => {
                wires.extend(with.differences(&without, &[]).into_iter().map(|from| (from, entry)));
            }
            _ => wires.extend(item.wires.iter().filter(|wire| wire.1 == entry)),
        }
    }
    let taken = verdicts.iter().enumerate().filter(|(_, it)| example.fits(**it, &wires, 0));
    let members = taken.fold(0, |set, (value, _)| set | 1 << value);
    Slot { wires, members, range: (0, 15), ..slot(item) }
}
