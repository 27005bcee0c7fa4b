//! LLVM has an image opcode for each count of data registers and of address registers.

use super::disassembler;
use super::grid::{ADDRESS_KEYS, DATA_KEYS, fold};
use super::layouts::{ImageBits, Layout};
use super::rows::Row;
use super::variants::Variant;
use crate::isa::code::Code;
use crate::isa::model::OPCODES;

/// Gives each image row its grid, and splits one whose variants disagree about it.
pub fn with_grids(rows: Vec<Row>, layout: &Layout, variants: &[Variant]) -> Vec<Row> {
    let (images, mut all): (Vec<Row>, Vec<Row>) =
        rows.into_iter().partition(|row| OPCODES[row.opcode].sized_operation().is_some());
    let probes = |row: &Row, (variant, code): (usize, Code)| {
        let subtarget = variants[variant].subtarget(row.opcode);
        keyed(code, row.format.image.expect("an image encoding")).map(move |code| (subtarget, code))
    };
    let mut answers = Vec::new().into_iter();
    if layout.has_disassembler() {
        let each = images.iter().flat_map(|row| row.examples.iter().map(move |e| (row, *e)));
        let questions: Vec<_> = each.flat_map(|(row, example)| probes(row, example)).collect();
        answers = disassembler::decode(&questions).into_iter();
    }

    for row in &images {
        let mut split: Vec<Row> = Vec::new();
        for &example in &row.examples {
            let cells = match layout.has_disassembler() {
                true => as_read(answers.by_ref().take(probes(row, example).count()), row),
                false => (0..DATA_KEYS).map(|key| by_name(row.opcode, key)).collect(),
            };
            let grid = Some(fold(&cells, row.format.image.expect("an image encoding")));
            match split.iter_mut().find(|other| other.grid == grid) {
                Some(other) => other.examples.push(example),
                None => split.push(Row { examples: vec![example], grid, ..row.clone() }),
            }
        }
        all.extend(split);
    }
    all
}

/// What LLVM reads as another instruction never reaches this row, so any opcode will do there.
fn as_read(answers: impl Iterator<Item = Option<(usize, usize)>>, row: &Row) -> Vec<usize> {
    let operation = |opcode: usize| OPCODES[opcode].sized_operation();
    let own = answers.map(|answer| answer.filter(|it| operation(it.0) == operation(row.opcode)));
    let own = Vec::from_iter(own.map(|answer| answer.map(|(opcode, _)| opcode)));
    own.iter().map(|opcode| opcode.or(own[0]).expect("the example's opcode")).collect()
}

/// `code` with every data key for every address key.
fn keyed(code: Code, bits: ImageBits) -> impl Iterator<Item = Code> {
    let set =
        |code: Code, at: u32, max: u128, value: usize| code.with(max << at, (value as u128) << at);
    (0..if bits.address.is_some() { ADDRESS_KEYS } else { 1 }).flat_map(move |address| {
        let code = (bits.address)
            .map_or(code, |(dim, a16)| set(set(code, dim, 7, address), a16, 1, address >> 3));
        (0..DATA_KEYS).map(move |data| {
            let code = set(code, bits.dmask, 15, (1 << (data >> 2)) - 1);
            set(set(code, bits.d16, 1, data >> 1), bits.tfe, 1, data)
        })
    })
}

/// On gfx6 and gfx7, which have no `d16`: the sibling of `narrowest` with a register for each
/// channel and one for `tfe`. A gather always returns four.
fn by_name(narrowest: usize, key: usize) -> usize {
    let base = OPCODES[narrowest].sized_operation().expect("an image opcode");
    let channels = if base.contains("GATHER4") { 4 } else { (key >> 2).max(1) };
    let after_data = &OPCODES[narrowest].name[base.len() + "_V1".len()..];
    let name = format!("{base}_V{}{after_data}", channels + (key & 1));
    let mut siblings =
        OPCODES[narrowest..].iter().take_while(|sibling| sibling.name.starts_with(base));
    siblings.position(|sibling| sibling.name == name).map_or(narrowest, |at| narrowest + at)
}
