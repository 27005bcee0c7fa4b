//! Where each operand's bits are and how it is written, from `tools/oracle/cpp/syntax/`.

use std::collections::BTreeMap;

use llvm_oracle::{amdgcn_processors, ask};

use super::pieces::Shared;
use super::sheet::Sheet;

/// Processors that write every opcode alike, by how their names start, with their wave sizes. The
/// first entry that fits decides. A new generation is one more entry.
const GROUPS: &[(&[&str], &[u8])] = &[
    (&["gfx6"], &[64]),
    (&["gfx7"], &[64]),
    (&["gfx8"], &[64]),
    (&["gfx90a"], &[64]),
    (&["gfx94", "gfx95", "gfx9-4"], &[64]),
    (&["gfx9"], &[64]),
    (&["gfx10"], &[32, 64]),
    (&["gfx11"], &[32, 64]),
    (&["gfx125"], &[32]),
    (&["gfx12"], &[32, 64]),
];

/// The processors and the wave size of each column.
fn columns() -> Vec<(Vec<String>, u8)> {
    let (mut left, mut columns) = (amdgcn_processors(), Vec::new());
    for (starts, wave_sizes) in GROUPS {
        let fits = |name: &mut String| starts.iter().any(|start| name.starts_with(start));
        let members: Vec<String> = left.extract_if(.., fits).collect();
        columns.extend(wave_sizes.iter().map(|&lanes| (members.clone(), lanes)));
    }
    assert!(left.is_empty(), "{left:?} are in no group");
    columns
}

fn question((members, lanes): &(Vec<String>, u8)) -> String {
    let subtarget = |name: &String| {
        let halves = name.starts_with("gfx1") && !name.starts_with("gfx10");
        format!(" {name},+wavefrontsize{lanes}{}", if halves { ",+real-true16" } else { "" })
    };
    format!("pieces{}", members.iter().map(subtarget).collect::<String>())
}

pub fn write() {
    let columns = columns();
    let answers = ask("syntax/pieces", &columns.iter().map(question).collect::<Vec<_>>());

    let (mut shared, mut templates, mut words) = (Shared::new(), BTreeMap::new(), vec![0]);
    let mut starts: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for (column, answer) in answers.iter().enumerate() {
        let mut known = Vec::new();
        for line in answer.split('\t').skip(1) {
            let mut parts = line.split('~');
            let opcode = parts.next().and_then(|word| word.parse().ok()).expect("an opcode");
            let (mut checks, mut pieces) = (Vec::new(), Vec::new());
            for part in parts {
                let number = part.parse().unwrap_or_else(|_| {
                    known.push(shared.piece(part));
                    known.len() - 1
                });
                pieces.push(known[number].0);
                checks.extend(known[number].1);
            }
            let template = [vec![checks.len() | pieces.len() << 8], checks, pieces].concat();
            let start = *templates.entry(template).or_insert_with_key(|template| {
                words.extend(template);
                words.len() - template.len()
            });
            starts.entry(opcode).or_insert_with(|| vec![0; columns.len()])[column] = start;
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
        "rows::piece::{ALWAYS, Check, Choices, Kind, LiteralStyle, Piece, Remark, Set, Style, Words}",
        "rows::piece::{bits, code::*, piece, run, source}",
        "rows::signature::UNNAMED",
        "sink::Snippet",
        "tables::operand_names as name",
    ];
    let mut sheet =
        Sheet::new("syntax", "Where each operand's bits are, and how it is written.", &imports);
    sheet.line("use crate::{Gpu, WaveSize};\n\n/// Each processor's column.");
    sheet.line("pub(crate) const PROCESSORS: &[(Gpu, WaveSize, u8)] = &[");
    for (column, (members, lanes)) in columns.iter().enumerate() {
        for name in members {
            let constant = name.to_uppercase().replace('-', "_");
            sheet.line(format_args!("(Gpu::{constant}, WaveSize::Wave{lanes}, {column}),"));
        }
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
