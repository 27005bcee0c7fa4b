//! Where each operand's bits are and how it is written: the disassembler's view of the model.

use std::collections::BTreeMap;

use super::model::{Column, OPCODES, first_real};
use super::pieces::Shared;
use super::sheet::{Distinct, Sheet, processor_row};

/// Ends a template. A check's number is counted from `FIRST_CHECK`, so that neither is a piece's.
const END: usize = 0xffff;
const FIRST_CHECK: usize = 0x8000;

pub fn write(columns: &[Column]) {
    // No template starts at 0.
    let (mut shared, mut templates, mut words) = (Shared::new(), BTreeMap::new(), vec![END]);
    let mut starts: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let mut known = BTreeMap::new();
    for (column, Column { records, .. }) in columns.iter().enumerate() {
        for record in records {
            let (mut checks, mut pieces) = (Vec::new(), Vec::new());
            for piece in &record.pieces {
                let (row, check) =
                    *known.entry(piece.number).or_insert_with(|| shared.piece(piece));
                assert!(row < FIRST_CHECK, "there are too many pieces");
                pieces.push(row);
                checks.extend(check.map(|check| FIRST_CHECK + check));
            }
            let template = [checks, pieces, vec![END]].concat();
            let start = *templates.entry(template).or_insert_with_key(|template| {
                words.extend(template);
                words.len() - template.len()
            });
            starts.entry(record.opcode).or_insert_with(|| vec![0; columns.len()])[column] = start;
        }
    }

    let mut rows = Distinct::after(vec![0; columns.len()]);
    let row = |opcode| starts.remove(&opcode).map_or(0, |starts| rows.place(starts, ""));
    let row_of = Vec::from_iter((first_real()..OPCODES.len()).map(row));
    let column = |column: usize| rows.rows.iter().map(move |(starts, _)| starts[column]);
    let starts = Vec::from_iter((0..columns.len()).flat_map(column));

    let imports = [
        "kinds::operand::{OperandKind as Takes, ValueType::*}",
        "rows::piece::{ALWAYS, Kind, Lanes, LiteralStyle, Piece, Policy, Remark, Set, Style}",
        "rows::piece::{bits, code::*, piece, source}",
        "rows::check::{Check, Screen}",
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
    sheet.constant("How many rows a column has.", "ROW_COUNT", rows.rows.len());
    sheet.constant(
        "The number that a template has for the first check.",
        "FIRST_CHECK",
        FIRST_CHECK,
    );
    shared.print(&mut sheet);
    let about =
        "The numbers of each one's checks, then of its pieces, and then one that is neither.";
    sheet.packed(about, "TEMPLATES", &words);
    sheet.packed(
        "For each column and then each row, where its template starts, or 0.",
        "STARTS",
        &starts,
    );
    sheet.packed("Each real opcode's row.", "ROW_OF", &row_of);
    sheet.finish();
}
