//! Where each operand's bits are and how it is written: the disassembler's view of the model.

use std::collections::BTreeMap;

use super::model::Column;
use super::pieces::Shared;
use super::sheet::{Sheet, processor_row};

pub fn write(columns: &[Column]) {
    let (mut shared, mut templates, mut words) = (Shared::new(), BTreeMap::new(), vec![0]);
    let mut starts: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut known = BTreeMap::new();
    for (column, Column { records, .. }) in columns.iter().enumerate() {
        for record in records {
            let (mut checks, mut pieces) = (Vec::new(), Vec::new());
            for piece in &record.pieces {
                let (row, check) =
                    *known.entry(piece.number).or_insert_with(|| shared.piece(piece));
                pieces.push(row);
                checks.extend(check);
            }
            let template = [vec![checks.len() | pieces.len() << 8], checks, pieces].concat();
            let start = *templates.entry(template).or_insert_with_key(|template| {
                words.extend(template);
                words.len() - template.len()
            });
            starts.entry(record.opcode).or_insert_with(|| vec![0; columns.len()])[column] = start;
        }
    }

    let (first, last) = (*starts.keys().next().expect("one"), *starts.keys().last().expect("one"));
    let (mut rows, mut places) = (vec![0], BTreeMap::new());
    let row_of = (first..=last).map(|opcode| {
        let Some(starts) = starts.remove(&opcode) else { return 0 };
        let used = |start: &usize| *start != 0;
        let (low, high) = (starts.iter().position(used), starts.iter().rposition(used));
        let (low, end) = (low.expect("a column"), high.expect("a column") + 1);
        let row = [&[low | (end - low) << 8], &starts[low..end]].concat();
        *places.entry(row).or_insert_with_key(|row| {
            rows.extend(row);
            rows.len() - row.len()
        })
    });
    let row_of: Vec<usize> = row_of.collect();

    let imports = [
        "kinds::operand::{OperandKind as Takes, ValueType::*}",
        "rows::piece::{ALWAYS, Check, Kind, Lanes, LiteralStyle, Piece, Policy, Remark, Set, Style}",
        "rows::piece::{bits, code::*, piece, source}",
        "rows::{modifier::Id, run::run}",
        "rows::signature::UNNAMED",
        "tables::operand_names as name",
    ];
    let mut sheet =
        Sheet::new("syntax", "Where each operand's bits are, and how it is written.", &imports);
    sheet.line("use crate::{Gpu, WaveSize};\n\n/// Each processor's column.");
    sheet.line("pub(crate) const PROCESSORS: &[(Gpu, WaveSize, u8)] = &[");
    for (column, Column { members, lanes, .. }) in columns.iter().enumerate() {
        members.iter().for_each(|name| sheet.line(processor_row(name, *lanes, column)));
    }
    sheet.line("];");
    sheet.constant("The first opcode that has a row.", "FIRST", first);
    shared.print(&mut sheet);
    sheet.packed(
        "Each one's counts of checks and of pieces, a byte each, and then their numbers.",
        "TEMPLATES",
        &words,
    );
    sheet.packed("Each one's first column and count of columns, a byte each, and then where their templates start, or 0.", "ROWS", &rows);
    sheet.packed("Where each opcode's row starts.", "ROW_OF", &row_of);
    sheet.finish();
}
