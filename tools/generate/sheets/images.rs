//! LLVM has an image opcode for each count of data registers and of address registers.

use super::layouts::{ImageBits, Layout};
use super::llvm::{self, Code, OpcodeFacts};
use super::rows::Row;
use super::variants::Variant;

/// `dim + 8 * a16`.
const ADDRESS_KEYS: usize = 16;
/// `4 * channels + 2 * d16 + tfe`.
const DATA_KEYS: usize = 20;

/// An instruction's opcodes: the one for two keys is at the sum of their offsets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub shape: Shape,
    pub opcodes: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub bits: ImageBits,
    pub by_address: Vec<usize>,
    pub by_data: Vec<usize>,
}

/// Gives each image row its grid, and splits one whose variants disagree about it.
pub fn with_grids(
    rows: Vec<Row>,
    layout: &Layout,
    variants: &[Variant],
    opcodes: &[OpcodeFacts],
) -> Vec<Row> {
    let (images, mut all): (Vec<Row>, Vec<Row>) =
        rows.into_iter().partition(|row| opcodes[row.opcode].image_base().is_some());
    let probes = |row: &Row, (variant, code): (usize, Code)| {
        let subtarget = variants[variant].subtarget(row.opcode);
        keyed(code, row.format.image.expect("an image encoding")).map(move |code| (subtarget, code))
    };
    let mut answers = Vec::new().into_iter();
    if layout.has_disassembler() {
        let each = images.iter().flat_map(|row| row.examples.iter().map(move |e| (row, *e)));
        let questions: Vec<_> = each.flat_map(|(row, example)| probes(row, example)).collect();
        answers = llvm::decode(&questions).into_iter();
    }

    for row in &images {
        let mut split: Vec<Row> = Vec::new();
        for &example in &row.examples {
            let base = opcodes[row.opcode].image_base();
            let cells: Vec<usize> = match layout.has_disassembler() {
                // What LLVM reads as another instruction never reaches this row.
                true => (answers.by_ref().take(probes(row, example).count()))
                    .map(|answer| answer.map(|(opcode, _)| opcode))
                    .map(|opcode| opcode.filter(|&opcode| opcodes[opcode].image_base() == base))
                    .map(|opcode| opcode.unwrap_or(row.opcode))
                    .collect(),
                false => (0..DATA_KEYS).map(|key| by_name(row.opcode, key, opcodes)).collect(),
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
fn by_name(narrowest: usize, key: usize, opcodes: &[OpcodeFacts]) -> usize {
    let base = opcodes[narrowest].image_base().expect("an image opcode");
    let channels = if base.contains("GATHER4") { 4 } else { (key >> 2).max(1) };
    let after_data = &opcodes[narrowest].name[base.len() + "_V1".len()..];
    let name = format!("{base}_V{}{after_data}", channels + (key & 1));
    let mut siblings = opcodes[narrowest..].iter().take_while(|facts| facts.name.starts_with(base));
    siblings.position(|facts| facts.name == name).map_or(narrowest, |at| narrowest + at)
}

/// Keeps each distinct line and column of `cells` once.
fn fold(cells: &[usize], bits: ImageBits) -> Grid {
    let (lines, line_of) = distinct(cells.chunks(DATA_KEYS));
    let column = |key: usize| lines.iter().map(|line| line[key]).collect::<Vec<_>>();
    let (columns, by_data) = distinct((0..DATA_KEYS).map(column));
    let by_address = line_of.iter().map(|line| line * columns.len()).cycle().take(ADDRESS_KEYS);
    Grid {
        shape: Shape { bits, by_address: by_address.collect(), by_data },
        opcodes: (0..lines.len()).flat_map(|line| columns.iter().map(move |c| c[line])).collect(),
    }
}

/// The distinct items in order of appearance, and the position of each item among them.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> (Vec<T>, Vec<usize>) {
    let mut kept = Vec::new();
    let positions = items.map(|item| intern(&mut kept, item)).collect();
    (kept, positions)
}

pub fn intern<T: PartialEq>(kept: &mut Vec<T>, item: T) -> usize {
    kept.iter().position(|other| *other == item).unwrap_or_else(|| {
        kept.push(item);
        kept.len() - 1
    })
}
