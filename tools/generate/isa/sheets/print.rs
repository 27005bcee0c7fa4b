//! A generation's rows as Rust source.

use super::grid::{Shape, intern};
use super::layouts::Layout;
use super::rows::Row;
use super::sources::Sources;
use super::variants::Variant;
use crate::isa::model::OPCODES;

const HEADER: &str = "\
// ../sheet.rs and ../form.rs say what the columns mean.

// Every sheet has the same imports, and an old generation needs fewer.
#![allow(unused_imports)]

use crate::Counter::*;
use crate::WaveSize::{self, Wave32, Wave64};
use crate::bits::Field;
use crate::isa::decode::form::{Extra, Form, Literals::*, Role::*, Shape, form};
use crate::isa::decode::form::{NO_SOURCES, sources};
use crate::isa::decode::pack::{self, sheet};
use crate::isa::decode::sheet::{Format, Sheet};
use crate::isa::kinds::wait::WaitKind::*;
use crate::Gpu;
";

/// The module that lists the sheets.
pub fn index(layouts: &[Layout]) -> String {
    let each = |line: fn(&str) -> String| -> String {
        layouts.iter().map(|layout| line(layout.name)).collect()
    };
    format!(
        "//! A sheet for each generation.\n\n{}\nuse super::sheet::Sheet;\n\n\
         pub(super) const SHEETS: &[&Sheet] = &[\n{}];\n",
        each(|name| format!("mod {name};\n")),
        each(|name| format!("    &{name}::SHEET,\n")),
    )
}

/// The tables that rows point into, each entry kept once.
#[derive(Default)]
struct Shared {
    forms: Vec<String>,
    extras: Vec<String>,
    shapes: Vec<String>,
    grids: Vec<Vec<usize>>,
}

pub fn sheet(layout: &Layout, variants: &[Variant], rows: &[Row]) -> String {
    let mut shared = Shared { extras: vec![extra(0, 0, 0)], ..Shared::default() };
    let mut formats = Vec::new();
    for (position, format) in layout.formats().enumerate() {
        let field = format.opcode.map_or("Field::ABSENT".to_owned(), |(high, low)| {
            format!("Field::bits({high}, {low})")
        });
        formats.push(format!("// {}", format.name));
        formats.push(format!("Format {{ prefix: {:?}, opcode: {field}, rows: &[", format.prefix));
        // The rows of a slot are forms of one instruction, so only the first is named.
        let mut last_slot = None;
        for row in rows.iter().filter(|row| row.slot.0 == position) {
            let (text, name) = shared.row(row);
            let is_first = last_slot.replace(row.slot) != Some(row.slot);
            formats.push(if is_first {
                format!("    {text} // {name}")
            } else {
                format!("    {text}")
            });
        }
        formats.push("] },".to_owned());
    }

    let processors = variants.iter().enumerate().flat_map(|(index, variant)| {
        variant.members.iter().map(move |(name, lanes)| {
            format!("(Gpu::{}, Wave{lanes}, {index}),", name.to_uppercase().replace('-', "_"))
        })
    });
    let grids = shared.grids.iter().scan(0, |start, grid| {
        let cells: String = grid.iter().map(|cell| format!("{cell}, ")).collect();
        *start += grid.len();
        Some(format!("{cells}// {}", *start - grid.len()))
    });
    let numbered = |lines: &[String]| {
        lines.iter().enumerate().map(|(index, line)| format!("{line}, // {index}")).collect()
    };
    [
        HEADER.to_owned(),
        "sheet!();\n".to_owned(),
        table("PROCESSORS: &[(Gpu, WaveSize, u8)]", processors.collect()),
        table("FORMATS: &[Format]", formats),
        table("FORMS: &[Form]", numbered(&shared.forms)),
        table("EXTRAS: &[Extra]", numbered(&shared.extras)),
        table("SHAPES: &[Shape]", numbered(&shared.shapes)),
        table("GRIDS: &[u16]", grids.collect()),
    ]
    .join("\n")
}

fn table(declaration: &str, lines: Vec<String>) -> String {
    let body: String = lines.iter().map(|line| format!("    {line}\n")).collect();
    format!("#[rustfmt::skip]\nconst {declaration} = &[\n{body}];\n")
}

fn extra(mask: u128, value: u128, one_of: u128) -> String {
    format!("Extra {{ mask: {mask:#018x}, value: {value:#018x}, one_of: {one_of:#x} }}")
}

fn shape(Shape { bits, by_address, by_data }: &Shape, grid: usize) -> String {
    let (dim, a16) = bits.address.unwrap_or_default();
    let (dmask, d16, tfe) = (bits.dmask, bits.d16, bits.tfe);
    format!(
        "Shape {{ grid: {grid}, dim: {dim}, a16: {a16}, by_address: {by_address:?}, \
         dmask: {dmask}, d16: {d16}, tfe: {tfe}, by_data: {by_data:?} }}"
    )
}

impl Shared {
    /// Its text, and the name of its opcode.
    fn row(&mut self, row: &Row) -> (String, &'static str) {
        let facts = &OPCODES[row.opcode];
        let (mut opcode, mut name, mut role) = (row.opcode, facts.name.as_str(), row.role.clone());
        if let Some(grid) = &row.grid {
            // Counted from the lowest opcode, most grids are the same as some other.
            opcode = grid.opcodes.iter().copied().min().expect("a cell");
            name = facts.sized_operation().expect("an image opcode");
            let line =
                intern(&mut self.grids, grid.opcodes.iter().map(|cell| cell - opcode).collect());
            let start = self.grids[..line].iter().map(Vec::len).sum();
            role = format!("Image({})", intern(&mut self.shapes, shape(&grid.shape, start)));
        }

        let value = row.example().bits() & row.fixed;
        let extra = intern(&mut self.extras, extra(row.fixed >> 64, value >> 64, row.one_of));
        let sources = match &row.sources {
            Sources { places, .. } if places.is_empty() => "NO_SOURCES".to_owned(),
            Sources { places, width, .. } => format!("sources({width}, &{places:?})"),
        };
        let form = format!(
            "form({:#06x}, {:2}, ({:#018x}, {:#018x}), {extra}, {sources}, {}, {role})",
            row.variants(),
            row.example().size,
            row.fixed as u64,
            value as u64,
            row.sources.literal,
        );
        (format!("({:#05x}, {:3}, {opcode:5}),", row.slot.1, intern(&mut self.forms, form)), name)
    }
}
