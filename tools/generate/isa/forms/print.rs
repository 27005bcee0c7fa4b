//! The variants' layouts as `tables/forms.rs`.

use std::collections::BTreeMap;

use super::layout::Layout;
use super::variant::Variant;
use crate::isa::sheet::{Distinct, Pool, Sheet, flags, processor_row};
use crate::isa::spelling::{PLACES, place};

const IMPORTS: [&str; 6] = [
    "kinds::operand::ValueType::*",
    "register::value::Register",
    "rows::form::{ANY_WIDTH, NO_BUS, Notation::*, Packing::*, Role, Shape, Slot, rule::*, takes::*}",
    "rows::form::{bus, modifier, shape, slot, source}",
    "rows::{modifier::Id, run::run, signature::UNNAMED, sort::*}",
    "tables::operand_names as name",
];

struct Tables {
    slots: Distinct<String>,
    lists: Pool,
    shapes: Distinct<String>,
}

impl Tables {
    /// The four numbers of a layout.
    fn row(&mut self, layout: &Layout) -> [usize; 4] {
        let slots = layout.operands.iter().chain(&layout.modifiers);
        let list = slots.map(|slot| self.slots.place(slot.row(), &layout.name)).collect();
        let [first, a, b, c, 0, 0] = layout.code.words else { panic!("{}", layout.name) };
        let shape = format!(
            "shape({}, [{a:#x}, {b:#x}, {c:#x}], ({}, {}, {}), {:#b}, {:#b}, {}, {:#b}, {}, {})",
            layout.code.size,
            self.lists.place(list),
            layout.operands.len(),
            layout.modifiers.len(),
            layout.required,
            layout.suffixes,
            layout.split,
            layout.together,
            layout.bus,
            flags(layout.rules.iter().copied()),
        );
        let shape = self.shapes.place(shape, &layout.name);
        [first as usize & 0xffff, first as usize >> 16, shape, layout.opcode]
    }
}

pub fn write(variants: &[Variant]) {
    assert!(variants.len() <= 64, "a set of variants has 64 bits");
    let mut tables =
        Tables { slots: Distinct::new(), lists: Pool::default(), shapes: Distinct::new() };
    // For each name, its distinct lists of layouts, each with the variants that have it.
    type List = (usize, usize);
    let mut names: BTreeMap<&str, Vec<(List, u64)>> = BTreeMap::new();
    let mut layouts = Pool::default();
    for (bit, variant) in variants.iter().enumerate() {
        for (name, own) in &variant.forms {
            let rows = Vec::from_iter(own.iter().flat_map(|layout| tables.row(layout)));
            let (span, spans) =
                ((layouts.place(rows) / 4, own.len()), names.entry(name).or_default());
            match spans.iter_mut().find(|known| known.0 == span) {
                Some(known) => known.1 |= 1 << bit,
                None => spans.push((span, 1 << bit)),
            }
        }
    }

    assert!(names.len() <= PLACES * 5 / 8, "the index is too full");
    let (mut sets, mut index) = (Distinct::new(), vec![0; PLACES]);
    let (mut rows, mut spans, mut length) = (Vec::new(), Vec::new(), 0);
    for (number, (name, own)) in (1..).zip(&names) {
        let free = (place(name.as_bytes())..).find(|at| index[at % PLACES] == 0).expect("a place");
        index[free % PLACES] = number;
        rows.extend([length & 0xffff, length >> 16 | name.len() << 8, spans.len() / 3, own.len()]);
        length += name.len();
        // The newest processors come first, as they are asked for most.
        for ((first, count), set) in own.iter().rev() {
            spans.extend([sets.place(format!("{set:#x}"), name), *first, *count]);
        }
    }

    let subject = "What the assembler takes in each operand, and where it goes.";
    let mut sheet = Sheet::new("forms", subject, &IMPORTS);
    sheet.line("use crate::{Gpu, WaveSize};\n\n/// Each processor's variant.");
    sheet.line("pub(crate) const PROCESSORS: &[(Gpu, WaveSize, u8)] = &[");
    for (number, variant) in variants.iter().enumerate() {
        variant.members.iter().for_each(|it| sheet.line(processor_row(it, variant.lanes, number)));
    }
    sheet.line("];");
    sheet.rows("Operands and modifiers.", "SLOTS", "Slot", &tables.slots.rows);
    sheet.rows("What many layouts share.", "SHAPES", "Shape", &tables.shapes.rows);
    sheet.rows("Sets of variants.", "SETS", "u64", &sets.rows);
    sheet.packed("The rows in `SLOTS` of each shape.", "LISTS", &tables.lists.numbers);
    sheet.packed("Each one's first word, its shape and its opcode.", "LAYOUTS", &layouts.numbers);
    sheet.packed("Each one's set, its first layout and its count of layouts.", "SPANS", &spans);
    let about = "Each one's start in the text (three bytes), its length (one), its first span and its count of spans.";
    sheet.packed(about, "NAMES", &rows);
    sheet.packed("The rows of `NAMES` by their hash, counted from 1.", "INDEX", &index);
    sheet.text(
        "The mnemonics end to end. A pair has a space between its two.",
        "TEXT: &str = ",
        names.into_keys(),
    );
    sheet.finish();
}
