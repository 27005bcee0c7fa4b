//! Where each operand's bits are and how it is written: the disassembler's view of the model.

use std::collections::BTreeMap;

use super::model::{Column, OPCODES, first_real, has_long_literals};
use super::pieces::Shared;
use super::sheet::{Distinct, Sheet, processor_row};
use super::sheets;

/// Stands between two templates. No check or piece has this number.
const END: usize = 0xffff;

pub fn write(columns: &[Column]) {
    // No template starts at 0.
    let (mut shared, mut templates, mut words) = (Shared::new(), BTreeMap::new(), vec![END]);
    let mut starts: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    let (mut known_pieces, mut known_checks) = (BTreeMap::new(), BTreeMap::new());
    let sources = sheets::sources();
    for (column, Column { records, members, .. }) in columns.iter().enumerate() {
        let is_long = members.iter().any(|name| has_long_literals(name));
        for record in records {
            let (mut checks, mut pieces) = (Vec::new(), Vec::new());
            for piece in &record.pieces {
                pieces
                    .push(*known_pieces.entry(piece.number).or_insert_with(|| shared.piece(piece)));
                let rows = sources.get(&record.opcode);
                if !rows.is_some_and(|rows| rows.iter().all(|row| row.settle(piece, is_long))) {
                    checks.extend(
                        *known_checks.entry(piece.number).or_insert_with(|| shared.check(piece)),
                    );
                }
            }
            let start =
                *templates.entry((checks, pieces)).or_insert_with_key(|(checks, pieces)| {
                    words.extend(checks);
                    let start = words.len();
                    words.extend(pieces.iter().chain(&[END]));
                    start
                });
            starts.entry(record.opcode).or_insert_with(|| vec![0; columns.len()])[column] = start;
        }
    }

    // With a word for every `u16`, reading one needs no bounds check.
    assert!(words.len() <= 1 << u16::BITS, "the templates are too long");
    words.resize(1 << u16::BITS, END);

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
    shared.print(&mut sheet);
    let about =
        "The numbers of each one's checks and then of its pieces, between two that are neither.";
    sheet.packed(about, "TEMPLATES", &words);
    sheet.packed(
        "For each column and then each row, where its template's pieces start, or 0.",
        "STARTS",
        &starts,
    );
    sheet.packed("Each real opcode's row.", "ROW_OF", &row_of);
    sheet.finish();
}
